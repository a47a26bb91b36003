#include "term/pace.h"

#include <string.h>

#define BACKLOG (25 * MILLISECOND)  /* how much may be queued when another frame is let go */
#define OVERDUE (120 * MILLISECOND) /* an answer this late holds every frame back */
#define GIVE_UP (10 * SECOND)       /* and one this late is taken as lost */
#define OVERHEAD 32                 /* bytes that any write costs in packet headers */
#define MEMORY 0.75                 /* the weight of the past in the running sums */

static Micros later(Micros a, Micros b)
{
    return a > b ? a : b;
}

static Micros cost(const Pace *pace, size_t bytes)
{
    return pace->bytes > 0 ? (Micros)((double)bytes * pace->time / pace->bytes) : 0;
}

bool pace_should_ask(const Pace *pace)
{
    return pace->count == 0 || (pace->answers && pace->count < PACE_MAX_UNANSWERED);
}

void pace_sent(Pace *pace, size_t bytes, bool asked, Micros now)
{
    if (pace->answers && pace->count > 0 && now - pace->unanswered[0].sent >= GIVE_UP) {
        pace->answers = false;
        pace->count = 0;
    }
    pace->busy_until = later(pace->busy_until, now) + cost(pace, bytes + OVERHEAD);
    pace->unasked += bytes + OVERHEAD;
    if (asked) {
        pace->unanswered[pace->count].sent = now;
        pace->unanswered[pace->count++].bytes = pace->unasked;
        pace->unasked = 0;
    }
}

void pace_answered(Pace *pace, Micros now)
{
    if (pace->count == 0)
        return;
    Micros sent = pace->unanswered[0].sent;
    if (!pace->answers || now - sent < pace->round_trip)
        pace->round_trip = now - sent;
    if (pace->answers) {
        /* The link turned to these bytes when they were sent, or when it was done with the last. */
        Micros took = now - later(sent + pace->round_trip, pace->last_answer);
        /* One stall is not the link's speed. */
        pace->time = pace->time * MEMORY + (double)(took < SECOND ? took : SECOND);
        pace->bytes = pace->bytes * MEMORY + (double)pace->unanswered[0].bytes;
    }
    pace->answers = true;
    pace->last_answer = now;
    pace->count--;
    memmove(pace->unanswered, pace->unanswered + 1, (size_t)pace->count * sizeof *pace->unanswered);

    pace->busy_until = now - pace->round_trip;
    for (int i = 0; i < pace->count; i++)
        pace->busy_until = later(pace->busy_until, pace->unanswered[i].sent) +
                           cost(pace, pace->unanswered[i].bytes);
}

Micros pace_ready_at(const Pace *pace, Micros now)
{
    if (!pace->answers || pace->count == 0)
        return now;
    Micros sent = pace->unanswered[0].sent;
    Micros due = later(sent + pace->round_trip, pace->last_answer);
    if (now > due + OVERDUE || pace->count == PACE_MAX_UNANSWERED)
        return later(now, sent + GIVE_UP);
    return later(now, pace->busy_until - BACKLOG);
}
