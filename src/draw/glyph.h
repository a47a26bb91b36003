/* Which character stands for a pattern of sub-cells, or for a symbol, in each glyph set. */
#ifndef DRAW_GLYPH_H
#define DRAW_GLYPH_H

#include "draw/palette.h"

#define CELL_DOT_COLUMNS 2
#define CELL_DOT_ROWS 4
#define GLYPH_FULL_BLOCK 0x2588

/* What the dots are part of. Braille shows them as they are; the other sets need to know. */
typedef enum {
    STROKE_POINT, /* placed with care: its height in the cell shows */
    STROKE_SPECK, /* as small as can be */
    STROKE_LINE,
    STROKE_FILL
} Stroke;

/* `dots` is as in Cell. */
uint32_t glyph_for_dots(Glyphs glyphs, Stroke stroke, unsigned dots);

/* The character itself if the set has it, or else a stand-in of one cell. */
uint32_t glyph_for_symbol(Glyphs glyphs, uint32_t code);

#endif
