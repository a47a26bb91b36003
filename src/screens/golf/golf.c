#include "screens/golf/golf.h"

#include <string.h>

#include "golf/aim.h"
#include "io/pool.h"
#include "solver/solver.h"
#include "term/tty.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define MOST_SHOTS (COURSE_MAX_PAR + PICK_UP_OVER_PAR)

static void say(Golf *golf, Ink ink, const char *text)
{
    text_format(golf->message, sizeof golf->message, "%s", text);
    golf->message_ink = ink;
    app_announce(golf->screen.app, text);
}

static void note_standing(Golf *golf, int player)
{
    const Round *round = golf->round;
    golf->standing = hud_standing(round, player);
    text_format(golf->standing.note, sizeof golf->standing.note, "%s",
                round->mode == MODE_PRACTICE    ? "Practice"
                : round->mode == MODE_ENDLESS   ? "Endless: out at +10"
                : game_status(golf->game).fault ? "Unranked"
                : round->marks                  ? "Helped"
                                                : "");
}

void golf_tell_news(Golf *golf)
{
    Text news = game_take_news(golf->game);
    if (*news.text)
        app_toast(golf->screen.app, "%s", news.text);
    if (*news.text && golf->phase == GOLF_AIMING && !game_ghost(golf->game))
        note_standing(golf, golf->standing.player);
}

static void update_preview(Golf *golf)
{
    const char *before = golf->seen.warning;
    game_aim(golf->game, golf->screen.app->settings, golf->aimer.aim, golf->chosen, &golf->seen);
    if (golf->seen.warning && golf->seen.warning != before)
        app_announce(golf->screen.app, golf->seen.warning);
    golf_tell_news(golf);
}

void golf_drop_guard(Golf *golf)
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
    golf->insists = false;
    hole_view_wait(&golf->view, golf->aimer.aim.wait, golf->view.whirling);
    update_preview(golf);
    if (golf->message_hides_keys)
        *golf->message = '\0'; /* it has been read */
}

void golf_aim_at(Golf *golf, Shot shot)
{
    Shot old = golf->aimer.aim;
    golf_drop_guard(golf);
    golf->aimer.aim = shot;
    golf_aimed(golf, old);
}

static void place_ghost(Golf *golf, bool launch)
{
    const Round *round = golf->round;
    Shot shots[MOST_SHOTS];
    Score score;
    int count = game_ghost_shots(golf->game, shots, MOST_SHOTS, &score);
    hole_view_set_ghost(&golf->view, shots, count, round->previous[round->turn].shots, launch);
    int lead = game_ghost_lead(golf->game);
    if (count)
        text_format(golf->standing.note, sizeof golf->standing.note,
                    lead ? "Ghost took %d. You %s by %d" : "Ghost took %d. Level", score.strokes,
                    lead > 0 ? "lead" : "trail", lead > 0 ? lead : -lead);
}

static Text first_words(const Round *round)
{
    if (round->players > 1)
        return text_of("%s leads off.", round_player_name(round, round->turn).text);
    return text_of("%s", hud_advice(&round->now));
}

void golf_begin_turn(Golf *golf)
{
    App *app = golf->screen.app;
    const Round *round = golf->round;
    task_cancel(&golf->hinting);
    golf->phase = GOLF_AIMING;
    golf->aimer = (Aimer){.aim = aim_default(round)};
    golf->chosen = golf->insists = golf->waits_blind = false;
    golf->seen.warning = NULL;
    golf->screen.alarm = golf->guard_until = tty_now() + GOLF_GUARD;
    /* No key has led to the turn with which the program starts. */
    if (app->instant || !(golf->last_input || golf->from_a_menu))
        golf_drop_guard(golf);
    hole_view_set(&golf->view, round);
    note_standing(golf, round->turn);
    place_ghost(golf, false);
    if (game_status(golf->game).resumed && !golf->begun)
        say(golf, INK_INFO, "Welcome back. Your round is as you left it.");
    else if (round->move_count == 0 || round->moves[round->move_count - 1].hole != round->hole)
        say(golf, INK_INFO, first_words(round).text);
    golf->begun = true;
    update_preview(golf);
}

static void prepare_aside(void *job, const Runner *runner)
{
    prepare_work(job, runner);
}

/* Keeps one hole ahead of the player. */
static void prepare_next(Golf *golf)
{
    if (task_finish(&golf->preparing))
        game_deliver(golf->game, &golf->job);
    if (!golf->preparing && game_next_job(golf->game, &golf->job))
        golf->preparing = task_start(prepare_aside, &golf->job);
}

static void leave_hole(Golf *golf)
{
    golf->phase = GOLF_LEAVING_HOLE;
    prepare_next(golf);
    if (golf->round->finished) {
        golf_tell_news(golf);
        scorecard_open(golf->screen.app, golf->game);
        golf->game = NULL;
    } else if (game_advance(golf->game)) {
        golf_begin_turn(golf);
        prepare_next(golf);
    }
}

/* Shows the round wherever it stands. */
static void take_up(Golf *golf)
{
    *golf->message = '\0';
    if (!golf->round->hole_over) {
        golf_begin_turn(golf);
        return;
    }
    golf->guard_until = 0;
    golf->waits_blind = true;
    app_redraw(golf->screen.app);
    leave_hole(golf);
}

bool golf_catch_up(Golf *golf)
{
    bool moved = game_catch_up(golf->game);
    if (moved)
        take_up(golf);
    else
        golf_tell_news(golf);
    return moved;
}

static void report(Golf *golf)
{
    if (golf->unreported)
        events_shot(golf->screen.app->events, golf->round, game_status(golf->game).ranked);
    golf->unreported = false;
}

/* Catches up with the view. */
static void watch(Golf *golf)
{
    const Round *round = golf->round;
    if (golf->unreported && !golf->view.flying) {
        report(golf);
        Text words = hud_result(&round->now.layout, &round->last);
        if (round->players > 1)
            words =
                text_of("%s: %s %s to play.", round_player_name(round, golf->standing.player).text,
                        words.text, round_player_name(round, round->turn).text);
        say(golf, round->last.flight.outcome == OUTCOME_LOST ? INK_BAD : INK_TEXT,
            round->hole_over ? "" : words.text);
    }
    if (hole_view_is_busy(&golf->view))
        return;
    golf_tell_news(golf);
    if (!round->hole_over) {
        golf_begin_turn(golf);
    } else if (golf->screen.app->instant) {
        leave_hole(golf);
    } else {
        golf->phase = GOLF_HOLE_OVER;
        app_redraw(golf->screen.app);
        Standing ended = hud_standing(round, golf->standing.player);
        memcpy(ended.note, golf->standing.note, sizeof ended.note);
        golf->standing = ended;
    }
}

static bool shoot(Golf *golf)
{
    task_cancel(&golf->hinting);
    golf_drop_guard(golf);
    place_ghost(golf, true);
    if (!game_shoot(golf->game, golf->screen.app->settings, golf->aimer.aim)) {
        take_up(golf);
        return false;
    }
    golf->phase = GOLF_WATCHING;
    golf->aimer.dragging = golf->aimer.trimming = false;
    golf->unreported = true;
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

static void find_hint(void *context, const Runner *runner)
{
    HintJob *job = context;
    job->shot = solver_hint(&job->hole, job->lie, runner);
}

void golf_hint(Golf *golf)
{
    Error error;
    if (golf->hinting || golf_catch_up(golf))
        return;
    if (!game_take_hint(golf->game, &error)) {
        app_sorry(golf->screen.app, &error);
        return;
    }
    golf->hint.hole = golf->view.hole.layout;
    golf->hint.lie = golf->view.lie;
    golf->hinting = task_start(find_hint, &golf->hint);
    note_standing(golf, golf->standing.player);
    golf_tell_news(golf);
    say(golf, INK_INFO, "Looking for a way in…");
}

void golf_undo(Golf *golf)
{
    const Round *round = golf->round;
    Shot undone = round->move_count ? round->moves[round->move_count - 1].shot : (Shot){0};
    Error error;
    if (!game_undo(golf->game, &error)) {
        app_sorry(golf->screen.app, &error);
        return;
    }
    golf_begin_turn(golf);
    golf_aim_at(golf, undone);
    say(golf, INK_INFO, "Shot taken back.");
}

static void wake(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    prepare_next(golf);
    hole_view_wait(&golf->view, golf->view.wait, false);
    if (task_finish(&golf->hinting)) {
        golf_aim_at(golf, golf->hint.shot);
        say(golf, INK_INFO,
            text_of("Hint: %s. It is aimed for you.", shot_text(golf->hint.shot).text).text);
    }
    if (golf->phase == GOLF_AIMING)
        update_preview(golf); /* the settings may have changed */
    if (golf->guard_until > tty_now())
        screen->alarm = golf->guard_until;
    else
        golf_drop_guard(golf);
    if (golf->phase == GOLF_LEAVING_HOLE || (golf->shoot_at && tty_now() >= golf->shoot_at))
        golf_proceed(golf);
}

static Text busy(const Screen *screen)
{
    const Golf *golf = (const Golf *)screen;
    if (golf->phase == GOLF_LEAVING_HOLE && golf->game)
        return game_work(golf->game);
    return text_of("%s", golf->hinting && screen->app->instant ? "Looking for a way in" : "");
}

static bool moving(const Screen *screen)
{
    const Golf *golf = (const Golf *)screen;
    return !golf->waits_blind && hole_view_is_moving(&golf->view);
}

static void step(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    hole_view_step(&golf->view);
    if (golf->phase == GOLF_WATCHING)
        watch(golf);
}

static void draw_keys(const Golf *golf, Surface *surface, GolfPhase phase)
{
    const Round *round = golf->round;
    KeyHint hints[10];
    int count = 0;
    if (phase < GOLF_HOLE_OVER) {
        hints[count++] =
            (KeyHint){&golf_keys, GOLF_SHOOT, 1, phase == GOLF_AIMING ? "shoot" : "skip "};
        hints[count++] = (KeyHint){&golf_keys, AIM_LEFT, 2, "aim"};
        hints[count++] = (KeyHint){&golf_keys, AIM_WEAKER, 2, "power"};
        if (hole_moves(&round->now.layout))
            hints[count++] = (KeyHint){&golf_keys, AIM_EARLIER, 2, "clock"};
        hints[count++] = (KeyHint){&golf_keys, AIM_BIG_LEFT, 4, "by 10"};
        if (round->mode == MODE_PRACTICE) {
            hints[count++] = (KeyHint){&golf_keys, GOLF_UNDO, 1, "undo"};
            hints[count++] = (KeyHint){&golf_keys, GOLF_MAP, 1, "map"};
        }
        hints[count++] = (KeyHint){&golf_keys, AIM_FINE_LEFT, 2, "fine"};
        hints[count++] = (KeyHint){&golf_keys, GOLF_HINT, 1, "hint"};
    } else {
        hints[count++] =
            (KeyHint){&golf_keys, GOLF_SHOOT, 1, round->finished ? "scorecard" : "next hole"};
        if (golf_can_retry(golf))
            hints[count++] = (KeyHint){&golf_keys, GOLF_RETRY, 1, "retry"};
        hints[count++] = (KeyHint){&golf_keys, GOLF_MAP, 1, "shot map"};
    }
    hints[count++] = (KeyHint){&golf_keys, GOLF_MENU, 1, "menu"};
    dialog_key_bar(golf->screen.app, surface, hints, count);
}

/* The header and the aiming keys are in the scene, which keeps them out of a key's way. */
static void scene(Screen *screen, Surface *surface)
{
    Golf *golf = (Golf *)screen;
    if (golf->waits_blind) {
        dialog_header(screen->app, surface, golf->round->course.name);
        return;
    }
    hole_view_scene(&golf->view);
    hud_header(&golf->view, golf->round, &golf->standing);
    draw_keys(golf, surface, GOLF_AIMING);
}

static void draw(Screen *screen, Surface *surface)
{
    Golf *golf = (Golf *)screen;
    const HoleView *view = &golf->view;
    bool aiming = golf->phase == GOLF_AIMING;
    bool warn = aiming && golf->seen.warning && !screen->typing;
    if (golf->waits_blind)
        return;
    hole_view_draw(view, aiming || view->flying ? &golf->seen.preview : NULL, golf->seen.warning);
    aimer_paint(&golf->aimer, &view->canvas);
    hud_panel(view, golf->round, &golf->standing, golf->aimer.aim,
              golf->uses_mouse ? &golf->buttons : NULL);
    if (golf->phase >= GOLF_HOLE_OVER && !screen->app->instant && screen == screen->app->top)
        hud_card(view, golf->round, game_status(golf->game).stars);
    if (aiming && screen == screen->app->top) {
        panel_caption(&view->canvas, golf->round->now.name);
        golf->message_hides_keys = !panel_message(&view->canvas, warn ? INK_BAD : golf->message_ink,
                                                  warn ? golf->seen.warning : golf->message);
    }
    if (screen->typing) {
        Writer writer = text_line(surface, surface_rect(surface), surface->rows - 1);
        surface_fill(surface, (Rect){0, writer.row, surface->columns, 1}, INK_PANEL);
        text_write(&writer, INK_ACCENT, ":");
        entry_paint(&golf->entry, writer);
        if (!*golf->entry.text)
            text_right(writer, INK_DIM, "ANGLE,POWER or ANGLE,POWER,WAIT ");
    } else if (!aiming) {
        draw_keys(golf, surface, golf->phase);
    }
}

static void close_golf(Screen *screen)
{
    Golf *golf = (Golf *)screen;
    task_cancel(&golf->hinting);
    task_cancel(&golf->preparing);
    if (golf->game) {
        report(golf);
        scorecard_leave_share(screen->app, golf->game);
        game_close(golf->game);
    }
}

static const ScreenKind kind = {
    "golf",           golf_about,   &golf_keys,          .role = "round",
    .scene = scene,   .draw = draw, .input = golf_input, .busy = busy,
    .moving = moving, .step = step, .wake = wake,        .close = close_golf};

void golf_open(App *app, Game *game)
{
    Golf *golf = app_push(app, &kind, sizeof *golf);
    golf->game = game;
    golf->round = game_round(game);
    golf->view.app = app;
    golf->from_a_menu = app->surface;
    /* A generated course's first hole is quick, and belongs in the first frame. */
    if (golf->round->hole < 0 && golf->round->first == 0 && golf->round->course_id.generator) {
        Runner runner = pool_runner();
        game_advance_now(game, &runner);
    }
    take_up(golf);
    golf->screen.alarm = 1; /* at once, but after the first frame: make the next hole */
}
