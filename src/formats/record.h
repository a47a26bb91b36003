/* The round file, as slingstar(5) describes it: a finished round's record, or a save. */
#ifndef FORMATS_RECORD_H
#define FORMATS_RECORD_H

#include "golf/round.h"
#include "io/buffer.h"
#include "io/lines.h"

#define RECORD_VERSION 3
#define RECORD_ID_SIZE 40
#define PLAYER_NAME_SIZE 65

typedef struct {
    Round round; /* as its moves play out, whatever the file claims */
    char id[RECORD_ID_SIZE];
    char player[PLAYER_NAME_SIZE]; /* on a shared box */
    bool ranked;                   /* the DAILY round that counts */

    /* What the file says, for record_is_true. */
    bool claims_finished;
    int claimed_strokes[MAX_PLAYERS], claimed_points[MAX_PLAYERS];
    int claimed_hole, claimed_over; /* see record_read_claims */
    int spare_moves;                /* from the first that the rules refuse, */
    Error refusal;                  /* for this reason */
} Record;

bool record_read(Lines *lines, void *record);
/* For a record that a visitor to a shared box has made: it is not true if it passes the limits of
 * golf/budget.h, and is flown no further. */
bool record_read_budgeted(Lines *lines, void *record);
/* Reads only the lines before the course, and flies nothing. The round gets no holes and no moves,
 * so there is nothing to free. If the file says how far it has got, `claimed_hole` is the number of
 * the hole to be played, from 1, and `claimed_over` the score to par; else both are 0. */
bool record_read_claims(Lines *lines, void *record);
/* Like record_read, but it refuses a record that is not true. */
bool record_read_true(Lines *lines, void *record);
bool record_read_mode(Lines *lines, RoundMode *mode);
bool record_load(Record *record, const char *path, Error *error);
void record_write(Buffer *out, const Record *record);
void record_free(Record *record);

/* Makes it claim just what its shots give. */
void record_claim(Record *record);
/* Whether the shots give the score that the file claims. */
bool record_is_true(const Record *record, Error *why);

#endif
