/* What the parts of the solver share: the meaning of "fair", and the account of work done. Work is
 * counted, never timed, so that a search gives up at the same point on every machine. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/batch.h"
#include "search/runner.h"

/* How far a fair shot may be off. The limits of power and wait cut these short. */
#define FAIR_DEGREES 1
#define FAIR_POWER 2
#define FAIR_WAIT 6

/* A quick look drops any shot that wanders for more steps than this: few can be aimed by eye. */
#define SEARCH_PATIENCE 660

#define SEARCH_ANGLES (SHOT_TURN / SHOT_DEGREE)

/* A quick scan finds nearly all that a person would, for a tenth of the work of a full one. */
typedef enum { SCAN_QUICK, SCAN_FULL } Scan;

/* What a comet has come to rest on or in: one of these, plus the object's index. */
typedef int Perch;
enum {
    PERCH_NONE,
    PERCH_SUNK,
    PERCH_PLANET,
    PERCH_BELT = PERCH_PLANET + HOLE_MAX_PLANETS,
    PERCH_NEBULA = PERCH_BELT + HOLE_MAX_BELTS
};

/* Shots do the same job if these are equal. */
typedef struct {
    Perch perch;
    BeaconSet lit;
} Ending;

static inline bool ending_equal(Ending a, Ending b)
{
    return a.perch == b.perch && a.lit == b.lit;
}

Ending search_ending(const Flight *flight);

/* It borrows its hole and its runner. */
typedef struct {
    const Hole *hole;
    const Runner *runner;
    int64_t budget;        /* what is left, in pulls: one body on one comet for one step */
    double most_sink_rate; /* from the lie at clock 0; a full scan there brings it down from 1 */
} Search;

/* A search with no limit. */
static inline Search search_open(const Hole *hole, const Runner *runner)
{
    return (Search){hole, runner, INT64_MAX, 1};
}

static inline bool search_over(const Search *search)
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
void search_fly(Search *search, const Batch *batch, int count);

/* Whether the shot has a perch, and ends the same when it is off by each of the margins. */
bool search_is_fair(Search *search, Lie from, Shot shot);

/* The shot that is aimed at the black hole, with full power. */
Shot search_straight_shot(const Hole *hole, Lie from);

/* Wait number `phase` of `phases` that evenly divide the longest time an orbit takes to repeat. */
int search_wait(const Hole *hole, Lie from, int phase, int phases);

#endif
