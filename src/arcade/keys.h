/* Which player owns each SSH key, on a box with an open door. DIR/keys has a file for each
 * fingerprint. A player adds a key with a link number, which is a file of the same format in
 * DIR/links. */
#ifndef ARCADE_KEYS_H
#define ARCADE_KEYS_H

#include "arcade/box.h"

#define KEYS_LONGEST 64 /* bytes of a fingerprint */
#define LINK_DIGITS 12

/* Sets `player` to the owner of a key, or to "" for an unknown key. Fails if the key has a file
 * that cannot be read. */
bool keys_find(const Profile *box, const char *key, char player[PLAYER_NAME_SIZE], Error *error);
bool keys_assign(const Profile *box, const char *key, const char *player, Error *error);

/* The owner of each key, so a name may repeat. A key that cannot be read gets a line in `faults`,
 * unless that is NULL. */
NameList keys_owners(const Profile *box, Buffer *faults);

/* Gives a player's keys to `new_owner`, or removes them if that is NULL. It also cancels the
 * player's link number. */
bool keys_transfer(const Profile *box, const char *player, const char *new_owner, Error *error);

/* A new link number for the profile's player, in place of any other, as "1234 5678 9012". */
bool keys_offer_link(const Profile *profile, Text *number, Error *error);
/* The sentences that tell a player how to use a link number. */
Text keys_link_advice(void);
/* Uses up a link number of LINK_DIGITS digits, and sets `player` to its owner. Returns false if the
 * number is unknown or too old. */
bool keys_use_link(const Profile *box, const char *digits, char player[PLAYER_NAME_SIZE]);

#endif
