#include "text/console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "formats/code.h"
#include "io/utf8.h"
#include "term/signals.h"
#include "text/output.h"

#define PASTE_GAP_MS 200
#define NOT_TEXT "\xff" /* kept in place of a NUL, which would cut a string short */

void console_complain(const char *line)
{
    Buffer text = {0};
    buffer_printf(&text, "slingstar: %s\n", utf8_shown(line).text);
    output_write(STDERR_FILENO, &text);
    buffer_free(&text);
}

void console_print(Buffer *text)
{
    if (!output_write(STDOUT_FILENO, text)) {
        if (errno != EPIPE && errno != EIO) /* those mean that the reader has gone */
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
    if ((console->idle = output_has_stalled()))
        return false;
    if (console->ahead.size) {
        *byte = *console->ahead.bytes;
        buffer_drop(&console->ahead, 1);
        return true;
    }
    while (!signals_ending()) {
        struct pollfd watch[] = {{STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
        int ready = poll(watch, (nfds_t)COUNT(watch), timeout);
        if ((console->idle = ready == 0))
            return false;
        if (watch[1].revents)
            signals_drain();
        if (signals_take(SIGTSTP) && !console->idle_limit)
            signals_raise_default(SIGTSTP);
        ssize_t got = watch[0].revents ? read(STDIN_FILENO, byte, 1) : -1;
        if (watch[0].revents && (got >= 0 || (errno != EINTR && errno != EAGAIN)))
            return got == 1;
    }
    return false;
}

/* Adds a line without its end, up to `most` bytes in all. False if the input ended first. */
static bool read_line(Console *console, Buffer *line, size_t most)
{
    bool more = true;
    buffer_text(line, "");
    for (char byte; (more = read_byte(console, &byte)) && byte != '\n';)
        if (line->size < most)
            buffer_add(line, byte ? &byte : NOT_TEXT, 1);
    return more;
}

/* False if the input has ended. */
static bool prompt(Console *console, Buffer *raw, size_t most)
{
    Buffer *out = &console->out;
    signals_install();
    console_print(out);
    console_print_notices(console->profile, console->events);
    buffer_text(out, "> ");
    console_print(out);
    events_flush(console->events);

    bool more = read_line(console, raw, most);
    struct pollfd output = {STDOUT_FILENO, 0, 0};
    if (!more && poll(&output, 1, 0) > 0 && output.revents & POLLHUP)
        signals_discard_if_stalled(
            STDOUT_FILENO); /* a hang-up is an ending, and not a failure to write */
    /* A terminal has echoed the end of the line; for a pipe, the answer still starts a new one. */
    if (!more || !isatty(STDIN_FILENO))
        buffer_text(out, "\n");
    return more;
}

static bool read_trimmed(Console *console, Buffer *line, size_t most)
{
    bool more = true;
    for (bool is_text = false; more && !is_text;) {
        Buffer raw = {0};
        more = prompt(console, &raw, most);
        buffer_clear(line);
        buffer_text(line, "");
        /* A line that is too long may have been cut inside a character. */
        is_text = encoding_clean(line, raw.bytes, raw.size) || raw.size == most;
        buffer_free(&raw);
        if (!is_text) {
            buffer_clear(line);
            console_say(console, "Sorry, that line is not UTF-8 text; use UTF-8, or only ASCII.");
        }
    }
    buffer_drop(line, strspn(line->bytes, " \n"));
    while (line->size > 0 && strchr(" \n", line->bytes[line->size - 1]))
        line->bytes[--line->size] = '\0';
    return (more || (line->size > 0 && !signals_ending() && !isatty(STDIN_FILENO))) &&
           !console_word(line->bytes, "quit") && !console_word(line->bytes, "q");
}

bool console_read(Console *console, char line[CONSOLE_LINE_SIZE])
{
    Buffer text = {0};
    bool more = read_trimmed(console, &text, CONSOLE_LINE_SIZE - 1);
    text_format(line, CONSOLE_LINE_SIZE, "%s", text.bytes);
    buffer_free(&text);
    return more;
}

/* On a terminal, a last line without an end is not ready until the player presses Enter. */
static bool more_is_coming(const Console *console, bool midway)
{
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    return console->ahead.size || poll(&input, 1, PASTE_GAP_MS) > 0 ||
           (midway && isatty(STDIN_FILENO));
}

bool console_read_message(Console *console, Buffer *message)
{
    const size_t most = MESSAGE_MOST_BYTES + 1;
    if (!read_trimmed(console, message, most))
        return false;
    size_t own = message->size;
    bool more = true;
    for (size_t last = own; more && message->size < most && code_look(message->bytes) == CODE_CUT &&
                            more_is_coming(console, last > own);
         last = message->size) {
        buffer_text(message, "\n");
        more = read_line(console, message, most) &&
               (message->size > last + 1 || !isatty(STDIN_FILENO));
    }
    /* If the code never became whole, the extra lines from a pipe are a script's next commands, so
     * they are put back. On a terminal they were part of the paste. */
    if (message->size > own && !isatty(STDIN_FILENO) && code_look(message->bytes) != CODE_WHOLE) {
        Buffer ahead = {0};
        buffer_printf(&ahead, "%s%s%s", message->bytes + own + 1, more ? "\n" : "",
                      buffer_string(&console->ahead));
        buffer_free(&console->ahead);
        console->ahead = ahead;
        message->bytes[message->size = own] = '\0';
    }
    return true;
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

const char *console_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}
