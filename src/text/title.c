/* The text mode's title menu. */
#include <stdlib.h>
#include <string.h>

#include "arcade/board.h"
#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "player/stats.h"
#include "text/console.h"

static void write_menu(Buffer *out, const Profile *profile)
{
    buffer_printf(out,
                  "Slingstar: gravity golf. Type one of these.\n"
                  "  tour [HOLE]      designed holes; start here\n"
                  "  tour:2           the second Tour, which is holes 37 to 90\n"
                  "  daily            the DAILY of %s, with %s left\n"
                  "  seed2:TEXT       a course of its own for any word\n"
                  "  continue         your latest unfinished round\n"
                  "  practice COURSE, endless COURSE, players N COURSE, ghost COURSE\n"
                  "%s  stats, quit\n",
                  day_text(profile_today(profile)).text, clock_left(&profile->clock).text,
                  profile_is_hosted(profile)
                      ? "  board [DATE]     a day's leaderboard; then watch NAME, or race NAME\n"
                      : "");
}

/* `spelt` has room for a COURSE that the line gives in other words. */
static GameRequest read_request(const char *line, Day board, Text *spelt)
{
    const char *rest = NULL;
    if (console_word(line, "continue"))
        return (GameRequest){0};
    if ((rest = console_word(line, "tour")) && !*rest)
        return (GameRequest){.course = "tour"};
    if (rest && !rest[strspn(rest, "0123456789")])
        return game_journey((int)real_clamp((double)strtol(rest, NULL, 10), 1, COURSE_MAX_HOLES));
    if ((rest = console_word(line, "practice")))
        return (GameRequest){rest, .mode = MODE_PRACTICE};
    if ((rest = console_word(line, "endless")))
        return (GameRequest){rest, .mode = MODE_ENDLESS};
    if ((rest = console_word(line, "ghost")))
        return (GameRequest){rest, .ghost = "best"};
    *spelt = text_of("%s", course_id_daily(board).name);
    if ((rest = console_word(line, "race")))
        return (GameRequest){spelt->text, .fresh = true, .rival = rest};
    if ((rest = console_word(line, "players")) && *rest >= '1' && *rest <= '0' + MAX_PLAYERS &&
        rest[1] == ' ')
        return (GameRequest){rest + 2, .players = *rest - '0'};
    rest = console_word(line, "daily");
    if (rest)
        *spelt = text_of(*rest ? "daily:%s" : "daily", rest);
    return (GameRequest){.course = rest ? spelt->text : line};
}

static bool find_rival(const Console *console, Day day, const char *name, Error *error)
{
    Board board;
    if (!console_load_board(console->profile, day, &board, error))
        return false;
    bool found = board_find(&board, name);
    board_free(&board);
    return found || error_set(error, "nobody called '%.64s' is on the board of %s", name,
                              day_text(day).text);
}

static bool watch(Console *console, Day day, const char *name, Error *error)
{
    Record record;
    if (!find_rival(console, day, name, error) ||
        !board_load_round(console->profile, day, name, &record, error))
        return false;
    console_replay(console, &record);
    record_free(&record);
    return true;
}

static bool show_board(Console *console, const char *date, Day *shown, Error *error)
{
    Day day = profile_today(console->profile);
    Board board;
    if ((*date && !day_read(date, &day, error)) ||
        !console_load_board(console->profile, day, &board, error))
        return false;
    *shown = *date ? day : NO_DAY;
    board_write(&console->out, &board, false);
    buffer_text(&console->profile->notices, buffer_string(&board.refusals));
    board_free(&board);
    return true;
}

/* Sets `game` if the line begins a round. Rivals are those of the board that was `shown` last. */
static bool obey(Console *console, const char *line, Day *shown, Game **game, Error *error)
{
    Day day = *shown == NO_DAY ? profile_today(console->profile) : *shown;
    Text spelt;
    GameRequest request = read_request(line, day, &spelt);
    if (!*line || console_word(line, "help") || console_word(line, "?"))
        write_menu(&console->out, console->profile);
    else if (console_word(line, "stats"))
        stats_report(&console->out, console->profile, "#");
    else if (console_word(line, "board"))
        return show_board(console, console_word(line, "board"), shown, error);
    else if (console_word(line, "watch"))
        return watch(console, day, console_word(line, "watch"), error);
    else if (request.mode == MODE_STARS && request.hole > tour_find(request.course)->holes)
        return error_set(error, "the Tours end at hole %d", JOURNEY_HOLES);
    else
        return (!request.rival || find_rival(console, day, request.rival, error)) &&
               (*game = game_open(console->profile, &request, error));
    return true;
}

void console_title(Console *console)
{
    char line[CONSOLE_LINE_SIZE];
    Game *game = NULL;
    Day shown = NO_DAY;
    do {
        events_screen(console->events, "title");
        buffer_text(&console->out, game ? "\n" : "");
        write_menu(&console->out, console->profile);
        game = NULL;
        for (Error error; !game && console_read(console, line);)
            if (!obey(console, line, &shown, &game, &error))
                console_apologise(console, &error);
    } while (game && console_play(console, game));
}
