#include "text/console.h"

#include "golf/aim.h"
#include "io/clock.h"
#include "io/utf8.h"
#include "player/history.h"
#include "player/share.h"
#include "solver/solver.h"
#include "text/arcade.h"
#include "text/busy.h"
#include "text/console.h"
#include "text/narrate.h"

#define LONGEST_READ_OUT 400 /* bytes of a line with a code, for a person */

#define HELP                                                                                       \
    "The field is 100 wide and 160 high. x runs right and y runs down. Angles are\n"               \
    "degrees clockwise, with 0 toward y = 0. Planets pull, and repulsors push.\n"                  \
    "A belt is a wall of rocks to land on, a nebula slows the comet, and the black\n"              \
    "hole is shut until you have touched every beacon, of radius 5.\n"                             \
    "  ANGLE,POWER  shoot, such as 12.5,82; add ,WAIT to let planets orbit first\n"                \
    "  aim SHOT     tell where the aiming dots go, without shooting\n"                             \
    "  look         describe the hole again\n"                                                     \
    "  hint         give the solver's next shot; the round then sets no record\n"                  \
    "  undo         take back a shot, in practice\n"                                               \
    "  score        give the scorecard so far\n"                                                   \
    "  quit         stop; the round is saved at every shot\n"

typedef struct {
    Console *console;
    Game *game;
    const Round *round;
    Buffer *out;
    bool warned; /* of what a hint would cost, at the last line */
} Player;

static void tell_news(Player *player)
{
    console_say(player->console, game_take_news(player->game).text);
}

/* Goes on to the next hole first, if this one is over. A signal may cut that short. */
static void begin_turn(Player *player, bool new_hole, bool moved)
{
    const Round *round = player->round;
    Shot first;
    Score ghost;
    tell_news(player);
    if (round->hole_over && !round->finished && !game_advance(player->game)) {
        Busy busy;
        console_print(player->out);
        game_advance_now(player->game, busy_begin(&busy, game_work(player->game).text));
        busy_end(&busy);
    }
    if (round->hole_over)
        return;
    if (new_hole)
        narrate_heading(player->out, round);
    tell_news(player);
    if (new_hole && game_ghost_shots(player->game, &first, 1, &ghost))
        buffer_printf(player->out, "The ghost took %d, and began with %s.\n", ghost.strokes,
                      shot_text(first).text);
    if (moved)
        narrate_view(player->out, &round->now.layout, round_lie(round));
    if (round->players > 1)
        buffer_printf(player->out, "%s. ",
                      utf8_shown(round_player_name(round, round->turn).text).text);
    buffer_printf(player->out, "Stroke %d.\n", round_score(round, round->turn).strokes + 1);
    events_ready(player->console->events, round, aim_default(round));
}

/* Tells of the round's last shot. */
static void tell(Console *console, const Round *round, bool ranked)
{
    int who = round->moves[round->move_count - 1].player;
    narrate_shot(&console->out, &round->now.layout, &round->last);
    if (round->last.flight.outcome == OUTCOME_LOST)
        buffer_text(&console->out, "One penalty stroke.\n");
    if (round_score(round, who).done)
        narrate_score(&console->out, round, who);
    events_shot(console->events, round, ranked);
}

static void shoot(Player *player, Shot shot)
{
    const Round *round = player->round;
    if (!game_shoot(player->game, player->console->settings, shot)) {
        begin_turn(player, true, true);
        return;
    }
    tell(player->console, round, game_status(player->game).ranked);
    bool over = round->hole_over;
    int stars = game_status(player->game).stars;
    if (over && stars >= 0)
        buffer_printf(player->out, "%d of %d stars.\n", stars, MAX_STARS);
    arcade_tell_place(player->console, round);
    buffer_text(player->out, over ? "\n" : "");
    begin_turn(player, over,
               over || round->players > 1 || round->last.flight.outcome != OUTCOME_LOST);
}

static bool aim(Player *player, const char *text, Error *error)
{
    Shot shot;
    Aim seen;
    if (!shot_parse(text, &shot, error))
        return false;
    game_aim(player->game, player->console->settings, shot, true, &seen);
    narrate_preview(player->out, &seen);
    events_message(player->console->events, seen.warning ? seen.warning : "");
    events_aim(player->console->events, shot);
    return true;
}

/* A script cannot think again, so it has only the warning with which the round began. */
static bool hint(Player *player, bool warned, Error *error)
{
    const Round *round = player->round;
    const char *cost = game_cost(player->game, ASK_HINT);
    player->warned = cost && !warned && player->console->asks;
    if (player->warned) {
        console_say(player->console,
                    text_of("%s Type hint again to have it all the same.", cost).text);
        return true;
    }
    if (!game_take_hint(player->game, error))
        return false;
    Busy busy;
    Shot shot = solver_hint(&round->now.layout, round_lie(round),
                            busy_begin(&busy, "Looking for a way in"));
    if (busy_end(&busy))
        buffer_printf(player->out, "Hint: %s\n", shot_text(shot).text);
    return true;
}

static void tell_match(Buffer *out, Game *game)
{
    const Match *match = game_match(game);
    const Round *round = game_round(game);
    if (match->holes == 0)
        return;
    for (int bot = 0; bot < BOTS; bot++)
        buffer_printf(out, "%s %s %d", bot ? "," : "The bots took:", match_names[bot],
                      match_total(match, bot));
    buffer_printf(out, ". The best known is %d.\n", match_best_known(match, round));
    if (round->finished)
        buffer_printf(out, "%s.\n", match_verdict(match, round).text);
}

static bool obey(Player *player, const char *line, Error *error)
{
    const Round *round = player->round;
    bool warned = player->warned;
    Shot shot;
    player->warned = false;
    if (game_catch_up(player->game)) {
        begin_turn(player, true, true); /* the line was meant for where the round stood before */
    } else if (console_word(line, "help") || console_word(line, "?")) {
        buffer_text(player->out, HELP);
    } else if (console_word(line, "look")) {
        narrate_heading(player->out, round);
        narrate_view(player->out, &round->now.layout, round_lie(round));
    } else if (console_word(line, "score")) {
        narrate_card(player->out, round);
        tell_match(player->out, player->game);
    } else if (console_word(line, "aim")) {
        return aim(player, console_word(line, "aim"), error);
    } else if (console_word(line, "hint")) {
        return hint(player, warned, error);
    } else if (console_word(line, "undo")) {
        if (!game_undo(player->game, error))
            return false;
        begin_turn(player, true, true);
    } else if (*line && *line != '#') {
        if (!shot_parse(line + (*line == ':'), &shot, error))
            return false;
        shoot(player, shot);
    }
    return true;
}

static void sum_up(Buffer *out, const Share *share, const Journey *journey)
{
    const Round *round = &share->record->round;
    narrate_card(out, round);
    if (round->finished) {
        narrate_highlight(out, round);
        narrate_journey(out, journey);
        buffer_text(out, "\n");
        share_write(out, share, SHARE_PLAIN);
    }
}

static void offer_code(Console *console, const Record *record)
{
    Buffer line = {0};
    Path file = history_path(console->profile, record->id);
    if (!share_write_challenge(&line, record))
        buffer_text(&console->out, "\nThis round is too long for a code.\n");
    else if (line.size > LONGEST_READ_OUT && console->asks &&
             !profile_is_hosted(console->profile) && file_exists(file.text))
        buffer_printf(&console->out, "\nThis round's code is long. To see it: slingstar code %s\n",
                      utf8_shown(file.text).text);
    else
        buffer_printf(&console->out,
                      "\nA friend can %s this round with the next line, which holds its shots.\n%s",
                      record->round.players > 1 ? "watch" : "race", line.bytes);
    buffer_free(&line);
}

static void tell_finale(Console *console, Game *game)
{
    const Round *round = game_round(game);
    Journey journey;
    events_screen(console->events, "scorecard");
    tell_match(&console->out, game);
    journey_load(&journey, console->profile, round);
    Share share = board_share(console->profile, game);
    sum_up(&console->out, &share, &journey);
    if (round->course_id.kind == COURSE_DAILY)
        buffer_printf(&console->out, "The next DAILY is in %s.\n",
                      clock_left(&console->profile->clock).text);
    if (game_status(game).saved)
        offer_code(console, share.record);
}

bool console_play(Console *console, Game *game)
{
    const Round *round = game_round(game);
    Player player = {console, game, round, .out = &console->out};
    const char *cost = game_cost(game, ASK_HINT);
    char line[CONSOLE_LINE_SIZE];
    events_screen(console->events, "golf");
    buffer_printf(player.out, "%s%s. Type a shot as ANGLE,POWER, or help.\n",
                  utf8_shown(round->course.name).text,
                  game_status(game).resumed ? ", resumed" : "");
    if (cost)
        console_say(console, console->settings->value[SETTING_PREVIEW] == PREVIEW_EASY
                                 ? "The easy preview will unrank this round once you aim or shoot."
                                 : "This round is ranked, unless you take a hint.");
    buffer_text(player.out, "\n");
    begin_turn(&player, true, true);
    for (Error error; !round->hole_over && console_read(console, line); tell_news(&player))
        if (!obey(&player, line, &error))
            console_apologise(console, &error);
    bool finished = round->finished;
    if (finished)
        tell_finale(console, game);
    game_close(game);
    return finished;
}

int console_replay_from(Console *console, const Record *record, int first)
{
    Round round;
    round_copy(&round, &record->round);
    round_replay(&round, record->round.moves, int_min(first, record->round.move_count));
    for (Shot shot; round_follow(&round, &record->round, &shot);) {
        if (round.move_count == 0 || round.moves[round.move_count - 1].hole != round.hole)
            narrate_heading(&console->out, &round);
        round_play(&round, shot);
        tell(console, &round, record->ranked);
    }
    round_free(&round);
    return record->round.move_count;
}

void console_replay(Console *console, const Record *record)
{
    console_replay_from(console, record, 0);
    sum_up(&console->out, &(Share){.record = record}, &(Journey){0});
}
