#include "draw/climate.h"

#include <string.h>

#include "generator/theme.h"
#include "golf/tour.h"

enum {
    EARTH,
    GIANT,
    MOON,
    GLACIER,
    DESERT,
    OCEAN,
    JUNGLE,
    USUAL_TEXTURES,
    LAVA = USUAL_TEXTURES,
    LILAC,
    BLUSH,
    DUNE
};

static const PlanetTexture textures[] = {
    [EARTH] = {INK_SEA, INK_LAND, 0.52, 1.9, 0, 0.1},
    [GIANT] = {INK_AMBER, INK_CREAM, 0.58, 1.6, 0.7, 0.2},
    [MOON] = {INK_ROCK, INK_ROCK, 1, 3.0, 0, 0.75},
    [GLACIER] = {INK_ICE, INK_SEA, 0.72, 2.2, 0, 0.25},
    [DESERT] = {INK_RUST, INK_CREAM, 0.74, 2.3, 0.1, 0.5},
    [OCEAN] = {INK_SEA, INK_ICE, 0.62, 1.3, 0.65, 0.15},
    [JUNGLE] = {INK_LAND, INK_CREAM, 0.66, 2.0, 0.4, 0.3},
    [LAVA] = {INK_ROCK, INK_AMBER, 0.5, 2.6, 0, 0.4},
    [LILAC] = {INK_GHOST, INK_ICE, 0.62, 1.4, 0.7, 0.2},
    [BLUSH] = {INK_CREAM, INK_THIRD, 0.55, 1.5, 0.7, 0.15},
    [DUNE] = {INK_CREAM, INK_RUST, 0.68, 2.0, 0.5, 0.3},
};

/* The first is the plain climate. The others are in the order of the themes. */
static const struct {
    uint8_t sky[3]; /* which only 24-bit colour can show */
    Ink stars;
    int textures[3];
} climates[1 + THEMES] = {
    {{0}, INK_STAR, {0}},
    {{24, 8, 4}, INK_AMBER, {LAVA, GIANT, DESERT}},
    {{16, 4, 24}, INK_GHOST, {LILAC, MOON, BLUSH}},
    {{4, 20, 28}, INK_ICE, {GLACIER, MOON, LILAC}},
    {{4, 20, 12}, INK_LAND, {JUNGLE, EARTH, DUNE}},
    {{4, 12, 32}, INK_SEA, {OCEAN, EARTH, GLACIER}},
    {{20, 16, 4}, INK_CREAM, {GIANT, DUNE, DESERT}},
    {{28, 4, 16}, INK_THIRD, {BLUSH, DESERT, LILAC}},
};

int climate_of(const CourseId *id, int hole)
{
    const Tour *tour = tour_find(id->name);
    return tour ? climate_of_journey(tour->before + hole + 1) : 1 + theme_number(id);
}

int climate_of_journey(int number)
{
    static const int chapters[TOURS][TOUR_CHAPTERS] = {{0}, {6, 3, 2, 5, 7, 1}};
    const Tour *tour = tour_at(number);
    return chapters[tour - tours][tour_chapter(tour, number - 1 - tour->before) % TOUR_CHAPTERS];
}

Light climate_sky(int climate)
{
    Light sky = palette_ink(INK_SPACE);
    if (climate)
        memcpy(sky.rgb, climates[climate].sky, sizeof sky.rgb);
    return sky;
}

Ink climate_stars(int climate)
{
    return climates[climate].stars;
}

const PlanetTexture *climate_texture(int climate, int kind)
{
    return &textures[climate ? climates[climate].textures[kind % COUNT(climates->textures)]
                             : kind % USUAL_TEXTURES];
}
