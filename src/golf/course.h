/* A course: named holes in order. It owns them, and keeps each at its true size, so that a
 * thousand holes take little memory. Holes go in and come out by value. */
#ifndef GOLF_COURSE_H
#define GOLF_COURSE_H

#include "core/object.h"
#include "golf/day.h"

#define COURSE_MAX_HOLES 10000
#define GENERATED_HOLES 9 /* in a generated course; an endless round asks for more */
#define COURSE_MAX_PAR 20
#define COURSE_MAX_MULLIGANS 99
#define NAME_SIZE 256 /* bytes of any name or tip, with the terminator */

typedef struct {
    char name[NAME_SIZE];    /* these three may be empty */
    char tip[NAME_SIZE];     /* one line, shown at the tee */
    char chapter[NAME_SIZE]; /* set on the hole that opens one */
    int par;                 /* 0 until the solver has worked it out */
    Hole layout;
} CourseHole;

typedef enum { COURSE_FILE, COURSE_TOUR, COURSE_DAILY, COURSE_SEED } CourseKind;

/* Two ids with one name and one generator are the same course. */
typedef struct {
    CourseKind kind;
    Day day;       /* of a DAILY; otherwise NO_DAY */
    int generator; /* its version; 0 for a course that is not generated */
    /* "tour", "tour:2", "daily:YYYY-MM-DD", "seed:TEXT", or "file:" and a hash of the holes. */
    char name[NAME_SIZE];
} CourseId;

typedef struct PackedHole PackedHole;

/* Starts as {0}. */
typedef struct {
    char name[NAME_SIZE];
    int mulligans; /* with which each player starts a round */
    int count;
    PackedHole *holes;
} Course;

void course_get(const Course *course, int index, CourseHole *hole);
int course_par(const Course *course, int index);

/* Replaces a hole, or with index == count adds one. */
void course_put(Course *course, int index, const CourseHole *hole);

/* Makes a new course of `count` holes from index `first` on, or of as many as there are. */
Course course_slice(const Course *from, int first, int count);
void course_cut(Course *course, int first, int count); /* to such a slice of itself */
void course_free(Course *course);

/* Of the geometry, the pars and the mulligans: what decides a score. */
uint64_t course_hash(const Course *course);

#endif
