/* What comes before the title on a shared box: a newcomer's name, and the admin's welcome. */
#ifndef SCREENS_ARCADE_DOOR_H
#define SCREENS_ARCADE_DOOR_H

#include "arcade/door.h"
#include "ui/app.h"

/* Asks for a newcomer's name, and calls `on_named` once the profile has its player. The app quits
 * if the player is refused. */
void door_screen_open(App *app, Door *door, void (*on_named)(void *context), void *context);

/* Shows the welcome, and returns true, if there is one that the player has not seen. */
bool welcome_open(App *app, const Door *door);

#endif
