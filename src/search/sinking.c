#include "search/sinking.h"

#include <stdlib.h>
#include <string.h>

#define POWERS SHOT_MAX_POWER
#define CELLS (SEARCH_ANGLES * POWERS)

/* A fair shot is the centre of a cross of seven cells, three wide and five high. Such crosses tile
 * the plane, so the cells where power + LATTICE_SKEW * degrees is a multiple of 7 meet every one,
 * except where 359 degrees meets 0. The full scan flies those cells. The quick scan takes a quarter
 * of them, and leaves out the slow, wandering shots. */
#define LATTICE_SKEW 10
#define FULL_SPACING (2 * FAIR_DEGREES + 2 * FAIR_POWER + 1)
#define QUICK_SPACING (4 * FULL_SPACING)
#define QUICK_LEAST_POWER 32

/* How far around a shot its ease is measured. */
#define EASE_DEGREES 3
#define EASE_POWER 8
#define EASE_WHOLE 1000

#define QUICK_PHASES 8
#define MAX_PHASES 36
#define TIMED_SHOTS 24 /* the best of a plane, which are tried with other waits */

enum { UNSEEN, QUEUED, MISSED, SUNK };

/* What is known of the shots from one lie after one wait. A cell is degrees * POWERS + power - 1.
 */
typedef struct {
    ShotSearch *search;
    Lie from;
    int wait, most_steps;
    int flown, queued; /* of the queue, which keeps every cell that was asked for */
    int64_t cost;      /* of its scan */
    uint8_t states[CELLS];
    uint16_t queue[CELLS];
} Plane;

static Plane *planes_new(ShotSearch *search, Lie from, int count)
{
    /* Not zeroed, so that the end of a queue, seldom reached, takes no memory. */
    Plane *planes = mem_resize(NULL, (size_t)count, sizeof *planes);
    for (int i = 0; i < count; i++) {
        planes[i].search = search;
        planes[i].from = from;
        planes[i].most_steps = 0;
    }
    return planes;
}

static void plane_clear(Plane *plane, int wait)
{
    plane->wait = wait;
    plane->flown = plane->queued = 0;
    memset(plane->states, UNSEEN, sizeof plane->states);
}

static int cell_of(int degrees, int power)
{
    return int_wrap(degrees, SEARCH_ANGLES) * POWERS + int_clamp(power, 1, POWERS) - 1;
}

static int cell_beside(int cell, int degrees, int power)
{
    return cell_of(cell / POWERS + degrees, cell % POWERS + 1 + power);
}

static Shot cell_shot(const Plane *plane, int cell)
{
    return (Shot){cell / POWERS * SHOT_DEGREE, cell % POWERS + 1, plane->wait};
}

static void queue_cell(Plane *plane, int cell)
{
    if (plane->states[cell] == UNSEEN) {
        plane->states[cell] = QUEUED;
        plane->queue[plane->queued++] = (uint16_t)cell;
    }
}

static void queue_lattice(Plane *plane, int spacing, int least, int most)
{
    for (int degrees = 0; degrees < SEARCH_ANGLES; degrees++) {
        int power = least + int_wrap(-LATTICE_SKEW * degrees - least, spacing);
        for (; power <= most; power += spacing)
            queue_cell(plane, cell_of(degrees, power));
    }
}

static Shot queued_shot(const void *context, int number)
{
    const Plane *plane = context;
    return cell_shot(plane, plane->queue[plane->flown + number]);
}

static void note_ending(void *context, int number, const Flight *flight)
{
    Plane *plane = context;
    int cell = plane->queue[plane->flown + number];
    plane->states[cell] = flight->outcome == OUTCOME_SUNK ? SUNK : MISSED;
}

/* Flies what has been asked for. Returns how many of those sank. */
static int plane_fly(Plane *plane)
{
    Batch batch = {plane->search->hole, plane->from, plane->wait,      queued_shot,
                   note_ending,         plane,       plane->most_steps};
    search_fly(plane->search, &batch, plane->queued - plane->flown);
    int sunk = 0;
    while (plane->flown < plane->queued)
        sunk += plane->states[plane->queue[plane->flown++]] == SUNK;
    return sunk;
}

static int plane_scan(Plane *plane, int wait, Scan scan)
{
    plane_clear(plane, wait);
    plane->most_steps = scan == SCAN_QUICK ? QUICK_MOST_STEPS : 0;
    if (scan == SCAN_QUICK)
        queue_lattice(plane, QUICK_SPACING, QUICK_LEAST_POWER, POWERS);
    else
        queue_lattice(plane, FULL_SPACING, 1 - FAIR_POWER, POWERS + FAIR_POWER);
    int64_t before = plane->search->budget;
    int sunk = plane_fly(plane);
    plane->cost = before - plane->search->budget;
    return sunk;
}

/* Grows every window that the scan touched to its edges. */
static void plane_flood(Plane *plane)
{
    for (int next = 0; next < plane->queued && !search_over(plane->search);) {
        for (; next < plane->flown; next++) {
            int cell = plane->queue[next];
            if (plane->states[cell] != SUNK)
                continue;
            queue_cell(plane, cell_beside(cell, -FAIR_DEGREES, 0));
            queue_cell(plane, cell_beside(cell, FAIR_DEGREES, 0));
            for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
                queue_cell(plane, cell_beside(cell, 0, power));
        }
        plane_fly(plane);
    }
}

static bool sinks(const Plane *plane, int cell, int degrees, int power)
{
    return plane->states[cell_beside(cell, degrees, power)] == SUNK;
}

static bool cross_sinks(const Plane *plane, int cell)
{
    for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
        if (!sinks(plane, cell, 0, power))
            return false;
    return sinks(plane, cell, -FAIR_DEGREES, 0) && sinks(plane, cell, FAIR_DEGREES, 0);
}

/* Powers past either end count as misses, which draws the choice away from the ends. */
static int cell_ease(const Plane *plane, int cell)
{
    int row = cell % POWERS;
    int low = int_max(-EASE_POWER, -row);
    int high = int_min(EASE_POWER, POWERS - 1 - row);
    int sum = 0;
    for (int degrees = -EASE_DEGREES; degrees <= EASE_DEGREES; degrees++) {
        const uint8_t *states = &plane->states[cell_beside(cell, degrees, 0)];
        int column = 0;
        for (int power = low; power <= high; power++)
            column += (states[power] == SUNK) * (EASE_POWER + 1 - abs(power));
        sum += column * (EASE_DEGREES + 1 - abs(degrees));
    }
    int root = (EASE_DEGREES + 1) * (EASE_POWER + 1);
    return sum * EASE_WHOLE / (root * root);
}

/* The distance to the nearest miss along one axis. */
static int room_along(const Plane *plane, int cell, int degrees, int power)
{
    int row = cell % POWERS;
    int most = power ? int_min(row, POWERS - 1 - row) : SEARCH_ANGLES / 4;
    int room = 0;
    while (room < most && sinks(plane, cell, degrees * (room + 1), power * (room + 1)) &&
           sinks(plane, cell, -degrees * (room + 1), -power * (room + 1)))
        room++;
    return room;
}

typedef struct {
    Sinking sinking;
    int room; /* settles ties, as in a window too wide for the ease to see its edges */
} Choice;

static bool beats(Sinking a, Sinking b)
{
    return a.fair != b.fair ? a.fair : a.ease > b.ease;
}

static bool choice_beats(Choice a, Choice b)
{
    return beats(a.sinking, b.sinking) || (!beats(b.sinking, a.sinking) && a.room > b.room);
}

/* Keeps the `wanted` best shots of the plane, in order, and returns how many there are. */
static int plane_rank(const Plane *plane, Choice *best, int wanted)
{
    int count = 0;
    for (int i = 0; i < plane->flown; i++) {
        int cell = plane->queue[i];
        if (plane->states[cell] != SUNK)
            continue;
        Choice choice = {{cell_shot(plane, cell), cross_sinks(plane, cell), 0}, 0};
        if (count > 0 && best[0].sinking.fair && !choice.sinking.fair)
            continue;
        choice.sinking.ease = cell_ease(plane, cell);
        if (count == wanted && beats(best[count - 1].sinking, choice.sinking))
            continue;
        choice.room = room_along(plane, cell, 1, 0) * POWERS + room_along(plane, cell, 0, 1);
        int place = count;
        for (; place > 0 && choice_beats(choice, best[place - 1]); place--)
            if (place < wanted)
                best[place] = best[place - 1];
        if (place < wanted)
            best[place] = choice;
        count = int_min(count + 1, wanted);
    }
    return count;
}

/* A shot that is early or late by FAIR_WAIT must still sink. One that is off by three times as
 * much need not, but loses some of its ease. */
static void check_timing(Plane *plane, Choice *choices, int count)
{
    static const int errors[] = {-1, 1, -3, 3};
    for (int e = 0; e < COUNT(errors); e++) {
        int wait = choices[0].sinking.shot.wait + errors[e] * FAIR_WAIT;
        int cells[TIMED_SHOTS];
        plane_clear(plane, int_clamp(wait, 0, SHOT_MAX_WAIT));
        for (int i = 0; i < count; i++) {
            Shot shot = choices[i].sinking.shot;
            cells[i] = cell_of(shot.angle / SHOT_DEGREE, shot.power);
            queue_cell(plane, cells[i]);
        }
        plane_fly(plane);
        for (int i = 0; i < count; i++) {
            Sinking *sinking = &choices[i].sinking;
            if (plane->states[cells[i]] != SUNK) {
                sinking->fair = sinking->fair && abs(errors[e]) > 1;
                sinking->ease -= sinking->ease / 8;
            }
        }
    }
}

/* The best shot of a plane that has been scanned. */
static Sinking plane_best(Plane *plane)
{
    Choice choices[TIMED_SHOTS];
    bool moves = hole_moves(plane->search->hole);
    plane_flood(plane);
    int count = plane_rank(plane, choices, moves ? TIMED_SHOTS : 1);
    if (moves && count > 0 && choices[0].sinking.fair)
        check_timing(plane, choices, count);
    Sinking best = {0};
    for (int i = 0; i < count; i++)
        if (beats(choices[i].sinking, best))
            best = choices[i].sinking;
    return best;
}

/* Scans quickly at each of several waits, then looks closely at those where the most shots sank. */
static Sinking find_timed(ShotSearch *search, Lie from, Scan scan)
{
    int kept = scan == SCAN_QUICK ? QUICK_PHASES : 1;
    Plane *planes = planes_new(search, from, kept);
    int phases = scan == SCAN_QUICK ? QUICK_PHASES : MAX_PHASES;
    int looks = scan == SCAN_QUICK ? 4 : 12;
    int sunk[MAX_PHASES] = {0};
    for (int i = 0; i < phases && !search_over(search); i++)
        sunk[i] =
            plane_scan(&planes[i % kept], search_wait(search->hole, from, i, phases), SCAN_QUICK);
    Sinking best = {0};
    for (int look = 0; look < looks && !search_over(search) && !(best.fair && look >= 2); look++) {
        int phase = 0;
        for (int i = 1; i < phases; i++)
            if (sunk[i] > sunk[phase])
                phase = i;
        if (sunk[phase] <= 0 && scan == SCAN_QUICK)
            break;
        sunk[phase] = -1;
        Plane *plane = &planes[phase % kept];
        /* A scan that was kept is charged again as if it were flown, because the point at which the
         * budget runs out is pinned. */
        if (scan == SCAN_QUICK && search->budget > plane->cost)
            search->budget -= plane->cost;
        else
            plane_scan(plane, search_wait(search->hole, from, phase, phases), scan);
        Sinking sinking = plane_best(plane);
        if (beats(sinking, best))
            best = sinking;
    }
    free(planes);
    return best;
}

Sinking sinking_find(ShotSearch *search, Lie from, Scan scan)
{
    if (hole_moves(search->hole))
        return find_timed(search, from, scan);
    Plane *plane = planes_new(search, from, 1);
    int sunk = plane_scan(plane, 0, scan);
    /* The full scan holds all of sinking_rate's grid, which has at least this many cells. */
    const int cells = CELLS / FULL_SPACING;
    if (scan == SCAN_FULL && !search_over(search) && from.clock == 0)
        search->most_sink_rate = (double)sunk / cells;
    Sinking best = plane_best(plane);
    free(plane);
    return best;
}

/* A fair shot sinks at five powers in a row, or at the three at one end of the range, so it sinks
 * at one of the powers 3, 8, ... 98. The flood then reaches the rest of its cross from there. */
Sinking sinking_sweep(const Hole *hole, Lie from, const Runner *runner)
{
    ShotSearch search = search_open(hole, runner);
    Plane *plane = planes_new(&search, from, 1);
    plane_clear(plane, 0);
    for (int degrees = 0; degrees < SEARCH_ANGLES; degrees++)
        for (int power = 1 + FAIR_POWER; power <= POWERS; power += 2 * FAIR_POWER + 1)
            queue_cell(plane, cell_of(degrees, power));
    plane_fly(plane);
    Sinking best = plane_best(plane);
    free(plane);
    return best;
}

double sinking_rate(const Hole *hole, const Runner *runner)
{
    ShotSearch search = search_open(hole, runner);
    Plane *plane = planes_new(&search, lie_tee(hole), 1);
    plane_clear(plane, 0);
    queue_lattice(plane, FULL_SPACING, 1, POWERS);
    int sunk = plane_fly(plane);
    double rate = (double)sunk / plane->flown;
    free(plane);
    return rate;
}
