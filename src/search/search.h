/* What the searches share: the meaning of "fair", and the count of work done. Work is counted and
 * never timed, so that a search gives up at the same point on every machine. Pinned: both
 * generators choose their holes by these margins, waits and counts. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/batch.h"
#include "search/runner.h"

/* How far a fair shot may be off. The limits of power and wait cut these short. */
#define FAIR_DEGREES 1
#define FAIR_POWER 2
#define FAIR_WAIT 6

/* A quick scan drops any shot that flies for more steps than this, since few of those can be aimed
 * by eye. */
#define QUICK_MOST_STEPS 660

#define SEARCH_ANGLES (SHOT_TURN / SHOT_DEGREE)

/* A quick scan finds nearly all that a person would, for a tenth of the work of a full one. */
typedef enum { SCAN_QUICK, SCAN_FULL } Scan;

/* What a comet has come to rest on or in: one of these, plus the object's index. */
typedef int RestingPlace;
enum {
    REST_NONE,
    REST_SUNK,
    REST_PLANET,
    REST_BELT = REST_PLANET + HOLE_MAX_PLANETS,
    REST_NEBULA = REST_BELT + HOLE_MAX_BELTS
};

/* Shots do the same job if these are equal. */
typedef struct {
    RestingPlace place;
    BeaconSet lit;
} Ending;

static inline bool ending_equal(Ending a, Ending b)
{
    return a.place == b.place && a.lit == b.lit;
}

Ending search_ending(const Flight *flight);

/* It borrows its hole and its runner. */
typedef struct {
    const Hole *hole;
    const Runner *runner;
    int64_t budget;        /* what is left, in pulls: one body on one comet for one step */
    double most_sink_rate; /* an upper bound on sinking_rate, which a full scan of the tee lowers
                              from 1 */
} ShotSearch;

/* A search with no limit. */
static inline ShotSearch search_open(const Hole *hole, const Runner *runner)
{
    return (ShotSearch){hole, runner, INT64_MAX, 1};
}

static inline bool search_over(const ShotSearch *search)
{
    return search->budget <= 0 || runner_cancelled(search->runner);
}

/* The angle is in tenths of a degree. The power stops at the ends of its range. */
static inline Shot shot_off(Shot shot, int angle, int power)
{
    return (Shot){int_wrap(shot.angle + angle, SHOT_TURN),
                  int_clamp(shot.power + power, SHOT_MIN_POWER, SHOT_MAX_POWER), shot.wait};
}

/* Flies shots 0 to count - 1, on several threads at once, and charges them to the budget. If that
 * runs out, or the runner is cancelled, some are not flown. */
void search_fly(ShotSearch *search, const Batch *batch, int count);

/* Whether the shot sinks or comes to rest on something, and ends the same way when it is off by
 * each of the margins. */
bool search_is_fair(ShotSearch *search, Lie from, Shot shot);

/* The shot that is aimed at the black hole, with full power. */
Shot search_straight_shot(const Hole *hole, Lie from);

/* Wait number `phase` of `phases` that evenly divide the longest time an orbit takes to repeat. */
int search_wait(const Hole *hole, Lie from, int phase, int phases);

#endif
