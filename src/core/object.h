/* The kinds of object on a hole, each a row of a table. Course files, checks, hashes, the solver's
 * batch and the editor know the kinds only through it. */
#ifndef CORE_OBJECT_H
#define CORE_OBJECT_H

#include "core/hole.h"

#define OBJECT_MAX_COUNT HOLE_MAX_PLANETS /* of any one kind */

typedef struct {
    ObjectKind kind;
    int index;
} ObjectId;

/* One number on an object's line. */
typedef struct {
    const char *name; /* in messages; NULL ends a list */
    double low, high;
    const char *keyword; /* before it, or ""; the line may stop there, and the rest are 0 */
    double least;        /* of its size, if it is given */
    const char *too_small;
} ObjectNumber;

/* An object is one disc, or one at each end. */
typedef struct {
    Vec centre; /* at clock 0 */
    double radius;
    double zone; /* within this distance a comet needs more than gravity; 0 for nowhere */
    ObjectId object;
    int end;
} Disc;

/* An object's struct begins with its numbers, as doubles and in the order of its line. The first of
 * those are the points of its ends. */
typedef struct {
    const char *keyword, *noun;
    const char *twin; /* a second keyword, which sets the bool at `twin_at`; or NULL */
    size_t twin_at;
    const ObjectNumber *numbers;
    const char *form; /* those in short, for a prompt */
    int ends;
    int most;                       /* a hole has exactly one, if this is 1 */
    size_t size, list_at, count_at; /* in a Hole */
    const void *usual;              /* a new one, placed at 0 0 */
    Disc (*disc)(const void *object, int end);
    bool (*check)(const Hole *hole, int index, Error *error); /* against those before it */
    /* Of all that a hole has. Stored files hold hashes, so without any a new kind adds nothing. */
    uint64_t (*hash)(uint64_t hash, const Hole *hole);
} ObjectType;

const ObjectType *object_type(ObjectKind kind);
int object_count(const Hole *hole, ObjectKind kind);
int hole_object_count(const Hole *hole); /* of every kind, with the tee and the black hole */
/* What a step of a flight costs there: 1 an object, but 2 with an orbit and 3 for a belt. */
int hole_weight(const Hole *hole);
void object_set_count(Hole *hole, ObjectKind kind, int count);
const void *object_get(const Hole *hole, ObjectId id);
void *object_change(Hole *hole, ObjectId id);
/* The kind's own, or its twin. */
const char *object_keyword(const Hole *hole, ObjectId id);
/* Adds the usual one at 0 0, and sets the id's index. False if the hole is full. */
bool object_add(Hole *hole, ObjectId *id, bool twin, Error *error);

/* Discs are numbered in the order of their kinds. */
int hole_disc_count(const Hole *hole);
Disc hole_disc(const Hole *hole, int number);

/* Whether the hole can be played. A nebula may overlap anything, and belts and planets that stand
 * still may overlap each other. */
bool hole_check(const Hole *hole, ObjectId *culprit, Error *error);
/* Folds every bit of the geometry into `hash`. */
uint64_t hole_hash(uint64_t hash, const Hole *hole);
bool hole_equal(const Hole *a, const Hole *b);

#endif
