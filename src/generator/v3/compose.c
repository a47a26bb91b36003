#include "generator/v3/compose.h"

#include "core/trig.h"
#include "generator/v2/scatter.h"

#define BODY_GAP 6.0   /* from a body to anything else, and to the edge */
#define STRAY_GAP 13.0 /* from a stray planet to anything */
#define TEE_GAP 11.0   /* from the tee to anything */
#define GOAL_GAP 7.0   /* from the black hole's middle to anything */
#define EDGE_GAP 10.0  /* from either of those to the edge */
#define FAR_FROM_TEE 78
#define SHELTER 18.0 /* from the black hole to a planet or a belt, at most */
#define BESIDE_TEE 30.0
#define FOOT 108 /* the tee's least y */
#define TRIES 30
#define WALL_BEND 5

static int pick(Rng *rng, Span span)
{
    return rng_int(rng, span.low, span.high);
}

/* Whole numbers keep a course file short, and easy to change. */
static Vec whole(Vec point)
{
    return vec(floor(point.x + 0.5), floor(point.y + 0.5));
}

static Vec around(Vec centre, double bearing, double distance)
{
    return whole(vec_along(centre, trig_heading(bearing), distance));
}

static Vec anywhere(Rng *rng, double margin, double least_y)
{
    double x = rng_real(rng, margin, FIELD_WIDTH - margin);
    return whole(vec(x, rng_real(rng, least_y, FIELD_HEIGHT - margin)));
}

/* From a point to the nearest thing that a comet could hit, touch or enter, at any clock. */
static double room_at(const Hole *hole, Vec point)
{
    double room = INFINITY;
    for (int i = 0; i < hole->planet_count; i++)
        room = real_min(room, planet_nearest(&hole->planets[i], point) - hole->planets[i].radius);
    for (int i = 0; i < hole->belt_count; i++)
        room = real_min(room, vec_distance(belt_nearest(&hole->belts[i], point), point));
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        room = real_min(room, vec_distance(hole_mouth(hole, i), point) - 2 * MOUTH_RADIUS);
    for (int i = 0; i < hole->beacon_count; i++)
        room = real_min(room, vec_distance(hole->beacons[i], point) - BEACON_RADIUS);
    return room;
}

static void add_ring(Hole *hole, Vec centre, double radius, double bearing, double degrees)
{
    Belt belt =
        belt_through(around(centre, bearing - degrees / 2, radius), around(centre, bearing, radius),
                     around(centre, bearing + degrees / 2, radius));
    belt.bend = floor(belt.bend + 0.5);
    hole->belts[hole->belt_count++] = belt;
}

static void add_wall(Hole *hole, Rng *rng, Vec site, double tilt, double door)
{
    double slope = trig_heading(tilt).x;
    Vec left = whole(vec(0, site.y - slope * site.x));
    Vec right = whole(vec(FIELD_WIDTH, site.y + slope * (FIELD_WIDTH - site.x)));
    Vec post = whole(vec(door / 2, slope * door / 2));
    double bend = rng_int(rng, -WALL_BEND, WALL_BEND);
    if (door == 0) {
        hole->belts[hole->belt_count++] = (Belt){{left, right}, bend};
        return;
    }
    hole->belts[hole->belt_count++] = (Belt){{left, vec_sub(site, post)}, site.x > 50 ? bend : 0};
    hole->belts[hole->belt_count++] = (Belt){{vec_add(site, post), right}, site.x > 50 ? 0 : bend};
}

static void add_stray(Hole *hole, Rng *rng, double radius)
{
    for (int tries = 0; tries < TRIES; tries++) {
        Vec at = anywhere(rng, radius + BODY_GAP, radius + BODY_GAP);
        if (room_at(hole, at) >= radius + STRAY_GAP) {
            hole->planets[hole->planet_count++] = (Planet){at, .radius = radius};
            return;
        }
    }
}

typedef struct {
    Hole *hole;
    Rng *rng;
    Vec sites[SYSTEM_SITES];
    int facings[SYSTEM_SITES];
    int mouths;
    Zone goal;
} Composer;

/* Bodies that share an orbit are all alike, so that their pattern soon repeats. */
static void add_part(Composer *composer, const Part *part)
{
    Hole *hole = composer->hole;
    Rng *rng = composer->rng;
    Vec site = composer->sites[part->site];
    int distance = pick(rng, part->distance);
    int size = pick(rng, part->size);
    int seconds = part->seconds * (rng_coin(rng) ? 1 : -1);
    for (int i = 0; i < part->count; i++) {
        int bearing =
            int_wrap(composer->facings[part->site] + part->bearing + 360 * i / part->count, 360);
        Vec at = around(site, bearing, distance);
        bool repulsor = part->kind == PART_REPULSOR;
        if (seconds)
            hole->planets[hole->planet_count++] =
                (Planet){site, size, {distance, seconds, bearing}, repulsor};
        else if (part->kind == PART_PLANET || repulsor)
            hole->planets[hole->planet_count++] =
                (Planet){at, repulsor ? size : pick(rng, part->size), .repulsor = repulsor};
        else if (part->kind == PART_STRAY)
            add_stray(hole, rng, size);
        else if (part->kind == PART_NEBULA)
            hole->nebulas[hole->nebula_count++] = (Nebula){at, size};
        else if (part->kind == PART_BEACON)
            hole->beacons[hole->beacon_count++] = at;
        else if (part->kind == PART_MOUTH) {
            hole->wormholes[composer->mouths / 2].mouth[composer->mouths % 2] = at;
            hole->wormhole_count = ++composer->mouths / 2;
        } else if (part->kind == PART_RING)
            add_ring(hole, site, distance, bearing, size);
        else if (part->kind == PART_WALL)
            add_wall(hole, rng, site, composer->facings[part->site], size);
        else
            composer->goal = (Zone){site, part->distance};
    }
}

/* Every landing must be on the field, and there must be a way between any two bodies. */
static bool parts_fit(const Hole *hole)
{
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        double reach = planet->radius + planet->orbit.distance + BODY_GAP;
        if (scatter_edge_room(planet->centre) < reach)
            return false;
        for (int other = 0; other < i; other++)
            if (planet_nearest_planet(planet, &hole->planets[other]) <
                planet->radius + hole->planets[other].radius + BODY_GAP)
                return false;
        for (int belt = 0; belt < hole->belt_count; belt++)
            if (vec_within(belt_nearest(&hole->belts[belt], planet->centre), planet->centre,
                           reach + BELT_RADIUS))
                return false;
    }
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        if (scatter_edge_room(hole_mouth(hole, i)) < EDGE_GAP)
            return false;
    for (int i = 0; i < hole->beacon_count; i++)
        if (scatter_edge_room(hole->beacons[i]) < EDGE_GAP)
            return false;
    return true;
}

static bool place_tee(Hole *hole, Rng *rng)
{
    for (int tries = 0; tries < TRIES; tries++) {
        hole->tee = anywhere(rng, EDGE_GAP, FOOT);
        if (room_at(hole, hole->tee) >= TEE_GAP && hole_nebula_at(hole, hole->tee) == NO_BODY)
            return true;
    }
    return false;
}

static Vec mirrored(Vec point, bool across, bool down)
{
    return vec(across ? FIELD_WIDTH - point.x : point.x, down ? FIELD_HEIGHT - point.y : point.y);
}

static void mirror(Hole *hole, Zone *goal, bool across, bool down)
{
    Vec *points[2 + HOLE_MAX_PLANETS] = {&hole->tee, &goal->centre};
    int count = 2;
    for (int i = 0; i < hole->planet_count; i++) {
        Orbit *orbit = &hole->planets[i].orbit;
        int start = (across ? -1 : 1) * (int)orbit->start;
        points[count++] = &hole->planets[i].centre;
        if (orbit->distance > 0)
            orbit->start = int_wrap(down ? 180 - start : start, 360);
    }
    for (int i = 0; i < 2 * hole->belt_count; i++)
        points[count++] = &hole->belts[i / 2].end[i % 2];
    for (int i = 0; i < hole->belt_count && across != down; i++)
        hole->belts[i].bend = 0 - hole->belts[i].bend;
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        points[count++] = &hole->wormholes[i / 2].mouth[i % 2];
    for (int i = 0; i < hole->nebula_count; i++)
        points[count++] = &hole->nebulas[i].centre;
    for (int i = 0; i < hole->beacon_count; i++)
        points[count++] = &hole->beacons[i];
    for (int i = 0; i < count; i++)
        *points[i] = mirrored(*points[i], across, down);
}

bool compose_system(Hole *hole, const System *system, Rng *rng, Zone *goal)
{
    Composer composer = {hole, rng, .mouths = 0};
    /* Far enough away not to bend the scouting shots. */
    *hole = (Hole){.blackhole = {100 * FIELD_WIDTH, 0}};
    for (int i = 0; i < SYSTEM_SITES; i++) {
        composer.sites[i].x = pick(rng, system->sites[i].x);
        composer.sites[i].y = pick(rng, system->sites[i].y);
        composer.facings[i] = pick(rng, system->sites[i].facing);
    }
    for (const Part *part = system->parts; part->kind; part++)
        add_part(&composer, part);
    if (!parts_fit(hole) || !place_tee(hole, rng))
        return false;
    *goal = composer.goal.distance.high ? composer.goal
                                        : (Zone){hole->tee, {FAR_FROM_TEE, 2 * (int)FIELD_HEIGHT}};
    bool across = rng_coin(rng);
    mirror(hole, goal, across, rng_coin(rng));
    return true;
}

/* There a near miss is caught, and not lost. */
static bool is_sheltered(const Hole *hole, Vec point)
{
    for (int i = 0; i < hole->planet_count; i++)
        if (planet_nearest(&hole->planets[i], point) < hole->planets[i].radius + SHELTER)
            return true;
    for (int i = 0; i < hole->belt_count; i++)
        if (vec_within(belt_nearest(&hole->belts[i], point), point, SHELTER))
            return true;
    return false;
}

bool compose_allows_goal(const Hole *hole, Zone goal, Vec point)
{
    double distance = vec_distance(point, goal.centre);
    return distance >= goal.distance.low && distance <= goal.distance.high &&
           scatter_edge_room(point) >= EDGE_GAP && !vec_within(point, hole->tee, BESIDE_TEE) &&
           room_at(hole, point) >= GOAL_GAP && is_sheltered(hole, point);
}
