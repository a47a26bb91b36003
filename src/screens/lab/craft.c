/* Paints the lab's vehicles and the marks that they leave. */
#include "screens/lab/paint.h"

#include "core/stepclock.h"
#include "core/trig.h"
#include "draw/light.h"

#define SKID_STRIDE 3   /* steps to a mark */
#define SKID_SPEED 11.0 /* sideways, at which a tyre leaves one */
#define SKID_BRAKED 6.0 /* in any direction, under the handbrake */
#define WHEEL_RADIUS 1.75
#define WHEEL_WIDTH 0.72 /* either side of its hub */
#define WHEEL_INSET 0.88 /* of the way to where its tyre acts, which is on the shell */
#define FINE_DOTS 1.4    /* to a unit, from which small parts can be told apart */
#define CRAFT_RADIUS 5.7 /* of a car or a ship, as far as telling its shape goes */
#define CRAFT_REACH 12.0
#define FLICKER_STEPS 8
#define AIMING_SPEED 8.0 /* below which a ship shows where it points */
#define GHOST_DOT_GAP 4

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

void craft_paint_pointer(const Canvas *canvas, Vec at, Vec direction, Ink ink, Layer layer)
{
    static const uint32_t arrows[] = U"↑↗→↘↓↙←↖";
    double bearing = trig_bearing(direction) + (canvas->turned ? 90 : 0);
    int index = (int)(bearing / 45 + 0.5) % 8;
    canvas_symbol(canvas, at, arrows[index], ink, layer);
}

/* A vehicle that is too small for its shape to show is a line of blocks, with an arrow for its
 * nose. */
static void paint_as_symbols(const Canvas *canvas, const Vehicle *vehicle)
{
    const Body *body = &vehicle->body;
    int half = vehicle->kind == VEHICLE_CAR ? 4 : 2;
    for (int along = -half; along < half; along++)
        canvas_symbol(canvas, body_point(body, vec(0, along)), U'█', INK_TRAIL, LAYER_COMET);
    craft_paint_pointer(canvas, body_point(body, vec(0, half)), trig_heading(body->angle),
                        INK_COMET, LAYER_COMET);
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
    bool fine, detailed, braking;
    double axle; /* from the centre; 0 where the axles are too thin to show */
    bool shaded; /* and not in flat colours, which take fewer bytes and suit a small palette */
    Shade hull, wheels; /* if it is only a silhouette */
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

static bool is_in_oval(Vec at, double ahead, double width, double length)
{
    return vec_within(vec(at.x / width, (at.y - ahead) / length), vec(0, 0), 1);
}

/* A racing car, since that has its wheels where they can be seen. */
static Shade shade_car(const Craft *craft, Vec at, double sun)
{
    double out = fabs(at.x);
    double half = at.y > 1.4    ? 1.45 - 0.16 * (at.y - 1.4)
                  : at.y > -1.9 ? fmin(2.3, 1.45 + 0.8 * (1.4 - at.y))
                                : 1.45;
    if (!craft->fine)
        half = at.y > 4.5 ? 1.2 : 1.7;
    if (out > fmax(half, at.y < -4.9 && craft->fine ? 1.9 : 0))
        return (Shade){
            craft->axle > 0 && fabs(fabs(at.y) - craft->axle) < 0.33 ? INK_ROCK : INK_SPACE, 0.4};
    if (craft->detailed && at.y < -4.9)
        return craft->braking ? (Shade){INK_GOLD, 0.75} : (Shade){INK_REPULSOR, 0.95};
    if (is_in_oval(at, 0.3, craft->fine ? 1 : 2, 1.7))
        return (Shade){INK_TRAIL, craft->detailed && at.y < 0.5 ? 0.3 : 0.78};
    return (Shade){INK_REPULSOR, craft->shaded ? 0.68 + 0.1 * sun - 0.06 * out : 0.57};
}

static Shade shade_ship(const Craft *craft, Vec at, double sun)
{
    double out = fabs(at.x);
    if (craft->detailed && at.y < -2.1 && out < 1.2)
        return (Shade){INK_GOLD, 0.55};
    if (craft->detailed && is_in_oval(at, 1, 0.75, 1.5))
        return (Shade){INK_SEA, 0.4};
    if (craft->detailed ? out < 1.3 : at.y > 1)
        return (Shade){INK_ICE, 0.93 + (craft->shaded ? 0.1 * sun : 0)};
    return (Shade){INK_TRAIL, 0.58 + (craft->shaded ? 0.2 * sun : 0)};
}

/* Its edges are bevelled, and it has three holes. */
static Shade shade_brick(const Craft *craft, Vec at, double sun)
{
    Vec corner = vehicle_brick_corner();
    double rim = fmin(corner.x - fabs(at.x), corner.y - fabs(at.y));
    if (craft->detailed && is_in_oval(at, 5.4 * real_clamp(round(at.y / 5.4), -1, 1), 1.7, 1.7))
        return (Shade){INK_GOLD, craft->shaded ? 0.16 : 0};
    return (Shade){INK_AMBER, 0.55 + (craft->shaded ? (rim < 1.1 ? 0.26 : 0.08) * sun : 0)};
}

static Shade shade_craft(const void *data, Vec point, Vec sunward)
{
    const Craft *craft = data;
    VehicleKind kind = craft->vehicle->kind;
    Vec arm = vec_sub(point, craft->vehicle->body.position);
    Vec at = vec(vec_cross(craft->ahead, arm), vec_dot(craft->ahead, arm));
    double sun = -1.4 * (sunward.x + sunward.y);
    for (int i = 0; kind == VEHICLE_CAR && i < CAR_TYRES; i++) {
        Vec from_hub = vec_sub(arm, craft->tyres[i].arm);
        if (fabs(vec_dot(from_hub, craft->tyres[i].heading)) < WHEEL_RADIUS &&
            fabs(vec_cross(from_hub, craft->tyres[i].heading)) < WHEEL_WIDTH)
            return craft->wheels.ink
                       ? craft->wheels
                       : (Shade){INK_ROCK, craft->tyres[i].front || !craft->shaded ? 0.8 : 0.62};
    }
    if (!is_inside(vehicle_shell(kind), at))
        return (Shade){INK_SPACE, 0};
    Shade shade = (kind == VEHICLE_CAR    ? shade_car
                   : kind == VEHICLE_SHIP ? shade_ship
                                          : shade_brick)(craft, at, sun);
    return shade.ink && craft->hull.ink ? craft->hull : shade;
}

static Tyre wheel_of(const Body *body, double steer, int index)
{
    Tyre tyre = vehicle_tyre(body, steer, index);
    Vec place = body_locate(body, vec_add(body->position, tyre.arm));
    tyre.arm = body_arm(body, vec(WHEEL_INSET * place.x, place.y));
    return tyre;
}

static void paint_body(const Canvas *canvas, Craft craft, const Controls *controls, Layer layer)
{
    const Surface *surface = canvas->surface;
    const Body *body = &craft.vehicle->body;
    craft.ahead = trig_heading(body->angle);
    craft.fine = canvas->scale.x >= FINE_DOTS;
    craft.braking = controls->handbrake > 0;
    craft.shaded = surface->look.colors == COLORS_DIRECT && !surface->saves_bytes && !canvas->plain;
    craft.detailed = craft.fine && !canvas->plain;
    for (int i = 0; i < CAR_TYRES; i++)
        craft.tyres[i] = wheel_of(body, controls->steer, i);
    craft.axle = canvas->scale.x >= 2 * FINE_DOTS && craft.shaded && !craft.hull.ink
                     ? vec_dot(craft.tyres[0].arm, craft.ahead)
                     : 0;
    light_shape(canvas, &(Shape){body->position, CRAFT_REACH, shade_craft, &craft, layer});
}

/* A closed line through points. */
static void paint_loop(const Canvas *canvas, const Vec *points, int count, Ink ink)
{
    for (int i = 0; i < count; i++)
        canvas_line(canvas, points[i], points[(i + 1) % count],
                    (Pen){ink, LAYER_DOTS, STROKE_LINE, 0});
}

static void paint_frame(const Canvas *canvas, const Vehicle *vehicle, double steer)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    Vec points[SHELL_MAX_CORNERS];
    for (int i = 0; i < shell->count; i++)
        points[i] = body_point(&vehicle->body, shell->corners[i]);
    paint_loop(canvas, points, shell->count, INK_TRAIL);
    for (int i = 0; vehicle->kind == VEHICLE_CAR && canvas->scale.x >= FINE_DOTS && i < CAR_TYRES;
         i++) {
        Tyre tyre = vehicle_tyre(&vehicle->body, steer, i);
        for (int k = 0; k < 4; k++)
            points[k] = vec_along(vec_along(vec_add(vehicle->body.position, tyre.arm), tyre.heading,
                                            k < 2 ? WHEEL_RADIUS : -WHEEL_RADIUS),
                                  vec_perp(tyre.heading), k % 3 ? WHEEL_WIDTH : -WHEEL_WIDTH);
        paint_loop(canvas, points, 4, INK_COMET);
    }
}

typedef struct {
    Vec nozzle, away;
    double length, width;
} Flame;

static Shade shade_flame(const void *data, Vec point, Vec at)
{
    (void)at;
    const Flame *flame = data;
    Vec arm = vec_sub(point, flame->nozzle);
    double along = vec_dot(arm, flame->away) / flame->length;
    double heat = 1 - along - fabs(vec_cross(flame->away, arm)) / flame->width;
    return (Shade){along > 0 && heat > 0 ? INK_GOLD : INK_SPACE, heat > 0.4 ? 0.9 : 0.55};
}

static void paint_flame(const Canvas *canvas, Flame flame, bool solid)
{
    Vec tip = vec_along(flame.nozzle, flame.away, flame.length);
    if (solid)
        light_shape(canvas, &(Shape){flame.nozzle, flame.length, shade_flame, &flame,
                                     .layer = LAYER_TRAIL});
    for (int side = -1; !solid && side <= 1; side++)
        canvas_line(canvas, vec_along(flame.nozzle, vec_perp(flame.away), flame.width * side), tip,
                    (Pen){INK_FLAME, LAYER_TRAIL, STROKE_POINT, 0});
}

static void paint_flames(const Canvas *canvas, const Vehicle *ship, const Controls *controls,
                         int tick, bool solid)
{
    static const double flickers[] = {1, 0.75, 1.15, 0.85};
    Forces forces = vehicle_forces(ship, controls);
    double flicker =
        flickers[canvas->surface->saves_bytes ? 0 : tick / FLICKER_STEPS % COUNT(flickers)];
    solid &= canvas->scale.x >= FINE_DOTS && !canvas->plain;
    for (int i = 0; i < forces.count; i++) {
        Vec away = vec_scale(vec_unit(forces.list[i].push), -1);
        Vec nozzle = vec_add(ship->body.position, forces.list[i].arm);
        if (i == 0 && controls->thrust > 0) {
            light_flash(canvas, vec_along(nozzle, away, 4 * flicker), 1, 9, (Shade){INK_GOLD, 0.4});
            paint_flame(canvas, (Flame){nozzle, away, 10 * flicker, 1.4}, solid);
        } else if (fabs(controls->steer) > 0.25) {
            paint_flame(canvas, (Flame){vec_along(nozzle, away, 2.5), away, 3.5, solid ? 0.8 : 0},
                        solid);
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

static bool needs_symbols(const Canvas *canvas, const Vehicle *vehicle)
{
    return vehicle->kind != VEHICLE_BRICK && !canvas_shows(canvas, CRAFT_RADIUS);
}

void craft_paint(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls, int tick,
                 bool solid)
{
    bool symbols = needs_symbols(canvas, vehicle);
    if (vehicle->kind == VEHICLE_SHIP)
        paint_flames(canvas, vehicle, controls, tick, solid);
    if (symbols ||
        (vehicle->kind == VEHICLE_SHIP && vec_length(vehicle->body.velocity) < AIMING_SPEED))
        paint_sight(canvas, &vehicle->body);
    if (symbols)
        paint_as_symbols(canvas, vehicle);
    else if (solid)
        paint_body(canvas, (Craft){.vehicle = vehicle}, controls, LAYER_DOTS);
    else
        paint_frame(canvas, vehicle, controls->steer);
    if (vehicle->kind == VEHICLE_BRICK)
        paint_hand(canvas, &vehicle->body, controls);
}

/* What is drawn over these cells gets their own colour behind it, and not a darker one. */
static void keep_colours(const Canvas *canvas, Vec centre)
{
    Rect cells = canvas_around(canvas, centre, CRAFT_REACH);
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            const Cell *cell = surface_cell(canvas->surface, column, row);
            if (cell->layer == LAYER_DOTS && cell->fitted && cell->paper.solid &&
                palette_is_paper(canvas->surface->look, cell->paper))
                surface_touch(canvas->surface, column, row)->behind = cell->paper;
            else if (cell->layer == LAYER_DOTS && cell->fitted && cell->behind.solid)
                surface_touch(canvas->surface, column, row)->behind = cell->ink;
        }
    }
}

/* Without colour, any outline would be taken for one more arrow. */
static void paint_stippled(const Canvas *canvas, const Vehicle *vehicle)
{
    Rect cells = canvas_around(canvas, vehicle->body.position, CRAFT_REACH);
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            Vec at = canvas_from_cell(canvas, column, row);
            if (is_inside(vehicle_shell(vehicle->kind), body_locate(&vehicle->body, at)))
                canvas_symbol(canvas, at, U'░', INK_FAINT, LAYER_DOTS);
        }
    }
}

void craft_paint_dimmed(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls)
{
    static const Shade hulls[VEHICLE_KINDS] = {
        {INK_AMBER, 0.24}, {INK_TRAIL, 0.27}, {INK_REPULSOR, 0.3}};
    Look look = canvas->surface->look;
    Shade hull = palette_has_tints(look)         ? hulls[vehicle->kind]
                 : vehicle->kind == VEHICLE_SHIP ? hulls[VEHICLE_SHIP]
                                                 : hulls[VEHICLE_CAR];
    if (needs_symbols(canvas, vehicle)) {
        paint_as_symbols(canvas, vehicle);
    } else if (*glyph_set(look)->blocks) {
        paint_body(canvas, (Craft){vehicle, .hull = hull, .wheels = {INK_ROCK, 0.33}}, controls,
                   LAYER_DOTS);
        keep_colours(canvas, vehicle->body.position);
    } else {
        paint_stippled(canvas, vehicle);
    }
    if (vehicle->kind == VEHICLE_BRICK)
        paint_hand(canvas, &vehicle->body, controls);
}

void craft_paint_ghost(const Canvas *canvas, const Vehicle *vehicle)
{
    const Shell *shell = vehicle_shell(vehicle->kind);
    Look look = canvas->surface->look;
    if (!needs_symbols(canvas, vehicle) && *glyph_set(look)->blocks &&
        (palette_has_tints(look) || look.own_palette)) {
        paint_body(canvas,
                   (Craft){vehicle, .hull = {INK_GHOST, look.own_palette ? 0.3 : 0.42},
                           .wheels = {INK_GHOST, 0.3}},
                   &(Controls){0}, LAYER_TRAIL);
        return;
    }
    /* Dotted, so that it is never taken for the player's. */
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
