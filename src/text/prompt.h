/* The text mode's "> " prompt. */
#ifndef TEXT_PROMPT_H
#define TEXT_PROMPT_H

#include "cli/session.h"

#define PROMPT_LINE_SIZE 512

/* Prints `out` and the prompt, flushes the events, and reads a line without its outer blanks.
 * False at the end of input, after a signal, and when the player has been idle for too long. */
bool prompt_read(Session *session, Buffer *out, char line[PROMPT_LINE_SIZE]);

/* Says why a line was refused. */
void prompt_apologise(Buffer *out, const Error *error);

/* If the line starts with this word, in any letter case, returns the rest of it; else NULL. */
const char *prompt_word(const char *line, const char *word);

#endif
