/* The half of play.h that finds, resumes or begins a round. */
#include "store/play.h"

#include <stdlib.h>
#include <string.h>

#include "game/generator.h"
#include "game/supply.h"
#include "store/board.h"
#include "store/catalog.h"
#include "store/history.h"
#include "store/saves.h"
#include "store/today.h"

static Play *new_play(Profile *profile, const char *record_path)
{
    Play *play = mem_zeroed(1, sizeof *play);
    play->profile = profile;
    play->record_path = record_path;
    play->stars = -1;
    play->record.generator = GENERATOR_VERSION;
    play->record.round.date = today();
    today_new_id(play->record.id, sizeof play->record.id);
    memcpy(play->record.player, profile->player, sizeof play->record.player);
    return play;
}

static bool find_course(Round *round, const Profile *profile, const PlayRequest *request,
                        Error *error)
{
    if (request->draft) {
        course_copy(&round->course, request->draft);
        round->source = source_file(&round->course);
        return true;
    }
    if (!source_parse(request->course, round->date, &round->source, error))
        return false;
    if (round->source.kind == SOURCE_FILE && profile_is_hosted(profile))
        return error_set(error, "course files cannot be opened on a shared box");
    if (!catalog_open(request->course, &round->source, &round->course, error))
        return false;
    if (!*round->course.name) {
        const char *slash = strrchr(request->course, '/');
        text_format(round->course.name, NAME_SIZE, "%s",
                    slash ? slash + 1 : file_label(request->course));
    }
    return true;
}

static bool lay_out(Round *round, const PlayRequest *request, Error *error)
{
    bool generated = source_is_generated(&round->source);
    bool one_hole = request->hole && request->mode != MODE_STAGES;
    round->mode = one_hole || request->draft ? MODE_PRACTICE : request->mode;
    round->players = int_max(request->players, 1);
    round->first = int_max(request->hole - 1, 0);
    if (!catalog_has_hole(&round->source, &round->course, request->hole, error))
        return false;
    if (round->mode == MODE_ENDLESS && (!generated || round->players > 1))
        return error_set(error, "an endless round is for one player, on a seed or a DAILY");
    round->length = round->mode == MODE_ENDLESS ? COURSE_MAX_HOLES
                    : one_hole                  ? 1
                    : generated                 ? GENERATOR_HOLES
                                                : round->course.count - round->first;
    if (request->hole)
        catalog_cut(&round->course, round->first, round->length);
    return true;
}

/* On a shared box, the only way to see today's holes first is the one ranked round. */
static bool check_lock(Play *play, bool restarting, Error *error)
{
    const Round *round = &play->record.round;
    bool the_round = round->mode == MODE_ROUND && round->players == 1 && !restarting &&
                     round->source.day == today();
    return the_round || board_is_unlocked(play->profile, round->source.day, error);
}

static void resume(Play *play, const Record *save)
{
    record_free(&play->record);
    play->record = *save;
    play->saved = play->resumed = true;
    play->fingerprint = saves_fingerprint(play->profile, save);
    play->has_ghost = play->ghost_saved = profile_load_record(
        play->profile, saves_ghost_path(saves_path(play->profile, save).text).text, &play->ghost);
}

static bool begin_or_resume(Play *play, bool fresh, Error *error)
{
    const Round *round = &play->record.round;
    Record save;
    bool found = play->saved && saves_find(play->profile, round, &save);
    if (found && round->mode == MODE_STAGES)
        fresh |= save.round.first + save.round.hole + save.round.hole_over != round->first;
    bool ok = check_lock(play, found && fresh, error);
    if (found && ok && !fresh) {
        resume(play, &save);
    } else if (found) {
        play->superseded = saves_path(play->profile, &save);
        record_free(&save);
    }
    return ok;
}

static bool find_named(Play *play, const PlayRequest *request, Error *error)
{
    Round *round = &play->record.round;
    play->saved = !request->draft && (!request->hole || request->mode == MODE_STAGES);
    return find_course(round, play->profile, request, error) && lay_out(round, request, error) &&
           begin_or_resume(play, request->fresh, error);
}

/* Our own courses are fetched by name, so that a doctored file earns no record on them. */
static bool find_course_of(Play *play, const char *path, Error *error)
{
    Record ghost;
    if (!record_load(&ghost, path, error))
        return false;
    const Round *theirs = &ghost.round;
    bool part =
        theirs->mode == MODE_STAGES || (theirs->mode == MODE_PRACTICE && theirs->length == 1);
    PlayRequest request = {theirs->source.name, .mode = theirs->mode,
                           .hole = part ? theirs->first + 1 : 0};
    if (theirs->source.kind == SOURCE_FILE)
        request = (PlayRequest){.draft = &theirs->course};
    bool ok = find_named(play, &request, error);
    if (ok && request.draft)
        play->record.round.first = theirs->first;
    record_free(&ghost);
    return ok;
}

static bool find_round(Play *play, const PlayRequest *request, Error *error)
{
    Record save;
    if (request->course || request->draft)
        return find_named(play, request, error);
    if (request->ghost)
        return find_course_of(play, request->ghost, error);
    if (!saves_find(play->profile, NULL, &save))
        return error_set(error, "there is no round to continue");
    resume(play, &save);
    return true;
}

Play *play_open(Profile *profile, const PlayRequest *request, const Runner *runner, Error *error)
{
    Play *play = new_play(profile, request->record);
    Round *round = &play->record.round;
    bool ok = (!request->record || file_check_writable(request->record, error)) &&
              find_round(play, request, error);
    if (ok && !play->resumed) {
        supply_now(round, 0, runner);
        round_start(round);
    } else if (ok && round->hole_over) {
        supply_now(round, round->hole + 1, runner);
        round_next_hole(round);
    }
    if (ok && request->rival)
        ok = play_add_ghost(play, board_path(profile, round->source.day, request->rival).text,
                            error);
    if (ok && request->ghost)
        ok = play_add_ghost(play, request->ghost, error);
    if (ok)
        return play;
    play_close(play);
    return NULL;
}

Play *play_review(Profile *profile, const char *id, Error *error)
{
    Play *play = new_play(profile, NULL);
    play->saved = true;
    if (record_load(&play->record, history_path(profile, id).text, error))
        return play;
    play_close(play);
    return NULL;
}

Play *play_again(const Play *play, RoundMode mode, int hole, Error *error)
{
    const Round *old = &play->record.round;
    Play *again = new_play(play->profile, play->record_path);
    Round *round = &again->record.round;
    bool one_hole = mode == MODE_PRACTICE && old->mode != MODE_PRACTICE;
    again->saved = play->saved && !one_hole;
    again->record_path = one_hole ? NULL : play->record_path;
    round->source = old->source;
    round->mode = mode;
    round->players = one_hole ? 1 : old->players;
    round->first = old->first + hole;
    round->length = one_hole ? 1 : old->length - hole;
    course_copy(&round->course, &old->course);
    catalog_cut(&round->course, hole, round->length);
    if (!begin_or_resume(again, true, error)) {
        play_close(again);
        return NULL;
    }
    round_start(round);
    again->has_ghost = play->has_ghost;
    if (play->has_ghost) {
        again->ghost = play->ghost;
        round_copy(&again->ghost.round, &play->ghost.round);
    }
    return again;
}
