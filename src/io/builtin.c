#include "io/builtin.h"

#include <assert.h>
#include <string.h>

const Builtin *builtin_find(const char *name)
{
    const Builtin *file = builtin_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    assert(file->name);
    return file;
}
