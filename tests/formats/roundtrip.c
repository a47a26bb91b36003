/* Seeded properties: what is written reads back the same. */
#include "lib/unit.h"

#include "core/rng.h"
#include "formats/course_file.h"
#include "formats/record.h"
#include "formats/settings.h"
#include "generator/course_id.h"
#include "player/catalog.h"

/* Any bytes at all, and often those that mean something to the reader. */
static void random_text(Rng *rng, char *text, int most)
{
    static const char *const awkward[] = {" ", "#",      "\\",     "\\x41",  "\n", "\r",  "\t",
                                          "é", "\u00a0", "\ufeff", "\u2060", "彗", "\x1a"};
    Buffer out = {0};
    for (int parts = rng_int(rng, 0, 12); parts > 0; parts--) {
        if (rng_coin(rng))
            buffer_text(&out, awkward[rng_int(rng, 0, COUNT(awkward) - 1)]);
        else
            buffer_add(&out, &(char){(char)rng_int(rng, 1, 255)}, 1);
    }
    text_format(text, (size_t)most, "%s", buffer_string(&out));
    buffer_free(&out);
}

static double random_number(Rng *rng, double low, double high)
{
    double value = rng_real(rng, low, high);
    return rng_coin(rng) ? value : real_clamp(floor(value * 10) / 10, low, high);
}

static Vec random_point(Rng *rng)
{
    double x = random_number(rng, 0, FIELD_WIDTH);
    return vec(x, random_number(rng, 0, FIELD_HEIGHT));
}

static void random_layout(Rng *rng, Hole *hole)
{
    *hole = (Hole){.planet_count = rng_int(rng, 0, 3)};
    hole->wormhole_count = rng_int(rng, 0, 1);
    hole->tee = random_point(rng);
    hole->blackhole = random_point(rng);
    hole->wormholes[0].mouth[0] = random_point(rng);
    hole->wormholes[0].mouth[1] = random_point(rng);
    for (Planet *planet = hole->planets; planet < hole->planets + hole->planet_count; planet++) {
        planet->centre = random_point(rng);
        planet->radius = random_number(rng, PLANET_MIN_RADIUS, 12);
        planet->repulsor = rng_coin(rng);
        if (rng_coin(rng))
            continue;
        planet->orbit.distance = random_number(rng, 0.1, 20);
        planet->orbit.seconds = random_number(rng, ORBIT_MIN_SECONDS, ORBIT_MAX_SECONDS);
        planet->orbit.seconds *= rng_coin(rng) ? 1 : -1;
        planet->orbit.start = random_number(rng, -360, 360);
    }
}

static Course random_course(Rng *rng)
{
    Course course = {0};
    CourseHole hole;
    ObjectId culprit;
    Error why;
    random_text(rng, course.name, NAME_SIZE);
    for (int count = rng_int(rng, 1, 4); course.count < count;) {
        random_layout(rng, &hole.layout);
        random_text(rng, hole.name, NAME_SIZE);
        random_text(rng, hole.tip, NAME_SIZE);
        random_text(rng, hole.chapter, NAME_SIZE);
        hole.par = rng_int(rng, 1, 5);
        if (!hole_check(&hole.layout, &culprit, &why))
            continue;
        if (rng_int(rng, 0, 3) == 0)
            unit_add_terrain(&hole.layout, rng);
        course_put(&course, course.count, &hole);
    }
    return course;
}

static void assert_same_course(const Course *a, const Course *b)
{
    ck_assert_str_eq(a->name, b->name);
    ck_assert_uint_eq(course_hash(a), course_hash(b));
    for (int i = 0; i < a->count; i++) {
        CourseHole holes[2];
        course_get(a, i, &holes[0]);
        course_get(b, i, &holes[1]);
        ck_assert_str_eq(holes[0].name, holes[1].name);
        ck_assert_str_eq(holes[0].tip, holes[1].tip);
        ck_assert_str_eq(holes[0].chapter, holes[1].chapter);
    }
}

START_TEST(a_course_reads_back_bit_for_bit)
{
    for (uint64_t seed = 0; seed < 500; seed++) {
        Rng rng = rng_stream(seed, 1);
        Course course = random_course(&rng);
        Course again;
        Buffer text = {0};
        Error error;
        course_file_write(&text, &course);
        ck_assert_msg(course_file_parse(&again, "f", text.bytes, text.size, &error), "%s",
                      error.text);
        assert_same_course(&course, &again);
        assert_contains(text.bytes, "slingstar course 2\n");
        course_free(&again);
        buffer_clear(&text);
        CourseId id = course_id_file(&course);
        code_write_course(&text, &id, &course);
        ck_assert_msg(catalog_open(text.bytes, 0, 0, &id, &again, &error), "%s", error.text);
        assert_same_course(&course, &again);
        course_free(&course);
        course_free(&again);
        buffer_free(&text);
    }
}
END_TEST

static void play_at_random(Rng *rng, Round *round)
{
    for (int shots = rng_int(rng, 0, 40); shots > 0 && !round->finished; shots--) {
        Shot shot = {.angle = rng_int(rng, 0, SHOT_TURN - 1)};
        shot.power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
        shot.wait = rng_coin(rng) ? rng_int(rng, 0, SHOT_MAX_WAIT) : 0;
        Move move = move_shot(shot);
        if (rng_int(rng, 0, 4) == 0)
            move = (Move){.kind = (MoveKind)rng_int(rng, MOVE_UNDO, MOVE_KINDS - 1)};
        if (move.kind == MOVE_RETRY)
            move.number = round->hole + 1 + (round->hole_over && rng_coin(rng));
        round_apply(round, move, &(Error){""});
    }
}

static void assert_code_keeps(Record *record)
{
    Record again;
    Buffer texts[2] = {{0}};
    Error error;
    code_write_round(&texts[0], record);
    ck_assert_msg(catalog_round(texts[0].bytes, record_read, NULL, &again, &error) &&
                      record_is_true(&again, &error),
                  "%s", error.text);
    buffer_clear(&texts[0]);
    *record->player = '\0';
    record_write(&texts[0], record);
    record_write(&texts[1], &again);
    ck_assert_str_eq(texts[0].bytes, texts[1].bytes);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    record_free(&again);
}

START_TEST(a_round_reads_back_with_its_score)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Rng rng = rng_stream(seed, 2);
        Record record = {.round.course = random_course(&rng)};
        Record again;
        Round *round = &record.round;
        Buffer text = {0};
        Error error;
        round->course_id = course_id_file(&round->course);
        round->players = rng_int(&rng, 1, MAX_PLAYERS);
        round->mode = rng_coin(&rng) ? MODE_PRACTICE : MODE_ROUND;
        round->course.mulligans = rng_int(&rng, 0, 3);
        round->course_id = course_id_file(&round->course);
        round->length = round->course.count;
        round->date = rng_int(&rng, 0, 40000);
        random_text(&rng, record.player, PLAYER_NAME_SIZE);
        round_start(round);
        play_at_random(&rng, round);
        record_write(&text, &record);
        ck_assert_msg(lines_parse("f", text.bytes, text.size, record_read, &again, &error) &&
                          record_is_true(&again, &error),
                      "%s", error.text);
        assert_same_course(&round->course, &again.round.course);
        assert_contains(text.bytes, "round 3\n");
        ck_assert_str_eq(again.player, record.player);
        ck_assert_int_eq(again.round.date, round->date);
        ck_assert_int_eq(again.round.move_count, round->move_count);
        for (int i = 0; i < round->move_count; i++)
            ck_assert(move_equal(again.round.moves[i], round->moves[i]));
        assert_code_keeps(&record);
        record_free(&record);
        record_free(&again);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(settings_read_back_after_every_save)
{
    static const char *const actions[] = {"golf.shoot", "editor.save", "all.quit"};
    static const char *const keys[] = {NULL, "#", "\\ x", "Space é", "C-x F2"};
    Rng rng = rng_stream(0, 3);
    Settings settings = {0};
    for (int step = 0; step < 40; step++) {
        Setting setting = (Setting)rng_int(&rng, 0, SETTING_COUNT - 1);
        const char *action = actions[rng_int(&rng, 0, COUNT(actions) - 1)];
        Settings again = {0};
        Error error;
        settings.value[setting] = rng_int(&rng, 0, setting_info[setting].count - 1);
        settings_bind(&settings, action, keys[rng_int(&rng, 0, COUNT(keys) - 1)]);
        ck_assert(settings_save(&settings, setting, "settings", &error));
        ck_assert(settings_save_key(&settings, action, "settings", &error));
        ck_assert(lines_load("settings", settings_read, &again, &error));
        ck_assert_str_eq(buffer_string(&again.complaints), "");
        ck_assert_mem_eq(again.value, settings.value, sizeof again.value);
        for (int i = 0; i < COUNT(actions); i++)
            ck_assert_pstr_eq(settings_keys(&again, actions[i]),
                              settings_keys(&settings, actions[i]));
        settings_free(&again);
    }
    settings_free(&settings);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_course_reads_back_bit_for_bit);
    tcase_add_test(tests, a_round_reads_back_with_its_score);
    tcase_add_test(tests, settings_read_back_after_every_save);
}
