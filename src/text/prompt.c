#include "text/prompt.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "io/encoding.h"
#include "term/signals.h"

/* Reads a byte at a time, which leaves what follows the game for the next program in a script. */
static bool read_byte(Session *session, char *byte)
{
    int timeout = session->idle_limit ? (int)(session->idle_limit / MILLISECOND) : -1;
    while (!signals_ending()) {
        struct pollfd watch[] = {{STDIN_FILENO, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
        int ready = poll(watch, (nfds_t)COUNT(watch), timeout);
        if (ready == 0) {
            buffer_text(&session->app.parting, SESSION_IDLE_MESSAGE);
            return false;
        }
        if (watch[1].revents)
            signals_drain();
        if (signals_take(SIGTSTP) && !session->idle_limit)
            signals_obey(SIGTSTP);
        ssize_t got = watch[0].revents ? read(STDIN_FILENO, byte, 1) : -1;
        if (watch[0].revents && (got >= 0 || (errno != EINTR && errno != EAGAIN)))
            return got == 1;
    }
    return false;
}

bool prompt_read(Session *session, Buffer *out, char line[PROMPT_LINE_SIZE])
{
    signals_install();
    command_print(out);
    command_print_notices(&session->call->profile);
    buffer_text(out, "> ");
    command_print(out);
    events_flush(&session->events);

    size_t length = 0;
    bool more = true;
    for (char byte; (more = read_byte(session, &byte)) && byte != '\n';)
        if (length + 1 < PROMPT_LINE_SIZE && byte != '\0')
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
    text_format(line, PROMPT_LINE_SIZE, "%.*s", (int)kept, text);
    buffer_free(&clean);
    /* A terminal has echoed the end of the line; for a pipe, the answer still starts a new one. */
    if (!more || !isatty(STDIN_FILENO))
        buffer_text(out, "\n");
    return more || (kept > 0 && !signals_ending() && !isatty(STDIN_FILENO));
}

void prompt_apologise(Buffer *out, const Error *error)
{
    buffer_text(out, "Sorry, ");
    buffer_shown(out, error->text);
    buffer_text(out, ".\n");
}

const char *prompt_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}
