/* A course or a round as one line that survives a chat program, as slingstar(5) describes it. */
#ifndef FORMATS_CODE_H
#define FORMATS_CODE_H

#include "formats/record.h"

#define CODE_PREFIX "code:"
#define CODE_MOST_LETTERS 100000 /* after the prefix; the whole fits in one argument */
#define CODE_MOST_HOLES 1000
#define CODE_MOST_MOVES 20000
#define MESSAGE_MOST_BYTES 200000 /* of a text that is searched for a code */

/* What a code says. Nothing in it has been generated or flown: see player/catalog.h. */
typedef struct {
    /* Not started. Of a course, it has only `course_id` and `course`; and that has holes only if
     * it is of COURSE_FILE. */
    Round round;
    bool is_round;
    Move *moves;
    int move_count;
} Code;

/* Each appends "code:...", or nothing if that would pass a limit. A Tour or a generated course
 * goes by its name alone, and so does that of a round. */
void code_write_round(Buffer *out, const Record *record);
void code_write_course(Buffer *out, const CourseId *id, const Course *course);

typedef enum {
    CODE_ABSENT,
    CODE_BROKEN, /* there is the start of one, but no more text can mend it */
    CODE_CUT,    /* the text ends before it does */
    CODE_WHOLE   /* its checksum holds */
} CodeState;

/* One guess at which letters of a message are those of its code. */
typedef struct {
    Buffer letters;
    size_t remainder; /* of the checksum so far */
} CodeGuess;

/* Looks through a message that comes in pieces, at each byte once. Starts as {0}. */
typedef struct {
    CodeState state;
    int starts; /* how many codes have begun, other than at the message's first letter */
    /* The rest is private. */
    CodeGuess joined; /* every letter up to a colon, for a code that is folded or quoted */
    CodeGuess parts;  /* the long words, for one that has a chat's names and times in it */
    CodeGuess word;   /* the latest word, for one that has lost its prefix */
    size_t sure_size, sure_remainder; /* of `parts`, without a word that is short so far */
    size_t letters, word_size, words_in_line;
    char latest[sizeof CODE_PREFIX]; /* letters and colons */
    bool meant, past_colon, midline, indented;
} CodeSearch;

void code_search_add(CodeSearch *search, const char *text);
/* What follows the prefix, once the state is CODE_WHOLE. */
const char *code_search_letters(const CodeSearch *search);
void code_search_free(CodeSearch *search);

/* These take any message, and use the first whole code in it. */
CodeState code_look(const char *message);
bool code_read(const char *message, Code *code, Error *error);
void code_free(Code *code);

/* Puts the version, the length and the checksum round a body of letters and digits. */
void code_seal(Buffer *out, int version, const char *body);

#endif
