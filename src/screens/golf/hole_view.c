#include "screens/golf/hole_view.h"

#include <string.h>

#include "core/trig.h"
#include "draw/climate.h"
#include "draw/comet.h"
#include "draw/field.h"
#include "draw/pull.h"
#include "ui/panel.h"

#define GHOST MAX_PLAYERS
#define ORBIT_FRAMES 6
#define SPIRAL_STEPS 84
#define SPIRAL_DEGREES 900
#define CLOSE_SHAVE 3.0      /* a miss by less is worth a word */
#define SUSPENSE_RADIUS 13.0 /* round the black hole, within which such a shot is slowed */

static Ink ink_of(int player)
{
    return player == GHOST ? INK_GHOST : palette_player(player);
}

static Pen path_pen(int player)
{
    return (Pen){ink_of(player), LAYER_PATH, STROKE_SPECK, 0.45};
}

void hole_view_set(HoleView *view, const Round *round)
{
    if (view->sunk || !hole_equal(&view->hole.layout, &round->now.layout))
        view->effects.count = 0;
    view->hole = round->now;
    view->climate = climate_of(&round->course_id, round->first + round->hole);
    view->lie = round_lie(round);
    view->player = round->turn;
    view->flying = view->sunk = view->winding_fast = false;
    view->wait = view->spiral = view->ghost.flight.steps = 0;
    memset(view->rivals, 0, sizeof view->rivals);
    for (int player = 0; player < round->players; player++) {
        HoleShots played = round_hole_shots(round, round->hole, player);
        view->rivals[player] =
            (OtherComet){!round_score(round, player).done, round->lies[player].position,
                         played.count > 0, played.shots[int_max(played.count - 1, 0)]};
    }
    view->rivals[view->player] = (OtherComet){0};
    view->fan = fan_of(round);
    app_redraw(view->app);
}

void hole_view_toggle_pull(HoleView *view)
{
    App *app = view->app;
    app->shows_pull = !app->shows_pull;
    app_redraw(app);
    if (app->shows_pull)
        app_toast(app, "Close, bright arrows are a strong pull. Double ones are a push.");
}

void hole_view_wait(HoleView *view, int wait, bool winding_fast)
{
    if (winding_fast != view->winding_fast || (wait != view->wait && !winding_fast))
        app_redraw(view->app);
    view->wait = wait;
    view->winding_fast = winding_fast;
}

void hole_view_set_ghost(HoleView *view, const HoleShots *ghost, int played, bool launch)
{
    const Played *next = played < ghost->count ? &ghost->shots[played] : NULL;
    int flown = int_min(played, ghost->count);
    view->rivals[GHOST] = (OtherComet){next != NULL, next ? next->from.position : vec(0, 0),
                                       flown > 0, ghost->shots[int_max(flown - 1, 0)]};
    view->ghost_step = view->ghost.flight.steps = 0;
    if (launch && next)
        result_fly(&view->ghost, &view->hole.layout, next->from, next->shot, 0);
}

static void add_effect(HoleView *view, EffectKind kind, Vec at, Ink ink, double size)
{
    /* Sparks in the middle of a flight would double its bytes. */
    bool dear = view->flying && kind == EFFECT_SPARKS && view->app->surface &&
                view->app->surface->saves_bytes;
    if (!app_reduced_motion(view->app) && !dear)
        effects_add(&view->effects, (Effect){kind, at, ink, size, .steps = 30 + 2 * (int)size});
}

static void label(HoleView *view, Vec at, Ink ink, const char *text)
{
    /* Beside the path, on the side where there is more room. */
    Vec aside = view->canvas.turned ? vec(at.x < FIELD_WIDTH / 2 ? 9 : -9, 0) : vec(0, -9);
    if (!view->app->instant && !view->quiet)
        effects_add(&view->effects,
                    (Effect){EFFECT_LABEL, vec_add(at, aside), ink, .text = text, .steps = 120});
}

void hole_view_launch(HoleView *view, const ShotResult *result)
{
    view->shown = *result;
    view->step = 0;
    view->lit = result->flight.from.lit;
    view->flying = true;
    view->winding_fast = false;
    if (hole_moves(&view->hole.layout))
        app_redraw(view->app);
    add_effect(view, EFFECT_FLASH, result->path[0], INK_GOLD, 6 + result->shot.power / 12.0);
    add_effect(view, EFFECT_SPARKS, result->path[0], INK_GOLD, 2 + result->shot.power / 12.0);
}

BeaconSet hole_view_lit(const HoleView *view)
{
    return view->flying ? view->lit : view->lie.lit;
}

static void add_beacon_effects(HoleView *view, BeaconSet beacons, EffectKind kind, Ink ink,
                               double size)
{
    for (int i = 0; i < view->hole.layout.beacon_count; i++)
        if (beacons >> i & 1)
            add_effect(view, kind, view->hole.layout.beacons[i], ink, size);
}

static void light_beacons(HoleView *view, Vec at)
{
    static const char *const counts[HOLE_MAX_BEACONS] = {"OPEN!",   "1 to go", "2 to go",
                                                         "3 to go", "4 to go", "5 to go"};
    const Hole *hole = &view->hole.layout;
    BeaconSet fresh = hole_beacons_at(hole, at) & ~view->lit;
    view->lit |= fresh;
    int dark = hole->beacon_count - bit_count(view->lit);
    app_redraw(view->app);
    add_beacon_effects(view, fresh, EFFECT_FLASH, INK_GOLD, 20);
    add_beacon_effects(view, fresh, EFFECT_SPARKS, INK_GOLD, 14);
    label(view, dark ? at : hole->blackhole, dark ? INK_ACCENT : INK_GOOD, counts[dark]);
    if (dark == 0) {
        add_effect(view, EFFECT_FLASH, hole->blackhole, INK_HOLE, 30);
        add_effect(view, EFFECT_RIPPLE, hole->blackhole, INK_HOLE, 22);
    }
}

static void end_flight(HoleView *view)
{
    const Flight *flight = &view->shown.flight;
    Vec at = flight->position;
    view->flying = false;
    view->sunk = flight->outcome == OUTCOME_SUNK;
    fan_add(&view->fan, view->lie, view->shown.shot);
    view->lie = flight_lie(flight);
    view->wait = 0;
    app_redraw(view->app);
    if (view->sunk) {
        view->spiral = app_reduced_motion(view->app) ? 0 : SPIRAL_STEPS;
        if (!view->quiet)
            app_bell(view->app);
    } else if (flight->outcome == OUTCOME_LOST) {
        add_effect(view, EFFECT_FLASH, at, INK_REPULSOR, 22);
        add_effect(view, EFFECT_SPARKS, at, INK_REPULSOR, 16);
        add_beacon_effects(view, flight->lit & ~flight->from.lit, EFFECT_RIPPLE, INK_REPULSOR, 10);
        label(view, at, INK_BAD, "LOST");
        app_bell(view->app);
    } else {
        add_effect(view, EFFECT_FLASH, at, ink_of(view->player), 11);
        add_effect(view, flight->planet == NO_BODY ? EFFECT_RIPPLE : EFFECT_SPARKS, at,
                   flight->planet == NO_BODY ? ink_of(view->player) : INK_CREAM, 10);
    }
}

/* The planet whose glow the comet has just left flares up. */
static void show_assist(HoleView *view, Vec at)
{
    const Hole *hole = &view->hole.layout;
    int clock = view->shown.flight.clock - view->shown.flight.steps + view->step;
    for (int i = 0; i < hole->planet_count; i++) {
        Vec centre = planet_position(&hole->planets[i], clock);
        double reach = GLOW_RADII * hole->planets[i].radius;
        if (fabs(vec_distance(at, centre) - reach) < COMET_RADIUS)
            add_effect(view, EFFECT_FLASH, centre, INK_GOLD, 1.2 * reach);
    }
    add_effect(view, EFFECT_SPARKS, at, INK_GOLD, 8);
    label(view, at, INK_ACCENT, "+200");
}

static void fly(HoleView *view)
{
    const ShotResult *shown = &view->shown;
    Vec goal = view->hole.layout.blackhole;
    Vec at = shown->path[view->step];
    bool close = shown->miss < CLOSE_SHAVE && hole_is_open(&view->hole.layout, view->lit);
    view->step_repeated = !view->step_repeated && close && vec_within(at, goal, SUSPENSE_RADIUS) &&
                          !app_reduced_motion(view->app);
    if (view->step_repeated)
        return;
    int what = shown->what[view->step++];
    for (int end = 0; what & STEP_JUMPED && end < 2; end++) {
        Vec mouth = shown->path[int_max(view->step - 1 - end, 0)];
        add_effect(view, EFFECT_FLASH, mouth, INK_WORMHOLE, 16);
        add_effect(view, EFFECT_RIPPLE, mouth, INK_WORMHOLE, 11);
    }
    if (what & STEP_ASSISTED)
        show_assist(view, at);
    if (what & STEP_LIT)
        light_beacons(view, at);
    if (close && shown->miss > 0 && at.x == shown->nearest.x && at.y == shown->nearest.y) {
        add_effect(view, EFFECT_RIPPLE, goal, INK_HOLE, 12);
        label(view, at, INK_GOOD, "So close!");
    }
    if (view->step == shown->flight.steps)
        end_flight(view);
}

static bool ghost_flies(const HoleView *view)
{
    return view->ghost_step < view->ghost.flight.steps;
}

bool hole_view_is_busy(const HoleView *view)
{
    return view->flying || view->spiral > 0 || ghost_flies(view);
}

bool hole_view_is_moving(const HoleView *view)
{
    return hole_view_is_busy(view) || view->effects.count > 0;
}

void hole_view_step(HoleView *view)
{
    Vec goal = view->hole.layout.blackhole;
    effects_step(&view->effects);
    if (view->flying) {
        fly(view);
    } else if (view->spiral > 0 && --view->spiral == 0) {
        add_effect(view, EFFECT_FLASH, goal, INK_HOLE, 38);
        add_effect(view, EFFECT_RIPPLE, goal, INK_HOLE, 30);
        add_effect(view, EFFECT_SPARKS, goal, INK_GOLD, 28);
    }
    if (ghost_flies(view) && !(view->flying && view->step_repeated)) {
        view->rivals[GHOST].position = view->ghost.path[view->ghost_step++];
        view->rivals[GHOST].shown = ghost_flies(view) || view->ghost.flight.outcome != OUTCOME_SUNK;
    }
}

void hole_view_skip(HoleView *view)
{
    while (hole_view_is_busy(view))
        hole_view_step(view);
}

static Lie lie_shown(const HoleView *view)
{
    return lie_wait(&view->hole.layout, view->lie, view->wait);
}

void hole_view_paint_trail(const HoleView *view, Played played, Pen pen)
{
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    flight_simulate(&flight, &view->hole.layout, played.from, played.shot, path);
    comet_paint_path(&view->canvas, path, flight.steps, pen);
}

/* Whether the bodies that orbit are out of the scene. */
static bool is_orbiting(const HoleView *view)
{
    return (view->flying || view->winding_fast) && hole_moves(&view->hole.layout);
}

void hole_view_paint_still(HoleView *view)
{
    const Hole *hole = &view->hole.layout;
    field_paint_sky(&view->canvas, (uint64_t)field_kind(hole, 0));
    field_paint_objects(&view->canvas, hole,
                        is_orbiting(view) ? FIELD_NO_CLOCK : lie_shown(view).clock);
    field_paint_goals(&view->canvas, hole, hole_view_lit(view));
    for (int player = 0; player <= GHOST; player++)
        if (view->rivals[player].has_trail)
            hole_view_paint_trail(view, view->rivals[player].last, path_pen(player));
    fan_paint(&view->fan, &view->canvas, hole, !view->quiet);
}

void hole_view_scene(HoleView *view)
{
    view->canvas = panel_lay_out(view->app, &view->panel);
    view->canvas.climate = view->climate;
    field_paint_ground(&view->canvas);
    hole_view_paint_still(view);
    if (view->app->shows_pull && !is_orbiting(view))
        pull_paint(&view->canvas, &view->hole.layout, lie_shown(view).clock);
}

static void draw_flight(const HoleView *view, const Vec *path, int steps, Ink ink)
{
    comet_paint_path(&view->canvas, path, steps, (Pen){ink, LAYER_PATH, STROKE_SPECK, 0.3});
    if (!app_reduced_motion(view->app))
        comet_paint_tail(&view->canvas, path, steps, ink);
}

/* Round and down, the way that the comet was already turning. */
static void draw_spiral(const HoleView *view)
{
    Vec centre = view->hole.layout.blackhole;
    Vec arm = vec_sub(view->shown.flight.position, centre);
    Vec path[SPIRAL_STEPS + 1];
    int steps = SPIRAL_STEPS + 1 - view->spiral;
    double turn =
        vec_cross(arm, view->shown.flight.velocity) < 0 ? -SPIRAL_DEGREES : SPIRAL_DEGREES;
    for (int i = 0; i < steps; i++) {
        double left = 1 - (double)i / SPIRAL_STEPS;
        path[i] = vec_along(centre, trig_heading(trig_bearing(arm) + turn * (1 - left)),
                            vec_length(arm) * left * (3.4 - 2.4 * left * left));
    }
    light_flash(&view->canvas, centre, SINK_DISTANCE, 18,
                (Shade){INK_HOLE, 0.4 * steps / SPIRAL_STEPS});
    comet_paint_tail(&view->canvas, path + int_max(steps - 12, 0), int_min(steps, 12),
                     ink_of(view->player));
    if (3 * view->spiral > SPIRAL_STEPS)
        comet_paint_flying(&view->canvas, path[steps - 1], ink_of(view->player));
}

/* An orbiting body costs far more bytes than the comet, and moves about a dot in six frames. So a
 * surface that saves bytes has it drawn that often, where it will be half way to the next time. */
static int orbit_clock(const HoleView *view)
{
    int stride = !view->canvas.surface->saves_bytes
                     ? 1
                     : int_clamp(ORBIT_FRAMES * STEPS_PER_SECOND / int_min(view->app->fps, 20), 1,
                                 STEPS_PER_SECOND / 2);
    return view->shown.flight.clock - view->shown.flight.steps + view->step - view->step % stride +
           stride / 2;
}

void hole_view_draw(const HoleView *view, const Preview *aim, bool warn)
{
    const Canvas *canvas = &view->canvas;
    Lie lie = lie_shown(view);
    if (view->flying)
        field_paint_moving(canvas, &view->hole.layout, orbit_clock(view));
    else if (view->winding_fast)
        field_outline_moving(canvas, &view->hole.layout, lie.clock);
    if (view->app->shows_pull && view->flying && is_orbiting(view) && !canvas->surface->saves_bytes)
        pull_paint(canvas, &view->hole.layout, orbit_clock(view));
    if (ghost_flies(view))
        draw_flight(view, view->ghost.path, view->ghost_step, INK_GHOST);
    if (view->flying)
        draw_flight(view, view->shown.path, view->step, fan_next_ink(&view->fan, view->lie));
    if (aim && !view->winding_fast && (!view->flying || view->step < aim->flight.steps))
        comet_paint_forecast(canvas, aim, hole_view_lit(view));
    if (aim)
        comet_paint_aim(canvas, aim, warn, view->flying ? view->step : 0);
    for (int player = 0; player <= GHOST; player++)
        if (view->rivals[player].shown)
            comet_paint_rival(canvas, view->rivals[player].position,
                              player == GHOST ? 'G' : (uint32_t)('1' + player), ink_of(player));
    Vec comet = view->flying ? view->shown.path[int_max(view->step - 1, 0)] : lie.position;
    if (view->spiral > 0)
        draw_spiral(view);
    else if (view->flying)
        comet_paint_flying(canvas, comet, ink_of(view->player));
    else if (!view->sunk)
        comet_paint(canvas, comet, ink_of(view->player));
    surface_set_cursor(canvas->surface, canvas_cell(canvas, comet));
    effects_paint(&view->effects, canvas);
    fan_draw_labels(&view->fan, canvas->surface);
}
