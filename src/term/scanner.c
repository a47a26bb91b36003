#include "term/scanner.h"

#include <string.h>

#include "io/utf8.h"

#define ESC '\033'
#define CANCEL '\030'
#define SUBSTITUTE '\032'
#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

#define ESCAPE_WAIT (60 * MILLISECOND) /* before an Esc counts as the key */
#define LATE_WINDOW SECOND             /* after that, in which the rest may still turn up */
#define LATE_WAIT (250 * MILLISECOND)  /* before what looked like that rest counts as keys */
#define STRING_WAIT SECOND
#define PASTE_WAIT (5 * SECOND) /* for an end that was lost */

enum { GROUND, CHARACTER, ESCAPE, INTERMEDIATE, CSI, SHIFT, RAW, STRING, STRING_ESCAPE };

static void reset(Scanner *scanner)
{
    scanner->state = GROUND;
    scanner->length = 0;
    scanner->late = scanner->alt = false;
}

static void keep(Scanner *scanner, char byte)
{
    if (scanner->length < SEQUENCE_MAX) {
        scanner->bytes[scanner->length++] = byte;
        scanner->bytes[scanner->length] = '\0';
    }
}

static void emit_character(const Scanner *scanner, const char *bytes)
{
    scanner->sink(scanner->context, scanner->pasting ? TOKEN_PASTED : TOKEN_CHARACTER, bytes);
}

static void end_sequence(Scanner *scanner)
{
    if (strcmp(scanner->bytes, PASTE_START) == 0)
        scanner->pasting = true;
    else if (strcmp(scanner->bytes, PASTE_END) == 0)
        scanner->pasting = false;
    else if (scanner->length < SEQUENCE_MAX)
        scanner->sink(scanner->context,
                      scanner->pasting || scanner->late ? TOKEN_STRAY : TOKEN_SEQUENCE,
                      scanner->bytes);
    reset(scanner);
}

/* What looked like the rest of a sequence was typed after all. */
static void release_late(Scanner *scanner)
{
    for (int i = 1; i < scanner->length; i++)
        emit_character(scanner, (char[]){scanner->bytes[i], '\0'});
    reset(scanner);
}

/* The state that this byte opens after an Esc, or GROUND. */
static int opened_by(char byte)
{
    if (byte == '[')
        return CSI;
    if (byte == 'O' || byte == 'N')
        return SHIFT;
    return byte != '\0' && strchr("]PX^_", byte) ? STRING : GROUND;
}

/* Each of these returns false if the byte ended something else, and must be looked at again. */

static bool in_ground(Scanner *scanner, char byte, Micros now)
{
    int length = utf8_length((unsigned char)byte);
    bool late = now < scanner->late_until && opened_by(byte) != GROUND;
    if (byte != ESC) /* a reply may come between an Esc and its rest, if a script sends them */
        scanner->late_until = 0;
    if (byte == ESC || late) {
        scanner->state = ESCAPE;
        scanner->late = late;
        keep(scanner, ESC);
        return !late;
    }
    if (length == 1 && byte != '\0') {
        emit_character(scanner, (char[]){byte, '\0'});
    } else if (scanner->ascii && byte != '\0') {
        scanner->sink(scanner->context, TOKEN_NOT_ASCII, "");
    } else if (length > 1) {
        scanner->state = CHARACTER;
        scanner->wanted = length;
        keep(scanner, byte);
    }
    return true;
}

static void end_character(Scanner *scanner, uint32_t code)
{
    /* U+0080 to U+009F are short for an Esc and a character. */
    char opener = (char)(code < 0xa0 ? code - 0x40 : 0);
    if (code != UTF8_INVALID && !opener && !scanner->alt)
        emit_character(scanner, scanner->bytes);
    reset(scanner);
    scanner->state = opened_by(opener);
    if (scanner->state != GROUND) {
        keep(scanner, ESC);
        keep(scanner, opener);
    }
}

static bool in_character(Scanner *scanner, char byte)
{
    if (((unsigned char)byte & 0xc0) != 0x80) {
        reset(scanner);
        return false;
    }
    keep(scanner, byte);
    if (scanner->length == scanner->wanted)
        end_character(scanner, utf8_next(&(const char *){scanner->bytes}));
    return true;
}

static bool is_printable(char byte)
{
    return byte >= ' ' && byte <= '~';
}

static bool in_escape(Scanner *scanner, char byte)
{
    int state = opened_by(byte);
    /* In a script, these are likelier to be keys than to open a sequence. */
    bool key = scanner->split_alt && strchr(" +,-.", byte);
    if (state == GROUND && byte >= ' ' && byte <= '/' && !key)
        state = INTERMEDIATE;
    if (state == GROUND && (scanner->split_alt || (unsigned char)byte < ' ')) {
        emit_character(scanner, "\033");
        reset(scanner);
        return false;
    }
    if (!scanner->ascii && utf8_length((unsigned char)byte) > 1) {
        reset(scanner);
        scanner->alt = true;
        return false;
    }
    keep(scanner, byte);
    scanner->state = state;
    if (state == GROUND)
        end_sequence(scanner);
    return true;
}

/* rxvt ends its shifted keys with what ought to be an intermediate byte. */
static bool may_be_rxvt_key(const Scanner *scanner)
{
    const char *rest = scanner->bytes + 2;
    return scanner->state == CSI && strcmp(rest + strspn(rest, "0123456789"), "$") == 0;
}

static bool in_sequence(Scanner *scanner, char byte)
{
    if (scanner->late && scanner->length == 2 && !(byte >= '0' && byte <= '9') &&
        !strchr("<?>[ABCDEFHIMOPQRSZabcd", byte)) {
        release_late(scanner);
        return false;
    }
    if (byte == ESC || byte == CANCEL || byte == SUBSTITUTE) {
        reset(scanner);
        return byte != ESC;
    }
    if (!is_printable(byte))
        return true;
    bool final = byte >= (scanner->state == INTERMEDIATE ? '0' : '@');
    keep(scanner, byte);
    /* The old mouse report has three raw bytes to come, and a console's function key has one. */
    if (scanner->state == CSI && scanner->length == 3 && (byte == 'M' || byte == '[') &&
        !scanner->pasting) {
        scanner->state = RAW;
        scanner->wanted = byte == 'M' ? 6 : 4;
    } else if (final) {
        end_sequence(scanner);
    }
    return true;
}

static bool in_raw(Scanner *scanner, char byte)
{
    if (scanner->late && scanner->bytes[2] == '[' && (byte < 'A' || byte > 'E')) {
        release_late(scanner);
        return false;
    }
    if (byte == ESC) {
        reset(scanner);
        return false;
    }
    keep(scanner, byte);
    if (scanner->length == scanner->wanted)
        end_sequence(scanner);
    return true;
}

static bool in_string(Scanner *scanner, char byte)
{
    bool opening = scanner->length == 2;
    bool fits = scanner->bytes[1] == ']' ? byte >= '0' && byte <= '9' : is_printable(byte);
    if (scanner->late && opening && !fits) {
        release_late(scanner);
        return false;
    }
    scanner->late = false;
    if (scanner->state == STRING_ESCAPE) {
        /* Any other sequence ends the string too. */
        bool terminator = byte == '\\';
        if (terminator && scanner->bytes[1] == 'P' && !scanner->pasting)
            scanner->sink(scanner->context, TOKEN_STRAY, scanner->bytes);
        reset(scanner);
        if (!terminator) {
            scanner->state = ESCAPE;
            keep(scanner, ESC);
        }
        return terminator;
    }
    keep(scanner, byte);
    if (byte == ESC)
        scanner->state = STRING_ESCAPE;
    else if ((byte == '\a' && scanner->bytes[1] == ']') || byte == CANCEL || byte == SUBSTITUTE)
        reset(scanner);
    return true;
}

static bool take(Scanner *scanner, char byte, Micros now)
{
    switch (scanner->state) {
    case GROUND:
        return in_ground(scanner, byte, now);
    case CHARACTER:
        return in_character(scanner, byte);
    case ESCAPE:
        return in_escape(scanner, byte);
    case RAW:
        return in_raw(scanner, byte);
    case STRING:
    case STRING_ESCAPE:
        return in_string(scanner, byte);
    default:
        return in_sequence(scanner, byte);
    }
}

void scanner_feed(Scanner *scanner, const char *bytes, size_t size, Micros now)
{
    for (size_t i = 0; i < size;)
        i += take(scanner, bytes[i], now);
    scanner->last_byte = now;
}

/* A CSI or SS3 sequence waits for its end however long that takes: giving up would turn its last
 * bytes into commands. */
Micros scanner_deadline(const Scanner *scanner)
{
    if (scanner->pasting)
        return scanner->last_byte + PASTE_WAIT;
    if (scanner->state == ESCAPE)
        return scanner->last_byte + ESCAPE_WAIT;
    if (scanner->late && (scanner->length == 2 || scanner->bytes[2] == '['))
        return scanner->last_byte + LATE_WAIT;
    if (may_be_rxvt_key(scanner))
        return scanner->last_byte + LATE_WAIT;
    if (scanner->state == STRING || scanner->state == STRING_ESCAPE ||
        scanner->state == INTERMEDIATE)
        return scanner->last_byte + STRING_WAIT;
    return NEVER;
}

void scanner_expire(Scanner *scanner, Micros now)
{
    if (now < scanner_deadline(scanner))
        return;
    if (scanner->late && !may_be_rxvt_key(scanner)) {
        release_late(scanner);
    } else if (scanner->state == ESCAPE && !scanner->pasting) {
        emit_character(scanner, "\033");
        scanner->late_until = now + LATE_WINDOW;
    }
    scanner->pasting = false;
    reset(scanner);
}
