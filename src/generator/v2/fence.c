#include "generator/v2/fence.h"

#include <stdlib.h>

#include "core/trig.h"
#include "generator/v2/sky.h"

#define UNITS 2 /* a cell */
#define COLUMNS ((int)FIELD_WIDTH / UNITS)
#define ROWS ((int)FIELD_HEIGHT / UNITS)
#define PACE 2.5 /* between the posts of a belt */
#define MOST_POSTS 400
#define SPARE_POSTS 3 /* past the last shot that it stops */

static const struct {
    double line_room, goal_room;
    int least_posts, most_posts;
    double post_cost; /* as a share of the trails */
} kinds[] = {[FENCE_WALL] = {7, 10, 8, 22, 0.008}, [FENCE_GUARD] = {10, 20, 16, 44, 0.004}};

typedef struct {
    FenceKind kind;
    int count;
    bool taken[ROWS][COLUMNS];
    uint32_t crossed[ROWS][COLUMNS]; /* by which trails */
    double merit;                    /* of the best, which is this */
    int stops;
    Belt belt;
} Site;

static void take(Site *site, Vec centre, double inner, double outer)
{
    for (int row = int_max((int)(centre.y - outer) / UNITS, 0);
         row <= int_min((int)(centre.y + outer) / UNITS, ROWS - 1); row++) {
        for (int column = int_max((int)(centre.x - outer) / UNITS, 0);
             column <= int_min((int)(centre.x + outer) / UNITS, COLUMNS - 1); column++) {
            Vec at = vec(UNITS * (column + 0.5), UNITS * (row + 0.5));
            site->taken[row][column] |=
                vec_within(at, centre, outer) && !vec_within(at, centre, inner);
        }
    }
}

static void take_hole(Site *site, const Line *line)
{
    const Hole *hole = line->hole;
    take(site, hole->tee, 0, site->kind == FENCE_WALL ? 17 : 10);
    take(site, hole->blackhole, 0, kinds[site->kind].goal_room);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        take(site, at->centre, fmax(at->orbit.distance - at->radius - 4, 0),
             at->orbit.distance + at->radius + 5);
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        take(site, hole_mouth(hole, i), 0, MOUTH_RADIUS + 5);
    for (int i = 0; i < hole->beacon_count; i++)
        take(site, hole->beacons[i], 0, BEACON_RADIUS + 4);
    for (int i = 0; i < hole->nebula_count; i++)
        take(site, hole->nebulas[i].centre, 0, hole->nebulas[i].radius + 2);
    for (const Belt *at = hole->belts; at < hole->belts + hole->belt_count; at++)
        for (int parts = 1 + (int)(belt_length(at) / 5), i = 0; i <= parts; i++)
            take(site, belt_point(at, (double)i / parts), 0, 9);
    for (const Stroke *at = line->strokes; at < line->strokes + line->count; at++)
        for (int step = 0; step < at->trail.count; step += 2)
            take(site, trail_point(&at->trail, step), 0, kinds[site->kind].line_room);
}

static void cross(Site *site, const Trail *trail, uint32_t bit)
{
    for (int step = 0; step < trail->count; step++) {
        int column = int_clamp((int)trail->points[step].x / UNITS, 1, COLUMNS - 2);
        int row = int_clamp((int)trail->points[step].y / UNITS, 1, ROWS - 2);
        for (int i = 0; i < 9; i++)
            site->crossed[row + i / 3 - 1][column + i % 3 - 1] |= bit;
    }
}

static bool is_free(const Site *site, Vec post)
{
    return sky_edge_room(post) > 2 && !site->taken[(int)post.y / UNITS][(int)post.x / UNITS];
}

static uint32_t crossing(const Site *site, Vec post)
{
    return site->crossed[(int)post.y / UNITS][(int)post.x / UNITS];
}

/* Tries each stretch of a row of posts. One that starts at the first is tied to `root`, if given.
 */
static void try_posts(Site *site, const Vec *posts, int count, int most, const Vec *root)
{
    for (int first = 0; first < count; first++) {
        if (!is_free(site, posts[first]) || !(root || crossing(site, posts[first])))
            continue;
        uint32_t stopped = 0;
        for (int last = first; last < int_min(count, first + most) && is_free(site, posts[last]);
             last++) {
            if (!(crossing(site, posts[last]) & ~stopped))
                continue;
            stopped |= crossing(site, posts[last]);
            int stops = __builtin_popcount(stopped);
            int from = first;
            int to = last;
            int spare =
                int_max(SPARE_POSTS, (kinds[site->kind].least_posts - (last - first) + 3) / 2);
            while (from > int_max(first - spare, 0) && is_free(site, posts[from - 1]))
                from--;
            while (to < int_min(last + spare, count - 1) && is_free(site, posts[to + 1]))
                to++;
            double merit = (double)stops / site->count -
                           kinds[site->kind].post_cost * (last - first) +
                           0.03 * (int_min(first - from, SPARE_POSTS) +
                                   int_min(to - last, SPARE_POSTS) + (root ? SPARE_POSTS : 0));
            to -= (to - from) % 2;
            if (merit <= site->merit || to - from + (root ? 2 : 0) < kinds[site->kind].least_posts)
                continue;
            site->merit = merit;
            site->stops = stops;
            site->belt =
                belt_through(root ? *root : posts[from], posts[(from + to) / 2], posts[to]);
        }
        if (root)
            break;
    }
}

static void try_arc(Site *site, Vec centre, double radius)
{
    Vec posts[MOST_POSTS];
    int round = (int)(2 * TRIG_PI * radius / PACE);
    int most = int_min(kinds[site->kind].most_posts, round / 2 - SPARE_POSTS);
    int count = int_min(round + most, MOST_POSTS);
    Vec turn = trig_heading(360.0 / round);
    Vec arm = vec(0, radius);
    for (int i = 0; i < count; i++) {
        posts[i] = vec_add(centre, arm);
        arm = vec_along(vec_scale(arm, -turn.y), vec_perp(arm), turn.x);
    }
    try_posts(site, posts, count, most, NULL);
}

static void try_spoke(Site *site, const Planet *planet, Vec heading)
{
    Vec posts[18];
    Vec root = vec_along(planet->centre, heading, planet->radius + 1);
    for (int i = 0; i < COUNT(posts); i++)
        posts[i] = vec_along(root, heading, 6 + PACE * i);
    if (is_free(site, posts[0]))
        try_posts(site, posts, COUNT(posts), COUNT(posts), &root);
}

static void try_shapes(Site *site, const Hole *hole, Rng *rng)
{
    bool wall = site->kind == FENCE_WALL;
    for (int radius = wall ? 12 : 23; radius < (wall ? 30 : 45); radius += 5)
        try_arc(site, hole->blackhole, radius);
    for (int radius = 20; radius < 30 && wall; radius += 5)
        try_arc(site, hole->tee, radius);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++) {
        for (int gap = 12; gap < (wall ? 40 : 66) && !planet_moves(at); gap += 6)
            try_arc(site, at->centre, at->radius + gap);
        for (int bearing = 0; bearing < 360 && wall && !hole_moves(hole); bearing += 15)
            try_spoke(site, at, trig_heading(bearing));
    }
    for (int i = 0; i < 10 && !wall; i++) {
        Vec centre = vec(rng_real(rng, 0, FIELD_WIDTH), 0);
        centre.y = rng_real(rng, 30, FIELD_HEIGHT - 30);
        try_arc(site, centre, fmax(fabs(centre.x - FIELD_WIDTH / 2) + FIELD_WIDTH / 2 - 4, 0));
    }
}

bool fence_add(Line *line, FenceKind kind, const Trail *trails, int count, int least)
{
    Hole *hole = line->hole;
    Site *site = mem_zeroed(1, sizeof *site);
    site->kind = kind;
    site->count = count;
    take_hole(site, line);
    for (int i = 0; i < count; i++)
        cross(site, &trails[i], UINT32_C(1) << i);
    try_shapes(site, hole, &line->rng);
    bool good = site->stops >= int_max(least, 1);
    if (good)
        hole->belts[hole->belt_count++] =
            (Belt){{sky_snap(site->belt.end[0]), sky_snap(site->belt.end[1])},
                   floor(site->belt.bend + 0.5)};
    free(site);
    return good;
}
