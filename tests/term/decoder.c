/* The scanner and the decoder, with time under the test's control. */
#include "term/decoder.h"

#include "core/rng.h"
#include "lib/unit.h"

#define START (10 * SECOND)

typedef struct {
    Decoder *decoder;
    Micros now;
    Buffer heard;
} Line;

static Line line_open(bool scripted)
{
    return (Line){decoder_new((Dialect){.split_alt = scripted}), START, {0}};
}

static void wait_for(Line *line, Micros time)
{
    Micros end = line->now + time;
    for (Micros due; (due = decoder_deadline(line->decoder)) <= end;)
        decoder_expire(line->decoder, due);
    line->now = end;
}

static void send(Line *line, const char *bytes)
{
    decoder_feed(line->decoder, bytes, strlen(bytes), line->now);
}

static void describe(Buffer *out, const Input *input)
{
    static const char *const phases[] = {"", "*", "^"};
    buffer_text(out, out->size ? " " : "");
    if (input->kind == INPUT_KEY)
        buffer_printf(out, "%s%s", phases[input->phase], input->key);
    else if (input->kind == INPUT_MOUSE)
        buffer_printf(out, "%sbutton%d@%d,%d", phases[input->phase], input->button, input->column,
                      input->row);
    else if (input->kind == INPUT_CURSOR)
        buffer_printf(out, "cursor@%d,%d", input->column, input->row);
    else if (input->kind == INPUT_CELL_SIZE)
        buffer_printf(out, "cell@%d,%d", input->column, input->row);
    else if (input->kind == INPUT_PASTE)
        buffer_printf(out, "paste:%x", input->code);
    else
        buffer_text(out, input->kind == INPUT_STATUS      ? "status"
                         : input->kind == INPUT_KITTY     ? "kitty"
                         : input->kind == INPUT_DIRECT    ? "direct"
                         : input->kind == INPUT_PIXELS    ? "pixels"
                         : input->kind == INPUT_NOT_ASCII ? "not-ascii"
                                                          : "unfocus");
}

static const char *heard(Line *line)
{
    for (Input input; decoder_next(line->decoder, &input);)
        describe(&line->heard, &input);
    return buffer_string(&line->heard);
}

static void line_close(Line *line, const char *wanted)
{
    wait_for(line, 10 * SECOND);
    ck_assert_str_eq(heard(line), wanted);
    decoder_free(line->decoder);
    buffer_free(&line->heard);
}

static const char *const cases[][2] = {
    {"\033[C", "Right"},
    {"\033OA", "Up"},
    {"\033[1;2D", "S-Left"},
    {"\033[1;5C", "C-Right"},
    {"\033[1;129C", "Right"},
    {"\033[d", "S-Left"},
    {"\033Oc", "C-Right"},
    {"\033[1~", "Home"},
    {"\033[4~", "End"},
    {"\033[6~", "PageDown"},
    {"\033[3~", "Delete"},
    {"\033OP", "F1"},
    {"\033[[A", "F1"},
    {"\033OM", "Enter"},
    {"\033[Z", "S-Tab"},
    {"\033[<0;300;7M", "button1@299,6"},
    {"\033[<32;2;3M", "*button1@1,2"},
    {"\033[<0;2;3m", "^button1@1,2"},
    {"\033[<65;2;3M", "button5@1,2"},
    {"\033[M qq", "button1@80,80"},
    {"\033[97;1:3u", "^a"},
    {"\033[1;1:2D", "*Left"},
    {"\033[1081::113u", "q"},
    {"\033[57441u", ""},
    {"\033[97;9u", ""},
    {"\033[97;9:3u", "^a"},
    {"\033[32;33:3u", "^Space"},
    {"\033[1;9:3A", "^Up"},
    {"\033[57399;129u", "0"},
    {"\033[57408;129:3u", "^9"},
    {"\033[57409u", "."},
    {"\033[57413u", "+"},
    {"\033[57414u", "Enter"},
    {"\033[57416u", ","},
    {"\033[57417;2u", "S-Left"},
    {"\033[57420;1:3u", "^Down"},
    {"\033[57421u", "PageUp"},
    {"\033[57424u", "End"},
    {"\033[57426u", "Delete"},
    {"\033[57427u", ""},
    {"\033[0n", "status"},
    {"\033[?0u", "kitty"},
    {"\033[O", "unfocus"},
    {"\033[200~q\033[A\033[201~", "paste:71"},
    {"\033[?62;4c", ""},
    {"\033[2;7R", "cursor@6,1"},
    {"\033[1;2R", ""},
    {"\033[6;21;10t", "cell@10,21"},
    {"\033[6;0;0t", ""},
    {"\033[?2004;1$y", ""},
    {"\033[?1016;2$y", "pixels"},
    {"\033[?1016;0$y", ""},
    {"\033P1$r0;48:2::1:2:3m\033\\", "direct"},
    {"\033P1$r0;48;5;16m\033\\", ""},
    {"\033[1$q", ""},
    {"\033[9~", ""},
    {"\033[99999999999999999999A", ""},
    {"\033]11;rgb:aa/dd/00\033\\", ""},
    {"\033]0;q\a", ""},
    {"\033P>|q\033\\", ""},
    {"\033_Gq\033\\", ""},
    {"\xc2\x9b"
     "1q",
     ""},
    {"й", "q"},
    {"Й", "q"},
    {"ㅂ", "q"},
    {"ｑ", "q"},
    {"Q", "q"},
    {"\n", "Enter"},
    {"\b", "Backspace"},
    {"\x7f", "Backspace"},
    {"\xc1\xb1", ""},
    {"\xed\xa0\x80", ""},
    {"\xe3\x85", ""},
};

static Path then_x(const char *before, const char *wanted)
{
    return path_format("%s%s%sx", before, wanted, *wanted ? " " : "");
}

/* Only a pause right after the opening Esc could be the end of a key. */
START_TEST(a_sequence_reads_the_same_wherever_it_is_split)
{
    const char *bytes = cases[_i][0];
    for (size_t cut = 0; cut < strlen(bytes); cut++) {
        for (int scripted = 0; scripted < 2; scripted++) {
            Line line = line_open(scripted);
            decoder_feed(line.decoder, bytes, cut, line.now);
            wait_for(&line, (cut == 1 && *bytes == '\033' ? 40 : 120) * MILLISECOND);
            send(&line, bytes + cut);
            send(&line, "x");
            line_close(&line, then_x("", cases[_i][1]).text);
        }
    }
}
END_TEST

START_TEST(the_late_rest_of_a_sequence_is_no_key)
{
    const char *wanted = cases[_i][1];
    Line line = line_open(false);
    send(&line, "\033");
    wait_for(&line, 100 * MILLISECOND);
    ck_assert_str_eq(heard(&line), "Escape");
    wait_for(&line, 400 * MILLISECOND);
    send(&line, cases[_i][0] + 1);
    send(&line, "x");
    bool kept = strcmp(wanted, "status") == 0 || strncmp(wanted, "paste", 5) == 0 ||
                strncmp(wanted, "cursor", 6) == 0 || strcmp(wanted, "direct") == 0 ||
                strcmp(wanted, "pixels") == 0 || strncmp(wanted, "cell", 4) == 0;
    line_close(&line, then_x("Escape ", kept ? wanted : "").text);
}
END_TEST

START_TEST(keys_after_esc_are_still_keys)
{
    static const char *const typed[][2] = {
        {"[", "Escape ["},         {"[[[", "Escape [ [ ["}, {"]]", "Escape ] ]"},
        {"q", "Escape q"},         {"O", "Escape o"},       {"X\033[0n", "Escape x status"},
        {"P\r", "Escape p Enter"}, {"\033[A", "Escape Up"}};
    for (int i = 0; i < COUNT(typed); i++) {
        Line line = line_open(false);
        send(&line, "\033");
        wait_for(&line, 200 * MILLISECOND);
        send(&line, typed[i][0]);
        line_close(&line, typed[i][1]);
    }
}
END_TEST

START_TEST(alt_is_no_command_but_a_script_means_two_keys)
{
    static const char *const typed[] = {"\033q", "\033й"};
    for (int i = 0; i < 2 * COUNT(typed); i++) {
        Line line = line_open(i % 2);
        send(&line, typed[i / 2]);
        line_close(&line, i % 2 ? "Escape q" : "");
    }
}
END_TEST

START_TEST(what_never_ends_is_given_up)
{
    static const char *const typed[] = {"\033[200~", "\033]0;", "\033P", "\033(", "\033[3$"};
    for (int i = 0; i < COUNT(typed); i++) {
        Line line = line_open(false);
        send(&line, typed[i]);
        wait_for(&line, 6 * SECOND);
        send(&line, "q");
        line_close(&line, "q");
    }
}
END_TEST

START_TEST(an_answer_counts_inside_a_paste)
{
    Line line = line_open(false);
    send(&line, "\033[200~a\033[0nb\033[201~");
    line_close(&line, "paste:61 status paste:62");
}
END_TEST

START_TEST(without_utf8_other_letters_are_reported_and_are_no_keys)
{
    Line line = {decoder_new((Dialect){.ascii = true}), START, {0}};
    send(&line, "f\xe9x\xd0\xb9\033[M \xe9q");
    line_close(&line, "f not-ascii x not-ascii not-ascii button1@200,80");
}
END_TEST

START_TEST(no_control_sequence_gives_a_character)
{
    Rng rng = rng_stream(3, 0);
    Line line = line_open(false);
    for (int i = 0; i < 20000; i++) {
        send(&line, "\033[");
        for (int left = rng_int(&rng, 1, 6); left > 0; left--)
            send(&line, (char[]){(char)rng_int(&rng, ' ', '?'), '\0'});
        char final = (char)rng_int(&rng, '@', '~');
        send(&line, (char[]){(char)(final == 'u' ? 'v' : final), '\0'}); /* u names a key */
        for (Input input; decoder_next(line.decoder, &input);)
            ck_assert_uint_eq(input.code, 0);
    }
    send(&line, "x");
    line_close(&line, "x");
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sequence_reads_the_same_wherever_it_is_split, 0, COUNT(cases));
    int sequences = 0;
    while (cases[sequences][0][0] == '\033')
        sequences++;
    tcase_add_loop_test(tests, the_late_rest_of_a_sequence_is_no_key, 0, sequences);
    tcase_add_test(tests, keys_after_esc_are_still_keys);
    tcase_add_test(tests, alt_is_no_command_but_a_script_means_two_keys);
    tcase_add_test(tests, what_never_ends_is_given_up);
    tcase_add_test(tests, an_answer_counts_inside_a_paste);
    tcase_add_test(tests, without_utf8_other_letters_are_reported_and_are_no_keys);
    tcase_add_test(tests, no_control_sequence_gives_a_character);
}
