/* A finished round in words. */
#ifndef PLAYER_SHARE_H
#define PLAYER_SHARE_H

#include "formats/record.h"
#include "io/buffer.h"

/* A few lines to paste to friends. They tell how each hole went, and nothing of the way in. */
void share_write(Buffer *out, const Record *record);

/* Why the round sets no record, such as "hint, undo"; or nothing. */
void share_write_marks(Buffer *out, const Record *record);

#endif
