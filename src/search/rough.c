#include "search/rough.h"

#include <string.h>

#include "core/motion.h"
#include "core/trig.h"

#define WIDTH 8
#define MOST_AT_ONCE 512
#define SECONDS (ROUGH_STRIDE * STEP_SECONDS)
#define FAR 1e6f
#define FLYING 0
#define LOST (-1)
#define STOPPED (-2) /* in open space */

/* Comparisons would be taken lane by lane where vectors are narrower, so tests are sign bits. */
typedef float Wide __attribute__((vector_size(WIDTH * sizeof(float))));
typedef int32_t Bits __attribute__((vector_size(sizeof(Wide))));
#define BELOW(a, b) ((Bits)((a) - (b)) >> 31)
#define PICK(mask, yes, no) (((mask) & (yes)) | (~(mask) & (no)))
#define PICK_WIDE(mask, yes, no) ((Wide)PICK(mask, (Bits)((yes)-zero), (Bits)((no)-zero)))
#define SQUARED(disc) (((disc).x - x) * ((disc).x - x) + ((disc).y - y) * ((disc).y - y))

typedef struct {
    float x, y, radius2, mass;
} RoughDisc;

typedef struct {
    int planet_count, mouth_count, belt_count, nebula_count, beacon_count;
    float gravity;
    bool may_stop;
    RoughDisc sources[HOLE_MAX_PLANETS + 1]; /* the black hole is last */
    RoughDisc mouths[2 * HOLE_MAX_WORMHOLES], nebulas[HOLE_MAX_NEBULAE], beacons[HOLE_MAX_BEACONS];
    struct {
        RoughDisc middle;
        float out_x, out_y, half_curve, shift;
    } belts[HOLE_MAX_BELTS];
} Model;

typedef struct {
    Wide x, y, vx, vy;
    Wide nearest[HOLE_MAX_BEACONS + 1]; /* squared, to the black hole and to each beacon */
    Bits lit, in_mouth, shot;
    Bits end; /* a RestingPlace, or one of the three above */
} Pack;

static inline __attribute__((always_inline)) void meet_terrain(Pack *pack, const Model *model)
{
    const Wide zero = {0};
    const float touch = (float)BELT_REACH;
    Wide x = pack->x;
    Wide y = pack->y;
    Bits end = {0};
    for (int i = 0; i < model->nebula_count; i++)
        end = PICK(BELOW(SQUARED(model->nebulas[i]), model->nebulas[i].radius2), REST_NEBULA + i,
                   end);
    Bits in_nebula = BELOW(0, end);
    Wide kept = PICK_WIDE(in_nebula, (float)(1 - 0.965 * (FRICTION + NEBULA_FRICTION) * SECONDS),
                          (float)(1 - FRICTION * SECONDS));
    pack->vx *= kept;
    pack->vy *= kept;
    Bits slow = BELOW(pack->vx * pack->vx + pack->vy * pack->vy,
                      PICK_WIDE(in_nebula, (float)(NEBULA_STOP_SPEED * NEBULA_STOP_SPEED),
                                (float)(STOP_SPEED * STOP_SPEED)));
    end = PICK(in_nebula, end, STOPPED) & slow & -(int32_t)model->may_stop;
    end |= BELOW(x * ((float)FIELD_WIDTH - x), 0) | BELOW(y * ((float)FIELD_HEIGHT - y), 0);
    for (int i = 0; i < model->belt_count; i++) {
        Wide dx = x - model->belts[i].middle.x;
        Wide dy = y - model->belts[i].middle.y;
        Wide d2 = dx * dx + dy * dy;
        Wide off = dx * model->belts[i].out_x + dy * model->belts[i].out_y +
                   d2 * model->belts[i].half_curve - model->belts[i].shift;
        end = PICK(BELOW(d2, model->belts[i].middle.radius2) & BELOW(off * off, touch * touch),
                   REST_BELT + i, end);
    }
    pack->end = end;
}

static inline __attribute__((always_inline)) void meet_wormholes_and_beacons(Pack *pack,
                                                                             const Model *model)
{
    const Wide zero = {0};
    Wide x = pack->x;
    Wide y = pack->y;
    Bits inside = {0};
    for (int i = 0; i < model->mouth_count; i++) {
        Bits here = BELOW(SQUARED(model->mouths[i]), model->mouths[i].radius2);
        pack->x = PICK_WIDE(here & ~pack->in_mouth, model->mouths[i ^ 1].x, pack->x);
        pack->y = PICK_WIDE(here & ~pack->in_mouth, model->mouths[i ^ 1].y, pack->y);
        inside |= here;
    }
    pack->in_mouth = inside;
    Bits lit = pack->lit;
    for (int i = 0; i < model->beacon_count; i++) {
        int32_t bit = 1 << i;
        Wide d2 = SQUARED(model->beacons[i]);
        pack->nearest[i + 1] = PICK_WIDE(BELOW(d2, pack->nearest[i + 1]), d2, pack->nearest[i + 1]);
        pack->lit |= BELOW(d2, model->beacons[i].radius2) & bit;
    }
    pack->nearest[0] = PICK_WIDE(BELOW(lit, pack->lit), FAR, pack->nearest[0]);
}

static inline __attribute__((always_inline)) void apply_gravity(Pack *pack, const Model *model)
{
    const Wide zero = {0};
    Wide ax = zero;
    Wide ay = zero;
    Wide d2 = zero;
    Bits end = pack->end;
    int32_t all_lit = (1 << model->beacon_count) - 1;
    for (int i = 0; i <= model->planet_count; i++) {
        Wide dx = model->sources[i].x - pack->x;
        Wide dy = model->sources[i].y - pack->y;
        d2 = dx * dx + dy * dy;
        /* d (d^2 + s) is nearly (d^2 + 2 s / 3)^1.5. The root is a guess from the exponent's bits,
         * and one Newton step: processors' own estimates differ. */
        Wide soft = d2 + (float)(SOFTENING * 2 / 3);
        Wide root = (Wide)(0x5F1FFFF9 - ((Bits)soft >> 1));
        root *= 0.703952253f * (2.38924456f - soft * root * root);
        Wide pull = model->sources[i].mass * root * (root * root);
        ax += pull * dx;
        ay += pull * dy;
        Bits hit = BELOW(d2, model->sources[i].radius2);
        if (i < model->planet_count)
            end = PICK(hit, REST_PLANET + i, end);
        else
            end = PICK(hit & ~BELOW(pack->lit, all_lit), REST_SUNK, end);
    }
    pack->end = end;
    pack->nearest[0] = PICK_WIDE(BELOW(d2, pack->nearest[0]), d2, pack->nearest[0]);
    pack->vx += ax * model->gravity;
    pack->vy += ay * model->gravity;
}

static inline __attribute__((always_inline)) void step(Pack *packs, int count, const Model *model)
{
    for (Pack *pack = packs; pack < packs + count; pack++) {
        pack->x += pack->vx * (float)SECONDS;
        pack->y += pack->vy * (float)SECONDS;
        meet_wormholes_and_beacons(pack, model);
        meet_terrain(pack, model);
        apply_gravity(pack, model);
    }
}

#if defined(__x86_64__) || defined(__i386__)
__attribute__((target("avx2"))) static void step_avx2(Pack *packs, int count, const Model *model)
{
    step(packs, count, model);
}
#else
#define step_avx2 step
#endif

static RoughDisc disc(Vec at, double radius, double mass)
{
    return (RoughDisc){(float)at.x, (float)at.y, (float)(radius * radius), (float)mass};
}

static RoughDisc planet_disc(const Planet *planet, int clock)
{
    return disc(planet_position(planet, clock), planet->radius + COMET_RADIUS, planet_mass(planet));
}

static void model_open(Model *model, const Hole *hole)
{
    const double touch = BELT_REACH;
    *model = (Model){hole->planet_count, 2 * hole->wormhole_count, hole->belt_count,
                     hole->nebula_count, .beacon_count = hole->beacon_count};
    for (int i = 0; i < hole->planet_count; i++)
        model->sources[i] = planet_disc(&hole->planets[i], 0);
    model->sources[hole->planet_count] = disc(hole->blackhole, SINK_DISTANCE, BLACKHOLE_MASS);
    for (int i = 0; i < model->mouth_count; i++)
        model->mouths[i] = disc(hole_mouth(hole, i), MOUTH_RADIUS, 0);
    for (int i = 0; i < hole->nebula_count; i++)
        model->nebulas[i] = disc(hole->nebulas[i].centre, hole->nebulas[i].radius, 0);
    for (int i = 0; i < hole->beacon_count; i++)
        model->beacons[i] = disc(hole->beacons[i], BEACON_REACH, 0);
    for (int i = 0; i < hole->belt_count; i++) {
        BeltShape shape = belt_shape(&hole->belts[i]);
        model->belts[i].middle = disc(shape.middle, shape.reach + 0.8 * touch, 0);
        model->belts[i].out_x = (float)shape.out.x;
        model->belts[i].out_y = (float)shape.out.y;
        model->belts[i].half_curve = (float)(shape.curve / 2);
        model->belts[i].shift = (float)(shape.curve * touch * touch / 2);
    }
}

/* The first change of velocity lasts half a rough step plus half a true one, which keeps the rough
 * path on the true one. */
static void launch(Pack *packs, const Flight *start, const Shot *shots, int count)
{
    const double kick = (SECONDS + STEP_SECONDS) / 2;
    const Wide zero = {0};
    const Bits none = {0};
    Vec pull = flight_acceleration(start->hole, start->planets, start->position);
    Pack first = {zero + (float)start->position.x, zero + (float)start->position.y,
                  .lit = none + (int32_t)start->lit, .in_mouth = none - (start->mouth != NO_BODY)};
    for (int i = 0; i <= HOLE_MAX_BEACONS; i++)
        first.nearest[i] = zero + FAR;
    Vec heading = {0, 0};
    for (int at = 0; at < count; at++) {
        Pack *pack = &packs[at / WIDTH];
        if (at % WIDTH == 0)
            *pack = first;
        if (at == 0 || shots[at].angle != shots[at - 1].angle)
            heading = trig_heading_tenths(shots[at].angle);
        Vec velocity = vec_along(vec_along(start->velocity, heading, shots[at].power), pull, kick);
        pack->vx[at % WIDTH] = (float)(velocity.x * (1 - FRICTION * kick));
        pack->vy[at % WIDTH] = (float)(velocity.y * (1 - FRICTION * kick));
        pack->shot[at % WIDTH] = at;
    }
}

static Guess guess_of(const Pack *pack, int lane, int steps, int beacons)
{
    RestingPlace place = int_max(pack->end[lane], REST_NONE);
    Guess guess = {{place, (BeaconSet)pack->lit[lane]},
                   pack->end[lane] == LOST,
                   steps,
                   vec(pack->x[lane], pack->y[lane]),
                   vec(pack->vx[lane], pack->vy[lane]),
                   0};
    for (int i = 0; i <= beacons && place != REST_SUNK; i++) {
        double miss = sqrt((double)pack->nearest[i][lane]) - (i ? BEACON_REACH : SINK_DISTANCE);
        if (miss > 0 && !(i && guess.ending.lit >> (i - 1) & 1))
            guess.miss += miss;
    }
    return guess;
}

static void move_lane(Pack *to, int lane, const Pack *from, int source, int beacons)
{
    to->x[lane] = from->x[source];
    to->y[lane] = from->y[source];
    to->vx[lane] = from->vx[source];
    to->vy[lane] = from->vy[source];
    to->lit[lane] = from->lit[source];
    to->in_mouth[lane] = from->in_mouth[source];
    to->shot[lane] = from->shot[source];
    for (int i = 0; i <= beacons; i++)
        to->nearest[i][lane] = from->nearest[i][source];
}

/* Reports the shots that have ended, and closes the gaps. Returns how many fly on. */
static int remove_ended(Pack *packs, int live, int steps, int beacons, Guess *guesses)
{
    for (int number = (live - 1) / WIDTH; number >= 0; number--) {
        Pack *pack = &packs[number];
        uint64_t ends[sizeof(Bits) / sizeof(uint64_t)];
        memcpy(ends, &pack->end, sizeof ends);
        if (!(ends[0] | ends[1] | ends[2] | ends[3]) && steps < ROUGH_STEPS)
            continue;
        unsigned lanes = 0;
        for (int lane = 0; lane < WIDTH; lane++)
            lanes |= (unsigned)(pack->end[lane] != FLYING || steps == ROUGH_STEPS) << lane;
        for (lanes &= (1U << int_min(live - number * WIDTH, WIDTH)) - 1; lanes;) {
            int lane = 31 - __builtin_clz(lanes);
            lanes ^= 1U << lane;
            guesses[pack->shot[lane]] = guess_of(pack, lane, steps, beacons);
            live--;
            move_lane(pack, lane, &packs[live / WIDTH], live % WIDTH, beacons);
        }
    }
    return live;
}

static void trace(const Pack *packs, int live, int steps, Trail *trails)
{
    for (int at = 0; at < live; at++) {
        const Pack *pack = &packs[at / WIDTH];
        Trail *trail = &trails[pack->shot[at % WIDTH]];
        trail->points[steps].x = pack->x[at % WIDTH];
        trail->points[steps].y = pack->y[at % WIDTH];
        trail->count = steps + 1;
    }
}

static void fly_together(const Rough *rough, const Shot *shots, int live, Guess *guesses,
                         Trail *trails)
{
    const Hole *hole = rough->hole;
    bool avx2 = (rough->lanes == LANES_BEST || rough->lanes >= LANES_AVX2) && batch_has(LANES_AVX2);
    Pack packs[MOST_AT_ONCE / WIDTH];
    Model model;
    Flight start;
    flight_launch(&start, hole, rough->from, (Shot){.wait = rough->wait});
    model_open(&model, hole);
    launch(packs, &start, shots, live);
    if (trails)
        trace(packs, live, 0, trails);
    for (int steps = 1; live > 0; steps++) {
        int clock = steps * ROUGH_STRIDE;
        for (int i = 0; i < hole->planet_count; i++)
            if (planet_moves(&hole->planets[i]))
                model.sources[i] = planet_disc(&hole->planets[i], start.clock + clock);
        model.gravity =
            (float)(GRAVITY * SECONDS * (clock < PREVIEW_STEPS ? 1 : 1 + rough->misjudged));
        model.may_stop = clock >= STOP_FIRST_STEP;
        if (avx2)
            step_avx2(packs, (live + WIDTH - 1) / WIDTH, &model);
        else
            step(packs, (live + WIDTH - 1) / WIDTH, &model);
        if (trails)
            trace(packs, live, steps, trails);
        live = remove_ended(packs, live, steps, hole->beacon_count, guesses);
    }
}

void rough_fly(const Rough *rough, const Shot *shots, int count, Guess *guesses, Trail *trails)
{
    for (int first = 0; first < count; first += MOST_AT_ONCE)
        fly_together(rough, shots + first, int_min(count - first, MOST_AT_ONCE), guesses + first,
                     trails ? trails + first : NULL);
}

double trail_distance(const Trail *trail, int first, int end, Vec point)
{
    double least = INFINITY;
    for (int i = int_max(first, 0); i < int_min(end, trail->count); i++) {
        Vec off = vec_sub(trail_point(trail, i), point);
        least = vec_dot(off, off) < least ? vec_dot(off, off) : least;
    }
    return sqrt(least);
}
