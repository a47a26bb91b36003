#include "generator/v3/tip.h"

#include "core/trig.h"

#define ROUND 150.0      /* degrees about a planet, from which a shot has gone round it */
#define CLEARLY_LARGER 2 /* in radius */
#define CLEARLY_NEARER 25.0
#define LONGEST_WAIT                                                                               \
    360 /* steps. A longer one is a chore to be told, and the rest depends on it                   \
         */

/* Words that fit this body and no other; or NULL. */
static const char *name_of(const Hole *hole, int index)
{
    const Planet *planet = &hole->planets[index];
    double distance = vec_distance(planet->centre, hole->tee);
    bool only = true, largest = true, nearest = true, farthest = true;
    if (planet_moves(planet) || planet->repulsor)
        return NULL;
    for (const Planet *other = hole->planets; other < hole->planets + hole->planet_count; other++) {
        if (other == planet || other->repulsor)
            continue;
        double nearer_by = vec_distance(other->centre, hole->tee) - distance;
        only = false;
        largest &= planet->radius >= other->radius + CLEARLY_LARGER;
        nearest &= nearer_by >= CLEARLY_NEARER;
        farthest &= nearer_by <= -CLEARLY_NEARER;
    }
    return only       ? "the planet"
           : largest  ? "the largest planet"
           : nearest  ? "the nearest planet"
           : farthest ? "the farthest planet"
                      : NULL;
}

static Text swing(const Hole *hole, const double *swept)
{
    int most = 0;
    for (int i = 1; i < hole->planet_count; i++)
        most = fabs(swept[i]) > fabs(swept[most]) ? i : most;
    const char *name = name_of(hole, most);
    if (!name || fabs(swept[most]) < ROUND)
        return (Text){""};
    return text_of("Swing %sclockwise round %s.", swept[most] < 0 ? "anti" : "", name);
}

static Text landing(const Hole *hole, const Flight *flight)
{
    const char *name = flight->belt != NO_BODY     ? "the rocks"
                       : flight->planet == NO_BODY ? NULL
                       : planet_moves(&hole->planets[flight->planet])
                           ? "a moon"
                           : name_of(hole, flight->planet);
    if (flight->lit)
        return name
                   ? text_of("Light %s beacon%s, and land on %s.",
                             flight->lit == hole_all_beacons(hole) ? "the" : "a",
                             plural(flight->lit == hole_all_beacons(hole) ? hole->beacon_count : 1),
                             name)
                   : (Text){""};
    return name && flight->belt == NO_BODY ? text_of("Land on %s first.", name) : (Text){""};
}

Text tip_for(const Hole *hole, Solution solution)
{
    if (solution.shots[0].wait > LONGEST_WAIT)
        return (Text){""};
    Flight flight;
    double swept[HOLE_MAX_PLANETS] = {0};
    bool jumped = false;
    flight_launch(&flight, hole, lie_tee(hole), solution.shots[0]);
    for (Vec before = flight.position; flight_step(&flight); before = flight.position) {
        jumped |= flight.jumped;
        for (int i = 0; i < hole->planet_count && !flight.jumped; i++)
            swept[i] += vec_cross(vec_unit(vec_sub(before, hole->planets[i].centre)),
                                  vec_unit(vec_sub(flight.position, hole->planets[i].centre))) /
                        TRIG_RADIANS;
    }
    Text way = jumped ? text_of("Go through the wormhole%s.", solution.count > 1 ? " first" : "")
               : solution.count == 1 ? swing(hole, swept)
                                     : landing(hole, &flight);
    if (solution.shots[0].wait == 0)
        return way;
    return text_of("Wind the clock to %d.%s%s", solution.shots[0].wait, *way.text ? " " : "",
                   way.text);
}
