#include "generator/v2/recipe.h"

#include <string.h>

#include "golf/course.h"

#define FAVOURED 6 /* times as likely */
#define DEAL_STREAMS (UINT64_C(1) << 32)

/* The first of each par is the plainest. */
static const Recipe recipes[] = {
    {PLACE_OPENER,
     "Hook",
     "P",
     75,
     {{TO_BLACKHOLE, 90, 130}},
     "Aim wide, and let the planet bring you round."},
    {PLACE_OPENER, "Sweep", "Pp", 70, {{TO_BLACKHOLE, 85, 135}}, "One long curve will do it."},
    {PLACE_OPENER, "Bend", "pP", 70, {{TO_BLACKHOLE, 85, 135}}, "Less power bends more."},
    {PLACE_OPENER, "Swerve", "RP", 70, {{TO_BLACKHOLE, 85, 135}}, "Red pushes, and the rest pull."},

    {PLACE_WARM_UP,
     "Hop",
     "pP",
     70,
     {{TO_PLANET, 25, 90}, {TO_BLACKHOLE, 85, 140}},
     "Land first, and swing in from there."},
    {PLACE_WARM_UP,
     "Harbour",
     "Pp",
     70,
     {{TO_NEBULA, 80, 140, 1}, {TO_BLACKHOLE, 40, 110}},
     "The cloud will stop you. Shoot on from inside it."},
    {PLACE_WARM_UP,
     "Ledge",
     "PP",
     70,
     {{TO_LEDGE, 70, 130, 1}, {TO_BLACKHOLE, 60, 130}},
     "Rocks are safe to land on."},

    {PLACE_ACE,
     "Horseshoe",
     "P",
     140,
     {{TO_BLACKHOLE, 160, 220}},
     "Round the back, and out the other side."},
    {PLACE_ACE, "Embrace", "Pp", 140, {{TO_BLACKHOLE, 160, 240}}, "Take both planets in one turn."},
    {PLACE_ACE,
     "Boomerang",
     "PP",
     150,
     {{TO_BLACKHOLE, 170, 280, 1, VIA_HOME}},
     "Out to the beacon, and let it come back."},
    {PLACE_ACE, "Lasso", "P", 200, {{TO_BLACKHOLE, 230, 340, 1}}, "Nearly an orbit."},
    {PLACE_ACE,
     "Serpent",
     "PP",
     135,
     {{TO_BLACKHOLE, 150, 300, 1, VIA_BOTH_WAYS}},
     "One way round the first, the other way round the second."},
    {PLACE_ACE,
     "Lob",
     "Pp",
     135,
     {{TO_BLACKHOLE, 150, 230, 1, VIA_LOB}},
     "Throw it up, and let it fall."},

    {PLACE_TWIST,
     "Rabbit Hole",
     "PWP",
     110,
     {{TO_BLACKHOLE, 125, 260, 0, VIA_WORMHOLE}},
     "A wormhole keeps your speed and your heading."},
    {PLACE_TWIST, "Bank", "RP", 120, {{TO_BLACKHOLE, 140, 240}}, "Lean on the repulsor."},
    {PLACE_TWIST,
     "Pinball",
     "RRP",
     110,
     {{TO_BLACKHOLE, 130, 260, 0, VIA_BOTH_WAYS}},
     "From one push to the next."},
    {PLACE_TWIST,
     "Brake",
     "PN",
     120,
     {{TO_BLACKHOLE, 140, 240, 0, VIA_NEBULA}},
     "The cloud takes your speed, and the turn tightens."},
    {PLACE_TWIST,
     "Moondance",
     "M",
     110,
     {{TO_BLACKHOLE, 135, 230}},
     "Wind the clock, and pick your moment."},

    {PLACE_PAIR,
     "Trapeze",
     "PP",
     110,
     {{TO_PLANET, 120, 240, 1}, {TO_BLACKHOLE, 60, 170}},
     "Swing from one planet to the other."},
    {PLACE_PAIR,
     "Errand",
     "Pp",
     100,
     {{TO_PLANET, 60, 180, 1}, {TO_BLACKHOLE, 110, 220, 0, VIA_HOME}},
     "There, and back again."},
    {PLACE_PAIR,
     "Balcony",
     "PP",
     110,
     {{TO_LEDGE, 60, 150, 1}, {TO_BLACKHOLE, 130, 220}},
     "Land on the far rocks, then go round the back."},
    {PLACE_PAIR,
     "Lagoon",
     "PP",
     110,
     {{TO_NEBULA, 130, 210, 1}, {TO_BLACKHOLE, 70, 170}},
     "Lay up in the cloud."},
    {PLACE_PAIR,
     "Slalom",
     "PpP",
     100,
     {{TO_PLANET, 110, 240, 1, VIA_BOTH_WAYS}, {TO_BLACKHOLE, 60, 170}},
     "Left and right, and then in."},
    {PLACE_PAIR,
     "Tunnel",
     "PWP",
     90,
     {{TO_LEDGE, 60, 180, 1, VIA_WORMHOLE}, {TO_BLACKHOLE, 100, 200}},
     "Through, down, and round."},
    {PLACE_PAIR,
     "Cushion",
     "RPp",
     100,
     {{TO_PLANET, 100, 220, 1}, {TO_BLACKHOLE, 70, 180}},
     "A push can turn you as well as a pull."},
    {PLACE_PAIR,
     "Dive",
     "pPN",
     90,
     {{TO_PLANET, 30, 150}, {TO_BLACKHOLE, 110, 220, 1, VIA_NEBULA}},
     "Hit the cloud hard, and come out slow."},

    {PLACE_LONG,
     "Voyage",
     "PpP",
     90,
     {{TO_PLANET, 80, 200, 1}, {TO_PLANET, 60, 200, 1}, {TO_BLACKHOLE, 80, 200}},
     "Plan where each shot will land."},
    {PLACE_LONG,
     "Circuit",
     "PP",
     90,
     {{TO_LEDGE, 80, 180, 1}, {TO_NEBULA, 70, 180, 1}, {TO_BLACKHOLE, 80, 200}},
     "Rocks, cloud, and home."},
    {PLACE_LONG,
     "Relay",
     "PRP",
     90,
     {{TO_NEBULA, 80, 180, 1}, {TO_PLANET, 60, 200, 1}, {TO_BLACKHOLE, 80, 200}},
     "A beacon a shot."},
    {PLACE_LONG,
     "Detour",
     "PWPp",
     90,
     {{TO_PLANET, 60, 200, 1, VIA_WORMHOLE}, {TO_LEDGE, 60, 180, 1}, {TO_BLACKHOLE, 80, 200}},
     "The wormhole is only the start."},

    {PLACE_FINALE,
     "Odyssey",
     "PpP",
     125,
     {{TO_PLANET, 80, 220, 1},
      {TO_LEDGE, 70, 200, 1},
      {TO_PLANET, 60, 220, 1},
      {TO_BLACKHOLE, 140, 260, 1}},
     "The long way round."},
    {PLACE_FINALE,
     "Crown",
     "PPp",
     135,
     {{TO_PLANET, 90, 220, 1}, {TO_NEBULA, 70, 200, 1}, {TO_BLACKHOLE, 160, 300, 1}},
     "Save the best turn for last."},
    {PLACE_FINALE,
     "Homecoming",
     "PPp",
     135,
     {{TO_LEDGE, 140, 240, 1}, {TO_PLANET, 70, 220, 1}, {TO_BLACKHOLE, 110, 260, 1, VIA_HOME}},
     "Light them all, and end where you began."},
    {PLACE_FINALE,
     "Storm",
     "PRP",
     135,
     {{TO_PLANET, 140, 260, 1}, {TO_LEDGE, 70, 200, 1}, {TO_BLACKHOLE, 120, 260, 1}},
     "Pushed and pulled all the way."},
};

/* Holes 4 to 7 come in any order. */
static const Place arc[GENERATED_HOLES] = {PLACE_OPENER, PLACE_WARM_UP, PLACE_ACE,
                                           PLACE_PAIR,   PLACE_TWIST,   PLACE_LONG,
                                           PLACE_PAIR,   PLACE_ACE,     PLACE_FINALE};

int recipe_shots(const Recipe *recipe)
{
    int shots = 1;
    while (recipe->legs[shots - 1].goal != TO_BLACKHOLE)
        shots++;
    return shots;
}

static bool has_feature(const Recipe *recipe, char feature)
{
    for (const Leg *leg = recipe->legs; leg < recipe->legs + SOLVER_MAX_SHOTS; leg++)
        if ((feature == 'N' && leg->goal == TO_NEBULA) ||
            (feature == 'L' && leg->goal == TO_LEDGE) ||
            (feature == 'S' && leg->via == VIA_BOTH_WAYS) ||
            (feature == 'H' && leg->via == VIA_HOME))
            return true;
    return strchr(recipe->bodies, feature);
}

const Recipe *recipe_deal(uint64_t seed, const Theme *theme, int index)
{
    Rng rng = rng_stream(seed, DEAL_STREAMS + (uint64_t)(index / GENERATED_HOLES));
    Place places[GENERATED_HOLES];
    memcpy(places, arc, sizeof arc);
    for (int i = 4; i < 7; i++) {
        int other = rng_int(&rng, 3, i);
        places[i] = places[other];
        places[other] = arc[i];
    }
    if (index >= GENERATED_HOLES) { /* an endless round needs no second kind start */
        places[0] = PLACE_TWIST;
        places[1] = PLACE_PAIR;
    }
    bool dealt[COUNT(recipes)] = {false};
    int chosen = 0;
    for (int hole = 0; hole <= index % GENERATED_HOLES; hole++) {
        for (int i = 0, total = 0; i < COUNT(recipes); i++) {
            if (recipes[i].place != places[hole] || dealt[i])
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
