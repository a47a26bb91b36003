/* Cuts the terminal's bytes into whole characters and whole escape sequences, however a link
 * splits or delays them. It knows their shapes, and nothing of what they mean. */
#ifndef TERM_SCANNER_H
#define TERM_SCANNER_H

#include "core/base.h"
#include "core/stepclock.h"

#define NEVER INT64_MAX
#define SEQUENCE_MAX 48 /* longer ones are skipped */

typedef enum {
    TOKEN_CHARACTER, /* valid UTF-8, a control character or a lone Esc */
    TOKEN_PASTED,    /* the same, from inside a bracketed paste */
    TOKEN_NOT_ASCII, /* a byte beyond ASCII, where the scanner is `ascii` */
    TOKEN_SEQUENCE,  /* with its Esc. Strings, such as OSC, are skipped */
    TOKEN_STRAY /* a sequence that is no key: it is a DCS, or in a paste, or its Esc has acted */
} Token;

/* `bytes` is terminated, and good only during the call. */
typedef void ScannerSink(void *context, Token token, const char *bytes);

/* Set the first four fields, and leave the rest 0. */
typedef struct {
    ScannerSink *sink;
    void *context;
    bool split_alt; /* Esc and a character together are two keys, and not one with Alt */
    bool ascii;     /* the terminal does not send UTF-8, so only ASCII can be understood */
    int state, length, wanted;
    char bytes[SEQUENCE_MAX + 1];
    bool pasting;
    bool alt;         /* the character in hand came right after an Esc */
    bool late;        /* this may be the rest of a sequence whose Esc has already acted */
    Micros last_byte; /* when it came */
    Micros late_until;
} Scanner;

void scanner_feed(Scanner *scanner, const char *bytes, size_t size, Micros now);

/* When scanner_expire has something to do, or NEVER. */
Micros scanner_deadline(const Scanner *scanner);
void scanner_expire(Scanner *scanner, Micros now);

#endif
