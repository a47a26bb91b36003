/* Friends who ride along: finished rounds, each under a name, that are shown beside the player's
 * own on the same course. They are stored with the course and not with a save, so they are there
 * before the first shot and after the last. All that is seen of them comes through friends_beside,
 * which gives only the holes that the player has finished. So they cost no rank. */
#ifndef PLAYER_FRIENDS_H
#define PLAYER_FRIENDS_H

#include "golf/budget.h"
#include "player/profile.h"

#define MOST_FRIENDS 6 /* on one course; so many fit on the smallest scorecard */

typedef struct {
    char name[SEAT_NAME_SIZE];
    bool helped;
    uint8_t holes[BUDGET_HOLES]; /* the strokes of each, or 0 */
    int strokes, over;           /* in all of those, and against their par */
    int mulligans;               /* spent on them */
} Friend;

typedef struct {
    int count;
    int holes;               /* that the player has finished */
    Friend at[MOST_FRIENDS]; /* in the order of their names */
} Friends;

/* With those that were taken back. Each one's `player` is an index into Friends. Free `at`. */
typedef struct {
    Played *at;
    int count;
} FriendShots;

/* Whether it is a whole course by one player, which is the kind of round that has friends. */
bool friends_may_join(const Round *round);
/* Whether two such rounds have the same holes and mulligans. */
bool friends_share_course(const Round *a, const Round *b);

/* `shots` may be NULL. */
Friends friends_beside(Profile *profile, const Round *own, FriendShots *shots);

/* The record must be a true and finished one. A round that rides already only takes the new name.
 * An empty `name` keeps that one's, or else makes one up; `given` is the name that it has now. */
bool friends_add(Profile *profile, const Record *record, const char *name, Text *given,
                 Error *error);
bool friends_rename(Profile *profile, const Round *own, const char *old, const char *name,
                    Error *error);
bool friends_remove(Profile *profile, const Round *own, const char *name, Error *error);

/* What to tell the player of a friend who has just been added. */
Text friends_welcome(const char *name);
/* Such as "Ann -3", or "Bob +1 (helped)". */
Text friends_score(const Friend *friend);
/* How the player's round compares with the best of theirs, such as "You beat Ann by 2". */
Text friends_verdict(const Friends *friends, const Round *own);

#endif
