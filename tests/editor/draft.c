/* The editor without its screen: handles, the draft's text and history, and its files. */
#include "lib/unit.h"

#include "core/rng.h"
#include "core/stepclock.h"
#include "editor/draft_file.h"
#include "editor/handle.h"
#include "formats/course_file.h"

static Draft sample(void)
{
    Buffer text = unit_data("typed/two.course");
    Draft draft;
    Error error;
    ck_assert_msg(draft_parse(&draft, "f", text.bytes, text.size, &error), "%s", error.text);
    buffer_free(&text);
    return draft;
}

/* Good until the next call. */
static const char *draft_text(const Draft *draft)
{
    static Buffer text;
    buffer_clear(&text);
    draft_write(&text, draft);
    return text.bytes;
}

/* A file of version 1, as the editor saves it when nothing else has changed. */
static Buffer as_saved(const char *name)
{
    Buffer text = unit_data(name);
    strstr(text.bytes, "slingstar course 1")[strlen("slingstar course ")] = '2';
    return text;
}

START_TEST(a_change_touches_only_its_own_line)
{
    Buffer wanted = as_saved("typed/two.course");
    Draft draft = sample();
    CourseHole hole;
    ck_assert_str_eq(draft_text(&draft), wanted.bytes);
    draft_get(&draft, 0, &hole);
    draft_put(&draft, 0, &hole);
    ck_assert(!draft_is_changed(&draft));

    handle_move(&hole.layout, 2, vec(0.1 + 0.2, 0));
    draft_put(&draft, 0, &hole);
    const char line[] = "planet 38.3 105 11  ";
    memmove(strstr(wanted.bytes, "planet 38 105 11"), line, sizeof line - 1);
    ck_assert_str_eq(draft_text(&draft), wanted.bytes);
    buffer_free(&wanted);
    draft_free(&draft);
}
END_TEST

START_TEST(comments_follow_their_lines_and_outlive_them)
{
    Draft draft = sample();
    CourseHole hole;
    draft_get(&draft, 0, &hole);
    handle_remove(&hole.layout, 2);
    draft_put(&draft, 0, &hole);
    handle_add(&hole.layout, OBJECT_PLANET, false, vec(80, 80), &(Error){""});
    hole.par = 0;
    text_format(hole.tip, sizeof hole.tip, "Aim #left");
    draft_put(&draft, 0, &hole);
    assert_contains(draft_text(&draft), "name First light            # optional\n"
                                        "tip Aim \\#left\n"
                                        "# optional: the solver works it out\n"
                                        "tee 56 146\n"
                                        "blackhole 62 20\n"
                                        "# The big one does the work.\n"
                                        "# x y radius\n"
                                        "repulsor 28 52 7.5          # keeps the comet honest\n"
                                        "planet 80 80 8\n");
    draft_move(&draft, 0, 1);
    assert_contains(draft_text(&draft),
                    "of the line\n\n# This one needs the clock.\nhole\nname Caf");
    ck_assert(draft_remove(&draft, 0));
    assert_contains(draft_text(&draft), "# the two mouths\n# The end.\n\nhole\nname First light");
    draft_free(&draft);
}
END_TEST

static void change_hole(Rng *rng, Hole *layout)
{
    int handle = rng_int(rng, 0, hole_disc_count(layout) - 1);
    int planet = handle_planet(layout, handle);
    int kind = rng_int(rng, 0, 8);
    double by = rng_real(rng, -40, 40);
    Vec at = vec(50 + by, rng_real(rng, 0, FIELD_HEIGHT));
    if (kind == 0)
        handle_add(layout, OBJECT_PLANET, by < 0, at, &(Error){""});
    else if (kind == 1)
        handle_add(layout, OBJECT_WORMHOLE, false, at, &(Error){""});
    else if (kind == 2)
        handle_remove(layout, handle);
    else if (kind == 6)
        handle_add(layout, (ObjectKind)rng_int(rng, OBJECT_BELT, OBJECT_BEACON), false, at,
                   &(Error){""});
    else if (kind == 7)
        handle_resize(layout, handle, by);
    else if (kind == 8)
        handle_move_whole(layout, handle, vec(3 * by, by));
    else if (kind == 3 || planet == NO_BODY)
        handle_move(layout, handle, vec(by, 3 * by));
    else if (kind == 4 || !planet_moves(&layout->planets[planet]))
        handle_toggle_orbit(layout, planet);
    else
        handle_turn_dial(&layout->planets[planet], (Dial)rng_int(rng, DIAL_RADIUS, DIAL_START), by);
}

static void change_draft(Rng *rng, Draft *draft)
{
    int index = rng_int(rng, 0, draft->count - 1);
    int kind = rng_int(rng, 0, 11);
    CourseHole hole;
    CourseHole again;
    ObjectId culprit;
    Error why;
    draft_begin(draft, index);
    draft_get(draft, index, &hole);
    change_hole(rng, &hole.layout);
    if (kind == 0 && draft->count > 1) {
        draft_remove(draft, index);
    } else if (kind == 1) {
        draft_move(draft, index, 0);
    } else if (kind == 2) {
        draft_set_name(draft, hole.name);
    } else if (hole_check(&hole.layout, &culprit, &why)) {
        (kind == 3 ? draft_insert : draft_put)(draft, index, &hole);
        draft_get(draft, index, &again);
        ck_assert_uint_eq(hole_hash(0, &again.layout), hole_hash(0, &hole.layout));
    }
}

static int count_comments(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '#';
    return count;
}

START_TEST(any_edits_leave_a_course_and_can_be_undone_and_redone)
{
    enum { EDITS = 60 };
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rng rng = rng_stream(seed, 0);
        Draft draft = sample();
        int comments = count_comments(draft_text(&draft));
        uint64_t states[EDITS + 1] = {hash_text(0, draft_text(&draft))};
        int steps = 0;
        int hole = 0;
        for (int i = 0; i < EDITS; i++) {
            int done = draft.done;
            Course course;
            Error error;
            change_draft(&rng, &draft);
            const char *text = draft_text(&draft);
            ck_assert_msg(course_file_parse(&course, "f", text, strlen(text), &error), "%s",
                          error.text);
            course_free(&course);
            ck_assert_int_eq(count_comments(text), comments);
            steps += draft.done > done;
            states[steps] = hash_text(0, text);
        }
        for (int i = steps; i > 0; i--) {
            ck_assert(draft_is_changed(&draft) && draft_undo(&draft, &hole) && hole < draft.count);
            ck_assert_uint_eq(hash_text(0, draft_text(&draft)), states[i - 1]);
        }
        ck_assert(!draft_is_changed(&draft) && !draft_undo(&draft, &hole));
        for (int i = 1; i <= steps; i++) {
            ck_assert(draft_redo(&draft, &hole) && hole < draft.count);
            ck_assert_uint_eq(hash_text(0, draft_text(&draft)), states[i]);
        }
        ck_assert(steps > EDITS / 3 && !draft_redo(&draft, &hole));
        draft_free(&draft);
    }
}
END_TEST

static void rename_course(Draft *draft, const char *name)
{
    draft_begin(draft, 0);
    draft_set_name(draft, name);
}

START_TEST(a_saved_state_that_is_undone_and_overwritten_is_never_met_again)
{
    Draft draft = sample();
    int hole = 0;
    rename_course(&draft, "Saved");
    draft.saved = draft.done;
    draft_undo(&draft, &hole);
    rename_course(&draft, "Other");
    ck_assert(draft_is_changed(&draft));
    draft_free(&draft);
}
END_TEST

static void put_file(const char *path, const char *text)
{
    Buffer bytes = {0};
    Error error;
    buffer_text(&bytes, text);
    ck_assert_msg(file_replace(path, &bytes, &error), "%s", error.text);
    buffer_free(&bytes);
}

static DraftFile open_file(Profile *profile, const char *path)
{
    DraftFile file;
    Error error;
    ck_assert_msg(draft_file_open(&file, profile, path, &error), "%s", error.text);
    return file;
}

/* First with a data directory, then with one that cannot be made. */
START_TEST(unsaved_work_comes_back_until_it_is_saved)
{
    const char *path = _i ? "homeless.course" : "kept.course";
    Profile profile = {.data = path_format(_i ? "plain-file/data" : "data")};
    Error error;
    put_file("plain-file", "");
    DraftFile file = open_file(&profile, path);
    rename_course(&file.draft, "Unsaved");
    ck_assert(draft_file_write_recovery(&file) && !file_exists(path));
    ck_assert_int_eq(file_exists(path_format("%s.draft", path).text), _i);
    draft_file_close(&file);

    file = open_file(&profile, path_format("./%s", path).text);
    ck_assert(file.recovered && draft_is_changed(&file.draft));
    ck_assert(!draft_file_would_replace(&file, path) && draft_file_save(&file, path, &error));
    draft_file_close(&file);

    file = open_file(&profile, path);
    ck_assert(!file.recovered && !file_exists(path_format("%s.draft", path).text));
    assert_contains(draft_text(&file.draft), "name Unsaved\n");
    draft_file_close(&file);
    profile_close(&profile);
}
END_TEST

START_TEST(a_file_that_changed_meanwhile_is_noticed_even_after_a_recovery)
{
    Profile profile = {.data = path_format("data")};
    Error error;
    DraftFile file = open_file(&profile, "shared.course");
    ck_assert(draft_file_save(&file, "shared.course", &error));
    rename_course(&file.draft, "Mine");
    draft_file_write_recovery(&file);
    ck_assert(!draft_file_would_replace(&file, "shared.course"));
    put_file("shared.course", "slingstar course 1\nhole\ntee 1 1\nblackhole 50 50\n");
    ck_assert(draft_file_would_replace(&file, "shared.course"));
    draft_file_close(&file);

    file = open_file(&profile, "shared.course");
    ck_assert(file.recovered && draft_file_would_replace(&file, "shared.course"));
    draft_file_close(&file);

    file = open_file(&profile, "another.course");
    ck_assert(!draft_file_save(&file, "shared.course", &error));
    assert_contains(error.text, "unsaved work of its own");
    draft_file_close(&file);
    profile_close(&profile);
}
END_TEST

START_TEST(a_stranger_with_the_recovery_name_is_left_alone)
{
    Profile profile = {0};
    Buffer text = {0};
    Error error;
    put_file("notes.draft", "Dear diary\n");
    DraftFile file = open_file(&profile, "notes");
    rename_course(&file.draft, "Notes");
    ck_assert(!draft_file_write_recovery(&file));
    assert_contains(profile.notices.bytes, "Unsaved work cannot be kept");
    ck_assert(draft_file_save(&file, "notes", &error) && file_read("notes.draft", &text, &error));
    ck_assert_str_eq(text.bytes, "Dear diary\n");
    buffer_free(&text);
    draft_file_close(&file);
    profile_close(&profile);
}
END_TEST

START_TEST(a_recovery_file_of_version_1_opens)
{
    Buffer text = unit_data("editor-1.draft");
    DraftFile file;
    Error error;
    ck_assert_msg(lines_parse("f", text.bytes, text.size, draft_file_read, &file, &error), "%s",
                  error.text);
    ck_assert_uint_eq(file.base, 0x0123456789abcdef);
    Buffer wanted = as_saved("editor-1.draft");
    ck_assert_str_eq(draft_text(&file.draft), strstr(wanted.bytes, "# Not finished"));
    buffer_free(&wanted);
    draft_free(&file.draft);
    *strstr(text.bytes, "1.5") = 'x';
    ck_assert(!lines_parse("f", text.bytes, text.size, draft_file_read, &file, &error));
    assert_contains(error.text, "f:11: the radius");
    buffer_free(&text);
}
END_TEST

START_TEST(a_file_of_version_1_is_saved_as_version_2_but_does_not_count_as_changed)
{
    Draft draft = sample();
    assert_contains(draft_text(&draft), "Sunday.\nslingstar course 2\nname Two");
    ck_assert(!draft_is_changed(&draft));
    draft_free(&draft);
}
END_TEST

START_TEST(a_belt_is_taken_anywhere_along_it_and_keeps_its_shape_at_an_edge)
{
    Hole hole = unit_hole("tee 50 145\nblackhole 50 15\nbelt 20 80 80 80 20\nnebula 50 90 30\n");
    ck_assert_int_eq(handle_at(&hole, vec(45, 100), 1, 0), 2);
    ck_assert_int_eq(handle_at(&hole, vec(55, 100), 1, 0), 3);
    ck_assert(handle_is(&hole, handle_at(&hole, vec(50, 80), 1, 0), OBJECT_NEBULA));
    handle_move_whole(&hole, 2, vec(50, -10));
    ck_assert_mem_eq(&hole.belts[0], &((Belt){{{40, 70}, {100, 70}}, 20}), sizeof(Belt));
}
END_TEST

START_TEST(an_orbit_is_taken_by_its_centre_and_by_its_planet_wherever_that_is)
{
    Hole hole = {{50, 150},
                 {50, 10},
                 .planet_count = 2,
                 .planets = {{{50, 80}, .radius = 10}, {{50, 80}, 3, .orbit = {20, 4, 90}}}};
    ck_assert_int_eq(handle_at(&hole, vec(51, 80), 4, 0), 3);
    ck_assert(handle_is_by_centre(&hole, 3, vec(51, 80), 0));
    ck_assert_int_eq(handle_at(&hole, vec(57, 80), 4, 0), 2);
    ck_assert_int_eq(handle_at(&hole, vec(70, 80), 4, 0), 3);
    ck_assert(!handle_is_by_centre(&hole, 3, vec(70, 80), 0));
    ck_assert_int_eq(handle_at(&hole, vec(70, 80), 4, 2 * STEPS_PER_SECOND), NO_HANDLE);
    ck_assert_int_eq(handle_at(&hole, vec(30, 80), 4, 2 * STEPS_PER_SECOND), 3);
}
END_TEST

START_TEST(numbers_are_read_with_their_word_or_without)
{
    static const struct {
        int handle;
        const char *typed, *line; /* or the error */
    } cases[] = {{0, "40 150", "tee 40 150"},
                 {1, " 40,5  12", "blackhole 40.5 12"},
                 {2, "44 80 4 orbit 22 6 90", "repulsor 44 80 4 orbit 22 6 90"},
                 {2, "\u00a044 80 4 [Orbit 22 \u22126 90]", "repulsor 44 80 4 orbit 22 -6 90"},
                 {2, "Planet .5 80 4", "planet 0.5 80 4"},
                 {4, "5 5 95 6", "wormhole 5 5 95 6"},
                 {5, "10 30 40 30 -3", "belt 10 30 40 30 -3"},
                 {5, "belt 10 30 40 30", "belt 10 30 40 30"},
                 {7, "20 20 9", "nebula 20 20 9"},
                 {8, "+80 40", "beacon 80 40"},
                 {2, "", "x is missing"},
                 {2, "44 80", "the radius is missing"},
                 {2, "50 144 9", "the tee is inside this repulsor"},
                 {8, "tee 80 40", "unknown word 'tee'; expected beacon"}};
    static const char text[] = "slingstar course 2\nhole\ntee 50 144\nblackhole 50 20\n"
                               "repulsor 46 84 10\nwormhole 10 10 90 10\nbelt 10 120 30 120 2\n"
                               "nebula 80 80 12\nbeacon 80 120\n";
    Draft draft;
    Error error;
    ck_assert(draft_parse(&draft, "text", text, strlen(text), &error));
    for (int i = 0; i < COUNT(cases); i++) {
        CourseHole hole;
        Buffer line = {0};
        draft_get(&draft, 0, &hole);
        Hole before = hole.layout;
        bool ok = handle_read_numbers(&hole.layout, cases[i].handle, cases[i].typed, &error);
        course_file_write_object(&line, &hole.layout, hole_disc(&before, cases[i].handle).object);
        ck_assert_str_eq(ok ? line.bytes : error.text, cases[i].line);
        ck_assert(hole_equal(&before, &hole.layout) != ok);
        buffer_free(&line);
    }
    draft_free(&draft);
}
END_TEST

START_TEST(a_recovery_file_holds_a_course_of_version_2)
{
    Buffer text = unit_data("terrain-2/editor.draft");
    DraftFile file;
    ck_assert(lines_parse("f", text.bytes, text.size, draft_file_read, &file, &(Error){""}));
    ck_assert_str_eq(draft_text(&file.draft), strstr(text.bytes, "slingstar course 2"));
    draft_free(&file.draft);
    buffer_free(&text);
}
END_TEST

#define ONE_HOLE "\nhole\ntee 50 100\nblackhole 50 60\n"

START_TEST(mulligans_are_set_in_place_and_outlast_a_new_name)
{
    static const struct {
        const char *typed;
        int had, set;
        const char *saved;
    } cases[] = {
        {"slingstar course 2 # mine\nname A\n", 0, 5,
         "slingstar course 3 # mine\nname B\nmulligans 5\n"},
        {"slingstar course 3\nMulligans 5   # few\nname A\n", 5, 12,
         "slingstar course 3\nmulligans 12  # few\nname B\n"},
        {"slingstar course 3\nmulligans 5 # few\n", 5, 0, "slingstar course 2\nname B\n# few\n"},
        {"slingstar course 3\nMULLIGANS  5\n", 5, 5, "slingstar course 3\nname B\nMULLIGANS  5\n"},
        {"slingstar course 2\nmulligans 0\n", 0, 2, "slingstar course 3\nname B\nmulligans 2\n"},
        {"slingstar course 3\nmulligans 0\n", 0, 0, "slingstar course 3\nname B\nmulligans 0\n"},
        {"slingstar course 1\nmulligans 4\n", 4, 4, "slingstar course 3\nname B\nmulligans 4\n"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Text typed = text_of("%s" ONE_HOLE, cases[i].typed);
        Draft draft;
        int hole = 0;
        ck_assert(draft_parse(&draft, "f", typed.text, strlen(typed.text), &(Error){""}));
        typed = text_of("%s", draft_text(&draft));
        ck_assert_int_eq(draft_mulligans(&draft), cases[i].had);
        draft_begin(&draft, 0);
        draft_set_mulligans(&draft, cases[i].set);
        ck_assert(draft_is_changed(&draft) == (cases[i].set != cases[i].had));
        draft_set_name(&draft, "B");
        ck_assert_str_eq(draft_text(&draft), text_of("%s" ONE_HOLE, cases[i].saved).text);
        ck_assert(draft_undo(&draft, &hole));
        ck_assert_str_eq(draft_text(&draft), typed.text);
        draft_free(&draft);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_change_touches_only_its_own_line);
    tcase_add_test(tests, comments_follow_their_lines_and_outlive_them);
    tcase_add_test(tests, any_edits_leave_a_course_and_can_be_undone_and_redone);
    tcase_add_test(tests, a_saved_state_that_is_undone_and_overwritten_is_never_met_again);
    tcase_add_loop_test(tests, unsaved_work_comes_back_until_it_is_saved, 0, 2);
    tcase_add_test(tests, a_file_that_changed_meanwhile_is_noticed_even_after_a_recovery);
    tcase_add_test(tests, a_stranger_with_the_recovery_name_is_left_alone);
    tcase_add_test(tests, a_recovery_file_of_version_1_opens);
    tcase_add_test(tests, a_file_of_version_1_is_saved_as_version_2_but_does_not_count_as_changed);
    tcase_add_test(tests, a_belt_is_taken_anywhere_along_it_and_keeps_its_shape_at_an_edge);
    tcase_add_test(tests, an_orbit_is_taken_by_its_centre_and_by_its_planet_wherever_that_is);
    tcase_add_test(tests, numbers_are_read_with_their_word_or_without);
    tcase_add_test(tests, a_recovery_file_holds_a_course_of_version_2);
    tcase_add_test(tests, mulligans_are_set_in_place_and_outlast_a_new_name);
}
