/* Generator 2's search. It surveys each lie with the rough physics, looks closely at the promising
 * shots, and proves each one that it keeps with the true physics. Pinned: the solution that it
 * finds decides which holes are kept. */
#ifndef GENERATOR_V2_ROUTER_H
#define GENERATOR_V2_ROUTER_H

#include "search/solution.h"

/* How many lies it goes on from after each shot. */
#define ROUTER_NARROW 5
#define ROUTER_WIDE 32

/* The easiest of the shortest fair solutions that it meets, if that has `most` shots or fewer.
 * `approach`, if given, is set to the most promising first landing when there is no ace. */
Solution router_solve(ShotSearch *search, Lie from, int width, int most, Shot *approach);

/* The waits that it tries, where planets move, are search_wait's of this many phases. */
#define ROUTER_PHASES 6

#endif
