#include "screens/arcade/leaderboard.h"
#include <stdio.h>

#include "arcade/board.h"
#include "player/ranking.h"
#include "term/task.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 72
#define NOTE_COLUMNS 44
#define MARKER_COLUMNS 2 /* the menu's own, at either end of a row */
#define HOLE_COLUMNS 3
#define SCORE_COLUMNS 15
#define FRAME_ROWS 4 /* the box's two, the key bar and a spare one */

enum { WATCH, RACE };

typedef struct {
    Screen screen;
    Day day;
    MeetRival *meet;
    Profile profile; /* the task's own copy, for its paths */
    Board board;
    Error trouble; /* with reading it; or empty */
    Task *loading;
    const BoardEntry *own; /* or NULL */
    bool unlocked;
    Menu menu; /* blank items, which are painted over; an id is its entry's index */
} Leaderboard;

static void load(void *context, const Runner *runner)
{
    Leaderboard *view = context;
    board_load(&view->board, &view->profile, view->day, runner, &view->trouble);
}

static void wake(Screen *screen)
{
    Leaderboard *view = (Leaderboard *)screen;
    view->unlocked = ranking_is_unlocked(screen->app->profile, view->day, &(Error){""});
    if (!task_finish(&view->loading))
        return;
    app_announce(screen->app, view->trouble.text);
    for (int i = 0; i < view->board.count; i++)
        menu_add(&view->menu, i, 0, "", NULL);
    view->own = board_find(&view->board, view->profile.player);
    if (view->own)
        menu_select(&view->menu, (int)(view->own - view->board.entries));
}

/* The parts of a row. Where there is no room for the holes, their part is empty. */
typedef struct {
    Writer name, holes, score;
} Row;

static Row split_row(Surface *surface, Rect area, int line)
{
    Writer whole = text_line(surface, area, line);
    Row row = {whole, whole, whole};
    bool roomy = area.columns >= BOX_COLUMNS - 2 * HOLE_COLUMNS;
    row.score.column = row.holes.end = whole.end - MARKER_COLUMNS - SCORE_COLUMNS;
    row.holes.column = row.name.end = row.holes.end - roomy * GENERATED_HOLES * HOLE_COLUMNS;
    row.name.column += MARKER_COLUMNS;
    return row;
}

static void paint_heading(const Board *board, Row row)
{
    if (row.holes.column < row.holes.end)
        text_right(row.name, INK_INFO, "Par");
    for (int hole = 0; hole < GENERATED_HOLES; hole++)
        text_printf(&row.holes, INK_INFO, "%*d", HOLE_COLUMNS, board->entries[0].pars[hole]);
    text_write(&row.score, INK_INFO, " Strokes Points");
}

static void paint_entry(const Leaderboard *view, const BoardEntry *entry, Row row)
{
    static const char you[] = " (you)";
    bool own = entry == view->own;
    int over = entry->strokes - entry->par;
    int digits = snprintf(NULL, 0, "%d", view->board.count);
    text_printf(&row.name, entry->rank == 1 ? INK_ACCENT : INK_DIM, "%*d ", digits, entry->rank);
    Writer name = row.name;
    name.end -= own * text_width(you);
    text_write(&name, own ? INK_BRIGHT : INK_TEXT, entry->player);
    row.name.column = name.column;
    text_write(&row.name, INK_INFO, own ? you : "");
    for (int hole = 0; hole < GENERATED_HOLES; hole++)
        text_printf(&row.holes, palette_over_par(entry->holes[hole] - entry->pars[hole]), "%*d",
                    HOLE_COLUMNS, entry->holes[hole]);
    text_printf(&row.score, INK_BRIGHT, "%4d", entry->strokes);
    text_printf(&row.score, palette_over_par(over), "%4s", score_to_par(over).text);
    text_printf(&row.score, INK_TEXT, "%7d", entry->points);
}

static void paint_table(Leaderboard *view, Surface *surface, const char *title)
{
    const Board *board = &view->board;
    Rect room = dialog_box(surface, title, BOX_COLUMNS,
                           int_min(board->count + 2, surface->rows - FRAME_ROWS));
    Rect list = {room.column, room.row + 1, room.columns, room.rows - 2};
    paint_heading(board, split_row(surface, room, 0));
    menu_paint(&view->menu, surface, list);
    for (int line = 0; line < list.rows; line++)
        paint_entry(view, &board->entries[view->menu.top + line], split_row(surface, list, line));

    Text note = view->own
                    ? text_of("You are number %d of %d.", view->own->rank, board->count)
                    : text_of(view->unlocked ? "%d finished." : "Finish yours to watch or race.",
                              board->count);
    text_centre(text_line(surface, room, room.rows - 1), INK_DIM, note.text);
}

static void draw(Screen *screen, Surface *surface)
{
    Leaderboard *view = (Leaderboard *)screen;
    Text title = text_of("Leaderboard %s", day_text(view->day).text);
    if (!view->loading && *view->trouble.text)
        text_wrap(surface, dialog_box(surface, title.text, NOTE_COLUMNS, 4), INK_BAD,
                  view->trouble.text);
    else if (view->menu.count == 0)
        text_centre(text_line(surface, dialog_box(surface, title.text, NOTE_COLUMNS, 3), 1),
                    INK_DIM,
                    view->loading ? "Flying every round again…" : "Nobody has finished it yet.");
    else
        paint_table(view, surface, title.text);
    menu_key_bar(screen->app, view->menu.count ? "watch or race" : NULL);
}

static void choose(void *context, int id)
{
    Leaderboard *view = context;
    if (id == RACE)
        app_close(&view->screen);
    view->meet(view->screen.app, view->day, view->board.entries[menu_selected(&view->menu)].player,
               id == RACE);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Leaderboard *view = (Leaderboard *)screen;
    Menu menu = {0};
    Error error;
    int index = menu_input(&view->menu, input, action);
    if (action == MENU_BACK) {
        app_close(screen);
    } else if (index != MENU_NOTHING &&
               !ranking_is_unlocked(screen->app->profile, view->day, &error)) {
        app_sorry(screen->app, &error);
    } else if (index != MENU_NOTHING) {
        menu_add(&menu, WATCH, 'w', "Watch the round", NULL);
        menu_add(&menu, RACE, 'r', "Race its ghost", NULL);
        menu_open(screen->app, view->board.entries[index].player, NULL, &menu, choose, view);
    }
    return true;
}

static Text busy(const Screen *screen)
{
    return text_of("%s", screen->app->instant && ((const Leaderboard *)screen)->loading
                             ? "Flying every round again"
                             : "");
}

static void close_board(Screen *screen)
{
    Leaderboard *view = (Leaderboard *)screen;
    task_cancel(&view->loading);
    board_free(&view->board);
    menu_clear(&view->menu);
}

static const char about[] =
    "# The leaderboard\nEveryone on this box has one ranked attempt at each DAILY. Fewest strokes "
    "wins, then most points. Finish yours to watch or race the others.\n";

static const ScreenKind kind = {"leaderboard",   about,        &menu_keys,
                                .overlay = true, .draw = draw, .input = take,
                                .busy = busy,    .wake = wake, .close = close_board};

void leaderboard_open(App *app, Day day, MeetRival *meet)
{
    Leaderboard *view = app_push(app, &kind, sizeof *view);
    view->day = day;
    view->meet = meet;
    ranking_recover(app->profile);
    view->profile = *app->profile;
    view->loading = task_start(load, view);
}
