#include "arcade/admin.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/sshd_config.h"
#include "cli/command.h"
#include "io/suggest.h"
#include "io/utf8.h"
#include "text/busy.h"
#include "text/console.h"

#define LEAST_DAYS 7
#define MOST_DAYS 36500

typedef enum { PLAYERS, RENAME, BAN, UNBAN, GIVE_BACK, PRUNE, CHECK, TASK_COUNT } AdminTask;

static const struct {
    const char *name, *arguments, *help;
    int count;
    unsigned options;
} tasks[TASK_COUNT] = {
    {"players", "", "list them", 0, OPTION_BIT(OPTION_JSON)},
    {"rename", "NAME NEW", "rename a player, on every board too", 2, 0},
    {"ban", "NAME", "keep a player out, and off the boards", 1, 0},
    {"unban", "NAME", "undo that", 1, 0},
    {"give-back", "NAME", "allow a new ranked attempt at today's DAILY", 1, 0},
    {"prune", "DAYS", "remove older unranked rounds, and idle visitors", 1,
     OPTION_BIT(OPTION_DRY_RUN)},
    {"check", "", "name what is wrong with the set-up", 0, 0},
};

void command_admin_describe(Buffer *out)
{
    for (int task = 0; task < TASK_COUNT; task++)
        buffer_printf(out, "  %-24s %s\n",
                      text_of("%s %s", tasks[task].name, tasks[task].arguments).text,
                      tasks[task].help);
}

static bool read_task(const Invocation *call, AdminTask *task, Error *error)
{
    const Options *options = &call->options;
    const char *word = call->arguments[0];
    const char *names[TASK_COUNT];
    for (*task = 0; *task < TASK_COUNT && strcmp(names[*task] = tasks[*task].name, word) != 0;)
        ++*task;
    if (*task == TASK_COUNT) {
        const char *nearest = suggest_nearest(word, names, TASK_COUNT);
        return error_set(error,
                         nearest ? "unknown task '%.40s'; did you mean '%s'?"
                                 : "unknown task '%.40s'; try --help",
                         word, nearest);
    }
    if (call->count - 1 != tasks[*task].count)
        return error_set(error, "write admin %s %s%s--host DIR", word, tasks[*task].arguments,
                         tasks[*task].count ? " " : "");
    if (!profile_is_hosted(&call->profile))
        return error_set(error, "admin looks after a shared box, and needs --host DIR");
    if (options->text[OPTION_PLAYER] || options->text[OPTION_KEY])
        return error_set(error, "admin is not for players, and takes no --player or --key");
    return options_check(options, tasks[*task].options, text_of("admin %s", word).text, error);
}

static bool prune(const Invocation *call, Buffer *out, Error *error)
{
    const char *text = call->arguments[1];
    long days = strtol(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || days < LEAST_DAYS || days > MOST_DAYS)
        return error_set(error, "prune takes a whole number of days from %d to %d, not '%.40s'",
                         LEAST_DAYS, MOST_DAYS, text);
    return admin_prune(&call->profile, (int)days, call->options.text[OPTION_DRY_RUN], out, error);
}

static bool run(const Invocation *call, AdminTask task, Buffer *out, Buffer *unchecked,
                Error *error)
{
    const Profile *box = &call->profile;
    char player[PLAYER_NAME_SIZE];
    Busy busy;
    /* Only root can ask sshd. */
    bool served = task == CHECK && sshd_config_check(box->host.text, out, unchecked);
    if (!admin_drop_privileges(box, error) || !admin_recover(box, error) ||
        (strstr(tasks[task].arguments, "NAME") &&
         !admin_find(box, call->arguments[1], player, error)))
        return false;
    switch (task) {
    case PLAYERS:
        admin_list(box, call->json, out);
        break;
    case RENAME:
        return admin_rename(box, player, call->arguments[2], out, error);
    case BAN:
        return admin_ban(box, player, out, error);
    case UNBAN:
        return admin_unban(box, player, out, error);
    case GIVE_BACK:
        return admin_give_back(box, player, out, error);
    case PRUNE:
        return prune(call, out, error);
    case CHECK:
        admin_check(box, served, busy_begin(&busy, "Flying every round again"), out);
        return busy_end(&busy) || error_set(error, "that was interrupted");
    case TASK_COUNT:
        break;
    }
    return true;
}

Status command_admin(Invocation *call)
{
    AdminTask task;
    Buffer output = {0};
    Buffer unchecked = {0};
    Buffer shown = {0};
    Error error;
    if (!read_task(call, &task, &error))
        return command_fail("%s", error.text);
    bool ok = run(call, task, &output, &unchecked, &error);
    bool faulty = task == CHECK && output.size > 0;
    buffer_text(&output, buffer_string(&unchecked));
    if (ok && task == CHECK && !faulty)
        buffer_text(&output,
                    unchecked.size ? "No fault was found in the rest.\n" : "Nothing is wrong.\n");
    utf8_add_shown(&shown, buffer_string(&output),
                   SIZE_MAX); /* it quotes names that players chose */
    console_print(call->json ? &output : &shown);
    buffer_free(&output);
    buffer_free(&unchecked);
    buffer_free(&shown);
    return !ok ? command_fail("%s", error.text) : faulty ? STATUS_NO : STATUS_DONE;
}
