/* What every lab screen does with its vehicle: the keys, pause and slow motion, and painting. */
#include <string.h>

#include "screens/lab/lab.h"

#define SLOW_MOTION 4

/* A body this slow for this long is at rest. It outlasts any control that lets go by itself. */
#define REST_SPEED 0.4
#define REST_SPIN 2.0
#define REST_STEPS 90

#define SPARKS_SPEED 16.0

void cockpit_reset(Cockpit *cockpit)
{
    Pilot fresh = {0};
    memcpy(fresh.down, cockpit->pilot.down, sizeof fresh.down);
    cockpit->pilot = fresh;
    cockpit->stick = (Stick){0};
    cockpit->skids.count = cockpit->skids.next = cockpit->effects.count = 0;
    cockpit->still_steps = REST_STEPS;
    cockpit->sampled = cockpit->vehicle->body;
    cockpit->load = (Load){0};
    cockpit->gauges = (Gauges){0};
    cockpit->view.shown = ZOOM_UNCHOSEN; /* the next layout finds the body afresh */
    app_redraw(cockpit->screen.app);
}

/* A key can come up with modifiers that it did not go down with. */
static int action_let_go(const App *app, const Input *input)
{
    Input bare = *input;
    const char *key = input->key;
    while (key[0] && key[1] == '-' && key[2])
        key += 2;
    text_format(bare.key, sizeof bare.key, "%s", key);
    return keymap_action(&lab_keys, app->settings, &bare);
}

static void use_control_key(Cockpit *cockpit, const Input *input, PilotKey key)
{
    if (cockpit->vehicle->kind == VEHICLE_BRICK && input->phase != PHASE_RELEASE)
        return;
    /* Until the first release came, a press was taken for a tap, which leaves the power on. */
    if (input->phase == PHASE_RELEASE && (key == PILOT_MORE || key == PILOT_LESS))
        cockpit->pilot.notch = 0;
    if (app_has_key_ups(cockpit->screen.app))
        pilot_hold(&cockpit->pilot, key, input->phase != PHASE_RELEASE);
    else
        pilot_tap(&cockpit->pilot, cockpit->vehicle, key);
}

static bool is_painted(const Cockpit *cockpit)
{
    return cockpit->screen.app->settings->value[SETTING_LAB_BODY] == BODY_PAINTED;
}

int cockpit_input(Cockpit *cockpit, const Input *input, int action)
{
    if (input->kind == INPUT_FOCUS_LOST)
        cockpit_wake(&cockpit->screen);
    if (input->kind == INPUT_KEY && input->phase == PHASE_RELEASE && action == NO_ACTION)
        action = action_let_go(cockpit->screen.app, input);
    bool control = action != NO_ACTION && action < PILOT_KEYS;
    bool repeats = (control && action != PILOT_BRAKE) || action == LAB_STEP ||
                   action == LAB_LOWER || action == LAB_RAISE;
    if (action != NO_ACTION)
        cockpit->still_steps = 0;
    if (control)
        use_control_key(cockpit, input, (PilotKey)action);
    if (input->phase == PHASE_RELEASE || (input->phase == PHASE_REPEAT && !repeats))
        return NO_ACTION;
    cockpit->forces ^= action == LAB_FORCES;
    if (action == LAB_WIREFRAME)
        app_change_setting(cockpit->screen.app, SETTING_LAB_BODY,
                           is_painted(cockpit) ? BODY_WIREFRAME : BODY_PAINTED);
    if (action == LAB_FORCES)
        app_redraw(cockpit->screen.app);
    if (action == LAB_ZOOM)
        view_next_zoom(cockpit);
    cockpit->slow ^= action == LAB_SLOW;
    cockpit->paused ^= action == LAB_PAUSE;
    if (action == LAB_STEP) {
        cockpit->paused = true;
        cockpit->advance(cockpit);
    }
    return action;
}

void cockpit_step(Screen *screen)
{
    Cockpit *cockpit = (Cockpit *)screen;
    cockpit->slow_steps = cockpit->slow ? (cockpit->slow_steps + 1) % SLOW_MOTION : 0;
    if (cockpit->slow_steps == 0)
        cockpit->advance(cockpit);
}

/* A key may have been released under a menu or in another window, so all are taken to be up. */
void cockpit_wake(Screen *screen)
{
    Cockpit *cockpit = (Cockpit *)screen;
    Pilot before = cockpit->pilot;
    cockpit->view.held = false;
    pilot_release(&cockpit->pilot);
    if (memcmp(before.down, cockpit->pilot.down, sizeof before.down) != 0)
        cockpit->still_steps = 0;
}

Stick cockpit_steer(Cockpit *cockpit)
{
    Stick stick = pilot_step(&cockpit->pilot, cockpit->vehicle);
    if (!stick_equal(stick, cockpit->stick))
        cockpit->still_steps = 0;
    return cockpit->stick = stick;
}

void cockpit_add_effect(Cockpit *cockpit, EffectKind kind, Vec at, Ink ink, double size)
{
    if (!app_reduced_motion(cockpit->screen.app))
        effects_add(&cockpit->effects, (Effect){kind, at, ink, size, .steps = 24 + 2 * (int)size});
}

Vec cockpit_gravity(const Cockpit *cockpit)
{
    const Race *race = cockpit->race;
    return !race ? cockpit->gravity : race->planet == NO_BODY ? race->gravity : vec(0, 0);
}

/* A body that gravity holds against a wall rattles for ever, so what counts is that it gets
 * nowhere. */
static bool is_still(const Cockpit *cockpit)
{
    const Body *body = &cockpit->vehicle->body;
    if (vec_length(cockpit->gravity) == 0)
        return vec_length(body->velocity) < REST_SPEED && fabs(body->spin) < REST_SPIN;
    return vec_within(body->position, cockpit->settled.position,
                      REST_SPEED * REST_STEPS * STEP_SECONDS) &&
           fabs(remainder(body->angle - cockpit->settled.angle, 360)) <
               REST_SPIN * REST_STEPS * STEP_SECONDS;
}

void cockpit_after_step(Cockpit *cockpit, const Controls *controls, Impact impact)
{
    const Body *body = &cockpit->vehicle->body;
    if (cockpit->still_steps == 0)
        cockpit->settled = *body;
    cockpit->still_steps = is_still(cockpit) ? int_min(cockpit->still_steps + 1, REST_STEPS) : 0;
    cockpit->tick = (cockpit->tick + 1) % RACE_MAX_STEPS;
    if (cockpit->tick % LAB_READOUT_STEPS == 0 || cockpit->paused) {
        cockpit->sampled = *body;
        cockpit->load = gauges_load(cockpit->vehicle, controls, cockpit_gravity(cockpit));
    }
    gauges_follow(&cockpit->gauges, body, impact);
    view_follow(cockpit);
    craft_track_skids(&cockpit->skids, cockpit->vehicle, controls);
    if (impact.speed > SPARKS_SPEED && cockpit->effects.count == 0 && !cockpit->forces)
        cockpit_add_effect(cockpit, EFFECT_SPARKS, impact.at, INK_ACCENT, 7);
}

bool cockpit_is_at_rest(const Cockpit *cockpit)
{
    return cockpit->still_steps == REST_STEPS && cockpit->effects.count == 0;
}

/* The black hole is shut while a beacon is dark. */
static void point_to_goal(const Canvas *canvas, const Race *race)
{
    const Hole *hole = &race->challenge->hole;
    int dark = 0;
    while (dark < hole->beacon_count && race->lit >> dark & 1)
        dark++;
    if (dark < hole->beacon_count)
        circuit_point_to(canvas, hole->beacons[dark], "beacon");
    else
        circuit_point_to(canvas, hole->blackhole, "hole");
}

void cockpit_paint(const Cockpit *cockpit, const Controls *controls)
{
    const App *app = cockpit->screen.app;
    const Canvas *canvas = &cockpit->canvas;
    const Race *race = cockpit->race;
    int tick = app_reduced_motion(app) ? 0 : cockpit->tick;
    if (!cockpit->forces) /* or they would be taken for lever arms */
        craft_paint_skids(canvas, &cockpit->skids);
    effects_paint(&cockpit->effects, canvas);
    if (cockpit->forces && is_painted(cockpit))
        craft_paint_dimmed(canvas, cockpit->vehicle, controls);
    else
        craft_paint(canvas, cockpit->vehicle, controls, tick, is_painted(cockpit));
    if (cockpit->forces) {
        craft_paint_hit(canvas, &cockpit->gauges);
        craft_paint_forces(canvas, cockpit->vehicle, controls, cockpit_gravity(cockpit));
    }
    if (race && race->challenge->kind == CHALLENGE_FLIGHT)
        point_to_goal(canvas, race);
    view_paint_map(cockpit);
    surface_set_cursor(canvas->surface, canvas_cell(canvas, cockpit->vehicle->body.position));
}
