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
    INPUT_NOT_ASCII, /* a byte of some other letter, in a locale that is not UTF-8 */
    /* The rest are answers, which the loop keeps to itself. */
    INPUT_STATUS,   /* to CSI 5 n */
    INPUT_CURSOR,   /* to CSI 6 n, in `column` and `row` */
    INPUT_KITTY,    /* to CSI ? u */
    INPUT_DIRECT,   /* the 24-bit colour that was set has been kept */
    INPUT_PIXELS,   /* mouse mode 1016 is known */
    INPUT_CELL_SIZE /* to CSI 16 t: its width in `column`, and its height in `row` */
} InputKind;

/* A key is always PHASE_PRESS, unless releases are reported. A drag is PHASE_REPEAT. */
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
    int column, row;     /* from 0 */
    double across, down; /* from that cell's centre, in cells, if the terminal reports pixels */
    Micros time;
} Input;

static inline bool input_is_click(const Input *input)
{
    return input->kind == INPUT_MOUSE && input->button == BUTTON_LEFT &&
           input->phase == PHASE_PRESS;
}

#endif
