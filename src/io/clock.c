#include "io/clock.h"

#include <time.h>
#include <unistd.h>

#include "core/rng.h"

static struct timespec now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return time;
}

Day today(void)
{
    return (Day)(now().tv_sec / DAY_SECONDS);
}

int today_seconds_left(void)
{
    return DAY_SECONDS - (int)(now().tv_sec % DAY_SECONDS);
}

TimeText today_left_text(void)
{
    TimeText out;
    int minutes = (today_seconds_left() + 59) / 60;
    text_format(out.text, sizeof out.text, "%dh %02dm", minutes / 60, minutes % 60);
    return out;
}

int today_seconds_to_minute(void)
{
    return (today_seconds_left() - 1) % 60 + 1;
}

uint64_t today_entropy(void)
{
    struct timespec time = now();
    Rng rng =
        rng_stream(hash_int(hash_int(HASH_START, time.tv_sec), time.tv_nsec), (uint64_t)getpid());
    return rng_next(&rng);
}

void today_new_id(char *id, size_t size)
{
    struct timespec time = now();
    int second = (int)(time.tv_sec % DAY_SECONDS);
    text_format(id, size, "%s-%02d%02d%02d-%08x", day_text((Day)(time.tv_sec / DAY_SECONDS)).text,
                second / 3600, second / 60 % 60, second % 60, (unsigned)today_entropy());
}
