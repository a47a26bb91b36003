/* The layout that golf, the lab and the editor share: a header, the field, a row for messages
 * and the key bar; and on the field's right, a panel that is filled from the top. */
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
Canvas panel_measure(App *app, Rect *area);
/* The way round that this field lies. */
ViewTurn panel_turn(App *app);

/* As panel_measure, for a scene: it also paints the ground of the whole surface. */
Canvas panel_lay_out(App *app, Rect *area);

/* The same for a panel of figures, which is wide wherever the field can make room. The field stays
 * the same way up. */
Canvas panel_lay_out_wide(App *app, Rect *area);

/* The caption, such as a hole's name, comes first if there is room for both. Either may be empty.
 * A message that is too long for its row covers the key bar too, and the result is false. */
bool panel_message(Surface *surface, const char *caption, Ink ink, const char *text);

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
