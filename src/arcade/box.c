#include "arcade/box.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Path box_path(const Profile *box, const char *format, ...)
{
    Path name;
    FORMAT_INTO(name.text, format);
    return path_format("%s/%s", box->host.text, name.text);
}

Path box_folder_of(const Profile *box, const char *folder, const char *player)
{
    return box_path(box, "%s/%s", folder, profile_file_name(player).text);
}

bool box_check_no_links(const Profile *box, const char *path, Error *error)
{
    struct stat status;
    for (size_t end = strlen(box->host.text); path[end];) {
        end += 1 + strcspn(path + end + 1, "/");
        Path part = path_format("%.*s", (int)end, path);
        if (lstat(part.text, &status) == 0 && S_ISLNK(status.st_mode))
            return error_set(error, "%.400s: a symbolic link, which is not followed", part.text);
    }
    return true;
}

static bool is_type(const char *path, mode_t type)
{
    struct stat status;
    return lstat(path, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

bool box_has(const Profile *box, const char *path, mode_t type)
{
    return is_type(path, type) && box_check_no_links(box, path, &(Error){""});
}

NameList box_list(const Profile *box, const char *folder, mode_t type)
{
    NameList all = box_has(box, folder, S_IFDIR) ? file_list(folder, "") : (NameList){0};
    NameList names = {0};
    for (int i = 0; i < all.count; i++)
        if (is_type(path_format("%s/%s", folder, all.at[i]).text, type))
            list_add(&names, all.at[i]);
    list_free(&all);
    return names;
}

bool box_read(const Profile *box, const char *path, Buffer *text, Error *error)
{
    if (!box_check_no_links(box, path, error))
        return false;
    if (file_exists(path) && !is_type(path, S_IFREG))
        return error_set(error, "%.400s: not a regular file", path);
    return file_read(path, text, error);
}

bool box_load(const Profile *box, const char *path, LinesReader *read, void *into, Error *error)
{
    Buffer text = {0};
    bool ok = box_read(box, path, &text, error) &&
              lines_parse(path, text.bytes, text.size, read, into, error);
    buffer_free(&text);
    return ok;
}

static bool make_parents(const Profile *box, const char *path, Error *error)
{
    return box_check_no_links(box, path, error) && profile_make_parents(box, path, error);
}

bool box_write(const Profile *box, const char *path, Buffer *text, Error *error)
{
    bool ok = make_parents(box, path, error) && file_replace(path, text, error);
    buffer_free(text);
    return ok;
}

bool box_make_folder(const Profile *box, const char *path, Error *error)
{
    return make_parents(box, path_format("%s/", path).text, error);
}

bool box_move(const Profile *box, const char *from, const char *to, Error *error)
{
    if (!box_check_no_links(box, from, error) || !make_parents(box, to, error))
        return false;
    if (file_exists(to))
        return error_set(error, "%.400s: %s", to, strerror(EEXIST));
    return rename(from, to) == 0 || file_fail(error, from);
}

static bool add_path(void *list, const char *path, const struct stat *status)
{
    (void)status;
    list_add(list, path);
    return true;
}

bool box_remove(const Profile *box, const char *path, Error *error)
{
    NameList paths = {0};
    bool ok = box_check_no_links(box, path, error);
    if (ok)
        file_walk(path, add_path, &paths);
    /* The walk lists a directory before its contents, so the list is removed from its end. */
    for (int i = paths.count - 1; ok && i >= 0; i--)
        ok = remove(paths.at[i]) == 0 || file_fail(error, paths.at[i]);
    list_free(&paths);
    return ok;
}
