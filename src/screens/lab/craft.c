/* Paints the lab's vehicles, the marks that they leave and the forces on them. */
#include "screens/lab/paint.h"

#include "core/stepclock.h"
#include "core/trig.h"

#define SKID_STRIDE 3   /* steps to a mark */
#define SKID_SPEED 11.0 /* sideways, at which a tyre leaves one */
#define SKID_BRAKED 6.0 /* in any direction, under the handbrake */
#define WHEEL_RADIUS 1.9
#define ROOMY_SCALE 1.5  /* dots a unit, from which details show */
#define LEAST_SCALE 0.55 /* at which even braille shows a shape */
#define FLICKER_STEPS 8
#define AIMING_SPEED 8.0 /* below which a ship shows where it points */
#define GHOST_DOT_GAP 4
#define VELOCITY_SECONDS 0.5

const ArrowStyle craft_arrows[ARROW_KINDS] = {
    [FORCE_HAND] = {"hand", INK_FLAME},          [FORCE_THRUSTER] = {"thrust", INK_ACCENT},
    [FORCE_ENGINE] = {"engine", INK_ACCENT},     [FORCE_ROLLING] = {"rolling", INK_WORMHOLE},
    [FORCE_GRIP] = {"sideways", INK_BAD},        [ARROW_VELOCITY] = {"velocity", INK_GOOD},
    [ARROW_GRAVITY] = {"gravity", INK_WORMHOLE},
};

void craft_track_skids(Skids *skids, const Vehicle *vehicle, const Controls *controls)
{
    skids->tick = (skids->tick + 1) % SKID_STRIDE;
    for (int i = 0; vehicle->kind == VEHICLE_CAR && skids->tick == 0 && i < CAR_TYRES; i++) {
        Tyre tyre = vehicle_tyre(&vehicle->body, controls->steer, i);
        Vec velocity = body_velocity_at(&vehicle->body, tyre.arm);
        bool locked = controls->handbrake > 0 && vec_length(velocity) > SKID_BRAKED;
        if (tyre.front || (!locked && fabs(vec_cross(tyre.heading, velocity)) < SKID_SPEED))
            continue;
        Vec *mark = skids->marks[skids->next];
        mark[0] = vec_add(vehicle->body.position, tyre.arm);
        mark[1] = vec_along(mark[0], velocity, -SKID_STRIDE * STEP_SECONDS);
        skids->next = (skids->next + 1) % SKIDS_KEPT;
        skids->count = int_min(skids->count + 1, SKIDS_KEPT);
    }
}

void craft_paint_skids(const Canvas *canvas, const Skids *skids)
{
    for (int i = 0; i < skids->count; i++)
        canvas_line(canvas, skids->marks[i][0], skids->marks[i][1],
                    (Pen){INK_PATH, LAYER_RING, STROKE_SPECK});
}

/* The nearest of eight arrows, or of their stand-ins, for a direction in the field. */
static void paint_pointer(const Canvas *canvas, Vec at, Vec direction, Ink ink, Layer layer)
{
    static const uint32_t arrows[] = U"↑↗→↘↓↙←↖";
    static const uint32_t plain[] = U"↑/→\\↓/←\\";
    double bearing = trig_bearing(direction) + (canvas->turned ? 90 : 0);
    int index = (int)(bearing / 45 + 0.5) % 8;
    canvas_symbol(canvas, at, canvas_is_fine(canvas) ? arrows[index] : plain[index], ink, layer);
}

static void body_line(const Canvas *canvas, const Body *body, Vec from, Vec to, Pen pen)
{
    canvas_line(canvas, body_point(body, from), body_point(body, to), pen);
}

static void paint_outline(const Canvas *canvas, const Vehicle *vehicle, double width, Pen pen)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    for (int i = 0; i < shell->count; i++) {
        Vec from = shell->corners[i];
        Vec to = shell->corners[(i + 1) % shell->count];
        body_line(canvas, &vehicle->body, vec(from.x * width, from.y), vec(to.x * width, to.y),
                  pen);
    }
}

/* Where a wireframe would be a blur: a spine with an arrow for its nose. */
static void paint_token(const Canvas *canvas, const Vehicle *vehicle)
{
    const Body *body = &vehicle->body;
    int half = vehicle->kind == VEHICLE_CAR ? 4 : 2;
    for (int along = -half; along < half; along++)
        canvas_symbol(canvas, body_point(body, vec(0, along)), U'█', INK_TRAIL, LAYER_COMET);
    paint_pointer(canvas, body_point(body, vec(0, half)), trig_heading(body->angle), INK_COMET,
                  LAYER_COMET);
}

/* Dots ahead of the nose, where the shape alone is too small to aim by. */
static void paint_sight(const Canvas *canvas, const Body *body)
{
    for (int along = 10; along <= 20; along += 5)
        canvas_point(canvas, body_point(body, vec(0, along)),
                     (Pen){INK_DIM, LAYER_RING, STROKE_POINT});
}

static void paint_car(const Canvas *canvas, const Vehicle *car, double steer, Pen pen)
{
    const Body *body = &car->body;
    bool roomy = canvas->scale.x >= ROOMY_SCALE;
    Pen rubber = {INK_COMET, LAYER_COMET, STROKE_LINE};
    if (roomy)
        paint_outline(canvas, car, 0.62, pen);
    else
        body_line(canvas, body, vec(0, -4), vec(0, 6), pen);
    if (roomy && canvas_is_fine(canvas)) {
        body_line(canvas, body, vec(-1.9, 1), vec(0, 2.6), pen);
        body_line(canvas, body, vec(1.9, 1), vec(0, 2.6), pen);
    }
    for (int i = 0; i < CAR_TYRES; i++) {
        Tyre tyre = vehicle_tyre(body, steer, i);
        Vec hub = vec_add(body->position, tyre.arm);
        if (!roomy && !tyre.front)
            canvas_line(canvas, hub, body_point(body, vec(0, body_locate(body, hub).y)), pen);
        rubber.ink = tyre.front ? INK_COMET : pen.ink;
        canvas_line(canvas, vec_along(hub, tyre.heading, -WHEEL_RADIUS),
                    vec_along(hub, tyre.heading, WHEEL_RADIUS), rubber);
    }
}

static void paint_flames(const Canvas *canvas, const Vehicle *ship, const Controls *controls,
                         int tick)
{
    static const double flickers[] = {1, 0.75, 1.15, 0.85};
    Forces forces = vehicle_forces(ship, controls);
    Pen pen = {INK_FLAME, LAYER_DOTS, canvas_is_fine(canvas) ? STROKE_LINE : STROKE_POINT};
    for (int i = 0; i < forces.count; i++) {
        Vec away = vec_scale(vec_unit(forces.list[i].push), -1);
        Vec nozzle = vec_add(ship->body.position, forces.list[i].arm);
        bool main_jet = i == 0 && controls->thrust > 0;
        if (main_jet) {
            Vec tip =
                vec_along(nozzle, away, 10 * flickers[tick / FLICKER_STEPS % COUNT(flickers)]);
            for (int side = -1; side <= 1; side++)
                canvas_line(canvas, vec_along(nozzle, vec_perp(away), 1.4 * side), tip, pen);
        } else if (fabs(controls->steer) > 0.25) {
            canvas_line(canvas, vec_along(nozzle, away, 3), vec_along(nozzle, away, 6), pen);
        }
    }
}

static void paint_hand(const Canvas *canvas, const Body *body, const Controls *controls)
{
    Vec grab = body_point(body, controls->grab);
    if (controls->dragging) {
        canvas_line(canvas, grab, controls->pointer, (Pen){INK_TRAIL, LAYER_DOTS, STROKE_SPECK});
        canvas_symbol(canvas, controls->pointer, '+', INK_COMET, LAYER_COMET);
    }
    canvas_symbol(canvas, grab, controls->dragging ? U'●' : U'○', INK_TRAIL, LAYER_COMET);
}

void craft_paint(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls, int tick)
{
    Pen pen = {INK_TRAIL, LAYER_COMET, STROKE_LINE};
    bool token = vehicle->kind != VEHICLE_BRICK &&
                 canvas->scale.x < (canvas_is_fine(canvas) ? LEAST_SCALE : ROOMY_SCALE);
    if (vehicle->kind == VEHICLE_SHIP)
        paint_flames(canvas, vehicle, controls, tick);
    if (token ||
        (vehicle->kind == VEHICLE_SHIP && vec_length(vehicle->body.velocity) < AIMING_SPEED))
        paint_sight(canvas, &vehicle->body);
    if (token)
        paint_token(canvas, vehicle);
    else if (vehicle->kind == VEHICLE_CAR)
        paint_car(canvas, vehicle, controls->steer, pen);
    else
        paint_outline(canvas, vehicle, 1, pen);
    if (vehicle->kind == VEHICLE_BRICK)
        paint_hand(canvas, &vehicle->body, controls);
}

void craft_paint_ghost(const Canvas *canvas, const Vehicle *vehicle)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    /* Dotted, so that it is never taken for the player's, with or without colour. */
    for (int i = 0; canvas_is_fine(canvas) && i < shell->count; i++) {
        Vec from = body_point(&vehicle->body, shell->corners[i]);
        Vec to = body_point(&vehicle->body, shell->corners[(i + 1) % shell->count]);
        int dots = (int)(vec_distance(from, to) * canvas->scale.x / GHOST_DOT_GAP) + 1;
        for (int k = 0; k < dots; k++)
            canvas_point(canvas, vec_lerp(from, to, (double)k / dots),
                         (Pen){INK_GHOST, LAYER_TRAIL, STROKE_POINT});
    }
    canvas_symbol(canvas, vehicle->body.position, U'○', INK_GHOST, LAYER_TRAIL);
}

static void paint_arrow(const Canvas *canvas, Vec from, Vec direction, double length, int kind)
{
    const ArrowStyle *style = &craft_arrows[kind];
    Pen pen = {style->ink, LAYER_DOTS, STROKE_LINE};
    Vec tip = vec_along(from, vec_unit(direction), length);
    if (length * canvas->scale.x < 2)
        return;
    canvas_line(canvas, from, tip, pen);
    canvas_symbol(canvas, tip, (uint32_t)style->name[0], style->ink, LAYER_DOTS);
}

/* Forces range over three orders of magnitude, so the length follows the square root. */
static void paint_force(const Canvas *canvas, const Body *body, Force force, int kind)
{
    paint_arrow(canvas, vec_add(body->position, force.arm), force.push,
                fmin(2.4 * sqrt(vec_length(force.push)), 40), kind);
}

void craft_paint_forces(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls,
                        Vec gravity)
{
    const Body *body = &vehicle->body;
    Forces forces = vehicle_forces(vehicle, controls);
    paint_arrow(canvas, body->position, body->velocity,
                vec_length(body->velocity) * VELOCITY_SECONDS, ARROW_VELOCITY);
    paint_force(canvas, body, (Force){.push = vec_scale(gravity, body->mass)}, ARROW_GRAVITY);
    for (int i = 0; i < forces.count; i++)
        paint_force(canvas, body, forces.list[i], (int)forces.kinds[i]);
}
