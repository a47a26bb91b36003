#include "generator/v1/backstop.h"

#include "core/trig.h"
#include "generator/v1/nearmiss.h"

#define PLACES_DRAWN 24
#define PLACES_COMPARED 4 /* of those that have room */

static const Range radii = {7, 12};
static const Range gaps = {9, 16};    /* from the black hole's centre to the surface */
static const Range swing = {-55, 55}; /* degrees from the heading on which the ace arrives */

bool backstop_add(Placer *placer, Shot ace)
{
    const Hole bare = *placer->hole;
    Flight flight;
    flight_simulate(&flight, &bare, lie_tee(&bare), ace, NULL);
    double arrival = trig_bearing(flight.velocity);
    int best = nearmiss_survey(&bare, lie_tee(&bare), ace).safe;
    for (int drawn = 0, compared = 0; drawn < PLACES_DRAWN && compared < PLACES_COMPARED; drawn++) {
        Hole hole = bare;
        double radius = placer_pick(placer, radii);
        Vec heading = trig_heading(arrival + placer_pick(placer, swing));
        Vec centre = vec_along(hole.blackhole, heading, radius + placer_pick(placer, gaps));
        placer_body(&(Placer){&hole, placer->rng}, PULLS, centre, (Range){radius, radius});
        if (!placer_has_room(&hole))
            continue;
        compared++;
        int safe = nearmiss_survey(&hole, lie_tee(&hole), ace).safe;
        if (safe > best) {
            best = safe;
            *placer->hole = hole;
        }
    }
    return placer->hole->planet_count > bare.planet_count;
}
