/* Which names a newcomer may choose. */
#ifndef ARCADE_NAMES_H
#define ARCADE_NAMES_H

#include "arcade/box.h"

#define NAMES_LONGEST 16

/* Whether it is plain enough, and no word of the game's own. */
bool names_is_fit(const char *name, Error *error);

/* Whether it could be taken for none of these, in any letter case. `own` is left out, unless it is
 * NULL. */
bool names_is_free(const char *name, const NameList *taken, const char *own, Error *error);

#endif
