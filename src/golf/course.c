#include "golf/course.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"

struct PackedHole {
    char *name, *tip, *chapter;
    int par, counts[OBJECT_KINDS];
    char *objects; /* end to end, in the order of their kinds */
};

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
    free(packed->objects);
}

void course_get(const Course *course, int index, CourseHole *hole)
{
    assert(index >= 0 && index < course->count);
    const PackedHole *packed = &course->holes[index];
    unpack_text(hole->name, packed->name);
    unpack_text(hole->tip, packed->tip);
    unpack_text(hole->chapter, packed->chapter);
    hole->par = packed->par;
    const char *at = packed->objects;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        size_t size = (size_t)packed->counts[kind] * object_type(kind)->size;
        memcpy(object_change(&hole->layout, (ObjectId){kind, 0}), at, size);
        object_set_count(&hole->layout, kind, packed->counts[kind]);
        at += size;
    }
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
    PackedHole packed = {pack_text(hole->name), pack_text(hole->tip), pack_text(hole->chapter),
                         .par = hole->par};
    size_t used = 0;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        packed.counts[kind] = object_count(&hole->layout, kind);
        size_t size = (size_t)packed.counts[kind] * object_type(kind)->size;
        packed.objects = mem_resize(packed.objects, used + size, 1);
        memcpy(packed.objects + used, object_get(&hole->layout, (ObjectId){kind, 0}), size);
        used += size;
    }
    course->holes[index] = packed;
}

Course course_slice(const Course *from, int first, int count)
{
    Course slice = {.mulligans = from->mulligans};
    memcpy(slice.name, from->name, sizeof slice.name);
    for (int i = first; i < first + count && i < from->count; i++) {
        CourseHole hole;
        course_get(from, i, &hole);
        course_put(&slice, slice.count, &hole);
    }
    return slice;
}

void course_cut(Course *course, int first, int count)
{
    Course slice = course_slice(course, first, count);
    course_free(course);
    *course = slice;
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
    return course->mulligans ? hash_int(hash, course->mulligans) : hash;
}
