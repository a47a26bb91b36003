#include "term/pace.h"

#include <string.h>

#define BACKLOG (25 * MILLISECOND)  /* how much may be queued when another frame is let go */
#define OVERDUE (120 * MILLISECOND) /* an answer this late holds every frame back */
#define GIVE_UP (10 * SECOND)       /* an answer this late is taken as lost */
#define OVERHEAD 32                 /* bytes that any write costs in packet headers */
#define MEMORY 0.75                 /* the weight of the past in the running sums */
#define DRIFT 4             /* answers over which a longer round trip comes to be believed */
#define SLOW_RATE 4000      /* bytes a second that we get of a 5 kB/s link */
#define SLOW_TMUX_RATE 3200 /* the same through tmux, which sends more than we do */

/* Bytes a second that keep a link in its class. To rise into it takes twice as many. */
#define MEDIUM_RATE 12000
#define FAST_RATE 60000
#define MEASURABLE_BYTES 1200
#define JITTER (20 * MILLISECOND)

/* Small frames on a fast link share a question. */
#define SMALL_BYTES 256
#define SMALL_COST (4 * MILLISECOND)
#define ASK_EVERY (100 * MILLISECOND)

static Micros later(Micros a, Micros b)
{
    return a > b ? a : b;
}

static Micros cost(const Pace *pace, size_t bytes)
{
    if (pace->line_rate)
        return (Micros)bytes * SECOND / pace->line_rate;
    return pace->bytes > 0 ? (Micros)((double)bytes * pace->time / pace->bytes) : 0;
}

static LinkQuality quality_of(LinkQuality before, Micros rate)
{
    if (rate >= (before == LINK_SLOW || before == LINK_MEDIUM ? 2 * FAST_RATE : FAST_RATE))
        return LINK_FAST;
    return rate >= (before == LINK_SLOW ? 2 * MEDIUM_RATE : MEDIUM_RATE) ? LINK_MEDIUM : LINK_SLOW;
}

Pace pace_begin(LinkQuality known, bool local, int line_rate)
{
    return (Pace){.quality = line_rate && !known ? quality_of(known, line_rate) : known,
                  .local = local,
                  .line_rate = line_rate};
}

bool pace_is_local_and_fast(const Pace *pace)
{
    return pace->local && pace->answers &&
           (pace->quality == LINK_UNMEASURED || pace->quality == LINK_FAST);
}

bool pace_should_ask(const Pace *pace, size_t bytes, bool needed, Micros now)
{
    if (!pace->answers)
        return pace->count < 2; /* one times the round trip, and the next the first frame */
    bool small = pace->unasked + bytes < SMALL_BYTES && cost(pace, bytes + OVERHEAD) < SMALL_COST;
    bool due = !pace_is_local_and_fast(pace) && (!small || now >= pace->last_question + ASK_EVERY);
    return pace->count < PACE_MAX_UNANSWERED && (needed || due);
}

void pace_sent(Pace *pace, size_t bytes, bool asked, Micros now)
{
    if (pace->answers && pace->count > 0 && now - pace->unanswered[0].sent >= GIVE_UP) {
        pace->answers = false;
        pace->count = 0;
    }
    pace->slow_link_free_at = now + (Micros)(bytes + OVERHEAD) * SECOND / SLOW_TMUX_RATE;
    if (pace_is_local_and_fast(pace) && !asked)
        return;
    pace->busy_until = later(pace->busy_until, now) + cost(pace, bytes + OVERHEAD);
    pace->unasked += bytes + OVERHEAD;
    if (asked) {
        pace->last_question = now;
        pace->unanswered[pace->count].sent = now;
        pace->unanswered[pace->count++].bytes = pace->unasked;
        pace->unasked = 0;
    }
}

/* A late answer makes the next one look quick. So the quality is lowered only if even the
 * shortest time that the write can have taken is too slow, and raised only if the longest is fast.
 */
static LinkQuality reclassify(LinkQuality before, size_t bytes, Micros least, Micros most)
{
    LinkQuality at_best = quality_of(before, (Micros)bytes * SECOND / later(least - JITTER, 1));
    LinkQuality at_worst = quality_of(before, (Micros)bytes * SECOND / later(most - JITTER, 1));
    return at_best < before ? at_best : at_worst > before ? at_worst : before;
}

void pace_answered(Pace *pace, Micros now)
{
    if (pace->count == 0)
        return;
    Micros sent = pace->unanswered[0].sent;
    /* Many ptys state 9600 baud, and are found out by answering sooner than such a line could. */
    if (pace->line_rate && 2 * (now - sent) < cost(pace, pace->unanswered[0].bytes)) {
        pace->line_rate = 0;
        pace->quality = LINK_UNMEASURED;
    }
    /* If this write had the link to itself, the round trip is at least this, on any link. */
    Micros at_least = now - sent -
                      (Micros)pace->unanswered[0].bytes * SECOND /
                          (pace->line_rate ? pace->line_rate : SLOW_RATE);
    if (!pace->answers || now - sent < pace->round_trip)
        pace->round_trip = now - sent;
    else if (sent >= pace->last_answer && at_least > pace->round_trip)
        pace->round_trip += (at_least - pace->round_trip) / DRIFT;
    if (pace->answers) {
        /* The link began on these bytes when they were sent, or when it finished the write before.
         */
        Micros took = now - later(sent + pace->round_trip, pace->last_answer);
        if (pace->unanswered[0].bytes >= MEASURABLE_BYTES)
            pace->quality = reclassify(pace->quality, pace->unanswered[0].bytes, took,
                                       now - sent - pace->round_trip);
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
    pace->busy_until += cost(pace, pace->unasked);
}

bool pace_is_overdue(const Pace *pace, Micros now)
{
    if (!pace->answers || pace->count == 0)
        return false;
    Micros turn = later(pace->unanswered[0].sent + pace->round_trip, pace->last_answer);
    return now > turn + cost(pace, pace->unanswered[0].bytes) + OVERDUE;
}

Micros pace_delay(const Pace *pace, Micros now)
{
    return later(pace->busy_until - now, 0) + pace->round_trip;
}

Micros pace_ready_at(const Pace *pace, Micros now)
{
    if (pace->answers && pace->count == 0)
        return now;
    if (pace_is_overdue(pace, now) || pace->count == PACE_MAX_UNANSWERED)
        return later(now, pace->unanswered[0].sent + GIVE_UP);
    return later(now, pace->busy_until - BACKLOG);
}
