/* The course editor: what its files share. editor.c keeps the draft, its recovery file and the
 * solver up to date; editor_input.c, editor_menu.c and editor_file.c change things; editor_paint.c
 * shows them. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "editor/draft_file.h"
#include "editor/handle.h"
#include "solver/solver.h"
#include "term/task.h"
#include "ui/app.h"

/* The actions of editor_keys: each is a row of the table in editor_input.c. */
enum {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_UP,
    EDIT_DOWN,
    EDIT_SMALLER,
    EDIT_LARGER,
    EDIT_TIGHTER,
    EDIT_WIDER,
    EDIT_SLOWER,
    EDIT_FASTER,
    EDIT_START_BACK,
    EDIT_START_ON,
    EDIT_HANDLE_BEFORE,
    EDIT_HANDLE_AFTER,
    EDIT_HOLE_BEFORE,
    EDIT_HOLE_AFTER,
    EDIT_GRAB,
    EDIT_FINE,
    EDIT_PLANET,
    EDIT_REPULSOR,
    EDIT_WORMHOLE,
    EDIT_ORBIT,
    EDIT_REVERSE,
    EDIT_INVERT,
    EDIT_DELETE,
    EDIT_CHANGE,
    EDIT_TYPE,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_NEW_HOLE,
    EDIT_DETAILS,
    EDIT_TEST,
    EDIT_MAP,
    EDIT_SAVE,
    EDIT_MENU,
    EDIT_QUIT,
    EDIT_BELT,
    EDIT_NEBULA,
    EDIT_BEACON,
    EDIT_GRAB_WHOLE,
    EDIT_ACTIONS
};

/* What the solver says of a layout. */
typedef struct {
    bool given;
    Hole layout;
    Solution solution;
    double sink_rate;
} Analysis;

enum { STAYING, LEAVING, QUITTING };
enum { MENU_MAIN, MENU_CHANGE, MENU_NUMBERS, MENU_NEW_HOLE, MENU_DETAILS };

typedef struct {
    Screen screen;
    DraftFile file;
    unsigned kept;  /* the draft's revision that the recovery file has */
    bool discarded; /* the user has chosen to lose what is unsaved */

    int index;
    CourseHole hole; /* the draft's, but for a held handle that cannot go where it is */
    Error fault;     /* why it cannot; or empty */
    char course_name[NAME_SIZE];

    Vec cursor;
    int handle;    /* under the cursor, or NO_HANDLE */
    bool holding;  /* that handle moves with the cursor */
    bool whole;    /* and so does its other end */
    bool dragging; /* by the mouse, which was last at `pointer` */
    Vec pointer;
    int fineness; /* how far a key moves things: 0 is the farthest */

    Analysis analysis;
    Analysis coming; /* the task's */
    Task *task;
    int awaited; /* the action to take once the analysis is in, or NO_ACTION */

    int detail;    /* which one a prompt is asking for */
    int departure; /* what follows the save under way */
    Path save_path;

    Canvas canvas;
    Rect panel;
} Editor;

extern const Keymap editor_keys;

/* Asks which file to edit, and opens the editor. */
void editor_ask_for_file(App *app);
/* Opens the editor on a file, which it takes over. */
void editor_open(App *app, const DraftFile *file);

/* Starts a step for undo, unless a handle is being carried. */
void editor_begin(Editor *editor);

/* After a change to `hole`. If that broke a rule, the handle is held until it is mended. */
void editor_changed(Editor *editor);

/* After a change to the draft, or to look at another of its holes. */
void editor_show(Editor *editor, int index);

/* Puts the cursor on a handle, or leaves it where it is for NO_HANDLE. */
void editor_select(Editor *editor, int handle);

/* Writes the recovery file now, if it is behind. */
void editor_keep(Editor *editor);

/* Whether the analysis is that of the hole in view. */
bool editor_is_analysed(const Editor *editor);

bool editor_input(Screen *screen, const Input *input, int action);

/* Does what an action's key does. */
void editor_act(Editor *editor, int action);

/* How far a key moves a handle, in field units. */
double editor_stride(const Editor *editor);

/* `what` is twice an ObjectKind, and one more for its twin. */
void editor_add(Editor *editor, int what);
void editor_open_menu(Editor *editor, int menu);

void editor_give_code(Editor *editor);

void editor_save(Editor *editor, int ask_for_name);
void editor_depart(Editor *editor, int departure); /* asks first, if work is unsaved */
void editor_offer_recovery(Editor *editor);

void editor_lay_out(Editor *editor);
void editor_scene(Screen *screen, Surface *surface);
void editor_draw(Screen *screen, Surface *surface);

#endif
