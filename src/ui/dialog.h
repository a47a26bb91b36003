/* The pieces that frame every screen: a box, the header and the key bar. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "draw/text.h"
#include "ui/app.h"

/* An entry of the key bar: the first key of `count` actions in a row, and what they do. */
typedef struct {
    const Keymap *keys;
    int action, count;
    const char *label;
} KeyHint;

/* A centred box with room for this much, or as much as fits. Returns that room. */
Rect dialog_box(Surface *surface, const char *title, int columns, int rows);

/* The same at a given place, which includes its frame. */
Rect dialog_box_at(Surface *surface, const char *title, Rect outside);

/* Names of keys, with the arrows in words where there is only ASCII: '<' is another key. */
Text dialog_spell_keys(const Surface *surface, const char *keys);

/* On the last row. Hints that do not fit are left out, but never the last. A click on a
 * hint presses its key. */
void dialog_key_bar(App *app, Surface *surface, const KeyHint *hints, int count);

/* On the first row: a title, and the key for help. Returns a writer for the room between. */
Writer dialog_header(App *app, Surface *surface, const char *title);

#endif
