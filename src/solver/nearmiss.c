#include "solver/nearmiss.h"

#include "solver/solver.h"

#define CATCHER_PERCENT 10

/* Angles are in tenths of a degree. A tap-in is looked for at full power, to either side of the
 * straight line, the likeliest first. */
static const int tap_angles[] = {0, -80, 80, -160, 160, -240, 240, -320, 320};
static const int angle_errors[] = {-60, -45, -30, -15, 0, 15, 30, 45, 60};
static const int power_errors[] = {-7, 0, 7};

static Shot shot_off(Shot shot, int angle, int power)
{
    shot.angle = int_wrap(shot.angle + angle, SHOT_TURN);
    shot.power = int_clamp(shot.power + power, SHOT_MIN_POWER, SHOT_MAX_POWER);
    return shot;
}

static bool has_tap_in(const Hole *hole, Lie from)
{
    Shot straight = solver_straight_shot(hole, from);
    for (int i = 0; i < COUNT(tap_angles); i++) {
        Preview preview;
        flight_preview(&preview, hole, from, shot_off(straight, tap_angles[i], 0), PREVIEW_STEPS);
        if (preview.flight.outcome == OUTCOME_SUNK)
            return true;
    }
    return false;
}

NearMisses nearmiss_survey(const Hole *hole, Lie from, Shot intended)
{
    const int shots = COUNT(angle_errors) * COUNT(power_errors);
    int caught[HOLE_MAX_PLANETS] = {0};
    int kept = 0, safe = 0;
    PlanetSet catchers = 0;
    for (int i = 0; i < shots; i++) {
        Shot shot = shot_off(intended, angle_errors[i / COUNT(power_errors)],
                             power_errors[i % COUNT(power_errors)]);
        Flight flight;
        flight_simulate(&flight, hole, from, shot, NULL);
        kept += flight.outcome != OUTCOME_LOST;
        safe += flight.outcome == OUTCOME_SUNK;
        if (flight.outcome == OUTCOME_LANDED && has_tap_in(hole, flight_lie(&flight))) {
            safe++;
            if (100 * ++caught[flight.planet] >= CATCHER_PERCENT * shots)
                catchers |= planet_bit(flight.planet);
        }
    }
    return (NearMisses){100 * kept / shots, 100 * safe / shots, catchers};
}
