#include "lab_records/medals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "io/builtin.h"
#include "io/lines.h"

typedef struct {
    Text hash;
    Medals medals;
    Medal wanted;
    Taps taps; /* of that one */
} Lookup;

static bool read_taps(Lines *lines, Taps *taps)
{
    static const char letters[] = TAPS_LETTERS;
    while (lines_more(lines)) {
        const char *word = lines_word(lines);
        const char *letter = strchr(letters, *word);
        if (!letter || taps->count == TAPS_MOST)
            return false;
        taps->list[taps->count++] =
            (Tap){(PilotKey)(letter - letters), (int)strtol(word + 1, NULL, 10)};
    }
    return true;
}

static bool read_medals(Lines *lines, void *into)
{
    Lookup *lookup = into;
    if (!lines_header(lines, "medals", 1))
        return false;
    while (!lines_accept(lines, "race") || !lines_accept(lines, lookup->hash.text))
        if (!lines_next(lines))
            return true;
    lookup->medals.soft = lines_accept(lines, "soft");
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        if (!lines_next(lines) || !lines_accept(lines, lab_medals_word(medal)) ||
            !lines_int(lines, "the time", 1, RACE_MAX_STEPS, &lookup->medals.steps[medal]) ||
            (medal == lookup->wanted && !read_taps(lines, &lookup->taps)))
            return false;
    return true;
}

static Lookup look_up(const Challenge *challenge, Medal wanted)
{
    const Builtin *file = builtin_find("lab.medals");
    Lookup lookup = {text_of("%016" PRIx64, challenge_hash(challenge)), .wanted = wanted};
    if (!lines_parse(file->name, file->bytes, file->size, read_medals, &lookup, &(Error){""}))
        abort(); /* a test reads it */
    return lookup;
}

Medals lab_medals(const Challenge *challenge)
{
    return look_up(challenge, MEDAL_NONE).medals;
}

Taps lab_medals_taps(const Challenge *challenge, Medal medal)
{
    return look_up(challenge, medal).taps;
}

Flaw lab_medals_flaw(const Medals *medals, const Timing *timing)
{
    if (timing->state != RACE_FINISHED)
        return FLAW_UNFINISHED;
    if (medals->soft && timing->speed > RACE_GENTLE_SPEED)
        return FLAW_TOO_FAST;
    return medals->steps[MEDAL_BRONZE] && !timing->steered ? FLAW_UNSTEERED : FLAW_NONE;
}

const char *lab_medals_flaw_words(Flaw flaw)
{
    return flaw == FLAW_TOO_FAST ? "hard arrival" : flaw == FLAW_UNSTEERED ? "no steering" : "";
}

Medal lab_medals_won(const Medals *medals, const Timing *timing)
{
    Medal medal = lab_medals_flaw(medals, timing) == FLAW_NONE ? MEDAL_GOLD : MEDAL_NONE;
    while (medal > MEDAL_NONE && timing->steps > medals->steps[medal])
        medal--;
    return medal;
}

Medal lab_medals_next(const Medals *medals, Medal held)
{
    return medals->steps[MEDAL_BRONZE] && held < MEDAL_GOLD ? held + 1 : MEDAL_NONE;
}

const char *lab_medals_word(Medal medal)
{
    static const char *const words[] = {NULL, "bronze", "silver", "gold"};
    return words[medal];
}

LabRun lab_run_judge(const Challenge *challenge, Tape tape)
{
    Medals medals = tape.steps ? lab_medals(challenge) : (Medals){0};
    LabRun run = {tape, .timing = timing_of(challenge, &tape)};
    run.flaw = lab_medals_flaw(&medals, &run.timing);
    run.medal = lab_medals_won(&medals, &run.timing);
    return run;
}

bool lab_run_beats(const LabRun *run, const LabRun *other)
{
    if (!lab_run_finishes(run) || !lab_run_finishes(other))
        return lab_run_finishes(run);
    if ((run->flaw == FLAW_NONE) != (other->flaw == FLAW_NONE))
        return run->flaw == FLAW_NONE;
    return run->timing.steps < other->timing.steps;
}
