#include "screens/arcade/leaderboard.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/live.h"
#include "arcade/page.h"
#include "draw/thumbnail.h"
#include "player/ranking.h"
#include "screens/arcade/tables.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/task.h"

#define MARKER_COLUMNS 2 /* the menu's own, at either end of a row */
#define FRAME_ROWS 3     /* the box's two, and the key bar */
#define MOST_ROWS 30
#define ROWS_ABOVE 3 /* the list: the tabs, a gap and the heading */
#define HOLE_COLUMNS 23
#define HOLE_ROWS 7
#define PLAY_IT INT32_MAX
#define CREDITS "Par earns 2 credits, a birdie 3."
#define WORKING "Adding up the rounds"

_Static_assert(TAB_ALL - TAB_WEEK == SPAN_ALL, "the leagues' tabs are in the order of their spans");

static const Binding bindings[] = {
    {"table", "Tab", "the next table; or its first letter, or a click"}};

const Keymap leaderboard_keys = KEYMAP("leaderboard", bindings);

static const char *const tab_names[TAB_COUNT] = {"Day", "Week",    "Month",
                                                 "All", "Courses", "On now"};

typedef struct {
    Screen screen;
    BoardHandler *handler;
    Tab tab;
    Day day;       /* the day shown, or one in the span shown */
    Day first_day; /* the earliest that has a board */
    NameList box_courses;
    int box_course;
    Rect tabs[TAB_COUNT];
    /* An item's id is its index in the page or the online list. A table's items are blank, and
     * paint_row paints over them. */
    Menu menu;
    bool watching; /* a live round is open, after which the online list is read again */

    Task *loading; /* while it runs, only it may touch the members below */
    Profile profile;
    BoardPage page;
    Online online;
    Course holes; /* of the box's course */
    Error error;  /* why the page could not be read; or empty */
} Leaderboard;

static void load(void *context, const Runner *runner)
{
    Leaderboard *view = context;
    if (view->tab == TAB_ONLINE)
        view->online = live_list(&view->profile);
    else
        page_read(&view->page, &view->profile, runner, &view->error);
    if (view->tab == TAB_COURSES)
        box_courses_load(&view->profile, view->page.board.box_course.text, &(CourseId){0},
                         &view->holes, &view->error);
}

static void clear_page(Leaderboard *view)
{
    task_cancel(&view->loading);
    page_free(&view->page);
    course_free(&view->holes);
    free(view->online.players);
    view->online = (Online){0};
    *view->error.text = '\0';
    menu_clear(&view->menu);
}

static void show(Leaderboard *view, Tab tab)
{
    clear_page(view);
    view->tab = tab;
    view->menu = (Menu){0};
    view->page = (BoardPage){tab >= TAB_WEEK && tab <= TAB_ALL,
                             .board.day = tab == TAB_COURSES ? NO_DAY : view->day};
    if (view->page.is_league)
        view->page.league = league_around((Span)(tab - TAB_WEEK),
                                          tab == TAB_ALL ? app_today(view->screen.app) : view->day);
    if (tab == TAB_COURSES)
        text_format(view->page.board.box_course.text, NAME_SIZE, "%s",
                    view->box_courses.at[view->box_course]);
    view->profile = *view->screen.app->profile;
    view->loading = task_start(load, view);
}

static int row_count(const Leaderboard *view)
{
    return view->page.is_league ? view->page.league.count : view->page.board.count;
}

/* Finds the player's own row and rank. Returns false if there is none. */
static bool find_own(const Leaderboard *view, int *index, int *rank)
{
    const BoardPage *page = &view->page;
    const LeagueRow *row = league_find(&page->league, view->profile.player);
    const BoardEntry *entry = board_find(&page->board, view->profile.player);
    *index = (int)(row ? row - page->league.rows : entry ? entry - page->board.entries : 0);
    *rank = row ? row->rank : entry ? entry->rank : 0;
    return row || entry;
}

static void wake(Screen *screen)
{
    Leaderboard *view = (Leaderboard *)screen;
    int index;
    int rank;
    if (view->watching)
        show(view, TAB_ONLINE);
    view->watching = false;
    if (!task_finish(&view->loading))
        return;
    app_announce(screen->app, view->error.text);
    if (view->tab == TAB_COURSES && !*view->error.text)
        menu_add(&view->menu, PLAY_IT, 0, "Play this course",
                 text_of("%d hole%s", view->holes.count, plural(view->holes.count)).text);
    for (int i = 0; i < row_count(view); i++)
        menu_add(&view->menu, i, 0, "", NULL);
    for (int i = 0; i < view->online.count; i++)
        menu_add(&view->menu, i, 0, view->online.players[i].name, view->online.players[i].doing);
    if (view->tab != TAB_COURSES && find_own(view, &index, &rank))
        menu_select(&view->menu, index);
}

static bool has_tab(const Leaderboard *view, Tab tab)
{
    return tab != TAB_COURSES || view->box_courses.count > 0;
}

static void paint_tabs(Leaderboard *view, Surface *surface, Rect room)
{
    Writer writer = text_line(surface, room, 0);
    int pad = room.columns > APP_MIN_COLUMNS + TAB_COUNT;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (!has_tab(view, tab))
            continue;
        view->tabs[tab] =
            (Rect){writer.column, writer.row, text_width(tab_names[tab]) + 2 * pad, 1};
        if (tab == view->tab)
            surface_fill(surface, view->tabs[tab], INK_BAR);
        text_printf(&writer, INK_ACCENT, "%*s%.1s", pad, "", tab_names[tab]);
        text_write(&writer, tab == view->tab ? INK_BRIGHT : INK_DIM, tab_names[tab] + 1);
        writer.column += pad + 1;
    }
}

static Text title_of(const Leaderboard *view)
{
    if (view->tab == TAB_COURSES)
        return text_of("%s, %d of %d",
                       view->loading || *view->error.text ? view->box_courses.at[view->box_course]
                                                          : view->page.board.title,
                       view->box_course + 1, view->box_courses.count);
    return view->tab == TAB_ONLINE ? text_of("Who is on")
           : view->tab == TAB_DAY  ? text_of("Leaderboard %s", day_text(view->day).text)
                                   : league_title(&view->page.league);
}

static Text footnote_of(const Leaderboard *view, bool roomy)
{
    int index;
    int rank;
    if (view->tab == TAB_ONLINE)
        return text_of(view->online.count ? "" : "Nobody else is on just now.");
    if (find_own(view, &index, &rank))
        return text_of("You are number %d of %d.%s", rank, row_count(view),
                       view->page.is_league && roomy ? " " CREDITS : "");
    if (row_count(view) == 0)
        return text_of(view->page.is_league ? "Nobody has played a DAILY in it."
                                            : "Nobody has finished it yet.");
    if (view->page.is_league)
        return text_of(CREDITS);
    return text_of(
        ranking_is_unlocked(view->screen.app->profile, view->page.board.day, &(Error){""})
            ? "%d finished."
            : "Finish yours to watch or race.",
        row_count(view));
}

/* An index of -1 is the heading. */
static void paint_row(const Leaderboard *view, Writer line, int index)
{
    const BoardPage *page = &view->page;
    line.column += MARKER_COLUMNS;
    line.end -= MARKER_COLUMNS;
    if (index < row_count(view) && page->is_league)
        tables_paint_league(line, &page->league, index < 0 ? NULL : &page->league.rows[index],
                            view->profile.player);
    else if (index < row_count(view))
        tables_paint_entry(line, &page->board, index < 0 ? NULL : &page->board.entries[index],
                           view->profile.player);
}

/* Paints as many of the course's first holes as fit, and returns the rows that they take. */
static int paint_holes(const Leaderboard *view, Surface *surface, Rect room)
{
    int count = int_min(view->holes.count, (room.columns + 1) / (HOLE_COLUMNS + 1));
    if (count == 0 || room.rows < 3 * HOLE_ROWS - 1)
        return 0;
    for (int i = 0; i < count; i++) {
        Rect area = {room.column + i * (HOLE_COLUMNS + 1), room.row + 2, HOLE_COLUMNS, HOLE_ROWS};
        Canvas canvas = canvas_fit(surface, area, VIEW_AUTO);
        CourseHole hole;
        course_get(&view->holes, i, &hole);
        thumbnail_crop(&canvas, area, &hole.layout, NULL, 0);
        thumbnail_paint(&canvas, &hole.layout, 0, 0);
    }
    return HOLE_ROWS + 1;
}

static void paint_list(Leaderboard *view, Surface *surface, Rect room)
{
    Menu *menu = &view->menu;
    int above = ROWS_ABOVE - (surface->rows <= APP_MIN_ROWS) + paint_holes(view, surface, room);
    Rect list = {room.column, room.row + above, room.columns, room.rows - above - 1};
    menu_paint(menu, surface, list);
    if (row_count(view))
        paint_row(view, text_line(surface, room, above - 1), -1);
    for (int line = 0; line < int_min(list.rows, menu->count - menu->top); line++)
        paint_row(view, text_line(surface, list, line), menu->items[menu->top + line].id);
    text_centre(text_line(surface, room, menu->count ? room.rows - 1 : room.rows / 2), INK_DIM,
                footnote_of(view, room.columns >= TABLES_COLUMNS).text);
}

static void paint_keys(const Leaderboard *view, Surface *surface)
{
    static const char *const steps[TAB_COUNT] = {"day", "week", "month", [TAB_COURSES] = "course"};
    int id = menu_selected(&view->menu);
    KeyHint hints[4] = {{&leaderboard_keys, 0, 1, "table"}};
    int count = 1;
    if (steps[view->tab])
        hints[count++] = (KeyHint){&menu_keys, MENU_LEFT, 2, steps[view->tab]};
    if (id != MENU_NOTHING && !view->page.is_league)
        hints[count++] = (KeyHint){&menu_keys, MENU_CHOOSE, 1,
                                   id == PLAY_IT             ? "play"
                                   : view->tab == TAB_ONLINE ? "watch"
                                                             : "watch or race"};
    hints[count++] = (KeyHint){&menu_keys, MENU_BACK, 1, "back"};
    dialog_key_bar(view->screen.app, surface, hints, count);
}

static void draw(Screen *screen, Surface *surface)
{
    Leaderboard *view = (Leaderboard *)screen;
    surface_ground(surface, surface_rect(surface), palette_ink(INK_PANEL));
    Rect room = dialog_box(surface, title_of(view).text, TABLES_COLUMNS,
                           int_min(surface->rows - FRAME_ROWS, MOST_ROWS));
    paint_tabs(view, surface, room);
    if (view->loading)
        text_centre(text_line(surface, room, room.rows / 2), INK_DIM, WORKING "...");
    else if (*view->error.text)
        text_wrap_from(surface, room, 2, INK_BAD, view->error.text);
    else
        paint_list(view, surface, room);
    paint_keys(view, surface);
}

static void act(void *context, int action)
{
    Leaderboard *view = context;
    const Board *board = &view->page.board;
    const char *rival =
        action == BOARD_PLAY ? NULL : board->entries[menu_selected(&view->menu)].player;
    if (action != BOARD_WATCH)
        app_close(&view->screen);
    view->handler(view->screen.app, (BoardAction)action, board, rival);
}

static void choose(Leaderboard *view, int id)
{
    App *app = view->screen.app;
    Menu menu = {0};
    Error error;
    if (id == PLAY_IT) {
        act(view, BOARD_PLAY);
    } else if (view->tab == TAB_ONLINE) {
        view->handler(app, BOARD_WATCH_LIVE, NULL, view->online.players[id].name);
        view->watching = app->top != &view->screen;
    } else if (!ranking_is_unlocked(app->profile, view->page.board.day, &error)) {
        app_sorry(app, &error);
    } else {
        menu_add(&menu, BOARD_WATCH, 'w', "Watch the round", NULL);
        menu_add(&menu, BOARD_RACE, 'r', "Race its ghost", NULL);
        menu_open(app, view->page.board.entries[id].player, NULL, &menu, act, view);
    }
}

/* Moves to the previous or the next day, span or course. */
static void turn_page(Leaderboard *view, int direction)
{
    const League *league = &view->page.league;
    Day today = app_today(view->screen.app);
    Day day = !view->page.is_league ? view->day + direction
              : direction < 0       ? league->first - (view->tab != TAB_ALL)
                                    : league->last + 1;
    if (view->tab == TAB_COURSES)
        view->box_course = int_wrap(view->box_course + direction, view->box_courses.count);
    else if (view->tab >= TAB_ALL)
        return;
    else if (direction < 0 ? day >= view->first_day : day <= today)
        view->day = day;
    else
        app_toast(view->screen.app,
                  direction < 0 ? "Nobody played here before that." : "That is the latest.");
    show(view, view->tab);
}

/* Returns TAB_COUNT if the input asks for no tab. */
static Tab requested_tab(const Leaderboard *view, const Input *input, int action)
{
    Tab next = (view->tab + 1) % TAB_COUNT;
    const Settings *settings = view->screen.app->settings;
    if (keymap_action(&leaderboard_keys, settings, input) != NO_ACTION &&
        !keymap_is_own(&menu_keys, settings, input))
        return has_tab(view, next) ? next : next + 1;
    for (Tab tab = 0; tab < TAB_COUNT && action == NO_ACTION; tab++) {
        char letter[] = {(char)(*tab_names[tab] - 'A' + 'a'), '\0'};
        if (has_tab(view, tab) &&
            (input->kind == INPUT_KEY
                 ? strcmp(input->key, letter) == 0
                 : input_is_click(input) && rect_holds(view->tabs[tab], input->column, input->row)))
            return tab;
    }
    return TAB_COUNT;
}

static bool take_input(Screen *screen, const Input *input, int action)
{
    Leaderboard *view = (Leaderboard *)screen;
    if (keymap_is_own(&leaderboard_keys, screen->app->settings, input) &&
        !keymap_is_own(&menu_keys, screen->app->settings, input))
        action = NO_ACTION;
    Tab tab = requested_tab(view, input, action);
    int id = menu_input(&view->menu, input, action);
    if (action == MENU_BACK)
        app_close(screen);
    else if (tab < TAB_COUNT)
        show(view, tab);
    else if (action == MENU_LEFT || action == MENU_RIGHT)
        turn_page(view, action == MENU_LEFT ? -1 : 1);
    else if (id != MENU_NOTHING && !view->page.is_league)
        choose(view, id);
    return true;
}

static Text busy(const Screen *screen)
{
    return text_of("%s",
                   screen->app->instant && ((const Leaderboard *)screen)->loading ? WORKING : "");
}

static void close_board(Screen *screen)
{
    clear_page((Leaderboard *)screen);
    list_free(&((Leaderboard *)screen)->box_courses);
}

static const char about[] =
    "# The day\nEveryone on this box has one ranked attempt at each DAILY. Fewest strokes wins, "
    "then most points. Mull is the mulligans spent, which cost nothing. Finish yours to watch or "
    "race the others.\n"
    "# The week, the month and all time\nEach hole of a ranked DAILY earns credits: 2 for par, one "
    "more for each stroke under, 1 for a bogey, and none for worse. Most credits wins.\n"
    "# Courses\nA box may have its own. Your best whole round without help goes on the board.\n"
    "# On now\nChoose a player to watch their round as it is played.\n"
    "Tab goes from table to table, and Left and Right to earlier and later ones.\n";

static const ScreenKind kind = {
    "leaderboard",       about,        &menu_keys,   .draw = draw,
    .input = take_input, .busy = busy, .wake = wake, .close = close_board};

static void push(App *app, Tab tab, Day day, int box_course, BoardHandler *handler)
{
    Leaderboard *view = app_push(app, &kind, sizeof *view);
    view->day = day;
    view->handler = handler;
    ranking_recover(app->profile);
    view->first_day = league_first_day(app->profile);
    view->box_courses = box_courses_list(app->profile);
    view->box_course = int_clamp(box_course, 0, view->box_courses.count - 1);
    show(view, has_tab(view, tab) ? tab : TAB_DAY);
}

void leaderboard_open(App *app, const CourseId *course, BoardHandler *handler)
{
    if (course->kind == COURSE_DAILY)
        push(app, TAB_DAY, course->day, 0, handler);
    else
        push(app, TAB_COURSES, app_today(app), box_courses_find(app->profile, course), handler);
}

void leaderboard_open_at(App *app, Tab tab, BoardHandler *handler)
{
    push(app, tab, app_today(app), 0, handler);
}
