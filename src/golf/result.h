/* All that there is to tell of one shot. It is flown once; the screen, the text mode, replays and
 * JSON only read this. */
#ifndef GOLF_RESULT_H
#define GOLF_RESULT_H

#include "core/flight.h"

#define LEAST_MISS 0.1 /* so that no miss is told as 0.0 */

enum {
    STEP_JUMPED = 1,
    STEP_ASSISTED = 2, /* it has come through a glow that may pay */
    STEP_LIT = 4       /* a beacon */
};

typedef struct {
    Shot shot;
    int jumps;
    Flight flight;                  /* as it ended, and without its hole */
    PlanetSet assists;              /* those that pay: new on this hole, and none if it is lost */
    Vec nearest;                    /* to the black hole, since the last beacon that it lit */
    Vec path[FLIGHT_MAX_STEPS];     /* after each step */
    uint8_t what[FLIGHT_MAX_STEPS]; /* happened in it */
    double miss;                    /* by how much; 0 if it sank */
} ShotResult;

/* `paid` is the planets whose assist the player has had. */
void result_fly(ShotResult *result, const Hole *hole, Lie from, Shot shot, PlanetSet paid);

/* Whether it sank, with a gravity assist, after its dots had ended. That earns a mulligan. */
bool result_is_bold_finish(const Flight *flight);

/* The dark beacon that the shot came nearest to, where, and by how much it missed. Without one,
 * that is NO_BODY and infinite. */
typedef struct {
    int beacon;
    Vec at;
    double miss;
} BeaconMiss;

BeaconMiss result_beacon_miss(const ShotResult *result, const Hole *hole);

#endif
