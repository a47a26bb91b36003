/* Places on the screen that name a key, and that press it when they are clicked. */
#ifndef UI_KEY_BUTTONS_H
#define UI_KEY_BUTTONS_H

#include "draw/surface.h"
#include "term/input.h"

#define MOST_KEY_BUTTONS 64

/* Starts as {0}. */
typedef struct {
    int count;
    struct {
        Rect place;     /* in one row */
        uint64_t shown; /* a hash of the text there */
        char key[KEY_NAME_SIZE];
    } buttons[MOST_KEY_BUTTONS];
} KeyButtons;

/* Makes a button of text that has just been drawn. It works until something is drawn over it, so
 * a prompt or a toast that hides the key bar need not say so. */
void key_buttons_add(KeyButtons *all, const Surface *surface, Rect place, const char *key);

/* Whether the input is a click on a button. If so, `key` becomes a press of that key. It types no
 * character, even in a prompt. */
bool key_buttons_press(const KeyButtons *all, const Surface *surface, const Input *input,
                       Input *key);

#endif
