/* The way into a shared box: who may come in, a newcomer's name, and the welcome. */
#ifndef ARCADE_DOOR_H
#define ARCADE_DOOR_H

#include "arcade/limits.h"
#include "arcade/presence.h"

#define WELCOME_MAX_BYTES 4096

/* Starts as {0}. */
typedef struct {
    Profile *profile;
    Limits limits;
    Presence presence;
    int guesses;   /* at link numbers */
    Error refusal; /* why the door was shut, as a sentence for the player; or empty */
} Door;

/* Takes a place on the box, or sets `refusal`. A profile with a key gets that key's player; if
 * there is none it is a newcomer's, and stays nobody's until door_answer. */
bool door_enter(Door *door, Profile *profile);
void door_leave(Door *door);

static inline bool door_has_newcomer(const Door *door)
{
    return door->profile && !*door->profile->player;
}

/* Takes what a newcomer has typed: a name, or a link number. After false the newcomer may try
 * again, for the reason in `error`, unless `refusal` is set. */
bool door_answer(Door *door, const char *typed, Error *error);

/* Adds the admin's welcome to a Buffer, made safe for a terminal. */
bool door_read_welcome(Lines *lines, void *text);
/* That welcome, if there is one that the player has not seen. */
bool door_welcome(const Door *door, Buffer *text);
void door_note_welcome(const Door *door, const Buffer *text);

#endif
