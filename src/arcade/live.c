#include "arcade/live.h"

#include "arcade/presence.h"
#include "player/box_courses.h"
#include "player/history.h"
#include "player/ranking.h"
#include "player/saves.h"
#include <stdlib.h>
#include <string.h>

/* It goes by what the save says, since flying everyone's round would make a look at the list cost
 * whatever they chose. */
static Text doing(const Profile *profile, const char *player)
{
    Profile theirs = profile_of_other(profile, player);
    Record save;
    bool found = lines_load(saves_latest(&theirs).text, record_read_claims, &save, &(Error){""});
    profile_close(&theirs);
    if (!found)
        return text_of("between rounds");
    const CourseId *id = &save.round.course_id;
    Text course = id->kind == COURSE_DAILY
                      ? text_of("DAILY %s", day_text(id->day).text)
                      : text_of(id->kind == COURSE_TOUR ? "the Tour" : "a course");
    return save.claimed_hole ? text_of("%s, hole %d, %s", course.text, save.claimed_hole,
                                       score_to_par(save.claimed_over).text)
                             : course;
}

static bool load_latest(Live *live, const Profile *profile, const char *player, Error *error)
{
    *live = (Live){0};
    text_format(live->player, sizeof live->player, "%s", player);
    Profile theirs = profile_of_other(profile, player);
    bool found = saves_load(&theirs, saves_latest(&theirs).text, &live->record);
    bool refused = theirs.notices.size > 0;
    profile_close(&theirs);
    return found ||
           error_set(error,
                     refused ? "the round of %.64s is too long for a shared box to show, or damaged"
                             : "%.64s has no round under way",
                     player);
}

Online live_list(const Profile *profile)
{
    NameList names = presence_list(profile);
    Online online = {mem_zeroed((size_t)names.count + 1, sizeof *online.players), 0};
    for (int i = 0; i < names.count; i++) {
        if (strcmp(names.at[i], profile->player) == 0)
            continue;
        text_format(online.players[online.count].name, PLAYER_NAME_SIZE, "%s", names.at[i]);
        text_format(online.players[online.count++].doing, sizeof online.players->doing, "%s",
                    doing(profile, names.at[i]).text);
    }
    list_free(&names);
    return online;
}

bool live_open(Live *live, Profile *profile, const char *player, Error *error)
{
    if (!load_latest(live, profile, player, error))
        return false;
    const CourseId *course = &live->record.round.course_id;
    /* A pasted course could hold today's holes. */
    bool unknown = course->kind == COURSE_FILE && box_courses_find(profile, course) < 0;
    if (!ranking_is_unlocked(profile, unknown ? profile_today(profile) : course->day, error)) {
        live_free(live);
        return false;
    }
    return true;
}

bool live_follow(Live *live, const Profile *profile)
{
    Profile theirs = profile_of_other(profile, live->player);
    uint64_t fingerprint = saves_fingerprint(&theirs, &live->record);
    Record now;
    bool changed = !live->record.round.finished &&
                   (fingerprint == 0 || fingerprint != live->fingerprint) &&
                   (saves_load(&theirs, saves_path(&theirs, &live->record).text, &now) ||
                    profile_read(&theirs, history_path(&theirs, live->record.id).text,
                                 record_read_true, &now) == READ_WHOLE);
    if (changed) {
        record_free(&live->record);
        live->record = now;
        live->fingerprint = fingerprint;
    }
    profile_close(&theirs);
    return changed;
}

void live_free(Live *live)
{
    record_free(&live->record);
}
