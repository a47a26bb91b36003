/* The stack of screens, and what they share. It depends on no particular screen. */
#ifndef UI_APP_H
#define UI_APP_H

#include "draw/canvas.h"
#include "formats/events.h"
#include "player/profile.h"
#include "term/terminal.h"
#include "ui/key_buttons.h"
#include "ui/keymap.h"

#define APP_MIN_COLUMNS 40
#define APP_MIN_ROWS 12

/* The same key again within this time is being held down. */
#define KEY_HELD_GAP (150 * MILLISECOND)

typedef struct App App;
typedef struct Screen Screen;

/* Only the top screen gets input, steps and wake-ups; those under it stand still. Any function but
 * `draw` and `input` may be NULL. */
typedef struct {
    const char *name;  /* in the screen event */
    const char *about; /* the help's text, as for pager_open; may be NULL */
    const Keymap *keys;
    const Keymap *help_keys; /* those that the help lists after `about`, if not `keys` */
    /* A new screen replaces any that has its role, which keeps the stack from growing. NULL is the
     * same as its name. */
    const char *role;
    bool overlay;    /* the screen under it shows through */
    bool key_ups;    /* it wants PHASE_REPEAT and PHASE_RELEASE, where the terminal can give them */
    bool selectable; /* the mouse is the terminal's, to select text with, and gives no input */
    /* What stands still. It is drawn again only after a resize or app_redraw. */
    void (*scene)(Screen *screen, Surface *surface);
    /* The rest, at every frame. */
    void (*draw)(Screen *screen, Surface *surface);
    /* `action` is from `keys`, or NO_ACTION. Returning false keeps the input, and all that follows
     * it, waiting until the next step or wake-up. */
    bool (*input)(Screen *screen, const Input *input, int action);
    /* Names the work that input must wait for, or gives "". If the work takes long, the app shows
     * its name and lets the player quit. Unless --instant is set, input then goes to the screen
     * again. */
    Text (*busy)(const Screen *screen);
    bool (*moving)(const Screen *screen);
    void (*step)(Screen *screen); /* 1/120 s, while it is moving */
    /* A task has ended, the alarm is due, or it is on top again. */
    void (*wake)(Screen *screen);
    /* Releases what it owns, but not itself. It is called on every way out but a crash. */
    void (*close)(Screen *screen);
} ScreenKind;

/* The first member of every screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    bool typing; /* characters are text, not commands: `action` is given only for other keys */
    bool limits_bandwidth; /* while it moves, frames are left out to stay within 8 kB/s, if
                              app_saves_bytes */
    Micros alarm;          /* when to wake, as app_now counts; 0 for never. Waking clears it. */
};

enum { ALL_HELP, ALL_QUIT, ALL_VIEW, ALL_GLYPHS, ALL_REDRAW };

/* These work on every screen that does not bind the key itself. */
extern const Keymap all_keys;

struct App {
    /* Set these, leave the rest 0, push a screen and call app_run. */
    Profile *profile;
    Events *events;
    Settings *settings;
    const Keymap *const *keymaps; /* every one in the program, ended by NULL */
    void (*home)(App *app);       /* opens a screen when none is left */
    void (*help)(App *app);
    void (*paste)(App *app, const Input *first); /* opens the prompt for a code, with this in it */
    Micros idle_limit;                           /* 0 for none */
    int fps;                                     /* at most */
    bool instant; /* no animation or pause, and no result may depend on timing */

    Surface *surface; /* while it runs */
    Screen *top;
    Micros key_gap;  /* since the current key was last pressed; NEVER if another key came between */
    Buffer parting;  /* for the scrollback, once the terminal is restored */
    bool shows_pull; /* across every hole, until the player turns that off again */
    KeyButtons key_buttons; /* that are on the screen */
    bool idle;              /* the session ended because the player was idle */

    /* The rest is app.c's own. */
    struct Terminal *terminal;
    Screen *closed, *announced;
    bool quitting, scene_is_stale, turned, mouse_lent;
    Input last_key;
    KeyButtons scene_buttons; /* those of `key_buttons` that the scene drew */
    Input clicked_key;        /* while the mouse holds its button down; otherwise it has no name */
    Text toast;
    Micros busy_since, busy_tick; /* when it began (0 if not busy); when to redraw its notice */
    size_t notices_read, notices_drawn, notices_announced; /* offsets in the profile's notices */
    Micros notice_time;
    Micros counted_write;      /* the slow_link_free_at of the last write that was counted */
    Micros next_frame_allowed; /* by the bandwidth limit */
};

/* Makes a screen of `size` zeroed bytes, and puts it on top, or in the place of the one with its
 * role. The app frees it. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Takes a screen off the stack, with all above it. They stay valid until the call that the app is
 * making returns. */
void app_close(Screen *screen);

void app_quit(App *app);

/* Has the scene drawn again. */
void app_redraw(App *app);

/* Applies a setting and saves it, or says in a toast why it could not be saved. */
void app_change_setting(App *app, Setting setting, int value);

/* After any other change to the settings. */
void app_apply_settings(App *app);

/* One line at the foot of the screen, until the next key. */
void app_toast(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* For other notices, warnings and refusals that a screen shows by itself. */
void app_announce(App *app, const char *text);
/* A toast that says why something was refused. */
void app_sorry(App *app, const Error *refusal);
/* Has these whole lines printed after quitting, once, where they can be selected. */
void app_leave_lines(App *app, const char *lines);

/* The field in this room, turned as the player wants. */
Canvas app_canvas(App *app, Rect room);

/* The monotonic time, by which alarms and inputs go. */
Micros app_now(const App *app);
Day app_today(const App *app);
bool app_reduced_motion(const App *app);
void app_bell(App *app);
const char *app_copy(App *app, const char *text); /* to the clipboard; says whether that works */
bool app_has_key_ups(const App *app);
/* Whether a frame sent now would be seen noticeably late. */
bool app_link_is_laggy(const App *app);

/* How long until the player has seen what is still queued on a slow link, and could answer it; 0
 * if little is. */
Micros app_link_lag(const App *app);
/* Whether to draw sparingly: the link is laggy or not LINK_FAST, or the frame rate is set low. */
bool app_saves_bytes(const App *app);

/* Whether the current key is a repeat of one that is held down. Never under `instant`. */
bool app_key_is_held(const App *app);

/* Runs until the end, closes every screen and restores the terminal. False if it cannot start. */
bool app_run(App *app, Error *error);

#endif
