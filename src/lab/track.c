/* A time trial's track, in field units. A plain value that owns nothing. */
#include "lab/race.h"

#include "core/rng.h"
#include "lab/vehicle.h"

static bool lies_right(Vec from, Vec to, Vec point)
{
    return vec_cross(vec_sub(to, from), vec_sub(point, from)) > 0;
}

bool gate_crossed(const Gate *gate, Vec before, Vec after)
{
    return lies_right(gate->from, gate->to, before) != lies_right(gate->from, gate->to, after) &&
           lies_right(before, after, gate->from) != lies_right(before, after, gate->to);
}

bool track_start_is_clear(const Track *track)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, track->start, track->heading);
    for (int i = 0; i < track->wall_count; i++) {
        /* The solver looks only at the shell's outline, and would miss a wall across its middle. */
        const Wall *wall = &track->walls[i];
        Gate line = {wall->from, wall->to};
        const Shell *shell = vehicle_shell(VEHICLE_CAR);
        for (int k = 0; k < shell->count; k++)
            if (gate_crossed(&line, body_point(&car.body, shell->corners[k]),
                             body_point(&car.body, shell->corners[(k + 1) % shell->count])))
                return false;
    }
    return barrier_overlap(&car.body, vehicle_shell(VEHICLE_CAR), track_barriers(track)) == 0;
}

static uint64_t hash_line(uint64_t hash, Vec from, Vec to)
{
    return hash_vec(hash_vec(hash, from), to);
}

uint64_t track_hash(uint64_t hash, const Track *track)
{
    hash = hash_line(hash, track->start, vec(track->heading, track->laps));
    for (int i = 0; i < track->wall_count; i++) {
        const Wall *wall = &track->walls[i];
        hash = hash_real(hash_line(hash, wall->from, wall->to), wall->radius);
    }
    for (int i = 0; i < track->gate_count; i++)
        hash = hash_line(hash, track->gates[i].from, track->gates[i].to);
    return hash;
}
