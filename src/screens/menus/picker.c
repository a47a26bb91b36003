/* The Tours' holes by chapter, with their stars and a look at each. */
#include "draw/climate.h"
#include "draw/comet.h"
#include "draw/field.h"
#include "player/catalog.h"
#include "player/stats.h"
#include "screens/golf/golf.h"
#include "screens/golf/hud.h"
#include "screens/menus/menus.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define LIST_COLUMNS 36

typedef struct {
    Screen screen;
    Course tour; /* the whole journey */
    Menu menu;   /* an item's id is its hole's number */
    int stars;
} Picker;

/* Selects the hole after the furthest that has a star. */
static void fill(Picker *picker)
{
    int next = 0;
    menu_clear(&picker->menu);
    picker->stars = 0;
    for (int number = 1; number <= picker->tour.count; number++) {
        CourseHole hole;
        int stars = 0;
        course_get(&picker->tour, number - 1, &hole);
        stars_best(picker->screen.app->profile, number, &stars);
        if (*hole.chapter)
            menu_add(&picker->menu, MENU_NOTHING, 0, hole.chapter,
                     number == tours[1].before + 1 ? "the second Tour" : NULL);
        menu_add(&picker->menu, number, 0, text_of("%2d %s", number, hole.name).text,
                 text_of("par %d %s", hole.par, hud_stars(stars)).text);
        picker->stars += stars;
        next = stars ? number % picker->tour.count + 1 : next;
    }
    menu_select(&picker->menu, int_max(next, 1));
}

static void wake(Screen *screen)
{
    Picker *picker = (Picker *)screen;
    int stars = picker->stars;
    int selected = menu_selected(&picker->menu);
    fill(picker);
    if (picker->stars == stars)
        menu_select(&picker->menu, selected);
}

static void scene(Screen *screen, Surface *surface)
{
    const Picker *picker = (Picker *)screen;
    Rect room = {LIST_COLUMNS + 2, 2, surface->columns - LIST_COLUMNS - 3, surface->rows - 6};
    surface_ground(surface, surface_rect(surface), palette_ink(INK_PANEL));
    if (room.columns < 20)
        return;
    CourseHole hole;
    course_get(&picker->tour, menu_selected(&picker->menu) - 1, &hole);
    Canvas canvas = app_canvas(screen->app, room);
    canvas.climate = climate_of_journey(menu_selected(&picker->menu));
    field_paint(&canvas, &hole.layout, 0);
    comet_paint(&canvas, hole.layout.tee, INK_TRAIL);
    text_wrap(surface, (Rect){room.column, canvas.area.row + canvas.area.rows + 1, room.columns, 2},
              INK_INFO, hole.tip);
}

static void draw(Screen *screen, Surface *surface)
{
    Picker *picker = (Picker *)screen;
    Writer header = dialog_header(screen->app, surface, "The Tour");
    int gap = surface->rows > APP_MIN_ROWS;
    text_printf(&header, INK_TEXT, "  ★ %d of %d", picker->stars, picker->tour.count * MAX_STARS);
    menu_paint(&picker->menu, surface,
               (Rect){1, 1 + gap, LIST_COLUMNS, surface->rows - 2 - 2 * gap});
    menu_key_bar(screen->app, "play from here");
}

static bool take(Screen *screen, const Input *input, int action)
{
    int number = menu_input(&((Picker *)screen)->menu, input, action);
    app_redraw(screen->app);
    if (action == MENU_BACK)
        app_close(screen);
    else if (number != MENU_NOTHING)
        golf_request(screen->app, game_journey(number));
    return true;
}

static void close_picker(Screen *screen)
{
    menu_clear(&((Picker *)screen)->menu);
    course_free(&((Picker *)screen)->tour);
}

static const char about[] = "# The Tour\nEach hole earns one star for sinking, two for par and "
                            "three for under par. A hole played with a hint or the easy "
                            "preview earns none. Every hole is open from the start.\n";

static const ScreenKind kind = {"tour",       about,         &menu_keys,   .scene = scene,
                                .draw = draw, .input = take, .wake = wake, .close = close_picker};

void picker_open(App *app)
{
    Picker *picker = app_push(app, &kind, sizeof *picker);
    for (const Tour *tour = tours; tour < tours + TOURS; tour++) {
        Course course;
        catalog_tour(tour, &course);
        for (int i = 0; i < course.count; i++) {
            CourseHole hole;
            course_get(&course, i, &hole);
            course_put(&picker->tour, picker->tour.count, &hole);
        }
        course_free(&course);
    }
    fill(picker);
}
