/* Colours by what they mean. Each ink is a ramp from black to its brightest, with a version for
 * every depth of colour that was chosen by eye. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include "formats/settings.h"

#define PALETTE_INDEXED 256 /* a colour's number from here up is 0xRRGGBB */
#define PALETTE_BASIC 16
#define PALETTE_TEXT_LEVEL 0.8

typedef enum {
    INK_SPACE, /* the background, which the game paints itself wherever there is colour */
    INK_PANEL, /* that of dialogs, and of all that surrounds the field */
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
    INK_RING,
    INK_DOTS,
    INK_COMET,
    INK_TRAIL, /* the first player's; the others follow */
    INK_SECOND,
    INK_THIRD,
    INK_FOURTH,
    INK_GHOST,
    INK_GLOW,
    INK_GOLD,
    INK_HOLE,
    INK_REPULSOR,
    INK_WORMHOLE,
    INK_BELT,
    INK_NEBULA,
    INK_SEA,
    INK_LAND,
    INK_AMBER,
    INK_CREAM,
    INK_ICE,
    INK_ROCK,
    INK_RUST,
    INK_COUNT
} Ink;

/* What the terminal is asked to show. Neither of the first two is ever AUTO. */
typedef struct {
    Glyphs glyphs;
    Colors colors;
    bool narrow;      /* characters of ambiguous width take two cells, and are no use */
    bool no_halves;   /* the console's font lacks half blocks */
    bool own_palette; /* the console's 16 colours have been set to palette_console */
} Look;

/* A colour, and the place on a ramp that is most like it. */
typedef struct {
    uint8_t rgb[3];
    uint8_t ink, level;
    bool solid; /* it is a body's, where no glow reaches */
} Light;

typedef struct {
    int foreground, background; /* colour numbers, or -1 without colour */
    bool bold, dim, reverse;
} Tone;

extern const uint32_t palette_console[PALETTE_BASIC];

/* `level` runs from 0 to 1. The inks for text are the same at every level. */
Light palette_light(Ink ink, double level);
/* The ink as text and symbols have it. */
Light palette_ink(Ink ink);

/* Whether there are dark tints, for glows and for backgrounds. */
bool palette_has_tints(Look look);
/* Whether a background can have this colour. Of 16, the bright half are often only for text. */
bool palette_is_paper(Look look, Light light);

/* The light with the colour that the terminal will really show. */
Light palette_shown(Look look, Light light);
/* The sky with a glow added, as far as the terminal can show one. */
Light palette_glow(Look look, Light sky, Ink ink, double level);

Tone palette_tone(Look look, Light ink, Light paper);

static inline int light_brightness(Light light)
{
    return 2 * light.rgb[0] + 3 * light.rgb[1] + light.rgb[2];
}

static inline Ink palette_over_par(int over)
{
    return over < 0 ? INK_GOOD : over > 0 ? INK_BAD : INK_BRIGHT;
}

static inline Ink palette_player(int player)
{
    return (Ink)(INK_TRAIL + player);
}

#endif
