/* What is drawn where ambiguous characters are wide. */
#include "term/narrow.h"

#include "lib/unit.h"

/* In eighths of the cell. Negative for a character that is not known to be narrow everywhere. */
static int inked(uint32_t code)
{
    return code == ' '                       ? 0
           : code == U'░'                    ? 2
           : code == U'▐'                    ? 4
           : code > 0x2800 && code <= 0x28ff ? bit_count(code - 0x2800)
                                             : -1;
}

START_TEST(a_block_keeps_about_as_much_of_its_colour)
{
    static const char eighths[] = "4123456787654321424611"; /* from U+2580 */
    for (uint32_t i = 0; eighths[i]; i++) {
        Narrow narrow = narrow_stand_in(0x2580 + i);
        int ink = inked(narrow.code);
        ck_assert_int_ge(ink, 0);
        int error = (narrow.inverse ? 8 - ink : ink) - (eighths[i] - '0');
        ck_assert_msg(error >= -2 && error <= 2, "U+%X", 0x2580 + i);
    }
}
END_TEST

START_TEST(only_what_may_be_wide_is_replaced)
{
    for (const uint32_t *code = U"a▐░▖▟⠁⣿ä"; *code; code++)
        ck_assert_uint_eq(narrow_stand_in(*code).code, *code);
    for (const uint32_t *code = U"·°•…─│╭┬●○★←↗éяα■"; *code; code++)
        ck_assert_uint_lt(narrow_stand_in(*code).code, 0x80);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_keeps_about_as_much_of_its_colour);
    tcase_add_test(tests, only_what_may_be_wide_is_replaced);
}
