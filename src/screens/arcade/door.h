/* What comes before the title on a shared box: a newcomer's name, and the admin's welcome. */
#ifndef SCREENS_ARCADE_DOOR_H
#define SCREENS_ARCADE_DOOR_H

#include "arcade/door.h"
#include "ui/app.h"

/* Calls `named` once the profile is the player's. It quits if the door is shut. */
void door_screen_open(App *app, Door *door, void (*named)(void *context), void *context);

/* Opens nothing, and is false, unless the welcome is due. */
bool welcome_open(App *app, const Door *door);

#endif
