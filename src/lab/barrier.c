#include "lab/barrier.h"

#include "core/hole.h"
#include "core/stepclock.h"
#include "core/trig.h"

#define CLEAR 1e-9 /* an overlap no deeper than this is rounding */
#define FLAT 0.02  /* points within this of the deepest touch together */
#define PASSES 8

/* Their sum is less than any wall's radius, so a shell never reaches the line in a wall's middle,
 * and always comes out on the side where it went in. */
#define LONGEST_MOVE (WALL_MIN_RADIUS / 2)
#define WEDGED (WALL_MIN_RADIUS / 4)

typedef struct {
    Vec arm, normal; /* the normal points out of the wall */
    double depth;
    int wall;
} Contact;

/* The points of the shell that may touch one barrier. */
typedef struct {
    Contact list[4 * SHELL_MAX_CORNERS];
    int count;
} Candidates;

Vec barrier_nearest(Vec from, Vec to, Vec point)
{
    Vec line = vec_sub(to, from);
    double length2 = vec_dot(line, line);
    double part = length2 > 0 ? vec_dot(vec_sub(point, from), line) / length2 : 0;
    return vec_along(from, line, real_clamp(part, 0, 1));
}

static Vec wall_nearest(Belt line, Vec point)
{
    return line.bend != 0 ? belt_nearest(&line, point)
                          : barrier_nearest(line.end[0], line.end[1], point);
}

static double shell_reach(const Shell *shell)
{
    double reach = 0;
    for (int i = 0; i < shell->count; i++)
        reach = fmax(reach, vec_length(shell->corners[i]));
    return reach;
}

/* The deepest, moved to the midpoint of all that touch with it. */
static Contact merge(const Candidates *candidates)
{
    Contact contact = candidates->list[0];
    for (int i = 1; i < candidates->count; i++)
        if (candidates->list[i].depth > contact.depth)
            contact = candidates->list[i];
    Vec first = contact.arm;
    Vec last = contact.arm;
    for (int i = 0; i < candidates->count; i++) {
        Vec arm = candidates->list[i].arm;
        if (candidates->list[i].depth < contact.depth - FLAT)
            continue;
        if (vec_cross(contact.normal, arm) < vec_cross(contact.normal, first))
            first = arm;
        if (vec_cross(contact.normal, arm) > vec_cross(contact.normal, last))
            last = arm;
    }
    contact.arm = vec_scale(vec_add(first, last), 0.5);
    return contact;
}

static Contact edge_contact(Vec centre, const Shell *arms, int edge)
{
    static const Vec normals[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Vec normal = normals[edge];
    Vec corner = edge < 2 ? vec(0, 0) : vec(FIELD_WIDTH, FIELD_HEIGHT);
    Candidates candidates = {.count = arms->count};
    for (int i = 0; i < arms->count; i++) {
        Vec arm = arms->corners[i];
        double depth = vec_dot(vec_sub(vec_sub(corner, centre), arm), normal);
        candidates.list[i] = (Contact){arm, normal, depth, FIELD_EDGE};
    }
    return merge(&candidates);
}

/* A corner can meet the wall's side, and either end of the wall can meet a side of the shell. So
 * can the outside of a bent wall, where that side is nearest to the centre of its circle. */
static Contact wall_contact(Vec centre, const Shell *arms, const Wall *wall, int index)
{
    Vec from = vec_sub(wall->from, centre);
    Vec to = vec_sub(wall->to, centre);
    Belt line = {{from, to}, wall->bend};
    BeltShape shape = wall->bend != 0 ? belt_shape(&line) : (BeltShape){.curve = 0};
    Candidates candidates = {.count = 0};
    for (int i = 0; i < arms->count; i++) {
        Vec corner = arms->corners[i];
        Vec next = arms->corners[(i + 1) % arms->count];
        Vec pairs[4][2] = {{corner, wall_nearest(line, corner)},
                           {barrier_nearest(corner, next, from), from},
                           {barrier_nearest(corner, next, to), to}};
        if (shape.curve > 0) {
            pairs[3][0] = barrier_nearest(corner, next, belt_centre(shape));
            pairs[3][1] = belt_nearest(&line, pairs[3][0]);
        }
        for (int k = 0; k < 3 + (shape.curve > 0); k++) {
            Vec apart = vec_sub(pairs[k][0], pairs[k][1]);
            candidates.list[candidates.count++] =
                (Contact){pairs[k][0], vec_unit(apart), wall->radius - vec_length(apart), index};
        }
    }
    return merge(&candidates);
}

/* Taking the deepest first lets a shell slide over the joint between two walls. */
static Contact deepest(const Body *body, const Shell *shell, Barriers barriers)
{
    Vec centre = body->position;
    double reach = shell_reach(shell);
    Shell arms = *shell;
    Contact found = {.depth = 0};
    for (int i = 0; i < shell->count; i++)
        arms.corners[i] = body_arm(body, shell->corners[i]);
    for (int edge = 0; edge < 4; edge++) {
        Contact contact = edge_contact(centre, &arms, edge);
        if (contact.depth > found.depth)
            found = contact;
    }
    for (int i = 0; i < barriers.count; i++) {
        const Wall *wall = &barriers.walls[i];
        if (!vec_within(wall_nearest((Belt){{wall->from, wall->to}, wall->bend}, centre), centre,
                        wall->radius + reach))
            continue;
        Contact contact = wall_contact(centre, &arms, wall, i);
        if (contact.depth > found.depth)
            found = contact;
    }
    return found;
}

double barrier_overlap(const Body *body, const Shell *shell, Barriers barriers)
{
    return deepest(body, shell, barriers).depth;
}

static Impact resolve(Body *body, Contact contact, Barriers barriers, double bounce)
{
    Vec velocity = body_velocity_at(body, contact.arm);
    if (contact.wall != FIELD_EDGE)
        velocity = vec_sub(velocity, barriers.walls[contact.wall].velocity);
    double speed = fmax(-vec_dot(velocity, contact.normal), 0);
    body->position = vec_along(body->position, contact.normal, contact.depth);
    double impulse = 0;
    if (speed > 0) {
        double lever = vec_cross(contact.arm, contact.normal);
        double yield = 1 / body->mass + lever * lever / body->inertia;
        impulse = (1 + bounce) * speed / yield;
        body_strike(body, contact.arm, vec_scale(contact.normal, impulse));
    }
    return (Impact){speed, vec_add(body->position, contact.arm), contact.normal, contact.wall,
                    impulse};
}

/* The field's edges have no far side, so only walls call for short moves. */
static double safe_time(const Body *body, const Shell *shell, Barriers barriers, double wanted)
{
    double speed =
        vec_length(body->velocity) + fabs(body->spin) * TRIG_RADIANS * shell_reach(shell);
    return barriers.count > 0 && speed * wanted > LONGEST_MOVE ? LONGEST_MOVE / speed : wanted;
}

Impact barrier_move(Body *body, const Shell *shell, Barriers barriers, double bounce)
{
    Impact hardest = {.wall = FIELD_EDGE};
    for (double left = STEP_SECONDS; left > 0;) {
        Body before = *body;
        double seconds = safe_time(body, shell, barriers, left);
        left -= seconds;
        body_move(body, seconds);
        Contact contact = deepest(body, shell, barriers);
        for (int pass = 0; pass < PASSES && contact.depth > CLEAR; pass++) {
            Impact impact = resolve(body, contact, barriers, bounce);
            if (impact.speed > hardest.speed)
                hardest = impact;
            contact = deepest(body, shell, barriers);
        }
        if (contact.depth > WEDGED)
            body_place(body, before.position, before.angle);
    }
    return hardest;
}
