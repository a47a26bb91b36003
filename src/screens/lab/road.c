#include "screens/lab/road.h"

#include <stdlib.h>

#include "core/rng.h"
#include "core/trig.h"

#define DASH_GAP 11.0
#define DASH_DEPTH 6.0      /* a lane any narrower has no centre line */
#define DASH_FACING (-0.85) /* the cosine between the ways to two edges that face each other */

typedef struct {
    int x, y;
} Node;

static const Node neighbours[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static Node node_near(Vec point)
{
    return (Node){(int)(real_clamp(point.x, 0, FIELD_WIDTH) + 0.5),
                  (int)(real_clamp(point.y, 0, FIELD_HEIGHT) + 0.5)};
}

static double edge_depth(Vec point)
{
    return fmin(fmin(point.x, FIELD_WIDTH - point.x), fmin(point.y, FIELD_HEIGHT - point.y));
}

/* Until the flood has reached it, every node is off the road. Returns whether it is clear of walls.
 */
static bool measure(Road *road, Node node)
{
    Vec point = vec(node.x, node.y);
    double least = edge_depth(point);
    road->wall[node.y][node.x] = FIELD_EDGE;
    for (int i = 0; i < road->track.wall_count; i++) {
        const Wall *wall = &road->track.walls[i];
        double depth =
            vec_distance(point, barrier_nearest(wall->from, wall->to, point)) - wall->radius;
        if (depth < least) {
            least = depth;
            road->wall[node.y][node.x] = (int16_t)i;
        }
    }
    road->depth[node.y][node.x] = (float)-fabs(least);
    return least > 0;
}

static Vec nearest_edge(const Road *road, Node node)
{
    Vec point = vec(node.x, node.y);
    int index = road->wall[node.y][node.x];
    if (index == FIELD_EDGE && fmin(point.x, FIELD_WIDTH - point.x) == edge_depth(point))
        return vec(point.x < FIELD_WIDTH / 2 ? 0 : FIELD_WIDTH, point.y);
    if (index == FIELD_EDGE)
        return vec(point.x, point.y < FIELD_HEIGHT / 2 ? 0 : FIELD_HEIGHT);
    const Wall *wall = &road->track.walls[index];
    Vec core = barrier_nearest(wall->from, wall->to, point);
    return vec_along(core, vec_unit(vec_sub(point, core)), wall->radius);
}

/* The centre line runs between neighbours whose nearest edges face each other. */
static void try_dash(Road *road, Node node, Node next)
{
    Vec point = vec(node.x, node.y);
    Vec one = vec_sub(nearest_edge(road, node), point);
    Vec other = vec_sub(nearest_edge(road, next), point);
    if (road->dash_count == ROAD_MAX_DASHES || vec_length(one) < DASH_DEPTH ||
        vec_dot(vec_unit(one), vec_unit(other)) > DASH_FACING)
        return;
    Vec across = vec_unit(vec_sub(vec_unit(one), vec_unit(other)));
    point = vec_along(point, across, (vec_length(one) - vec_length(other)) / 2);
    for (int i = 0; i < road->dash_count; i++)
        if (vec_within(road->dashes[i].middle, point, DASH_GAP))
            return;
    road->dashes[road->dash_count++] = (Dash){point, vec_perp(across)};
}

/* The nearest nodes go first, which spaces the dashes evenly. No wall is thin enough to step over.
 */
static void survey(Road *road)
{
    bool(*open)[ROAD_COLUMNS] = mem_zeroed(ROAD_ROWS, sizeof *open);
    Node *queue = mem_zeroed((size_t)ROAD_ROWS * ROAD_COLUMNS + 1, sizeof *queue);
    for (int y = 0; y < ROAD_ROWS; y++)
        for (int x = 0; x < ROAD_COLUMNS; x++)
            open[y][x] = measure(road, (Node){x, y});
    road->dash_count = 0;
    queue[0] = node_near(road->track.start);
    /* The field's edges are not open, so no neighbour is off the grid. */
    for (int head = 0, count = open[queue[0].y][queue[0].x]; head < count; head++) {
        for (int i = 0; i < COUNT(neighbours); i++) {
            Node next = {queue[head].x + neighbours[i].x, queue[head].y + neighbours[i].y};
            try_dash(road, queue[head], next);
            if (open[next.y][next.x]) {
                open[next.y][next.x] = false;
                road->depth[next.y][next.x] *= -1;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    free(open);
}

/* A view that follows the car paints the road at every frame, so the last survey is kept. */
const Road *road_of(const Track *track)
{
    static Road road;
    static uint64_t surveyed;
    uint64_t hash = track_hash(HASH_START, track);
    if (hash != surveyed) {
        road.track = *track;
        survey(&road);
        surveyed = hash;
    }
    return &road;
}

double road_depth(const Road *road, Vec point)
{
    if (edge_depth(point) <= 0)
        return edge_depth(point);
    int x = (int)point.x;
    int y = (int)point.y;
    const float *upper = &road->depth[y][x];
    const float *lower = &road->depth[y + 1][x];
    Vec rows = vec_lerp(vec(upper[0], lower[0]), vec(upper[1], lower[1]), point.x - x);
    return rows.x + (rows.y - rows.x) * (point.y - y);
}

/* Each piece of wall takes whole pairs of stripes, so that they match at its joints. */
static bool stripe_at(double part, double whole, double length)
{
    return (int)floor(2 * part * fmax(round(whole / length / 2), 1)) & 1;
}

bool road_stripe(const Road *road, Vec point, double length)
{
    Node node = node_near(point);
    int index = road->wall[node.y][node.x];
    if (index == FIELD_EDGE)
        return (int)floor(
                   (fmin(point.x, FIELD_WIDTH - point.x) == edge_depth(point) ? point.y : point.x) /
                   length) &
               1;
    const Wall *wall = &road->track.walls[index];
    Vec line = vec_sub(wall->to, wall->from);
    double along = vec_dot(vec_sub(point, wall->from), line);
    if (along > 0 && along < vec_dot(line, line))
        return stripe_at(along / vec_dot(line, line), vec_length(line), length);
    return stripe_at(trig_bearing(vec_sub(point, along > 0 ? wall->to : wall->from)) / 360,
                     2 * TRIG_PI * wall->radius, length);
}
