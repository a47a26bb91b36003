/* Decides whether a layout makes a good hole. The cheap tests come first. */
#ifndef GENERATOR_V1_JUDGE_H
#define GENERATOR_V1_JUDGE_H

#include "generator/v1/pattern.h"
#include "search/solution.h"

#define JUDGE_LEVELS 9 /* of difficulty, from 0 */

typedef enum {
    VERDICT_GOOD,
    VERDICT_OBVIOUS,     /* aiming at the black hole is nearly enough, or early on full power */
    VERDICT_WRONG_PAR,   /* it takes more or fewer shots than its pattern means it to */
    VERDICT_TOO_HARD,    /* the window is too narrow for the level */
    VERDICT_OFF_PATTERN, /* the solution bends too little, or passes a wormhole by */
    VERDICT_UNFORGIVING, /* too many near misses cost par */
    VERDICT_IDLE_BODY,   /* a planet plays no part */
    VERDICT_TOO_EASY,    /* too many tee shots sink */
    VERDICT_COUNT
} Verdict;

/* A good hole's solution is the one that beam_solve finds from the tee. */
Verdict judge_hole(const Hole *hole, const Pattern *pattern, int level, const Runner *runner,
                   Solution *solution);

#endif
