/* The four formats that people type: every form of each, and every refusal. */
#include "lib/unit.h"

#include <ctype.h>
#include <stdlib.h>

#include "core/rng.h"
#include "formats/course_file.h"
#include "formats/lab_files.h"
#include "formats/record.h"
#include "formats/settings.h"

#define COURSE_HEAD "slingstar course 1\nhole\n"
#define PLAIN_HOLE "tee 50 145\nblackhole 50 15\n"
#define ROUND_HEAD "slingstar round 1\nsource tour\ndate 2026-01-02\n"

typedef enum { COURSE, ROUND, SETTINGS, LAB, FORMAT_COUNT } Format;

static void note_vehicle(Buffer *out, const Vehicle *vehicle)
{
    const Body *body = &vehicle->body;
    buffer_printf(out, "%a %a %a %a %a %a\n", body->position.x, body->position.y, body->angle,
                  body->velocity.x, body->velocity.y, body->spin);
}

static void note_settings(Buffer *out, const Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        buffer_printf(out, "%d ", settings->value[i]);
    for (int i = 0; i < settings->key_count; i++)
        buffer_printf(out, "%s=%s ", settings->keys[i].action, settings->keys[i].keys);
}

/* All that a file means, or the message that refuses it. */
static Buffer meaning(Format format, const char *bytes, size_t size)
{
    Buffer out = {0};
    Course course;
    Record record;
    Settings settings = {0};
    Error error = {""};
    if (format == COURSE && course_file_parse(&course, "f", bytes, size, &error)) {
        course_file_write(&out, &course);
        course_free(&course);
    } else if (format == ROUND && lines_parse("f", bytes, size, record_read, &record, &error)) {
        record_write(&out, &record);
        record_free(&record);
    } else if (format == SETTINGS) {
        if (lines_parse("f", bytes, size, settings_read, &settings, &error))
            *error.text = '\0';
        buffer_text(&out, buffer_string(&settings.complaints));
        buffer_text(&out, error.text);
        note_settings(&out, &settings);
        settings_free(&settings);
    } else if (format == LAB) {
        ScriptFile file = {0};
        lines_parse("f", bytes, size, script_file_read, &file, &error);
        ScriptPlayer rig = script_start(&file.script);
        for (const Cue *cue; (cue = script_next_cue(&rig));) {
            while (rig.left > 0)
                script_step(&rig);
            if (cue->kind == CUE_RUN)
                note_vehicle(&out, &rig.vehicle);
        }
        script_file_free(&file);
    }
    buffer_text(&out, error.text);
    return out;
}

static const struct {
    const char *start, *space, *line_end;
    bool capitals, commas, unended;
} forms[] = {
    {"\ufeff", " ", .line_end = "\n"},
    {"", " ", .line_end = "\r\n"},
    {"", " ", .line_end = "\r"},
    {"", "\t", .line_end = "\t\n"},
    {"", "\u00a0", .line_end = "\n"},
    {"", "\u202f", .line_end = "\u200e\n"},
    {"\n \n", " ", .line_end = "  \n\n\t\n   "},
    {"# 혜성 ☄ 🌠\n", " ", .line_end = "\n"},
    {"", " ", "\n", .capitals = true},
    {"", " ", "\n", .commas = true},
    {"", " ", "\n", .unended = true},
    {"\ufeff", "\t", "\r\n", true, true, true},
};

/* Lines whose values are text, in which case and commas mean something. */
static bool holds_text(const char *line)
{
    static const char *const words[] = {"name ", "key ", "id ", "source ", "shots "};
    for (int i = 0; i < COUNT(words); i++)
        if (strncmp(line, words[i], strlen(words[i])) == 0)
            return true;
    return false;
}

static Buffer retype(const char *clean, int form)
{
    Buffer text = {0};
    buffer_text(&text, forms[form].start);
    for (const char *line = clean, *at = clean; *at; at++) {
        bool loose = !holds_text(line) || at < strchr(line, ' ');
        char c = (char)(loose && forms[form].capitals ? toupper((unsigned char)*at) : *at);
        if (c == '\n') {
            buffer_text(&text, !at[1] && forms[form].unended ? "" : forms[form].line_end);
            line = at + 1;
        } else if (c == ' ') {
            buffer_text(&text, forms[form].space);
        } else {
            buffer_add(&text, c == '.' && loose && forms[form].commas ? "," : &c, 1);
        }
    }
    return text;
}

START_TEST(every_form_reads_as_the_clean_file)
{
    static const char *const samples[FORMAT_COUNT][2] = {
        {"typed/two.course", "name Café Étoile\ntee 50 145"},
        {"typed/two.round", "strokes 2\npoints 3000\nfinished\nshots 21.0,56\n"},
        {"typed/settings", "2 2 1 2 1 1 0 0 golf.shoot=x Enter editor.save=F2 "},
        {"typed/drive.lab", "0x1."}};
    Buffer clean = unit_data(samples[_i][0]);
    Buffer wanted = meaning((Format)_i, clean.bytes, clean.size);
    assert_contains(wanted.bytes, samples[_i][1]);
    for (int form = 0; form < COUNT(forms); form++) {
        Buffer typed = retype(clean.bytes, form);
        Buffer got = meaning((Format)_i, typed.bytes, typed.size);
        ck_assert_str_ne(typed.bytes, clean.bytes);
        ck_assert_msg(strcmp(got.bytes, wanted.bytes) == 0, "form %d: %s", form, got.bytes);
        buffer_free(&typed);
        buffer_free(&got);
    }
    buffer_free(&clean);
    buffer_free(&wanted);
}
END_TEST

static const struct {
    Format format;
    const char *text, *message;
} refusals[] = {
    {COURSE, "", "f:1: the file is empty"},
    {COURSE, "hole\n", "f:1: not a course file"},
    {COURSE, "\nslingstar course 4\n", "f:2: course version 4 needs a newer slingstar"},
    {COURSE, "slingstar course 1\n", "f:1: the course has no holes"},
    {COURSE, "slingstar course 1\ntee 1 2\n", "f:2: 'tee' must come after a 'hole' line"},
    {COURSE, COURSE_HEAD "tee NaN 5\n", "f:3: x must be a finite number, not 'NaN'"},
    {COURSE, COURSE_HEAD "tee 5 -inf\n", "f:3: y must be a finite number"},
    {COURSE, COURSE_HEAD "tee 5 1e999\n", "f:3: y must be a finite number"},
    {COURSE, COURSE_HEAD "tee 0x10 5\n", "f:3: x must be a finite number"},
    {COURSE, COURSE_HEAD "tee 5 6px\n", "f:3: y must be a finite number, not '6px'"},
    {COURSE, COURSE_HEAD "tee 5 6 7\n", "f:3: unexpected '7' at the end of the line"},
    {COURSE, COURSE_HEAD "tee 5 161\n", "f:3: y must be from 0 to 160, not 161"},
    {COURSE, COURSE_HEAD "tee 50, 145\n", "f:3: the comma in '50,' is unclear"},
    {COURSE, COURSE_HEAD "tee 50,145\n", "f:3: y is missing (a comma was read as a decimal"},
    {COURSE, COURSE_HEAD "planet 50,80 7 orbit 9 9 9\n",
     "f:3: the radius must be a finite number, not 'orbit' (a comma was read"},
    {COURSE, COURSE_HEAD "par 2.5\n", "f:3: the par must be a whole number"},
    {COURSE, COURSE_HEAD "blackhole 5 5\n", "f:2: hole 1 has no tee"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "hole\ntee 5 5\n", "f:5: hole 2 has no blackhole"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "tee 5 5\n", "f:5: a second 'tee' in this hole"},
    {COURSE, COURSE_HEAD "planet 50 140 9\n" PLAIN_HOLE, "f:3: the tee is inside this planet"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "planet 50 125 4 orbit 20 6 0\n",
     "f:5: the tee is in the path of this planet"},
    {COURSE, COURSE_HEAD "planet 9 9 31\n", "f:3: the radius must be from 2 to 30"},
    {COURSE, COURSE_HEAD "planet 9 9 3 orbit 5 0 0\n", "f:3: an orbit must take at least"},
    {COURSE, COURSE_HEAD "\r\n\r\nplanit 1 2 3",
     "f:5: unknown word 'planit'; did you mean 'planet'?"},
    {COURSE, COURSE_HEAD "black hole 1 2\n",
     "f:3: unknown word 'black'; did you mean 'blackhole'?"},
    {COURSE, COURSE_HEAD "belt 1 2 3\n", "f:3: y is missing"},
    {COURSE, COURSE_HEAD "belt 1 2 30 40 161\n", "f:3: the bend must be from -160 to 160"},
    {COURSE, COURSE_HEAD "belt 1 2 30 40 5 6\n", "f:3: unexpected '6'"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "belt 5 5 5 6\n", "f:5: the ends of this belt must be 2 or"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "belt 30 130 70 130 13\n", "f:5: the tee is inside this belt"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "belt 30 20 70 20\n", "f:5: this belt crosses the black hole"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "belt 0 50 20 50\nwormhole 10 55 80 80\n",
     "f:5: this belt crosses a mouth"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "planet 50 80 5 orbit 10 6 0\nbelt 0 99 100 99\n",
     "f:6: this belt is in the path of an orbit, or within 3.5"},
    {COURSE, COURSE_HEAD "nebula 9 9 3\n", "f:3: the radius must be from 4 to 40"},
    {COURSE, COURSE_HEAD "nebulae 9 9 9\n", "f:3: unknown word 'nebulae'; did you mean 'nebula'?"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "beacon 50 141\n", "f:5: the tee is inside this beacon"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "beacon 50 23\n", "f:5: this beacon overlaps the black hole"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "beacon 9 9\nrepulsor 9 9 2\n",
     "f:5: this beacon is inside a repulsor"},
    {COURSE, COURSE_HEAD PLAIN_HOLE "beacon 9 9\nbeacon 9 18\n",
     "f:6: this beacon overlaps another"},
    {ROUND, COURSE_HEAD, "f:1: not a round file"},
    {ROUND, "slingstar round 1\nsource daly:2026-01-02\n", "f:2: unknown source 'daly:"},
    {ROUND, "slingstar round 1\nsource DAILY:2026-13-01\n", "f:2: bad date"},
    {ROUND, ROUND_HEAD "points nan\n", "f:4: the points must be a finite number"},
    {ROUND, ROUND_HEAD "points 3,000\n", "f:4: the comma in '3,000' is unclear"},
    {ROUND, ROUND_HEAD "points 3.000\n", "f:4: the point in '3.000' is unclear"},
    {ROUND, ROUND_HEAD "finished now\n", "f:4: unexpected 'now'"},
    {ROUND, ROUND_HEAD "shots 1,inf\n", "f:4: bad shot '1,inf'"},
    {ROUND, ROUND_HEAD "stroks 1\n", "f:4: unknown word 'stroks'; did you mean 'strokes'?"},
    {ROUND, ROUND_HEAD "players 5\n", "f:4: the players must be from 1 to 4"},
    {ROUND, ROUND_HEAD "strokes 0\npoints 0\ncourse\nhole\nblackhole 5 5\n",
     "f:7: hole 1 has no tee"},
    {SETTINGS, "slingstar settings 2\n", "f:1: settings version 2 needs a newer slingstar"},
    {SETTINGS, "\nglyps ascii\n", "f:2: unknown setting 'glyps'; did you mean 'glyphs'?"},
    {SETTINGS, "glyphs asci\n", "f:1: unknown value 'asci'; did you mean 'ascii'?"},
    {SETTINGS, "bell on please\n", "f:1: unexpected 'please'"},
    {SETTINGS, "key golf.shoot\n", "f:1: the key is missing"},
    {LAB, "run 1\nthrottle NaN\n", "f:2: the throttle must be a finite number"},
    {LAB, "velocity 1 inf 0\n", "f:1: vy must be a finite number"},
    {LAB, "velocity -1,500 0 0\n", "f:1: the comma in '-1,500' is unclear"},
    {LAB, "run 1.200\n", "f:1: the point in '1.200' is unclear"},
    {LAB, "run 5 steps\n", "f:1: unexpected 'steps'"},
    {LAB, "stear 1\n", "f:1: unknown word 'stear'; did you mean 'steer'?"},
    {LAB, "run 9000000\nrun 9000000\n", "f:2: the script runs for more than the limit"},
};

static void assert_starts(Format format, const char *bytes, size_t size, const char *start)
{
    Buffer got = meaning(format, bytes, size);
    ck_assert_msg(strncmp(got.bytes, start, strlen(start)) == 0, "\"%.200s\" is not \"%s\"",
                  got.bytes, start);
    buffer_free(&got);
}

START_TEST(a_refusal_names_the_line_and_the_cause)
{
    for (int i = 0; i < COUNT(refusals); i++)
        assert_starts(refusals[i].format, refusals[i].text, strlen(refusals[i].text),
                      refusals[i].message);
}
END_TEST

#define BYTES(literal) literal, sizeof(literal) - 1

START_TEST(what_is_not_utf8_is_refused_at_its_line)
{
    static const struct {
        const char *bytes;
        size_t size;
        int line;
    } files[] = {
        {BYTES("#\r\n#\r\n# \xc7\xfd\xbc\xba\r\n"), 3}, /* EUC-KR */
        {BYTES("#\r# \x90\xaf\r"), 2},                  /* Shift JIS */
        {BYTES("# é\n# caf\xe9\n"), 2},                 /* Latin-1, after a line of UTF-8 */
        {BYTES("\ufeff\n\n\n# \x93x\x94"), 4},          /* Windows-1252, after a mark */
        {BYTES("\xff\xfe#\0\n\0"), 1},                  /* UTF-16, in each order */
        {BYTES("\xfe\xff\0#\0\n"), 1},
        {BYTES("#\0\n\0"), 1}, /* and without a mark */
        {BYTES("\0#\0\n"), 1},
        {BYTES("\xff\xfe\0\0#\0\0\0"), 1}, /* UTF-32 */
        {BYTES("\0\0\0#"), 1},
        {BYTES("\n# \xed\xa0\x80"), 2}, /* half of a surrogate pair */
        {BYTES("\n# \xc0\xaf"), 2},     /* a slash in two bytes */
        {"\n# é", 4, 2},                /* a file that ends inside a character */
    };
    for (int i = 0; i < COUNT(files); i++)
        assert_starts(
            (Format)_i, files[i].bytes, files[i].size,
            text_of("f:%d: this line is not UTF-8 text; save the file as UTF-8", files[i].line)
                .text);
    assert_starts((Format)_i, BYTES("# a\n# b\0c\n"),
                  "f:2: this line is not UTF-8 text; save the file as UTF-8, without NUL bytes");
}
END_TEST

START_TEST(a_comma_that_cannot_mark_thousands_is_a_point)
{
    Buffer plain = meaning(LAB, "velocity -0.125 1234.500 2.25\nrun 12.0", 38);
    Buffer commas = meaning(LAB, "velocity -0,125 1234,500 2,25\nrun 12,0", 38);
    assert_contains(plain.bytes, "0x1.");
    ck_assert_str_eq(commas.bytes, plain.bytes);
    buffer_free(&plain);
    buffer_free(&commas);
}
END_TEST

START_TEST(each_limit_is_reached_and_not_passed)
{
    static const struct {
        const char *head, *item, *message;
        int limit;
    } limits[] = {
        {"slingstar course 1\n", "hole\n" PLAIN_HOLE, "f:30002: too many holes", COURSE_MAX_HOLES},
        {COURSE_HEAD PLAIN_HOLE, "planet 50 80 5\n", "f:69: too many planets", HOLE_MAX_PLANETS},
        {COURSE_HEAD PLAIN_HOLE, "belt 0 80 9 80\n", "f:37: too many belts", HOLE_MAX_BELTS},
        {COURSE_HEAD PLAIN_HOLE, "nebula 9 9 9\n", "f:21: too many nebulae", HOLE_MAX_NEBULAE},
        {COURSE_HEAD PLAIN_HOLE "name ", "x", "f:5: the name is longer", NAME_SIZE - 1}};
    for (int i = 0; i < COUNT(limits); i++) {
        Buffer text = {0};
        buffer_text(&text, limits[i].head);
        for (int n = 0; n < limits[i].limit; n++)
            buffer_text(&text, limits[i].item);
        assert_starts(COURSE, text.bytes, text.size, "slingstar course ");
        buffer_text(&text, limits[i].item);
        assert_starts(COURSE, text.bytes, text.size, limits[i].message);
        buffer_free(&text);
    }
    char *huge = memset(mem_zeroed(FILE_MAX_BYTES + 1, 1), ' ', FILE_MAX_BYTES + 1);
    for (Format format = 0; format < FORMAT_COUNT; format++)
        assert_starts(format, huge, FILE_MAX_BYTES + 1, "f:1: the file is larger than the limit");
    free(huge);
}
END_TEST

/* A script has no writer, so its numbers go in as text and come back as the vehicle's state. */
START_TEST(a_script_reads_its_numbers_bit_for_bit)
{
    for (uint64_t seed = 0; seed < 500; seed++) {
        Rng rng = rng_stream(seed, 4);
        Vehicle vehicle = {0};
        Body *body = &vehicle.body;
        Buffer text = {0};
        Buffer wanted = {0};
        body->position.x = rng_real(&rng, 0, FIELD_WIDTH);
        body->position.y = rng_real(&rng, 0, FIELD_HEIGHT);
        body->velocity.x = rng_real(&rng, -200, 200);
        body->velocity.y = rng_real(&rng, -1e-6, 1e-6);
        body->spin = rng_real(&rng, -720, 720);
        buffer_printf(&text, "place %.17g %.17g 0\nvelocity %.17g %.17g %.17g\nrun 0\n",
                      body->position.x, body->position.y, body->velocity.x, body->velocity.y,
                      body->spin);
        note_vehicle(&wanted, &vehicle);
        assert_starts(LAB, text.bytes, text.size, wanted.bytes);
        buffer_free(&text);
        buffer_free(&wanted);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_form_reads_as_the_clean_file, 0, FORMAT_COUNT);
    tcase_add_test(tests, a_refusal_names_the_line_and_the_cause);
    tcase_add_loop_test(tests, what_is_not_utf8_is_refused_at_its_line, 0, FORMAT_COUNT);
    tcase_add_test(tests, a_comma_that_cannot_mark_thousands_is_a_point);
    tcase_add_test(tests, each_limit_is_reached_and_not_passed);
    tcase_add_test(tests, a_script_reads_its_numbers_bit_for_bit);
}
