/* Paints the editor's field, header and key bar. */
#ifndef SCREENS_EDITOR_EDITOR_PAINT_H
#define SCREENS_EDITOR_EDITOR_PAINT_H

#include "screens/editor/editor_state.h"

void editor_scene(Screen *screen, Surface *surface);
void editor_draw(Screen *screen, Surface *surface);

/* The file, the course's name and whether it is saved, with `middle` between. */
void editor_paint_header(const Editor *editor, Surface *surface, const char *middle);

#endif
