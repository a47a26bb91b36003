/* Each change of several files on a box is stopped at each of its steps, in each of three ways. */
#include "lib/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "arcade/admin.h"
#include "arcade/door.h"
#include "arcade/keys.h"

#define NOW "2027-01-05T12:00" /* the day of ada's entry in box-1 */
#define NUMBER "123456789012"

typedef enum { KILL, FAIL_ONCE, FAIL_FROM_THEN_ON, FAULT_COUNT } Fault;
enum { REFUSED = 1, FAULT_CAME = 2 }; /* bits of the exit status */

static Fault fault;
static int faulty_step, steps; /* from 1 */
static Profile box;
static Buffer out;
static Error error;

static bool fails(void)
{
    if (!faulty_step || ++steps < faulty_step || (fault == FAIL_ONCE && steps > faulty_step))
        return false;
    if (fault == KILL)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* The game's code is linked to these four in place of the C library's. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): its names are reserved */
int rename(const char *from, const char *to)
{
    return fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int mkdir(const char *path, mode_t mode)
{
    return fails() ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int remove(const char *path)
{
    return fails() ? -1 : unlink(path) == 0 ? 0 : rmdir(path);
}

int fsync(int fd)
{
    (void)fd;
    return fails() ? -1 : 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static bool answer_at_door(const char *typed)
{
    static Door door;
    box.key = "new";
    door = (Door){&box, .limits = {{NO_LIMIT, NO_LIMIT, NO_LIMIT, NO_LIMIT}}};
    return door_answer(&door, typed, &error);
}

static bool link_bobs_key(const char *typed)
{
    box.key = "b";
    profile_set_player(&box, "bob");
    return door_link(&box, typed, &(Text){""}, &error);
}

static bool run_task(int task)
{
    switch (task) {
    case 0:
        return answer_at_door("newcomer");
    case 1:
        return answer_at_door(NUMBER);
    case 2:
        return link_bobs_key(NUMBER);
    case 3:
        return link_bobs_key("bobby");
    case 4:
        return admin_rename(&box, "ada", "eve", &out, &error);
    case 5:
        return admin_ban(&box, "ada", &out, &error);
    case 6:
        return admin_unban(&box, "cy", &out, &error);
    case 7:
        return admin_give_back(&box, "ada", &out, &error);
    default:
        return admin_prune(&box, 7, false, &out, &error);
    }
}
#define TASKS 9

static void put(const char *name, const char *text)
{
    Buffer bytes = {0};
    buffer_text(&bytes, text);
    ck_assert(box_write(&box, box_path(&box, "%s", name).text, &bytes, &error));
}

static void put_key(const char *name, const char *player)
{
    put(name,
        text_of("slingstar key 1\nplayer %s\nminute %d\n", player, clock_minute(&box.clock)).text);
}

static bool copy_into_box(void *top, const char *path, const struct stat *status)
{
    Path copy = path_format("%s%s", box.host.text, path + strlen(top));
    if (S_ISDIR(status->st_mode))
        return mkdir(copy.text, 0755) == 0 || errno == EEXIST;
    Buffer text = {0};
    int fd = creat(copy.text, 0644);
    ck_assert(file_read(path, &text, &error) && file_write_all(fd, text.bytes, text.size));
    close(fd);
    buffer_free(&text);
    return true;
}

/* Only the files of dee, a visitor, are old enough to be pruned. */
static bool set_time(void *unused, const char *path, const struct stat *status)
{
    (void)unused, (void)status;
    time_t time = strstr(path, "/players/dee") ? 1 : (time_t)clock_minute(&box.clock) * 60;
    ck_assert_int_eq(utime(path, &(struct utimbuf){time, time}), 0);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void make_box(void)
{
    char directory[] = "change-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(directory));
    ck_assert(profile_open_box(&box, directory, &error));
    clock_make_manual(&box.clock);
    ck_assert(clock_set(&box.clock, NOW, &error));
    Path stored = path_format("%s/tests/data/box-1", getenv("SRCDIR"));
    file_walk(stored.text, copy_into_box, stored.text);
    put_key("keys/a", "ada");
    put_key("keys/b", "bob");
    put_key("keys/b+1", "bobby");
    put_key("keys/d", "dee");
    put_key("keys/e", "dee");
    put_key("links/" NUMBER, "ada");
    put("players/dee/settings", "");
    put("arrivals", "slingstar arrivals 1\n");
    put("banned/cy/2027-01-04", "an entry");
    put("banned/cy/2027-01-05", "another");
}

/* An empty folder means something only as a player's or a ban's. Names in `void` are random. */
static bool describe(void *list, const char *path, const struct stat *status)
{
    const char *name = path + strlen(box.host.text);
    Buffer text = {0};
    if (strcmp(name, "/online") == 0)
        return false;
    buffer_printf(&text, "%s\n", strstr(name, "/void/") ? "void" : name);
    if (S_ISREG(status->st_mode))
        ck_assert(file_read(path, &text, &error));
    if (S_ISREG(status->st_mode) || strrchr(name, '/') == name + strlen("/players") ||
        strncmp(name, "/banned/", strlen("/banned/")) == 0)
        list_add(list, text.bytes);
    buffer_free(&text);
    return true;
}

static Buffer contents(void)
{
    NameList files = {0};
    Buffer all = {0};
    file_walk(box.host.text, describe, &files);
    list_sort(&files);
    for (int i = 0; i < files.count; i++)
        buffer_text(&all, files.at[i]);
    list_free(&files);
    return all;
}

static bool holds(const Buffer *wanted)
{
    Buffer now = contents();
    bool same = strcmp(buffer_string(&now), buffer_string(wanted)) == 0;
    buffer_free(&now);
    return same;
}

/* Runs the task in a process of its own, and returns that one's status. */
static int attempt(int task, int step)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        faulty_step = step;
        bool done = run_task(task);
        _exit((done ? 0 : REFUSED) | (steps >= step ? FAULT_CAME : 0));
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

static void copy_box(Path *original)
{
    box.host = path_format("%s-copy", original->text);
    ck_assert(nftw(box.host.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT);
    file_walk(original->text, copy_into_box, original->text);
    file_walk(box.host.text, set_time, NULL);
}

START_TEST(a_change_happens_whole_or_not_at_all)
{
    int task = _i / FAULT_COUNT;
    fault = (Fault)(_i % FAULT_COUNT);
    make_box();
    Path original = box.host;
    Buffer before = contents();
    copy_box(&original);
    ck_assert_int_eq(WEXITSTATUS(attempt(task, 0)) & REFUSED, 0);
    Buffer after = contents();
    ck_assert(!holds(&before));
    int step = 0;
    for (bool came = true; came;) {
        copy_box(&original);
        int status = attempt(task, ++step);
        bool killed = WIFSIGNALED(status);
        bool refused = !killed && WEXITSTATUS(status) & REFUSED;
        came = killed || WEXITSTATUS(status) & FAULT_CAME;
        ck_assert(!killed || WTERMSIG(status) == SIGKILL);
        if (fault != FAIL_ONCE || !refused)
            ck_assert_msg(admin_recover(&box, &error), "%s", error.text);
        ck_assert_msg(killed ? holds(&before) || holds(&after) : holds(refused ? &before : &after),
                      "task %d, step %d", task, step);
    }
    ck_assert_int_gt(step, 1);
    buffer_free(&before);
    buffer_free(&after);
}
END_TEST

START_TEST(a_list_of_steps_cannot_reach_outside_the_box)
{
    make_box();
    put("change/steps", "slingstar change 1\nfrom ../taken\nto arrivals\n");
    ck_assert(!admin_recover(&box, &error));
    assert_contains(error.text, "steps:2: the path leads out of the box");
    Door door;
    box.key = "a";
    ck_assert(!door_enter(&door, &box));
    assert_contains(door.refusal.text, "in the middle of a change");
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_change_happens_whole_or_not_at_all, 0, TASKS * FAULT_COUNT);
    tcase_add_test(tests, a_list_of_steps_cannot_reach_outside_the_box);
}
