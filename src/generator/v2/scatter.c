#include "generator/v2/scatter.h"

#include <string.h>

#include "core/object.h"
#include "core/trig.h"

#define TRIES 40
#define NOWHERE (-1e4)

double scatter_room(const Hole *hole, Vec point)
{
    double room = vec_distance(hole->tee, point);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        room = fmin(room, planet_nearest(at, point) - at->radius);
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        room = fmin(room, vec_distance(hole_mouth(hole, i), point) - MOUTH_RADIUS);
    for (int i = 0; i < hole->belt_count; i++)
        room = fmin(room, vec_distance(belt_nearest(&hole->belts[i], point), point));
    for (int i = 0; i < hole->beacon_count; i++)
        room = fmin(room, vec_distance(hole->beacons[i], point) - BEACON_RADIUS);
    return room;
}

typedef struct {
    double near, far; /* from the anchor */
    double room, edge;
} Spacing;

static bool place(const Hole *hole, Rng *rng, Vec anchor, Spacing spacing, Vec *at)
{
    for (int tries = 0; tries < TRIES; tries++) {
        Vec heading = trig_heading(rng_real(rng, 0, 360));
        *at = scatter_snap(vec_along(anchor, heading, rng_real(rng, spacing.near, spacing.far)));
        if (scatter_edge_room(*at) >= spacing.edge && scatter_room(hole, *at) >= spacing.room)
            return true;
    }
    return false;
}

static bool add_planet(Hole *hole, Rng *rng, char letter, bool far)
{
    Planet planet = {.repulsor = letter == 'R'};
    planet.radius = letter == 'p'   ? rng_int(rng, 6, 9)
                    : letter == 'R' ? rng_int(rng, 7, 11)
                                    : rng_int(rng, 10, 13);
    double edge = planet.radius + (letter == 'M' ? 26 : letter == 'P' ? 15 : 7);
    bool placed = hole->planet_count == 0
                      ? place(hole, rng, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2),
                              (Spacing){0, 65, 0, edge}, &planet.centre)
                      : place(hole, rng, hole->planets[hole->planet_count - 1].centre,
                              (Spacing){far ? 70 : 40, far ? 105 : 78, planet.radius + 19, edge},
                              &planet.centre);
    hole->planets[hole->planet_count++] = planet;
    if (letter == 'M') {
        Orbit orbit = {planet.radius + rng_int(rng, 15, 19), .start = 0};
        orbit.seconds = rng_int(rng, 7, 11);
        orbit.seconds *= rng_coin(rng) ? 1 : -1;
        orbit.start = 10 * rng_int(rng, 0, 35);
        hole->planets[hole->planet_count++] = (Planet){planet.centre, 6, orbit, false};
    }
    return placed;
}

static bool add_beside(Hole *hole, Rng *rng, char letter, const Planet *planet)
{
    double radius = planet->radius;
    if (letter == 'N') {
        Nebula *nebula = &hole->nebulas[hole->nebula_count++];
        nebula->radius = rng_int(rng, 9, 13);
        double near = radius + nebula->radius + 2;
        return place(hole, rng, planet->centre,
                     (Spacing){near, near + 14, nebula->radius + 2, nebula->radius},
                     &nebula->centre);
    }
    Vec *mouths = hole->wormholes[hole->wormhole_count].mouth;
    bool placed =
        place(hole, rng, planet->centre, (Spacing){radius + 10, radius + 20, 10, 8}, &mouths[0]) &&
        place(hole, rng, planet[1].centre, (Spacing){radius + 14, radius + 34, 12, 8}, &mouths[1]);
    hole->wormhole_count++;
    return placed && !vec_within(mouths[0], mouths[1], 55) && !vec_within(mouths[0], hole->tee, 28);
}

/* A lone planet must be some way along the field, and an S-bend needs the tee and the first two
 * bodies roughly in a row. */
static bool suits(const Hole *hole, const Recipe *recipe)
{
    const Planet *planets = hole->planets;
    if (hole->planet_count == 1)
        return fabs(planets[0].centre.y - hole->tee.y) >= 36;
    return recipe->legs[0].via != VIA_BOTH_WAYS || planets[0].repulsor ||
           vec_dot(vec_unit(vec_sub(planets[0].centre, hole->tee)),
                   vec_unit(vec_sub(planets[1].centre, planets[0].centre))) > 0.3;
}

static bool try_scatter(Hole *hole, const Recipe *recipe, Rng *rng)
{
    *hole = (Hole){.tee = {NOWHERE, NOWHERE}, .blackhole = {NOWHERE, NOWHERE}};
    const char *bodies = recipe->bodies;
    for (const char *letter = bodies; *letter; letter++)
        if (!strchr("NW", *letter) &&
            !add_planet(hole, rng, *letter, letter > bodies && letter[-1] == 'W'))
            return false;
    Vec tee;
    if (!place(hole, rng, hole->planets[0].centre,
               (Spacing){34, hole->planet_count == 1 ? 85 : 66, 18, 8}, &tee))
        return false;
    hole->tee = tee;
    int planets = 0;
    for (const char *letter = bodies; *letter; letter++) {
        if (!strchr("NW", *letter))
            planets++;
        else if (!add_beside(hole, rng, *letter, &hole->planets[planets - 1]))
            return false;
    }
    return suits(hole, recipe);
}

void scatter_bodies(Hole *hole, const Recipe *recipe, Rng *rng)
{
    while (!try_scatter(hole, recipe, rng))
        continue;
}
