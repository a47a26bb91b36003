#include "game/part.h"

#define USUAL_RADIUS 8.0
#define USUAL_SECONDS 8.0
#define USUAL_START 90.0
#define MOUTHS_APART 24.0
#define LEAST_DISTANCE 1.0
#define SECONDS_A_UNIT 0.5
#define DEGREES_A_UNIT 10.0

int part_count(const Hole *hole)
{
    return FIRST_PLANET_PART + hole->planet_count + 2 * hole->wormhole_count;
}

int part_planet(const Hole *hole, int part)
{
    int planet = part - FIRST_PLANET_PART;
    return planet >= 0 && planet < hole->planet_count ? planet : NO_BODY;
}

/* Negative for a part that is no mouth. */
static int mouth_of(const Hole *hole, int part)
{
    return part - FIRST_PLANET_PART - hole->planet_count;
}

HolePart part_line(const Hole *hole, int part)
{
    if (part < FIRST_PLANET_PART)
        return (HolePart){part == TEE_PART ? PART_TEE : PART_BLACKHOLE, 0};
    if (mouth_of(hole, part) < 0)
        return (HolePart){PART_PLANET, part_planet(hole, part)};
    return (HolePart){PART_WORMHOLE, mouth_of(hole, part) / 2};
}

Vec part_position(const Hole *hole, int part)
{
    if (part < FIRST_PLANET_PART)
        return part == TEE_PART ? hole->tee : hole->blackhole;
    if (mouth_of(hole, part) < 0)
        return planet_position(&hole->planets[part_planet(hole, part)], 0);
    return hole_mouth(hole, mouth_of(hole, part));
}

double part_radius(const Hole *hole, int part)
{
    if (part < FIRST_PLANET_PART)
        return part == TEE_PART ? COMET_RADIUS : BLACKHOLE_RADIUS;
    return mouth_of(hole, part) < 0 ? hole->planets[part_planet(hole, part)].radius : MOUTH_RADIUS;
}

int part_at(const Hole *hole, Vec point, double reach)
{
    int found = NO_PART;
    for (int part = 0; part < part_count(hole); part++) {
        double radius = part_radius(hole, part);
        if (vec_within(point, part_position(hole, part), fmax(radius, reach)) &&
            (found == NO_PART || radius <= part_radius(hole, found)))
            found = part;
    }
    return found;
}

static double tenths(double value, double low, double high)
{
    return floor(real_clamp(value, low, high) * 10 + 0.5) / 10;
}

Vec part_snap(Vec point)
{
    return vec(tenths(point.x, 0, FIELD_WIDTH), tenths(point.y, 0, FIELD_HEIGHT));
}

void part_move(Hole *hole, int part, Vec by)
{
    int mouth = mouth_of(hole, part);
    Vec *place = part == TEE_PART         ? &hole->tee
                 : part == BLACKHOLE_PART ? &hole->blackhole
                 : mouth < 0              ? &hole->planets[part_planet(hole, part)].centre
                                          : &hole->wormholes[mouth / 2].mouth[mouth % 2];
    Vec moved = part_snap(vec_add(*place, by));
    /* A number that someone typed keeps its digits until it has to change. */
    *place = vec(by.x != 0 ? moved.x : place->x, by.y != 0 ? moved.y : place->y);
}

static bool is_clear(const Hole *hole)
{
    HolePart culprit;
    Error why;
    return hole_check(hole, &culprit, &why);
}

int part_add_planet(Hole *hole, Vec at, bool repulsor)
{
    if (hole->planet_count == HOLE_MAX_PLANETS)
        return NO_PART;
    hole->planets[hole->planet_count] =
        (Planet){.centre = part_snap(at), .radius = USUAL_RADIUS, .repulsor = repulsor};
    return FIRST_PLANET_PART + hole->planet_count++;
}

int part_add_wormhole(Hole *hole, Vec at)
{
    if (hole->wormhole_count == HOLE_MAX_WORMHOLES)
        return NO_PART;
    Vec other = vec(at.x, at.y + (at.y > FIELD_HEIGHT / 2 ? -MOUTHS_APART : MOUTHS_APART));
    hole->wormholes[hole->wormhole_count++] = (Wormhole){{part_snap(at), part_snap(other)}};
    return part_count(hole) - 1;
}

bool part_remove(Hole *hole, int part)
{
    HolePart line = part_line(hole, part);
    if (line.kind == PART_PLANET) {
        hole->planet_count--;
        for (int i = line.index; i < hole->planet_count; i++)
            hole->planets[i] = hole->planets[i + 1];
    } else if (line.kind == PART_WORMHOLE) {
        hole->wormhole_count--;
        for (int i = line.index; i < hole->wormhole_count; i++)
            hole->wormholes[i] = hole->wormholes[i + 1];
    }
    return part >= FIRST_PLANET_PART;
}

void part_turn_dial(Planet *planet, Dial dial, double by)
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

void part_toggle_orbit(Hole *hole, int planet)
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
