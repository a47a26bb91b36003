/* The course editor's screen. */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "editor/draft_file.h"
#include "ui/app.h"

/* Asks which file to edit, and opens the editor. */
void editor_ask_for_file(App *app);
/* Opens the editor on a file, which it takes over. */
void editor_open(App *app, const DraftFile *file);

#endif
