/* What the motion lab's screens share: their keys, their menus, and the cockpit on which one
 * vehicle is driven and shown. */
#ifndef SCREENS_LAB_LAB_H
#define SCREENS_LAB_LAB_H

#include "draw/effect.h"
#include "lab/race.h"
#include "lab/tape.h"
#include "screens/lab/paint.h"
#include "ui/dialog.h"
#include "ui/panel.h"

/* The actions of lab_keys. The first follow PilotKey. */
enum {
    LAB_VEHICLE = PILOT_KEYS,
    LAB_GRAB,
    LAB_FORCES,
    LAB_KNOB,
    LAB_LOWER,
    LAB_RAISE,
    LAB_PAUSE,
    LAB_STEP,
    LAB_SLOW,
    LAB_RESET,
    LAB_NEXT,
    LAB_MENU,
    LAB_ZOOM,
    LAB_WIREFRAME
};

/* Starts as {0}. */
typedef struct {
    Zoom chosen; /* for this screen, in place of the player's last choice */
    Zoom usual;  /* used if neither this screen nor the player has chosen */
    Zoom shown;
    Vec camera; /* the point in the middle of a view that follows */
    Vec lead;   /* from the body to the camera, before that is kept within the field */
    bool held;  /* the mouse is down, and the ground must stay under it */
} View;

/* Readouts change ten times a second. At every frame they could not be read, and would cost a fifth
 * of the frame's bytes. */
#define LAB_READOUT_STEPS (STEPS_PER_SECOND / 10)

typedef struct Cockpit Cockpit;

/* The first member of each lab screen. */
struct Cockpit {
    Screen screen;
    const Vehicle *vehicle;            /* the screen's own */
    void (*advance)(Cockpit *cockpit); /* one step of the screen's world */
    /* These may be NULL. With them the small map shows the course and the ghost. */
    const Race *race, *ghost;
    View view;
    Canvas canvas;
    Rect panel;
    int caption_rows; /* rows above the key bar that the screen keeps for itself */
    Pilot pilot;
    Stick stick; /* in the last step */
    Skids skids;
    Effects effects;
    bool paused, slow, forces;
    int slow_steps;  /* of real time, since the last step of slow motion */
    int still_steps; /* for which the body has been at rest */
    Body settled;    /* as it was when that count began */
    int tick;
    Body sampled; /* for the readings */
    Load load;    /* as of the same step */
    Vec gravity;  /* the screen's to set, if it has any and no race */
    Gauges gauges;
};

/* A labelled figure in the header or the panel. */
typedef struct {
    const char *label;
    Ink ink;
    char value[32];
} Readout;

/* The actions of watch_keys, for a lesson or a recorded run. */
enum {
    WATCH_PAUSE,
    WATCH_STEP,
    WATCH_BACK,
    WATCH_FORWARD,
    WATCH_GO_ON,
    WATCH_SLOW,
    WATCH_AGAIN,
    WATCH_FORCES,
    WATCH_ZOOM,
    WATCH_WIREFRAME,
    WATCH_MENU
};

extern const Keymap lab_keys, watch_keys;
/* The action of lab_keys that one of those stands for; or NO_ACTION. */
int lab_action_of_watch_key(int action);
extern const char lab_about[];

/* The menu of the sandbox, the lessons and the races. */
void lab_menu_open(App *app);

/* The last two take the place of the lab screen that is on top, if one is. */
void lab_open_pause_menu(Cockpit *cockpit, const char *title);
void lab_sandbox_open(App *app, VehicleKind kind);
void lab_race_open(App *app, ChallengeKind kind, int index);

/* view.c. The layout changes with `forces`, which widens the panel. */
void cockpit_lay_out(Cockpit *cockpit);

/* The close view or the whole field, until the player chooses another. A brick would fill the close
 * view, so if that is the vehicle now, it gets the chase view. */
void cockpit_set_close(Cockpit *cockpit, bool close);

/* For cockpit.c. */
void view_next_zoom(Cockpit *cockpit);
void view_follow(Cockpit *cockpit);
void view_paint_map(const Cockpit *cockpit);

/* cockpit.c */
void cockpit_reset(Cockpit *cockpit);

/* Acts on the keys that every lab screen has. Returns the action of a key that has been pressed, or
 * has repeated if its action can, and otherwise NO_ACTION. */
int cockpit_input(Cockpit *cockpit, const Input *input, int action);

/* For ScreenKind. */
void cockpit_step(Screen *screen);
void cockpit_wake(Screen *screen);

/* These come before and after each step of the vehicle. */
Stick cockpit_steer(Cockpit *cockpit);
void cockpit_after_step(Cockpit *cockpit, const Controls *controls, Impact impact);

Vec cockpit_gravity(const Cockpit *cockpit);
bool cockpit_is_at_rest(const Cockpit *cockpit);
void cockpit_add_effect(Cockpit *cockpit, EffectKind kind, Vec at, Ink ink, double size);

/* The vehicle with its skid marks, effects and forces, and the small map. */
void cockpit_paint(const Cockpit *cockpit, const Controls *controls);

/* hud.c */
Readout lab_readout(const char *label, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* The body that figures are taken from: in full motion, a recent sample. */
const Body *lab_hud_body(const Cockpit *cockpit);

/* Speed, spin and energy. */
void lab_motion_readouts(const Body *body, Readout readouts[3]);

/* Readings that do not fit are left out, from the last. */
void lab_hud_header(const Cockpit *cockpit, const char *title, const Readout *readouts, int count);

/* Starts the panel with the state of each control of a car or a ship. */
Panel lab_hud_controls(const Cockpit *cockpit, Stick stick);

/* meters.c. The overlay's figures and its plot, in what is left of the panel less `spare` lines. */
void lab_hud_forces(const Cockpit *cockpit, const Controls *controls, Panel *panel, int spare);

/* On the field's edges: `advice`, and the arrows' legend if forces are shown, and a note of a pause
 * or slow motion. */
void lab_hud_notes(const Cockpit *cockpit, const char *advice, bool gravity);

/* The vehicle's own keys, then `more`, then the menu. */
void lab_hud_key_bar(const Cockpit *cockpit, const KeyHint *more, int count);

/* The first key of an action, as the screen shows it. */
Text lab_key(const Cockpit *cockpit, int action);

#endif
