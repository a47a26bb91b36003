#include "golf/aim.h"

#include "core/trig.h"

#define FIRST_POWER 60
#define STEEPEST_TILT 70   /* degrees from straight up, for a default aim off a planet */
#define NOWHERE_DISTANCE 4 /* around a planet, from the lie */

static Vec next_goal(const Hole *hole, Lie lie)
{
    const Vec *goal = NULL;
    for (const Vec *at = hole->beacons; at < hole->beacons + hole->beacon_count; at++)
        if (!(lie.lit >> (at - hole->beacons) & 1) &&
            (!goal || vec_distance(lie.position, *at) < vec_distance(lie.position, *goal)))
            goal = at;
    return goal ? *goal : hole->blackhole;
}

Shot aim_default(const Round *round)
{
    const Hole *hole = &round->now.layout;
    Lie lie = round_lie(round);
    const Played *tried = round_last_try(round);
    if (tried)
        return tried->shot;
    HoleShots earlier = round_hole_shots(round, round->hole, round->turn);
    int power = earlier.count ? earlier.shots[earlier.count - 1].shot.power : FIRST_POWER;
    int degrees = (int)(trig_bearing(vec_sub(next_goal(hole, lie), lie.position)) + 0.5);
    if (lie_is_grounded(lie)) {
        int up = (int)(trig_bearing(lie.offset) + 0.5);
        int tilt = int_wrap(degrees - up + 180, 360) - 180;
        degrees = up + int_clamp(tilt, -STEEPEST_TILT, STEEPEST_TILT);
    }
    return (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, power, 0};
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
    if (!lie_is_grounded(from))
        return NULL;
    Preview preview;
    flight_preview(&preview, hole, lie, shot, PREVIEW_STEPS);
    if (from.planet == NO_BODY) {
        bool stuck = preview.flight.belt != NO_BODY && preview.flight.lit == from.lit &&
                     vec_within(preview.flight.position, from.position, NOWHERE_DISTANCE);
        return stuck ? "Aimed into the belt!" : NULL;
    }
    if (preview.flight.planet != from.planet || preview.flight.lit != from.lit)
        return NULL;
    if (vec_dot(trig_heading_tenths(shot.angle), from.offset) < 0)
        return "Aimed into the planet!";
    bool nowhere = vec_within(flight_lie(&preview.flight).offset, from.offset, NOWHERE_DISTANCE);
    return nowhere ? "Too weak: it falls straight back." : NULL;
}
