/* A player's records and the Tours' stars, added up. Only fair rounds set them. */
#ifndef PLAYER_STATS_H
#define PLAYER_STATS_H

#include "golf/tour.h"
#include "player/history.h"
#include "player/profile.h"

/* It owns its history, and the pointers, each of which may be NULL, lead into that. */
typedef struct {
    History history;
    int holes, grades[GRADE_COUNT];
    int dailies, streak, best_streak; /* of ranked rounds */
    const RoundSummary *best_daily, *best_seed, *best_tour[TOURS], *best_endless;
    const RoundSummary *today; /* its ranked round */
    int stars, stars_possible; /* of the whole journey */
    int tour_stars[TOURS];
} Stats;

/* A streak lives on through the day after its last round. */
void stats_load(Stats *stats, Profile *profile);
void stats_free(Stats *stats);

/* The days in a row with a ranked round, up to this one; 0 if it has none. */
int stats_streak_on(const History *history, Day day);

/* The ranked round of a DAILY, or else the latest, or NULL. */
const RoundSummary *stats_daily(const Stats *stats, Day day);

/* Adds the records as lines of text. `paged` gives them the tabs, headings and bars that a pager
 * sets in colour. */
void stats_write_text(Buffer *out, const Stats *stats, bool paged);
/* Adds them as fields of the open JSON object. */
void stats_write_json(Buffer *out, const Stats *stats);

/* The best so far on this hole of the journey; not `done` if it has never been sunk. */
Score stars_best(Profile *profile, int number, int *stars);

/* Keeps the round's current hole if it is a Tour hole, sunk without help, and a new best. Returns
 * the stars that it earns, or -1 if it cannot earn any. */
int stars_note(Profile *profile, const Round *round);

#endif
