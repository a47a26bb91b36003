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

/* Switching them off leaves no form of report chosen. */
#define PIXELS_ON "\033[?1016h"
#define PIXELS_OFF "\033[?1016l\033[?1006h"

#define THRIFTY_FPS 30 /* who asks for no more than this is saving bytes */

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
    buffer_printf(&bytes, "%s%s%s", terminal->key_ups ? KITTY_OFF : "",
                  terminal->cell_width ? PIXELS_OFF : "", display_entry()->ansi ? MODES_OFF : "");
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

static void switch_pixels(Terminal *terminal, TtySize size)
{
    bool was_on = terminal->cell_width;
    terminal->cell_width = terminal->probe.pixels ? size.cell_width : 0;
    terminal->cell_height = terminal->probe.pixels ? size.cell_height : 0;
    if (was_on == (terminal->cell_width != 0))
        return;
    note_farewell(terminal);
    buffer_text(&terminal->unsent, was_on ? PIXELS_OFF : PIXELS_ON);
    terminal_flush(terminal);
}

void terminal_refresh(Terminal *terminal)
{
    TtySize size = tty_size();
    switch_pixels(terminal, size);
    surface_resize(&terminal->surface, size.columns, size.rows);
    terminal->surface.aspect = size.aspect;
    display_restart(&terminal->surface, &terminal->extras);
    terminal->stale = true;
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
    terminal->pace = (Pace){.speed = terminal->pace.speed}; /* the shell has had any answers */
    terminal->cell_width = 0;
    note_farewell(terminal);
    /* The first question goes ahead of the first frame, to time the bare round trip. */
    size_t start = terminal->unsent.size;
    display_enter(&terminal->unsent);
    buffer_text(&terminal->unsent, display_entry()->ansi ? MODES_ON : "");
    probe_ask_abilities(&terminal->probe, &terminal->unsent);
    if (terminal->surface.look.glyphs != GLYPHS_ASCII)
        probe_ask_width(&terminal->unsent);
    account(terminal, start);
    terminal_refresh(terminal);
    terminal_flush(terminal);
    switch_key_ups(terminal);
}

/* The far end of SSH must prove itself before it is spent on. */
static LinkSpeed link_speed(const Terminal *terminal)
{
    return terminal->pace.speed ? terminal->pace.speed : terminal->remote ? LINK_SLOW : LINK_FAST;
}

static Look choose_look(Terminal *terminal)
{
    Look look = display_look(terminal->wanted);
    if (!terminal->wanted.colors && look.colors != COLORS_NONE && terminal->probe.direct)
        look.colors = link_speed(terminal) > LINK_SLOW ? COLORS_DIRECT : COLORS_256;
    look.narrow = terminal->probe.narrow;
    terminal->surface.thrifty = link_speed(terminal) < LINK_FAST || terminal_is_blind(terminal) ||
                                terminal->fps <= THRIFTY_FPS;
    return look;
}

bool terminal_open(Terminal *terminal, Look wanted, Error *error)
{
    signals_install();
    terminal->remote = getenv("SSH_CONNECTION");
    terminal->nested = getenv("TMUX") || getenv("STY");
    terminal->wanted = wanted;
    terminal->probe = probe_begin();
    terminal->surface.look = choose_look(terminal);
    terminal->asked = terminal->surface.look.colors;
    if (!display_open(&terminal->surface.look, error))
        return false;
    terminal_resume(terminal);
    return true;
}

static void review_look(Terminal *terminal)
{
    Look before = terminal->surface.look;
    Look look = choose_look(terminal);
    bool recoloured = look.colors != terminal->asked;
    terminal->asked = look.colors;
    if (recoloured) {
        display_restore_palette(&terminal->extras);
        if (!display_open(&look, &(Error){""}))
            abort(); /* it has opened once, and any depth can be lowered, so memory is short */
        note_farewell(terminal);
    } else {
        look.colors = before.colors;
    }
    terminal->surface.look = look;
    bool left_ascii = before.glyphs == GLYPHS_ASCII && look.glyphs != GLYPHS_ASCII;
    if (left_ascii)
        probe_ask_width(&terminal->extras);
    if (left_ascii || recoloured || look.narrow != before.narrow)
        terminal_refresh(terminal);
}

void terminal_set_look(Terminal *terminal, Look wanted)
{
    terminal->wanted = wanted;
    review_look(terminal);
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
    terminal->pace = (Pace){.speed = terminal->pace.speed};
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

void terminal_hear(Terminal *terminal, const Input *answer)
{
    LinkSpeed speed = terminal->pace.speed;
    bool blind = terminal_is_blind(terminal);
    if (answer->kind == INPUT_STATUS) {
        pace_answered(&terminal->pace, answer->time);
        note_owed(terminal);
        if (speed == terminal->pace.speed && blind == terminal_is_blind(terminal))
            return;
    }
    terminal->key_ups_possible |= answer->kind == INPUT_KITTY;
    switch_key_ups(terminal);
    probe_hear(&terminal->probe, answer);
    switch_pixels(terminal, tty_size());
    review_look(terminal);
}

void terminal_hear_tmux(Terminal *terminal)
{
    probe_hear_tmux(&terminal->probe);
    review_look(terminal);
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
    if (display_entry()->vintage || display_entry()->console)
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
    display_frame(&terminal->surface, &terminal->unsent);
    if (terminal->unsent.size > start)
        account(terminal, start);
    terminal_flush(terminal);
}

void terminal_lend_mouse(Terminal *terminal, bool lent)
{
    if (display_entry()->ansi)
        buffer_text(&terminal->extras, lent ? "\033[?1002l" : "\033[?1002h");
}
