#include "io/lines.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/hole.h"
#include "io/suggest.h"
#include "io/utf8.h"

#define DIGITS "0123456789"
#define THOUSAND 1000
#define UNICODE_MINUS "\xe2\x88\x92"

bool lines_fail(Lines *lines, const char *format, ...)
{
    char why[400];
    FORMAT_INTO(why, format);
    if (!lines->file)
        return error_set(lines->error, "%s", why);
    /* A long path is cut at the front, because its end says most. */
    size_t length = strlen(lines->file);
    const char *file = lines->file + (length > 220 ? length - 220 : 0);
    return error_set(lines->error, "%s:%d: %s", file, int_max(lines->number, 1), why);
}

static int line_of(const char *text, size_t offset)
{
    int number = 1;
    for (size_t i = 0; i < offset; i++)
        number += text[i] == '\n';
    return number;
}

bool lines_open(Lines *lines, const char *file, const char *bytes, size_t size, Error *error)
{
    *lines = (Lines){.file = file, .error = error};
    if (size > FILE_MAX_BYTES) {
        lines->number = line_of(bytes, FILE_MAX_BYTES);
        return lines_fail(lines, "the file is larger than the limit of %d MB",
                          FILE_MAX_BYTES >> 20);
    }
    buffer_text(&lines->text, "");
    bool is_text = encoding_clean(&lines->text, bytes, size);
    lines->next = lines->text.bytes;
    lines->cursor = lines->text.bytes + lines->text.size;
    if (is_text)
        return true;
    lines->number = line_of(lines->text.bytes, lines->text.size);
    return lines_fail(lines, "this line is not UTF-8 text; save the file as UTF-8%s",
                      memchr(bytes, 0, size) ? ", without NUL bytes" : "");
}

void lines_close(Lines *lines)
{
    buffer_free(&lines->text);
}

bool lines_parse(const char *file, const char *bytes, size_t size, LinesReader *read, void *into,
                 Error *error)
{
    Lines lines;
    bool ok = lines_open(&lines, file, bytes, size, error) && read(&lines, into);
    lines_close(&lines);
    return ok;
}

bool lines_load(const char *path, LinesReader *read, void *into, Error *error)
{
    Buffer text = {0};
    bool ok = file_read(path, &text, error) &&
              lines_parse(file_label(path), text.bytes, text.size, read, into, error);
    buffer_free(&text);
    return ok;
}

/* Cuts the line at an unescaped #, and points `comment` at the rest. */
static void split_comment(Lines *lines, char *line)
{
    lines->comment = NULL;
    lines->cursor = line;
    for (char *at = line; *at; at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if (*at == '#') {
            *at = '\0';
            lines->comment = at + 1;
            return;
        }
    }
}

bool lines_advance(Lines *lines)
{
    char *line = lines->next;
    if (!*line)
        return false;
    char *end = line + strcspn(line, "\n");
    lines->next = *end ? end + 1 : end;
    *end = '\0';
    lines->number++;
    lines->decimal_comma = false;
    split_comment(lines, line);
    return true;
}

bool lines_more(Lines *lines)
{
    lines->cursor += strspn(lines->cursor, " ");
    return *lines->cursor != '\0';
}

bool lines_next(Lines *lines)
{
    while (lines_advance(lines))
        if (lines_more(lines))
            return true;
    return false;
}

const char *lines_word(Lines *lines)
{
    lines_more(lines);
    char *word = lines->cursor;
    lines->cursor += strcspn(word, " ");
    if (*lines->cursor)
        *lines->cursor++ = '\0';
    return word;
}

bool lines_accept(Lines *lines, const char *word)
{
    lines_more(lines);
    size_t length = strlen(word);
    if (strcspn(lines->cursor, " ") != length || strncasecmp(lines->cursor, word, length) != 0)
        return false;
    lines->cursor += length;
    return true;
}

bool lines_is_kind(const Lines *lines, const char *kind)
{
    Lines peek;
    Error error;
    bool is = lines_open(&peek, NULL, lines->text.bytes, lines->text.size, &error) &&
              lines_next(&peek) && lines_accept(&peek, "slingstar") && lines_accept(&peek, kind);
    lines_close(&peek);
    return is;
}

static bool wrong_kind(Lines *lines, const char *kind)
{
    return lines_fail(lines, "not a %s file: it must start with 'slingstar %s 1'", kind, kind);
}

bool lines_version(Lines *lines, const char *kind, int version)
{
    int found = 0;
    if (!lines_accept(lines, kind))
        return wrong_kind(lines, kind);
    if (!lines_int(lines, "the version", 1, INT32_MAX, &found))
        return false;
    if ((lines->too_new = found > version))
        return lines_fail(lines, "%s version %d needs a newer slingstar; this one reads version %d",
                          kind, found, version);
    return lines_end(lines);
}

bool lines_header(Lines *lines, const char *kind, int version)
{
    if (!lines_next(lines))
        return lines_fail(lines, "the file is empty; it must start with 'slingstar %s 1'", kind);
    return lines_accept(lines, "slingstar") ? lines_version(lines, kind, version)
                                            : wrong_kind(lines, kind);
}

/* "50,80" may have been meant as two numbers, which leaves the line one short. */
static const char *comma_note(const Lines *lines)
{
    return lines->decimal_comma
               ? " (a comma was read as a decimal point; put spaces between numbers)"
               : "";
}

static bool missing(Lines *lines, const char *what)
{
    return lines_fail(lines, "%s is missing%s", what, comma_note(lines));
}

int lines_choice(Lines *lines, const char *what, const char *const *choices, int count)
{
    const char *word = lines_word(lines);
    for (int i = 0; i < count; i++)
        if (strcasecmp(word, choices[i]) == 0)
            return i;
    const char *nearest = suggest_nearest(word, choices, count);
    if (nearest) {
        lines_fail(lines, "unknown %s '%.40s'; did you mean '%s'?", what, word, nearest);
        return -1;
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", choices[i]);
    if (*word)
        lines_fail(lines, "unknown %s '%.40s'; expected %s", what, word, buffer_string(&list));
    else
        lines_fail(lines, "the %s is missing; expected %s", what, buffer_string(&list));
    buffer_free(&list);
    return -1;
}

/* Only plain decimals: strtod alone would also take "nan", "inf" and hexadecimal. */
static bool parse_decimal(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end) + 0.0; /* the sum turns -0 into 0 */
    return text[strspn(text, DIGITS "+-.eE")] == '\0' && end != text && *end == '\0' &&
           isfinite(*value);
}

/* Whether a number is one to three digits, the separator and three more: 1,500 or 1.500. */
static bool may_be_thousands(const char *text, char separator)
{
    text += *text == '-' || *text == '+';
    size_t lead = strspn(text, DIGITS);
    return lead >= 1 && lead <= 3 && *text != '0' && text[lead] == separator &&
           strspn(text + lead + 1, DIGITS) == 3 && strcspn(text + lead + 1, " ") == 3;
}

bool lines_real(Lines *lines, const char *what, double low, double high, double *value)
{
    const char *word = lines_word(lines);
    if (!*word)
        return missing(lines, what);
    char text[400];
    bool minus = strncmp(word, UNICODE_MINUS, 3) == 0;
    if (strlen(word) >= sizeof text)
        return lines_fail(lines, "%s has too many digits", what);
    text_format(text, sizeof text, "%s%s", minus ? "-" : "", word + (minus ? 3 : 0));

    char *comma = strchr(text, ',');
    if (comma) {
        bool thousands = high >= THOUSAND && may_be_thousands(text, ',');
        if (thousands || !isdigit((unsigned char)comma[1]) || strchr(comma + 1, ',') ||
            strchr(text, '.'))
            return lines_fail(lines,
                              "the comma in '%.40s' is unclear: write numbers as 12.5 or 1500, "
                              "with spaces between them",
                              word);
        *comma = '.';
        lines->decimal_comma = true;
    }
    if (!parse_decimal(text, value))
        return lines_fail(lines, "%s must be a finite number, not '%.40s'%s", what, word,
                          comma ? "" : comma_note(lines));
    if (*value < low || *value > high)
        return lines_fail(lines, "%s must be from %.10g to %.10g, not %.40s", what, low, high,
                          word);
    return true;
}

bool lines_point(Lines *lines, double margin, Vec *point)
{
    return lines_real(lines, "x", 0 - margin, FIELD_WIDTH + margin, &point->x) &&
           lines_real(lines, "y", 0 - margin, FIELD_HEIGHT + margin, &point->y);
}

bool lines_int(Lines *lines, const char *what, int low, int high, int *value)
{
    double real = 0;
    if (high >= THOUSAND && lines_more(lines) && may_be_thousands(lines->cursor, '.'))
        return lines_fail(lines, "the point in '%s' is unclear: write %s in digits alone",
                          lines_word(lines), what);
    if (!lines_real(lines, what, low, high, &real))
        return false;
    if (real != floor(real))
        return lines_fail(lines, "%s must be a whole number, not %.10g", what, real);
    *value = (int)real;
    return true;
}

/* Reads one byte of text, which may be written as an escape. */
static char unescape(const char **cursor)
{
    const char *at = (*cursor)++;
    if (at[0] != '\\')
        return at[0];
    if (at[1] == '\\' || at[1] == '#')
        return *(*cursor)++;
    if (at[1] == 'x' && isxdigit((unsigned char)at[2]) && isxdigit((unsigned char)at[3])) {
        char digits[] = {at[2], at[3], '\0'};
        long byte = strtol(digits, NULL, 16);
        if (byte != 0) {
            *cursor += 3;
            return (char)byte;
        }
    }
    return at[0];
}

bool lines_text(Lines *lines, const char *what, char *out, size_t size)
{
    if (!lines_more(lines))
        return missing(lines, what);
    const char *at = lines->cursor;
    char *end = lines->cursor + strlen(at);
    while (end[-1] == ' ')
        *--end = '\0';
    lines->cursor = end;
    size_t length = 0;
    while (*at && length + 1 < size)
        out[length++] = unescape(&at);
    out[length] = '\0';
    return !*at || lines_fail(lines, "%s is longer than the limit of %zu bytes", what, size - 1);
}

bool lines_end(Lines *lines)
{
    return !lines_more(lines) ||
           lines_fail(lines, "unexpected '%.40s' at the end of the line", lines_word(lines));
}

void lines_write_text(Buffer *out, const char *keyword, const char *text)
{
    if (!*text)
        return;
    buffer_printf(out, "%s ", keyword);
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t code = utf8_next(&at);
        bool outer_space = code == ' ' && (start == text || !*at);
        if (outer_space || utf8_is_unsafe(code) || encoding_alters(code)) {
            for (; start < at; start++)
                buffer_printf(out, "\\x%02x", (unsigned char)*start);
        } else {
            buffer_text(out, code == '#' || code == '\\' ? "\\" : "");
            buffer_add(out, start, (size_t)(at - start));
        }
    }
    buffer_text(out, "\n");
}
