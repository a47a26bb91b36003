/* The files of a shared box that are not the player's own. On a box of real accounts others can
 * write there too, so nothing here goes through a symbolic link below DIR. */
#ifndef ARCADE_BOX_H
#define ARCADE_BOX_H

#include "player/profile.h"

Path box_path(const Profile *box, const char *format, ...) PRINTF_LIKE(2, 3);
/* What a player has in a folder of the box, such as `players`; or a key, in `keys`. */
Path box_folder_of(const Profile *box, const char *folder, const char *player);

/* Whether a path from those is clear of links, as far as it exists. */
bool box_is_own(const Profile *box, const char *path, Error *error);
/* Whether it is, and is also a directory (S_IFDIR) or a plain file (S_IFREG). */
bool box_has(const Profile *box, const char *path, mode_t type);
/* The names of what is of that type in a directory, sorted. */
NameList box_list(const Profile *box, const char *folder, mode_t type);

bool box_read(const Profile *box, const char *path, Buffer *text, Error *error);
bool box_load(const Profile *box, const char *path, LinesReader *read, void *into, Error *error);
/* These make the directories that they need. The first frees the text; the last replaces nothing.
 */
bool box_write(const Profile *box, const char *path, Buffer *text, Error *error);
bool box_make_folder(const Profile *box, const char *path, Error *error);
bool box_move(const Profile *box, const char *from, const char *to, Error *error);
/* With all that is in it. What is missing is no error. */
bool box_remove(const Profile *box, const char *path, Error *error);

#endif
