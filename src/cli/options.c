#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "golf/round.h"
#include "io/suggest.h"

typedef struct {
    const char *name;
    const char *value; /* NULL for none; "N" for a number; choices have '|' between them */
    const char *help;
    int low, high;
} OptionInfo;

static const OptionInfo table[OPTION_COUNT] = {
    {"--hole", "N", "only this hole", 1, COURSE_MAX_HOLES},
    {"--new", NULL, "start again instead of resuming", 0, 0},
    {"--record", "FILE", "also write the finished round to FILE", 0, 0},
    {"--ghost", "FILE", "race a recorded round or run; 'best' is your own best", 0, 0},
    {"--players", "N", "hot seat, for up to 4", 1, MAX_PLAYERS},
    {"--names", "A,B", "hot seat, for players with these names", 0, 0},
    {"--practice", NULL, "with undo and the shot map, for no record", 0, 0},
    {"--endless", NULL, "play a seed until 10 over par", 0, 0},
    {"--trace", NULL, "print the position after every step", 0, 0},
    {"--script", "FILE", "drive the lab from FILE, without a terminal", 0, 0},
    {"--watch", NULL, "play that script on the screen", 0, 0},
    {"--dry-run", NULL, "say what 'admin prune' would remove, and remove nothing", 0, 0},
    {"--json", NULL, "print one JSON object a line", 0, 0},
    {"--events", "FILE", "write what happens to FILE, as JSON lines", 0, 0},
    {"--instant", NULL, "no animation, pauses or key acceleration", 0, 0},
    {"--now", "TIME", "believe that it is YYYY-MM-DDTHH:MM, in UTC", 0, 0},
    {"--manual-clock", NULL, "for tests: time passes only when the input says so", 0, 0},
    {"--text", NULL, "play in plain lines, at a prompt", 0, 0},
    {"--glyphs", "auto|braille|blocks|ascii", "the characters that draw the field", 0, 0},
    {"--color", "auto|never|always", "auto honours NO_COLOR", 0, 0},
    {"--preview", "normal|easy|none", "dots for 0.6 s, 1.5 s, or not at all", 0, 0},
    {"--fps", "N", "frames a second, at most (60)", 1, 1000},
    {"--host", "DIR", "run as a shared arcade that keeps its data in DIR", 0, 0},
    {"--player", "NAME", "who is playing there (the account's name)", 0, 0},
    {"--key", "TEXT", "or the fingerprint of their SSH key; a new one chooses a name", 0, 0},
    {"--idle", "N", "disconnect there after N idle seconds (600)", 1, 1000000},
    {"--help", NULL, "print this and exit", 0, 0},
    {"--version", NULL, "print the version and exit", 0, 0},
};

static int find(const char *word, Error *error)
{
    const char *names[OPTION_COUNT];
    char name[64];
    text_format(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    if (strcmp(name, "-h") == 0)
        return OPTION_HELP;
    for (int option = 0; option < OPTION_COUNT; option++)
        if (strcmp(names[option] = table[option].name, name) == 0)
            return option;
    const char *nearest = suggest_nearest(name, names, OPTION_COUNT);
    error_set(error,
              nearest ? "unknown option '%s'; did you mean '%s'?"
                      : "unknown option '%s'; try --help",
              name, nearest);
    return -1;
}

static bool read_choice(const OptionInfo *info, const char *text, int *index, Error *error)
{
    const char *at = info->value;
    for (*index = 0; *at; ++*index) {
        size_t length = strcspn(at, "|");
        if (strlen(text) == length && strncmp(text, at, length) == 0)
            return true;
        at += length + (at[length] != '\0');
    }
    return error_set(error, "%s takes %s, not '%.40s'", info->name, info->value, text);
}

static bool read_value(const OptionInfo *info, const char *text, int *number, Error *error)
{
    if (strchr(info->value, '|'))
        return read_choice(info, text, number, error);
    if (info->high == 0)
        return *text ||
               error_set(error, "%s needs a %s, not an empty word", info->name, info->value);
    long value = strtol(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || value < info->low || value > info->high)
        return error_set(error, "%s takes a whole number from %d to %d, not '%.40s'", info->name,
                         info->low, info->high, text);
    *number = (int)value;
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.words = argv};
    bool only_words = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        /* A negative number is left for whatever wants a number to refuse. */
        if (only_words || word[0] != '-' || strchr(".0123456789", word[1])) {
            argv[options->word_count++] = argv[i];
            continue;
        }
        if ((only_words = strcmp(word, "--") == 0))
            continue;
        int option = find(word, error);
        if (option < 0)
            return false;
        const OptionInfo *info = &table[option];
        const char *equals = strchr(word, '=');
        if (!info->value && equals)
            return error_set(error, "%s takes no value", info->name);
        if (info->value && !equals && i + 1 == argc)
            return error_set(error, "%s needs a value: %s", info->name, info->value);
        options->text[option] = !info->value ? "" : equals ? equals + 1 : argv[++i];
        if (info->value &&
            !read_value(info, options->text[option], &options->number[option], error))
            return false;
    }
    return true;
}

bool options_check(const Options *options, unsigned allowed, const char *command, Error *error)
{
    for (int option = 0; option < OPTION_EVENTS; option++)
        if (options->text[option] && !(allowed & OPTION_BIT(option)))
            return error_set(error, "%s does not go with %s", table[option].name, command);
    for (int option = OPTION_PLAYER; option <= OPTION_IDLE; option++)
        if (options->text[option] && !options->text[OPTION_HOST])
            return error_set(error, "%s needs --host", table[option].name);
    /* A visitor could wind the clock on to tomorrow's DAILY, or never be idle. */
    if (options->text[OPTION_MANUAL_CLOCK] && options->text[OPTION_HOST])
        return error_set(error, "--manual-clock does not go with --host");
    return true;
}

void options_describe(Buffer *out)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        const OptionInfo *info = &table[option];
        Text usage = text_of("%s %s", info->name, info->value ? info->value : "");
        buffer_printf(out,
                      strlen(usage.text) > 16 ? "  %s\n                   %s\n" : "  %-16s %s\n",
                      usage.text, info->help);
    }
}
