/* The whole golf game as plain lines, for pipes, dumb terminals and screen readers. */
#ifndef TEXT_PLAY_H
#define TEXT_PLAY_H

#include "cli/session.h"
#include "player/game.h"

void textmode_title(Session *session);

/* Takes over the game. Returns whether the player is still there, and has not asked to quit. */
bool textmode_play(Session *session, Game *game);

void textmode_replay(Session *session, const Record *record);

#endif
