#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>
#include <tickit.h>

#include "io/buffer.h"
#include "io/utf8.h"
#include "term/pace.h"

/* An xterm with no terminfo entry. Given the real TERM, libtickit misreads or aborts. */
#define TICKIT_TERM "xterm-slingstar"
#define MAX_FIELDS 3

/* The kitty protocol numbers the keypad from here: these characters, and then these keys. */
#define KEYPAD_FIRST 57399
static const char keypad_characters[] = "0123456789./*-+\r=,";
static const char *const keypad_keys[] = {"1D", "1C", "1A", "1B", "5~",
                                          "6~", "1H", "1F", "2~", "3~"};

enum { SHIFT = 1, ALT = 2, CONTROL = 4, SUPER_AND_BEYOND = 56 };

struct Decoder {
    Scanner scanner;
    TickitTerm *term;
    Buffer queue; /* of Inputs */
    size_t head;
    Micros now;
    Phase phase; /* of the key that libtickit is decoding */
    bool vt52_arrows;
    int cell_width, cell_height;
    double across, down; /* of the mouse report that libtickit is decoding */
};

/* The numbers of a CSI sequence: up to three fields, of up to three parts split by colons. */
typedef struct {
    char opener, final;
    int count;
    int field[MAX_FIELDS][3];
} Csi;

static void push(Decoder *decoder, Input input)
{
    input.time = decoder->now;
    buffer_add(&decoder->queue, (const char *)&input, sizeof input);
}

static void push_key(Decoder *decoder, const char *name, uint32_t code)
{
    static const char *const renamed[][2] = {
        {" ", "Space"},       {"C-j", "Enter"}, {"KPEnter", "Enter"}, {"C-h", "Backspace"},
        {"DEL", "Backspace"}, {"Find", "Home"}, {"Select", "End"}};
    Input input = {INPUT_KEY, decoder->phase, .code = code};
    for (int i = 0; i < COUNT(renamed); i++)
        if (strcmp(name, renamed[i][0]) == 0)
            name = renamed[i][1];
    text_format(input.key, sizeof input.key, "%s", name);
    push(decoder, input);
}

static void push_character(Decoder *decoder, const char *prefix, uint32_t key, uint32_t typed)
{
    char bytes[UTF8_MAX + 1] = {0};
    if (utf8_is_unsafe(key) || utf8_is_unsafe(typed))
        return;
    utf8_encode(layout_key(key), bytes);
    push_key(decoder, text_of("%s%s", prefix, bytes).text, *prefix ? 0 : typed);
}

static int on_key(TickitTerm *term, TickitEventFlags flags, void *event, void *context)
{
    (void)term, (void)flags;
    const TickitKeyEventInfo *info = event;
    const char *text = info->str;
    if (info->type == TICKIT_KEYEV_TEXT) {
        uint32_t code = utf8_next(&text);
        push_character(context, "", code, code);
    } else {
        push_key(context, text, 0);
    }
    return 1;
}

static int on_mouse(TickitTerm *term, TickitEventFlags flags, void *event, void *context)
{
    (void)term, (void)flags;
    const TickitMouseEventInfo *info = event;
    const Decoder *decoder = context;
    Input input = {INPUT_MOUSE,       .button = (Button)info->button, .column = info->col,
                   .row = info->line, .across = decoder->across,      .down = decoder->down};
    if (info->type == TICKIT_MOUSEEV_WHEEL)
        input.button = info->button == TICKIT_MOUSEWHEEL_UP ? WHEEL_UP : WHEEL_DOWN;
    else if (info->type != TICKIT_MOUSEEV_PRESS)
        input.phase = info->type == TICKIT_MOUSEEV_DRAG ? PHASE_REPEAT : PHASE_RELEASE;
    push(context, input);
    return 1;
}

static void ask_tickit(Decoder *decoder, const char *bytes)
{
    tickit_term_input_push_bytes(decoder->term, bytes, strlen(bytes));
}

static bool parse_csi(const char *text, Csi *csi)
{
    *csi = (Csi){0};
    if (strchr("<=>?", *text))
        csi->opener = *text++;
    for (int part = 0; text[1]; text++) {
        /* Beyond the window's edge a pixel's place is negative, and counts as 0. */
        if (*text == '-' && csi->opener == '<' && text[-1] == ';') {
            text += strspn(text + 1, "0123456789");
            continue;
        }
        int *number = &csi->field[csi->count][part];
        if (*text >= '0' && *text <= '9' && *number < 10000000)
            *number = *number * 10 + (*text - '0');
        else if (*text == ':' && part < 2)
            part++;
        else if (*text == ';' && csi->count + 1 < MAX_FIELDS)
            csi->count++, part = 0;
        else
            return false;
    }
    csi->count++;
    csi->final = *text;
    return true;
}

/* A key that is CSI NUMBER ; MODIFIERS FINAL. Caps Lock and Num Lock are left out. */
static void function_key(Decoder *decoder, int number, int modifiers, char final)
{
    modifiers &= SHIFT | ALT | CONTROL;
    ask_tickit(decoder, text_of("\033[%d;%d%c", number, 1 + modifiers, final).text);
}

/* The kitty protocol's CSI KEY:SHIFTED:BASE ; MODIFIERS:PHASE u, which libtickit misreads. */
static void kitty_key(Decoder *decoder, const int sent[3], int modifiers)
{
    static const struct {
        int code;
        const char *name;
    } named[] = {{9, "Tab"}, {13, "Enter"}, {27, "Escape"}, {127, "Backspace"}};
    int key[] = {sent[0], sent[1], sent[2]};
    int character = key[0] - KEYPAD_FIRST;
    int function = character - (int)strlen(keypad_characters);
    if (function >= 0 && function < COUNT(keypad_keys)) {
        function_key(decoder, keypad_keys[function][0] - '0', modifiers, keypad_keys[function][1]);
        return;
    }
    if (character >= 0 && function < 0)
        key[0] = (unsigned char)keypad_characters[character];
    for (int i = 0; i < COUNT(named); i++) {
        if (key[0] == named[i].code) {
            push_key(decoder, named[i].name, 0);
            return;
        }
    }
    uint32_t typed = (uint32_t)(modifiers & SHIFT && key[1] ? key[1] : key[0]);
    bool functional = typed >= 0xd800 && typed < 0xf900; /* such as Shift by itself */
    /* A key may have gone down before Super did, and must come up. */
    bool desktops = modifiers & SUPER_AND_BEYOND && decoder->phase != PHASE_RELEASE;
    if (!functional && typed <= 0x10ffff && !desktops)
        push_character(decoder,
                       modifiers & ALT       ? "M-"
                       : modifiers & CONTROL ? "C-"
                                             : "",
                       typed >= 0x80 && key[2] > ' ' && key[2] <= '~' ? (uint32_t)key[2] : typed,
                       typed);
}

static void rxvt_arrow(Decoder *decoder, char final, int modifiers)
{
    function_key(decoder, 1, modifiers, (char)(final - 'a' + 'A'));
}

static void csi_key(Decoder *decoder, const Csi *csi)
{
    int modifiers = int_max(csi->field[1][0] - 1, 0);
    int number = int_max(csi->field[0][0], 1);
    decoder->phase = (Phase)int_clamp(csi->field[1][1] - 1, PHASE_PRESS, PHASE_RELEASE);
    if (csi->final == 'u') {
        kitty_key(decoder, csi->field[0], modifiers);
    } else if (csi->final >= 'a' && csi->final <= 'd' && csi->count == 1 && !csi->field[0][0]) {
        rxvt_arrow(decoder, csi->final, SHIFT);
    } else if (csi->count <= 2 &&
               (csi->final == '~' ? number < 25
                                  : number == 1 && strchr("ABCDFHPQSZ", csi->final))) {
        function_key(decoder, number, modifiers, csi->final);
    }
    decoder->phase = PHASE_PRESS;
}

/* From a pixel to its cell, both from 1. */
static int to_cell(int place, int size, double *within)
{
    int pixel = int_max(place - 1, 0);
    *within = size ? (pixel % size + 0.5) / size - 0.5 : 0;
    return size ? pixel / size + 1 : place;
}

static void mouse(Decoder *decoder, int code, int x, int y, char final)
{
    x = to_cell(x, decoder->cell_width, &decoder->across);
    y = to_cell(y, decoder->cell_height, &decoder->down);
    Text plain = text_of("\033[<%d;%d;%d%c", code, int_min(x, 2000), int_min(y, 2000), final);
    bool sideways_wheel = code & 64 && code & 2;
    if (code >= 0 && code < 128 && !sideways_wheel && x > 0 && y > 0)
        ask_tickit(decoder, plain.text);
}

static void csi_sequence(Decoder *decoder, const char *text)
{
    const unsigned char *raw = (const unsigned char *)text;
    Csi csi;
    if (text[0] == '[') {
        if (text[1] >= 'A' && text[1] <= 'E')
            push_key(decoder, (char[]){'F', (char)(text[1] - 'A' + '1'), '\0'}, 0);
    } else if (text[0] == 'M') {
        if (strlen(text) == 4)
            mouse(decoder, raw[1] - ' ', raw[2] - ' ', raw[3] - ' ', 'M');
    } else if (strcmp(text, "O") == 0) {
        push(decoder, (Input){.kind = INPUT_FOCUS_LOST});
    } else if (!parse_csi(text, &csi)) {
        return;
    } else if (csi.opener == '<' && csi.count == 3 && (csi.final == 'M' || csi.final == 'm')) {
        mouse(decoder, csi.field[0][0], csi.field[1][0], csi.field[2][0], csi.final);
    } else if (csi.opener == '?' && csi.final == 'u') {
        push(decoder, (Input){.kind = INPUT_KITTY});
    } else if (!csi.opener) {
        csi_key(decoder, &csi);
    }
}

static void shifted_key(Decoder *decoder, char final)
{
    if (final == 'M')
        push_key(decoder, "Enter", 0);
    else if (final >= 'a' && final <= 'd')
        rxvt_arrow(decoder, final, CONTROL);
    else if (strchr("ABCDFHPQRS", final))
        ask_tickit(decoder, (char[]){'\033', 'O', final, '\0'});
}

/* Takes the terminal's answers to our questions, and returns false for anything else. */
static bool take_answer(Decoder *decoder, const char *bytes)
{
    Csi csi;
    bool plain =
        strncmp(bytes, "\033[", 2) == 0 && bytes[2] && parse_csi(bytes + 2, &csi) && !csi.opener;
    if (strcmp(bytes, PACE_ANSWER) == 0)
        push(decoder, (Input){.kind = INPUT_STATUS});
    else if (strcmp(bytes, "\033[?1016;1$y") == 0 || strcmp(bytes, "\033[?1016;2$y") == 0)
        push(decoder, (Input){.kind = INPUT_PIXELS});
    else if (strncmp(bytes, "\033P", 2) == 0 &&
             (strstr(bytes, ":1:2:3") || strstr(bytes, "2;1;2;3")))
        push(decoder, (Input){.kind = INPUT_DIRECT});
    /* On the first row this would be F3 with a modifier, so no question is asked there. */
    else if (plain && csi.final == 'R' && csi.count == 2 && csi.field[0][0] > 1)
        push(decoder,
             (Input){INPUT_CURSOR, .column = csi.field[1][0] - 1, .row = csi.field[0][0] - 1});
    else if (plain && csi.final == 't' && csi.field[0][0] == 6 && csi.field[1][0] &&
             csi.field[2][0])
        push(decoder, (Input){INPUT_CELL_SIZE, .column = csi.field[2][0], .row = csi.field[1][0]});
    else
        return false;
    return true;
}

static void on_token(void *context, Token token, const char *bytes)
{
    Decoder *decoder = context;
    if (token == TOKEN_PASTED)
        push(decoder, (Input){INPUT_PASTE, .code = utf8_next(&bytes)});
    else if (token == TOKEN_NOT_ASCII)
        push(decoder, (Input){.kind = INPUT_NOT_ASCII});
    else if (take_answer(decoder, bytes) || token == TOKEN_STRAY)
        return; /* even a stray answer counts, because frames wait for it */
    else if (bytes[0] == '\033' && !bytes[1])
        push_key(decoder, "Escape", 0);
    else if (token == TOKEN_CHARACTER && (unsigned char)bytes[0] >= 0x80)
        on_key(NULL, 0, &(TickitKeyEventInfo){.type = TICKIT_KEYEV_TEXT, .str = bytes}, decoder);
    else if (token == TOKEN_CHARACTER)
        ask_tickit(decoder, bytes);
    else if (bytes[1] == '[')
        csi_sequence(decoder, bytes + 2);
    else if (bytes[1] == 'O' && strlen(bytes) == 3)
        shifted_key(decoder, bytes[2]);
    else if (decoder->vt52_arrows && bytes[1] >= 'A' && bytes[1] <= 'D')
        function_key(decoder, 1, 0, bytes[1]);
}

Decoder *decoder_new(Dialect dialect)
{
    Decoder *decoder = mem_zeroed(1, sizeof *decoder);
    decoder->scanner = (Scanner){on_token, decoder, dialect.split_alt, .ascii = dialect.ascii};
    decoder->vt52_arrows = dialect.vt52_arrows;
    decoder->term = tickit_term_build(
        &(struct TickitTermBuilder){.termtype = TICKIT_TERM, .open = TICKIT_NO_OPEN});
    if (!decoder->term)
        abort(); /* it fails only for want of memory */
    tickit_term_set_utf8(decoder->term, true);
    tickit_term_bind_event(decoder->term, TICKIT_TERM_ON_KEY, 0, on_key, decoder);
    tickit_term_bind_event(decoder->term, TICKIT_TERM_ON_MOUSE, 0, on_mouse, decoder);
    return decoder;
}

void decoder_free(Decoder *decoder)
{
    tickit_term_unref(decoder->term);
    buffer_free(&decoder->queue);
    free(decoder);
}

void decoder_set_pixels(Decoder *decoder, int width, int height)
{
    decoder->cell_width = width;
    decoder->cell_height = height;
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t size, Micros now)
{
    decoder->now = now;
    scanner_feed(&decoder->scanner, bytes, size, now);
}

Micros decoder_deadline(const Decoder *decoder)
{
    return scanner_deadline(&decoder->scanner);
}

void decoder_expire(Decoder *decoder, Micros now)
{
    decoder->now = now;
    scanner_expire(&decoder->scanner, now);
}

bool decoder_next(Decoder *decoder, Input *input)
{
    if (decoder->head == decoder->queue.size) {
        buffer_clear(&decoder->queue);
        decoder->head = 0;
        return false;
    }
    memcpy(input, decoder->queue.bytes + decoder->head, sizeof *input);
    decoder->head += sizeof *input;
    return true;
}
