/* Codes: their frame, their length, and finding one in a message. roundtrip.c has the properties.
 */
#include "lib/unit.h"

#include "formats/code.h"
#include "formats/packer.h"
#include "generator/course_id.h"

#define PROMISED_LENGTH 160

static Buffer sample(void)
{
    Buffer pins = unit_data("codes-1.txt");
    Buffer code = {0};
    const char *at = strstr(pins.bytes, CODE_PREFIX);
    buffer_add(&code, at, strcspn(at, "\n"));
    buffer_free(&pins);
    return code;
}

static Text refusal(const char *message)
{
    Code code;
    Error error = {""};
    if (code_read(message, &code, &error))
        code_free(&code);
    return text_of("%s", error.text);
}

static void assert_refused(const char *message, const char *cause)
{
    Text said = refusal(message);
    ck_assert_msg(strstr(said.text, cause), "%.80s: \"%s\" lacks \"%s\"", message, said.text,
                  cause);
}

START_TEST(a_code_is_found_whatever_a_chat_does_to_it)
{
    static const char *const befores[] = {"",          "Beat this! ",     "\"",
                                          "“",         "```\n",           "> ",
                                          "my code: ", "code:1zz oops, ", "Ada [12:30]: `"};
    static const char *const insides[] = {"",  "\n",     "\r\n    ", "\n> > ",
                                          " ", "\u200b", "-\n",      "\\\n"};
    static const char *const afters[] = {"",      " good luck", "xyz",   "”.",
                                         "\n```", "\nscore: 3", " code:"};
    Buffer code = sample();
    for (int i = 0; i < COUNT(befores) * COUNT(insides) * COUNT(afters); i++) {
        int cut = i % (int)code.size;
        Text message = text_of("%s%.*s%s%s%s", befores[i % COUNT(befores)], cut, code.bytes,
                               insides[i / COUNT(befores) % COUNT(insides)], code.bytes + cut,
                               afters[i / COUNT(befores) / COUNT(insides)]);
        Text said = refusal(message.text);
        ck_assert_msg(!*said.text, "%s: %s", message.text, said.text);
    }
    code.bytes[0] = 'C';
    ck_assert_int_eq(code_look(code.bytes), CODE_WHOLE);
    ck_assert_int_eq(code_look("the code: it is lost"), CODE_ABSENT);
    ck_assert_int_eq(code_look("barcode:7"), CODE_ABSENT);
    buffer_free(&code);
}
END_TEST

START_TEST(every_slip_is_named_as_damage)
{
    Buffer code = sample();
    for (int at = (int)strlen(CODE_PREFIX); at < (int)code.size; at++) {
        const char *text = code.bytes;
        for (int digit = 0; digit < PACKER_BASE; digit++)
            if (packer_letter(digit) != text[at])
                assert_refused(
                    text_of("%.*s%c%s", at, text, packer_letter(digit), text + at + 1).text,
                    "damaged");
        assert_refused(text_of("%.*s", at, text).text, "cut short");
        assert_refused(text_of("%.*s%s and so on", at, text, text + at + 1).text, "damaged");
        if (text[at + 1] && text[at + 1] != text[at])
            assert_refused(
                text_of("%.*s%c%c%s", at, text, text[at + 1], text[at], text + at + 2).text,
                "damaged");
    }
    buffer_free(&code);
}
END_TEST

START_TEST(a_newer_code_and_an_oversized_one_are_named)
{
    Buffer text = {0};
    CourseId id = course_id_daily(21000);
    code_seal(&text, 3, "abc");
    assert_refused(text.bytes, "code version 3 needs a newer slingstar");
    buffer_clear(&text);
    Move later = {.kind = MOVE_KINDS};
    code_write_round(&text, &(Record){.round = {id, .players = 1, .length = GENERATED_HOLES,
                                                .moves = &later, .move_count = 1}});
    assert_refused(text.bytes, "a move that needs a newer slingstar");
    buffer_clear(&text);
    id.generator = 9;
    code_write_course(&text, &id, &(Course){0});
    assert_refused(text.bytes, "generator 9, which needs a newer slingstar");
    for (int size = CODE_MOST_LETTERS + 1; size <= 4 * MESSAGE_MOST_BYTES; size *= 4) {
        buffer_clear(&text);
        buffer_printf(&text, CODE_PREFIX "%0*d", size, 1);
        assert_refused(text.bytes, "too long");
    }
    buffer_free(&text);
}
END_TEST

START_TEST(a_code_has_only_holes_that_a_file_could)
{
    CourseHole hole = {.layout = unit_hole("tee 50 100\nblackhole 50 60\nplanet 20 20 5\n")};
    const double radii[] = {NAN, 31, -1};
    for (int i = 0; i < COUNT(radii); i++) {
        Course course = {0};
        Buffer text = {0};
        hole.layout.planets[0].radius = radii[i];
        course_put(&course, 0, &hole);
        CourseId id = course_id_file(&course);
        code_write_course(&text, &id, &course);
        assert_refused(text.bytes, "the code is damaged: the radius must be");
        buffer_free(&text);
        course_free(&course);
    }
}
END_TEST

/* Each row has nothing to learn from but its steps: every shot is drawn afresh. */
START_TEST(a_bad_daily_is_still_short)
{
    static const struct {
        int shots, angle_step, power_step, wait_step, most_wait, waits_in_4;
    } styles[] = {{24, 1, 1, 1, SHOT_MAX_WAIT, 4},
                  {42, 1, 1, 1, 0, 0},
                  {45, SHOT_DEGREE, 1, 6, 600, 1},
                  {50, SHOT_DEGREE, 1, 1, 0, 0},
                  {64, SHOT_DEGREE, 10, 1, 0, 0}};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Rng rng = rng_stream(seed, 4);
        int row = (int)(seed % COUNT(styles));
        Move moves[GENERATED_HOLES * 8] = {0};
        Record record = {.round = {course_id_daily(21000), .players = 1, .length = GENERATED_HOLES,
                                   .date = 21000, .moves = moves, .move_count = styles[row].shots}};
        for (int i = 0; i < styles[row].shots; i++) {
            Shot *shot = &moves[i].shot;
            shot->angle =
                rng_int(&rng, 0, SHOT_TURN - 1) / styles[row].angle_step * styles[row].angle_step;
            shot->power =
                rng_int(&rng, 1, SHOT_MAX_POWER / styles[row].power_step) * styles[row].power_step;
            shot->wait = rng_int(&rng, 0, styles[row].most_wait) / styles[row].wait_step *
                         styles[row].wait_step;
            shot->wait *= i / 4 % 4 < styles[row].waits_in_4;
        }
        Buffer text = {0};
        code_write_round(&text, &record);
        ck_assert_msg(text.size <= PROMISED_LENGTH, "row %d takes %zu", row, text.size);
        buffer_free(&text);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_code_is_found_whatever_a_chat_does_to_it);
    tcase_add_test(tests, every_slip_is_named_as_damage);
    tcase_add_test(tests, a_newer_code_and_an_oversized_one_are_named);
    tcase_add_test(tests, a_code_has_only_holes_that_a_file_could);
    tcase_add_test(tests, a_bad_daily_is_still_short);
}
