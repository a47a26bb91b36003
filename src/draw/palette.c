#include "draw/palette.h"

#include <string.h>

#define STOPS 5
#define FIRST_GREY 232
#define BRIGHT 8          /* added to one of the eight colours; bold where there are only eight */
#define RGB_STEP 4        /* neighbours that round alike share an escape code */
#define HALO_GLOW 0.3     /* the level from which any colour terminal shows a comet's glow */
#define CONSOLE_GLOW 0.17 /* the level from which the console shows a glow */

typedef struct {
    uint32_t stops[STOPS]; /* evenly spaced; without any, the ink is flat and `of256` is exact */
    uint8_t of256[11];     /* even steps, ended by 0. Those below 16 are the user's theme's */
    const char *of16;      /* the same, as hexadecimal digits */
    enum { PLAIN, BOLD, DIM } weight; /* without colour */
    uint8_t plain_glow; /* the one of 8 colours that stands for its glow, if any does */
} Ramp;

// clang-format off
static const Ramp ramps[INK_COUNT] = {
    [INK_SPACE] =    {{0x04040c, 0x04040c, 0x04040c, 0x04040c, 0x04040c}, {16}, "0", PLAIN, 0},
    [INK_PANEL] =    {{0x18182c, 0x18182c, 0x18182c, 0x18182c, 0x18182c}, {234}, "0", PLAIN, 0},
    [INK_BAR] =      {{0x48289c, 0x48289c, 0x48289c, 0x48289c, 0x48289c}, {55}, "5", PLAIN, 0},
    [INK_TEXT] =     {{0}, {252}, "7", PLAIN, 0},
    [INK_BRIGHT] =   {{0}, {231}, "f", BOLD, 0},
    [INK_DIM] =      {{0}, {103}, "6", PLAIN, 0},
    [INK_FAINT] =    {{0}, {240}, "8", DIM, 0},
    [INK_ACCENT] =   {{0}, {220}, "b", BOLD, 0},
    [INK_GOOD] =     {{0}, {84}, "a", BOLD, 0},
    [INK_BAD] =      {{0}, {203}, "9", BOLD, 0},
    [INK_INFO] =     {{0}, {117}, "e", PLAIN, 0},
    [INK_FLAME] =    {{0}, {208}, "3", PLAIN, 0},
    [INK_STAR] =     {{0x10101c, 0x202030, 0x2c2c44, 0x404060, 0x686890}, {235, 236, 237, 240}, "8", DIM, 0},
    [INK_EDGE] =     {{0}, {60}, "c", PLAIN, 0},
    [INK_RING] =     {{0}, {97}, "d", DIM, 0},
    [INK_DOTS] =     {{0}, {226}, "b", BOLD, 0},
    [INK_COMET] =    {{0}, {231}, "f", BOLD, 0},
    [INK_TRAIL] =    {{0, 0x0c3c70, 0x1c80c0, 0x48d0ff, 0xd8f8ff}, {16, 17, 24, 25, 31, 38, 45, 81, 123, 195}, "4466ee", PLAIN, 4},
    [INK_SECOND] =   {{0, 0x602c00, 0xb86008, 0xffa030, 0xffe8c0}, {16, 52, 94, 94, 130, 166, 208, 214, 215, 223}, "3333bb", PLAIN, 3},
    [INK_THIRD] =    {{0, 0x581c48, 0xa84888, 0xff88d0, 0xffe0f4}, {16, 53, 53, 89, 132, 168, 205, 212, 218, 225}, "55dddd", PLAIN, 5},
    [INK_FOURTH] =   {{0, 0x34480c, 0x78a020, 0xc8f050, 0xf4ffd0}, {16, 22, 58, 64, 70, 106, 148, 191, 192, 230}, "2222aa", PLAIN, 2},
    [INK_GHOST] =    {{0, 0x303048, 0x686890, 0xb0b0e8, 0xf0f0ff}, {16, 235, 237, 60, 60, 103, 104, 147, 153, 189}, "88cccc", PLAIN, 0},
    [INK_GLOW] =     {{0, 0x1c0c3c, 0x3c1878, 0x6430b8, 0x9860f0}, {16, 16, 17, 17, 17, 17, 54, 128, 129, 135}, "5", DIM, 5},
    [INK_GOLD] =     {{0, 0x582c00, 0xd86410, 0xffc430, 0xfffce0}, {16, 52, 94, 130, 166, 208, 214, 220, 227, 230}, "333bbf", BOLD, 3},
    [INK_HOLE] =     {{0, 0x004838, 0x00a880, 0x20ffc0, 0xe0fff8}, {16, 16, 16, 29, 36, 43, 49, 49, 122, 195}, "022aaa", BOLD, 0},
    [INK_REPULSOR] = {{0, 0x500818, 0xb01c2c, 0xff5050, 0xffd8c8}, {16, 16, 52, 88, 124, 160, 203, 203, 210, 224}, "01199f", PLAIN, 1},
    [INK_WORMHOLE] = {{0, 0x480848, 0xa01ca8, 0xff60f0, 0xffe0ff}, {16, 16, 16, 90, 127, 164, 207, 207, 213, 225}, "055ddd", BOLD, 0},
    [INK_BELT] =     {{0x100c0c, 0x443c3c, 0x7c6c60, 0xb4a08c, 0xe8dcc8}, {236, 238, 239, 240, 242, 243, 245, 247, 249, 187}, "8887", PLAIN, 0},
    [INK_NEBULA] =   {{0, 0x103c50, 0x287890, 0x48a0b0, 0x98d8e0}, {16, 233, 234, 30, 30, 30, 30, 37, 73, 116}, "4446", DIM, 0},
    [INK_SEA] =      {{0x040818, 0x0c2858, 0x1858b0, 0x3090f0, 0x90d0ff}, {17, 17, 18, 25, 26, 32, 33, 39, 75, 117}, "444cc", PLAIN, 0},
    [INK_LAND] =     {{0x04100c, 0x184020, 0x388038, 0x70c050, 0xc8f090}, {22, 22, 22, 28, 28, 70, 70, 112, 149, 192}, "2", PLAIN, 0},
    [INK_AMBER] =    {{0x140804, 0x582410, 0xb05820, 0xf09038, 0xffd080}, {52, 52, 94, 130, 130, 166, 172, 208, 214, 221}, "3", PLAIN, 0},
    [INK_CREAM] =    {{0x140c08, 0x584028, 0xb08c58, 0xf0cc88, 0xfff4d0}, {235, 94, 94, 137, 137, 179, 180, 222, 223, 230}, "333bb", PLAIN, 0},
    [INK_ICE] =      {{0x081018, 0x284860, 0x5c98b8, 0xa0dcf0, 0xf0fcff}, {17, 24, 24, 31, 67, 74, 117, 153, 159, 195}, "666ee", PLAIN, 0},
    [INK_ROCK] =     {{0x0c0c10, 0x3c3840, 0x78706c, 0xb8aca0, 0xece4d4}, {235, 237, 239, 241, 243, 245, 247, 249, 251, 253}, "88777", PLAIN, 0},
    [INK_RUST] =     {{0x100808, 0x482820, 0x905038, 0xd08860, 0xf8c8a0}, {235, 95, 95, 131, 131, 173, 173, 216, 216, 223}, "3", PLAIN, 0},
};

/* These are in the order of the ANSI colours, but the dark ones are chosen to suit backgrounds. */
const uint32_t palette_console[PALETTE_BASIC] = {
    0x04040c, 0x601020, 0x308840, 0xd87828, 0x1848a0, 0x301860, 0x6890b8, 0xc0bcb8,
    0x505068, 0xff5858, 0x30ffc0, 0xffe040, 0x5898f8, 0xd878f0, 0x90e8ff, 0xffffff};
// clang-format on

static void set_rgb(Light *light, uint32_t rgb)
{
    for (int i = 0; i < 3; i++)
        light->rgb[i] = (uint8_t)(rgb >> (16 - 8 * i));
}

static void set_indexed(Light *light, int number)
{
    static const uint8_t steps[] = {0, 95, 135, 175, 215, 255};
    unsigned cube = (unsigned)number - PALETTE_BASIC;
    if (number >= FIRST_GREY)
        memset(light->rgb, 8 + 10 * (number - FIRST_GREY), sizeof light->rgb);
    else
        memcpy(light->rgb, (uint8_t[]){steps[cube / 36], steps[cube / 6 % 6], steps[cube % 6]},
               sizeof light->rgb);
}

static bool is_flat(const Ramp *ramp)
{
    return ramp->stops[STOPS - 1] == 0;
}

Light palette_light(Ink ink, double level)
{
    const Ramp *ramp = &ramps[ink];
    Light light = {.ink = (uint8_t)ink, .level = (uint8_t)(real_clamp(level, 0, 1) * UINT8_MAX)};
    int place = light.level * (STOPS - 1);
    const uint32_t *stops = &ramp->stops[place / 256];
    for (int i = 0; i < 3; i++) {
        int from = (uint8_t)(stops[0] >> (16 - 8 * i));
        int to = (uint8_t)(stops[1] >> (16 - 8 * i));
        light.rgb[i] = (uint8_t)(from + (to - from) * (place % 256) / 256);
    }
    if (is_flat(ramp))
        set_indexed(&light, ramp->of256[0]);
    return light;
}

Light palette_ink(Ink ink)
{
    return palette_light(ink, PALETTE_TEXT_LEVEL);
}

bool palette_has_tints(Look look)
{
    return look.colors == COLORS_DIRECT || look.colors == COLORS_256;
}

static int indexed(Light light)
{
    const uint8_t *steps = ramps[light.ink].of256;
    return steps[light.level * strlen((const char *)steps) / 256];
}

/* Returns one of the 16 colours. Without tints, palette_glow gives a visible glow the level 0. */
static int basic(Light light)
{
    const Ramp *ramp = &ramps[light.ink];
    char digit = ramp->of16[light.level * strlen(ramp->of16) / 256];
    return !light.solid && light.level == 0 ? ramp->plain_glow
           : digit <= '9'                   ? digit - '0'
                                            : digit - 'a' + 10;
}

bool palette_is_paper(Look look, Light light)
{
    return look.colors != COLORS_8 || basic(light) < BRIGHT;
}

Light palette_shown(Look look, Light light)
{
    if (look.colors == COLORS_256)
        set_indexed(&light, indexed(light));
    else if (look.colors != COLORS_DIRECT)
        set_rgb(&light, palette_console[basic(light)]);
    return light;
}

Light palette_glow(Look look, Light sky, Ink ink, double level)
{
    Light glow = palette_light(ink, level);
    bool halo =
        ink >= INK_TRAIL && ink <= INK_FOURTH && level >= HALO_GLOW && look.colors != COLORS_NONE;
    if (!palette_has_tints(look))
        return halo || (look.own_palette && level >= CONSOLE_GLOW && ink > INK_FOURTH &&
                        ramps[ink].plain_glow)
                   ? palette_light(ink, 0)
                   : sky;
    Light own = palette_light((Ink)sky.ink, (double)sky.level / UINT8_MAX);
    Light sum = light_brightness(glow) > light_brightness(own) ? glow : sky;
    for (int i = 0; i < 3; i++)
        sum.rgb[i] = (uint8_t)(sky.rgb[i] + glow.rgb[i] * (UINT8_MAX - sky.rgb[i]) / UINT8_MAX);
    return sum;
}

static int direct(Light light)
{
    if (is_flat(&ramps[light.ink]))
        return indexed(light);
    int number = 0;
    for (int i = 0; i < 3; i++)
        number = number << 8 | light.rgb[i] / RGB_STEP * RGB_STEP;
    return number == 0                ? PALETTE_BASIC
           : number < PALETTE_INDEXED ? number + PALETTE_INDEXED
                                      : number;
}

Tone palette_tone(Look look, Light ink, Light paper)
{
    switch (look.colors) {
    case COLORS_DIRECT:
        return (Tone){direct(ink), direct(paper), .bold = ink.ink == INK_BRIGHT};
    case COLORS_256:
        return (Tone){indexed(ink), indexed(paper), .bold = ink.ink == INK_BRIGHT};
    case COLORS_16:
        return (Tone){basic(ink), basic(paper), .bold = false};
    case COLORS_8:
        /* Only the console is sure to show bold black as grey. */
        return (Tone){basic(ink) == BRIGHT && !look.own_palette ? 4 : basic(ink) % BRIGHT,
                      basic(paper) % BRIGHT, .bold = basic(ink) > BRIGHT - look.own_palette};
    case COLORS_NONE:
    case COLORS_AUTO:
        break;
    }
    int weight = !ink.solid && ink.level < UINT8_MAX / 2 ? DIM : (int)ramps[ink.ink].weight;
    return (Tone){-1, -1, weight == BOLD, weight == DIM, paper.ink == INK_BAR};
}
