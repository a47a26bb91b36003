#include "arcade/roster.h"

static void add_names(const Profile *box, const char *folder, const char *suffix, NameList *names)
{
    NameList files = box_has(box, folder, S_IFDIR) ? file_list(folder, suffix) : (NameList){0};
    for (int i = 0; i < files.count; i++) {
        char name[PLAYER_NAME_SIZE];
        const char *rest = profile_read_file_name(files.at[i], name);
        if (rest && !*rest && *name)
            list_add(names, name);
    }
    list_free(&files);
}

void roster_add_players(const Profile *box, NameList *names)
{
    add_names(box, box_path(box, "players").text, "", names);
}

void roster_add_entrants(const Profile *box, NameList *names)
{
    NameList boards = box_list(box, box_path(box, "board").text, S_IFDIR);
    for (int i = 0; i < boards.count; i++)
        add_names(box, box_path(box, "board/%s", boards.at[i]).text, ".round", names);
    list_free(&boards);
}

Path roster_entry(const Profile *box, const char *board, const char *player)
{
    return box_path(box, "board/%s/%s.round", board, profile_file_name(player).text);
}

NameList roster_boards(const Profile *box, const char *player)
{
    NameList all = box_list(box, box_path(box, "board").text, S_IFDIR);
    NameList entered = {0};
    for (int i = 0; i < all.count; i++)
        if (box_has(box, roster_entry(box, all.at[i], player).text, S_IFREG))
            list_add(&entered, all.at[i]);
    list_free(&all);
    return entered;
}

bool roster_is_banned(const Profile *box, const char *player)
{
    return *player && file_exists(box_folder_of(box, "banned", player).text);
}

/* If there is an entry at `to` already, that one is kept, since it is the earlier. */
static bool move_entry(const Profile *box, const char *from, const char *to, Error *error)
{
    return box_has(box, to, S_IFREG) ? box_remove(box, from, error)
                                     : box_move(box, from, to, error);
}

bool roster_ban(const Profile *box, const char *player, int *moved, Error *error)
{
    Path ban_folder = box_folder_of(box, "banned", player);
    bool ok = box_make_folder(box, ban_folder.text, error);
    NameList boards = roster_boards(box, player);
    for (int i = 0; ok && i < boards.count; i++)
        ok = move_entry(box, roster_entry(box, boards.at[i], player).text,
                        path_format("%s/%s", ban_folder.text, boards.at[i]).text, error);
    *moved = boards.count;
    list_free(&boards);
    return ok;
}

bool roster_unban(const Profile *box, const char *player, int *moved, Error *error)
{
    Path ban_folder = box_folder_of(box, "banned", player);
    NameList boards = box_list(box, ban_folder.text, S_IFREG);
    bool ok = true;
    for (int i = 0; ok && i < boards.count; i++)
        ok = move_entry(box, path_format("%s/%s", ban_folder.text, boards.at[i]).text,
                        roster_entry(box, boards.at[i], player).text, error);
    *moved = boards.count;
    list_free(&boards);
    return ok && box_remove(box, ban_folder.text, error);
}
