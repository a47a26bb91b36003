/* Large capital letters and numbers. */
#include "draw/light.h"
#include "draw/text.h"

#include <ctype.h>
#include <string.h>

#define LETTER_COLUMNS 6

/* Five lines a letter, with the leftmost column in bit 5. */
static const uint8_t letters[26][BANNER_ROWS] = {
    {30, 51, 63, 51, 51}, {62, 51, 62, 51, 62}, {31, 48, 48, 48, 31}, {62, 51, 51, 51, 62},
    {63, 48, 62, 48, 63}, {63, 48, 62, 48, 48}, {31, 48, 55, 51, 31}, {51, 51, 63, 51, 51},
    {63, 12, 12, 12, 63}, {3, 3, 3, 51, 30},    {51, 54, 60, 54, 51}, {48, 48, 48, 48, 63},
    {51, 63, 45, 33, 33}, {51, 59, 55, 51, 51}, {30, 51, 51, 51, 30}, {62, 51, 62, 48, 48},
    {30, 51, 51, 54, 27}, {62, 51, 62, 54, 51}, {31, 48, 30, 3, 62},  {63, 12, 12, 12, 12},
    {51, 51, 51, 51, 30}, {51, 51, 51, 30, 12}, {51, 51, 63, 51, 33}, {51, 30, 12, 30, 51},
    {51, 51, 30, 12, 12}, {63, 6, 12, 24, 63},
};

/* These have square corners. With five lines, a rounded 3, 6, 8 and 9 are too much alike. */
static const uint8_t digits[10][BANNER_ROWS] = {
    {63, 51, 51, 51, 63}, {60, 12, 12, 12, 63}, {63, 3, 63, 48, 63},  {63, 3, 31, 3, 63},
    {51, 51, 63, 3, 3},   {63, 48, 63, 3, 63},  {63, 48, 63, 51, 63}, {63, 3, 3, 3, 3},
    {63, 51, 63, 51, 63}, {63, 51, 63, 3, 63},
};
static const uint8_t plus[BANNER_ROWS] = {12, 12, 63, 12, 12},
                     minus[BANNER_ROWS] = {0, 0, 30, 0, 0};

static bool lit(const char *text, int x, int y)
{
    int letter = toupper((unsigned char)text[x / (LETTER_COLUMNS + 1)]);
    int column = x % (LETTER_COLUMNS + 1);
    if (y < 0 || y >= BANNER_ROWS || column == LETTER_COLUMNS)
        return false;
    if (letter == '!')
        return column < 2 && y != 3;
    const uint8_t *lines = letter >= 'A' && letter <= 'Z'   ? letters[letter - 'A']
                           : letter >= '0' && letter <= '9' ? digits[letter - '0']
                           : letter == '+'                  ? plus
                           : letter == '-'                  ? minus
                                                            : NULL;
    return lines && lines[y] >> (LETTER_COLUMNS - 1 - column) & 1;
}

int banner_width(const char *text)
{
    int length = (int)strlen(text);
    return length * (LETTER_COLUMNS + 1) - (length && text[length - 1] == '!' ? 5 : 1);
}

/* Whether half of an unlit corner cell is lit anyway, to round the letter off. */
static bool rounds(const char *text, int x, int y, bool lower)
{
    int column = x % (LETTER_COLUMNS + 1);
    int inward = column == 0 ? 1 : column == LETTER_COLUMNS - 1 ? -1 : 0;
    return inward && lit(text, x + inward, y) && lit(text, x, y + (lower ? 1 : -1));
}

int banner_rows(const Surface *surface, bool small)
{
    return small && glyph_has_block(surface->look, U'▀') ? (BANNER_ROWS + 1) / 2 : BANNER_ROWS;
}

static void paint(Surface *surface, int column, int row, const char *text, bool small, Ink ink,
                  bool low)
{
    int rows = banner_rows(surface, small);
    bool halves = banner_rows(surface, true) < BANNER_ROWS;
    int lines = rows == BANNER_ROWS ? 2 * BANNER_ROWS : BANNER_ROWS; /* half a cell each */
    /* Over five lines a steep ramp would break each stroke into stripes. */
    double top = rows == BANNER_ROWS ? 0.99 : 0.86;
    double fall = rows == BANNER_ROWS ? 0.52 : 0.14;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < banner_width(text); x++) {
            Shade quarters[4];
            for (int i = 0; i < 4; i++) {
                int line = 2 * y + i / 2 - (low && rows < BANNER_ROWS);
                bool on = lit(text, x, line * BANNER_ROWS / lines) ||
                          (halves && rows == BANNER_ROWS && rounds(text, x, y, i / 2));
                quarters[i] = (Shade){on ? ink : INK_SPACE, top - fall * line / (lines - 1)};
            }
            light_quarters(surface, column + x, row + y, quarters, LAYER_TEXT);
        }
    }
}

void banner_paint(Surface *surface, int column, int row, const char *text, bool small, Ink ink)
{
    paint(surface, column, row, text, small, ink, false);
}

void banner_paint_low(Surface *surface, int column, int row, const char *text, bool small, Ink ink)
{
    paint(surface, column, row, text, small, ink, true);
}
