/* A shared box's own courses, which its admin keeps as DIR/courses/NAME.course. A player calls one
 * box:NAME. Its board belongs to its holes, so a course that is changed starts a new one. */
#ifndef PLAYER_BOX_COURSES_H
#define PLAYER_BOX_COURSES_H

#include "player/profile.h"

#define BOX_COURSE_PREFIX "box:"
#define BOX_COURSE_MAX_HOLES 18

typedef struct {
    char text[NAME_SIZE];
} BoxCourseName;

NameList box_courses_list(const Profile *profile);
/* The NAME in a COURSE of the form box:NAME, or NULL. */
const char *box_courses_named(const Profile *profile, const char *course);
bool box_courses_load(const Profile *profile, const char *name, CourseId *id, Course *course,
                      Error *error);
/* The place in that list of a round's course, or -1. */
int box_courses_find(const Profile *profile, const CourseId *id);

/* Whether a round is of the kind that goes on such a board: whole, alone and without help. */
bool box_courses_is_entry(const Round *round);
/* Puts a finished round on its course's board, if it has one and is the player's best there. */
void box_courses_enter(Profile *profile, const Record *record);

#endif
