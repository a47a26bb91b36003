#include "generator/v2/line.h"

#include "core/object.h"
#include "generator/v2/audition.h"
#include "generator/v2/beacon.h"
#include "generator/v2/router.h"
#include "generator/v2/sky.h"

#define LEDGE_RADIUS 16.0
#define LEAST_SPAN 72.0 /* along the field */
#define CENTRING 0.45
#define MOST_SHIFT 15.0 /* of a stroke's end and its middle together, in settling */
#define NUDGES 7        /* of angle, and of power */

static void add_goal(Line *line, Goal goal, const Trail *trail)
{
    Hole *hole = line->hole;
    Vec at = trail_point(trail, trail->count - 1);
    Vec heading = vec_unit(vec_sub(at, trail_point(trail, trail->count - 2)));
    Vec back = vec_along(at, heading, -0.25 * LEDGE_RADIUS);
    switch (goal) {
    case TO_BLACKHOLE:
        hole->blackhole = sky_snap(at);
        break;
    case TO_NEBULA:
        hole->nebulas[hole->nebula_count++] = (Nebula){sky_snap(at), rng_int(&line->rng, 10, 13)};
        break;
    case TO_LEDGE: {
        Belt *ledge = &hole->belts[hole->belt_count++];
        *ledge = belt_through(sky_snap(vec_along(back, vec_perp(heading), LEDGE_RADIUS)),
                              vec_along(at, heading, 2),
                              sky_snap(vec_along(back, vec_perp(heading), -LEDGE_RADIUS)));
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

/* Gives the line's latest stroke its goal, and moves `rough` on to the lie that it leaves. */
static bool end_leg(Line *line, Goal goal, Rough *rough)
{
    Stroke *stroke = &line->strokes[line->count - 1];
    Trail *trail = &stroke->trail;
    Vec meant = trail_point(trail, trail->count - 1);
    add_goal(line, goal, trail);
    if (goal == TO_BLACKHOLE)
        return true;
    Flight flight;
    flight_simulate(&flight, line->hole, stroke->from, stroke->shot, NULL);
    rough->from = flight_lie(&flight);
    trail->points[trail->count - 1].x = (float)flight.position.x;
    trail->points[trail->count - 1].y = (float)flight.position.y;
    return search_ending(&flight).perch != PERCH_NONE && ledges_are_clear(line->hole) &&
           vec_within(flight.position, meant, 14);
}

/* The black hole has a pull of its own, which each stroke must now allow for. */
static bool settle(Rough *rough, Stroke *stroke, bool last)
{
    const Trail meant = stroke->trail;
    const Shot chosen = stroke->shot;
    double least = MOST_SHIFT;
    for (int degrees = -NUDGES / 2; degrees <= NUDGES / 2; degrees++) {
        Shot shots[NUDGES];
        Guess guesses[NUDGES];
        Trail trails[NUDGES];
        for (int i = 0; i < NUDGES; i++)
            shots[i] = shot_off(chosen, degrees * SHOT_DEGREE, i - NUDGES / 2);
        rough_fly(rough, shots, NUDGES, guesses, trails);
        for (int i = 0; i < NUDGES; i++) {
            Perch perch = guesses[i].ending.perch;
            double off =
                vec_distance(guesses[i].position, trail_point(&meant, meant.count - 1)) +
                trail_distance(&trails[i], 0, ROUGH_STEPS, trail_point(&meant, meant.count / 2));
            if (off < least && perch != PERCH_NONE && (perch == PERCH_SUNK) == last) {
                least = off;
                *stroke = (Stroke){rough->from, shots[i], trails[i]};
            }
        }
    }
    if (least == MOST_SHIFT)
        return false;
    rough->from = lie_after(rough->hole, stroke->from, stroke->shot);
    return true;
}

static void shift_stroke(Stroke *stroke, Vec by)
{
    for (int i = 0; i < stroke->trail.count; i++) {
        stroke->trail.points[i].x += (float)by.x;
        stroke->trail.points[i].y += (float)by.y;
    }
}

static void widen(Vec box[2], Vec centre, double radius)
{
    box[0] = vec(fmin(box[0].x, centre.x - radius), fmin(box[0].y, centre.y - radius));
    box[1] = vec(fmax(box[1].x, centre.x + radius), fmax(box[1].y, centre.y + radius));
}

/* Moves it all towards the middle of the field. False if it would leave most of that empty. */
static bool frame(Line *line)
{
    Hole *hole = line->hole;
    Vec box[2] = {hole->tee, hole->tee};
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        widen(box, at->centre, at->radius + at->orbit.distance);
    for (const Stroke *at = line->strokes; at < line->strokes + line->count; at++)
        for (int step = 0; step < at->trail.count; step++)
            widen(box, trail_point(&at->trail, step), 0);
    Vec by = sky_snap(vec_scale(
        vec_sub(vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), vec_lerp(box[0], box[1], 0.5)), CENTRING));
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        Vec *end = (Vec *)object_change(hole, disc.object) + disc.end;
        *end = vec_add(*end, by);
        if (!field_holds(*end))
            return false;
    }
    for (int i = 0; i < line->count; i++)
        shift_stroke(&line->strokes[i], by);
    return box[1].y - box[0].y >= LEAST_SPAN;
}

bool line_lay(Line *line, const Recipe *recipe)
{
    const Hole *hole = line->hole;
    int wait =
        search_wait(hole, lie_tee(hole), rng_int(&line->rng, 1, ROUTER_PHASES - 1), ROUTER_PHASES);
    Rough rough = {hole, lie_tee(hole), wait, line->lanes, 0};
    line->count = 0;
    line->used = 0;
    bool laid = true;
    /* A late leg gets a second look, since so much work stands behind it. */
    for (int i = 0; laid && i < recipe_shots(recipe); i++)
        laid =
            (audition_leg(line, recipe, &rough) || (i > 1 && audition_leg(line, recipe, &rough))) &&
            end_leg(line, recipe->legs[i].goal, &rough);
    laid = laid && frame(line);
    rough.from = lie_tee(hole);
    for (int i = 0; laid && i < line->count; i++)
        laid = settle(&rough, &line->strokes[i], i == line->count - 1);
    for (int i = 0; laid && i < line->count; i++)
        laid =
            !recipe->legs[i].beacon || beacon_add_at_apex(line, &line->strokes[i].trail) || i > 0;
    return laid;
}
