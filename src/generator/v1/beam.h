/* Generator 1's search, a beam search with the true physics. It lands only on planets.
 * Pinned: its choice of shot, and where its budget runs out, decide which layouts are kept. */
#ifndef GENERATOR_V1_BEAM_H
#define GENERATOR_V1_BEAM_H

#include "search/solution.h"

/* Work is counted in pulls. One pass gets only a share of the whole, so that some is left for the
 * passes after it. */
typedef struct {
    int64_t whole, pass;
} BeamBudget;

#define BEAM_BUDGET ((BeamBudget){1000000000, 125000000}) /* what generator 1 gives it */

/* The shortest fair solution that it finds, if that has `most` shots or fewer. It spends `budget`
 * and not the search's own, and sets the search's most_sink_rate. */
Solution beam_solve(ShotSearch *search, Lie from, int most, BeamBudget budget);

#endif
