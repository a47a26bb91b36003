/* The bot's verdict on a hole. */
#include "lib/unit.h"

#include "io/pool.h"
#include "player/catalog.h"
#include "solver/difficulty.h"

START_TEST(a_hole_of_the_tour_has_one_difficulty_however_it_is_measured)
{
    static const struct {
        int number, tenths;
        const char *level;
    } holes[] = {{1, 10, "Trivial"},
                 {3, 34, "Medium"},
                 {4, 20, "Easy"},
                 {18, 46, "Hard"},
                 {22, 58, "Brutal"}};
    Runner runner = pool_runner();
    Course tour;
    CourseHole hole;
    catalog_tour(&tours[0], &tour);
    for (int i = 0; i < COUNT(holes); i++) {
        course_get(&tour, holes[i].number - 1, &hole);
        Difficulty difficulty = difficulty_measure(&hole.layout, i % 2 ? &runner : NULL);
        ck_assert_int_eq(difficulty.tenths, holes[i].tenths);
        ck_assert_str_eq(level_name(difficulty_level(difficulty)), holes[i].level);
    }
    course_free(&tour);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_hole_of_the_tour_has_one_difficulty_however_it_is_measured);
}
