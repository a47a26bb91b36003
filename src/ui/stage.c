#include "ui/stage.h"

#include "core/rng.h"
#include "core/trig.h"
#include "draw/field.h"
#include "ui/panel.h"

#define ORBIT_FRAMES 6
#define TRAIL_STEPS 16
#define NEAR_MISS 10.0 /* beyond the black hole's reach */
#define SPIRAL_STEPS 84
#define SPIRAL_DEGREES 900

static const Pen faint = {INK_PATH, LAYER_PATH, STROKE_LINE};

void stage_set(Stage *stage, const Round *round)
{
    if (stage->sunk ||
        hole_hash(HASH_START, &stage->hole.layout) != hole_hash(HASH_START, &round->now.layout))
        stage->effects.count = 0;
    stage->hole = round->now;
    stage->lie = round_lie(round);
    stage->flying = stage->sunk = stage->ghost_shown = stage->whirling = false;
    stage->ghost.outcome = OUTCOME_STOPPED;
    stage->spiral = 0;
    stage->has_last = round_last_shot(round, round->turn, &stage->last_from, &stage->last_shot);
    stage->rivals_shown = 0;
    for (int player = 0; player < round->players; player++) {
        stage->rivals[player] = round->lies[player].position;
        if (player != round->turn && !round_score(round, player).done)
            stage->rivals_shown |= 1u << player;
    }
    app_restage(stage->app);
}

void stage_launch(Stage *stage, const Round *round, Shot shot)
{
    flight_launch(&stage->flight, &stage->hole.layout, stage->lie, shot);
    stage->flying = true;
    stage->whirling = false;
    stage->assisted = round->assisted[round->turn];
    stage->shot = shot;
}

void stage_set_ghost(Stage *stage, const Shot *shots, int count, int played, bool launch)
{
    const Hole *hole = &stage->hole.layout;
    Flight *ghost = &stage->ghost;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < played && i < count; i++) {
        flight_simulate(ghost, hole, lie, shots[i], NULL);
        lie = flight_lie(ghost);
    }
    stage->ghost_shown = played < count;
    ghost->position = lie.position;
    ghost->outcome = OUTCOME_STOPPED;
    if (launch && played < count)
        flight_launch(ghost, hole, lie, shots[played]);
}

static void flourish(Stage *stage, EffectKind kind, Vec at, Ink ink, double size)
{
    if (!app_reduced_motion(stage->app))
        effects_add(&stage->effects, (Effect){kind, at, ink, size, .steps = 36 + 2 * (int)size});
}

static void label(Stage *stage, Vec at, Ink ink, const char *text)
{
    /* Beside the path, on the side where there is more room. */
    Vec aside = stage->canvas.turned ? vec(at.x < FIELD_WIDTH / 2 ? 8 : -8, 0) : vec(0, -8);
    if (!stage->app->instant)
        effects_add(&stage->effects,
                    (Effect){EFFECT_LABEL, vec_add(at, aside), ink, .text = text, .steps = 120});
}

static void show_assists(Stage *stage, PlanetSet earned)
{
    if (earned & ~stage->assisted)
        label(stage, stage->flight.position, INK_ACCENT, "+200");
    stage->assisted |= earned;
}

static void end_flight(Stage *stage)
{
    const Flight *flight = &stage->flight;
    Vec at = flight->position;
    stage->flying = false;
    stage->sunk = flight->outcome == OUTCOME_SUNK;
    stage->has_last = true;
    stage->last_from = stage->lie;
    stage->last_shot = stage->shot;
    stage->lie = flight_lie(flight);
    app_restage(stage->app);
    show_assists(stage, round_new_assists(flight, 0));
    if (stage->sunk) {
        stage->spiral = app_reduced_motion(stage->app) ? 0 : SPIRAL_STEPS;
        app_bell(stage->app);
    } else if (flight->outcome == OUTCOME_LOST) {
        flourish(stage, EFFECT_SPARKS, at, INK_BAD, 16);
        label(stage, at, INK_BAD, "LOST");
        app_bell(stage->app);
    } else {
        flourish(stage, flight->planet == NO_BODY ? EFFECT_RIPPLE : EFFECT_SPARKS, at, INK_TRAIL,
                 7);
    }
}

static void fly(Stage *stage)
{
    Flight *flight = &stage->flight;
    bool goes_on = flight_step(flight);
    stage->path[flight->steps - 1] = flight->position;
    if (flight->jumped)
        flourish(stage, EFFECT_RIPPLE, flight->position, INK_WORMHOLE, 9);
    if (goes_on)
        show_assists(stage, flight->entered & ~flight->glowing);
    else
        end_flight(stage);
}

bool stage_is_busy(const Stage *stage)
{
    return stage->flying || stage->spiral > 0 || stage->ghost.outcome == OUTCOME_FLYING;
}

bool stage_is_moving(const Stage *stage)
{
    return stage_is_busy(stage) || stage->effects.count > 0;
}

void stage_step(Stage *stage)
{
    effects_step(&stage->effects);
    if (stage->ghost.outcome == OUTCOME_FLYING && !flight_step(&stage->ghost))
        stage->ghost_shown = stage->ghost.outcome != OUTCOME_SUNK;
    if (stage->flying) {
        fly(stage);
    } else if (stage->spiral > 0 && --stage->spiral == 0) {
        flourish(stage, EFFECT_RIPPLE, stage->hole.layout.blackhole, INK_HOLE, 22);
        flourish(stage, EFFECT_SPARKS, stage->hole.layout.blackhole, INK_ACCENT, 26);
    }
}

void stage_skip(Stage *stage)
{
    while (stage_is_busy(stage))
        stage_step(stage);
}

void stage_scene(Stage *stage)
{
    stage->canvas = panel_lay_out(stage->app, &stage->panel);
    field_paint_still(&stage->canvas, &stage->hole.layout);
    if (stage->has_last) {
        Flight flight;
        Vec path[FLIGHT_MAX_STEPS];
        flight_simulate(&flight, &stage->hole.layout, stage->last_from, stage->last_shot, path);
        field_paint_path(&stage->canvas, path, 0, flight.steps, 1, faint);
    }
}

static void draw_flight(const Stage *stage)
{
    const Canvas *canvas = &stage->canvas;
    int steps = stage->flight.steps;
    int tail = app_reduced_motion(stage->app) ? steps : int_max(steps - TRAIL_STEPS, 0);
    field_paint_path(canvas, stage->path, 0, tail, 1, faint);
    field_paint_path(canvas, stage->path, tail, steps, 1,
                     (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_POINT});
    field_paint_comet(canvas, stage->flight.position, INK_COMET);
}

/* Round and down, the way that the comet was already turning. */
static void draw_spiral(const Stage *stage)
{
    Vec centre = stage->hole.layout.blackhole;
    Vec arm = vec_sub(stage->flight.position, centre);
    double turn = vec_cross(arm, stage->flight.velocity) < 0 ? -SPIRAL_DEGREES : SPIRAL_DEGREES;
    for (int lag = 0; lag < 8 && stage->spiral + lag <= SPIRAL_STEPS; lag++) {
        double left = (double)(stage->spiral + lag) / SPIRAL_STEPS;
        Vec at = vec_along(centre, trig_heading(trig_bearing(arm) + turn * (1 - left)),
                           vec_length(arm) * left * (3 - 2 * left * left));
        if (lag == 0 && left > 0.3)
            field_paint_comet(&stage->canvas, at, INK_COMET);
        else
            canvas_point(&stage->canvas, at, (Pen){INK_TRAIL, LAYER_DOTS, STROKE_POINT});
    }
}

/* An orbiting body costs more bytes than the comet, and moves about a dot in six frames. So it is
 * drawn that often, where it will be half way to the next time. */
static int orbit_clock(const Stage *stage)
{
    int stride = int_clamp(ORBIT_FRAMES * STEPS_PER_SECOND / stage->app->terminal.fps, 1,
                           STEPS_PER_SECOND / 2);
    return stage->flight.clock - stage->flight.steps % stride + stride / 2;
}

void stage_draw(const Stage *stage, int wait)
{
    const Canvas *canvas = &stage->canvas;
    Lie lie = lie_wait(&stage->hole.layout, stage->lie, stage->flying ? 0 : wait);
    if (stage->whirling)
        field_sketch_moving(canvas, &stage->hole.layout, lie.clock);
    else
        field_paint_moving(canvas, &stage->hole.layout,
                           stage->flying ? orbit_clock(stage) : lie.clock, !stage->flying);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (stage->rivals_shown >> player & 1)
            canvas_symbol(canvas, stage->rivals[player], (uint32_t)('1' + player), INK_GHOST,
                          LAYER_TRAIL);
    if (stage->ghost_shown)
        field_paint_comet(canvas, stage->ghost.position, INK_GHOST);
    if (stage->flying)
        draw_flight(stage);
    else if (stage->spiral > 0)
        draw_spiral(stage);
    else if (!stage->sunk)
        field_paint_comet(canvas, lie.position, INK_COMET);
    effects_paint(&stage->effects, canvas);
}

void stage_verdict(const Stage *stage, char *text, size_t size)
{
    static const char *const verdicts[] = {[OUTCOME_SUNK] = "In!",
                                           [OUTCOME_LANDED] = "Landed.",
                                           [OUTCOME_LOST] = "Lost! One penalty stroke.",
                                           [OUTCOME_STOPPED] = "Adrift.",
                                           [OUTCOME_TIMEOUT] = "Out of time."};
    Outcome outcome = stage->flight.outcome;
    double miss = NEAR_MISS;
    for (int i = 0; i < stage->flight.steps; i++)
        miss =
            fmin(miss, vec_distance(stage->path[i], stage->hole.layout.blackhole) - SINK_DISTANCE);
    if (outcome != OUTCOME_SUNK && miss < NEAR_MISS)
        text_format(text, size, "Missed by %.1f. %s", fmax(miss, 0.1), verdicts[outcome]);
    else
        text_format(text, size, "%s%s", verdicts[outcome],
                    outcome == OUTCOME_LOST || outcome == OUTCOME_SUNK ? ""
                                                                       : " Shoot on from here.");
}
