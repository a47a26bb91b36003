#include "core/base.h"

#include <stdlib.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    FORMAT_INTO(error->text, format);
    return false;
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(out, size, format, args);
    va_end(args);
}

Text text_of(const char *format, ...)
{
    Text out;
    FORMAT_INTO(out.text, format);
    return out;
}

static void *or_abort(void *block)
{
    if (!block)
        abort();
    return block;
}

void *mem_zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
        abort();
    return or_abort(realloc(block, count ? count * size : size));
}

char *mem_string(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(mem_zeroed(size, 1), text, size);
}

/* The capacity is never stored: it is the next power of two. */
void *mem_grow(void *array, int count, size_t size)
{
    bool full = (count & (count - 1)) == 0;
    return full ? mem_resize(array, count ? 2 * (size_t)count : 1, size) : array;
}
