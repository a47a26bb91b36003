/* The part of game.h that races a recorded round. */
#include "player/game_state.h"

#include <string.h>

#include "io/pool.h"
#include "player/catalog.h"
#include "player/history.h"
#include "player/pasted_code.h"
#include "player/ranking.h"

/* The index in the ghost's round of a hole of this one; -1 if it has not played there. */
static int ghost_index(const Round *ghost, const Round *round, int hole)
{
    int index = round->first + hole - ghost->first;
    return hole >= 0 && hole < round->course.count && index >= 0 && index <= ghost->hole ? index
                                                                                         : -1;
}

/* The same, and -1 too if what it played there was another hole. */
static int ghost_hole(const Round *ghost, const Round *round, int hole)
{
    int index = ghost_index(ghost, round, hole);
    CourseHole theirs;
    CourseHole ours;
    if (index < 0)
        return -1;
    course_get(&ghost->course, index, &theirs);
    course_get(&round->course, hole, &ours);
    return hole_equal(&theirs.layout, &ours.layout) ? index : -1;
}

void game_check_ghost(Game *game)
{
    const Round *round = game_round(game);
    if (game_ghost(game) && !round->hole_over && !game_ghost_shots(game, &(int){0}).count)
        game_tell(game, ghost_index(game_ghost(game), round, round->hole) !=
                                ghost_hole(game_ghost(game), round, round->hole)
                            ? "The ghost played a different hole here, so it sits this one out."
                            : "The ghost has not played this hole.");
}

/* The file of the player's best round of this course, or an empty path. */
static Path best_path(const Game *game)
{
    const Round *round = &game->record.round;
    Round like = {.course_id = round->course_id,
                  .mode = round_rules(round)->sets_records ? round->mode : MODE_ROUND};
    History history;
    history_load(&history, game->profile);
    const RoundSummary *best = history_best(&history, history_course(&like));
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

bool game_ghost_is_older(const Game *game)
{
    const CourseId *own = &game_round(game)->course_id;
    const CourseId *theirs = &game->ghost.round.course_id;
    return game_ghost(game) && own->kind == COURSE_DAILY && theirs->day == own->day &&
           theirs->generator < own->generator;
}

int game_ghost_lead(const Game *game)
{
    const Round *round = &game->record.round;
    const Round *ghost = &game->ghost.round;
    int lead = 0;
    for (int hole = 0; game_ghost(game) && hole <= round->hole; hole++) {
        int theirs = ghost_hole(ghost, round, hole);
        if (theirs >= 0 && ghost->scores[theirs][0].done && round->scores[hole][0].done)
            lead += ghost->scores[theirs][0].strokes - round->scores[hole][0].strokes;
    }
    return lead;
}

bool game_add_ghost(Game *game, const char *ghost, Error *error)
{
    Runner runner = pool_runner();
    Record record = {0};
    if (!ranking_is_unlocked(game->profile, game_round(game)->course_id.day, error) ||
        !(strcmp(ghost, "best") == 0
              ? load_best(game, &record, error)
              : pasted_code_load_round(game->profile, ghost, &runner, &record, error)))
        return false;
    bool ok = game_race(game, &record, error);
    if (!ok && !catalog_is_code(ghost))
        error_set(error, "%.200s: %s", ghost, text_of("%s", error->text).text);
    record_free(&record);
    return ok;
}

bool game_race(Game *game, const Record *ghost, Error *error)
{
    const Round *round = &game->record.round;
    if (!ranking_is_unlocked(game->profile, round->course_id.day, error))
        return false;
    if (round->hole < 0 && round->course_id.generator)
        game_advance_now(game, NULL); /* there must be a hole to compare */
    if (strcmp(ghost->round.course_id.name, round->course_id.name) != 0 &&
        ghost_hole(&ghost->round, round, int_max(round->hole, 0)) < 0)
        return error_set(error, "this round is of another course, %s", ghost->round.course.name);
    record_free(&game->ghost);
    game->ghost = *ghost;
    round_copy(&game->ghost.round, &ghost->round);
    game->ghost_saved = false;
    /* A ghost shows the way in, as practice would. */
    if (!game_ghost_is_older(game)) {
        game_ask(game, RISK_RACE, NULL);
        if (!game_question(game))
            ranking_give_up(game->profile, round->course_id.day);
    }
    game_rerank(game);
    game_check_ghost(game);
    return true;
}

HoleShots game_ghost_shots(const Game *game, int *strokes)
{
    const Round *ghost = &game->ghost.round;
    int hole = game_ghost(game) ? ghost_hole(ghost, game_round(game), game_round(game)->hole) : -1;
    if (hole < 0)
        return (HoleShots){0};
    *strokes = ghost->scores[hole][0].strokes;
    return round_hole_shots(ghost, hole, 0);
}
