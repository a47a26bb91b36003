#include "draw/medal.h"

#include "core/trig.h"
#include "draw/light.h"

#define FACE_LEVEL 0.72
#define EMBOSSED_ROWS 5 /* a smaller one has a character for its star */

typedef struct {
    Ink metal;
    bool embossed;
} Face;

/* A five-pointed star is what lies behind at least four of the five lines that draw it. */
static bool in_star(Vec at)
{
    int behind = 0;
    for (int line = 0; line < 5; line++)
        behind += vec_dot(at, trig_heading(72 * line)) < 0.25;
    return behind >= 4;
}

static Shade shade_medal(const void *data, Vec point, Vec at)
{
    (void)point;
    const Face *face = data;
    double sun = -0.14 * (at.x + at.y);
    if (face->embossed)
        return (Shade){face->metal, in_star(at) ? 0.5 : 0.78 + sun};
    return (Shade){face->metal, vec_length(at) > 0.72 ? 0.78 + 1.3 * sun : FACE_LEVEL};
}

Ink medal_ink(Medal medal)
{
    static const Ink metals[] = {INK_TRAIL, INK_RUST, INK_ROCK, INK_GOLD};
    return metals[medal];
}

int medal_width(int rows)
{
    return 2 * rows + 1;
}

void medal_paint(Surface *surface, int column, int row, int rows, Ink metal)
{
    Rect area = {column, row, medal_width(rows), rows};
    Vec centre =
        vec((column + area.columns / 2.0) * CELL_DOT_COLUMNS, (row + rows / 2.0) * CELL_DOT_ROWS);
    Canvas canvas = {surface, area, .scale = vec(1, 1 / surface->aspect), .origin = centre};
    Face face = {metal, rows >= EMBOSSED_ROWS};
    double radius =
        fmin(rows * CELL_DOT_ROWS * surface->aspect, area.columns * CELL_DOT_COLUMNS) / 2;
    light_shape(&canvas,
                &(Shape){vec(0, 0), radius - 0.2, shade_medal, &face, .layer = LAYER_BODY});
    if (face.embossed)
        return;
    canvas_symbol(&canvas, vec(0, 0), U'★', INK_BRIGHT, LAYER_LABEL);
    Cell *middle = surface_touch(surface, column + area.columns / 2, row + rows / 2);
    middle->paper = palette_light(metal, FACE_LEVEL);
    middle->ink = palette_light(metal, 0.25);
}
