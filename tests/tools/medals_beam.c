/* A beam search for a clean run: at each tick, every entrant that is kept tries every key. */
#include "tools/medals.h"

#include <stdlib.h>

#include "core/rng.h"
#include "core/trig.h"

#define CAR_BEAM 200
#define SHIP_BEAM 1600 /* it turns slowly, so a good start takes long to show; a third if paced */
#define LONGEST (60 * STEPS_PER_SECOND)
#define CRAWL 15.0       /* a speed below which a car is dawdling */
#define LOOK_AHEAD 0.5   /* seconds */
#define SLOW_START 1.1   /* seconds that the start costs */
#define SHIP_SPEED 65.0  /* that the quickest flight aims for */
#define SHIP_BRAKING 9.0 /* with time to turn round */
#define TAP_COST 0.6     /* in units of road, as are the next two */
#define TOUCH_COST 15.0  /* a step */
#define BERTH_COST 0.012 /* a step, for each unit too near */
#define SEEN 65536

typedef struct {
    Race race;
    Pilot pilot;
    int last_tap; /* an index into the history, or -1 */
    double left, cost, score;
} Entrant;

typedef struct {
    int before, step;
    PilotKey key;
} Event;

typedef struct {
    Style style;
    Survey *survey;
    bool flies;
    int width; /* of the beam */
    double length;
    Event *history;
    int events;
} Search;

/* What would be left to go after this many steps, at the pace that is wanted. */
static double schedule(const Search *search, double steps)
{
    int target = search->style.target;
    return search->length * fmin((target - steps) / (target - SLOW_START * STEPS_PER_SECOND), 1);
}

static void drive(const Search *search, Entrant *car, int steps)
{
    const Style *style = &search->style;
    const Body *body = &car->race.vehicle.body;
    for (int i = 0; i < steps && car->race.state == RACE_RUNNING; i++) {
        taps_step(&car->pilot, &car->race);
        car->cost +=
            TOUCH_COST * (car->race.impact.speed > 0) + 0.5 * (vec_length(body->velocity) < CRAWL) +
            BERTH_COST *
                fmax(style->berth - map_read(&search->survey->clearance, body->position), 0);
    }
    double before = car->left;
    car->left = map_read(&search->survey->to_finish[car->race.gates], body->position);
    double soon = car->left - (before - car->left) / (steps * STEP_SECONDS) * LOOK_AHEAD;
    double due = schedule(search, car->race.steps + LOOK_AHEAD * STEPS_PER_SECOND);
    car->score = car->cost + (style->target ? fabs(soon - due) : soon);
}

static Vec downhill(const Map *map, Vec at)
{
    return vec_unit(vec(map_read(map, vec(at.x - 2, at.y)) - map_read(map, vec(at.x + 2, at.y)),
                        map_read(map, vec(at.x, at.y - 2)) - map_read(map, vec(at.x, at.y + 2))));
}

/* A ship does well if it has the velocity that it needs, or points the way to gain it. */
static void fly(const Search *search, Entrant *ship, int steps)
{
    const Style *style = &search->style;
    const Map *map = search->survey->to_finish;
    Race *race = &ship->race;
    const Body *body = &race->vehicle.body;
    for (int i = 0; i < steps && race->state == RACE_RUNNING; i++) {
        taps_step(&ship->pilot, race);
        ship->cost += race->impact.speed > 0 && !race->on_tee ? FAR : 0.02 * race->controls.thrust;
    }
    double left = map_read(map, body->position);
    double pace = style->target ? 1.1 * search->length / (style->target * STEP_SECONDS - SLOW_START)
                                : SHIP_SPEED;
    if (style->soft)
        pace = fmin(pace, sqrt(2 * SHIP_BRAKING * left));
    Vec lack = vec_sub(vec_scale(downhill(map, body->position), pace), body->velocity);
    double askew = 1 - vec_dot(vec_unit(lack), trig_heading(body->angle));
    ship->score = ship->cost + (style->target ? fabs(left - schedule(search, race->steps)) : left) +
                  vec_length(lack) * (0.7 + 0.25 * askew);
    if (race->state == RACE_FINISHED)
        ship->score =
            style->soft && vec_length(body->velocity) > RACE_GENTLE_SPEED ? FAR : ship->cost - 1000;
}

static bool is_of_use(const Search *search, const Entrant *entrant, PilotKey key)
{
    int notch = entrant->pilot.notch;
    if (key == PILOT_MORE)
        return notch < 2 - search->style.gentle;
    if (key == PILOT_LESS)
        return notch > 0;
    return search->flies ? key != PILOT_BRAKE : entrant->last_tap >= 0;
}

static bool tap(Search *search, Entrant *entrant, PilotKey key)
{
    int last = entrant->last_tap;
    if (!is_of_use(search, entrant, key) ||
        (last >= 0 && entrant->race.steps - search->history[last].step < search->style.gap))
        return false;
    pilot_tap(&entrant->pilot, &entrant->race.vehicle, key);
    search->history = mem_grow(search->history, search->events, sizeof(Event));
    search->history[search->events] = (Event){last, entrant->race.steps, key};
    entrant->last_tap = search->events++;
    entrant->cost += TAP_COST * (key == PILOT_BRAKE ? 5 : search->flies ? 0.3 : 1);
    return true;
}

static int by_score(const void *a, const void *b)
{
    const Entrant *first = a;
    const Entrant *second = b;
    if (first->score != second->score)
        return first->score < second->score ? -1 : 1;
    return first->last_tap - second->last_tap;
}

/* Keeps the best of those that are unlike each other. */
static int thin_out(const Search *search, Entrant *kept, Entrant *tried, int count)
{
    bool seen[SEEN] = {false};
    int total = 0;
    qsort(tried, (size_t)count, sizeof *tried, by_score);
    for (int i = 0; i < count && total < search->width && tried[i].score < FAR; i++) {
        const Body *body = &tried[i].race.vehicle.body;
        const Pilot *pilot = &tried[i].pilot;
        double cell = search->flies ? 6 : 3;
        const double marks[] = {body->position.x / cell,
                                body->position.y / cell,
                                (body->angle + pilot->turn + 7.5) / 15,
                                body->velocity.x / 7,
                                body->velocity.y / 7,
                                search->flies ? pilot->notch : pilot->wheel * 3};
        uint64_t hash = HASH_START;
        for (int k = 0; k < COUNT(marks); k++)
            hash = hash_int(hash, (int64_t)floor(marks[k]));
        if (!seen[hash % SEEN])
            kept[total++] = tried[i];
        seen[hash % SEEN] = true;
    }
    return total;
}

static int write_taps(const Search *search, const Entrant *one, Taps *taps)
{
    taps->count = 0;
    for (int i = one->last_tap; i >= 0; i = search->history[i].before)
        if (++taps->count > TAPS_MOST)
            return 0;
    int next = one->race.steps;
    for (int i = one->last_tap, k = taps->count; i >= 0; i = search->history[i].before) {
        taps->list[--k] = (Tap){search->history[i].key, next - search->history[i].step};
        next = search->history[i].step;
    }
    return one->race.steps;
}

int medals_search(const Challenge *challenge, Style style, Taps *taps)
{
    bool flies = challenge->kind == CHALLENGE_FLIGHT;
    Search search = {style, survey_make(challenge, style.berth), flies,
                     .width = flies ? SHIP_BEAM / (style.target ? 3 : 1) : CAR_BEAM};
    Entrant *beam = mem_zeroed((size_t)search.width * (PILOT_KEYS + 2), sizeof *beam);
    Entrant *tried = beam + search.width;
    race_start(&beam->race, challenge);
    beam->last_tap = -1;
    beam->left = search.length =
        map_read(search.survey->to_finish, beam->race.vehicle.body.position);
    for (int count = 1;
         count > 0 && beam->race.state == RACE_RUNNING && beam->race.steps < LONGEST;) {
        int total = 0;
        for (int i = 0; i < count * (PILOT_KEYS + 1); i++) {
            int key = i % (PILOT_KEYS + 1); /* the last is no key */
            Entrant *next = &tried[total];
            *next = beam[i / (PILOT_KEYS + 1)];
            if (key == PILOT_KEYS
                    ? next->last_tap >= 0
                    : next->race.state == RACE_RUNNING && tap(&search, next, (PilotKey)key))
                (flies ? fly : drive)(&search, &tried[total++], flies ? style.gap : style.gap / 2);
        }
        count = thin_out(&search, beam, tried, total);
    }
    int steps = beam->race.state == RACE_FINISHED ? write_taps(&search, beam, taps) : 0;
    free(search.history);
    survey_free(search.survey);
    free(beam);
    return steps;
}
