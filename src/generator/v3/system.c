#include "generator/v3/system.h"

#include "core/rng.h"
#include "generator/theme.h"

#define FAVOURED 7 /* times as likely to be dealt */

// clang-format off
#define ANY {0, 359}
#define SUN(site, low, high) {PART_PLANET, site, 1, {0, 0}, {low, high}, 0, 0}
#define GOAL(site, low, high) {PART_GOAL, site, 1, {low, high}, {0, 0}, 0, 0}
#define STRAY {PART_STRAY, 0, 1, {0, 0}, {6, 8}, 0, 0}
#define WALL(site, door) {PART_WALL, site, 1, {0, 0}, {door, door}, 0, 0}

/* Each is drawn with its tee toward the foot of the field, and is then mirrored at random. */
static const System systems[] = {
    {"Chain", ROLE_OPENER, {1, 1}, {{{38, 62}, {72, 88}, {-30, 30}}},
     {{PART_PLANET, 0, 2, {17, 20}, {7, 11}, 0, 0}, {PART_PLANET, 0, 2, {53, 58}, {6, 9}, 0, 0},
      STRAY}},
    {"Trefoil", ROLE_SHORT, {1, 1}, {{{46, 54}, {62, 84}, ANY}},
     {{PART_REPULSOR, 0, 1, {0, 0}, {6, 7}, 0, 0},
      {PART_PLANET, 0, 3, {28, 33}, {8, 11}, 0, 0}, STRAY}},
    {"Stairs", ROLE_OPENER, {1, 1},
     {{{18, 44}, {100, 124}, ANY}, {{54, 80}, {66, 90}, ANY}, {{24, 56}, {30, 50}, ANY}},
     {SUN(0, 6, 8), SUN(1, 9, 10), SUN(2, 12, 13), STRAY}},
    {"Giant", ROLE_OPENER, {1, 1}, {{{42, 58}, {58, 80}, ANY}},
     {SUN(0, 13, 13), {PART_PLANET, 0, 1, {30, 34}, {6, 6}, 0, 0},
      {PART_PLANET, 0, 1, {40, 48}, {6, 7}, 130, 0}, STRAY}},
    {"Slalom", ROLE_OPENER, {1, 1}, {{{40, 60}, {68, 84}, {-32, 32}}},
     {{PART_REPULSOR, 0, 1, {0, 0}, {7, 8}, 0, 0},
      {PART_PLANET, 0, 2, {36, 42}, {11, 13}, 0, 0}, STRAY}},
    {"Harbour", ROLE_SHORT, {1, 1},
     {{{44, 56}, {44, 52}, {-45, 45}}, {{44, 56}, {98, 110}, {50, 130}}},
     {SUN(0, 12, 13), {PART_RING, 0, 1, {34, 37}, {130, 170}, 0, 0},
      {PART_PLANET, 1, 2, {20, 26}, {7, 9}, 0, 0}, STRAY}},
    {"Dancers", ROLE_SHORT, {1, 1}, {{{44, 56}, {94, 104}, ANY}, {{32, 68}, {36, 46}, ANY}},
     {{PART_PLANET, 0, 1, {13, 13}, {8, 8}, 0, 16},
      {PART_REPULSOR, 0, 1, {27, 29}, {5, 5}, 180, 16},
      SUN(1, 12, 13), STRAY}},
    {"Gate", ROLE_SHORT, {1, 1},
     {{{44, 56}, {88, 98}, {70, 110}}, {{38, 62}, {40, 50}, ANY}, {{25, 75}, {126, 136}, ANY}},
     {{PART_REPULSOR, 0, 2, {21, 25}, {7, 8}, 0, 0}, SUN(1, 11, 13), SUN(2, 6, 7), STRAY}},
    {"Twins", ROLE_SHORT, {1, 1}, {{{42, 58}, {46, 60}, ANY}, {{28, 72}, {104, 118}, ANY}},
     {{PART_PLANET, 0, 2, {14, 17}, {7, 8}, 0, 14}, SUN(1, 9, 12), STRAY}},
    {"Moons", ROLE_SHORT, {1, 1}, {{{47, 53}, {48, 88}, ANY}},
     {SUN(0, 12, 13), {PART_PLANET, 0, 3, {33, 37}, {4, 4}, 0, 20}, STRAY}},
    {"Orrery", ROLE_SHORT, {1, 1}, {{{45, 55}, {46, 56}, ANY}, {{30, 70}, {116, 128}, ANY}},
     {SUN(0, 12, 13), {PART_PLANET, 0, 1, {33, 35}, {4, 4}, 0, 16},
      SUN(1, 6, 8), {PART_PLANET, 1, 1, {17, 19}, {3, 3}, 0, 8}}},
    {"Carousel", ROLE_SHORT, {1, 1}, {{{46, 54}, {48, 84}, ANY}},
     {SUN(0, 13, 13), {PART_REPULSOR, 0, 2, {32, 36}, {5, 6}, 0, 18}, STRAY}},
    {"Bumpers", ROLE_SHORT, {1, 1}, {{{44, 56}, {96, 104}, ANY}, {{38, 62}, {38, 44}, ANY}},
     {{PART_REPULSOR, 0, 3, {25, 30}, {6, 7}, 0, 0}, SUN(1, 12, 13), STRAY}},
    {"Pearl", ROLE_SHORT, {1, 1}, {{{36, 64}, {40, 60}, ANY}, {{30, 70}, {96, 112}, ANY}},
     {SUN(0, 12, 13), {PART_NEBULA, 0, 1, {0, 6}, {19, 22}, 0, 0}, SUN(1, 8, 11), STRAY}},
    {"Two Suns", ROLE_SHORT, {1, 1}, {{{30, 70}, {96, 114}, ANY}, {{30, 70}, {34, 50}, ANY}},
     {SUN(0, 12, 13), {PART_MOUTH, 0, 1, {21, 25}, {0, 0}, 0, 0},
      SUN(1, 12, 13), {PART_MOUTH, 1, 1, {24, 32}, {0, 0}, 0, 0}, STRAY}},
    {"Undertow", ROLE_SHORT, {1, 1}, {{{45, 55}, {46, 56}, ANY}, {{28, 72}, {112, 124}, ANY}},
     {SUN(0, 11, 13), {PART_PLANET, 0, 2, {33, 35}, {4, 4}, 0, 18}, SUN(1, 9, 11),
      {PART_MOUTH, 0, 1, {21, 23}, {0, 0}, 0, 0}, {PART_MOUTH, 1, 1, {19, 24}, {0, 0}, 0, 0},
      STRAY}},
    {"Shoals", ROLE_OPENER, {1, 1}, {{{46, 54}, {68, 82}, {-30, 30}}},
     {SUN(0, 11, 13), {PART_NEBULA, 0, 2, {30, 33}, {12, 14}, 90, 0},
      {PART_PLANET, 0, 2, {46, 52}, {6, 9}, 0, 0}, STRAY}},
    {"Looking Glass", ROLE_SHORT, {1, 1},
     {{{44, 56}, {78, 82}, {-8, 8}}, {{34, 66}, {116, 124}, ANY}, {{34, 66}, {34, 44}, ANY}},
     {WALL(0, 0), SUN(1, 9, 12), {PART_MOUTH, 1, 1, {20, 26}, {0, 0}, 0, 0},
      SUN(2, 10, 13), {PART_MOUTH, 2, 1, {26, 34}, {0, 0}, 0, 0}, STRAY}},
    {"Back Door", ROLE_SHORT, {1, 1},
     {{{48, 52}, {76, 84}, {80, 100}}, {{30, 70}, {118, 126}, ANY}, {{30, 70}, {32, 42}, ANY}},
     {{PART_REPULSOR, 0, 2, {21, 24}, {8, 9}, 0, 0}, SUN(1, 10, 12),
      {PART_MOUTH, 1, 1, {21, 25}, {0, 0}, 0, 0}, SUN(2, 11, 13),
      {PART_MOUTH, 2, 1, {22, 27}, {0, 0}, 0, 0}}},

    {"Ring", ROLE_LONG, {2, 2},
     {{{44, 56}, {46, 56}, {-70, 70}}, {{42, 58}, {108, 118}, {60, 120}}},
     {SUN(0, 9, 11), {PART_RING, 0, 1, {30, 33}, {270, 290}, 180, 0},
      {PART_PLANET, 1, 2, {20, 27}, {7, 9}, 0, 0}, GOAL(0, 16, 24), STRAY}},
    {"Locks", ROLE_LONG, {2, 2},
     {{{20, 34}, {102, 108}, {-8, 8}}, {{66, 80}, {52, 58}, {-8, 8}},
      {{30, 70}, {78, 82}, {-30, 30}}},
     {WALL(0, 28), WALL(1, 28), SUN(2, 8, 10), {PART_PLANET, 2, 2, {50, 54}, {8, 10}, 0, 0},
      GOAL(2, 46, 75)}},
    {"Lighthouses", ROLE_LONG, {2, 2},
     {{{28, 40}, {94, 108}, {200, 340}}, {{60, 72}, {44, 58}, {0, 140}}, {{20, 34}, {24, 40}, ANY}},
     {SUN(0, 9, 11), {PART_BEACON, 0, 1, {19, 21}, {0, 0}, 0, 0}, SUN(1, 10, 12),
      {PART_BEACON, 1, 1, {20, 22}, {0, 0}, 0, 0}, SUN(2, 6, 8), STRAY}},
    {"Errand", ROLE_LONG, {2, 2}, {{{46, 54}, {48, 58}, ANY}, {{35, 65}, {112, 122}, ANY}},
     {{PART_PLANET, 0, 3, {25, 29}, {7, 9}, 0, 0}, {PART_BEACON, 0, 1, {0, 0}, {0, 0}, 0, 0},
      SUN(1, 9, 11), GOAL(1, 16, 26), STRAY}},
    {"Lantern", ROLE_LONG, {2, 2},
     {{{35, 65}, {30, 42}, ANY}, {{44, 56}, {84, 98}, {30, 150}}, {{50, 50}, {130, 130}, ANY}},
     {{PART_NEBULA, 0, 1, {0, 0}, {17, 21}, 0, 0}, {PART_BEACON, 0, 1, {0, 0}, {0, 0}, 0, 0},
      {PART_PLANET, 1, 2, {22, 27}, {9, 12}, 0, 0}, GOAL(2, 0, 40), STRAY}},
    {"Burrow", ROLE_LONG, {2, 2}, {{{42, 58}, {42, 50}, ANY}, {{44, 56}, {108, 118}, {50, 130}}},
     {{PART_RING, 0, 2, {32, 34}, {180, 180}, 0, 0}, SUN(0, 9, 10),
      {PART_MOUTH, 0, 1, {21, 23}, {0, 0}, 0, 0}, {PART_PLANET, 1, 2, {22, 27}, {8, 10}, 0, 0},
      {PART_MOUTH, 1, 1, {0, 6}, {0, 0}, 0, 0}, GOAL(0, 16, 26), STRAY}},
    {"Ferry", ROLE_LONG, {2, 2}, {{{44, 56}, {102, 112}, ANY}, {{32, 68}, {30, 36}, {35, 85}}},
     {SUN(0, 9, 10), {PART_PLANET, 0, 2, {28, 31}, {6, 6}, 0, 18}, SUN(1, 7, 8),
      {PART_RING, 1, 1, {23, 25}, {190, 220}, 180, 0}, GOAL(1, 0, 20), STRAY}},
    {"Far Side", ROLE_LONG, {2, 2}, {{{38, 62}, {40, 50}, {-40, 40}}, {{32, 68}, {104, 116}, ANY}},
     {SUN(0, 11, 13), {PART_BEACON, 0, 1, {21, 23}, {0, 0}, 0, 0}, SUN(1, 9, 10),
      {PART_PLANET, 1, 1, {20, 22}, {4, 4}, 0, 12}, GOAL(1, 30, 46), STRAY}},

    {"Citadel", ROLE_SET_PIECE, {2, 3},
     {{{49, 51}, {54, 60}, {-50, 50}}, {{46, 54}, {122, 128}, {75, 105}}},
     {SUN(0, 8, 9), {PART_RING, 0, 1, {24, 25}, {260, 275}, 180, 0},
      {PART_RING, 0, 3, {42, 43}, {75, 82}, 180, 0}, {PART_PLANET, 1, 2, {24, 28}, {8, 10}, 0, 0},
      GOAL(0, 15, 19)}},
    {"Grand Tour", ROLE_SET_PIECE, {3, 3}, {{{42, 58}, {76, 84}, {-32, 32}}},
     {SUN(0, 12, 13), {PART_PLANET, 0, 2, {46, 50}, {8, 10}, 0, 0},
      {PART_BEACON, 0, 2, {24, 28}, {0, 0}, 90, 0}, {PART_BEACON, 0, 1, {66, 68}, {0, 0}, 0, 0},
      GOAL(0, 36, 64), STRAY}},
    {"Labyrinth", ROLE_SET_PIECE, {3, 3},
     {{{44, 56}, {104, 108}, {-6, 6}}, {{18, 82}, {48, 58}, {-9, 9}},
      {{30, 70}, {78, 82}, {-25, 25}}},
     {WALL(0, 0), WALL(1, 26), SUN(2, 8, 9), {PART_PLANET, 2, 2, {51, 54}, {8, 10}, 0, 0},
      {PART_MOUTH, 2, 1, {58, 64}, {0, 0}, 152, 0}, {PART_MOUTH, 2, 1, {26, 32}, {0, 0}, 90, 0}}},
    {"Necklace", ROLE_SET_PIECE, {3, 3}, {{{49, 51}, {58, 70}, ANY}},
     {SUN(0, 9, 10), {PART_PLANET, 0, 3, {34, 36}, {6, 7}, 0, 0},
      {PART_BEACON, 0, 3, {30, 36}, {0, 0}, 60, 0}, GOAL(0, 56, 90), STRAY}},
    {"Clockwork", ROLE_SET_PIECE, {2, 2}, {{{49, 51}, {52, 66}, ANY}, {{22, 78}, {122, 136}, ANY}},
     {SUN(0, 11, 11), {PART_PLANET, 0, 3, {31, 31}, {3, 3}, 0, 18},
      {PART_RING, 0, 3, {42, 43}, {60, 76}, 0, 0}, SUN(1, 8, 10),
      {PART_BEACON, 1, 1, {17, 21}, {0, 0}, 0, 0}, GOAL(0, 0, 24)}},
};

/* In the order of the themes. */
static const Character characters[THEMES] = {
    {REPULSORS,     3, 4, 12, false},
    {NEBULAE,       5, 3, 18, true},
    {BELTS,         5, 4, 18, true},
    {WORMHOLES,     5, 2, 18, true},
    {ORBITS,        6, 2, 22, true},
    {STILL_PLANETS, 7, 2, 30, true},
    {BEACONS,       5, 4, 22, true},
};
// clang-format on

const Character *system_character(const CourseId *id)
{
    return &characters[theme_number(id)];
}

static bool is_favoured(const System *system, const Character *character)
{
    unsigned has = 0;
    for (const Part *part = system->parts; part->kind; part++)
        has |= (part->seconds ? 1u << ORBITS : 0) |
               (part->kind == PART_MOUTH ? 1u << WORMHOLES : 0) |
               (part->kind == PART_RING || part->kind == PART_WALL ? 1u << BELTS : 0) |
               (part->kind == PART_NEBULA ? 1u << NEBULAE : 0) |
               (part->kind == PART_REPULSOR ? 1u << REPULSORS : 0) |
               (part->kind == PART_BEACON ? 1u << BEACONS : 0);
    return character->favours == STILL_PLANETS ? has == 0 : has >> character->favours & 1;
}

/* One of those that are not `dealt` yet. Openers serve as short holes too. */
static int draw(Rng *rng, Role role, const Character *character, uint64_t dealt)
{
    int chosen = 0;
    for (int i = 0, total = 0; i < COUNT(systems); i++) {
        bool fits =
            systems[i].role == role || (role == ROLE_SHORT && systems[i].role == ROLE_OPENER);
        if (!fits || dealt >> i & 1)
            continue;
        int weight = (is_favoured(&systems[i], character) ? FAVOURED : 1) *
                     (systems[i].role == role ? 2 : 1);
        total += weight;
        if (rng_int(rng, 1, total) <= weight)
            chosen = i;
    }
    return chosen;
}

const System *system_deal(const CourseId *id, int index)
{
    const Character *character = system_character(id);
    const int last = GENERATED_HOLES - 1;
    Rng rng = rng_stream(hash_text(HASH_START, id->name),
                         UINT64_MAX - 2 - (uint64_t)(index / GENERATED_HOLES));
    uint64_t dealt = 0;
    int chosen = 0;
    for (int hole = 0, longs = character->long_holes; hole <= index % GENERATED_HOLES; hole++) {
        Role role = hole == 0                                ? ROLE_OPENER
                    : hole == last                           ? ROLE_SET_PIECE
                    : rng_int(&rng, 1, last - hole) <= longs ? ROLE_LONG
                                                             : ROLE_SHORT;
        longs -= role == ROLE_LONG;
        chosen = draw(&rng, role, character, dealt);
        dealt |= UINT64_C(1) << chosen;
    }
    return &systems[chosen];
}

const System *system_plainest(void)
{
    return &systems[0];
}
