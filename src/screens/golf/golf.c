#include "screens/golf/golf.h"

#include <string.h>

#include "generator/course_id.h"
#include "golf/aim.h"
#include "io/pool.h"
#include "screens/golf/question.h"
#include "screens/golf/words.h"

void golf_say(Golf *golf, Ink ink, const char *text)
{
    text_format(golf->message, sizeof golf->message, "%s", text);
    golf->message_ink = ink;
    app_announce(golf->screen.app, text);
}

void golf_update_score(Golf *golf, int player)
{
    const Round *round = golf->round;
    golf->score_shown = hud_score(round, player);
    golf->score_shown.match = *game_match(golf->game);
    text_format(golf->score_shown.note, sizeof golf->score_shown.note, "%s",
                game_label(golf->game));
}

void golf_tell_news(Golf *golf)
{
    Text news = game_take_news(golf->game);
    if (*news.text)
        app_toast(golf->screen.app, "%s", news.text);
    if (*news.text && golf->phase == GOLF_AIMING && !game_ghost(golf->game))
        golf_update_score(golf, golf->score_shown.player);
}

/* After a yes, what was asked about is done again. The easy dots come with the next wake-up. */
static void take_answer(App *app, void *context, bool yes)
{
    Golf *golf = context;
    Risk risk = game_question(golf->game)->risk;
    game_answer(golf->game, yes);
    if (yes && risk == RISK_HINT)
        golf_hint(golf);
    else if (yes && risk != RISK_EASY)
        golf_proceed(golf);
    app_redraw(app);
}

static void ask_question(Golf *golf)
{
    question_open(golf->screen.app, game_question(golf->game), take_answer, golf, NULL);
}

static void update_preview(Golf *golf)
{
    const char *before = golf->seen.warning;
    game_aim(golf->game, golf->screen.app->settings, golf->aimer.aim, golf->chosen, &golf->seen);
    if (golf->seen.warning && golf->seen.warning != before)
        app_announce(golf->screen.app, golf->seen.warning);
    golf_tell_news(golf);
    if (game_question(golf->game) && golf->screen.app->top == &golf->screen)
        ask_question(golf);
}

void golf_end_guard(Golf *golf)
{
    if (golf->guard_until)
        events_ready(golf->screen.app->events, golf->round, golf->aimer.aim);
    golf->guard_until = 0;
}

void golf_aimed(Golf *golf, Shot old)
{
    if (shot_equal(old, golf->aimer.aim))
        return;
    events_aim(golf->screen.app->events, golf->aimer.aim);
    golf->chosen = true;
    hole_view_wait(&golf->view, golf->aimer.aim.wait, golf->view.winding_fast);
    update_preview(golf);
    if (golf->message_hides_keys)
        *golf->message = '\0'; /* it has been read */
}

void golf_aim_at(Golf *golf, Shot shot)
{
    Shot old = golf->aimer.aim;
    golf_end_guard(golf);
    golf->aimer.aim = shot;
    golf_aimed(golf, old);
}

static void place_ghost(Golf *golf, bool launch)
{
    const Round *round = golf->round;
    int strokes = 0;
    HoleShots ghost = game_ghost_shots(golf->game, &strokes);
    hole_view_set_ghost(&golf->view, &ghost,
                        round_hole_shots(round, round->hole, round->turn).count, launch);
    int lead = game_ghost_lead(golf->game);
    if (ghost.count)
        text_format(golf->score_shown.note, sizeof golf->score_shown.note,
                    lead ? "Ghost took %d. You %s by %d" : "Ghost took %d. Level", strokes,
                    lead > 0 ? "lead" : "trail", lead > 0 ? lead : -lead);
}

static Text first_words(const Round *round)
{
    const char *advice = words_advice(round);
    if (round->players == 1)
        return text_of("%s", advice);
    return text_of(hole_is_classic(&round->now.layout) ? "%s leads off." : "%s leads off. %s",
                   round_player_name(round, round->turn).text, advice);
}

void golf_begin_turn(Golf *golf)
{
    App *app = golf->screen.app;
    const Round *round = golf->round;
    /* A hint still holds after a lost shot. */
    if (golf->phase != GOLF_WATCHING || app->instant || round->turn != golf->score_shown.player ||
        !lie_equal(golf->hint.lie, round_lie(round)))
        hint_forget(&golf->hint);
    others_view_clear(&golf->others_view);
    golf->phase = GOLF_AIMING;
    golf->aimer = (Aimer){.aim = aim_default(round)};
    golf->chosen = golf->has_no_hole = false;
    golf->seen.warning = NULL;
    golf->screen.alarm = golf->guard_until = app_now(golf->screen.app) + GOLF_GUARD;
    /* The first turn after the program starts needs no guard, because no key has led to it. */
    if (app->instant || !(golf->last_input || golf->from_a_menu))
        golf_end_guard(golf);
    hole_view_set(&golf->view, round);
    hole_view_wait(&golf->view, golf->aimer.aim.wait, false);
    golf_update_score(golf, round->turn);
    place_ghost(golf, false);
    bool at_tee = round_is_at_tee(round);
    if (game_status(golf->game).resumed && !golf->begun)
        golf_say(golf, INK_INFO,
                 text_of("Welcome back. %s", at_tee && *round->now.tip
                                                 ? round->now.tip
                                                 : "Your round is as you left it.")
                     .text);
    else if (at_tee)
        golf_say(golf, INK_INFO, first_words(round).text);
    golf->begun = true;
    update_preview(golf);
}

static void prepare_in_task(void *job, const Runner *runner)
{
    prepare_work(job, runner);
}

/* Keeps one hole ahead of the player. */
static void prepare_next(Golf *golf)
{
    if (task_finish(&golf->preparing))
        game_deliver(golf->game, &golf->job);
    if (!golf->preparing && game_next_job(golf->game, &golf->job))
        golf->preparing = task_start(prepare_in_task, &golf->job);
}

static void leave_hole(Golf *golf)
{
    golf->phase = GOLF_LEAVING_HOLE;
    hint_forget(&golf->hint);
    others_view_clear(&golf->others_view);
    prepare_next(golf);
    if (golf->round->finished) {
        golf_tell_news(golf);
        finale_open(golf->screen.app, golf->game);
        golf->game = NULL;
    } else if (game_advance(golf->game)) {
        golf_begin_turn(golf);
        prepare_next(golf);
    }
}

/* Shows the round wherever it stands. */
static void show_round(Golf *golf)
{
    *golf->message = '\0';
    if (!golf->round->hole_over) {
        golf_begin_turn(golf);
        return;
    }
    golf->guard_until = 0;
    golf->has_no_hole = true;
    app_redraw(golf->screen.app);
    leave_hole(golf);
}

bool golf_catch_up(Golf *golf)
{
    bool moved = game_catch_up(golf->game);
    if (moved)
        show_round(golf);
    else
        golf_tell_news(golf);
    return moved;
}

static void report(Golf *golf)
{
    if (golf->events_due)
        events_shot(golf->screen.app->events, golf->round, game_status(golf->game).ranked);
    golf->events_due = false;
}

bool golf_may_take_back(const Golf *golf)
{
    const Round *round = golf->round;
    return !round->hole_over && !round_is_at_tee(round) &&
           round_allows(round, game_plain_move(golf->game, round_take_back(round)), &(Error){""});
}

static Text after_shot(const Golf *golf)
{
    const Round *round = golf->round;
    Text words = words_shot(&round->now.layout, &round->last);
    bool lost = round->last.flight.outcome == OUTCOME_LOST;
    Text key = keymap_label(&golf_keys, golf->screen.app->settings, GOLF_UNDO, 0);
    Text shooter = round_player_name(round, golf->score_shown.player);
    if (round->players > 1 && round_has_mulligans(round) && golf_may_take_back(golf))
        return text_of("%s: %s %s to play, or %s for %s's mulligan.", shooter.text, words.text,
                       round_player_name(round, round->turn).text, key.text, shooter.text);
    if (round->players > 1)
        return text_of("%s: %s%s %s to play.", shooter.text, words.text,
                       round_last_earned_mulligan(round) ? " +1 mulligan." : "",
                       round_player_name(round, round->turn).text);
    if (golf_may_take_back(golf))
        return text_of("%s %s%s takes it back.", words.text, lost ? "" : "Play on, or ", key.text);
    return text_of("%s%s", words.text, lost ? "" : " Shoot on from here.");
}

/* Tells the result once the view has shown the flight, and goes on when the view is at rest. */
static void watch(Golf *golf)
{
    const Round *round = golf->round;
    if (golf->events_due && !golf->view.flying) {
        report(golf);
        golf_say(golf, round->last.flight.outcome == OUTCOME_LOST ? INK_BAD : INK_TEXT,
                 round->hole_over ? "" : after_shot(golf).text);
    }
    if (hole_view_is_busy(&golf->view))
        return;
    golf_tell_news(golf);
    others_view_load(&golf->others_view, golf->screen.app, round);
    if (!round->hole_over) {
        golf_begin_turn(golf);
    } else if (golf->screen.app->instant) {
        leave_hole(golf);
    } else {
        golf->phase = GOLF_HOLE_OVER;
        golf->offers_help = game_gives_help(golf->game, &(Error){""});
        hint_forget(&golf->hint);
        app_redraw(golf->screen.app);
        ShownScore ended = hud_score(round, golf->score_shown.player);
        memcpy(ended.note, golf->score_shown.note, sizeof ended.note);
        ended.match = *game_match(golf->game);
        golf->score_shown = ended;
    }
}

bool golf_was_made(Golf *golf, MoveOutcome outcome, const Error *refusal)
{
    if (outcome == MOVE_OVERTAKEN)
        show_round(golf);
    else if (outcome == MOVE_REFUSED)
        app_sorry(golf->screen.app, refusal);
    else if (outcome == MOVE_QUESTIONED && golf->screen.app->top == &golf->screen)
        ask_question(golf);
    return outcome == MOVE_MADE;
}

bool golf_make_move(Golf *golf, MoveKind kind)
{
    Error error;
    return golf_was_made(golf, game_move(golf->game, game_plain_move(golf->game, kind), &error),
                         &error);
}

static bool shoot(Golf *golf)
{
    Error error;
    if (golf->hint.task)
        hint_forget(&golf->hint);
    golf_end_guard(golf);
    place_ghost(golf, true);
    if (!golf_was_made(golf,
                       game_shoot(golf->game, golf->screen.app->settings, golf->aimer.aim, &error),
                       &error))
        return false;
    golf->phase = GOLF_WATCHING;
    golf->aimer.dragging = golf->aimer.trimming = false;
    golf->events_due = true;
    hole_view_launch(&golf->view, &golf->round->last);
    return true;
}

void golf_proceed(Golf *golf)
{
    golf->shoot_at = 0;
    if (golf->phase == GOLF_AIMING && (!shoot(golf) || !golf->screen.app->instant))
        return;
    if (golf->phase == GOLF_WATCHING) {
        hole_view_skip(&golf->view);
        watch(golf);
    } else {
        leave_hole(golf);
    }
}

void golf_go_back(Golf *golf, MoveKind kind)
{
    report(golf); /* the menu can retry a hole while its shot is still being shown */
    if (!golf_make_move(golf, kind))
        return;
    if (kind == MOVE_UNDO)
        events_undo(golf->screen.app->events, golf->round);
    golf->phase = GOLF_AIMING;
    golf->has_gone_back = true;
    golf_begin_turn(golf);
    if (kind == MOVE_UNDO)
        golf_say(golf, INK_INFO, words_undo(golf->round).text);
}

static void wake(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    prepare_next(golf);
    hole_view_wait(&golf->view, golf->view.wait, false);
    golf_take_help(golf);
    others_view_take(&golf->others_view, screen->app);
    if (golf->phase == GOLF_AIMING)
        update_preview(golf); /* the settings may have changed */
    /* No press can be meant for a hole whose picture is still on its way. */
    Micros lag = golf->guard_until ? app_link_lag(screen->app) : 0;
    if (lag)
        golf->guard_until = app_now(golf->screen.app) + lag + GOLF_GUARD;
    if (golf->guard_until > app_now(golf->screen.app))
        screen->alarm = golf->guard_until;
    else
        golf_end_guard(golf);
    if (golf->phase == GOLF_LEAVING_HOLE ||
        (golf->shoot_at && app_now(golf->screen.app) >= golf->shoot_at))
        golf_proceed(golf);
}

static Text busy(const Screen *screen)
{
    const Golf *golf = (const Golf *)screen;
    if (golf->phase == GOLF_LEAVING_HOLE && golf->game)
        return game_work(golf->game);
    return text_of("%s", golf->hint.task && screen->app->instant ? "Looking for a way in" : "");
}

static bool moving(const Screen *screen)
{
    const Golf *golf = (const Golf *)screen;
    return !golf->has_no_hole && hole_view_is_moving(&golf->view);
}

static void step(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    hole_view_step(&golf->view);
    if (golf->phase == GOLF_WATCHING)
        watch(golf);
}

static void close_golf(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    hint_forget(&golf->hint);
    others_view_clear(&golf->others_view);
    task_cancel(&golf->preparing);
    if (!golf->game)
        return;
    report(golf);
    if (golf->round->finished) {
        Share share = board_share(screen->app->profile, golf->game);
        finale_leave_share(screen->app, golf->game, &share);
    }
    game_close(golf->game);
}

static const ScreenKind kind = {"golf",
                                golf_about,
                                &golf_keys,
                                .role = "round",
                                .scene = golf_scene,
                                .draw = golf_draw,
                                .input = golf_input,
                                .busy = busy,
                                .moving = moving,
                                .step = step,
                                .wake = wake,
                                .close = close_golf};

void golf_play_daily(App *app, Day day)
{
    golf_request(app, (GameRequest){.course = course_id_daily(day).name});
}

static void open_if_agreed(App *app, void *game, bool yes)
{
    game_answer(game, yes);
    if (yes)
        golf_open(app, game);
    else
        game_close(game);
}

void golf_open(App *app, Game *game)
{
    if (game_question(game)) {
        question_open(app, game_question(game), open_if_agreed, game, golf_play_daily);
        return;
    }
    Golf *golf = app_push(app, &kind, sizeof *golf);
    golf->game = game;
    golf->round = game_round(game);
    golf->view.app = app;
    golf->offers_help = game_gives_help(game, &(Error){""});
    golf->from_a_menu = app->surface;
    /* A generated course's first hole is quick, and belongs in the first frame. */
    if (golf->round->hole < 0 && golf->round->first == 0 && golf->round->course_id.generator) {
        Runner runner = pool_runner();
        game_advance_now(game, &runner);
    }
    show_round(golf);
    golf->screen.alarm = 1; /* at once, but after the first frame: make the next hole */
}
