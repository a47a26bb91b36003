/* Colours by what they mean, and what each becomes on a terminal with 256, 16, 8 or none. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include "formats/settings.h"

#define PLANET_HUES 6
#define PLANET_SHADES 5 /* from night to noon */

typedef enum {
    INK_SPACE, /* the background, which the game paints itself wherever there is colour */
    INK_PANEL, /* a dialog's */
    INK_BAR,   /* the selected line's; reverse video without colour */
    INK_TEXT,
    INK_BRIGHT,
    INK_DIM,
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_INFO,
    INK_FLAME,
    INK_STAR,
    INK_EDGE,
    INK_GLOW,
    INK_GLOW_INNER,
    INK_RING,
    INK_PATH,
    INK_TRAIL,
    INK_DOTS,
    INK_COMET,
    INK_GHOST,
    INK_HOLE,
    INK_HOLE_HALO,
    INK_REPULSOR,
    INK_REPULSOR_CORE,
    INK_WORMHOLE,
    INK_PLANET, /* the first of PLANET_HUES * PLANET_SHADES */
    INK_COUNT = INK_PLANET + PLANET_HUES * PLANET_SHADES
} Ink;

/* What the terminal is asked to show. Neither field is ever AUTO. */
typedef struct {
    Glyphs glyphs;
    Colors colors;
} Look;

typedef struct {
    int foreground, background; /* colour numbers, or -1 without colour */
    bool bold, dim, reverse;
} Tone;

Tone palette_tone(Colors colors, Ink ink, Ink paper);

static inline Ink palette_over_par(int over)
{
    return over < 0 ? INK_GOOD : over > 0 ? INK_BAD : INK_BRIGHT;
}

static inline Ink palette_planet(int hue, int shade)
{
    return (Ink)(INK_PLANET + hue % PLANET_HUES * PLANET_SHADES + shade);
}

#endif
