/* Asking for a hint or the best line, and what is done with the answer. */
#include "screens/golf/golf.h"

static void give_hint(Golf *golf)
{
    App *app = golf->screen.app;
    const Hint *hint = &golf->hint;
    Shot shot = hint->found.shots[0];
    app_redraw(app);
    if (hint->step == HINT_SHOT) {
        golf_aim_at(golf, shot);
        golf_say(golf, INK_INFO,
                 text_of("Hint: %s. It is aimed for you.", shot_text(shot).text).text);
        return;
    }
    golf_aim_at(golf, (Shot){golf->aimer.aim.angle, golf->aimer.aim.power, shot.wait});
    golf_say(golf, INK_INFO,
             text_of("Hint %d of %d: %s", hint->step, HINT_SHOT, hint_words(hint).text).text);
}

void golf_hint(Golf *golf)
{
    App *app = golf->screen.app;
    Hint *hint = &golf->hint;
    if (!golf_make_move(golf, MOVE_HINT))
        return;
    golf_update_score(golf, golf->score_shown.player);
    golf_tell_news(golf);
    if (hint->step == HINT_NONE || app->instant) {
        hint_start(hint, &golf->view.hole.layout, golf->view.lie,
                   app->instant ? HINT_SHOT : HINT_NUDGE);
        golf_say(golf, INK_INFO, "Looking for a way in...");
        return;
    }
    hint->step += hint->step < HINT_SHOT;
    if (!hint->task)
        give_hint(golf);
}

static void show_line(Golf *golf)
{
    App *app = golf->screen.app;
    HoleShots own = round_hole_shots(golf->round, golf->round->hole, golf->score_shown.player);
    if (golf->hint.found.count)
        replay_open_line(app, golf->round, golf->hint.found, &own);
    else
        app_toast(app, "The solver finds no fair line on this hole.");
}

void golf_best_line(Golf *golf)
{
    const Hole *hole = &golf->view.hole.layout;
    Error error;
    if (!game_may_see_line(golf->game, &error))
        app_sorry(golf->screen.app, &error);
    else if (golf->hint.step != HINT_LINE)
        hint_start(&golf->hint, hole, lie_tee(hole), HINT_LINE);
    else if (!golf->hint.task)
        show_line(golf);
}

void golf_take_help(Golf *golf)
{
    if (!task_finish(&golf->hint.task))
        return;
    if (golf->hint.step == HINT_LINE)
        show_line(golf);
    else
        give_hint(golf);
}
