/* The shot map: how every shot from one lie ends. */
#include "draw/chart.h"
#include "draw/comet.h"
#include "draw/field.h"
#include "screens/golf/golf.h"
#include "solver/solver.h"
#include "ui/dialog.h"
#include "ui/panel.h"
#include "ui/task.h"

#define FIELD_LEAST_COLUMNS 70 /* of a screen with room for the field beside the map */
#define FIELD_LEAST_ROWS 16
#define WAIT_STEP 6
#define WAIT_BIG_STEP 60

/* Each pair is less, then more. */
enum {
    LEFT,
    RIGHT,
    WEAKER,
    STRONGER,
    FINE_LEFT,
    FINE_RIGHT,
    ZOOM_OUT,
    ZOOM_IN,
    EARLIER,
    LATER,
    MUCH_EARLIER,
    MUCH_LATER,
    WINDOW_BEFORE,
    WINDOW_AFTER,
    PICK,
    BACK
};

static const Binding bindings[] = {
    [LEFT] = {"left", "Left h", "move the cursor across the angles"},
    [RIGHT] = {"right", "Right l", NULL},
    [WEAKER] = {"weaker", "Down j", "move it through the powers"},
    [STRONGER] = {"stronger", "Up k", NULL},
    [FINE_LEFT] = {"fine-left", ", S-Left", "turn by a tenth of a degree"},
    [FINE_RIGHT] = {"fine-right", ". S-Right", NULL},
    [ZOOM_OUT] = {"zoom-out", "- PageDown", "zoom; so does the wheel"},
    [ZOOM_IN] = {"zoom-in", "+ PageUp =", NULL},
    [EARLIER] = {"earlier", "[", "wind the clock by 6 steps, where planets orbit"},
    [LATER] = {"later", "]", NULL},
    [MUCH_EARLIER] = {"much-earlier", "{", "wind it by 60 steps"},
    [MUCH_LATER] = {"much-later", "}", NULL},
    [WINDOW_BEFORE] = {"window-before", "S-Tab", "go to the window before, or the next"},
    [WINDOW_AFTER] = {"window-after", "Tab", NULL},
    [PICK] = {"pick", "Enter Space", "aim this shot, in practice"},
    [BACK] = {"back", "Escape m", "go back"},
};

const Keymap map_keys = KEYMAP("map", bindings);

static const char about[] =
    "# The shot map\n"
    "Every shot from where the comet lies: angle across, power up, with the black hole's own "
    "direction in the middle. A cell stands for many shots. It is marked as sinking if any one of "
    "them sinks, and otherwise by how most of them end.\n"
    "Windows\tare where shots sink. A broad one forgives a slip; specks are chaos.\n"
    "Landings\thave the colour of their planet or belt\n"
    "Gold\tis where a shot lights a beacon, and is not lost\n"
    "Mouse\tclick or drag to move the cursor; a click on the field goes back\n";

typedef struct {
    Screen screen;
    Hole hole;
    int climate;
    Lie from;
    void (*pick)(void *context, Shot shot);
    void *context;

    ShotMap shown;
    ShotMap coming; /* the task's */
    Task *task;

    Shot cursor, centre;
    int zoom;
    Rect plot;
    MapView view;
    bool has_field;
    Canvas canvas;
    Rect legend;
} Map;

static bool is_complete(const Map *map)
{
    const ShotMap *shown = &map->shown;
    return shown->cells && shown->grid.angle_step == shown->finest_step &&
           shown->grid.wait == map->cursor.wait;
}

static void fly(void *context, const Runner *runner)
{
    Map *map = context;
    shotmap_fill(&map->coming, &map->hole, map->from, map->coming.grid, runner);
}

/* Whole degrees come first, in a tenth of the time that every shot takes. On a shared box they
 * also show how fine a map can be afforded. */
static void wake(Screen *screen)
{
    Map *map = (Map *)screen;
    if (task_finish(&map->task)) {
        shotmap_free(&map->shown);
        map->shown = map->coming;
        map->coming = (ShotMap){0};
        if (map->shown.cut_short)
            app_toast(screen->app, "The rest of this map is too much work for a shared box.");
        app_redraw(screen->app);
    }
    if (map->task || is_complete(map))
        return;
    bool coarse = map->shown.cells && map->shown.grid.wait == map->cursor.wait;
    bool at_once = screen->app->instant && !profile_is_hosted(screen->app->profile);
    int step = coarse ? map->shown.finest_step : at_once ? 1 : SHOT_DEGREE;
    map->coming.grid = mapview_grid(step, map->cursor.wait);
    map->task = task_start(fly, map);
}

/* The field lies as it does in play, and takes its room from the right of the map. On its side it
 * leaves room for the legend under it. */
static void place_field(Map *map, Rect *room)
{
    App *app = map->screen.app;
    ViewTurn turn = panel_turn(app);
    bool turned = turn == VIEW_TURNED;
    Rect side = {0, room->row + turned, turned ? room->columns * 9 / 20 : room->columns / 3,
                 room->rows - (turned ? CHART_LEGEND_ROWS + 1 : 1)};
    Rect fitted = canvas_fit(app->surface, side, turn).area;
    side.columns = fitted.columns;
    side.rows = turned ? fitted.rows : side.rows;
    side.column = room->columns - side.columns - turned;
    map->canvas = canvas_fit(app->surface, side, turn);
    map->canvas.climate = map->climate;
    room->columns = side.column - 1;
    if (turned) {
        map->legend =
            (Rect){side.column, side.row + side.rows + 1, side.columns, CHART_LEGEND_ROWS};
        room->rows++;
    }
}

/* Fits the map to the terminal, and scrolls it to the cursor. */
static void lay_out(Map *map)
{
    Surface *surface = map->screen.app->surface;
    Rect room = {0, 1, surface->columns, surface->rows - 3};
    map->has_field = surface->columns >= FIELD_LEAST_COLUMNS && surface->rows >= FIELD_LEAST_ROWS;
    map->legend = (Rect){1, surface->rows - 2, surface->columns - 1, 1};
    if (map->has_field)
        place_field(map, &room);
    map->plot = chart_plot(room);
    if (map->zoom == 0)
        map->centre = search_straight_shot(&map->hole, map->from);
    int column = 0;
    int row = 0;
    map->view = mapview_at(map->centre, map->zoom, map->plot.columns, map->plot.rows);
    if (!mapview_find(&map->view, map->cursor, &column, &row)) {
        map->centre = map->cursor;
        map->view = mapview_at(map->centre, map->zoom, map->plot.columns, map->plot.rows);
        app_redraw(map->screen.app);
    }
}

/* The cursor takes a shot that ends as the cell says. One cell past the edge scrolls the view. */
static void go_to(Map *map, int column, int row)
{
    Patch whole = map->view.whole;
    if (row < 0 || row >= map->view.rows) {
        map->cursor.power = int_clamp(row < 0 ? whole.power + 1 : whole.power - whole.powers,
                                      SHOT_MIN_POWER, SHOT_MAX_POWER);
    } else if (map->zoom > 0 && (column < 0 || column >= map->view.columns)) {
        map->cursor.angle = int_wrap(whole.angle + (column < 0 ? -1 : whole.angles), SHOT_TURN);
    } else {
        Patch patch = mapview_patch(&map->view, int_wrap(column, map->view.columns), row);
        Shot shot = mapview_typical(&map->shown, patch);
        map->cursor = (Shot){shot.angle, shot.power, map->cursor.wait};
    }
}

static void zoom(Map *map, int by)
{
    if (by > 0 && map->view.whole.angles == map->view.columns)
        return;
    map->zoom = int_clamp(map->zoom + by, 0, MAPVIEW_MAX_ZOOM);
    map->centre = map->cursor;
    app_redraw(map->screen.app);
}

static void wind(Map *map, int steps)
{
    int wait = int_clamp(map->cursor.wait + steps, 0, SHOT_MAX_WAIT);
    if (!hole_moves(&map->hole)) {
        app_toast(map->screen.app, "Nothing orbits on this hole, so its clock does not matter.");
    } else if (wait != map->cursor.wait) {
        map->cursor.wait = wait;
        task_drop(map->task);
        wake(&map->screen);
        app_redraw(map->screen.app);
    }
}

static void point(Map *map, const Input *input)
{
    if (input->button == WHEEL_UP || input->button == WHEEL_DOWN)
        zoom(map, input->button == WHEEL_UP ? 1 : -1);
    else if (input->phase != PHASE_RELEASE && rect_holds(map->plot, input->column, input->row))
        go_to(map, input->column - map->plot.column, input->row - map->plot.row);
}

static void move(Map *map, int action)
{
    int sign = action % 2 ? 1 : -1;
    int column = 0;
    int row = 0;
    mapview_find(&map->view, map->cursor, &column, &row);
    if (action <= RIGHT)
        go_to(map, column + sign, row);
    else if (action <= STRONGER)
        go_to(map, column, row - sign);
    else if (action <= FINE_RIGHT)
        map->cursor.angle = int_wrap(map->cursor.angle + sign, SHOT_TURN);
    else if (action <= ZOOM_IN)
        zoom(map, sign);
    else if (action <= MUCH_LATER)
        wind(map, sign * (action <= LATER ? WAIT_STEP : WAIT_BIG_STEP));
    else if (mapview_next_window(&map->view, &map->shown, sign, &column, &row))
        go_to(map, column, row);
    else
        app_toast(map->screen.app, is_complete(map) ? "No shot in view sinks." : "Still flying.");
}

static bool take(Screen *screen, const Input *input, int action)
{
    Map *map = (Map *)screen;
    if (action == PICK || action == BACK ||
        (map->has_field && input_is_click(input) &&
         rect_holds(map->canvas.area, input->column, input->row))) {
        app_close(screen);
        if (action == PICK && map->pick)
            map->pick(map->context, map->cursor);
        return true;
    }
    lay_out(map);
    if (input->kind == INPUT_MOUSE)
        point(map, input);
    else if (action != NO_ACTION)
        move(map, action);
    lay_out(map);
    return true;
}

static Text busy(const Screen *screen)
{
    return text_of(
        "%s", screen->app->instant && !is_complete((const Map *)screen) ? "Flying every shot" : "");
}

static void scene(Screen *screen, Surface *surface)
{
    Map *map = (Map *)screen;
    lay_out(map);
    surface_ground(surface, surface_rect(surface), palette_ink(INK_PANEL));
    surface_ground(surface, map->plot, palette_ink(INK_SPACE));
    chart_paint(surface, map->plot, &map->view, &map->shown, &map->hole, map->climate);
    Writer legend = text_line(surface, map->legend, 0);
    if (is_complete(map))
        chart_paint_legend(surface, map->legend, &map->shown, &map->hole, map->climate);
    else
        text_write(&legend, INK_DIM, "Flying every shot...");
    if (map->has_field) {
        Lie lie = lie_wait(&map->hole, map->from, map->cursor.wait);
        field_paint_lit(&map->canvas, &map->hole, lie.clock, lie.lit);
        comet_paint(&map->canvas, lie.position, INK_TRAIL);
    }
}

static void write_reading(Writer *writer, const Map *map, const Flight *flight)
{
    static const char *const endings[] = {[OUTCOME_SUNK] = "sinks",
                                          [OUTCOME_LANDED] = "lands",
                                          [OUTCOME_LOST] = "is lost",
                                          [OUTCOME_STOPPED] = "ends adrift",
                                          [OUTCOME_TIMEOUT] = "times out"};
    int assists = flight->outcome == OUTCOME_LOST ? 0 : bit_count(flight_assists(flight));
    bool roomy = writer->surface->columns >= FIELD_LEAST_COLUMNS;
    text_printf(writer, INK_BRIGHT, "  %s ", shot_text(map->cursor).text);
    text_write(writer, flight->outcome == OUTCOME_SUNK ? INK_GOOD : INK_TEXT,
               endings[flight->outcome]);
    if (roomy)
        text_printf(writer, INK_DIM, " after %.1f s", (double)flight->steps / STEPS_PER_SECOND);
    int lights = bit_count(flight_lie(flight).lit & ~map->from.lit);
    if (lights)
        text_printf(writer, INK_GOLD, ", lights %d", lights);
    if (roomy && assists)
        text_printf(writer, INK_DIM, ", with %d assist%s", assists, plural(assists));
}

static void draw(Screen *screen, Surface *surface)
{
    const Map *map = (Map *)screen;
    Flight flight;
    Vec path[FLIGHT_MAX_STEPS];
    int column = 0;
    int row = 0;
    flight_simulate(&flight, &map->hole, map->from, map->cursor, path);
    Writer writer = dialog_header(screen->app, surface, "Shot map");
    write_reading(&writer, map, &flight);
    if (mapview_find(&map->view, map->cursor, &column, &row))
        chart_paint_cursor(surface, map->plot, column, row);
    if (map->has_field)
        comet_paint_path(&map->canvas, path, flight.steps,
                         (Pen){flight.outcome == OUTCOME_SUNK ? INK_GOOD : INK_DOTS, LAYER_TRAIL,
                               STROKE_POINT, 0});

    /* Where room is short, the arrows can be guessed. */
    KeyHint hints[6] = {{&map_keys, LEFT, 4, "move"}};
    int count = surface->columns >= FIELD_LEAST_COLUMNS;
    hints[count++] = (KeyHint){&map_keys, ZOOM_OUT, 2, "zoom"};
    if (map->pick)
        hints[count++] = (KeyHint){&map_keys, PICK, 1, "aim"};
    hints[count++] = (KeyHint){&map_keys, WINDOW_AFTER, 1, "next way in"};
    if (hole_moves(&map->hole))
        hints[count++] = (KeyHint){&map_keys, EARLIER, 2, "clock"};
    hints[count++] = (KeyHint){&map_keys, BACK, 1, "back"};
    dialog_key_bar(screen->app, surface, hints, count);
}

static void close_map(Screen *screen)
{
    Map *map = (Map *)screen;
    task_cancel(&map->task);
    shotmap_free(&map->shown);
    shotmap_free(&map->coming);
}

static const ScreenKind kind = {"map",          about,        &map_keys,
                                .scene = scene, .draw = draw, .input = take,
                                .busy = busy,   .wake = wake, .close = close_map};

void map_open(App *app, const Hole *hole, int climate, Lie from, Shot aim,
              void (*pick)(void *context, Shot shot), void *context)
{
    Map *map = app_push(app, &kind, sizeof *map);
    map->hole = *hole;
    map->climate = climate;
    map->from = from;
    map->cursor = aim;
    map->pick = pick;
    map->context = context;
    wake(&map->screen);
}
