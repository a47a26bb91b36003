/* The layout that golf, the lab and the editor share: the field between the header and the key
 * bar, and on its right a panel that is filled from the top. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "draw/text.h"
#include "ui/app.h"

typedef struct {
    Surface *surface;
    Rect area;
    int line; /* the next free one */
} Panel;

/* Returns the field, and sets the panel's area. */
Canvas panel_lay_out(App *app, Rect *area);

/* A hole's name on the field's top edge, where there is room. */
void panel_caption(const Canvas *canvas, const char *name);

/* Words along the foot of the field, or along its top if they would hide the point `clear`. On a
 * narrow screen a second line takes the key bar's place, and never the field's. */
void panel_message(const Canvas *canvas, Vec clear, Ink ink, const char *text);

/* Whether a label and its value share a line. */
bool panel_is_wide(const Panel *panel);
bool panel_is_tall(const Panel *panel);

Writer panel_line(Panel *panel);

/* A blank line, if the panel is tall. */
void panel_gap(Panel *panel);

/* The label or the value may be empty. A reading that does not fit is left out whole. */
void panel_reading(Panel *panel, const char *label, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
