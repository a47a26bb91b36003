/* What TERM, the locale and the rest of the environment say about the terminal. */
#ifndef TERM_INFO_H
#define TERM_INFO_H

#include "draw/palette.h"

#define ASCII_ONLY_MESSAGE                                                                         \
    "Only ASCII can be typed, because the locale is not UTF-8. For other letters, use a UTF-8 "    \
    "terminal and locale, such as LANG=C.UTF-8."

typedef enum {
    MULTIPLEXER_NONE,
    MULTIPLEXER_TMUX,
    MULTIPLEXER_SCREEN,
    MULTIPLEXER_EITHER /* beyond SSH only TERM is left, and both may call themselves "screen" */
} Multiplexer;

/* A terminal that terminfo does not know is taken for a common ANSI one. */
typedef struct {
    const char *name; /* TERM, or "" */
    bool known;       /* to the terminfo database */
    bool addressable; /* its cursor can be moved */
    bool ansi;        /* it takes sequences that begin with CSI, and skips those that it lacks */
    bool vintage;     /* one of DEC's, or not ANSI: it has only ASCII, and would print an OSC */
    bool vt52_arrows;
    bool console; /* Linux's */
    bool modern;  /* an emulator with colour, which can be asked about its abilities */
    bool xon;     /* it sends Ctrl-S when it falls behind */
    bool utf8;
    int colors;
    bool direct; /* the environment promises 24-bit colour */
    bool remote; /* the game runs at the far end of SSH */
    Multiplexer multiplexer;
    bool multiplexer_is_here; /* on this machine, where it answers in the terminal's place */
} TerminalInfo;

/* The environment is read at the first call. */
const TerminalInfo *terminal_info(void);

/* Replaces what is AUTO with what the environment suggests, up to 256 colours. */
Look terminal_info_look(Look wanted);

/* The richest depth, up to 256, that this many colours allow. */
Colors terminal_info_depth(int colors);

#endif
