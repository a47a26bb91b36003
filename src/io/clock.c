#include "io/clock.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/rng.h"

static int64_t now(const Clock *clock)
{
    return (clock->manual ? clock->manual / SECOND : time(NULL)) + clock->ahead;
}

void clock_make_manual(Clock *clock)
{
    const int start = 1000; /* seconds, so that a time of 0 is long past, as it really is */
    *clock = (Clock){now(clock) - start, start * SECOND};
}

Micros clock_monotonic(const Clock *clock)
{
    struct timespec real;
    clock_gettime(CLOCK_MONOTONIC, &real);
    return clock->manual ? clock->manual : real.tv_sec * SECOND + real.tv_nsec / 1000;
}

static int second_of_day(int64_t moment)
{
    return (int)(moment % DAY_SECONDS);
}

bool clock_set(Clock *clock, const char *text, Error *error)
{
    bool whole = strlen(text) == strlen("YYYY-MM-DDTHH:MM");
    unsigned long hour = whole ? strtoul(text + strlen("YYYY-MM-DDT"), NULL, 10) % 24 : 0;
    unsigned long minute = whole ? strtoul(text + strlen("YYYY-MM-DDTHH:"), NULL, 10) % 60 : 0;
    Day day = 0;
    if (!day_parse(text_of("%.10s", text).text, &day) || day < 0 ||
        strcmp(text, text_of("%sT%02lu:%02lu", day_text(day).text, hour, minute).text) != 0)
        return error_set(error, "bad time '%.40s': write YYYY-MM-DDTHH:MM, in UTC, from 1970 on",
                         text);
    clock->ahead += (int64_t)day * DAY_SECONDS + (int64_t)(hour * 60 + minute) * 60 - now(clock);
    return true;
}

Day clock_today(const Clock *clock)
{
    return (Day)(now(clock) / DAY_SECONDS);
}

int clock_minute(const Clock *clock)
{
    return (int)real_min((double)now(clock) / 60, INT32_MAX);
}

Text clock_left(const Clock *clock)
{
    int minutes = (DAY_SECONDS - second_of_day(now(clock)) + 59) / 60;
    return text_of("%dh %02dm", minutes / 60, minutes % 60);
}

int clock_seconds_to_minute(const Clock *clock)
{
    return 60 - second_of_day(now(clock)) % 60;
}

Text clock_new_id(const Clock *clock)
{
    int64_t moment = now(clock);
    int second = second_of_day(moment);
    return text_of("%s-%02d%02d%02d-%08x", day_text((Day)(moment / DAY_SECONDS)).text,
                   second / 3600, second / 60 % 60, second % 60, (unsigned)clock_entropy());
}

uint64_t clock_entropy(void)
{
    struct timespec moment;
    clock_gettime(CLOCK_REALTIME, &moment);
    return rng_stream(hash_int((uint64_t)moment.tv_sec, moment.tv_nsec), (uint64_t)getpid()).state;
}
