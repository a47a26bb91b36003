/* Undoes what editors do to a text file. */
#include "io/utf8.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define REPLACEMENT 0xfffd

typedef struct {
    const unsigned char *at, *end;
    int width; /* of a code unit */
    bool big_endian;
} Cursor;

/* Every file of ours starts with ASCII or a byte-order mark, so its zeros give the form away. */
static Cursor detect(const unsigned char *bytes, size_t size)
{
    Cursor cursor = {bytes, bytes + size, 1, false};
    if (size < 2)
        return cursor;
    cursor.big_endian = bytes[0] == 0 || (bytes[0] == 0xfe && bytes[1] == 0xff);
    if (size >= 4 && (cursor.big_endian ? bytes[0] | bytes[1] : bytes[2] | bytes[3]) == 0)
        cursor.width = 4;
    else if (cursor.big_endian || bytes[1] == 0 || (bytes[0] == 0xff && bytes[1] == 0xfe))
        cursor.width = 2;
    return cursor;
}

static uint32_t next_unit(Cursor *cursor)
{
    if (cursor->end - cursor->at < cursor->width) {
        cursor->at = cursor->end;
        return REPLACEMENT;
    }
    uint32_t unit = 0;
    for (int i = 0; i < cursor->width; i++)
        unit = unit << 8 | cursor->at[cursor->big_endian ? i : cursor->width - 1 - i];
    cursor->at += cursor->width;
    return unit;
}

static uint32_t next_wide(Cursor *cursor)
{
    uint32_t code = next_unit(cursor);
    if (code >= 0xd800 && code < 0xdc00) {
        Cursor ahead = *cursor;
        uint32_t low = next_unit(&ahead);
        if (low >= 0xdc00 && low < 0xe000) {
            *cursor = ahead;
            return 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        }
    }
    return code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? REPLACEMENT : code;
}

static uint32_t next_narrow(Cursor *cursor)
{
    static const uint16_t windows[32] = {
        0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    unsigned char lead = *cursor->at;
    if (lead >= 0x80) {
        char window[UTF8_MAX + 1] = "";
        size_t left = (size_t)(cursor->end - cursor->at);
        memcpy(window, cursor->at, left < UTF8_MAX ? left : UTF8_MAX);
        const char *after = window;
        uint32_t code = utf8_next(&after);
        if (code != UTF8_INVALID) {
            cursor->at += after - window;
            return code;
        }
    }
    cursor->at++;
    return lead >= 0x80 && lead < 0xa0 ? windows[lead - 0x80] : lead;
}

static bool is_blank(uint32_t code)
{
    return code == '\t' || code == '\v' || code == '\f' || code == 0xa0 ||
           (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x205f || code == 0x3000;
}

static bool is_invisible(uint32_t code)
{
    return code == BYTE_ORDER_MARK || code == 0x200b || code == 0x200e || code == 0x200f ||
           code == 0x2060;
}

bool encoding_alters(uint32_t code)
{
    return is_blank(code) || is_invisible(code);
}

void encoding_clean(Buffer *out, const char *bytes, size_t size)
{
    Cursor cursor = detect((const unsigned char *)bytes, size);
    uint32_t previous = 0;
    while (cursor.at < cursor.end) {
        uint32_t code = cursor.width == 1 ? next_narrow(&cursor) : next_wide(&cursor);
        bool dos_end = code == 0x1a && cursor.at == cursor.end;
        bool skip = is_invisible(code) || dos_end || (code == '\n' && previous == '\r');
        previous = code;
        if (skip)
            continue;
        code = code == '\r' ? '\n' : is_blank(code) ? ' ' : code;
        utf8_add(out, code);
    }
}
