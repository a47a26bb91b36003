/* Saving and leaving: each place where work could be lost asks first. */
#ifndef SCREENS_EDITOR_EDITOR_FILE_H
#define SCREENS_EDITOR_EDITOR_FILE_H

#include "player/typed_text.h"
#include "screens/editor/editor_state.h"

void editor_save(Editor *editor);
void editor_save_as(Editor *editor);
/* Leaves the editor or quits the game, after a question if work is unsaved. */
void editor_leave(Editor *editor, AfterSave after_save);
void editor_offer_recovery(Editor *editor);

bool editor_is_file_name(const TypedText *typed, Error *error);

#endif
