#include "screens/editor/editor_code.h"

#include <string.h>

#include "formats/code.h"
#include "generator/course_id.h"
#include "ui/dialog.h"
#include "ui/menu.h"

enum { THIS_HOLE, WHOLE_COURSE };

typedef struct {
    Screen screen;
    Text title, note;
    Buffer code;
} Showing;

static void draw(Screen *screen, Surface *surface)
{
    const Showing *showing = (Showing *)screen;
    const Buffer *code = &showing->code;
    Rect room = {0, 2, surface->columns, surface->rows - 3};
    dialog_header(screen->app, surface, showing->title.text);
    menu_key_bar(screen->app, NULL);
    int rows = (int)code->size <= room.columns * room.rows
                   ? text_wrap(surface, room, INK_BRIGHT, code->bytes)
                   : text_wrap(surface, room, INK_DIM,
                               text_of("Its %zu characters do not fit here.", code->size).text);
    text_wrap_from(surface, room, rows + 1, INK_TEXT, showing->note.text);
}

static bool take(Screen *screen, const Input *input, int action)
{
    (void)input;
    if (action == MENU_BACK || action == MENU_CHOOSE)
        app_close(screen);
    return true;
}

static void close_showing(Screen *screen)
{
    buffer_free(&((Showing *)screen)->code);
}

static const ScreenKind kind = {"code",       .keys = &menu_keys, .selectable = true,
                                .draw = draw, .input = take,      .close = close_showing};

static void write_code(Buffer *out, const Editor *editor, int what)
{
    const Draft *draft = &editor->file.draft;
    Course course = {0};
    draft_get_name(draft, course.name);
    for (int i = 0; i < draft->count; i++) {
        CourseHole hole;
        draft_get(draft, i, &hole);
        if (what == WHOLE_COURSE || i == editor->index)
            course_put(&course, course.count, &hole);
    }
    CourseId id = course_id_file(&course);
    code_write_course(out, &id, &course);
    course_free(&course);
}

static void show(void *context, int what)
{
    const Editor *editor = context;
    App *app = editor->screen.app;
    Buffer code = {0};
    write_code(&code, editor, what);
    if (code.size == 0) {
        app_toast(app, "The course is too large for a code: send its file.");
        return;
    }
    Showing *showing = app_push(app, &kind, sizeof *showing);
    showing->code = code;
    showing->title = what == THIS_HOLE ? text_of("The code of hole %d", editor->index + 1)
                                       : text_of("The code of the course");
    showing->note = text_of("%s\nThe code is printed when you quit.", app_copy(app, code.bytes));
    app_announce(app, showing->note.text);
    Buffer lines = {0};
    buffer_printf(&lines, "%s:\n%s\n", showing->title.text, code.bytes);
    app_leave_lines(app, lines.bytes);
    buffer_free(&lines);
}

void editor_give_code(Editor *editor)
{
    Menu menu = {0};
    if (editor->file.draft.count == 1) {
        show(editor, WHOLE_COURSE);
        return;
    }
    menu_add(&menu, THIS_HOLE, 't', "This hole", NULL);
    menu_add(&menu, WHOLE_COURSE, 'c', "The whole course", NULL);
    menu_open(editor->screen.app, "Share as a code", NULL, &menu, show, editor);
}
