/* Driving one vehicle: keys in, time under control, and the picture out. */
#include <string.h>

#include "ui/lab.h"
#include "ui/screens.h"

#define SLOW_MOTION 4

/* A body this slow for this long is at rest. It outlasts any control that lets go by itself. */
#define REST_SPEED 0.4
#define REST_SPIN 2.0
#define REST_STEPS 90

#define SPARKS_SPEED 16.0

void deck_lay_out(Deck *deck)
{
    deck->canvas = panel_lay_out(deck->screen.app, &deck->panel);
}

void deck_reset(Deck *deck)
{
    Pilot fresh = {0};
    memcpy(fresh.down, deck->pilot.down, sizeof fresh.down);
    deck->pilot = fresh;
    deck->stick = (Stick){0};
    deck->skids.count = deck->skids.next = deck->effects.count = 0;
    deck->calm = REST_STEPS;
    deck->sampled = deck->vehicle->body;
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

static void work_control(Deck *deck, const Input *input, PilotKey key)
{
    if (deck->vehicle->kind == VEHICLE_BRICK && input->phase != PHASE_RELEASE)
        return;
    if (deck->screen.app->terminal.key_ups || input->phase == PHASE_RELEASE)
        pilot_hold(&deck->pilot, key, input->phase != PHASE_RELEASE);
    else
        pilot_tap(&deck->pilot, deck->vehicle, key);
}

int deck_input(Deck *deck, const Input *input, int action)
{
    if (input->kind == INPUT_FOCUS_LOST)
        deck_wake(&deck->screen);
    if (input->kind == INPUT_KEY && input->phase == PHASE_RELEASE && action == NO_ACTION)
        action = action_let_go(deck->screen.app, input);
    bool control = action != NO_ACTION && action < PILOT_KEYS;
    bool repeats = (control && action != PILOT_BRAKE) || action == LAB_STEP ||
                   action == LAB_LOWER || action == LAB_RAISE;
    if (action != NO_ACTION)
        deck->calm = 0;
    if (control)
        work_control(deck, input, (PilotKey)action);
    if (input->phase == PHASE_RELEASE || (input->phase == PHASE_REPEAT && !repeats))
        return NO_ACTION;
    deck->forces ^= action == LAB_FORCES;
    deck->slow ^= action == LAB_SLOW;
    deck->paused ^= action == LAB_PAUSE;
    if (action == LAB_STEP) {
        deck->paused = true;
        deck->advance(deck);
    }
    return action;
}

void deck_step(Screen *screen)
{
    Deck *deck = (Deck *)screen;
    deck->lag = deck->slow ? (deck->lag + 1) % SLOW_MOTION : 0;
    if (deck->lag == 0)
        deck->advance(deck);
}

/* Keys that came up under a menu, or in another window, were never seen to. */
void deck_wake(Screen *screen)
{
    Deck *deck = (Deck *)screen;
    Pilot before = deck->pilot;
    pilot_release(&deck->pilot);
    if (memcmp(before.down, deck->pilot.down, sizeof before.down) != 0)
        deck->calm = 0;
}

Stick deck_steer(Deck *deck)
{
    Stick stick = pilot_step(&deck->pilot, deck->vehicle);
    if (!stick_equal(stick, deck->stick))
        deck->calm = 0;
    return deck->stick = stick;
}

void deck_flourish(Deck *deck, EffectKind kind, Vec at, Ink ink, double size)
{
    if (!app_reduced_motion(deck->screen.app))
        effects_add(&deck->effects, (Effect){kind, at, ink, size, .steps = 24 + 2 * (int)size});
}

void deck_follow(Deck *deck, const Controls *controls, Impact impact)
{
    const Body *body = &deck->vehicle->body;
    bool still = vec_length(body->velocity) < REST_SPEED && fabs(body->spin) < REST_SPIN;
    deck->calm = still ? int_min(deck->calm + 1, REST_STEPS) : 0;
    deck->tick = (deck->tick + 1) % RACE_MAX_STEPS;
    if (deck->tick % LAB_READING_STEPS == 0 || deck->paused)
        deck->sampled = *body;
    craft_track_skids(&deck->skids, deck->vehicle, controls);
    if (impact.speed > SPARKS_SPEED && deck->effects.count == 0)
        deck_flourish(deck, EFFECT_SPARKS, impact.at, INK_ACCENT, 7);
}

bool deck_is_at_rest(const Deck *deck)
{
    return deck->calm == REST_STEPS && deck->effects.count == 0;
}

void deck_paint(const Deck *deck, const Controls *controls, Vec gravity)
{
    craft_paint_skids(&deck->canvas, &deck->skids);
    effects_paint(&deck->effects, &deck->canvas);
    craft_paint(&deck->canvas, deck->vehicle, controls,
                app_reduced_motion(deck->screen.app) ? 0 : deck->tick);
    if (deck->forces)
        craft_paint_forces(&deck->canvas, deck->vehicle, controls, gravity);
}
