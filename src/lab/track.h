/* A time trial's track, in field units. A plain value that owns nothing. */
#ifndef LAB_TRACK_H
#define LAB_TRACK_H

#include "core/base.h"
#include "lab/barrier.h"

#define TRACK_MAX_WALLS 256
#define TRACK_MAX_GATES 32
#define TRACK_MIN_GATES 2
#define TRACK_MAX_LAPS 9

typedef struct {
    Vec from, to;
} Gate;

typedef struct {
    Vec start;
    double heading;
    int laps, wall_count, gate_count;
    Wall walls[TRACK_MAX_WALLS];
    Gate gates[TRACK_MAX_GATES]; /* in order; the last ends a lap */
} Track;

static inline Barriers track_barriers(const Track *track)
{
    return (Barriers){track->walls, track->wall_count};
}

static inline Vec gate_middle(const Gate *gate)
{
    return vec_lerp(gate->from, gate->to, 0.5);
}

/* Whether a move passes between the gate's ends, either way. */
bool gate_crossed(const Gate *gate, Vec before, Vec after);

/* Whether the car fits at the start. */
bool track_start_is_clear(const Track *track);

/* Folds all that decides a time into `hash`. */
uint64_t track_hash(uint64_t hash, const Track *track);

#endif
