/* The text mode's title menu. */
#include <stdlib.h>

#include "arcade/board.h"
#include "io/clock.h"
#include "player/stats.h"
#include "text/console.h"

static void write_menu(Buffer *out, const Profile *profile)
{
    buffer_printf(out,
                  "Slingstar: gravity golf. Type one of these.\n"
                  "  tour [HOLE]      designed holes; start here\n"
                  "  daily            the DAILY of %s, with %s left\n"
                  "  seed:TEXT        a course of its own for any word\n"
                  "  continue         your latest unfinished round\n"
                  "  practice COURSE, endless COURSE, players N COURSE, ghost COURSE\n"
                  "%s  stats, quit\n",
                  day_text(profile_today(profile)).text, clock_left(&profile->clock).text,
                  profile_is_hosted(profile)
                      ? "  board            today's leaderboard; then watch NAME, or race NAME\n"
                      : "");
}

static GameRequest read_request(const char *line)
{
    const char *rest = NULL;
    if (console_word(line, "continue"))
        return (GameRequest){0};
    if ((rest = console_word(line, "tour")) && !*rest)
        return (GameRequest){.course = "tour"};
    if (rest)
        return (GameRequest){
            "tour", .mode = MODE_STARS,
            .hole = (int)real_clamp((double)strtol(rest, NULL, 10), 1, COURSE_MAX_HOLES)};
    if ((rest = console_word(line, "practice")))
        return (GameRequest){rest, .mode = MODE_PRACTICE};
    if ((rest = console_word(line, "endless")))
        return (GameRequest){rest, .mode = MODE_ENDLESS};
    if ((rest = console_word(line, "ghost")))
        return (GameRequest){rest, .ghost = "best"};
    if ((rest = console_word(line, "race")))
        return (GameRequest){"daily", .fresh = true, .rival = rest};
    if ((rest = console_word(line, "players")) && *rest >= '1' && *rest <= '0' + MAX_PLAYERS &&
        rest[1] == ' ')
        return (GameRequest){rest + 2, .players = *rest - '0'};
    return (GameRequest){.course = console_word(line, "daily") ? "daily" : line};
}

static bool find_rival(const Console *console, const char *name, Error *error)
{
    Board board = {0};
    if (profile_is_hosted(console->profile))
        board_load(&board, console->profile, profile_today(console->profile), console->runner);
    bool found = board_find(&board, name);
    board_free(&board);
    return found || error_set(error, "nobody called '%.64s' is on today's board", name);
}

static bool watch(Console *console, const char *name, Error *error)
{
    Record record;
    if (!find_rival(console, name, error) ||
        !board_load_round(console->profile, profile_today(console->profile), name, &record, error))
        return false;
    console_replay(console, &record);
    record_free(&record);
    return true;
}

static bool show_board(Console *console, Error *error)
{
    Board board;
    if (!profile_is_hosted(console->profile))
        return error_set(error, "the board is that of a shared box, and needs --host DIR");
    board_load(&board, console->profile, profile_today(console->profile), console->runner);
    board_write(&console->out, &board, false);
    board_free(&board);
    return true;
}

/* Sets `game` if the line begins a round. */
static bool obey(Console *console, const char *line, Game **game, Error *error)
{
    GameRequest request = read_request(line);
    if (!*line || console_word(line, "help") || console_word(line, "?"))
        write_menu(&console->out, console->profile);
    else if (console_word(line, "stats"))
        stats_report(&console->out, console->profile, "#");
    else if (console_word(line, "board"))
        return show_board(console, error);
    else if (console_word(line, "watch"))
        return watch(console, console_word(line, "watch"), error);
    else
        return (!request.rival || find_rival(console, request.rival, error)) &&
               (*game = game_open(console->profile, &request, console->runner, error));
    return true;
}

void console_title(Console *console)
{
    char line[CONSOLE_LINE_SIZE];
    Game *game = NULL;
    do {
        events_screen(console->events, "title");
        buffer_text(&console->out, game ? "\n" : "");
        write_menu(&console->out, console->profile);
        game = NULL;
        for (Error error; !game && console_read(console, line);)
            if (!obey(console, line, &game, &error))
                console_apologise(console, &error);
    } while (game && console_play(console, game));
}
