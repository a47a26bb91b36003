/* The admin's task that looks for what is wrong in DIR. */
#include "arcade/admin.h"

#include <string.h>
#include <unistd.h>

#include "arcade/board.h"
#include "arcade/door.h"
#include "arcade/keys.h"

#define MOST_LISTED 20 /* faulty files to list, since wrong owners come by the thousand */

typedef struct {
    const Profile *box;
    size_t top_length; /* of DIR, at the start of each path */
    int count;
    Buffer *faults;
} FileCheck;

static bool is_under(const char *name, const char *top)
{
    return strcspn(name, "/") == strlen(top) && strncmp(name, top, strlen(top)) == 0;
}

static bool check_file(void *context, const char *path, const struct stat *status)
{
    static const char *const written[] = {"players", "board",  "keys",    "links",
                                          "online",  "banned", "arrivals"};
    FileCheck *check = context;
    const char *name = path + check->top_length + strspn(path + check->top_length, "/");
    bool is_written = !*name;
    for (int i = 0; i < COUNT(written); i++)
        is_written |= is_under(name, written[i]);
    if (!is_written && !is_under(name, "courses") && !is_under(name, "limits") &&
        !is_under(name, "welcome") && !is_under(name, "address"))
        return false;
    bool folder = S_ISDIR(status->st_mode);
    if (S_ISFIFO(status->st_mode) && is_under(name, "online"))
        return false;
    const char *fault =
        S_ISLNK(status->st_mode)               ? "a symbolic link, which does not belong here"
        : !folder && !S_ISREG(status->st_mode) ? "neither a file nor a directory"
        : access(path, R_OK | (folder ? X_OK : 0)) != 0 ? "the game's account cannot read it"
        : is_written && access(path, W_OK) != 0         ? "the game's account cannot write to it"
                                                        : NULL;
    struct stat again; /* a game may have just removed it */
    if (fault && lstat(path, &again) == 0 && check->count++ < MOST_LISTED)
        buffer_printf(check->faults, "%s: %s (owner %ld, group %ld, mode %o)\n",
                      box_path(check->box, "%s", name).text, fault, (long)status->st_uid,
                      (long)status->st_gid, (unsigned)status->st_mode & 07777);
    return !fault;
}

static void check_modes(const Profile *box, bool served, Buffer *faults)
{
    const char *top = box->host.text;
    Path inside = box_path(box, "."); /* DIR itself may be a link */
    FileCheck check = {box, strlen(inside.text), .faults = faults};
    struct stat status;
    if (stat(top, &status) != 0)
        return;
    if (status.st_mode & S_IWOTH)
        buffer_printf(faults, "%s: every account can write to it; chmod o-rwx\n", top);
    else if (status.st_mode & S_IWGRP && !(status.st_mode & S_ISGID))
        buffer_printf(faults, "%s: new files will not get its group; chmod g+s\n", top);
    else if (served && geteuid() == 0)
        buffer_printf(
            faults, "%s: only root can write to it; give it to the game's account or group\n", top);
    file_walk(inside.text, check_file, &check);
    if (check.count > MOST_LISTED)
        buffer_printf(faults, "%s: %d more files like those\n", top, check.count - MOST_LISTED);
}

static void check_welcome(const Profile *box, Buffer *faults)
{
    Path path = box_path(box, "welcome");
    struct stat status;
    Buffer text = {0};
    Error error;
    if (stat(path.text, &status) != 0)
        return;
    if (!box_load(box, path.text, door_read_welcome, &text, &error))
        buffer_printf(faults, "%s\n", error.text);
    else if (status.st_size > WELCOME_MAX_BYTES)
        buffer_printf(faults, "%s: only its first %d bytes are shown\n", path.text,
                      WELCOME_MAX_BYTES);
    buffer_free(&text);
}

static void check_board(const Profile *box, Board board, const Runner *runner, Buffer *faults)
{
    Error error;
    if (!board_read(&board, box, TRUST_NOTHING, runner, &error))
        buffer_printf(faults, "%s\n", error.text);
    buffer_text(faults, buffer_string(&board.refusals));
    board_free(&board);
}

static void check_courses(const Profile *box, const Runner *runner, Buffer *faults)
{
    NameList files = box_list(box, box_path(box, "courses").text, S_IFREG);
    for (int i = 0; i < files.count; i++) {
        const char *dot = strrchr(files.at[i], '.');
        Board board = {.day = NO_DAY};
        if (!dot || strcmp(dot, ".course") != 0) {
            buffer_printf(faults, "%s: not offered, since its name does not end in .course\n",
                          box_path(box, "courses/%s", files.at[i]).text);
            continue;
        }
        text_format(board.box_course.text, NAME_SIZE, "%.*s", (int)(dot - files.at[i]),
                    files.at[i]);
        check_board(box, board, runner, faults);
    }
    list_free(&files);
}

static void check_players(const Profile *box, Buffer *faults)
{
    NameList owners = keys_owners(box, faults);
    list_sort(&owners);
    for (int i = 0; i < owners.count; i++) {
        Path folder = box_folder_of(box, "players", owners.at[i]);
        if (!file_exists(folder.text))
            buffer_printf(faults, "%s: missing, though a key still has that name\n", folder.text);
    }
    list_free(&owners);
}

static void check_boards(const Profile *box, const Runner *runner, Buffer *faults)
{
    NameList boards = box_list(box, box_path(box, "board").text, S_IFDIR);
    Day day;
    for (int i = 0; i < boards.count && !runner_cancelled(runner); i++)
        if (day_parse(boards.at[i], &day))
            check_board(box, (Board){.day = day}, runner, faults);
    list_free(&boards);
}

void admin_check(const Profile *box, bool served, const Runner *runner, Buffer *faults)
{
    check_modes(box, served, faults);
    limits_load(box, faults);
    check_welcome(box, faults);
    char address[SHARE_ADDRESS_SIZE];
    Error error;
    if (!board_read_address(box, address, &error))
        buffer_printf(faults, "%s\n", error.text);
    check_courses(box, runner, faults);
    check_players(box, faults);
    check_boards(box, runner, faults);
}
