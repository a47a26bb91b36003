/* Where one player's files live, and what the player must be told about them. Trouble with files
 * never stops play. */
#ifndef PLAYER_PROFILE_H
#define PLAYER_PROFILE_H

#include "formats/record.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "io/file.h"
#include "io/lines.h"

typedef struct {
    Path data;     /* a directory; empty if there is no home */
    Path settings; /* a file; empty likewise */
    Path host;     /* the directory of a shared box, or empty */
    char player[PLAYER_NAME_SIZE];
    const char *key; /* the fingerprint by which the player came to an open box, or NULL */
    int wrong_links; /* link numbers that this session has guessed */
    int megabytes;   /* that the player may keep there; 0 is any number */
    Clock clock;
    bool read_only;          /* nothing is written or set aside */
    bool write_failure_told; /* the one notice about failed writes has been given */
    Buffer notices;          /* one a line */
    /* The best of each Tour hole that could not be stored, so that it counts until the game ends.
     */
    struct {
        Score score;
        int stars;
    } unstored[JOURNEY_HOLES];
} Profile;

/* From the XDG variables and HOME. Nothing is made until there is something to store. */
void profile_open(Profile *profile);

/* On a shared box. A NULL name means the account's. */
bool profile_open_hosted(Profile *profile, const char *directory, const char *name, Error *error);
/* The two halves of that. Between them the profile is nobody's, and stores nothing. */
bool profile_open_box(Profile *profile, const char *directory, Error *error);
void profile_set_player(Profile *profile, const char *name);
/* Another player's on the same box, to read and never to change. */
Profile profile_of_other(const Profile *own, const char *name);
void profile_close(Profile *profile);

static inline bool profile_is_hosted(const Profile *profile)
{
    return *profile->host.text != '\0';
}

/* A name made safe as a file's, and different for different names. */
Path profile_file_name(const char *name);
/* The reverse, as far as a dot or the end. Returns the rest, or NULL if no name gives that. */
const char *profile_read_file_name(const char *file, char name[PLAYER_NAME_SIZE]);

/* A path under the data directory, or an empty one if there is none. */
Path profile_path(const Profile *profile, const char *format, ...) PRINTF_LIKE(2, 3);

/* Private ones, as the XDG specification asks; or on a shared box, as open as the box. */
bool profile_make_parents(const Profile *profile, const char *path, Error *error);
/* Removes the temporary files that killed games have left. */
void profile_sweep(const Profile *profile);

/* Whether the data folder, or the nearest above it that exists, may be written. */
bool profile_can_store(const Profile *profile);
/* Whether the player is within the quota on a shared box. If not, there is a notice. */
bool profile_has_room(Profile *profile);

/* Replaces a file atomically, making its directories, and frees the text. The first failure becomes
 * a notice. */
bool profile_write(Profile *profile, const char *path, Buffer *text);
/* The one way in which the game reads what it has stored. A missing file is no news. One that
 * `read` refuses is set aside, with a notice. READ_KEPT is a file that could be neither read nor
 * moved, and must not be replaced. */
typedef enum { READ_WHOLE, READ_NONE, READ_KEPT } ReadResult;
ReadResult profile_read(Profile *profile, const char *path, LinesReader *read, void *into);
/* This one does not look at the quota: a game asks profile_has_room before it begins a save. */
bool profile_write_record(Profile *profile, const char *path, const Record *record);

static inline Day profile_today(const Profile *profile)
{
    return clock_today(&profile->clock);
}

void profile_notice(Profile *profile, const char *text);

/* Keeps another game of this player's waiting until profile_unlock. If that cannot be done, the
 * player gets a notice, and play goes on. */
int profile_lock(Profile *profile);
void profile_unlock(int lock);

#endif
