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
    uint64_t stamp;   /* the file_stamp of its file */
    int64_t finished; /* when the file was written, in nanoseconds */
    int par, strokes, points;
    int rank;       /* from 1; equal scores share one */
    int mulligans;  /* spent; or -1 if the course has none */
    uint8_t length; /* in holes */
    uint8_t holes[BOX_COURSE_MAX_HOLES],
        pars[BOX_COURSE_MAX_HOLES]; /* the strokes of each, and its par */
    char player[PLAYER_NAME_SIZE];
} BoardEntry;

_Static_assert(sizeof(BoardEntry) % sizeof(uint64_t) == 0, "a cache's checksum reads whole words");

/* How much of the cache board_read believes. A board that comes whole from the cache lists no
 * refusals. */
typedef enum {
    TRUST_WHOLE_CACHE, /* all of it, unless the list of files has changed */
    TRUST_UNCHANGED,   /* the score of each entry whose file has not changed */
    TRUST_NOTHING      /* every entry is flown again */
} CacheTrust;

typedef struct {
    /* Set these, then call board_read. */
    Day day;                  /* the day of a DAILY, or NO_DAY */
    BoxCourseName box_course; /* with NO_DAY, which of the box's courses */

    CourseId course;
    char title[NAME_SIZE];
    BoardEntry *entries; /* best first */
    int count;
    bool behind;     /* these are the cache's, as another session was still checking the latest */
    int refused;     /* files that are not true entries */
    Buffer refusals; /* a line for each of those, with the reason */
} Board;

/* It only reads the profile, and may run on another thread. On failure the board is empty. */
bool board_read(Board *board, const Profile *profile, CacheTrust trust, const Runner *runner,
                Error *error);
void board_free(Board *board);

/* Whether a file in a board's folder is safe to read. */
bool board_is_entry_file(const char *path, struct stat *status, Error *error);

/* The player's entry, or NULL. */
const BoardEntry *board_find(const Board *board, const char *player);

/* Whether the board's course has mulligans. */
bool board_has_mulligans(const Board *board);

/* The line in the admin's file DIR/address, or "" if there is no such file. */
bool board_read_address(const Profile *box, char address[SHARE_ADDRESS_SIZE], Error *error);

/* Returns share_of(game), with the box's address, and the round's place if it is on a board. */
Share board_share(const Profile *profile, Game *game);

/* Appends the board as a table, or as one line of JSON for each entry. */
void board_write(Buffer *out, const Board *board, bool json);

/* The COURSE argument with which to play this board's course. */
Text board_course(const Board *board);
/* Loads a rival's round for watching. It fails while that day is locked for this player. */
bool board_load_round(Profile *profile, const Board *board, const char *rival, Record *record,
                      Error *error);

#endif
