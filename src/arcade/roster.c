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

NameList roster_banned(const Profile *box)
{
    NameList names = {0};
    add_names(box, box_path(box, "banned").text, "", &names);
    return names;
}
