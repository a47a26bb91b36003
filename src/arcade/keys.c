#include "arcade/keys.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define KEY_VERSION 1
#define KEYS_PER_PLAYER 8
#define LINK_MINUTES 10
#define LINK_NUMBERS UINT64_C(1000000000000)

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int minute; /* when the key or the link was made */
} KeyFile;

static bool read_key_file(Lines *lines, void *into)
{
    static const char *const words[] = {"player", "minute"};
    KeyFile *file = into;
    *file = (KeyFile){0};
    bool ok = lines_header(lines, "key", KEY_VERSION);
    while (ok && lines_next(lines)) {
        int word = lines_choice(lines, "word", words, COUNT(words));
        ok = word == 0 ? lines_text(lines, "the player", file->player, sizeof file->player)
                       : word > 0 && lines_int(lines, "the minute", 0, INT32_MAX, &file->minute);
    }
    return ok && (*file->player || lines_fail(lines, "the player is missing"));
}

static bool write_key_file(const Profile *box, const char *path, const char *player, int minute,
                           Error *error)
{
    Buffer text = {0};
    buffer_printf(&text, "slingstar key %d\n", KEY_VERSION);
    lines_write_text(&text, "player", player);
    buffer_printf(&text, "minute %d\n", minute);
    return box_write(box, path, &text, error);
}

/* Names with a dot are left out: they are the temporary files of writes that are under way. */
static NameList paths_in(const Profile *box, const char *folder)
{
    NameList files = box_list(box, box_path(box, "%s", folder).text, S_IFREG);
    NameList paths = {0};
    for (int i = 0; i < files.count; i++)
        if (!strchr(files.at[i], '.'))
            list_add(&paths, box_path(box, "%s/%s", folder, files.at[i]).text);
    list_free(&files);
    return paths;
}

bool keys_find(const Profile *box, const char *key, char player[PLAYER_NAME_SIZE], Error *error)
{
    Path path = box_folder_of(box, "keys", key);
    KeyFile file = {0};
    bool missing = !file_exists(path.text) && errno == ENOENT;
    bool ok = missing || box_load(box, path.text, read_key_file, &file, error);
    text_format(player, PLAYER_NAME_SIZE, "%s", ok ? file.player : "");
    return ok;
}

bool keys_assign(const Profile *box, const char *key, const char *player, Error *error)
{
    return write_key_file(box, box_folder_of(box, "keys", key).text, player,
                          clock_minute(&box->clock), error);
}

NameList keys_owners(const Profile *box, Buffer *faults)
{
    NameList paths = paths_in(box, "keys");
    NameList owners = {0};
    for (int i = 0; i < paths.count; i++) {
        KeyFile file;
        Error error;
        if (box_load(box, paths.at[i], read_key_file, &file, &error))
            list_add(&owners, file.player);
        else if (faults)
            buffer_printf(faults, "%s\n", error.text);
    }
    list_free(&paths);
    return owners;
}

static bool is_fresh(const Profile *box, const KeyFile *link)
{
    /* A clock may have been set back a little. */
    return labs((long)clock_minute(&box->clock) - link->minute) <= LINK_MINUTES;
}

/* Removes this player's link number, and everyone's expired ones. */
static void cancel_links(const Profile *box, const char *player)
{
    NameList paths = paths_in(box, "links");
    for (int i = 0; i < paths.count; i++) {
        KeyFile link;
        if (box_load(box, paths.at[i], read_key_file, &link, &(Error){""}) &&
            (!is_fresh(box, &link) || strcmp(link.player, player) == 0))
            unlink(paths.at[i]);
    }
    list_free(&paths);
}

bool keys_transfer(const Profile *box, const char *player, const char *new_owner, Error *error)
{
    NameList paths = paths_in(box, "keys");
    bool ok = true;
    cancel_links(box, player);
    for (int i = 0; ok && i < paths.count; i++) {
        KeyFile file;
        if (box_load(box, paths.at[i], read_key_file, &file, &(Error){""}) &&
            strcmp(file.player, player) == 0)
            ok = new_owner ? write_key_file(box, paths.at[i], new_owner, file.minute, error)
                           : box_remove(box, paths.at[i], error);
    }
    list_free(&paths);
    return ok;
}

bool keys_offer_link(const Profile *profile, Text *number, Error *error)
{
    if (!profile->key)
        return error_set(error, "only a player who came by an open door can link a key");
    NameList owners = keys_owners(profile, NULL);
    int keys = list_count(&owners, profile->player);
    uint64_t secret = 0;
    list_free(&owners);
    if (keys >= KEYS_PER_PLAYER)
        return error_set(error, "you have %d keys, which is the most for one player", keys);
    if (getentropy(&secret, sizeof secret) != 0)
        return error_set(error, "there is no random number to be had: %s", strerror(errno));
    Text digits = text_of("%0*" PRIu64, LINK_DIGITS, secret % LINK_NUMBERS);
    *number = text_of("%.4s %.4s %.4s", digits.text, digits.text + 4, digits.text + 8);
    cancel_links(profile, profile->player);
    return write_key_file(profile, box_path(profile, "links/%s", digits.text).text, profile->player,
                          clock_minute(&profile->clock), error);
}

Text keys_link_advice(void)
{
    return text_of("Connect with your other key within %d minutes, and type this in place of a "
                   "name. It works once. Show nobody: whoever types it plays as you.",
                   LINK_MINUTES);
}

bool keys_use_link(const Profile *box, const char *digits, char player[PLAYER_NAME_SIZE])
{
    Path path = box_path(box, "links/%s", digits);
    KeyFile link;
    /* Only one unlink can succeed, so a number works once even if two sessions type it together. */
    if (!box_load(box, path.text, read_key_file, &link, &(Error){""}) || unlink(path.text) != 0)
        return false;
    memcpy(player, link.player, sizeof link.player);
    return is_fresh(box, &link);
}
