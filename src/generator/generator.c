#include "generator/generator.h"

#include "generator/v1/v1.h"
#include "generator/v2/v2.h"

static const Generator versions[] = {
    {"seed:", NO_DAY, v1_hole},
    {"seed2:", 20815 /* 2026-12-28 */, v2_hole},
};

const Generator *generator_find(int version)
{
    return version >= 1 && version <= COUNT(versions) ? &versions[version - 1] : NULL;
}

void generator_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    generator_find(id->generator)->make(id, index, runner, hole);
}
