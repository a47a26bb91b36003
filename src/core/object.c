#include "core/object.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"

#define X "x", 0, .high = FIELD_WIDTH
#define Y "y", 0, .high = FIELD_HEIGHT
#define ONE(member) 1, sizeof(Vec), offsetof(Hole, member), 0, &origin
#define MANY(most, Type, name)                                                                     \
    most, sizeof(Type), offsetof(Hole, name##s), offsetof(Hole, name##_count)

static const Vec origin = {0, 0};
static const ObjectNumber point_numbers[] = {{X}, {Y}, {0}};

static Disc tee_disc(const void *tee, int end)
{
    return (Disc){((const Vec *)tee)[end], .radius = COMET_RADIUS};
}

static bool tee_check(const Hole *hole, int index, Error *error)
{
    (void)index;
    return !vec_within(hole->tee, hole->blackhole, SINK_DISTANCE) ||
           error_set(error, "the tee is inside the black hole");
}

static uint64_t tee_hash(uint64_t hash, const Hole *hole)
{
    return hash_vec(hash, hole->tee);
}

static const ObjectType tee = {"tee", "tee",    NULL,     0,         point_numbers, "x y",
                               1,     ONE(tee), tee_disc, tee_check, tee_hash};

static Disc blackhole_disc(const void *blackhole, int end)
{
    return (Disc){((const Vec *)blackhole)[end], BLACKHOLE_RADIUS, .zone = SINK_DISTANCE};
}

static uint64_t blackhole_hash(uint64_t hash, const Hole *hole)
{
    return hash_vec(hash, hole->blackhole);
}

static const ObjectType blackhole = {
    "blackhole", "black hole",   NULL,           0,    point_numbers, "x y",
    1,           ONE(blackhole), blackhole_disc, NULL, blackhole_hash};

static const ObjectNumber planet_numbers[] = {
    {X},
    {Y},
    {"the radius", PLANET_MIN_RADIUS, .high = PLANET_MAX_RADIUS},
    {"the orbit's distance", 0, ORBIT_MAX_DISTANCE, "orbit", DBL_TRUE_MIN,
     "the orbit's distance must be more than 0"},
    {"the orbit's seconds a turn", -ORBIT_MAX_SECONDS, ORBIT_MAX_SECONDS, NULL, ORBIT_MIN_SECONDS,
     "an orbit must take at least 0.5 seconds a turn"},
    {"the orbit's start angle", -360, .high = 360},
    {0}};

static Disc planet_disc(const void *object, int end)
{
    (void)end;
    const Planet *planet = object;
    return (Disc){planet_position(planet, 0), planet->radius,
                  .zone = planet->radius + COMET_RADIUS};
}

static bool planet_check(const Hole *hole, int index, Error *error)
{
    const Planet *planet = &hole->planets[index];
    const char *kind = object_keyword(hole, (ObjectId){OBJECT_PLANET, index});
    const char *where = planet_moves(planet) ? "in the path of" : "inside";
    if (planet_nearest(planet, hole->tee) < planet->radius + COMET_RADIUS)
        return error_set(error, "the tee is %s this %s", where, kind);
    double clearance = planet->radius + (planet_moves(planet) ? BLACKHOLE_RADIUS : 0);
    if (planet_nearest(planet, hole->blackhole) < clearance)
        return error_set(error, "the black hole is %s this %s", where, kind);
    for (int i = 0; i < index; i++) {
        const Planet *other = &hole->planets[i];
        if ((planet_moves(planet) || planet_moves(other)) &&
            planet_nearest_planet(planet, other) < planet->radius + other->radius)
            return error_set(error, "an orbit makes this %s collide with the one at %g %g", kind,
                             other->centre.x, other->centre.y);
    }
    return true;
}

static uint64_t planet_hash(uint64_t hash, const Hole *hole)
{
    hash = hash_int(hash, hole->planet_count);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++) {
        hash = hash_int(hash_real(hash_vec(hash, at->centre), at->radius), at->repulsor);
        if (planet_moves(at))
            hash = hash_real(hash_vec(hash, vec(at->orbit.distance, at->orbit.seconds)),
                             at->orbit.start);
    }
    return hash;
}

static const Planet new_planet = {.radius = 8};
static const ObjectType planet = {"planet",
                                  "planet",
                                  "repulsor",
                                  offsetof(Planet, repulsor),
                                  planet_numbers,
                                  "x y radius [orbit size seconds angle]",
                                  1,
                                  MANY(HOLE_MAX_PLANETS, Planet, planet),
                                  &new_planet,
                                  planet_disc,
                                  planet_check,
                                  planet_hash};

static const ObjectNumber wormhole_numbers[] = {{X}, {Y}, {X}, {Y}, {0}};

static Disc wormhole_disc(const void *wormhole, int end)
{
    return (Disc){((const Wormhole *)wormhole)->mouth[end], MOUTH_RADIUS, .zone = MOUTH_RADIUS};
}

static bool wormhole_check(const Hole *hole, int index, Error *error)
{
    for (int mouth = 2 * index; mouth < 2 * index + 2; mouth++) {
        Vec at = hole_mouth(hole, mouth);
        if (vec_within(at, hole->tee, MOUTH_RADIUS))
            return error_set(error, "the tee is inside a mouth of this wormhole");
        if (vec_within(at, hole->blackhole, MOUTH_RADIUS + BLACKHOLE_RADIUS))
            return error_set(error, "a mouth of this wormhole overlaps the black hole");
        for (int i = 0; i < hole->planet_count; i++)
            if (planet_nearest(&hole->planets[i], at) < hole->planets[i].radius + MOUTH_RADIUS)
                return error_set(error, "a mouth of this wormhole overlaps a planet or its orbit");
        for (int other = 0; other < mouth; other++)
            if (vec_within(at, hole_mouth(hole, other), 2 * MOUTH_RADIUS))
                return error_set(error, "a mouth of this wormhole overlaps another mouth");
    }
    return true;
}

static uint64_t wormhole_hash(uint64_t hash, const Hole *hole)
{
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        hash = hash_vec(hash, hole_mouth(hole, mouth));
    return hash;
}

static const ObjectType wormhole = {"wormhole",
                                    "wormhole",
                                    NULL,
                                    0,
                                    wormhole_numbers,
                                    "x y of each mouth",
                                    2,
                                    MANY(HOLE_MAX_WORMHOLES, Wormhole, wormhole),
                                    &(const Wormhole){{{0, 0}, {0, 24}}},
                                    wormhole_disc,
                                    wormhole_check,
                                    wormhole_hash};

static const ObjectNumber belt_numbers[] = {
    {X}, {Y}, {X}, {Y}, {"the bend", -BELT_MAX_BEND, BELT_MAX_BEND, .keyword = ""}, {0}};

/* Its zone is no disc: see BeltShape. */
static Disc belt_disc(const void *belt, int end)
{
    return (Disc){((const Belt *)belt)->end[end], .radius = BELT_REACH};
}

static bool belt_reaches(const Belt *belt, Vec point, double radius)
{
    return vec_within(point, belt_nearest(belt, point), BELT_RADIUS + radius);
}

static bool is_near_orbit(const Planet *planet, Vec point)
{
    double clearance = planet->radius + BELT_ORBIT_GAP + BELT_RADIUS;
    /* The second test only saves time, and its margin leaves the close cases to the third. */
    return planet_moves(planet) &&
           vec_within(point, planet->centre, planet->orbit.distance + clearance + 1) &&
           planet_nearest(planet, point) < clearance;
}

/* A point of a belt takes trigonometry, so each is worked out once for all the planets. */
static bool belt_crosses_orbit(const Belt *belt, const Hole *hole)
{
    int parts = 1 + (int)(belt_length(belt) / BELT_RADIUS);
    for (int i = 0; i <= parts; i++) {
        Vec point = belt_point(belt, (double)i / parts);
        for (int planet = 0; planet < hole->planet_count; planet++)
            if (is_near_orbit(&hole->planets[planet], point))
                return true;
    }
    return false;
}

static bool belt_check(const Hole *hole, int index, Error *error)
{
    const Belt *belt = &hole->belts[index];
    if (vec_within(belt->end[0], belt->end[1], BELT_MIN_SPAN))
        return error_set(error, "the ends of this belt must be %g or more apart", BELT_MIN_SPAN);
    if (belt_reaches(belt, hole->tee, COMET_RADIUS))
        return error_set(error, "the tee is inside this belt");
    if (belt_reaches(belt, hole->blackhole, BLACKHOLE_RADIUS))
        return error_set(error, "this belt crosses the black hole");
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        if (belt_reaches(belt, hole_mouth(hole, mouth), MOUTH_RADIUS))
            return error_set(error, "this belt crosses a mouth of a wormhole");
    if (hole_moves(hole) && belt_crosses_orbit(belt, hole))
        return error_set(error, "this belt is in the path of an orbit, or within %g of it",
                         BELT_ORBIT_GAP);
    return true;
}

static uint64_t belt_hash(uint64_t hash, const Hole *hole)
{
    for (const Belt *at = hole->belts; at < hole->belts + hole->belt_count; at++)
        hash = hash_real(hash_vec(hash_vec(hash_text(hash, "belt"), at->end[0]), at->end[1]),
                         at->bend);
    return hash;
}

static const ObjectType belt = {"belt",
                                "belt",
                                NULL,
                                0,
                                belt_numbers,
                                "x y of each end [bend]",
                                2,
                                MANY(HOLE_MAX_BELTS, Belt, belt),
                                &(const Belt){{{0, 0}, {0, 24}}, 0},
                                belt_disc,
                                belt_check,
                                belt_hash};

static const ObjectNumber nebula_numbers[] = {
    {X}, {Y}, {"the radius", NEBULA_MIN_RADIUS, .high = NEBULA_MAX_RADIUS}, {0}};

static Disc nebula_disc(const void *object, int end)
{
    (void)end;
    const Nebula *nebula = object;
    return (Disc){nebula->centre, nebula->radius, .zone = nebula->radius};
}

static uint64_t nebula_hash(uint64_t hash, const Hole *hole)
{
    for (const Nebula *at = hole->nebulas; at < hole->nebulas + hole->nebula_count; at++)
        hash = hash_real(hash_vec(hash_text(hash, "nebula"), at->centre), at->radius);
    return hash;
}

static const ObjectType nebula = {"nebula",
                                  "nebula",
                                  NULL,
                                  0,
                                  nebula_numbers,
                                  "x y radius",
                                  1,
                                  MANY(HOLE_MAX_NEBULAE, Nebula, nebula),
                                  &(const Nebula){.radius = 12},
                                  nebula_disc,
                                  NULL,
                                  nebula_hash};

static Disc beacon_disc(const void *beacon, int end)
{
    return (Disc){((const Vec *)beacon)[end], BEACON_RADIUS, .zone = BEACON_REACH};
}

static bool beacon_check(const Hole *hole, int index, Error *error)
{
    Vec at = hole->beacons[index];
    if (vec_within(at, hole->tee, BEACON_REACH))
        return error_set(error, "the tee is inside this beacon");
    if (vec_within(at, hole->blackhole, BEACON_RADIUS + BLACKHOLE_RADIUS))
        return error_set(error, "this beacon overlaps the black hole");
    for (int i = 0; i < hole->planet_count; i++)
        if (!planet_moves(&hole->planets[i]) &&
            vec_within(at, hole->planets[i].centre, hole->planets[i].radius))
            return error_set(error, "this beacon is inside a %s",
                             object_keyword(hole, (ObjectId){OBJECT_PLANET, i}));
    for (int other = 0; other < index; other++)
        if (vec_within(at, hole->beacons[other], 2 * BEACON_RADIUS))
            return error_set(error, "this beacon overlaps another");
    return true;
}

static uint64_t beacon_hash(uint64_t hash, const Hole *hole)
{
    for (int i = 0; i < hole->beacon_count; i++)
        hash = hash_vec(hash_text(hash, "beacon"), hole->beacons[i]);
    return hash;
}

static const ObjectType beacon = {"beacon",
                                  "beacon",
                                  NULL,
                                  0,
                                  point_numbers,
                                  "x y",
                                  1,
                                  MANY(HOLE_MAX_BEACONS, Vec, beacon),
                                  &origin,
                                  beacon_disc,
                                  beacon_check,
                                  beacon_hash};

/* Rows name no members, and this is a switch, so that the compiler finds whatever is left out. */
const ObjectType *object_type(ObjectKind kind)
{
    switch (kind) {
    case OBJECT_TEE:
        return &tee;
    case OBJECT_BLACKHOLE:
        return &blackhole;
    case OBJECT_PLANET:
        return &planet;
    case OBJECT_WORMHOLE:
        return &wormhole;
    case OBJECT_BELT:
        return &belt;
    case OBJECT_NEBULA:
        return &nebula;
    case OBJECT_BEACON:
        return &beacon;
    case OBJECT_KINDS:
        break;
    }
    abort();
}

int object_count(const Hole *hole, ObjectKind kind)
{
    const ObjectType *type = object_type(kind);
    return type->most == 1 ? 1 : *(const int *)((const char *)hole + type->count_at);
}

void object_set_count(Hole *hole, ObjectKind kind, int count)
{
    if (object_type(kind)->most > 1)
        *(int *)((char *)hole + object_type(kind)->count_at) = count;
}

const void *object_get(const Hole *hole, ObjectId id)
{
    const ObjectType *type = object_type(id.kind);
    return (const char *)hole + type->list_at + (size_t)id.index * type->size;
}

void *object_change(Hole *hole, ObjectId id)
{
    return (void *)object_get(hole, id);
}

const char *object_keyword(const Hole *hole, ObjectId id)
{
    const ObjectType *type = object_type(id.kind);
    return type->twin && ((const bool *)object_get(hole, id))[type->twin_at] ? type->twin
                                                                             : type->keyword;
}

bool object_add(Hole *hole, ObjectId *id, bool twin, Error *error)
{
    const ObjectType *type = object_type(id->kind);
    id->index = type->most == 1 ? 0 : object_count(hole, id->kind);
    if (id->index == type->most)
        return error_set(error, "too many %s%s: the limit is %d a hole", type->noun,
                         id->kind == OBJECT_NEBULA ? "e" : "s", type->most);
    object_set_count(hole, id->kind, id->index + 1);
    bool *object = memcpy(object_change(hole, *id), type->usual, type->size);
    if (twin)
        object[type->twin_at] = true;
    return true;
}

int hole_object_count(const Hole *hole)
{
    int count = 0;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++)
        count += object_count(hole, kind);
    return count;
}

int hole_weight(const Hole *hole)
{
    int weight = hole_object_count(hole) + 2 * hole->belt_count;
    for (int i = 0; i < hole->planet_count; i++)
        weight += planet_moves(&hole->planets[i]);
    return weight;
}

int hole_disc_count(const Hole *hole)
{
    int count = 0;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++)
        count += object_count(hole, kind) * object_type(kind)->ends;
    return count;
}

Disc hole_disc(const Hole *hole, int number)
{
    ObjectKind kind = 0;
    for (int discs; number >= (discs = object_count(hole, kind) * object_type(kind)->ends); kind++)
        number -= discs;
    const ObjectType *type = object_type(kind);
    ObjectId id = {kind, number / type->ends};
    Disc disc = type->disc(object_get(hole, id), number % type->ends);
    return (Disc){disc.centre, disc.radius, disc.zone, id, number % type->ends};
}

bool hole_check(const Hole *hole, ObjectId *culprit, Error *error)
{
    for (int number = 0; number < hole_disc_count(hole); number++) {
        Disc disc = hole_disc(hole, number);
        const ObjectType *type = object_type(disc.object.kind);
        *culprit = disc.object;
        if (!field_holds(((const Vec *)object_get(hole, disc.object))[disc.end]))
            return error_set(error, "this %s is outside the field", type->noun);
        if (disc.end == 0 && type->check && !type->check(hole, disc.object.index, error))
            return false;
    }
    return true;
}

uint64_t hole_hash(uint64_t hash, const Hole *hole)
{
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++)
        hash = object_type(kind)->hash(hash, hole);
    return hash;
}

bool hole_equal(const Hole *a, const Hole *b)
{
    return hole_hash(HASH_START, a) == hole_hash(HASH_START, b);
}
