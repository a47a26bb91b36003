#include "term/terminal.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "golf/budget.h"
#include "term/display.h"
#include "term/info.h"
#include "term/signals.h"
#include "term/tty.h"

/* Mouse drags, mouse reports that reach past column 223, and bracketed paste. */
#define MODES_ON "\033[?1002h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1002l"

/* Losing the focus loses the key releases too, so focus reports come with them. */
#define KITTY_QUESTION "\033[?u"
#define KITTY_ON "\033[>15u\033[?1004h"
#define KITTY_OFF "\033[?1004l\033[<u"

/* Switching them off leaves no form of report chosen. */
#define PIXELS_ON "\033[?1016h"
#define PIXELS_OFF "\033[?1016l\033[?1006h"
#define PIXELS_QUESTION "\033[?1016$p"

/* The size of the window would not do for this, because it includes the window's border. */
#define CELL_SIZE_QUESTION "\033[16t"

/* Sets a colour that no palette has, and asks what is set (DECRQSS). */
#define DIRECT_QUESTION "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

/* Prints a sign, a line and a block of ambiguous width, and asks where the cursor is. */
#define WIDTH_QUESTION "\033[2H·─█\033[6n\r\033[K"
#define WIDTH_ROW 1
#define WIDTH_CHARACTERS 3

#define BYTE_SAVING_FPS 30 /* A player who asks for no more is taken to be saving bytes. */

#define FIRST_ANSWER_WAIT (600 * MILLISECOND)
#define LONGEST_EXIT_TIMEOUT (3 * SECOND) /* for a slow link that still answers */

static void update_unanswered(const Terminal *terminal)
{
    const Pace *pace = &terminal->pace;
    Micros age = clock_monotonic(terminal->clock) - pace->unanswered[0].sent;
    tty_set_unanswered(pace->count, pace->answers, tty_now() + FIRST_ANSWER_WAIT - age);
}

static void update_exit_sequence(const Terminal *terminal)
{
    Buffer bytes = {0};
    buffer_printf(&bytes, "%s%s%s", terminal->kitty_on ? KITTY_OFF : "",
                  terminal->cell_width ? PIXELS_OFF : "", terminal_info()->ansi ? MODES_OFF : "");
    display_leave(&bytes);
    tty_set_exit_sequence(bytes.bytes);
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

static void ask(Terminal *terminal, const char *question)
{
    buffer_text(&terminal->extras, question);
    terminal->extras_have_question = true;
}

/* Sends the extras and, if there is one, a frame. A status question follows any other question, so
 * that whoever waits for its answer has read the other answers too. */
static void send_output(Terminal *terminal, Surface *frame)
{
    size_t start = terminal->unsent.size;
    buffer_text(&terminal->unsent, buffer_string(&terminal->extras));
    buffer_clear(&terminal->extras);
    if (frame)
        display_frame(frame, &terminal->unsent);
    size_t size = terminal->unsent.size - start;
    if (size > 0) {
        Micros now = clock_monotonic(terminal->clock);
        bool asked = terminal_info()->ansi &&
                     pace_should_ask(&terminal->pace, size, terminal->extras_have_question, now);
        buffer_text(&terminal->unsent, asked ? PACE_QUESTION : "");
        pace_sent(&terminal->pace, terminal->unsent.size - start, asked, now);
        update_unanswered(terminal);
    }
    terminal->extras_have_question = false;
    terminal_flush(terminal);
}

/* Switches a mode at once, and has it switched off again on every way out. */
static void switch_mode(Terminal *terminal, const char *sequence)
{
    update_exit_sequence(terminal);
    buffer_text(&terminal->unsent, sequence);
    terminal_flush(terminal);
}

static void switch_kitty_keys(Terminal *terminal)
{
    bool on = terminal->releases_wanted && terminal->kitty_keys;
    if (on != terminal->kitty_on) {
        terminal->kitty_on = on;
        switch_mode(terminal, on ? KITTY_ON : KITTY_OFF);
    }
}

void terminal_refresh(Terminal *terminal)
{
    TtySize size = tty_size();
    if (terminal->pixel_mouse)
        ask(terminal, CELL_SIZE_QUESTION); /* the font may have changed too */
    if (terminal->locked) {
        size.columns = int_min(size.columns, BUDGET_COLUMNS);
        size.rows = int_min(size.rows, BUDGET_ROWS);
    }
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
    const TerminalInfo *info = terminal_info();
    tty_take(terminal->locked, info->xon);
    /* Answers that were still on their way have gone to the shell. */
    terminal->pace = pace_begin(terminal->pace.quality, !info->remote, tty_line_rate());
    terminal->cell_width = terminal->cell_height = 0;
    update_exit_sequence(terminal);
    buffer_clear(&terminal->extras);
    display_enter(&terminal->extras);
    buffer_text(&terminal->extras, info->ansi ? MODES_ON : "");
    /* GNU screen would print part of these. A terminal may too, so their row is wiped. */
    if (info->modern && info->multiplexer == MULTIPLEXER_NONE)
        buffer_printf(&terminal->extras, "\033[2H%s" PIXELS_QUESTION "\r\033[K",
                      terminal->direct || info->colors < 256 ? "" : DIRECT_QUESTION);
    if (info->ansi && terminal->surface.look.glyphs != GLYPHS_ASCII)
        ask(terminal, WIDTH_QUESTION);
    send_output(terminal, NULL); /* ahead of the first frame, to time the bare round trip */
    terminal_refresh(terminal);
    switch_kitty_keys(terminal);
}

LinkQuality terminal_link(const Terminal *terminal)
{
    const TerminalInfo *info = terminal_info();
    if (!info->remote)
        return terminal->pace.quality ? terminal->pace.quality : LINK_FAST;
    return info->multiplexer_is_here || !terminal->pace.answers ? LINK_UNMEASURED
                                                                : terminal->pace.quality;
}

/* The far end of SSH must show itself to be fast enough before it gets 24-bit colour. */
static Look choose_look(Terminal *terminal)
{
    Look look = terminal_info_look(terminal->wanted);
    LinkQuality link = terminal_link(terminal);
    LinkQuality known = link ? link : terminal->pace.quality;
    if (!terminal->wanted.colors && look.colors != COLORS_NONE && terminal->direct)
        look.colors = known > LINK_SLOW ? COLORS_DIRECT : COLORS_256;
    if (wcwidth(L'█') != 1)
        look.glyphs = GLYPHS_ASCII; /* this machine has no UTF-8 locale for ncurses to use */
    look.narrow = terminal->narrow;
    terminal->surface.saves_bytes = link < LINK_FAST || terminal->fps <= BYTE_SAVING_FPS;
    return look;
}

bool terminal_open(Terminal *terminal, Look wanted, Error *error)
{
    signals_install();
    /* The user's locale comes second, because SSH may forward one that this machine lacks. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    terminal->wanted = wanted;
    terminal->direct = terminal_info()->direct;
    terminal->pace = pace_begin(LINK_UNMEASURED, !terminal_info()->remote, tty_line_rate());
    terminal->surface.look = choose_look(terminal);
    terminal->opened_for = terminal->surface.look.colors;
    if (!display_open(&terminal->surface.look, error))
        return false;
    terminal_resume(terminal);
    return true;
}

static void review_look(Terminal *terminal)
{
    Look before = terminal->surface.look;
    Look look = choose_look(terminal);
    bool recoloured = look.colors != terminal->opened_for;
    terminal->opened_for = look.colors;
    if (recoloured) {
        display_restore_palette(&terminal->extras);
        if (!display_open(&look, &(Error){""}))
            abort(); /* it has opened once, and any depth can be lowered, so memory is short */
        update_exit_sequence(terminal);
    } else {
        look.colors = before.colors;
    }
    terminal->surface.look = look;
    bool left_ascii = before.glyphs == GLYPHS_ASCII && look.glyphs != GLYPHS_ASCII;
    if (left_ascii && terminal_info()->ansi)
        ask(terminal, WIDTH_QUESTION);
    if (left_ascii || recoloured || look.narrow != before.narrow)
        terminal_refresh(terminal);
}

void terminal_set_look(Terminal *terminal, Look wanted)
{
    terminal->wanted = wanted;
    review_look(terminal);
    terminal->stale = true;
}

static void restore_terminal(Terminal *terminal, bool drain_reports)
{
    Micros now = clock_monotonic(terminal->clock);
    Micros needed = 2 * pace_delay(&terminal->pace, now);
    Micros timeout = signals_ending() || needed < TTY_EXIT_TIMEOUT ? TTY_EXIT_TIMEOUT
                     : needed < LONGEST_EXIT_TIMEOUT               ? needed
                                                                   : LONGEST_EXIT_TIMEOUT;
    /* A frame that is cut short takes its questions with it. The Esc that opens the exit sequence
     * ends any sequence that it was in the middle of. */
    terminal_flush(terminal);
    for (const char *at = buffer_string(&terminal->unsent); (at = strstr(at, PACE_QUESTION)); at++)
        terminal->pace.count = int_max(terminal->pace.count - 1, 0);
    update_unanswered(terminal);
    tty_restore(timeout, drain_reports && !pace_is_overdue(&terminal->pace, now));
    buffer_clear(&terminal->unsent);
    terminal->kitty_on = false;
}

void terminal_close(Terminal *terminal)
{
    restore_terminal(terminal, terminal->kitty_on || !pace_is_local_and_fast(&terminal->pace));
    display_close();
    surface_free(&terminal->surface);
    buffer_free(&terminal->unsent);
    buffer_free(&terminal->extras);
}

void terminal_suspend(Terminal *terminal)
{
    /* If a script started the game, the shell is back already, and would get a last answer. */
    restore_terminal(terminal, terminal->kitty_on);
    signals_raise_default(SIGTSTP);
    terminal_resume(terminal);
}

void terminal_want_releases(Terminal *terminal, bool wanted)
{
    if (wanted && !terminal->kitty_asked && terminal_info()->ansi) {
        ask(terminal, KITTY_QUESTION);
        terminal->kitty_asked = true;
    }
    terminal->releases_wanted = wanted;
    switch_kitty_keys(terminal);
}

void terminal_take_answer(Terminal *terminal, const Input *answer)
{
    if (answer->kind == INPUT_STATUS) {
        LinkQuality quality = terminal->pace.quality;
        bool answered_before = terminal->pace.answers;
        pace_answered(&terminal->pace, answer->time);
        update_unanswered(terminal);
        if (answered_before && quality == terminal->pace.quality)
            return;
    } else if (answer->kind == INPUT_KITTY) {
        terminal->kitty_keys = true;
        switch_kitty_keys(terminal);
    } else if (answer->kind == INPUT_PIXELS && !terminal->pixel_mouse) {
        terminal->pixel_mouse = true;
        ask(terminal, CELL_SIZE_QUESTION);
    } else if (answer->kind == INPUT_CELL_SIZE && terminal->pixel_mouse) {
        terminal->cell_width = answer->column;
        terminal->cell_height = answer->row;
        switch_mode(terminal, PIXELS_ON);
    } else if (answer->kind == INPUT_CURSOR && answer->row == WIDTH_ROW) {
        /* A cursor beyond that means that the terminal counts bytes, which says nothing of widths.
         */
        terminal->narrow =
            answer->column > WIDTH_CHARACTERS && answer->column <= 2 * WIDTH_CHARACTERS;
    }
    terminal->direct |= answer->kind == INPUT_DIRECT;
    review_look(terminal);
}

void terminal_ask_tmux(Terminal *terminal)
{
    const char *command = "tmux display-message -p '#{client_termfeatures}' 2>&1 </dev/null";
    const TerminalInfo *info = terminal_info();
    if (info->multiplexer == MULTIPLEXER_TMUX && info->multiplexer_is_here && info->modern &&
        !terminal->direct && !terminal->locked)
        terminal->tmux = popen(command, "r"); /* NOLINT(cert-env33-c): the command is constant */
}

void terminal_take_tmux_answer(Terminal *terminal)
{
    char features[512];
    terminal->direct = fgets(features, sizeof features, terminal->tmux) && strstr(features, "RGB");
    pclose(terminal->tmux);
    terminal->tmux = NULL;
    review_look(terminal);
}

void terminal_send_frame(Terminal *terminal)
{
    send_output(terminal, &terminal->surface);
}

void terminal_lend_mouse(Terminal *terminal, bool lent)
{
    if (terminal_info()->ansi)
        buffer_text(&terminal->extras, lent ? "\033[?1002l" : "\033[?1002h");
}
