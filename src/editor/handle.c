#include "editor/handle.h"

#define USUAL_RADIUS 8.0
#define USUAL_SECONDS 8.0
#define USUAL_START 90.0
#define MOUTHS_APART 24.0
#define LEAST_DISTANCE 1.0
#define SECONDS_A_UNIT 0.5
#define DEGREES_A_UNIT 10.0

int handle_count(const Hole *hole)
{
    return FIRST_PLANET_HANDLE + hole->planet_count + 2 * hole->wormhole_count;
}

int handle_planet(const Hole *hole, int handle)
{
    int planet = handle - FIRST_PLANET_HANDLE;
    return planet >= 0 && planet < hole->planet_count ? planet : NO_BODY;
}

/* Negative for a handle that is no mouth. */
static int mouth_of(const Hole *hole, int handle)
{
    return handle - FIRST_PLANET_HANDLE - hole->planet_count;
}

HolePart handle_line(const Hole *hole, int handle)
{
    if (handle < FIRST_PLANET_HANDLE)
        return (HolePart){handle == TEE_HANDLE ? PART_TEE : PART_BLACKHOLE, 0};
    if (mouth_of(hole, handle) < 0)
        return (HolePart){PART_PLANET, handle_planet(hole, handle)};
    return (HolePart){PART_WORMHOLE, mouth_of(hole, handle) / 2};
}

Vec handle_position(const Hole *hole, int handle)
{
    if (handle < FIRST_PLANET_HANDLE)
        return handle == TEE_HANDLE ? hole->tee : hole->blackhole;
    if (mouth_of(hole, handle) < 0)
        return planet_position(&hole->planets[handle_planet(hole, handle)], 0);
    return hole_mouth(hole, mouth_of(hole, handle));
}

double handle_radius(const Hole *hole, int handle)
{
    if (handle < FIRST_PLANET_HANDLE)
        return handle == TEE_HANDLE ? COMET_RADIUS : BLACKHOLE_RADIUS;
    return mouth_of(hole, handle) < 0 ? hole->planets[handle_planet(hole, handle)].radius
                                      : MOUTH_RADIUS;
}

int handle_at(const Hole *hole, Vec point, double reach)
{
    int found = NO_HANDLE;
    for (int handle = 0; handle < handle_count(hole); handle++) {
        double radius = handle_radius(hole, handle);
        if (vec_within(point, handle_position(hole, handle), fmax(radius, reach)) &&
            (found == NO_HANDLE || radius <= handle_radius(hole, found)))
            found = handle;
    }
    return found;
}

static double tenths(double value, double low, double high)
{
    return floor(real_clamp(value, low, high) * 10 + 0.5) / 10;
}

Vec handle_snap(Vec point)
{
    return vec(tenths(point.x, 0, FIELD_WIDTH), tenths(point.y, 0, FIELD_HEIGHT));
}

void handle_move(Hole *hole, int handle, Vec by)
{
    int mouth = mouth_of(hole, handle);
    Vec *place = handle == TEE_HANDLE         ? &hole->tee
                 : handle == BLACKHOLE_HANDLE ? &hole->blackhole
                 : mouth < 0                  ? &hole->planets[handle_planet(hole, handle)].centre
                                              : &hole->wormholes[mouth / 2].mouth[mouth % 2];
    Vec moved = handle_snap(vec_add(*place, by));
    /* A number that someone typed keeps its digits until it has to change. */
    *place = vec(by.x != 0 ? moved.x : place->x, by.y != 0 ? moved.y : place->y);
}

static bool is_clear(const Hole *hole)
{
    HolePart culprit;
    Error why;
    return hole_check(hole, &culprit, &why);
}

int handle_add_planet(Hole *hole, Vec at, bool repulsor)
{
    if (hole->planet_count == HOLE_MAX_PLANETS)
        return NO_HANDLE;
    hole->planets[hole->planet_count] =
        (Planet){.centre = handle_snap(at), .radius = USUAL_RADIUS, .repulsor = repulsor};
    return FIRST_PLANET_HANDLE + hole->planet_count++;
}

int handle_add_wormhole(Hole *hole, Vec at)
{
    if (hole->wormhole_count == HOLE_MAX_WORMHOLES)
        return NO_HANDLE;
    Vec other = vec(at.x, at.y + (at.y > FIELD_HEIGHT / 2 ? -MOUTHS_APART : MOUTHS_APART));
    hole->wormholes[hole->wormhole_count++] = (Wormhole){{handle_snap(at), handle_snap(other)}};
    return handle_count(hole) - 1;
}

bool handle_remove(Hole *hole, int handle)
{
    HolePart line = handle_line(hole, handle);
    if (line.kind == PART_PLANET) {
        hole->planet_count--;
        for (int i = line.index; i < hole->planet_count; i++)
            hole->planets[i] = hole->planets[i + 1];
    } else if (line.kind == PART_WORMHOLE) {
        hole->wormhole_count--;
        for (int i = line.index; i < hole->wormhole_count; i++)
            hole->wormholes[i] = hole->wormholes[i + 1];
    }
    return handle >= FIRST_PLANET_HANDLE;
}

void handle_turn_dial(Planet *planet, Dial dial, double by)
{
    Orbit *orbit = &planet->orbit;
    if (dial == DIAL_RADIUS) {
        planet->radius = tenths(planet->radius + by, PLANET_MIN_RADIUS, PLANET_MAX_RADIUS);
    } else if (dial == DIAL_DISTANCE) {
        orbit->distance = tenths(orbit->distance + by, LEAST_DISTANCE, ORBIT_MAX_DISTANCE);
    } else if (dial == DIAL_SPEED) {
        double less = fmax(fabs(by) * SECONDS_A_UNIT, 0.1) * (by < 0 ? -1 : 1);
        double seconds = tenths(fabs(orbit->seconds) - less, ORBIT_MIN_SECONDS, ORBIT_MAX_SECONDS);
        orbit->seconds = orbit->seconds < 0 ? -seconds : seconds;
    } else {
        double start = orbit->start + by * DEGREES_A_UNIT;
        orbit->start = tenths(start - 360 * floor(start / 360), 0, 360);
    }
}

void handle_toggle_orbit(Hole *hole, int planet)
{
    /* The last is for when none is clear. */
    static const double distances[] = {16, 12, 20, 8, 26, 5, 32, 3, 16};
    Orbit *orbit = &hole->planets[planet].orbit;
    if (planet_moves(&hole->planets[planet])) {
        *orbit = (Orbit){0};
        return;
    }
    for (int i = 0; i < COUNT(distances); i++) {
        *orbit = (Orbit){distances[i], USUAL_SECONDS, USUAL_START};
        if (is_clear(hole))
            return;
    }
}
