#include "io/buffer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *make_room(Buffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + size + 64;
        buffer->bytes = mem_resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->size;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t size)
{
    char *end = make_room(buffer, size);
    memcpy(end, bytes, size);
    end[size] = '\0';
    buffer->size += size;
}

void buffer_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int size = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (size < 0)
        return;
    va_start(args, format);
    vsnprintf(make_room(buffer, (size_t)size), (size_t)size + 1, format, args);
    va_end(args);
    buffer->size += (size_t)size;
}

void buffer_real(Buffer *buffer, double value)
{
    char text[32];
    /* Tenths take a fast path, because nearly every number in a course is one, and a save is
     * written at every shot. */
    int tenths = value > 0 && value < 1e6 ? (int)lround(value * 10) : 0;
    if (tenths > 0 && tenths / 10.0 == value) {
        text_format(text, sizeof text, tenths % 10 ? "%d.%d" : "%d", tenths / 10, tenths % 10);
    } else {
        int digits = 15;
        do
            text_format(text, sizeof text, "%.*g", digits, value);
        while (strtod(text, NULL) != value && ++digits <= 17);
    }
    buffer_text(buffer, text);
}

const char *buffer_string(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_drop(Buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
}

void buffer_clear(Buffer *buffer)
{
    buffer_drop(buffer, buffer->size);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
