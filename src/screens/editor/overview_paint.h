/* Lays out the overview's cards, one for each hole, and draws them. The chosen card is the editor's
 * hole in view. */
#ifndef SCREENS_EDITOR_OVERVIEW_PAINT_H
#define SCREENS_EDITOR_OVERVIEW_PAINT_H

#include "screens/editor/editor_state.h"
#include "ui/menu.h"

#define NO_PLACE (-1)

typedef struct {
    Screen screen;
    Editor *editor;
    Menu buttons;
    Text message;  /* until the next press; a toast would hide the buttons */
    int moving_to; /* where the chosen hole would go if it were put down; or NO_PLACE */
    bool pressed;  /* the mouse's button went down on a card, and is not up yet */
    bool opens;    /* releasing the button on that card opens the hole */

    Rect room;
    ViewTurn turn;
    int across, down;
    int top; /* the first row of cards in sight */
} Overview;

/* The place of the chosen card. */
static inline int overview_cursor(const Overview *overview)
{
    return overview->moving_to == NO_PLACE ? overview->editor->index : overview->moving_to;
}

/* Fits the cards to the terminal, and scrolls them to the cursor. */
void overview_lay_out(Overview *overview);
/* The place of the card at a cell, or NO_PLACE. It may be past the last hole. */
int overview_place_at(const Overview *overview, int column, int row);
void overview_scene(Screen *screen, Surface *surface);
void overview_draw(Screen *screen, Surface *surface);

#endif
