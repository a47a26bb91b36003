#include "arcade/accounts.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/file.h"

#define MOST_SECONDS 30 /* for a script, which may wait on a file that an account controls */

enum { NAME, PASSWORD, UID, GID, COMMENT, HOME, SHELL, FIELD_COUNT };

static bool become(const Account *account)
{
    return setgroups((size_t)account->group_count, account->groups) == 0 &&
           setgid(account->groups[0]) == 0 && setuid(account->uid) == 0 &&
           (chdir(account->home) == 0 || chdir("/") == 0);
}

static _Noreturn void run_child(const Account *account, const char *script, const char *argument,
                                int output)
{
    /* Root's own environment is not for other accounts to see. */
    char *plain[] = {(char[]){"PATH=/usr/local/bin:/usr/bin:/bin"}, NULL};
    alarm(MOST_SECONDS);
    if (setsid() >= 0 && dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
        (!account || become(account)))
        execle("/bin/sh", "sh", "-c", script, "sh", argument, (char *)NULL,
               account ? plain : environ);
    perror("cannot start a shell");
    _exit(EXIT_FAILURE);
}

int account_run(const Account *account, const char *script, const char *argument, Buffer *said)
{
    int ends[2];
    int status = 0;
    char bytes[4096];
    buffer_clear(said);
    if (pipe2(ends, O_CLOEXEC) != 0) {
        buffer_text(said, strerror(errno));
        return -1;
    }
    pid_t child = fork();
    if (child == 0)
        run_child(account, script, argument, ends[1]);
    if (child < 0)
        buffer_text(said, strerror(errno));
    close(ends[1]);
    for (ssize_t got;
         said->size < FILE_MAX_BYTES && (got = read(ends[0], bytes, sizeof bytes)) > 0;)
        buffer_add(said, bytes, (size_t)got);
    close(ends[0]);
    while (said->size > 0 && strchr("\r\n", said->bytes[said->size - 1]))
        said->bytes[--said->size] = '\0';
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? WEXITSTATUS(status)
               : -1;
}

static bool find_groups(Account *account, Error *error)
{
    Buffer said = {0};
    bool ok = (account_run(NULL, "id -G -- \"$1\"", account->name, &said) == 0 && said.size > 0) ||
              error_set(error, "id -G %.64s: %.400s", account->name, buffer_string(&said));
    for (char *rest = said.bytes; ok && rest;) {
        account->groups = mem_grow(account->groups, account->group_count, sizeof(gid_t));
        account->groups[account->group_count++] = (gid_t)strtoul(strsep(&rest, " "), NULL, 10);
    }
    buffer_free(&said);
    return ok;
}

bool accounts_each(void (*visit)(void *context, const Account *account), void *context,
                   Error *error)
{
    Buffer said = {0};
    bool ok = account_run(NULL, "getent passwd", "", &said) == 0 ||
              error_set(error, "getent passwd: %.400s", buffer_string(&said));
    for (char *rest = said.bytes; ok && rest;) {
        char *line = strsep(&rest, "\n");
        const char *fields[FIELD_COUNT];
        for (int i = 0; i < FIELD_COUNT; i++)
            fields[i] = line ? strsep(&line, ":") : "";
        Account account = {fields[NAME], fields[HOME], *fields[SHELL] ? fields[SHELL] : "/bin/sh",
                           .uid = (uid_t)strtoul(fields[UID], NULL, 10)};
        ok = find_groups(&account, error);
        if (ok)
            visit(context, &account);
        free(account.groups);
    }
    buffer_free(&said);
    return ok;
}

bool account_is_in(const Account *account, gid_t group)
{
    for (int i = 0; i < account->group_count; i++)
        if (account->groups[i] == group)
            return true;
    return false;
}
