#include "text/play.h"

#include "generator/prepare.h"
#include "golf/aim.h"
#include "io/clock.h"
#include "player/share.h"
#include "solver/solver.h"
#include "text/narrate.h"
#include "text/prompt.h"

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
    Game *game;
    Round *round;
    Buffer out;
} TextGame;

static void begin_turn(TextGame *text_game, bool new_hole, bool moved)
{
    const Round *round = text_game->round;
    Shot shots[1];
    Score ghost;
    if (new_hole)
        narrate_heading(&text_game->out, round);
    if (new_hole && game_ghost_shots(text_game->game, shots, COUNT(shots), &ghost))
        buffer_printf(&text_game->out, "The ghost took %d, and began with %s.\n", ghost.strokes,
                      shot_text(shots[0]).text);
    if (moved)
        narrate_view(&text_game->out, &round->now.layout, round_lie(round));
    if (round->players > 1)
        buffer_printf(&text_game->out, "Player %d. ", round->turn + 1);
    buffer_printf(&text_game->out, "Stroke %d.\n", round_score(round, round->turn).strokes + 1);
    events_ready(&text_game->session->events, round, aim_default(round));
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

static void shoot(TextGame *text_game, Shot shot)
{
    Round *round = text_game->round;
    Lie from = round_lie(round);
    game_shoot(text_game->game, shot,
               game_preview_steps(text_game->game, &text_game->session->settings) > PREVIEW_STEPS);
    tell(text_game->session, &text_game->out, round, from);
    bool over = round->hole_over;
    if (over && text_game->game->stars >= 0)
        buffer_printf(&text_game->out, "%d of %d stars.\n", text_game->game->stars, MAX_STARS);
    buffer_text(&text_game->out, over ? "\n" : "");
    if (round->finished)
        return;
    if (over) {
        prepare_hole(round, round->hole + 1, &text_game->session->call->runner);
        round_next_hole(round);
    }
    begin_turn(text_game, over, over || round->players > 1 || round_lie(round).clock != from.clock);
}

static bool aim(TextGame *text_game, const char *text, Error *error)
{
    Shot shot;
    if (!shot_parse(text, &shot, error))
        return false;
    int steps = game_preview_steps(text_game->game, &text_game->session->settings);
    narrate_preview(&text_game->out, &text_game->round->now.layout, round_lie(text_game->round),
                    shot, steps);
    events_aim(&text_game->session->events, shot);
    return true;
}

static bool obey(TextGame *text_game, const char *line, Error *error)
{
    const Round *round = text_game->round;
    Shot shot;
    if (prompt_word(line, "help") || prompt_word(line, "?")) {
        buffer_text(&text_game->out, HELP);
    } else if (prompt_word(line, "look")) {
        narrate_heading(&text_game->out, round);
        narrate_view(&text_game->out, &round->now.layout, round_lie(round));
    } else if (prompt_word(line, "score")) {
        narrate_card(&text_game->out, round);
    } else if (prompt_word(line, "aim")) {
        return aim(text_game, prompt_word(line, "aim"), error);
    } else if (prompt_word(line, "hint")) {
        if (!game_take_hint(text_game->game, error))
            return false;
        shot = solver_hint(&round->now.layout, round_lie(round), &text_game->session->call->runner);
        buffer_printf(&text_game->out, "Hint: %s\n", shot_text(shot).text);
    } else if (prompt_word(line, "undo")) {
        if (!game_undo(text_game->game, error))
            return false;
        begin_turn(text_game, true, true);
    } else if (*line && *line != '#') {
        if (!shot_parse(line + (*line == ':'), &shot, error))
            return false;
        shoot(text_game, shot);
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

bool textmode_play(Session *session, Game *game)
{
    TextGame text_game = {session, game, .round = &game->record.round};
    char line[PROMPT_LINE_SIZE];
    bool present = true;
    events_screen(&session->events, "golf");
    buffer_shown(&text_game.out, text_game.round->course.name);
    buffer_printf(&text_game.out, "%s. Type a shot as ANGLE,POWER, or help.\n\n",
                  game->resumed ? ", resumed" : "");
    begin_turn(&text_game, true, true);
    while (present && !text_game.round->finished) {
        Error error;
        present = prompt_read(session, &text_game.out, line) && !prompt_word(line, "quit") &&
                  !prompt_word(line, "q");
        if (present && !obey(&text_game, line, &error))
            prompt_apologise(&text_game.out, &error);
    }
    if (text_game.round->finished) {
        events_screen(&session->events, "scorecard");
        sum_up(&text_game.out, &game->record);
        if (text_game.round->course_id.kind == COURSE_DAILY)
            buffer_printf(&text_game.out, "The next DAILY is in %s.\n", clock_left(&session->call->profile.clock).text);
    }
    command_print(&text_game.out);
    game_close(game);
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
