#include "text/arcade.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "arcade/live.h"
#include "arcade/news.h"
#include "arcade/other_players.h"
#include "io/utf8.h"
#include "player/ranking.h"
#include "term/signals.h"
#include "text/busy.h"
#include "text/output.h"

#define WORKING "Adding up the rounds"

static bool read_page(BoardPage *page, const Profile *profile, Error *error)
{
    Busy busy;
    bool ok = page_read(page, profile, busy_begin(&busy, WORKING), error);
    if (busy_end(&busy))
        return ok;
    page_free(page);
    return error_set(error, "that was interrupted");
}

bool arcade_write_page(Buffer *out, Profile *profile, const char *words, bool json, BoardPage *page,
                       Error *error)
{
    if (!page_parse(page, profile, words, error) || !read_page(page, profile, error))
        return false;
    page_write(out, page, json);
    buffer_text(&profile->notices, buffer_string(&page->board.refusals));
    page_free(page);
    return true;
}

void arcade_write_online(Console *console)
{
    Online online = live_list(console->profile);
    buffer_text(&console->out, online.count ? "" : "Nobody else is on just now.\n");
    for (int i = 0; i < online.count; i++)
        buffer_printf(&console->out, "%s: %s\n", utf8_shown(online.players[i].name).text,
                      online.players[i].doing);
    free(online.players);
}

void arcade_greet(Console *console)
{
    Busy busy;
    News news;
    NameList box_courses = box_courses_list(console->profile);
    for (int i = 0; i < box_courses.count; i++)
        buffer_printf(&console->out, "%s" BOX_COURSE_PREFIX "%s%s",
                      i ? ", " : "This box's own courses: ", utf8_shown(box_courses.at[i]).text,
                      i + 1 < box_courses.count ? "" : "\n");
    list_free(&box_courses);
    news_read(&news, console->profile, busy_begin(&busy, WORKING));
    bool whole = busy_end(&busy);
    for (int i = 0; whole && i < news.count; i++)
        console_say(console, text_of("%s %s.", news.items[i].who, news.items[i].what).text);
}

/* An exact match wins. */
static void consider(const char *player, const char *typed, Text *name)
{
    if (strcmp(player, typed) == 0 || (!*name->text && strcasecmp(player, typed) == 0))
        *name = text_of("%s", player);
}

bool arcade_find_rival(const Console *console, Board *chosen, const char *typed, Text *name,
                       Error *error)
{
    BoardPage page = {.board = {chosen->day, .box_course = chosen->box_course}};
    *name = (Text){""};
    if (!read_page(&page, console->profile, error))
        return false;
    for (int i = 0; i < page.board.count; i++)
        consider(page.board.entries[i].player, typed, name);
    chosen->course = page.board.course;
    page_free(&page);
    return *name->text ||
           error_set(error, "nobody called '%.64s' is on the board of %s", typed,
                     chosen->day == NO_DAY ? chosen->box_course.text : day_text(chosen->day).text);
}

static bool may_watch(Console *console, const Record *record)
{
    Day day = record->round.course_id.day;
    Question question = game_gate(console->profile, day, RISK_WATCH);
    bool yes = !*question.cost.text || console_confirm(console, &question, false);
    if (yes)
        ranking_give_up(console->profile, day);
    return yes;
}

/* Until the round ends, the watcher types a line, or nothing happens for the idle limit. */
static bool watch_live(Console *console, const char *name, Error *error)
{
    Live live;
    if (!live_open(&live, console->profile, name, error))
        return false;
    if (!may_watch(console, &live.record)) {
        live_free(&live);
        return true;
    }
    console_say(console, text_of("Watching %s. Press Enter to stop.", name).text);
    Round told;
    round_copy(&told, &live.record.round);
    round_start(&told);
    console_follow(console, &told, &live.record);
    struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
    for (Micros still = 0; !live.record.round.finished && still < console->idle_limit &&
                           !signals_ending() && !output_has_stalled();
         still += LIVE_INTERVAL) {
        console_print(&console->out);
        events_flush(console->events);
        if (poll(&keyboard, 1, (int)(LIVE_INTERVAL / MILLISECOND)) > 0)
            break;
        if (live_follow(&live, console->profile)) {
            console_follow(console, &told, &live.record);
            still = 0;
        }
    }
    round_free(&told);
    live_free(&live);
    return true;
}

static bool is_on(const Console *console, const char *typed, Text *name)
{
    Online online = live_list(console->profile);
    for (int i = 0; i < online.count; i++)
        consider(online.players[i].name, typed, name);
    free(online.players);
    return *name->text;
}

bool arcade_watch(Console *console, Board *chosen, const char *typed, Error *error)
{
    Record record;
    Text name;
    if (!arcade_find_rival(console, chosen, typed, &name, error))
        return is_on(console, typed, &name) && watch_live(console, name.text, error);
    if (!board_load_round(console->profile, chosen, name.text, &record, error))
        return false;
    if (may_watch(console, &record))
        console_replay(console, &record);
    record_free(&record);
    return true;
}

static void tell_of_friend(Buffer *out, const OtherPlayer *friend, const Trails *trails)
{
    buffer_printf(out, "%s took %d, and is at %s:", friend->player, friend->strokes,
                  score_to_par(friend->over).text);
    for (int i = 0; i < trails->count; i++)
        buffer_printf(out, " %s%s%s", shot_text(trails->shots[i].shot).text,
                      trails->shots[i].taken_back ? " (taken back)" : "",
                      i + 1 < trails->count ? ", then" : ".\n");
}

void arcade_tell_place(Console *console, const Round *round)
{
    OtherPlayers others = other_players_at(console->profile, round);
    if (others.course.count == 0) {
        other_players_free(&others);
        return;
    }
    for (int i = 0; i < others.friend_count; i++)
        tell_of_friend(&console->out, &others.players[i], &others.trails[i]);
    Busy busy;
    other_players_read(&others, console->profile, busy_begin(&busy, WORKING));
    if (busy_end(&busy))
        console_say(console, other_players_words(&others).text);
    other_players_free(&others);
}
