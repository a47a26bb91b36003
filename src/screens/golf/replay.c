/* Watching a recorded round, one that is being played, or the best line on a hole. */
#include <stdlib.h>

#include "arcade/live.h"
#include "player/ranking.h"
#include "screens/golf/golf.h"
#include "screens/golf/hud.h"
#include "screens/golf/question.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define AIM_STEPS 70   /* for which each aim is shown */
#define CARD_STEPS 180 /* and each hole's result */
#define NORMAL_SPEED 2 /* an index into `speeds` */

enum { PAUSE, STEP, PREVIOUS, NEXT, SLOWER, FASTER, CARD, BACK, PULL };

static const Binding bindings[] = {
    [PAUSE] = {"pause", "Space Enter p", "pause, or go on"},
    [STEP] = {"step", ".", "one step of 1/120 s"},
    [PREVIOUS] = {"previous", "Left h", "the shot before, or the next"},
    [NEXT] = {"next", "Right l", NULL},
    [SLOWER] = {"slower", "Down j -", "change the speed"},
    [FASTER] = {"faster", "Up k + =", NULL},
    [CARD] = {"card", "Tab c", "the scorecard so far"},
    [BACK] = {"back", "Escape", "go back"},
    [PULL] = {"pull", "f", "show the pull across the field, or hide it"},
};

const Keymap replay_keys = KEYMAP("replay", bindings);

/* In quarters of real time. */
static const int speeds[] = {1, 2, 4, 8, 16, 32};

typedef struct {
    Screen screen;
    Round whole, round; /* `round` has got as far as the screen has */
    HoleView view;
    ShownScore score_shown;
    Preview preview;
    enum { SHOWING_AIM, SHOWING_FLIGHT, SHOWING_CARD, ENDED } phase;
    Shot shot;
    Text mulligan; /* the news of one that was spent since the last shot; or empty */
    int countdown, speed, quarters;
    bool paused, ranked;
    HoleShots line, own; /* the solver's shots and the player's; none in a recorded round */
    Live live;           /* with no name, unless the round is still being played */
} Replay;

static bool is_live(const Replay *replay)
{
    return *replay->live.player && !replay->whole.finished;
}

/* With no shot to show, the screen still needs a hole. */
static void show_lie(Replay *replay)
{
    replay->score_shown = hud_score(&replay->round, replay->round.turn);
    hole_view_set(&replay->view, &replay->round);
}

static void tell_of_mulligan(Replay *replay)
{
    const Round *round = &replay->round;
    Text who = *replay->live.player ? text_of("%s", replay->live.player)
                                    : round_player_name(round, round->turn);
    Text what = *replay->live.player || round->players > 1
                    ? text_of("%s takes a mulligan", who.text)
                    : text_of("Mulligan: that shot is taken back");
    replay->mulligan = text_of("%s. %d left.", what.text, round_mulligans_left(round, round->turn));
    app_announce(replay->screen.app, replay->mulligan.text);
}

/* Moves other than shots are made at once. */
static void show_next_aim(Replay *replay)
{
    Round *round = &replay->round;
    Move move;
    bool more;
    while ((more = round_follow(round, &replay->whole, &move)) && move.kind != MOVE_SHOT) {
        round_apply(round, move, &(Error){""});
        if (move.kind == MOVE_UNDO && round_has_mulligans(round))
            tell_of_mulligan(replay);
        if (move.kind == MOVE_UNDO)
            events_undo(replay->screen.app->events, round);
        show_lie(replay);
    }
    if (!more) {
        replay->phase = ENDED;
        replay->screen.alarm = is_live(replay) ? app_now(replay->screen.app) + LIVE_INTERVAL : 0;
        return;
    }
    replay->shot = move.shot;
    replay->phase = SHOWING_AIM;
    replay->countdown = *replay->mulligan.text ? CARD_STEPS : AIM_STEPS;
    show_lie(replay);
    hole_view_wait(&replay->view, replay->shot.wait, false);
    flight_preview(&replay->preview, &replay->view.hole.layout, round_lie(round), replay->shot,
                   PREVIEW_STEPS);
}

static void advance(Replay *replay)
{
    Round *round = &replay->round;
    hole_view_step(&replay->view);
    if (replay->phase == SHOWING_AIM && --replay->countdown <= 0) {
        replay->phase = SHOWING_FLIGHT;
        *replay->mulligan.text = '\0';
        round_apply(round, move_shot(replay->shot), &(Error){""});
        hole_view_launch(&replay->view, &round->last);
    } else if (replay->phase == SHOWING_FLIGHT && !hole_view_is_busy(&replay->view)) {
        if (replay->line.count == 0)
            events_shot(replay->screen.app->events, round, replay->ranked);
        replay->score_shown = hud_score(round, replay->score_shown.player);
        replay->phase = SHOWING_CARD;
        replay->countdown = round->hole_over && !replay->line.count ? CARD_STEPS : AIM_STEPS / 2;
    } else if (replay->phase == SHOWING_CARD && --replay->countdown <= 0) {
        show_next_aim(replay);
    }
}

/* Goes to the aim of a shot. */
static void seek(Replay *replay, int shot)
{
    Round *round = &replay->round;
    round_start(round);
    *replay->mulligan.text = '\0';
    for (Move move; round->shot_count < shot && round_follow(round, &replay->whole, &move);)
        round_apply(round, move, &(Error){""});
    show_lie(replay);
    show_next_aim(replay);
}

static void wake(Screen *screen)
{
    Replay *replay = (Replay *)screen;
    if (!is_live(replay) || replay->phase != ENDED)
        return;
    screen->alarm = app_now(replay->screen.app) + LIVE_INTERVAL;
    if (!live_follow(&replay->live, screen->app->profile))
        return;
    round_free(&replay->whole);
    round_copy(&replay->whole, &replay->live.record.round);
    replay->ranked = replay->live.record.ranked;
    show_next_aim(replay);
}

static void finish_shot(Replay *replay)
{
    while (replay->phase == SHOWING_AIM)
        advance(replay);
    while (replay->phase == SHOWING_FLIGHT || replay->phase == SHOWING_CARD)
        advance(replay);
}

static bool moving(const Screen *screen)
{
    const Replay *replay = (const Replay *)screen;
    return !replay->paused && (replay->phase != ENDED || hole_view_is_moving(&replay->view));
}

static void step(Screen *screen)
{
    Replay *replay = (Replay *)screen;
    for (replay->quarters += speeds[replay->speed]; replay->quarters >= speeds[NORMAL_SPEED];
         replay->quarters -= speeds[NORMAL_SPEED])
        advance(replay);
}

static bool take(Screen *screen, const Input *input, int action)
{
    (void)input;
    Replay *replay = (Replay *)screen;
    if (action == PAUSE && replay->phase == ENDED) {
        replay->paused = false;
        seek(replay, 0);
    } else if (action == PAUSE) {
        replay->paused = !replay->paused;
    } else if (action == STEP) {
        replay->paused = true;
        replay->countdown = 0;
        advance(replay);
    } else if (action == PREVIOUS) {
        seek(replay, replay->round.shot_count - 1);
    } else if (action == NEXT) {
        finish_shot(replay);
    } else if (action == SLOWER || action == FASTER) {
        replay->speed =
            int_clamp(replay->speed + (action == FASTER ? 1 : -1), 0, COUNT(speeds) - 1);
    } else if (action == PULL) {
        hole_view_toggle_pull(&replay->view);
    } else if (action == CARD && !replay->line.count) {
        scorecard_open_watched(screen->app, &replay->round, &replay->score_shown.match);
    } else if (action == BACK) {
        app_close(screen);
    }
    return true;
}

static void scene(Screen *screen, Surface *surface)
{
    (void)surface;
    Replay *replay = (Replay *)screen;
    HoleView *view = &replay->view;
    hole_view_scene(view);
    for (int i = 0; i < replay->own.count; i++)
        hole_view_paint_trail(view, replay->own.shots[i],
                              (Pen){INK_GHOST, LAYER_PATH, STROKE_SPECK, 0.45});
    for (int i = 0; i < int_min(replay->line.count, replay->round.shot_count - view->flying); i++)
        hole_view_paint_trail(view, replay->line.shots[i], HINT_PEN);
    if (!replay->line.count && view->sunk && replay->round.hole_over)
        hud_banner(view, &replay->round);
}

static Text spelt(Shot shot, bool in_full)
{
    Text wait = shot.wait ? text_of(" after %d", shot.wait) : (Text){""};
    return text_of(in_full ? "angle %g, power %d%s" : "%g at %d%s", shot_degrees(shot), shot.power,
                   wait.text);
}

static Text line_words(const HoleShots *line)
{
    Text words = text_of("The best line:");
    for (int i = 0; i < line->count; i++)
        words = text_of("%s %s%s", words.text, spelt(line->shots[i].shot, line->count == 1).text,
                        i + 1 < line->count ? ", then" : ".");
    return words;
}

static void draw(Screen *screen, Surface *surface)
{
    Replay *replay = (Replay *)screen;
    const HoleView *view = &replay->view;
    const KeyHint hints[] = {{&replay_keys, PAUSE, 1,
                              replay->phase == ENDED ? "again"
                              : replay->paused       ? "play "
                                                     : "pause"},
                             {&replay_keys, PREVIOUS, 2, "shot"},
                             {&replay_keys, SLOWER, 2, "speed"},
                             {&replay_keys, STEP, 1, "step"},
                             replay->line.count ? (KeyHint){&replay_keys, PULL, 1, "pull"}
                                                : (KeyHint){&replay_keys, CARD, 1, "scorecard"},
                             {&replay_keys, BACK, 1, "back"}};
    bool aiming = replay->phase == SHOWING_AIM;
    hole_view_draw(view, aiming || view->flying ? &replay->preview : NULL, false);
    if (aiming)
        panel_message(surface, replay->round.now.name, INK_INFO,
                      replay->line.count ? "The best line. Yours is the faint one." : "");
    text_format(replay->score_shown.note, sizeof replay->score_shown.note, "%s x%g %s",
                replay->line.count ? "Best line" : "Replay",
                (double)speeds[replay->speed] / speeds[NORMAL_SPEED],
                replay->phase == ENDED ? "ended"
                : replay->paused       ? "paused"
                                       : "");
    if (is_live(replay) && !replay->paused)
        text_format(replay->score_shown.note, sizeof replay->score_shown.note, "Live: %s",
                    replay->live.player);
    hud_header(view, &replay->round, &replay->score_shown);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    hud_panel(view, &replay->round, &replay->score_shown, replay->shot, NULL);
    if (replay->line.count && replay->phase == ENDED)
        panel_message(surface, "", INK_INFO, line_words(&replay->line).text);
    else if (!replay->line.count && replay->phase >= SHOWING_CARD && replay->round.hole_over &&
             screen == screen->app->top)
        hud_result(view, &replay->round, &replay->score_shown, -1);
    if (*replay->mulligan.text)
        panel_message(surface, "", INK_INFO, replay->mulligan.text);
    else if (*replay->live.player && replay->phase == ENDED)
        panel_message(surface, "", INK_INFO,
                      text_of(is_live(replay) ? "Waiting for %s to shoot..." : "%s has finished.",
                              replay->live.player)
                          .text);
}

static void close_replay(Screen *screen)
{
    live_free(&((Replay *)screen)->live);
    round_free(&((Replay *)screen)->whole);
    round_free(&((Replay *)screen)->round);
}

static const ScreenKind kind = {"replay",     .keys = &replay_keys, .scene = scene,
                                .draw = draw, .input = take,        .moving = moving,
                                .step = step, .wake = wake,         .close = close_replay};

static Replay *push(App *app, const Round *round)
{
    Replay *replay = app_push(app, &kind, sizeof *replay);
    replay->view.app = app;
    replay->speed = NORMAL_SPEED;
    round_copy(&replay->whole, round);
    round_copy(&replay->round, round);
    seek(replay, 0);
    return replay;
}

void replay_open(App *app, const Record *record)
{
    Replay *replay = push(app, &record->round);
    replay->ranked = record->ranked;
    while (app->instant && replay->phase != ENDED)
        finish_shot(replay);
}

/* A finished entry has no name in `live`. */
static void watch_if_agreed(App *app, void *context, bool yes)
{
    Live *live = context;
    if (yes)
        ranking_give_up(app->profile, live->record.round.course_id.day);
    if (yes && *live->player) {
        Replay *replay = push(app, &live->record.round);
        replay->live = *live;
        seek(replay, live->record.round.shot_count - 1);
    } else {
        if (yes)
            replay_open(app, &live->record);
        live_free(live);
    }
    free(live);
}

bool replay_open_rival(App *app, const Board *board, const char *player, Error *error)
{
    Live *live = mem_zeroed(1, sizeof *live);
    if (!(board ? board_load_round(app->profile, board, player, &live->record, error)
                : live_open(live, app->profile, player, error))) {
        free(live);
        return false;
    }
    Question question = game_gate(app->profile, live->record.round.course_id.day, RISK_WATCH);
    if (*question.cost.text)
        question_open(app, &question, watch_if_agreed, live, golf_play_daily);
    else
        watch_if_agreed(app, live, true);
    return true;
}

void replay_open_line(App *app, const Round *round, Solution line, const HoleShots *own)
{
    Round lesson = {round->course_id, round->mode,
                    .players = 1,     .first = round->first + round->hole,
                    .length = 1,      .course = course_slice(&round->course, round->hole, 1)};
    round_start(&lesson);
    for (int i = 0; i < line.count; i++)
        round_apply(&lesson, move_shot(line.shots[i]), &(Error){""});
    HoleShots best = round_hole_shots(&lesson, 0, 0);
    Replay *replay = push(app, &lesson);
    replay->line = best;
    replay->own = *own;
    app_announce(app, line_words(&best).text);
    round_free(&lesson);
}
