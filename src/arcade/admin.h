/* What the admin does to a shared box. Each task says in `out` what it has done. One that fails
 * has changed nothing, except that prune keeps what it did for earlier players. */
#ifndef ARCADE_ADMIN_H
#define ARCADE_ADMIN_H

#include "player/profile.h"
#include "search/runner.h"

/* Run as root, this becomes the account that owns DIR, or `nobody` in the group of DIR. The game
 * can then use the files that it makes, and it can harm nothing that a player could not. */
bool admin_drop_privileges(const Profile *box, Error *error);

/* Undoes any change that was cut short, so that no task sees half of one. */
bool admin_recover(const Profile *box, Error *error);

/* Finds the player with the typed name, in any letter case. An exact match wins. */
bool admin_find(const Profile *box, const char *typed, char player[PLAYER_NAME_SIZE], Error *error);

void admin_list(const Profile *box, bool json, Buffer *out);
bool admin_ban(const Profile *box, const char *player, Buffer *out, Error *error);
bool admin_unban(const Profile *box, const char *player, Buffer *out, Error *error);

/* These two refuse a player who is online, and hold up all logins while they run. */
bool admin_rename(const Profile *box, const char *player, const char *name, Buffer *out,
                  Error *error);
bool admin_give_back(const Profile *box, const char *player, Buffer *out, Error *error);

/* Removes unranked rounds that are older than `days`, and visitors who have no entry and have not
 * been back in that time. It skips players who are online. */
bool admin_prune(const Profile *box, int days, bool dry_run, Buffer *out, Error *error);

/* Adds a line to `faults` for each thing that is wrong, as this account sees it. `served` says that
 * sshd sends players here. */
void admin_check(const Profile *box, bool served, const Runner *runner, Buffer *faults);

#endif
