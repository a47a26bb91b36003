/* A course being edited, with undo. It is kept as the text of its file, so that a save changes only
 * the lines that have to change. After every call it is a course that the game can read. */
#ifndef EDITOR_DRAFT_H
#define EDITOR_DRAFT_H

#include "golf/course.h"
#include "io/buffer.h"

typedef struct Change Change;

/* It owns its text and its history. */
typedef struct {
    int count;     /* of holes, at least 1 */
    char **pieces; /* what comes before the holes, and then each hole */
    Change *changes;
    int change_count, done;
    int saved; /* what `done` is when the draft is as it was saved, or -1 */
    int step, step_hole;
    unsigned revision; /* moves on whenever the text changes */
} Draft;

/* What a new hole starts as. */
CourseHole draft_starter_hole(void);

/* With one starter hole. */
void draft_new(Draft *draft);

/* `file` names the bytes in messages. On failure there is nothing to free. */
bool draft_parse(Draft *draft, const char *file, const char *bytes, size_t size, Error *error);
void draft_write(Buffer *out, const Draft *draft);
void draft_free(Draft *draft);

void draft_get(const Draft *draft, int index, CourseHole *hole);
void draft_get_name(const Draft *draft, char name[NAME_SIZE]);
int draft_mulligans(const Draft *draft);

/* The changes from here to the next call are undone as one. `hole` is the one in view. */
void draft_begin(Draft *draft, int hole);

/* A hole must pass hole_check. */
void draft_put(Draft *draft, int index, const CourseHole *hole);
void draft_insert(Draft *draft, int index, const CourseHole *hole);
void draft_set_name(Draft *draft, const char *name);
/* With 0 the line goes, and the file is of version 2 again. */
void draft_set_mulligans(Draft *draft, int mulligans);

/* Not the only hole. Its comments stay where it stood; returns whether it had any. */
bool draft_remove(Draft *draft, int index);
/* The holes between close up behind it. */
void draft_move(Draft *draft, int from, int to);

/* Each sets `hole` to the one to look at. False if there is nothing to do. */
bool draft_undo(Draft *draft, int *hole);
bool draft_redo(Draft *draft, int *hole);

/* Takes back, for good, what has changed since draft_begin. */
void draft_cancel(Draft *draft);

static inline bool draft_is_changed(const Draft *draft)
{
    return draft->done != draft->saved;
}

#endif
