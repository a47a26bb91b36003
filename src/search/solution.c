#include "search/solution.h"

#include "core/trig.h"

bool solution_sinks(const Hole *hole, Lie from, Solution solution)
{
    Flight flight = {0};
    Lie lie = from;
    for (int i = 0; i < solution.count && flight.outcome != OUTCOME_SUNK; i++) {
        flight_simulate(&flight, hole, lie, solution.shots[i], NULL);
        lie = flight_lie(&flight);
    }
    return flight.outcome == OUTCOME_SUNK;
}

double solution_turning(const Hole *hole, Solution solution)
{
    double most = 0;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < solution.count; i++) {
        Flight flight;
        double turn = 0;
        flight_launch(&flight, hole, lie, solution.shots[i]);
        for (Vec before = vec_unit(flight.velocity); flight_step(&flight);
             before = vec_unit(flight.velocity))
            turn += fabs(vec_cross(before, vec_unit(flight.velocity))) / TRIG_RADIANS;
        most = fmax(most, turn);
        lie = flight_lie(&flight);
    }
    return most;
}
