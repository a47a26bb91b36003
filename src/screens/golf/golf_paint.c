/* The golf screen's picture. */
#include "screens/golf/golf.h"

#include "screens/golf/chapter.h"
#include "screens/golf/words.h"
#include "ui/dialog.h"
#include "ui/panel.h"

static void draw_keys(const Golf *golf, Surface *surface, GolfPhase phase)
{
    const Round *round = golf->round;
    /* At 80 columns there is room for only one of these. */
    const KeyHint big = {&golf_keys, AIM_BIG_LEFT, 4, "by 10"};
    const KeyHint pull = {&golf_keys, GOLF_PULL, 1, "pull"};
    bool missed = golf->score_shown.stroke > 1 || golf->screen.app->shows_pull;
    bool more = golf->hint.step == HINT_NUDGE || golf->hint.step == HINT_PATH;
    KeyHint hints[14];
    int count = 0;
    if (phase < GOLF_HOLE_OVER) {
        hints[count++] =
            (KeyHint){&golf_keys, GOLF_SHOOT, 1, phase == GOLF_AIMING ? "shoot" : "skip "};
        hints[count++] = (KeyHint){&golf_keys, AIM_LEFT, 2, "aim"};
        hints[count++] = (KeyHint){&golf_keys, AIM_WEAKER, 2, "power"};
        if (hole_moves(&round->now.layout))
            hints[count++] = (KeyHint){&golf_keys, AIM_EARLIER, 2, "clock"};
        if (more)
            hints[count++] = (KeyHint){&golf_keys, GOLF_HINT, 1, "more hint"};
        if (golf->phase == GOLF_AIMING && golf_may_take_back(golf))
            hints[count++] = (KeyHint){&golf_keys, GOLF_UNDO, 1,
                                       round->players > 1           ? "take back"
                                       : round_has_mulligans(round) ? "mulligan"
                                                                    : "try again"};
        else if (golf->score_shown.stroke > 1 && round_rules(round)->journey)
            hints[count++] = (KeyHint){&golf_keys, GOLF_RETRY, 1, "retry"};
        hints[count++] = missed ? pull : big;
        if (round_rules(round)->practice)
            hints[count++] = (KeyHint){&golf_keys, GOLF_MAP, 1, "map"};
        if (!more && golf->offers_help)
            hints[count++] = (KeyHint){&golf_keys, GOLF_HINT, 1, "hint"};
        hints[count++] = (KeyHint){&golf_keys, AIM_HUGE_LEFT, 2, "by 45"};
        hints[count++] = (KeyHint){&golf_keys, AIM_FINE_LEFT, 2, "fine"};
        hints[count++] = missed ? big : pull;
    } else {
        hints[count++] =
            (KeyHint){&golf_keys, GOLF_SHOOT, 1, round->finished ? "scorecard" : "next hole"};
        if (round_rules(round)->retry)
            hints[count++] = (KeyHint){&golf_keys, GOLF_RETRY, 1, "retry"};
        if (golf->offers_help)
            hints[count++] = (KeyHint){&golf_keys, GOLF_HINT, 1, "show the best line"};
        hints[count++] = (KeyHint){&golf_keys, GOLF_MAP, 1, "shot map"};
    }
    hints[count++] =
        (KeyHint){&golf_keys, GOLF_MENU, 1, game_status(golf->game).testing ? "editor" : "menu"};
    dialog_key_bar(golf->screen.app, surface, hints, count);
}

/* The way back is shown at the place that it leads to, until the player has once taken it. */
static void invite_second_try(const Golf *golf)
{
    const HoleView *view = &golf->view;
    Text key = keymap_label(&golf_keys, golf->screen.app->settings, GOLF_UNDO, 0);
    if (golf->round->players > 1 || golf->has_gone_back || !golf_may_take_back(golf))
        return;
    canvas_circle(&view->canvas, view->fan.from.position, 2 * COMET_RADIUS, 1,
                  (Pen){INK_TRAIL, LAYER_PATH, STROKE_POINT, 0});
    canvas_label(&view->canvas, view->fan.from.position, text_of("[%s] again", key.text).text,
                 INK_BRIGHT, LAYER_BODY);
}

/* The header and the aiming keys are in the scene, so that aiming need not draw them again. */
void golf_scene(Screen *screen, Surface *surface)
{
    Golf *golf = (Golf *)screen;
    if (golf->has_no_hole) {
        dialog_header(screen->app, surface, golf->round->course.name);
        return;
    }
    hole_view_scene(&golf->view);
    if (!golf->screen.app->instant)
        hint_paint(&golf->hint, &golf->view.canvas);
    if (others_view_is_shown(&golf->others_view))
        others_view_paint_trails(&golf->others_view, &golf->view);
    if (golf->phase == GOLF_AIMING)
        invite_second_try(golf);
    else if (golf->phase >= GOLF_HOLE_OVER && !screen->app->instant)
        hud_banner(&golf->view, golf->round);
    hud_header(&golf->view, golf->round, &golf->score_shown);
    draw_keys(golf, surface, GOLF_AIMING);
}

static void draw_words(Golf *golf, Surface *surface)
{
    const Round *round = golf->round;
    const HoleView *view = &golf->view;
    bool instant = golf->screen.app->instant;
    if (golf->phase == GOLF_AIMING) {
        bool warn = golf->seen.warning && !golf->screen.typing;
        if (!golf->chosen && !golf->hint.step && !instant && !round_last_try(round))
            chapter_card(&view->canvas, round);
        golf->message_hides_keys =
            !panel_message(surface, round->now.name, warn ? INK_BAD : golf->message_ink,
                           warn ? golf->seen.warning : golf->message);
    } else if (golf->hint.task && golf->hint.step == HINT_LINE) {
        panel_message(surface, "", INK_INFO, "Looking for the best line...");
    } else if (golf->phase >= GOLF_HOLE_OVER && !instant) {
        hud_result(view, round, &golf->score_shown, game_status(golf->game).stars);
    }
    if (others_view_is_shown(&golf->others_view))
        panel_message(surface, words_verdict(round).text, INK_INFO,
                      other_players_words(&golf->others_view.others).text);
}

void golf_draw(Screen *screen, Surface *surface)
{
    Golf *golf = (Golf *)screen;
    const HoleView *view = &golf->view;
    bool aiming = golf->phase == GOLF_AIMING;
    if (golf->has_no_hole)
        return;
    hole_view_draw(view, aiming || view->flying ? &golf->seen.preview : NULL, golf->seen.warning);
    aimer_paint(&golf->aimer, &view->canvas);
    if (others_view_is_shown(&golf->others_view))
        others_view_paint_names(&golf->others_view, view);
    else
        hud_panel(view, golf->round, &golf->score_shown, golf->aimer.aim,
                  golf->uses_mouse ? &golf->buttons : NULL);
    if (!aiming)
        draw_keys(golf, surface, golf->phase);
    if (screen == screen->app->top)
        draw_words(golf, surface);
    if (screen->typing) {
        Writer writer = text_line(surface, surface_rect(surface), surface->rows - 1);
        surface_fill(surface, (Rect){0, writer.row, surface->columns, 1}, INK_PANEL);
        text_write(&writer, INK_ACCENT, ":");
        text_prompt_paint(&golf->prompt, writer);
        if (!*golf->prompt.text)
            text_right(writer, INK_DIM, "ANGLE,POWER or ANGLE,POWER,WAIT ");
    }
}
