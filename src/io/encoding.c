/* Normalises what text editors add to a file: byte-order marks, DOS line ends and unusual
 * spaces. */
#include "io/utf8.h"

#define BYTE_ORDER_MARK 0xfeff
#define DOS_END 0x1a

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

bool encoding_clean(Buffer *out, const char *bytes, size_t size)
{
    uint32_t previous = 0;
    for (size_t at = 0; at < size;) {
        if (at + (size_t)utf8_length((unsigned char)bytes[at]) > size)
            return false;
        const char *next = bytes + at;
        uint32_t code = utf8_next(&next);
        if (code == 0 || code == UTF8_INVALID)
            return false;
        at = (size_t)(next - bytes);
        bool skip = is_invisible(code) || (code == DOS_END && at == size) ||
                    (code == '\n' && previous == '\r');
        previous = code;
        if (!skip)
            utf8_add(out, code == '\r' ? '\n' : is_blank(code) ? ' ' : code);
    }
    return true;
}
