#include "game/backstop.h"

#include "core/trig.h"
#include "game/nearmiss.h"

#define PLACES_DRAWN 24
#define PLACES_COMPARED 4 /* of those that have room */

static const Range radii = {7, 12};
static const Range gaps = {9, 16};    /* from the black hole's centre to the surface */
static const Range swing = {-55, 55}; /* degrees from the heading on which the ace arrives */

bool backstop_add(Sketch *sketch, Shot ace)
{
    const Hole bare = *sketch->hole;
    Flight flight;
    flight_simulate(&flight, &bare, lie_tee(&bare), ace, NULL);
    double arrival = trig_bearing(flight.velocity);
    int best = nearmiss_survey(&bare, lie_tee(&bare), ace).safe;
    for (int drawn = 0, compared = 0; drawn < PLACES_DRAWN && compared < PLACES_COMPARED; drawn++) {
        Hole hole = bare;
        double radius = sketch_pick(sketch, radii);
        Vec heading = trig_heading(arrival + sketch_pick(sketch, swing));
        Vec centre = vec_along(hole.blackhole, heading, radius + sketch_pick(sketch, gaps));
        sketch_body(&(Sketch){&hole, sketch->rng}, BODY_PLANET, centre, (Range){radius, radius});
        if (!sketch_has_room(&hole))
            continue;
        compared++;
        int safe = nearmiss_survey(&hole, lie_tee(&hole), ace).safe;
        if (safe > best) {
            best = safe;
            *sketch->hole = hole;
        }
    }
    return sketch->hole->planet_count > bare.planet_count;
}
