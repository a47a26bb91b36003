#include "term/probe.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "term/display.h"

/* Sets a colour that no palette has, and asks what is set (DECRQSS). */
#define DIRECT_QUESTION "\033[48;2;1;2;3m\033P$qm\033\\\033[m"
#define PIXELS_QUESTION "\033[?1016$p"

/* Prints a sign, a line and a block of ambiguous width, and asks where the cursor is. */
#define WIDTH_QUESTION "\033[2H·─█\033[6n\r\033[K"
#define WIDTH_ROW 1
#define WIDTH_CHARACTERS 3

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

static bool mentions(const char *variable, const char *word)
{
    const char *value = getenv(variable);
    return value && strstr(value, word);
}

static bool is_modern(void)
{
    const Entry *entry = display_entry();
    return !entry->vintage && !entry->console && entry->colors > 0;
}

Probe probe_begin(void)
{
    /* COLORTERM does not cross SSH, but these names do. */
    static const char *const names[] = {"direct",  "kitty",   "foot",   "alacritty",
                                        "wezterm", "ghostty", "contour"};
    bool direct = mentions("COLORTERM", "truecolor") || mentions("COLORTERM", "24bit") ||
                  display_entry()->colors > 256;
    for (int i = 0; i < COUNT(names); i++)
        direct |= mentions("TERM", names[i]);
    /* GNU screen inherits COLORTERM, and then drops the colours. */
    return (Probe){direct && is_modern() && !getenv("STY"), .tmux_fd = -1};
}

void probe_ask_abilities(const Probe *probe, Buffer *out)
{
    /* screen would pass the questions on, to a terminal that is not the one it emulates. */
    if (is_modern() && !mentions("TERM", "screen") && !getenv("TMUX"))
        buffer_printf(out, "\033[2H%s" PIXELS_QUESTION "\r\033[K",
                      probe->direct || display_entry()->colors < 256 ? "" : DIRECT_QUESTION);
}

void probe_ask_width(Buffer *out)
{
    buffer_text(out, display_entry()->ansi ? WIDTH_QUESTION : "");
}

void probe_hear(Probe *probe, const Input *answer)
{
    probe->direct |= answer->kind == INPUT_DIRECT;
    probe->pixels |= answer->kind == INPUT_PIXELS;
    /* Any further, and the terminal has counted bytes, which says nothing of widths. */
    if (answer->kind == INPUT_CURSOR && answer->row == WIDTH_ROW)
        probe->narrow = answer->column > WIDTH_CHARACTERS && answer->column <= 2 * WIDTH_CHARACTERS;
}

void probe_ask_tmux(Probe *probe)
{
    char *words[] = {"tmux", "display-message", "-p", "#{client_termfeatures}", NULL};
    posix_spawn_file_actions_t files;
    int ends[2];
    if (!getenv("TMUX") || !is_modern() || pipe(ends) != 0)
        return;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (posix_spawnp(&probe->tmux, words[0], &files, NULL, words, environ) == 0)
        probe->tmux_fd = ends[0];
    else
        close(ends[0]);
    close(ends[1]);
    posix_spawn_file_actions_destroy(&files);
}

void probe_hear_tmux(Probe *probe)
{
    char features[512] = "";
    /* A session that nobody is attached to has none. */
    if (read(probe->tmux_fd, features, sizeof features - 1) > 1)
        probe->direct = strstr(features, "RGB");
    close(probe->tmux_fd);
    probe->tmux_fd = -1;
    kill(probe->tmux, SIGKILL); /* it has nothing more to say, and must not be waited for long */
    waitpid(probe->tmux, NULL, 0);
}
