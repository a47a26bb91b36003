#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "term/tty.h"

#define DISCARD_AFTER (TTY_EXIT_TIMEOUT + 50 * MILLISECOND)
#define DISCARD_EVERY (50 * MILLISECOND)

static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGQUIT,
                            SIGTRAP, SIGUSR1, SIGUSR2, SIGXCPU, SIGSYS};

static volatile sig_atomic_t pending[NSIG];
static struct sigaction previous_actions[COUNT(fatal)];
static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t watched = -1;

void signals_wake(void)
{
    int saved = errno;
    /* A full pipe wakes the loop just as well. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void on_signal(int number)
{
    bool was_ending = signals_ending();
    pending[number] = true;
    if (signals_ending() && !was_ending)
        setitimer(ITIMER_REAL, &(struct itimerval){{0, DISCARD_EVERY}, {0, DISCARD_AFTER}}, NULL);
    signals_wake();
}

static void on_fatal(int number)
{
    tty_restore(TTY_EXIT_TIMEOUT, true);
    for (int i = 0; i < COUNT(fatal); i++)
        sigaction(fatal[i], &previous_actions[i], NULL);
    raise(number);
}

void signals_watch_output(int fd)
{
    watched = fd;
}

void signals_discard_if_stalled(int fd)
{
    struct pollfd watch = {fd, POLLOUT, 0};
    if (fd < 0 || (poll(&watch, 1, 0) != 0 && !(watch.revents & POLLHUP)))
        return;
    int null = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(null >= 0 ? null : wake_pipe[1], fd); /* an empty root has no /dev */
    if (null >= 0)
        close(null);
}

static void on_alarm(int number)
{
    int saved = errno;
    if (!signals_ending()) { /* it is not our timer's */
        signal(number, SIG_DFL);
        on_fatal(number);
    }
    signals_discard_if_stalled(STDOUT_FILENO);
    signals_discard_if_stalled(STDERR_FILENO);
    signals_discard_if_stalled(watched);
    errno = saved;
}

void signals_install(void)
{
    static char spare_stack[1 << 16]; /* for when the crash is a stack overflow */
    if (wake_pipe[0] >= 0 || pipe(wake_pipe) != 0)
        return;
    for (int i = 0; i < COUNT(wake_pipe); i++) {
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (int i = 0; i < COUNT(caught); i++)
        sigaction(caught[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    for (int i = 0; i < COUNT(fatal); i++)
        sigaction(fatal[i], &(struct sigaction){.sa_handler = on_fatal, .sa_flags = SA_ONSTACK},
                  &previous_actions[i]);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
    signal(SIGPIPE, SIG_IGN); /* it becomes an error of the write that caused it */
}

int signals_fd(void)
{
    return wake_pipe[0];
}

void signals_drain(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) == (ssize_t)sizeof bytes)
        continue;
}

bool signals_take(int number)
{
    if (!pending[number])
        return false;
    pending[number] = false;
    return true;
}

int signals_ending(void)
{
    return pending[SIGHUP] ? SIGHUP : pending[SIGTERM] ? SIGTERM : pending[SIGINT] ? SIGINT : 0;
}

void signals_raise_default(int number)
{
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
}
