#include "screens/golf/hole_view.h"

#include "core/trig.h"
#include "draw/field.h"
#include "ui/panel.h"

#define ORBIT_FRAMES 6
#define TRAIL_STEPS 16
#define SPIRAL_STEPS 84
#define SPIRAL_DEGREES 900

static const Pen faint = {INK_PATH, LAYER_PATH, STROKE_LINE};

void hole_view_set(HoleView *view, const Round *round)
{
    if (view->sunk || !hole_equal(&view->hole.layout, &round->now.layout))
        view->effects.count = 0;
    view->hole = round->now;
    view->lie = round_lie(round);
    view->flying = view->sunk = view->ghost_shown = view->whirling = false;
    view->ghost.outcome = OUTCOME_STOPPED;
    view->spiral = 0;
    view->last.flight.steps = 0;
    if (round->previous[round->turn].shots > 0)
        result_fly(&view->last, &view->hole.layout, round->previous[round->turn].from,
                   round->previous[round->turn].shot, 0);
    view->rivals_shown = 0;
    for (int player = 0; player < round->players; player++) {
        view->rivals[player] = round->lies[player].position;
        if (player != round->turn && !round_score(round, player).done)
            view->rivals_shown |= 1u << player;
    }
    app_redraw(view->app);
}

void hole_view_launch(HoleView *view, const ShotResult *result)
{
    view->shown = *result;
    view->step = 0;
    view->flying = true;
    view->whirling = false;
}

void hole_view_set_ghost(HoleView *view, const Shot *shots, int count, int played, bool launch)
{
    const Hole *hole = &view->hole.layout;
    Flight *ghost = &view->ghost;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < played && i < count; i++) {
        flight_simulate(ghost, hole, lie, shots[i], NULL);
        lie = flight_lie(ghost);
    }
    view->ghost_shown = played < count;
    ghost->position = lie.position;
    ghost->outcome = OUTCOME_STOPPED;
    if (launch && played < count)
        flight_launch(ghost, hole, lie, shots[played]);
}

static void flourish(HoleView *view, EffectKind kind, Vec at, Ink ink, double size)
{
    if (!app_reduced_motion(view->app))
        effects_add(&view->effects, (Effect){kind, at, ink, size, .steps = 36 + 2 * (int)size});
}

static void label(HoleView *view, Vec at, Ink ink, const char *text)
{
    /* Beside the path, on the side where there is more room. */
    Vec aside = view->canvas.turned ? vec(at.x < FIELD_WIDTH / 2 ? 8 : -8, 0) : vec(0, -8);
    if (!view->app->instant)
        effects_add(&view->effects,
                    (Effect){EFFECT_LABEL, vec_add(at, aside), ink, .text = text, .steps = 120});
}

static void end_flight(HoleView *view)
{
    const Flight *flight = &view->shown.flight;
    Vec at = flight->position;
    view->flying = false;
    view->sunk = flight->outcome == OUTCOME_SUNK;
    view->last = view->shown;
    view->lie = flight_lie(flight);
    app_redraw(view->app);
    if (view->sunk) {
        view->spiral = app_reduced_motion(view->app) ? 0 : SPIRAL_STEPS;
        app_bell(view->app);
    } else if (flight->outcome == OUTCOME_LOST) {
        flourish(view, EFFECT_SPARKS, at, INK_BAD, 16);
        label(view, at, INK_BAD, "LOST");
        app_bell(view->app);
    } else {
        flourish(view, flight->planet == NO_BODY ? EFFECT_RIPPLE : EFFECT_SPARKS, at, INK_TRAIL, 7);
    }
}

static void fly(HoleView *view)
{
    Vec at = view->shown.path[view->step];
    int what = view->shown.what[view->step++];
    if (what & STEP_JUMPED)
        flourish(view, EFFECT_RIPPLE, at, INK_WORMHOLE, 9);
    if (what & STEP_ASSISTED)
        label(view, at, INK_ACCENT, "+200");
    if (view->step == view->shown.flight.steps)
        end_flight(view);
}

bool hole_view_is_busy(const HoleView *view)
{
    return view->flying || view->spiral > 0 || view->ghost.outcome == OUTCOME_FLYING;
}

bool hole_view_is_moving(const HoleView *view)
{
    return hole_view_is_busy(view) || view->effects.count > 0;
}

void hole_view_step(HoleView *view)
{
    effects_step(&view->effects);
    if (view->ghost.outcome == OUTCOME_FLYING && !flight_step(&view->ghost))
        view->ghost_shown = view->ghost.outcome != OUTCOME_SUNK;
    if (view->flying) {
        fly(view);
    } else if (view->spiral > 0 && --view->spiral == 0) {
        flourish(view, EFFECT_RIPPLE, view->hole.layout.blackhole, INK_HOLE, 22);
        flourish(view, EFFECT_SPARKS, view->hole.layout.blackhole, INK_ACCENT, 26);
    }
}

void hole_view_skip(HoleView *view)
{
    while (hole_view_is_busy(view))
        hole_view_step(view);
}

void hole_view_scene(HoleView *view)
{
    view->canvas = panel_lay_out(view->app, &view->panel);
    field_paint_still(&view->canvas, &view->hole.layout);
    field_paint_path(&view->canvas, view->last.path, 0, view->last.flight.steps, 1, faint);
}

static void draw_flight(const HoleView *view)
{
    const Canvas *canvas = &view->canvas;
    int steps = view->step;
    int tail = app_reduced_motion(view->app) ? steps : int_max(steps - TRAIL_STEPS, 0);
    field_paint_path(canvas, view->shown.path, 0, tail, 1, faint);
    field_paint_path(canvas, view->shown.path, tail, steps, 1,
                     (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_POINT});
    field_paint_comet(canvas, view->shown.path[int_max(steps - 1, 0)], INK_COMET);
}

/* Round and down, the way that the comet was already turning. */
static void draw_spiral(const HoleView *view)
{
    Vec centre = view->hole.layout.blackhole;
    Vec arm = vec_sub(view->shown.flight.position, centre);
    double turn =
        vec_cross(arm, view->shown.flight.velocity) < 0 ? -SPIRAL_DEGREES : SPIRAL_DEGREES;
    for (int lag = 0; lag < 8 && view->spiral + lag <= SPIRAL_STEPS; lag++) {
        double left = (double)(view->spiral + lag) / SPIRAL_STEPS;
        Vec at = vec_along(centre, trig_heading(trig_bearing(arm) + turn * (1 - left)),
                           vec_length(arm) * left * (3 - 2 * left * left));
        if (lag == 0 && left > 0.3)
            field_paint_comet(&view->canvas, at, INK_COMET);
        else
            canvas_point(&view->canvas, at, (Pen){INK_TRAIL, LAYER_DOTS, STROKE_POINT});
    }
}

/* An orbiting body costs more bytes than the comet, and moves about a dot in six frames. So it is
 * drawn that often, where it will be half way to the next time. */
static int orbit_clock(const HoleView *view)
{
    int stride =
        int_clamp(ORBIT_FRAMES * STEPS_PER_SECOND / view->app->fps, 1, STEPS_PER_SECOND / 2);
    return view->shown.flight.clock - view->shown.flight.steps + view->step - view->step % stride +
           stride / 2;
}

void hole_view_draw(const HoleView *view, int wait)
{
    const Canvas *canvas = &view->canvas;
    Lie lie = lie_wait(&view->hole.layout, view->lie, view->flying ? 0 : wait);
    if (view->whirling)
        field_outline_moving(canvas, &view->hole.layout, lie.clock);
    else
        field_paint_moving(canvas, &view->hole.layout, view->flying ? orbit_clock(view) : lie.clock,
                           !view->flying);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (view->rivals_shown >> player & 1)
            canvas_symbol(canvas, view->rivals[player], (uint32_t)('1' + player), INK_GHOST,
                          LAYER_TRAIL);
    if (view->ghost_shown)
        field_paint_comet(canvas, view->ghost.position, INK_GHOST);
    if (view->flying)
        draw_flight(view);
    else if (view->spiral > 0)
        draw_spiral(view);
    else if (!view->sunk)
        field_paint_comet(canvas, lie.position, INK_COMET);
    effects_paint(&view->effects, canvas);
}
