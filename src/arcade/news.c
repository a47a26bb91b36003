#include "arcade/news.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/league.h"
#include "player/ranking.h"

#define LEAST_STREAK 3
/* Of the latest players: each day of a streak costs a look at the disk. */
#define STREAKS_TRIED 20

typedef struct {
    News *news;
    const Profile *profile;
    Board board; /* today's, or else yesterday's; its entries are latest first */
    const char *when;
} Desk;

static void report(const Desk *desk, const char *who, Text what)
{
    News *news = desk->news;
    if (news->count == NEWS_ITEMS)
        return;
    text_format(news->items[news->count].who, PLAYER_NAME_SIZE, "%s", who);
    text_format(news->items[news->count++].what, sizeof news->items->what, "%s", what.text);
}

static bool is_own(const Desk *desk, const BoardEntry *entry)
{
    return strcmp(entry->player, desk->profile->player) == 0;
}

static bool is_named(const Desk *desk, const BoardEntry *entry)
{
    bool named = false;
    for (int i = 0; i < desk->news->count; i++)
        named |= strcmp(desk->news->items[i].who, entry->player) == 0;
    return named;
}

static Text to_par(const BoardEntry *entry)
{
    return score_to_par(entry->strokes - entry->par);
}

static bool tell_pass_today(const Desk *desk)
{
    const BoardEntry *own = board_find(&desk->board, desk->profile->player);
    for (const BoardEntry *entry = desk->board.entries; own && entry < own; entry++) {
        if (entry->rank < own->rank) {
            report(
                desk, entry->player,
                text_of(entry->rank == 1 ? "passed you, and is top with %s" : "passed you with %s",
                        to_par(entry).text));
            return true;
        }
    }
    return false;
}

/* Someone who is ahead in the week's table now, and was not before the day's rounds. */
static void tell_pass_this_week(const Desk *desk, const Runner *runner)
{
    League week = league_around(SPAN_WEEK, desk->board.day);
    league_read(&week, desk->profile, runner, &(Error){""});
    const LeagueRow *own = league_find(&week, desk->profile->player);
    const BoardEntry *own_entry = board_find(&desk->board, desk->profile->player);
    int before = own ? own->credits - (own_entry ? league_credits(own_entry) : 0) : 0;
    for (int i = 0; own && before > 0 && i < desk->board.count; i++) {
        const BoardEntry *entry = &desk->board.entries[i];
        const LeagueRow *row = league_find(&week, entry->player);
        if (row && row->credits > own->credits && row->credits - league_credits(entry) <= before) {
            report(desk, entry->player, text_of("passed you this week"));
            break;
        }
    }
    league_free(&week);
}

static void tell_lead(const Desk *desk)
{
    const BoardEntry *best = NULL;
    for (int i = 0; i < desk->board.count; i++)
        best = desk->board.entries[i].rank == 1 ? &desk->board.entries[i] : best;
    if (best && !is_named(desk, best))
        report(desk, best->player,
               text_of(desk->board.day == profile_today(desk->profile) ? "leads today with %s"
                                                                       : "won yesterday with %s",
                       to_par(best).text));
}

static void tell_aces(const Desk *desk)
{
    for (int i = 0; i < desk->board.count; i++) {
        const BoardEntry *entry = &desk->board.entries[i];
        int aces = 0;
        int number = 0;
        for (int hole = 0; hole < entry->length; hole++) {
            aces += entry->holes[hole] == 1;
            number = entry->holes[hole] == 1 ? hole + 1 : number;
        }
        if (aces && !is_own(desk, entry)) {
            report(desk, entry->player,
                   aces == 1 ? text_of("aced hole %d %s", number, desk->when)
                             : text_of("aced %d holes %s", aces, desk->when));
            return;
        }
    }
}

static void tell_streak(const Desk *desk)
{
    const BoardEntry *longest = NULL;
    int most = LEAST_STREAK - 1;
    for (int i = 0; i < int_min(desk->board.count, STREAKS_TRIED); i++) {
        const BoardEntry *entry = &desk->board.entries[i];
        int days = 1;
        while (file_exists(
            ranking_entry_path(desk->profile, desk->board.day - days, entry->player).text))
            days++;
        longest = days > most ? entry : longest;
        most = int_max(most, days);
    }
    if (longest)
        report(desk, longest->player, text_of("has played %d days in a row", most));
}

static int latest_first(const void *a, const void *b)
{
    int64_t first = ((const BoardEntry *)a)->finished;
    int64_t second = ((const BoardEntry *)b)->finished;
    return (first < second) - (first > second);
}

void news_read(News *news, const Profile *profile, const Runner *runner)
{
    static const char *const whens[] = {"today", "yesterday"};
    Desk desk = {news, .profile = profile};
    *news = (News){0};
    for (int ago = 0; ago < COUNT(whens) && desk.board.count == 0; ago++) {
        board_free(&desk.board);
        desk.board.day = profile_today(profile) - ago;
        desk.when = whens[ago];
        board_read(&desk.board, profile, BOARD_QUICK, runner, &(Error){""});
    }
    if (desk.board.count > 0) {
        qsort(desk.board.entries, (size_t)desk.board.count, sizeof(BoardEntry), latest_first);
        if (!tell_pass_today(&desk))
            tell_pass_this_week(&desk, runner);
        tell_lead(&desk);
        tell_aces(&desk);
        tell_streak(&desk);
    }
    board_free(&desk.board);
}
