/* A built-in description of a plain ANSI terminal, for when TERM is unknown or the machine has no
 * terminfo database. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "io/buffer.h"

#define TERMINFO_NAME "slingstar-ansi"

/* Appends the compiled entry in the form that ncurses takes in $TERMINFO. It has 256 colours. */
void terminfo_builtin(Buffer *out);

#endif
