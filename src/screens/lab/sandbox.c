/* The lab's sandbox: any vehicle in the open field, with its tuning. */
#include <ctype.h>

#include "screens/lab/lab.h"
#include "screens/lab/paint.h"

#define HAND_STRIDE 8.0 /* for each tap of an arrow */
#define HAND_HELD_STRIDE 3.0

typedef struct {
    Cockpit cockpit;
    Vehicle vehicle;
    Controls hand;
    int hold; /* an index into `holds` */
    Knob knob;
    bool tried[VEHICLE_KINDS]; /* its advice has done its work */
} Sandbox;

/* Where keys can take the brick, in parts of the way to its corner. */
static const Vec holds[] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};

static const char *const titles[VEHICLE_KINDS] = {"Brick", "Ship", "Car"};

static Controls controls_of(const Sandbox *sandbox, Stick stick)
{
    return sandbox->vehicle.kind == VEHICLE_BRICK ? sandbox->hand : stick_controls(stick);
}

static void advance(Cockpit *cockpit)
{
    Sandbox *sandbox = (Sandbox *)cockpit;
    Controls controls = controls_of(sandbox, cockpit_steer(cockpit));
    effects_step(&cockpit->effects);
    cockpit_follow(cockpit, &controls, vehicle_step(&sandbox->vehicle, &controls));
}

static bool moving(const Screen *screen)
{
    const Cockpit *cockpit = (const Cockpit *)screen;
    return !cockpit->paused && !cockpit_is_at_rest(cockpit);
}

static void choose_hold(Sandbox *sandbox, int hold)
{
    Vec corner = vehicle_brick_corner();
    Vec part = holds[hold];
    sandbox->hold = hold;
    sandbox->hand.grab = vec(corner.x * part.x, corner.y * part.y);
    sandbox->hand.pointer = body_point(&sandbox->vehicle.body, sandbox->hand.grab);
}

static void move_hand(Sandbox *sandbox, Vec to)
{
    sandbox->hand.dragging = sandbox->tried[VEHICLE_BRICK] = true;
    sandbox->hand.pointer =
        vec(real_clamp(to.x, 0, FIELD_WIDTH), real_clamp(to.y, 0, FIELD_HEIGHT));
}

static void work_hand(Sandbox *sandbox, PilotKey key)
{
    static const Vec ways[PILOT_KEYS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Cockpit *cockpit = &sandbox->cockpit;
    Controls *hand = &sandbox->hand;
    Vec way = cockpit->canvas.turned ? vec_scale(vec_perp(ways[key]), -1) : ways[key];
    Vec from = hand->dragging ? hand->pointer : body_point(&sandbox->vehicle.body, hand->grab);
    if (key == PILOT_BRAKE && hand->dragging)
        hand->dragging = false;
    else
        move_hand(sandbox,
                  vec_along(from, way,
                            app_key_is_held(cockpit->screen.app) ? HAND_HELD_STRIDE : HAND_STRIDE));
}

/* A press beside the brick takes its nearest point. */
static void use_mouse(Sandbox *sandbox, const Input *input)
{
    Vec point = canvas_from_cell(&sandbox->cockpit.canvas, input->column + input->across,
                                 input->row + input->down);
    Vec place = body_locate(&sandbox->vehicle.body, point);
    Vec corner = vehicle_brick_corner();
    sandbox->cockpit.calm = 0;
    if (input->phase == PHASE_PRESS)
        sandbox->hand.grab =
            vec(real_clamp(place.x, -corner.x, corner.x), real_clamp(place.y, -corner.y, corner.y));
    if (input->phase == PHASE_RELEASE)
        sandbox->hand.dragging = false;
    else if (input->phase == PHASE_PRESS || sandbox->hand.dragging)
        move_hand(sandbox, point);
}

/* By whole notches from 0, so that no error builds up. */
static void turn_knob(Sandbox *sandbox, int notches)
{
    double notch = vehicle_knobs[sandbox->knob].notch;
    vehicle_tune(&sandbox->vehicle, sandbox->knob,
                 (round(sandbox->vehicle.tuning[sandbox->knob] / notch) + notches) * notch);
}

static void change_vehicle(Sandbox *sandbox, VehicleKind kind)
{
    vehicle_swap(&sandbox->vehicle, kind);
    sandbox->cockpit.pilot = (Pilot){0};
    sandbox->hand.dragging = false;
}

/* The tuning stays, unless there is nothing else left to reset. */
static void reset(Sandbox *sandbox)
{
    Vehicle fresh = vehicle_make(sandbox->vehicle.kind, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0);
    const Body *body = &sandbox->vehicle.body;
    bool home = vec_distance(body->position, fresh.body.position) == 0 && body->angle == 0;
    for (int knob = 0; knob < KNOB_COUNT && !home; knob++)
        vehicle_tune(&fresh, (Knob)knob, sandbox->vehicle.tuning[knob]);
    sandbox->vehicle = fresh;
    sandbox->hand.dragging = false;
    choose_hold(sandbox, sandbox->hold);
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
        choose_hold(sandbox, (sandbox->hold + 1) % COUNT(holds));
    else if (action == LAB_KNOB)
        sandbox->knob = (Knob)((sandbox->knob + 1) % KNOB_COUNT);
    else if (action == LAB_LOWER || action == LAB_RAISE)
        turn_knob(sandbox, action == LAB_RAISE ? 1 : -1);
    else if (action == LAB_RESET)
        reset(sandbox);
    else if (action == LAB_MENU)
        lab_open_pause_menu(&sandbox->cockpit, "Motion lab");
    else if (action != NO_ACTION && action < PILOT_KEYS && kind == VEHICLE_BRICK)
        work_hand(sandbox, (PilotKey)action);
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

/* As many knobs as fit, the chosen one among them. */
static void paint_tuning(const Sandbox *sandbox, Panel *panel)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    panel->line += panel_is_tall(panel);
    Writer writer = panel_line(panel);
    text_write(&writer, INK_INFO, "Tune ");
    if (!panel_is_wide(panel) && panel_is_tall(panel))
        writer = panel_line(panel);
    text_printf(&writer, INK_BRIGHT,
                panel_is_wide(panel) || panel_is_tall(panel) ? " %s %s %s" : "%s%s%s",
                lab_key(cockpit, LAB_KNOB).text, lab_key(cockpit, LAB_LOWER).text,
                lab_key(cockpit, LAB_RAISE).text);
    int room = int_max((panel->area.rows - panel->line) / (panel_is_wide(panel) ? 1 : 2), 1);
    for (int knob = int_max((int)sandbox->knob + 1 - room, 0); knob < KNOB_COUNT; knob++) {
        bool chosen = knob == (int)sandbox->knob;
        const char *name = vehicle_knobs[knob].name;
        Text label = text_of("%s%c%s", chosen ? "▸" : " ", toupper(name[0]), name + 1);
        panel_reading(panel, label.text, chosen ? INK_ACCENT : INK_TEXT,
                      vehicle_knobs[knob].notch < 1 ? "%.2f" : "%.0f",
                      sandbox->vehicle.tuning[knob]);
    }
}

static Panel paint_controls(const Sandbox *sandbox, Stick stick)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    if (sandbox->vehicle.kind != VEHICLE_BRICK)
        return lab_hud_controls(cockpit, stick);
    Panel panel = {cockpit->canvas.surface, cockpit->panel, 0};
    bool held = sandbox->hand.dragging;
    panel_reading(&panel, "Hand", held ? INK_FLAME : INK_TEXT, held ? "holding" : "open");
    return panel;
}

static Text advise(const Sandbox *sandbox)
{
    const Cockpit *cockpit = &sandbox->cockpit;
    if (sandbox->tried[sandbox->vehicle.kind])
        return (Text){""};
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
                             {&lab_keys, LAB_RESET, 1, "reset"},
                             {&lab_keys, LAB_PAUSE, 1, "pause"},
                             {&lab_keys, LAB_SLOW, 1, "slow"}};
    Stick stick = pilot_peek(cockpit->pilot, cockpit->vehicle);
    Controls controls = controls_of(sandbox, stick);
    Reading readings[3];
    cockpit_paint(cockpit, &controls, vec(0, 0));
    lab_motion_readings(lab_hud_body(cockpit), readings);
    Text title = text_of(surface->columns >= 64 ? "Motion lab: %-5s" : "%-5s", titles[kind]);
    lab_hud_header(cockpit, title.text, readings, COUNT(readings));
    Panel panel = paint_controls(sandbox, stick);
    paint_tuning(sandbox, &panel);
    lab_hud_key_bar(cockpit, hints, COUNT(hints));
    lab_hud_notes(cockpit, advise(sandbox).text, false);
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
