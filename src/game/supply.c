#include "game/supply.h"

#include "game/generator.h"
#include "game/solver.h"

bool supply_order(const Round *round, int index, HoleOrder *order)
{
    if (index >= round->length || round_hole_ready(round, index))
        return false;
    order->source = round->source;
    order->index = index;
    order->first = round->first;
    order->exists = index < round->course.count;
    if (order->exists)
        course_get(&round->course, index, &order->hole);
    return true;
}

void supply_fill(HoleOrder *order, const Runner *runner)
{
    const Hole *layout = &order->hole.layout;
    if (order->exists)
        order->hole.par = solver_par(solver_solve(layout, lie_tee(layout), runner));
    else
        generator_hole(order->source.name, order->first + order->index, runner, &order->hole);
}

void supply_deliver(Round *round, const HoleOrder *order)
{
    course_put(&round->course, order->index, &order->hole);
}

void supply_now(Round *round, int index, const Runner *runner)
{
    HoleOrder order;
    if (supply_order(round, index, &order)) {
        supply_fill(&order, runner);
        supply_deliver(round, &order);
    }
}

void supply_course(Course *course, const Source *source, const Runner *runner)
{
    *course = (Course){0};
    source_title(source, course->name);
    for (int index = 0; index < GENERATOR_HOLES; index++) {
        CourseHole hole;
        generator_hole(source->name, index, runner, &hole);
        course_put(course, index, &hole);
    }
}
