#include "generator/v3/scout.h"

#include <stdlib.h>
#include <string.h>

#include "core/trig.h"

#define ANGLE_STEP 3 /* degrees */
#define POWERS 12
#define LEAST_POWER 23
#define POWER_STEP 7
#define CURVED 115.0 /* degrees of turning, of which those that an S-bend undoes count half */
#define LONG 85.0
#define TANGLED 320.0
#define MOST_STEPS 130 /* rough ones, beyond which a shot cannot be judged by eye */
#define STRIDE 2
#define JUMP 16.0 /* a longer stride is a wormhole's */
#define EDGE_ROOM 4.0
#define STRAIGHT_COST 2 /* in curves */
#define LUCK 8          /* likewise, so that like systems get unlike goals */
#define SPOILT 1000
#define SPOILT_CELLS 3

/* The places are the corners of the cells, and a point counts for all four of its own. */
static void count_point(Scout *scout, Vec at, int number, bool curved)
{
    for (int corner = 0; corner < 4; corner++) {
        int row = (int)at.y / SCOUT_CELL + corner / 2;
        int column = (int)at.x / SCOUT_CELL + corner % 2;
        if (scout->places[row][column].last == number)
            continue;
        scout->places[row][column].last = number;
        scout->places[row][column].curved += curved;
        scout->places[row][column].straight += !curved;
    }
}

static void count_trail(Scout *scout, const Trail *trail, int number, bool must_jump)
{
    double turn = 0, net = 0, flown = 0;
    Vec heading = vec(0, 0);
    for (int step = STRIDE; step < int_min(trail->count, MOST_STEPS) && turn < TANGLED;
         step += STRIDE) {
        Vec at = trail_point(trail, step);
        Vec move = vec_sub(at, trail_point(trail, step - STRIDE));
        double length = vec_length(move);
        if (at.x < EDGE_ROOM || at.y < EDGE_ROOM || at.x > FIELD_WIDTH - EDGE_ROOM ||
            at.y > FIELD_HEIGHT - EDGE_ROOM)
            return;
        must_jump &= length < JUMP;
        if (length > 0 && length < JUMP) {
            move = vec_scale(move, 1 / length);
            double degrees = vec_cross(heading, move) / TRIG_RADIANS;
            turn += fabs(degrees);
            net += degrees;
            heading = move;
        }
        flown += length < JUMP ? length : 0;
        count_point(scout, at, number,
                    (turn + fabs(net)) / 2 >= CURVED && flown >= LONG && !must_jump);
    }
}

/* Where planets move, neighbouring angles are shot at different moments. */
void scout_fly(Scout *scout, const Hole *hole, Lanes lanes)
{
    const int angles = SCOUT_AT_ONCE / POWERS;
    const int batches = 360 / ANGLE_STEP / angles;
    Lie tee = lie_tee(hole);
    memset(scout->places, 0, sizeof scout->places);
    for (int batch = 0; batch < batches; batch++) {
        Shot shots[SCOUT_AT_ONCE];
        Guess guesses[SCOUT_AT_ONCE];
        for (int i = 0; i < SCOUT_AT_ONCE; i++)
            shots[i] = (Shot){(i / POWERS * batches + batch) * ANGLE_STEP * SHOT_DEGREE,
                              LEAST_POWER + i % POWERS * POWER_STEP, 0};
        rough_fly(&(Rough){hole, tee, search_wait(hole, tee, batch % 3, 3), lanes, 0}, shots,
                  SCOUT_AT_ONCE, guesses, scout->trails);
        for (int i = 0; i < SCOUT_AT_ONCE; i++)
            count_trail(scout, &scout->trails[i], 1 + batch * SCOUT_AT_ONCE + i,
                        hole->wormhole_count > 0);
    }
}

static int worth_of(int straight, int curved, int width, int leeway)
{
    if (width == 0)
        return SPOILT / 2 - straight - curved;
    return curved == 0 || 3 * curved + leeway < width
               ? 0
               : 2 * width + leeway - abs(curved - width) - STRAIGHT_COST * straight;
}

bool scout_place_goal(Scout *scout, Hole *hole, Zone zone, int width, int leeway, Rng *rng)
{
    int most = 0;
    for (int place = 0; place < SCOUT_ROWS * SCOUT_COLUMNS; place++) {
        int row = place / SCOUT_COLUMNS;
        int column = place % SCOUT_COLUMNS;
        Vec at = vec(column * SCOUT_CELL, row * SCOUT_CELL);
        int worth = worth_of(scout->places[row][column].straight, scout->places[row][column].curved,
                             width, leeway);
        worth = worth > 0 ? worth + rng_int(rng, 0, LUCK) : 0;
        if (worth > most && compose_allows_goal(hole, zone, at)) {
            most = worth;
            hole->blackhole = at;
        }
    }
    for (int row = 0; row < SCOUT_ROWS; row++)
        for (int column = 0; column < SCOUT_COLUMNS; column++)
            if (vec_within(vec(column * SCOUT_CELL, row * SCOUT_CELL), hole->blackhole,
                           SPOILT_CELLS * SCOUT_CELL))
                scout->places[row][column].straight = SPOILT;
    return most > 0;
}
