/* Whose each SSH key is, on an open box: a file in DIR/keys for every fingerprint. A player adds a
 * key by a link number, which is a file of the same kind in DIR/links. */
#ifndef ARCADE_KEYS_H
#define ARCADE_KEYS_H

#include "arcade/box.h"

#define KEYS_LONGEST 64 /* bytes of a fingerprint */
#define LINK_DIGITS 12

/* The player of a key, or "" for a stranger's. False if its file is there but cannot be read. */
bool keys_find(const Profile *box, const char *key, char player[PLAYER_NAME_SIZE], Error *error);
bool keys_give(const Profile *box, const char *key, const char *player, Error *error);

/* The player of every key. Those that cannot be read get a line in `faults`, unless that is NULL.
 */
NameList keys_owners(const Profile *box, Buffer *faults);

/* Makes a player's keys another's, or with NULL nobody's; and ends the player's link number. */
bool keys_hand_over(const Profile *box, const char *player, const char *heir, Error *error);

/* A new link number for the profile's player, in place of any other, as "1234 5678 9012". */
bool keys_offer_link(const Profile *profile, Text *number, Error *error);
/* What to do with it. */
Text keys_link_advice(void);
/* Spends a link number of LINK_DIGITS digits. False if there is no such one, or it is too old. */
bool keys_take_link(const Profile *box, const char *digits, char player[PLAYER_NAME_SIZE]);

#endif
