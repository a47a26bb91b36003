/* What the editor holds, and how its draft, its recovery file and its analysis are kept up to date.
 */
#ifndef SCREENS_EDITOR_EDITOR_STATE_H
#define SCREENS_EDITOR_EDITOR_STATE_H

#include "editor/draft_file.h"
#include "editor/handle.h"
#include "screens/editor/analyst.h"
#include "ui/app.h"

typedef enum { STAYING, LEAVING, QUITTING } AfterSave;

typedef struct {
    Screen screen;
    DraftFile file;
    unsigned recovery_revision; /* the draft's revision that the recovery file has */
    bool discarded;             /* the user has chosen to lose what is unsaved */

    int index;       /* of the hole in view */
    CourseHole hole; /* the same as the draft's, unless a held handle is where it may not be */
    Error fault;     /* the rule that the held handle breaks; or empty */
    char course_name[NAME_SIZE];
    int mulligans; /* the course's */

    Vec cursor;
    int handle;      /* under the cursor, or NO_HANDLE */
    bool holding;    /* that handle moves with the cursor */
    bool both_ends;  /* the other end of its object moves too */
    bool by_centre;  /* the cursor is on the centre of its orbit, if it has one */
    bool dragging;   /* by the mouse, which was last at `pointer` */
    bool from_panel; /* the held part was added by a click on the panel */
    Vec pointer;
    int step_size; /* how far a key moves things: 0 is the farthest */

    bool orbits_run;
    int clock; /* of the orbits; 0 while they stand still */

    Analyst analyst;
    int pending_action; /* to take once the hole is solved; or NO_ACTION */

    int detail; /* which item of the details menu a prompt is asking for */
    AfterSave after_save;
    Path save_path;

    Canvas canvas;
    Rect panel;
} Editor;

/* Starts a step for undo, unless a handle is being carried. */
void editor_begin_change(Editor *editor);

/* After a change to `hole`. If that broke a rule, the handle is held until it is mended. */
void editor_changed(Editor *editor);

/* After a change to the draft, or to look at another of its holes. */
void editor_show(Editor *editor, int index);

/* Puts the cursor on a handle, or leaves it where it is for NO_HANDLE. */
void editor_select(Editor *editor, int handle);

/* Writes the recovery file now, if it is behind. */
void editor_write_recovery(Editor *editor);

/* What is known of the hole in view, as it stands. */
Analysis editor_analysis(const Editor *editor);

/* Takes in what the analyst has found, and gives it the hole in view. */
void editor_update_analysis(Editor *editor);

/* Puts the cursor at a point, and on any handle within `reach` of it. */
void editor_point(Editor *editor, Vec at, double reach);
/* The point by which the cursor's handle is held. */
Vec editor_grip(const Editor *editor);

/* Sets `canvas` and `panel` for the terminal's size. */
void editor_lay_out(Editor *editor);

#endif
