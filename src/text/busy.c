#include "text/busy.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "io/pool.h"
#include "term/signals.h"

#define TICKS_A_SECOND 10
/* Nothing is shown for longer than a course takes to make, so that only really slow work prints a
 * line. */
#define QUIET_TICKS 20

static bool quiet;

void busy_set_quiet(void)
{
    quiet = true;
}

static void *watch(void *context)
{
    Busy *busy = context;
    int shown = 0;
    pthread_mutex_lock(&busy->lock);
    for (int tick = 0; !busy->finished; tick++) {
        struct timespec until;
        if (tick >= QUIET_TICKS && tick % TICKS_A_SECOND == 0 && !quiet && isatty(STDERR_FILENO))
            shown = dprintf(STDERR_FILENO, "\r%s... %d s", busy->what.text, tick / TICKS_A_SECOND);
        atomic_store(&busy->cancelled, signals_ending() != 0);
        clock_gettime(CLOCK_REALTIME, &until);
        long nanos = until.tv_nsec + 1000000000 / TICKS_A_SECOND;
        until = (struct timespec){until.tv_sec + nanos / 1000000000, nanos % 1000000000};
        /* NOLINTNEXTLINE(cert-con36-c,bugprone-spuriously-wake-up-functions): a tick may be short
         */
        pthread_cond_timedwait(&busy->ended, &busy->lock, &until);
    }
    pthread_mutex_unlock(&busy->lock);
    if (shown > 0)
        dprintf(STDERR_FILENO, "\r%*s\r", shown, "");
    return NULL;
}

const Runner *busy_begin(Busy *busy, const char *what)
{
    busy->what = text_of("%s", what);
    busy->runner = pool_runner();
    busy->runner.cancelled = &busy->cancelled;
    busy->finished = false;
    atomic_init(&busy->cancelled, false);
    pthread_mutex_init(&busy->lock, NULL);
    pthread_cond_init(&busy->ended, NULL);
    busy->has_thread = pool_start_thread(&busy->thread, watch, busy);
    return &busy->runner;
}

bool busy_end(Busy *busy)
{
    pthread_mutex_lock(&busy->lock);
    busy->finished = true;
    pthread_cond_signal(&busy->ended);
    pthread_mutex_unlock(&busy->lock);
    if (busy->has_thread)
        pthread_join(busy->thread, NULL);
    pthread_cond_destroy(&busy->ended);
    pthread_mutex_destroy(&busy->lock);
    return !atomic_load(&busy->cancelled);
}
