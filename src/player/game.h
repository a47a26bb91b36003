/* A round being played, with all that must happen around it: saving at every shot, ranking, stars
 * and records. The screen and the text mode both play through this. */
#ifndef PLAYER_GAME_H
#define PLAYER_GAME_H

#include "formats/settings.h"
#include "player/profile.h"

/* With neither a course nor a draft, it asks for the ghost's course; and without a ghost either,
 * to continue the latest save. */
typedef struct {
    const char *course;  /* a COURSE argument */
    const Course *draft; /* holes to try out, of which nothing is stored */
    RoundMode mode;
    int players;        /* 0 is 1 */
    int hole;           /* from 1: the one hole to practise, or where MODE_STARS begins */
    bool fresh;         /* even if there is a round to resume */
    const char *ghost;  /* a record's file, "best", or NULL */
    const char *rival;  /* or a name on the day's board */
    const char *record; /* a file for the finished round; borrowed for as long as the game */
} GameRequest;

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
} Game;

/* NULL on failure. The first hole is ready, and a resumed round stands at a hole that is not over.
 */
Game *game_open(Profile *profile, const GameRequest *request, const Runner *runner, Error *error);
void game_close(Game *game);

/* A finished round from the history, to look at again. NULL on failure. */
Game *game_review(Profile *profile, const char *id, Error *error);

/* The same course again in another mode, from hole `hole` of this round. */
Game *game_again(const Game *game, RoundMode mode, int hole, Error *error);

/* Plays and saves. `easy` says that the long preview was on. */
void game_shoot(Game *game, Shot shot, bool easy);

/* Marks the round for a hint, unless hints are locked. */
bool game_take_hint(Game *game, Error *error);
bool game_undo(Game *game, Error *error);

/* Whether help with this round is locked, as it is for the ranked round on a shared box. */
bool game_is_locked(const Game *game);

/* The preview that the settings ask for, but never the easy one where help is locked. */
int game_preview_steps(const Game *game, const Settings *settings);

/* Whether it is, or as things stand will be, the DAILY round that counts. */
bool game_is_ranked(const Game *game);

/* Races a record's file, or the player's best with "best". */
bool game_add_ghost(Game *game, const char *ghost, Error *error);

/* Whether the player has a best round of this course to race. */
bool game_has_best(const Game *game);

/* By how many strokes the player leads the ghost, over the holes that both have finished. */
int game_ghost_lead(const Game *game);

/* The ghost's shots on the current hole, and how many they are; 0 if it has not played it. */
int game_ghost_shots(const Game *game, Shot *shots, int room, Score *score);

#endif
