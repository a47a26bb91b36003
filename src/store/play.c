#include "store/play.h"

#include <stdlib.h>
#include <string.h>

#include "store/attempt.h"
#include "store/board.h"
#include "store/history.h"
#include "store/saves.h"
#include "store/stars.h"
#include "store/today.h"

static bool is_whole_daily(const Round *round)
{
    return round->source.kind == SOURCE_DAILY && round->mode == MODE_ROUND && round->players == 1;
}

bool play_is_ranked(const Play *play)
{
    const Round *round = &play->record.round;
    if (round->finished)
        return play->record.ranked;
    if (!is_whole_daily(round) || round->marks || round->date != round->source.day)
        return false;
    Attempt attempt = attempt_load(play->profile, round->source.day);
    return attempt_is_open(&attempt) &&
           (!*attempt.first || strcmp(attempt.first, play->record.id) == 0);
}

bool play_is_locked(const Play *play)
{
    Error ignored;
    return !board_is_unlocked(play->profile, play->record.round.source.day, &ignored);
}

int play_preview_steps(const Play *play, const Settings *settings)
{
    int steps = settings_preview_steps(settings);
    return steps > PREVIEW_STEPS && play_is_locked(play) ? PREVIEW_STEPS : steps;
}

static void write_copy(Play *play)
{
    Buffer text = {0};
    Error error;
    record_write(&text, &play->record);
    if (!file_replace(play->record_path, &text, &error))
        profile_notice(play->profile, error.text);
    buffer_free(&text);
}

static bool store_finished(Play *play)
{
    Profile *profile = play->profile;
    const Record *record = &play->record;
    if (record->ranked && profile_is_hosted(profile))
        board_submit(profile, record);
    if (!profile_write_record(profile, history_path(profile, record->id).text, record))
        return false;
    saves_remove(saves_path(profile, record).text);
    History history;
    history_load(&history, profile);
    uint64_t course = history_course(&record->round);
    const Summary *best = history_best(&history, course);
    int contenders = 0;
    for (int i = 0; i < history.count; i++)
        contenders +=
            history.rounds[i].course == course && history_sets_records(&history.rounds[i]);
    play->new_best = contenders > 1 && strcmp(best->id, record->id) == 0;
    history_free(&history);
    return true;
}

/* If another game has played on from this round's save, the two part ways and both are kept. */
static void part_ways_if_need_be(Play *play)
{
    if (play->saved && saves_fingerprint(play->profile, &play->record) != play->fingerprint) {
        today_new_id(play->record.id, sizeof play->record.id);
        play->fingerprint = 0;
        play->ghost_saved = false;
    }
}

static void store(Play *play, bool ranked)
{
    Profile *profile = play->profile;
    Record *record = &play->record;
    const Round *round = &record->round;
    record->ranked = ranked && round->finished;
    bool stored =
        play->saved &&
        (round->finished ? store_finished(play)
                         : profile_write_record(profile, saves_path(profile, record).text, record));
    if (stored) {
        play->fingerprint = saves_fingerprint(profile, record);
        if (play->has_ghost && !play->ghost_saved && !round->finished)
            play->ghost_saved = profile_write_record(
                profile, saves_ghost_path(saves_path(profile, record).text).text, &play->ghost);
        saves_remove(play->superseded.text);
        *play->superseded.text = '\0';
    }
    /* After the round itself: a crash between the two then costs no ranked round. */
    if (round->source.kind == SOURCE_DAILY)
        attempt_note(profile, round->source.day, is_whole_daily(round) ? record->id : NULL,
                     is_whole_daily(round) && round->finished);
}

static void keep(Play *play)
{
    int lock = profile_lock(play->profile);
    part_ways_if_need_be(play);
    store(play, false);
    profile_unlock(lock);
}

void play_shoot(Play *play, Shot shot, bool easy)
{
    Round *round = &play->record.round;
    int lock = profile_lock(play->profile);
    part_ways_if_need_be(play);
    if (easy)
        round_mark(round, MARK_EASY);
    bool ranked = play_is_ranked(play);
    round_play(round, shot);
    if (round->hole_over)
        play->stars = stars_note(play->profile, round);
    store(play, ranked);
    profile_unlock(lock);
    if (round->finished && play->record_path)
        write_copy(play);
}

bool play_take_hint(Play *play, Error *error)
{
    if (!board_is_unlocked(play->profile, play->record.round.source.day, error))
        return false;
    round_mark(&play->record.round, MARK_HINT);
    keep(play);
    return true;
}

bool play_undo(Play *play, Error *error)
{
    Round *round = &play->record.round;
    if (round->mode != MODE_PRACTICE)
        return error_set(error, "undo is for practice only");
    if (!round_undo(round))
        return error_set(error, "there is no shot to take back");
    keep(play);
    return true;
}

void play_close(Play *play)
{
    record_free(&play->record);
    record_free(&play->ghost);
    free(play);
}
