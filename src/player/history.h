/* Every finished round, in summary. The rounds directory is the truth. The history file only saves
 * flying each round again, and is mended from that directory whenever the two differ; so neither
 * a crash nor a second game can lose an entry. */
#ifndef PLAYER_HISTORY_H
#define PLAYER_HISTORY_H

#include "player/profile.h"

typedef struct {
    char *id, *title; /* the id is the record's file name, less its suffix */
    uint64_t course;  /* see history_course */
    Day date, daily;  /* `daily` is NO_DAY for any other course */
    RoundMode mode;
    bool fair;   /* see round_is_fair */
    bool ranked; /* the DAILY round that counts */
    int holes, par, strokes, points;
    int grades[GRADE_COUNT];
} RoundSummary;

/* Oldest first. */
typedef struct {
    RoundSummary *rounds;
    int count;
} History;

void history_load(History *history, Profile *profile);
void history_free(History *history);

Path history_path(const Profile *profile, const char *id);

/* The same for rounds that can be compared: those of one course and one mode. */
uint64_t history_course(const Round *round);

bool history_sets_records(const RoundSummary *summary);

/* Further in an endless round; otherwise fewer strokes over par, and then more points. */
bool history_beats(const RoundSummary *a, const RoundSummary *b);

/* The record holder of a course, or NULL. */
const RoundSummary *history_best(const History *history, uint64_t course);

#endif
