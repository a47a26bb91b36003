/* The programme of a round: which idea, difficulty and name each hole has. */
#ifndef GAME_PLAN_H
#define GAME_PLAN_H

#include "game/idea.h"

typedef struct {
    int idea; /* its number */
    int level;
    const char *adjective, *noun;
} Plan;

/* Any nine holes from a multiple of nine have nine different ideas, among them a wormhole, an orbit
 * and two holes or more with no fair ace. */
Plan plan_hole(uint64_t seed, int index);

#endif
