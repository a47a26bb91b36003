/* What game.c, game_open.c and game_ghost.c share, and no front end sees. */
#ifndef PLAYER_GAME_STATE_H
#define PLAYER_GAME_STATE_H

#include "player/game.h"

struct Game {
    Profile *profile;
    Record record;
    GameStatus status;
    bool saw_easy;        /* the long dots have been shown for this shot */
    uint64_t fingerprint; /* of its save as this game left it */
    Path superseded;      /* an older save, to remove once this round has one */
    const char *record_path;
    Record ghost;     /* of no players, if there is none */
    bool ghost_saved; /* beside the save */
};

#endif
