#include "generator/v1/pattern.h"

#include "core/trig.h"
#include "generator/v1/shorthand.h"

/* Approaches: land beside the black hole, and shoot a short way on. */

static void back_door(Placer *s)
{
    deep_ends(s, R(25, 75), R(40, 70));
    repulsor(s, by_blackhole(s, R(172, 188), R(20, 26)), R(11, 13));
    planet(s, by_blackhole(s, R(-85, -55), R(26, 36)), R(10, 13));
}

static void pincer(Placer *s)
{
    placer_ends(s, R(30, 70), R(47, 53));
    Vec cup = s->hole->blackhole;
    repulsor(s, vec_add(cup, placer_at(s, R(-2, 2), R(22, 28))), R(11.5, 13));
    Vec middle = vec_add(cup, placer_at(s, R(0, 0), R(-4, 6)));
    double across = 90 - trig_bearing(vec_sub(cup, s->hole->tee));
    gate(s, PULLS, middle, R(across, across), R(64, 74), R(8, 10));
}

static void stepping_stone(Placer *s)
{
    placer_ends(s, R(40, 88), R(70, 88));
    repulsor(s, by_blackhole(s, R(175, 195), R(22, 28)), R(10, 13));
    planet(s, placer_at(s, R(16, 34), R(24, 44)), R(7, 10));
    planet(s, placer_on_way(s, R(0.3, 0.45), R(-14, 0)), R(7, 11));
}

/* Later in the round. */

static void islands(Placer *s)
{
    placer_ends(s, R(12, 40), R(66, 88));
    repulsor(s, by_blackhole(s, R(165, 185), R(22, 28)), R(10, 12));
    planet(s, placer_on_way(s, R(0.22, 0.32), R(4, 16)), R(6, 9));
    planet(s, placer_on_way(s, R(0.5, 0.58), R(-14, -2)), R(6, 8));
    planet(s, placer_at(s, R(14, 32), R(20, 38)), R(8, 11));
}

static void fortress(Placer *s)
{
    placer_ends(s, R(20, 85), R(74, 88));
    Vec cup = s->hole->blackhole;
    double size = placer_pick(s, R(8, 10));
    repulsor(s, vec_add(cup, placer_at(s, R(-2, 4), R(26, 32))), R(size, size));
    repulsor(s, vec_add(cup, placer_at(s, R(-26, -20), R(24, 30))), R(size, size));
    planet(s, placer_at(s, R(14, 26), R(16, 32)), R(9, 12));
}

static void lay_up(Placer *s)
{
    placer_ends(s, R(10, 28), R(15, 70));
    repulsor(s, by_tee(s, R(-5, 15), R(22, 28)), R(10, 13));
    planet(s, placer_at(s, R(70, 88), R(118, 146)), R(8, 11));
    planet(s, placer_on_way(s, R(0.65, 0.8), R(0, 18)), R(7, 11));
}

/* Hard. */

static void moat(Placer *s)
{
    placer_ends(s, R(55, 88), R(70, 88));
    Vec end = placer_at(s, R(87, 90), R(56, 76));
    Vec step = placer_at(s, R(-22, -21), R(-3, 7));
    double size = placer_pick(s, R(7, 8));
    for (int i = 0; i < 3; i++)
        repulsor(s, vec_along(end, step, i), R(size, size));
    planet(s, placer_at(s, R(14, 28), R(18, 40)), R(10, 13));
}

static void hairpin(Placer *s)
{
    placer_ends(s, R(10, 30), R(12, 30));
    repulsor(s, by_blackhole(s, R(170, 190), R(24, 32)), R(10, 12));
    planet(s, placer_at(s, R(74, 87), R(50, 80)), R(10, 13));
    planet(s, placer_at(s, R(46, 58), R(28, 44)), R(7, 9));
}

static void stairs(Placer *s)
{
    placer_ends(s, R(10, 24), R(76, 90));
    repulsor(s, by_blackhole(s, R(172, 188), R(20, 25)), R(9, 11));
    planet(s, placer_on_way(s, R(0.24, 0.3), R(8, 16)), R(6, 7));
    planet(s, placer_on_way(s, R(0.48, 0.54), R(-10, -2)), R(7.5, 9));
    planet(s, placer_on_way(s, R(0.74, 0.84), R(-40, -28)), R(10, 12));
}

/* Finales, with a wormhole. */

static void smuggler(Placer *s)
{
    placer_ends(s, R(12, 40), R(72, 88));
    repulsor(s, by_blackhole(s, R(170, 190), R(22, 27)), R(10, 12));
    Vec stone = placer_at(s, R(18, 32), R(18, 30));
    planet(s, stone, R(8, 10));
    repulsor(s, vec_add(stone, placer_at(s, R(-4, 6), R(52, 62))), R(9, 12));
    Vec in = placer_at(s, R(60, 86), R(100, 125));
    placer_wormhole(s, in, vec_add(stone, placer_at(s, R(-10, 0), R(20, 28))));
}

static void portage(Placer *s)
{
    placer_ends(s, R(60, 88), R(66, 86));
    repulsor(s, by_blackhole(s, R(170, 190), R(22, 28)), R(11, 13));
    Vec stone = placer_at(s, R(14, 24), R(76, 100));
    planet(s, stone, R(10, 13));
    Vec in = vec_add(stone, placer_at(s, R(34, 48), R(-6, 6)));
    placer_wormhole(s, in, vec_add(s->hole->blackhole, placer_at(s, R(-44, -28), R(-4, 8))));
}

static void airlock(Placer *s)
{
    placer_ends(s, R(25, 75), R(12, 30));
    Vec middle = placer_at(s, R(47, 53), R(72, 86));
    double size = placer_pick(s, R(10, 12));
    for (int side = -1; side <= 1; side++)
        repulsor(s, vec(middle.x + 33 * side, middle.y), R(size, size));
    Vec stone = placer_at(s, R(70, 86), R(14, 20));
    planet(s, stone, R(9, 12));
    Vec in = by_tee(s, R(10, 50), R(26, 36));
    placer_wormhole(s, in, vec_add(stone, placer_at(s, R(-14, 0), R(24, 32))));
}

const Pattern landing_patterns[] = {
    {back_door, GROUP_APPROACH, 2, 0, 70, 0, {"Porch", "Doorstep", "Alcove", "Landing"}},
    {pincer, GROUP_APPROACH, 2, 0, 70, 1, {"Pincer", "Fork", "Scales", "Antlers"}},
    {stepping_stone, GROUP_APPROACH, 2, 0, 70, 0, {"Foothold", "Outpost", "Stopover", "Perch"}},
    {islands, GROUP_LANDING, 2, 0, 70, 1, {"Islands", "Atoll", "Crossing", "Skerries"}},
    {fortress, GROUP_LANDING, 2, 0, 70, 0, {"Fortress", "Citadel", "Rampart", "Siege"}},
    {lay_up, GROUP_LANDING, 2, 0, 70, 0, {"Lay-up", "Dogleg", "Springboard", "Basecamp"}},
    {moat, GROUP_HARD, 2, 0, 70, 1, {"Moat", "Palisade", "Hedge", "Barricade"}},
    {hairpin, GROUP_HARD, 2, 0, 70, 1, {"Hairpin", "Elbow", "Boomerang", "Horseshoe"}},
    {stairs, GROUP_HARD, 2, 0, 70, 1, {"Stairs", "Ladder", "Terrace", "Ascent"}},
    {smuggler, GROUP_FINALE, 2, 0, 35, 1, {"Smuggler", "Postern", "Heist", "Stowaway"}},
    {portage, GROUP_FINALE, 2, 0, 70, 0, {"Portage", "Transfer", "Junction", "Layover"}},
    {airlock, GROUP_FINALE, 2, 0, 55, 3, {"Airlock", "Hatch", "Sluice", "Drawbridge"}},
};

const int landing_pattern_count = COUNT(landing_patterns);
