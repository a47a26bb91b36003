#include "golf/aim.h"

#include "core/trig.h"

#define FIRST_POWER 60
#define STEEPEST_TILT 70   /* degrees from straight up, for a default aim off a planet */
#define NOWHERE_DISTANCE 4 /* around a planet, from the lie */

Shot aim_default(const Round *round)
{
    const Hole *hole = &round->now.layout;
    Lie lie = round_lie(round);
    bool again = round->previous[round->turn].shots > 0;
    Shot last = again ? round->previous[round->turn].shot : (Shot){.power = FIRST_POWER};
    /* Only a lost shot puts the clock back. */
    if (again && round->previous[round->turn].from.clock == lie.clock)
        return last;
    int degrees = (int)(trig_bearing(vec_sub(hole->blackhole, lie.position)) + 0.5);
    if (lie.planet != NO_BODY) {
        int up = (int)(trig_bearing(lie.offset) + 0.5);
        int tilt = int_wrap(degrees - up + 180, 360) - 180;
        degrees = up + int_clamp(tilt, -STEEPEST_TILT, STEEPEST_TILT);
    }
    return (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, last.power, 0};
}

Shot aim_along(Vec direction, int wait)
{
    return (Shot){(int)(trig_bearing(direction) * SHOT_DEGREE + 0.5) % SHOT_TURN,
                  (int)real_clamp(vec_length(direction) + 0.5, SHOT_MIN_POWER, SHOT_MAX_POWER),
                  wait};
}

const char *aim_warning(const Hole *hole, Lie lie, Shot shot)
{
    Lie from = lie_wait(hole, lie, shot.wait);
    if (from.planet == NO_BODY)
        return NULL;
    Preview preview;
    flight_preview(&preview, hole, lie, shot, PREVIEW_STEPS);
    if (preview.flight.planet != from.planet)
        return NULL;
    if (vec_dot(trig_heading_tenths(shot.angle), from.offset) < 0)
        return "Aimed into the planet!";
    bool nowhere = vec_within(flight_lie(&preview.flight).offset, from.offset, NOWHERE_DISTANCE);
    return nowhere ? "Too weak: it falls straight back." : NULL;
}
