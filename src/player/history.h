/* Every finished round, in summary. The rounds directory is the truth. The history file only saves
 * flying each round again, and is mended from that directory whenever the two differ; so neither
 * a crash nor a second game can lose an entry. */
#ifndef PLAYER_HISTORY_H
#define PLAYER_HISTORY_H

#include "player/match.h"
#include "player/profile.h"

typedef struct {
    char *id, *title; /* the id is the record's file name, less its suffix */
    uint64_t course;  /* see history_course */
    Day date, daily;  /* `daily` is NO_DAY for any other course */
    RoundMode mode;
    bool fair;        /* see round_is_fair */
    bool ranked;      /* the DAILY round that counts */
    bool generated;   /* a whole DAILY or seed, played once through */
    bool medal_known; /* only ever of a ranked round: see history_find_medals */
    Medal medal;
    int holes, par, strokes, points;
    int grades[GRADE_COUNT];
} RoundSummary;

/* Oldest first. */
typedef struct {
    RoundSummary *rounds;
    int count;
    bool file_kept; /* its file could not be read or set aside, so it must not be replaced */
} History;

void history_load(History *history, Profile *profile);
void history_free(History *history);

/* A medal takes the bots a whole round to work out, so the history file keeps it. This finds and
 * stores up to `most` that are missing, the newest first. Loading finds one, which is enough to
 * keep up with a player. */
void history_find_medals(History *history, Profile *profile, int most);

extern const char *const history_medal_words[MEDAL_GOLD + 1];

Path history_path(const Profile *profile, const char *id);

/* The same for rounds that can be compared: those of one course and one mode. */
uint64_t history_course(const Round *round);

bool history_sets_records(const RoundSummary *summary);

/* Further in an endless round; otherwise fewer strokes over par, and then more points. */
bool history_beats(const RoundSummary *a, const RoundSummary *b);

/* The record holder of a course, or NULL. */
const RoundSummary *history_best(const History *history, uint64_t course);

#endif
