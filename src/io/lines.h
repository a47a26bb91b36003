/* The one reader of every text format: a keyword and its values on each line, and '#' comments.
 * A function that returns false or -1 has left "FILE:LINE: what is wrong" in the reader's error.
 * `what` names the value in that message, as in "the radius". */
#ifndef IO_LINES_H
#define IO_LINES_H

#include "core/vec.h"
#include "io/file.h"

typedef struct {
    const char *file; /* borrowed, like `error`; NULL leaves the place out of messages */
    Error *error;
    int number;          /* of the current line, from 1 */
    const char *comment; /* what follows the current line's '#', or NULL */
    bool too_new;        /* its header names a later version */
    bool decimal_comma;  /* a number on this line had one */
    Buffer text;
    char *cursor, *next;
} Lines;

/* Reads a whole file of one format. If it fails, it leaves nothing to free. */
typedef bool LinesReader(Lines *lines, void *into);

/* `file` names the bytes in messages. */
bool lines_parse(const char *file, const char *bytes, size_t size, LinesReader *read, void *into,
                 Error *error);
bool lines_load(const char *path, LinesReader *read, void *into, Error *error);

/* Copies the bytes. Call lines_close whether or not it succeeds. */
bool lines_open(Lines *lines, const char *file, const char *bytes, size_t size, Error *error);
void lines_close(Lines *lines);

/* Moves to the next line, even a blank one. False at the end, which is no error. */
bool lines_advance(Lines *lines);

/* Moves to the next line with a word on it. */
bool lines_next(Lines *lines);

/* Whether the file starts with "slingstar KIND". No line may have been taken yet, and none is. */
bool lines_is_kind(const Lines *lines, const char *kind);

/* Reads "slingstar KIND VERSION" from the next line with a word on it. */
bool lines_header(Lines *lines, const char *kind, int version);

/* Reads "KIND VERSION", for a caller that has already taken the word "slingstar". */
bool lines_version(Lines *lines, const char *kind, int version);

/* Whether the line has another word. */
bool lines_more(Lines *lines);

/* The next word, good until lines_close; "" at the end of the line. */
const char *lines_word(Lines *lines);

/* Consumes the next word only if it is this one, in any letter case. */
bool lines_accept(Lines *lines, const char *word);

/* The index of the next word among `choices`. An unknown word gets the nearest suggested. */
int lines_choice(Lines *lines, const char *what, const char *const *choices, int count);

bool lines_real(Lines *lines, const char *what, double low, double high, double *value);
bool lines_point(Lines *lines, double margin, Vec *point); /* at most `margin` outside the field */
bool lines_int(Lines *lines, const char *what, int low, int high, int *value);

/* The rest of the line, with the escapes \#, \\ and \xHH undone. */
bool lines_text(Lines *lines, const char *what, char *out, size_t size);

/* Refuses anything left on the line. */
bool lines_end(Lines *lines);

bool lines_fail(Lines *lines, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes "KEYWORD TEXT" so that lines_text reads the same text back. Empty text writes nothing. */
void lines_write_text(Buffer *out, const char *keyword, const char *text);

#endif
