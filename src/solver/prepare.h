/* Makes a round's holes ready one at a time, by generating each or by working out its par, so that
 * play never waits for the whole course. A job shares nothing with its round, and may be filled
 * on another thread. */
#ifndef SOLVER_PREPARE_H
#define SOLVER_PREPARE_H

#include "golf/round.h"
#include "search/runner.h"

typedef struct {
    CourseId course_id;
    int index; /* within the round */
    int first;
    bool exists; /* and lacks only its par */
    CourseHole hole;
} HoleJob;

/* False if the hole is ready already, or lies past the end of the round. */
bool prepare_begin(const Round *round, int index, HoleJob *job);
void prepare_work(HoleJob *job, const Runner *runner);
/* Both at once, and the hole into the round's course. */
void prepare_hole(Round *round, int index, const Runner *runner);

/* Generates `count` holes from index `first` on, as a new course with its name. */
void prepare_course(Course *course, const CourseId *id, int first, int count, const Runner *runner);

#endif
