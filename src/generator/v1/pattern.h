/* The patterns from which holes are generated: each a family of layouts, and what its solution must
 * look like. Their order and every number in them are frozen. */
#ifndef GENERATOR_V1_PATTERN_H
#define GENERATOR_V1_PATTERN_H

#include "generator/v1/placer.h"

#define PATTERN_NOUNS 4

/* Where in a round a pattern belongs. */
typedef enum {
    GROUP_OPENER,
    GROUP_EASY,
    GROUP_APPROACH, /* a first hole with no fair ace */
    GROUP_MIDDLE,
    GROUP_HARD,
    GROUP_WORMHOLE,
    GROUP_ORBIT,
    GROUP_LANDING,
    GROUP_FINALE,
    GROUP_COUNT
} PatternGroup;

typedef struct {
    void (*lay_out)(Placer *placer);
    PatternGroup group;
    int shots;      /* of its solution: 1, or 2 where there is no fair ace */
    int least_turn; /* degrees through which the solution bends, left and right added up */
    /* The per cent of the tee shot's near misses that must be safe, or with 2 shots be kept. */
    int least_spared;
    int distant_bodies; /* how many bodies may matter only by blocking other ways in */
    const char *nouns[PATTERN_NOUNS]; /* for the hole's name; no other pattern has them */
} Pattern;

int pattern_count(void);
const Pattern *pattern_get(int number);

/* The par 3s, with no way in but to land and shoot on. pattern_get numbers them last. */
extern const Pattern landing_patterns[];
extern const int landing_pattern_count;

#endif
