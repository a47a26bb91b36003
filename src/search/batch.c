#include "search/batch.h"

#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "core/motion.h"
#include "core/object.h"
#include "core/trig.h"

#ifndef USE_AVX512
#define USE_AVX512 1 /* built with 0, it can be measured as on a machine that has only AVX2 */
#endif

#define WIDEST 8      /* lanes */
#define ALONE_WORK 16 /* a step by flight_step costs about this many on vectors */
/* From a little under BELT_STRIDE a step, a comet may meet a belt that it does not end near. */
#define BAND_SPEED (BELT_STRIDE * STEPS_PER_SECOND - 1)

/* All comets share one clock, so a moving planet is placed once a step for the lot. */
typedef struct {
    int source_count, zone_count;
    int planet_zones; /* the first of them */
    double least_speed2;
    struct {
        Vec at;
        double mass;
    } sources[HOLE_MAX_PLANETS + 1]; /* as the step begins */
    struct {
        Vec at;
        double radius2;
    } zones[OBJECT_KINDS * OBJECT_MAX_COUNT]; /* as it ends */
    int band_count;
    struct {
        BeltShape shape;
        double reach2, width2;
    } bands[HOLE_MAX_BELTS]; /* a little more than each belt's zone */
} Scene;

typedef struct {
    alignas(WIDEST * sizeof(double)) double x[BATCH_MAX_SHOTS];
    double y[BATCH_MAX_SHOTS], vx[BATCH_MAX_SHOTS], vy[BATCH_MAX_SHOTS];
} Comets;

/* Comets, from number `first` on, whose step came too close to something. */
typedef struct {
    uint16_t first, lanes;
} CloseComets;

/* The comets still flying are packed at the front. A step reads one side and writes the other. */
typedef struct {
    Comets comets[2];
    int side, live, close_count;
    int shot[BATCH_MAX_SHOTS];
    uint8_t lit[BATCH_MAX_SHOTS];
    CloseComets close[BATCH_MAX_SHOTS];
} Flights;

static_assert(BATCH_MAX_SHOTS % WIDEST == 0, "a step loads whole vectors");

typedef void WideStep(Flights *flights, const Scene *scene);

#define WIDE_STEP step_plain
#define WIDE_TARGET
#define Wide double
#define WIDE_OVER MOTION_DIVIDE
#define WIDE_ROOT sqrt
#define WIDE_MIN real_min
#define WIDE_SHORT(a) (!((a) >= 0))
#include "search/batch_step.h"

#if defined(__GNUC__) && defined(__SSE2__)
#include <immintrin.h>

/* The very bits of a / b, from a reciprocal that both axes share. One correction brings a quotient
 * within a unit in the last place, and by Markstein's theorem a second then rounds it correctly. */
#define CORRECTED(fma, a, b, q) fma(fma(-(b), q, a), 1 / (b), q)
#define FUSED_DIVIDE(fma, a, b) CORRECTED(fma, a, b, CORRECTED(fma, a, b, (a) * (1 / (b))))

#define WIDE_STEP step_sse2
#define WIDE_TARGET
#define Wide __m128d
#define WIDE_OVER MOTION_DIVIDE
#define WIDE_ROOT _mm_sqrt_pd
#define WIDE_MIN _mm_min_pd
#define WIDE_SHORT(a) _mm_movemask_pd(_mm_cmpnge_pd(a, zero))
#include "search/batch_step.h"

#define WIDE_STEP step_avx2
#define WIDE_TARGET __attribute__((target("avx2,fma")))
#define Wide __m256d
#define WIDE_OVER(a, b) FUSED_DIVIDE(_mm256_fmadd_pd, a, b)
#define WIDE_ROOT _mm256_sqrt_pd
#define WIDE_MIN _mm256_min_pd
#define WIDE_SHORT(a) _mm256_movemask_pd(_mm256_cmp_pd(a, zero, _CMP_NGE_UQ))
#include "search/batch_step.h"

#define WIDE_STEP step_avx512
#define WIDE_TARGET __attribute__((target("avx512f")))
#define Wide __m512d
#define WIDE_OVER(a, b) FUSED_DIVIDE(_mm512_fmadd_pd, a, b)
#define WIDE_ROOT _mm512_sqrt_pd
#define WIDE_MIN _mm512_min_pd
#define WIDE_SHORT(a) _mm512_cmp_pd_mask(a, zero, _CMP_NGE_UQ)
#include "search/batch_step.h"

static WideStep *vector_step(Lanes lanes)
{
    if (lanes == LANES_AVX512 && USE_AVX512 && __builtin_cpu_supports("avx512f"))
        return step_avx512;
    if (lanes == LANES_AVX2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return step_avx2;
    return lanes == LANES_SSE2 ? step_sse2 : NULL;
}

#elif defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>

#define WIDE_STEP step_neon
#define WIDE_TARGET
#define Wide float64x2_t
#define WIDE_OVER MOTION_DIVIDE
#define WIDE_ROOT vsqrtq_f64
#define WIDE_MIN vminq_f64
#define WIDE_SHORT(a) vaddvq_u64(vbicq_u64((uint64x2_t){1, 2}, vcgezq_f64(a)))
#include "search/batch_step.h"

static WideStep *vector_step(Lanes lanes)
{
    return lanes == LANES_NEON ? step_neon : NULL;
}

#else

static WideStep *vector_step(Lanes lanes)
{
    (void)lanes;
    return NULL;
}

#endif

static WideStep *step_for(Lanes lanes)
{
    if (lanes == LANES_BEST)
        for (lanes = LANES_COUNT - 1; lanes != LANES_PLAIN && !vector_step(lanes);)
            lanes--;
    return lanes == LANES_PLAIN ? step_plain : vector_step(lanes);
}

bool batch_has(Lanes lanes)
{
    return step_for(lanes) != NULL;
}

const char *batch_lanes_name(Lanes lanes)
{
    static const char *const names[] = {"best", "plain C", "SSE2", "NEON", "AVX2", "AVX-512"};
    return names[lanes];
}

static void add_source(Scene *scene, Vec at, double mass)
{
    scene->sources[scene->source_count].at = at;
    scene->sources[scene->source_count++].mass = mass;
}

static void add_zone(Scene *scene, Vec at, double radius)
{
    scene->zones[scene->zone_count].at = at;
    scene->zones[scene->zone_count++].radius2 = radius * radius;
}

static void scene_open(Scene *scene, const Flight *launch)
{
    const Hole *hole = launch->hole;
    scene->source_count = scene->zone_count = scene->planet_zones = 0;
    for (int i = 0, count = hole_disc_count(hole); i < count; i++) {
        Disc disc = hole_disc(hole, i);
        if (disc.object.kind == OBJECT_PLANET) {
            scene->planet_zones = scene->zone_count - disc.object.index;
            disc.centre = launch->planets[disc.object.index];
            add_source(scene, disc.centre, planet_mass(&hole->planets[disc.object.index]));
        }
        if (disc.zone > 0)
            add_zone(scene, disc.centre, disc.zone);
    }
    add_source(scene, hole->blackhole, BLACKHOLE_MASS);
    scene->band_count = hole->belt_count;
    for (int i = 0; i < hole->belt_count; i++) {
        const double touch = BELT_REACH + LANDING_GAP;
        BeltShape shape = belt_shape(&hole->belts[i]);
        double width = touch + shape.curve * touch * touch / 2;
        scene->bands[i].shape = shape;
        scene->bands[i].reach2 = (shape.reach + touch) * (shape.reach + touch);
        scene->bands[i].width2 = width * width;
    }
}

static void scene_move_planets(Scene *scene, const Hole *hole, int clock)
{
    for (int i = 0; i < hole->planet_count; i++) {
        if (planet_moves(&hole->planets[i])) {
            scene->sources[i].at = scene->zones[scene->planet_zones + i].at;
            scene->zones[scene->planet_zones + i].at = planet_position(&hole->planets[i], clock);
        }
    }
}

/* On the last step every comet counts as too slow, which hands it to flight_step to time out. */
static double least_speed2(int step)
{
    if (step == FLIGHT_MAX_STEPS)
        return INFINITY;
    return step >= STOP_FIRST_STEP ? STOP_SPEED * STOP_SPEED : 0;
}

static void put_comet(Comets *comets, int at, Vec position, Vec velocity)
{
    comets->x[at] = position.x;
    comets->y[at] = position.y;
    comets->vx[at] = velocity.x;
    comets->vy[at] = velocity.y;
}

static Vec position_of(const Comets *comets, int at)
{
    return vec(comets->x[at], comets->y[at]);
}

static Vec velocity_of(const Comets *comets, int at)
{
    return vec(comets->vx[at], comets->vy[at]);
}

/* `launch` is a shot of no power, so its velocity is that of the planet underfoot. */
static void flights_launch(Flights *flights, const Batch *batch, const Flight *launch, int first,
                           int count)
{
    int angle = 0;
    Vec heading = trig_heading_tenths(angle);
    for (int at = 0; at < count; at++) {
        Shot shot = batch->shot(batch->context, first + at);
        if (shot.angle != angle) {
            angle = shot.angle;
            heading = trig_heading_tenths(angle);
        }
        put_comet(&flights->comets[0], at, launch->position,
                  vec_along(launch->velocity, heading, shot.power));
        flights->shot[at] = first + at;
        flights->lit[at] = (uint8_t)launch->lit;
    }
    for (int at = count; at % WIDEST != 0; at++)
        for (int side = 0; side < 2; side++)
            put_comet(&flights->comets[side], at, launch->position, vec(0, 0));
    flights->side = 0;
    flights->live = count;
}

/* Takes one comet's step again, by the rules in full. Returns whether its shot goes on. */
static bool step_alone(Flights *flights, const Scene *scene, int at, Flight *flight)
{
    flight->position = position_of(&flights->comets[flights->side], at);
    flight->velocity = velocity_of(&flights->comets[flights->side], at);
    flight->outcome = OUTCOME_FLYING;
    flight->planet = flight->belt = NO_BODY;
    flight->lit = flights->lit[at];
    flight->mouth = hole_mouth_at(flight->hole, flight->position);
    for (int i = 0; i < flight->hole->planet_count; i++)
        flight->planets[i] = scene->sources[i].at;
    bool flying = flight_step(flight);
    put_comet(&flights->comets[!flights->side], at, flight->position, flight->velocity);
    flights->lit[at] = (uint8_t)flight->lit;
    return flying;
}

static void flights_remove(Flights *flights, int at)
{
    Comets *comets = &flights->comets[!flights->side];
    int last = --flights->live;
    put_comet(comets, at, position_of(comets, last), velocity_of(comets, last));
    flights->shot[at] = flights->shot[last];
    flights->lit[at] = flights->lit[last];
}

int batch_fly(const Batch *batch, int first, int count, Lanes lanes, Meter *meter)
{
    WideStep *wide_step = step_for(lanes);
    assert(wide_step && count <= BATCH_MAX_SHOTS);
    Flight flight;
    Scene scene;
    Flights flights;
    flight_launch(&flight, batch->hole, batch->from, (Shot){.wait = batch->wait});
    scene_open(&scene, &flight);
    flights_launch(&flights, batch, &flight, first, count);
    bool moves = hole_moves(batch->hole);
    int clock = flight.clock;
    int total = 0;
    int weight = hole_weight(batch->hole);
    int most_steps = batch->most_steps ? batch->most_steps : FLIGHT_MAX_STEPS;
    for (int steps = 0; flights.live > 0 && steps < most_steps; steps++) {
        if (moves)
            scene_move_planets(&scene, batch->hole, clock + steps + 1);
        scene.least_speed2 = least_speed2(steps + 1);
        total += flights.live;
        int work = flights.live + ALONE_WORK; /* placing the planets is like one step alone */
        wide_step(&flights, &scene);
        /* From the back, so that a removal moves only a comet that is already dealt with. */
        for (int i = flights.close_count - 1; i >= 0; i--) {
            for (unsigned close = flights.close[i].lanes; close != 0;) {
                int lane = 31 - __builtin_clz(close);
                int at = flights.close[i].first + lane;
                close ^= 1U << lane;
                work += ALONE_WORK;
                flight.steps = steps;
                flight.clock = clock + steps;
                if (at < flights.live && !step_alone(&flights, &scene, at, &flight)) {
                    batch->ended(batch->context, flights.shot[at], &flight);
                    flights_remove(&flights, at);
                }
            }
        }
        flights.side = !flights.side;
        long long cost = (long long)work * weight;
        if (meter && atomic_fetch_sub(meter, cost) < cost)
            break;
    }
    return total;
}
