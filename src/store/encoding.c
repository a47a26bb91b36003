#include "store/encoding.h"

#include <string.h>

#include "store/utf8.h"

#define BYTE_ORDER_MARK 0xfeff
#define REPLACEMENT 0xfffd

typedef struct {
    const unsigned char *at, *end;
    int width; /* of a code unit */
    bool big_endian;
} Source;

/* Every file of ours starts with ASCII or a byte-order mark, so its zeros give the form away. */
static Source detect(const unsigned char *bytes, size_t size)
{
    Source source = {bytes, bytes + size, 1, false};
    if (size < 2)
        return source;
    source.big_endian = bytes[0] == 0 || (bytes[0] == 0xfe && bytes[1] == 0xff);
    if (size >= 4 && (source.big_endian ? bytes[0] | bytes[1] : bytes[2] | bytes[3]) == 0)
        source.width = 4;
    else if (source.big_endian || bytes[1] == 0 || (bytes[0] == 0xff && bytes[1] == 0xfe))
        source.width = 2;
    return source;
}

static uint32_t next_unit(Source *source)
{
    if (source->end - source->at < source->width) {
        source->at = source->end;
        return REPLACEMENT;
    }
    uint32_t unit = 0;
    for (int i = 0; i < source->width; i++)
        unit = unit << 8 | source->at[source->big_endian ? i : source->width - 1 - i];
    source->at += source->width;
    return unit;
}

static uint32_t next_wide(Source *source)
{
    uint32_t code = next_unit(source);
    if (code >= 0xd800 && code < 0xdc00) {
        Source ahead = *source;
        uint32_t low = next_unit(&ahead);
        if (low >= 0xdc00 && low < 0xe000) {
            *source = ahead;
            return 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        }
    }
    return code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? REPLACEMENT : code;
}

static uint32_t next_narrow(Source *source)
{
    static const uint16_t windows[32] = {
        0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    unsigned char lead = *source->at;
    if (lead >= 0x80) {
        char window[UTF8_MAX + 1] = "";
        size_t left = (size_t)(source->end - source->at);
        memcpy(window, source->at, left < UTF8_MAX ? left : UTF8_MAX);
        const char *cursor = window;
        uint32_t code = utf8_next(&cursor);
        if (code != UTF8_INVALID) {
            source->at += cursor - window;
            return code;
        }
    }
    source->at++;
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
    Source source = detect((const unsigned char *)bytes, size);
    uint32_t previous = 0;
    while (source.at < source.end) {
        uint32_t code = source.width == 1 ? next_narrow(&source) : next_wide(&source);
        bool dos_end = code == 0x1a && source.at == source.end;
        bool skip = is_invisible(code) || dos_end || (code == '\n' && previous == '\r');
        previous = code;
        if (skip)
            continue;
        char encoded[UTF8_MAX];
        code = code == '\r' ? '\n' : is_blank(code) ? ' ' : code;
        buffer_add(out, encoded, utf8_encode(code, encoded));
    }
}
