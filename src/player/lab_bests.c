#include "player/lab_bests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/run_file.h"
#include "formats/track_file.h"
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
        if (!track_file_parse(&list[(*count)++], file->name, file->bytes, file->size, &error))
            abort(); /* a test reads them */
    }
    return list;
}

static Challenge *list_flights(int *count)
{
    Course tour;
    catalog_tour(&tour);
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

Challenge *challenges_list(ChallengeKind kind, int *count)
{
    *count = 0;
    return kind == CHALLENGE_TRIAL ? list_trials(count) : list_flights(count);
}

/* Named by its geometry, so a run of a track that has since changed is left alone. */
static Path best_path(const Profile *profile, const Challenge *challenge)
{
    return profile_path(profile, "lab/%016" PRIx64 ".run", challenge_hash(challenge));
}

static bool check_best(const char *path, const Buffer *text, const Challenge *challenge, Tape *tape,
                       Error *error)
{
    Challenge stored;
    Race race;
    if (!run_file_parse(&stored, tape, path, text->bytes, text->size, error))
        return false;
    if (challenge_hash(&stored) != challenge_hash(challenge))
        return error_set(error, "%.300s: the run is of another track or hole", path);
    race_replay(&race, challenge, tape);
    return (race.state == RACE_FINISHED && race.steps == tape->steps) ||
           error_set(error, "%.300s: the run does not end at the finish", path);
}

/* False if there is a file that could be neither read nor set aside. */
static bool load_best(Profile *profile, const char *path, const Challenge *challenge, Tape *tape)
{
    Buffer text = {0};
    Error error;
    bool free_to_write = true;
    *tape = (Tape){0};
    if (!file_exists(path))
        return true;
    if (!file_read(path, &text, &error)) {
        profile_notice(profile, error.text);
        free_to_write = false;
    } else if (!check_best(path, &text, challenge, tape, &error)) {
        tape_free(tape);
        free_to_write = profile_set_aside(profile, path, error);
    }
    buffer_free(&text);
    return free_to_write;
}

Tape challenges_load_best(Profile *profile, const Challenge *challenge)
{
    Tape tape;
    load_best(profile, best_path(profile, challenge).text, challenge, &tape);
    return tape;
}

void challenges_offer_best(Profile *profile, const Challenge *challenge, const Tape *run)
{
    Path path = best_path(profile, challenge);
    Buffer text = {0};
    Error ignored; /* the write reports it */
    Tape best;
    /* The lock is on the data directory, which a first run has yet to make. */
    if (*path.text && !profile->read_only)
        file_make_parents(path.text, &ignored);
    int lock = profile_lock(profile);
    if (load_best(profile, path.text, challenge, &best) &&
        (best.steps == 0 || run->steps < best.steps)) {
        run_file_write(&text, challenge, run);
        profile_write(profile, path.text, &text);
    }
    profile_unlock(lock);
    buffer_free(&text);
    tape_free(&best);
}
