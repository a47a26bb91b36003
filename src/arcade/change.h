/* A change of several files on a shared box, which happens whole or not at all.
 *
 * New files are first written in DIR/change, and what is removed is only moved there, so every step
 * is a rename and can be taken back. The steps are listed in that folder before the first is made,
 * and the change holds once the list is removed. A list that is found there is undone. */
#ifndef ARCADE_CHANGE_H
#define ARCADE_CHANGE_H

#include "arcade/box.h"

typedef struct {
    const Profile *box;
    NameList from, to; /* the paths of each step */
    int kept;          /* files in DIR/change so far */
    bool ok;
    Error *error;
} Change;

/* The caller holds presence_lock until change_end. */
Change change_begin(const Profile *box, Error *error);

/* These only plan, and a failure is left for change_end to report. Whatever is moved, replaced or
 * removed must be there as the change begins. change_write frees the text, and returns the place in
 * which the new file waits. */
Path change_write(Change *change, const char *path, Buffer *text);
void change_make_folder(Change *change, const char *path);
void change_move(Change *change, const char *from, const char *to);
/* It passes over a path that is missing, or that an earlier step moves away. */
void change_remove(Change *change, const char *path);

/* Makes the change if it is `wanted`. After false nothing has changed. */
bool change_end(Change *change, bool wanted);

/* Whether a change is under way, or has been cut short. */
bool change_is_open(const Profile *box);
/* Takes back one that was cut short. presence_lock calls this. */
bool change_undo(const Profile *box, Error *error);

#endif
