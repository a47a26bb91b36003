/* What the files of game.h share, and no front end sees. */
#ifndef PLAYER_GAME_STATE_H
#define PLAYER_GAME_STATE_H

#include "player/game.h"
#include "player/saves.h"

struct Game {
    Profile *profile;
    Record record;
    GameStatus status;
    bool pasted; /* into a shared box, which gives no help with it */
    bool told_of_easy;
    Text news;
    Question question;
    bool rank_waived;   /* the player has said yes to what this round does to the ranked one */
    bool agreed;        /* to what the next move costs */
    bool easy_declined; /* the player would rather stay ranked */
    bool unsaved;       /* it goes on unranked, because it cannot be saved */
    SaveState save;
    Path superseded; /* an older save, to remove once this round has one */
    const char *record_path;
    Record ghost;     /* of no players, if there is none */
    bool ghost_saved; /* beside the save */
    bool warned;      /* that this shot will be lost */
    Shot warned_of;
    Match match;
};

void game_tell(Game *game, const char *news);
/* Brings the status up to date with the ranking, and tells of a rank that is lost. */
void game_rerank(Game *game);
/* This and the next need the profile's lock. */
bool game_follow_save(Game *game);
/* False if the round is ranked and could not be stored. Nothing has then been changed. */
bool game_store(Game *game);
/* Raises the gate's question, unless the player has agreed. If no rank is at stake, it asks only if
 * there is some `other_cost`, such as "lose the holes played so far". */
void game_ask(Game *game, Risk risk, const char *other_cost);
/* From here on, the round is stored as another one. */
void game_take_new_id(Game *game);
/* Whether the ghost played this DAILY in an older release, whose generator gave it other holes. */
bool game_ghost_is_older(const Game *game);

/* Tells if the ghost has nothing to show on the hole just reached. */
void game_check_ghost(Game *game);

#endif
