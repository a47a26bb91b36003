#include "lab/script.h"
#include "core/hole.h"

#include <stdlib.h>

void script_free(Script *script)
{
    for (int i = 0; i < script->count; i++)
        free(script->cues[i].caption);
    free(script->cues);
    *script = (Script){0};
}

Rig rig_start(const Script *script)
{
    return (Rig){script,
                 .vehicle = vehicle_make(script->first, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0)};
}

const Cue *rig_obey(Rig *rig)
{
    if (rig->next == rig->script->count)
        return NULL;
    const Cue *cue = &rig->script->cues[rig->next++];
    Controls *controls = &rig->controls;
    Body *body = &rig->vehicle.body;
    switch (cue->kind) {
    case CUE_VEHICLE:
        vehicle_swap(&rig->vehicle, (VehicleKind)cue->whole);
        break;
    case CUE_PLACE:
        body_place(body, cue->pair, cue->value);
        break;
    case CUE_VELOCITY:
        body->velocity = cue->pair;
        body->spin = cue->value;
        break;
    case CUE_THROTTLE:
        controls->throttle = cue->value;
        break;
    case CUE_STEER:
        controls->steer = cue->value;
        break;
    case CUE_HANDBRAKE:
        controls->handbrake = cue->value;
        break;
    case CUE_THRUST:
        controls->thrust = cue->value;
        break;
    case CUE_GRAB:
        controls->grab = cue->pair;
        break;
    case CUE_PUSH:
        controls->push = cue->pair;
        break;
    case CUE_DRAG:
        controls->dragging = true;
        controls->pointer = cue->pair;
        break;
    case CUE_RELEASE:
        *controls = (Controls){.grab = controls->grab};
        break;
    case CUE_TUNE:
        vehicle_tune(&rig->vehicle, (Knob)cue->whole, cue->value);
        break;
    case CUE_RUN:
        rig->left = cue->whole;
        break;
    case CUE_CAPTION:
        break;
    }
    return cue;
}

Impact rig_step(Rig *rig)
{
    rig->left--;
    rig->load = gauges_load(&rig->vehicle, &rig->controls, vec(0, 0));
    return vehicle_step(&rig->vehicle, &rig->controls);
}
