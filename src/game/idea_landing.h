/* The ideas with no way in but to land and shoot on: the par 3s. idea_get numbers them last. */
#ifndef GAME_IDEA_LANDING_H
#define GAME_IDEA_LANDING_H

#include "game/idea.h"

extern const Idea landing_ideas[];
extern const int landing_idea_count;

#endif
