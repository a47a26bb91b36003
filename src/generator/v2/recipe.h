/* What a hole is to be: a route of shots, each described by how it turns and never by where. */
#ifndef GENERATOR_V2_RECIPE_H
#define GENERATOR_V2_RECIPE_H

#include "core/rng.h"
#include "generator/theme.h"
#include "search/solution.h"

/* What a leg does on its way. */
typedef enum {
    VIA_ANY,
    VIA_BOTH_WAYS, /* turns left and right */
    VIA_LOB,       /* nearly stops, and falls back */
    VIA_HOME,      /* ends near the tee */
    VIA_WORMHOLE,
    VIA_NEBULA
} Via;

/* All but a planet are put where the chosen shot goes. */
typedef enum { TO_BLACKHOLE, TO_PLANET, TO_NEBULA, TO_BELT } Goal;

typedef struct {
    Goal goal;
    int least_turn, most_turn; /* degrees */
    bool beacon;               /* at the top of its curve */
    Via via;
} Leg;

/* The slots of a round, each of which has its own recipes. */
typedef enum {
    SLOT_OPENER,
    SLOT_WARM_UP,
    SLOT_ACE,
    SLOT_TWIST,
    SLOT_PAIR,
    SLOT_LONG,
    SLOT_FINALE
} RoundSlot;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best */
typedef struct {
    RoundSlot slot;
    const char *noun;
    /* In a chain from the tee: P a large planet, p a small one, R a repulsor, M a planet with a
     * moon, N a nebula beside the body before it, and W a wormhole from that body to the next. */
    const char *bodies;
    int turn; /* the least that the most bent shot of the solution must turn, in degrees */
    const char *tip;
    Leg legs[SOLUTION_MAX_SHOTS];
} Recipe;

int recipe_shots(const Recipe *recipe);

/* For hole `index` of a course. No round of nine has one twice. */
const Recipe *recipe_deal(uint64_t seed, const Theme *theme, int index);

/* One of the same par that is quick to make. */
const Recipe *recipe_plainest(const Recipe *recipe);

#endif
