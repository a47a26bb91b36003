#include "io/utf8.h"

int utf8_length(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    int length = utf8_length(bytes[0]);
    if (length <= 1)
        return length ? bytes[0] : UTF8_INVALID;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return UTF8_INVALID;
    *text += length - 1;
    return code;
}

bool utf8_is_unsafe(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == UTF8_INVALID;
}

uint32_t utf8_next_shown(const char **text)
{
    uint32_t code = utf8_next(text);
    return utf8_is_unsafe(code) ? '?' : code;
}

Text utf8_shown(const char *name)
{
    Text shown = {""};
    for (size_t size = 0; *name && size + UTF8_MAX < sizeof shown.text;)
        size += utf8_encode(utf8_next_shown(&name), shown.text + size);
    return shown;
}

void utf8_add(Buffer *out, uint32_t code)
{
    char bytes[UTF8_MAX];
    buffer_add(out, bytes, utf8_encode(code, bytes));
}

void utf8_add_shown(Buffer *out, const char *lines, size_t most)
{
    while (*lines && out->size < most)
        utf8_add(out, *lines == '\n' ? utf8_next(&lines) : utf8_next_shown(&lines));
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX])
{
    static const uint32_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[length] | code);
    return length;
}
