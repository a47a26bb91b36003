/* The part of play.h that races a recorded round. */
#include "store/play.h"

#include <string.h>

#include "core/rng.h"
#include "store/attempt.h"
#include "store/board.h"
#include "store/history.h"

/* The index in the ghost's round of the hole being played, or -1. */
static int ghost_hole(const Round *ghost, const Round *round)
{
    int index = round->first + round->hole - ghost->first;
    CourseHole hole;
    if (index < 0 || index > ghost->hole)
        return -1;
    course_get(&ghost->course, index, &hole);
    return hole_hash(HASH_START, &hole.layout) == hole_hash(HASH_START, &round->now.layout) ? index
                                                                                            : -1;
}

/* The file of the player's best round of this course, or an empty path. */
static Path best_path(const Play *play)
{
    const Round *round = &play->record.round;
    Round like = {.source = round->source,
                  .mode = round->mode == MODE_ENDLESS ? MODE_ENDLESS : MODE_ROUND};
    History history;
    history_load(&history, play->profile);
    const Summary *best = history_best(&history, history_course(&like));
    Path path = best ? history_path(play->profile, best->id) : (Path){""};
    history_free(&history);
    return path;
}

bool play_has_best(const Play *play)
{
    return *best_path(play).text != '\0';
}

static bool load_best(const Play *play, Record *ghost, Error *error)
{
    Path path = best_path(play);
    return *path.text ? record_load(ghost, path.text, error)
                      : error_set(error, "you have no finished round of this course to race");
}

int play_ghost_lead(const Play *play)
{
    const Round *round = &play->record.round;
    const Round *ghost = &play->ghost.round;
    int lead = 0;
    for (int hole = 0; play->has_ghost && hole <= round->hole; hole++) {
        int theirs = round->first + hole - ghost->first;
        if (theirs >= 0 && theirs <= ghost->hole && ghost->scores[theirs][0].done &&
            round->scores[hole][0].done)
            lead += ghost->scores[theirs][0].strokes - round->scores[hole][0].strokes;
    }
    return lead;
}

bool play_add_ghost(Play *play, const char *ghost, Error *error)
{
    const Round *round = &play->record.round;
    Record record = {0};
    if (!board_is_unlocked(play->profile, round->source.day, error) ||
        !(strcmp(ghost, "best") == 0 ? load_best(play, &record, error)
                                     : record_load(&record, ghost, error)))
        return false;
    if (strcmp(record.round.source.name, round->source.name) != 0 &&
        ghost_hole(&record.round, round) < 0) {
        error_set(error, "%.200s: this round is of another course, %s", ghost,
                  record.round.course.name);
        record_free(&record);
        return false;
    }
    record_free(&play->ghost);
    play->ghost = record;
    play->has_ghost = true;
    play->ghost_saved = false;
    /* A ghost shows the way in, as practice would. */
    if (round->source.kind == SOURCE_DAILY)
        attempt_note(play->profile, round->source.day, NULL, false);
    return true;
}

int play_ghost_shots(const Play *play, Shot *shots, int room, Score *score)
{
    const Round *ghost = &play->ghost.round;
    int hole = play->has_ghost ? ghost_hole(ghost, &play->record.round) : -1;
    int count = 0;
    for (int i = 0; hole >= 0 && i < ghost->move_count && count < room; i++)
        if (ghost->moves[i].hole == hole && ghost->moves[i].player == 0)
            shots[count++] = ghost->moves[i].shot;
    if (count)
        *score = ghost->scores[hole][0];
    return count;
}
