#include "cli/command.h"

#include <stdio.h>
#include <unistd.h>

#include "io/json.h"
#include "solver/solver.h"
#include "text/busy.h"
#include "text/console.h"

static void write_solution(Buffer *out, bool json, int number, int par, Solution solution)
{
    if (!json) {
        buffer_printf(out, "hole %d, par %d:%s", number, par,
                      solution.count ? "" : " no fair solution found");
        for (int i = 0; i < solution.count; i++)
            buffer_printf(out, " %s", shot_text(solution.shots[i]).text);
        buffer_text(out, "\n");
        return;
    }
    json_begin(out);
    json_int(out, "hole", number);
    json_int(out, "par", par);
    json_open(out, "shots", '[');
    for (int i = 0; i < solution.count; i++)
        json_text(out, NULL, shot_text(solution.shots[i]).text);
    json_close(out, '[');
    json_end(out);
}

Status command_solve(Invocation *call)
{
    int only = call->options.number[OPTION_HOLE];
    Status status = STATUS_DONE;
    Course course;
    if (!command_load_course(call, only, &course))
        return STATUS_BAD;
    for (int i = 0; i < course.count; i++) {
        CourseHole hole;
        Buffer out = {0};
        int number = only ? only : i + 1;
        course_get(&course, i, &hole);
        Busy busy;
        const Runner *runner = busy_begin(
            &busy, text_of("solving hole %d (%d of %d)", number, i + 1, course.count).text);
        Solution solution = solver_solve(&hole.layout, lie_tee(&hole.layout), runner);
        busy_end(&busy);
        write_solution(&out, call->json, number, hole.par ? hole.par : solution_par(solution),
                       solution);
        console_print(&out);
        status = solution.count ? status : STATUS_NO;
    }
    course_free(&course);
    return status;
}
