/* A backstop is a planet behind the black hole. A comet that just misses lands on it and has a
 * tap-in, where it would have left the field. */
#ifndef GENERATOR_V1_BACKSTOP_H
#define GENERATOR_V1_BACKSTOP_H

#include "core/shot.h"
#include "generator/v1/placer.h"

/* Adds one to a finished layout, where it saves the most near misses of an ace. Its pull moves the
 * ace, so the hole must be judged again. Returns false, and adds none, if none helps. */
bool backstop_add(Placer *placer, Shot ace);

#endif
