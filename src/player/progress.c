#include "player/progress.h"

#include <stdlib.h>

#include "io/json.h"

#define CHANGE_ROUNDS 20
#define MEDALS_A_VISIT 30 /* so that years of rounds without them never make the stats wait */
#define TREND_FIGURES 10  /* at most, in the text */

/* Knowing the holes is an advantage, so a second round of a course cannot be compared. */
static bool counts(const History *history, int index)
{
    const RoundSummary *round = &history->rounds[index];
    bool first = round->generated && history_sets_records(round);
    for (int i = index - 1; first && !round->ranked && i >= 0; i--)
        first = history->rounds[i].course != round->course;
    return first;
}

static void find_trend(Progress *progress, const History *history)
{
    const RoundSummary *latest[TREND_ROUNDS + HANDICAP_ROUNDS - 1]; /* newest first */
    int found = 0;
    for (int i = history->count - 1; i >= 0 && found < COUNT(latest); i--)
        if (counts(history, i))
            latest[found++] = &history->rounds[i];
    for (int i = int_min(found, TREND_ROUNDS) - 1; i >= 0; i--) {
        int rounds = int_min(found - i, HANDICAP_ROUNDS);
        int over = 0;
        for (int k = i; k < i + rounds; k++)
            over += latest[k]->strokes - latest[k]->par;
        progress->trend[progress->count++] =
            (TrendPoint){latest[i], (int)lround(10.0 * over / rounds)};
    }
}

void progress_load(Progress *progress, Stats *stats, Profile *profile)
{
    Day today = profile_today(profile);
    *progress = (Progress){stats, today,
                           .first_day = today - day_weekday(today) - 7 * (PROGRESS_WEEKS - 1)};
    history_find_medals(&stats->history, profile, MEDALS_A_VISIT);
    find_trend(progress, &stats->history);
    for (int i = 0; i < stats->history.count; i++) {
        const RoundSummary *round = &stats->history.rounds[i];
        if (round->medal_known)
            progress->medals[round->medal]++;
        else
            progress->medals_pending += round->ranked;
    }
}

static Text tenths_text(int tenths)
{
    return text_of(tenths ? "%+.1f" : "%.1f", tenths / 10.0);
}

Text progress_handicap(const Progress *progress)
{
    return progress->count ? tenths_text(progress->trend[progress->count - 1].handicap)
                           : text_of("none yet");
}

static int change_rounds(const Progress *progress)
{
    return int_min(progress->count - 1, CHANGE_ROUNDS);
}

int progress_change(const Progress *progress)
{
    int last = progress->count - 1;
    return last < 1 ? 0
                    : progress->trend[last].handicap -
                          progress->trend[last - change_rounds(progress)].handicap;
}

Text progress_change_text(const Progress *progress)
{
    int change = progress_change(progress);
    int rounds = change_rounds(progress);
    if (rounds < 1)
        return text_of(progress->count ? "from one round" : "finish a DAILY");
    if (change == 0)
        return text_of("no change in %d round%s", rounds, plural(rounds));
    return text_of("%.1f %s in %d round%s", abs(change) / 10.0, change < 0 ? "better" : "worse",
                   rounds, plural(rounds));
}

char progress_medal_letter(const RoundSummary *round)
{
    return (char)(round->medal == MEDAL_NONE ? ' ' : *history_medal_words[round->medal]);
}

static void write_weeks(Buffer *out, const Progress *progress)
{
    buffer_text(out, "\nThe DAILY, with g, s or b for a medal, and ( ) if unranked\n"
                     "Week of      Mo    Tu    We    Th    Fr    Sa    Su\n");
    for (Day day = progress->first_day; day <= progress->today; day++) {
        const RoundSummary *round = stats_daily(progress->stats, day);
        Text score = round ? score_to_par(round->strokes - round->par) : text_of(".");
        if (day_weekday(day) == 0)
            buffer_printf(out, "%s ", day_text(day).text);
        buffer_printf(
            out, "%6s",
            !round || round->ranked
                ? text_of("%s %c", score.text, round ? progress_medal_letter(round) : ' ').text
                : text_of("(%s) ", score.text).text);
        if (day_weekday(day) == 6 || day == progress->today) {
            while (out->bytes[out->size - 1] == ' ')
                out->size--;
            buffer_text(out, "\n");
        }
    }
}

void progress_write_text(Buffer *out, const Progress *progress)
{
    buffer_printf(out, "Handicap     %s (%s)\n", progress_handicap(progress).text,
                  progress_change_text(progress).text);
    if (progress->count > 1) {
        int figures = int_min(progress->count, TREND_FIGURES);
        buffer_text(out, "Its trend   ");
        for (int i = 0; i < figures; i++) {
            int point = i * (progress->count - 1) / (figures - 1);
            buffer_printf(out, " %s", tenths_text(progress->trend[point].handicap).text);
        }
        buffer_text(out, "\n");
    }
    buffer_printf(out, "DAILY medals %d gold, %d silver, %d bronze", progress->medals[MEDAL_GOLD],
                  progress->medals[MEDAL_SILVER], progress->medals[MEDAL_BRONZE]);
    if (progress->medals_pending)
        buffer_printf(out, "; %d older round%s not counted yet", progress->medals_pending,
                      plural(progress->medals_pending));
    buffer_text(out, "\n");
    bool played = false;
    for (Day day = progress->first_day; day <= progress->today && !played; day++)
        played = stats_daily(progress->stats, day);
    if (played)
        write_weeks(out, progress);
    buffer_text(out, "\n");
}

static void open_round(Buffer *out, const RoundSummary *round, Day day)
{
    json_open(out, NULL, '{');
    json_text(out, "date", day_text(day).text);
    json_int(out, "par", round->par);
    json_int(out, "strokes", round->strokes);
}

void progress_write_json(Buffer *out, const Progress *progress)
{
    json_real(out, "handicap",
              progress->count ? progress->trend[progress->count - 1].handicap / 10.0 : (double)NAN);
    json_open(out, "trend", '[');
    for (int i = 0; i < progress->count; i++) {
        open_round(out, progress->trend[i].round, progress->trend[i].round->date);
        json_real(out, "handicap", progress->trend[i].handicap / 10.0);
        json_close(out, '{');
    }
    json_close(out, '[');
    json_open(out, "daily_medals", '{');
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        json_int(out, history_medal_words[medal], progress->medals[medal]);
    json_int(out, "pending", progress->medals_pending);
    json_close(out, '{');
    json_open(out, "calendar", '[');
    for (Day day = progress->first_day; day <= progress->today; day++) {
        const RoundSummary *round = stats_daily(progress->stats, day);
        if (!round)
            continue;
        open_round(out, round, day);
        json_bool(out, "ranked", round->ranked);
        json_text(out, "medal", round->medal ? history_medal_words[round->medal] : NULL);
        json_close(out, '{');
    }
    json_close(out, '[');
}
