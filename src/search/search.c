#include "search/search.h"

#include "core/stepclock.h"
#include "core/trig.h"

#define SHOT_OVERHEAD 12   /* what it costs to launch and end a shot, in steps */
#define SWARM_OVERHEAD 16  /* and to keep any number of them in the air, in shots */
#define SLICE_PULLS 16384  /* a step's worth between two looks at the budget */
#define LEAST_TO_SHARE 128 /* fewer shots are flown before another thread could wake */

typedef struct {
    const Batch *batch;
    const Runner *runner;
    int first, count, parts;
    atomic_size_t steps;
} Sweep;

static int part_start(const Sweep *sweep, int part)
{
    return sweep->first + (int)((int64_t)sweep->count * part / sweep->parts);
}

static void fly_part(void *context, int part)
{
    Sweep *sweep = context;
    if (runner_cancelled(sweep->runner))
        return;
    int first = part_start(sweep, part);
    int count = part_start(sweep, part + 1) - first;
    Lanes lanes = runner_lanes(sweep->runner);
    atomic_fetch_add(&sweep->steps, (size_t)batch_fly(sweep->batch, first, count, lanes));
}

static int64_t sweep_fly(const Batch *batch, int first, int count, const Runner *runner)
{
    Sweep sweep = {batch, runner, first, count, (count + BATCH_MAX_SHOTS - 1) / BATCH_MAX_SHOTS, 0};
    if (count >= LEAST_TO_SHARE && runner && runner->run)
        sweep.parts += sweep.parts % 2;
    runner_run(runner, fly_part, &sweep, sweep.parts);
    return (int64_t)atomic_load(&sweep.steps);
}

void search_fly(Search *search, const Batch *batch, int count)
{
    int bodies = search->hole->planet_count + search->hole->wormhole_count + 1;
    int slice = SLICE_PULLS / bodies;
    for (int first = 0; first < count && (first == 0 || !search_over(search)); first += slice) {
        int shots = int_min(slice, count - first);
        int64_t steps = sweep_fly(batch, first, shots, search->runner);
        steps += steps * SWARM_OVERHEAD / shots + (int64_t)SHOT_OVERHEAD * shots;
        search->budget -= steps * bodies;
    }
}

Ending search_ending(const Flight *flight)
{
    Perch perch = flight->outcome == OUTCOME_SUNK ? PERCH_SUNK : PERCH_NONE;
    int nebula = flight->outcome == OUTCOME_STOPPED ? hole_nebula_at(flight->hole, flight->position)
                                                    : NO_BODY;
    if (nebula != NO_BODY)
        perch = PERCH_NEBULA + nebula;
    if (flight->outcome == OUTCOME_LANDED)
        perch =
            flight->planet != NO_BODY ? PERCH_PLANET + flight->planet : PERCH_BELT + flight->belt;
    return (Ending){perch, flight->lit};
}

typedef struct {
    Shot shots[2 * FAIR_DEGREES + 2 * FAIR_POWER + 1];
    Ending first;
    int ended, alike;
} Cluster;

static Shot cluster_shot(const void *context, int number)
{
    return ((const Cluster *)context)->shots[number];
}

/* A cluster is too small to be shared among threads, so it needs no lock. */
static void cluster_ended(void *context, int number, const Flight *flight)
{
    Cluster *cluster = context;
    (void)number;
    if (cluster->ended++ == 0)
        cluster->first = search_ending(flight);
    cluster->alike += ending_equal(cluster->first, search_ending(flight));
}

bool search_is_fair(Search *search, Lie from, Shot shot)
{
    Cluster cluster = {0};
    int flown = 0;
    for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
        cluster.shots[flown++] = shot_off(shot, 0, power);
    cluster.shots[flown++] = shot_off(shot, -FAIR_DEGREES * SHOT_DEGREE, 0);
    cluster.shots[flown++] = shot_off(shot, FAIR_DEGREES * SHOT_DEGREE, 0);
    Batch batch = {search->hole, from, shot.wait, cluster_shot, cluster_ended, &cluster, 0};
    search_fly(search, &batch, flown);
    if (hole_moves(search->hole)) {
        cluster.shots[0] = shot;
        for (int side = -1; side <= 1; side += 2, flown++) {
            batch.wait = int_clamp(shot.wait + side * FAIR_WAIT, 0, SHOT_MAX_WAIT);
            search_fly(search, &batch, 1);
        }
    }
    return cluster.alike == flown && cluster.first.perch != PERCH_NONE;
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
