/* Which names a newcomer may choose. */
#ifndef ARCADE_NAMES_H
#define ARCADE_NAMES_H

#include "arcade/box.h"

#define NAMES_LONGEST 16

/* Whether the name has an allowed length and characters, and is not a reserved word. */
bool names_is_valid(const char *name, Error *error);

/* Whether the name looks unlike every name in `taken`, in any letter case. `own` is left out of the
 * comparison, unless it is NULL. */
bool names_is_free(const char *name, const NameList *taken, const char *own, Error *error);

#endif
