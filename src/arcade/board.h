/* A leaderboard of a shared box: that of a DAILY, or of one of the box's own courses. An entry is a
 * round record. Its score counts only once its shots have been flown again on the real course, and
 * a cache (board_cache.h) remembers that until the entry changes. */
#ifndef ARCADE_BOARD_H
#define ARCADE_BOARD_H

#include "player/box_courses.h"
#include "player/share.h"
#include "search/runner.h"
#include <sys/stat.h>

#define BOARD_NEEDS_HOST "the board is that of a shared box, and needs --host DIR"

typedef struct {
    uint64_t stamp;   /* of its file */
    int64_t finished; /* when that was written, in nanoseconds */
    int par, strokes, points;
    int rank;       /* from 1; equal scores share one */
    uint8_t length; /* in holes */
    uint8_t holes[BOX_COURSE_MAX_HOLES],
        pars[BOX_COURSE_MAX_HOLES]; /* the strokes of each, and its par */
    char player[PLAYER_NAME_SIZE];
} BoardEntry;

_Static_assert(sizeof(BoardEntry) % sizeof(uint64_t) == 0, "a cache is sealed a word at a time");

typedef enum {
    BOARD_QUICK,   /* the cache stands while the list of files does, and nothing is refused aloud */
    BOARD_CHECKED, /* it stands for each entry that has not changed */
    BOARD_PROVED   /* nothing in it is believed */
} BoardCare;

typedef struct {
    /* Set these, then call board_read. */
    Day day;                  /* of a DAILY; or NO_DAY, and */
    BoxCourseName box_course; /* one of the box's courses */

    CourseId course;
    char title[NAME_SIZE];
    BoardEntry *entries; /* best first */
    int count;
    Buffer refusals; /* a line for each file that did not hold up, and one that counts them */
} Board;

/* It only reads the profile, and may run on another thread. On failure the board is empty. */
bool board_read(Board *board, const Profile *profile, BoardCare care, const Runner *runner,
                Error *error);
void board_free(Board *board);

/* Whether a file in a board's folder is safe to read. */
bool board_is_entry_file(const char *path, struct stat *status, Error *error);

/* The player's entry, or NULL. */
const BoardEntry *board_find(const Board *board, const char *player);

/* share_of, with the round's place if it is on a board. */
Share board_share(const Profile *profile, const Game *game);

/* As a table, or a line of JSON an entry. */
void board_write(Buffer *out, const Board *board, bool json);

/* The COURSE that plays it. */
Text board_course(const Board *board);
/* A rival's round, to watch, unless that day is locked. */
bool board_load_round(Profile *profile, const Board *board, const char *rival, Record *record,
                      Error *error);

#endif
