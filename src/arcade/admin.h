/* What the admin does to a shared box. Each task says in `out` what it has done. One that fails
 * half way can be run again. */
#ifndef ARCADE_ADMIN_H
#define ARCADE_ADMIN_H

#include "player/profile.h"
#include "search/runner.h"

/* If this is root, it becomes the account that owns DIR, or a stranger in DIR's group. Then what it
 * makes is the game's to use, and it can harm nothing that a player could not. */
bool admin_step_down(const Profile *box, Error *error);

/* The player whom a name means, in any letter case. */
bool admin_find(const Profile *box, const char *typed, char player[PLAYER_NAME_SIZE], Error *error);

void admin_list(const Profile *box, bool json, Buffer *out);
bool admin_ban(const Profile *box, const char *player, Buffer *out, Error *error);
bool admin_unban(const Profile *box, const char *player, Buffer *out, Error *error);

/* These two refuse a player who is on, and keep everyone from entering meanwhile. */
bool admin_rename(const Profile *box, const char *player, const char *name, Buffer *out,
                  Error *error);
bool admin_give_back(const Profile *box, const char *player, Buffer *out, Error *error);

/* Removes what is older than that and counts for nothing. It passes over those who are on. */
bool admin_prune(const Profile *box, int days, bool dry_run, Buffer *out, Error *error);

/* Adds a line to `faults` for each thing that is wrong, as this account sees it. `served` says that
 * sshd sends players here. */
void admin_check(const Profile *box, bool served, const Runner *runner, Buffer *faults);

#endif
