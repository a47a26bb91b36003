#include "term/spelling.h"

#include <string.h>

#include "io/utf8.h"

/* A spelling is '>' or '?', a mark, and three digits from 1 to 127. */
#define WHOLE '\034'
#define RIGHT_HALF '\035'
#define BASE 127
#define FIRST_ACCENTED 0x110000 /* numbers beyond Unicode's are places in `accented` */

static Buffer accented; /* of characters with their accents, in UTF-8, each terminated */

static uint32_t number_of(uint32_t code, uint32_t accent)
{
    char both[2 * UTF8_MAX + 1] = {0};
    size_t at = 0;
    if (!accent || accented.size + sizeof both >= BASE * BASE * BASE - FIRST_ACCENTED)
        return code;
    utf8_encode(accent, both + utf8_encode(code, both));
    while (at < accented.size && strcmp(accented.bytes + at, both) != 0)
        at += strlen(accented.bytes + at) + 1;
    if (at == accented.size)
        buffer_add(&accented, both, strlen(both) + 1);
    return FIRST_ACCENTED + (uint32_t)at;
}

void spelling_write(char spelt[SPELLING_SIZE], uint32_t code, uint32_t accent, int column, int half)
{
    uint32_t number = number_of(code, accent);
    /* Neighbours differ, because ncurses would repeat a run of equal cells without the accents. */
    spelt[0] = column % 2 ? '>' : '?';
    spelt[1] = half ? RIGHT_HALF : WHOLE;
    for (int i = SPELLING_SIZE - 1; i > 1; i--, number /= BASE)
        spelt[i] = (char)(1 + number % BASE);
}

static bool is_spelling(const char *at, const char *end)
{
    return end - at >= SPELLING_SIZE && (at[0] == '>' || at[0] == '?') &&
           (at[1] == WHOLE || at[1] == RIGHT_HALF);
}

void spelling_read(Buffer *out, const char *bytes, size_t size)
{
    for (const char *end = bytes + size; bytes < end;) {
        const char *at = bytes;
        while (at < end && *at && !is_spelling(at, end))
            at++;
        buffer_add(out, bytes, (size_t)(at - bytes));
        if (at == end)
            return;
        bytes = at + (*at ? SPELLING_SIZE : 1);
        if (!*at || at[1] == RIGHT_HALF)
            continue;
        uint32_t number = (uint32_t)(((at[2] - 1) * BASE + at[3] - 1) * BASE + at[4] - 1);
        if (number < FIRST_ACCENTED)
            utf8_add(out, number);
        else if (number - FIRST_ACCENTED < accented.size)
            buffer_text(out, accented.bytes + (number - FIRST_ACCENTED));
    }
}

void spelling_forget(void)
{
    buffer_free(&accented);
}
