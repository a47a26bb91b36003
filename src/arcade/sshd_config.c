#include "arcade/sshd_config.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/file.h"

#define FOLDER "/etc/ssh"
#define BLANKS " \t\r"
#define MOST_INCLUDES 16 /* within one another, as in sshd */

typedef struct {
    const char *directory;
    bool served;
    Buffer *faults;
} Audit;

/* Where a line is. A Match lasts to the next one or the end of its file, and through an Include. */
typedef struct ConfigLocation {
    const char *file;
    int line, depth;
    bool inherited, confined; /* to one account: by the files around it, and in all */
    void (*take)(Audit *audit, struct ConfigLocation *place, char *line);
} ConfigLocation;

static void read_lines(Audit *audit, ConfigLocation place)
{
    Buffer text = {0};
    Error error;
    if (!file_read(place.file, &text, &error) && errno != ENOENT)
        buffer_printf(audit->faults, "%s, so it is not checked; run this as root\n", error.text);
    for (char *rest = text.bytes; rest;) {
        char *line = strsep(&rest, "\n");
        line += strspn(line, BLANKS);
        place.line++;
        if (!*line || *line == '#')
            continue;
        audit->served |= strstr(line, "slingstar") && strstr(line, audit->directory);
        place.take(audit, &place, line);
    }
    buffer_free(&text);
}

static const char *next_word(char **rest)
{
    if (!*rest)
        return "";
    *rest += strspn(*rest, BLANKS "=\"");
    return **rest == '#' ? "" : strsep(rest, BLANKS "=\"");
}

static bool names_one_account(char *criteria)
{
    for (const char *word; *(word = next_word(&criteria));) {
        const char *value = next_word(&criteria);
        if (strcasecmp(word, "User") == 0 && !strpbrk(value, "*?!,") && strcmp(value, "root") != 0)
            return true;
    }
    return false;
}

static void take_key(Audit *audit, ConfigLocation *place, char *line)
{
    if (!strcasestr(line, "command=\""))
        buffer_printf(audit->faults, "%s:%d: this key has no command=, so it gets a shell\n",
                      place->file, place->line);
}

typedef struct {
    Audit *audit;
    const ConfigLocation *place;
    Path folder;
    const char *pattern;
} Inclusion;

static void include_file(void *context, const char *name)
{
    const Inclusion *inclusion = context;
    const ConfigLocation *place = inclusion->place;
    Path path = path_format("%s%s", inclusion->folder.text, name);
    if (fnmatch(inclusion->pattern, name, FNM_PERIOD) == 0)
        read_lines(inclusion->audit,
                   (ConfigLocation){path.text, 0, place->depth + 1, place->confined,
                                    place->confined, place->take});
}

/* glob would bring the C library's name service, for '~', into the static binary. */
static void include(Audit *audit, const ConfigLocation *place, const char *pattern)
{
    Path path = path_format(*pattern == '/' ? "%s" : FOLDER "/%s", pattern);
    Inclusion inclusion = {audit, place, path_directory(path.text), strrchr(path.text, '/') + 1};
    if (strpbrk(inclusion.folder.text, "*?["))
        buffer_printf(audit->faults, "%s:%d: not checked, since it has a pattern for a directory\n",
                      place->file, place->line);
    else if (place->depth < MOST_INCLUDES)
        file_each(inclusion.folder.text, "", include_file, &inclusion);
}

static void take_setting(Audit *audit, ConfigLocation *place, char *line)
{
    bool ours = strstr(line, "slingstar");
    const char *keyword = next_word(&line);
    if (strcasecmp(keyword, "Match") == 0) {
        place->confined = place->inherited || names_one_account(line);
    } else if (strcasecmp(keyword, "Include") == 0) {
        for (const char *word; *(word = next_word(&line));)
            include(audit, place, word);
    } else if (ours && strcasecmp(keyword, "AuthorizedKeysFile") == 0) {
        for (const char *word; *(word = next_word(&line));)
            if (*word == '/' && strstr(word, "slingstar"))
                read_lines(audit, (ConfigLocation){word, .take = take_key});
    } else if (ours && strcasecmp(keyword, "AuthorizedKeysCommand") == 0 && !place->confined) {
        buffer_printf(audit->faults,
                      "%s:%d: this AuthorizedKeysCommand lets any key into other accounts; put it "
                      "under a Match User that names only the game's\n",
                      place->file, place->line);
    }
}

bool sshd_config_check(const char *directory, Buffer *faults)
{
    char *real = realpath(directory, NULL);
    Audit audit = {real ? real : directory, .faults = faults};
    read_lines(&audit, (ConfigLocation){FOLDER "/sshd_config", .take = take_setting});
    free(real);
    return audit.served;
}
