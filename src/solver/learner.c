#include "solver/learner.h"

#include <stdlib.h>

#include "golf/budget.h"
#include "search/distance.h"
#include "search/survey.h"

#define PHASES 4
#define TRIES_AT_DOTS 12
#define DOTS (PREVIEW_STEPS / ROUGH_STRIDE)

/* A close look around a shot has a column for each degree, and a row for every second power. */
#define CLOSE_COLUMNS 25
#define CLOSE_CELLS (CLOSE_COLUMNS * SURVEY_ROWS)
#define MARKS 3 /* the places by which a trail is remembered, in its last quarter */

/* Costs are in field units, as if of distance still to go. */
#define STROKE_COST 45.0
#define MULLIGAN_COST 40.0 /* when there is about one for each hole that is left */
#define BOLD_PRIZE 110.0   /* more than its mulligan is worth, since it is also more fun */

/* A guess is as likely wrong as right once its rough steps beyond the dots, times the bot's error
 * in gravity, come to this. */
#define EVEN_ODDS 180.0

/* Work is in the units of a Meter. */
#define MOST_WORK (BUDGET_SEARCH_WORK / (BOTS * GENERATED_HOLES))
#define SCALAR_WORK 20 /* how much more a step takes without vectors */

typedef struct {
    Skill skill;
    double reading; /* its error in placing a trail, in field units */
} Talent;

static const Talent talents[BOTS] = {{{0.38, 9, 11}, 7}, {{0.22, 5, 6}, 3}, {{0.11, 2, 2.5}, 1.5}};

/* What the bot expects of a grid of shots with one wait. */
typedef struct {
    Lie from; /* after the wait */
    RoughSurvey survey;
    bool bold[SURVEY_CELLS];
    bool ruled_out[SURVEY_CELLS]; /* by its dots */
    /* A shot flies as the bot had imagined one with this much less angle and power. */
    int angle_off, power_off;
} View;

typedef struct {
    View *view;
    int cell;
    double cost;
} Plan;

typedef struct {
    const Hole *hole;
    Talent talent;
    Rng rng;
    Distances distances;
    int64_t work;
    /* These are of the present lie. */
    Lie lie;
    double misjudged;
    int phases;
    View wide[PHASES], close;
    int try_count;
    Shot tries[MOST_SHOTS + LEARNER_MOST_MULLIGANS];
    ShotResult last;
    /* Room to work in. */
    double costs[SURVEY_CELLS];
    Trail trails[CLOSE_CELLS];
} Learner;

static void count_work(Learner *bot, int steps)
{
    bot->work += (int64_t)steps * (hole_weight(bot->hole) + 1);
}

static void count_guesses(Learner *bot, const Guess *guesses, int count)
{
    int steps = ROUGH_STEPS * SCALAR_WORK; /* the planets are placed one at a time */
    for (int i = 0; i < count; i++)
        steps += guesses[i].steps;
    count_work(bot, steps);
}

static Rough eye(const Learner *bot, const View *view)
{
    return (Rough){bot->hole, view->from, 0, LANES_BEST, bot->misjudged};
}

static void imagine(Learner *bot, const View *view, const Shot *shots, int count, Guess *guesses)
{
    Rough rough = eye(bot, view);
    rough_fly(&rough, shots, count, guesses, bot->trails);
    count_guesses(bot, guesses, count);
}

/* Marks the shots that look like bold finishes. */
static void find_bold(Learner *bot, View *view)
{
    int cells[CLOSE_CELLS], count = 0;
    Shot shots[CLOSE_CELLS];
    Guess guesses[CLOSE_CELLS];
    for (int cell = 0; cell < view->survey.count; cell++) {
        const Guess *guess = &view->survey.guesses[cell];
        view->bold[cell] = view->ruled_out[cell] = false;
        if (guess->ending.place == REST_SUNK && guess->steps > DOTS && count < CLOSE_CELLS) {
            cells[count] = cell;
            shots[count++] = view->survey.shots[cell];
        }
    }
    if (count == 0)
        return;
    imagine(bot, view, shots, count, guesses);
    for (int i = 0; i < bot->hole->planet_count; i++) {
        const Planet *planet = &bot->hole->planets[i];
        bool was_outside[CLOSE_CELLS] = {false};
        for (int step = 0; step <= ROUGH_STEPS; step++) {
            Vec centre = planet_position(planet, view->from.clock + step * ROUGH_STRIDE);
            for (int shot = 0; shot < count; shot++) {
                if (step >= bot->trails[shot].count)
                    continue;
                bool inside = vec_within(trail_point(&bot->trails[shot], step), centre,
                                         GLOW_RADII * planet->radius);
                view->bold[cells[shot]] |= inside && was_outside[shot];
                was_outside[shot] = !inside;
            }
        }
    }
    count_guesses(bot, guesses, count);
}

/* The bots all draw the same errors, each at its own size. So a lie that fools one fools them all,
 * and luck seldom puts a weaker one ahead. */
static void survey_lie(Learner *bot, Lie lie, int strokes)
{
    const Hole *hole = bot->hole;
    bot->rng = rng_stream(hole_hash(HASH_START, hole), (uint64_t)strokes);
    bot->lie = lie;
    bot->misjudged = bot->talent.skill.judgement * bot_error(&bot->rng);
    bot->try_count = 0;
    bot->phases = 0;
    do {
        View *view = &bot->wide[bot->phases];
        int wait = search_wait(hole, lie, bot->phases, PHASES);
        view->from = lie_wait(hole, lie, wait);
        count_work(bot, lie.planet == NO_BODY ? wait * SCALAR_WORK / 2 : 0);
        Rough rough = eye(bot, view);
        survey_fill(&view->survey, &rough);
        count_guesses(bot, view->survey.guesses, view->survey.count);
        find_bold(bot, view);
    } while (++bot->phases < PHASES && hole_moves(hole) && bot->work < MOST_WORK / 2);
}

static double cost_of_lie(const Learner *bot, Lie lie)
{
    return STROKE_COST + distance_left(&bot->distances, lie.position, lie.offset, lie.lit);
}

static double cost_of_guess(const Learner *bot, const Guess *guess, double here)
{
    if (guess->ending.place == REST_SUNK)
        return 0;
    if (guess->lost || guess->steps == ROUGH_STEPS)
        return STROKE_COST + here;
    /* A shot that leaves the comet where it was is wasted. */
    if (guess->ending.lit == bot->lie.lit &&
        vec_within(guess->position, bot->lie.position, 2 * GRID_UNITS))
        return STROKE_COST + here;
    return STROKE_COST + distance_left(&bot->distances, guess->position,
                                       vec_scale(guess->velocity, -1), guess->ending.lit);
}

static Shot real_shot(const Learner *bot, const View *view, int cell)
{
    Shot shot = shot_off(view->survey.shots[cell], view->angle_off, view->power_off);
    shot.wait = view->from.clock - bot->lie.clock;
    return shot;
}

/* A degree counts as much as two points of power. */
static double degrees_apart(Shot a, Shot b)
{
    int angle = int_wrap(a.angle - b.angle + SHOT_TURN / 2, SHOT_TURN) - SHOT_TURN / 2;
    return a.wait == b.wait
               ? vec_length(vec((double)angle / SHOT_DEGREE, (a.power - b.power) / 2.0))
               : INFINITY;
}

static double degrees_from_tries(const Learner *bot, Shot shot)
{
    double least = INFINITY;
    for (int i = 0; i < bot->try_count; i++)
        least = fmin(least, degrees_apart(shot, bot->tries[i]));
    return least;
}

/* A flight that outlasts the dots cannot be aimed exactly, so it shares its neighbours' luck. */
static double cost_with_neighbours(const Learner *bot, const View *view, int cell)
{
    double cost = 0;
    for (int angles = -1; angles <= 1; angles++) {
        int column =
            int_clamp(cell / SURVEY_ROWS + angles, 0, view->survey.count / SURVEY_ROWS - 1);
        for (int powers = -1; powers <= 1; powers++) {
            int row = int_clamp(cell % SURVEY_ROWS + powers, 0, SURVEY_ROWS - 1);
            cost +=
                bot->costs[column * SURVEY_ROWS + row] * (angles ? 1 : 2) * (powers ? 1 : 3) / 20;
        }
    }
    return cost;
}

/* How likely the guess is to be wrong. Near a try, its trail removes most of the doubt. The try
 * itself is known to fail, and so is the first guess for the shots around it. */
static double doubt_of(const Learner *bot, const View *view, int cell)
{
    int beyond_dots = view->survey.guesses[cell].steps - DOTS;
    double unseen = beyond_dots * bot->talent.skill.judgement;
    double apart = degrees_from_tries(bot, real_shot(bot, view, cell));
    if (apart < (view == &bot->close ? 0.9 : 6))
        return 1;
    if (view == &bot->close)
        unseen *= fmin(0.2 + apart / 15, 1);
    return unseen / (unseen + EVEN_ODDS);
}

/* No shot costs more than `worst`, since one that did would be taken back. */
static void consider(Learner *bot, View *view, double worst, Plan *best)
{
    const RoughSurvey *survey = &view->survey;
    double here = cost_of_lie(bot, bot->lie);
    bot->work += (int64_t)survey->count * SCALAR_WORK * (2 + bot->try_count / 4);
    for (int cell = 0; cell < survey->count; cell++)
        bot->costs[cell] = view->bold[cell]
                               ? -BOLD_PRIZE
                               : fmin(cost_of_guess(bot, &survey->guesses[cell], here), worst);
    for (int cell = 0; cell < survey->count; cell++) {
        bool in_dots = survey->guesses[cell].steps <= DOTS;
        /* There is no aiming off for a shot that the dots show whole. */
        if (view->ruled_out[cell] || (in_dots && view == &bot->close))
            continue;
        double cost = bot->costs[cell];
        if (!in_dots) {
            double doubt = doubt_of(bot, view, cell);
            cost = (1 - doubt) * cost_with_neighbours(bot, view, cell) +
                   doubt * fmin(fmax(here, cost), worst);
        }
        if (cost < best->cost)
            *best = (Plan){view, cell, cost};
    }
}

static Plan cheapest(Learner *bot, double worst)
{
    Plan best = {bot->wide, 0, INFINITY};
    for (int phase = 0; phase < bot->phases; phase++)
        consider(bot, &bot->wide[phase], worst, &best);
    if (bot->try_count > 0)
        consider(bot, &bot->close, worst, &best);
    return best;
}

/* The flight as far as the dots show it. */
static Flight look_at_dots(Learner *bot, const View *view, Shot shot)
{
    Preview dots;
    flight_preview(&dots, bot->hole, view->from, (Shot){shot.angle, shot.power, 0}, PREVIEW_STEPS);
    count_work(bot, dots.flight.steps * SCALAR_WORK);
    return dots.flight;
}

static bool dots_agree(const Flight *dots, const Guess *hoped)
{
    if (dots->outcome == OUTCOME_FLYING)
        return hoped->steps > DOTS;
    return dots->outcome != OUTCOME_LOST && ending_equal(search_ending(dots), hoped->ending) &&
           vec_within(dots->position, hoped->position, 3 * GRID_UNITS);
}

/* `price` is that of a mulligan, and infinite if there is none to spend. */
static Plan make_plan(Learner *bot, double price)
{
    double worst = isinf(price) ? price : cheapest(bot, INFINITY).cost + price;
    for (int plans = 1;; plans++) {
        Plan plan = cheapest(bot, worst);
        Flight dots = look_at_dots(bot, plan.view, real_shot(bot, plan.view, plan.cell));
        if (plans == TRIES_AT_DOTS || dots_agree(&dots, &plan.view->survey.guesses[plan.cell]))
            return plan;
        plan.view->ruled_out[plan.cell] = true;
    }
}

/* The hand errs, though little in a small change to the last try, since the aim returns to that.
 * The bot aims again while the dots look wrong. */
static Shot aim(Learner *bot, Plan plan)
{
    Shot meant = real_shot(bot, plan.view, plan.cell);
    Skill hand = bot->talent.skill;
    if (plan.view == &bot->close) {
        double part = fmin(0.15 + degrees_apart(meant, bot->last.shot) / 40, 1);
        hand.degrees *= part;
        hand.power *= part;
    }
    for (int tries = 0; tries < TRIES_AT_DOTS; tries++) {
        Shot shot = bot_hand_error(hand, &bot->rng, meant);
        Flight dots = look_at_dots(bot, plan.view, shot);
        if (dots_agree(&dots, &plan.view->survey.guesses[plan.cell]))
            return shot;
    }
    return meant;
}

/* The trail matters up to where it came nearest, if it was meant to sink. */
static int steps_that_matter(const ShotResult *last, bool meant_to_sink)
{
    for (int step = PREVIEW_STEPS; meant_to_sink && step < last->flight.steps; step++)
        if (vec_distance(last->path[step], last->nearest) == 0)
            return step + 1;
    return last->flight.steps;
}

/* How far an imagined trail lies from the last true one, as the bot has read that. */
static double unlikeness(const Learner *bot, const Trail *trail, int steps, Vec misread)
{
    double sum = 0;
    for (int mark = 1; mark <= MARKS; mark++) {
        int step = (steps - 1) * (2 * MARKS + mark) / (3 * MARKS);
        int when = int_min(step / ROUGH_STRIDE, trail->count - 1);
        sum += mark * trail_distance(trail, when * 3 / 4, when * 5 / 4 + 2,
                                     vec_add(bot->last.path[step], misread));
    }
    return sum;
}

/* Finds the shot nearby that the bot would have expected to leave the last trail. From then on it
 * aims off by the difference, as one does for a wind. Its idea of gravity stays as wrong as it was,
 * so the lesson holds only for shots like this one. */
static void study_trail(Learner *bot, Plan plan)
{
    const ShotResult *last = &bot->last;
    View *view = &bot->close;
    RoughSurvey *survey = &view->survey;
    int steps =
        steps_that_matter(last, plan.view->survey.guesses[plan.cell].ending.place == REST_SUNK);
    Shot middle = shot_off(last->shot, -plan.view->angle_off, -plan.view->power_off);
    bot->tries[bot->try_count++] = last->shot;
    view->from = plan.view->from;
    survey->count = CLOSE_CELLS;
    for (int cell = 0; cell < CLOSE_CELLS; cell++)
        survey->shots[cell] =
            shot_off(middle, (cell / SURVEY_ROWS - CLOSE_COLUMNS / 2) * SHOT_DEGREE,
                     (cell % SURVEY_ROWS - SURVEY_ROWS / 2) * 2);
    imagine(bot, view, survey->shots, CLOSE_CELLS, survey->guesses);

    Vec misread;
    misread.x = bot->talent.reading * bot_error(&bot->rng);
    misread.y = bot->talent.reading * bot_error(&bot->rng);
    double least = INFINITY;
    for (int cell = 0; cell < CLOSE_CELLS; cell++) {
        double unlike = unlikeness(bot, &bot->trails[cell], steps, misread) +
                        1.5 * degrees_apart(survey->shots[cell], middle);
        if (unlike < least) {
            least = unlike;
            view->angle_off = last->shot.angle - survey->shots[cell].angle;
            view->power_off = last->shot.power - survey->shots[cell].power;
        }
    }
    find_bold(bot, view);
}

/* The fewer there are for the holes that are left, the more a mulligan has to save. On the
 * last hole it has to save hardly anything. */
static double mulligan_price(int stock, int spent, int holes_left)
{
    return stock > 0 && spent < LEARNER_MOST_MULLIGANS
               ? MULLIGAN_COST * sqrt((holes_left - 0.9) / stock)
               : INFINITY;
}

LearnerScore learner_play(const CourseHole *hole, int number, int mulligans, int holes_left)
{
    Learner *bot = mem_zeroed(1, sizeof *bot);
    const Flight *flight = &bot->last.flight;
    const int most = hole->par + PICK_UP_OVER_PAR;
    bot->hole = &hole->layout;
    bot->talent = talents[number];
    distances_measure(&bot->distances, bot->hole);
    survey_lie(bot, lie_tee(bot->hole), 0);

    LearnerScore score = {.mulligans = mulligans};
    for (int spent = 0;;) {
        double price = mulligan_price(score.mulligans, spent, holes_left);
        Plan plan = make_plan(bot, price);
        Shot shot = aim(bot, plan);
        score.moves[score.move_count++] = move_shot(shot);
        result_fly(&bot->last, bot->hole, bot->lie, shot, 0);
        count_work(bot, flight->steps * SCALAR_WORK);
        bool lost = flight->outcome == OUTCOME_LOST;
        int strokes = int_min(score.strokes + 1 + lost, most);
        score.gave_up = flight->outcome != OUTCOME_SUNK && strokes < most && bot->work > MOST_WORK;
        if (flight->outcome == OUTCOME_SUNK || strokes == most || score.gave_up) {
            score.strokes = score.gave_up ? most : strokes;
            score.mulligans += result_is_bold_finish(flight);
            break;
        }
        study_trail(bot, plan);
        double cost = cost_of_lie(bot, flight_lie(flight)) + (lost ? 2 * STROKE_COST : 0);
        if (!isinf(price) && cheapest(bot, INFINITY).cost + price < cost) {
            score.moves[score.move_count++] = (Move){.kind = MOVE_UNDO};
            score.mulligans--;
            spent++;
            continue;
        }
        score.strokes = strokes;
        if (!lost)
            survey_lie(bot, flight_lie(flight), strokes);
    }
    free(bot);
    return score;
}
