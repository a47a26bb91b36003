/* The editor's actions and their keys. */
#ifndef SCREENS_EDITOR_EDITOR_KEYS_H
#define SCREENS_EDITOR_EDITOR_KEYS_H

#include "ui/app.h"

typedef enum {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_UP,
    EDIT_DOWN,
    EDIT_BIG_LEFT,
    EDIT_BIG_RIGHT,
    EDIT_BIG_UP,
    EDIT_BIG_DOWN,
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
    EDIT_GRAB_WHOLE,
    EDIT_FINE,
    EDIT_PLANET,
    EDIT_REPULSOR,
    EDIT_WORMHOLE,
    EDIT_BELT,
    EDIT_NEBULA,
    EDIT_BEACON,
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
    EDIT_OVERVIEW,
    EDIT_RUN,
    EDIT_MENU,
    EDIT_QUIT,
    EDIT_ACTIONS
} EditAction;

extern const Keymap editor_keys;

static inline bool editor_action_adds_a_part(int action)
{
    return action >= EDIT_PLANET && action <= EDIT_BEACON;
}

/* The first key of an action, as the screen shows it. */
Text editor_key_label(const App *app, int action);

#endif
