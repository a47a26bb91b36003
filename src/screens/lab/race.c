/* A time trial or a flight: its clock, its keys and its end. */
#include <stdlib.h>

#include "screens/lab/racer.h"

/* Takes over the run. */
static void keep_if_best(Racer *racer, LabRun run)
{
    bool better = lab_run_beats(&run, &racer->best);
    tape_free(better ? &racer->best.tape : &run.tape);
    if (better)
        racer->best = run;
}

/* The clock waits for the first control. */
void racer_restart(Racer *racer)
{
    App *app = racer->cockpit.screen.app;
    /* Another game may have stored a better run. Where nothing can be stored, the best lasts as
     * long as the screen. */
    keep_if_best(racer, lab_bests_find(app->profile, &racer->challenge, &(Path){""}));
    keep_if_best(racer, racer->run);
    racer->run = (LabRun){0};
    racer->medals = lab_medals(&racer->challenge);
    race_start(&racer->race, &racer->challenge);
    racer_choose_ghost(racer, racer->wanted);
    racer->stalled_steps = 0;
    racer->cockpit.paused = false;
    cockpit_reset(&racer->cockpit);
    racer->started = racer->cockpit.pilot.down[PILOT_MORE];
    racer->cockpit.still_steps = 0;
}

static void end_race(Racer *racer)
{
    Cockpit *cockpit = &racer->cockpit;
    App *app = cockpit->screen.app;
    const Race *race = &racer->race;
    LabRun *run = &racer->run;
    Vec at = race->vehicle.body.position;
    bool finished = race->state == RACE_FINISHED;
    run->flaw = lab_medals_flaw(&racer->medals, &run->timing);
    run->medal = lab_medals_won(&racer->medals, &run->timing);
    if (finished && !racer->replaying)
        lab_bests_store(app->profile, &racer->challenge, &run->tape);
    if (finished) {
        at = racer_flies(racer) ? racer->challenge.hole.blackhole : at;
        cockpit_add_effect(cockpit, EFFECT_RIPPLE, at, INK_HOLE, 22);
    }
    if (race->state != RACE_RUNNING)
        cockpit_add_effect(cockpit, EFFECT_SPARKS, at, finished ? INK_ACCENT : INK_BAD, 24);
    for (int ring = 1; ring <= (int)run->medal; ring++)
        cockpit_add_effect(cockpit, EFFECT_RIPPLE, at, medal_ink(run->medal), 22 + 12 * ring);
    cockpit->pilot = (Pilot){0};
    app_bell(app);
    app_announce(app, racer_verdict(racer).text);
    events_race(app->events, race, &run->timing, lab_medals_word(run->medal));
}

static void light_beacons(Racer *racer, BeaconSet set)
{
    const Hole *hole = &racer->challenge.hole;
    for (int i = 0; i < hole->beacon_count; i++)
        if (set >> i & 1)
            cockpit_add_effect(&racer->cockpit, EFFECT_RIPPLE, hole->beacons[i], INK_GOLD, 12);
    app_redraw(racer->cockpit.screen.app);
}

void racer_step(Racer *racer, Stick stick)
{
    Cockpit *cockpit = &racer->cockpit;
    Race *race = &racer->race;
    BeaconSet lit = race->lit;
    bool in_flight = race->planet == NO_BODY;
    timing_step(&racer->run.timing, race, stick);
    cockpit_after_step(cockpit, &race->controls, race->impact);
    if (race->jumped || (in_flight && race->planet != NO_BODY))
        cockpit_add_effect(cockpit, EFFECT_RIPPLE, race->vehicle.body.position,
                           race->jumped ? INK_WORMHOLE : INK_TRAIL, 9);
    if (race->lit != lit)
        light_beacons(racer, race->lit & ~lit);
    if (racer_is_over(racer))
        end_race(racer);
}

static void advance(Cockpit *cockpit)
{
    Racer *racer = (Racer *)cockpit;
    effects_step(&cockpit->effects);
    if (racer_is_over(racer))
        return;
    taps_prepare_pilot(&cockpit->pilot, &racer->race);
    Stick stick = cockpit_steer(cockpit);
    racer->started = true;
    tape_add(&racer->run.tape, stick, 1);
    racer_step(racer, stick);
    bool slow = vec_length(racer->race.vehicle.body.velocity) < PILOT_STALL_SPEED;
    racer->stalled_steps = slow && stick.power > 0 ? racer->stalled_steps + 1 : 0;
    if (racer_ghost_is_out(racer) && tape_read(&racer->ghost_run.tape, &racer->head, &stick))
        race_step(&racer->ghost, stick);
}

/* When nothing moves and the engine is off, the clock stops too: standing still gains nothing. */
static bool moving(const Screen *screen)
{
    const Racer *racer = (const Racer *)screen;
    const Race *race = &racer->race;
    if (racer->cockpit.paused || !racer->started)
        return false;
    if (racer_is_over(racer))
        return racer->cockpit.effects.count > 0;
    bool changing = race->planet == NO_BODY ? !race->on_tee : race->fuel < RACE_FULL_TANK;
    return !cockpit_is_at_rest(&racer->cockpit) || racer->cockpit.stick.power != 0 ||
           racer_ghost_is_out(racer) ||
           (racer_flies(racer) && (changing || hole_moves(&racer->challenge.hole)));
}

static void open_next(const Racer *racer)
{
    App *app = racer->cockpit.screen.app;
    lab_race_open(app, racer->challenge.kind, racer->index + 1);
    racer_choose_ghost((Racer *)app->top, racer->wanted);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Racer *racer = (Racer *)screen;
    bool over = racer_is_over(racer);
    action = cockpit_input(&racer->cockpit, input, action);
    if (action == LAB_NEXT && racer_has_next(racer))
        open_next(racer);
    else if (action == LAB_RESET || (action == LAB_NEXT && over))
        racer_restart(racer);
    else if (action == LAB_MENU)
        racer_open_menu(racer);
    else if (action >= LAB_VEHICLE && action <= LAB_RAISE && action != LAB_FORCES)
        app_toast(screen->app, "That key works in the sandbox.");
    else if (action == PILOT_MORE || action == PILOT_LESS)
        racer->started = true;
    else if (action == PILOT_LEFT || action == PILOT_RIGHT)
        racer->started |= racer_flies(racer);
    return true;
}

/* The alarm that polls the track's file skips cockpit_wake, which would release the held keys. */
static void wake(Screen *screen)
{
    Racer *racer = (Racer *)screen;
    if (*racer->file.path.text && screen->alarm == 0)
        racer_poll_track(racer);
    else
        cockpit_wake(screen);
}

void racer_close(Screen *screen)
{
    Racer *racer = (Racer *)screen;
    tape_free(&racer->run.tape);
    tape_free(&racer->best.tape);
    tape_free(&racer->ghost_run.tape);
    tape_free(&racer->given_tape);
}

#define RACE_SCREEN(name)                                                                          \
    {                                                                                              \
        name, lab_about, &lab_keys, .role = "lab", .key_ups = true, .scene = racer_scene,          \
                                    .draw = racer_draw, .input = take, .moving = moving,           \
                                    .step = cockpit_step, .wake = wake, .close = racer_close       \
    }

static const ScreenKind kinds[] = {
    [CHALLENGE_TRIAL] = RACE_SCREEN("trial"), [CHALLENGE_FLIGHT] = RACE_SCREEN("flight")};

Racer *racer_push(App *app, const ScreenKind *kind, const Challenge *challenge)
{
    Racer *racer = app_push(app, kind, sizeof *racer);
    racer->challenge = *challenge;
    racer->cockpit.vehicle = &racer->race.vehicle;
    racer->cockpit.race = &racer->race;
    racer->cockpit.ghost = &racer->ghost;
    return racer;
}

Racer *racer_open(App *app, const Challenge *challenge)
{
    Racer *racer = racer_push(app, &kinds[challenge->kind], challenge);
    racer->cockpit.advance = advance;
    racer_restart(racer);
    return racer;
}

void lab_race_open(App *app, ChallengeKind kind, int index)
{
    int count = 0;
    Challenge *list = lab_bests_challenges(kind, &count);
    Racer *racer = racer_open(app, &list[index]);
    racer->index = index;
    racer->count = count;
    free(list);
}
