/* What the golf screen says about a hole and its shots. */
#ifndef SCREENS_GOLF_WORDS_H
#define SCREENS_GOLF_WORDS_H

#include "golf/round.h"

/* A hole's tip, or else a word on the least familiar thing on it; may be empty. A generator leaves
 * a tip out on purpose. */
const char *words_advice(const Round *round);

/* What became of a shot, which beacons it lit, and how near it came. */
Text words_shot(const Hole *hole, const ShotResult *result);

/* After an undo. */
Text words_undo(const Round *round);

/* How the finished hole went: a heading, and then the strokes and points. */
Text words_verdict(const Round *round);
Text words_score(const Round *round);

#endif
