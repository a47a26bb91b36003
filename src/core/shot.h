/* A shot, which is exactly its text: ANGLE,POWER[,WAIT]. */
#ifndef CORE_SHOT_H
#define CORE_SHOT_H

#include "core/base.h"

#define SHOT_DEGREE 10 /* angles count tenths */
#define SHOT_TURN (360 * SHOT_DEGREE)
#define SHOT_MIN_POWER 1
#define SHOT_MAX_POWER 100
#define SHOT_MAX_WAIT 7200

typedef struct {
    int angle; /* a bearing, 0 to SHOT_TURN - 1 */
    int power; /* units a second */
    int wait;  /* steps of the hole's clock before the launch */
} Shot;

/* A wait of 0 is left out. */
Text shot_text(Shot shot);

bool shot_parse(const char *text, Shot *shot, Error *error);

static inline double shot_degrees(Shot shot)
{
    return (double)shot.angle / SHOT_DEGREE;
}

static inline bool shot_equal(Shot a, Shot b)
{
    return a.angle == b.angle && a.power == b.power && a.wait == b.wait;
}

#endif
