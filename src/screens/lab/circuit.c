/* Paints the lab's floor, and a time trial's track. */
#include "screens/lab/paint.h"

#include <stdlib.h>

#include "core/hole.h"
#include "draw/field.h"

#define GRID_UNITS 20
#define MOWN_DOTS 12 /* the width of a stripe of grass */

enum { UNKNOWN, SOLID, ROAD };

/* What lies at each dot of the canvas. */
typedef struct {
    const Canvas *canvas;
    int left, top, width, height;
    uint8_t *ground;
} Survey;

void circuit_paint_floor(const Canvas *canvas)
{
    field_paint_ground(canvas);
    for (int y = GRID_UNITS; y < FIELD_HEIGHT; y += GRID_UNITS)
        for (int x = GRID_UNITS; x < FIELD_WIDTH; x += GRID_UNITS)
            canvas_symbol(canvas, vec(x, y), U'·', INK_FAINT, LAYER_SKY);
}

static uint8_t *ground_at(const Survey *survey, int x, int y)
{
    x -= survey->left;
    y -= survey->top;
    bool inside = x >= 0 && x < survey->width && y >= 0 && y < survey->height;
    return inside ? &survey->ground[y * survey->width + x] : NULL;
}

static void mark_wall(const Survey *survey, const Wall *wall)
{
    const Canvas *canvas = survey->canvas;
    /* However small the view, no wall may fall between two dots. */
    double radius = fmax(wall->radius, 0.6 / fmin(canvas->scale.x, canvas->scale.y));
    Rect cells = canvas_around(canvas, vec_lerp(wall->from, wall->to, 0.5),
                               vec_distance(wall->from, wall->to) / 2 + radius);
    for (int y = cells.row * CELL_DOT_ROWS; y < (cells.row + cells.rows) * CELL_DOT_ROWS; y++) {
        for (int x = cells.column * CELL_DOT_COLUMNS;
             x < (cells.column + cells.columns) * CELL_DOT_COLUMNS; x++) {
            Vec point = canvas_from_dots(canvas, vec(x + 0.5, y + 0.5));
            if (vec_within(point, barrier_nearest(wall->from, wall->to, point), radius))
                *ground_at(survey, x, y) = SOLID;
        }
    }
}

static const int neighbours[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The road is all that can be reached from the start. It stops a dot short of the canvas's edge,
 * which leaves room for a kerb. */
static void flood(const Survey *survey, Vec start)
{
    Vec dots = canvas_to_dots(survey->canvas, start);
    int(*stack)[2] = mem_zeroed((size_t)survey->width * (size_t)survey->height + 1, sizeof *stack);
    stack[0][0] = (int)dots.x;
    stack[0][1] = (int)dots.y;
    for (int count = 1; count > 0;) {
        count--;
        int from_x = stack[count][0];
        int from_y = stack[count][1];
        for (int i = 0; i < COUNT(neighbours); i++) {
            int x = from_x + neighbours[i][0];
            int y = from_y + neighbours[i][1];
            if (!ground_at(survey, x - 1, y - 1) || !ground_at(survey, x + 1, y + 1) ||
                *ground_at(survey, x, y) != UNKNOWN ||
                !field_holds(canvas_from_dots(survey->canvas, vec(x + 0.5, y + 0.5))))
                continue;
            *ground_at(survey, x, y) = ROAD;
            stack[count][0] = x;
            stack[count++][1] = y;
        }
    }
    free(stack);
}

static bool is_road(const Survey *survey, int x, int y)
{
    const uint8_t *ground = ground_at(survey, x, y);
    return ground && *ground == ROAD;
}

static bool is_kerb(const Survey *survey, int x, int y)
{
    bool beside = false;
    for (int i = 0; i < COUNT(neighbours); i++)
        beside |= is_road(survey, x + neighbours[i][0], y + neighbours[i][1]);
    return beside && !is_road(survey, x, y);
}

static Shade shade_land(const void *data, Vec point, Vec at)
{
    (void)at;
    const Survey *survey = data;
    Vec dots = canvas_to_dots(survey->canvas, point);
    if (is_road(survey, (int)dots.x, (int)dots.y))
        return (Shade){INK_SPACE, 0};
    if (is_kerb(survey, (int)dots.x, (int)dots.y))
        return (Shade){INK_ROCK, 0.7};
    return (Shade){INK_LAND, (int)(dots.x / MOWN_DOTS) % 2 ? 0.27 : 0.33};
}

static void paint_finish(const Canvas *canvas, const Gate *gate)
{
    Vec along = vec_unit(vec_sub(gate->to, gate->from));
    int count = (int)(vec_distance(gate->from, gate->to) * canvas->scale.x) + 1;
    for (int i = 0; i <= count; i++)
        canvas_symbol(canvas, vec_along(gate->from, along, i / canvas->scale.x), U'▒', INK_DIM,
                      LAYER_RING);
}

void circuit_paint_track(const Canvas *canvas, const Track *track)
{
    Rect area = canvas->area;
    Survey survey = {canvas, area.column * CELL_DOT_COLUMNS, area.row * CELL_DOT_ROWS,
                     area.columns * CELL_DOT_COLUMNS, .height = area.rows * CELL_DOT_ROWS};
    survey.ground = mem_zeroed((size_t)survey.width * (size_t)survey.height, 1);
    for (int i = 0; i < track->wall_count; i++)
        mark_wall(&survey, &track->walls[i]);
    flood(&survey, track->start);
    surface_ground(canvas->surface, area, palette_ink(INK_SPACE));
    bool tinted =
        palette_has_tints(canvas->surface->look) && *glyph_set(canvas->surface->look)->blocks;
    if (tinted)
        light_shape(canvas, &(Shape){vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), FIELD_HEIGHT,
                                     shade_land, &survey, LAYER_SKY, NULL, INK_LAND});
    for (int y = survey.top; y < survey.top + survey.height && !tinted; y++)
        for (int x = survey.left; x < survey.left + survey.width; x++)
            if (is_kerb(&survey, x, y))
                canvas_dot(canvas, x, y, (Pen){INK_INFO, LAYER_PATH, STROKE_LINE, 0});
            else if (!is_road(&survey, x, y) && y % 4 == 2 && (x + y) % 4 == 0)
                canvas_dot(canvas, x, y, (Pen){INK_LAND, LAYER_SKY, STROKE_SPECK, 0});
    free(survey.ground);
    paint_finish(canvas, &track->gates[track->gate_count - 1]);
}

void circuit_paint_gates(const Canvas *canvas, const Track *track, int passed)
{
    for (int ahead = 1; ahead >= 0; ahead--) {
        int index = (passed + ahead) % track->gate_count;
        const Gate *gate = &track->gates[index];
        Ink ink = ahead ? INK_FAINT : INK_DOTS;
        if (passed + ahead >= track->laps * track->gate_count)
            continue;
        Text label = text_of("%d", index + 1);
        if (index + 1 == track->gate_count)
            label =
                text_of(passed + ahead + 1 == track->laps * track->gate_count ? "FINISH" : "LAP");
        else if (!ahead)
            canvas_line(canvas, gate->from, gate->to, (Pen){ink, LAYER_PATH, STROKE_LINE, 0});
        canvas_label(canvas, gate_middle(gate), label.text, ahead ? INK_DIM : INK_ACCENT,
                     LAYER_LABEL);
    }
}
