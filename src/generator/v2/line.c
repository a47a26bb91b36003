#include "generator/v2/line.h"

#include "core/object.h"
#include "generator/v2/beacon.h"
#include "generator/v2/leg.h"
#include "generator/v2/router.h"
#include "generator/v2/scatter.h"

#define LEDGE_RADIUS 16.0
#define LEAST_SPAN 72.0 /* along the field */
#define CENTRING 0.45
#define MOST_SHIFT 15.0 /* how far adjust_shot may move a shot's end and its middle together */
#define NUDGES 7        /* of angle, and of power */

static void add_goal(IntendedLine *line, Goal goal, const Trail *trail)
{
    Hole *hole = line->hole;
    Vec at = trail_point(trail, trail->count - 1);
    Vec heading = vec_unit(vec_sub(at, trail_point(trail, trail->count - 2)));
    Vec back = vec_along(at, heading, -0.25 * LEDGE_RADIUS);
    switch (goal) {
    case TO_BLACKHOLE:
        hole->blackhole = scatter_snap(at);
        break;
    case TO_NEBULA:
        hole->nebulas[hole->nebula_count++] =
            (Nebula){scatter_snap(at), rng_int(&line->rng, 10, 13)};
        break;
    case TO_BELT: {
        Belt *ledge = &hole->belts[hole->belt_count++];
        *ledge = belt_through(scatter_snap(vec_along(back, vec_perp(heading), LEDGE_RADIUS)),
                              vec_along(at, heading, 2),
                              scatter_snap(vec_along(back, vec_perp(heading), -LEDGE_RADIUS)));
        ledge->bend = floor(ledge->bend + 0.5);
        break;
    }
    case TO_PLANET:
        break;
    }
}

static bool ledges_are_clear(const Hole *hole)
{
    for (const Belt *belt = hole->belts; belt < hole->belts + hole->belt_count; belt++)
        for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
            if (vec_within(at->centre, belt_nearest(belt, at->centre), at->radius + 2))
                return false;
    return true;
}

/* Places the goal of the line's latest shot, and moves `rough` on to the lie that it leaves. */
static bool end_leg(IntendedLine *line, Goal goal, Rough *rough)
{
    IntendedShot *intended = &line->shots[line->count - 1];
    Trail *trail = &intended->trail;
    Vec meant = trail_point(trail, trail->count - 1);
    add_goal(line, goal, trail);
    if (goal == TO_BLACKHOLE)
        return true;
    Flight flight;
    flight_simulate(&flight, line->hole, intended->from, intended->shot, NULL);
    rough->from = flight_lie(&flight);
    trail->points[trail->count - 1].x = (float)flight.position.x;
    trail->points[trail->count - 1].y = (float)flight.position.y;
    return search_ending(&flight).place != REST_NONE && ledges_are_clear(line->hole) &&
           vec_within(flight.position, meant, 14);
}

/* The shot was chosen before the black hole was there to pull on it, so this finds the nearby shot
 * that best keeps its path. */
static bool adjust_shot(Rough *rough, IntendedShot *intended, bool last)
{
    const Trail meant = intended->trail;
    const Shot chosen = intended->shot;
    double least = MOST_SHIFT;
    for (int degrees = -NUDGES / 2; degrees <= NUDGES / 2; degrees++) {
        Shot shots[NUDGES];
        Guess guesses[NUDGES];
        Trail trails[NUDGES];
        for (int i = 0; i < NUDGES; i++)
            shots[i] = shot_off(chosen, degrees * SHOT_DEGREE, i - NUDGES / 2);
        rough_fly(rough, shots, NUDGES, guesses, trails);
        for (int i = 0; i < NUDGES; i++) {
            RestingPlace place = guesses[i].ending.place;
            double off =
                vec_distance(guesses[i].position, trail_point(&meant, meant.count - 1)) +
                trail_distance(&trails[i], 0, ROUGH_STEPS, trail_point(&meant, meant.count / 2));
            if (off < least && place != REST_NONE && (place == REST_SUNK) == last) {
                least = off;
                *intended = (IntendedShot){rough->from, shots[i], trails[i]};
            }
        }
    }
    if (least == MOST_SHIFT)
        return false;
    rough->from = lie_after(rough->hole, intended->from, intended->shot);
    return true;
}

static void shift_shot(IntendedShot *intended, Vec by)
{
    for (int i = 0; i < intended->trail.count; i++) {
        intended->trail.points[i].x += (float)by.x;
        intended->trail.points[i].y += (float)by.y;
    }
}

static void widen(Vec box[2], Vec centre, double radius)
{
    box[0] = vec(fmin(box[0].x, centre.x - radius), fmin(box[0].y, centre.y - radius));
    box[1] = vec(fmax(box[1].x, centre.x + radius), fmax(box[1].y, centre.y + radius));
}

/* Moves the whole hole towards the middle of the field. Returns false if it would leave most of the
 * field empty. */
static bool centre_hole(IntendedLine *line)
{
    Hole *hole = line->hole;
    Vec box[2] = {hole->tee, hole->tee};
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        widen(box, at->centre, at->radius + at->orbit.distance);
    for (const IntendedShot *at = line->shots; at < line->shots + line->count; at++)
        for (int step = 0; step < at->trail.count; step++)
            widen(box, trail_point(&at->trail, step), 0);
    Vec by = scatter_snap(vec_scale(
        vec_sub(vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), vec_lerp(box[0], box[1], 0.5)), CENTRING));
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        Vec *end = (Vec *)object_change(hole, disc.object) + disc.end;
        *end = vec_add(*end, by);
        if (!field_holds(*end))
            return false;
    }
    for (int i = 0; i < line->count; i++)
        shift_shot(&line->shots[i], by);
    return box[1].y - box[0].y >= LEAST_SPAN;
}

bool line_choose(IntendedLine *line, const Recipe *recipe)
{
    const Hole *hole = line->hole;
    int wait =
        search_wait(hole, lie_tee(hole), rng_int(&line->rng, 1, ROUTER_PHASES - 1), ROUTER_PHASES);
    Rough rough = {hole, lie_tee(hole), wait, line->lanes, 0};
    line->count = 0;
    line->used = 0;
    bool laid = true;
    /* A late leg gets a second try, since failing it would waste all the legs before. */
    for (int i = 0; laid && i < recipe_shots(recipe); i++)
        laid = (leg_choose(line, recipe, &rough) || (i > 1 && leg_choose(line, recipe, &rough))) &&
               end_leg(line, recipe->legs[i].goal, &rough);
    laid = laid && centre_hole(line);
    rough.from = lie_tee(hole);
    for (int i = 0; laid && i < line->count; i++)
        laid = adjust_shot(&rough, &line->shots[i], i == line->count - 1);
    for (int i = 0; laid && i < line->count; i++)
        laid = !recipe->legs[i].beacon || beacon_add_at_apex(line, &line->shots[i].trail) || i > 0;
    return laid;
}
