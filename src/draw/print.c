#include "draw/print.h"

#include "io/utf8.h"

#define BASIC_COLORS 8

static void add_colour(Buffer *out, int base, int number)
{
    if (number >= PALETTE_INDEXED)
        buffer_printf(out, ";%d;2;%d;%d;%d", base + 8, number >> 16, number >> 8 & 0xff,
                      number & 0xff);
    else if (number >= PALETTE_BASIC)
        buffer_printf(out, ";%d;5;%d", base + 8, number);
    else
        buffer_printf(out, ";%d", base + number % BASIC_COLORS + (number < BASIC_COLORS ? 0 : 60));
}

/* The terminal's background may be white, so text and space keep its own colours. */
static Tone tone_of(Look look, const Cell *cell)
{
    Tone tone = palette_tone(look, cell->ink, cell->paper);
    bool text = cell->code == ' ' || cell->ink.ink == INK_TEXT || cell->ink.ink == INK_BRIGHT;
    return (Tone){text ? -1 : tone.foreground, cell->paper.ink == INK_SPACE ? -1 : tone.background,
                  tone.bold && cell->code != ' ' && look.colors != COLORS_NONE, false, false};
}

static void set_tone(Buffer *out, Tone *now, Tone tone)
{
    if (tone.foreground == now->foreground && tone.background == now->background &&
        tone.bold == now->bold)
        return;
    buffer_text(out, tone.bold ? "\033[0;1" : "\033[0");
    if (tone.foreground >= 0)
        add_colour(out, 30, tone.foreground);
    if (tone.background >= 0)
        add_colour(out, 40, tone.background);
    buffer_text(out, "m");
    *now = tone;
}

void print_surface(Buffer *out, const Surface *surface)
{
    const Tone plain = {-1, -1, false, false, false};
    const Cell *cells = surface->cells;
    for (int row = 0; row < surface->rows; row++, cells += surface->columns) {
        int end = surface->columns;
        Tone now = plain;
        while (end > 0 && cells[end - 1].code == ' ')
            end--;
        for (const Cell *cell = cells; cell < cells + end; cell++) {
            set_tone(out, &now, tone_of(surface->look, cell));
            if (cell->code != CELL_COVERED)
                utf8_add(out, cell->code);
            if (cell->accent)
                utf8_add(out, cell->accent);
        }
        set_tone(out, &now, plain);
        buffer_text(out, "\n");
    }
}
