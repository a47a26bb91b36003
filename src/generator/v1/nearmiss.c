#include "generator/v1/nearmiss.h"

#include "search/search.h"

#define CATCHER_PERCENT 10

/* Angles are in tenths of a degree. A tap-in is looked for at full power, to either side of the
 * straight line, the likeliest first. */
static const int tap_angles[] = {0, -80, 80, -160, 160, -240, 240, -320, 320};
static const int angle_errors[] = {-60, -45, -30, -15, 0, 15, 30, 45, 60};
static const int power_errors[] = {-7, 0, 7};

static bool has_tap_in(const Hole *hole, Lie from)
{
    Shot straight = search_straight_shot(hole, from);
    for (int i = 0; i < COUNT(tap_angles); i++) {
        Preview preview;
        flight_preview(&preview, hole, from, shot_off(straight, tap_angles[i], 0), PREVIEW_STEPS);
        if (preview.flight.outcome == OUTCOME_SUNK)
            return true;
    }
    return false;
}

typedef struct {
    Shot intended;
    int kept, safe, caught[HOLE_MAX_PLANETS];
} NearMissCounts;

static Shot near_miss(const void *context, int number)
{
    return shot_off(((const NearMissCounts *)context)->intended,
                    angle_errors[number / COUNT(power_errors)],
                    power_errors[number % COUNT(power_errors)]);
}

static void note_ending(void *context, int number, const Flight *flight)
{
    NearMissCounts *counts = context;
    (void)number;
    counts->kept += flight->outcome != OUTCOME_LOST;
    counts->safe += flight->outcome == OUTCOME_SUNK;
    if (flight->outcome == OUTCOME_LANDED && has_tap_in(flight->hole, flight_lie(flight))) {
        counts->safe++;
        counts->caught[flight->planet]++;
    }
}

NearMisses nearmiss_survey(const Hole *hole, Lie from, Shot intended)
{
    const int shots = COUNT(angle_errors) * COUNT(power_errors);
    NearMissCounts counts = {.intended = intended};
    Batch batch = {hole, from, intended.wait, near_miss, note_ending, &counts, 0};
    batch_fly(&batch, 0, shots, LANES_BEST, NULL);
    PlanetSet catchers = 0;
    for (int i = 0; i < hole->planet_count; i++)
        if (100 * counts.caught[i] >= CATCHER_PERCENT * shots)
            catchers |= planet_bit(i);
    return (NearMisses){100 * counts.kept / shots, 100 * counts.safe / shots, catchers};
}
