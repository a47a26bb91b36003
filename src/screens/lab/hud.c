/* The words and gauges round the lab's field. */

#include "screens/lab/lab.h"

#define ROOMY_HEADER 70
#define MAX_HINTS 12

Readout lab_readout(const char *label, Ink ink, const char *format, ...)
{
    Readout readout = {label, ink, ""};
    FORMAT_INTO(readout.value, format);
    return readout;
}

const Body *lab_hud_body(const Cockpit *cockpit)
{
    return cockpit->screen.kind->moving(&cockpit->screen) && !cockpit->slow
               ? &cockpit->sampled
               : &cockpit->vehicle->body;
}

void lab_motion_readouts(const Body *body, Readout readouts[3])
{
    readouts[0] = lab_readout("Speed", INK_BRIGHT, "%3.0f", vec_length(body->velocity));
    readouts[1] = lab_readout("Spin", INK_BRIGHT, "%4.0f", round(body->spin) + 0.0);
    readouts[2] = lab_readout("Energy", INK_BRIGHT, "%4.0f", body_energy(body));
}

Text lab_key(const Cockpit *cockpit, int action)
{
    return dialog_spell_keys(
        cockpit->canvas.surface,
        keymap_label(&lab_keys, cockpit->screen.app->settings, action, 0).text);
}

void lab_hud_header(const Cockpit *cockpit, const char *title, const Readout *readouts, int count)
{
    Surface *surface = cockpit->canvas.surface;
    Writer writer = dialog_header(cockpit->screen.app, surface, title);
    int gap = surface->columns >= ROOMY_HEADER ? 3 : 1;
    for (int i = 0; i < count; i++) {
        const Readout *readout = &readouts[i];
        writer.column += writer.column > 0 ? gap : 0;
        if (writer.column + text_width(readout->label) + 1 + text_width(readout->value) >
            writer.end)
            return;
        text_printf(&writer, INK_DIM, "%s ", readout->label);
        text_write(&writer, readout->ink, readout->value);
    }
}

static void paint_power(Panel *panel, bool car, int power)
{
    Writer writer = panel_line(panel);
    text_write(&writer, power < 0 ? INK_BAD : INK_DIM,
               power < 0 ? "Reverse"
               : car     ? "Throttle"
                         : "Thrust");
    writer = panel_line(panel);
    text_gauge(&writer, power < 0 ? INK_BAD : INK_FLAME, panel->area.columns,
               fabs((double)power / STICK_FULL));
}

static void paint_steering(Panel *panel, bool car, int steer)
{
    Writer writer = panel_line(panel);
    int half = (panel->area.columns - 1) / 2;
    int place = (int)round((double)steer * half / STICK_FULL);
    text_write(&writer, INK_DIM, car ? "Steering" : "Jets");
    writer = panel_line(panel);
    for (int i = -half; i <= half; i++)
        text_write(&writer, i == place ? INK_TRAIL : INK_FAINT, i == place ? "●" : "─");
}

Panel lab_hud_controls(const Cockpit *cockpit, Stick stick)
{
    Panel panel = {cockpit->canvas.surface, cockpit->panel, 0};
    bool car = cockpit->vehicle->kind == VEHICLE_CAR;
    paint_power(&panel, car, stick.power);
    paint_steering(&panel, car, stick.steer);
    if (car) {
        Writer writer = panel_line(&panel);
        text_write(&writer, INK_DIM, panel_is_wide(&panel) ? "Handbrake" : "Brake");
        text_right(writer, stick.brake ? INK_BAD : INK_FAINT, stick.brake ? "●" : "○");
    }
    return panel;
}

/* A writer for one edge of the field, clear of its corners; and outside it, if there is a row to
 * spare. */
static Writer edge_line(const Cockpit *cockpit, bool top)
{
    Rect field = cockpit->canvas.area;
    int margin = field.columns > APP_MIN_COLUMNS ? 2 : 0;
    Rect line = {field.column + margin, top ? field.row : field.row + field.rows - 1,
                 field.columns - 2 * margin, 1};
    line.row = int_clamp(line.row + (top ? -1 : 1), 1,
                         cockpit->canvas.surface->rows - 2 - cockpit->caption_rows);
    return text_line(cockpit->canvas.surface, line, 0);
}

/* On a plain ground, whatever the field has there. */
static void write_note(Writer *writer, Ink ink, const char *text)
{
    surface_fill(writer->surface,
                 (Rect){writer->column, writer->row,
                        int_min(text_width(text), writer->end - writer->column), 1},
                 INK_PANEL);
    text_write(writer, ink, text);
}

/* The net force and the torque may be left out, since the panel names them in the same colours. */
static void paint_legend(const Cockpit *cockpit, bool gravity)
{
    static const unsigned forces[VEHICLE_KINDS] = {1u << FORCE_HAND, 1u << FORCE_THRUSTER,
                                                   1u << FORCE_ENGINE | 1u << FORCE_ROLLING |
                                                       1u << FORCE_GRIP};
    unsigned shown =
        forces[cockpit->vehicle->kind] | 1u << ARROW_VELOCITY | (gravity ? 1u << ARROW_GRAVITY : 0);
    Writer writer = edge_line(cockpit, false);
    int width = 0;
    for (int kind = 0; kind < ARROW_KINDS; kind++)
        width += shown >> kind & 1 ? text_width(craft_arrows[kind].name) + 4 : 0;
    bool roomy = writer.end - writer.column >= width;
    shown |= roomy * (1u << ARROW_NET | 1u << ARROW_TORQUE); /* as far as they fit */
    writer.end += !roomy;                                    /* into the gap before the panel */
    for (int kind = 0; kind < ARROW_KINDS; kind++) {
        const ArrowStyle *style = &craft_arrows[kind];
        Text entry =
            roomy ? text_of(" %c=%s ", style->name[0], style->name) : text_of("%s ", style->name);
        if (shown >> kind & 1 && writer.column + text_width(entry.text) <= writer.end)
            write_note(&writer, style->ink, entry.text);
    }
}

void lab_hud_notes(const Cockpit *cockpit, const char *advice, bool gravity)
{
    Writer writer = edge_line(cockpit, true);
    if (cockpit->paused)
        write_note(&writer, INK_ACCENT,
                   text_of(" Paused: %s steps, %s goes on ", lab_key(cockpit, LAB_STEP).text,
                           lab_key(cockpit, LAB_PAUSE).text)
                       .text);
    else if (cockpit->slow)
        write_note(&writer, INK_ACCENT, " Slow motion ");
    if (cockpit->forces)
        paint_legend(cockpit, gravity);
    panel_message(cockpit->canvas.surface, "", INK_TEXT, advice);
}

void lab_hud_key_bar(const Cockpit *cockpit, const KeyHint *more, int count)
{
    static const KeyHint own[VEHICLE_KINDS][3] = {{{&lab_keys, PILOT_LEFT, 4, "hand"},
                                                   {&lab_keys, PILOT_BRAKE, 1, "on/off"},
                                                   {&lab_keys, LAB_GRAB, 1, "point"}},
                                                  {{&lab_keys, PILOT_LEFT, 2, "turn"},
                                                   {&lab_keys, PILOT_MORE, 2, "thrust"},
                                                   {&lab_keys, PILOT_BRAKE, 1, "steady"}},
                                                  {{&lab_keys, PILOT_LEFT, 2, "steer"},
                                                   {&lab_keys, PILOT_MORE, 2, "drive"},
                                                   {&lab_keys, PILOT_BRAKE, 1, "brake"}}};
    KeyHint hints[MAX_HINTS];
    const KeyHint *keys = own[cockpit->vehicle->kind];
    int total = 0;
    /* On a narrow screen, the first of `more` matters more than the last of its own. */
    bool narrow = cockpit->canvas.surface->columns < ROOMY_HEADER;
    for (int i = 0; i < (narrow ? 1 + (cockpit->vehicle->kind != VEHICLE_BRICK) : 3); i++)
        hints[total++] = keys[i];
    for (int i = 0; i < count && total + 1 < MAX_HINTS; i++)
        hints[total++] = more[i];
    hints[total++] = (KeyHint){&lab_keys, LAB_MENU, 1, "menu"};
    dialog_key_bar(cockpit->screen.app, cockpit->canvas.surface, hints, total);
}
