#include "lab_records/report.h"

#include <stdlib.h>

#include "formats/events.h"
#include "io/json.h"
#include "lab_records/bests.h"
#include "player/progress.h"

typedef struct {
    int races, medals[MEDAL_GOLD + 1]; /* a race counts once, under its best medal */
} MedalCounts;

typedef void BestWriter(Buffer *out, const Challenge *challenge, int number, const LabRun *best,
                        const char *file);

/* Writes each race of the menus that has been finished. */
static void write_bests(Buffer *out, Profile *profile, ChallengeKind kind, BestWriter *write,
                        MedalCounts *counts)
{
    int count = 0;
    Challenge *list = lab_bests_challenges(kind, &count);
    counts->races += count;
    for (int i = 0; i < count; i++) {
        Path file;
        LabRun best = lab_bests_find(profile, &list[i], &file);
        counts->medals[best.medal]++;
        if (lab_run_finishes(&best))
            write(out, &list[i], i + 1, &best, profile_is_hosted(profile) ? NULL : file.text);
        tape_free(&best.tape);
    }
    free(list);
}

static void write_line(Buffer *out, const Challenge *challenge, int number, const LabRun *best,
                       const char *file)
{
    (void)file;
    buffer_printf(out, "%2d %-16s %6s s", number, challenge->name,
                  race_time(best->timing.steps).text);
    if (best->medal != MEDAL_NONE)
        buffer_printf(out, " %s", lab_medals_word(best->medal));
    else if (best->flaw != FLAW_NONE)
        buffer_printf(out, " no medal: %s", lab_medals_flaw_words(best->flaw));
    if (best->timing.lap_count > 1)
        buffer_printf(out, "%s lap %s",
                      best->medal == MEDAL_NONE && best->flaw == FLAW_NONE ? "" : ",",
                      race_time(timing_best_lap(&best->timing)).text);
    buffer_text(out, "\n");
}

static void write_lab_text(Buffer *out, Profile *profile, bool paged)
{
    MedalCounts counts = {0};
    Buffer lists[2] = {{0}};
    for (int kind = 0; kind < COUNT(lists); kind++)
        write_bests(&lists[kind], profile, (ChallengeKind)kind, write_line, &counts);
    buffer_printf(out, "\nLab medals%s%d of %d", paged ? "\t" : "   ",
                  counts.races - counts.medals[MEDAL_NONE], counts.races);
    const char *between = ":";
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (counts.medals[medal] == 0)
            continue;
        buffer_printf(out, "%s %d %s", between, counts.medals[medal], lab_medals_word(medal));
        between = ",";
    }
    buffer_text(out, "\n");
    for (int kind = 0; kind < COUNT(lists); kind++) {
        if (lists[kind].size)
            buffer_printf(out, "\n%s%s\n", paged ? "# " : "",
                          kind == CHALLENGE_TRIAL ? "Time trials" : "Flights");
        buffer_text(out, buffer_string(&lists[kind]));
        buffer_free(&lists[kind]);
    }
}

static void write_object(Buffer *out, const Challenge *challenge, int number, const LabRun *best,
                         const char *file)
{
    json_open(out, NULL, '{');
    json_text(out, "kind", challenge->kind == CHALLENGE_TRIAL ? "trial" : "flight");
    json_int(out, "number", number);
    json_text(out, "name", challenge->name);
    json_int(out, "steps", best->timing.steps);
    events_write_honours(out, &best->timing, lab_medals_word(best->medal));
    json_text(out, "file", file);
    json_close(out, '{');
}

static void write_lab_json(Buffer *out, Profile *profile)
{
    MedalCounts counts = {0};
    json_open(out, "lab_bests", '[');
    write_bests(out, profile, CHALLENGE_TRIAL, write_object, &counts);
    write_bests(out, profile, CHALLENGE_FLIGHT, write_object, &counts);
    json_close(out, '[');
    json_open(out, "lab_medals", '{');
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        json_int(out, lab_medals_word(medal), counts.medals[medal]);
    json_close(out, '{');
}

void stats_report(Buffer *out, Profile *profile, StatsForm form)
{
    Stats stats;
    Progress progress;
    stats_load(&stats, profile);
    if (form != STATS_PAGED)
        progress_load(&progress, &stats, profile);
    if (form == STATS_JSON) {
        json_begin(out);
        stats_write_json(out, &stats);
        write_lab_json(out, profile);
        progress_write_json(out, &progress);
        json_end(out);
    } else {
        if (form == STATS_PLAIN)
            progress_write_text(out, &progress);
        stats_write_text(out, &stats, form == STATS_PAGED);
        write_lab_text(out, profile, form == STATS_PAGED);
    }
    stats_free(&stats);
}
