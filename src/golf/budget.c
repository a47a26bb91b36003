#include "golf/budget.h"

bool budget_allows_course(const Course *course, Error *error)
{
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        int objects = hole_object_count(&hole.layout);
        if (objects > BUDGET_OBJECTS)
            return error_set(error, "hole %d has %d objects, and a shared box takes %d at most",
                             i + 1, objects, BUDGET_OBJECTS);
    }
    return true;
}

bool budget_allows_move(const Round *round, Error *error)
{
    if (round->move_count >= BUDGET_MOVES)
        return error_set(error, "a round on a shared box cannot go past %d moves", BUDGET_MOVES);
    return round->work < BUDGET_ROUND_WORK ||
           error_set(error, "this round's shots have flown for longer than a shared box allows");
}
