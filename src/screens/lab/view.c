/* Which part of the field a lab screen shows, and the small map of the rest. */
#include "core/trig.h"
#include "draw/field.h"
#include "draw/planet.h"
#include "draw/terrain.h"
#include "screens/lab/lab.h"

#define CLOSE_SCALE 3.3 /* dots a unit at 80x24, which makes the car 20 columns long */
#define CHASE_SCALE 1.7
#define USUAL_COLUMNS 80.0
#define USUAL_ROWS 24.0

#define LEAD_SECONDS 0.5 /* of travel, by which the camera is ahead of the body */
#define LEAD_PART 0.8
#define LEAD_EASING 3.0 /* of what is left, a second */
#define BEYOND 0.22     /* of the way across the view: the most that lies past the field's edge */
#define MAP_PART 4      /* of the view's width */

static Zoom zoom_of(const Cockpit *cockpit)
{
    Zoom chosen = cockpit->view.chosen
                      ? cockpit->view.chosen
                      : (Zoom)cockpit->screen.app->settings->value[SETTING_LAB_VIEW];
    bool tyres = cockpit->forces && cockpit->vehicle->kind == VEHICLE_CAR;
    return chosen ? chosen : tyres && !cockpit->race ? ZOOM_CLOSE : cockpit->view.usual;
}

/* A large window shows more of the field, and then a larger body. */
static double scale_for(Zoom zoom, const Canvas *whole)
{
    const Surface *surface = whole->surface;
    double shrink = fmin(fmin(surface->columns / USUAL_COLUMNS, surface->rows / USUAL_ROWS), 1);
    return zoom == ZOOM_CLOSE ? fmax(CLOSE_SCALE * shrink, 2.6 * whole->scale.x)
                              : fmax(CHASE_SCALE * shrink, 1.5 * whole->scale.x);
}

/* How far the body can be from the middle of the view, with room for itself and for its arrows. */
static Vec leeway(const Cockpit *cockpit)
{
    Vec reach = canvas_reach(&cockpit->canvas);
    double size = vec_length(vehicle_shell(cockpit->vehicle->kind)->corners[0]) *
                  (cockpit->forces ? 2 : 1.15);
    return vec(fmax(reach.x - size, 0.15 * reach.x), fmax(reach.y - size, 0.15 * reach.y));
}

/* 1 at the leeway's edge. */
static double how_far_out(Vec offset, Vec leeway)
{
    return fmax(fabs(offset.x) / leeway.x, fabs(offset.y) / leeway.y);
}

static double keep_within(double camera, double reach, double size)
{
    double margin = fmin(reach * (1 - 2 * BEYOND), size / 2);
    return real_clamp(camera, margin, size - margin);
}

static Vec camera_for(const Cockpit *cockpit, Vec lead)
{
    Vec reach = canvas_reach(&cockpit->canvas);
    Vec camera = vec_add(cockpit->vehicle->body.position, lead);
    return vec(keep_within(camera.x, reach.x, FIELD_WIDTH),
               keep_within(camera.y, reach.y, FIELD_HEIGHT));
}

/* How far the camera should be ahead of the body: its travel in `seconds`, limited to `part` of the
 * leeway. */
static Vec wanted_lead(const Cockpit *cockpit, double seconds, double part)
{
    Vec lead = vec_scale(cockpit->vehicle->body.velocity, seconds);
    Vec most = vec_scale(leeway(cockpit), part);
    return vec(most.x * tanh(lead.x / most.x), most.y * tanh(lead.y / most.y));
}

/* Whether some of the body is out of sight, or is about to be. */
static bool is_leaving_view(const Cockpit *cockpit)
{
    Vec reach = canvas_reach(&cockpit->canvas);
    Vec room = cockpit->view.held ? reach
                                  : vec_lerp(leeway(cockpit), reach, cockpit->forces ? 0.45 : 0.25);
    return how_far_out(vec_sub(cockpit->vehicle->body.position, cockpit->view.camera), room) > 1;
}

/* A jump leaves the body as far as it can from the edge that it is making for. */
static void jump(Cockpit *cockpit)
{
    cockpit->view.lead = wanted_lead(cockpit, 4 * LEAD_SECONDS, 1);
    cockpit->view.camera = camera_for(cockpit, cockpit->view.lead);
}

/* A car is too small to enjoy in the whole field, but only a fast link can pan after it. */
static Zoom usual_zoom(const Cockpit *cockpit, const Canvas *whole)
{
    bool pans = !app_saves_bytes(cockpit->screen.app) && !app_reduced_motion(cockpit->screen.app) &&
                *glyph_set(whole->surface->look)->blocks;
    return pans && cockpit->vehicle->kind == VEHICLE_CAR && whole->scale.x < CHASE_SCALE
               ? ZOOM_CHASE
               : ZOOM_FIELD;
}

void cockpit_lay_out(Cockpit *cockpit)
{
    View *view = &cockpit->view;
    Canvas whole = (cockpit->forces ? panel_lay_out_wide : panel_lay_out)(cockpit->screen.app,
                                                                          &cockpit->panel);
    Zoom before = view->shown;
    Rect room = {0, 1, cockpit->panel.column - 1, whole.surface->rows - 2 - cockpit->caption_rows};
    if (cockpit->caption_rows)
        whole = canvas_fit(whole.surface, room, whole.turned ? VIEW_TURNED : VIEW_UPRIGHT);
    cockpit->screen.limits_bandwidth = true;
    cockpit->canvas = whole;
    cockpit->panel.rows = room.rows;
    cockpit->panel.row = 1;
    view->usual = view->usual ? view->usual : usual_zoom(cockpit, &whole);
    view->shown = zoom_of(cockpit);
    if (view->shown == ZOOM_FIELD)
        return;
    double scale = scale_for(view->shown, &whole);
    whole.plain = app_saves_bytes(cockpit->screen.app);
    cockpit->panel.column = whole.surface->columns - cockpit->panel.columns -
                            panel_is_wide(&(Panel){.area = cockpit->panel});
    whole.area = (Rect){0, 1, cockpit->panel.column - 1, room.rows};
    cockpit->canvas = canvas_close_up(whole, scale, view->camera);
    if (view->shown != before || is_leaving_view(cockpit)) {
        view->lead = wanted_lead(cockpit, LEAD_SECONDS, LEAD_PART);
        view->camera = camera_for(cockpit, view->lead);
    }
    cockpit->canvas = canvas_close_up(whole, scale, view->camera);
}

void cockpit_set_close(Cockpit *cockpit, bool close)
{
    cockpit->view.chosen = !close                                    ? ZOOM_FIELD
                           : cockpit->vehicle->kind == VEHICLE_BRICK ? ZOOM_CHASE
                                                                     : ZOOM_CLOSE;
    app_redraw(cockpit->screen.app);
}

void view_next_zoom(Cockpit *cockpit)
{
    Zoom zoom = zoom_of(cockpit);
    cockpit->view.chosen = ZOOM_UNCHOSEN;
    app_change_setting(cockpit->screen.app, SETTING_LAB_VIEW,
                       zoom == ZOOM_CLOSE ? ZOOM_FIELD : int_max((int)zoom, ZOOM_FIELD) + 1);
    app_redraw(cockpit->screen.app);
}

void view_follow(Cockpit *cockpit)
{
    View *view = &cockpit->view;
    Vec before = view->camera;
    if (view->shown < ZOOM_CHASE)
        return;
    if (!view->held && !app_saves_bytes(cockpit->screen.app)) {
        view->lead = vec_lerp(view->lead, wanted_lead(cockpit, LEAD_SECONDS, LEAD_PART),
                              LEAD_EASING * STEP_SECONDS);
        view->camera = camera_for(cockpit, view->lead);
    } else if (is_leaving_view(cockpit)) {
        jump(cockpit);
    } else {
        view->lead = vec_sub(view->camera, cockpit->vehicle->body.position);
    }
    if (vec_distance(view->camera, before) > 0)
        app_redraw(cockpit->screen.app);
}

/* At this size a glow or a ring would hide what it belongs to. */
static void paint_hole_map(const Canvas *map, const Race *race)
{
    const Hole *hole = &race->challenge->hole;
    surface_ground(map->surface, map->area, palette_ink(INK_SPACE));
    for (int i = 0; i < hole->belt_count; i++)
        belt_paint(map, &hole->belts[i]);
    for (int i = 0; i < hole->planet_count; i++)
        planet_paint(map, &hole->planets[i],
                     planet_position(&hole->planets[i], race->steps / RACE_SLOWING),
                     field_kind(hole, i));
    for (int i = 0, count = hole_disc_count(hole); i < count; i++) {
        Disc disc = hole_disc(hole, i);
        if (disc.object.kind == OBJECT_WORMHOLE)
            canvas_symbol(map, disc.centre, (uint32_t)('A' + disc.object.index), INK_WORMHOLE,
                          LAYER_TRAIL);
    }
    beacon_paint_marks(map, hole, race->lit, LAYER_TRAIL);
    canvas_symbol(map, hole->blackhole, 'X', INK_HOLE, LAYER_TRAIL);
}

static void paint_track_map(const Canvas *map, const Race *race)
{
    const Track *track = &race->challenge->track;
    const Gate *gate = &track->gates[race->gates % track->gate_count];
    circuit_paint_track(map, track);
    if (race->state == RACE_RUNNING)
        canvas_line(map, gate->from, gate->to, (Pen){INK_DOTS, LAYER_PATH, STROKE_LINE, 0});
}

/* In the top right corner, with a line along its other two sides. */
void view_paint_map(const Cockpit *cockpit)
{
    const Canvas *canvas = &cockpit->canvas;
    const Race *race = cockpit->race;
    const Body *body = &cockpit->vehicle->body;
    Surface *surface = canvas->surface;
    Rect area = canvas->area;
    ViewTurn turn = canvas->turned ? VIEW_TURNED : VIEW_UPRIGHT;
    if (!canvas->close || (!race && cockpit->forces)) /* an empty map would hide arrows */
        return;
    Rect room =
        canvas_fit(surface,
                   (Rect){0, 0, int_min(area.columns / (race ? MAP_PART : MAP_PART + 1), 26),
                          int_max(area.rows / 4, 3) + 3 * !canvas->turned},
                   turn)
            .area;
    room.column = area.column + area.columns - room.columns;
    room.row = area.row;
    Canvas map = canvas_fit(surface, room, turn);
    surface_fill(surface, (Rect){room.column - 1, room.row, room.columns + 1, room.rows + 1},
                 INK_PANEL);
    for (int row = room.row; row <= room.row + room.rows; row++)
        surface_put(surface, room.column - 1, row, row < room.row + room.rows ? U'│' : U'╰',
                    INK_EDGE, LAYER_TEXT);
    for (int column = room.column; column < room.column + room.columns; column++)
        surface_put(surface, column, room.row + room.rows, U'─', INK_EDGE, LAYER_TEXT);
    if (!race)
        surface_ground(surface, room, palette_ink(INK_SPACE));
    else if (race->challenge->kind == CHALLENGE_FLIGHT)
        paint_hole_map(&map, race);
    else
        paint_track_map(&map, race);
    if (cockpit->ghost && cockpit->ghost->steps > 0 && cockpit->ghost->state == RACE_RUNNING)
        canvas_symbol(&map, cockpit->ghost->vehicle.body.position, U'○', INK_GHOST, LAYER_LABEL);
    craft_paint_pointer(&map, body->position, trig_heading(body->angle), INK_BRIGHT, LAYER_COMET);
    for (int i = 0; i < room.columns * room.rows; i++) /* so that no message settles on it */
        surface_touch(surface, room.column + i % room.columns, room.row + i / room.columns)->layer =
            LAYER_TEXT;
}
