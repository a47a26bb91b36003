#include "config.h"

#include "term/display.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "draw/text.h"
#include "term/charset.h"
#include "term/narrow.h"
#include "term/spelling.h"
#include "term/squeeze.h"
#include "term/tty.h"

/* Last, for it turns the name of every capability into a macro. */
#include <term.h>
#undef columns
#undef tone

_Static_assert(CCHARW_MAX >= SPELLING_SIZE, "a cell of ncurses must hold a spelling");

/* In 24 bits, what moves needs new pairs of colours without end. */
#define SPARE_PAIRS 6000

/* The console's palette sequences need none, but a terminal that only claims to be one waits. */
#define TERMINATOR "\033\\"

static struct {
    FILE *sink;
    SCREEN *screen;
    Look look;
    Tone base; /* that of pair 0 */
    int pairs; /* the highest in use */
    Squeezer squeezer;
    Buffer raw, text; /* as ncurses wrote it, and with the real characters */
} display;

static const char *term_name(void)
{
    const char *name = getenv("TERM");
    return name ? name : "";
}

static bool term_is(const char *prefix)
{
    return strncmp(term_name(), prefix, strlen(prefix)) == 0;
}

const Entry *display_entry(void)
{
    static Entry found;
    static bool looked;
    int status = 0;
    bool dec = term_is("vt") && !term_is("vte") && !term_is("vtm");
    if (looked)
        return &found;
    looked = true;
    /* The size is ours to find. With neither switch on, an entry that states none is refused. */
    use_env(FALSE);
    use_tioctl(TRUE);
    if (*term_name() && setupterm(term_name(), STDOUT_FILENO, &status) == OK) {
        found.known = true;
        found.addressable = cursor_address != NULL;
        found.ansi =
            cursor_address && (strstr(cursor_address, "\033[") || *cursor_address == '\233');
        found.vt52_arrows = key_up && strcmp(key_up, "\033A") == 0;
        found.xon = xon_xoff;
        found.colors = set_a_foreground ? max_colors : 0;
        del_curterm(cur_term);
    } else {
        /* A status of 1 is a printing terminal. */
        found.addressable = found.ansi = status != 1 && !term_is("dumb") && !term_is("vt52");
        found.xon = dec;
        found.colors = dec ? 0 : term_is("linux") || !*term_name() ? 8 : 256;
    }
    found.vintage = dec || !found.ansi;
    found.console = term_is("linux");
    return &found;
}

bool display_is_possible(void)
{
    return display_entry()->addressable;
}

static Colors depth_of(int count)
{
    return count >= 256  ? COLORS_256
           : count >= 16 ? COLORS_16
           : count >= 8  ? COLORS_8
                         : COLORS_NONE;
}

static int count_of(Colors colors)
{
    static const int counts[] = {
        [COLORS_DIRECT] = 1 << 24, [COLORS_256] = 256, [COLORS_16] = 16, [COLORS_8] = 8};
    return counts[colors];
}

Look display_look(Look wanted)
{
    const char *no_color = getenv("NO_COLOR");
    const Entry *entry = display_entry();
    Look look = wanted;
    if (!look.glyphs)
        look.glyphs = entry->vintage || !charset_is_utf8() ? GLYPHS_ASCII
                      : entry->console                     ? GLYPHS_BLOCKS
                                                           : GLYPHS_BRAILLE;
    if (!look.colors)
        look.colors = depth_of(no_color && *no_color ? 0 : entry->colors);
    look.no_halves = entry->console && !tty_font_has(U'▀');
    look.own_palette = entry->console && look.colors == COLORS_8;
    return look;
}

static SCREEN *open_entry(const char *name)
{
    return newterm(name, display.sink, display.sink);
}

static SCREEN *open_builtin(Colors colors)
{
    Buffer builtin = {0};
    const char *before = getenv("TERMINFO");
    char *kept = before ? mem_string(before) : NULL;
    terminfo_builtin(&builtin,
                     colors == COLORS_DIRECT); /* as all terminals with those colours do */
    setenv("TERMINFO", builtin.bytes, true);
    SCREEN *screen = open_entry(TERMINFO_NAME);
    if (kept)
        setenv("TERMINFO", kept, true);
    else
        unsetenv("TERMINFO");
    free(kept);
    buffer_free(&builtin);
    return screen;
}

static SCREEN *open_screen(Colors colors)
{
    /* For where ncurses ignores $TERMINFO, as under setgid. Those that assume least come first. */
    static const char *const common[] = {"screen-256color", "xterm-256color", "screen", "xterm",
                                         "vt100"};
    const Entry *entry = display_entry();
    /* An entry for direct colour would take our numbers as red, green and blue. */
    bool usable = entry->known && entry->colors <= 256;
    if (usable && (entry->colors >= count_of(colors) || !entry->ansi))
        return open_entry(term_name());
    SCREEN *screen = open_builtin(colors);
    for (int i = 0; !screen && i < COUNT(common); i++)
        screen = open_entry(common[i]);
    return screen || !usable ? screen : open_entry(term_name());
}

/* Moves what ncurses has written into display.text. */
static void collect(void)
{
    int fd = fileno(display.sink);
    off_t size = lseek(fd, 0, SEEK_CUR);
    buffer_clear(&display.raw);
    for (off_t at = 0; at < size;) {
        char chunk[4096];
        ssize_t got = pread(fd, chunk, size - at < 4096 ? (size_t)(size - at) : sizeof chunk, at);
        if (got <= 0)
            break;
        buffer_add(&display.raw, chunk, (size_t)got);
        at += got;
    }
    lseek(fd, 0, SEEK_SET);
    buffer_clear(&display.text);
    spelling_read(&display.text, buffer_string(&display.raw), display.raw.size);
}

static FILE *open_sink(void)
{
#ifdef HAVE_MEMFD_CREATE
    int fd = memfd_create("frame", MFD_CLOEXEC);
    if (fd >= 0)
        return fdopen(fd, "w+");
#endif
    return tmpfile();
}

static Tone plain_tone(Look look)
{
    return palette_tone(look, palette_ink(INK_TEXT), palette_ink(INK_SPACE));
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
    int most = set_a_foreground ? tigetnum("colors") : 0; /* max_colors is a short */
    if (most < count_of(look->colors))
        look->colors = depth_of(most);
    display.look = *look;
    display.base = plain_tone(*look);
    use_legacy_coding(0); /* or it sends only the first letter of a spelling */
    if (look->colors != COLORS_NONE) {
        start_color();
        assume_default_colors(display.base.foreground, display.base.background);
    }
    typeahead(-1);
    nonl();
    idcok(stdscr, FALSE);
    /* Until it has been through endwin once, ncurses makes a write for every cursor move. */
    endwin();
    doupdate();
    collect();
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
    buffer_free(&display.raw);
    buffer_free(&display.text);
    spelling_forget();
    memset(&display, 0, sizeof display);
}

/* Adds a capability, if the terminal has it, without its "$<5>" delays. */
static void add_capability(Buffer *out, const char *text)
{
    for (; text && *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            buffer_add(out, text, 1);
    }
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
    add_capability(out, clear_screen && strstr(clear_screen, "3J") ? "\033[H\033[J" : clear_screen);
    add_capability(out, cursor_normal);
    add_capability(out, exit_ca_mode);
    display_restore_palette(out);
}

/* Where ncurses clears by writing spaces, it trusts the cursor to be where it left it. So its
 * cursor is sent home in a frame that is thrown away, and the terminal's likewise. */
static void agree_on_state(Buffer *out)
{
    add_capability(out, display_entry()->ansi ? "\033[m" : exit_attribute_mode);
    display.squeezer = (Squeezer){0};
    clearok(curscr, FALSE);
    leaveok(stdscr, FALSE);
    wmove(stdscr, 0, 0);
    wrefresh(stdscr);
    leaveok(stdscr, TRUE);
    collect();
    add_capability(out, tiparm(cursor_address, 0, 0));
}

void display_restart(Surface *surface, Buffer *out)
{
    for (int i = 0; display.look.own_palette && i < PALETTE_BASIC; i++)
        buffer_printf(out, "\033]P%x%06x" TERMINATOR, i, palette_console[i]);
    agree_on_state(out);
    resize_term(surface->rows, surface->columns);
    werase(stdscr);
    clearok(curscr, TRUE);
    surface_forget(surface);
}

static void put(int column, int row, uint32_t code, uint32_t accent, int half, Tone tone)
{
    if (code == ' ' && !tone.reverse)
        tone = (Tone){display.base.foreground, tone.background, false, false, false};
    int pair =
        tone.foreground == display.base.foreground && tone.background == display.base.background
            ? 0
            : int_max(alloc_pair(tone.foreground, tone.background), 0);
    display.pairs = int_max(display.pairs, pair);
    attr_t effects =
        (tone.bold ? A_BOLD : 0) | (tone.dim ? A_DIM : 0) | (tone.reverse ? A_REVERSE : 0);
    char spelt[SPELLING_SIZE] = {(char)code};
    if (code >= 0x80 || accent)
        spelling_write(spelt, code, accent, column, half);
    cchar_t glyph;
    setcchar(&glyph, L" ", effects, 0, &pair);
    for (int i = 0; i < SPELLING_SIZE; i++)
        glyph.chars[i] = (wchar_t)spelt[i];
    mvwadd_wchnstr(stdscr, row, column, &glyph, 1);
}

static void show(void *context, int column, int row, const Cell *cell)
{
    const Look *look = context;
    if (cell->code == CELL_COVERED)
        return;
    Tone tone = palette_tone(*look, cell->ink, cell->paper);
    uint32_t code = cell->code;
    uint32_t accent = cell->accent && charset_has_width(cell->accent, 0) ? cell->accent : 0;
    int width = text_code_width(code);
    if (code >= 0x80 && !charset_has_width(code, width)) {
        code = '?'; /* or the rest of the line would shift */
        accent = 0;
    } else if (code >= 0x80 && width == 1 && look->narrow) {
        Narrow narrow = narrow_stand_in(code);
        code = narrow.code;
        tone.reverse ^= narrow.inverse;
    }
    for (int half = 0; half < width; half++)
        put(column + half, row, code, accent, half, tone);
}

/* Starts ncurses afresh with only the pairs on the screen, which the terminal need not hear of. */
static void shed_pairs(Surface *surface, Buffer *out)
{
    if (!display_open(&surface->look, &(Error){""}))
        abort(); /* it has opened once, so memory is short */
    resize_term(surface->rows, surface->columns);
    for (int i = 0; i < surface->rows * surface->columns; i++)
        show(&surface->look, i % surface->columns, i / surface->columns, &surface->shown[i]);
    wrefresh(stdscr);
    agree_on_state(out);
}

void display_frame(Surface *surface, Buffer *out)
{
    if (display.pairs > SPARE_PAIRS + surface->rows * surface->columns && !is_cleared(curscr))
        shed_pairs(surface, out);
    surface_changes(surface, show, &surface->look);
    if (!is_wintouched(stdscr) && !is_cleared(curscr))
        return;
    wrefresh(stdscr);
    collect();
    if (display_entry()->ansi)
        squeeze(&display.squeezer, out, buffer_string(&display.text));
    else
        buffer_text(out, buffer_string(&display.text));
}
