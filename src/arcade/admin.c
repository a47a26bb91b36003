/* The admin's tasks that concern one player, and the list of them all. */
#include "arcade/admin.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "arcade/keys.h"
#include "arcade/names.h"
#include "arcade/presence.h"
#include "arcade/roster.h"
#include "io/json.h"
#include "io/suggest.h"
#include "io/utf8.h"
#include "player/ranking.h"
#include "player/saves.h"

#define NOBODY 65534

bool admin_drop_privileges(const Profile *box, Error *error)
{
    struct stat top;
    if (geteuid() != 0 || stat(box->host.text, &top) != 0)
        return true;
    bool shared = (top.st_gid != 0 && top.st_mode & S_IWGRP) || top.st_mode & S_IWOTH;
    if (top.st_uid == 0 && !shared)
        return true; /* only root writes there, so nothing in it can mislead root */
    gid_t group = top.st_gid ? top.st_gid : NOBODY;
    if (setgroups(1, &group) != 0 || setgid(group) != 0 ||
        setuid(top.st_uid ? top.st_uid : NOBODY) != 0)
        return error_set(error, "cannot become the game's account: %s", strerror(errno));
    return access(box->host.text, R_OK | X_OK) == 0 ||
           error_set(error, "%.400s: the game's account cannot reach it: %s", box->host.text,
                     strerror(errno));
}

bool admin_recover(const Profile *box, Error *error)
{
    if (!change_is_open(box))
        return true;
    int lock = presence_lock(box, error);
    profile_unlock(lock);
    return lock >= 0;
}

static NameList all_players(const Profile *box)
{
    NameList names = keys_owners(box, NULL);
    roster_add_players(box, &names);
    roster_add_entrants(box, &names);
    list_sort(&names);
    return names;
}

bool admin_find(const Profile *box, const char *typed, char player[PLAYER_NAME_SIZE], Error *error)
{
    NameList names = all_players(box);
    bool exact = list_count(&names, typed) > 0;
    int found = 0;
    for (int i = 0; i < names.count; i++)
        if ((exact ? strcmp : strcasecmp)(names.at[i], typed) == 0 && found++ == 0)
            text_format(player, PLAYER_NAME_SIZE, "%s", names.at[i]);
    const char *nearest = suggest_nearest(typed, (const char *const *)names.at, names.count);
    if (found != 1)
        error_set(error,
                  nearest ? "nobody here is called '%.64s'; did you mean '%s'?"
                          : "nobody here is called '%.64s'; try 'admin players'",
                  typed, nearest);
    list_free(&names);
    return found == 1;
}

void admin_list(const Profile *box, bool json, Buffer *out)
{
    NameList names = all_players(box);
    NameList owners = keys_owners(box, NULL);
    NameList entrants = {0};
    NameList online_now = presence_list(box);
    roster_add_entrants(box, &entrants);
    if (!json)
        buffer_printf(out, "%d player%s, %d on now\n%s", names.count, plural(names.count),
                      online_now.count,
                      names.count ? "Last on     Entries  Keys  Disk kB  State   Player\n" : "");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i];
        FileUsage usage = file_usage(box_folder_of(box, "players", name).text);
        Text last = day_text((Day)(usage.changed / DAY_SECONDS));
        bool banned = roster_is_banned(box, name);
        int entries = banned ? 0 : list_count(&entrants, name);
        bool online = list_count(&online_now, name) > 0;
        if (!json) {
            buffer_printf(out, "%-10s  %7d  %4d  %7d  %-6s  %s\n", usage.changed ? last.text : "",
                          entries, list_count(&owners, name), usage.kilobytes,
                          banned   ? "banned"
                          : online ? "on"
                                   : "",
                          utf8_shown(name).text);
            continue;
        }
        json_begin(out);
        json_text(out, "player", name);
        json_text(out, "last", usage.changed ? last.text : NULL);
        json_int(out, "entries", entries);
        json_int(out, "keys", list_count(&owners, name));
        json_int(out, "kilobytes", usage.kilobytes);
        json_bool(out, "online", online);
        json_bool(out, "banned", banned);
        json_end(out);
    }
    list_free(&online_now);
    list_free(&entrants);
    list_free(&owners);
    list_free(&names);
}

static Text entries_text(int count)
{
    return text_of("%d %s", count, count == 1 ? "entry" : "entries");
}

static int count_entries(const Profile *box, const char *player)
{
    NameList boards = roster_boards(box, player);
    int count = boards.count;
    list_free(&boards);
    return count;
}

bool admin_ban(const Profile *box, const char *player, Buffer *out, Error *error)
{
    /* A stopped game that holds the lock must not be able to hold off a ban. */
    if (!box_make_folder(box, box_folder_of(box, "banned", player).text, error))
        return false;
    buffer_printf(out, "Banned %s, and took %s off the boards.\n", player,
                  entries_text(count_entries(box, player)).text);
    int lock = presence_lock(box, &(Error){""});
    Sessions left = presence_end(box, player);
    profile_unlock(lock);
    if (left.own > 0)
        buffer_printf(out, "%s is still on, in %d session%s. To end one: kill %ld\n", player,
                      left.own, plural(left.own), left.process);
    return true;
}

/* Version 2 moved a banned player's entries into the ban's folder, each named for its board. */
static bool lift_ban(const Profile *box, const char *player, Error *error)
{
    Path folder = box_folder_of(box, "banned", player);
    NameList boards = box_list(box, folder.text, S_IFREG);
    Change change = change_begin(box, error);
    for (int i = 0; i < boards.count; i++) {
        Path entry = roster_entry(box, boards.at[i], player);
        if (!file_exists(entry.text))
            change_move(&change, path_format("%s/%s", folder.text, boards.at[i]).text, entry.text);
    }
    change_remove(&change, folder.text);
    list_free(&boards);
    return change_end(&change, true);
}

bool admin_unban(const Profile *box, const char *player, Buffer *out, Error *error)
{
    if (!roster_is_banned(box, player))
        return error_set(error, "%s is not banned", player);
    int lock = presence_lock(box, error);
    bool ok = lock >= 0 && lift_ban(box, player, error);
    profile_unlock(lock);
    if (ok)
        buffer_printf(out, "Let %s in again, and put %s back.\n", player,
                      entries_text(count_entries(box, player)).text);
    return ok;
}

/* Holds up all logins, and checks that the player is neither online nor banned. The caller unlocks
 * `lock` whatever the result. */
static bool lock_out(const Profile *box, const char *player, int *lock, Error *error)
{
    if ((*lock = presence_lock(box, error)) < 0)
        return false;
    Sessions sessions = presence_count(box, player);
    if (sessions.own > 0)
        return error_set(error,
                         "%s is on now. Wait, or end the session, which loses no round: kill %ld",
                         player, sessions.process);
    if (roster_is_banned(box, player))
        return error_set(error, "%s is banned; unban first", player);
    return box_check_no_links(box, box_folder_of(box, "players", player).text, error);
}

typedef struct {
    const Profile *box;
    const char *player, *name;
    Buffer old_line, new_line; /* the `player` line of a record, with a line end on each side */
    Error *error;
} Renaming;

/* Writes a record again with the new name in it. The file keeps its time, because saves are ordered
 * by that. */
static bool rewrite_record(const Renaming *renaming, Change *change, const char *from,
                           const char *to)
{
    const Profile *box = renaming->box;
    Buffer old = {0};
    Buffer text = {0};
    struct stat status;
    bool ok = box_read(box, from, &old, renaming->error);
    const char *line = ok ? strstr(old.bytes, renaming->old_line.bytes) : NULL;
    if (line && lstat(from, &status) == 0) {
        buffer_add(&text, old.bytes, (size_t)(line - old.bytes));
        buffer_text(&text, renaming->new_line.bytes);
        buffer_text(&text, line + renaming->old_line.size);
        change_remove(change, from);
        utimensat(AT_FDCWD, change_write(change, to, &text).text,
                  (struct timespec[]){status.st_mtim, status.st_mtim}, AT_SYMLINK_NOFOLLOW);
    } else if (ok && from != to) {
        change_move(change, from, to);
    }
    buffer_free(&old);
    return ok;
}

static bool add_if_record(void *list, const char *path, const struct stat *status)
{
    if (S_ISREG(status->st_mode) && strstr(strrchr(path, '/'), ".round"))
        list_add(list, path);
    return true;
}

static bool rename_all(const Renaming *renaming, Buffer *out)
{
    const Profile *box = renaming->box;
    Path folder = box_folder_of(box, "players", renaming->player);
    NameList boards = roster_boards(box, renaming->player);
    NameList owners = keys_owners(box, NULL);
    NameList records = {0};
    Change change = change_begin(box, renaming->error);
    bool ok = true;
    file_walk(folder.text, add_if_record, &records);
    for (int i = 0; ok && i < records.count; i++)
        ok = rewrite_record(renaming, &change, records.at[i], records.at[i]);
    for (int i = 0; ok && i < boards.count; i++)
        ok = rewrite_record(renaming, &change,
                            roster_entry(box, boards.at[i], renaming->player).text,
                            roster_entry(box, boards.at[i], renaming->name).text);
    keys_transfer(&change, renaming->player, renaming->name);
    if (file_exists(folder.text))
        change_move(&change, folder.text, box_folder_of(box, "players", renaming->name).text);
    ok = change_end(&change, ok);
    if (ok)
        buffer_printf(out, "Renamed %s to %s, with %s.\n", renaming->player, renaming->name,
                      entries_text(boards.count).text);
    if (ok && list_count(&owners, renaming->player) == 0)
        buffer_text(
            out,
            "Now change the name after --player on this player's keys, or the account's name.\n");
    list_free(&records);
    list_free(&owners);
    list_free(&boards);
    return ok;
}

bool admin_rename(const Profile *box, const char *player, const char *name, Buffer *out,
                  Error *error)
{
    if (!*name || strlen(name) >= PLAYER_NAME_SIZE || strcmp(utf8_shown(name).text, name) != 0)
        return error_set(error, "a name is 1 to %d bytes of text", PLAYER_NAME_SIZE - 1);
    if (strcmp(player, name) == 0)
        return error_set(error, "%s has that name already", player);
    Renaming renaming = {box, player, name, .error = error};
    int lock = -1;
    lines_write_text(&renaming.old_line, "\nplayer", player);
    lines_write_text(&renaming.new_line, "\nplayer", name);
    bool ok = lock_out(box, player, &lock, error);
    NameList taken = all_players(box);
    ok = ok && names_is_free(name, &taken, player, error) && rename_all(&renaming, out);
    profile_unlock(lock);
    list_free(&taken);
    buffer_free(&renaming.old_line);
    buffer_free(&renaming.new_line);
    return ok;
}

/* The game ignores the folder `void`, and prune empties it in the end. */
static void move_to_void(Change *change, const char *path, const char *folder)
{
    change_move(change, path,
                path_format("%s/void/%s", folder, clock_new_id(&change->box->clock).text).text);
}

/* Moves the player's rounds of that DAILY away. Otherwise ranking_recover would find one, and take
 * it for the new attempt. */
static void void_rounds(Change *change, const char *player, const char *kind, Day day)
{
    const Profile *box = change->box;
    Path folder = box_folder_of(box, "players", player);
    NameList files = box_list(box, path_format("%s/%s", folder.text, kind).text, S_IFREG);
    for (int i = 0; i < files.count; i++) {
        Path path = path_format("%s/%s/%s", folder.text, kind, files.at[i]);
        const char *dot = strrchr(files.at[i], '.');
        Record record;
        if (!dot || strcmp(dot, ".round") != 0 || !strstr(files.at[i], day_text(day).text) ||
            !box_load(box, path.text, record_read, &record, &(Error){""}))
            continue;
        if (ranking_is_whole_daily(&record.round) && record.round.course_id.day == day) {
            move_to_void(change, path.text, folder.text);
            change_remove(change, saves_ghost_path(path.text).text);
        }
        record_free(&record);
    }
    list_free(&files);
}

bool admin_give_back(const Profile *box, const char *player, Buffer *out, Error *error)
{
    Day day = profile_today(box);
    Text date = day_text(day);
    Path folder = box_folder_of(box, "players", player);
    Path attempt = path_format("%s/attempts/%s", folder.text, date.text);
    Path entry = roster_entry(box, date.text, player);
    int lock = -1;
    bool ok = lock_out(box, player, &lock, error) &&
              (file_exists(attempt.text) || file_exists(entry.text) ||
               error_set(error, "%s has not touched the DAILY of %s", player, date.text));
    if (ok) {
        Change change = change_begin(box, error);
        void_rounds(&change, player, "unsent", day);
        void_rounds(&change, player, "saves", day);
        void_rounds(&change, player, "rounds", day);
        if (file_exists(entry.text))
            move_to_void(&change, entry.text, folder.text);
        change_remove(&change, attempt.text);
        ok = change_end(&change, true);
    }
    profile_unlock(lock);
    if (ok)
        buffer_printf(out, "%s has a new attempt at the DAILY of %s.\n", player, date.text);
    return ok;
}
