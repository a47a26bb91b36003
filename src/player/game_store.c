/* The part of game.h that stores a round and its rank, and follows the same round in other windows.
 */
#include "player/game_state.h"

#include <stdlib.h>
#include <string.h>

#include "player/box_courses.h"
#include "player/history.h"
#include "player/ranking.h"

void game_rerank(Game *game)
{
    GameStatus *status = &game->status;
    const Round *round = game_round(game);
    if (round->course_id.kind != COURSE_DAILY || round->finished)
        return;
    status->why_unranked =
        game->unsaved ? "it cannot be saved" : ranking_why_unranked(game->profile, &game->record);
    if (status->ranked && status->why_unranked)
        game_tell(game, text_of("This round is no longer ranked: %s.", status->why_unranked).text);
    status->ranked = !status->why_unranked;
}

/* Whether all of one round's moves are the first moves of the other. */
static bool leads_to(const Round *early, const Round *late)
{
    bool same = early->move_count <= late->move_count;
    for (int i = 0; same && i < early->move_count; i++)
        same = move_equal(early->moves[i], late->moves[i]);
    return same;
}

/* The round as it is stored: under this game's id, or as the day's ranked round if another game has
 * been quicker to begin that. */
static bool load_stored(Game *game, Record *stored)
{
    Profile *profile = game->profile;
    const Round *round = game_round(game);
    Text first = {""};
    if (game->status.ranked && round->move_count == 0)
        first = ranking_first_round(profile, round->course_id.day);
    if (!*first.text && saves_fingerprint(profile, &game->record) == game->save.fingerprint)
        return false;
    Record wanted = {.round = {round->course_id, round->mode, .players = round->players}};
    text_format(wanted.id, sizeof wanted.id, "%s", *first.text ? first.text : game->record.id);
    game->save = (SaveState){.fingerprint = saves_fingerprint(profile, &wanted)};
    return saves_load(profile, saves_path(profile, &wanted).text, stored) ||
           profile_read(profile, history_path(profile, wanted.id).text, record_read_true, stored) ==
               READ_WHOLE;
}

void game_take_new_id(Game *game)
{
    text_format(game->record.id, RECORD_ID_SIZE, "%s", clock_new_id(&game->profile->clock).text);
    game->save = (SaveState){0};
    game->ghost_saved = false;
}

bool game_follow_save(Game *game)
{
    const Round *round = game_round(game);
    Record stored;
    if (!game->status.saved || round->finished || !load_stored(game, &stored))
        return false;
    bool behind = leads_to(&stored.round, round);
    bool ahead = !behind && leads_to(round, &stored.round);
    if (ahead) {
        record_free(&game->record);
        game->record = stored;
        game->status.stars = -1;
        game->status.ranked &= !stored.round.finished || stored.ranked;
        game_tell(game, "This round went on elsewhere, and has caught up.");
        return true;
    }
    /* Two games of one round can only differ after a save has failed. Both are then kept. */
    if (!behind)
        game_take_new_id(game);
    record_free(&stored);
    return false;
}

bool game_catch_up(Game *game)
{
    const Round *round = game_round(game);
    bool may_be_begun = game->status.ranked && round->move_count == 0;
    bool moved = false;
    if (game->status.saved && (may_be_begun || saves_fingerprint(game->profile, &game->record) !=
                                                   game->save.fingerprint)) {
        int lock = profile_lock(game->profile);
        moved = game_follow_save(game);
        profile_unlock(lock);
    }
    game_rerank(game);
    return moved;
}

static bool is_new_best(Game *game)
{
    History history;
    history_load(&history, game->profile);
    uint64_t course = history_course(game_round(game));
    int contenders = 0;
    for (int i = 0; i < history.count; i++)
        contenders +=
            history.rounds[i].course == course && history_sets_records(&history.rounds[i]);
    bool best = contenders > 1 && strcmp(history_best(&history, course)->id, game->record.id) == 0;
    history_free(&history);
    return best;
}

/* The round itself is written first. If the game is killed after that, ranking_recover and
 * saves_load finish the rest at the next start. */
bool game_store(Game *game)
{
    Profile *profile = game->profile;
    const Record *record = &game->record;
    const Round *round = &record->round;
    Path save = saves_path(profile, record);
    /* The quota never stops a ranked round, or one that is under way. */
    bool stored =
        game->status.saved &&
        (game->status.ranked || file_exists(save.text) || profile_has_room(profile)) &&
        (round->finished
             ? profile_write_record(profile, history_path(profile, record->id).text, record)
             : saves_write(profile, record, &game->save));
    if (!stored && game->status.ranked)
        return false;
    if ((game->agreed || game->rank_waived) && !game->status.ranked)
        ranking_give_up(profile, round->course_id.day);
    bool noted = ranking_note_round(profile, record);
    /* Without its attempt file, any number of rounds could be the first. */
    if (!noted && game->status.ranked && round->move_count == 1) {
        saves_remove(save.text);
        game->save = (SaveState){0};
        return false;
    }
    game->status.not_stored = game->status.saved && !stored;
    box_courses_enter(profile, record);
    if (!stored)
        return true;
    saves_remove(game->superseded.text);
    *game->superseded.text = '\0';
    if (round->finished) {
        if (noted) /* or else the save stays, to tell ranking_recover that there is work */
            saves_remove(save.text);
        game->status.new_best = is_new_best(game);
    } else if (game_ghost(game) && !game->ghost_saved) {
        game->ghost_saved =
            profile_write_record(profile, saves_ghost_path(save.text).text, &game->ghost);
    }
    return true;
}

void game_close(Game *game)
{
    record_free(&game->record);
    record_free(&game->ghost);
    free(game);
}
