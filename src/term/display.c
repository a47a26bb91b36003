#include "term/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#include "draw/glyph.h"
#include "draw/text.h"
#include "io/builtin.h"
#include "term/info.h"
#include "term/squeeze.h"

/* Last, because it turns the name of every capability into a macro. */
#include <term.h>
#undef columns
#undef tone

/* In 24-bit colour, whatever moves needs new pairs of colours without end. */
#define SPARE_PAIRS 6000

/* The console's palette sequences need none, but a terminal that only claims to be one waits. */
#define TERMINATOR "\033\\"

static const int colour_count[] = {[COLORS_NONE] = 0,
                                   [COLORS_8] = 8,
                                   [COLORS_16] = 16,
                                   [COLORS_256] = 256,
                                   [COLORS_DIRECT] = 1 << 24};

static struct {
    FILE *sink;
    SCREEN *screen;
    Look look;
    Tone base; /* that of pair 0 */
    int highest_pair;
    Squeezer squeezer;
    Buffer written;
} display;

/* ncurses takes a compiled description in place of a directory in TERMINFO. */
static SCREEN *open_builtin(const char *name)
{
    char *before = getenv("TERMINFO");
    setenv("TERMINFO", builtin_find(name)->bytes, true);
    SCREEN *screen = newterm(name, display.sink, display.sink);
    if (before)
        setenv("TERMINFO", before, true);
    else
        unsetenv("TERMINFO");
    return screen;
}

static SCREEN *open_screen(Colors colors)
{
    const TerminalInfo *info = terminal_info();
    /* An entry for direct colour would take our palette's numbers as red, green and blue. */
    bool usable = info->known && info->colors <= 256;
    /* `screen -T xterm` promises erasing in colour, which GNU screen does not do by default. */
    usable &= info->multiplexer != MULTIPLEXER_SCREEN || strstr(info->name, "screen");
    bool enough = usable && (info->colors >= colour_count[colors] || !info->ansi);
    SCREEN *screen =
        enough ? NULL
               : open_builtin(colors == COLORS_DIRECT ? "slingstar-direct" : "slingstar-256color");
    /* A setgid program may not use TERMINFO, so it makes do with an installed entry. */
    const char *names[] = {enough ? info->name : "screen-256color", "xterm-256color", "vt100"};
    for (int i = 0; !screen && i < COUNT(names); i++)
        screen = newterm(names[i], display.sink, display.sink);
    return screen;
}

static FILE *open_sink(void)
{
#ifdef HAVE_MEMFD_CREATE
    int fd = memfd_create("frame", MFD_CLOEXEC); /* an empty root has no /tmp */
    if (fd >= 0)
        return fdopen(fd, "w+");
#endif
    return tmpfile();
}

/* Brings ncurses' picture up to date, and returns what it wrote for that. */
static const char *refresh_into_memory(void)
{
    int fd = fileno(display.sink);
    char chunk[4096];
    refresh();
    buffer_clear(&display.written);
    off_t left = lseek(fd, 0, SEEK_CUR);
    for (ssize_t got; left > 0; left -= got) {
        got = pread(fd, chunk, left < (off_t)sizeof chunk ? (size_t)left : sizeof chunk,
                    (off_t)display.written.size);
        if (got <= 0)
            break;
        buffer_add(&display.written, chunk, (size_t)got);
    }
    lseek(fd, 0, SEEK_SET);
    return buffer_string(&display.written);
}

bool display_open(Look *look, Error *error)
{
    display_close();
    display.sink = open_sink();
    if (!display.sink)
        return error_set(error, "cannot make a buffer for the screen; try --text");
    display.screen = open_screen(look->colors);
    if (!display.screen)
        return error_set(error, "ncurses cannot drive this terminal; try --text");
    int most = set_a_foreground ? tigetnum("colors") : 0;
    if (most < colour_count[look->colors])
        look->colors = terminal_info_depth(most);
    display.look = *look;
    display.base = palette_tone(*look, palette_ink(INK_TEXT), palette_ink(INK_SPACE));
    if (look->colors != COLORS_NONE) {
        start_color();
        assume_default_colors(display.base.foreground, display.base.background);
    }
    typeahead(-1);
    nonl();
    idcok(stdscr, FALSE);
    /* Until it has been through endwin once, ncurses makes a write for every cursor move. */
    endwin();
    refresh_into_memory();
    return true;
}

void display_close(void)
{
    if (display.screen) {
        endwin();
        delscreen(display.screen);
    }
    if (display.sink)
        fclose(display.sink);
    buffer_free(&display.written);
    memset(&display, 0, sizeof display);
}

static Buffer *capability_out;

static int add_capability_byte(int byte)
{
    buffer_add(capability_out, &(char){(char)byte}, 1);
    return byte;
}

/* tputs does nothing for a capability that the terminal lacks. */
static void add_capability(Buffer *out, const char *capability)
{
    capability_out = out;
    tputs(capability, 1, add_capability_byte);
}

void display_enter(Buffer *out)
{
    add_capability(out, enter_ca_mode);
    add_capability(out, cursor_invisible);
}

void display_restore_palette(Buffer *out)
{
    buffer_text(out, display.look.own_palette ? "\033]R" TERMINATOR : "");
}

void display_leave(Buffer *out)
{
    add_capability(out, exit_attribute_mode);
    add_capability(out, enter_am_mode);
    /* Some entries' clear would wipe the scrollback too. */
    add_capability(out, clear_screen && strstr(clear_screen, "3J") ? "\033[H\033[J" : clear_screen);
    add_capability(out, cursor_normal);
    add_capability(out, exit_ca_mode);
    display_restore_palette(out);
}

void display_restart(Surface *surface, Buffer *out)
{
    for (int i = 0; display.look.own_palette && i < PALETTE_BASIC; i++)
        buffer_printf(out, "\033]P%x%06x" TERMINATOR, i, palette_console[i]);
    /* Where ncurses clears by writing spaces, it trusts the cursor and the colours to be as it left
     * them. So both it and the terminal start from the top left corner, in plain text. */
    clearok(curscr, FALSE);
    move(0, 0);
    refresh_into_memory();
    add_capability(out, terminal_info()->ansi ? "\033[m" : exit_attribute_mode);
    add_capability(out, tiparm(cursor_address, 0, 0));
    display.squeezer = (Squeezer){0};

    resize_term(surface->rows, surface->columns);
    erase();
    clearok(curscr, TRUE);
    surface_forget(surface);
}

static void put(int column, int row, const wchar_t *characters, Tone tone)
{
    /* Blanks that differ only in their ink become equal, so that ncurses can erase them in runs. */
    if (*characters == ' ' && !tone.reverse)
        tone = (Tone){display.base.foreground, tone.background, false, false, false};
    bool plain =
        tone.foreground == display.base.foreground && tone.background == display.base.background;
    int pair = plain ? 0 : int_max(alloc_pair(tone.foreground, tone.background), 0);
    display.highest_pair = int_max(display.highest_pair, pair);
    attr_t effects =
        (tone.bold ? A_BOLD : 0) | (tone.dim ? A_DIM : 0) | (tone.reverse ? A_REVERSE : 0);
    cchar_t glyph;
    setcchar(&glyph, characters, effects, 0, &pair);
    mvadd_wchnstr(row, column, &glyph, 1);
}

static void show(void *context, int column, int row, const Cell *cell)
{
    const Look *look = context;
    if (cell->code == CELL_COVERED)
        return;
    Tone tone = palette_tone(*look, cell->ink, cell->paper);
    int width = text_code_width(cell->code);
    uint32_t code = cell->code;
    if (look->narrow && width == 1)
        code = glyph_narrow(code, &tone.reverse);
    /* The surface measured the text with libtickit's tables. If the C library's disagree, the rest
     * of the line would shift. */
    if (code < 0x80 || wcwidth((wchar_t)code) == width) {
        bool accented = cell->accent && wcwidth(cell->accent) == 0;
        put(column, row, (wchar_t[]){(wchar_t)code, accented ? cell->accent : 0, 0}, tone);
    } else {
        for (int i = 0; i < width; i++)
            put(column + i, row, L"?", tone);
    }
}

/* Keeps only the pairs that are on the screen. ncurses then repaints the very picture that the
 * terminal has, so those bytes are not sent. */
static void drop_unused_pairs(Surface *surface)
{
    int row = getcury(stdscr);
    int column = getcurx(stdscr);
    reset_color_pairs();
    assume_default_colors(display.base.foreground, display.base.background);
    display.highest_pair = 0;
    for (int i = 0; i < surface->rows * surface->columns; i++)
        show(&surface->look, i % surface->columns, i / surface->columns, &surface->shown[i]);
    move(row, column);
    refresh_into_memory();
}

void display_frame(Surface *surface, Buffer *out)
{
    if (display.look.colors == COLORS_DIRECT && !is_cleared(curscr) &&
        display.highest_pair > SPARE_PAIRS + surface->rows * surface->columns)
        drop_unused_pairs(surface);
    surface_changes(surface, show, &surface->look);
    move(surface->cursor_row, surface->cursor_column);
    if (terminal_info()->ansi)
        squeeze(&display.squeezer, out, refresh_into_memory());
    else
        buffer_text(out, refresh_into_memory());
}
