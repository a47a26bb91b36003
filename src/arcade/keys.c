#include "arcade/keys.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/roster.h"

#define DIGITS "0123456789"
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

static Buffer key_file_text(const char *player, int minute)
{
    Buffer text = {0};
    buffer_printf(&text, "slingstar key %d\n", KEY_VERSION);
    lines_write_text(&text, "player", player);
    buffer_printf(&text, "minute %d\n", minute);
    return text;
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

void keys_assign(Change *change, const char *key, const char *player)
{
    Buffer text = key_file_text(player, clock_minute(&change->box->clock));
    change_write(change, box_folder_of(change->box, "keys", key).text, &text);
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

static void transfer_in(Change *change, const char *folder, const char *player,
                        const char *new_owner)
{
    NameList paths = paths_in(change->box, folder);
    for (int i = 0; i < paths.count; i++) {
        KeyFile file;
        if (!box_load(change->box, paths.at[i], read_key_file, &file, &(Error){""}) ||
            strcmp(file.player, player) != 0)
            continue;
        if (new_owner) {
            Buffer text = key_file_text(new_owner, file.minute);
            change_write(change, paths.at[i], &text);
        } else {
            change_remove(change, paths.at[i]);
        }
    }
    list_free(&paths);
}

void keys_transfer(Change *change, const char *player, const char *new_owner)
{
    transfer_in(change, "links", player, NULL);
    transfer_in(change, "keys", player, new_owner);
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
    Buffer text = key_file_text(profile->player, clock_minute(&profile->clock));
    return box_write(profile, box_path(profile, "links/%s", digits.text).text, &text, error);
}

Text keys_link_advice(void)
{
    return text_of("Connect with your other key within %d minutes, and type this in place of a "
                   "name; or, if that key has one, where you got this. It works once. Show nobody: "
                   "whoever types it plays as you.",
                   LINK_MINUTES);
}

bool keys_is_number(const char *typed)
{
    return strspn(typed, DIGITS) > 0 && !typed[strspn(typed, DIGITS " -")];
}

/* No fingerprint's file has a plus sign in its name, since that is escaped. */
static Path earlier_prefix(const Profile *profile)
{
    return path_format("%s+", box_folder_of(profile, "keys", profile->key).text);
}

/* The file by which the key once had this name; or an empty path. */
static Path find_earlier(const Profile *profile, const char *name)
{
    NameList paths = paths_in(profile, "keys");
    Path prefix = earlier_prefix(profile);
    Path found = {""};
    KeyFile file;
    for (int i = 0; i < paths.count; i++)
        if (strncmp(paths.at[i], prefix.text, strlen(prefix.text)) == 0 &&
            box_load(profile, paths.at[i], read_key_file, &file, &(Error){""}) &&
            strcmp(file.player, name) == 0)
            found = path_format("%s", paths.at[i]);
    list_free(&paths);
    return found;
}

static Path new_earlier(const Profile *profile)
{
    for (int number = 1;; number++) {
        Path path = path_format("%s%d", earlier_prefix(profile).text, number);
        if (!file_exists(path.text))
            return path;
    }
}

bool keys_had_name(const Profile *profile, const char *name)
{
    return *find_earlier(profile, name).text;
}

static bool find_link(Profile *profile, const char *typed, Path *path, KeyFile *link, Error *error)
{
    char digits[LINK_DIGITS + 1] = "";
    int count = 0;
    for (const char *at = typed; (at = strpbrk(at, DIGITS)); at++)
        if (count++ < LINK_DIGITS)
            digits[count - 1] = *at;
    if (count != LINK_DIGITS)
        return error_set(error, "a link number has %d digits, and a name begins with a letter",
                         LINK_DIGITS);
    if (profile->wrong_links >= LINK_MOST_GUESSES)
        return error_set(error,
                         "you have typed %d wrong link numbers; connect again with a new one",
                         LINK_MOST_GUESSES);
    *path = box_path(profile, "links/%s", digits);
    if (box_load(profile, path->text, read_key_file, link, error) && is_fresh(profile, link))
        return true;
    profile->wrong_links++;
    return error_set(error, "that link number is wrong, used or too old");
}

bool keys_link(Profile *profile, const char *typed, char player[PLAYER_NAME_SIZE], Error *error)
{
    char present[PLAYER_NAME_SIZE];
    Path link = {""};
    KeyFile wanted = {0};
    text_format(wanted.player, sizeof wanted.player, "%s", typed);
    if (!keys_find(profile, profile->key, present, error) ||
        (keys_is_number(typed) && !find_link(profile, typed, &link, &wanted, error)))
        return false;
    Path earlier = find_earlier(profile, wanted.player);
    if (strcmp(wanted.player, present) == 0)
        return error_set(error, "this key plays as %s already; type that with the other key",
                         present);
    if (!*link.text && !*earlier.text)
        return error_set(error, "that is neither a link number nor a name that this key has had");
    if (roster_is_banned(profile, wanted.player))
        return error_set(error, "the admin has banned %s from this box", wanted.player);

    Path key = box_folder_of(profile, "keys", profile->key);
    Change change = change_begin(profile, error);
    change_remove(&change, link.text);
    if (*present)
        change_move(&change, key.text, new_earlier(profile).text);
    change_remove(&change, earlier.text);
    Buffer text = key_file_text(wanted.player, clock_minute(&profile->clock));
    change_write(&change, key.text, &text);
    memcpy(player, wanted.player, sizeof wanted.player);
    return change_end(&change, true);
}
