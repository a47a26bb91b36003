/* What the libFuzzer targets share. Each checks more than that nothing crashes: what is refused
 * has a message with its place, and what is read writes and reads back the same. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <assert.h>
#include <string.h>

#include "io/buffer.h"

#define FUZZ_FILE "input"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_check_refusal(const char *message)
{
    const char *line = message + strlen(FUZZ_FILE ":");
    assert(strncmp(message, FUZZ_FILE ":", strlen(FUZZ_FILE ":")) == 0);
    assert(*line >= '1' && *line <= '9');
}

/* Releases both. */
static inline void fuzz_check_same(Buffer *a, Buffer *b)
{
    assert(a->size == b->size && memcmp(buffer_string(a), buffer_string(b), a->size) == 0);
    buffer_free(a);
    buffer_free(b);
}

#endif
