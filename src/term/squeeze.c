#include "term/squeeze.h"

#include <stdlib.h>
#include <string.h>

#define INTENSITY (1u << 1 | 1u << 2)
#define REVERSE (1u << 7)
#define CURSOR_MOVES "ABCDGHd"
#define ERASURES "KX"
#define DIGITS "0123456789"

static bool in_decade(long number, int first)
{
    return number >= first && number < first + 8;
}

/* Passes the rest of a colour that began with 38 or 48. NULL if it is of no form that we know. */
static const char *colour_end(const char *at)
{
    if (*at == ':')
        return at + strspn(at, DIGITS ":");
    int numbers = strncmp(at, ";5;", 3) == 0 ? 2 : strncmp(at, ";2;", 3) == 0 ? 4 : 0;
    for (int i = 0; i < numbers; i++) {
        if (*at != ';')
            return NULL;
        at += 1 + strspn(at + 1, DIGITS);
    }
    return numbers ? at : NULL;
}

/* Returns false for what it does not model. */
static bool apply(Rendition *rendition, const char *sequence)
{
    for (const char *end = sequence + 1; *end != 'm';) {
        const char *start = end + 1;
        long number = strtol(start, NULL, 10);
        end = start + strspn(start, DIGITS);
        if (number == 38 || number == 48)
            end = colour_end(end);
        if (!end || *end == ':' || end - start >= (long)sizeof rendition->colour[0])
            return false;
        if (number == 0) {
            *rendition = (Rendition){0};
        } else if (number <= 7) {
            rendition->effects |= 1u << number;
        } else if ((number >= 30 && number <= 49) || in_decade(number, 90) ||
                   in_decade(number, 100)) {
            char *colour = rendition->colour[number / 10 == 4 || number / 10 == 10];
            size_t size = number % 10 == 9 ? 0 : (size_t)(end - start);
            memcpy(colour, start, size);
            colour[size] = '\0';
        } else if (number != 10) { /* the console's terminfo resets its font with 10 */
            return false;
        }
    }
    return true;
}

/* The numbers of one SGR sequence. printf would be a quarter of a first frame's time. */
typedef struct {
    char text[80];
    size_t size;
} Numbers;

static void add_number(Numbers *numbers, const char *number)
{
    while (*number)
        numbers->text[numbers->size++] = *number++;
    numbers->text[numbers->size++] = ';';
}

static void drop_effects(Numbers *numbers, Rendition *sent, unsigned unwanted)
{
    /* A terminal with colour can end an effect by itself, which saves restating the colours. */
    if (!*sent->colour[1] || unwanted & ~(INTENSITY | REVERSE)) {
        add_number(numbers, "0");
        *sent = (Rendition){0};
        return;
    }
    if (unwanted & INTENSITY)
        add_number(numbers, "22");
    if (unwanted & REVERSE)
        add_number(numbers, "27");
    sent->effects &= ~(unwanted & INTENSITY ? unwanted | INTENSITY : unwanted);
}

static void catch_up(Squeezer *squeezer, Buffer *out)
{
    const Rendition *wanted = &squeezer->wanted;
    Rendition *sent = &squeezer->sent;
    Numbers numbers = {"\033[", 2};
    if (sent->effects & ~wanted->effects)
        drop_effects(&numbers, sent, sent->effects & ~wanted->effects);
    for (int effect = 1; wanted->effects >> effect; effect++)
        if ((wanted->effects & ~sent->effects) >> effect & 1)
            add_number(&numbers, (char[]){(char)('0' + effect), '\0'});
    for (int side = 0; side < 2; side++) {
        const char *colour = wanted->colour[side];
        if (strcmp(colour, sent->colour[side]) != 0)
            add_number(&numbers, *colour ? colour : side ? "49" : "39");
    }
    numbers.text[numbers.size - 1] = 'm';
    if (numbers.size > 2)
        buffer_add(out, numbers.text, numbers.size);
    *sent = *wanted;
}

static void rendition(Squeezer *squeezer, Buffer *out, const char *sequence, size_t size)
{
    Rendition next = squeezer->wanted;
    if (!squeezer->unsure && apply(&next, sequence)) {
        squeezer->wanted = next;
        return;
    }
    catch_up(squeezer, out);
    buffer_add(out, sequence, size);
    bool reset = size == 3 || (size == 4 && sequence[2] == '0');
    *squeezer = (Squeezer){.unsure = !reset};
}

void squeeze(Squeezer *squeezer, Buffer *out, const char *bytes)
{
    while (*bytes) {
        size_t size = 1 + strcspn(bytes + 1, "\033\017");
        /* Moving the cursor paints nothing, and a blank shows only its background. */
        bool blanks_match = strcmp(squeezer->sent.colour[1], squeezer->wanted.colour[1]) == 0 &&
                            !((squeezer->sent.effects | squeezer->wanted.effects) & ~INTENSITY);
        size_t idle = strspn(bytes, blanks_match ? "\r\n\b " : "\r\n\b");
        char final = '\0';
        if (bytes[0] == '\033' && bytes[1] == '[') {
            size = 2 + strspn(bytes + 2, DIGITS ":;");
            final = bytes[size];
            size += final != '\0';
        }
        if (final == 'm') {
            rendition(squeezer, out, bytes, size);
        } else if (final == 'b' && out->size > 0) {
            char last = out->bytes[out->size - 1];
            for (long count = strtol(bytes + 2, NULL, 10); count > 0; count--)
                buffer_add(out, &last, 1);
        } else if (*bytes == '\017' || strncmp(bytes, "\033(B", 3) == 0) {
            size = *bytes == '\017' ? 1 : 3; /* leaves a character set that we never enter */
        } else if (idle > 0) {
            size = idle;
            buffer_add(out, bytes, size);
        } else {
            if (!final || !strchr(blanks_match ? CURSOR_MOVES ERASURES : CURSOR_MOVES, final))
                catch_up(squeezer, out);
            buffer_add(out, bytes, size);
        }
        bytes += size;
    }
}
