/* A simulated player. It sees the aiming dots truly, judges the rest of a flight with an error, and
 * has an unsteady hand. On one hole it plays the same shots on every machine.
 * Pinned: friends compare their scores against the same bots, in any version. */
#ifndef SOLVER_BOT_H
#define SOLVER_BOT_H

#include "core/flight.h"
#include "core/rng.h"

/* Each error is a standard deviation. */
typedef struct {
    double judgement; /* of gravity's strength, as a fraction */
    double degrees, power;
} Skill;

enum { BOT_NOVICE, BOT_MIDDLING, BOT_EXPERT, BOTS };

extern const Skill bot_skills[BOTS];

/* Bell-shaped, with a deviation of 1. */
double bot_error(Rng *rng);
/* The shot that an unsteady hand makes of the one that was meant. */
Shot bot_hand_error(Skill skill, Rng *rng, Shot shot);

typedef struct {
    int strokes, shots, lost;
    bool sunk;
    Lie last_lie;
    Shot last_shot;
} BotScore;

/* Plays a hole until it sinks or has `most` strokes. Each `attempt` errs differently. */
BotScore bot_play(const Hole *hole, Skill skill, int most, int attempt);

#endif
