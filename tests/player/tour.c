/* The Tours as one journey, and the second's holes. tests/solver proves those of the first. */
#include "lib/unit.h"

#include "player/catalog.h"
#include "solver/solver.h"

START_TEST(the_table_matches_the_courses)
{
    int before = 0;
    for (const Tour *tour = tours; tour < tours + TOURS; before += tour++->holes) {
        Course course;
        catalog_tour(tour, &course);
        ck_assert(tour->before == before && tour->holes == course.count);
        ck_assert(tour_at(before + 1) == tour && tour_at(before + tour->holes) == tour);
        for (int i = 0; i < course.count; i++) {
            CourseHole hole;
            course_get(&course, i, &hole);
            ck_assert(!*hole.chapter == (i % (tour->holes / TOUR_CHAPTERS) != 0));
        }
        course_free(&course);
    }
    ck_assert_int_eq(before, JOURNEY_HOLES);
}
END_TEST

/* Players' records and stars are of exactly these holes. */
START_TEST(the_second_tour_is_pinned)
{
    Course course;
    catalog_tour(&tours[1], &course);
    ck_assert_uint_eq(course_hash(&course), UINT64_C(0x508b52f1f9168e00));
    course_free(&course);
}
END_TEST

static void prove(const CourseHole *hole)
{
    const Hole *layout = &hole->layout;
    Lie lie = lie_tee(layout);
    ShotSearch search = search_open(layout, NULL);
    Solution solution = solver_solve(layout, lie, NULL);
    ck_assert_msg(solution_sinks(layout, lie, solution), "%s is unsolved", hole->name);
    ck_assert_msg(hole->par == solver_most_par(layout, NULL), "%s has the wrong par", hole->name);
    ck_assert_msg(solution_par(solution) <= hole->par, "%s is solved over par", hole->name);
    ck_assert_msg(solution.count > 1 || hole->par == 2, "%s has an unintended ace", hole->name);
    for (int i = 0; i < solution.count; i++) {
        Flight flight;
        ck_assert_msg(search_is_fair(&search, lie, solution.shots[i]), "%s is unfair", hole->name);
        flight_simulate(&flight, layout, lie, solution.shots[i], NULL);
        lie = flight_lie(&flight);
    }
}

START_TEST(every_hole_of_the_second_tour_is_fair_at_its_par)
{
    Course course;
    catalog_tour(&tours[1], &course);
    for (int i = 0; i < course.count; i++) {
        CourseHole hole;
        course_get(&course, i, &hole);
        ck_assert(*hole.name && *hole.tip && strlen(hole.tip) <= 60);
        if (i % unit_stride() == 0)
            prove(&hole);
    }
    course_free(&course);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_table_matches_the_courses);
    tcase_add_test(tests, the_second_tour_is_pinned);
    tcase_add_test(tests, every_hole_of_the_second_tour_is_fair_at_its_par);
}
