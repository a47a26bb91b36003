/* The characters that each kind of terminal has to draw with. This is the only table of that: a
 * painter says what it wants shown, and never asks what the glyphs are. */
#ifndef DRAW_GLYPH_H
#define DRAW_GLYPH_H

#include "draw/palette.h"

#define CELL_DOT_COLUMNS 2
#define CELL_DOT_ROWS 4
#define GLYPH_FULL_BLOCK 0x2588

/* What the dots are part of. Braille shows them as they are; the other sets need to know. */
typedef enum {
    STROKE_POINT, /* its height in the cell shows */
    STROKE_SPECK, /* as small as can be */
    STROKE_LINE,
    STROKE_FILL
} PenStroke;

typedef struct {
    const uint32_t *blocks; /* that split a cell between two colours; may be empty */
    const uint32_t *points; /* a point at each height; NULL for braille, which shows any dots */
    const uint32_t *fills;  /* for one colour in 0 to 8 dots of the upper half, then of the lower */
    const uint32_t *night;  /* one character, for a full cell in shadow */
    double least_radius;    /* in dots, for a round outline to be recognised */
} GlyphSet;

const GlyphSet *glyph_set(Look look);

bool glyph_has_block(Look look, uint32_t code);

/* Whether a shape can fill an exact part of a cell. */
bool glyph_splits_cells(Look look);

/* The roundest ring of about this radius that whole characters can make, for canvas_picture. */
const uint32_t *glyph_ring(Look look, double dots);

/* `dots` is as in Cell. */
uint32_t glyph_for_dots(Look look, PenStroke stroke, unsigned dots);

/* The character itself if the set has it, or else a stand-in of one cell. */
uint32_t glyph_for_symbol(Look look, uint32_t code);

/* A stand-in for a character of one cell that East Asian terminals may make two cells wide; any
 * other stands for itself. A block becomes a blank, and flips `reverse`. */
uint32_t glyph_narrow(uint32_t code, bool *reverse);

#endif
