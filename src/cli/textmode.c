#include "cli/textmode.h"

#include "cli/narrate.h"
#include "cli/prompt.h"
#include "game/aim.h"
#include "game/solver.h"
#include "game/supply.h"
#include "store/share.h"
#include "store/today.h"

#define HELP                                                                                       \
    "The field is 100 wide and 160 high. x runs right and y runs down. Angles are\n"               \
    "degrees clockwise, with 0 toward y = 0. Planets pull, and repulsors push.\n"                  \
    "  ANGLE,POWER  shoot, such as 12.5,82; add ,WAIT to let planets orbit first\n"                \
    "  aim SHOT     tell where the aiming dots go, without shooting\n"                             \
    "  look         describe the hole again\n"                                                     \
    "  hint         give the solver's next shot; the round then sets no record\n"                  \
    "  undo         take back a shot, in practice\n"                                               \
    "  score        give the scorecard so far\n"                                                   \
    "  quit         stop; the round is saved at every shot\n"

typedef struct {
    Session *session;
    Play *play;
    Round *round;
    Buffer out;
} Game;

static void begin_turn(Game *game, bool new_hole, bool moved)
{
    const Round *round = game->round;
    Shot shots[1];
    Score ghost;
    if (new_hole)
        narrate_heading(&game->out, round);
    if (new_hole && play_ghost_shots(game->play, shots, COUNT(shots), &ghost))
        buffer_printf(&game->out, "The ghost took %d, and began with %s.\n", ghost.strokes,
                      shot_text(shots[0]).text);
    if (moved)
        narrate_view(&game->out, &round->now.layout, round_lie(round));
    if (round->players > 1)
        buffer_printf(&game->out, "Player %d. ", round->turn + 1);
    buffer_printf(&game->out, "Stroke %d.\n", round_score(round, round->turn).strokes + 1);
    events_ready(&game->session->events, round, aim_default(round));
}

/* Tells of the round's last shot. */
static void tell(Session *session, Buffer *out, const Round *round, Lie from)
{
    Move move = round->moves[round->move_count - 1];
    Lie lie = narrate_shot(out, &round->now.layout, from, move.shot);
    if (lie.clock == from.clock)
        buffer_text(out, "One penalty stroke.\n");
    if (round_score(round, move.player).done)
        narrate_score(out, round, move.player);
    events_shot(&session->events, round, from);
}

static void shoot(Game *game, Shot shot)
{
    Round *round = game->round;
    Lie from = round_lie(round);
    play_shoot(game->play, shot,
               play_preview_steps(game->play, &game->session->settings) > PREVIEW_STEPS);
    tell(game->session, &game->out, round, from);
    bool over = round->hole_over;
    if (over && game->play->stars >= 0)
        buffer_printf(&game->out, "%d of %d stars.\n", game->play->stars, MAX_STARS);
    buffer_text(&game->out, over ? "\n" : "");
    if (round->finished)
        return;
    if (over) {
        supply_now(round, round->hole + 1, &game->session->call->runner);
        round_next_hole(round);
    }
    begin_turn(game, over, over || round->players > 1 || round_lie(round).clock != from.clock);
}

static bool aim(Game *game, const char *text, Error *error)
{
    Shot shot;
    if (!shot_parse(text, &shot, error))
        return false;
    int steps = play_preview_steps(game->play, &game->session->settings);
    narrate_preview(&game->out, &game->round->now.layout, round_lie(game->round), shot, steps);
    events_aim(&game->session->events, shot);
    return true;
}

static bool obey(Game *game, const char *line, Error *error)
{
    const Round *round = game->round;
    Shot shot;
    if (prompt_word(line, "help") || prompt_word(line, "?")) {
        buffer_text(&game->out, HELP);
    } else if (prompt_word(line, "look")) {
        narrate_heading(&game->out, round);
        narrate_view(&game->out, &round->now.layout, round_lie(round));
    } else if (prompt_word(line, "score")) {
        narrate_card(&game->out, round);
    } else if (prompt_word(line, "aim")) {
        return aim(game, prompt_word(line, "aim"), error);
    } else if (prompt_word(line, "hint")) {
        if (!play_take_hint(game->play, error))
            return false;
        shot = solver_hint(&round->now.layout, round_lie(round), &game->session->call->runner);
        buffer_printf(&game->out, "Hint: %s\n", shot_text(shot).text);
    } else if (prompt_word(line, "undo")) {
        if (!play_undo(game->play, error))
            return false;
        begin_turn(game, true, true);
    } else if (*line && *line != '#') {
        if (!shot_parse(line + (*line == ':'), &shot, error))
            return false;
        shoot(game, shot);
    }
    return true;
}

static void sum_up(Buffer *out, const Record *record)
{
    narrate_card(out, &record->round);
    if (record->round.finished) {
        buffer_text(out, "\n");
        share_write(out, record);
    }
}

bool textmode_play(Session *session, Play *play)
{
    Game game = {session, play, .round = &play->record.round};
    char line[PROMPT_LINE_SIZE];
    bool present = true;
    events_screen(&session->events, "golf");
    buffer_shown(&game.out, game.round->course.name);
    buffer_printf(&game.out, "%s. Type a shot as ANGLE,POWER, or help.\n\n",
                  play->resumed ? ", resumed" : "");
    begin_turn(&game, true, true);
    while (present && !game.round->finished) {
        Error error;
        present = prompt_read(session, &game.out, line) && !prompt_word(line, "quit") &&
                  !prompt_word(line, "q");
        if (present && !obey(&game, line, &error))
            prompt_apologise(&game.out, &error);
    }
    if (game.round->finished) {
        events_screen(&session->events, "scorecard");
        sum_up(&game.out, &play->record);
        if (game.round->source.kind == SOURCE_DAILY)
            buffer_printf(&game.out, "The next DAILY is in %s.\n", today_left_text().text);
    }
    command_print(&game.out);
    play_close(play);
    return present;
}

void textmode_replay(Session *session, const Record *record)
{
    Round round;
    Buffer out = {0};
    round_copy(&round, &record->round);
    round_start(&round);
    for (int i = 0; i < record->round.move_count; i++) {
        bool new_hole = i == 0 || round.hole_over;
        if (round.hole_over)
            round_next_hole(&round);
        if (new_hole)
            narrate_heading(&out, &round);
        Lie from = round_lie(&round);
        round_play(&round, record->round.moves[i].shot);
        tell(session, &out, &round, from);
    }
    sum_up(&out, record);
    command_print(&out);
    round_free(&round);
}
