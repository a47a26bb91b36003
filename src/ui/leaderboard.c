/* A day's leaderboard on a shared box. */
#include <string.h>

#include "store/attempt.h"
#include "store/board.h"
#include "term/task.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/screens.h"

#define MOST_SHOWN 200 /* and the player's own entry, wherever it is */
#define BOX_COLUMNS 50

enum { WATCH, RACE };

typedef struct {
    Screen screen;
    Day day;
    Profile profile; /* the task's own copy, for its paths */
    Board board;
    Task *loading;
    Menu menu; /* an item's id is its entry's index */
} Leaderboard;

static void load(void *context, const Runner *runner)
{
    Leaderboard *view = context;
    board_load(&view->board, &view->profile, view->day, runner);
}

static void wake(Screen *screen)
{
    Leaderboard *view = (Leaderboard *)screen;
    if (!task_finish(&view->loading))
        return;
    for (int i = 0; i < view->board.count; i++) {
        const BoardEntry *entry = &view->board.entries[i];
        bool own = strcmp(entry->player, view->profile.player) == 0;
        char label[NAME_SIZE];
        char detail[40];
        if (i >= MOST_SHOWN && !own)
            continue;
        text_format(label, sizeof label, "%3d %.24s%s", entry->rank, entry->player,
                    own ? " (you)" : "");
        text_format(detail, sizeof detail, "%d %3s %6d", entry->strokes,
                    score_to_par(entry->strokes - entry->par).text, entry->points);
        menu_add(&view->menu, i, 0, label, detail);
        if (own)
            menu_select(&view->menu, i);
    }
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "move"},
                                    {&menu_keys, MENU_CHOOSE, 1, "watch or race"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    Leaderboard *view = (Leaderboard *)screen;
    char title[48];
    text_format(title, sizeof title, "Leaderboard %s", day_text(view->day).text);
    Rect room =
        dialog_box(surface, title, BOX_COLUMNS, int_clamp(view->menu.count, 3, surface->rows - 4));
    menu_paint(&view->menu, surface, room);
    if (view->menu.count == 0)
        text_centre(text_line(surface, room, 1), INK_DIM,
                    view->loading ? "Flying every round again…" : "Nobody has finished it yet.");
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
}

static void choose(void *context, int id)
{
    Leaderboard *view = context;
    App *app = view->screen.app;
    const char *rival = view->board.entries[menu_selected(&view->menu)].player;
    Source source = source_daily(view->day);
    Record record;
    Error error;
    if (id == RACE) {
        app_close(&view->screen);
        golf_request(app, (PlayRequest){source.name, .fresh = true, .rival = rival});
    } else if (record_load(&record, board_path(app->profile, view->day, rival).text, &error)) {
        attempt_note(app->profile, view->day, NULL, false);
        replay_open(app, &record.round);
        record_free(&record);
    } else {
        app_toast(app, "Sorry, %s", error.text);
    }
}

static bool take(Screen *screen, const Input *input, int action)
{
    Leaderboard *view = (Leaderboard *)screen;
    Menu menu = {0};
    Error error;
    if (view->loading && screen->app->instant)
        return false;
    int index = menu_input(&view->menu, input, action);
    if (action == MENU_BACK) {
        app_close(screen);
    } else if (index != MENU_NOTHING &&
               !board_is_unlocked(screen->app->profile, view->day, &error)) {
        app_toast(screen->app, "Sorry, %s", error.text);
    } else if (index != MENU_NOTHING) {
        menu_add(&menu, WATCH, 'w', "Watch the round", NULL);
        menu_add(&menu, RACE, 'r', "Race its ghost", NULL);
        menu_open(screen->app, view->board.entries[index].player, NULL, &menu, choose, view);
    }
    return true;
}

static void close_board(Screen *screen)
{
    Leaderboard *view = (Leaderboard *)screen;
    task_cancel(&view->loading);
    board_free(&view->board);
    menu_clear(&view->menu);
}

static const ScreenKind kind = {
    "leaderboard",
    "# The leaderboard\nEveryone on this box has one ranked attempt at each DAILY. Fewest strokes "
    "wins, then most points. Finish yours to watch or race the others.\n",
    &menu_keys,
    .overlay = true,
    .draw = draw,
    .input = take,
    .wake = wake,
    .close = close_board};

void leaderboard_open(App *app, Day day)
{
    Leaderboard *view = app_push(app, &kind, sizeof *view);
    view->day = day;
    view->profile = *app->profile;
    view->loading = task_start(load, view);
}
