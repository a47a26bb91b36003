#include "player/profile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/utf8.h"

#define LOCK_PATIENCE 500 /* ms: a game that was stopped must not hang this one */

/* The XDG specification has relative paths ignored. */
static Path xdg_path(const char *variable, const char *usual, const char *name)
{
    const char *given = getenv(variable);
    const char *home = getenv("HOME");
    if (given && *given == '/')
        return path_format("%s/%s", given, name);
    return home && *home ? path_format("%s/%s/%s", home, usual, name) : (Path){""};
}

void profile_open(Profile *profile)
{
    *profile = (Profile){.data = xdg_path("XDG_DATA_HOME", ".local/share", "slingstar"),
                         .settings = xdg_path("XDG_CONFIG_HOME", ".config", "slingstar/settings")};
}

Path profile_file_name(const char *name)
{
    Path path = {""};
    for (size_t length = 0; *name && length + 4 < sizeof path.text; name++) {
        bool plain =
            strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-", *name);
        text_format(path.text + length, 4, plain ? "%c" : "%%%02x", (unsigned char)*name);
        length += plain ? 1 : 3;
    }
    return path;
}

const char *profile_read_file_name(const char *file, char name[PLAYER_NAME_SIZE])
{
    size_t end = strcspn(file, ".");
    memset(name, 0, PLAYER_NAME_SIZE);
    for (size_t at = 0, length = 0; at < end && length < PLAYER_NAME_SIZE - 1; length++) {
        bool escaped = file[at] == '%' && at + 2 < end;
        name[length] = (char)(escaped ? strtol((char[]){file[at + 1], file[at + 2], '\0'}, NULL, 16)
                                      : file[at]);
        at += escaped ? 3 : 1;
    }
    Path again = profile_file_name(name);
    return strlen(again.text) == end && strncmp(again.text, file, end) == 0 ? file + end : NULL;
}

bool profile_open_box(Profile *profile, const char *directory, Error *error)
{
    struct stat status;
    *profile = (Profile){0};
    if (stat(directory, &status) != 0)
        return file_fail(error, directory);
    if (!S_ISDIR(status.st_mode))
        return error_set(error, "%.400s: %s", directory, strerror(ENOTDIR));
    /* What is made inside is shared as widely as the admin shared the directory. */
    umask(~status.st_mode & 0077);
    profile->host = path_format("%s", directory);
    return true;
}

void profile_set_player(Profile *profile, const char *name)
{
    text_format(profile->player, sizeof profile->player, "%s", name);
    profile->data = path_format("%s/players/%s", profile->host.text, profile_file_name(name).text);
    profile->settings = profile_path(profile, "settings");
}

bool profile_open_hosted(Profile *profile, const char *directory, const char *name, Error *error)
{
    *profile = (Profile){0};
    name = name ? name : getenv("USER") ? getenv("USER") : getenv("LOGNAME");
    if (!name || !*name)
        return error_set(error, "the player has no name: give one with --player");
    if (strlen(name) >= sizeof profile->player)
        return error_set(error, "the player's name is longer than the limit of %d bytes",
                         PLAYER_NAME_SIZE - 1);
    if (!profile_open_box(profile, directory, error))
        return false;
    profile_set_player(profile, name);
    return true;
}

Profile profile_of_other(const Profile *own, const char *name)
{
    Profile other = {.host = own->host, .clock = own->clock, .read_only = true};
    profile_set_player(&other, name);
    return other;
}

void profile_close(Profile *profile)
{
    buffer_free(&profile->notices);
}

Path profile_path(const Profile *profile, const char *format, ...)
{
    char name[512];
    FORMAT_INTO(name, format);
    return *profile->data.text ? path_format("%s/%s", profile->data.text, name) : (Path){""};
}

void profile_notice(Profile *profile, const char *text)
{
    if (!strstr(buffer_string(&profile->notices), text))
        buffer_printf(&profile->notices, "%s\n", utf8_shown(text).text);
}

bool profile_make_parents(const Profile *profile, const char *path, Error *error)
{
    return *path ? file_make_parents(path, profile_is_hosted(profile) ? 0777 : 0700, error)
                 : error_set(error, "there is no home directory");
}

static void sweep_folder(void *parent, const char *name)
{
    if (*name != '.')
        file_sweep(path_format("%s/%s/", (const char *)parent, name).text);
}

void profile_sweep(const Profile *profile)
{
    Path data = profile_path(profile, "%s", "");
    file_sweep(profile->settings.text);
    file_sweep(data.text);
    file_each(data.text, "", sweep_folder, data.text);
}

bool profile_can_store(const Profile *profile)
{
    Path folder = profile->data;
    struct stat status;
    for (char *slash; stat(folder.text, &status) != 0; *slash = '\0')
        if (!(slash = strrchr(folder.text, '/')))
            return *folder.text && access(".", W_OK) == 0;
    return S_ISDIR(status.st_mode) && access(folder.text, W_OK) == 0;
}

bool profile_has_room(Profile *profile)
{
    if (!profile->megabytes || file_usage(profile->data.text).kilobytes / 1024 < profile->megabytes)
        return true;
    profile_notice(profile, text_of("Your %d MB on this box are full, so new rounds are not saved, "
                                    "except the ranked DAILY. The admin can make room.",
                                    profile->megabytes)
                                .text);
    return false;
}

/* Files that are there already do not count, and nor do those of which there can only be a few. */
static bool adds_to_quota(const Profile *profile, const char *path)
{
    Path folder = profile_path(profile, "%s", "");
    if (!profile->megabytes || strncmp(path, folder.text, strlen(folder.text)) != 0 ||
        file_exists(path))
        return false;
    const char *name = path + strlen(folder.text);
    Day day = NO_DAY;
    if (strncmp(name, "attempts/", strlen("attempts/")) == 0 &&
        day_parse(strchr(name, '/') + 1, &day))
        return day < profile_today(profile) - 1;
    return strchr(name, '/');
}

static bool store(Profile *profile, const char *path, Buffer *text, bool fits)
{
    Error cause;
    bool allowed = !profile->read_only && fits;
    bool ok =
        allowed && profile_make_parents(profile, path, &cause) && file_replace(path, text, &cause);
    buffer_free(text);
    if (!ok && allowed && !profile->write_failure_told) {
        const char *remedy =
            profile_is_hosted(profile)
                ? "Tell this box's admin."
                : "Free some space, or set XDG_DATA_HOME to a folder that you can write.";
        profile_notice(profile, text_of("Cannot save: %s. %s", cause.text, remedy).text);
        profile->write_failure_told = true;
    }
    return ok;
}

bool profile_write(Profile *profile, const char *path, Buffer *text)
{
    return store(profile, path, text, !adds_to_quota(profile, path) || profile_has_room(profile));
}

ReadResult profile_read(Profile *profile, const char *path, LinesReader *read, void *into)
{
    Buffer text = {0};
    Error error;
    bool found = file_read(path, &text, &error);
    bool whole = found && lines_parse(path, text.bytes, text.size, read, into, &error);
    buffer_free(&text);
    if (whole || (!found && !file_exists(path)))
        return whole ? READ_WHOLE : READ_NONE;
    bool moved = found && !profile->read_only && file_set_aside(path, &error);
    profile_notice(profile, error.text);
    return moved ? READ_NONE : READ_KEPT;
}

bool profile_write_record(Profile *profile, const char *path, const Record *record)
{
    Buffer text = {0};
    record_write(&text, record);
    return store(profile, path, &text, true);
}

int profile_lock(Profile *profile)
{
    /* Where the directory cannot be made there is nothing to guard, and the write will say so. */
    if (profile->read_only ||
        !profile_make_parents(profile, profile_path(profile, "%s", "").text, &(Error){""}))
        return -1;
    int lock = open(profile->data.text, O_RDONLY | O_CLOEXEC);
    if (lock >= 0 && file_lock(lock, LOCK_PATIENCE))
        return lock;
    if (errno != ENOTDIR)
        profile_notice(profile,
                       text_of("Your files cannot be locked, so play in one window only: %s",
                               errno == EWOULDBLOCK
                                   ? "another game, perhaps a stopped one, holds them"
                                   : strerror(errno))
                           .text);
    return lock;
}

void profile_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
