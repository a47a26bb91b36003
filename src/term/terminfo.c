/* A built-in description of a plain ANSI terminal, for when TERM is unknown or the machine has no
 * terminfo database. */
#include "term/display.h"

#include <curses.h>
#include <string.h>
#include <term.h>

/* The compiled format is that of term(5). ncurses's name tables give each capability's place. */
#define MAGIC 01036 /* with numbers of 32 bits */
#define FLAGS 30
#define NUMBERS 15
#define STRINGS 361
#define ABSENT 0xffff

/* Numbers as palette_tone gives them. */
#define BEYOND_16                                                                                  \
    ";%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;%;m"

static const char *const strings[][2] = {
    {"bel", "\a"},
    {"cr", "\r"},
    {"clear", "\033[H\033[J"},
    {"el", "\033[K"},
    {"ed", "\033[J"},
    {"cup", "\033[%i%p1%d;%p2%dH"},
    {"cub1", "\b"},
    {"cuf", "\033[%p1%dC"},
    {"cub", "\033[%p1%dD"},
    {"hpa", "\033[%i%p1%dG"},
    {"cuu", "\033[%p1%dA"},
    {"cud", "\033[%p1%dB"},
    {"civis", "\033[?25l"},
    {"cnorm", "\033[?25h"},
    {"smcup", "\033[?1049h"},
    {"rmcup", "\033[?1049l"},
    {"smam", "\033[?7h"},
    {"rmam", "\033[?7l"},
    {"bold", "\033[1m"},
    {"dim", "\033[2m"},
    {"rev", "\033[7m"},
    {"sgr0", "\033[m"},
    {"op", "\033[39;49m"},
    {"setaf", "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38" BEYOND_16},
    {"setab", "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48" BEYOND_16},
};

static void add_short(Buffer *out, size_t value)
{
    buffer_add(out, (char[]){(char)(value & 0xff), (char)(value >> 8)}, 2);
}

static void add_strings(Buffer *offsets, Buffer *table)
{
    for (int place = 0; place < STRINGS; place++) {
        int i = 0;
        while (i < COUNT(strings) && strcmp(strings[i][0], strnames[place]) != 0)
            i++;
        add_short(offsets, i < COUNT(strings) ? table->size : ABSENT);
        if (i < COUNT(strings))
            buffer_add(table, strings[i][1], strlen(strings[i][1]) + 1);
    }
}

void terminfo_builtin(Buffer *out, bool erases_in_colour)
{
    static const char name[] = TERMINFO_NAME "|ANSI";
    _Static_assert((sizeof name + FLAGS) % 2 == 0, "the numbers must start on an even byte");
    Buffer entry = {0};
    Buffer offsets = {0};
    Buffer table = {0};
    add_strings(&offsets, &table);
    const size_t header[] = {MAGIC, sizeof name, FLAGS, NUMBERS, STRINGS, table.size};
    for (int i = 0; i < COUNT(header); i++)
        add_short(&entry, header[i]);
    buffer_add(&entry, name, sizeof name);
    for (int place = 0; place < FLAGS; place++) {
        const char *flag = boolnames[place];
        bool set = !strcmp(flag, "am") || !strcmp(flag, "xenl") || !strcmp(flag, "msgr") ||
                   (erases_in_colour && !strcmp(flag, "bce"));
        buffer_add(&entry, set ? "\1" : "", 1);
    }
    for (int place = 0; place < NUMBERS; place++) {
        const char *number = numnames[place];
        uint32_t value = !strcmp(number, "colors")  ? 1u << 24
                         : !strcmp(number, "pairs") ? 1u << 22
                                                    : UINT32_MAX;
        add_short(&entry, value & 0xffff);
        add_short(&entry, value >> 16);
    }
    buffer_add(&entry, offsets.bytes, offsets.size);
    buffer_add(&entry, table.bytes, table.size + table.size % 2);
    /* The extension is one flag, without which ncurses would make a table of all the colours. */
    const size_t extension[] = {1, 0, 0, 1, sizeof "RGB", true, 0};
    for (int i = 0; i < COUNT(extension); i++)
        add_short(&entry, extension[i]);
    buffer_add(&entry, "RGB", sizeof "RGB");

    buffer_text(out, "hex:");
    for (size_t i = 0; i < 2 * entry.size; i++)
        buffer_add(
            out, &"0123456789abcdef"[(unsigned char)entry.bytes[i / 2] >> (i % 2 ? 0 : 4) & 15], 1);
    buffer_free(&entry);
    buffer_free(&offsets);
    buffer_free(&table);
}
