/* What a player has typed, pasted or dropped at a prompt, and what it means. Every prompt of both
 * front ends reads its text here. The command line does not, so an argument is exactly itself. */
#ifndef PLAYER_TYPED_TEXT_H
#define PLAYER_TYPED_TEXT_H

#include "io/file.h"

typedef enum {
    TYPED_WORDS,  /* none of the others: a bare seed, a command or a name, as the prompt likes */
    TYPED_CODE,   /* perhaps a damaged one, which code_read will say */
    TYPED_COURSE, /* a course's name, or its title as the game prints it */
    TYPED_FILE,   /* a file that exists, or what can only be a path */
    TYPED_FAULT   /* a title that names no course */
} TypedKind;

/* What a prompt allows. */
enum { TYPED_WITH_FILES = 1, TYPED_WITH_COMMANDS = 2 };

typedef struct {
    TypedKind kind;
    Buffer line;      /* all of it, as one line without outer blanks or invisible marks */
    char command[16]; /* what came before a COURSE or a code, such as "players 2"; or empty */
    Buffer meaning;   /* the rest, as a COURSE argument or a round's file would give it */
    Path path;        /* the rest as the name of a file, which need not exist */
    bool is_message;  /* the code or title has other words round it, which are not to be obeyed */
    Error fault;      /* for TYPED_FAULT */
} TypedText;

/* Without TYPED_WITH_FILES it never looks at the disk. Neither buffer's bytes are ever NULL. */
void typed_text_read(TypedText *typed, const char *text, int allowed);
void typed_text_free(TypedText *typed);

/* Whether it can only have been pasted: a code, or a message. */
bool typed_text_is_pasted(const char *text);

#endif
