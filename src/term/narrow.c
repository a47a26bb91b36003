#include "term/narrow.h"

#include "draw/glyph.h"

/* The first row that holds a character counts. */
static const struct {
    uint32_t first, last;
    Narrow narrow;
} stand_ins[] = {
    {U'█', U'█', {' ', true}},   {U'▒', U'▒', {U'░', false}}, {U'▇', U'▇', {' ', true}},
    {U'┌', U'╋', {'+', false}},  {U'■', U'■', {'@', false}},  {U'‐', U'―', {'-', false}},
    {U'‘', U'’', {'\'', false}}, {U'“', U'”', {'"', false}},  {U'à', U'á', {'a', false}},
    {U'è', U'ê', {'e', false}},  {U'ì', U'í', {'i', false}},  {U'ò', U'ó', {'o', false}},
    {U'ø', U'ø', {'o', false}},  {U'ù', U'ü', {'u', false}},
};

/* These cover all that Unicode's annex 11 calls ambiguous, and some narrow neighbours besides. */
static const uint32_t ambiguous[][2] = {
    {0xa1, 0xbf},       {0xc6, 0xc6},     {0xd0, 0xd0},     {0xd7, 0xd8},     {0xde, 0xe1},
    {0xe6, 0xe6},       {0xe8, 0xf0},     {0xf2, 0xf3},     {0xf7, 0x16b},    {0x1ce, 0x1dc},
    {0x251, 0x2df},     {0x391, 0x451},   {0x2010, 0x258f}, {0x2592, 0x2595}, {0x25a0, 0x277f},
    {0x2b55, 0x2b59},   {0x3248, 0x324f}, {0xe000, 0xf8ff}, {0xfffd, 0xfffd}, {0x1f100, 0x1f1ac},
    {0xf0000, 0x10ffff}};

Narrow narrow_stand_in(uint32_t code)
{
    for (int i = 0; i < COUNT(stand_ins); i++)
        if (code >= stand_ins[i].first && code <= stand_ins[i].last)
            return stand_ins[i].narrow;
    for (int i = 0; i < COUNT(ambiguous); i++)
        if (code >= ambiguous[i][0] && code <= ambiguous[i][1])
            return (Narrow){glyph_for_symbol((Look){.glyphs = GLYPHS_ASCII}, code), false};
    return (Narrow){code, false};
}
