/* Squeezed output is shorter, and paints the same. */
#include "term/squeeze.h"

#include <stdlib.h>

#include "core/rng.h"
#include "lib/unit.h"

static const char *const cases[][2] = {
    {"\033[31m\033[40ma\033[32m\033[40mb\033[m", "\033[31;40ma\033[32mb"},
    {"\033[38;5;7ma\033(B\033[m\033[39;49m\033[3;4H\033[38;5;7mb", "\033[38;5;7ma\033[3;4Hb"},
    {"\033[1;40ma\033[0;40mb", "\033[1;40ma\033[22mb"},
    {"\033[1ma\033[m\017b", "\033[1ma\033[0mb"},
    {"\033[31ma\033[32m \033[K\r\033[31mb", "\033[31ma \033[K\rb"},
    {"\033[44m\033[K", "\033[44m\033[K"},
    {"\033[7m ", "\033[7m "},
    {"\033[31m\033[38;2;1;2;3ma\033[31mb", "\033[38;2;1;2;3ma\033[31mb"},
    {"\033[38:5:9m\033[48:5:16ma\033[m\033[38:5:7m\033[48:5:16mb",
     "\033[38:5:9;48:5:16ma\033[38:5:7mb"},
    {"\033[48:2::0:0:7ma\033[0;1;48:2::0:0:7mb", "\033[48:2::0:0:7ma\033[1mb"},
    {"\033[48;2;0;0;7;1ma\033[m\033[1;48;2;0;0;7mb", "\033[1;48;2;0;0;7mab"},
    {"\033[38;2;255;255;255;48:2::255:255:255;1;2;3;4;5;6;7ma",
     "\033[1;2;3;4;5;6;7;38;2;255;255;255;48:2::255:255:255ma"},
    {"\033[31m\033[4:3ma\033[31mb", "\033[31m\033[4:3ma\033[31mb"},
    {"\033[38;2;1ma\033[38;2;1mb", "\033[38;2;1ma\033[38;2;1mb"},
    {"\033[31m-\033[3b \033[2b", "\033[31m----   "},
};

START_TEST(only_differences_are_sent)
{
    Buffer out = {0};
    squeeze(&(Squeezer){0}, &out, cases[_i][0]);
    ck_assert_str_eq(out.bytes, cases[_i][1]);
    buffer_free(&out);
}
END_TEST

typedef struct {
    long colour[2];
    bool bold, dim, reverse;
} Brush;

static void set_brush(Brush *brush, const char *sequence)
{
    for (char *end = strchr(sequence, '['); *end != 'm';) {
        long code = strtol(end + 1, &end, 10);
        if (code == 0)
            *brush = (Brush){0};
        brush->bold = code == 1 || (brush->bold && code != 22);
        brush->dim = code == 2 || (brush->dim && code != 22);
        brush->reverse = code == 7 || (brush->reverse && code != 27);
        long *colour = &brush->colour[code / 10 == 4];
        if (code == 38 || code == 48) {
            bool direct = end[1] == '2';
            end += end[3] == ':' ? 3 : 2;
            *colour = 1000;
            for (int i = 0; i < (direct ? 3 : 1); i++)
                *colour = *colour * (direct ? 100 : 1) + strtol(end + 1, &end, 10);
        } else if (code >= 30) {
            *colour = code == 39 || code == 49 ? 0 : code;
        }
    }
}

/* What a terminal would show of each character. */
static Buffer paint(const char *at)
{
    Buffer cells = {0};
    for (Brush brush = {0}; *at;) {
        if (*at == '\033') {
            set_brush(&brush, at);
            at += strcspn(at, "m") + 1;
        } else if (*at++ == ' ' && !brush.reverse) {
            buffer_printf(&cells, "%ld\n", brush.colour[1]);
        } else {
            buffer_printf(&cells, "%ld %ld %d%d%d\n", brush.colour[1], brush.colour[0], brush.bold,
                          brush.dim, brush.reverse);
        }
    }
    return cells;
}

START_TEST(random_output_paints_the_same)
{
    static const char *const pieces[] = {"a",
                                         " ",
                                         " b",
                                         "\033[m",
                                         "\033[0;1m",
                                         "\033[1m",
                                         "\033[2m",
                                         "\033[7m",
                                         "\033[31m",
                                         "\033[93m",
                                         "\033[44m",
                                         "\033[39;49m",
                                         "\033[49m",
                                         "\033[39m",
                                         "\033[38;5;0m",
                                         "\033[48;5;16m",
                                         "\033[38;5;255m",
                                         "\033[38:5:7m",
                                         "\033[48:5:1m",
                                         "\033[38;2;1;0;7m",
                                         "\033[48;2;7;2;0m",
                                         "\033[38:2::0:1:2m",
                                         "\033[48:2::2:7:1m"};
    Rng rng = rng_stream(5, 0);
    Squeezer squeezer = {0};
    Buffer plain = {0};
    Buffer squeezed = {0};
    for (int i = 0; i < 50000; i++) {
        const char *piece = pieces[rng_int(&rng, 0, COUNT(pieces) - 1)];
        buffer_text(&plain, piece);
        squeeze(&squeezer, &squeezed, piece);
    }
    Buffer wanted = paint(plain.bytes);
    Buffer got = paint(squeezed.bytes);
    ck_assert(strcmp(buffer_string(&got), buffer_string(&wanted)) == 0);
    ck_assert_uint_lt(squeezed.size, plain.size / 2);
    buffer_free(&plain);
    buffer_free(&squeezed);
    buffer_free(&wanted);
    buffer_free(&got);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_differences_are_sent, 0, COUNT(cases));
    tcase_add_test(tests, random_output_paints_the_same);
}
