#include "io/json.h"

#include <math.h>
#include <string.h>

#include "io/utf8.h"

#define REPLACEMENT_CHARACTER 0xfffd

static void begin_value(Buffer *out, const char *key)
{
    if (out->size > 0 && !strchr("{[\n", out->bytes[out->size - 1]))
        buffer_text(out, ",");
    if (key)
        buffer_printf(out, "\"%s\":", key);
}

void json_open(Buffer *out, const char *key, char bracket)
{
    begin_value(out, key);
    buffer_add(out, &bracket, 1);
}

void json_close(Buffer *out, char bracket)
{
    buffer_text(out, bracket == '{' ? "}" : "]");
}

void json_begin(Buffer *out)
{
    buffer_text(out, "{");
}

void json_end(Buffer *out)
{
    buffer_text(out, "}\n");
}

void json_int(Buffer *out, const char *key, int value)
{
    begin_value(out, key);
    buffer_printf(out, "%d", value);
}

void json_real(Buffer *out, const char *key, double value)
{
    begin_value(out, key);
    if (isfinite(value))
        buffer_real(out, value);
    else
        buffer_text(out, "null");
}

void json_bool(Buffer *out, const char *key, bool value)
{
    begin_value(out, key);
    buffer_text(out, value ? "true" : "false");
}

void json_text(Buffer *out, const char *key, const char *text)
{
    begin_value(out, key);
    if (!text) {
        buffer_text(out, "null");
        return;
    }
    buffer_text(out, "\"");
    while (*text) {
        const char *start = text;
        uint32_t code = utf8_next(&text);
        if (utf8_is_unsafe(code)) {
            buffer_printf(out, "\\u%04x", code == UTF8_INVALID ? REPLACEMENT_CHARACTER : code);
        } else {
            buffer_text(out, code == '"' || code == '\\' ? "\\" : "");
            buffer_add(out, start, (size_t)(text - start));
        }
    }
    buffer_text(out, "\"");
}
