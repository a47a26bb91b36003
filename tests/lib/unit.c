#include "lib/unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/course_file.h"

int unit_stride(void)
{
    return getenv("THOROUGH") ? 1 : 3;
}

Buffer unit_data(const char *name)
{
    const char *root = getenv("SRCDIR");
    Buffer text = {0};
    Error error;
    bool ok =
        file_read(path_format("%s/tests/data/%s", root ? root : ".", name).text, &text, &error);
    ck_assert_msg(ok, "%s", error.text);
    return text;
}

Hole unit_hole(const char *lines)
{
    Buffer text = {0};
    buffer_printf(&text, "slingstar course 1\nhole\n%s", lines);
    Course course;
    Error error;
    ck_assert_msg(course_file_parse(&course, "test", text.bytes, text.size, &error), "%s",
                  error.text);
    CourseHole hole;
    course_get(&course, 0, &hole);
    course_free(&course);
    buffer_free(&text);
    return hole.layout;
}

void unit_shoot(Round *round, Shot shot)
{
    Error error;
    ck_assert_msg(round_apply(round, move_shot(shot), &error), "%s", error.text);
}

Vec unit_point(Rng *rng)
{
    double x = rng_real(rng, 0, FIELD_WIDTH);
    return vec(x, rng_real(rng, 0, FIELD_HEIGHT));
}

void unit_add_terrain(Hole *hole, Rng *rng)
{
    for (int i = 0; i < 14; i++) {
        Hole more = *hole;
        Vec at = unit_point(rng);
        double bend = i % 2 ? rng_real(rng, -40, 40) : 0;
        if (i < 10)
            more.belts[more.belt_count++] = (Belt){{at, vec_lerp(at, unit_point(rng), 0.6)}, bend};
        else if (i < 12)
            more.nebulas[more.nebula_count++] = (Nebula){at, rng_real(rng, NEBULA_MIN_RADIUS, 20)};
        else
            more.beacons[more.beacon_count++] = at;
        if (hole_check(&more, &(ObjectId){0}, &(Error){""}))
            *hole = more;
    }
}

void unit_assert_pinned(const char *file, Buffer *line)
{
    Buffer pins = unit_data(file);
    Buffer whole = {0};
    FILE *copy = getenv("PINS") ? fopen(getenv("PINS"), "a") : NULL;
    buffer_printf(&whole, "\n%s\n", line->bytes);
    if (copy)
        ck_assert(fputs(whole.bytes + 1, copy) >= 0 && fclose(copy) == 0);
    else
        ck_assert_msg(strstr(pins.bytes, whole.bytes), "not as pinned: %s", line->bytes);
    buffer_free(&pins);
    buffer_free(&whole);
    buffer_free(line);
}

void unit_describe(Buffer *line, const CourseHole *hole, const Shot *shots, int count)
{
    buffer_printf(line, " %016" PRIx64 " par %d", hole_hash(HASH_START, &hole->layout), hole->par);
    for (int i = 0; i < count; i++)
        buffer_printf(line, " %s", shot_text(shots[i]).text);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "unit");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 280);
    unit_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
    return 0; /* the TAP lines carry the verdict */
}
