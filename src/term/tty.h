/* The terminal's modes, on standard input and output. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "core/base.h"
#include "core/stepclock.h"

/* What a terminal that says nothing is waited for, so that every way out takes under a second. */
#define TTY_PATIENCE (700 * MILLISECOND)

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

/* What tty_give_back will send. It must be kept up to date, for a crash may come at any time.
 * `owed` counts the answers to PACE_QUESTION that are on their way, and `until` is how long they
 * are worth waiting for. */
void tty_set_farewell(const char *bytes);
void tty_set_owed(int owed, bool answers, Micros until);

/* Sends the farewell, reads away every reply that would otherwise reach the shell, and restores
 * the modes, all within `patience`. With `thorough` it spends a round trip on reports of the mouse
 * and of keys coming up. Safe in a signal handler, and when the tty is not taken. */
void tty_give_back(Micros patience, bool thorough);

/* Writes what the terminal takes at once. Returns the count, or -1 if it is gone. */
long tty_write(const char *bytes, size_t size);

/* False too if the terminal is not a console of this machine, whose font could be asked for. */
bool tty_font_has(uint32_t code);

#endif
