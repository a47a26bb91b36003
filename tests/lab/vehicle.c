/* The lab's model: the body, the three dynamics and the barriers. */
#include "lib/unit.h"

#include <stdlib.h>

#include "core/rng.h"
#include "core/trig.h"
#include "lab/gauges.h"
#include "lab_records/bests.h"

#define TINY 1e-9

static const Controls idle = {0};

static Vehicle in_the_middle(VehicleKind kind, double degrees)
{
    return vehicle_make(kind, vec(50, 80), degrees);
}

static void run(Vehicle *vehicle, Controls controls, int steps)
{
    for (int i = 0; i < steps; i++)
        vehicle_step(vehicle, &controls);
}

static Vec sum_of(const Vehicle *vehicle, Controls controls, ForceKind kind)
{
    Forces forces = vehicle_forces(vehicle, &controls);
    Vec sum = {0, 0};
    for (int i = 0; i < forces.count; i++)
        if (forces.kinds[i] == kind)
            sum = vec_add(sum, forces.list[i].push);
    return sum;
}

static Vec random_vec(Rng *rng, double reach)
{
    double x = rng_real(rng, -reach, reach);
    return vec(x, rng_real(rng, -reach, reach));
}

START_TEST(a_central_force_only_pushes)
{
    Vehicle brick = in_the_middle(VEHICLE_BRICK, 33);
    vehicle_tune(&brick, KNOB_MASS, 2);
    run(&brick, (Controls){.push = {6, -8}}, 120);
    ck_assert(brick.body.spin == 0 && brick.body.angle == 33);
    ck_assert_double_eq_tol(brick.body.velocity.x, 3, TINY);
    ck_assert_double_eq_tol(brick.body.velocity.y, -4, TINY);
    /* Velocity is updated first, so n steps cover a dt^2 n (n + 1) / 2. */
    ck_assert_double_eq_tol(brick.body.position.x, 50 + 3 * 121.0 / 240, TINY);
}
END_TEST

START_TEST(an_off_centre_force_gives_the_analytic_spin)
{
    Vehicle brick = in_the_middle(VEHICLE_BRICK, 0);
    run(&brick, (Controls){.grab = {0, 10}, .push = {9, 0}}, 1);
    ck_assert_double_eq_tol(brick.body.spin * TRIG_RADIANS, 10.0 * 9 / 45 / 120, TINY);
    ck_assert_double_eq_tol(brick.body.velocity.x, 9.0 / 120, TINY);

    Vehicle ship = in_the_middle(VEHICLE_SHIP, 70);
    run(&ship, (Controls){.steer = -1}, 12);
    ck_assert_double_eq_tol(ship.body.spin, -vehicle_turning_power(&ship) / 10, TINY);
    ck_assert_double_lt(vec_length(ship.body.velocity), TINY);
}
END_TEST

START_TEST(a_free_body_keeps_its_momentum)
{
    for (VehicleKind kind = VEHICLE_BRICK; kind <= VEHICLE_SHIP; kind++) {
        Vehicle vehicle = in_the_middle(kind, 10);
        vehicle.body.velocity = vec(3, -7);
        vehicle.body.spin = -100;
        run(&vehicle, idle, 600);
        ck_assert(vehicle.body.velocity.x == 3 && vehicle.body.velocity.y == -7);
        ck_assert(vehicle.body.spin == -100);
        ck_assert_double_eq_tol(vehicle.body.angle, 230, TINY);
    }
}
END_TEST

START_TEST(a_swap_keeps_the_motion_exactly)
{
    Vehicle vehicle = in_the_middle(VEHICLE_CAR, 20);
    run(&vehicle, (Controls){.throttle = 1, .steer = 0.7}, 90);
    Body before = vehicle.body;
    ck_assert_double_gt(before.spin, 10);
    for (VehicleKind kind = VEHICLE_BRICK; kind < VEHICLE_KINDS; kind++) {
        vehicle_swap(&vehicle, kind);
        const Body *body = &vehicle.body;
        ck_assert(body->position.x == before.position.x && body->position.y == before.position.y);
        ck_assert(body->velocity.x == before.velocity.x && body->velocity.y == before.velocity.y);
        ck_assert(body->angle == before.angle && body->spin == before.spin);
    }
}
END_TEST

START_TEST(tyre_force_is_linear_with_no_cap)
{
    Vehicle car = in_the_middle(VEHICLE_CAR, 0);
    for (int speed = 1; speed <= 1000000; speed *= 10) {
        car.body.velocity = vec(speed, -speed);
        ck_assert_double_eq_tol(sum_of(&car, idle, FORCE_GRIP).x / speed, -4 * 3.5, TINY);
        ck_assert_double_eq_tol(sum_of(&car, idle, FORCE_ROLLING).y / speed, 4 * 0.2, TINY);
    }
}
END_TEST

START_TEST(steering_turns_only_the_wheels)
{
    Vehicle car = in_the_middle(VEHICLE_CAR, 45);
    run(&car, (Controls){.steer = 1}, 240);
    ck_assert(car.body.angle == 45 && car.body.spin == 0 && car.body.position.x == 50);
    run(&car, (Controls){.steer = 1, .throttle = 1}, 60);
    ck_assert_double_gt(car.body.spin, 20);
    run(&car, (Controls){.steer = 1, .throttle = -1}, 180);
    ck_assert_double_lt(car.body.spin, -20);
}
END_TEST

START_TEST(the_handbrake_drags_and_frees_the_rear)
{
    Controls braked = {.handbrake = 1};
    Vehicle car = in_the_middle(VEHICLE_CAR, 0);
    car.body.velocity = vec(10, -10);
    ck_assert_double_gt(sum_of(&car, braked, FORCE_ROLLING).y,
                        1.5 * sum_of(&car, idle, FORCE_ROLLING).y);
    double kept = sum_of(&car, braked, FORCE_GRIP).x / sum_of(&car, idle, FORCE_GRIP).x;
    ck_assert(kept > 0.5 && kept < 0.6); /* the front tyres' half, and little more */
}
END_TEST

START_TEST(a_square_hit_gives_no_spin)
{
    for (int side = 0; side < 4; side++) {
        for (VehicleKind kind = VEHICLE_BRICK; kind < VEHICLE_KINDS; kind++) {
            Vehicle vehicle = in_the_middle(kind, 90 * side);
            vehicle_tune(&vehicle, KNOB_ROLLING, 0);
            vehicle.body.velocity = vec_scale(trig_heading(90 * side), -100); /* tail first */
            run(&vehicle, idle, 120);
            ck_assert(vehicle.body.spin == 0);
            ck_assert_double_eq_tol(vec_dot(vehicle.body.velocity, trig_heading(90 * side)), 30,
                                    TINY);
        }
    }
}
END_TEST

START_TEST(a_square_hit_on_a_wall_gives_no_spin)
{
    const Wall wall = {{10, 130}, {90, 50}, .radius = 2};
    Vehicle brick = vehicle_make(VEHICLE_BRICK, vec(30, 60), 135);
    brick.body.velocity = vec(40, 40);
    for (int i = 0; i < 90; i++)
        vehicle_step_among(&brick, &idle, (Barriers){&wall, 1}, vec(0, 0));
    ck_assert_double_eq_tol(brick.body.spin, 0, TINY);
    ck_assert_double_eq_tol(brick.body.velocity.x, -12, TINY);
}
END_TEST

START_TEST(a_corner_hit_gives_the_analytic_spin)
{
    Vehicle brick = vehicle_make(VEHICLE_BRICK, vec(85, 80), 10);
    brick.body.velocity = vec(20, 0);
    while (vehicle_step(&brick, &idle).speed == 0)
        continue;
    double lever = body_arm(&brick.body, vehicle_brick_corner()).y;
    double impulse = 1.3 * 20 / (1 + lever * lever / 45);
    ck_assert_double_eq_tol(brick.body.velocity.x, 20 - impulse, TINY);
    ck_assert_double_eq_tol(brick.body.spin * TRIG_RADIANS, lever * impulse / 45, TINY);
    ck_assert_double_lt(brick.body.spin, -30);
}
END_TEST

START_TEST(moving_away_gets_no_impulse)
{
    Vehicle brick = vehicle_make(VEHICLE_BRICK, vec(2, 80), 0);
    brick.body.velocity = vec(1, 5);
    ck_assert(vehicle_step(&brick, &idle).speed == 0);
    ck_assert(brick.body.velocity.x == 1 && brick.body.velocity.y == 5 && brick.body.spin == 0);
    ck_assert_double_eq_tol(brick.body.position.x, 6, TINY);
}
END_TEST

START_TEST(a_wall_adds_no_energy_and_takes_no_speed_along_itself)
{
    const Wall wall = {{-100, -40}, {200, 260}, .radius = 1};
    Rng rng = rng_stream(1, 0);
    int hits = 0;
    for (int trial = 0; trial < 2000; trial++) {
        bool slanted = trial % 2;
        Vec along = slanted ? vec_unit(vec(1, 1)) : vec(0, 1);
        Vehicle vehicle = vehicle_make((VehicleKind)(trial % VEHICLE_KINDS),
                                       slanted ? vec(50, 90) : vec(13, 80), rng_real(&rng, 0, 360));
        Body *body = &vehicle.body;
        body->velocity = random_vec(&rng, 100);
        body->spin = rng_real(&rng, -720, 720);
        double bounce = trial % 5 ? rng_real(&rng, 0, 1) : 1;
        for (int i = 0; i < 20; i++) {
            Body before = *body;
            hits +=
                barrier_move(body, vehicle_shell(vehicle.kind), (Barriers){&wall, slanted}, bounce)
                    .speed > 0;
            if (body_energy(body) > body_energy(&before) * (1 + TINY) ||
                fabs(vec_dot(vec_sub(body->velocity, before.velocity), along)) > TINY)
                ck_abort_msg("trial %d, step %d", trial, i);
        }
    }
    ck_assert_int_gt(hits, 300);
}
END_TEST

static void meddle(Rng *rng, Vehicle *vehicle, Controls *controls)
{
    Knob knob = (Knob)rng_int(rng, 0, KNOB_COUNT - 1);
    const KnobInfo *info = &vehicle_knobs[knob];
    double reach = info->high - info->low; /* two times in three it lands on a bound */
    vehicle_tune(vehicle, knob, rng_real(rng, info->low - reach, info->high + reach));
    controls->steer = rng_real(rng, -1, 1);
    controls->throttle = rng_coin(rng) ? 1 : rng_real(rng, -1, 1);
    controls->thrust = rng_coin(rng);
    controls->handbrake = rng_int(rng, 0, 3) == 0;
    controls->grab = random_vec(rng, vehicle_brick_corner().x);
    controls->dragging = rng_coin(rng);
    controls->pointer = vec_add(vec(50, 80), random_vec(rng, 50));
    if (rng_int(rng, 0, 9) == 0)
        vehicle->body.velocity = random_vec(rng, 1000);
}

static bool is_sound(const Body *body)
{
    return isfinite(body_energy(body)) && field_holds(body->position) && body->angle >= 0 &&
           body->angle < 360;
}

START_TEST(random_play_stays_finite_and_in_the_field)
{
    Rng rng = rng_stream(2, 0);
    Vehicle vehicle = in_the_middle(VEHICLE_CAR, 0);
    Controls controls = idle;
    for (int step = 0; step < 200000; step++) {
        if (step % 50 == 0)
            meddle(&rng, &vehicle, &controls);
        if (step % 700 == 0)
            vehicle_swap(&vehicle, (VehicleKind)rng_int(&rng, 0, VEHICLE_KINDS - 1));
        vehicle_step(&vehicle, &controls);
        if (!is_sound(&vehicle.body) ||
            barrier_overlap(&vehicle.body, vehicle_shell(vehicle.kind), (Barriers){0}) > 1e-6)
            ck_abort_msg("step %d", step);
    }
}
END_TEST

START_TEST(no_tuning_lets_the_tyres_add_energy)
{
    Rng rng = rng_stream(3, 0);
    Vehicle car = in_the_middle(VEHICLE_CAR, 0);
    Controls controls = idle;
    for (int trial = 0; trial < 20000; trial++) {
        meddle(&rng, &car, &controls);
        controls.throttle = 0;
        car.body.velocity = random_vec(&rng, 50);
        car.body.spin = rng_real(&rng, -720, 720);
        double before = body_energy(&car.body);
        vehicle_step(&car, &controls);
        if (body_energy(&car.body) > before * (1 + TINY))
            ck_abort_msg("trial %d", trial);
    }
}
END_TEST

/* A shell that stays out of every wall's middle line cannot have passed through it. */
static bool straddles(const Vehicle *vehicle, const Wall *wall)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    Gate line = {wall->from, wall->to};
    for (int i = 0; i < shell->count; i++)
        if (gate_crossed(&line, vehicle->body.position,
                         body_point(&vehicle->body, shell->corners[i])))
            return true;
    return false;
}

static void rattle_round(const Track *track, Rng *rng)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, track->start, track->heading);
    Controls controls = idle;
    int hits = 0;
    for (int step = 0; step < 12000; step++) {
        Vec before = car.body.position;
        if (step % 50 == 0)
            meddle(rng, &car, &controls);
        Impact impact = vehicle_step_among(&car, &controls, track_barriers(track), vec(0, 0));
        hits += impact.wall != FIELD_EDGE;
        for (int i = 0; i < track->wall_count; i++) {
            const Wall *wall = &track->walls[i];
            if (!is_sound(&car.body) || straddles(&car, wall) ||
                gate_crossed(&(Gate){wall->from, wall->to}, before, car.body.position))
                ck_abort_msg("step %d, wall %d", step, i);
        }
    }
    ck_assert_int_gt(hits, 100);
}

START_TEST(random_play_never_gets_through_a_wall)
{
    Rng rng = rng_stream(4, 0);
    int count = 0;
    Challenge *trials = lab_bests_challenges(CHALLENGE_TRIAL, &count);
    for (int i = 0; i < count; i++)
        rattle_round(&trials[i].track, &rng);
    free(trials);
}
END_TEST

START_TEST(the_gauges_account_for_a_step)
{
    Vehicle car = in_the_middle(VEHICLE_CAR, 30);
    Controls controls = {.steer = 0.6, .throttle = 1};
    vehicle_tune(&car, KNOB_MASS, 2);
    run(&car, controls, 40);
    Body before = car.body;
    Load load = gauges_load(&car, &controls, vec(3, 5));
    vehicle_step_among(&car, &controls, (Barriers){0}, vec(3, 5));
    Vec gained = vec_scale(vec_sub(car.body.velocity, before.velocity), before.mass / STEP_SECONDS);
    ck_assert_double_lt(vec_distance(gained, load.force), TINY);
    ck_assert_double_eq_tol((car.body.spin - before.spin) * TRIG_RADIANS * before.inertia /
                                STEP_SECONDS,
                            load.torque, TINY);
}
END_TEST

START_TEST(a_hit_reports_its_impulse_and_outlasts_lighter_ones)
{
    Vehicle brick = vehicle_make(VEHICLE_BRICK, vec(50, 10.1), 0);
    Gauges gauges = {0};
    brick.body.velocity = vec(0, -40);
    Impact hit = vehicle_step(&brick, &idle);
    ck_assert_double_eq_tol(hit.impulse, 1.3 * 40, TINY);
    gauges_follow(&gauges, &brick.body, hit);
    gauges_follow(&gauges, &brick.body, (Impact){5, .impulse = 6});
    ck_assert_double_eq(gauges.hit.impulse, hit.impulse);
    for (int i = 0; i < GAUGES_HIT_STEPS; i++)
        gauges_follow(&gauges, &brick.body, (Impact){0});
    ck_assert_int_eq(gauges.hit_left, 0);
}
END_TEST

START_TEST(a_vehicle_has_just_the_knobs_that_change_its_motion)
{
    Controls controls = {0.5, 1, 0, 1, {3, 4}, .push = {5, -30}};
    for (int kind = 0; kind < VEHICLE_KINDS; kind++) {
        for (int knob = 0; knob < KNOB_COUNT; knob++) {
            Vehicle usual = vehicle_make((VehicleKind)kind, vec(50, 14), 0);
            Vehicle tuned = usual;
            vehicle_tune(&tuned, (Knob)knob, vehicle_knobs[knob].high);
            usual.body.velocity = tuned.body.velocity = vec(0, -40);
            run(&usual, controls, 60);
            run(&tuned, controls, 60);
            ck_assert_int_eq(vec_distance(usual.body.position, tuned.body.position) > 0,
                             vehicle_has_knob((VehicleKind)kind, (Knob)knob));
        }
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_gauges_account_for_a_step);
    tcase_add_test(tests, a_hit_reports_its_impulse_and_outlasts_lighter_ones);
    tcase_add_test(tests, a_vehicle_has_just_the_knobs_that_change_its_motion);
    tcase_add_test(tests, a_central_force_only_pushes);
    tcase_add_test(tests, an_off_centre_force_gives_the_analytic_spin);
    tcase_add_test(tests, a_free_body_keeps_its_momentum);
    tcase_add_test(tests, a_swap_keeps_the_motion_exactly);
    tcase_add_test(tests, tyre_force_is_linear_with_no_cap);
    tcase_add_test(tests, steering_turns_only_the_wheels);
    tcase_add_test(tests, the_handbrake_drags_and_frees_the_rear);
    tcase_add_test(tests, a_square_hit_gives_no_spin);
    tcase_add_test(tests, a_square_hit_on_a_wall_gives_no_spin);
    tcase_add_test(tests, a_corner_hit_gives_the_analytic_spin);
    tcase_add_test(tests, moving_away_gets_no_impulse);
    tcase_add_test(tests, a_wall_adds_no_energy_and_takes_no_speed_along_itself);
    tcase_add_test(tests, random_play_stays_finite_and_in_the_field);
    tcase_add_test(tests, no_tuning_lets_the_tyres_add_energy);
    tcase_add_test(tests, random_play_never_gets_through_a_wall);
}
