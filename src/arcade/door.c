#include "arcade/door.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>

#include "arcade/keys.h"
#include "arcade/names.h"
#include "arcade/roster.h"
#include "core/rng.h"
#include "io/utf8.h"

#define MOST_GUESSES 3
#define ARRIVALS_VERSION 1
#define HOUR 60
#define DIGITS "0123456789"

/* Checks the ban and the limits, and starts the session. The caller holds presence_lock. An empty
 * name stands for a newcomer. */
static bool admit(Door *door, const char *player)
{
    Profile *profile = door->profile;
    const int *most = door->limits.most;
    Sessions sessions = presence_count(profile, player);
    if (roster_is_banned(profile, player))
        return error_set(&door->refusal, "Sorry, %s: the admin has banned you from this box.",
                         player);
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

bool door_enter(Door *door, Profile *profile)
{
    char player[PLAYER_NAME_SIZE];
    Error error;
    *door = (Door){profile, .limits = limits_load(profile, NULL)};
    memcpy(player, profile->player, sizeof player);
    int lock = presence_lock(profile, &error);
    bool in =
        !profile->key || keys_find(profile, profile->key, player, &error) ||
        error_set(&door->refusal, "Sorry, your key cannot be looked up. Please tell the admin: %s",
                  error.text);
    in = in && admit(door, player);
    profile_unlock(lock);
    if (in)
        profile_has_room(profile);
    return in;
}

void door_leave(Door *door)
{
    int moved = 0;
    if (!*door->presence.path.text)
        return;
    /* A player who was banned while on may have finished a round since. */
    if (roster_is_banned(door->profile, door->profile->player))
        roster_ban(door->profile, door->profile->player, &moved, &(Error){""});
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

static bool count_newcomer(const Door *door, Error *error)
{
    Path path = box_path(door->profile, "arrivals");
    Arrivals arrivals = {.now = clock_minute(&door->profile->clock)};
    int most = door->limits.most[LIMIT_NEWCOMERS];
    buffer_printf(&arrivals.text, "slingstar arrivals %d\n", ARRIVALS_VERSION);
    box_load(door->profile, path.text, read_arrivals, &arrivals, error);
    buffer_printf(&arrivals.text, "%d\n", arrivals.now);
    if (arrivals.count < most)
        return box_write(door->profile, path.text, &arrivals.text, error);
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
    return names_is_free(name, taken, NULL, error) && count_newcomer(door, error) &&
           box_make_folder(box, box_folder_of(box, "players", name).text, error);
}

static bool use_link(Door *door, const char *typed, char player[PLAYER_NAME_SIZE], Error *error)
{
    char digits[LINK_DIGITS + 1] = "";
    int count = 0;
    for (const char *at = typed; (at = strpbrk(at, DIGITS)); at++)
        if (count++ < LINK_DIGITS)
            digits[count - 1] = *at;
    if (count != LINK_DIGITS)
        return error_set(error, "a link number has %d digits, and a name begins with a letter",
                         LINK_DIGITS);
    if (keys_use_link(door->profile, digits, player))
        return true;
    if (++door->guesses == MOST_GUESSES)
        error_set(&door->refusal,
                  "Sorry, that makes %d wrong link numbers. Please get a new one "
                  "with your first key.",
                  MOST_GUESSES);
    return error_set(error, "that link number is wrong, used or too old");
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
    const Profile *box = door->profile;
    Text answer = trimmed(typed);
    bool is_link =
        strspn(answer.text, DIGITS) > 0 && !answer.text[strspn(answer.text, DIGITS " -")];
    char player[PLAYER_NAME_SIZE];
    NameList taken = {0};
    if (!is_link && !names_is_valid(answer.text, error))
        return false;
    /* There can be years of entries, so they are listed before the lock holds up other logins. */
    if (!is_link)
        roster_add_entrants(box, &taken);
    list_sort(&taken);

    int lock = presence_lock(box, error);
    bool ok = (lock >= 0 || error_set(error, "the box is busy; please try that again")) &&
              keys_find(box, box->key, player, error);
    if (ok && !*player) { /* otherwise this key has been named in another session */
        text_format(player, sizeof player, "%s", answer.text);
        ok = (is_link ? use_link(door, answer.text, player, error)
                      : register_name(door, player, &taken, error)) &&
             keys_assign(box, box->key, player, error);
    }
    ok = ok && admit(door, player);
    profile_unlock(lock);
    list_free(&taken);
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
