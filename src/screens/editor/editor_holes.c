#include "screens/editor/editor_holes.h"

#include <stdlib.h>
#include <string.h>

#include "core/rng.h"
#include "generator/course_id.h"
#include "io/clock.h"
#include "io/pool.h"
#include "player/catalog.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

enum { STARTER_HOLE, COPIED_HOLE, RANDOM_HOLE, IMPORTED_HOLE };

static void add_hole(Editor *editor, const CourseHole *hole)
{
    editor_begin_change(editor);
    draft_insert(&editor->file.draft, editor->index + 1, hole);
    editor_show(editor, editor->index + 1);
}

/* It takes the place of a new course's starter hole, if that has not been touched. */
static void import_hole(Editor *editor, CourseHole *hole)
{
    const DraftFile *file = &editor->file;
    hole->par = 0; /* so that it follows the changes to come */
    if (file->base != 0 || draft_is_changed(&file->draft)) {
        add_hole(editor, hole);
        return;
    }
    editor_begin_change(editor);
    editor->handle = NO_HANDLE;
    draft_put(&editor->file.draft, 0, hole);
    editor_show(editor, 0);
}

static bool import_from(Editor *editor, const char *name, int number, Error *error)
{
    Runner runner = pool_runner();
    Course course;
    CourseHole hole;
    if (!catalog_load(name, profile_today(editor->screen.app->profile), number, &runner, &course,
                      error))
        return false;
    course_get(&course, 0, &hole);
    course_free(&course);
    import_hole(editor, &hole);
    return true;
}

static bool accept_course_id(void *editor, const TypedText *typed, Error *error)
{
    const char *line = typed->line.bytes;
    const char *space = strrchr(line, ' ');
    bool numbered = space && !space[1 + strspn(space + 1, "0123456789")];
    bool code = typed->kind == TYPED_CODE; /* which ends by itself, and is often of one hole */
    long number = numbered ? strtol(space + 1, NULL, 10) : code;
    TypedText before;
    typed_text_read(&before, path_format("%.*s", numbered ? (int)(space - line) : 0, line).text,
                    TYPED_WITH_FILES);
    const TypedText *name = code ? typed : &before;
    bool ok = false;
    if (number < 1 || number > COURSE_MAX_HOLES || !strcmp(name->meaning.bytes, "-"))
        error_set(error, "write a course and a hole's number, such as 'seed3:comet 4', "
                         "'daily 9', 'tour 2' or 'my.course 1'");
    else if (name->kind == TYPED_FAULT)
        *error = name->fault;
    else
        ok = import_from(editor, name->meaning.bytes, (int)number, error);
    typed_text_free(&before);
    return ok;
}

static void add_random_hole(Editor *editor)
{
    Rng rng = rng_stream(clock_entropy(), 0);
    int number = rng_int(&rng, 1, GENERATED_HOLES);
    Text seed = text_of(NEWEST_SEEDS "%d", rng_int(&rng, 1, 999999));
    if (import_from(editor, seed.text, number, &(Error){""}))
        app_toast(editor->screen.app, "This is hole %d of %s.", number, seed.text);
}

static void choose(void *context, int id)
{
    Editor *editor = context;
    CourseHole starter = draft_starter_hole();
    if (id == RANDOM_HOLE)
        add_random_hole(editor);
    else if (id == IMPORTED_HOLE)
        text_prompt_open(editor->screen.app, "Course and hole, such as seed3:comet 4", "",
                         accept_course_id, editor);
    else
        add_hole(editor, id == COPIED_HOLE ? &editor->hole : &starter);
}

void editor_offer_holes(Editor *editor)
{
    Menu menu = {0};
    if (editor->file.draft.count == COURSE_MAX_HOLES) {
        app_toast(editor->screen.app, "A course can have %d holes at most.", COURSE_MAX_HOLES);
        return;
    }
    menu_add(&menu, STARTER_HOLE, 'n', "A new one", NULL);
    menu_add(&menu, COPIED_HOLE, 'c', "A copy of this one", NULL);
    menu_add(&menu, RANDOM_HOLE, 'r', "A generated one, at random", NULL);
    menu_add(&menu, IMPORTED_HOLE, 'f', "From another course, a file or a code", NULL);
    menu_open(editor->screen.app, "Add a hole", NULL, &menu, choose, editor);
}

Text editor_move_hole(Editor *editor, int to)
{
    int from = editor->index;
    if (to == from)
        return (Text){""};
    editor_begin_change(editor);
    draft_move(&editor->file.draft, from, to);
    editor_show(editor, to);
    return text_of("Hole %d is now hole %d.", from + 1, to + 1);
}

Text editor_delete_hole(Editor *editor)
{
    Draft *draft = &editor->file.draft;
    int index = editor->index;
    if (draft->count == 1)
        return text_of("A course needs one hole at least.");
    editor_begin_change(editor);
    bool comments = draft_remove(draft, index);
    editor->handle = NO_HANDLE;
    editor_show(editor, int_min(index, draft->count - 1));
    return text_of("Hole %d is deleted%s; u brings it back.", index + 1,
                   comments ? ", but not its comments" : "");
}
