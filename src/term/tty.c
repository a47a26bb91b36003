#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/kd.h>
#endif

#include "io/clock.h"
#include "term/pace.h"

#define MAX_COLUMNS 1000
#define MAX_ROWS 500

static struct {
    atomic_bool taken;
    int flags; /* of standard output */
    struct termios modes;
    char exit_sequence[512];
    int unanswered;
    bool answers;
    Micros until;
} tty;

Micros tty_now(void)
{
    return clock_monotonic(&(Clock){0});
}

/* A serial line reports no size. */
static int dimension(int reported, const char *variable, int usual, int most)
{
    const char *text = getenv(variable);
    long value = reported > 0 ? reported : text ? strtol(text, NULL, 10) : 0;
    return value <= 0 ? usual : value < most ? (int)value : most;
}

TtySize tty_size(void)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    TtySize size = {dimension(window.ws_col, "COLUMNS", 80, MAX_COLUMNS),
                    dimension(window.ws_row, "LINES", 24, MAX_ROWS), .aspect = 1};
    if (window.ws_xpixel && window.ws_ypixel) {
        double aspect =
            (double)window.ws_ypixel / size.rows / ((double)window.ws_xpixel / size.columns) / 2;
        /* Some clients make their pixels up: 640 x 480 whatever the window. */
        if (aspect > 0.8 && aspect < 1.3 && !(window.ws_xpixel == 640 && window.ws_ypixel == 480))
            size.aspect = aspect;
    }
    return size;
}

int tty_line_rate(void)
{
    static const int lines[][2] = {{B1200, 1200},   {B2400, 2400},    {B4800, 4800},
                                   {B9600, 9600},   {B19200, 19200},  {B38400, 38400},
                                   {B57600, 57600}, {B115200, 115200}};
    const int bits_a_byte = 10;
    struct termios modes;
    speed_t speed = tcgetattr(STDOUT_FILENO, &modes) == 0 ? cfgetospeed(&modes) : B0;
    /* Ptys and consoles say 38400 by default, but only a serial port has modem lines. */
    if (speed == B38400 && ioctl(STDOUT_FILENO, TIOCMGET, &(int){0}) != 0)
        return 0;
    for (int i = 0; i < COUNT(lines); i++)
        if (speed == (speed_t)lines[i][0])
            return lines[i][1] / bits_a_byte;
    return 0;
}

bool tty_font_has(uint32_t code)
{
#ifdef GIO_UNIMAP
    struct unipair pairs[4096];
    struct unimapdesc map = {COUNT(pairs), pairs};
    bool known = ioctl(STDOUT_FILENO, GIO_UNIMAP, &map) == 0;
    for (int i = 0; known && i < map.entry_ct; i++)
        if (pairs[i].unicode == code)
            return true;
#endif
    (void)code;
    return false;
}

static bool tty_in_background(void)
{
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

/* tcdrain changes nothing, but is one of the calls that stop a job in the background. */
bool tty_await_foreground(void)
{
    return !tty_in_background() || tcdrain(STDIN_FILENO) == 0 || errno != EINTR;
}

void tty_take(bool locked, bool xon)
{
    if (!tty.taken)
        tcgetattr(STDIN_FILENO, &tty.modes); /* if it fails the tty is dead, as a read will show */
    tty.flags = fcntl(STDOUT_FILENO, F_GETFL);
    struct termios raw = tty.modes;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | (xon ? 0 : IXON));
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | IEXTEN);
    raw.c_lflag |= ISIG | NOFLSH;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (locked)
        raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    tty.taken = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_set_exit_sequence(const char *bytes)
{
    text_format(tty.exit_sequence, sizeof tty.exit_sequence, "%s", bytes);
}

void tty_set_unanswered(int unanswered, bool answers, Micros until)
{
    tty.unanswered = unanswered;
    tty.answers = answers;
    tty.until = until;
}

/* The flag belongs to the shell as well, so it is on only for the length of the call. A crash
 * that comes meanwhile is put right by the write of the exit sequence. */
static long write_at_once(const char *bytes, size_t size)
{
    fcntl(STDOUT_FILENO, F_SETFL, tty.flags | O_NONBLOCK);
    long wrote = write(STDOUT_FILENO, bytes, size);
    bool full = wrote < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, tty.flags);
    return full ? 0 : wrote;
}

/* When another thread crashes, no frame may follow its exit sequence. */
long tty_write(const char *bytes, size_t size)
{
    return tty.taken ? write_at_once(bytes, size) : 0;
}

static bool wait_for(int fd, short event, Micros until)
{
    for (Micros left; (left = until - tty_now()) > 0;) {
        struct pollfd watch = {fd, event, 0};
        if (poll(&watch, 1, (int)(left / MILLISECOND) + 1) > 0)
            return !(watch.revents & (POLLHUP | POLLERR | POLLNVAL));
    }
    return false;
}

static bool send_all(const char *text, Micros until)
{
    for (size_t left = strlen(text); left > 0;) {
        long wrote = write_at_once(text, left);
        if (wrote < 0 || (wrote == 0 && !wait_for(STDOUT_FILENO, POLLOUT, until)))
            return false;
        text += wrote;
        left -= (size_t)wrote;
    }
    return true;
}

/* Reads a byte at a time, so that what is typed after the last answer is left for the shell. */
static void read_answers(int unanswered, Micros until)
{
    char last[2] = {0};
    for (char byte; unanswered > 0 && wait_for(STDIN_FILENO, POLLIN, until);) {
        if (tty_in_background() || read(STDIN_FILENO, &byte, 1) != 1)
            return;
        unanswered -= last[0] == '[' && last[1] == '0' && byte == 'n';
        last[0] = last[1];
        last[1] = byte;
    }
}

void tty_restore(Micros timeout, bool drain_reports)
{
    if (!atomic_exchange(&tty.taken, false))
        return;
    Micros start = tty_now();
    Micros until = start + timeout;
    if (!send_all(tty.exit_sequence, start + timeout / 2)) {
        /* Nobody is reading. Make room, so that the exit sequence is there when somebody does. */
        tcflush(STDOUT_FILENO, TCOFLUSH);
        send_all(tty.exit_sequence, until);
    } else if (tty.answers) {
        /* The last answer comes after any mouse report that was sent before the mouse went off. */
        bool asked = drain_reports && !tty_in_background() && send_all(PACE_QUESTION, until);
        read_answers(tty.unanswered + asked, until);
    } else {
        read_answers(tty.unanswered, tty.until < until ? tty.until : until);
    }
    tty.unanswered = 0;
    if (!tty_in_background()) /* or else the modes are the shell's by now */
        tcsetattr(STDIN_FILENO, TCSANOW, &tty.modes);
}
