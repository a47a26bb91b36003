#include "term/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "term/display.h"
#include "term/signals.h"
#include "term/tty.h"

/* Mouse drags, mouse reports that reach past column 223, and bracketed paste. */
#define MODES_ON "\033[?1002h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1002l"

/* Losing the focus loses the key-up events too, so focus reports come with them. */
#define KITTY_QUESTION "\033[?u"
#define KITTY_ON "\033[>15u\033[?1004h"
#define KITTY_OFF "\033[?1004l\033[<u"

/* Prints a sign, a line and a block of ambiguous width on the second row, asks where the cursor is,
 * and rubs them out. A status question always follows, and whoever waits for that reads both. */
#define WIDTH_QUESTION "\033[2H·─█\033[6n\r\033[K"
#define WIDTH_ROW 1
#define WIDTH_CHARACTERS 3

#define FIRST_ANSWER_WAIT (600 * MILLISECOND)
#define LONGEST_PATIENCE (3 * SECOND) /* for a link that is slow, but is heard from */

static void note_owed(const Terminal *terminal)
{
    const Pace *pace = &terminal->pace;
    tty_set_owed(pace->count, pace->answers, pace->unanswered[0].sent + FIRST_ANSWER_WAIT);
}

static void note_farewell(const Terminal *terminal)
{
    Buffer bytes = {0};
    buffer_printf(&bytes, "%s%s", terminal->key_ups ? KITTY_OFF : "",
                  display_entry()->ansi ? MODES_OFF : "");
    display_leave(&bytes);
    tty_set_farewell(bytes.bytes);
    buffer_free(&bytes);
}

void terminal_flush(Terminal *terminal)
{
    if (terminal->unsent.size == 0)
        return;
    long wrote = tty_write(terminal->unsent.bytes, terminal->unsent.size);
    terminal->gone |= wrote < 0;
    buffer_drop(&terminal->unsent, wrote < 0 ? terminal->unsent.size : (size_t)wrote);
}

/* Ends a piece of output that began at `start` of the unsent bytes. */
static void account(Terminal *terminal, size_t start)
{
    Micros now = tty_now();
    bool ask = display_entry()->ansi &&
               pace_should_ask(&terminal->pace, terminal->unsent.size - start, now);
    if (ask)
        buffer_text(&terminal->unsent, PACE_QUESTION);
    pace_sent(&terminal->pace, terminal->unsent.size - start, ask, now);
    note_owed(terminal);
}

static void switch_key_ups(Terminal *terminal)
{
    bool on = terminal->key_ups_wanted && terminal->key_ups_possible;
    if (on == terminal->key_ups)
        return;
    terminal->key_ups = on;
    note_farewell(terminal);
    buffer_text(&terminal->unsent, on ? KITTY_ON : KITTY_OFF);
    terminal_flush(terminal);
}

void terminal_refresh(Terminal *terminal)
{
    TtySize size = tty_size();
    surface_resize(&terminal->surface, size.columns, size.rows);
    terminal->surface.aspect = size.aspect;
    display_restart(&terminal->surface, &terminal->extras);
    terminal->stale = true;
}

static void ask_width(const Terminal *terminal, Buffer *out)
{
    if (display_entry()->ansi && terminal->surface.look.glyphs != GLYPHS_ASCII)
        buffer_text(out, WIDTH_QUESTION);
}

void terminal_resume(Terminal *terminal)
{
    /* After `bg`, the modes on the tty are those of the shell's line editor. */
    while (!signals_ending() && !tty_await_foreground())
        continue;
    signals_take(SIGCONT);
    if (signals_ending())
        return;
    tty_take(terminal->locked, display_entry()->xon);
    terminal->pace = (Pace){0}; /* the shell has had any answers */
    note_farewell(terminal);
    /* The first question goes ahead of the first frame, to time the bare round trip. */
    size_t start = terminal->unsent.size;
    display_enter(&terminal->unsent);
    buffer_text(&terminal->unsent, display_entry()->ansi ? MODES_ON : "");
    ask_width(terminal, &terminal->unsent);
    account(terminal, start);
    terminal_refresh(terminal);
    terminal_flush(terminal);
    switch_key_ups(terminal);
}

bool terminal_open(Terminal *terminal, Look wanted, Error *error)
{
    signals_install();
    terminal->surface.look = display_look(wanted);
    if (!display_open(&terminal->surface.look.colors, error))
        return false;
    terminal->remote = getenv("SSH_CONNECTION");
    terminal->nested = getenv("TMUX") || getenv("STY");
    terminal_resume(terminal);
    return true;
}

void terminal_set_look(Terminal *terminal, Look wanted)
{
    Look before = terminal->surface.look;
    Look *look = &terminal->surface.look;
    Error error;
    *look = display_look(wanted);
    bool recoloured = look->colors != before.colors;
    if (recoloured && !display_open(&look->colors, &error))
        abort(); /* it has opened once, and any depth can be lowered, so memory is short */
    bool left_ascii = before.glyphs == GLYPHS_ASCII && look->glyphs != GLYPHS_ASCII;
    if (left_ascii)
        ask_width(terminal, &terminal->extras);
    if (left_ascii || recoloured)
        terminal_refresh(terminal);
    terminal->stale = true;
}

static void give_back(Terminal *terminal, bool thorough)
{
    Micros now = tty_now();
    Micros needed = 2 * pace_delay(&terminal->pace, now);
    Micros patience = signals_ending() || needed < TTY_PATIENCE ? TTY_PATIENCE
                      : needed < LONGEST_PATIENCE               ? needed
                                                                : LONGEST_PATIENCE;
    /* A frame that is cut short takes its questions with it. The Esc that opens the farewell ends
     * any sequence that it was in the middle of. */
    terminal_flush(terminal);
    for (const char *at = buffer_string(&terminal->unsent); (at = strstr(at, PACE_QUESTION)); at++)
        terminal->pace.count = int_max(terminal->pace.count - 1, 0);
    note_owed(terminal);
    tty_give_back(patience, thorough && !pace_is_overdue(&terminal->pace, now));
    buffer_clear(&terminal->unsent);
    terminal->pace = (Pace){0};
    terminal->key_ups = false;
}

void terminal_close(Terminal *terminal)
{
    give_back(terminal, true);
    display_close();
    surface_free(&terminal->surface);
    buffer_free(&terminal->unsent);
    buffer_free(&terminal->extras);
}

void terminal_suspend(Terminal *terminal)
{
    /* If a script started the game, the shell is back already, and would get a last answer. */
    give_back(terminal, terminal->key_ups);
    signals_obey(SIGTSTP);
    terminal_resume(terminal);
}

void terminal_want_key_ups(Terminal *terminal, bool wanted)
{
    if (wanted && !terminal->key_ups_asked && display_entry()->ansi) {
        buffer_text(&terminal->extras, KITTY_QUESTION);
        terminal->key_ups_asked = true;
    }
    terminal->key_ups_wanted = wanted;
    switch_key_ups(terminal);
}

void terminal_heard_kitty(Terminal *terminal)
{
    terminal->key_ups_possible = true;
    switch_key_ups(terminal);
}

void terminal_heard_status(Terminal *terminal, Micros now)
{
    pace_answered(&terminal->pace, now);
    note_owed(terminal);
}

void terminal_heard_cursor(Terminal *terminal, int column, int row)
{
    /* Any further, and the terminal has counted bytes, which says nothing of widths. */
    bool wide = column > WIDTH_CHARACTERS && column <= 2 * WIDTH_CHARACTERS;
    if (row == WIDTH_ROW && wide != terminal->ambiguous_wide) {
        terminal->ambiguous_wide = wide;
        terminal_refresh(terminal);
    }
}

bool terminal_is_blind(const Terminal *terminal)
{
    return terminal->remote && (terminal->nested || !terminal->pace.answers);
}

void terminal_bell(Terminal *terminal)
{
    buffer_text(&terminal->extras, "\a");
}

const char *terminal_copy(Terminal *terminal, const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *bytes = (const unsigned char *)text;
    const char *name = getenv("TERM");
    if (display_entry()->vintage || (name && strncmp(name, "linux", strlen("linux")) == 0))
        return "This terminal has no clipboard.";
    buffer_text(&terminal->extras, "\033]52;c;");
    for (size_t left = strlen(text); left > 0;) {
        size_t count = left < 3 ? left : 3;
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)*bytes++ << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buffer_add(&terminal->extras, i <= count ? &digits[group >> (18 - 6 * i) & 63] : "=",
                       1);
        left -= count;
    }
    buffer_text(&terminal->extras, "\a");
    if (getenv("STY"))
        return "GNU screen keeps this from your clipboard: hold Shift and select it.";
    /* Beyond SSH, only TERM shows that there is a tmux. */
    if (getenv("TMUX") || (name && (strstr(name, "tmux") || strstr(name, "screen"))))
        return "To let this reach your clipboard, tmux needs:\n  tmux set -s set-clipboard on";
    return "This is now on your clipboard, if your terminal allows that.";
}

void terminal_send_frame(Terminal *terminal)
{
    size_t start = terminal->unsent.size;
    buffer_text(&terminal->unsent, buffer_string(&terminal->extras));
    buffer_clear(&terminal->extras);
    display_frame(&terminal->surface, terminal->ambiguous_wide, &terminal->unsent);
    if (terminal->unsent.size > start)
        account(terminal, start);
    terminal_flush(terminal);
}
