/* Which player owns each SSH key, on a box with an open door. DIR/keys has a file for each
 * fingerprint. A player adds a key with a link number, which is a file of the same format in
 * DIR/links. A key that is linked away from a name keeps its old file, as FINGERPRINT+N, and so
 * can go back. */
#ifndef ARCADE_KEYS_H
#define ARCADE_KEYS_H

#include "arcade/change.h"

#define KEYS_LONGEST 64 /* bytes of a fingerprint */
#define LINK_DIGITS 12
#define LINK_MOST_GUESSES 3 /* in a session */

/* Sets `player` to the owner of a key, or to "" for an unknown key. Fails if the key has a file
 * that cannot be read. */
bool keys_find(const Profile *box, const char *key, char player[PLAYER_NAME_SIZE], Error *error);
void keys_assign(Change *change, const char *key, const char *player);

/* The owner of each key, so a name may repeat. A key that cannot be read gets a line in `faults`,
 * unless that is NULL. */
NameList keys_owners(const Profile *box, Buffer *faults);

/* Gives a player's keys to `new_owner`, or removes them if that is NULL. It also cancels the
 * player's link number. */
void keys_transfer(Change *change, const char *player, const char *new_owner);

/* A new link number for the profile's player, in place of any other, as "1234 5678 9012". */
bool keys_offer_link(const Profile *profile, Text *number, Error *error);
/* The sentences that tell a player how to use a link number. */
Text keys_link_advice(void);

/* Whether the text has only digits, and blanks or dashes between them. */
bool keys_is_number(const char *typed);
/* Whether the profile's key has had this name, and been linked away from it. */
bool keys_had_name(const Profile *profile, const char *name);
/* Gives the profile's key to the owner of a link number, which is used up, or back to a name that
 * it has had. Sets `player` to that name. The caller holds presence_lock. */
bool keys_link(Profile *profile, const char *typed, char player[PLAYER_NAME_SIZE], Error *error);

#endif
