/* Finds where a system's black hole belongs. It flies a spread of rough shots from the tee, and
 * counts for each place those that come there straight, and those that come by a long curve. */
#ifndef GENERATOR_V3_SCOUT_H
#define GENERATOR_V3_SCOUT_H

#include "generator/v3/compose.h"
#include "search/rough.h"

#define SCOUT_CELL 4 /* field units */
#define SCOUT_COLUMNS ((int)FIELD_WIDTH / SCOUT_CELL + 1)
#define SCOUT_ROWS ((int)FIELD_HEIGHT / SCOUT_CELL + 1)
#define SCOUT_AT_ONCE 96

typedef struct {
    struct {
        int straight, curved;
        int last; /* the shot that was counted last, from 1 */
    } places[SCOUT_ROWS][SCOUT_COLUMNS];
    Trail trails[SCOUT_AT_ONCE];
} Scout;

/* Where there is a wormhole, only a shot that has been through it counts as curved. */
void scout_fly(Scout *scout, const Hole *hole, Lanes lanes);

/* Puts the black hole where about `width` curves pass and few straight shots; or with a width of 0,
 * where few of any kind do. With `leeway` it puts up with fewer curves and more straight shots. It
 * offers no place twice, and returns false when no good one is left.
 */
bool scout_place_goal(Scout *scout, Hole *hole, Zone zone, int width, int leeway, Rng *rng);

#endif
