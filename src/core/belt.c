#include "core/belt.h"

#include "core/base.h"
#include "core/trig.h"

/* Below this it is straight, since its circle would be too vast to use. */
#define LEAST_BEND 0.05

static bool is_straight(const Belt *belt)
{
    return fabs(belt->bend) < LEAST_BEND;
}

BeltShape belt_shape(const Belt *belt)
{
    Vec half = vec_scale(vec_sub(belt->end[1], belt->end[0]), 0.5);
    Vec out = vec_scale(vec_perp(vec_unit(half)), belt->bend < 0 ? -1 : 1);
    double height = is_straight(belt) ? 0 : fabs(belt->bend);
    double reach2 = vec_dot(half, half) + height * height;
    return (BeltShape){vec_along(vec_add(belt->end[0], half), out, height), out,
                       height > 0 ? 2 * height / reach2 : 0, sqrt(reach2)};
}

Vec belt_centre(BeltShape shape)
{
    return vec_along(shape.middle, shape.out, -1 / shape.curve);
}

Vec belt_nearest(const Belt *belt, Vec point)
{
    BeltShape shape = belt_shape(belt);
    Vec foot = is_straight(belt)
                   ? vec_along(point, shape.out, vec_dot(vec_sub(shape.middle, point), shape.out))
                   : vec_along(belt_centre(shape), vec_unit(vec_sub(point, belt_centre(shape))),
                               1 / shape.curve);
    if (vec_within(foot, shape.middle, shape.reach))
        return foot;
    return belt
        ->end[vec_dot(vec_sub(point, shape.middle), vec_sub(belt->end[1], belt->end[0])) > 0];
}

/* In degrees round the centre, from the middle to either end. */
static double half_sweep(const Belt *belt)
{
    return 2 * trig_bearing(vec(fabs(belt->bend), -vec_distance(belt->end[0], belt->end[1]) / 2));
}

Vec belt_point(const Belt *belt, double fraction)
{
    if (is_straight(belt))
        return vec_lerp(belt->end[0], belt->end[1], fraction);
    BeltShape shape = belt_shape(belt);
    double turn = half_sweep(belt) * (2 * fraction - 1) * (belt->bend < 0 ? 1 : -1);
    return vec_along(belt_centre(shape), trig_heading(trig_bearing(shape.out) + turn),
                     1 / shape.curve);
}

double belt_length(const Belt *belt)
{
    BeltShape shape = belt_shape(belt);
    return 2 * (is_straight(belt) ? shape.reach : half_sweep(belt) * TRIG_RADIANS / shape.curve);
}

Belt belt_through(Vec from, Vec middle, Vec to)
{
    return (Belt){{from, to}, vec_cross(vec_unit(vec_sub(to, from)), vec_sub(middle, from))};
}
