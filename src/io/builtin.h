/* The files of data/, which embed.sh compiles into the program. */
#ifndef IO_BUILTIN_H
#define IO_BUILTIN_H

#include <stddef.h>

typedef struct {
    const char *name; /* without its directory */
    const char *bytes;
    size_t size;
} Builtin;

/* In the order of Makefile.am's list, and ended by a NULL name. */
extern const Builtin builtin_files[];

/* The file must exist. */
const Builtin *builtin_find(const char *name);

#endif
