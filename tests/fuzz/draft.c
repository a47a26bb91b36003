/* The editor's view of a course or of a recovery file: changed, it must read as the same change
 * made to the course itself, and undone, as it was. */
#include "editor/draft.h"
#include "editor/draft_file.h"
#include "editor/handle.h"
#include "formats/course_file.h"
#include "fuzz/fuzz.h"

static Course read_back(const Draft *draft)
{
    Course course;
    Buffer text = {0};
    Error error;
    draft_write(&text, draft);
    bool read = course_file_parse(&course, FUZZ_FILE, text.bytes, text.size, &error);
    assert(read && course.count == draft->count);
    buffer_free(&text);
    return course;
}

static void change(Draft *draft, int seed)
{
    Course wanted = read_back(draft);
    int index = seed % draft->count;
    CourseHole hole;
    draft_get(draft, index, &hole);
    handle_remove(&hole.layout, seed % hole_disc_count(&hole.layout));
    hole.par = seed % 3;
    text_format(hole.name, sizeof hole.name, "%s", seed % 2 ? "#1 \\" : "");
    text_format(wanted.name, sizeof wanted.name, "%s", seed % 5 ? hole.tip : "");
    wanted.mulligans = seed % 4;
    course_put(&wanted, index, &hole);
    draft_put(draft, index, &hole);
    draft_set_name(draft, wanted.name);
    draft_set_mulligans(draft, wanted.mulligans);

    Course got = read_back(draft);
    Buffer texts[2] = {{0}};
    course_file_write(&texts[0], &wanted);
    course_file_write(&texts[1], &got);
    fuzz_check_same(&texts[0], &texts[1]);
    course_free(&wanted);
    course_free(&got);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    DraftFile file;
    Buffer before = {0};
    Buffer after = {0};
    int hole = 0;
    Error error;
    if (!draft_parse(&file.draft, FUZZ_FILE, (const char *)data, size, &error) &&
        !lines_parse(FUZZ_FILE, (const char *)data, size, draft_file_read, &file, &error)) {
        fuzz_check_refusal(error.text);
        return 0;
    }
    Draft draft = file.draft;
    draft_write(&before, &draft);
    change(&draft, (int)size);
    draft_move(&draft, 0, draft.count - 1);
    if (draft.count > 1)
        draft_remove(&draft, 0);
    change(&draft, (int)size / 2);
    draft_undo(&draft, &hole);
    draft_write(&after, &draft);
    fuzz_check_same(&before, &after);
    draft_free(&draft);
    return 0;
}
