/* The calendar's clock. The DAILY changes at 00:00 UTC. */
#ifndef IO_CLOCK_H
#define IO_CLOCK_H

#include "golf/day.h"

typedef struct {
    char text[24];
} TimeText;

Day today(void);
int today_seconds_left(void);

/* "7h 05m", rounded up to the minute. */
TimeText today_left_text(void);

/* Until that text next changes. */
int today_seconds_to_minute(void);

/* Differs from one call to the next, and from one process to another. */
uint64_t today_entropy(void);

/* A name for a round. Later ones sort later. */
void today_new_id(char *id, size_t size);

#endif
