/* The text mode's title menu. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "arcade/keys.h"
#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "lab_records/report.h"
#include "player/catalog.h"
#include "player/pasted_code.h"
#include "text/arcade.h"
#include "text/busy.h"
#include "text/door.h"

static void write_menu(Buffer *out, const Profile *profile)
{
    buffer_printf(out,
                  "Slingstar: gravity golf. Type one of these.\n"
                  "  tour [HOLE]      designed holes; start here\n"
                  "  tour:2           the second Tour, which is holes 37 to 90\n"
                  "  daily            the DAILY of %s, with %s left\n"
                  "  seed2:TEXT       a course of its own for any word\n"
                  "  code:...         a friend's course or round, pasted\n"
                  "  continue         your latest unfinished round\n"
                  "  practice COURSE, endless COURSE, players N COURSE, ghost COURSE\n"
                  "%s%s  stats, quit\n",
                  day_text(profile_today(profile)).text, clock_left(&profile->clock).text,
                  profile_is_hosted(profile)
                      ? "  board [DATE]     a day's leaderboard; then watch NAME, or race NAME\n"
                        "  board week, board month, board all, board box:NAME\n"
                        "  who              who is on now; then watch NAME\n"
                      : "",
                  profile->key ? "  link [NUMBER]    get a number for another SSH key, or use one\n"
                               : "");
}

/* The result may point into `course_name`, which holds a COURSE that the line gives in other
 * words. */
static GameRequest read_request(const char *line, const Board *board, Text *course_name)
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
    *course_name = board_course(board);
    if ((rest = console_word(line, "race")))
        return (GameRequest){course_name->text, .fresh = true, .rival = rest};
    if ((rest = console_word(line, "players")) && *rest >= '1' && *rest <= '0' + MAX_PLAYERS &&
        rest[1] == ' ')
        return (GameRequest){rest + 2, .players = *rest - '0'};
    rest = console_word(line, "daily");
    if (rest)
        *course_name = text_of(*rest ? "daily:%s" : "daily", rest);
    return (GameRequest){.course = rest ? course_name->text : line};
}

static void describe(Console *console, const PastedCode *pasted)
{
    console_say(console, pasted_code_summary(pasted).text);
    console_say(console,
                *pasted->lock.text ? "It is locked until you finish your own: type daily."
                : pasted_code_would_unrank(pasted, console->profile)
                    ? "Type daily to play yours first; or watch; or race, which unranks yours."
                    : "Type race or watch.");
}

/* Acts on a pasted code, which is in `message`. The line may begin with "race" or "watch". */
static bool take_code(Console *console, const char *line, const char *message, Game **game,
                      Error *error)
{
    bool races = console_word(line, "race");
    bool watches = console_word(line, "watch");
    PastedCode pasted;
    Busy busy;
    if (!pasted_code_open(&pasted, console->profile, message, error))
        return false;
    bool flies = races || watches || (pasted.code.is_round && !*pasted.lock.text);
    const Runner *runner = busy_begin(&busy, "Making the holes");
    bool ok = !flies || pasted_code_fly(&pasted, runner, error);
    busy_end(&busy);
    GameRequest request =
        races ? game_race_code(&pasted.record, message) : (GameRequest){.course = message};
    if (ok && watches)
        console_replay(console, &pasted.record);
    else if (ok && pasted.code.is_round && !races)
        describe(console, &pasted);
    else if (ok)
        ok = (*game = game_open(console->profile, &request, error)) != NULL;
    pasted_code_close(&pasted);
    return ok;
}

/* Whether the line is a code, the missing end of the `last` one, or a command about that one. It
 * keeps `last` up to date. */
static bool is_about_code(const char *line, Buffer *last)
{
    static const char *const others[] = {"practice", "endless", "players", "ghost"};
    for (int i = 0; i < COUNT(others); i++)
        if (console_word(line, others[i]))
            return false;
    if (catalog_is_code(line)) {
        buffer_clear(last);
        buffer_text(last, line);
        return true;
    }
    /* A terminal holds back the last line of a paste until the player presses Enter. */
    if (code_look(buffer_string(last)) == CODE_CUT) {
        size_t size = last->size;
        buffer_text(last, line);
        if (code_look(last->bytes) == CODE_WHOLE)
            return true;
        last->bytes[last->size = size] = '\0';
    }
    return last->size && (!strcasecmp(line, "race") || !strcasecmp(line, "watch"));
}

/* Prints a table. If the words name a board, "watch NAME" and "race NAME" then mean that board;
 * otherwise they mean today's. */
static bool show_table(Console *console, const char *words, Board *chosen, Error *error)
{
    BoardPage page;
    if (!arcade_write_page(&console->out, console->profile, words, false, &page, error))
        return false;
    *chosen = *words && !page.is_league ? page.board : (Board){0};
    return true;
}

static bool begin_round(Console *console, GameRequest request, Board *board, Game **game,
                        Error *error)
{
    Text rival;
    CourseId id;
    if (request.rival && !arcade_find_rival(console, board, request.rival, &rival, error))
        return false;
    request.rival = request.rival ? rival.text : NULL;
    if ((*game = game_open(console->profile, &request, error)))
        return true;
    /* A mistyped command is taken for a file's name, so the error needs a pointer to the help. */
    if (request.course && !strpbrk(request.course, "./:") &&
        course_id_parse(request.course, 0, &id, &(Error){""}) && id.kind == COURSE_FILE)
        error_set(error, "%s. Type help for the choices", text_of("%s", error->text).text);
    return false;
}

/* Sets `game` if the line begins a round. Rivals are those of the board that was `shown` last. */
static bool run_line(Console *console, const char *line, Board *shown, Game **game, Error *error)
{
    Board board = shown->day ? *shown : (Board){.day = profile_today(console->profile)};
    Text course_name;
    GameRequest request = read_request(line, &board, &course_name);
    if (!*line || console_word(line, "help") || console_word(line, "?"))
        write_menu(&console->out, console->profile);
    else if (console_word(line, "stats"))
        stats_report(&console->out, console->profile, STATS_PLAIN);
    else if (console_word(line, "link"))
        console_link(console, console_word(line, "link"));
    else if (console->profile->key && keys_is_number(line) && strlen(line) >= LINK_DIGITS)
        console_link(console, line);
    else if (console_word(line, "board"))
        return show_table(console, console_word(line, "board"), shown, error);
    else if (console_word(line, "who") && profile_is_hosted(console->profile))
        arcade_write_online(console);
    else if (console_word(line, "watch"))
        return arcade_watch(console, &board, console_word(line, "watch"), error);
    else if (mode_rules[request.mode].journey && request.hole > tour_find(request.course)->holes)
        return error_set(error, "the Tours end at hole %d", JOURNEY_HOLES);
    else
        return begin_round(console, request, &board, game, error);
    return true;
}

void console_title(Console *console)
{
    Buffer line = {0};
    Buffer code = {0};
    Game *game = NULL;
    Board shown = {0};
    do {
        events_screen(console->events, "title");
        buffer_text(&console->out, game ? "\n" : "");
        write_menu(&console->out, console->profile);
        if (profile_is_hosted(console->profile))
            arcade_greet(console);
        game = NULL;
        for (Error error; !game && console_read_message(console, &line);)
            if (!(is_about_code(line.bytes, &code)
                      ? take_code(console, line.bytes, code.bytes, &game, &error)
                      : run_line(console, line.bytes, &shown, &game, &error)))
                console_apologise(console, &error);
    } while (game && console_play(console, game));
    buffer_free(&line);
    buffer_free(&code);
    buffer_free(&console->ahead);
}
