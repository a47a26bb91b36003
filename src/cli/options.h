/* The command line, read from one table that also makes the help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "io/buffer.h"

typedef enum {
    OPTION_HOLE,
    OPTION_NEW,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_PLAYERS,
    OPTION_NAMES,
    OPTION_PRACTICE,
    OPTION_ENDLESS,
    OPTION_TRACE,
    OPTION_SCRIPT,
    OPTION_WATCH,
    OPTION_DRY_RUN,
    OPTION_JSON,
    OPTION_EVENTS, /* this and those after it go with any command */
    OPTION_INSTANT,
    OPTION_NOW,
    OPTION_MANUAL_CLOCK,
    OPTION_TEXT,
    OPTION_GLYPHS,
    OPTION_COLOR,
    OPTION_PREVIEW,
    OPTION_FPS,
    OPTION_HOST,
    OPTION_PLAYER,
    OPTION_KEY,
    OPTION_IDLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

#define OPTION_BIT(option) (1u << (option))

enum { COLOR_AUTO, COLOR_NEVER, COLOR_ALWAYS };

/* It borrows argv. */
typedef struct {
    const char *text[OPTION_COUNT]; /* NULL if not given; "" for one that takes no value */
    int number[OPTION_COUNT];       /* a number, or the index of a choice; 0 if not given */
    char **words;                   /* all that is not an option, in order */
    int word_count;
} Options;

/* Options may come anywhere. It moves the other words to the front of argv. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* Refuses an option that is neither in `allowed` nor one for any command. */
bool options_check(const Options *options, unsigned allowed, const char *command, Error *error);

void options_describe(Buffer *out);

#endif
