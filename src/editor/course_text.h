/* Changes a course file's text and disturbs as little of it as can be: a line whose meaning stays
 * is left as it was typed, and no comment is ever dropped. All text here has been through
 * encoding_clean, is part of a course that can be read, and ends with a line end. */
#ifndef EDITOR_COURSE_TEXT_H
#define EDITOR_COURSE_TEXT_H

#include "io/buffer.h"

/* Cuts the text into what comes before the holes, and then each hole with the comments right above
 * it. The pieces, end to end, are the text. `take` gets each to keep. */
void course_text_split(const char *text, void (*take)(void *context, char *piece), void *context);

/* Appends `typed`, brought up to date. `was` is what course_file.h writes for the same piece, and
 * `now` what it writes after the change. A line that goes leaves its comment behind. */
void course_text_revise(Buffer *out, const char *typed, const char *was, const char *now);

/* Appends the comments alone, one a line. */
void course_text_comments(Buffer *out, const char *typed);

#endif
