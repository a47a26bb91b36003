/* Signals, turned into flags and a descriptor that the loop can poll. A crash gives the terminal
 * back before it ends the process. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* Call before ncurses starts, which then leaves the handlers alone. */
void signals_install(void);

/* Readable after a signal or signals_wake, until signals_drain. */
int signals_fd(void);
void signals_drain(void);

/* May be called from any thread. */
void signals_wake(void);

/* Whether this one has come since it was last taken. */
bool signals_take(int number);

/* INT, TERM or HUP if one has come, or else 0. */
int signals_ending(void);

/* Shortly after such a signal, standard output, standard error and this descriptor are each put
 * through signals_discard_if_stalled, so that no blocked write holds up the way out. */
void signals_watch_output(int fd);

/* If nobody is reading from this descriptor, discards all that is written to it from now on. */
void signals_discard_if_stalled(int fd);

/* Lets a signal have its default effect: stopping, for TSTP, or ending the process. */
void signals_raise_default(int number);

#endif
