#include "config.h"

#include "term/display.h"

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "draw/text.h"
#include "term/squeeze.h"

/* Last, for it turns the name of every capability into a macro. */
#include <term.h>
#undef columns
#undef tone

static struct {
    FILE *sink;
    SCREEN *screen;
    Colors colors;
    Squeezer squeezer;
    Buffer raw;
} display;

typedef struct {
    bool known, addressable;
    int colors;
} Entry;

static const char *term_name(void)
{
    const char *name = getenv("TERM");
    return name ? name : "";
}

static bool term_is(const char *prefix)
{
    return strncmp(term_name(), prefix, strlen(prefix)) == 0;
}

static const Entry *entry(void)
{
    static Entry found;
    static bool looked;
    int status = 0;
    if (looked)
        return &found;
    looked = true;
    /* The size is ours to find. With neither switch on, an entry that states none is refused. */
    use_env(FALSE);
    use_tioctl(TRUE);
    if (*term_name() && setupterm(term_name(), STDOUT_FILENO, &status) == OK) {
        found = (Entry){true, cursor_address != NULL, set_a_foreground ? max_colors : 0};
        del_curterm(cur_term);
    } else {
        /* A status of 1 is a printing terminal. */
        found.addressable = status != 1 && !term_is("dumb");
        found.colors = term_is("vt") ? 0 : term_is("linux") || !*term_name() ? 8 : 256;
    }
    return &found;
}

bool display_is_possible(void)
{
    return entry()->addressable;
}

bool display_has_unicode(void)
{
    static const char *const names[] = {"C.UTF-8", "", "en_US.UTF-8"};
    static int found = -1;
    for (int i = 0; found < 0 && i < COUNT(names); i++)
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
            found = 1;
    if (found < 0)
        found = !setlocale(LC_CTYPE, "C");
    return found;
}

/* Goes by the locale's name, which describes the user's terminal even if this machine lacks it.
 * With none set, as in most containers, a terminal of today speaks UTF-8. */
static bool user_has_unicode(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strcasestr(name, "utf-8") || strcasestr(name, "utf8");
    }
    return true;
}

Look display_look(Look wanted)
{
    const char *no_color = getenv("NO_COLOR");
    int count = no_color && *no_color ? 0 : entry()->colors;
    bool old = term_is("vt") && !term_is("vte");
    return (Look){wanted.glyphs                ? wanted.glyphs
                  : old || !user_has_unicode() ? GLYPHS_ASCII
                  : term_is("linux")           ? GLYPHS_BLOCKS
                                               : GLYPHS_BRAILLE,
                  wanted.colors  ? wanted.colors
                  : count >= 256 ? COLORS_256
                  : count >= 16  ? COLORS_16
                  : count >= 8   ? COLORS_8
                                 : COLORS_NONE};
}

static SCREEN *open_screen(Colors colors)
{
    static const int needed[] = {
        [COLORS_256] = 256, [COLORS_16] = 16, [COLORS_8] = 8, [COLORS_NONE] = -1};
    /* An entry for direct colour would take our numbers as red, green and blue. */
    if (entry()->known && entry()->colors >= needed[colors] && entry()->colors <= 256)
        return newterm(term_name(), display.sink, display.sink);
    Buffer builtin = {0};
    const char *before = getenv("TERMINFO");
    char *kept = before ? mem_string(before) : NULL;
    terminfo_builtin(&builtin);
    setenv("TERMINFO", builtin.bytes, true);
    SCREEN *screen = newterm(TERMINFO_NAME, display.sink, display.sink);
    if (kept)
        setenv("TERMINFO", kept, true);
    else
        unsetenv("TERMINFO");
    free(kept);
    buffer_free(&builtin);
    return screen;
}

/* Moves what ncurses has written into display.raw. */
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
        size_t kept = 0;
        for (ssize_t i = 0; i < got; i++)
            if (chunk[i] != '\0') /* padding */
                chunk[kept++] = chunk[i];
        buffer_add(&display.raw, chunk, kept);
        at += got;
    }
    lseek(fd, 0, SEEK_SET);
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

bool display_open(Colors colors, Error *error)
{
    display_close();
    display_has_unicode();
    display.sink = open_sink();
    if (!display.sink)
        return error_set(error, "cannot make a buffer for the screen; try --text");
    display.screen = open_screen(colors);
    if (!display.screen)
        return error_set(error, "ncurses cannot drive this terminal; try --text");
    display.colors = colors;
    /* Some terminals get REP wrong, and scrolling part of a picture never pays. */
    repeat_char = change_scroll_region = NULL;
    can_change = FALSE;
    orig_colors = NULL;
    if (colors != COLORS_NONE) {
        Tone base = palette_tone(colors, INK_TEXT, INK_SPACE);
        start_color();
        assume_default_colors(base.foreground, base.background);
    }
    typeahead(-1);
    nonl();
    leaveok(stdscr, TRUE);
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
    buffer_text(out, "\033[m");
    display.squeezer = (Squeezer){0};
    resize_term(surface->rows, surface->columns);
    werase(stdscr);
    clearok(curscr, TRUE);
    surface_forget(surface);
}

static void show(void *context, int column, int row, const Cell *cell)
{
    (void)context;
    if (cell->code == CELL_COVERED)
        return;
    Tone tone = palette_tone(display.colors, (Ink)cell->ink, (Ink)cell->paper);
    Tone base = palette_tone(display.colors, INK_TEXT, INK_SPACE);
    int pair = tone.foreground == base.foreground && tone.background == base.background
                   ? 0
                   : int_max(alloc_pair(tone.foreground, tone.background), 0);
    attr_t effects =
        (tone.bold ? A_BOLD : 0) | (tone.dim ? A_DIM : 0) | (tone.reverse ? A_REVERSE : 0);
    wchar_t text[] = {(wchar_t)cell->code, wcwidth(cell->accent) == 0 ? cell->accent : 0, 0};
    /* Where the C library disagrees about a width, the rest of the line would shift. */
    int width = text_code_width(cell->code);
    int copies = wcwidth(text[0]) == width ? 1 : width;
    if (wcwidth(text[0]) != width)
        text[0] = '?';
    cchar_t glyph;
    setcchar(&glyph, text, effects, 0, &pair);
    for (int i = 0; i < copies; i++)
        mvwadd_wch(stdscr, row, column + i, &glyph);
}

void display_frame(Surface *surface, Buffer *out)
{
    surface_changes(surface, show, NULL);
    if (!is_wintouched(stdscr) && !is_cleared(curscr))
        return;
    wrefresh(stdscr);
    collect();
    squeeze(&display.squeezer, out, buffer_string(&display.raw));
}
