#include "game/generator.h"

#include "core/rng.h"
#include "game/solver.h"

#define MAX_TRIES 50

void generator_hole(const char *seed, int index, const Runner *runner, CourseHole *hole)
{
    Rng rng = rng_stream(hash_text(HASH_START, seed), (uint64_t)index);
    *hole = (CourseHole){.name = "Open space"};
    Hole *layout = &hole->layout;
    for (int try = 0; try < MAX_TRIES && hole->par != 2; try++) {
        layout->tee = vec(rng_int(&rng, 20, 80), 145);
        layout->blackhole = vec(rng_int(&rng, 20, 80), 20);
        layout->planet_count = index < 2 ? 1 : 2;
        for (int i = 0; i < layout->planet_count; i++) {
            layout->planets[i].centre = vec(rng_int(&rng, 20, 80), 100 - 40 * i);
            layout->planets[i].radius = rng_int(&rng, 6, 13);
        }
        hole->par = solver_par(solver_solve(layout, lie_tee(layout), runner));
    }
}
