/* The terminal's modes, on standard input and output. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "core/base.h"
#include "core/stepclock.h"

/* How long a silent terminal is waited for, so that every way out takes under a second. */
#define TTY_EXIT_TIMEOUT (700 * MILLISECOND)

typedef struct {
    int columns, rows;
    double aspect; /* as in Surface */
} TtySize;

Micros tty_now(void); /* the real time, even when the game's clock is manual */
TtySize tty_size(void);

/* The bytes a second of a serial line, or 0 if the terminal states no speed of its own. */
int tty_line_rate(void);

/* Stops the process until it is in the foreground. False if a signal came first. */
bool tty_await_foreground(void);

/* Turns off echo, line editing and output processing. `locked` disables Ctrl-Z and Ctrl-\ too.
 * `xon` leaves flow control as the user has it. */
void tty_take(bool locked, bool xon);

/* What tty_restore will send. It must be kept up to date, for a crash may come at any time.
 * `unanswered` counts the answers to PACE_QUESTION that are on their way, and `until` is the real
 * time at which to stop waiting for them. */
void tty_set_exit_sequence(const char *bytes);
void tty_set_unanswered(int unanswered, bool answers, Micros until);

/* Sends the exit sequence, reads away every reply that would otherwise reach the shell, and
 * restores the modes, all within `timeout`. With `drain_reports` it waits one more round trip, for
 * mouse and key-release reports that are still on their way. Safe in a signal handler, and when the
 * tty is not taken. */
void tty_restore(Micros timeout, bool drain_reports);

/* Writes what the terminal takes at once. Returns the count, or -1 if it is gone. */
long tty_write(const char *bytes, size_t size);

/* False too if the terminal is not a console of this machine, whose font could be asked for. */
bool tty_font_has(uint32_t code);

#endif
