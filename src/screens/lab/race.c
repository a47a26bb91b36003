/* A time trial or a flight, against the ghost of the best run. */
#include <stdlib.h>

#include "draw/field.h"
#include "player/lab_bests.h"
#include "screens/lab/lab.h"
#include "screens/lab/paint.h"

#define COAST_STEPS 216 /* that the dots look ahead */
#define COAST_STEPS_PER_DOT 24
#define STUCK_STEPS 60
#define CARD_COLUMNS 32

typedef struct {
    Cockpit cockpit;
    Challenge challenge;
    int index, count; /* in its list, if it has one */
    Race race, ghost;
    Tape tape, best;
    TapeHead head;                                /* the ghost's */
    int splits[TRACK_MAX_LAPS * TRACK_MAX_GATES]; /* when the ghost passes each gate */
    int behind;                                   /* steps after the ghost, at the last gate */
    int stalled; /* steps for which the engine has got the car nowhere */
    bool started;
} Racer;

static bool is_flight(const Racer *racer)
{
    return racer->challenge.kind == CHALLENGE_FLIGHT;
}

static void time_ghost(Racer *racer)
{
    TapeHead head = {0};
    Race race;
    race_start(&race, &racer->challenge);
    for (Stick stick; !is_flight(racer) && tape_read(&racer->best, &head, &stick);) {
        int gate = race.gates;
        race_step(&race, stick);
        racer->splits[gate] = race.steps;
    }
}

/* Takes over a finished run, or an empty tape. */
static void keep_if_best(Racer *racer, Tape run)
{
    bool better = run.steps > 0 && (racer->best.steps == 0 || run.steps < racer->best.steps);
    tape_free(better ? &racer->best : &run);
    if (better)
        racer->best = run;
}

/* The clock waits for the first control. */
static void restart(Racer *racer)
{
    /* Another game may have stored a better run. Where nothing can be stored, the best lasts as
     * long as the screen. */
    keep_if_best(racer, lab_bests_load(racer->cockpit.screen.app->profile, &racer->challenge));
    if (racer->race.state != RACE_FINISHED)
        tape_free(&racer->tape);
    keep_if_best(racer, racer->tape);
    racer->tape = (Tape){0};
    time_ghost(racer);
    if (racer->race.lit)
        app_redraw(racer->cockpit.screen.app);
    race_start(&racer->race, &racer->challenge);
    racer->ghost = racer->race;
    racer->head = (TapeHead){0};
    racer->stalled = 0;
    racer->cockpit.paused = false;
    cockpit_reset(&racer->cockpit);
    racer->started = racer->cockpit.pilot.down[PILOT_MORE];
    racer->cockpit.calm = 0;
}

static void end_race(Racer *racer)
{
    Cockpit *cockpit = &racer->cockpit;
    App *app = cockpit->screen.app;
    const Race *race = &racer->race;
    Vec at = race->vehicle.body.position;
    if (race->state == RACE_FINISHED) {
        lab_bests_offer(app->profile, &racer->challenge, &racer->tape);
        at = is_flight(racer) ? racer->challenge.hole.blackhole : at;
        cockpit_flourish(cockpit, EFFECT_RIPPLE, at, INK_HOLE, 22);
    }
    cockpit_flourish(cockpit, EFFECT_SPARKS, at,
                     race->state == RACE_FINISHED ? INK_ACCENT : INK_BAD, 24);
    cockpit->pilot = (Pilot){0};
    app_bell(app);
    events_race(app->events, race);
}

static void light_beacons(Racer *racer, BeaconSet set)
{
    const Hole *hole = &racer->challenge.hole;
    for (int i = 0; i < hole->beacon_count; i++)
        if (set >> i & 1)
            cockpit_flourish(&racer->cockpit, EFFECT_RIPPLE, hole->beacons[i], INK_GOLD, 12);
    app_redraw(racer->cockpit.screen.app);
}

static void advance(Cockpit *cockpit)
{
    Racer *racer = (Racer *)cockpit;
    Race *race = &racer->race;
    int gates = race->gates;
    BeaconSet lit = race->lit;
    bool aloft = race->planet == NO_BODY;
    effects_step(&cockpit->effects);
    if (race->state != RACE_RUNNING)
        return;
    /* The jets also take out any spin that a touch has left. */
    cockpit->pilot.steadying |= is_flight(racer) && aloft;
    if (!aloft)
        cockpit->pilot.turn = 0;
    Stick stick = cockpit_steer(cockpit);
    racer->started = true;
    tape_add(&racer->tape, stick, 1);
    race_step(race, stick);
    cockpit_follow(cockpit, &race->controls, race->impact);
    bool slow = vec_length(race->vehicle.body.velocity) < PILOT_STALL_SPEED;
    racer->stalled = slow && stick.power > 0 ? racer->stalled + 1 : 0;
    if (tape_read(&racer->best, &racer->head, &stick))
        race_step(&racer->ghost, stick);
    if (race->gates > gates)
        racer->behind = race->steps - racer->splits[gates];
    if (race->jumped || (aloft && race->planet != NO_BODY))
        cockpit_flourish(cockpit, EFFECT_RIPPLE, race->vehicle.body.position,
                         race->jumped ? INK_WORMHOLE : INK_TRAIL, 9);
    if (race->lit != lit)
        light_beacons(racer, race->lit & ~lit);
    if (race->state != RACE_RUNNING)
        end_race(racer);
}

static bool ghost_is_out(const Racer *racer)
{
    return racer->ghost.steps < racer->best.steps;
}

/* When nothing at all moves, the clock stops too: standing still gains nothing. */
static bool moving(const Screen *screen)
{
    const Racer *racer = (const Racer *)screen;
    const Race *race = &racer->race;
    if (racer->cockpit.paused || !racer->started)
        return false;
    if (race->state != RACE_RUNNING)
        return racer->cockpit.effects.count > 0;
    bool afloat = race->planet == NO_BODY ? !race->on_tee : race->fuel < RACE_FULL_TANK;
    return !cockpit_is_at_rest(&racer->cockpit) || ghost_is_out(racer) ||
           (is_flight(racer) && (afloat || hole_moves(&racer->challenge.hole)));
}

static bool has_next(const Racer *racer)
{
    return racer->race.state == RACE_FINISHED && racer->index + 1 < racer->count;
}

static bool take(Screen *screen, const Input *input, int action)
{
    Racer *racer = (Racer *)screen;
    bool over = racer->race.state != RACE_RUNNING;
    action = cockpit_input(&racer->cockpit, input, action);
    if (action == LAB_NEXT && has_next(racer))
        lab_race_open(screen->app, racer->challenge.kind, racer->index + 1);
    else if (action == LAB_RESET || (action == LAB_NEXT && over))
        restart(racer);
    else if (action == LAB_MENU)
        lab_open_pause_menu(&racer->cockpit, racer->challenge.name);
    else if (action >= LAB_VEHICLE && action <= LAB_RAISE && action != LAB_FORCES)
        app_toast(screen->app, "That key works in the sandbox.");
    else if (action == PILOT_MORE || action == PILOT_LESS)
        racer->started = true;
    else if (action == PILOT_LEFT || action == PILOT_RIGHT)
        racer->started |= is_flight(racer);
    return true;
}

static void scene(Screen *screen, Surface *surface)
{
    (void)surface;
    Racer *racer = (Racer *)screen;
    cockpit_lay_out(&racer->cockpit);
    if (is_flight(racer))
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
    if (is_flight(racer))
        field_paint_moving(canvas, &racer->challenge.hole, race->steps / RACE_SLOWING);
    else
        circuit_paint_gates(canvas, &racer->challenge.track, race->gates);
    if (is_flight(racer) && running && !race->on_tee)
        paint_coast(canvas, *race);
    if (racer->started && running && ghost_is_out(racer))
        craft_paint_ghost(canvas, &racer->ghost.vehicle);
    if (running || !is_flight(racer)) {
        cockpit_paint(&racer->cockpit, &race->controls,
                      race->planet == NO_BODY ? race->gravity : vec(0, 0));
        return;
    }
    effects_paint(&racer->cockpit.effects, canvas);
    if (race->state == RACE_CRASHED)
        canvas_symbol(canvas, race->impact.at, 'X', INK_BAD, LAYER_COMET);
}

static void paint_header(const Racer *racer)
{
    const Race *race = &racer->race;
    const Track *track = &racer->challenge.track;
    bool narrow = racer->cockpit.canvas.surface->columns < 60;
    Reading readings[4];
    int count = 0;
    if (!is_flight(racer))
        readings[count++] =
            lab_reading("Lap", INK_BRIGHT, "%d/%d",
                        int_min(race->gates / track->gate_count + 1, track->laps), track->laps);
    else if (racer->challenge.hole.beacon_count > 0)
        readings[count++] = lab_reading("Lit", INK_BRIGHT, "%d/%d", bit_count(race->lit),
                                        racer->challenge.hole.beacon_count);
    int tenths = race->steps / LAB_READING_STEPS;
    readings[count++] = race->state == RACE_RUNNING && moving(&racer->cockpit.screen)
                            ? lab_reading("Time", INK_BRIGHT, "%2d.%d ", tenths / 10, tenths % 10)
                            : lab_reading("Time", INK_BRIGHT, "%5s", race_time(race->steps).text);
    if (racer->best.steps > 0)
        readings[count++] = lab_reading("Best", INK_GHOST, "%s", race_time(racer->best.steps).text);
    if (racer->best.steps > 0 && race->gates > 0)
        readings[count++] =
            lab_reading("Gap", racer->behind > 0 ? INK_BAD : INK_GOOD, "%c%s",
                        racer->behind > 0 ? '+' : '-', race_time(abs(racer->behind)).text);
    lab_hud_header(&racer->cockpit, narrow && racer->started ? "" : racer->challenge.name, readings,
                   count);
}

static void paint_panel(const Racer *racer)
{
    const Cockpit *cockpit = &racer->cockpit;
    const Race *race = &racer->race;
    Stick stick = pilot_peek(cockpit->pilot, cockpit->vehicle);
    Reading readings[3];
    if (race->state != RACE_RUNNING)
        stick = (Stick){0};
    if (is_flight(racer) && race->fuel == 0)
        stick.power = 0;
    Panel panel = lab_hud_controls(cockpit, stick);
    bool airy = panel.area.rows > APP_MIN_ROWS;
    lab_motion_readings(lab_hud_body(cockpit), readings);
    panel.line += airy;
    if (is_flight(racer)) {
        Writer writer = panel_line(&panel);
        text_write(&writer, INK_DIM, "Fuel");
        writer = panel_line(&panel);
        text_gauge(&writer, race->fuel < RACE_FULL_TANK / 4 ? INK_BAD : INK_GOOD,
                   panel.area.columns, (double)race->fuel / RACE_FULL_TANK);
        panel.line += airy;
        const Body *body =
            race->state == RACE_RUNNING ? lab_hud_body(cockpit) : &race->vehicle.body;
        double speed = vec_length(body->velocity);
        bool hard = speed > RACE_GENTLE_SPEED && race->planet == NO_BODY;
        readings[0] = lab_reading("Speed", hard ? INK_BAD : INK_GOOD, "%s %3.0f",
                                  hard ? "hard" : "soft", speed);
    }
    for (int i = 0; i < (cockpit->forces ? COUNT(readings) : 1); i++)
        panel_reading(&panel, readings[i].label, readings[i].ink, "%s", readings[i].value);
}

/* In the half of the field that the vehicle is not in. */
static void paint_card(const Racer *racer)
{
    const Cockpit *cockpit = &racer->cockpit;
    const Race *race = &racer->race;
    Surface *surface = cockpit->canvas.surface;
    Rect field = cockpit->canvas.area;
    int gain = racer->best.steps - race->steps;
    bool finished = race->state == RACE_FINISHED;
    bool record = finished && (racer->best.steps == 0 || gain > 0);
    bool low =
        canvas_cell(&cockpit->canvas, race->vehicle.body.position).row < field.row + field.rows / 2;
    Text lines[] = {text_of("%s s", race_time(race->steps).text), {""}};
    if (race->state == RACE_CRASHED) {
        lines[0] = text_of("You hit at a speed of %.1f", race->impact.speed);
        lines[1] = text_of("A soft touch is %.0f or less", RACE_GENTLE_SPEED);
    } else if (finished) {
        lines[1] = text_of(racer->best.steps == 0 ? "Next time you race its ghost"
                           : gain > 0             ? "%s s off your best"
                                                  : "%s s behind your best",
                           race_time(abs(gain)).text);
    }
    Rect box = {int_max(field.column + (field.columns - CARD_COLUMNS) / 2, 0),
                field.row + (low ? field.rows - 4 - field.rows / 8 : field.rows / 8), CARD_COLUMNS,
                4};
    Rect room = dialog_box_at(surface,
                              record                        ? "A new best!"
                              : finished                    ? "Finished"
                              : race->state == RACE_CRASHED ? "Crashed"
                                                            : "Out of time",
                              box);
    text_centre(text_line(surface, room, 0),
                record     ? INK_GOOD
                : finished ? INK_BRIGHT
                           : INK_BAD,
                lines[0].text);
    text_centre(text_line(surface, room, 1), INK_TEXT, lines[1].text);
}

static Text advise(const Racer *racer)
{
    const Cockpit *cockpit = &racer->cockpit;
    const Race *race = &racer->race;
    Text more = lab_key(cockpit, PILOT_MORE);
    Text less = lab_key(cockpit, PILOT_LESS);
    bool held = app_has_key_ups(cockpit->screen.app);
    if (!is_flight(racer) && !racer->started)
        return text_of(held ? "Hold %s to drive through the gates."
                            : "Tap %s to drive, twice for full speed.",
                       more.text);
    if (!is_flight(racer))
        return racer->stalled >= STUCK_STEPS ? text_of("Stuck? %s reverses.", less.text)
                                             : (Text){""};
    if (race->on_tee)
        return text_of(held ? "Turn, then hold %s to burn."
                            : "Turn, then %s to burn and %s to coast.",
                       more.text, less.text);
    if (race->planet != NO_BODY)
        return text_of("Landed. Refuel, then %s lifts off.", more.text);
    return race->fuel ? (Text){""}
                      : text_of("Out of fuel. %s starts again.", lab_key(cockpit, LAB_RESET).text);
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&lab_keys, LAB_RESET, 1, "retry"},
                                    {&lab_keys, LAB_FORCES, 1, "forces"},
                                    {&lab_keys, LAB_PAUSE, 1, "pause"},
                                    {&lab_keys, LAB_SLOW, 1, "slow"}};
    static const KeyHint after[] = {{&lab_keys, LAB_NEXT, 1, "next"},
                                    {&lab_keys, LAB_RESET, 1, "retry"},
                                    {&lab_keys, LAB_MENU, 1, "menu"}};
    const Racer *racer = (const Racer *)screen;
    paint_field(racer);
    paint_header(racer);
    paint_panel(racer);
    if (racer->race.state == RACE_RUNNING) {
        lab_hud_key_bar(&racer->cockpit, hints, COUNT(hints));
        lab_hud_notes(&racer->cockpit, advise(racer).text, is_flight(racer));
    } else {
        paint_card(racer);
        dialog_key_bar(screen->app, surface, after + !has_next(racer), 2 + has_next(racer));
    }
}

static void close_racer(Screen *screen)
{
    tape_free(&((Racer *)screen)->tape);
    tape_free(&((Racer *)screen)->best);
}

#define RACE_SCREEN(name)                                                                          \
    {                                                                                              \
        name, lab_about, &lab_keys, .role = "lab", .key_ups = true, .scene = scene, .draw = draw,  \
                                    .input = take, .moving = moving, .step = cockpit_step,         \
                                    .wake = cockpit_wake, .close = close_racer                     \
    }

static const ScreenKind kinds[] = {
    [CHALLENGE_TRIAL] = RACE_SCREEN("trial"), [CHALLENGE_FLIGHT] = RACE_SCREEN("flight")};

static Racer *open_racer(App *app, const Challenge *challenge)
{
    Racer *racer = app_push(app, &kinds[challenge->kind], sizeof *racer);
    racer->challenge = *challenge;
    racer->cockpit.vehicle = &racer->race.vehicle;
    racer->cockpit.advance = advance;
    restart(racer);
    return racer;
}

void lab_challenge_open(App *app, const Challenge *challenge)
{
    open_racer(app, challenge);
}

void lab_race_open(App *app, ChallengeKind kind, int index)
{
    int count = 0;
    Challenge *list = lab_bests_challenges(kind, &count);
    Racer *racer = open_racer(app, &list[index]);
    racer->index = index;
    racer->count = count;
    free(list);
}
