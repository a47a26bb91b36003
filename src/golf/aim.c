#include "golf/aim.h"

#include <stdlib.h>

#include "core/trig.h"

#define USUAL_POWER 60
#define DETOUR_STEP 10     /* in degrees and in power, between the aims that are tried */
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

static Shot toward_goal(const Hole *hole, Lie lie)
{
    int degrees = (int)(trig_bearing(vec_sub(next_goal(hole, lie), lie.position)) + 0.5);
    if (lie_is_grounded(lie)) {
        int up = (int)(trig_bearing(lie.offset) + 0.5);
        int tilt = int_wrap(degrees - up + 180, 360) - 180;
        degrees = up + int_clamp(tilt, -STEEPEST_TILT, STEEPEST_TILT);
    }
    return (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, USUAL_POWER, 0};
}

/* The aim nearest to `wanted` that stays on the field and, if any does, gets somewhere. A detour
 * that sinks is passed over, because finding that shot is the player's job. */
static Shot keep_on_field(const Hole *hole, Lie lie, Shot wanted)
{
    const int half_turn = 180 / DETOUR_STEP;
    const int powers = SHOT_MAX_POWER / DETOUR_STEP;
    Shot futile = wanted;
    for (int steps = 0; steps <= half_turn + powers; steps++) {
        for (int i = 0; i < 2 * half_turn * powers; i++) {
            int turn = i / powers - half_turn;
            int more = (i % powers + 1) * DETOUR_STEP - wanted.power;
            if (abs(turn) + abs(more) / DETOUR_STEP != steps)
                continue;
            Shot shot = {int_wrap(wanted.angle + turn * DETOUR_STEP * SHOT_DEGREE, SHOT_TURN),
                         wanted.power + more, 0};
            Flight flight;
            flight_simulate(&flight, hole, lie, shot, NULL);
            if (flight.outcome == OUTCOME_LOST || (flight.outcome == OUTCOME_SUNK && steps > 0))
                continue;
            if (!aim_warning(hole, lie, shot))
                return shot;
            futile = shot;
        }
    }
    return futile;
}

Shot aim_default(const Round *round)
{
    const Hole *hole = &round->now.layout;
    Lie lie = round_lie(round);
    const Played *tried = round_last_try(round);
    if (tried)
        return tried->shot;
    Shot shot = toward_goal(hole, lie);
    return lie_equal(lie, lie_tee(hole)) ? shot : keep_on_field(hole, lie, shot);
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
