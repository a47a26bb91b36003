/* The lab's sandbox: any vehicle in the open field, with its tuning. */
#include <ctype.h>
#include <string.h>

#include "screens/lab/lab.h"
#include "screens/lab/paint.h"

#define HAND_STRIDE 8.0 /* for each tap of an arrow */
#define HAND_HELD_STRIDE 3.0
#define BURST_STEPS 8 /* of the jets, for each tap when the spin is free */
#define BURST_STEER 3

/* What can be tuned: the vehicle's knobs, and then the sandbox's own. */
enum { DIAL_PUSH = KNOB_COUNT, DIAL_SPIN, DIAL_GRAVITY, DIALS };

static const KnobInfo own_dials[DIALS - KNOB_COUNT] = {
    {"push", 0, 0, 60, 5}, {"spin", 0, 0, 1, 1}, {"gravity", 0, 0, 40, 5}};

typedef struct {
    Cockpit cockpit;
    Vehicle vehicle;
    Controls hand;
    int grab_point; /* an index into `grab_points` */
    Vec direction;  /* of the steady push; zero while there is none */
    int burst;      /* steps that the jets have yet to fire; negative for left */
    int dial;
    double own[DIALS - KNOB_COUNT];
    bool tried[VEHICLE_KINDS]; /* the player has moved it, so its advice is no longer shown */
} Sandbox;

/* Where keys can take the brick, in parts of the way to its corner. */
static const Vec grab_points[] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};

static const char *const titles[VEHICLE_KINDS] = {"Brick", "Ship", "Car"};

static bool has_dial(VehicleKind kind, int dial)
{
    return dial == DIAL_PUSH   ? kind == VEHICLE_BRICK
           : dial == DIAL_SPIN ? kind == VEHICLE_SHIP
                               : dial == DIAL_GRAVITY || vehicle_has_knob(kind, (Knob)dial);
}

static const KnobInfo *dial_info(int dial)
{
    return dial < KNOB_COUNT ? &vehicle_knobs[dial] : &own_dials[dial - KNOB_COUNT];
}

static double dial_value(const Sandbox *sandbox, int dial)
{
    return dial < KNOB_COUNT ? sandbox->vehicle.tuning[dial] : sandbox->own[dial - KNOB_COUNT];
}

static bool is_on(const Sandbox *sandbox, int dial)
{
    return has_dial(sandbox->vehicle.kind, dial) && dial_value(sandbox, dial) > 0;
}

/* A direction on the screen, in the field's axes. */
static Vec in_field(const Sandbox *sandbox, Vec direction)
{
    return sandbox->cockpit.canvas.turned ? vec_scale(vec_perp(direction), -1) : direction;
}

static Vec gravity_of(const Sandbox *sandbox)
{
    return in_field(sandbox, vec(0, dial_value(sandbox, DIAL_GRAVITY)));
}

/* With the spin free, the keys fire the jets themselves, and nothing stops the turn. */
static int free_spin_side(const Sandbox *sandbox)
{
    const bool *down = sandbox->cockpit.pilot.down;
    int side =
        sandbox->burst ? int_clamp(sandbox->burst, -1, 1) : down[PILOT_RIGHT] - down[PILOT_LEFT];
    return is_on(sandbox, DIAL_SPIN) ? side : 0;
}

static Stick free_stick(const Sandbox *sandbox, Stick stick)
{
    stick.steer = free_spin_side(sandbox) ? free_spin_side(sandbox) * BURST_STEER : stick.steer;
    return stick;
}

static Controls controls_of(const Sandbox *sandbox, Stick stick)
{
    Controls hand = sandbox->hand;
    if (is_on(sandbox, DIAL_PUSH)) {
        hand.push = vec_scale(sandbox->direction, dial_value(sandbox, DIAL_PUSH));
        hand.dragging = false;
    }
    return sandbox->vehicle.kind == VEHICLE_BRICK ? hand : stick_controls(stick);
}

static void advance(Cockpit *cockpit)
{
    Sandbox *sandbox = (Sandbox *)cockpit;
    Controls controls = controls_of(sandbox, free_stick(sandbox, cockpit_steer(cockpit)));
    if (free_spin_side(sandbox)) {
        cockpit->pilot.steadying = false;
        cockpit->pilot.turn = cockpit->pilot.min_hold_steps[PILOT_LEFT] =
            cockpit->pilot.min_hold_steps[PILOT_RIGHT] = 0;
    }
    sandbox->burst -= int_clamp(sandbox->burst, -1, 1);
    cockpit->gravity = gravity_of(sandbox);
    effects_step(&cockpit->effects);
    cockpit_after_step(
        cockpit, &controls,
        vehicle_step_among(&sandbox->vehicle, &controls, (Barriers){0}, cockpit->gravity));
    if (is_on(sandbox, DIAL_GRAVITY) &&
        cockpit_is_at_rest(cockpit)) { /* or it would rattle on the floor */
        sandbox->vehicle.body.velocity = vec(0, 0);
        sandbox->vehicle.body.spin = 0;
    }
}

static bool moving(const Screen *screen)
{
    const Cockpit *cockpit = (const Cockpit *)screen;
    return !cockpit->paused && !cockpit_is_at_rest(cockpit);
}

static void choose_grab_point(Sandbox *sandbox, int grab_point)
{
    Vec corner = vehicle_brick_corner();
    Vec part = grab_points[grab_point];
    sandbox->grab_point = grab_point;
    sandbox->hand.grab = vec(corner.x * part.x, corner.y * part.y);
    sandbox->hand.pointer = body_point(&sandbox->vehicle.body, sandbox->hand.grab);
}

static void move_hand(Sandbox *sandbox, Vec to)
{
    sandbox->hand.dragging = sandbox->tried[VEHICLE_BRICK] = true;
    sandbox->hand.pointer =
        vec(real_clamp(to.x, 0, FIELD_WIDTH), real_clamp(to.y, 0, FIELD_HEIGHT));
}

static void push(Sandbox *sandbox, Vec direction)
{
    sandbox->direction = direction;
    sandbox->tried[VEHICLE_BRICK] = true;
}

static void let_go(Sandbox *sandbox)
{
    sandbox->hand.dragging = sandbox->cockpit.view.held = false;
    sandbox->direction = vec(0, 0);
}

static void use_hand_key(Sandbox *sandbox, PilotKey key)
{
    static const Vec directions[PILOT_KEYS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Cockpit *cockpit = &sandbox->cockpit;
    Controls *hand = &sandbox->hand;
    Vec direction = in_field(sandbox, directions[key]);
    Vec from = hand->dragging ? hand->pointer : body_point(&sandbox->vehicle.body, hand->grab);
    if (is_on(sandbox, DIAL_PUSH))
        push(sandbox, direction);
    else if (key == PILOT_BRAKE && hand->dragging)
        hand->dragging = false;
    else
        move_hand(sandbox,
                  vec_along(from, direction,
                            app_key_is_held(cockpit->screen.app) ? HAND_HELD_STRIDE : HAND_STRIDE));
}

/* A press beside the brick takes its nearest point. A steady push is toward the pointer. */
static void use_mouse(Sandbox *sandbox, const Input *input)
{
    Vec point = canvas_from_cell(&sandbox->cockpit.canvas, input->column + input->across,
                                 input->row + input->down);
    Vec place = body_locate(&sandbox->vehicle.body, point);
    Vec corner = vehicle_brick_corner();
    sandbox->cockpit.still_steps = 0;
    if (input->phase == PHASE_PRESS)
        sandbox->hand.grab =
            vec(real_clamp(place.x, -corner.x, corner.x), real_clamp(place.y, -corner.y, corner.y));
    Vec stretch = vec_sub(point, body_point(&sandbox->vehicle.body, sandbox->hand.grab));
    sandbox->cockpit.view.held |= input->phase == PHASE_PRESS;
    if (input->phase == PHASE_RELEASE)
        let_go(sandbox);
    else if (sandbox->cockpit.view.held && is_on(sandbox, DIAL_PUSH))
        push(sandbox, vec_length(stretch) > 1 ? vec_unit(stretch) : vec(0, 0));
    else if (sandbox->cockpit.view.held)
        move_hand(sandbox, point);
}

/* By whole notches from 0, so that no error builds up. */
static void turn_dial(Sandbox *sandbox, int notches)
{
    int dial = sandbox->dial;
    const KnobInfo *info = dial_info(dial);
    double value = (round(dial_value(sandbox, dial) / info->notch) + notches) * info->notch;
    bool pushed = is_on(sandbox, DIAL_PUSH);
    if (dial < KNOB_COUNT)
        vehicle_tune(&sandbox->vehicle, (Knob)dial, value);
    else
        sandbox->own[dial - KNOB_COUNT] = real_clamp(value, info->low, info->high);
    if (pushed != is_on(sandbox, DIAL_PUSH)) {
        let_go(sandbox);
        sandbox->tried[VEHICLE_BRICK] = pushed;
    }
}

/* The first from `dial` on that the vehicle has. */
static void choose_dial(Sandbox *sandbox, int dial)
{
    while (!has_dial(sandbox->vehicle.kind, dial % DIALS))
        dial++;
    sandbox->dial = dial % DIALS;
}

static void change_vehicle(Sandbox *sandbox, VehicleKind kind)
{
    vehicle_swap(&sandbox->vehicle, kind);
    sandbox->cockpit.pilot = (Pilot){0};
    sandbox->burst = 0;
    let_go(sandbox);
    choose_dial(sandbox, sandbox->dial);
    app_redraw(sandbox->cockpit.screen.app); /* the view may change with it */
}

/* The tuning stays, unless there is nothing else left to reset. */
static void reset(Sandbox *sandbox)
{
    Vehicle fresh = vehicle_make(sandbox->vehicle.kind, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0);
    const Body *body = &sandbox->vehicle.body;
    bool home = vec_distance(body->position, fresh.body.position) == 0 && body->angle == 0;
    for (int knob = 0; knob < KNOB_COUNT && !home; knob++)
        vehicle_tune(&fresh, (Knob)knob, sandbox->vehicle.tuning[knob]);
    if (home)
        memset(sandbox->own, 0, sizeof sandbox->own);
    sandbox->vehicle = fresh;
    sandbox->burst = 0;
    let_go(sandbox);
    choose_grab_point(sandbox, sandbox->grab_point);
    cockpit_reset(&sandbox->cockpit);
    pilot_release(&sandbox->cockpit.pilot);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Sandbox *sandbox = (Sandbox *)screen;
    VehicleKind kind = sandbox->vehicle.kind;
    action = cockpit_input(&sandbox->cockpit, input, action);
    if (input->kind == INPUT_MOUSE && input->button == BUTTON_LEFT && kind == VEHICLE_BRICK)
        use_mouse(sandbox, input);
    else if (action == LAB_VEHICLE)
        change_vehicle(sandbox, (VehicleKind)((kind + 1) % VEHICLE_KINDS));
    else if (action == LAB_GRAB)
        choose_grab_point(sandbox, (sandbox->grab_point + 1) % COUNT(grab_points));
    else if (action == LAB_KNOB)
        choose_dial(sandbox, sandbox->dial + 1);
    else if (action == LAB_LOWER || action == LAB_RAISE)
        turn_dial(sandbox, action == LAB_RAISE ? 1 : -1);
    else if (action == LAB_RESET)
        reset(sandbox);
    else if (action == LAB_MENU)
        lab_open_pause_menu(&sandbox->cockpit, "Motion lab");
    else if (action != NO_ACTION && action < PILOT_KEYS && kind == VEHICLE_BRICK)
        use_hand_key(sandbox, (PilotKey)action);
    else if ((action == PILOT_LEFT || action == PILOT_RIGHT) && is_on(sandbox, DIAL_SPIN))
        sandbox->burst = action == PILOT_LEFT ? -BURST_STEPS : BURST_STEPS;
    else if (action == PILOT_MORE)
        sandbox->tried[kind] = true;
    return true;
}

static void scene(Screen *screen, Surface *surface)
{
    (void)surface;
    Cockpit *cockpit = (Cockpit *)screen;
    cockpit_lay_out(cockpit);
    circuit_paint_floor(&cockpit->canvas);
}

static Text dial_text(const Sandbox *sandbox, int dial)
{
    double value = dial_value(sandbox, dial);
    if (dial == DIAL_SPIN)
        return text_of(value > 0 ? "free" : "held");
    if (dial >= KNOB_COUNT && value == 0)
        return text_of("off");
    return text_of(dial_info(dial)->notch < 1 ? "%.2f" : "%.0f", value);
}

/* As many dials as fit, the chosen one among them. */
static void paint_tuning(const Sandbox *sandbox, Panel *panel)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    panel->line +=
        panel_is_tall(panel) && (!cockpit->forces || panel->area.rows - panel->line > DIALS);
    Writer writer = panel_line(panel);
    text_write(&writer, INK_INFO, "Tune ");
    if (!panel_is_wide(panel) && panel_is_tall(panel))
        writer = panel_line(panel);
    text_printf(&writer, INK_BRIGHT,
                panel_is_wide(panel) || panel_is_tall(panel) ? " %s %s %s" : "%s%s%s",
                lab_key(cockpit, LAB_KNOB).text, lab_key(cockpit, LAB_LOWER).text,
                lab_key(cockpit, LAB_RAISE).text);
    int room = int_max((panel->area.rows - panel->line) / (panel_is_wide(panel) ? 1 : 2), 1);
    int first = sandbox->dial;
    for (int dial = first - 1; dial >= 0 && room > 1; dial--) {
        room -= has_dial(sandbox->vehicle.kind, dial);
        first = dial;
    }
    for (int dial = first; dial < DIALS; dial++) {
        bool chosen = dial == sandbox->dial;
        const char *name = dial_info(dial)->name;
        Text label = text_of("%s%c%s", chosen ? "▸" : " ", toupper(name[0]), name + 1);
        if (has_dial(sandbox->vehicle.kind, dial))
            panel_reading(panel, label.text, chosen ? INK_ACCENT : INK_TEXT, "%s",
                          dial_text(sandbox, dial).text);
    }
}

static Panel paint_controls(const Sandbox *sandbox, Stick stick)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    if (sandbox->vehicle.kind != VEHICLE_BRICK)
        return lab_hud_controls(cockpit, stick);
    Panel panel = {cockpit->canvas.surface, cockpit->panel, 0};
    bool held = sandbox->hand.dragging;
    bool pushing = vec_length(sandbox->direction) > 0;
    panel_reading(&panel, "Hand", held || pushing ? INK_FLAME : INK_TEXT,
                  held      ? "holding"
                  : pushing ? "pushing"
                            : "open");
    return panel;
}

static Text advise(const Sandbox *sandbox)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    if (sandbox->tried[sandbox->vehicle.kind])
        return (Text){""};
    if (is_on(sandbox, DIAL_PUSH))
        return text_of("An arrow starts the push, and %s ends it.",
                       lab_key(cockpit, PILOT_BRAKE).text);
    return text_of(sandbox->vehicle.kind == VEHICLE_BRICK ? "Drag the brick by mouse or by keys."
                   : app_has_key_ups(cockpit->screen.app) ? "Hold %s to go, and steer."
                                                          : "Tap %s to go: it stays on until %s.",
                   lab_key(cockpit, PILOT_MORE).text, lab_key(cockpit, PILOT_LESS).text);
}

static void draw(Screen *screen, Surface *surface)
{
    Sandbox *sandbox = (Sandbox *)screen;
    const Cockpit *cockpit = &sandbox->cockpit;
    VehicleKind kind = sandbox->vehicle.kind;
    const KeyHint hints[] = {{&lab_keys, LAB_VEHICLE, 1, vehicle_names[(kind + 1) % VEHICLE_KINDS]},
                             {&lab_keys, LAB_FORCES, 1, "forces"},
                             {&lab_keys, LAB_ZOOM, 1, "zoom"},
                             {&lab_keys, LAB_RESET, 1, "reset"},
                             {&lab_keys, LAB_PAUSE, 1, "pause"},
                             {&lab_keys, LAB_SLOW, 1, "slow"}};
    Stick stick = free_stick(sandbox, pilot_peek(cockpit->pilot, cockpit->vehicle));
    Controls controls = controls_of(sandbox, stick);
    Readout readouts[3];
    sandbox->cockpit.gravity = gravity_of(sandbox);
    cockpit_paint(cockpit, &controls);
    lab_motion_readouts(lab_hud_body(cockpit), readouts);
    Text title = text_of(surface->columns >= 64 ? "Motion lab: %-5s" : "%-5s", titles[kind]);
    lab_hud_header(cockpit, title.text, readouts, COUNT(readouts));
    Panel panel = {surface, cockpit->panel, 0};
    if (!cockpit->forces || panel_is_tall(&panel))
        panel = paint_controls(sandbox, stick);
    if (cockpit->forces)
        lab_hud_forces(cockpit, &controls, &panel,
                       panel_is_wide(&panel) ? 3 : 3 + panel_is_tall(&panel));
    paint_tuning(sandbox, &panel);
    lab_hud_key_bar(cockpit, hints, COUNT(hints));
    lab_hud_notes(cockpit, advise(sandbox).text, is_on(sandbox, DIAL_GRAVITY));
}

static const ScreenKind screen_kind = {
    "lab",        lab_about,     &lab_keys,        .key_ups = true,      .scene = scene,
    .draw = draw, .input = take, .moving = moving, .step = cockpit_step, .wake = cockpit_wake};

void lab_sandbox_open(App *app, VehicleKind kind)
{
    Sandbox *sandbox = app_push(app, &screen_kind, sizeof *sandbox);
    sandbox->cockpit.vehicle = &sandbox->vehicle;
    sandbox->cockpit.advance = advance;
    sandbox->vehicle = vehicle_make(kind, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0);
    reset(sandbox);
}
