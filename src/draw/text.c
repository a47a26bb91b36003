#include "draw/text.h"

#include <string.h>
#include <tickit.h>

#include "draw/glyph.h"
#include "io/utf8.h"

int text_code_width(uint32_t code)
{
    if (code < 0x300 || (code >= 0x2500 && code < 0x25fd) || (code >= 0x2800 && code < 0x2900))
        return 1;
    char bytes[UTF8_MAX + 1] = {0};
    utf8_encode(code, bytes);
    return int_clamp(tickit_utf8_mbswidth(bytes), 0, 2);
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += text_code_width(utf8_next_shown(&text));
    return width;
}

Writer text_line(Surface *surface, Rect rect, int line)
{
    int columns = line >= 0 && line < rect.rows ? rect.columns : 0;
    return (Writer){surface, rect.column, rect.row + line,
                    int_min(rect.column + columns, surface->columns)};
}

static void add_accent(const Writer *writer, uint32_t code)
{
    Surface *surface = writer->surface;
    if (code <= UINT16_MAX && rect_holds(surface_rect(surface), writer->column - 1, writer->row))
        surface->cells[writer->row * surface->columns + writer->column - 1].accent = (uint16_t)code;
}

static void put(Writer *writer, Ink ink, uint32_t code, int width)
{
    /* Both cells are taken before the right one is covered, so that neither undoes the other. */
    for (int i = 0; i < width; i++)
        surface_put(writer->surface, writer->column + i, writer->row, code, ink, LAYER_TEXT);
    if (width == 2 && glyph_for_symbol(writer->surface->look, code) == code)
        surface_put(writer->surface, writer->column + 1, writer->row, CELL_COVERED, ink,
                    LAYER_TEXT);
    writer->column += width;
}

static void write_span(Writer *writer, Ink ink, const char *text, const char *end)
{
    for (const char *start = text; text < end && writer->column <= writer->end;) {
        bool first = text == start;
        uint32_t code = utf8_next_shown(&text);
        int width = text_code_width(code);
        int room = writer->end - writer->column;
        const char *after = text;
        if (width == 0) {
            if (!first && writer->surface->look.glyphs != GLYPHS_ASCII)
                add_accent(writer, code);
        } else if (width < room ||
                   (width == room && (text >= end || !text_code_width(utf8_next_shown(&after))))) {
            put(writer, ink, code, width);
        } else {
            if (room > 0)
                put(writer, ink, code == ' ' ? code : U'…', 1);
            writer->column = writer->end;
            return;
        }
    }
}

void text_write(Writer *writer, Ink ink, const char *text)
{
    write_span(writer, ink, text, text + strlen(text));
}

void text_printf(Writer *writer, Ink ink, const char *format, ...)
{
    char text[1024];
    FORMAT_INTO(text, format);
    text_write(writer, ink, text);
}

void text_centre(Writer writer, Ink ink, const char *text)
{
    writer.column += int_max(0, (writer.end - writer.column - text_width(text)) / 2);
    text_write(&writer, ink, text);
}

void text_right(Writer writer, Ink ink, const char *text)
{
    writer.column = int_max(writer.column, writer.end - text_width(text));
    text_write(&writer, ink, text);
}

static const char *line_end(const char *text, int columns)
{
    const char *space = NULL;
    const char *at = text;
    for (int width = 0; *at && *at != '\n';) {
        const char *next = at;
        if (*at == ' ' && at != text)
            space = at;
        width += text_code_width(utf8_next_shown(&next));
        if (width > columns && at != text)
            return space ? space : at;
        at = next;
    }
    return at;
}

int text_wrap_from(Surface *surface, Rect rect, int first, Ink ink, const char *text)
{
    int line = 0;
    for (; *text; line++) {
        const char *end = line_end(text, rect.columns);
        Writer writer = text_line(surface, rect, first + line);
        write_span(&writer, ink, text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return line;
}

int text_wrap(Surface *surface, Rect rect, Ink ink, const char *text)
{
    return text_wrap_from(surface, rect, 0, ink, text);
}

void text_footnote(Surface *surface, Ink ink, Ink paper, const char *text)
{
    Rect room = {1, 0, surface->columns - 2, 0};
    room.rows = int_min(text_wrap(surface, room, ink, text), surface->rows / 2);
    room.row = surface->rows - room.rows;
    surface_fill(surface, (Rect){0, room.row, surface->columns, room.rows}, paper);
    text_wrap(surface, room, ink, text);
}

void text_gauge(Writer *writer, Ink ink, int columns, double fraction)
{
    int eighths = (int)(real_clamp(fraction, 0, 1) * columns * 8 + 0.5);
    for (int i = 0; i < columns && writer->column < writer->end; i++, eighths -= 8) {
        uint32_t part = GLYPH_FULL_BLOCK + 8 - (uint32_t)int_clamp(eighths, 0, 8);
        if (eighths > 0 && glyph_has_block(writer->surface->look, part))
            put(writer, ink, part, 1);
        else
            put(writer, eighths >= 4 ? ink : INK_FAINT, eighths >= 4 ? GLYPH_FULL_BLOCK : U'·', 1);
    }
}
