/* A script: cues that drive one vehicle in the open field, and what plays them. */
#ifndef LAB_SCRIPT_H
#define LAB_SCRIPT_H

#include "lab/gauges.h"

typedef enum {
    CUE_VEHICLE,
    CUE_PLACE,
    CUE_VELOCITY,
    CUE_THROTTLE,
    CUE_STEER,
    CUE_HANDBRAKE,
    CUE_THRUST,
    CUE_GRAB,
    CUE_PUSH,
    CUE_DRAG,
    CUE_RELEASE,
    CUE_TUNE,
    CUE_RUN,
    CUE_CAPTION
} CueKind;

typedef struct {
    CueKind kind;
    int line;    /* of its file */
    int integer; /* the vehicle, the knob or the steps */
    Vec pair;
    double value;
    char *caption;
} Cue;

/* It owns its cues and their captions. */
typedef struct {
    VehicleKind first;
    Cue *cues;
    int count;
} Script;

/* A plain value, which borrows its script. */
typedef struct {
    const Script *script;
    int next; /* cue */
    int left; /* steps of the current "run" cue */
    Vehicle vehicle;
    Controls controls;
    Load load; /* in the last step */
} ScriptPlayer;

void script_free(Script *script);

ScriptPlayer script_start(const Script *script);
/* Applies the next cue, and returns it; or NULL at the end. A run only sets `left`. */
const Cue *script_next_cue(ScriptPlayer *player);
/* One of those steps. */
Impact script_step(ScriptPlayer *player);

#endif
