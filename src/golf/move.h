/* One thing that a player does in a round. A round is the log of its moves, and files and codes
 * hold that log. */
#ifndef GOLF_MOVE_H
#define GOLF_MOVE_H

#include "core/shot.h"

/* Codes hold these numbers, so a new kind goes last. */
typedef enum {
    MOVE_SHOT,
    MOVE_UNDO,  /* takes back the last shot that still stands: a mulligan, unless in practice */
    MOVE_RETRY, /* begins a hole again */
    MOVE_HINT,  /* a hint, or a look at the shot map, on the hole being played */
    MOVE_EASY,  /* the long dots of the easy preview, likewise */
    MOVE_KINDS
} MoveKind;

/* Whatever its kind does not use is 0. */
typedef struct {
    MoveKind kind;
    Shot shot;
    int number; /* for MOVE_RETRY, the hole of the round, from 1 */
} Move;

static inline Move move_shot(Shot shot)
{
    return (Move){MOVE_SHOT, shot, 0};
}

static inline bool move_equal(Move a, Move b)
{
    return a.kind == b.kind && shot_equal(a.shot, b.shot) && a.number == b.number;
}

/* The highest `number` of a kind of move, or 0 if it has none. */
int move_most_number(MoveKind kind);

/* One word: a shot such as "12.5,82", or "undo", or "retry:3". */
Text move_text(Move move);
bool move_parse(const char *word, Move *move, Error *error);

#endif
