/* The title menu. */
#include <string.h>

#include "draw/comet.h"
#include "draw/field.h"
#include "draw/text.h"
#include "io/clock.h"
#include "player/ranking.h"
#include "player/saves.h"
#include "player/stats.h"
#include "screens/arcade/leaderboard.h"
#include "screens/arcade/news_panel.h"
#include "screens/editor/editor.h"
#include "screens/editor/editor_keys.h"
#include "screens/golf/golf.h"
#include "screens/lab/lab.h"
#include "screens/menus/menus.h"
#include "screens/settings/settings.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define MENU_COLUMNS 38
#define PICTURE_COLUMNS 76 /* of a screen with room for one beside the menu */
#define COUNTDOWN_STEPS 90

enum {
    CONTINUE,
    DAILY,
    BOARD,
    ONLINE,
    COURSES,
    TOUR,
    SEED,
    PLAY_MENU,
    LAB,
    EDITOR,
    STATS,
    SETTINGS,
    QUIT
};

typedef struct {
    Screen screen;
    Menu menu;
    Text saved;     /* what Continue would resume, or empty */
    int daily_hole; /* from 1, of a ranked round under way that Continue would pass over; or 0 */
    Stats stats;
    bool had_input; /* since the records were read, so a round may have been played */
    NewsPanel news;
    HoleView view; /* of a real shot, behind the menu */
    int countdown; /* steps until it is played; 0 once it has been */
} Title;

const Keymap *const title_keymaps[] = {&golf_keys,        &all_keys,    &menu_keys, &replay_keys,
                                       &lab_keys,         &editor_keys, &map_keys,  &watch_keys,
                                       &leaderboard_keys, NULL};

static void find_saved_round(Title *title)
{
    App *app = title->screen.app;
    Record save;
    Record ranked;
    *title->saved.text = '\0';
    title->daily_hole = 0;
    if (!saves_find(app->profile, NULL, &save))
        return;
    const Round *round = &save.round;
    title->saved =
        text_of("hole %d, %s", round_shown_number(round, round->hole + round->hole_over),
                round->course_id.kind == COURSE_DAILY ? day_text(round->course_id.day).text
                                                      : round->course.name);
    if (strcmp(save.id, ranking_first_round(app->profile, app_today(app)).text) != 0 &&
        ranking_load_open_round(app->profile, app_today(app), &ranked)) {
        title->daily_hole = ranked.round.hole + ranked.round.hole_over + 1;
        record_free(&ranked);
    }
    record_free(&save);
}

static const RoundSummary *played_today(const Title *title)
{
    const RoundSummary *round = title->stats.today;
    return round && round->daily == app_today(title->screen.app) ? round : NULL;
}

static int minutes_left(const Profile *profile)
{
    return DAY_SECONDS / 60 - int_wrap(clock_minute(&profile->clock), DAY_SECONDS / 60);
}

/* On a shared box an idle player must cost nothing, so there the minutes are not counted down. */
static Text time_left(const Profile *profile)
{
    return profile_is_hosted(profile)
               ? text_of("%dh", int_max((minutes_left(profile) + 30) / 60, 1))
               : clock_left(&profile->clock);
}

static void fill_menu(Title *title)
{
    Menu *menu = &title->menu;
    bool hosted = profile_is_hosted(title->screen.app->profile);
    int selected = menu_selected(menu);
    const Stats *stats = &title->stats;
    const RoundSummary *played = played_today(title);
    const BoxStatus *box = &title->news.shown;
    Text left = time_left(title->screen.app->profile);
    Text daily =
        played ? text_of("DAILY done: %s", score_to_par(played->strokes - played->par).text)
        : title->daily_hole ? text_of("DAILY: on hole %d", title->daily_hole)
                            : text_of("DAILY %s", day_text(app_today(title->screen.app)).text);
    left = text_of(played ? "next in %s" : "%s left", left.text);
    Text stars =
        text_of(stats->stars ? "★ %d/%d" : "start here", stats->stars, stats->stars_possible);
    Text streak = text_of("streak %d%s", stats->streak, played ? "" : ", play today!");
    menu_clear(menu);
    if (*title->saved.text)
        menu_add(menu, CONTINUE, 'c', "Continue", title->saved.text);
    menu_add(menu, DAILY, 'd', daily.text, left.text);
    if (hosted)
        menu_add(menu, BOARD, 'b', "Leaderboard", NULL);
    if (box->others)
        menu_add(menu, ONLINE, 'n', "On now", box->names.text);
    if (box->courses)
        menu_add(menu, COURSES, 'x', "This box's courses", text_of("%d", box->courses).text);
    menu_add(menu, TOUR, 't', "The Tour", stats->stars_possible ? stars.text : NULL);
    menu_add(menu, SEED, 's', "A word or a code", NULL);
    menu_add(menu, PLAY_MENU, 'w', "More ways to play", NULL);
    menu_add(menu, LAB, 'm', "Motion lab", "brick, ship, car");
    if (!hosted)
        menu_add(menu, EDITOR, 'e', "Course editor", NULL);
    menu_add(menu, STATS, 'a', "Stats", stats->streak ? streak.text : NULL);
    menu_add(menu, SETTINGS, 'o', "Settings", NULL);
    menu_add(menu, QUIT, 'q', "Quit", NULL);
    menu_select(menu, selected);
}

/* The records are read after the first frame, which then never waits for years of them. */
static void wake(Screen *screen)
{
    Title *title = (Title *)screen;
    int items = title->menu.count;
    /* The wake-up that only brings the news follows one that has just read the records. */
    if (title->had_input || !title->news.reading) {
        stats_free(&title->stats);
        stats_load(&title->stats, screen->app->profile);
        find_saved_round(title);
        title->had_input = false;
    }
    news_panel_wake(&title->news, screen->app);
    fill_menu(title);
    if (title->menu.count != items)
        app_redraw(screen->app);
    const Profile *profile = screen->app->profile;
    int minutes = profile_is_hosted(profile) ? minutes_left(profile) - 1 : 0;
    screen->alarm =
        app_now(screen->app) + (clock_seconds_to_minute(&profile->clock) + 60 * minutes) * SECOND;
}

static Text busy(const Screen *screen)
{
    return text_of("%s", screen->app->instant && ((const Title *)screen)->news.reading
                             ? "Reading the news"
                             : "");
}

static const Hole demo_hole = {
    {70, 71}, {15, 14}, 2, 0, .planets = {{{58, 40}, .radius = 15}, {{39, 67}, .radius = 4}}};
static const Shot demo_shot = {392, 53, 0};

static int logo_rows(const Surface *surface)
{
    return surface->columns > banner_width(LOGO) && surface->rows >= 22 ? BANNER_ROWS + 2 : 1;
}

static bool has_picture(const Surface *surface)
{
    return surface->columns >= PICTURE_COLUMNS && logo_rows(surface) > 1;
}

/* The menu and the logo share a left edge beside the picture, and are centred without it. */
static int left_edge(const Title *title, const Surface *surface, int columns)
{
    if (!has_picture(surface))
        return (surface->columns - columns) / 2;
    int middle = canvas_cell(&title->view.canvas, vec(0, 0.72 * FIELD_HEIGHT)).column;
    return int_max(middle - banner_width(LOGO) / 2, 2);
}

static Rect menu_area(const Title *title, const Surface *surface)
{
    int above = logo_rows(surface) + (surface->rows >= 22);
    int end = surface->rows - 1 - news_panel_rows(title->screen.app);
    int rows = int_min(title->menu.count, end - above);
    return (Rect){left_edge(title, surface, MENU_COLUMNS), (end - rows + above) / 2, MENU_COLUMNS,
                  rows};
}

static void paint_logo(const Title *title, Surface *surface)
{
    int row = menu_area(title, surface).row - 1;
    if (logo_rows(surface) == 1) {
        text_centre(text_line(surface, surface_rect(surface), row), INK_ACCENT, SMALL_LOGO);
        return;
    }
    Rect logo = {left_edge(title, surface, banner_width(LOGO)), row - logo_rows(surface),
                 banner_width(LOGO), logo_rows(surface)};
    Writer motto = text_line(surface, logo, logo.rows - 1);
    banner_paint(surface, logo.column, logo.row, LOGO, false, INK_GOLD);
    motto.column += has_picture(surface) ? 5 : (logo.columns - text_width(MOTTO)) / 2;
    text_write(&motto, INK_DIM, MOTTO);
}

static void scene(Screen *screen, Surface *surface)
{
    Title *title = (Title *)screen;
    Canvas *canvas = &title->view.canvas;
    *canvas = canvas_fit(surface, surface_rect(surface), VIEW_TURNED);
    canvas->area = (Rect){0, 0, surface->columns, surface->rows - 1};
    if (has_picture(surface))
        hole_view_paint_still(&title->view);
    if (screen == screen->app->top)
        paint_logo(title, surface);
}

static bool moving(const Screen *screen)
{
    const Title *title = (const Title *)screen;
    return has_picture(screen->app->surface) &&
           (title->countdown > 0 || hole_view_is_moving(&title->view));
}

static void step(Screen *screen)
{
    Title *title = (Title *)screen;
    HoleView *view = &title->view;
    if (title->countdown > 0 && --title->countdown == 0) {
        result_fly(&view->shown, &demo_hole, view->lie, demo_shot, 0);
        hole_view_launch(view, &view->shown);
    }
    hole_view_step(view);
    if (!moving(screen)) {
        view->lie = lie_tee(&demo_hole);
        view->sunk = false;
    }
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "move"},
                                    {&menu_keys, MENU_CHOOSE, 1, "choose"},
                                    {&all_keys, ALL_GLYPHS, 1, "if you see boxes"},
                                    {&all_keys, ALL_HELP, 1, "help"},
                                    {&all_keys, ALL_QUIT, 1, "quit"}};
    Title *title = (Title *)screen;
    Rect area = menu_area(title, surface);
    Preview aim;
    flight_preview(&aim, &demo_hole, lie_tee(&demo_hole), demo_shot, PREVIEW_STEPS);
    if (screen != screen->app->top)
        return; /* a dialog looks best against the picture alone */
    if (has_picture(surface))
        hole_view_draw(&title->view, title->view.sunk ? NULL : &aim, false);
    surface_fill(surface, area, INK_SPACE);
    menu_paint(&title->menu, surface, area);
    news_panel_paint(&title->news, screen->app, area.column);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
}

static bool take(Screen *screen, const Input *input, int action)
{
    static void (*const openers[])(App *) = {[TOUR] = picker_open,
                                             [SEED] = play_menu_ask_for_seed,
                                             [PLAY_MENU] = play_menu_open,
                                             [LAB] = lab_menu_open,
                                             [EDITOR] = editor_ask_for_file,
                                             [STATS] = stats_screen_open,
                                             [SETTINGS] = settings_screen_open,
                                             [QUIT] = app_quit};
    App *app = screen->app;
    Title *title = (Title *)screen;
    int id = menu_input(&title->menu, input, action);
    title->had_input = true;
    if (input->kind == INPUT_PASTE)
        play_menu_take_paste(app, input);
    else if (id == DAILY && played_today(title))
        finale_review(app, played_today(title)->id);
    else if (id == CONTINUE || id == DAILY)
        golf_request(app, (GameRequest){.course = id == DAILY ? "daily" : NULL});
    else if (id == BOARD || id == ONLINE || id == COURSES)
        leaderboard_open_at(app,
                            id == BOARD    ? TAB_DAY
                            : id == ONLINE ? TAB_ONLINE
                                           : TAB_COURSES,
                            golf_meet_rival);
    else if (id != MENU_NOTHING)
        openers[id](app);
    return true;
}

static void close_title(Screen *screen)
{
    menu_clear(&((Title *)screen)->menu);
    news_panel_close(&((Title *)screen)->news);
    stats_free(&((Title *)screen)->stats);
}

static const ScreenKind kind = {"title",        golf_about,   &menu_keys,    &golf_keys,
                                .scene = scene, .draw = draw, .input = take, .moving = moving,
                                .step = step,   .busy = busy, .wake = wake,  .close = close_title};

void title_open(App *app)
{
    Title *title = app_push(app, &kind, sizeof *title);
    bool first_run = !file_exists(profile_path(app->profile, "rounds").text) &&
                     !file_exists(profile_path(app->profile, "tour").text);
    find_saved_round(title);
    fill_menu(title);
    menu_select(&title->menu, *title->saved.text ? CONTINUE : first_run ? TOUR : DAILY);
    title->screen.alarm = 1;
    title->view.app = app;
    title->view.quiet = true;
    title->view.hole.layout = demo_hole;
    title->view.lie = lie_tee(&demo_hole);
    if (app_reduced_motion(app))
        fan_add(&title->view.fan, title->view.lie, demo_shot);
    else
        title->countdown = COUNTDOWN_STEPS;
}
