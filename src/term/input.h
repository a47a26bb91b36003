/* One thing that the user did, or that the terminal said. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "core/base.h"
#include "core/stepclock.h"

#define KEY_NAME_SIZE 20

typedef enum {
    INPUT_KEY,
    INPUT_PASTE, /* one character of it, in `code` */
    INPUT_MOUSE,
    INPUT_FOCUS_LOST,
    INPUT_STATUS, /* the answer to CSI 5 n; the loop keeps this and the next two to itself */
    INPUT_CURSOR, /* the answer to CSI 6 n, in `column` and `row` */
    INPUT_KITTY   /* the answer to CSI ? u */
} InputKind;

/* A key is always PHASE_PRESS, unless key-up events are on. A drag is PHASE_REPEAT. */
typedef enum { PHASE_PRESS, PHASE_REPEAT, PHASE_RELEASE } Phase;

typedef enum { BUTTON_LEFT = 1, BUTTON_MIDDLE, BUTTON_RIGHT, WHEEL_UP, WHEEL_DOWN } Button;

typedef struct {
    InputKind kind;
    Phase phase;
    /* "q", "?", "Space", "Enter", "Escape", "Backspace", "Tab", "Left", "S-Left", "C-l", "F1",
     * "PageUp". A letter is the small Latin one on that key, whatever the case and layout. */
    char key[KEY_NAME_SIZE];
    uint32_t code; /* the character as it was typed, or 0 */
    Button button;
    int column, row; /* from 0 */
    Micros time;
} Input;

static inline bool input_is_click(const Input *input)
{
    return input->kind == INPUT_MOUSE && input->button == BUTTON_LEFT &&
           input->phase == PHASE_PRESS;
}

#endif
