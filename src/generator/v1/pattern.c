#include "generator/v1/pattern.h"

#include "generator/v1/shorthand.h"

/* These patterns know the bearing on which the comet arrives, and so bring their own backstop. */
static void backstop(Placer *s, Range bearing, Range radius)
{
    double size = placer_pick(s, radius);
    planet(s, by_blackhole(s, bearing, R(size + 10.5, size + 13.5)), R(size, size));
}

/* Openers. A planet stands in the way, which only a slower shot bends round. */

static void bend(Placer *s)
{
    deep_ends(s, R(12, 85), R(25, 66));
    planet(s, placer_on_way(s, R(0.69, 0.73), R(3.2, 4.5)), R(7.5, 8.5));
    backstop(s, R(12, 28), R(9, 10.5));
}

static void harbour(Placer *s)
{
    deep_ends(s, R(12, 85), R(25, 68));
    planet(s, placer_on_way(s, R(0.78, 0.83), R(4.5, 7)), R(9.5, 11.5));
    backstop(s, R(27, 42), R(8, 10));
}

static void send_off(Placer *s)
{
    deep_ends(s, R(15, 85), R(40, 72));
    planet(s, placer_on_way(s, R(0.26, 0.31), R(0.5, 2)), R(6.5, 8));
    repulsor(s, placer_on_way(s, R(0.76, 0.84), R(-37, -31)), R(8.5, 10));
    backstop(s, R(28, 52), R(7.5, 10));
}

/* Easy. */

static void cradle(Placer *s)
{
    deep_ends(s, R(12, 85), R(25, 66));
    planet(s, placer_on_way(s, R(0.67, 0.75), R(2, 4.5)), R(8, 10.5));
    backstop(s, R(-15, 7), R(6.5, 8.5));
    backstop(s, R(72, 88), R(7, 9));
}

static void backspin(Placer *s)
{
    deep_ends(s, R(15, 80), R(25, 68));
    planet(s, placer_on_way(s, R(0.3, 0.41), R(2, 5.5)), R(9, 12));
    repulsor(s, placer_on_way(s, R(0.62, 0.75), R(21, 29)), R(7, 9));
    backstop(s, R(-10, 12), R(7.5, 10));
}

static void crosswind(Placer *s)
{
    deep_ends(s, R(22, 85), R(25, 72));
    planet(s, placer_on_way(s, R(0.53, 0.62), R(1.5, 4.5)), R(8.5, 11));
    repulsor(s, placer_on_way(s, R(0.29, 0.36), R(-17, -13)), R(6.5, 8));
    backstop(s, R(15, 55), R(7.5, 10.5));
}

static void guarded_cup(Placer *s)
{
    deep_ends(s, R(15, 85), R(42, 72));
    planet(s, placer_on_way(s, R(0.75, 0.81), R(1.5, 5)), R(8.5, 11));
    repulsor(s, placer_on_way(s, R(0.68, 0.79), R(-42, -35)), R(7.5, 9.5));
    backstop(s, R(60, 86), R(8, 10));
}

/* The middle of the round. */

static void escorts(Placer *s)
{
    deep_ends(s, R(15, 60), R(25, 85));
    planet(s, placer_on_way(s, R(0.22, 0.34), R(18, 25)), R(7, 9));
    planet(s, placer_on_way(s, R(0.7, 0.84), R(14, 21)), R(7, 9));
}

static void nudge(Placer *s)
{
    deep_ends(s, R(12, 60), R(15, 70));
    repulsor(s, placer_on_way(s, R(0.35, 0.75), R(25, 34)), R(9, 12));
}

static void twins(Placer *s)
{
    deep_ends(s, R(15, 60), R(25, 85));
    gate(s, PULLS, placer_on_way(s, R(0.48, 0.66), R(8, 14)), R(-8, 8), R(24, 40), R(7, 9));
}

static void slingshot(Placer *s)
{
    deep_ends(s, R(70, 92), R(70, 92));
    planet(s, placer_on_way(s, R(0.52, 0.78), R(-6, 3)), R(11.5, 13));
}

static void slalom(Placer *s)
{
    deep_ends(s, R(25, 75), R(25, 75));
    planet(s, placer_on_way(s, R(0.17, 0.25), R(3, 12)), R(7, 10));
    planet(s, placer_on_way(s, R(0.74, 0.84), R(-10, 0)), R(9, 12));
}

static void repulsor_gate(Placer *s)
{
    deep_ends(s, R(25, 80), R(35, 85));
    gate(s, PUSHES, placer_on_way(s, R(0.28, 0.42), R(-18, -8)), R(70, 90), R(28, 36), R(6, 8));
    planet(s, placer_on_way(s, R(0.66, 0.8), R(-4, 6)), R(8, 12));
}

static void bank(Placer *s)
{
    deep_ends(s, R(55, 88), R(55, 88));
    repulsor(s, placer_on_way(s, R(0.42, 0.6), R(-55, -40)), R(11, 13));
    planet(s, placer_on_way(s, R(0.42, 0.6), R(-8, 0)), R(7, 10));
}

static void funnel(Placer *s)
{
    deep_ends(s, R(12, 88), R(32, 68));
    gate(s, PUSHES, by_blackhole(s, R(165, 195), R(24, 36)), R(75, 105), R(34, 44), R(6, 8));
    planet(s, placer_on_way(s, R(0.25, 0.45), R(-4, 4)), R(9, 13));
}

static void chicane(Placer *s)
{
    deep_ends(s, R(25, 75), R(25, 75));
    planet(s, placer_on_way(s, R(0.16, 0.22), R(6, 15)), R(7, 9));
    repulsor(s, placer_on_way(s, R(0.3, 0.45), R(-32, -20)), R(6, 9));
    repulsor(s, placer_on_way(s, R(0.58, 0.7), R(20, 32)), R(6, 9));
    planet(s, placer_on_way(s, R(0.8, 0.86), R(-12, -3)), R(7, 10));
}

static void canyon(Placer *s)
{
    deep_ends(s, R(45, 85), R(45, 85));
    gate(s, PUSHES, placer_on_way(s, R(0.22, 0.3), R(-16, -8)), R(60, 80), R(28, 34), R(6, 7));
    planet(s, placer_on_way(s, R(0.48, 0.54), R(-6, 2)), R(9, 12));
    gate(s, PUSHES, placer_on_way(s, R(0.72, 0.8), R(-16, -8)), R(100, 120), R(28, 34), R(6, 7));
}

static void pinball(Placer *s)
{
    deep_ends(s, R(30, 55), R(25, 55));
    repulsor(s, placer_on_way(s, R(0.18, 0.3), R(-24, -14)), R(8, 11));
    repulsor(s, placer_on_way(s, R(0.55, 0.7), R(36, 50)), R(11, 13));
    planet(s, placer_on_way(s, R(0.66, 0.8), R(-6, 4)), R(7, 10));
}

/* Hard. */

static void crescent(Placer *s)
{
    deep_ends(s, R(12, 45), R(55, 88));
    Vec middle = placer_on_way(s, R(0.36, 0.5), R(4, 11));
    double reach = placer_pick(s, R(22, 28));
    double curl = placer_pick(s, R(15, 30));
    planet(s, placer_around(s, middle, R(180 - curl, 180 - curl), R(reach, reach)), R(6.5, 8));
    planet(s, middle, R(8, 10));
    planet(s, placer_around(s, middle, R(curl, curl), R(reach, reach)), R(6.5, 8));
}

static void hook(Placer *s)
{
    deep_ends(s, R(30, 75), R(70, 88));
    planet(s, by_blackhole(s, R(175, 200), R(22, 28)), R(11.5, 13));
    repulsor(s, placer_on_way(s, R(0.5, 0.68), R(-54, -42)), R(8, 10.5));
    planet(s, placer_on_way(s, R(0.2, 0.34), R(-4, 8)), R(7, 10));
}

static void halo(Placer *s)
{
    deep_ends(s, R(22, 45), R(22, 45));
    planet(s, by_blackhole(s, R(150, 175), R(24, 32)), R(11.5, 13));
    repulsor(s, placer_on_way(s, R(0.46, 0.54), R(-4, 6)), R(6, 7.5));
    planet(s, placer_on_way(s, R(0.2, 0.28), R(2, 14)), R(8, 12));
}

static void thicket(Placer *s)
{
    deep_ends(s, R(12, 40), R(60, 88));
    planet(s, placer_on_way(s, R(0.22, 0.3), R(-6, 2)), R(8, 11));
    repulsor(s, placer_on_way(s, R(0.3, 0.45), R(26, 36)), R(6, 8));
    repulsor(s, placer_on_way(s, R(0.55, 0.68), R(-36, -26)), R(6, 8));
    planet(s, placer_on_way(s, R(0.7, 0.8), R(-2, 8)), R(8, 11));
}

/* Wormholes. A comet keeps its heading, so each exit lies that way from the black hole. */

static void shortcut(Placer *s)
{
    deep_ends(s, R(55, 90), R(12, 45));
    Vec middle = placer_at(s, R(47, 53), R(84, 96));
    double tilt = placer_pick(s, R(-8, 8));
    double size = placer_pick(s, R(8, 10));
    repulsor(s, vec(middle.x - 31, middle.y - tilt), R(size, size));
    repulsor(s, middle, R(8, 11));
    repulsor(s, vec(middle.x + 31, middle.y + tilt), R(size, size));
    planet(s, by_blackhole(s, R(110, 160), R(26, 38)), R(9, 13));
    placer_wormhole_across(s, R(-50, -10), R(50, 80), R(35, 65), R(50, 80));
}

static void sidestep(Placer *s)
{
    deep_ends(s, R(10, 28), R(58, 88));
    planet(s, placer_at(s, R(42, 56), R(108, 122)), R(9, 13));
    repulsor(s, by_blackhole(s, R(160, 180), R(24, 34)), R(7, 10));
    placer_wormhole_across(s, R(55, 75), R(50, 85), R(55, 80), R(35, 65));
}

static void trapdoor(Placer *s)
{
    deep_ends(s, R(20, 60), R(55, 90));
    planet(s, by_tee(s, R(-5, 15), R(34, 50)), R(11, 13));
    repulsor(s, by_blackhole(s, R(160, 180), R(26, 36)), R(7, 9));
    placer_wormhole_across(s, R(-36, -22), R(45, 60), R(60, 85), R(32, 46));
}

static void leap(Placer *s)
{
    deep_ends(s, R(10, 40), R(10, 40));
    repulsor(s, by_tee(s, R(-10, 10), R(40, 56)), R(8, 11));
    planet(s, placer_at(s, R(52, 72), R(110, 128)), R(9, 12));
    planet(s, placer_at(s, R(36, 60), R(30, 50)), R(9, 12));
    placer_wormhole_across(s, R(66, 80), R(40, 60), R(70, 110), R(45, 75));
}

static void twist(Placer *s)
{
    deep_ends(s, R(15, 50), R(55, 88));
    repulsor(s, by_tee(s, R(-25, -5), R(30, 44)), R(8, 12));
    planet(s, by_blackhole(s, R(185, 225), R(22, 32)), R(10, 13));
    placer_wormhole_across(s, R(5, 30), R(45, 75), R(45, 70), R(55, 85));
}

/* Orbits. */

static void moon(Placer *s)
{
    deep_ends(s, R(15, 60), R(35, 85));
    Vec hub = placer_on_way(s, R(0.48, 0.64), R(-2, 2));
    planet(s, hub, R(9, 12));
    placer_wheel(s, PULLS, hub, 1, R(21, 27), R(6.5, 8));
}

static void binary(Placer *s)
{
    deep_ends(s, R(15, 60), R(35, 85));
    Vec hub = placer_on_way(s, R(0.5, 0.72), R(3, 8));
    placer_wheel(s, PULLS, hub, 2, R(11, 14), R(7, 10));
}

static void sentry(Placer *s)
{
    placer_ends(s, R(15, 85), R(28, 72));
    s->hole->blackhole.y = placer_pick(s, R(25, 27));
    planet(s, placer_on_way(s, R(0.35, 0.55), R(0, 6)), R(8, 11));
    placer_wheel(s, PUSHES, s->hole->blackhole, 2, R(16, 19), R(6, 7));
}

static void windmill(Placer *s)
{
    deep_ends(s, R(20, 70), R(30, 80));
    Vec hub = placer_on_way(s, R(0.42, 0.62), R(-3, 3));
    planet(s, hub, R(11, 13));
    placer_wheel(s, PUSHES, hub, 2, R(26, 32), R(6, 7.5));
}

static void wanderer(Placer *s)
{
    deep_ends(s, R(15, 85), R(60, 88));
    repulsor(s, by_blackhole(s, R(140, 165), R(24, 32)), R(6, 8));
    placer_wheel(s, PULLS, placer_on_way(s, R(0.35, 0.5), R(-10, 2)), 1, R(16, 24), R(11, 13));
}

/* Finales, which put two things together. */

static void relay(Placer *s)
{
    deep_ends(s, R(10, 26), R(70, 88));
    repulsor(s, by_blackhole(s, R(165, 185), R(24, 30)), R(8, 10));
    planet(s, placer_at(s, R(42, 56), R(96, 108)), R(7.5, 9.5));
    Vec first = placer_at(s, R(62, 80), R(126, 140));
    placer_wormhole(s, first, placer_at(s, R(10, 22), R(82, 94)));
    Vec second = placer_at(s, R(68, 88), R(76, 92));
    placer_wormhole(s, second, placer_at(s, R(24, 44), R(20, 36)));
}

static void clockwork(Placer *s)
{
    deep_ends(s, R(10, 32), R(66, 88));
    Vec in = placer_at(s, R(60, 74), R(92, 110));
    placer_wheel(s, PULLS, in, 2, R(15, 18), R(6.5, 8));
    repulsor(s, by_blackhole(s, R(150, 170), R(22, 28)), R(7, 9));
    placer_wormhole(s, in, by_blackhole(s, R(210, 230), R(40, 58)));
}

static void orrery(Placer *s)
{
    deep_ends(s, R(25, 75), R(48, 78));
    placer_wheel(s, PULLS, placer_on_way(s, R(0.28, 0.38), R(-8, 0)), 2, R(12, 15), R(6.5, 8.5));
    planet(s, by_blackhole(s, R(170, 190), R(22, 28)), R(8, 11));
    repulsor(s, placer_on_way(s, R(0.62, 0.78), R(-44, -33)), R(7, 10));
}

static void carousel(Placer *s)
{
    deep_ends(s, R(15, 70), R(30, 85));
    placer_wheel(s, PUSHES, placer_on_way(s, R(0.34, 0.44), R(-12, -2)), 3, R(23, 28), R(6, 6.5));
    planet(s, by_blackhole(s, R(172, 188), R(22, 30)), R(10, 13));
}

static const Pattern patterns[] = {
    {bend, GROUP_OPENER, 1, 14, 51, 0, {"Bend", "Curve", "Arc", "Drift"}},
    {harbour, GROUP_OPENER, 1, 16, 55, 0, {"Harbour", "Haven", "Cove", "Landfall"}},
    {send_off, GROUP_OPENER, 1, 14, 62, 0, {"Dawn", "Farewell", "Overture", "Sunrise"}},
    {cradle, GROUP_EASY, 1, 20, 65, 0, {"Cradle", "Nest", "Hammock", "Pocket"}},
    {backspin, GROUP_EASY, 1, 20, 65, 0, {"Backspin", "Swerve", "Swan", "Detour"}},
    {crosswind, GROUP_EASY, 1, 18, 65, 0, {"Crosswind", "Current", "Tide", "Breeze"}},
    {guarded_cup, GROUP_EASY, 1, 35, 62, 0, {"Keeper", "Warden", "Bodyguard", "Shield"}},
    {escorts, GROUP_MIDDLE, 1, 14, 65, 0, {"Escorts", "Beacons", "Milestones", "Promenade"}},
    {nudge, GROUP_MIDDLE, 1, 15, 65, 0, {"Nudge", "Shoulder", "Rebuff", "Shrug"}},
    {twins, GROUP_MIDDLE, 1, 20, 55, 0, {"Twins", "Sisters", "Duet", "Companions"}},
    {slingshot, GROUP_MIDDLE, 1, 30, 45, 0, {"Slingshot", "Giant", "Catapult", "Titan"}},
    {slalom, GROUP_MIDDLE, 1, 45, 50, 0, {"Slalom", "Serpent", "Meander", "Ribbon"}},
    {repulsor_gate, GROUP_MIDDLE, 1, 30, 65, 0, {"Gate", "Pillars", "Threshold", "Strait"}},
    {bank, GROUP_MIDDLE, 1, 36, 55, 0, {"Cushion", "Rebound", "Ricochet", "Carom"}},
    {funnel, GROUP_MIDDLE, 1, 25, 45, 0, {"Funnel", "Goalposts", "Chalice", "Estuary"}},
    {chicane, GROUP_MIDDLE, 1, 45, 65, 0, {"Chicane", "Switchback", "Rapids", "Gauntlet"}},
    {canyon, GROUP_MIDDLE, 1, 35, 65, 0, {"Canyon", "Ravine", "Narrows", "Corridor"}},
    {pinball, GROUP_MIDDLE, 1, 45, 70, 0, {"Pinball", "Zigzag", "Bumpers", "Lightning"}},
    {crescent, GROUP_HARD, 1, 25, 65, 0, {"Crescent", "Necklace", "Sickle", "Rainbow"}},
    {hook, GROUP_HARD, 1, 50, 50, 0, {"Hook", "Talon", "Crook", "Scythe"}},
    {halo, GROUP_HARD, 1, 80, 60, 0, {"Halo", "Horizon", "Voyage", "Odyssey"}},
    {thicket, GROUP_HARD, 1, 55, 37, 0, {"Thicket", "Reef", "Shoals", "Briar"}},
    {shortcut, GROUP_WORMHOLE, 1, 15, 55, 2, {"Shortcut", "Tunnel", "Underpass", "Burrow"}},
    {sidestep, GROUP_WORMHOLE, 1, 15, 45, 0, {"Sidestep", "Mirror", "Echo", "Sleight"}},
    {trapdoor, GROUP_WORMHOLE, 1, 25, 29, 0, {"Trapdoor", "Keyhole", "Secret", "Passage"}},
    {leap, GROUP_WORMHOLE, 1, 12, 29, 0, {"Leap", "Skip", "Blink", "Bridge"}},
    {twist, GROUP_WORMHOLE, 1, 30, 55, 0, {"Twist", "Riddle", "Paradox", "Feint"}},
    {moon, GROUP_ORBIT, 1, 25, 37, 0, {"Moon", "Satellite", "Consort", "Lantern"}},
    {binary, GROUP_ORBIT, 1, 25, 44, 0, {"Waltz", "Binary", "Tango", "Dancers"}},
    {sentry, GROUP_ORBIT, 1, 15, 35, 1, {"Sentry", "Patrol", "Vigil", "Watchdog"}},
    {windmill, GROUP_ORBIT, 1, 25, 60, 1, {"Windmill", "Turnstile", "Propeller", "Rotor"}},
    {wanderer, GROUP_ORBIT, 1, 20, 65, 0, {"Wanderer", "Nomad", "Pendulum", "Pilgrim"}},
    {relay, GROUP_FINALE, 1, 15, 30, 0, {"Relay", "Labyrinth", "Stitch", "Cascade"}},
    {clockwork, GROUP_FINALE, 1, 12, 45, 2, {"Clockwork", "Whirlpool", "Vault", "Maelstrom"}},
    {orrery, GROUP_FINALE, 1, 35, 33, 0, {"Orrery", "Engine", "Zodiac", "Almanac"}},
    {carousel, GROUP_FINALE, 1, 30, 45, 1, {"Carousel", "Crown", "Roulette", "Wheel"}},
};

int pattern_count(void)
{
    return COUNT(patterns) + landing_pattern_count;
}

const Pattern *pattern_get(int number)
{
    return number < COUNT(patterns) ? &patterns[number]
                                    : &landing_patterns[number - COUNT(patterns)];
}
