/* The part of game.h that finds, resumes or begins a round. */
#include "player/game_state.h"

#include <string.h>

#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "io/pool.h"
#include "player/box_courses.h"
#include "player/catalog.h"
#include "player/history.h"
#include "player/pasted_code.h"
#include "player/ranking.h"
#include "player/saves.h"

static Game *new_game(Profile *profile, const char *record_path)
{
    Game *game = mem_zeroed(1, sizeof *game);
    game->profile = profile;
    game->record_path = record_path;
    game->status.stars = -1;
    game->record.round.date = profile_today(profile);
    game_take_new_id(game);
    memcpy(game->record.player, profile->player, sizeof game->record.player);
    return game;
}

static bool may_open_on_box(Profile *profile, const char *argument, Error *error)
{
    CourseId id;
    PastedCode pasted;
    if (!catalog_is_code(argument))
        return course_id_parse(argument, 0, &id, error) &&
               (id.kind != COURSE_FILE ||
                error_set(error, "course files cannot be opened on a shared box"));
    if (!pasted_code_open(&pasted, profile, argument, error))
        return false;
    pasted_code_close(&pasted);
    return true;
}

static bool find_course(Round *round, Profile *profile, const GameRequest *request, Error *error)
{
    if (request->draft) {
        round->course = course_slice(request->draft, 0, request->draft->count);
        round->course_id = course_id_file(&round->course);
        return true;
    }
    const char *box_course = box_courses_named(profile, request->course);
    if (box_course)
        return box_courses_load(profile, box_course, &round->course_id, &round->course, error) &&
               catalog_has_hole(round->course.count, request->hole, error);
    if (profile_is_hosted(profile) && !may_open_on_box(profile, request->course, error))
        return false;
    if (!catalog_open(request->course, round->date, request->hole, &round->course_id,
                      &round->course, error))
        return false;
    if (!*round->course.name)
        text_format(round->course.name, NAME_SIZE, "%s",
                    catalog_is_code(request->course) ? CODE_COURSE_NAME
                                                     : file_short_label(request->course));
    return true;
}

static bool set_rules_and_length(Round *round, const GameRequest *request, Error *error)
{
    bool generated = round->course_id.generator;
    bool one_hole = request->hole && !mode_rules[request->mode].journey;
    round->mode = one_hole || request->draft ? MODE_PRACTICE : request->mode;
    round->players = int_max(request->players, 1);
    if (request->names && !round_seat(round, request->names, error))
        return false;
    if (request->players && request->players != round->players)
        return error_set(error, "there are %d names for %d player%s", round->players,
                         request->players, plural(request->players));
    round->first = int_max(request->hole - 1, 0);
    if (round_rules(round)->ends_over_par && (!generated || round->players > 1))
        return error_set(error, "an endless round is for one player, on a seed or a DAILY");
    round->length = request->draft                      ? round->course.count
                    : round_rules(round)->ends_over_par ? COURSE_MAX_HOLES
                    : one_hole                          ? 1
                    : generated                         ? GENERATED_HOLES
                                                        : round->course.count - round->first;
    if (request->hole && !request->draft)
        course_cut(&round->course, round->first, round->length);
    return true;
}

static void resume(Game *game, const Record *save)
{
    record_free(&game->record);
    game->record = *save;
    game->status.saved = game->status.resumed = true;
    game->save.fingerprint = saves_fingerprint(game->profile, save);
    game->ghost_saved =
        profile_read(game->profile, saves_ghost_path(saves_path(game->profile, save).text).text,
                     record_read_true, &game->ghost) == READ_WHOLE;
}

static bool begin_or_resume(Game *game, bool fresh, Error *error)
{
    const Round *round = &game->record.round;
    Record save;
    bool found = game->status.saved && saves_find(game->profile, round, &save);
    if (found && round_rules(round)->journey)
        fresh |= save.round.first + save.round.hole + save.round.hole_over != round->first;
    bool ok = ranking_may_begin(game->profile, round, found && fresh, error);
    if (found && ok && !fresh) {
        if (*round->seats[0])
            memcpy(save.round.seats, round->seats, sizeof round->seats);
        resume(game, &save);
    } else if (found) {
        game->superseded = saves_path(game->profile, &save);
        record_free(&save);
    }
    return ok;
}

static bool find_named(Game *game, const GameRequest *request, Error *error)
{
    Round *round = &game->record.round;
    game->status.saved = !request->draft && (!request->hole || mode_rules[request->mode].journey);
    game->status.testing = request->testing;
    return find_course(round, game->profile, request, error) &&
           set_rules_and_length(round, request, error) &&
           begin_or_resume(game, request->fresh, error);
}

/* A built-in or generated course is opened by its name, and not taken from the ghost's file, so
 * that a file with altered holes cannot earn a record on that course. */
static bool find_course_of(Game *game, const Round *theirs, Error *error)
{
    bool part = round_rules(theirs)->journey || round_is_one_hole(theirs);
    GameRequest request = {theirs->course_id.name, .mode = theirs->mode,
                           .hole = part ? theirs->first + 1 : 0};
    if (theirs->course_id.kind == COURSE_FILE)
        request = (GameRequest){.draft = &theirs->course, .hole = theirs->first + 1};
    return find_named(game, &request, error);
}

static bool find_round(Game *game, const GameRequest *request, Error *error)
{
    Record save;
    if (request->course || request->draft)
        return find_named(game, request, error);
    if (request->ghost_record)
        return find_course_of(game, &request->ghost_record->round, error);
    if (!saves_find(game->profile, NULL, &save))
        return error_set(error, "there is no round to continue");
    resume(game, &save);
    return true;
}

/* Says at once whether a round of a DAILY counts, and asks if it would unrank the one that does. */
static void tell_of_rank(Game *game, Risk risk)
{
    const Round *round = game_round(game);
    Day day = round->course_id.day;
    game_rerank(game);
    if (game->status.ranked) {
        game->rank_waived = false; /* a yes to how it was opened is no yes to a hint */
        game->unsaved = !profile_can_store(game->profile);
        game_rerank(game);
    } else if (game->status.why_unranked && ranking_is_open(game->profile, day)) {
        if (game->rank_waived)
            game_tell(game, "A shot here will unrank your own round of this DAILY.");
        if (!game_question(game))
            game_ask(game, risk, NULL);
    } else if (game->status.why_unranked && round_rules(round)->standard && day == round->date) {
        game_tell(game, text_of("This round is not ranked: %s.",
                                game_ghost(game) ? "it is a race" : game->status.why_unranked)
                            .text);
    }
}

GameRequest game_journey(int number)
{
    const Tour *tour = tour_at(number);
    return (GameRequest){tour->name, .mode = MODE_STARS, .hole = number - tour->before};
}

GameRequest game_race_code(const Record *record, const char *message)
{
    const Round *round = &record->round;
    return (GameRequest){round_rules(round)->standard && round->first == 0 ? message : NULL,
                         .ghost_record = record};
}

static Game *open_game(Profile *profile, const GameRequest *request, Error *error)
{
    Game *game = new_game(profile, request->record);
    Round *round = &game->record.round;
    game->rank_waived = request->agreed;
    bool ok = (!request->record || file_check_writable(request->record, error)) &&
              find_round(game, request, error);
    if (ok && !game->status.resumed)
        round_start(round);
    if (ok && request->rival)
        ok = game_add_ghost(
            game, ranking_board_path(profile, &round->course_id, request->rival).text, error);
    if (ok && request->ghost)
        ok = game_add_ghost(game, request->ghost, error);
    if (ok && request->ghost_record)
        ok = game_race(game, request->ghost_record, error);
    if (!ok) {
        game_close(game);
        return NULL;
    }
    game->pasted = pasted_code_bars_help(profile, &round->course_id);
    tell_of_rank(game, *game->superseded.text ? RISK_RESTART : RISK_PLAY);
    return game;
}

Game *game_open(Profile *profile, const GameRequest *request, Error *error)
{
    Runner runner = pool_runner();
    Record ghost = {0};
    GameRequest race = {
        .agreed = request->agreed, .record = request->record, .ghost_record = &ghost};
    bool ghost_alone = request->ghost && !request->course && !request->draft;
    if (ghost_alone && !pasted_code_load_round(profile, request->ghost, &runner, &ghost, error))
        return NULL;
    Game *game = open_game(profile, ghost_alone ? &race : request, error);
    record_free(&ghost);
    if (!game || !game_ghost_is_older(game))
        return game;
    race.draft = &game->ghost.round.course;
    race.ghost_record = &game->ghost;
    Game *older = open_game(profile, &race, error);
    if (older)
        game_tell(older, "That round is from version 1, so the race is on its own holes.");
    game_close(game);
    return older;
}

Game *game_review(Profile *profile, const char *id, Error *error)
{
    Game *game = new_game(profile, NULL);
    game->status.saved = true;
    if (record_load(&game->record, history_path(profile, id).text, error)) {
        game->status.ranked = game->record.ranked;
        game->pasted = pasted_code_bars_help(profile, &game_round(game)->course_id);
        return game;
    }
    game_close(game);
    return NULL;
}

/* Starts a new game whose round has been laid out from an old one's. */
static Game *begin_again(Game *again, const Game *old, Risk risk, Error *error)
{
    again->status.testing = old->status.testing;
    again->pasted = old->pasted;
    if (!begin_or_resume(again, true, error)) {
        game_close(again);
        return NULL;
    }
    round_start(&again->record.round);
    tell_of_rank(again, risk);
    if (game_ghost(old)) {
        again->ghost = old->ghost;
        round_copy(&again->ghost.round, &old->ghost.round);
    }
    return again;
}

Game *game_restart(const Game *game, Error *error)
{
    Game *again = new_game(game->profile, game->record_path);
    again->status.saved = game->status.saved;
    round_copy(&again->record.round, game_round(game));
    round_start(&again->record.round);
    again->record.round.date = profile_today(game->profile);
    if (!begin_again(again, game, RISK_RESTART, error))
        return NULL;
    if (game_round(game)->hole > 0 && !game_round(game)->finished)
        game_ask(again, RISK_RESTART, "lose the holes played so far");
    return again;
}

Game *game_practise_hole(const Game *game, Error *error)
{
    const Round *old = game_round(game);
    Game *again = new_game(game->profile, NULL);
    Round *round = &again->record.round;
    *round = (Round){old->course_id,     MODE_PRACTICE,
                     .players = 1,       .first = old->first + old->hole,
                     .length = 1,        .course = course_slice(&old->course, old->hole, 1),
                     .date = round->date};
    if (!begin_again(again, game, RISK_PLAY, error))
        return NULL;
    /* The shots so far become a first try, so that the player can correct them. */
    HoleShots played = round_hole_shots(old, old->hole, old->turn);
    for (int i = 0; i < played.count && !round_hole_is_helped(old); i++)
        round_apply(round, move_shot(played.shots[i].shot), error);
    if (round->move_count > 0)
        round_apply(round, game_plain_move(again, MOVE_RETRY), error);
    return again;
}
