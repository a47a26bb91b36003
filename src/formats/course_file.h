/* The course file, as slingstar(5) describes it. */
#ifndef FORMATS_COURSE_FILE_H
#define FORMATS_COURSE_FILE_H

#include "golf/course.h"
#include "io/lines.h"

/* Version 2 added belts, nebulae and beacons, and version 3 mulligans. A course without mulligans
 * is written as version 2, which more players can read. */
#define COURSE_FILE_VERSION 3
#define COURSE_FILE_PLAIN_VERSION 2

/* `file` names the bytes in messages. On failure the course is left empty. */
bool course_file_parse(Course *course, const char *file, const char *bytes, size_t size,
                       Error *error);
bool course_file_read(Lines *lines, void *course);
void course_file_write(Buffer *out, const Course *course);

/* All that follows the header, to the end of the file: a round record ends with the same. */
bool course_file_read_body(Lines *lines, void *course);
void course_file_write_body(Buffer *out, const Course *course);

/* From the "hole" line on. */
void course_file_write_hole(Buffer *out, const CourseHole *hole);

/* The line of one object that the hole has, without its end. Reading replaces that object, and
 * leaves hole_check to the caller. */
void course_file_write_object(Buffer *out, const Hole *hole, ObjectId id);
bool course_file_read_object(Lines *lines, Hole *hole, ObjectId id);

#endif
