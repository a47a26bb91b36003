#include "term/squeeze.h"

#include <stdlib.h>
#include <string.h>

#define INTENSITY (1u << 1 | 1u << 2)
#define REVERSE (1u << 7)
#define CURSOR_MOVES "ABCDGHd"
#define ERASURES "KX"

static bool in_decade(long number, int first)
{
    return number >= first && number < first + 8;
}

/* Returns false for what it does not model. */
static bool apply(Rendition *rendition, const char *sequence)
{
    for (char *end = strchr(sequence, '['); *end != 'm';) {
        long number = strtol(end + 1, &end, 10);
        if (number == 0 || number == 10) { /* the console's terminfo resets its font with 10 */
            if (number == 0)
                *rendition = (Rendition){0};
        } else if (number <= 7) {
            rendition->effects |= 1u << number;
        } else if (number == 39 || number == 49) {
            rendition->colour[number == 49] = 0;
        } else if (in_decade(number, 30) || in_decade(number, 90)) {
            rendition->colour[0] = (int)number;
        } else if (in_decade(number, 40) || in_decade(number, 100)) {
            rendition->colour[1] = (int)number;
        } else if ((number == 38 || number == 48) && strncmp(end, ";5;", 3) == 0) {
            rendition->colour[number == 48] = SQUEEZE_INDEXED + (int)strtol(end + 3, &end, 10);
        } else {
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

static void add_number(Numbers *numbers, int number)
{
    for (int unit = 100; unit > 0; unit /= 10)
        if (number >= unit || unit == 1)
            numbers->text[numbers->size++] = (char)('0' + number / unit % 10);
    numbers->text[numbers->size++] = ';';
}

static void drop_effects(Numbers *numbers, Rendition *sent, unsigned unwanted)
{
    /* A terminal with colour can end an effect by itself, which saves restating the colours. */
    if (!sent->colour[1] || unwanted & ~(INTENSITY | REVERSE)) {
        add_number(numbers, 0);
        *sent = (Rendition){0};
        return;
    }
    if (unwanted & INTENSITY)
        add_number(numbers, 22);
    if (unwanted & REVERSE)
        add_number(numbers, 27);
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
            add_number(&numbers, effect);
    for (int side = 0; side < 2; side++) {
        int colour = wanted->colour[side];
        if (colour == sent->colour[side])
            continue;
        if (colour >= SQUEEZE_INDEXED) {
            add_number(&numbers, 38 + 10 * side);
            add_number(&numbers, 5);
        }
        add_number(&numbers, colour ? colour % SQUEEZE_INDEXED : 39 + 10 * side);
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
        bool blanks_match = squeezer->sent.colour[1] == squeezer->wanted.colour[1] &&
                            !((squeezer->sent.effects | squeezer->wanted.effects) & ~INTENSITY);
        size_t idle = strspn(bytes, blanks_match ? "\r\n\b " : "\r\n\b");
        char final = '\0';
        if (bytes[0] == '\033' && bytes[1] == '[') {
            size = 2 + strspn(bytes + 2, "0123456789;");
            final = bytes[size];
            size += final != '\0';
        }
        if (final == 'm') {
            rendition(squeezer, out, bytes, size);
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
