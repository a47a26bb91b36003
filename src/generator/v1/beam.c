#include "generator/v1/beam.h"

#include "generator/v1/landing.h"
#include "search/sinking.h"

#define BEAM 96       /* the lies kept after each shot */
#define QUICK_BEAM 16 /* those that a quick search tries */
#define EXPANDED 8    /* those that are searched for further landings */
#define COMPARED 3    /* a finish found from one lie is compared with those from this many more */

/* Fair landings in a row, and where they leave the comet. */
typedef struct {
    Solution shots;
    Lie lie;
    int cost;
} LandingChain;

/* Chains of one length, the most promising first. */
typedef struct {
    int count;
    LandingChain chains[BEAM];
} Beam;

typedef struct {
    ShotSearch search; /* with the budget of the pass under way */
    BeamBudget left;   /* not yet given to any pass */
    LandingSectors reached;
} BeamSearch;

static void begin_pass(BeamSearch *state)
{
    BeamBudget *left = &state->left;
    left->whole += state->search.budget;
    state->search.budget = left->whole < left->pass ? left->whole : left->pass;
    left->whole -= state->search.budget;
}

static Solution extended(Solution solution, Shot shot)
{
    solution.shots[solution.count++] = shot;
    return solution;
}

static Solution finish(BeamSearch *state, const Beam *beam, Scan scan)
{
    Solution solution = {0};
    int ease = 0;
    int end = beam->count;
    begin_pass(state);
    for (int i = 0; i < end && !search_over(&state->search); i++) {
        const LandingChain *chain = &beam->chains[i];
        Sinking sinking = sinking_find(&state->search, chain->lie, scan);
        if (sinking.fair && sinking.ease > ease) {
            ease = sinking.ease;
            solution = extended(chain->shots, sinking.shot);
            end = int_min(end, i + 1 + COMPARED);
        }
    }
    return solution;
}

static void beam_insert(Beam *beam, LandingChain chain)
{
    if (beam->count == BEAM && beam->chains[BEAM - 1].cost <= chain.cost)
        return;
    beam->count = int_min(beam->count + 1, BEAM);
    int place = beam->count - 1;
    for (; place > 0 && beam->chains[place - 1].cost > chain.cost; place--)
        beam->chains[place] = beam->chains[place - 1];
    beam->chains[place] = chain;
}

/* Adds to `next` the chains that are one landing longer than the best of `beam`. */
static void land(BeamSearch *state, const Beam *beam, Scan scan, Beam *next)
{
    ShotSearch *search = &state->search;
    int wanted = scan == SCAN_QUICK ? QUICK_BEAM : BEAM;
    begin_pass(state);
    for (int i = 0; i < int_min(beam->count, EXPANDED) && !search_over(search); i++) {
        const LandingChain *chain = &beam->chains[i];
        Landing landings[BEAM];
        int count = landing_find(search, chain->lie, scan, &state->reached, landings, wanted);
        for (int j = 0; j < count; j++) {
            Solution shots = extended(chain->shots, landings[j].shot);
            beam_insert(next, (LandingChain){shots, landings[j].lie, landings[j].cost});
        }
    }
}

/* Makes the beam's chains one landing longer, and looks for a finish: first cheaply, then from the
 * sectors that only a close look reaches, then with a close look from all of them. */
static Solution deepen(BeamSearch *state, Beam *beam)
{
    Beam all = {0};
    for (Scan scan = SCAN_QUICK; scan <= SCAN_FULL; scan++) {
        Beam found = {0};
        land(state, beam, scan, &found);
        Solution solution = finish(state, &found, SCAN_QUICK);
        if (solution.count > 0)
            return solution;
        for (int i = 0; i < found.count; i++)
            beam_insert(&all, found.chains[i]);
    }
    *beam = all;
    return finish(state, beam, SCAN_FULL);
}

/* The search is breadth first, so the first solution is the shortest. */
Solution beam_solve(ShotSearch *search, Lie from, int most, BeamBudget budget)
{
    BeamSearch state = {{search->hole, search->runner, 0, 1}, .left = budget};
    Beam beam = {1, {{.lie = from}}};
    Solution solution = finish(&state, &beam, SCAN_QUICK);
    if (solution.count == 0)
        solution = finish(&state, &beam, SCAN_FULL);
    for (int shots = 2; shots <= most && solution.count == 0; shots++)
        solution = deepen(&state, &beam);
    search->most_sink_rate = state.search.most_sink_rate;
    return solution_sinks(search->hole, from, solution) ? solution : (Solution){0};
}
