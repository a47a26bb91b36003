/* The text mode's title menu. */
#include <stdlib.h>

#include "cli/prompt.h"
#include "cli/textmode.h"
#include "store/stats.h"
#include "store/today.h"

static void write_menu(Buffer *out, const Profile *profile)
{
    buffer_printf(out,
                  "Slingstar: gravity golf. Type one of these.\n"
                  "  tour [HOLE]      designed holes; start here\n"
                  "  daily            the DAILY of %s, with %s left\n"
                  "  seed:TEXT        a course of its own for any word\n"
                  "  continue         your latest unfinished round\n"
                  "  practice COURSE, endless COURSE, players N COURSE, ghost COURSE\n"
                  "  stats, %squit\n",
                  day_text(today()).text, today_left_text().text,
                  profile_is_hosted(profile) ? "board, " : "");
}

static PlayRequest read_request(const char *line)
{
    const char *rest = NULL;
    if (prompt_word(line, "continue"))
        return (PlayRequest){0};
    if ((rest = prompt_word(line, "tour")) && !*rest)
        return (PlayRequest){.course = "tour"};
    if (rest)
        return (PlayRequest){
            "tour", .mode = MODE_STAGES,
            .hole = (int)real_clamp((double)strtol(rest, NULL, 10), 1, COURSE_MAX_HOLES)};
    if ((rest = prompt_word(line, "practice")))
        return (PlayRequest){rest, .mode = MODE_PRACTICE};
    if ((rest = prompt_word(line, "endless")))
        return (PlayRequest){rest, .mode = MODE_ENDLESS};
    if ((rest = prompt_word(line, "ghost")))
        return (PlayRequest){rest, .ghost = "best"};
    if ((rest = prompt_word(line, "players")) && *rest >= '1' && *rest <= '0' + MAX_PLAYERS &&
        rest[1] == ' ')
        return (PlayRequest){rest + 2, .players = *rest - '0'};
    return (PlayRequest){.course = prompt_word(line, "daily") ? "daily" : line};
}

static void write_stats(Buffer *out, Profile *profile)
{
    Stats stats;
    stats_load(&stats, profile, today());
    stats_write(out, &stats, "#");
    stats_free(&stats);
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
        PlayRequest request = read_request(line);
        Play *play = NULL;
        Error error;
        if (!*line || prompt_word(line, "help") || prompt_word(line, "?")) {
            write_menu(&out, &call->profile);
        } else if (prompt_word(line, "stats")) {
            write_stats(&out, &call->profile);
        } else if (prompt_word(line, "board")) {
            command_print(&out);
            command_board(call);
        } else if ((play = play_open(&call->profile, &request, &call->runner, &error))) {
            command_print(&out);
            if (!textmode_play(session, play))
                break;
            events_screen(&session->events, "title");
            buffer_text(&out, "\n");
            write_menu(&out, &call->profile);
        } else {
            buffer_text(&out, "Sorry, ");
            buffer_shown(&out, error.text);
            buffer_text(&out, ".\n");
        }
    }
    command_print(&out);
}
