#include "draw/palette.h"

#define BRIGHT 8 /* added to one of the eight colours; bold where there are only eight */

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

typedef struct {
    uint8_t of256, of16, of8;
    enum { PLAIN, BOLD, DIM } weight; /* without colour */
} Swatch;

/* Among 256, the first 16 are not used: they are the theme's, and may be dark on our black. */
static const Swatch swatches[INK_PLANET] = {
    [INK_SPACE] = {16, BLACK, BLACK, PLAIN},
    [INK_PANEL] = {234, BLACK, BLACK, PLAIN},
    [INK_BAR] = {55, MAGENTA, MAGENTA, PLAIN},
    [INK_TEXT] = {252, WHITE, WHITE, PLAIN},
    [INK_BRIGHT] = {231, BRIGHT + WHITE, BRIGHT + WHITE, BOLD},
    [INK_DIM] = {103, CYAN, CYAN, PLAIN},
    [INK_FAINT] = {239, BRIGHT + BLACK, BLUE, DIM},
    [INK_ACCENT] = {220, BRIGHT + YELLOW, BRIGHT + YELLOW, BOLD},
    [INK_GOOD] = {84, BRIGHT + GREEN, BRIGHT + GREEN, BOLD},
    [INK_BAD] = {203, BRIGHT + RED, BRIGHT + RED, BOLD},
    [INK_INFO] = {117, BRIGHT + CYAN, BRIGHT + CYAN, PLAIN},
    [INK_FLAME] = {208, YELLOW, YELLOW, PLAIN},
    [INK_STAR] = {240, BRIGHT + BLACK, BLUE, DIM},
    [INK_EDGE] = {60, BRIGHT + BLUE, BRIGHT + BLUE, PLAIN},
    [INK_GLOW] = {54, MAGENTA, MAGENTA, DIM},
    [INK_GLOW_INNER] = {92, MAGENTA, MAGENTA, DIM},
    [INK_RING] = {97, MAGENTA, MAGENTA, DIM},
    [INK_PATH] = {66, CYAN, CYAN, DIM},
    [INK_TRAIL] = {51, BRIGHT + CYAN, BRIGHT + CYAN, PLAIN},
    [INK_DOTS] = {228, BRIGHT + YELLOW, BRIGHT + YELLOW, BOLD},
    [INK_COMET] = {231, BRIGHT + WHITE, BRIGHT + WHITE, BOLD},
    [INK_GHOST] = {147, BRIGHT + BLUE, BRIGHT + BLUE, PLAIN},
    [INK_HOLE] = {49, BRIGHT + GREEN, BRIGHT + GREEN, BOLD},
    [INK_HOLE_HALO] = {29, GREEN, GREEN, PLAIN},
    [INK_REPULSOR] = {203, BRIGHT + RED, BRIGHT + RED, PLAIN},
    [INK_REPULSOR_CORE] = {124, RED, RED, PLAIN},
    [INK_WORMHOLE] = {213, BRIGHT + MAGENTA, BRIGHT + MAGENTA, BOLD},
};

static const struct {
    uint8_t shades[PLANET_SHADES], basic;
} hues[PLANET_HUES] = {
    {{94, 130, 172, 214, 222}, YELLOW}, {{18, 25, 32, 39, 117}, CYAN},
    {{22, 28, 70, 112, 192}, GREEN},    {{95, 131, 174, 217, 224}, YELLOW},
    {{23, 30, 37, 80, 159}, CYAN},      {{59, 101, 144, 187, 230}, WHITE},
};

static Swatch swatch(Ink ink)
{
    if (ink < INK_PLANET)
        return swatches[ink];
    int hue = ((int)ink - INK_PLANET) / PLANET_SHADES;
    int shade = ((int)ink - INK_PLANET) % PLANET_SHADES;
    return (Swatch){hues[hue].shades[shade], hues[hue].basic, hues[hue].basic, PLAIN};
}

Tone palette_tone(Colors colors, Ink ink, Ink paper)
{
    Swatch front = swatch(ink);
    Swatch back = swatch(paper);
    switch (colors) {
    case COLORS_256:
        return (Tone){front.of256, back.of256, .bold = ink == INK_BRIGHT};
    case COLORS_16:
        return (Tone){front.of16, back.of16, .bold = false};
    case COLORS_8:
        return (Tone){front.of8 % BRIGHT, back.of8 % BRIGHT, .bold = front.of8 >= BRIGHT};
    default:
        return (Tone){-1, -1, front.weight == BOLD, front.weight == DIM, paper == INK_BAR};
    }
}
