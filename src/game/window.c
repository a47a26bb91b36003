#include "game/window.h"

#include <stdlib.h>
#include <string.h>

#define POWERS SHOT_MAX_POWER
#define CELLS (SEARCH_ANGLES * POWERS)

/* A fair shot is the centre of a cross of seven cells, three wide and five high. Such crosses tile
 * the plane, so the cells where power + LATTICE_SKEW * degrees is a multiple of 7 meet every one.
 * The quick scan takes a quarter of those cells, and leaves out the slow, wandering shots. */
#define LATTICE_SKEW 10
#define FULL_SPACING (2 * FAIR_DEGREES + 2 * FAIR_POWER + 1)
#define QUICK_SPACING (4 * FULL_SPACING)
#define QUICK_LEAST_POWER 32

/* How far around a shot its ease is measured. */
#define EASE_DEGREES 3
#define EASE_POWER 8
#define EASE_WHOLE 1000

#define MAX_PHASES 36
#define TIMED_SHOTS 24 /* the best of a chart, which are tried with other waits */

enum { UNSEEN, QUEUED, MISSED, SUNK };

/* What is known of the shots from one lie after one wait. A cell is degrees * POWERS + power - 1.
 */
typedef struct {
    Search *search;
    Lie from;
    int wait, patience;
    int flown, queued; /* of the queue, which keeps every cell that was asked for */
    uint8_t marks[CELLS];
    uint16_t queue[CELLS];
} Chart;

static Chart *chart_new(Search *search, Lie from)
{
    /* Not zeroed, so that the end of the queue, seldom reached, takes no memory. */
    Chart *chart = mem_resize(NULL, 1, sizeof *chart);
    chart->search = search;
    chart->from = from;
    chart->patience = 0;
    return chart;
}

static void chart_clear(Chart *chart, int wait)
{
    chart->wait = wait;
    chart->flown = chart->queued = 0;
    memset(chart->marks, UNSEEN, sizeof chart->marks);
}

static int cell_of(int degrees, int power)
{
    return int_wrap(degrees, SEARCH_ANGLES) * POWERS + int_clamp(power, 1, POWERS) - 1;
}

static int cell_beside(int cell, int degrees, int power)
{
    return cell_of(cell / POWERS + degrees, cell % POWERS + 1 + power);
}

static Shot cell_shot(const Chart *chart, int cell)
{
    return (Shot){cell / POWERS * SHOT_DEGREE, cell % POWERS + 1, chart->wait};
}

static void ask(Chart *chart, int cell)
{
    if (chart->marks[cell] == UNSEEN) {
        chart->marks[cell] = QUEUED;
        chart->queue[chart->queued++] = (uint16_t)cell;
    }
}

static void ask_lattice(Chart *chart, int spacing, int least, int most)
{
    for (int degrees = 0; degrees < SEARCH_ANGLES; degrees++) {
        int power = least + int_wrap(-LATTICE_SKEW * degrees - least, spacing);
        for (; power <= most; power += spacing)
            ask(chart, cell_of(degrees, power));
    }
}

static Shot queued_shot(const void *context, int number)
{
    const Chart *chart = context;
    return cell_shot(chart, chart->queue[chart->flown + number]);
}

static void note_ending(void *context, int number, const Flight *flight)
{
    Chart *chart = context;
    int cell = chart->queue[chart->flown + number];
    chart->marks[cell] = flight->outcome == OUTCOME_SUNK ? SUNK : MISSED;
}

/* Flies what has been asked for. Returns how many of those sank. */
static int chart_fly(Chart *chart)
{
    Batch batch = {chart->search->hole, chart->from, chart->wait,    queued_shot,
                   note_ending,         chart,       chart->patience};
    search_fly(chart->search, &batch, chart->queued - chart->flown);
    int sunk = 0;
    while (chart->flown < chart->queued)
        sunk += chart->marks[chart->queue[chart->flown++]] == SUNK;
    return sunk;
}

static int chart_scan(Chart *chart, int wait, Scan scan)
{
    chart_clear(chart, wait);
    chart->patience = scan == SCAN_QUICK ? SEARCH_PATIENCE : 0;
    if (scan == SCAN_QUICK)
        ask_lattice(chart, QUICK_SPACING, QUICK_LEAST_POWER, POWERS);
    else
        ask_lattice(chart, FULL_SPACING, 1 - FAIR_POWER, POWERS + FAIR_POWER);
    return chart_fly(chart);
}

/* Grows every window that the scan touched to its edges. */
static void chart_flood(Chart *chart)
{
    for (int next = 0; next < chart->queued && !search_over(chart->search);) {
        for (; next < chart->flown; next++) {
            int cell = chart->queue[next];
            if (chart->marks[cell] != SUNK)
                continue;
            ask(chart, cell_beside(cell, -FAIR_DEGREES, 0));
            ask(chart, cell_beside(cell, FAIR_DEGREES, 0));
            for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
                ask(chart, cell_beside(cell, 0, power));
        }
        chart_fly(chart);
    }
}

static bool sinks(const Chart *chart, int cell, int degrees, int power)
{
    return chart->marks[cell_beside(cell, degrees, power)] == SUNK;
}

static bool cross_sinks(const Chart *chart, int cell)
{
    for (int power = -FAIR_POWER; power <= FAIR_POWER; power++)
        if (!sinks(chart, cell, 0, power))
            return false;
    return sinks(chart, cell, -FAIR_DEGREES, 0) && sinks(chart, cell, FAIR_DEGREES, 0);
}

/* Powers past either end count as misses, which draws the choice away from the ends. */
static int cell_ease(const Chart *chart, int cell)
{
    int row = cell % POWERS;
    int low = int_max(-EASE_POWER, -row);
    int high = int_min(EASE_POWER, POWERS - 1 - row);
    int sum = 0;
    for (int degrees = -EASE_DEGREES; degrees <= EASE_DEGREES; degrees++) {
        const uint8_t *marks = &chart->marks[cell_beside(cell, degrees, 0)];
        int column = 0;
        for (int power = low; power <= high; power++)
            column += (marks[power] == SUNK) * (EASE_POWER + 1 - abs(power));
        sum += column * (EASE_DEGREES + 1 - abs(degrees));
    }
    int root = (EASE_DEGREES + 1) * (EASE_POWER + 1);
    return sum * EASE_WHOLE / (root * root);
}

/* The distance to the nearest miss along one axis. */
static int room_along(const Chart *chart, int cell, int degrees, int power)
{
    int row = cell % POWERS;
    int most = power ? int_min(row, POWERS - 1 - row) : SEARCH_ANGLES / 4;
    int room = 0;
    while (room < most && sinks(chart, cell, degrees * (room + 1), power * (room + 1)) &&
           sinks(chart, cell, -degrees * (room + 1), -power * (room + 1)))
        room++;
    return room;
}

typedef struct {
    Window window;
    int room; /* settles ties, as in a window too wide for the ease to see its edges */
} Choice;

static bool beats(Window a, Window b)
{
    return a.fair != b.fair ? a.fair : a.ease > b.ease;
}

static bool choice_beats(Choice a, Choice b)
{
    return beats(a.window, b.window) || (!beats(b.window, a.window) && a.room > b.room);
}

/* Keeps the `wanted` best shots of the chart, in order, and returns how many there are. */
static int chart_rank(const Chart *chart, Choice *best, int wanted)
{
    int count = 0;
    for (int i = 0; i < chart->flown; i++) {
        int cell = chart->queue[i];
        if (chart->marks[cell] != SUNK)
            continue;
        Choice choice = {{cell_shot(chart, cell), cross_sinks(chart, cell), 0}, 0};
        if (count > 0 && best[0].window.fair && !choice.window.fair)
            continue;
        choice.window.ease = cell_ease(chart, cell);
        if (count == wanted && beats(best[count - 1].window, choice.window))
            continue;
        choice.room = room_along(chart, cell, 1, 0) * POWERS + room_along(chart, cell, 0, 1);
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
static void check_timing(Chart *chart, Choice *choices, int count)
{
    static const int errors[] = {-1, 1, -3, 3};
    for (int e = 0; e < COUNT(errors); e++) {
        int wait = choices[0].window.shot.wait + errors[e] * FAIR_WAIT;
        int cells[TIMED_SHOTS];
        chart_clear(chart, int_clamp(wait, 0, SHOT_MAX_WAIT));
        for (int i = 0; i < count; i++) {
            Shot shot = choices[i].window.shot;
            cells[i] = cell_of(shot.angle / SHOT_DEGREE, shot.power);
            ask(chart, cells[i]);
        }
        chart_fly(chart);
        for (int i = 0; i < count; i++) {
            Window *window = &choices[i].window;
            if (chart->marks[cells[i]] != SUNK) {
                window->fair = window->fair && abs(errors[e]) > 1;
                window->ease -= window->ease / 8;
            }
        }
    }
}

/* The best shot of a chart that has been scanned. */
static Window chart_best(Chart *chart)
{
    Choice choices[TIMED_SHOTS];
    bool moves = hole_moves(chart->search->hole);
    chart_flood(chart);
    int count = chart_rank(chart, choices, moves ? TIMED_SHOTS : 1);
    if (moves && count > 0 && choices[0].window.fair)
        check_timing(chart, choices, count);
    Window best = {0};
    for (int i = 0; i < count; i++)
        if (beats(choices[i].window, best))
            best = choices[i].window;
    return best;
}

/* Scans quickly at each of several waits, then looks closely at those where the most shots sank. */
static Window find_timed(Chart *chart, Scan scan)
{
    Search *search = chart->search;
    int phases = scan == SCAN_QUICK ? 8 : MAX_PHASES;
    int looks = scan == SCAN_QUICK ? 4 : 12;
    int sunk[MAX_PHASES] = {0};
    for (int i = 0; i < phases && !search_over(search); i++)
        sunk[i] = chart_scan(chart, search_wait(search->hole, chart->from, i, phases), SCAN_QUICK);
    Window best = {0};
    for (int look = 0; look < looks && !search_over(search) && !(best.fair && look >= 2); look++) {
        int phase = 0;
        for (int i = 1; i < phases; i++)
            if (sunk[i] > sunk[phase])
                phase = i;
        if (sunk[phase] <= 0 && scan == SCAN_QUICK)
            break;
        sunk[phase] = -1;
        chart_scan(chart, search_wait(search->hole, chart->from, phase, phases), scan);
        Window window = chart_best(chart);
        if (beats(window, best))
            best = window;
    }
    return best;
}

Window window_find(Search *search, Lie from, Scan scan)
{
    Chart *chart = chart_new(search, from);
    Window best;
    if (hole_moves(search->hole)) {
        best = find_timed(chart, scan);
    } else {
        chart_scan(chart, 0, scan);
        best = chart_best(chart);
    }
    free(chart);
    return best;
}

double window_sink_rate(Search *search, Lie from)
{
    Chart *chart = chart_new(search, from);
    chart_clear(chart, 0);
    ask_lattice(chart, FULL_SPACING, 1, POWERS);
    int sunk = chart_fly(chart);
    double rate = (double)sunk / chart->flown;
    free(chart);
    return rate;
}
