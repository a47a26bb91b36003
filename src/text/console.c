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

#define CODE_GAP_MS 200 /* the wait for the rest of a code */
#define PASTE_GAP_MS 10 /* and for the next line of any other paste */
#define MOST_BYTES (MESSAGE_MOST_BYTES + 1)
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

/* Adds a byte to the input, unless it is the LF of a CR LF. False if the input has ended. */
static bool receive(Console *console)
{
    char byte;
    if (console->ended || (console->ended = !read_byte(console, &byte)))
        return false;
    if (byte != '\n' || !console->after_return)
        buffer_add(&console->input, byte == '\r' ? "\n" : byte ? &byte : NOT_TEXT, 1);
    console->after_return = byte == '\r';
    return true;
}

static bool has_input_within(Console *console, int milliseconds)
{
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    while (console->taken == console->input.size)
        if (poll(&input, 1, milliseconds) <= 0 || !receive(console))
            return false;
    return true;
}

/* Adds a line without its end, up to MOST_BYTES of it. False if the input ended first. */
static bool read_line(Console *console, Buffer *line)
{
    Buffer *input = &console->input;
    buffer_text(line, "");
    for (size_t size = 0;; size++) {
        while (console->taken == input->size)
            if (!receive(console))
                return false;
        char byte = input->bytes[console->taken++];
        if (byte == '\n')
            return true;
        if (size < MOST_BYTES)
            buffer_add(line, &byte, 1);
        else if (console->taken == input->size)
            console->taken = --input->size;
    }
}

/* False if the input has ended. */
static bool prompt(Console *console, Buffer *raw)
{
    Buffer *out = &console->out;
    signals_install();
    console_print(out);
    console_print_notices(console->profile, console->events);
    buffer_text(out, "> ");
    console_print(out);
    events_flush(console->events);

    if (console->taken >= console->searched) {
        buffer_drop(&console->input, console->taken);
        console->taken = console->searched = 0;
    }
    console->line_start = console->taken;
    bool more = read_line(console, raw);
    struct pollfd output = {STDOUT_FILENO, 0, 0};
    if (!more && poll(&output, 1, 0) > 0 && output.revents & POLLHUP)
        signals_discard_if_stalled(
            STDOUT_FILENO); /* a hang-up is an ending, and not a failure to write */
    /* A terminal has echoed the end of the line; for a pipe, the answer still starts a new one. */
    if (!more || !isatty(STDIN_FILENO))
        buffer_text(out, "\n");
    return more;
}

/* A line that is too long may have been cut inside a character. */
static bool is_text(const Buffer *line)
{
    Buffer clean = {0};
    bool ok = encoding_clean(&clean, line->bytes, line->size) || line->size == MOST_BYTES;
    buffer_free(&clean);
    return ok;
}

static bool is_shot(const char *line)
{
    return shot_parse(line + (*line == ':'), &(Shot){0}, &(Error){""});
}

static bool is_message(const char *text)
{
    TypedText typed;
    typed_text_read(&typed, text, TYPED_WITH_COMMANDS);
    typed_text_free(&typed);
    return typed.is_message;
}

/* Adds the lines that belong with the first. On a pipe those are the rest of a code. On a terminal
 * they are all that came at once, if that is a message. Any others are put back as the next
 * commands, and are not looked through again. */
static void read_rest(Console *console, Buffer *message)
{
    const bool terminal = isatty(STDIN_FILENO);
    const size_t own = message->size;
    const size_t first_end = console->taken;
    CodeSearch search = {0};
    code_search_add(&search, message->bytes);
    const int starts = search.starts;
    bool was_whole = false;
    /* A terminal holds back a last line without an end until the player presses Enter. */
    for (bool more = true, held = false; more && message->size < MOST_BYTES;) {
        bool cut = search.state == CODE_CUT;
        if (search.state == CODE_WHOLE && !was_whole && !is_message(message->bytes))
            break;
        was_whole = search.state == CODE_WHOLE;
        if (!(cut || terminal) ||
            !(has_input_within(console, cut ? CODE_GAP_MS : PASTE_GAP_MS) || (cut && held)))
            break;
        size_t size = message->size;
        size_t line_start = console->taken;
        buffer_text(message, "\n");
        more = read_line(console, message);
        held = terminal && message->size > size + 1;
        bool shot = is_shot(message->bytes + size + 1);
        if (!shot)
            code_search_add(&search, message->bytes + size);
        if (shot || (!terminal && search.starts != starts)) {
            console->taken = line_start;
            message->bytes[message->size = size] = '\0';
            break;
        }
    }
    if (terminal ? !typed_text_is_pasted(message->bytes)
                 : code_look(message->bytes) != CODE_WHOLE) {
        console->searched = console->taken;
        console->taken = first_end;
        message->bytes[message->size = own] = '\0';
    }
    code_search_free(&search);
}

bool console_read_message(Console *console, TypedText *typed)
{
    Buffer raw = {0};
    bool more = prompt(console, &raw);
    while (!is_text(&raw)) {
        console_say(console, "Sorry, that line is not UTF-8 text; use UTF-8, or only ASCII.");
        buffer_clear(&raw);
        more = more && prompt(console, &raw);
    }
    if (more && console->taken > console->searched && !is_shot(raw.bytes))
        read_rest(console, &raw);
    typed_text_read(typed, raw.bytes,
                    TYPED_WITH_COMMANDS |
                        (profile_is_hosted(console->profile) ? 0 : TYPED_WITH_FILES));
    buffer_free(&raw);
    const char *line = typed->line.bytes;
    bool quits =
        typed->kind == TYPED_WORDS && (console_word(line, "quit") || console_word(line, "q"));
    return (more || (*line && !signals_ending() && !isatty(STDIN_FILENO))) && !quits;
}

bool console_read(Console *console, char line[CONSOLE_LINE_SIZE])
{
    for (;;) {
        TypedText typed;
        bool more = console_read_message(console, &typed);
        text_format(line, CONSOLE_LINE_SIZE, "%s", typed.line.bytes);
        typed_text_free(&typed);
        if (!more || *line == '#' || (typed.kind != TYPED_CODE && !typed.is_message))
            return more;
        console_say(console, "Sorry, a code or a share text can be pasted only at the menu.");
    }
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
