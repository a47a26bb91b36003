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

ScriptPlayer script_start(const Script *script)
{
    return (ScriptPlayer){
        script, .vehicle = vehicle_make(script->first, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0)};
}

const Cue *script_next_cue(ScriptPlayer *player)
{
    if (player->next == player->script->count)
        return NULL;
    const Cue *cue = &player->script->cues[player->next++];
    Controls *controls = &player->controls;
    Body *body = &player->vehicle.body;
    switch (cue->kind) {
    case CUE_VEHICLE:
        vehicle_swap(&player->vehicle, (VehicleKind)cue->integer);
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
        vehicle_tune(&player->vehicle, (Knob)cue->integer, cue->value);
        break;
    case CUE_RUN:
        player->left = cue->integer;
        break;
    case CUE_CAPTION:
        break;
    }
    return cue;
}

Impact script_step(ScriptPlayer *player)
{
    player->left--;
    player->load = gauges_load(&player->vehicle, &player->controls, vec(0, 0));
    return vehicle_step(&player->vehicle, &player->controls);
}
