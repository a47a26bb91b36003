/* Writing outside the full screen, to a reader who may have stopped reading. */
#ifndef TEXT_OUTPUT_H
#define TEXT_OUTPUT_H

#include "core/stepclock.h"
#include "io/buffer.h"

/* From now on, a reader who takes nothing for this long has stalled. With 0, nobody ever has. */
void output_set_patience(Micros limit);

/* False on an error, with errno set. Once a reader has stalled, what does not fit is dropped. */
bool output_write(int fd, const Buffer *text);

bool output_has_stalled(void);

#endif
