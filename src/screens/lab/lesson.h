/* A script played on the screen, with its captions: one of the lab's lessons, or anyone's. */
#ifndef SCREENS_LAB_LESSON_H
#define SCREENS_LAB_LESSON_H

#include "lab/script.h"
#include "ui/app.h"

void lesson_open_list(App *app);
/* It takes over the script, and leaves it empty. */
void lesson_open_script(App *app, Script *script, const char *title);

#endif
