
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "io/utf8.h"
#include "term/signals.h"
#include "text/console.h"

#include "text/busy.h"

void console_complain(const char *line)
{
    Buffer text = {0};
    buffer_printf(&text, "slingstar: %s\n", utf8_shown(line).text);
    file_write_all(STDERR_FILENO, text.bytes, text.size);
    buffer_free(&text);
}

void console_print(Buffer *text)
{
    if (!file_write_all(STDOUT_FILENO, text->bytes, text->size)) {
        if (errno != EPIPE && errno != EIO) /* then nobody is there to tell */
            console_complain(text_of("standard output: %s", strerror(errno)).text);
        _exit(2);
    }
    buffer_free(text);
}

void console_print_notices(Profile *profile, Events *events)
{
    for (char *line = profile->notices.bytes, *end; line && (end = strchr(line, '\n'));
         line = end + 1) {
        *end = '\0';
        console_complain(line);
        events_message(events, line);
    }
    buffer_clear(&profile->notices);
}

/* Reads a byte at a time, which leaves what follows the game for the next program in a script. */
static bool read_byte(Console *console, char *byte)
{
    int timeout = console->idle_limit ? (int)(console->idle_limit / MILLISECOND) : -1;
    while (!signals_ending()) {
        struct pollfd watch[] = {{STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
        int ready = poll(watch, (nfds_t)COUNT(watch), timeout);
        if ((console->idle = ready == 0))
            return false;
        if (watch[1].revents)
            signals_drain();
        if (signals_take(SIGTSTP) && !console->idle_limit)
            signals_obey(SIGTSTP);
        ssize_t got = watch[0].revents ? read(STDIN_FILENO, byte, 1) : -1;
        if (watch[0].revents && (got >= 0 || (errno != EINTR && errno != EAGAIN)))
            return got == 1;
    }
    return false;
}

bool console_read(Console *console, char line[CONSOLE_LINE_SIZE])
{
    Buffer *out = &console->out;
    signals_install();
    console_print(out);
    console_print_notices(console->profile, console->events);
    buffer_text(out, "> ");
    console_print(out);
    events_flush(console->events);

    size_t length = 0;
    bool more = true;
    for (char byte; (more = read_byte(console, &byte)) && byte != '\n';)
        if (length + 1 < CONSOLE_LINE_SIZE && byte != '\0')
            line[length++] = byte;
    struct pollfd output = {STDOUT_FILENO, 0, 0};
    if (!more && poll(&output, 1, 0) > 0 && output.revents & POLLHUP)
        signals_forsake(STDOUT_FILENO); /* a hang-up is an ending, and not a failure to write */
    Buffer clean = {0};
    encoding_clean(&clean, line, length);
    const char *text = buffer_string(&clean) + strspn(buffer_string(&clean), " \n");
    size_t kept = strlen(text);
    while (kept > 0 && strchr(" \n", text[kept - 1]))
        kept--;
    text_format(line, CONSOLE_LINE_SIZE, "%.*s", (int)kept, text);
    buffer_free(&clean);
    /* A terminal has echoed the end of the line; for a pipe, the answer still starts a new one. */
    if (!more || !isatty(STDIN_FILENO))
        buffer_text(out, "\n");
    return (more || (kept > 0 && !signals_ending() && !isatty(STDIN_FILENO))) &&
           !console_word(line, "quit") && !console_word(line, "q");
}

void console_say(Console *console, const char *text)
{
    if (*text)
        buffer_printf(&console->out, "%s\n", utf8_shown(text).text);
    events_message(console->events, text);
}

void console_apologise(Console *console, const Error *error)
{
    console_say(console, text_of("Sorry, %s.", error->text).text);
}

bool console_load_board(const Profile *profile, Day day, Board *board, Error *error)
{
    Busy busy;
    bool ok = board_load(board, profile, day, busy_begin(&busy, "Flying every round again"), error);
    if (busy_end(&busy))
        return ok;
    board_free(board);
    return error_set(error, "that was interrupted");
}

const char *console_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}
