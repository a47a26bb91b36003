/* Past DAILY courses, a month at a time. */
#include "draw/medal.h"
#include "generator/course_id.h"
#include "player/saves.h"
#include "player/stats.h"
#include "screens/arcade/leaderboard.h"
#include "screens/golf/golf.h"
#include "screens/menus/menus.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define WEEK 7
#define MOST_WEEKS 6

typedef struct {
    Screen screen;
    Stats stats;
    Day selected;
    int hole_reached; /* in an unfinished round of that day, or 0 */
    Rect grid;        /* where the days were last painted */
} Calendar;

static Day first_of_month(Day day, int months_on)
{
    Date date = day_date(day);
    return day_of((Date){date.year, date.month + months_on, 1});
}

static Day first_shown(const Calendar *calendar)
{
    Day first = first_of_month(calendar->selected, 0);
    return first - day_weekday(first);
}

static void paint_day(const Stats *stats, Day today, Surface *surface, Day day, Rect cell)
{
    const RoundSummary *played = stats_daily(stats, day);
    Writer writer = text_line(surface, cell, 0);
    text_printf(&writer,
                day > today    ? INK_FAINT
                : day == today ? INK_ACCENT
                : played       ? INK_TEXT
                               : INK_DIM,
                "%3d", day_date(day).day);
    if (!played)
        return;
    int over = played->strokes - played->par;
    if (played->medal)
        text_printf(&writer, medal_ink(played->medal), "%c", progress_medal_letter(played));
    else
        text_write(&writer, played->ranked ? INK_GOOD : INK_DIM, played->ranked ? "●" : "○");
    writer = text_line(surface, cell, 1);
    text_printf(&writer, palette_over_par(over), "%3s", score_to_par(over).text);
}

static void paint_weekdays(Writer writer, int wide)
{
    static const char *const weekdays[] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    for (int i = 0; i < WEEK; i++)
        text_printf(&writer, INK_DIM, " %-*s", wide - 1, weekdays[i]);
}

/* `place` counts days from the first Monday. */
static Rect cell_of(Rect grid, int weeks, int place)
{
    int wide = grid.columns / WEEK;
    int tall = grid.rows / weeks;
    return (Rect){grid.column + place % WEEK * wide, grid.row + place / WEEK * tall, wide - 1,
                  tall};
}

/* The further under par, the greener, where there are dark greens. */
static Light tile_of(Look look, int under)
{
    if (under <= 0 || look.colors != COLORS_DIRECT)
        return palette_ink(INK_PANEL);
    return palette_glow(look, palette_ink(INK_SPACE), INK_HOLE, 0.1 + 0.02 * int_min(under, 9));
}

void calendar_paint_weeks(const Progress *progress, Surface *surface, Rect area)
{
    Rect grid = {area.column, area.row + 1, area.columns, area.rows - 1};
    paint_weekdays(text_line(surface, area, 0), area.columns / WEEK);
    for (int place = 0; place < PROGRESS_WEEKS * WEEK; place++) {
        Day day = progress->first_day + place;
        const RoundSummary *played = stats_daily(progress->stats, day);
        Rect cell = cell_of(grid, PROGRESS_WEEKS, place);
        if (played)
            surface_ground(surface, cell, tile_of(surface->look, played->par - played->strokes));
        paint_day(progress->stats, progress->today, surface, day, cell);
    }
}

static void describe(const Calendar *calendar, Writer writer)
{
    const RoundSummary *played = stats_daily(&calendar->stats, calendar->selected);
    text_printf(&writer, INK_BRIGHT, "%s ", day_text(calendar->selected).text);
    if (calendar->hole_reached && !(played && played->ranked))
        text_printf(&writer, INK_TEXT, "on hole %d", calendar->hole_reached);
    else if (played)
        text_printf(&writer, INK_TEXT, "%d (%s), %s", played->strokes,
                    score_to_par(played->strokes - played->par).text,
                    played->medal ? text_of("ranked, %s", history_medal_words[played->medal]).text
                    : played->ranked ? "ranked"
                                     : "unranked");
    else
        text_write(&writer, INK_DIM,
                   calendar->selected == app_today(calendar->screen.app) ? "not played yet"
                                                                         : "not played");
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "open"},
                                    {&menu_keys, MENU_PAGE_UP, 2, "month"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    Calendar *calendar = (Calendar *)screen;
    Date date = day_date(calendar->selected);
    int wide = surface->columns >= 60 ? 6 : 5;
    int tall = surface->rows >= 20 ? 2 : 1;
    Text title = text_of("%s %d, streak %d", day_month_name(calendar->selected), date.year,
                         calendar->stats.streak);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    Rect room = dialog_box(surface, title.text, WEEK * wide, MOST_WEEKS * tall + 2);
    paint_weekdays(text_line(surface, room, 0), wide);
    calendar->grid = (Rect){room.column, room.row + 1, WEEK * wide, MOST_WEEKS * tall};
    for (Day day = first_of_month(calendar->selected, 0);
         day < first_of_month(calendar->selected, 1); day++) {
        Rect cell = cell_of(calendar->grid, MOST_WEEKS, day - first_shown(calendar));
        if (day == calendar->selected)
            surface_select(surface, cell);
        paint_day(&calendar->stats, app_today(screen->app), surface, day, cell);
    }
    describe(calendar, text_line(surface, room, room.rows - 1));
}

static void choose(void *context, int board)
{
    Calendar *calendar = context;
    CourseId course_id = course_id_daily(calendar->selected);
    const RoundSummary *played = stats_daily(&calendar->stats, course_id.day);
    if (played && !board)
        finale_review(calendar->screen.app, played->id);
    else if (board)
        leaderboard_open(calendar->screen.app, &course_id, golf_meet_rival);
    else
        golf_request(calendar->screen.app, (GameRequest){.course = course_id.name});
}

static void open_day(Calendar *calendar)
{
    if (!profile_is_hosted(calendar->screen.app->profile)) {
        choose(calendar, false);
        return;
    }
    Menu menu = {0};
    menu_add(&menu, false, 'p', "Play, or see your round", NULL);
    menu_add(&menu, true, 'b', "Leaderboard", NULL);
    menu_open(calendar->screen.app, day_text(calendar->selected).text, NULL, &menu, choose,
              calendar);
}

static void select_day(Calendar *calendar, Day day)
{
    Round like = {course_id_daily(day), MODE_ROUND, .players = 1};
    Record save;
    calendar->selected = day;
    calendar->hole_reached = 0;
    if (saves_find(calendar->screen.app->profile, &like, &save)) {
        calendar->hole_reached = round_number(&save.round, save.round.hole + save.round.hole_over);
        record_free(&save);
    }
}

static bool take(Screen *screen, const Input *input, int action)
{
    static const int moves[] = {
        [MENU_UP] = -WEEK, [MENU_DOWN] = WEEK, [MENU_LEFT] = -1, [MENU_RIGHT] = 1};
    Calendar *calendar = (Calendar *)screen;
    Rect grid = calendar->grid;
    Day day = calendar->selected;
    bool click = input_is_click(input) && rect_holds(grid, input->column, input->row);
    if (click)
        day = first_shown(calendar) + (input->row - grid.row) * MOST_WEEKS / grid.rows * WEEK +
              (input->column - grid.column) * WEEK / grid.columns;
    else if (action >= 0 && action < COUNT(moves))
        day += moves[action];
    else if (action == MENU_PAGE_UP || action == MENU_PAGE_DOWN)
        day = first_of_month(day, action == MENU_PAGE_UP ? -1 : 1);
    if (action == MENU_BACK)
        app_close(screen);
    else if (action == MENU_CHOOSE || (click && day == calendar->selected))
        open_day(calendar);
    select_day(calendar, int_clamp(day, 0, app_today(screen->app)));
    return true;
}

static void close_calendar(Screen *screen)
{
    stats_free(&((Calendar *)screen)->stats);
}

static void wake(Screen *screen)
{
    close_calendar(screen);
    stats_load(&((Calendar *)screen)->stats, screen->app->profile);
    select_day((Calendar *)screen, ((Calendar *)screen)->selected);
}

static const char about[] = "# The calendar\nAny past DAILY can be played. Only the first "
                            "round of a day, begun on that day "
                            "and played without help, is ranked and keeps the streak alive.\n"
                            "g s b\tranked, with a gold, silver or bronze medal\n●\tranked, with "
                            "none\n○\tplayed, unranked\n";

static const ScreenKind kind = {"calendar",   about,         &menu_keys,   .overlay = true,
                                .draw = draw, .input = take, .wake = wake, .close = close_calendar};

void calendar_open(App *app)
{
    Calendar *calendar = app_push(app, &kind, sizeof *calendar);
    calendar->selected = app_today(app);
    wake(&calendar->screen);
}
