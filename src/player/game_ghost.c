/* The part of game.h that races a recorded round. */
#include "player/game_state.h"

#include <string.h>

#include "player/history.h"
#include "player/ranking.h"

/* The index in the ghost's round of the hole being played, or -1. */
static int ghost_hole(const Round *ghost, const Round *round)
{
    int index = round->first + round->hole - ghost->first;
    CourseHole hole;
    if (index < 0 || index > ghost->hole)
        return -1;
    course_get(&ghost->course, index, &hole);
    return hole_equal(&hole.layout, &round->now.layout) ? index : -1;
}

/* The file of the player's best round of this course, or an empty path. */
static Path best_path(const Game *game)
{
    const Round *round = &game->record.round;
    Round like = {.course_id = round->course_id,
                  .mode = round->mode == MODE_ENDLESS ? MODE_ENDLESS : MODE_ROUND};
    History history;
    history_load(&history, game->profile);
    const Summary *best = history_best(&history, history_course(&like));
    Path path = best ? history_path(game->profile, best->id) : (Path){""};
    history_free(&history);
    return path;
}

bool game_has_best(const Game *game)
{
    return *best_path(game).text != '\0';
}

static bool load_best(const Game *game, Record *ghost, Error *error)
{
    Path path = best_path(game);
    return *path.text ? record_load(ghost, path.text, error)
                      : error_set(error, "you have no finished round of this course to race");
}

const Round *game_ghost(const Game *game)
{
    return game->ghost.round.players ? &game->ghost.round : NULL;
}

int game_ghost_lead(const Game *game)
{
    const Round *round = &game->record.round;
    const Round *ghost = &game->ghost.round;
    int lead = 0;
    for (int hole = 0; game_ghost(game) && hole <= round->hole; hole++) {
        int theirs = round->first + hole - ghost->first;
        if (theirs >= 0 && theirs <= ghost->hole && ghost->scores[theirs][0].done &&
            round->scores[hole][0].done)
            lead += ghost->scores[theirs][0].strokes - round->scores[hole][0].strokes;
    }
    return lead;
}

bool game_add_ghost(Game *game, const char *ghost, Error *error)
{
    const Round *round = &game->record.round;
    Record record = {0};
    if (!ranking_is_unlocked(game->profile, round->course_id.day, error) ||
        !(strcmp(ghost, "best") == 0 ? load_best(game, &record, error)
                                     : record_load(&record, ghost, error)))
        return false;
    if (strcmp(record.round.course_id.name, round->course_id.name) != 0 &&
        ghost_hole(&record.round, round) < 0) {
        error_set(error, "%.200s: this round is of another course, %s", ghost,
                  record.round.course.name);
        record_free(&record);
        return false;
    }
    record_free(&game->ghost);
    game->ghost = record;
    game->ghost_saved = false;
    /* A ghost shows the way in, as practice would. */
    ranking_note_look(game->profile, round->course_id.day);
    return true;
}

int game_ghost_shots(const Game *game, Shot *shots, int room, Score *score)
{
    const Round *ghost = &game->ghost.round;
    int hole = game_ghost(game) ? ghost_hole(ghost, &game->record.round) : -1;
    int count = 0;
    for (int i = 0; hole >= 0 && i < ghost->move_count && count < room; i++)
        if (ghost->moves[i].hole == hole && ghost->moves[i].player == 0)
            shots[count++] = ghost->moves[i].shot;
    if (count)
        *score = ghost->scores[hole][0];
    return count;
}
