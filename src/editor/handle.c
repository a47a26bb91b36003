#include "editor/handle.h"

#include <ctype.h>
#include <string.h>

#include "formats/course_file.h"
#include "io/utf8.h"

#define USUAL_SECONDS 8.0
#define USUAL_START 90.0
#define LEAST_DISTANCE 1.0
#define SECONDS_A_UNIT 0.5
#define DEGREES_A_UNIT 10.0

const ObjectType *handle_type(const Hole *hole, int handle)
{
    return handle == NO_HANDLE ? NULL : object_type(hole_disc(hole, handle).object.kind);
}

bool handle_is(const Hole *hole, int handle, ObjectKind kind)
{
    return handle_type(hole, handle) == object_type(kind);
}

int handle_planet(const Hole *hole, int handle)
{
    return handle_is(hole, handle, OBJECT_PLANET) ? hole_disc(hole, handle).object.index : NO_BODY;
}

bool handle_orbits(const Hole *hole, int handle)
{
    int planet = handle_planet(hole, handle);
    return planet != NO_BODY && planet_moves(&hole->planets[planet]);
}

/* Its disc, as it stands at this clock. */
static Disc handle_disc(const Hole *hole, int handle, int clock)
{
    Disc disc = hole_disc(hole, handle);
    if (disc.object.kind == OBJECT_PLANET)
        disc.centre = planet_position(&hole->planets[disc.object.index], clock);
    return disc;
}

static bool is_at(const Hole *hole, Disc disc, Vec point, double reach)
{
    if (disc.object.kind != OBJECT_BELT)
        return vec_within(point, disc.centre, fmax(disc.radius, reach));
    const Belt *belt = &hole->belts[disc.object.index];
    return vec_within(point, belt_nearest(belt, point), fmax(disc.radius, reach)) &&
           vec_distance(point, disc.centre) <= vec_distance(point, belt->end[!disc.end]);
}

int handle_at(const Hole *hole, Vec point, double reach, int clock)
{
    int found = NO_HANDLE;
    double least = INFINITY;
    for (int handle = 0; handle < hole_disc_count(hole); handle++) {
        Disc disc = handle_disc(hole, handle, clock);
        if (handle_orbits(hole, handle) && reach < least &&
            vec_within(point, hole->planets[disc.object.index].centre, reach)) {
            found = handle;
            least = reach;
        }
        if (is_at(hole, disc, point, reach) && disc.radius <= least) {
            found = handle;
            least = disc.radius;
        }
    }
    return found;
}

bool handle_is_by_centre(const Hole *hole, int handle, Vec point, int clock)
{
    if (!handle_orbits(hole, handle))
        return false;
    const Planet *planet = &hole->planets[handle_planet(hole, handle)];
    return vec_distance(point, planet->centre) <
           vec_distance(point, planet_position(planet, clock));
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
    Disc disc = hole_disc(hole, handle);
    Vec *place = (Vec *)object_change(hole, disc.object) + disc.end;
    Vec moved = handle_snap(vec_add(*place, by));
    /* A number that someone typed keeps its digits until it has to change. */
    *place = vec(by.x != 0 ? moved.x : place->x, by.y != 0 ? moved.y : place->y);
}

void handle_move_whole(Hole *hole, int handle, Vec by)
{
    Disc disc = hole_disc(hole, handle);
    int count = object_type(disc.object.kind)->ends;
    const Vec *ends = object_get(hole, disc.object);
    for (int end = 0; end < count; end++)
        by = vec(real_clamp(by.x, -ends[end].x, FIELD_WIDTH - ends[end].x),
                 real_clamp(by.y, -ends[end].y, FIELD_HEIGHT - ends[end].y));
    for (int end = 0; end < count; end++)
        handle_move(hole, handle - disc.end + end, by);
}

int handle_add(Hole *hole, ObjectKind kind, bool twin, Vec at, Error *error)
{
    ObjectId id = {kind, 0};
    if (!object_add(hole, &id, twin, error))
        return NO_HANDLE;
    Vec *ends = object_change(hole, id);
    for (int end = 0; end < object_type(kind)->ends; end++)
        ends[end] = handle_snap(vec_along(at, ends[end], at.y > FIELD_HEIGHT / 2 ? -1 : 1));
    int handle = hole_disc_count(hole) - 1;
    while (hole_disc(hole, handle).object.kind != kind)
        handle--;
    return handle;
}

bool handle_remove(Hole *hole, int handle)
{
    ObjectId id = hole_disc(hole, handle).object;
    const ObjectType *type = object_type(id.kind);
    int left = object_count(hole, id.kind) - 1;
    char *object = object_change(hole, id);
    memmove(object, object + type->size, (size_t)(left - id.index) * type->size);
    object_set_count(hole, id.kind, left);
    return type->most > 1;
}

void handle_write_numbers(Buffer *out, const Hole *hole, int handle)
{
    Buffer line = {0};
    course_file_write_object(&line, hole, hole_disc(hole, handle).object);
    buffer_text(out, strchr(line.bytes, ' ') + 1);
    buffer_free(&line);
}

bool handle_read_numbers(Hole *hole, int handle, const char *text, Error *error)
{
    ObjectId id = hole_disc(hole, handle).object;
    Hole changed = *hole;
    Buffer typed = {0};
    Buffer line = {0};
    Lines lines;
    encoding_clean(&typed, text, strlen(text));
    /* A form has brackets round what may be left out, and people copy them. */
    for (size_t i = 0; i < typed.size; i++)
        if (typed.bytes[i] == '[' || typed.bytes[i] == ']')
            typed.bytes[i] = ' ';
    text = buffer_string(&typed) + strspn(buffer_string(&typed), " \n");
    buffer_printf(&line, "%s %s", isalpha((unsigned char)*text) ? "" : object_keyword(hole, id),
                  text);
    bool ok = lines_open(&lines, NULL, line.bytes, line.size, error) && lines_next(&lines) &&
              course_file_read_object(&lines, &changed, id) &&
              hole_check(&changed, &(ObjectId){0}, error);
    if (ok)
        *hole = changed;
    lines_close(&lines);
    buffer_free(&line);
    buffer_free(&typed);
    return ok;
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

bool handle_resize(Hole *hole, int handle, double by)
{
    ObjectId id = hole_disc(hole, handle).object;
    if (id.kind == OBJECT_NEBULA) {
        Nebula *nebula = &hole->nebulas[id.index];
        nebula->radius = tenths(nebula->radius + by, NEBULA_MIN_RADIUS, NEBULA_MAX_RADIUS);
    } else if (id.kind == OBJECT_BELT) {
        Belt *belt = &hole->belts[id.index];
        belt->bend = tenths(belt->bend + by, -BELT_MAX_BEND, BELT_MAX_BEND);
    }
    return id.kind == OBJECT_NEBULA || id.kind == OBJECT_BELT;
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
        if (hole_check(hole, &(ObjectId){0}, &(Error){""}))
            return;
    }
}
