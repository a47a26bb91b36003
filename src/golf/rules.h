/* The ways of playing. Each is one row of rules, and the rest of the program asks that row what is
 * allowed, never which mode it is. */
#ifndef GOLF_RULES_H
#define GOLF_RULES_H

#include "core/base.h"

/* Codes and the names of saves hold these numbers, so a new mode goes last. */
typedef enum { MODE_ROUND, MODE_ENDLESS, MODE_PRACTICE, MODE_STARS, MODE_COUNT } RoundMode;

typedef struct {
    const char *name;  /* in files and JSON */
    const char *label; /* for the player; empty if there is nothing to say */
    bool standard;     /* the course once through: it may be ranked, and has bots and boards */
    bool sets_records; /* unless it has had help */
    bool practice;     /* shots may be taken back, and the shot map seen while aiming */
    bool retry;        /* a hole may be begun again */
    bool journey;      /* holes are played for stars, and numbered on through the Tours */
    /* If this is set, holes are made without end, until the player is this far over par. Such a
     * round is scored by its holes. */
    int ends_over_par;
} Rules;

extern const Rules mode_rules[MODE_COUNT];

#endif
