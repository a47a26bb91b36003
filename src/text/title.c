/* The text mode's title menu. */
#include <stdlib.h>

#include "arcade/board.h"
#include "io/clock.h"
#include "player/stats.h"
#include "text/play.h"
#include "text/prompt.h"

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
                  day_text(clock_today(&profile->clock)).text, clock_left(&profile->clock).text,
                  profile_is_hosted(profile)
                      ? "  board            today's leaderboard; then watch NAME, or race NAME\n"
                      : "");
}

static GameRequest read_request(const char *line)
{
    const char *rest = NULL;
    if (prompt_word(line, "continue"))
        return (GameRequest){0};
    if ((rest = prompt_word(line, "tour")) && !*rest)
        return (GameRequest){.course = "tour"};
    if (rest)
        return (GameRequest){
            "tour", .mode = MODE_STARS,
            .hole = (int)real_clamp((double)strtol(rest, NULL, 10), 1, COURSE_MAX_HOLES)};
    if ((rest = prompt_word(line, "practice")))
        return (GameRequest){rest, .mode = MODE_PRACTICE};
    if ((rest = prompt_word(line, "endless")))
        return (GameRequest){rest, .mode = MODE_ENDLESS};
    if ((rest = prompt_word(line, "ghost")))
        return (GameRequest){rest, .ghost = "best"};
    if ((rest = prompt_word(line, "race")))
        return (GameRequest){"daily", .fresh = true, .rival = rest};
    if ((rest = prompt_word(line, "players")) && *rest >= '1' && *rest <= '0' + MAX_PLAYERS &&
        rest[1] == ' ')
        return (GameRequest){rest + 2, .players = *rest - '0'};
    return (GameRequest){.course = prompt_word(line, "daily") ? "daily" : line};
}

static void write_stats(Buffer *out, Profile *profile)
{
    Stats stats;
    stats_load(&stats, profile, clock_today(&profile->clock));
    stats_write(out, &stats, "#");
    stats_free(&stats);
}

static bool find_rival(const Call *call, const char *name, Error *error)
{
    Board board = {0};
    if (profile_is_hosted(&call->profile))
        board_load(&board, &call->profile, clock_today(&call->profile.clock), &call->runner);
    bool found = board_find(&board, name);
    board_free(&board);
    return found || error_set(error, "nobody called '%.64s' is on today's board", name);
}

static void watch(Session *session, Buffer *out, const char *name)
{
    Record record;
    Error error;
    if (find_rival(session->call, name, &error) &&
        board_load_round(&session->call->profile, clock_today(&session->call->profile.clock), name, &record, &error)) {
        command_print(out);
        textmode_replay(session, &record);
        record_free(&record);
    } else {
        prompt_apologise(out, &error);
    }
}

void textmode_title(Session *session)
{
    Call *call = session->call;
    Buffer out = {0};
    char line[PROMPT_LINE_SIZE];
    events_screen(&session->events, "title");
    write_menu(&out, &call->profile);
    while (prompt_read(session, &out, line) && !prompt_word(line, "quit") &&
           !prompt_word(line, "q")) {
        GameRequest request = read_request(line);
        Game *game = NULL;
        Error error;
        if (!*line || prompt_word(line, "help") || prompt_word(line, "?")) {
            write_menu(&out, &call->profile);
        } else if (prompt_word(line, "stats")) {
            write_stats(&out, &call->profile);
        } else if (prompt_word(line, "board")) {
            command_print(&out);
            command_board(call);
        } else if (prompt_word(line, "watch")) {
            watch(session, &out, prompt_word(line, "watch"));
        } else if ((!request.rival || find_rival(call, request.rival, &error)) &&
                   (game = game_open(&call->profile, &request, &call->runner, &error))) {
            command_print(&out);
            if (!textmode_play(session, game))
                break;
            events_screen(&session->events, "title");
            buffer_text(&out, "\n");
            write_menu(&out, &call->profile);
        } else {
            prompt_apologise(&out, &error);
        }
    }
    command_print(&out);
}
