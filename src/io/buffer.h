/* Text that grows. It owns its bytes, and keeps a terminator after them. */
#ifndef IO_BUFFER_H
#define IO_BUFFER_H

#include "core/base.h"

/* Starts as {0}. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t size);
void buffer_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends a number in as few digits as read back to the same bits. */
void buffer_real(Buffer *buffer, double value);

/* Never NULL. Good until the next change. */
const char *buffer_string(const Buffer *buffer);

/* Removes bytes from the front. */
void buffer_drop(Buffer *buffer, size_t size);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
