#include "text/console.h"

#include "golf/aim.h"
#include "io/clock.h"
#include "io/utf8.h"
#include "player/history.h"
#include "player/pasted_code.h"
#include "player/share.h"
#include "solver/solver.h"
#include "text/arcade.h"
#include "text/busy.h"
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
    "  undo         take back the last shot: a mulligan, or free in practice\n"                    \
    "  retry        begin the hole again, on the Tour or in practice\n"                            \
    "  score        give the scorecard so far\n"                                                   \
    "  ride NAME    after pasting a friend's code: show that round after each hole\n"              \
    "  drop NAME    remove that friend\n"                                                          \
    "  quit         stop; the round is saved at every shot\n"

typedef struct {
    Console *console;
    Game *game;
    const Round *round;
    Buffer *out;
    PastedCode pasted; /* a friend's round, which is waiting for its name */
} TextGame;

static void tell_news(TextGame *play)
{
    console_say(play->console, game_take_news(play->game).text);
}

/* Goes on to the next hole first, if this one is over. A signal may cut that short. */
static void begin_turn(TextGame *play, bool new_hole, bool moved)
{
    const Round *round = play->round;
    tell_news(play);
    if (round->hole_over && !round->finished && !game_advance(play->game)) {
        Busy busy;
        console_print(play->out);
        game_advance_now(play->game, busy_begin(&busy, game_work(play->game).text));
        busy_end(&busy);
    }
    if (round->hole_over)
        return;
    if (new_hole)
        narrate_heading(play->out, round);
    tell_news(play);
    int strokes = 0;
    HoleShots ghost = game_ghost_shots(play->game, &strokes);
    if (new_hole && ghost.count)
        buffer_printf(play->out, "The ghost took %d, and began with %s.\n", strokes,
                      shot_text(ghost.shots[0].shot).text);
    if (moved) {
        narrate_view(play->out, &round->now.layout, round_lie(round));
        narrate_tries(play->out, round);
    }
    if (round->players > 1)
        buffer_printf(play->out, "%s. ",
                      utf8_shown(round_player_name(round, round->turn).text).text);
    buffer_printf(play->out, "Stroke %d.", round_score(round, round->turn).strokes + 1);
    int left = round_mulligans_left(round, round->turn);
    if (round_has_mulligans(round))
        buffer_printf(play->out, " %d mulligan%s left.", left, plural(left));
    buffer_text(play->out, "\n");
    events_ready(play->console->events, round, aim_default(round));
}

/* Tells of the round's last shot. */
static void tell(Console *console, const Round *round, bool ranked)
{
    int who = round->shots[round->shot_count - 1].player;
    narrate_shot(&console->out, &round->now.layout, &round->last);
    if (round->last.flight.outcome == OUTCOME_LOST)
        buffer_text(&console->out, "One penalty stroke.\n");
    if (round_score(round, who).done)
        narrate_score(&console->out, round, who);
    if (round_last_earned_mulligan(round))
        buffer_text(&console->out, "A long shot with an assist: that earns a mulligan.\n");
    events_shot(console->events, round, ranked);
}

static void tell_of_going_back(Console *console, const Round *round, MoveKind kind)
{
    buffer_text(&console->out, kind == MOVE_RETRY           ? "The hole is begun again.\n"
                               : round_has_mulligans(round) ? "Mulligan: that shot is taken back.\n"
                                                            : "That shot is taken back.\n");
    if (kind == MOVE_UNDO)
        events_undo(console->events, round);
}

/* Returns whether the answer was yes. Only a rank is worth stopping a script for. */
static bool ask(TextGame *play)
{
    const Question *question = game_question(play->game);
    bool yes = question->day == NO_DAY && question->risk == RISK_HINT && !play->console->asks;
    if (yes)
        console_say(play->console, question->cost.text);
    else
        yes = console_confirm(play->console, question, true);
    game_answer(play->game, yes);
    return yes;
}

/* Returns whether it was made. If not, it says why, or where the round now stands. */
static bool make_move(TextGame *play, Move move)
{
    Error error;
    MoveOutcome outcome;
    do
        outcome = move.kind == MOVE_SHOT
                      ? game_shoot(play->game, play->console->settings, move.shot, &error)
                      : game_move(play->game, move, &error);
    while (outcome == MOVE_QUESTIONED && ask(play));
    if (outcome == MOVE_OVERTAKEN)
        begin_turn(play, true, true);
    else if (outcome == MOVE_REFUSED)
        console_apologise(play->console, &error);
    return outcome == MOVE_MADE;
}

static void shoot(TextGame *play, Shot shot)
{
    const Round *round = play->round;
    if (!make_move(play, move_shot(shot)))
        return;
    tell(play->console, round, game_status(play->game).ranked);
    bool over = round->hole_over;
    int stars = game_status(play->game).stars;
    if (over && stars >= 0)
        buffer_printf(play->out, "%d of %d stars.\n", stars, MAX_STARS);
    arcade_tell_place(play->console, round);
    buffer_text(play->out, over ? "\n" : "");
    begin_turn(play, over,
               over || round->players > 1 || round->last.flight.outcome != OUTCOME_LOST);
}

static void go_back(TextGame *play, MoveKind kind)
{
    int hole = play->round->hole;
    if (!make_move(play, game_plain_move(play->game, kind)))
        return;
    tell_of_going_back(play->console, play->round, kind);
    begin_turn(play, play->round->hole != hole, true);
}

static bool aim(TextGame *play, const char *text, Error *error)
{
    Shot shot;
    Aim seen;
    if (!shot_parse(text, &shot, error))
        return false;
    game_aim(play->game, play->console->settings, shot, true, &seen);
    if (game_question(play->game) && ask(play))
        game_aim(play->game, play->console->settings, shot, true, &seen);
    narrate_preview(play->out, &seen);
    events_message(play->console->events, seen.warning ? seen.warning : "");
    events_aim(play->console->events, shot);
    return true;
}

static void hint(TextGame *play)
{
    const Round *round = play->round;
    if (!make_move(play, game_plain_move(play->game, MOVE_HINT)))
        return;
    Busy busy;
    Shot shot = solver_hint(&round->now.layout, round_lie(round),
                            busy_begin(&busy, "Looking for a way in"));
    if (busy_end(&busy))
        buffer_printf(play->out, "Hint: %s\n", shot_text(shot).text);
}

static void tell_match(Buffer *out, Game *game)
{
    const Match *match = game_match(game);
    const Round *round = game_round(game);
    if (match->holes == 0)
        return;
    for (int bot = 0; bot < BOTS; bot++)
        buffer_printf(out, "%s %s %d", bot ? "," : "The bots took:", match_bot_names[bot],
                      match_total(match, bot));
    buffer_printf(out, ". The best known is %d.\n", match_best_known(match, round));
    if (round->finished)
        buffer_printf(out, "%s.\n", match_verdict(match, round).text);
}

static bool take_code(TextGame *play, const char *message, Error *error)
{
    Busy busy;
    pasted_code_close(&play->pasted);
    bool ok = pasted_code_open_friend(&play->pasted, play->console->profile, message, play->round,
                                      busy_begin(&busy, "Making the holes"), error);
    busy_end(&busy);
    if (ok)
        console_say(play->console, "Type ride NAME, and that friend rides along.");
    return ok;
}

static bool ride(TextGame *play, const char *name, Error *error)
{
    Text given;
    if (!play->pasted.record.round.finished)
        return error_set(error, "paste your friend's code first");
    if (!friends_add(play->console->profile, &play->pasted.record, name, &given, error))
        return false;
    console_say(play->console, friends_welcome(given.text).text);
    return true;
}

static bool drop(TextGame *play, const char *name, Error *error)
{
    if (!friends_remove(play->console->profile, play->round, name, error))
        return false;
    console_say(play->console, text_of("%s no longer rides along.", name).text);
    return true;
}

static bool obey(TextGame *play, const TypedText *typed, Error *error)
{
    const char *line = typed->line.bytes;
    const Round *round = play->round;
    Shot shot;
    if (game_catch_up(play->game)) {
        begin_turn(play, true, true); /* the line was meant for where the round stood before */
    } else if (*line != '#' && typed->kind == TYPED_CODE) {
        return take_code(play, typed->meaning.bytes, error);
    } else if (*line != '#' && typed->is_message) {
        return error_set(error, "a share text can be pasted only at the menu");
    } else if (console_word(line, "ride")) {
        return ride(play, console_word(line, "ride"), error);
    } else if (console_word(line, "drop")) {
        return drop(play, console_word(line, "drop"), error);
    } else if (console_word(line, "help") || console_word(line, "?")) {
        buffer_text(play->out, HELP);
    } else if (console_word(line, "look")) {
        narrate_heading(play->out, round);
        narrate_view(play->out, &round->now.layout, round_lie(round));
        narrate_tries(play->out, round);
    } else if (console_word(line, "score")) {
        Friends friends = friends_beside(play->console->profile, round, NULL);
        narrate_card(play->out, round, &friends);
        tell_match(play->out, play->game);
    } else if (console_word(line, "aim")) {
        return aim(play, console_word(line, "aim"), error);
    } else if (console_word(line, "hint")) {
        hint(play);
    } else if (console_word(line, "undo") || console_word(line, "retry")) {
        go_back(play, console_word(line, "undo") ? round_take_back(play->round) : MOVE_RETRY);
    } else if (*line && *line != '#') {
        if (!shot_parse(line + (*line == ':'), &shot, error))
            return false;
        shoot(play, shot);
    }
    return true;
}

static void sum_up(Buffer *out, const Share *share, const Journey *journey)
{
    const Round *round = &share->record->round;
    narrate_card(out, round, &share->friends);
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
                      record->round.players > 1 ? "watch" : "play beside", line.bytes);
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

void console_review(Console *console, Game *game)
{
    tell_finale(console, game);
    game_close(game);
}

bool console_play(Console *console, Game *game)
{
    const Round *round = game_round(game);
    TextGame play = {console, game, round, .out = &console->out};
    if (game_question(game)) {
        if (!console_confirm(console, game_question(game), false)) {
            game_close(game);
            return !console->idle;
        }
        game_answer(game, true);
    }
    events_screen(console->events, "golf");
    buffer_printf(play.out, "%s%s. Type a shot as ANGLE,POWER, or help.\n",
                  utf8_shown(round->course.name).text,
                  game_status(game).resumed ? ", resumed" : "");
    if (game_status(game).ranked && !game_is_locked(game))
        console_say(console, console->settings->preview_by_option
                                 ? "The easy preview will unrank this round once you aim or shoot."
                                 : "This round is ranked.");
    buffer_text(play.out, "\n");
    begin_turn(&play, true, true);
    for (bool more = true; more && !round->hole_over;) {
        TypedText typed;
        Error error;
        more = console_read_message(console, &typed);
        if (more && !obey(&play, &typed, &error))
            console_apologise(console, &error);
        typed_text_free(&typed);
        if (more)
            tell_news(&play);
    }
    pasted_code_close(&play.pasted);
    bool finished = round->finished;
    if (finished)
        tell_finale(console, game);
    game_close(game);
    return finished;
}

void console_follow(Console *console, Round *told, const Record *record)
{
    for (Move move; round_follow(told, &record->round, &move);) {
        if (move.kind == MOVE_SHOT && round_is_at_tee(told))
            narrate_heading(&console->out, told);
        round_apply(told, move, &(Error){""});
        if (move.kind == MOVE_SHOT)
            tell(console, told, record->ranked);
        else if (move.kind == MOVE_UNDO || move.kind == MOVE_RETRY)
            tell_of_going_back(console, told, move.kind);
    }
}

void console_replay(Console *console, const Record *record)
{
    Round told;
    round_copy(&told, &record->round);
    round_start(&told);
    console_follow(console, &told, record);
    round_free(&told);
    sum_up(&console->out, &(Share){.record = record}, &(Journey){0});
}
