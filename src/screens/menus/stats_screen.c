/* The player's progress at a glance. The calendar and the full records are a key away. */
#include <string.h>

#include "draw/chart.h"
#include "draw/medal.h"
#include "lab_records/report.h"
#include "screens/menus/menus.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/pager.h"

#define WEEKS_COLUMNS 35
#define WEEKS_ROWS (2 + 2 * PROGRESS_WEEKS)
#define RECORD_ROWS 6
#define MEDAL_ROWS 3
#define MOST_COLUMNS 120
#define MOST_ROWS 26
#define ROOMY_COLUMNS 76
#define ROOMY_ROWS (WEEKS_ROWS + 1 + RECORD_ROWS)

typedef struct {
    Screen screen;
    Stats stats;
    Progress progress;
} StatsScreen;

static void paint_handicap(const Progress *progress, Surface *surface, Rect area)
{
    int change = progress_change(progress);
    Writer writer = text_line(surface, area, 0);
    text_write(&writer, INK_INFO, "Handicap ");
    text_write(&writer, INK_BRIGHT, progress_handicap(progress).text);
    Text words = progress_change_text(progress);
    char *span = strstr(words.text, " in ");
    if (span && text_width(words.text) + 2 > writer.end - writer.column)
        *span = '\0';
    text_right(writer, change ? palette_over_par(change) : INK_DIM, words.text);
    chart_paint_trend(surface, (Rect){area.column, area.row + 1, area.columns, area.rows - 1},
                      progress);
}

/* With one row, or without tints, they are only words. */
static void paint_medals(const Progress *progress, Surface *surface, Rect area)
{
    bool discs = area.rows > MEDAL_ROWS;
    Writer writer = text_line(surface, area, 0);
    text_write(&writer, INK_INFO, area.rows > 1 ? "DAILY medals" : "Medals");
    if (progress->medals_pending && area.rows > 1)
        text_right(writer, INK_DIM, text_of("%d not counted yet", progress->medals_pending).text);
    if (area.rows > 1)
        writer = text_line(surface, area, area.rows - 1);
    else
        writer.column += 2;
    int width = (writer.end - writer.column) / MEDAL_GOLD;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--, writer.column += width) {
        int count = progress->medals[medal];
        writer.end = writer.column + width;
        text_centre(writer, count ? medal_ink(medal) : INK_DIM,
                    text_of("%d %s", count, history_medal_words[medal]).text);
        if (discs)
            medal_paint(surface, writer.column + (width - medal_width(MEDAL_ROWS)) / 2,
                        writer.row - MEDAL_ROWS, MEDAL_ROWS, count ? medal_ink(medal) : INK_FAINT);
    }
}

static void paint_records(const Stats *stats, Surface *surface, Rect area)
{
    const RoundSummary *best = stats->best_daily;
    const struct {
        const char *label;
        Text value;
    } rows[RECORD_ROWS - 1] = {
        {"Streak", text_of("%d (longest %d)", stats->streak, stats->best_streak)},
        {"Best DAILY", best ? text_of("%s on %s", score_to_par(best->strokes - best->par).text,
                                      day_text(best->daily).text)
                            : text_of("none yet")},
        {"Rounds", text_of("%d", stats->history.count)},
        {"Aces", text_of("%d", stats->grades[GRADE_ACE])},
        {"Tour stars", text_of("%d of %d", stats->stars, stats->stars_possible)},
    };
    Writer writer = text_line(surface, area, 0);
    text_write(&writer, INK_INFO, "Records");
    for (int i = 0; i < COUNT(rows); i++) {
        writer = text_line(surface, area, i + 1);
        text_write(&writer, INK_DIM, rows[i].label);
        text_right(writer, INK_TEXT, rows[i].value.text);
    }
}

static void scene(Screen *screen, Surface *surface)
{
    const Progress *progress = &((StatsScreen *)screen)->progress;
    bool roomy = surface->columns >= ROOMY_COLUMNS && surface->rows >= ROOMY_ROWS + 3;
    Rect room = {.columns = int_min(surface->columns - 2, MOST_COLUMNS),
                 .rows = int_min(surface->rows - (roomy ? 3 : 2), MOST_ROWS)};
    room.column = (surface->columns - room.columns) / 2;
    room.row = (surface->rows - room.rows + 1) / 2;
    int end = room.row + room.rows;
    int medal_rows = !roomy ? 1 : palette_has_tints(surface->look) ? MEDAL_ROWS + 2 : 2;
    int left = room.columns - (roomy ? WEEKS_COLUMNS + 2 : 0);
    int above = room.rows - medal_rows - 2 * roomy;
    surface_ground(surface, surface_rect(surface), palette_ink(INK_SPACE));
    paint_handicap(progress, surface, (Rect){room.column, room.row, left, above});
    paint_medals(progress, surface,
                 (Rect){room.column, end - medal_rows - roomy, left, medal_rows});
    if (!roomy)
        return;
    Rect right = {room.column + left + 2, room.row, WEEKS_COLUMNS, WEEKS_ROWS};
    Writer writer = text_line(surface, right, 0);
    text_printf(&writer, INK_INFO, "The DAILY since %d %s", day_date(progress->first_day).day,
                day_month_name(progress->first_day));
    calendar_paint_weeks(progress, surface,
                         (Rect){right.column, right.row + 1, right.columns, right.rows - 1});
    int records = int_max(end - 1 - RECORD_ROWS, right.row + right.rows + 1);
    paint_records(progress->stats, surface,
                  (Rect){right.column, records, right.columns, RECORD_ROWS});
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_DOWN, 1, "records"},
                                    {&menu_keys, MENU_CHOOSE, 1, "calendar"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    dialog_header(screen->app, surface, "Stats");
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    surface_set_cursor(surface, surface_rect(surface));
}

static bool take(Screen *screen, const Input *input, int action)
{
    if (action == MENU_BACK) {
        app_close(screen);
    } else if (action == MENU_CHOOSE || input_is_click(input)) {
        calendar_open(screen->app);
    } else if (action == MENU_DOWN || action == MENU_PAGE_DOWN || input->button == WHEEL_DOWN) {
        Buffer text = {0};
        stats_report(&text, screen->app->profile, STATS_PAGED);
        pager_open(screen->app, PAGER_RECORDS, "Records", &text);
    }
    return true;
}

static void close_stats(Screen *screen)
{
    stats_free(&((StatsScreen *)screen)->stats);
}

/* A round may have been played from the calendar. */
static void wake(Screen *screen)
{
    StatsScreen *view = (StatsScreen *)screen;
    close_stats(screen);
    stats_load(&view->stats, screen->app->profile);
    progress_load(&view->progress, &view->stats, screen->app->profile);
    app_redraw(screen->app);
}

static const char about[] =
    "# Your handicap\nIt is your mean score to par over your last ten rounds of a DAILY or a seed. "
    "Only a first round of a course counts, played alone and without help.\n\nIn the plot, higher "
    "is better. The line is the handicap, and each mark is a round, in the colour of its medal.\n\n"
    "# Medals\nA ranked DAILY wins bronze for beating one bot, silver for two and gold for three. "
    "The calendar marks them b, s and g.\n";

static const ScreenKind kind = {"stats",      about,         &menu_keys,   .scene = scene,
                                .draw = draw, .input = take, .wake = wake, .close = close_stats};

void stats_screen_open(App *app)
{
    wake(app_push(app, &kind, sizeof(StatsScreen)));
}
