/* The calendar's clock, in UTC, and the monotonic one. The DAILY changes at 00:00. */
#ifndef IO_CLOCK_H
#define IO_CLOCK_H

#include "core/stepclock.h"
#include "golf/day.h"

/* {0} tells the real time. */
typedef struct {
    int64_t ahead; /* seconds */
    Micros
        manual; /* the monotonic time of a manual clock, or 0. Adding to it moves the date too. */
} Clock;

/* Stops it. From now on it moves only when `manual` is changed. */
void clock_make_manual(Clock *clock);
/* The time by which inputs, steps, frames and alarms go. Safe in a signal handler. */
Micros clock_monotonic(const Clock *clock);

/* Makes it YYYY-MM-DDTHH:MM at this moment. The clock runs on from there. */
bool clock_set(Clock *clock, const char *text, Error *error);
Day clock_today(const Clock *clock);
int clock_minute(const Clock *clock); /* since 1970, and 2^31 - 1 at most */
/* What is left of the day, as "7h 05m", rounded up to the minute; and until that next changes. */
Text clock_left(const Clock *clock);
int clock_seconds_to_minute(const Clock *clock);
/* A name for a round. Later ones sort later. */
Text clock_new_id(const Clock *clock);

/* Differs from one call to the next, and from one process to another. */
uint64_t clock_entropy(void);

#endif
