#include "solver/prepare.h"

#include "generator/generator.h"
#include "solver/solver.h"

bool prepare_begin(const Round *round, int index, HoleJob *job)
{
    if (index >= round->length || round_hole_ready(round, index))
        return false;
    job->course_id = round->course_id;
    job->index = index;
    job->first = round->first;
    job->exists = index < round->course.count;
    if (job->exists)
        course_get(&round->course, index, &job->hole);
    return true;
}

/* The lowest par is true of any hole, so a round with it can still be verified anywhere. */
static void set_par(CourseHole *hole, const Runner *runner)
{
    hole->par = solver_par(&hole->layout, runner);
    if (hole->par)
        return;
    hole->par = SOLVER_LEAST_PAR;
    if (!*hole->tip)
        text_format(hole->tip, sizeof hole->tip,
                    "Par is %d, since finding it is too much work for a shared box.", hole->par);
}

void prepare_work(HoleJob *job, const Runner *runner)
{
    if (job->exists)
        set_par(&job->hole, runner);
    else
        generator_hole(&job->course_id, job->first + job->index, runner, &job->hole);
}

void prepare_hole(Round *round, int index, const Runner *runner)
{
    HoleJob job;
    if (prepare_begin(round, index, &job)) {
        prepare_work(&job, runner);
        if (!runner_cancelled(runner))
            course_put(&round->course, index, &job.hole);
    }
}

void prepare_course(Course *course, const CourseId *id, int first, int count, const Runner *runner)
{
    *course = (Course){0};
    generator_begin(id, course);
    for (CourseHole hole; course->count < count; course_put(course, course->count, &hole))
        generator_hole(id, first + course->count, runner, &hole);
}
