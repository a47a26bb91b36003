/* The overlay's figures, and its plot of energy against time. A unit of the field is a metre here,
 * and a unit of mass a kilogram. */
#include "draw/light.h"
#include "screens/lab/lab.h"

#define UNIT_COLUMNS 4
#define PLOT_LEAST_ROWS 2
#define PLOT_MOST_ROWS 6
#define PLOT_LEAST_TOP 10.0 /* joules */

static const Shade motion_shade = {INK_HOLE, 0.5};
static const Shade spin_shade = {INK_WORMHOLE, 0.72};

typedef struct {
    Energy columns[GAUGES_KEPT + 1]; /* from the right */
    double top;
    Vec size; /* in dots */
} Plot;

static Shade shade_plot(const void *data, Vec point, Vec at)
{
    (void)at;
    const Plot *plot = data;
    Energy energy = plot->columns[int_clamp((int)((plot->size.x - point.x) / CELL_DOT_COLUMNS), 0,
                                            GAUGES_KEPT)];
    double height = plot->top * (1 - point.y / plot->size.y);
    return height < energy.spin                   ? spin_shade
           : height < energy.spin + energy.motion ? motion_shade
                                                  : (Shade){INK_SPACE, 0};
}

/* The next of 10, 20, 50, 100 and so on. */
static double round_up(double value)
{
    double top = PLOT_LEAST_TOP;
    for (int i = 0; top < value; i++)
        top *= i % 3 == 1 ? 2.5 : 2;
    return top;
}

/* Spin is at the bottom and motion on top of it, so that the outline is the whole energy. */
static void paint_plot(const Cockpit *cockpit, Panel *panel, Energy now, int rows)
{
    Rect area = {panel->area.column, panel->area.row + panel->line,
                 int_min(panel->area.columns, GAUGES_KEPT + 1), rows};
    Plot plot = {{now}, .size = vec(area.columns * CELL_DOT_COLUMNS, rows * CELL_DOT_ROWS)};
    for (int i = 0; i < area.columns; i++) {
        plot.columns[i] = i > 0 ? cockpit->gauges.past[i - 1] : now;
        plot.top = fmax(plot.top, round_up(plot.columns[i].motion + plot.columns[i].spin));
    }
    Canvas canvas = {panel->surface, area, .scale = vec(1, 1),
                     .origin = vec(area.column * CELL_DOT_COLUMNS, area.row * CELL_DOT_ROWS)};
    surface_ground(panel->surface, area, palette_ink(INK_SPACE));
    light_shape(&canvas, &(Shape){vec_scale(plot.size, 0.5), vec_length(plot.size), shade_plot,
                                  &plot, .layer = LAYER_BODY});
    panel->line += rows;
    Writer writer = panel_line(panel);
    if (panel_is_wide(panel))
        text_printf(&writer, INK_DIM, "%.1f s", (area.columns - 1) * GAUGES_STRIDE * STEP_SECONDS);
    text_right(writer, INK_DIM,
               text_of(panel_is_wide(panel) ? "top %.0f J" : "%.0f J", plot.top).text);
}

/* A narrow panel has room only for the label's first letter, and for the unit only if it is short.
 */
static void paint_figure(Panel *panel, const char *label, Ink ink, double value, const char *unit)
{
    Writer writer = panel_line(panel);
    bool wide = panel_is_wide(panel);
    Text number = text_of(fabs(value) < 99.95 && wide ? "%.1f" : "%.0f",
                          (wide ? round(10 * value) / 10 : round(value)) + 0.0);
    text_printf(&writer, ink, wide ? "%s" : "%.1s", label);
    writer.end -= wide ? UNIT_COLUMNS : int_min(text_width(unit), 3);
    text_right(writer, INK_BRIGHT, number.text);
    writer.column = writer.end + wide;
    writer.end = panel->area.column + panel->area.columns;
    text_write(&writer, INK_DIM, unit);
}

void lab_hud_forces(const Cockpit *cockpit, const Controls *controls, Panel *panel, int spare)
{
    const Body *body = lab_hud_body(cockpit);
    Energy energy = gauges_energy(body);
    Load load = body == &cockpit->sampled
                    ? cockpit->load
                    : gauges_load(cockpit->vehicle, controls, cockpit_gravity(cockpit));
    Panel part = *panel;
    bool ascii = glyph_for_symbol(panel->surface->look, U'°') != U'°';
    part.area.rows -= spare;
    if (panel_is_wide(panel)) {
        paint_figure(&part, "Velocity", craft_arrows[ARROW_VELOCITY].ink,
                     vec_length(body->velocity), "m/s");
        paint_figure(&part, "Spin", INK_DIM, body->spin, ascii ? "d/s" : "°/s");
    }
    paint_figure(&part, "Net force", craft_arrows[ARROW_NET].ink, vec_length(load.force), "N");
    paint_figure(&part, "Torque", craft_arrows[ARROW_TORQUE].ink, load.torque, "Nm");
    paint_figure(&part, "Impulse",
                 cockpit->gauges.hit_left ? craft_arrows[ARROW_IMPULSE].ink : INK_DIM,
                 cockpit->gauges.hit.impulse, "Ns");
    if (panel_is_tall(&part)) {
        Writer writer = panel_line(&part);
        text_write(&writer, INK_DIM, panel_is_wide(panel) ? "Energy of" : "Energy");
    }
    paint_figure(&part, panel_is_wide(panel) ? " motion" : "M", motion_shade.ink, energy.motion,
                 "J");
    paint_figure(&part, panel_is_wide(panel) ? " spin" : "S", spin_shade.ink, energy.spin, "J");
    int rows = int_min(part.area.rows - part.line - 1, PLOT_MOST_ROWS);
    if (rows >= PLOT_LEAST_ROWS)
        paint_plot(cockpit, &part, energy, rows);
    panel->line = int_max(int_min(part.line, part.area.rows), panel->line);
}
