/* A round being played, with all that must happen around it: saving at every shot, ranking, stars
 * and records. The screen and the text mode both play through this. */
#ifndef STORE_PLAY_H
#define STORE_PLAY_H

#include "store/profile.h"
#include "store/settings.h"

/* With neither a course nor a draft, it asks for the ghost's course; and without a ghost either,
 * to continue the latest save. */
typedef struct {
    const char *course;  /* a COURSE argument */
    const Course *draft; /* holes to try out, of which nothing is stored */
    RoundMode mode;
    int players;        /* 0 is 1 */
    int hole;           /* from 1: the one hole to practise, or where MODE_STAGES begins */
    bool fresh;         /* even if there is a round to resume */
    const char *ghost;  /* a record's file, "best", or NULL */
    const char *rival;  /* or a name on the day's board */
    const char *record; /* a file for the finished round; borrowed for as long as the play */
} PlayRequest;

typedef struct {
    Profile *profile;
    Record record;
    bool saved; /* at every shot; a single hole of practice is not */
    bool resumed;
    uint64_t fingerprint; /* of its save as this game left it */
    Path superseded;      /* an older save, to remove once this round has one */
    const char *record_path;
    bool has_ghost;
    bool ghost_saved; /* beside the save */
    Record ghost;
    int stars;     /* for the last hole finished, or -1 */
    bool new_best; /* once finished */
} Play;

/* NULL on failure. The first hole is ready, and a resumed round stands at a hole that is not over.
 */
Play *play_open(Profile *profile, const PlayRequest *request, const Runner *runner, Error *error);
void play_close(Play *play);

/* A finished round from the history, to look at again. NULL on failure. */
Play *play_review(Profile *profile, const char *id, Error *error);

/* The same course again in another mode, from hole `hole` of this round. */
Play *play_again(const Play *play, RoundMode mode, int hole, Error *error);

/* Plays and saves. `easy` says that the long preview was on. */
void play_shoot(Play *play, Shot shot, bool easy);

/* Marks the round for a hint, unless hints are locked. */
bool play_take_hint(Play *play, Error *error);
bool play_undo(Play *play, Error *error);

/* Whether help with this round is locked, as it is for the ranked round on a shared box. */
bool play_is_locked(const Play *play);

/* The preview that the settings ask for, but never the easy one where help is locked. */
int play_preview_steps(const Play *play, const Settings *settings);

/* Whether it is, or as things stand will be, the DAILY round that counts. */
bool play_is_ranked(const Play *play);

/* Races a record's file, or the player's best with "best". */
bool play_add_ghost(Play *play, const char *ghost, Error *error);

/* Whether the player has a best round of this course to race. */
bool play_has_best(const Play *play);

/* By how many strokes the player leads the ghost, over the holes that both have finished. */
int play_ghost_lead(const Play *play);

/* The ghost's shots on the current hole, and how many they are; 0 if it has not played it. */
int play_ghost_shots(const Play *play, Shot *shots, int room, Score *score);

#endif
