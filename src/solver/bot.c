#include "solver/bot.h"

#include <stdlib.h>

#include "core/object.h"
#include "search/distance.h"
#include "search/survey.h"

#define PHASES 4
#define TRIES_AT_DOTS 12
#define DOTS (PREVIEW_STEPS / ROUGH_STRIDE)

/* What it fears, in units of distance left. */
#define STROKE 55.0
#define DOUBT 0.25 /* for each rough step of a flight beyond the dots */

const Skill bot_skills[BOTS] = {{0.32, 6.5, 8}, {0.2, 3.6, 4.5}, {0.08, 1.5, 2}};

typedef struct {
    const Hole *hole;
    Skill skill;
    Rng rng;
    Survey survey;
    Distances distances;
    double costs[SURVEY_CELLS];
} Player;

typedef struct {
    Shot shot;
    double cost;
    bool in_dots; /* all of it */
    Ending ending;
} Plan;

/* Bell-shaped, with a deviation of 1. */
static double error_of(Rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_real(rng, -1, 1);
    return sum;
}

static double cost_of(const Player *player, const Guess *guess, int left_now)
{
    double doubt = DOUBT * int_max(guess->steps - DOTS, 0);
    if (guess->ending.perch == PERCH_SUNK)
        return doubt;
    if (guess->lost || guess->steps == ROUGH_STEPS)
        return 2 * STROKE + left_now + doubt;
    return STROKE + doubt +
           distance_left(&player->distances, guess->position, vec_scale(guess->velocity, -1),
                         guess->ending.lit);
}

/* Beyond the dots, a shot is worth what the shots around it are. */
static void consider(Player *player, Lie lie, int wait, double misjudged, Plan *best)
{
    const Survey *survey = &player->survey;
    int left = distance_left(&player->distances, lie.position, lie.offset, lie.lit);
    survey_fill(&player->survey, &(Rough){player->hole, lie, wait, LANES_BEST, misjudged});
    for (int cell = 0; cell < survey->count; cell++)
        player->costs[cell] = cost_of(player, &survey->guesses[cell], left);
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        double cost = player->costs[cell];
        if (guess->steps > DOTS) {
            cost = 0;
            for (int angles = -1; angles <= 1; angles++)
                for (int powers = -1; powers <= 1; powers++)
                    cost += player->costs[survey_beside(survey, cell, angles, powers)] *
                            (angles ? 1 : 2) * (powers ? 1 : 3) / 20;
        }
        /* Nobody stays put. */
        if (guess->ending.lit == lie.lit && guess->ending.perch != PERCH_SUNK &&
            vec_within(guess->position, lie.position, 2 * GRID_UNITS))
            cost += 2 * STROKE;
        if (cost < best->cost)
            *best = (Plan){survey->shots[cell], cost, guess->steps <= DOTS, guess->ending};
    }
}

static Shot unsteady(Player *player, Shot shot)
{
    int degrees = (int)floor(0.5 + player->skill.degrees * error_of(&player->rng));
    int power = (int)floor(0.5 + player->skill.power * error_of(&player->rng));
    return shot_off(shot, degrees * SHOT_DEGREE, power);
}

/* It aims again while the dots show a loss, or deny what was planned within them. */
static Shot choose(Player *player, Lie lie)
{
    const Hole *hole = player->hole;
    double misjudged = player->skill.judgement * error_of(&player->rng);
    Plan plan = {.cost = INFINITY};
    for (int phase = 0; phase < (hole_moves(hole) ? PHASES : 1); phase++)
        consider(player, lie, search_wait(hole, lie, phase, PHASES), misjudged, &plan);
    Preview meant, seen;
    flight_preview(&meant, hole, lie, plan.shot, PREVIEW_STEPS);
    for (int tries = 0; tries < TRIES_AT_DOTS; tries++) {
        Shot shot = unsteady(player, plan.shot);
        flight_preview(&seen, hole, lie, shot, PREVIEW_STEPS);
        if (ending_equal(search_ending(&seen.flight),
                         plan.in_dots ? plan.ending : search_ending(&meant.flight)) &&
            seen.flight.outcome != OUTCOME_LOST)
            return shot;
    }
    return plan.shot;
}

BotScore bot_play(const Hole *hole, Skill skill, int most, int attempt)
{
    Player *player = mem_resize(NULL, 1, sizeof *player);
    player->hole = hole;
    player->skill = skill;
    player->rng =
        rng_stream(hole_hash(hash_real(HASH_START, skill.judgement), hole), (uint64_t)attempt);
    distances_measure(&player->distances, hole);
    BotScore score = {0};
    for (Lie lie = lie_tee(hole); !score.sunk && score.strokes < most;) {
        Flight flight;
        flight_simulate(&flight, hole, lie, choose(player, lie), NULL);
        lie = flight_lie(&flight);
        score.sunk = flight.outcome == OUTCOME_SUNK;
        score.lost += flight.outcome == OUTCOME_LOST;
        score.free_second |= ++score.shots == 2 && score.sunk && flight.steps <= PREVIEW_STEPS;
        score.strokes = int_min(score.shots + score.lost, most);
    }
    free(player);
    return score;
}
