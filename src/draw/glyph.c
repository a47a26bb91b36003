#include "draw/glyph.h"

#define BRAILLE 0x2800
#define LEFT 0x55u
#define RIGHT 0xaau

#define QUADRANTS U"▖▗▘▝▙▛▜▟▚▞▐"
#define SHADES                                                                                     \
    U" ░░░▒▒███"                                                                   \
    U" ░░░▒▒███"

const GlyphSet *glyph_set(Look look)
{
    static const GlyphSet braille = {QUADRANTS U"▀▄▌▁▂▃▅▆▇▏▎▍▋▊▉▔▕", NULL, NULL, NULL, 2.5};
    static const GlyphSet narrow = {QUADRANTS, NULL, NULL, NULL, 2.5};
    static const GlyphSet plain = {U"", NULL, NULL, NULL, 2.5};
    static const GlyphSet halves = {U"▀▄▌▐", U"▀▀▄▄", SHADES, U"▒", 5};
    static const GlyphSet shades = {U"", U"°•••", SHADES, U"▒", 7};
    static const GlyphSet ascii = {U"", U"**oo",
                                   U" ''\"\"%###"
                                   U" ..oo%###",
                                   U"%", 7};
    bool colored = look.colors != COLORS_NONE;
    if (look.glyphs == GLYPHS_BRAILLE)
        return !colored ? &plain : look.narrow ? &narrow : &braille;
    if (look.glyphs == GLYPHS_ASCII || look.narrow)
        return &ascii;
    return colored && !look.no_halves ? &halves : &shades;
}

bool glyph_has_block(Look look, uint32_t code)
{
    const uint32_t *block = glyph_set(look)->blocks;
    while (*block && *block != code)
        block++;
    return *block;
}

bool glyph_splits_cells(Look look)
{
    return *glyph_set(look)->blocks || !glyph_set(look)->points;
}

const uint32_t *glyph_ring(Look look, double dots)
{
    static const struct {
        double below; /* the last serves for any size */
        const uint32_t *halves, *letters;
    } rings[] = {{3.2, U"( )", U"( )"},
                 {5, U"▄▄▄\n▐   ▌\n▀▀▀", U".-.\n(   )\n'-'"},
                 {6.2, U"▄▀▀▀▄\n█   █\n▀▄▄▄▀", U".---.\n(     )\n'---'"},
                 {7.2, U"▄▀▀▀▄\n▐▌   ▐▌\n▀▄▄▄▀", U".-\"-.\n(     )\n'-.-'"},
                 {0, U"▄▄▄\n▄▀   ▀▄\n▐▌     ▐▌\n▀▄   ▄▀\n▀▀▀",
                  U".---.\n/     \\\n|       |\n\\     /\n'---'"}};
    int i = 0;
    while (i < COUNT(rings) - 1 && dots >= rings[i].below)
        i++;
    return glyph_has_block(look, U'▀') ? rings[i].halves : rings[i].letters;
}

/* The blocks set keeps to code page 437, which is the Linux console's own font. */
static const struct {
    uint32_t code, blocks, ascii;
} stand_ins[] = {
    {U'█', U'█', '#'}, {U'▒', U'▒', '%'},  {U'░', U'░', ':'}, {U'·', U'·', '.'},  {U'•', U'•', '*'},
    {U'●', U'■', '@'}, {U'─', U'─', '-'},  {U'│', U'│', '|'}, {U'╭', U'┌', '+'},  {U'╮', U'┐', '+'},
    {U'╰', U'└', '+'}, {U'╯', U'┘', '+'},  {U'←', U'←', '<'}, {U'→', U'→', '>'},  {U'↑', U'↑', '^'},
    {U'↓', U'↓', 'v'}, {U'★', '*', '*'},   {U'☆', U'·', '.'}, {U'○', 'o', 'o'},   {U'▸', '>', '>'},
    {U'°', U'°', ' '}, {U'…', '~', '~'},   {U'▇', U'█', '#'}, {U'┬', U'┬', '+'},  {U'◂', '<', '<'},
    {U'↗', '/', '/'},  {U'↘', '\\', '\\'}, {U'↙', '/', '/'},  {U'↖', '\\', '\\'}, {U'◉', U'█', '@'},
    {U'▲', '^', '^'},  {U'◆', U'■', '+'},  {U'▓', U'▒', '#'}, {U'◇', 'o', 'o'},
};

uint32_t glyph_for_symbol(Look look, uint32_t code)
{
    if (look.glyphs == GLYPHS_BRAILLE || code < 0x80)
        return code;
    for (int i = 0; i < COUNT(stand_ins); i++)
        if (stand_ins[i].code == code)
            return look.glyphs == GLYPHS_BLOCKS ? stand_ins[i].blocks : stand_ins[i].ascii;
    return look.glyphs == GLYPHS_BLOCKS ? code : '?';
}

/* These cover all that Unicode's annex 11 calls ambiguous, and some narrow neighbours besides. */
static const uint32_t ambiguous[][2] = {
    {0xa1, 0xbf},       {0xc6, 0xc6},     {0xd0, 0xd0},     {0xd7, 0xd8},     {0xde, 0xe1},
    {0xe6, 0xe6},       {0xe8, 0xf0},     {0xf2, 0xf3},     {0xf7, 0x16b},    {0x1ce, 0x1dc},
    {0x251, 0x2df},     {0x391, 0x451},   {0x2010, 0x258f}, {0x2592, 0x2595}, {0x25a0, 0x277f},
    {0x2b55, 0x2b59},   {0x3248, 0x324f}, {0xe000, 0xf8ff}, {0xfffd, 0xfffd}, {0x1f100, 0x1f1ac},
    {0xf0000, 0x10ffff}};

uint32_t glyph_narrow(uint32_t code, bool *reverse)
{
    /* The first and the last of a range, and their stand-in. The first row that fits counts. */
    static const uint32_t narrow[][3] = {{U'▇', U'█', ' '}, {U'▒', U'▒', U'░'}, {U'┌', U'╋', '+'},
                                         {U'■', U'■', '@'}, {U'‐', U'―', '-'},  {U'‘', U'’', '\''},
                                         {U'“', U'”', '"'}, {U'à', U'á', 'a'},  {U'è', U'ê', 'e'},
                                         {U'ì', U'í', 'i'}, {U'ò', U'ó', 'o'},  {U'ø', U'ø', 'o'},
                                         {U'ù', U'ü', 'u'}};
    *reverse ^= code == U'▇' || code == U'█';
    for (int i = 0; i < COUNT(narrow); i++)
        if (code >= narrow[i][0] && code <= narrow[i][1])
            return narrow[i][2];
    for (int i = 0; i < COUNT(ambiguous); i++)
        if (code >= ambiguous[i][0] && code <= ambiguous[i][1])
            return glyph_for_symbol((Look){.glyphs = GLYPHS_ASCII}, code);
    return code;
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

uint32_t glyph_for_dots(Look look, PenStroke stroke, unsigned dots)
{
    const GlyphSet *set = glyph_set(look);
    if (dots == 0)
        return ' '; /* fonts disagree about the empty braille cell */
    if (!set->points)
        return braille(dots);
    switch (stroke) {
    case STROKE_POINT:
        return by_height(set->points, dots);
    case STROKE_SPECK:
        return glyph_for_symbol(look, U'·');
    case STROKE_LINE:
        return glyph_for_symbol(look, line(dots));
    case STROKE_FILL:
        break;
    }
    return set
        ->fills[bit_count(dots) + (height(dots) > 1.5) * (CELL_DOT_COLUMNS * CELL_DOT_ROWS + 1)];
}
