/* Looks through OpenSSH's own configuration for the mistakes that would give a stranger more than
 * the game. It reads the files, since `sshd -T` tells of only one account and address at a time. */
#ifndef ARCADE_SSHD_CONFIG_H
#define ARCADE_SSHD_CONFIG_H

#include "io/buffer.h"

/* Adds a line to `faults` for each, and returns whether anything there names DIR. */
bool sshd_config_check(const char *directory, Buffer *faults);

#endif
