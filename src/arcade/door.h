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
    Error refusal; /* why the player may not enter or stay, as a sentence; or empty */
} Door;

/* Starts a session on the box, or fails and sets `refusal`. A profile with a key gets that key's
 * player. If the key is new, the profile has no player until door_answer succeeds. */
bool door_enter(Door *door, Profile *profile);
/* Whether the player is banned, in which case `refusal` says so. A ban ends a session by SIGTERM.
 */
bool door_check_ban(Door *door);
void door_leave(Door *door);

static inline bool door_has_newcomer(const Door *door)
{
    return door->profile && !*door->profile->player;
}

/* Takes what a newcomer has typed: a name, or a link number. After false the newcomer may try
 * again, for the reason in `error`, unless `refusal` is set. */
bool door_answer(Door *door, const char *typed, Error *error);

/* The same for a player who has a name: a link number, or a name that the key has had. The session
 * goes on as it is, and `news` says what the next will be. */
bool door_link(Profile *profile, const char *typed, Text *news, Error *error);

/* A LinesReader that appends the admin's welcome to a Buffer, made safe for a terminal. */
bool door_read_welcome(Lines *lines, void *text);
/* Loads the welcome into `text`. Returns false if there is none, or the player has seen it. */
bool door_welcome(const Door *door, Buffer *text);
/* Remembers that the player has seen this text. */
void door_note_welcome(const Door *door, const Buffer *text);

#endif
