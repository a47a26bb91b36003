#include "player/stats.h"

#include "io/json.h"
#include "io/utf8.h"
#include "player/catalog.h"

#define LONGEST_BAR 20

static void keep_if_better(const RoundSummary **best, const RoundSummary *summary)
{
    if (!*best || history_beats(summary, *best))
        *best = summary;
}

static void count_stars(Stats *stats, Profile *profile, int which)
{
    Course tour;
    catalog_tour(&tours[which], &tour);
    stats->stars_possible += tour.count * MAX_STARS;
    for (int number = 1, stars = 0; number <= tour.count; number++) {
        Score best = stars_best(profile, tours[which].before + number, &stars);
        stats->grades[score_grade(best, course_par(&tour, number - 1))] += best.done;
        stats->holes += best.done;
        stats->stars += stars;
        stats->tour_stars[which] += stars;
    }
    course_free(&tour);
}

void stats_load(Stats *stats, Profile *profile)
{
    Day day = profile_today(profile);
    *stats = (Stats){0};
    history_load(&stats->history, profile);
    for (int which = 0; which < TOURS; which++)
        count_stars(stats, profile, which);
    uint64_t first = history_course(&(Round){.course_id.name = "tour"});
    uint64_t second = history_course(&(Round){.course_id.name = "tour:2"});
    Day last = NO_DAY;
    int run = 0;
    for (int i = 0; i < stats->history.count; i++) {
        const RoundSummary *summary = &stats->history.rounds[i];
        int tour = summary->course == first ? 0 : summary->course == second ? 1 : -1;
        /* A Tour hole is played again and again, so only its best counts. */
        bool counts = history_sets_records(summary) && tour < 0;
        for (int grade = 0; counts && grade < GRADE_COUNT; grade++) {
            stats->grades[grade] += summary->grades[grade];
            stats->holes += summary->grades[grade];
        }
        if (!history_sets_records(summary))
            continue;
        if (mode_rules[summary->mode].ends_over_par) {
            keep_if_better(&stats->best_endless, summary);
        } else if (summary->daily == NO_DAY) {
            keep_if_better(tour >= 0 ? &stats->best_tour[tour] : &stats->best_seed, summary);
        } else if (summary->ranked && summary->daily != last) {
            keep_if_better(&stats->best_daily, summary);
            stats->dailies++;
            run = summary->daily - 1 == last ? run + 1 : 1;
            last = summary->daily;
            stats->best_streak = int_max(stats->best_streak, run);
            stats->today = last == day ? summary : stats->today;
        }
    }
    stats->streak = last >= day - 1 ? run : 0;
}

void stats_free(Stats *stats)
{
    history_free(&stats->history);
}

int stats_streak_on(const History *history, Day day)
{
    int run = 0;
    for (int i = history->count - 1; i >= 0; i--) {
        const RoundSummary *summary = &history->rounds[i];
        run += summary->ranked && history_sets_records(summary) && summary->daily == day - run;
    }
    return run;
}

const RoundSummary *stats_daily(const Stats *stats, Day day)
{
    const RoundSummary *found = NULL;
    for (int i = 0; i < stats->history.count && !(found && found->ranked); i++)
        if (stats->history.rounds[i].daily == day)
            found = &stats->history.rounds[i];
    return found;
}

static Text best_text(const RoundSummary *best, bool titled)
{
    if (!best)
        return (Text){""};
    Text score =
        mode_rules[best->mode].ends_over_par
            ? text_of("%d holes", best->holes)
            : text_of("%d (%s)", best->strokes, score_to_par(best->strokes - best->par).text);
    return text_of(
        "%s, %d points, %s", score.text, best->points,
        utf8_shown(titled && *best->title ? best->title : day_text(best->date).text).text);
}

void stats_write_text(Buffer *out, const Stats *stats, bool paged)
{
    const struct {
        const char *label;
        Text value;
    } rows[] = {
        {"Rounds", text_of("%d, with %d ranked DAILY", stats->history.count, stats->dailies)},
        {"Streak", text_of("%d day%s (longest %d)", stats->streak, plural(stats->streak),
                           stats->best_streak)},
        {"Aces", text_of("%d", stats->grades[GRADE_ACE])},
        {"Tour stars", text_of("%d of %d (holes 1-%d)", stats->tour_stars[0],
                               tours[0].holes * MAX_STARS, tours[0].holes)},
        {"Second Tour", text_of("%d of %d (holes %d-%d)", stats->tour_stars[1],
                                tours[1].holes * MAX_STARS, tours[0].holes + 1, JOURNEY_HOLES)},
        {"Best DAILY", best_text(stats->best_daily, false)},
        {"Best course", best_text(stats->best_seed, true)},
        {"Best Tour", best_text(stats->best_tour[0], false)},
        {"Best Tour 2", best_text(stats->best_tour[1], false)},
        {"Best endless", best_text(stats->best_endless, false)},
    };
    for (int i = 0; i < COUNT(rows); i++)
        if (*rows[i].value.text)
            buffer_printf(out, paged ? "%s\t%s\n" : "%-13s%s\n", rows[i].label, rows[i].value.text);
    buffer_printf(out, "\n%s%d hole%s played without help\n", paged ? "# " : "", stats->holes,
                  plural(stats->holes));
    int most = 1;
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        most = int_max(most, stats->grades[grade]);
    for (int grade = 0; grade < GRADE_COUNT; grade++) {
        int count = stats->grades[grade];
        buffer_printf(out, "%-6s %5d%s", score_grade_name((Grade)grade), count,
                      paged   ? "\t"
                      : count ? " "
                              : "");
        for (int i = 0; i < ceil((double)count * LONGEST_BAR / most); i++)
            buffer_text(out, paged ? "▇" : "#");
        buffer_text(out, "\n");
    }
}

static void json_best(Buffer *out, const char *key, const RoundSummary *best)
{
    if (!best) {
        json_text(out, key, NULL);
        return;
    }
    json_open(out, key, '{');
    json_text(out, "course", best->title);
    json_text(out, "date", day_text(best->date).text);
    json_int(out, "holes", best->holes);
    json_int(out, "par", best->par);
    json_int(out, "strokes", best->strokes);
    json_int(out, "points", best->points);
    json_close(out, '{');
}

void stats_write_json(Buffer *out, const Stats *stats)
{
    json_int(out, "rounds", stats->history.count);
    json_int(out, "holes", stats->holes);
    json_int(out, "aces", stats->grades[GRADE_ACE]);
    json_int(out, "dailies", stats->dailies);
    json_int(out, "streak", stats->streak);
    json_int(out, "best_streak", stats->best_streak);
    json_int(out, "stars", stats->tour_stars[0]);
    json_best(out, "best_daily", stats->best_daily);
    json_best(out, "best_course", stats->best_seed);
    json_best(out, "best_tour", stats->best_tour[0]);
    json_best(out, "best_endless", stats->best_endless);
    json_open(out, "histogram", '{');
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        json_int(out, score_grade_name((Grade)grade), stats->grades[grade]);
    json_close(out, '{');
    json_int(out, "stars_tour2", stats->tour_stars[1]);
    json_best(out, "best_tour2", stats->best_tour[1]);
}
