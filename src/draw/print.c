#include "draw/print.h"

#include "io/utf8.h"

#define BASIC_COLORS 8

static void add_character(Buffer *out, uint32_t code)
{
    char bytes[UTF8_MAX];
    buffer_add(out, bytes, utf8_encode(code, bytes));
}

static void set_ink(Buffer *out, Colors colors, Ink ink)
{
    Tone tone = palette_tone(colors, ink, INK_SPACE);
    buffer_text(out, tone.bold ? "\033[0;1" : "\033[0");
    /* The background may be white, so text keeps the terminal's own colour. */
    if (ink == INK_TEXT || ink == INK_BRIGHT)
        buffer_text(out, "m");
    else if (colors == COLORS_256)
        buffer_printf(out, ";38;5;%dm", tone.foreground);
    else
        buffer_printf(out, ";%c%dm", tone.foreground < BASIC_COLORS ? '3' : '9',
                      tone.foreground % BASIC_COLORS);
}

void print_surface(Buffer *out, const Surface *surface)
{
    Colors colors = surface->look.colors;
    const Cell *cells = surface->cells;
    for (int row = 0; row < surface->rows; row++, cells += surface->columns) {
        int end = surface->columns;
        Ink ink = INK_TEXT;
        while (end > 0 && cells[end - 1].code == ' ')
            end--;
        for (const Cell *cell = cells; cell < cells + end; cell++) {
            if (colors != COLORS_NONE && cell->code != ' ' && cell->ink != ink) {
                ink = (Ink)cell->ink;
                set_ink(out, colors, ink);
            }
            if (cell->code != CELL_COVERED)
                add_character(out, cell->code);
            if (cell->accent)
                add_character(out, cell->accent);
        }
        buffer_text(out, ink == INK_TEXT ? "\n" : "\033[0m\n");
    }
}
