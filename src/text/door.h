/* A shared box's door, in plain lines. */
#ifndef TEXT_DOOR_H
#define TEXT_DOOR_H

#include "arcade/door.h"
#include "text/console.h"

/* Asks for a name until one is accepted. Returns false if the newcomer leaves or is refused. */
bool console_ask_name(Console *console, Door *door);
/* Prints the admin's welcome, if it is due. */
void console_welcome(Console *console, const Door *door);
/* Takes a link number or an earlier name. If `typed` is empty, it gives the player a number. */
void console_link(Console *console, const char *typed);

#endif
