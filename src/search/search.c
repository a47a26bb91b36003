#include "search/search.h"

#include "core/stepclock.h"
#include "core/trig.h"

#define SHOT_OVERHEAD 12   /* what it costs to launch and end a shot, in steps */
#define BATCH_OVERHEAD 16  /* the fixed cost of a batch, in shots */
#define SLICE_PULLS 16384  /* shots times bodies that are flown between two checks of the budget */
#define LEAST_TO_SHARE 128 /* fewer shots are flown before another thread could wake */

typedef struct {
    const Batch *batch;
    const Runner *runner;
    int first, count, parts;
    atomic_size_t steps;
} SharedBatch;

static int part_start(const SharedBatch *shared, int part)
{
    return shared->first + (int)((int64_t)shared->count * part / shared->parts);
}

static void fly_part(void *context, int part)
{
    SharedBatch *shared = context;
    if (runner_cancelled(shared->runner))
        return;
    int first = part_start(shared, part);
    int count = part_start(shared, part + 1) - first;
    Lanes lanes = runner_lanes(shared->runner);
    Meter *meter = shared->runner ? shared->runner->meter : NULL;
    atomic_fetch_add(&shared->steps, (size_t)batch_fly(shared->batch, first, count, lanes, meter));
}

static int64_t fly_shared(const Batch *batch, int first, int count, const Runner *runner)
{
    SharedBatch shared = {
        batch, runner, first, count, (count + BATCH_MAX_SHOTS - 1) / BATCH_MAX_SHOTS, 0};
    if (count >= LEAST_TO_SHARE && runner && runner->run)
        shared.parts += shared.parts % 2;
    runner_run(runner, fly_part, &shared, shared.parts);
    return (int64_t)atomic_load(&shared.steps);
}

void search_fly(ShotSearch *search, const Batch *batch, int count)
{
    int bodies = search->hole->planet_count + search->hole->wormhole_count + 1;
    int slice = SLICE_PULLS / bodies;
    for (int first = 0; first < count && (first == 0 || !search_over(search)); first += slice) {
        int shots = int_min(slice, count - first);
        int64_t steps = fly_shared(batch, first, shots, search->runner);
        steps += steps * BATCH_OVERHEAD / shots + (int64_t)SHOT_OVERHEAD * shots;
        search->budget -= steps * bodies;
    }
}

Ending search_ending(const Flight *flight)
{
    RestingPlace place = flight->outcome == OUTCOME_SUNK ? REST_SUNK : REST_NONE;
    int nebula = flight->outcome == OUTCOME_STOPPED ? hole_nebula_at(flight->hole, flight->position)
                                                    : NO_BODY;
    if (nebula != NO_BODY)
        place = REST_NEBULA + nebula;
    if (flight->outcome == OUTCOME_LANDED)
        place = flight->planet != NO_BODY ? REST_PLANET + flight->planet : REST_BELT + flight->belt;
    return (Ending){place, flight->lit};
}

typedef struct {
    Shot shots[2 * FAIR_DEGREES + 2 * FAIR_POWER + 1];
    Ending first;
    int ended, alike;
} FairnessTest;

static Shot test_shot(const void *context, int number)
{
    return ((const FairnessTest *)context)->shots[number];
}

/* These shots are too few to be shared among threads, so this needs no lock. */
static void test_ended(void *context, int number, const Flight *flight)
{
    FairnessTest *test = context;
    (void)number;
    if (test->ended++ == 0)
        test->first = search_ending(flight);
    test->alike += ending_equal(test->first, search_ending(flight));
}

bool search_is_fair(ShotSearch *search, Lie from, Shot shot)
{
    FairnessTest test = {0};
    int flown = 0;
    for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
        test.shots[flown++] = shot_off(shot, 0, power);
    test.shots[flown++] = shot_off(shot, -FAIR_DEGREES * SHOT_DEGREE, 0);
    test.shots[flown++] = shot_off(shot, FAIR_DEGREES * SHOT_DEGREE, 0);
    Batch batch = {search->hole, from, shot.wait, test_shot, test_ended, &test, 0};
    search_fly(search, &batch, flown);
    if (hole_moves(search->hole)) {
        test.shots[0] = shot;
        for (int side = -1; side <= 1; side += 2, flown++) {
            batch.wait = int_clamp(shot.wait + side * FAIR_WAIT, 0, SHOT_MAX_WAIT);
            search_fly(search, &batch, 1);
        }
    }
    return test.alike == flown && test.first.place != REST_NONE;
}

Shot search_straight_shot(const Hole *hole, Lie from)
{
    double degrees = trig_bearing(vec_sub(hole->blackhole, from.position));
    return (Shot){.angle = (int)(degrees * SHOT_DEGREE + 0.5) % SHOT_TURN, .power = SHOT_MAX_POWER};
}

static bool alike_on_one_orbit(const Planet *a, const Planet *b)
{
    return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->radius == b->radius &&
           a->repulsor == b->repulsor && a->orbit.distance == b->orbit.distance &&
           a->orbit.seconds == b->orbit.seconds;
}

/* Equal planets that are evenly spaced on an orbit look the same after a fraction of a turn. */
static int symmetry(const Hole *hole, const Planet *planet)
{
    int count = 0;
    for (int i = 0; i < hole->planet_count; i++)
        count += alike_on_one_orbit(planet, &hole->planets[i]);
    for (int i = 0; i < hole->planet_count; i++) {
        double places = (hole->planets[i].orbit.start - planet->orbit.start) * count / 360;
        if (alike_on_one_orbit(planet, &hole->planets[i]) && places != floor(places))
            return 1;
    }
    return int_max(count, 1);
}

int search_wait(const Hole *hole, Lie from, int phase, int phases)
{
    double seconds = 0;
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        int repeats = i == from.planet ? 1 : symmetry(hole, planet);
        if (planet_moves(planet))
            seconds = fmax(seconds, fabs(planet->orbit.seconds) / repeats);
    }
    int wait = int_min((int)(seconds * STEPS_PER_SECOND), SHOT_MAX_WAIT) * phase / phases;
    return wait - wait % FAIR_WAIT;
}
