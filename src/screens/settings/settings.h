/* The screens that change the settings and the keys. */
#ifndef SCREENS_SETTINGS_SETTINGS_H
#define SCREENS_SETTINGS_SETTINGS_H

#include "ui/app.h"

void settings_screen_open(App *app);
void rebind_open(App *app);
void link_open(App *app);

#endif
