/* A shared box's own courses, which its admin keeps as DIR/courses/NAME.course. A player calls one
 * box:NAME. Its board belongs to its holes, so a course that is changed starts a new one. */
#ifndef PLAYER_HOUSE_H
#define PLAYER_HOUSE_H

#include "player/profile.h"

#define HOUSE_PREFIX "box:"
#define HOUSE_MAX_HOLES 18

typedef struct {
    char text[NAME_SIZE];
} HouseName;

NameList house_list(const Profile *profile);
/* The NAME in a COURSE of the form box:NAME, or NULL. */
const char *house_named(const Profile *profile, const char *course);
bool house_load(const Profile *profile, const char *name, CourseId *id, Course *course,
                Error *error);
/* The place in that list of a round's course, or -1. */
int house_find(const Profile *profile, const CourseId *id);

/* Whether a round is of the kind that goes on such a board: whole, alone and without help. */
bool house_is_entry(const Round *round);
/* Puts a finished round on its course's board, if it has one and is the player's best there. */
void house_enter(Profile *profile, const Record *record);

#endif
