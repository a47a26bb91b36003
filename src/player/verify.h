/* Whether a record is true: its score, and its word about which course it is. */
#ifndef PLAYER_VERIFY_H
#define PLAYER_VERIFY_H

#include "formats/record.h"
#include "search/runner.h"

typedef enum {
    PROOF_TRUE,
    PROOF_FALSE,
    PROOF_UNKNOWN /* this program cannot tell */
} Proof;

/* With `id` and `course` from catalog_open, the round must also be of exactly those holes; they may
 * be NULL. `why` is set unless it is true. */
Proof verify_record(const Record *record, const CourseId *id, const Course *course,
                    const Runner *runner, Error *why);

#endif
