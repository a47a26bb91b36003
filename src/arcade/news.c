#include "arcade/news.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/league.h"
#include "player/ranking.h"

#define LEAST_STREAK 3
/* Only this many of the latest players are tried, because each day of a streak costs a look at the
 * disk. */
#define STREAKS_TRIED 20

typedef struct {
    News *news;
    const Profile *profile;
    Board board; /* today's, or else yesterday's; its entries are latest first */
    const char *when;
} NewsReader;

static void add_item(const NewsReader *reader, const char *who, Text what)
{
    News *news = reader->news;
    if (news->count == NEWS_ITEMS)
        return;
    text_format(news->items[news->count].who, PLAYER_NAME_SIZE, "%s", who);
    text_format(news->items[news->count++].what, sizeof news->items->what, "%s", what.text);
}

static bool is_own(const NewsReader *reader, const BoardEntry *entry)
{
    return strcmp(entry->player, reader->profile->player) == 0;
}

static bool is_in_news(const NewsReader *reader, const BoardEntry *entry)
{
    bool named = false;
    for (int i = 0; i < reader->news->count; i++)
        named |= strcmp(reader->news->items[i].who, entry->player) == 0;
    return named;
}

static Text to_par(const BoardEntry *entry)
{
    return score_to_par(entry->strokes - entry->par);
}

/* The entries are latest first, so those before `own` were finished after it. */
static bool add_overtaken_today(const NewsReader *reader)
{
    const BoardEntry *own = board_find(&reader->board, reader->profile->player);
    for (const BoardEntry *entry = reader->board.entries; own && entry < own; entry++) {
        if (entry->rank < own->rank) {
            add_item(
                reader, entry->player,
                text_of(entry->rank == 1 ? "passed you, and is top with %s" : "passed you with %s",
                        to_par(entry).text));
            return true;
        }
    }
    return false;
}

/* Reports someone who is ahead in the week's table now, and was not before the day's rounds. */
static void add_overtaken_this_week(const NewsReader *reader, const Runner *runner)
{
    League week = league_around(SPAN_WEEK, reader->board.day);
    league_read(&week, reader->profile, runner, &(Error){""});
    const LeagueRow *own = league_find(&week, reader->profile->player);
    const BoardEntry *own_entry = board_find(&reader->board, reader->profile->player);
    int before = own ? own->credits - (own_entry ? league_credits(own_entry) : 0) : 0;
    for (int i = 0; own && before > 0 && i < reader->board.count; i++) {
        const BoardEntry *entry = &reader->board.entries[i];
        const LeagueRow *row = league_find(&week, entry->player);
        if (row && row->credits > own->credits && row->credits - league_credits(entry) <= before) {
            add_item(reader, entry->player, text_of("passed you this week"));
            break;
        }
    }
    league_free(&week);
}

static void add_leader(const NewsReader *reader)
{
    const BoardEntry *best = NULL;
    for (int i = 0; i < reader->board.count; i++)
        best = reader->board.entries[i].rank == 1 ? &reader->board.entries[i] : best;
    if (best && !is_in_news(reader, best))
        add_item(reader, best->player,
                 text_of(reader->board.day == profile_today(reader->profile)
                             ? "leads today with %s"
                             : "won yesterday with %s",
                         to_par(best).text));
}

static void add_aces(const NewsReader *reader)
{
    for (int i = 0; i < reader->board.count; i++) {
        const BoardEntry *entry = &reader->board.entries[i];
        int aces = 0;
        int number = 0;
        for (int hole = 0; hole < entry->length; hole++) {
            aces += entry->holes[hole] == 1;
            number = entry->holes[hole] == 1 ? hole + 1 : number;
        }
        if (aces && !is_own(reader, entry)) {
            add_item(reader, entry->player,
                     aces == 1 ? text_of("aced hole %d %s", number, reader->when)
                               : text_of("aced %d holes %s", aces, reader->when));
            return;
        }
    }
}

static void add_streak(const NewsReader *reader)
{
    const BoardEntry *longest = NULL;
    int most = LEAST_STREAK - 1;
    for (int i = 0; i < int_min(reader->board.count, STREAKS_TRIED); i++) {
        const BoardEntry *entry = &reader->board.entries[i];
        int days = 1;
        while (file_exists(
            ranking_entry_path(reader->profile, reader->board.day - days, entry->player).text))
            days++;
        longest = days > most ? entry : longest;
        most = int_max(most, days);
    }
    if (longest)
        add_item(reader, longest->player, text_of("has played %d days in a row", most));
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
    NewsReader reader = {news, .profile = profile};
    *news = (News){0};
    for (int ago = 0; ago < COUNT(whens) && reader.board.count == 0; ago++) {
        board_free(&reader.board);
        reader.board.day = profile_today(profile) - ago;
        reader.when = whens[ago];
        board_read(&reader.board, profile, TRUST_WHOLE_CACHE, runner, &(Error){""});
    }
    if (reader.board.count > 0) {
        qsort(reader.board.entries, (size_t)reader.board.count, sizeof(BoardEntry), latest_first);
        if (!add_overtaken_today(&reader))
            add_overtaken_this_week(&reader, runner);
        add_leader(&reader);
        add_aces(&reader);
        add_streak(&reader);
    }
    board_free(&reader.board);
}
