#include "lab/gauges.h"

#include <string.h>

#define LEAST_HIT_SPEED 1.0 /* any slower, and the body is only leaning on the wall */

Load gauges_load(const Vehicle *vehicle, const Controls *controls, Vec gravity)
{
    Forces forces = vehicle_forces(vehicle, controls);
    Load load = {vec_scale(gravity, vehicle->body.mass), 0};
    for (int i = 0; i < forces.count; i++) {
        load.force = vec_add(load.force, forces.list[i].push);
        load.torque += vec_cross(forces.list[i].arm, forces.list[i].push);
    }
    return load;
}

Energy gauges_energy(const Body *body)
{
    double motion = body->mass * vec_dot(body->velocity, body->velocity) / 2;
    return (Energy){motion, fmax(body_energy(body) - motion, 0)};
}

void gauges_follow(Gauges *gauges, const Body *body, Impact impact)
{
    gauges->since = (gauges->since + 1) % GAUGES_STRIDE;
    if (gauges->since == 0) {
        memmove(gauges->past + 1, gauges->past, sizeof gauges->past - sizeof *gauges->past);
        gauges->past[0] = gauges_energy(body);
    }
    gauges->hit_left -= gauges->hit_left > 0;
    if (impact.speed > LEAST_HIT_SPEED &&
        impact.impulse * GAUGES_HIT_STEPS > gauges->hit.impulse * gauges->hit_left) {
        gauges->hit = impact;
        gauges->hit_left = GAUGES_HIT_STEPS;
    }
}
