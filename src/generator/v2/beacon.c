#include "generator/v2/beacon.h"

#include "generator/v2/scatter.h"

#define BEACONS_APART 28.0
#define LATE_BEACON 0.25 /* units, for each step beyond the dots */

static bool fits_beacon(const IntendedLine *line, const Trail *trail, Vec at)
{
    const Hole *hole = line->hole;
    for (int i = 0; i < hole->beacon_count; i++)
        if (vec_within(at, hole->beacons[i], BEACONS_APART))
            return false;
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        if (vec_within(at, hole_mouth(hole, i), 18))
            return false;
    /* A beacon must be near a planet, or a second try at it would leave the field. */
    bool sheltered = false;
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        sheltered |= !planet->repulsor && vec_within(at, planet->centre, 3 * planet->radius);
    return sheltered && scatter_room(hole, at) > BEACON_REACH && scatter_edge_room(at) > 12 &&
           !vec_within(at, hole->tee, 18) && !vec_within(at, trail_point(trail, 0), 18) &&
           !vec_within(at, trail_point(trail, trail->count - 1), 18) &&
           !vec_within(at, hole->blackhole, 18);
}

/* The point of a shot that is farthest from the other trails. Early points are preferred, because
 * they are easier to aim at. */
static double farthest(const IntendedLine *line, const Trail *trail, const Trail *others, int count,
                       Vec *best)
{
    double most = -INFINITY;
    for (int step = 0; step < trail->count; step += 2) {
        Vec at = scatter_snap(trail_point(trail, step));
        double apart = INFINITY;
        for (int i = 0; i < count; i++)
            apart = fmin(apart, trail_distance(&others[i], 0, ROUGH_STEPS, at));
        apart -= LATE_BEACON * int_max(step - PREVIEW_STEPS / ROUGH_STRIDE, 0);
        if (apart > most && fits_beacon(line, trail, at)) {
            most = apart;
            *best = at;
        }
    }
    return most;
}

bool beacon_add_apart(IntendedLine *line, const Trail *others, int count)
{
    double most = 1.5 * BEACON_REACH;
    Vec *beacon = &line->hole->beacons[line->hole->beacon_count];
    bool found = false;
    for (int i = 0; i < line->count; i++) {
        Vec at = {0, 0};
        double apart = farthest(line, &line->shots[i].trail, others, count, &at);
        if (apart > most) {
            most = apart;
            *beacon = at;
            found = true;
        }
    }
    line->hole->beacon_count += found;
    return found;
}

bool beacon_add_at_apex(IntendedLine *line, const Trail *trail)
{
    Trail chord = {.count = 20};
    for (int i = 0; i < chord.count; i++) {
        Vec at = vec_lerp(trail_point(trail, 0), trail_point(trail, trail->count - 1),
                          i / (chord.count - 1.0));
        chord.points[i].x = (float)at.x;
        chord.points[i].y = (float)at.y;
    }
    bool fits = farthest(line, trail, &chord, 1, &line->hole->beacons[line->hole->beacon_count]) >
                -INFINITY;
    line->hole->beacon_count += fits;
    return fits;
}
