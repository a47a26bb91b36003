#include "generator/v1/plan.h"

#include "golf/course.h"

#define FIRST_SHUFFLED 4 /* the four themes from this hole on come in any order */
#define SHUFFLED 4
#define MAX_CARDS 64

typedef struct {
    Theme themes[GENERATED_HOLES];
    int levels[GENERATED_HOLES];
} Lap;

static const Lap first_lap = {{THEME_OPENER, THEME_EASY, THEME_APPROACH, THEME_MIDDLE, THEME_HARD,
                               THEME_WORMHOLE, THEME_ORBIT, THEME_LANDING, THEME_FINALE},
                              {0, 1, 2, 3, 4, 5, 6, 7, 8}};

/* An endless round never goes back to the gentle start. */
static const Lap later_lap = {{THEME_MIDDLE, THEME_APPROACH, THEME_HARD, THEME_ORBIT, THEME_HARD,
                               THEME_WORMHOLE, THEME_MIDDLE, THEME_LANDING, THEME_FINALE},
                              {3, 3, 4, 4, 4, 5, 6, 7, 8}};

static const char *const adjectives[] = {
    "Amber",   "Ashen",  "Bright", "Broken", "Cobalt",   "Cold",   "Copper", "Crimson",
    "Distant", "Dusty",  "Faded",  "Frozen", "Gilded",   "Glass",  "Hidden", "Hollow",
    "Indigo",  "Iron",   "Ivory",  "Jade",   "Lonely",   "Misty",  "Lucky",  "Midnight",
    "Old",     "Opal",   "Pale",   "Polar",  "Quiet",    "Royal",  "Rusty",  "Scarlet",
    "Silent",  "Silver", "Sleepy", "Solar",  "Stubborn", "Velvet", "Wild",   "Winter"};

/* Holes draw from the streams that count up from 0, and these from the other end. */
enum { STREAM_PATTERNS, STREAM_ADJECTIVES = THEME_COUNT, STREAM_NOUNS, STREAM_LAPS };

static Rng plan_stream(uint64_t seed, int number)
{
    return rng_stream(seed, UINT64_MAX - (uint64_t)number);
}

/* Card number `turn` of a shuffled deck of the numbers below `size`, which is dealt round and
 * round, so that no card comes twice before all have come once. */
static int deal(Rng rng, int size, int turn)
{
    int cards[MAX_CARDS] = {0};
    for (int i = 0; i < size; i++) {
        int place = rng_int(&rng, 0, i);
        cards[i] = cards[place];
        cards[place] = i;
    }
    return cards[turn % int_max(size, 1)];
}

static int deal_pattern(uint64_t seed, Theme theme, int turn)
{
    int numbers[MAX_CARDS] = {0};
    int count = 0;
    for (int i = 0; i < pattern_count(); i++)
        if (pattern_get(i)->theme == theme)
            numbers[count++] = i;
    return numbers[deal(plan_stream(seed, STREAM_PATTERNS + (int)theme), count, turn)];
}

static int uses_before(const Lap *lap, Theme theme, int end)
{
    int uses = 0;
    for (int i = 0; i < end; i++)
        uses += lap->themes[i] == theme;
    return uses;
}

Plan plan_hole(uint64_t seed, int index)
{
    int laps = index / GENERATED_HOLES;
    int place = index % GENERATED_HOLES;
    const Lap *lap = laps == 0 ? &first_lap : &later_lap;
    int slot = place;
    if (place >= FIRST_SHUFFLED && place < FIRST_SHUFFLED + SHUFFLED)
        slot = FIRST_SHUFFLED +
               deal(plan_stream(seed, STREAM_LAPS + laps), SHUFFLED, place - FIRST_SHUFFLED);
    Theme theme = lap->themes[slot];
    int turn = uses_before(lap, theme, slot);
    if (laps > 0)
        turn += uses_before(&first_lap, theme, GENERATED_HOLES) +
                (laps - 1) * uses_before(&later_lap, theme, GENERATED_HOLES);

    Plan plan = {.pattern = deal_pattern(seed, theme, turn), .level = lap->levels[place]};
    plan.adjective =
        adjectives[deal(plan_stream(seed, STREAM_ADJECTIVES), COUNT(adjectives), index)];
    Rng nouns = rng_stream(plan_stream(seed, STREAM_NOUNS).state, (uint64_t)index);
    plan.noun = pattern_get(plan.pattern)->nouns[rng_int(&nouns, 0, PATTERN_NOUNS - 1)];
    return plan;
}
