/* The admin's task that frees disk space. */
#include "arcade/admin.h"

#include <string.h>

#include "arcade/keys.h"
#include "arcade/presence.h"
#include "arcade/roster.h"
#include "player/saves.h"

typedef struct {
    int players, rounds, kilobytes;
} Removed;

typedef struct {
    const Profile *box;
    int64_t cutoff; /* seconds since 1970 */
    bool dry_run;
    NameList entrants, owners;
    Change change; /* one player's */
    Removed removed;
    Buffer *out;
} Pruning;

static void discard(Pruning *pruning, const char *path)
{
    pruning->removed.kilobytes += file_usage(path).kilobytes;
    change_remove(&pruning->change, path);
}

/* A long round's shots are appended to its journal, so the time of the save alone would look too
 * old. */
static bool is_old(const Pruning *pruning, const char *path)
{
    return file_usage(path).changed < pruning->cutoff &&
           file_usage(saves_journal_path(path).text).changed < pruning->cutoff;
}

/* A file that cannot be read may come from a newer version of the game, so it is kept. */
static bool is_worth_keeping(const Profile *box, const char *path)
{
    Record record;
    if (!box_load(box, path, record_read, &record, &(Error){""}))
        return true;
    bool ranked = record.ranked;
    record_free(&record);
    return ranked;
}

/* Removes the old rounds in one of a player's folders, each with its journal and its ghost. */
static void prune_folder(Pruning *pruning, const char *folder, const char *kind)
{
    NameList files = box_list(pruning->box, path_format("%s/%s", folder, kind).text, S_IFREG);
    bool is_void = strcmp(kind, "void") == 0;
    for (int i = 0; i < files.count; i++) {
        Path path = path_format("%s/%s/%s", folder, kind, files.at[i]);
        const char *dot = strrchr(files.at[i], '.');
        if (!is_old(pruning, path.text) ||
            (!is_void &&
             (!dot || strcmp(dot, ".round") != 0 || is_worth_keeping(pruning->box, path.text))))
            continue;
        pruning->removed.rounds++;
        discard(pruning, saves_journal_path(path.text).text);
        discard(pruning, saves_ghost_path(path.text).text);
        discard(pruning, path.text);
    }
    list_free(&files);
}

/* Only a player who came by the open door, and so has a key here, is ever removed. The admin chose
 * the others. */
static bool is_inactive_visitor(const Pruning *pruning, const char *player, const char *folder)
{
    NameList unsent = box_list(pruning->box, path_format("%s/unsent", folder).text, S_IFREG);
    bool waiting = unsent.count > 0;
    list_free(&unsent);
    return !waiting && list_count(&pruning->owners, player) > 0 &&
           list_count(&pruning->entrants, player) == 0 && !roster_is_banned(pruning->box, player) &&
           file_usage(folder).changed < pruning->cutoff;
}

static bool prune_player(Pruning *pruning, const char *player, Error *error)
{
    const Profile *box = pruning->box;
    Path folder = box_folder_of(box, "players", player);
    if (!box_has(box, folder.text, S_IFDIR))
        return true;
    if (presence_count(box, player).own > 0) {
        buffer_printf(pruning->out, "Passed over %s, who is on now.\n", player);
        return true;
    }
    Removed before = pruning->removed;
    bool forgets = is_inactive_visitor(pruning, player, folder.text);
    pruning->change = change_begin(box, error);
    if (forgets) {
        pruning->removed.players++;
        keys_transfer(&pruning->change, player, NULL);
        discard(pruning, folder.text);
    } else {
        prune_folder(pruning, folder.text, "rounds");
        prune_folder(pruning, folder.text, "saves");
        prune_folder(pruning, folder.text, "friends");
        prune_folder(pruning, folder.text, "void");
    }
    bool ok = change_end(&pruning->change, !pruning->dry_run) || pruning->dry_run;
    if (!ok)
        pruning->removed = before;
    else if (forgets)
        buffer_printf(pruning->out, "%s %s, who has no entry.\n",
                      pruning->dry_run ? "Would forget" : "Forgot", player);
    return ok;
}

bool admin_prune(const Profile *box, int days, bool dry_run, Buffer *out, Error *error)
{
    Pruning pruning = {box, (int64_t)clock_minute(&box->clock) * 60 - (int64_t)days * DAY_SECONDS,
                       dry_run, .owners = keys_owners(box, NULL), .out = out};
    NameList players = {0};
    bool ok = true;
    roster_add_entrants(box, &pruning.entrants);
    list_sort(&pruning.entrants);
    roster_add_players(box, &players);
    list_sort(&players);
    for (int i = 0; ok && i < players.count; i++) {
        int lock = presence_lock(box, error);
        ok = lock >= 0 && prune_player(&pruning, players.at[i], error);
        profile_unlock(lock);
    }
    Removed removed = pruning.removed;
    buffer_printf(out, "%s %d player%s and %d other round%s: %d kB.\n",
                  dry_run ? "Would remove" : "Removed", removed.players, plural(removed.players),
                  removed.rounds, plural(removed.rounds), removed.kilobytes);
    list_free(&players);
    list_free(&pruning.entrants);
    list_free(&pruning.owners);
    return ok;
}
