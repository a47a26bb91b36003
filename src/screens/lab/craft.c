/* Paints the lab's vehicles, the marks that they leave and the forces on them. */
#include "screens/lab/paint.h"

#include "core/stepclock.h"
#include "core/trig.h"
#include "draw/light.h"

#define SKID_STRIDE 3   /* steps to a mark */
#define SKID_SPEED 11.0 /* sideways, at which a tyre leaves one */
#define SKID_BRAKED 6.0 /* in any direction, under the handbrake */
#define WHEEL_RADIUS 1.9
#define BODY_WIDTH 0.7   /* of the car's shell, which takes in its wheels */
#define WHEEL_WIDTH 0.8  /* either side of its hub */
#define CRAFT_RADIUS 5.7 /* of a car or a ship, as far as telling its shape goes */
#define CRAFT_REACH 12.0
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
                    (Pen){INK_FAINT, LAYER_RING, STROKE_SPECK, 0});
}

/* The nearest of eight arrows, or of their stand-ins, for a direction in the field. */
static void paint_pointer(const Canvas *canvas, Vec at, Vec direction, Ink ink, Layer layer)
{
    static const uint32_t arrows[] = U"↑↗→↘↓↙←↖";
    double bearing = trig_bearing(direction) + (canvas->turned ? 90 : 0);
    int index = (int)(bearing / 45 + 0.5) % 8;
    canvas_symbol(canvas, at, arrows[index], ink, layer);
}

/* Where a shape would be a blur: a spine with an arrow for its nose. */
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
                     (Pen){INK_DIM, LAYER_RING, STROKE_POINT, 0});
}

/* A vehicle, ready to be sampled in its own axes. */
typedef struct {
    const Vehicle *vehicle;
    Vec ahead;
    Tyre tyres[CAR_TYRES];
} Craft;

static bool is_inside(const Shell *shell, Vec at)
{
    for (int i = 0; i < shell->count; i++) {
        Vec corner = shell->corners[i];
        if (vec_cross(vec_sub(shell->corners[(i + 1) % shell->count], corner),
                      vec_sub(at, corner)) > 0)
            return false;
    }
    return true;
}

static Shade shade_craft(const void *data, Vec point, Vec sunward)
{
    const Craft *craft = data;
    VehicleKind kind = craft->vehicle->kind;
    Vec arm = vec_sub(point, craft->vehicle->body.position);
    Vec at = vec(vec_cross(craft->ahead, arm), vec_dot(craft->ahead, arm));
    for (int i = 0; kind == VEHICLE_CAR && i < CAR_TYRES; i++) {
        Vec from_hub = vec_sub(arm, craft->tyres[i].arm);
        if (fabs(vec_dot(from_hub, craft->tyres[i].heading)) < WHEEL_RADIUS &&
            fabs(vec_cross(from_hub, craft->tyres[i].heading)) < WHEEL_WIDTH)
            return (Shade){INK_ROCK, craft->tyres[i].front ? 0.8 : 0.55};
    }
    if (!is_inside(vehicle_shell(kind), vec(at.x / (kind == VEHICLE_CAR ? BODY_WIDTH : 1), at.y)))
        return (Shade){INK_SPACE, 0};
    if (kind == VEHICLE_BRICK)
        return (Shade){INK_AMBER, 0.62 - 0.15 * (sunward.x + sunward.y)};
    if (kind == VEHICLE_SHIP)
        return (Shade){INK_TRAIL, at.y > 1 ? 0.98 : 0.66};
    return at.y > -1 && at.y < 1.5 ? (Shade){INK_TRAIL, 0.8} : (Shade){INK_REPULSOR, 0.66};
}

static void paint_body(const Canvas *canvas, const Vehicle *vehicle, double steer)
{
    Craft craft = {vehicle, .ahead = trig_heading(vehicle->body.angle)};
    for (int i = 0; i < CAR_TYRES; i++)
        craft.tyres[i] = vehicle_tyre(&vehicle->body, steer, i);
    light_shape(canvas, &(Shape){vehicle->body.position, CRAFT_REACH, shade_craft, &craft,
                                 LAYER_DOTS, NULL, INK_TRAIL});
}

static void paint_flames(const Canvas *canvas, const Vehicle *ship, const Controls *controls,
                         int tick)
{
    static const double flickers[] = {1, 0.75, 1.15, 0.85};
    Forces forces = vehicle_forces(ship, controls);
    Pen pen = {INK_FLAME, LAYER_TRAIL, STROKE_POINT, 0};
    for (int i = 0; i < forces.count; i++) {
        Vec away = vec_scale(vec_unit(forces.list[i].push), -1);
        Vec nozzle = vec_add(ship->body.position, forces.list[i].arm);
        bool main_jet = i == 0 && controls->thrust > 0;
        if (main_jet) {
            Vec tip =
                vec_along(nozzle, away, 10 * flickers[tick / FLICKER_STEPS % COUNT(flickers)]);
            light_flash(canvas, vec_lerp(nozzle, tip, 0.4), 1, 9, (Shade){INK_GOLD, 0.4});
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
        canvas_line(canvas, grab, controls->pointer,
                    (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_SPECK, 0});
        canvas_symbol(canvas, controls->pointer, '+', INK_COMET, LAYER_COMET);
    }
    canvas_symbol(canvas, grab, controls->dragging ? U'●' : U'○', INK_TRAIL, LAYER_COMET);
}

void craft_paint(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls, int tick)
{
    bool token = vehicle->kind != VEHICLE_BRICK && !canvas_shows(canvas, CRAFT_RADIUS);
    if (vehicle->kind == VEHICLE_SHIP)
        paint_flames(canvas, vehicle, controls, tick);
    if (token ||
        (vehicle->kind == VEHICLE_SHIP && vec_length(vehicle->body.velocity) < AIMING_SPEED))
        paint_sight(canvas, &vehicle->body);
    if (token)
        paint_token(canvas, vehicle);
    else
        paint_body(canvas, vehicle, controls->steer);
    if (vehicle->kind == VEHICLE_BRICK)
        paint_hand(canvas, &vehicle->body, controls);
}

void craft_paint_ghost(const Canvas *canvas, const Vehicle *vehicle)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    /* Dotted, so that it is never taken for the player's, with or without colour. */
    for (int i = 0; canvas_shows(canvas, CRAFT_RADIUS) && i < shell->count; i++) {
        Vec from = body_point(&vehicle->body, shell->corners[i]);
        Vec to = body_point(&vehicle->body, shell->corners[(i + 1) % shell->count]);
        int dots = (int)(vec_distance(from, to) * canvas->scale.x / GHOST_DOT_GAP) + 1;
        for (int k = 0; k < dots; k++)
            canvas_point(canvas, vec_lerp(from, to, (double)k / dots),
                         (Pen){INK_GHOST, LAYER_TRAIL, STROKE_POINT, 0});
    }
    canvas_symbol(canvas, vehicle->body.position, U'○', INK_GHOST, LAYER_TRAIL);
}

static void paint_arrow(const Canvas *canvas, Vec from, Vec direction, double length, int kind)
{
    const ArrowStyle *style = &craft_arrows[kind];
    Pen pen = {style->ink, LAYER_LABEL, STROKE_LINE, 0};
    Vec tip = vec_along(from, vec_unit(direction), length);
    if (length * canvas->scale.x < 2)
        return;
    canvas_line(canvas, from, tip, pen);
    canvas_symbol(canvas, tip, (uint32_t)style->name[0], style->ink, LAYER_LABEL);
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
