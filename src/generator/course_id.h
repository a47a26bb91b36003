/* The names of courses, and the generator that each name stands for. */
#ifndef GENERATOR_COURSE_ID_H
#define GENERATOR_COURSE_ID_H

#include "golf/course.h"

#define SEED_MAX_BYTES 200
#define SEED_TAG_SIZE 5
#define NEWEST_SEEDS "seed3:"

/* Reads a COURSE argument. What is none of the other kinds is a file, whose name stays empty. */
bool course_id_parse(const char *text, Day today, CourseId *id, Error *error);
CourseId course_id_daily(Day day);
/* The COURSE argument for a seed that is easy to say to a friend. */
Text course_id_random(uint64_t entropy);
CourseId course_id_file(const Course *course);
/* Whether some release gives this name to this generator, which must be one that can be found. An
 * older release still makes every DAILY with its own. */
bool course_id_is_real(const CourseId *id);
/* A short checksum of a seed, such as " #CFJ". */
Text course_id_tag(const CourseId *id);
/* What a generated course is called. From generator 2 on, a seed ends in a tag for friends to
 * compare. */
void course_id_title(const CourseId *id, char title[NAME_SIZE]);

#endif
