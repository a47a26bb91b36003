#include "player/lab_bests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/lab_files.h"
#include "io/builtin.h"
#include "player/catalog.h"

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

/* Named by its geometry, so a run of a track that has since changed is left alone. */
static Path best_path(const Profile *profile, const Challenge *challenge)
{
    return profile_path(profile, "lab/%016" PRIx64 ".run", challenge_hash(challenge));
}

typedef struct {
    const Challenge *challenge;
    Tape tape;
} Best;

static bool read_best(Lines *lines, void *into)
{
    Best *best = into;
    Run run;
    Race race;
    if (!run_file_read(lines, &run))
        return false;
    best->tape = run.tape;
    race_replay(&race, best->challenge, &best->tape);
    bool same = challenge_hash(&run.challenge) == challenge_hash(best->challenge);
    if (same && race.state == RACE_FINISHED && race.steps == best->tape.steps)
        return true;
    tape_free(&best->tape);
    return lines_fail(lines, same ? "the run does not end at the finish"
                                  : "the run is of another track or hole");
}

Tape lab_bests_load(Profile *profile, const Challenge *challenge)
{
    Best best = {.challenge = challenge};
    profile_read(profile, best_path(profile, challenge).text, read_best, &best);
    return best.tape;
}

void lab_bests_offer(Profile *profile, const Challenge *challenge, const Tape *run)
{
    Path path = best_path(profile, challenge);
    Buffer text = {0};
    Best best = {.challenge = challenge};
    int lock = profile_lock(profile);
    if (profile_read(profile, path.text, read_best, &best) != READ_KEPT &&
        (best.tape.steps == 0 || run->steps < best.tape.steps)) {
        run_file_write(&text, challenge, run);
        profile_write(profile, path.text, &text);
    }
    profile_unlock(lock);
    tape_free(&best.tape);
}
