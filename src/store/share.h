/* A finished round in words. */
#ifndef STORE_SHARE_H
#define STORE_SHARE_H

#include "store/buffer.h"
#include "store/record.h"

/* A few lines to paste to friends. They tell how each hole went, and nothing of the way in. */
void share_write(Buffer *out, const Record *record);

/* Why the round sets no record, such as "hint, undo"; or nothing. */
void share_write_marks(Buffer *out, const Record *record);

#endif
