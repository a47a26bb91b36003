/* The whole golf game as plain lines, for pipes, dumb terminals and screen readers. */
#ifndef CLI_TEXTMODE_H
#define CLI_TEXTMODE_H

#include "cli/session.h"
#include "store/play.h"

void textmode_title(Session *session);

/* Takes over the play. Returns whether the player is still there, and has not asked to quit. */
bool textmode_play(Session *session, Play *play);

void textmode_replay(Session *session, const Record *record);

#endif
