/* Paints the lab's floor, and a time trial's track. */
#include "screens/lab/paint.h"

#include "draw/field.h"
#include "screens/lab/road.h"

#define TILE 10
#define MOWN 12.0 /* the width of a stripe of grass */
#define KERB 1.5
#define KERB_STRIPE 3.3
#define DASH_REACH 2.2
#define MAP_SCALE 0.36 /* dots a unit, below which a road is only its shape */

static const Shade bare = {INK_SPACE, 0};

/* Dark shades, which a pan changes all over the screen, are for a link that can spare the bytes. */
static bool can_afford_shading(const Canvas *canvas)
{
    return palette_has_tints(canvas->surface->look) && !canvas->surface->saves_bytes &&
           !canvas->plain && *glyph_set(canvas->surface->look)->blocks;
}

static bool is_odd(double value)
{
    return (int)floor(value) & 1;
}

/* The distance from a place to the nearest multiple of `pitch`. */
static double off_grid(double place, double pitch)
{
    return fabs(place - pitch * round(place / pitch));
}

static Shade shade_floor(const void *data, Vec point, Vec at)
{
    (void)data, (void)at;
    return is_odd(point.x / TILE) == is_odd(point.y / TILE) ? bare : (Shade){INK_NEBULA, 0.105};
}

static bool floor_is_even(const void *data, Vec point, double radius)
{
    (void)data;
    return off_grid(point.x, TILE) > radius && off_grid(point.y, TILE) > radius;
}

void circuit_paint_floor(const Canvas *canvas)
{
    int pitch = canvas->close ? TILE : 2 * TILE;
    if (canvas->close && can_afford_shading(canvas)) {
        light_ground(canvas, palette_ink(INK_SPACE), shade_floor, floor_is_even, NULL);
        field_paint_walls(canvas);
        return;
    }
    surface_ground(canvas->surface, canvas->area, palette_ink(INK_SPACE));
    field_paint_walls(canvas);
    for (int y = pitch; y < FIELD_HEIGHT; y += pitch)
        for (int x = pitch; x < FIELD_WIDTH; x += pitch)
            canvas_symbol(canvas, vec(x, y), canvas->close ? '+' : U'·', INK_FAINT, LAYER_SKY);
}

/* A road, with sizes that the view can show. */
typedef struct {
    const Road *road;
    double kerb, stripe;
    bool mown;
} Scenery;

/* The kerb lies on the road, so that the car runs over it just before it meets the wall. */
static Shade shade_road(const void *data, Vec point, Vec at)
{
    (void)at;
    const Scenery *scenery = data;
    double depth = road_depth(scenery->road, point);
    if (depth > scenery->kerb)
        return bare;
    if (scenery->kerb == 0)
        return (Shade){INK_LAND, 0.14};
    if (depth > 0)
        return road_stripe(scenery->road, point, scenery->stripe) ? (Shade){INK_REPULSOR, 0.52}
                                                                  : (Shade){INK_ROCK, 0.85};
    return (Shade){INK_LAND, scenery->mown && is_odd(point.y / MOWN) ? 0.34 : 0.28};
}

static bool road_is_even(const void *data, Vec point, double radius)
{
    const Scenery *scenery = data;
    double depth = road_depth(scenery->road, point);
    return depth > scenery->kerb + radius ||
           (depth < -radius && (!scenery->mown || off_grid(point.y, MOWN) > radius));
}

/* Without blocks of colour, the kerb is a line and the grass is specks. */
static void paint_plain_road(const Canvas *canvas, const Road *road)
{
    Rect area = canvas->area;
    double dot = 1 / fmin(canvas->scale.x, canvas->scale.y);
    surface_ground(canvas->surface, area, palette_ink(INK_SPACE));
    for (int y = area.row * CELL_DOT_ROWS; y < (area.row + area.rows) * CELL_DOT_ROWS; y++) {
        for (int x = area.column * CELL_DOT_COLUMNS;
             x < (area.column + area.columns) * CELL_DOT_COLUMNS; x++) {
            double depth = road_depth(road, canvas_from_dots(canvas, vec(x + 0.5, y + 0.5)));
            if (depth > 0 && depth <= dot)
                canvas_dot(canvas, x, y, (Pen){INK_INFO, LAYER_PATH, STROKE_LINE, 0});
            else if (depth <= 0 && y % 4 == 2 && (x + y) % 4 == 0)
                canvas_dot(canvas, x, y, (Pen){INK_LAND, LAYER_SKY, STROKE_SPECK, 0});
        }
    }
}

typedef struct {
    Vec from, along;
    double length, square;
    const Road *road;
} Finish;

static Shade shade_finish(const void *data, Vec point, Vec at)
{
    (void)at;
    const Finish *finish = data;
    Vec arm = vec_sub(point, finish->from);
    double along = vec_dot(arm, finish->along);
    double past = vec_cross(finish->along, arm);
    if (along < 0 || along > finish->length || fabs(past) > finish->square ||
        road_depth(finish->road, point) < 0)
        return bare;
    return is_odd(along / finish->square) == (past > 0) ? (Shade){INK_ROCK, 1}
                                                        : (Shade){INK_HOLE, 0};
}

/* Two rows of squares. Where those are small, each is half a cell, and the line is moved to fit. */
static void paint_finish(const Canvas *canvas, const Road *road, const Gate *gate)
{
    double half_cell = CELL_DOT_ROWS / 2.0 / canvas->scale.y;
    Finish finish = {gate->from, vec_unit(vec_sub(gate->to, gate->from)),
                     vec_distance(gate->from, gate->to),
                     half_cell * fmax(round(1.8 / half_cell), 1), road};
    if (!canvas->close)
        finish.from =
            vec_add(finish.from,
                    vec_sub(canvas_from_cell(canvas, canvas_cell(canvas, gate->from).column - 0.5,
                                             canvas_cell(canvas, gate->from).row - 0.5),
                            gate->from));
    if (*glyph_set(canvas->surface->look)->blocks) {
        light_shape(canvas, &(Shape){gate_middle(gate), finish.length / 2 + 3 * finish.square,
                                     shade_finish, &finish, .layer = LAYER_RING});
        return;
    }
    for (int i = 0; i <= finish.length * canvas->scale.x; i++)
        canvas_symbol(canvas, vec_along(gate->from, finish.along, i / canvas->scale.x), U'▒',
                      INK_DIM, LAYER_RING);
}

void circuit_paint_track(const Canvas *canvas, const Track *track)
{
    const Road *road = road_of(track);
    Look look = canvas->surface->look;
    bool map = canvas->scale.x < MAP_SCALE;
    double dot = 1 / canvas->scale.x;
    Scenery scenery = {road, map ? 0 : fmax(KERB, 2 * dot), fmax(KERB_STRIPE, 6 * dot),
                       !map && can_afford_shading(canvas) && look.colors == COLORS_DIRECT};
    double asphalt = map ? 0.33 : look.colors == COLORS_DIRECT ? 0.125 : 0;
    if (*glyph_set(look)->blocks)
        light_ground(canvas,
                     palette_has_tints(look) ? palette_light(INK_ROCK, asphalt)
                                             : palette_ink(INK_SPACE),
                     shade_road, road_is_even, &scenery);
    else
        paint_plain_road(canvas, road);
    for (int i = 0; (canvas->close || (!map && !glyph_set(look)->points)) && i < road->dash_count;
         i++) {
        const Dash *dash = &road->dashes[i];
        canvas_line(canvas, vec_along(dash->middle, dash->along, -DASH_REACH),
                    vec_along(dash->middle, dash->along, DASH_REACH),
                    (Pen){canvas->close ? INK_ROCK : INK_FAINT, LAYER_RING, STROKE_SPECK, 0.1});
    }
    if (!map)
        paint_finish(canvas, road, &track->gates[track->gate_count - 1]);
}

void circuit_point_to(const Canvas *canvas, Vec goal, const char *name)
{
    Rect area = canvas->area;
    Vec camera = canvas_from_cell(canvas, area.column + (area.columns - 1) / 2.0,
                                  area.row + (area.rows - 1) / 2.0);
    Vec way = vec_sub(goal, camera);
    Vec reach = canvas_reach(canvas);
    double inset = 1.5 * CELL_DOT_ROWS / canvas->scale.y;
    double out = fmax(fabs(way.x) / (reach.x - inset), fabs(way.y) / (reach.y - inset));
    if (!canvas->close || out < 1)
        return;
    Vec at = vec_along(camera, way, 1 / out);
    craft_paint_pointer(canvas, at, way, INK_ACCENT, LAYER_LABEL);
    canvas_label(canvas, vec_along(at, vec_unit(way), -inset), name, INK_ACCENT, LAYER_LABEL);
}

void circuit_paint_gates(const Canvas *canvas, const Track *track, int passed)
{
    for (int ahead = 1; ahead >= 0; ahead--) {
        int index = (passed + ahead) % track->gate_count;
        const Gate *gate = &track->gates[index];
        Rect middle = canvas_cell(canvas, gate_middle(gate));
        if (passed + ahead >= track->laps * track->gate_count)
            continue;
        Text label = text_of("%d", index + 1);
        if (index + 1 == track->gate_count)
            label =
                text_of(passed + ahead + 1 == track->laps * track->gate_count ? "FINISH" : "LAP");
        else if (!ahead)
            canvas_line(canvas, gate->from, gate->to, (Pen){INK_DOTS, LAYER_PATH, STROKE_LINE, 0});
        if (rect_holds(canvas->area, middle.column, middle.row))
            canvas_label(canvas, gate_middle(gate), label.text, ahead ? INK_DIM : INK_ACCENT,
                         LAYER_LABEL);
        else if (!ahead)
            circuit_point_to(canvas, gate_middle(gate), label.text);
    }
}
