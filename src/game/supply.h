/* Makes a round's holes ready one at a time, by generating each or by working out its par, so that
 * play never waits for the whole course. An order shares nothing with its round, and may be filled
 * on another thread. */
#ifndef GAME_SUPPLY_H
#define GAME_SUPPLY_H

#include "game/round.h"
#include "game/runner.h"

typedef struct {
    Source source;
    int index; /* within the round */
    int first;
    bool exists; /* and lacks only its par */
    CourseHole hole;
} HoleOrder;

/* False if the hole is ready already, or lies past the end of the round. */
bool supply_order(const Round *round, int index, HoleOrder *order);
void supply_fill(HoleOrder *order, const Runner *runner);
void supply_deliver(Round *round, const HoleOrder *order);

/* All three at once. */
void supply_now(Round *round, int index, const Runner *runner);

/* Generates a whole course, with its name. */
void supply_course(Course *course, const Source *source, const Runner *runner);

#endif
