#include "arcade/league.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/box.h"
#include "io/json.h"
#include "io/utf8.h"

const char *const league_span_names[SPAN_COUNT] = {"week", "month", "all"};

League league_around(Span span, Day day)
{
    Date date = day_date(day);
    Day monday = day - day_weekday(day);
    if (span == SPAN_WEEK)
        return (League){span, monday, .last = monday + 6};
    if (span == SPAN_MONTH)
        return (League){span, day_of((Date){date.year, date.month, 1}),
                        .last = day_of((Date){date.year, date.month + 1, 0})};
    return (League){span, NO_DAY, .last = day};
}

/* Only the usual spelling of a date counts, or one day could be added up twice. */
static bool parse_day_folder(const char *name, Day *day)
{
    return day_parse(name, day) && strcmp(name, day_text(*day).text) == 0;
}

Day league_first_day(const Profile *profile)
{
    Day first = profile_today(profile);
    NameList boards = file_list(box_path(profile, "board").text, "");
    Day day;
    for (int i = 0; i < boards.count; i++)
        if (parse_day_folder(boards.at[i], &day))
            first = int_min(first, day);
    list_free(&boards);
    return first;
}

int league_credits(const BoardEntry *entry)
{
    int credits = 0;
    for (int hole = 0; hole < entry->length; hole++)
        credits += int_max(2 + entry->pars[hole] - entry->holes[hole], 0);
    return credits;
}

/* Finds the player's row, or inserts one. The rows stay in order of name until all the boards have
 * been added, so that a binary search works. */
static LeagueRow *row_for(League *league, const char *player)
{
    int low = 0;
    for (int high = league->count; low < high;) {
        int middle = (low + high) / 2;
        int order = strcmp(player, league->rows[middle].player);
        if (order == 0)
            return &league->rows[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    league->rows = mem_grow(league->rows, league->count, sizeof(LeagueRow));
    LeagueRow *row = &league->rows[low];
    memmove(row + 1, row, (size_t)(league->count++ - low) * sizeof *row);
    *row = (LeagueRow){0};
    text_format(row->player, sizeof row->player, "%s", player);
    return row;
}

static void add_entry(League *league, const BoardEntry *entry)
{
    LeagueRow *row = row_for(league, entry->player);
    row->rounds++;
    row->credits += league_credits(entry);
    row->wins += entry->rank == 1;
    row->over += entry->strokes - entry->par;
    for (int hole = 0; hole < entry->length; hole++)
        row->aces += entry->holes[hole] == 1;
}

static int by_credits_and_name(const void *a, const void *b)
{
    const LeagueRow *first = a;
    const LeagueRow *second = b;
    return first->credits != second->credits ? second->credits - first->credits
                                             : strcmp(first->player, second->player);
}

bool league_read(League *league, const Profile *profile, const Runner *runner, Error *error)
{
    Path folder = box_path(profile, "board");
    NameList boards;
    bool ok =
        file_names(folder.text, "", &boards) ||
        error_set(error, "the boards cannot be read: %.400s: %s", folder.text, strerror(errno));
    Day last = int_min(league->last, profile_today(profile));
    for (int i = 0; ok && i < boards.count && !runner_cancelled(runner); i++) {
        Board board = {0};
        if (!parse_day_folder(boards.at[i], &board.day) || board.day < league->first ||
            board.day > last)
            continue;
        ok = board_read(&board, profile, TRUST_WHOLE_CACHE, runner, error);
        for (int entry = 0; entry < board.count; entry++)
            add_entry(league, &board.entries[entry]);
        board_free(&board);
    }
    list_free(&boards);
    if (!ok)
        league_free(league);
    if (league->count > 1)
        qsort(league->rows, (size_t)league->count, sizeof(LeagueRow), by_credits_and_name);
    for (int i = 0; i < league->count; i++) {
        LeagueRow *row = &league->rows[i];
        row->rank = i > 0 && row[-1].credits == row->credits ? row[-1].rank : i + 1;
    }
    return ok;
}

void league_free(League *league)
{
    free(league->rows);
    league->rows = NULL;
    league->count = 0;
}

const LeagueRow *league_find(const League *league, const char *player)
{
    for (int i = 0; i < league->count; i++)
        if (strcmp(league->rows[i].player, player) == 0)
            return &league->rows[i];
    return NULL;
}

Text league_title(const League *league)
{
    return league->span == SPAN_ALL ? text_of("All time")
           : league->span == SPAN_WEEK
               ? text_of("The week from %s", day_text(league->first).text)
               : text_of("%s %d", day_month_name(league->first), day_date(league->first).year);
}

Text league_average(const LeagueRow *row)
{
    return text_of("%+.1f", (double)row->over / row->rounds);
}

static void write_json(Buffer *out, const LeagueRow *row)
{
    json_begin(out);
    json_int(out, "rank", row->rank);
    json_text(out, "player", row->player);
    json_int(out, "credits", row->credits);
    json_int(out, "rounds", row->rounds);
    json_int(out, "wins", row->wins);
    json_int(out, "aces", row->aces);
    json_int(out, "over_par", row->over);
    json_end(out);
}

void league_write(Buffer *out, const League *league, bool json)
{
    if (!json)
        buffer_printf(out, "%s: %d player%s\n%s", league_title(league).text, league->count,
                      plural(league->count),
                      league->count ? "Rank  Credits  Rounds  Wins  Aces  Average  Player\n" : "");
    for (int i = 0; i < league->count; i++) {
        const LeagueRow *row = &league->rows[i];
        if (json)
            write_json(out, row);
        else
            buffer_printf(out, "%4d  %7d  %6d  %4d  %4d  %7s  %s\n", row->rank, row->credits,
                          row->rounds, row->wins, row->aces, league_average(row).text,
                          utf8_shown(row->player).text);
    }
}
