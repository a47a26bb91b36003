#include "generator/v1/plan.h"

#include "golf/course.h"

#define FIRST_SHUFFLED 4 /* the four groups from this hole on come in any order */
#define SHUFFLED 4
#define MAX_CARDS 64

typedef struct {
    PatternGroup groups[GENERATED_HOLES];
    int levels[GENERATED_HOLES];
} Nine;

static const Nine first_nine = {{GROUP_OPENER, GROUP_EASY, GROUP_APPROACH, GROUP_MIDDLE, GROUP_HARD,
                                 GROUP_WORMHOLE, GROUP_ORBIT, GROUP_LANDING, GROUP_FINALE},
                                {0, 1, 2, 3, 4, 5, 6, 7, 8}};

/* An endless round never goes back to the gentle start. */
static const Nine later_nine = {{GROUP_MIDDLE, GROUP_APPROACH, GROUP_HARD, GROUP_ORBIT, GROUP_HARD,
                                 GROUP_WORMHOLE, GROUP_MIDDLE, GROUP_LANDING, GROUP_FINALE},
                                {3, 3, 4, 4, 4, 5, 6, 7, 8}};

static const char *const adjectives[] = {
    "Amber",   "Ashen",  "Bright", "Broken", "Cobalt",   "Cold",   "Copper", "Crimson",
    "Distant", "Dusty",  "Faded",  "Frozen", "Gilded",   "Glass",  "Hidden", "Hollow",
    "Indigo",  "Iron",   "Ivory",  "Jade",   "Lonely",   "Misty",  "Lucky",  "Midnight",
    "Old",     "Opal",   "Pale",   "Polar",  "Quiet",    "Royal",  "Rusty",  "Scarlet",
    "Silent",  "Silver", "Sleepy", "Solar",  "Stubborn", "Velvet", "Wild",   "Winter"};

/* Holes draw from the streams that count up from 0, and these from the other end. */
enum { STREAM_PATTERNS, STREAM_ADJECTIVES = GROUP_COUNT, STREAM_NOUNS, STREAM_NINES };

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

static int deal_pattern(uint64_t seed, PatternGroup group, int turn)
{
    int numbers[MAX_CARDS] = {0};
    int count = 0;
    for (int i = 0; i < pattern_count(); i++)
        if (pattern_get(i)->group == group)
            numbers[count++] = i;
    return numbers[deal(plan_stream(seed, STREAM_PATTERNS + (int)group), count, turn)];
}

static int uses_before(const Nine *nine, PatternGroup group, int end)
{
    int uses = 0;
    for (int i = 0; i < end; i++)
        uses += nine->groups[i] == group;
    return uses;
}

HolePlan plan_hole(uint64_t seed, int index)
{
    int nines = index / GENERATED_HOLES;
    int place = index % GENERATED_HOLES;
    const Nine *nine = nines == 0 ? &first_nine : &later_nine;
    int slot = place;
    if (place >= FIRST_SHUFFLED && place < FIRST_SHUFFLED + SHUFFLED)
        slot = FIRST_SHUFFLED +
               deal(plan_stream(seed, STREAM_NINES + nines), SHUFFLED, place - FIRST_SHUFFLED);
    PatternGroup group = nine->groups[slot];
    int turn = uses_before(nine, group, slot);
    if (nines > 0)
        turn += uses_before(&first_nine, group, GENERATED_HOLES) +
                (nines - 1) * uses_before(&later_nine, group, GENERATED_HOLES);

    HolePlan plan = {.pattern = deal_pattern(seed, group, turn), .level = nine->levels[place]};
    plan.adjective =
        adjectives[deal(plan_stream(seed, STREAM_ADJECTIVES), COUNT(adjectives), index)];
    Rng nouns = rng_stream(plan_stream(seed, STREAM_NOUNS).state, (uint64_t)index);
    plan.noun = pattern_get(plan.pattern)->nouns[rng_int(&nouns, 0, PATTERN_NOUNS - 1)];
    return plan;
}
