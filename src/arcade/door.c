#include "arcade/door.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

#include "arcade/keys.h"
#include "arcade/names.h"
#include "arcade/roster.h"
#include "core/rng.h"
#include "io/utf8.h"

#define ARRIVALS_VERSION 1
#define HOUR 60

static bool refuse_if_banned(Door *door, const char *player)
{
    return roster_is_banned(door->profile, player) &&
           !error_set(&door->refusal, "Sorry, %s: the admin has banned you from this box.", player);
}

/* Checks the ban and the limits, and starts the session. The caller holds presence_lock. An empty
 * name stands for a newcomer. */
static bool admit(Door *door, const char *player)
{
    Profile *profile = door->profile;
    const int *most = door->limits.most;
    Sessions sessions = presence_count(profile, player);
    if (refuse_if_banned(door, player))
        return false;
    if (most[LIMIT_SESSIONS] == 0)
        return error_set(&door->refusal,
                         "Sorry, this box is closed for now. Please come back later.");
    /* A newcomer who has just chosen a name already has a place. */
    if (!*door->presence.path.text && sessions.all >= most[LIMIT_SESSIONS])
        return error_set(&door->refusal,
                         "Sorry, this box is full: it takes %d at once. Please try again in a few "
                         "minutes.",
                         most[LIMIT_SESSIONS]);
    if (*player && sessions.own >= most[LIMIT_OWN_SESSIONS])
        return error_set(&door->refusal,
                         "Sorry, %s: you have %d session%s open, which is the most here. Please "
                         "close one; a dropped one ends within a few minutes.",
                         player, sessions.own, plural(sessions.own));
    presence_enter(&door->presence, profile, player);
    if (!*player)
        return true;
    /* The folder stops newcomers from taking the name, and its time says when the player was last
     * on. */
    profile_set_player(profile, player);
    if (box_make_folder(profile, profile->data.text, &(Error){""}))
        utimensat(AT_FDCWD, profile->data.text, NULL, 0);
    profile->megabytes = most[LIMIT_DISK] == NO_LIMIT ? 0 : most[LIMIT_DISK];
    return true;
}

static bool load_limits(Door *door)
{
    Buffer faults = {0};
    door->limits = limits_load(door->profile, &faults);
    bool ok =
        faults.size == 0 ||
        error_set(
            &door->refusal,
            "Sorry, this box is closed until its limits are mended. Please tell the admin: %.*s",
            (int)strcspn(faults.bytes, "\n"), faults.bytes);
    buffer_free(&faults);
    return ok;
}

/* A name has one way in: by the keys in DIR/keys, or else by the admin's word. Nothing here can
 * tell whether a visitor is the person whom the admin means, so that is left to the admin. */
static bool find_player(Door *door, char player[PLAYER_NAME_SIZE])
{
    const Profile *profile = door->profile;
    Error error;
    if (profile->key)
        return keys_find(profile, profile->key, player, &error) ||
               error_set(&door->refusal,
                         "Sorry, your key cannot be looked up. Please tell the admin: %s",
                         error.text);
    NameList owners = keys_owners(profile, NULL);
    bool taken = list_count(&owners, profile->player) > 0;
    list_free(&owners);
    memcpy(player, profile->player, PLAYER_NAME_SIZE);
    return !taken ||
           error_set(&door->refusal,
                     "Sorry, %s: a visitor at the open door has taken your name. Please ask "
                     "the admin to free it, with 'slingstar admin rename'.",
                     player);
}

bool door_enter(Door *door, Profile *profile)
{
    char player[PLAYER_NAME_SIZE];
    Error error;
    *door = (Door){.profile = profile};
    int lock = presence_lock(profile, &error);
    /* A stuck lock alone keeps nobody out, but files that are half changed do. */
    bool in = (lock >= 0 || !change_is_open(profile) ||
               error_set(&door->refusal,
                         "Sorry, this box is in the middle of a change. Please try again, or tell "
                         "the admin: %s",
                         error.text)) &&
              load_limits(door) && find_player(door, player) && admit(door, player);
    profile_unlock(lock);
    if (in)
        profile_has_room(profile);
    return in;
}

bool door_check_ban(Door *door)
{
    return *door->presence.path.text && refuse_if_banned(door, door->profile->player);
}

void door_leave(Door *door)
{
    presence_leave(&door->presence);
}

/* The minutes at which the last hour's newcomers came. */
typedef struct {
    int now, count;
    Buffer text;
} Arrivals;

static bool read_arrivals(Lines *lines, void *into)
{
    Arrivals *arrivals = into;
    int minute = 0;
    bool ok = lines_header(lines, "arrivals", ARRIVALS_VERSION);
    while (ok && lines_next(lines) &&
           (ok = lines_int(lines, "the minute", 0, INT32_MAX, &minute))) {
        if (minute > arrivals->now - HOUR && minute - HOUR < arrivals->now) {
            arrivals->count++;
            buffer_printf(&arrivals->text, "%d\n", minute);
        }
    }
    return ok;
}

static bool count_newcomer(const Door *door, Change *change, Error *error)
{
    Path path = box_path(door->profile, "arrivals");
    Arrivals arrivals = {.now = clock_minute(&door->profile->clock)};
    int most = door->limits.most[LIMIT_NEWCOMERS];
    buffer_printf(&arrivals.text, "slingstar arrivals %d\n", ARRIVALS_VERSION);
    box_load(door->profile, path.text, read_arrivals, &arrivals, &(Error){""});
    buffer_printf(&arrivals.text, "%d\n", arrivals.now);
    if (arrivals.count < most) {
        change_write(change, path.text, &arrivals.text);
        return true;
    }
    buffer_free(&arrivals.text);
    return most == 0 ? error_set(error, "this box is taking no new players at present")
                     : error_set(error,
                                 "this box takes %d new player%s an hour, and has had them; "
                                 "please come back later",
                                 most, plural(most));
}

static bool register_name(const Door *door, const char *name, NameList *taken, Error *error)
{
    const Profile *box = door->profile;
    roster_add_players(box, taken);
    if (!names_is_free(name, taken, NULL, error))
        return false;
    Change change = change_begin(box, error);
    bool counted = count_newcomer(door, &change, error);
    change_make_folder(&change, box_folder_of(box, "players", name).text);
    keys_assign(&change, box->key, name);
    return change_end(&change, counted);
}

static Text trimmed(const char *typed)
{
    Text text = text_of("%s", typed + strspn(typed, " "));
    for (size_t end = strlen(text.text); end > 0 && text.text[end - 1] == ' ';)
        text.text[--end] = '\0';
    return text;
}

bool door_answer(Door *door, const char *typed, Error *error)
{
    Profile *box = door->profile;
    Text answer = trimmed(typed);
    bool is_link = keys_is_number(answer.text) || keys_had_name(box, answer.text);
    char player[PLAYER_NAME_SIZE];
    if (!is_link && !names_is_valid(answer.text, error))
        return false;
    /* There can be years of entries, so they are listed before the lock holds up other logins. */
    NameList taken = is_link ? (NameList){0} : keys_owners(box, NULL);
    if (!is_link)
        roster_add_entrants(box, &taken);
    list_sort(&taken);

    int lock = presence_lock(box, error);
    bool ok = (lock >= 0 || error_set(error, "the box is busy; please try that again")) &&
              keys_find(box, box->key, player, error);
    if (ok && !*player) { /* otherwise this key has been named in another session */
        text_format(player, sizeof player, "%s", answer.text);
        ok = is_link ? keys_link(box, answer.text, player, error)
                     : register_name(door, player, &taken, error);
    }
    ok = ok && admit(door, player);
    profile_unlock(lock);
    list_free(&taken);
    if (box->wrong_links == LINK_MOST_GUESSES)
        error_set(
            &door->refusal,
            "Sorry, that makes %d wrong link numbers. Please get a new one with your first key.",
            LINK_MOST_GUESSES);
    return ok;
}

bool door_link(Profile *profile, const char *typed, Text *news, Error *error)
{
    char player[PLAYER_NAME_SIZE];
    if (!profile->key)
        return error_set(error, "only a player who came by an open door can link a key");
    int lock = presence_lock(profile, error);
    bool ok = lock >= 0 && keys_link(profile, trimmed(typed).text, player, error);
    profile_unlock(lock);
    if (ok && strcmp(player, profile->player) == 0)
        *news = text_of("This key plays as %s again.", player);
    else if (ok)
        *news = text_of("From your next login, this key plays as %s. %s keeps every round and "
                        "record: to go back, type that name in place of a link number.",
                        player, profile->player);
    return ok;
}

/* A player's file `welcomed` holds this hash, so that a changed welcome is shown again. */
static Text welcome_hash(const Buffer *text)
{
    return text_of("%016" PRIx64 "\n", hash_text(HASH_START, buffer_string(text)));
}

bool door_read_welcome(Lines *lines, void *text)
{
    Buffer *all = &lines->text;
    while (all->size > 0 && strchr(" \n", all->bytes[all->size - 1]))
        all->bytes[--all->size] = '\0';
    utf8_add_shown(text, all->bytes, WELCOME_MAX_BYTES);
    return true;
}

bool door_welcome(const Door *door, Buffer *text)
{
    const Profile *profile = door->profile;
    Buffer seen = {0};
    if (profile)
        box_load(profile, box_path(profile, "welcome").text, door_read_welcome, text, &(Error){""});
    if (text->size > 0)
        file_read(profile_path(profile, "welcomed").text, &seen, &(Error){""});
    if (text->size == 0 || strcmp(buffer_string(&seen), welcome_hash(text).text) == 0)
        buffer_free(text);
    buffer_free(&seen);
    return text->size > 0;
}

void door_note_welcome(const Door *door, const Buffer *text)
{
    Buffer hash = {0};
    buffer_text(&hash, welcome_hash(text).text);
    profile_write(door->profile, profile_path(door->profile, "welcomed").text, &hash);
}
