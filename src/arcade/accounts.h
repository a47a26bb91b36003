/* This machine's Unix accounts, and shell scripts run as one of them. They are listed by `getent`
 * and `id`, because the static binary cannot have the C library's name service. */
#ifndef ARCADE_ACCOUNTS_H
#define ARCADE_ACCOUNTS_H

#include <sys/types.h>

#include "io/buffer.h"

#define SCRIPT_NOT_FOUND 127 /* the shell's status for a missing program */

typedef struct {
    const char *name, *home, *shell;
    uid_t uid;
    gid_t *groups; /* its own first */
    int group_count;
} Account;

/* Calls `visit` with each account. It fails, perhaps part of the way, if they cannot be listed. */
bool accounts_each(void (*visit)(void *context, const Account *account), void *context,
                   Error *error);

bool account_is_in(const Account *account, gid_t group);

/* Runs a script with `argument` as $1, and with no input or terminal. Sets `said` to its output and
 * errors, without the last newline, and returns its status, or -1. Only root can give an account;
 * with NULL the script runs as this process does. */
int account_run(const Account *account, const char *script, const char *argument, Buffer *said);

#endif
