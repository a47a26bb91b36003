#include "generator/v2/recipe.h"

#include <string.h>

#include "golf/course.h"

#define FAVOURED 6 /* times as likely */
#define DEAL_STREAMS (UINT64_C(1) << 32)

#define BEACON true
#define NO_BEACON false

/* The first of each par is the plainest. */
// clang-format off
static const Recipe recipes[] = {
    {SLOT_OPENER, "Hook", "PP", 75, "Aim wide, and let gravity bring you round.",
     {{TO_BLACKHOLE, 90, 130, NO_BEACON, VIA_ANY}}},
    {SLOT_OPENER, "Sweep", "Pp", 70, "One long curve will do it.",
     {{TO_BLACKHOLE, 85, 135, NO_BEACON, VIA_ANY}}},
    {SLOT_OPENER, "Bend", "pP", 70, "Less power bends more.",
     {{TO_BLACKHOLE, 85, 135, NO_BEACON, VIA_ANY}}},
    {SLOT_OPENER, "Swerve", "RP", 70, "Red pushes, and the rest pull.",
     {{TO_BLACKHOLE, 85, 135, NO_BEACON, VIA_ANY}}},

    {SLOT_WARM_UP, "Hop", "PP", 70, "Land first, and swing in from there.",
     {{TO_PLANET, 50, 150, BEACON, VIA_ANY}, {TO_BLACKHOLE, 70, 150, NO_BEACON, VIA_ANY}}},
    {SLOT_WARM_UP, "Harbour", "Pp", 70, "The cloud will stop you. Shoot on from inside it.",
     {{TO_NEBULA, 80, 140, BEACON, VIA_ANY}, {TO_BLACKHOLE, 40, 110, NO_BEACON, VIA_ANY}}},
    {SLOT_WARM_UP, "Ledge", "PP", 70, "Rocks are safe to land on.",
     {{TO_BELT, 70, 130, BEACON, VIA_ANY}, {TO_BLACKHOLE, 60, 130, NO_BEACON, VIA_ANY}}},

    {SLOT_ACE, "Horseshoe", "P", 140, "Round the back, and out the other side.",
     {{TO_BLACKHOLE, 160, 220, NO_BEACON, VIA_ANY}}},
    {SLOT_ACE, "Embrace", "PP", 140, "Take both planets in one turn.",
     {{TO_BLACKHOLE, 160, 240, NO_BEACON, VIA_ANY}}},
    {SLOT_ACE, "Boomerang", "PP", 150, "Out to the beacon, and let it come back.",
     {{TO_BLACKHOLE, 170, 280, BEACON, VIA_HOME}}},
    {SLOT_ACE, "Lasso", "P", 200, "Nearly an orbit.",
     {{TO_BLACKHOLE, 230, 340, BEACON, VIA_ANY}}},
    {SLOT_ACE, "Serpent", "PP", 135, "One way round the first, the other way round the second.",
     {{TO_BLACKHOLE, 150, 300, NO_BEACON, VIA_BOTH_WAYS}}},
    {SLOT_ACE, "Crescent", "PR", 140, "Keep between the pull and the push.",
     {{TO_BLACKHOLE, 160, 250, BEACON, VIA_ANY}}},
    {SLOT_ACE, "Ribbon", "PPp", 135, "Each planet hands you on to the next.",
     {{TO_BLACKHOLE, 150, 300, NO_BEACON, VIA_ANY}}},
    {SLOT_ACE, "Lob", "Pp", 135, "Throw it up, and let it fall.",
     {{TO_BLACKHOLE, 150, 230, NO_BEACON, VIA_LOB}}},

    {SLOT_TWIST, "Rabbit Hole", "PWP", 110, "A wormhole keeps your speed and your heading.",
     {{TO_BLACKHOLE, 125, 260, NO_BEACON, VIA_WORMHOLE}}},
    {SLOT_TWIST, "Bank", "RP", 120, "Lean on the repulsor.",
     {{TO_BLACKHOLE, 140, 240, NO_BEACON, VIA_ANY}}},
    {SLOT_TWIST, "Pinball", "RRP", 110, "From one push to the next.",
     {{TO_BLACKHOLE, 120, 300, NO_BEACON, VIA_BOTH_WAYS}}},
    {SLOT_TWIST, "Brake", "PN", 120, "The cloud takes your speed, and the turn tightens.",
     {{TO_BLACKHOLE, 140, 240, NO_BEACON, VIA_NEBULA}}},
    {SLOT_TWIST, "Moondance", "M", 110, "Wind the clock, and pick your moment.",
     {{TO_BLACKHOLE, 135, 230, NO_BEACON, VIA_ANY}}},

    {SLOT_PAIR, "Trapeze", "PP", 110, "Swing from one planet to the other.",
     {{TO_PLANET, 120, 240, BEACON, VIA_ANY}, {TO_BLACKHOLE, 60, 170, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Errand", "Pp", 100, "There, and back again.",
     {{TO_PLANET, 60, 180, BEACON, VIA_ANY}, {TO_BLACKHOLE, 110, 220, NO_BEACON, VIA_HOME}}},
    {SLOT_PAIR, "Balcony", "PP", 110, "Land on the far rocks, then go round the back.",
     {{TO_BELT, 60, 150, BEACON, VIA_ANY}, {TO_BLACKHOLE, 130, 220, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Lagoon", "PP", 110, "Lay up in the cloud.",
     {{TO_NEBULA, 130, 210, BEACON, VIA_ANY}, {TO_BLACKHOLE, 70, 170, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Slalom", "PP", 100, "Left and right, and then in.",
     {{TO_NEBULA, 80, 240, BEACON, VIA_BOTH_WAYS}, {TO_BLACKHOLE, 60, 170, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Tunnel", "PWP", 90, "Through, down, and round.",
     {{TO_BELT, 60, 180, BEACON, VIA_WORMHOLE}, {TO_BLACKHOLE, 100, 200, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Cushion", "RPP", 100, "A push can turn you as well as a pull.",
     {{TO_PLANET, 100, 220, BEACON, VIA_ANY}, {TO_BLACKHOLE, 70, 180, NO_BEACON, VIA_ANY}}},
    {SLOT_PAIR, "Dive", "PNP", 90, "Hit the cloud hard, and come out slow.",
     {{TO_BELT, 60, 200, BEACON, VIA_NEBULA}, {TO_BLACKHOLE, 80, 220, NO_BEACON, VIA_ANY}}},

    {SLOT_LONG, "Circuit", "PP", 90, "Rocks, cloud, and home.",
     {{TO_BELT, 50, 150, BEACON, VIA_ANY}, {TO_NEBULA, 50, 160, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 70, 180, NO_BEACON, VIA_ANY}}},
    {SLOT_LONG, "Voyage", "PP", 90, "Plan where each shot will land.",
     {{TO_PLANET, 60, 180, BEACON, VIA_ANY}, {TO_BELT, 50, 160, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 70, 180, NO_BEACON, VIA_ANY}}},
    {SLOT_LONG, "Relay", "PRP", 90, "A beacon a shot.",
     {{TO_NEBULA, 50, 160, BEACON, VIA_ANY}, {TO_PLANET, 40, 180, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 70, 180, NO_BEACON, VIA_ANY}}},
    {SLOT_LONG, "Detour", "PWP", 90, "The wormhole is only the start.",
     {{TO_PLANET, 30, 200, BEACON, VIA_WORMHOLE}, {TO_BELT, 40, 180, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 70, 180, NO_BEACON, VIA_ANY}}},

    {SLOT_FINALE, "Odyssey", "PP", 120, "The long way round.",
     {{TO_BELT, 40, 160, BEACON, VIA_ANY}, {TO_PLANET, 40, 180, BEACON, VIA_ANY},
      {TO_BELT, 40, 160, BEACON, VIA_ANY}, {TO_BLACKHOLE, 130, 240, NO_BEACON, VIA_ANY}}},
    {SLOT_FINALE, "Crown", "PP", 135, "Save the best turn for last.",
     {{TO_PLANET, 50, 180, BEACON, VIA_ANY}, {TO_NEBULA, 50, 160, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 150, 280, NO_BEACON, VIA_ANY}}},
    {SLOT_FINALE, "Homecoming", "PP", 135, "Light them all, and end where you began.",
     {{TO_BELT, 130, 230, BEACON, VIA_ANY}, {TO_PLANET, 40, 200, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 90, 240, NO_BEACON, VIA_HOME}}},
    {SLOT_FINALE, "Storm", "PPR", 135, "Pushed and pulled all the way.",
     {{TO_PLANET, 60, 220, BEACON, VIA_ANY}, {TO_BELT, 40, 180, BEACON, VIA_ANY},
      {TO_BLACKHOLE, 140, 260, NO_BEACON, VIA_ANY}}},
};
// clang-format on

/* Holes 4 to 7 come in any order. Some rounds have a par 3 for the eighth, or for the long one. */
static const RoundSlot usual_slots[GENERATED_HOLES] = {SLOT_OPENER, SLOT_WARM_UP, SLOT_ACE,
                                                       SLOT_PAIR,   SLOT_TWIST,   SLOT_LONG,
                                                       SLOT_PAIR,   SLOT_ACE,     SLOT_FINALE};

int recipe_shots(const Recipe *recipe)
{
    int shots = 1;
    while (recipe->legs[shots - 1].goal != TO_BLACKHOLE)
        shots++;
    return shots;
}

static bool has_feature(const Recipe *recipe, char feature)
{
    for (const Leg *leg = recipe->legs; leg < recipe->legs + SOLUTION_MAX_SHOTS; leg++)
        if ((feature == 'N' && leg->goal == TO_NEBULA) ||
            (feature == 'L' && leg->goal == TO_BELT) ||
            (feature == 'S' && leg->via == VIA_BOTH_WAYS) ||
            (feature == 'H' && leg->via == VIA_HOME))
            return true;
    return strchr(recipe->bodies, feature);
}

const Recipe *recipe_deal(uint64_t seed, const Theme *theme, int index)
{
    Rng rng = rng_stream(seed, DEAL_STREAMS + (uint64_t)(index / GENERATED_HOLES));
    RoundSlot slots[GENERATED_HOLES];
    memcpy(slots, usual_slots, sizeof usual_slots);
    for (int i = 4; i < 7; i++) {
        int other = rng_int(&rng, 3, i);
        slots[i] = slots[other];
        slots[other] = usual_slots[i];
    }
    if (rng_coin(&rng))
        slots[7] = SLOT_PAIR;
    for (int i = 3; i < 7 && slots[7] == SLOT_ACE && seed % 2; i++)
        slots[i] = slots[i] == SLOT_LONG ? SLOT_PAIR : slots[i];
    if (index >= GENERATED_HOLES) { /* an endless round does not repeat the gentle start */
        slots[0] = SLOT_TWIST;
        slots[1] = SLOT_PAIR;
    }
    bool dealt[COUNT(recipes)] = {false};
    int chosen = 0;
    for (int hole = 0; hole <= index % GENERATED_HOLES; hole++) {
        for (int i = 0, total = 0; i < COUNT(recipes); i++) {
            if (recipes[i].slot != slots[hole] || dealt[i])
                continue;
            int weight = has_feature(&recipes[i], theme->feature) ? FAVOURED : 1;
            total += weight;
            chosen = rng_int(&rng, 1, total) <= weight ? i : chosen;
        }
        dealt[chosen] = true;
    }
    return &recipes[chosen];
}

const Recipe *recipe_plainest(const Recipe *recipe)
{
    const Recipe *plain = recipes;
    while (recipe_shots(plain) != recipe_shots(recipe))
        plain++;
    return plain;
}
