#include "term/info.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/tty.h"

/* Last, because it turns the name of every capability into a macro. */
#include <term.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool term_is(const char *prefix)
{
    return strncmp(variable("TERM"), prefix, strlen(prefix)) == 0;
}

/* The name counts for more than what is installed, because SSH forwards the name of a locale that
 * this machine may lack. With no locale at all, as in most containers, the terminal is a new one.
 */
static bool locale_is_utf8(void)
{
    const char *name = variable(*variable("LC_ALL")     ? "LC_ALL"
                                : *variable("LC_CTYPE") ? "LC_CTYPE"
                                                        : "LANG");
    if (!*name || strcasestr(name, "UTF-8") || strcasestr(name, "UTF8"))
        return true;
    locale_t installed = newlocale(LC_CTYPE_MASK, name, (locale_t)0);
    bool utf8 = installed && strcmp(nl_langinfo_l(CODESET, installed), "UTF-8") == 0;
    if (installed)
        freelocale(installed);
    return utf8;
}

static void read_terminfo(TerminalInfo *info)
{
    const int printing_terminal = 1;
    int status = 0;
    bool dec = term_is("vt") && !term_is("vte") && !term_is("vtm");
    info->known = *info->name && setupterm(info->name, STDOUT_FILENO, &status) == OK;
    if (info->known) {
        info->addressable = cursor_address != NULL;
        info->ansi =
            cursor_address && (strstr(cursor_address, "\033[") || *cursor_address == '\233');
        info->vt52_arrows = key_up && strcmp(key_up, "\033A") == 0;
        info->xon = xon_xoff;
        info->colors = set_a_foreground ? tigetnum("colors") : 0;
        del_curterm(cur_term);
    } else {
        info->addressable = status != printing_terminal && !term_is("dumb") && !term_is("vt52");
        info->ansi = info->addressable;
        info->xon = dec;
        info->colors = dec ? 0 : term_is("linux") || !*info->name ? 8 : 256;
    }
    info->vintage = dec || !info->ansi;
}

static bool promises_direct_colour(const TerminalInfo *info)
{
    /* COLORTERM does not cross SSH, but these names do. */
    static const char *const names[] = {"direct",  "kitty",   "foot",   "alacritty",
                                        "wezterm", "ghostty", "contour"};
    const char *colorterm = variable("COLORTERM");
    bool direct =
        strstr(colorterm, "truecolor") || strstr(colorterm, "24bit") || info->colors > 256;
    for (int i = 0; i < COUNT(names); i++)
        direct |= strstr(info->name, names[i]) != NULL;
    /* GNU screen inherits COLORTERM, and then drops the colours. */
    return direct && info->modern && info->multiplexer != MULTIPLEXER_SCREEN;
}

const TerminalInfo *terminal_info(void)
{
    static TerminalInfo info;
    if (info.name)
        return &info;
    info.name = variable("TERM");
    read_terminfo(&info);
    info.console = term_is("linux");
    info.modern = !info.vintage && !info.console && info.colors > 0;
    info.utf8 = locale_is_utf8();
    info.remote = *variable("SSH_CONNECTION");
    info.multiplexer_is_here = *variable("STY") || *variable("TMUX");
    info.multiplexer = *variable("STY") || term_is("screen.") ? MULTIPLEXER_SCREEN
                       : *variable("TMUX") || term_is("tmux") ? MULTIPLEXER_TMUX
                       : term_is("screen")                    ? MULTIPLEXER_EITHER
                                                              : MULTIPLEXER_NONE;
    info.direct = promises_direct_colour(&info);
    return &info;
}

Colors terminal_info_depth(int colors)
{
    return colors >= 256  ? COLORS_256
           : colors >= 16 ? COLORS_16
           : colors >= 8  ? COLORS_8
                          : COLORS_NONE;
}

Look terminal_info_look(Look wanted)
{
    const TerminalInfo *info = terminal_info();
    Look look = wanted;
    if (!look.glyphs)
        look.glyphs = info->vintage || !info->utf8 ? GLYPHS_ASCII
                      : info->console              ? GLYPHS_BLOCKS
                                                   : GLYPHS_BRAILLE;
    if (!look.colors)
        look.colors = terminal_info_depth(*variable("NO_COLOR") ? 0 : info->colors);
    look.no_halves = info->console && !tty_font_has(U'▀');
    look.own_palette = info->console && look.colors == COLORS_8;
    return look;
}
