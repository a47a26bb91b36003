#include "generator/v2/barrier_belt.h"

#include <stdlib.h>

#include "core/trig.h"
#include "generator/v2/scatter.h"

#define UNITS 2 /* a cell */
#define COLUMNS ((int)FIELD_WIDTH / UNITS)
#define ROWS ((int)FIELD_HEIGHT / UNITS)
#define POINTS_APART 2.5 /* along a belt that is being tried */
#define MOST_POINTS 400
#define SPARE_POINTS 3 /* past the last shot that it stops */

static const struct {
    double line_room, goal_room;
    int least_points, most_points;
    double point_cost; /* as a share of the trails */
} kinds[] = {[BELT_WALL] = {7, 10, 8, 22, 0.008}, [BELT_GUARD] = {10, 20, 16, 44, 0.004}};

typedef struct {
    BarrierBeltKind kind;
    int count;
    bool taken[ROWS][COLUMNS];
    uint32_t crossed[ROWS][COLUMNS]; /* by which trails */
    double score;                    /* of the best belt so far */
    int stops;
    Belt belt;
} BeltSearch;

static void mark_taken(BeltSearch *search, Vec centre, double inner, double outer)
{
    for (int row = int_max((int)(centre.y - outer) / UNITS, 0);
         row <= int_min((int)(centre.y + outer) / UNITS, ROWS - 1); row++) {
        for (int column = int_max((int)(centre.x - outer) / UNITS, 0);
             column <= int_min((int)(centre.x + outer) / UNITS, COLUMNS - 1); column++) {
            Vec at = vec(UNITS * (column + 0.5), UNITS * (row + 0.5));
            search->taken[row][column] |=
                vec_within(at, centre, outer) && !vec_within(at, centre, inner);
        }
    }
}

static void mark_objects(BeltSearch *search, const IntendedLine *line)
{
    const Hole *hole = line->hole;
    mark_taken(search, hole->tee, 0, search->kind == BELT_WALL ? 17 : 10);
    mark_taken(search, hole->blackhole, 0, kinds[search->kind].goal_room);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        mark_taken(search, at->centre, fmax(at->orbit.distance - at->radius - 4, 0),
                   at->orbit.distance + at->radius + 5);
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        mark_taken(search, hole_mouth(hole, i), 0, MOUTH_RADIUS + 5);
    for (int i = 0; i < hole->beacon_count; i++)
        mark_taken(search, hole->beacons[i], 0, BEACON_RADIUS + 4);
    for (int i = 0; i < hole->nebula_count; i++)
        mark_taken(search, hole->nebulas[i].centre, 0, hole->nebulas[i].radius + 2);
    for (const Belt *at = hole->belts; at < hole->belts + hole->belt_count; at++)
        for (int parts = 1 + (int)(belt_length(at) / 5), i = 0; i <= parts; i++)
            mark_taken(search, belt_point(at, (double)i / parts), 0, 9);
    for (const IntendedShot *at = line->shots; at < line->shots + line->count; at++)
        for (int step = 0; step < at->trail.count; step += 2)
            mark_taken(search, trail_point(&at->trail, step), 0, kinds[search->kind].line_room);
}

static void mark_crossed(BeltSearch *search, const Trail *trail, uint32_t bit)
{
    for (int step = 0; step < trail->count; step++) {
        int column = int_clamp((int)trail->points[step].x / UNITS, 1, COLUMNS - 2);
        int row = int_clamp((int)trail->points[step].y / UNITS, 1, ROWS - 2);
        for (int i = 0; i < 9; i++)
            search->crossed[row + i / 3 - 1][column + i % 3 - 1] |= bit;
    }
}

static bool is_free(const BeltSearch *search, Vec point)
{
    return scatter_edge_room(point) > 2 &&
           !search->taken[(int)point.y / UNITS][(int)point.x / UNITS];
}

static uint32_t crossing(const BeltSearch *search, Vec point)
{
    return search->crossed[(int)point.y / UNITS][(int)point.x / UNITS];
}

/* Tries a belt along each stretch of a row of points. If `root` is given, the belt starts there. */
static void try_stretches(BeltSearch *search, const Vec *points, int count, int most,
                          const Vec *root)
{
    for (int first = 0; first < count; first++) {
        if (!is_free(search, points[first]) || !(root || crossing(search, points[first])))
            continue;
        uint32_t stopped = 0;
        for (int last = first; last < int_min(count, first + most) && is_free(search, points[last]);
             last++) {
            if (!(crossing(search, points[last]) & ~stopped))
                continue;
            stopped |= crossing(search, points[last]);
            int stops = __builtin_popcount(stopped);
            int from = first;
            int to = last;
            int spare =
                int_max(SPARE_POINTS, (kinds[search->kind].least_points - (last - first) + 3) / 2);
            while (from > int_max(first - spare, 0) && is_free(search, points[from - 1]))
                from--;
            while (to < int_min(last + spare, count - 1) && is_free(search, points[to + 1]))
                to++;
            double score = (double)stops / search->count -
                           kinds[search->kind].point_cost * (last - first) +
                           0.03 * (int_min(first - from, SPARE_POINTS) +
                                   int_min(to - last, SPARE_POINTS) + (root ? SPARE_POINTS : 0));
            to -= (to - from) % 2;
            if (score <= search->score ||
                to - from + (root ? 2 : 0) < kinds[search->kind].least_points)
                continue;
            search->score = score;
            search->stops = stops;
            search->belt =
                belt_through(root ? *root : points[from], points[(from + to) / 2], points[to]);
        }
        if (root)
            break;
    }
}

static void try_arc(BeltSearch *search, Vec centre, double radius)
{
    Vec points[MOST_POINTS];
    int round = (int)(2 * TRIG_PI * radius / POINTS_APART);
    int most = int_min(kinds[search->kind].most_points, round / 2 - SPARE_POINTS);
    int count = int_min(round + most, MOST_POINTS);
    Vec turn = trig_heading(360.0 / round);
    Vec arm = vec(0, radius);
    for (int i = 0; i < count; i++) {
        points[i] = vec_add(centre, arm);
        arm = vec_along(vec_scale(arm, -turn.y), vec_perp(arm), turn.x);
    }
    try_stretches(search, points, count, most, NULL);
}

static void try_spoke(BeltSearch *search, const Planet *planet, Vec heading)
{
    Vec points[18];
    Vec root = vec_along(planet->centre, heading, planet->radius + 1);
    for (int i = 0; i < COUNT(points); i++)
        points[i] = vec_along(root, heading, 6 + POINTS_APART * i);
    if (is_free(search, points[0]))
        try_stretches(search, points, COUNT(points), COUNT(points), &root);
}

static void try_shapes(BeltSearch *search, const Hole *hole, Rng *rng)
{
    bool wall = search->kind == BELT_WALL;
    for (int radius = wall ? 12 : 23; radius < (wall ? 30 : 45); radius += 5)
        try_arc(search, hole->blackhole, radius);
    for (int radius = 20; radius < 30 && wall; radius += 5)
        try_arc(search, hole->tee, radius);
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++) {
        for (int gap = 12; gap < (wall ? 40 : 66) && !planet_moves(at); gap += 6)
            try_arc(search, at->centre, at->radius + gap);
        for (int bearing = 0; bearing < 360 && wall && !hole_moves(hole); bearing += 15)
            try_spoke(search, at, trig_heading(bearing));
    }
    for (int i = 0; i < 10 && !wall; i++) {
        Vec centre = vec(rng_real(rng, 0, FIELD_WIDTH), 0);
        centre.y = rng_real(rng, 30, FIELD_HEIGHT - 30);
        try_arc(search, centre, fmax(fabs(centre.x - FIELD_WIDTH / 2) + FIELD_WIDTH / 2 - 4, 0));
    }
}

bool barrier_belt_add(IntendedLine *line, BarrierBeltKind kind, const Trail *trails, int count,
                      int least)
{
    Hole *hole = line->hole;
    BeltSearch *search = mem_zeroed(1, sizeof *search);
    search->kind = kind;
    search->count = count;
    mark_objects(search, line);
    for (int i = 0; i < count; i++)
        mark_crossed(search, &trails[i], UINT32_C(1) << i);
    try_shapes(search, hole, &line->rng);
    bool good = search->stops >= int_max(least, 1);
    if (good)
        hole->belts[hole->belt_count++] =
            (Belt){{scatter_snap(search->belt.end[0]), scatter_snap(search->belt.end[1])},
                   floor(search->belt.bend + 0.5)};
    free(search);
    return good;
}
