#include "screens/golf/hint.h"

#include "draw/comet.h"

/* In degrees. The fan begins on a round number, so its middle says nothing more. */
#define FAN_WIDTH 30
#define FAN_STRIDE 20
#define FAN_LENGTH 34.0
#define POWER_BAND 20

static void find_shot(void *context, const Runner *runner)
{
    Hint *hint = context;
    hint->found = (Solution){1, {solver_hint(&hint->hole, hint->lie, runner)}};
}

static void find_line(void *context, const Runner *runner)
{
    Hint *hint = context;
    hint->found = solver_solve(&hint->hole, hint->lie, runner);
}

void hint_start(Hint *hint, const Hole *hole, Lie lie, HintStep step)
{
    hint_forget(hint);
    *hint = (Hint){step, .hole = *hole, .lie = lie};
    hint->task = task_start(step == HINT_LINE ? find_line : find_shot, hint);
}

void hint_forget(Hint *hint)
{
    task_cancel(&hint->task);
    hint->step = HINT_NONE;
}

static int fan_start(Shot shot)
{
    int margin = (FAN_WIDTH - FAN_STRIDE) / 2;
    return int_wrap(shot.angle / SHOT_DEGREE - margin, 360) / FAN_STRIDE * FAN_STRIDE;
}

static const char *purpose(const Flight *flight)
{
    return flight->outcome == OUTCOME_SUNK                  ? "sink it"
           : flight->lit != flight->from.lit                ? "light a beacon"
           : flight->outcome != OUTCOME_LANDED              ? "lay up"
           : flight->belt != NO_BODY                        ? "land on the belt"
           : flight->hole->planets[flight->planet].repulsor ? "land on a repulsor"
                                                            : "land on a planet";
}

Text hint_words(const Hint *hint)
{
    static const char *const powers[SHOT_MAX_POWER / POWER_BAND] = {"very softly", "softly",
                                                                    "half power", "firmly", "hard"};
    Shot shot = hint->found.shots[0];
    int band = (shot.power - 1) / POWER_BAND;
    if (hint->step == HINT_PATH)
        return text_of("Lay the dots on this line, at power %d to %d.", band * POWER_BAND + 1,
                       (band + 1) * POWER_BAND);
    Flight flight;
    flight_simulate(&flight, &hint->hole, hint->lie, shot, NULL);
    return text_of("%s %d to %d, %s, to %s.", shot.wait ? "Now aim" : "Aim", fan_start(shot),
                   (fan_start(shot) + FAN_WIDTH) % 360, powers[band], purpose(&flight));
}

/* The fan follows the comet's real direction, which on a moving planet differs from the aim. */
static void paint_fan(const Hint *hint, const Canvas *canvas)
{
    const Pen pen = HINT_PEN;
    Shot shot = hint->found.shots[0];
    Vec last = {0, 0};
    for (int i = 0, first = fan_start(shot); i <= FAN_WIDTH; i += FAN_WIDTH / 3) {
        Flight flight;
        shot.angle = (first + i) % 360 * SHOT_DEGREE;
        flight_launch(&flight, &hint->hole, hint->lie, shot);
        Vec way = vec_unit(flight.velocity);
        Vec rim = vec_along(flight.position, way, FAN_LENGTH);
        if (i % FAN_WIDTH == 0)
            canvas_line(canvas, flight.position, rim, pen);
        if (i > 0)
            canvas_line(canvas, last, rim, pen);
        for (int part = 1; part <= 8 && i % FAN_WIDTH; part++)
            light_glow(canvas, vec_lerp(flight.position, rim, part / 9.0), 0.5 * part,
                       2 + 0.6 * part, (Shade){pen.ink, 0.07});
        last = rim;
    }
}

void hint_paint(const Hint *hint, const Canvas *canvas)
{
    if (hint->task || hint->step == HINT_NONE || hint->step == HINT_LINE)
        return;
    if (hint->step == HINT_NUDGE) {
        paint_fan(hint, canvas);
        return;
    }
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    flight_simulate(&flight, &hint->hole, hint->lie, hint->found.shots[0], path);
    comet_paint_path(canvas, path, flight.steps, HINT_PEN);
}
