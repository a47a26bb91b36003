/* Large capital letters. */
#include "draw/text.h"

#include <ctype.h>
#include <string.h>

#include "draw/glyph.h"

#define LETTER_COLUMNS 5

/* Five lines a letter, with the leftmost column in bit 4. */
static const uint8_t letters[26][BANNER_ROWS] = {
    {14, 17, 31, 17, 17}, {30, 17, 30, 17, 30}, {15, 16, 16, 16, 15}, {30, 17, 17, 17, 30},
    {31, 16, 30, 16, 31}, {31, 16, 30, 16, 16}, {15, 16, 19, 17, 15}, {17, 17, 31, 17, 17},
    {14, 4, 4, 4, 14},    {1, 1, 1, 17, 14},    {17, 18, 28, 18, 17}, {16, 16, 16, 16, 31},
    {17, 27, 21, 17, 17}, {17, 25, 21, 19, 17}, {14, 17, 17, 17, 14}, {30, 17, 30, 16, 16},
    {14, 17, 17, 18, 13}, {30, 17, 30, 18, 17}, {15, 16, 14, 1, 30},  {31, 4, 4, 4, 4},
    {17, 17, 17, 17, 14}, {17, 17, 17, 10, 4},  {17, 17, 21, 27, 17}, {17, 10, 4, 10, 17},
    {17, 10, 4, 4, 4},    {31, 2, 4, 8, 31},
};

static bool lit(const char *text, int x, int y)
{
    int letter = toupper((unsigned char)text[x / (LETTER_COLUMNS + 1)]);
    int column = x % (LETTER_COLUMNS + 1);
    if (y >= BANNER_ROWS || column == LETTER_COLUMNS)
        return false;
    if (letter == '!')
        return column == 1 && y != 3;
    return letter >= 'A' && letter <= 'Z' &&
           letters[letter - 'A'][y] >> (LETTER_COLUMNS - 1 - column) & 1;
}

int banner_width(const char *text)
{
    int length = (int)strlen(text);
    return length * (LETTER_COLUMNS + 1) - (length && text[length - 1] == '!' ? 4 : 1);
}

void banner_paint(Surface *surface, int column, int row, const char *text, bool half,
                  const Ink inks[BANNER_ROWS])
{
    static const uint32_t halves[] = {' ', U'▀', U'▄', U'█'};
    int stride = half ? 2 : 1;
    for (int y = 0; y < BANNER_ROWS; y += stride) {
        for (int x = 0; x < banner_width(text); x++) {
            uint32_t code = halves[lit(text, x, y) + 2 * lit(text, x, y + stride - 1)];
            surface_put(surface, column + x, row + y / stride,
                        glyph_for_symbol(surface->look.glyphs, code), inks[y], LAYER_TEXT);
        }
    }
}
