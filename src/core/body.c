#include "core/body.h"

#include "core/stepclock.h"
#include "core/trig.h"

void body_place(Body *body, Vec position, double degrees)
{
    degrees -= 360 * floor(degrees / 360);
    body->position = position;
    body->angle = degrees >= 0 && degrees < 360 ? degrees : 0; /* rounding can reach either end */
}

Vec body_arm(const Body *body, Vec on_body)
{
    Vec ahead = trig_heading(body->angle);
    return vec_along(vec_scale(ahead, on_body.y), vec_perp(ahead), on_body.x);
}

Vec body_point(const Body *body, Vec on_body)
{
    return vec_add(body->position, body_arm(body, on_body));
}

Vec body_locate(const Body *body, Vec point)
{
    Vec ahead = trig_heading(body->angle);
    Vec arm = vec_sub(point, body->position);
    return vec(vec_dot(arm, vec_perp(ahead)), vec_dot(arm, ahead));
}

Vec body_velocity_at(const Body *body, Vec arm)
{
    return vec_along(body->velocity, vec_perp(arm), body->spin * TRIG_RADIANS);
}

double body_energy(const Body *body)
{
    double spin = body->spin * TRIG_RADIANS;
    return (body->mass * vec_dot(body->velocity, body->velocity) + body->inertia * spin * spin) / 2;
}

static void add_momentum(Body *body, Vec linear, double angular)
{
    body->velocity = vec_along(body->velocity, linear, 1 / body->mass);
    body->spin += angular / body->inertia / TRIG_RADIANS;
}

void body_strike(Body *body, Vec arm, Vec impulse)
{
    add_momentum(body, impulse, vec_cross(arm, impulse));
}

void body_accelerate(Body *body, const Force *forces, int count)
{
    Vec sum = {0, 0};
    double torque = 0;
    for (int i = 0; i < count; i++) {
        sum = vec_add(sum, forces[i].push);
        torque += vec_cross(forces[i].arm, forces[i].push);
    }
    add_momentum(body, vec_scale(sum, STEP_SECONDS), torque * STEP_SECONDS);
}

void body_move(Body *body, double seconds)
{
    body_place(body, vec_along(body->position, body->velocity, seconds),
               body->angle + body->spin * seconds);
}
