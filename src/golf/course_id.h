/* Where a course comes from. */
#ifndef GOLF_COURSE_ID_H
#define GOLF_COURSE_ID_H

#include "golf/course.h"
#include "golf/day.h"

#define SEED_MAX_BYTES 200

typedef enum { COURSE_FILE, COURSE_TOUR, COURSE_DAILY, COURSE_SEED } CourseKind;

typedef struct {
    CourseKind kind;
    Day day; /* of a DAILY; otherwise NO_DAY */
    /* "tour", "daily:YYYY-MM-DD", "seed:TEXT", or "file:" and a hash of the holes. Two sources
     * with one name are the same course. */
    char name[NAME_SIZE];
} CourseId;

/* Reads a COURSE argument. What is none of the other kinds is a file, whose name stays empty. */
bool course_id_parse(const char *text, Day today, CourseId *course_id, Error *error);

CourseId course_id_daily(Day day);
CourseId course_id_file(const Course *course);

static inline bool course_id_is_generated(const CourseId *course_id)
{
    return course_id->kind == COURSE_DAILY || course_id->kind == COURSE_SEED;
}

/* What a generated course is called. */
void course_id_title(const CourseId *course_id, char title[NAME_SIZE]);

#endif
