/* How a player is getting on: a handicap and its trend, the DAILY medals, and the last weeks. */
#ifndef PLAYER_PROGRESS_H
#define PLAYER_PROGRESS_H

#include "player/stats.h"

#define HANDICAP_ROUNDS 10 /* of which a handicap is the mean */
#define TREND_ROUNDS 40
#define PROGRESS_WEEKS 5

typedef struct {
    const RoundSummary *round;
    int handicap; /* after that round, in tenths of a stroke over par */
} TrendPoint;

/* It borrows from the stats. */
typedef struct {
    const Stats *stats;
    Day today, first_day; /* the last weeks, from a Monday */
    /* The latest rounds that count, oldest first: those of a whole DAILY or seed without help, if
     * the player had not finished that course before. */
    TrendPoint trend[TREND_ROUNDS];
    int count;
    int medals[MEDAL_GOLD + 1], medals_pending; /* of ranked rounds */
} Progress;

/* Works out some of the medals that the stats' history lacks. */
void progress_load(Progress *progress, Stats *stats, Profile *profile);

/* Such as "+2.4"; and "1.5 better in 20 rounds", or what the handicap still needs. */
Text progress_handicap(const Progress *progress);
Text progress_change_text(const Progress *progress);
/* In tenths of a stroke, over the rounds that the text tells of. Below 0 is better. */
int progress_change(const Progress *progress);

/* A medal's initial, or a space if the round has none. */
char progress_medal_letter(const RoundSummary *round);

void progress_write_text(Buffer *out, const Progress *progress);
/* Adds fields to the open JSON object. */
void progress_write_json(Buffer *out, const Progress *progress);

#endif
