/* The course editor: what its files share. editor.c keeps the draft, its recovery file and the
 * analyst up to date; editor_input.c, editor_mouse.c and editor_menu.c change a hole,
 * editor_holes.c the course and editor_file.c its file; editor_paint.c and editor_panel.c show
 * them. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "editor/draft_file.h"
#include "editor/handle.h"
#include "screens/editor/analyst.h"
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
    EDIT_OVERVIEW,
    EDIT_RUN,
    EDIT_ACTIONS
};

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
    int handle;     /* under the cursor, or NO_HANDLE */
    bool holding;   /* that handle moves with the cursor */
    bool whole;     /* and so does its other end */
    bool by_centre; /* the cursor is on the centre of its orbit, if it has one */
    bool dragging;  /* by the mouse, which was last at `pointer` */
    bool fetched;   /* from the panel, by a button that is still down */
    Vec pointer;
    int fineness; /* how far a key moves things: 0 is the farthest */

    bool running; /* the orbits are */
    int clock;    /* 0 while they are not */

    Analyst analyst;
    int awaited; /* the action to take once the hole is solved, or NO_ACTION */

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

/* Of the hole in view, as it stands. */
Analysis editor_analysis(const Editor *editor);

bool editor_input(Screen *screen, const Input *input, int action);

/* Does what an action's key does. */
void editor_act(Editor *editor, int action);

/* Puts the cursor at a point, and on any handle within `reach` of it. */
void editor_point(Editor *editor, Vec at, double reach);
/* Where the cursor's handle is taken hold of. */
Vec editor_grip(const Editor *editor);
void editor_pick_up(Editor *editor);
void editor_carry(Editor *editor, Vec by);
void editor_put_down(Editor *editor); /* unless it breaks a rule there */
void editor_use_mouse(Editor *editor, const Input *input);

/* How far a key moves a handle, in field units. */
double editor_stride(const Editor *editor);

/* `what` is twice an ObjectKind, and one more for its twin. */
void editor_add(Editor *editor, int what);
void editor_open_menu(Editor *editor, int menu);

/* These act on the hole in view. A new one goes after it. The last two return what to tell. */
void editor_offer_holes(Editor *editor);
Text editor_move_hole(Editor *editor, int to);
Text editor_delete_hole(Editor *editor);

void editor_give_code(Editor *editor);

void editor_save(Editor *editor, int ask_for_name);
void editor_depart(Editor *editor, int departure); /* asks first, if work is unsaved */
void editor_offer_recovery(Editor *editor);

void editor_lay_out(Editor *editor);
void editor_scene(Screen *screen, Surface *surface);
void editor_draw(Screen *screen, Surface *surface);

/* The file, the course's name and whether it is saved, with `middle` between. */
void editor_paint_header(const Editor *editor, Surface *surface, const char *middle);

void editor_paint_panel(const Editor *editor, Surface *surface);
/* The action of a click on this row of the panel, or NO_ACTION. */
int editor_panel_action(const Editor *editor, int row);

#endif
