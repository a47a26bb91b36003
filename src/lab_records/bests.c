#include "lab_records/bests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/lab_files.h"
#include "io/builtin.h"
#include "player/catalog.h"

#define FLAWLESS "-medal" /* in the name of a race's second file */

static Challenge *list_trials(int *count)
{
    Challenge *list = NULL;
    for (const Builtin *file = builtin_files; file->name; file++) {
        const char *suffix = strrchr(file->name, '.');
        Error error;
        if (!suffix || strcmp(suffix, ".track") != 0)
            continue;
        list = mem_grow(list, *count, sizeof *list);
        if (!lines_parse(file->name, file->bytes, file->size, track_file_read, &list[(*count)++],
                         &error))
            abort(); /* a test reads them */
    }
    return list;
}

static Challenge *list_flights(int *count)
{
    Course tour;
    catalog_tour(&tours[0], &tour);
    Challenge *list = mem_zeroed((size_t)tour.count, sizeof *list);
    for (; *count < tour.count; ++*count) {
        CourseHole hole;
        course_get(&tour, *count, &hole);
        list[*count] = (Challenge){CHALLENGE_FLIGHT, .hole = hole.layout};
        memcpy(list[*count].name, hole.name, sizeof hole.name);
    }
    course_free(&tour);
    return list;
}

Challenge *lab_bests_challenges(ChallengeKind kind, int *count)
{
    *count = 0;
    return kind == CHALLENGE_TRIAL ? list_trials(count) : list_flights(count);
}

typedef struct {
    const Challenge *challenge;
    Path path;
    LabRun run;
    bool unreadable; /* the file could be neither read nor moved */
} BestFile;

static bool read_best(Lines *lines, void *into)
{
    BestFile *best = into;
    Run run;
    if (!run_file_read(lines, &run))
        return false;
    LabRun judged = lab_run_judge(best->challenge, run.tape);
    bool same = challenge_hash(&run.challenge) == challenge_hash(best->challenge);
    if (same && lab_run_finishes(&judged) && judged.timing.steps == run.tape.steps) {
        best->run = judged;
        return true;
    }
    tape_free(&run.tape);
    return lines_fail(lines, same ? "the run does not end at the finish"
                                  : "the run is of another track or hole");
}

/* A file is named by its geometry, so a run of a track that has since changed is left alone. */
static BestFile load(Profile *profile, const Challenge *challenge, const char *suffix)
{
    BestFile best = {
        challenge,
        profile_path(profile, "lab/%016" PRIx64 "%s.run", challenge_hash(challenge), suffix),
        .run.flaw = FLAW_UNFINISHED};
    best.unreadable = profile_read(profile, best.path.text, read_best, &best) == READ_KEPT;
    return best;
}

LabRun lab_bests_find(Profile *profile, const Challenge *challenge, Path *file)
{
    BestFile best = load(profile, challenge, "");
    if (best.run.flaw != FLAW_NONE) {
        BestFile flawless = load(profile, challenge, FLAWLESS);
        bool better = lab_run_beats(&flawless.run, &best.run);
        tape_free(better ? &best.run.tape : &flawless.run.tape);
        best = better ? flawless : best;
    }
    *file = best.path;
    return best.run;
}

/* False if the run should have been stored, and could not be. */
static bool store_if_quicker(Profile *profile, const BestFile *best, const Tape *tape)
{
    Buffer text = {0};
    if (best->run.tape.steps > 0 && best->run.tape.steps <= tape->steps)
        return true;
    if (best->unreadable)
        return false;
    run_file_write(&text, best->challenge, tape);
    return profile_write(profile, best->path.text, &text);
}

static bool store_flawless(Profile *profile, const Challenge *challenge, const Tape *tape)
{
    BestFile flawless = load(profile, challenge, FLAWLESS);
    bool ok = store_if_quicker(profile, &flawless, tape);
    tape_free(&flawless.run.tape);
    return ok;
}

void lab_bests_store(Profile *profile, const Challenge *challenge, const Tape *tape)
{
    Flaw flaw = lab_run_judge(challenge, *tape).flaw;
    int lock = profile_lock(profile);
    BestFile best = load(profile, challenge, "");
    bool quickest = best.run.tape.steps == 0 || tape->steps < best.run.tape.steps;
    bool replaces_flawless = quickest && flaw != FLAW_NONE && best.run.flaw == FLAW_NONE;
    if (!quickest && flaw == FLAW_NONE && best.run.flaw != FLAW_NONE)
        store_flawless(profile, challenge, tape);
    else if (!replaces_flawless || store_flawless(profile, challenge, &best.run.tape))
        store_if_quicker(profile, &best, tape);
    profile_unlock(lock);
    tape_free(&best.run.tape);
}
