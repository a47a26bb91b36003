#include "arcade/change.h"

#include <stdio.h>
#include <string.h>

#define CHANGE_VERSION 1
#define FOLDER "change"
#define STEPS FOLDER "/steps"

Change change_begin(const Profile *box, Error *error)
{
    return (Change){box, .ok = change_undo(box, error), .error = error};
}

static Path next_place(Change *change)
{
    return box_path(change->box, FOLDER "/%d", change->kept++);
}

static bool is_there(const char *path)
{
    return lstat(path, &(struct stat){0}) == 0;
}

void change_move(Change *change, const char *from, const char *to)
{
    list_add(&change->from, from);
    list_add(&change->to, to);
}

void change_remove(Change *change, const char *path)
{
    if (is_there(path) && list_count(&change->from, path) == 0)
        change_move(change, path, next_place(change).text);
}

Path change_write(Change *change, const char *path, Buffer *text)
{
    Path place = next_place(change);
    change->ok = change->ok && box_write(change->box, place.text, text, change->error);
    buffer_free(text);
    change_remove(change, path);
    change_move(change, place.text, path);
    return place;
}

void change_make_folder(Change *change, const char *path)
{
    Path place = next_place(change);
    change->ok = change->ok && box_make_folder(change->box, place.text, change->error);
    change_move(change, place.text, path);
}

/* The paths are written without DIR, which another process may know by another name. */
static bool write_steps(const Change *change)
{
    size_t top = strlen(change->box->host.text) + 1;
    Buffer text = {0};
    buffer_printf(&text, "slingstar change %d\n", CHANGE_VERSION);
    for (int i = 0; i < change->from.count; i++) {
        lines_write_text(&text, "from", change->from.at[i] + top);
        lines_write_text(&text, "to", change->to.at[i] + top);
    }
    return box_write(change->box, box_path(change->box, STEPS).text, &text, change->error);
}

static bool read_path(Lines *lines, const char *word, const Profile *box, NameList *paths)
{
    Path path;
    if (lines_choice(lines, "word", &word, 1) < 0 ||
        !lines_text(lines, "the path", path.text, sizeof path.text))
        return false;
    list_add(paths, box_path(box, "%s", path.text).text);
    return !strstr(path_format("/%s/", path.text).text, "/../") ||
           lines_fail(lines, "the path leads out of the box");
}

static bool read_steps(Lines *lines, void *into)
{
    Change *change = into;
    bool ok = lines_header(lines, "change", CHANGE_VERSION);
    while (ok && lines_next(lines))
        ok = read_path(lines, "from", change->box, &change->from) &&
             (lines_next(lines) || lines_fail(lines, "the last step is cut short")) &&
             read_path(lines, "to", change->box, &change->to);
    return ok;
}

bool change_is_open(const Profile *box)
{
    return is_there(box_path(box, FOLDER).text);
}

/* Seen from the last step backward, one has been made just if its source has gone and its target is
 * there. So an undoing that is itself cut short can begin again. */
bool change_undo(const Profile *box, Error *error)
{
    Path steps = box_path(box, STEPS);
    Change change = {.box = box};
    bool ok = !is_there(steps.text) || box_load(box, steps.text, read_steps, &change, error);
    for (int i = change.to.count - 1; ok && i >= 0; i--)
        if (!is_there(change.from.at[i]) && is_there(change.to.at[i]))
            ok = box_move(box, change.to.at[i], change.from.at[i], error);
    list_free(&change.from);
    list_free(&change.to);
    return ok && box_remove(box, steps.text, error) &&
           box_remove(box, box_path(box, FOLDER).text, error);
}

bool change_end(Change *change, bool wanted)
{
    const Profile *box = change->box;
    bool ok = wanted && change->ok && (change->from.count == 0 || write_steps(change));
    for (int i = 0; ok && i < change->from.count; i++)
        ok = box_move(box, change->from.at[i], change->to.at[i], change->error);
    ok = ok && box_remove(box, box_path(box, STEPS).text, change->error);
    change_undo(box, &(Error){""}); /* after success this only clears the folder away */
    list_free(&change->from);
    list_free(&change->to);
    return ok;
}
