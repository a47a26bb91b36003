/* A script: cues that drive one vehicle in the open field, and the rig that plays them. */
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
    int line;  /* of its file */
    int whole; /* the vehicle, the knob or the steps */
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
    int left; /* steps of the run in hand */
    Vehicle vehicle;
    Controls controls;
    Load load; /* in the last step */
} Rig;

void script_free(Script *script);

Rig rig_start(const Script *script);
/* Obeys the next cue, and returns it; or NULL at the end. A run only sets `left`. */
const Cue *rig_obey(Rig *rig);
/* One of those steps. */
Impact rig_step(Rig *rig);

#endif
