/* The files of a shared box that are not the player's own. On a box of real accounts others can
 * write there too, so nothing here goes through a symbolic link below DIR. */
#ifndef ARCADE_BOX_H
#define ARCADE_BOX_H

#include "player/profile.h"

Path box_path(const Profile *box, const char *format, ...) PRINTF_LIKE(2, 3);
/* DIR/FOLDER/NAME, with the name escaped: a player's folder in `players`, or a key's file in
 * `keys`. */
Path box_folder_of(const Profile *box, const char *folder, const char *player);

/* Fails if any part of the path below DIR is a symbolic link. */
bool box_check_no_links(const Profile *box, const char *path, Error *error);
/* Whether the path is free of links, and is of that type, such as S_IFDIR or S_IFREG. */
bool box_has(const Profile *box, const char *path, mode_t type);
/* The sorted names of a directory's members of that type, without the hidden ones. */
NameList box_list(const Profile *box, const char *folder, mode_t type);

bool box_read(const Profile *box, const char *path, Buffer *text, Error *error);
bool box_load(const Profile *box, const char *path, LinesReader *read, void *into, Error *error);
/* These make the directories that they need. box_write frees the text, and box_move refuses to
 * replace anything. */
bool box_write(const Profile *box, const char *path, Buffer *text, Error *error);
bool box_make_folder(const Profile *box, const char *path, Error *error);
bool box_move(const Profile *box, const char *from, const char *to, Error *error);
/* Removes a file, or a directory with all that is in it. A missing path is no error. */
bool box_remove(const Profile *box, const char *path, Error *error);

#endif
