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

/* Last, for it turns the name of every capability into a macro. */
#include <term.h>
#undef columns
#undef tone

_Static_assert(CCHARW_MAX >= SPELLING_SIZE, "a cell of ncurses must hold a spelling");

static struct {
    FILE *sink;
    SCREEN *screen;
    Colors colors;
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

Look display_look(Look wanted)
{
    const char *no_color = getenv("NO_COLOR");
    const Entry *entry = display_entry();
    return (Look){wanted.glyphs                          ? wanted.glyphs
                  : entry->vintage || !charset_is_utf8() ? GLYPHS_ASCII
                  : term_is("linux")                     ? GLYPHS_BLOCKS
                                                         : GLYPHS_BRAILLE,
                  wanted.colors ? wanted.colors
                                : depth_of(no_color && *no_color ? 0 : entry->colors)};
}

static SCREEN *open_entry(const char *name)
{
    return newterm(name, display.sink, display.sink);
}

static SCREEN *open_builtin(void)
{
    Buffer builtin = {0};
    const char *before = getenv("TERMINFO");
    char *kept = before ? mem_string(before) : NULL;
    terminfo_builtin(&builtin);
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
    if (usable && (depth_of(entry->colors) <= colors || !entry->ansi))
        return open_entry(term_name());
    SCREEN *screen = open_builtin();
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

bool display_open(Colors *colors, Error *error)
{
    display_close();
    display.sink = open_sink();
    if (!display.sink)
        return error_set(error, "cannot make a buffer for the screen; try --text");
    display.screen = open_screen(*colors);
    if (!display.screen)
        return error_set(error, "ncurses cannot drive this terminal; try --text");
    Colors most = depth_of(set_a_foreground ? max_colors : 0);
    display.colors = *colors = most > *colors ? most : *colors;
    use_legacy_coding(0); /* or it sends only the first letter of a spelling */
    if (*colors != COLORS_NONE) {
        Tone base = palette_tone(*colors, INK_TEXT, INK_SPACE);
        start_color();
        assume_default_colors(base.foreground, base.background);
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

void display_leave(Buffer *out)
{
    add_capability(out, exit_attribute_mode);
    add_capability(out, enter_am_mode);
    add_capability(out, clear_screen && strstr(clear_screen, "3J") ? "\033[H\033[J" : clear_screen);
    add_capability(out, cursor_normal);
    add_capability(out, exit_ca_mode);
}

void display_restart(Surface *surface, Buffer *out)
{
    add_capability(out, display_entry()->ansi ? "\033[m" : exit_attribute_mode);
    display.squeezer = (Squeezer){0};
    /* Where ncurses clears by writing spaces, it trusts the cursor to be where it left it. So its
     * cursor is sent home in a frame that is thrown away, and the terminal's likewise. */
    clearok(curscr, FALSE);
    leaveok(stdscr, FALSE);
    wmove(stdscr, 0, 0);
    wrefresh(stdscr);
    leaveok(stdscr, TRUE);
    collect();
    add_capability(out, tiparm(cursor_address, 0, 0));
    resize_term(surface->rows, surface->columns);
    werase(stdscr);
    clearok(curscr, TRUE);
    surface_forget(surface);
}

static void put(int column, int row, uint32_t code, uint32_t accent, int half, Tone tone)
{
    Tone base = palette_tone(display.colors, INK_TEXT, INK_SPACE);
    int pair = tone.foreground == base.foreground && tone.background == base.background
                   ? 0
                   : int_max(alloc_pair(tone.foreground, tone.background), 0);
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
    const bool *ambiguous_wide = context;
    if (cell->code == CELL_COVERED)
        return;
    Tone tone = palette_tone(display.colors, (Ink)cell->ink, (Ink)cell->paper);
    uint32_t code = cell->code;
    uint32_t accent = cell->accent && charset_has_width(cell->accent, 0) ? cell->accent : 0;
    int width = text_code_width(code);
    if (code >= 0x80 && !charset_has_width(code, width)) {
        code = '?'; /* or the rest of the line would shift */
        accent = 0;
    } else if (code >= 0x80 && width == 1 && *ambiguous_wide) {
        Narrow narrow = narrow_stand_in(code);
        code = narrow.code;
        tone.reverse ^= narrow.inverse;
    }
    for (int half = 0; half < width; half++)
        put(column + half, row, code, accent, half, tone);
}

void display_frame(Surface *surface, bool ambiguous_wide, Buffer *out)
{
    surface_changes(surface, show, &ambiguous_wide);
    if (!is_wintouched(stdscr) && !is_cleared(curscr))
        return;
    wrefresh(stdscr);
    collect();
    if (display_entry()->ansi)
        squeeze(&display.squeezer, out, buffer_string(&display.text));
    else
        buffer_text(out, buffer_string(&display.text));
}
