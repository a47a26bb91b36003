#include "solver/bot.h"

#include <stdlib.h>

#include "core/object.h"
#include "search/distance.h"
#include "search/survey.h"

#define PHASES 4
#define TRIES_AT_DOTS 12
#define DOTS (PREVIEW_STEPS / ROUGH_STRIDE)

/* Costs are in field units, as if of distance still to go. */
#define STROKE_COST 55.0
#define DOUBT_COST 0.25 /* for each rough step of a flight beyond the dots */

const Skill bot_skills[BOTS] = {{0.32, 6.5, 8}, {0.2, 3.6, 4.5}, {0.08, 1.5, 2}};

typedef struct {
    const Hole *hole;
    Skill skill;
    Rng rng;
    RoughSurvey survey;
    Distances distances;
    double costs[SURVEY_CELLS];
} Bot;

typedef struct {
    Shot shot;
    double cost;
    bool in_dots; /* whether the aiming dots show the whole flight */
    Ending ending;
} BotChoice;

double bot_error(Rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_real(rng, -1, 1);
    return sum;
}

static double cost_of(const Bot *bot, const Guess *guess, int left_now)
{
    double doubt = DOUBT_COST * int_max(guess->steps - DOTS, 0);
    if (guess->ending.place == REST_SUNK)
        return doubt;
    if (guess->lost || guess->steps == ROUGH_STEPS)
        return 2 * STROKE_COST + left_now + doubt;
    return STROKE_COST + doubt +
           distance_left(&bot->distances, guess->position, vec_scale(guess->velocity, -1),
                         guess->ending.lit);
}

/* Keeps the cheapest shot at this wait. A flight that outlasts the dots cannot be aimed exactly, so
 * its cost is averaged with those of its neighbours. */
static void consider(Bot *bot, Lie lie, int wait, double misjudged, BotChoice *best)
{
    const RoughSurvey *survey = &bot->survey;
    int left = distance_left(&bot->distances, lie.position, lie.offset, lie.lit);
    survey_fill(&bot->survey, &(Rough){bot->hole, lie, wait, LANES_BEST, misjudged});
    for (int cell = 0; cell < survey->count; cell++)
        bot->costs[cell] = cost_of(bot, &survey->guesses[cell], left);
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        double cost = bot->costs[cell];
        if (guess->steps > DOTS) {
            cost = 0;
            for (int angles = -1; angles <= 1; angles++)
                for (int powers = -1; powers <= 1; powers++)
                    cost += bot->costs[survey_beside(survey, cell, angles, powers)] *
                            (angles ? 1 : 2) * (powers ? 1 : 3) / 20;
        }
        /* A shot that leaves the comet where it was is wasted. */
        if (guess->ending.lit == lie.lit && guess->ending.place != REST_SUNK &&
            vec_within(guess->position, lie.position, 2 * GRID_UNITS))
            cost += 2 * STROKE_COST;
        if (cost < best->cost)
            *best = (BotChoice){survey->shots[cell], cost, guess->steps <= DOTS, guess->ending};
    }
}

Shot bot_hand_error(Skill skill, Rng *rng, Shot shot)
{
    int degrees = (int)floor(0.5 + skill.degrees * bot_error(rng));
    int power = (int)floor(0.5 + skill.power * bot_error(rng));
    return shot_off(shot, degrees * SHOT_DEGREE, power);
}

/* The bot aims again while the dots show the comet being lost, or ending otherwise than planned. */
static Shot choose(Bot *bot, Lie lie)
{
    const Hole *hole = bot->hole;
    double misjudged = bot->skill.judgement * bot_error(&bot->rng);
    BotChoice plan = {.cost = INFINITY};
    for (int phase = 0; phase < (hole_moves(hole) ? PHASES : 1); phase++)
        consider(bot, lie, search_wait(hole, lie, phase, PHASES), misjudged, &plan);
    Preview meant, seen;
    flight_preview(&meant, hole, lie, plan.shot, PREVIEW_STEPS);
    for (int tries = 0; tries < TRIES_AT_DOTS; tries++) {
        Shot shot = bot_hand_error(bot->skill, &bot->rng, plan.shot);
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
    Bot *bot = mem_resize(NULL, 1, sizeof *bot);
    bot->hole = hole;
    bot->skill = skill;
    bot->rng =
        rng_stream(hole_hash(hash_real(HASH_START, skill.judgement), hole), (uint64_t)attempt);
    distances_measure(&bot->distances, hole);
    BotScore score = {0};
    for (Lie lie = lie_tee(hole); !score.sunk && score.strokes < most;) {
        Flight flight;
        score.last_lie = lie;
        score.last_shot = choose(bot, lie);
        flight_simulate(&flight, hole, lie, score.last_shot, NULL);
        lie = flight_lie(&flight);
        score.sunk = flight.outcome == OUTCOME_SUNK;
        score.lost += flight.outcome == OUTCOME_LOST;
        score.shots++;
        score.strokes = int_min(score.shots + score.lost, most);
    }
    free(bot);
    return score;
}
