#include "generator/generator.h"

#include <limits.h>

#include "generator/course_id.h"
#include "generator/v1/v1.h"
#include "generator/v2/v2.h"
#include "generator/v3/v3.h"

static const Generator versions[] = {
    {"seed:", NO_DAY, v1_hole, NULL},
    {"seed2:", 20815 /* 2026-12-28 */, v2_hole, NULL},
    {"seed3:", INT_MAX /* it makes no DAILY yet */, v3_hole, v3_mulligans},
};

const Generator *generator_find(int version)
{
    return version >= 1 && version <= COUNT(versions) ? &versions[version - 1] : NULL;
}

void generator_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    generator_find(id->generator)->make(id, index, runner, hole);
}

void generator_begin(const CourseId *id, Course *course)
{
    const Generator *generator = generator_find(id->generator);
    course_id_title(id, course->name);
    course->mulligans = generator && generator->mulligans ? generator->mulligans(id) : 0;
}
