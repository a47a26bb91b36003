#include "term/loop.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "term/burst.h"
#include "term/decoder.h"
#include "term/info.h"
#include "term/signals.h"

#define READ_BYTES 1024
#define QUEUE_LIMIT 2048 /* inputs; beyond it the rest wait in the kernel, and none is lost */
#define REPEAT_GAP (60 * MILLISECOND)            /* keys closer than this are one key, held */
#define LONGEST_SLEEP_STEPS (STEPS_PER_PASS - 2) /* so that a low frame rate loses no time */

#define CLOCK_MARK '\036' /* it encloses a request to a manual clock, and the answer */

typedef struct {
    bool reading, running;
    int milliseconds, wakeups;
    Micros end;
} ClockRequest;

typedef struct {
    Terminal *terminal;
    const LoopClient *client;
    LoopOptions options;
    Decoder *decoder;
    Buffer queue; /* of Inputs that the client has yet to take */
    Burst burst;
    ClockRequest request;
    StepClock clock;
    Micros now, last_input, next_frame;
    Micros held_until; /* a held key counts as released if it has not repeated by then */
    bool moving;       /* as of the last pass */
    bool changed;      /* since the last frame */
    bool urgent;       /* a key changed it, so the frame does not wait for the frame rate */
    bool woken;
} Loop;

static Micros sooner(Micros a, Micros b)
{
    return a < b ? a : b;
}

static bool has_room(const Loop *loop)
{
    return loop->queue.size < QUEUE_LIMIT * sizeof(Input);
}

static bool is_key(const Input *input, const char *name)
{
    return input->kind == INPUT_KEY && input->phase == PHASE_PRESS && !strcmp(input->key, name);
}

/* With the kitty protocol on, the tty no longer sees Ctrl-C and Ctrl-Z. It would tell the whole
 * job. */
static void signal_job(int number)
{
    kill(tcgetpgrp(STDIN_FILENO) == getpgrp() ? 0 : getpid(), number);
}

static void sort_inputs(Loop *loop)
{
    for (Input input; decoder_next(loop->decoder, &input);) {
        if (is_key(&input, "C-c")) {
            signal_job(SIGINT);
        } else if (is_key(&input, "C-z")) {
            if (!loop->terminal->locked)
                signal_job(SIGTSTP);
        } else if (input.kind >= INPUT_STATUS) {
            terminal_take_answer(loop->terminal, &input);
            loop->changed |= loop->terminal->extras_have_question;
        } else {
            loop->terminal->releases_seen |=
                input.kind == INPUT_KEY && input.phase == PHASE_RELEASE;
            buffer_add(&loop->queue, (const char *)&input, sizeof input);
            if (input.kind == INPUT_KEY && loop->now < loop->last_input + REPEAT_GAP)
                loop->held_until = loop->now + REPEAT_GAP;
            loop->last_input = loop->now;
        }
    }
}

/* Takes requests out of the bytes before they are decoded, so that time can pass in the middle of
 * an escape sequence. Returns how many bytes are left. */
static size_t take_clock_requests(Loop *loop, char *bytes, size_t size)
{
    ClockRequest *request = &loop->request;
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == CLOCK_MARK)
            *request = (ClockRequest){!request->reading, request->reading,
                                      .end = loop->now + request->milliseconds * MILLISECOND};
        else if (!request->reading)
            bytes[kept++] = bytes[i];
        else if (isdigit((unsigned char)bytes[i]) && request->milliseconds < INT_MAX / 10)
            request->milliseconds = request->milliseconds * 10 + (bytes[i] - '0');
    }
    return kept;
}

/* Stands in for sleeping until `due`, and returns the timeout for poll. The clock waits for the
 * terminal to take each frame, so that a slow reader changes nothing. */
static int run_manual_clock(Loop *loop, Micros due)
{
    ClockRequest *request = &loop->request;
    if (due <= loop->now)
        return 0;
    if (!request->running || loop->terminal->unsent.size)
        return -1;
    request->running = loop->now < request->end;
    request->wakeups += due <= request->end;
    loop->terminal->clock->manual = sooner(due, request->end);
    if (!request->running)
        buffer_printf(&loop->terminal->unsent, "%c%d%c", CLOCK_MARK, request->wakeups, CLOCK_MARK);
    return 0;
}

static int poll_timeout(Loop *loop, Micros due)
{
    if (loop->terminal->clock->manual)
        return run_manual_clock(loop, due);
    Micros left = due - clock_monotonic(loop->terminal->clock);
    /* Rounded up, since waking early would mean spinning. */
    return due == NEVER ? -1 : left <= 0 ? 0 : (int)sooner((left - 1) / MILLISECOND + 1, INT_MAX);
}

/* Returns whether there may be more. */
static bool read_input(Loop *loop)
{
    char bytes[READ_BYTES];
    ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    decoder_set_pixels(loop->decoder, loop->terminal->cell_width, loop->terminal->cell_height);
    size_t size = got > 0 ? (size_t)got : 0;
    if (loop->terminal->clock->manual)
        size = take_clock_requests(loop, bytes, size);
    if (size > 0)
        decoder_feed(loop->decoder, bytes, size, loop->now);
    else if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
        loop->terminal->gone = true;
    return got == READ_BYTES;
}

static Micros frame_time(const Loop *loop)
{
    if (loop->terminal->unsent.size > 0)
        return NEVER;
    const Pace *pace = &loop->terminal->pace;
    Micros ready = pace_ready_at(pace, loop->now);
    /* A held key can queue frames without end, so assume that an unmeasured link is slow. */
    Micros limit = sooner(pace->slow_link_free_at, loop->held_until);
    if (terminal_link(loop->terminal) == LINK_UNMEASURED && !loop->moving && limit > ready)
        ready = limit;
    return loop->urgent || ready > loop->next_frame ? ready : loop->next_frame;
}

static Micros wake_time(const Loop *loop)
{
    Micros time = loop->woken ? loop->now : loop->client->alarm(loop->client->context);
    if (has_room(loop))
        time = sooner(time, decoder_deadline(loop->decoder));
    if (loop->changed)
        time = sooner(time, frame_time(loop));
    if (loop->moving) {
        Micros step = loop->now + stepclock_until(&loop->clock, 1);
        time = sooner(time, loop->next_frame > step ? loop->next_frame : step);
        time = sooner(time, loop->now + stepclock_until(&loop->clock, LONGEST_SLEEP_STEPS));
    }
    if (loop->options.idle_limit)
        time = sooner(time, loop->last_input + loop->options.idle_limit);
    return time;
}

/* Sleeps until there is something to do, and takes in what has come. */
static void wait_and_read(Loop *loop)
{
    int timeout = poll_timeout(loop, wake_time(loop));
    struct pollfd watch[] = {
        {STDIN_FILENO, has_room(loop) && !loop->request.running ? POLLIN : 0, 0},
        {loop->terminal->unsent.size ? STDOUT_FILENO : -1, POLLOUT, 0},
        {signals_fd(), POLLIN, 0},
        {loop->terminal->tmux ? fileno(loop->terminal->tmux) : -1, POLLIN, 0}};
    bool interrupted = poll(watch, (nfds_t)COUNT(watch), timeout) < 0;
    loop->now = clock_monotonic(loop->terminal->clock);
    size_t queued = loop->queue.size;
    bool full = false;
    if (watch[0].revents & POLLIN)
        full = read_input(loop);
    else if (watch[0].revents)
        loop->terminal->gone = true;
    else if (has_room(loop) && !interrupted)
        decoder_expire(loop->decoder, loop->now);
    sort_inputs(loop);
    if (loop->queue.size > queued)
        burst_mark(&loop->burst, (void *)(loop->queue.bytes + queued),
                   (int)((loop->queue.size - queued) / sizeof(Input)), full);
    if (watch[1].revents)
        terminal_flush(loop->terminal);
    if (watch[2].revents) {
        signals_drain();
        loop->woken = true;
    }
    if (watch[3].revents)
        terminal_take_tmux_answer(loop->terminal);
}

static void serve_signals(Loop *loop)
{
    if (signals_take(SIGTSTP) && !loop->terminal->locked)
        terminal_suspend(loop->terminal);
    if (signals_take(SIGCONT))
        terminal_resume(loop->terminal);
    if (signals_take(SIGWINCH))
        terminal_refresh(loop->terminal);
    if (loop->terminal->stale)
        loop->changed = loop->urgent = true;
}

static void advance(Loop *loop, Micros elapsed)
{
    const LoopClient *client = loop->client;
    int steps = loop->moving ? stepclock_advance(&loop->clock, elapsed) : 0;
    for (; steps > 0 && client->moving(client->context); steps--) {
        client->step(client->context);
        loop->changed = true;
    }
    if (loop->woken || loop->now >= client->alarm(client->context)) {
        loop->woken = false;
        client->wake(client->context);
        loop->changed = true;
    }
    size_t taken = 0;
    for (Input input; taken < loop->queue.size && !client->done(client->context);) {
        memcpy(&input, loop->queue.bytes + taken, sizeof input);
        if (!client->input(client->context, &input))
            break;
        taken += sizeof input;
        loop->changed = true;
        /* A drag sends far more reports than there are frames. */
        loop->urgent |= input.kind == INPUT_KEY || input.phase != PHASE_REPEAT;
    }
    if (taken > 0)
        buffer_drop(&loop->queue, taken);
    loop->moving = client->moving(client->context);
}

static void present(Loop *loop)
{
    if (loop->changed && frame_time(loop) <= loop->now) {
        Micros period = SECOND / loop->terminal->fps;
        loop->client->draw(loop->client->context);
        terminal_send_frame(loop->terminal);
        /* Counting from when the frame was due makes up for a late wake-up. */
        bool on_time = loop->now >= loop->next_frame && loop->now < loop->next_frame + period / 2;
        loop->next_frame = (on_time ? loop->next_frame : loop->now) + period;
        loop->changed = loop->urgent = false;
    }
    loop->client->drawn(loop->client->context);
}

bool loop_run(Terminal *terminal, const LoopClient *client, LoopOptions options)
{
    Loop loop = {terminal, client, options, .changed = true, .woken = true};
    if (signals_ending())
        return false; /* the signal came while it waited in the background */
    loop.last_input = loop.now = clock_monotonic(terminal->clock);
    present(&loop);
    terminal_ask_tmux(terminal);
    const TerminalInfo *info = terminal_info();
    loop.decoder = decoder_new((Dialect){options.scripted, !info->utf8, info->vt52_arrows});
    bool idle = false;
    while (!idle && !client->done(client->context)) {
        Micros before = loop.now;
        wait_and_read(&loop);
        serve_signals(&loop);
        advance(&loop, loop.now - before);
        if (signals_ending() || terminal->gone)
            break;
        idle = options.idle_limit && loop.now >= loop.last_input + options.idle_limit;
        if (!idle)
            present(&loop);
    }
    decoder_free(loop.decoder);
    buffer_free(&loop.queue);
    burst_free(&loop.burst);
    return idle;
}
