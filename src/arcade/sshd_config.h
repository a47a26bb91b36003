/* Asks sshd what it would do with each account, to learn whether the players get this box's game
 * and nothing more. The players' accounts are those that can write to DIR, other than root. */
#ifndef ARCADE_SSHD_CONFIG_H
#define ARCADE_SSHD_CONFIG_H

#include "io/buffer.h"

/* Adds a line to `faults` for each, and one to `unchecked` for each thing that it could not find
 * out. Returns whether sshd sends anyone to DIR. */
bool sshd_config_check(const char *directory, Buffer *faults, Buffer *unchecked);

#endif
