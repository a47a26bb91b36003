/* A race's picture: the field, the figures round it and the advice. */
#include <stdlib.h>

#include "draw/field.h"
#include "screens/lab/racer.h"

#define COAST_STEPS 216 /* that the dots look ahead */
#define COAST_STEPS_PER_DOT 24
#define LAPS_SHOWN 3

void racer_scene(Screen *screen, Surface *surface)
{
    (void)surface;
    Racer *racer = (Racer *)screen;
    cockpit_lay_out(&racer->cockpit);
    if (racer_flies(racer))
        field_paint_lit(&racer->cockpit.canvas, &racer->challenge.hole, FIELD_NO_CLOCK,
                        racer->race.lit);
    else
        circuit_paint_track(&racer->cockpit.canvas, &racer->challenge.track);
}

/* The dots mark fixed moments, so that they stand still while the ship coasts. */
static void paint_coast(const Canvas *canvas, Race race)
{
    for (int i = 0; i < COAST_STEPS && race.state == RACE_RUNNING && race.planet == NO_BODY; i++) {
        race_step(&race, (Stick){0});
        if (race.steps % COAST_STEPS_PER_DOT == 0)
            canvas_point(canvas, race.vehicle.body.position,
                         (Pen){INK_DOTS, LAYER_TRAIL, STROKE_POINT, 0});
    }
    if (race.state == RACE_CRASHED)
        canvas_symbol(canvas, race.impact.at, 'X', INK_BAD, LAYER_DOTS);
}

static void paint_field(const Racer *racer)
{
    const Canvas *canvas = &racer->cockpit.canvas;
    const Race *race = &racer->race;
    bool running = race->state == RACE_RUNNING;
    if (racer_flies(racer))
        field_paint_moving(canvas, &racer->challenge.hole, race->steps / RACE_SLOWING);
    else
        circuit_paint_gates(canvas, &racer->challenge.track, race->gates);
    if (racer_flies(racer) && running && !race->on_tee)
        paint_coast(canvas, *race);
    if (racer->started && running && racer_ghost_is_out(racer))
        craft_paint_ghost(canvas, &racer->ghost.vehicle);
    if (running || !racer_flies(racer)) {
        cockpit_paint(&racer->cockpit, &race->controls);
        return;
    }
    effects_paint(&racer->cockpit.effects, canvas);
    if (race->state == RACE_CRASHED)
        canvas_symbol(canvas, race->impact.at, 'X', INK_BAD, LAYER_COMET);
}

static bool clock_runs(const Racer *racer)
{
    const Screen *screen = &racer->cockpit.screen;
    return !racer_is_over(racer) && screen->kind->moving(screen);
}

static Ink ghost_ink(GhostKind kind)
{
    return kind <= GHOST_GOLD ? medal_ink((Medal)kind) : INK_GHOST;
}

/* The ghost's time, and from the first gate on, the gap to it at the last. */
static Readout ghost_readout(const Racer *racer)
{
    int gate = racer->race.gates - 1;
    if (gate < 0)
        return lab_readout(racer_ghost_name(racer->shown), ghost_ink(racer->shown), "%s",
                           race_time(racer->ghost_run.timing.steps).text);
    int behind = racer->run.timing.splits[gate] - racer->ghost_run.timing.splits[gate];
    return lab_readout("Gap", behind > 0 ? INK_BAD : INK_GOOD, "%c%s", behind > 0 ? '+' : '-',
                       race_time(abs(behind)).text);
}

static void paint_header(const Racer *racer)
{
    const Race *race = &racer->race;
    const Track *track = &racer->challenge.track;
    bool narrow = racer->cockpit.canvas.surface->columns < 60;
    Readout readouts[4];
    int count = 0;
    if (!racer_flies(racer))
        readouts[count++] =
            lab_readout("Lap", INK_BRIGHT, "%d/%d",
                        int_min(race->gates / track->gate_count + 1, track->laps), track->laps);
    else if (racer->challenge.hole.beacon_count > 0)
        readouts[count++] = lab_readout("Lit", INK_BRIGHT, "%d/%d", bit_count(race->lit),
                                        racer->challenge.hole.beacon_count);
    int tenths = race->steps / LAB_READOUT_STEPS;
    readouts[count++] = clock_runs(racer)
                            ? lab_readout("Time", INK_BRIGHT, "%2d.%d ", tenths / 10, tenths % 10)
                            : lab_readout("Time", INK_BRIGHT, "%5s", race_time(race->steps).text);
    if (racer->replaying)
        readouts[count++] =
            lab_readout("of", INK_TEXT, "%s", race_time(racer->given_tape.steps).text);
    const LabRun *best = &racer->best;
    Text best_time = race_time(best->timing.steps);
    if (lab_run_finishes(best) && best->flaw == FLAW_NONE)
        readouts[count++] = lab_readout("Best", INK_GHOST, "%s", best_time.text);
    if (lab_run_finishes(&racer->ghost_run) && (racer->shown != GHOST_BEST || race->gates > 0))
        readouts[count++] = ghost_readout(racer);
    /* This one is long, and comes last so that it cannot crowd out the time to beat. */
    if (lab_run_finishes(best) && best->flaw != FLAW_NONE)
        readouts[count++] = lab_readout("Best", INK_GHOST, "%s (%s)", best_time.text,
                                        lab_medals_flaw_words(best->flaw));
    lab_hud_header(&racer->cockpit, narrow && racer->started ? "" : racer->challenge.name, readouts,
                   count);
}

/* The latest few, with the quickest of all picked out. */
static void paint_laps(const Timing *timing, Panel *panel)
{
    for (int lap = int_max(timing->lap_count - LAPS_SHOWN, 0); lap < timing->lap_count; lap++) {
        bool quickest = timing->lap_count > 1 && timing->laps[lap] == timing_best_lap(timing);
        panel_reading(panel, text_of("Lap %d", lap + 1).text, quickest ? INK_GOOD : INK_BRIGHT,
                      "%s", race_time(timing->laps[lap]).text);
    }
}

static void paint_panel(const Racer *racer)
{
    const Cockpit *cockpit = &racer->cockpit;
    const Race *race = &racer->race;
    bool over = racer_is_over(racer);
    const Body *body = over ? &race->vehicle.body : lab_hud_body(cockpit);
    Stick stick = racer->replaying ? cockpit->stick : pilot_peek(cockpit->pilot, cockpit->vehicle);
    Readout readouts[3];
    if (over)
        stick = (Stick){0};
    if (racer_flies(racer) && race->fuel == 0)
        stick.power = 0;
    Panel panel = lab_hud_controls(cockpit, stick);
    lab_motion_readouts(body, readouts);
    panel_gap(&panel);
    if (racer_flies(racer)) {
        Writer writer = panel_line(&panel);
        text_write(&writer, INK_DIM, "Fuel");
        writer = panel_line(&panel);
        text_gauge(&writer, race->fuel < RACE_FULL_TANK / 4 ? INK_BAD : INK_GOOD,
                   panel.area.columns, (double)race->fuel / RACE_FULL_TANK);
        panel_gap(&panel);
        double speed = over ? racer->run.timing.speed : vec_length(body->velocity);
        bool hard = speed > RACE_GENTLE_SPEED && race->planet == NO_BODY;
        if (race->state != RACE_FINISHED || racer->medals.soft)
            readouts[0] = lab_readout("Speed", hard ? INK_BAD : INK_GOOD, "%s %3.0f",
                                      hard ? "hard" : "soft", speed);
    }
    if (!cockpit->forces || racer_flies(racer))
        panel_reading(&panel, readouts[0].label, readouts[0].ink, "%s", readouts[0].value);
    if (cockpit->forces) {
        lab_hud_forces(cockpit, &race->controls, &panel, 0);
        return;
    }
    panel_gap(&panel);
    if (lab_run_finishes(&racer->ghost_run))
        panel_reading(&panel, "Ghost", ghost_ink(racer->shown), "%s",
                      racer_ghost_name(racer->shown));
    paint_laps(&racer->run.timing, &panel);
}

static Text advise(const Racer *racer)
{
    const Cockpit *cockpit = &racer->cockpit;
    const Race *race = &racer->race;
    Text more = lab_key(cockpit, PILOT_MORE);
    Text less = lab_key(cockpit, PILOT_LESS);
    bool held = app_has_key_ups(cockpit->screen.app);
    if (racer->replaying)
        return (Text){""};
    if (!racer_flies(racer) && !racer->started)
        return text_of(held ? "Hold %s to drive through the gates."
                            : "Tap %s to drive, twice for full speed.",
                       more.text);
    if (!racer_flies(racer) && !cockpit->paused && !clock_runs(racer))
        return text_of("The clock waits. %s drives on.", more.text);
    if (!racer_flies(racer))
        return racer->stalled_steps >= RACER_STUCK_STEPS ? text_of("Stuck? %s reverses.", less.text)
                                                         : (Text){""};
    if (race->on_tee && racer->medals.soft)
        return text_of("%s burns, %s coasts. For a medal, turn round and brake before you arrive.",
                       more.text, less.text);
    if (race->on_tee)
        return text_of(held ? "Turn, then hold %s to burn."
                            : "Turn, then %s to burn and %s to coast.",
                       more.text, less.text);
    if (race->planet != NO_BODY)
        return text_of("Landed. Refuel, then %s lifts off.", more.text);
    return race->fuel ? (Text){""}
                      : text_of("Out of fuel. %s starts again.", lab_key(cockpit, LAB_RESET).text);
}

static void paint_key_bar(const Racer *racer, Surface *surface)
{
    static const KeyHint racing[] = {{&lab_keys, LAB_RESET, 1, "retry"},
                                     {&lab_keys, LAB_ZOOM, 1, "zoom"},
                                     {&lab_keys, LAB_FORCES, 1, "forces"},
                                     {&lab_keys, LAB_PAUSE, 1, "pause"},
                                     {&lab_keys, LAB_SLOW, 1, "slow"}};
    static const KeyHint after[] = {{&lab_keys, LAB_NEXT, 1, "next"},
                                    {&lab_keys, LAB_RESET, 1, "retry"},
                                    {&lab_keys, LAB_MENU, 1, "menu"}};
    static const KeyHint replaying[] = {
        {&watch_keys, WATCH_PAUSE, 1, "pause"}, {&watch_keys, WATCH_STEP, 1, "step"},
        {&watch_keys, WATCH_BACK, 2, "wind"},   {&watch_keys, WATCH_AGAIN, 1, "again"},
        {&watch_keys, WATCH_SLOW, 1, "slow"},   {&watch_keys, WATCH_FORCES, 1, "forces"},
        {&watch_keys, WATCH_MENU, 1, "back"}};
    App *app = racer->cockpit.screen.app;
    if (racer->replaying)
        dialog_key_bar(app, surface, replaying, COUNT(replaying));
    else if (racer_is_over(racer))
        dialog_key_bar(app, surface, after + !racer_has_next(racer), 2 + racer_has_next(racer));
    else
        lab_hud_key_bar(&racer->cockpit, racing, COUNT(racing));
}

void racer_draw(Screen *screen, Surface *surface)
{
    const Racer *racer = (const Racer *)screen;
    paint_field(racer);
    paint_header(racer);
    paint_panel(racer);
    paint_key_bar(racer, surface);
    if (racer_is_over(racer))
        racer_paint_card(racer);
    else
        lab_hud_notes(&racer->cockpit, advise(racer).text, racer_flies(racer));
    if (*racer->file.fault.text)
        text_footnote(surface, INK_BAD, INK_PANEL, racer->file.fault.text);
}
