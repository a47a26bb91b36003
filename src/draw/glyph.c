#include "draw/glyph.h"

#define BRAILLE 0x2800
#define LEFT 0x55u
#define RIGHT 0xaau
#define UPPER 0x0fu
#define LOWER 0xf0u

/* The blocks set keeps to code page 437, which is the Linux console's own font. */
static const struct {
    uint32_t code, blocks, ascii;
} stand_ins[] = {
    {U'█', U'█', '#'}, {U'▒', U'▒', '%'}, {U'░', U'░', '.'}, {U'·', U'·', '.'}, {U'•', U'•', '*'},
    {U'●', U'■', '@'}, {U'─', U'─', '-'}, {U'│', U'│', '|'}, {U'╭', U'┌', '+'}, {U'╮', U'┐', '+'},
    {U'╰', U'└', '+'}, {U'╯', U'┘', '+'}, {U'←', U'←', '<'}, {U'→', U'→', '>'}, {U'↑', U'↑', '^'},
    {U'↓', U'↓', 'v'}, {U'★', '*', '*'},  {U'☆', U'·', '.'}, {U'○', 'o', 'o'},  {U'▸', '>', '>'},
    {U'°', U'°', ' '}, {U'…', '~', '~'},  {U'▇', U'█', '#'},
};

uint32_t glyph_for_symbol(Glyphs glyphs, uint32_t code)
{
    if (glyphs == GLYPHS_BRAILLE || code < 0x80)
        return code;
    for (int i = 0; i < COUNT(stand_ins); i++)
        if (stand_ins[i].code == code)
            return glyphs == GLYPHS_BLOCKS ? stand_ins[i].blocks : stand_ins[i].ascii;
    return glyphs == GLYPHS_BLOCKS ? code : '?';
}

static uint32_t braille(unsigned dots)
{
    static const uint8_t bits[] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    uint32_t code = BRAILLE;
    for (int i = 0; i < COUNT(bits); i++)
        code |= dots >> i & 1 ? bits[i] : 0;
    return code;
}

/* The mean row of the dots, from 0 to 3. */
static double height(unsigned dots)
{
    int sum = 0;
    for (int i = 0; i < CELL_DOT_COLUMNS * CELL_DOT_ROWS; i++)
        sum += dots >> i & 1 ? i / CELL_DOT_COLUMNS : 0;
    return (double)sum / bit_count(dots);
}

static uint32_t by_height(const uint32_t marks[CELL_DOT_ROWS], unsigned dots)
{
    return marks[(int)(height(dots) + 0.5)];
}

static uint32_t line(unsigned dots)
{
    int rows = bit_count((dots | dots >> 1) & LEFT);
    if (rows >= 2 && dots & LEFT && dots & RIGHT) {
        double slope = height(dots & RIGHT) - height(dots & LEFT);
        if (slope >= 1.5 || slope <= -1.5 || (rows >= 3 && slope != 0))
            return slope > 0 ? '\\' : '/';
    }
    return rows >= 3 ? U'│' : by_height((const uint32_t[]){'\'', U'─', U'─', '_'}, dots);
}

static uint32_t fill(Glyphs glyphs, unsigned dots)
{
    int count = bit_count(dots);
    if (glyphs == GLYPHS_BLOCKS)
        return count >= 6 ? U'█' : count >= 4 ? U'▒' : count >= 2 ? U'░' : ' ';
    if (count >= 6)
        return '#';
    if (!(dots & UPPER))
        return count >= 3 ? 'o' : '.';
    if (!(dots & LOWER))
        return count >= 3 ? '"' : '\'';
    return count >= 5 ? '%' : ':';
}

uint32_t glyph_for_dots(Glyphs glyphs, Stroke stroke, unsigned dots)
{
    if (dots == 0)
        return ' '; /* fonts disagree about the empty braille cell */
    if (glyphs == GLYPHS_BRAILLE)
        return braille(dots);
    switch (stroke) {
    case STROKE_POINT:
        return glyphs == GLYPHS_BLOCKS ? by_height((const uint32_t[]){'\'', U'•', '.', '_'}, dots)
                                       : by_height((const uint32_t[]){'\'', '-', '.', '_'}, dots);
    case STROKE_SPECK:
        return glyph_for_symbol(glyphs, U'·');
    case STROKE_LINE:
        return glyph_for_symbol(glyphs, line(dots));
    default:
        return fill(glyphs, dots);
    }
}
