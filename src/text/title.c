/* The text mode's title menu. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "arcade/keys.h"
#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "lab_records/report.h"
#include "player/friends.h"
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
                  "  seed3:TEXT       a course of its own for any word\n"
                  "  code:...         a friend's course or round, pasted; then ride NAME\n"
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
static GameRequest read_request(const TypedText *typed, const Board *board, Text *course_name)
{
    const char *line = typed->line.bytes;
    const char *course = typed->meaning.bytes;
    const char *rest = NULL;
    if (console_word(line, "continue"))
        return (GameRequest){0};
    if ((rest = console_word(line, "tour")) && !*rest)
        return (GameRequest){.course = "tour"};
    if (rest && !rest[strspn(rest, "0123456789")])
        return game_journey((int)real_clamp((double)strtol(rest, NULL, 10), 1, COURSE_MAX_HOLES));
    if (console_word(typed->command, "practice"))
        return (GameRequest){course, .mode = MODE_PRACTICE};
    if (console_word(typed->command, "endless"))
        return (GameRequest){course, .mode = MODE_ENDLESS};
    if (console_word(typed->command, "ghost"))
        return (GameRequest){course, .ghost = "best"};
    *course_name = board_course(board);
    if ((rest = console_word(line, "race")))
        return (GameRequest){course_name->text, .fresh = true, .rival = rest};
    if ((rest = console_word(typed->command, "players")) && *rest >= '1' &&
        *rest <= '0' + MAX_PLAYERS)
        return (GameRequest){course, .players = *rest - '0'};
    rest = console_word(line, "daily");
    if (rest)
        *course_name = text_of(*rest ? "daily:%s" : "daily", rest);
    return (GameRequest){.course = rest ? course_name->text : line};
}

static void describe(Console *console, const PastedCode *pasted)
{
    console_say(console, pasted_code_summary(pasted).text);
    if (pasted_code_may_ride(pasted, &(Error){""}))
        console_say(console, "Type ride NAME to see this friend after each hole of your own round, "
                             "which costs no rank.");
    console_say(console,
                *pasted->lock.text ? "It is locked until you finish your own: type daily."
                : pasted_code_would_unrank(pasted, console->profile)
                    ? "Type daily to play yours first; or watch; or race, which unranks yours."
                    : "Type race or watch.");
}

/* Goes on to the player's own round: to its end, if it is a DAILY that has been played. */
static bool ride(Console *console, const PastedCode *pasted, const char *name, const char *message,
                 Game **game, Error *error)
{
    Profile *profile = console->profile;
    Text own = pasted_code_own_round(pasted, profile);
    Text given;
    if (!pasted_code_may_ride(pasted, error) ||
        !friends_add(profile, &pasted->record, name, &given, error))
        return false;
    console_say(console, friends_welcome(given.text).text);
    if (!*own.text)
        return (*game = game_open(profile, &(GameRequest){.course = message}, error)) != NULL;
    Game *played = game_review(profile, own.text, error);
    if (played)
        console_review(console, played);
    return played;
}

/* Acts on a pasted code, which is in `message`. The command may be "race", "watch" or "ride NAME".
 */
static bool take_code(Console *console, const char *command, const char *message, Game **game,
                      Error *error)
{
    bool races = console_word(command, "race");
    bool watches = console_word(command, "watch");
    const char *rider = console_word(command, "ride");
    PastedCode pasted;
    Busy busy;
    if (!pasted_code_open(&pasted, console->profile, message, error))
        return false;
    const Runner *runner = busy_begin(&busy, "Making the holes");
    bool ok = races || watches
                  ? pasted_code_fly(&pasted, runner, error)
                  : !pasted.code.is_round || pasted_code_verify(&pasted, runner, error);
    busy_end(&busy);
    GameRequest request =
        races ? game_race_code(&pasted.record, message) : (GameRequest){.course = message};
    if (ok && rider)
        ok = ride(console, &pasted, rider, message, game, error);
    else if (ok && watches)
        console_replay(console, &pasted.record);
    else if (ok && pasted.code.is_round && !races)
        describe(console, &pasted);
    else if (ok)
        ok = (*game = game_open(console->profile, &request, error)) != NULL;
    pasted_code_close(&pasted);
    return ok;
}

typedef struct {
    Buffer text;
    bool is_cut; /* so that the next line may be its end */
} LastCode;

static bool is_race_or_watch(const char *words)
{
    return !strcasecmp(words, "race") || !strcasecmp(words, "watch");
}

/* If the text is a code, the missing end of the last one, or a command about that one, returns
 * the command, which may be empty; else NULL. It keeps `code` up to date. */
static const char *code_command(const TypedText *typed, LastCode *code)
{
    Buffer *last = &code->text;
    /* A terminal holds back the last line of a paste until the player presses Enter. */
    if (code->is_cut) {
        code->is_cut = false;
        buffer_printf(last, "\n%s", typed->line.bytes);
        if (code_look(typed->line.bytes) != CODE_WHOLE && code_look(last->bytes) == CODE_WHOLE)
            return "";
        buffer_clear(last);
    }
    if (typed->kind == TYPED_CODE && (!*typed->command || is_race_or_watch(typed->command))) {
        buffer_clear(last);
        buffer_text(last, typed->meaning.bytes);
        code->is_cut = code_look(last->bytes) == CODE_CUT;
        return typed->command;
    }
    const char *line = typed->line.bytes;
    bool rides = !typed->is_message && console_word(line, "ride");
    return last->size && (rides || is_race_or_watch(line)) ? line : NULL;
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
static bool run_line(Console *console, const TypedText *typed, Board *shown, Game **game,
                     Error *error)
{
    const char *line = typed->line.bytes;
    Board board = shown->day ? *shown : (Board){.day = profile_today(console->profile)};
    if (typed->kind == TYPED_FAULT)
        return error_set(error, "%s", typed->fault.text);
    if (typed->kind != TYPED_WORDS && !*typed->command)
        return begin_round(console, (GameRequest){.course = typed->meaning.bytes}, &board, game,
                           error);
    Text course_name;
    GameRequest request = read_request(typed, &board, &course_name);
    if (!*line || console_word(line, "help") || console_word(line, "?"))
        write_menu(&console->out, console->profile);
    else if (console_word(line, "stats"))
        stats_report(&console->out, console->profile, STATS_PLAIN);
    else if (console_word(line, "ride"))
        return error_set(error, "paste your friend's code first");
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

/* Returns the game that the player chooses, or NULL if the player leaves. */
static Game *choose_game(Console *console, LastCode *code, Board *shown)
{
    Game *game = NULL;
    for (bool more = true; more && !game;) {
        TypedText typed;
        Error error;
        more = console_read_message(console, &typed);
        const char *command = more ? code_command(&typed, code) : NULL;
        if (more && !(command ? take_code(console, command, code->text.bytes, &game, &error)
                              : run_line(console, &typed, shown, &game, &error)))
            console_apologise(console, &error);
        typed_text_free(&typed);
    }
    return game;
}

void console_title(Console *console)
{
    LastCode code = {0};
    Game *game = NULL;
    Board shown = {0};
    do {
        events_screen(console->events, "title");
        buffer_text(&console->out, game ? "\n" : "");
        write_menu(&console->out, console->profile);
        if (profile_is_hosted(console->profile))
            arcade_greet(console);
        game = choose_game(console, &code, &shown);
    } while (game && console_play(console, game));
    buffer_free(&code.text);
}
