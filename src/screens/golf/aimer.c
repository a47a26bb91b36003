#include "screens/golf/aimer.h"

#include <stdlib.h>

#include "golf/aim.h"

/* A keyboard repeats at a steady pace. Fingers are slower, and a link's bunches are faster. */
#define REPEAT_FASTEST (12 * MILLISECOND)
#define REPEAT_SLOWEST (70 * MILLISECOND)
#define REPEATS_A_GEAR 10
#define TOP_GEAR 3

#define POWER_A_UNIT 2.5 /* of pull */
#define TRIM_A_COLUMN 2  /* tenths of a degree */
#define SAME_CELL 0.01   /* two pointer places nearer than this are one */

static const Shot steps[AIM_ACTIONS / 2] = {
    [AIM_LEFT / 2] = {.angle = SHOT_DEGREE}, [AIM_WEAKER / 2] = {.power = 1},
    [AIM_FINE_LEFT / 2] = {.angle = 1},      [AIM_BIG_LEFT / 2] = {.angle = 10 * SHOT_DEGREE},
    [AIM_MUCH_WEAKER / 2] = {.power = 10},   [AIM_HUGE_LEFT / 2] = {.angle = 45 * SHOT_DEGREE},
    [AIM_FAR_WEAKER / 2] = {.power = 25},    [AIM_EARLIER / 2] = {.wait = 6},
    [AIM_MUCH_EARLIER / 2] = {.wait = 60},   [AIM_FINE_EARLIER / 2] = {.wait = 1},
};

void aimer_nudge(Aimer *aimer, int action, int times)
{
    Shot *aim = &aimer->aim;
    Shot step = steps[action / 2];
    times *= action % 2 ? 1 : -1;
    aim->angle = int_wrap(aim->angle + times * step.angle, SHOT_TURN);
    aim->power = int_clamp(aim->power + times * step.power, SHOT_MIN_POWER, SHOT_MAX_POWER);
    aim->wait = int_clamp(aim->wait + times * step.wait, 0, SHOT_MAX_WAIT);
}

void aimer_key(Aimer *aimer, int action, Micros gap)
{
    bool steady = gap >= REPEAT_FASTEST && gap <= REPEAT_SLOWEST;
    bool big = (action >= AIM_BIG_LEFT && action <= AIM_FAR_STRONGER) ||
               action / 2 == AIM_MUCH_EARLIER / 2;
    aimer->repeats = gap > KEY_HELD_GAP ? 0 : aimer->repeats + steady;
    aimer_nudge(aimer, action,
                steady && !big ? int_min(1 + aimer->repeats / REPEATS_A_GEAR, TOP_GEAR) : 1);
}

void aimer_cancel_drag(Aimer *aimer)
{
    if (aimer->dragging)
        aimer->aim = aimer->before_drag;
    aimer->dragging = false;
}

bool aimer_mouse(Aimer *aimer, const Canvas *canvas, const Input *input, bool slack)
{
    Vec at = canvas_from_cell(canvas, input->column + input->across, input->row + input->down);
    if (input->button == WHEEL_UP || input->button == WHEEL_DOWN) {
        aimer_nudge(aimer, input->button == WHEEL_UP ? AIM_LEFT : AIM_RIGHT, 1);
    } else if (input->phase == PHASE_PRESS) {
        aimer_cancel_drag(aimer);
        *aimer = (Aimer){aimer->aim,
                         .dragging = input->button == BUTTON_LEFT,
                         .anchor = at,
                         .pointer = at,
                         .column = input->column,
                         .row = input->row,
                         .before_drag = aimer->aim,
                         .trimming = input->button == BUTTON_RIGHT};
    } else if (aimer->trimming) {
        aimer->aim = aimer->before_drag;
        aimer_nudge(aimer, AIM_FINE_RIGHT, TRIM_A_COLUMN * (input->column - aimer->column));
        aimer_nudge(aimer, AIM_STRONGER, aimer->row - input->row);
        aimer->trimming = input->phase != PHASE_RELEASE;
    } else if (aimer->dragging) {
        /* Keys and the wheel can trim the aim while the pointer rests. */
        if (!vec_within(at, aimer->pointer, SAME_CELL)) {
            aimer->pointer = at;
            aimer->pulled = abs(input->column - aimer->column) > 2 * slack ||
                            abs(input->row - aimer->row) > slack;
            aimer->aim = aimer->pulled
                             ? aim_along(vec_scale(vec_sub(aimer->anchor, at), POWER_A_UNIT),
                                         aimer->aim.wait)
                             : aimer->before_drag;
        }
        aimer->dragging = input->phase != PHASE_RELEASE;
        return !aimer->dragging && aimer->pulled;
    }
    return false;
}

void aimer_paint(const Aimer *aimer, const Canvas *canvas)
{
    if (!aimer->dragging)
        return;
    Canvas everywhere = *canvas;
    everywhere.area = surface_rect(canvas->surface);
    canvas_line(&everywhere, aimer->anchor, aimer->pointer,
                (Pen){INK_FLAME, LAYER_TRAIL, STROKE_LINE, 0});
    canvas_symbol(&everywhere, aimer->anchor, '+', INK_FLAME, LAYER_TRAIL);
}
