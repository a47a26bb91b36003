/* The players of a shared box, their entries, and who is banned. */
#ifndef ARCADE_ROSTER_H
#define ARCADE_ROSTER_H

#include "arcade/box.h"

/* These add to the list. roster_add_players adds each player who has a folder, and
 * roster_add_entrants adds the name on each entry of every board, so names repeat. */
void roster_add_players(const Profile *box, NameList *names);
void roster_add_entrants(const Profile *box, NameList *names);

/* The folders under DIR/board in which a player has an entry, and the path of one. */
NameList roster_boards(const Profile *box, const char *player);
Path roster_entry(const Profile *box, const char *board, const char *player);

/* A ban is the folder DIR/banned/NAME. The player's entries stay where they are, and whatever reads
 * a board leaves them out, so it does not matter when one arrives. */
bool roster_is_banned(const Profile *box, const char *player);
NameList roster_banned(const Profile *box);

#endif
