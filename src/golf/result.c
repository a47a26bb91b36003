#include "golf/result.h"

void result_fly(ShotResult *result, const Hole *hole, Lie from, Shot shot, PlanetSet paid)
{
    Flight *flight = &result->flight;
    PlanetSet passed = paid;
    flight_launch(flight, hole, from, shot);
    result->shot = shot;
    result->jumps = 0;
    result->nearest = flight->position;
    for (int step = 0; flight->outcome == OUTCOME_FLYING; step++) {
        BeaconSet lit = flight->lit;
        PlanetSet now = flight_step(flight)               ? flight->entered & ~flight->glowing
                        : flight->outcome == OUTCOME_LOST ? 0
                                                          : flight_assists(flight);
        result->path[step] = flight->position;
        result->what[step] = (flight->jumped ? STEP_JUMPED : 0) |
                             (now & ~passed ? STEP_ASSISTED : 0) |
                             (flight->lit != lit ? STEP_LIT : 0);
        result->jumps += flight->jumped;
        result->assists = now & ~paid;
        passed |= now;
        if (flight->lit != lit || vec_distance(flight->position, hole->blackhole) <
                                      vec_distance(result->nearest, hole->blackhole))
            result->nearest = flight->position;
    }
    double miss = vec_distance(result->nearest, hole->blackhole) - SINK_DISTANCE;
    result->miss = flight->outcome == OUTCOME_SUNK ? 0 : fmax(miss, LEAST_MISS);
    flight->hole = NULL;
}

bool result_is_bold_finish(const Flight *flight)
{
    return flight->outcome == OUTCOME_SUNK && flight->steps > PREVIEW_STEPS &&
           flight_assists(flight);
}

BeaconMiss result_beacon_miss(const ShotResult *result, const Hole *hole)
{
    BeaconMiss nearest = {NO_BODY, .miss = INFINITY};
    for (int i = 0; i < hole->beacon_count; i++) {
        for (int step = 0; step < result->flight.steps && !(result->flight.lit >> i & 1); step++) {
            double miss = vec_distance(result->path[step], hole->beacons[i]) - BEACON_REACH;
            if (miss < nearest.miss)
                nearest = (BeaconMiss){i, result->path[step], miss};
        }
    }
    nearest.miss = fmax(nearest.miss, LEAST_MISS);
    return nearest;
}
