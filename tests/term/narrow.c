/* What is drawn where ambiguous characters are wide. */
#include "term/narrow.h"

#include "lib/unit.h"

START_TEST(a_full_block_is_a_blank_in_reverse)
{
    ck_assert(narrow_stand_in(U'█').code == ' ' && narrow_stand_in(U'█').inverse);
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
    tcase_add_test(tests, a_full_block_is_a_blank_in_reverse);
    tcase_add_test(tests, only_what_may_be_wide_is_replaced);
}
