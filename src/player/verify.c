#include "player/verify.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/rng.h"
#include "generator/course_id.h"
#include "generator/generator.h"
#include "player/catalog.h"
#include "player/ranking.h"
#include "solver/solver.h"

#define NO_CLAIM "file:0"
#define MOST_GUESSED 20 /* holes, of which any may have lacked its par in the course's file */

/* Where the course sets no par, the record has the one that its own version's solver gave. */
static bool is_true_par(int par, const CourseHole *real, const Runner *runner)
{
    return par == real->par ||
           (!real->par && par >= SOLVER_LEAST_PAR && par <= solver_most_par(&real->layout, runner));
}

static const char *name_of(const CourseId *id)
{
    return id->kind == COURSE_FILE ? "that course" : id->name;
}

/* A generated course has no holes until they are asked for. */
static bool is_whole(const Round *round, const CourseId *id, const Course *course, Error *why)
{
    int count = id->generator ? GENERATED_HOLES : course->count;
    return (round->first == 0 &&
            (round->length == count || (id->generator && round_rules(round)->ends_over_par))) ||
           error_set(why, "it is not a round of all %d hole%s of %s", count, plural(count),
                     name_of(id));
}

static bool has_holes_of(const Round *round, const CourseId *id, const Course *course,
                         const Runner *runner, Error *why)
{
    const char *name = name_of(id);
    if (round_rules(round)->standard && !is_whole(round, id, course, why))
        return false;
    if (round->course.mulligans != course->mulligans)
        return error_set(why, "its mulligans are not those of %s", name);
    for (int i = 0; i < round->course.count; i++) {
        CourseHole given;
        CourseHole real;
        course_get(&round->course, i, &given);
        if (id->generator)
            generator_hole(id, round->first + i, runner, &real);
        else if (round->first + i < course->count)
            course_get(course, round->first + i, &real);
        else
            return error_set(why, "%s has no hole %d", name, round_number(round, i));
        if (!hole_equal(&given.layout, &real.layout) || !is_true_par(given.par, &real, runner))
            return error_set(why, "its hole %d is not that of %s", round_number(round, i), name);
    }
    return true;
}

static bool is_built_in_course(const Round *round, const Runner *runner, Error *why)
{
    Course real = {0};
    catalog_own(&round->course_id, &real);
    bool ours = has_holes_of(round, &round->course_id, &real, runner, why) &&
                (!*round->course.name || strcmp(round->course.name, real.name) == 0 ||
                 error_set(why, "its name is not that of %s", round->course_id.name));
    course_free(&real);
    return ours;
}

/* A file's name hashes its holes as they were written, and a record fills in the pars that they
 * lacked. This finds which those were: a bit for each. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_GUESSED deep */
static bool find_blanks(const CourseHole *holes, int count, uint64_t hash, uint64_t wanted,
                        uint32_t *blanks)
{
    if (count == 0)
        return hash == wanted;
    hash = hole_hash(hash, &holes->layout);
    for (uint32_t blank = 0; blank <= 1; blank++) {
        if (find_blanks(holes + 1, count - 1, hash_int(hash, blank ? 0 : holes->par), wanted,
                        blanks)) {
            *blanks = *blanks << 1 | blank;
            return true;
        }
    }
    return false;
}

/* The course as its file had it, or one without holes if no such file has that name. */
static Course find_original(const Round *round)
{
    int count = round->course.count;
    uint32_t blanks = 0;
    for (int guess = 0; guess < (count <= MOST_GUESSED ? 3 : 2); guess++) {
        Course course = course_slice(&round->course, 0, count);
        CourseHole hole;
        if (guess == 2) {
            CourseHole *holes = mem_zeroed((size_t)count, sizeof *holes);
            for (int i = 0; i < count; i++)
                course_get(&course, i, &holes[i]);
            find_blanks(holes, count, HASH_START,
                        strtoull(strchr(round->course_id.name, ':') + 1, NULL, 16), &blanks);
            free(holes);
        }
        for (int i = 0; guess > 0 && i < count; i++) {
            course_get(&course, i, &hole);
            hole.par = guess == 1 || blanks >> i & 1 ? 0 : hole.par;
            course_put(&course, i, &hole);
        }
        if (strcasecmp(course_id_file(&course).name, round->course_id.name) == 0)
            return course;
        course_free(&course);
    }
    return (Course){0};
}

static Proof check_file(const Round *round, const Runner *runner, Error *why)
{
    Course original = find_original(round);
    Proof proof = PROOF_FALSE;
    if (original.count > 0) {
        proof = has_holes_of(round, &round->course_id, &original, runner, why) ? PROOF_TRUE
                                                                               : PROOF_FALSE;
    } else if (round_is_one_hole(round)) {
        proof = PROOF_TRUE; /* one hole out of a course, which sets no record on it */
    } else if (round->course.count > MOST_GUESSED) {
        proof = PROOF_UNKNOWN;
        error_set(
            why, "whether its holes are those of %s takes that course's file, as a second argument",
            round->course_id.name);
    } else {
        error_set(why, "its holes are not those of %s", round->course_id.name);
    }
    course_free(&original);
    return proof;
}

Proof verify_record(const Record *record, const CourseId *id, const Course *course,
                    const Runner *runner, Error *why)
{
    const Round *round = &record->round;
    const CourseId *claim = &round->course_id;
    bool claimed = id && strcmp(id->name, claim->name) == 0 && id->generator == claim->generator;
    if (!record_is_true(record, why))
        return PROOF_FALSE;
    if (record->ranked && !ranking_is_entry(record, claim->day)) {
        error_set(why, "it calls itself ranked, but %s",
                  claim->kind != COURSE_DAILY ? "is not of a DAILY"
                  : round->help_used          ? "has had help"
                  : round->date != claim->day ? "was not begun on its DAILY's own day"
                                              : "is not a whole round by one player");
        return PROOF_FALSE;
    }
    if (claim->generator && !generator_find(claim->generator)) {
        error_set(why, "its course is made by generator %d, which needs a newer slingstar",
                  claim->generator);
        return PROOF_UNKNOWN;
    }
    if (claim->generator && !course_id_is_real(claim)) {
        error_set(why, "%s is not made by generator %d", claim->name, claim->generator);
        return PROOF_FALSE;
    }
    if (id && !is_whole(round, id, course, why))
        return PROOF_FALSE;
    if (id && !(claimed && claim->kind != COURSE_FILE) &&
        !has_holes_of(round, id, course, runner, why)) {
        if (strcmp(id->name, claim->name) == 0)
            error_set(why, "%s: its holes are generator %d's, and that course is generator %d's",
                      text_of("%s", why->text).text, claim->generator, id->generator);
        else if (claim->kind != COURSE_FILE)
            error_set(why, "%s, and it names %s", text_of("%s", why->text).text, claim->name);
        return PROOF_FALSE;
    }
    if (claim->kind != COURSE_FILE)
        return is_built_in_course(round, runner, why) ? PROOF_TRUE : PROOF_FALSE;
    return claimed || strcmp(claim->name, NO_CLAIM) == 0 ? PROOF_TRUE
                                                         : check_file(round, runner, why);
}
