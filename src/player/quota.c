#include "player/quota.h"

#include <string.h>

#include "player/ranking.h"
#include "player/saves.h"

bool quota_has_room(Profile *profile)
{
    if (!profile->megabytes || file_usage(profile->data.text).kilobytes / 1024 < profile->megabytes)
        return true;
    profile_notice(profile, text_of("Your %d MB on this box are full, so new rounds are not saved, "
                                    "except the ranked DAILY. The admin can make room.",
                                    profile->megabytes)
                                .text);
    return false;
}

static bool is_in(const char *name, const char *folder)
{
    return strncmp(name, folder, strlen(folder)) == 0;
}

/* Files of which there can only ever be a few, or a few a day. */
static bool is_bounded(const Profile *profile, const char *name)
{
    Day day = NO_DAY;
    if (is_in(name, "attempts/") && day_parse(strchr(name, '/') + 1, &day))
        return day >= profile_today(profile) - 1;
    return !strchr(name, '/') || is_in(name, "tour/") || is_in(name, "unsent/") ||
           strstr(name, ".ghost");
}

bool quota_allows(Profile *profile, const char *path, const Record *record)
{
    Path folder = profile_path(profile, "%s", "");
    if (!profile->megabytes || !is_in(path, folder.text) || file_exists(path) ||
        is_bounded(profile, path + strlen(folder.text)))
        return true;
    if (record && (record->ranked || file_exists(saves_path(profile, record).text) ||
                   !ranking_fault(profile, record)))
        return true;
    return quota_has_room(profile);
}
