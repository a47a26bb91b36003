/* Plain lines in and out: for the text mode, and for every command's answer. */
#ifndef TEXT_CONSOLE_H
#define TEXT_CONSOLE_H

#include "core/stepclock.h"
#include "formats/events.h"
#include "player/game.h"
#include "player/typed_text.h"

#define CONSOLE_LINE_SIZE 512

/* The whole golf game as plain lines, for pipes, dumb terminals and screen readers. */
typedef struct {
    Profile *profile;
    Events *events;
    const Settings *settings;
    Micros idle_limit; /* 0 for none */
    bool asks;         /* a person is typing, and can be asked to think again */
    bool idle;         /* the session ended at the idle limit */
    Buffer out;        /* printed before the next prompt */
    Buffer input;      /* what has been read, with LF line ends, in case it has to be put back */
    size_t taken;      /* of `input` */
    size_t line_start; /* in `input`, of what was read at the latest prompt */
    size_t searched;   /* lines that begin before this in `input` are no part of a longer message */
    bool after_return; /* the latest byte was a CR */
    bool ended;        /* a terminal tells of Ctrl-D only once */
} Console;

/* Writes the text to standard output, and empties it. A failure to write ends the process. */
void console_print(Buffer *text);
/* Prints it as "slingstar: ..." on standard error, made safe for a terminal. */
void console_complain(const char *line);
void console_print_notices(Profile *profile, Events *events);
/* A line for the player, which is also a message event. */
void console_say(Console *console, const char *text);

/* Prompts, and reads a line, or all the lines of a pasted message. The caller frees `typed` in any
 * case. False at the end of input, for "quit", after a signal, and when the player has been idle
 * for too long. */
bool console_read_message(Console *console, TypedText *typed);
/* The same where a code or a message has no use: it says so, and asks again. */
bool console_read(Console *console, char line[CONSOLE_LINE_SIZE]);
/* Says why a line was refused. */
void console_apologise(Console *console, const Error *error);
/* If the line starts with this word, in any letter case, returns the rest of it; else NULL. */
const char *console_word(const char *line, const char *word);

/* Asks, and returns whether the next line is a yes. A line that is neither yes nor no counts as a
 * no, and is then read again as a command. */
bool console_confirm(Console *console, const Question *question, bool in_own_round);

void console_title(Console *console);
/* Takes over the game. Returns whether the player is still there. */
bool console_play(Console *console, Game *game);
/* The end of a finished round, again. It closes the game. */
void console_review(Console *console, Game *game);
void console_replay(Console *console, const Record *record);

/* Tells of the moves that the record has beyond those of `told`, and makes them there. */
void console_follow(Console *console, Round *told, const Record *record);

#endif
