#include "generator/v1/judge.h"

#include "core/trig.h"
#include "generator/v1/beam.h"
#include "generator/v1/landing.h"
#include "generator/v1/nearmiss.h"
#include "search/sinking.h"

#define STRAIGHT_PHASES 6
#define NEAR_GLOW 17.0   /* a planet takes part if the comet comes this close to its glow */
#define EDGE_ROOM 3.0    /* a solution does not scrape along the edge of the field */
#define LEAST_AIM 4      /* degrees from the straight line to the solution */
#define LEAST_WAIT 30    /* steps, where planets move */
#define LEAST_FINISH 560 /* the ease of the shot after a landing */
#define GENTLE_LEVELS 2  /* these teach the use of power, so full power must not do */

static const Range gentle_power = {34, 80}; /* of their solutions: a slower one wanders */

/* The limits on the sink rate stay well inside the rules', so that those hold on any grid. */
static const struct {
    int least_ease;
    double sink_rate;
} levels[JUDGE_LEVELS] = {
    {540, 0.023}, {510, 0.021}, {500, 0.015}, {490, 0.015}, {470, 0.014},
    {450, 0.013}, {430, 0.013}, {420, 0.012}, {410, 0.011},
};

/* What the comet did on its way in. */
typedef struct {
    PlanetSet near;
    unsigned wormholes; /* a bit for each one used */
    double turn;        /* degrees */
    bool awkward;
} Trace;

static bool straight_shot_sinks(const Hole *hole)
{
    Shot shot = search_straight_shot(hole, lie_tee(hole));
    int exact = shot.angle;
    int whole = exact - exact % SHOT_DEGREE;
    int angles[] = {exact, whole, (whole + SHOT_DEGREE) % SHOT_TURN};
    for (int phase = 0; phase < (hole_moves(hole) ? STRAIGHT_PHASES : 1); phase++) {
        for (int i = 0; i < (phase == 0 ? COUNT(angles) : 1); i++) {
            shot.angle = angles[i];
            shot.wait = search_wait(hole, lie_tee(hole), phase, STRAIGHT_PHASES);
            if (solution_sinks(hole, lie_tee(hole), (Solution){1, {shot}}))
                return true;
        }
    }
    return false;
}

static Shot full_power_shot(const void *context, int degrees)
{
    (void)context;
    return (Shot){.angle = degrees * SHOT_DEGREE, .power = SHOT_MAX_POWER};
}

static void note_sunk(void *context, int degrees, const Flight *flight)
{
    ((bool *)context)[degrees] = flight->outcome == OUTCOME_SUNK;
}

/* Whether full power sinks over as many degrees in a row as a fair shot needs. */
static bool full_power_sinks(ShotSearch *search)
{
    const Hole *hole = search->hole;
    bool sunk[SEARCH_ANGLES] = {false};
    Batch batch = {hole, lie_tee(hole), 0, full_power_shot, note_sunk, sunk, QUICK_MOST_STEPS};
    search_fly(search, &batch, SEARCH_ANGLES);
    int run = 0;
    for (int i = 0; i < SEARCH_ANGLES + 2 * FAIR_DEGREES && run <= 2 * FAIR_DEGREES; i++)
        run = sunk[i % SEARCH_ANGLES] ? run + 1 : 0;
    return run > 2 * FAIR_DEGREES;
}

static void trace_step(Trace *trace, const Flight *flight, Vec velocity_before)
{
    const Hole *hole = flight->hole;
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        if (planet_nearest(planet, flight->position) < GLOW_RADII * planet->radius + NEAR_GLOW)
            trace->near |= planet_bit(i);
    }
    if (flight->jumped)
        trace->wormholes |= 1U << flight->mouth / 2;
    /* One step turns so little that the sine will do for the angle. */
    double sine = vec_cross(vec_unit(velocity_before), vec_unit(flight->velocity));
    trace->turn += fabs(sine) / TRIG_RADIANS;
    Vec room = vec(EDGE_ROOM, EDGE_ROOM);
    if (!field_holds(vec_add(flight->position, room)) ||
        !field_holds(vec_sub(flight->position, room)) || flight->steps > QUICK_MOST_STEPS)
        trace->awkward = true;
}

static Trace trace_solution(const Hole *hole, Solution solution)
{
    Trace trace = {0};
    Lie lie = lie_tee(hole);
    for (int i = 0; i < solution.count; i++) {
        Flight flight;
        flight_launch(&flight, hole, lie, solution.shots[i]);
        while (flight.outcome == OUTCOME_FLYING) {
            Vec velocity = flight.velocity;
            flight_step(&flight);
            trace_step(&trace, &flight, velocity);
        }
        lie = flight_lie(&flight);
        /* Near full power, a player cannot err upward, so the margin there is not a real one. */
        trace.awkward |= solution.shots[i].power > SHOT_MAX_POWER - FAIR_POWER;
    }
    return trace;
}

static bool blocks_the_way(const Hole *hole, const Planet *planet)
{
    Vec way = vec_unit(vec_sub(hole->blackhole, hole->tee));
    double aside = fabs(vec_cross(way, vec_sub(planet->centre, hole->tee)));
    return !planet_moves(planet) && aside < planet->radius + COMET_RADIUS;
}

static bool sinks_without(const Hole *hole, int planet, Solution solution)
{
    Hole less = *hole;
    less.planet_count--;
    for (int i = planet; i < less.planet_count; i++)
        less.planets[i] = hole->planets[i + 1];
    return solution_sinks(&less, lie_tee(&less), solution);
}

static Verdict judge_route(const Hole *hole, const Pattern *pattern, Solution solution)
{
    Trace trace = trace_solution(hole, solution);
    if (trace.awkward || trace.turn < pattern->least_turn ||
        bit_count(trace.wormholes) < hole->wormhole_count)
        return VERDICT_OFF_PATTERN;
    NearMisses misses = nearmiss_survey(hole, lie_tee(hole), solution.shots[0]);
    if ((solution.count == 1 ? misses.safe : misses.kept) < pattern->least_spared)
        return VERDICT_UNFORGIVING;
    int aside = 0;
    for (int i = 0; i < hole->planet_count; i++)
        aside += !blocks_the_way(hole, &hole->planets[i]) && !(misses.catchers & planet_bit(i)) &&
                 (!(trace.near & planet_bit(i)) || sinks_without(hole, i, solution));
    return aside > pattern->distant_bodies ? VERDICT_IDLE_BODY : VERDICT_GOOD;
}

/* Nobody lands on exactly the same spot, so there must be a way on from either side of it. */
static bool landing_forgives(ShotSearch *search, Shot shot)
{
    for (int side = -1; side <= 1; side++) {
        Shot off = shot_off(shot, side * FAIR_DEGREES * SHOT_DEGREE, 0);
        Lie lie = lie_after(search->hole, lie_tee(search->hole), off);
        Sinking finish = sinking_find(search, lie, SCAN_QUICK);
        if (!finish.fair || finish.ease < LEAST_FINISH)
            return false;
    }
    return true;
}

static Verdict judge_landing(ShotSearch *search, const Pattern *pattern, Sinking ace,
                             Solution *solution)
{
    const Hole *hole = search->hole;
    if (ace.fair)
        return VERDICT_WRONG_PAR;
    /* The beam search is slow to give up, so first see that the best landing leads somewhere. */
    Landing best;
    if (landing_find(search, lie_tee(hole), SCAN_QUICK, &(LandingSectors){0}, &best, 1) == 0 ||
        !sinking_find(search, best.lie, SCAN_QUICK).fair)
        return VERDICT_WRONG_PAR;
    *solution = beam_solve(search, lie_tee(hole), SOLUTION_MAX_SHOTS, BEAM_BUDGET);
    if (solution->count != 2)
        return VERDICT_WRONG_PAR;
    Verdict verdict = judge_route(hole, pattern, *solution);
    if (verdict == VERDICT_GOOD && !landing_forgives(search, solution->shots[0]))
        return VERDICT_TOO_HARD;
    return verdict;
}

/* Whether the shot is nearly the straight one, or needs no timing although planets move. */
static bool is_obvious(const Hole *hole, Shot shot)
{
    int straight = search_straight_shot(hole, lie_tee(hole)).angle;
    int turn = int_wrap(shot.angle - straight, SHOT_TURN);
    if (int_min(turn, SHOT_TURN - turn) < LEAST_AIM * SHOT_DEGREE)
        return true;
    Solution without_wait = {1, {{shot.angle, shot.power, 0}}};
    return hole_moves(hole) &&
           (shot.wait < LEAST_WAIT || solution_sinks(hole, lie_tee(hole), without_wait));
}

/* The beam search begins with the same quick scan, and stops if that finds a fair shot. */
static Verdict judge_ace(const Hole *hole, const Pattern *pattern, int level, Sinking ace,
                         Solution *solution)
{
    if (!ace.fair)
        return VERDICT_WRONG_PAR;
    *solution = (Solution){1, {ace.shot}};
    if (ace.ease < levels[level].least_ease)
        return VERDICT_TOO_HARD;
    if (level < GENTLE_LEVELS &&
        (ace.shot.power < gentle_power.low || ace.shot.power > gentle_power.high))
        return VERDICT_OFF_PATTERN;
    if (is_obvious(hole, ace.shot))
        return VERDICT_OBVIOUS;
    return judge_route(hole, pattern, *solution);
}

Verdict judge_hole(const Hole *hole, const Pattern *pattern, int level, const Runner *runner,
                   Solution *solution)
{
    ShotSearch search = search_open(hole, runner);
    if (straight_shot_sinks(hole) || (level < GENTLE_LEVELS && full_power_sinks(&search)))
        return VERDICT_OBVIOUS;
    Sinking ace = sinking_find(&search, lie_tee(hole), SCAN_QUICK);
    Verdict verdict = pattern->shots > 1 ? judge_landing(&search, pattern, ace, solution)
                                         : judge_ace(hole, pattern, level, ace, solution);
    if (verdict != VERDICT_GOOD)
        return verdict;
    if (!solution_sinks(hole, lie_tee(hole), *solution))
        return VERDICT_WRONG_PAR;
    double limit = levels[level].sink_rate;
    bool too_easy = search.most_sink_rate > limit && sinking_rate(hole, runner) > limit;
    return too_easy ? VERDICT_TOO_EASY : VERDICT_GOOD;
}
