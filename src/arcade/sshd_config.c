#include "arcade/sshd_config.h"

#include <errno.h>
#include <glob.h>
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
typedef struct Place {
    const char *file;
    int line, depth;
    bool inherited, confined; /* to one account: by the files around it, and in all */
    void (*take)(Audit *audit, struct Place *place, char *line);
} Place;

static void read_lines(Audit *audit, Place place)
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

static void take_key(Audit *audit, Place *place, char *line)
{
    if (!strcasestr(line, "command=\""))
        buffer_printf(audit->faults, "%s:%d: this key has no command=, so it gets a shell\n",
                      place->file, place->line);
}

static void include(Audit *audit, const Place *place, const char *pattern)
{
    glob_t found;
    Path path = path_format(*pattern == '/' ? "%s" : FOLDER "/%s", pattern);
    if (place->depth == MOST_INCLUDES || glob(path.text, 0, NULL, &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++)
        read_lines(audit, (Place){found.gl_pathv[i], 0, place->depth + 1, place->confined,
                                  place->confined, place->take});
    globfree(&found);
}

static void take_setting(Audit *audit, Place *place, char *line)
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
                read_lines(audit, (Place){word, .take = take_key});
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
    read_lines(&audit, (Place){FOLDER "/sshd_config", .take = take_setting});
    free(real);
    return audit.served;
}
