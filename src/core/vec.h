/* Plane vectors, passed by value. x runs right and y runs down. */
#ifndef CORE_VEC_H
#define CORE_VEC_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

static inline Vec vec(double x, double y)
{
    return (Vec){x, y};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec a, double factor)
{
    return vec(a.x * factor, a.y * factor);
}

/* The point `distance` times `direction` away from `from`. */
static inline Vec vec_along(Vec from, Vec direction, double distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

static inline Vec vec_lerp(Vec from, Vec to, double fraction)
{
    return vec_along(from, vec_sub(to, from), fraction);
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b lies clockwise of a. */
static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise. */
static inline Vec vec_perp(Vec a)
{
    return vec(-a.y, a.x);
}

static inline double vec_length(Vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* The zero vector has no direction, and gets "up". */
static inline Vec vec_unit(Vec a)
{
    double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : vec(0, -1);
}

/* The rules' "within": strict, and on squared distances. */
static inline bool vec_within(Vec a, Vec b, double distance)
{
    Vec apart = vec_sub(a, b);
    return vec_dot(apart, apart) < distance * distance;
}

#endif
