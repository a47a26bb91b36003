#include "golf/course.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"

struct PackedHole {
    char *name, *tip, *chapter;
    int par, planet_count, wormhole_count;
    Vec tee, blackhole;
    Planet *planets;
    Wormhole *wormholes;
};

static void *copy_of(const void *items, int count, size_t size)
{
    return count ? memcpy(mem_zeroed((size_t)count, size), items, (size_t)count * size) : NULL;
}

static char *pack_text(const char *text)
{
    return *text ? mem_string(text) : NULL;
}

static void unpack_text(char *out, const char *text)
{
    text_format(out, NAME_SIZE, "%s", text ? text : "");
}

static void release(PackedHole *packed)
{
    free(packed->name);
    free(packed->tip);
    free(packed->chapter);
    free(packed->planets);
    free(packed->wormholes);
}

void course_get(const Course *course, int index, CourseHole *hole)
{
    assert(index >= 0 && index < course->count);
    const PackedHole *packed = &course->holes[index];
    unpack_text(hole->name, packed->name);
    unpack_text(hole->tip, packed->tip);
    unpack_text(hole->chapter, packed->chapter);
    hole->par = packed->par;
    Hole *layout = &hole->layout;
    layout->tee = packed->tee;
    layout->blackhole = packed->blackhole;
    layout->planet_count = packed->planet_count;
    layout->wormhole_count = packed->wormhole_count;
    for (int i = 0; i < packed->planet_count; i++)
        layout->planets[i] = packed->planets[i];
    for (int i = 0; i < packed->wormhole_count; i++)
        layout->wormholes[i] = packed->wormholes[i];
}

int course_par(const Course *course, int index)
{
    assert(index >= 0 && index < course->count);
    return course->holes[index].par;
}

void course_put(Course *course, int index, const CourseHole *hole)
{
    assert(index >= 0 && index <= course->count);
    if (index == course->count)
        course->holes = mem_grow(course->holes, course->count++, sizeof *course->holes);
    else
        release(&course->holes[index]);
    const Hole *layout = &hole->layout;
    course->holes[index] = (PackedHole){
        .name = pack_text(hole->name),
        .tip = pack_text(hole->tip),
        .chapter = pack_text(hole->chapter),
        .par = hole->par,
        .planet_count = layout->planet_count,
        .wormhole_count = layout->wormhole_count,
        .tee = layout->tee,
        .blackhole = layout->blackhole,
        .planets = copy_of(layout->planets, layout->planet_count, sizeof(Planet)),
        .wormholes = copy_of(layout->wormholes, layout->wormhole_count, sizeof(Wormhole)),
    };
}

void course_copy(Course *to, const Course *from)
{
    *to = (Course){0};
    memcpy(to->name, from->name, sizeof to->name);
    for (int i = 0; i < from->count; i++) {
        CourseHole hole;
        course_get(from, i, &hole);
        course_put(to, i, &hole);
    }
}

void course_free(Course *course)
{
    for (int i = 0; i < course->count; i++)
        release(&course->holes[i]);
    free(course->holes);
    *course = (Course){0};
}

uint64_t course_hash(const Course *course)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        hash = hash_int(hole_hash(hash, &hole.layout), hole.par);
    }
    return hash;
}
