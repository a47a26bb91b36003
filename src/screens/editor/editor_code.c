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
} CodeScreen;

static void draw(Screen *screen, Surface *surface)
{
    const CodeScreen *view = (CodeScreen *)screen;
    const Buffer *code = &view->code;
    Rect room = {0, 2, surface->columns, surface->rows - 3};
    dialog_header(screen->app, surface, view->title.text);
    menu_key_bar(screen->app, NULL);
    int rows = (int)code->size <= room.columns * room.rows
                   ? text_wrap(surface, room, INK_BRIGHT, code->bytes)
                   : text_wrap(surface, room, INK_DIM,
                               text_of("Its %zu characters do not fit here.", code->size).text);
    text_wrap_from(surface, room, rows + 1, INK_TEXT, view->note.text);
}

static void close_code(Screen *screen)
{
    buffer_free(&((CodeScreen *)screen)->code);
}

static const ScreenKind kind = {"code",       .keys = &menu_keys,         .selectable = true,
                                .draw = draw, .input = menu_close_on_key, .close = close_code};

static void write_code(Buffer *out, const Editor *editor, int what)
{
    const Draft *draft = &editor->file.draft;
    Course course = {.mulligans = editor->mulligans};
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
    CodeScreen *view = app_push(app, &kind, sizeof *view);
    view->code = code;
    view->title = what == THIS_HOLE ? text_of("The code of hole %d", editor->index + 1)
                                    : text_of("The code of the course");
    view->note = text_of("%s\nThe code is printed when you quit.", app_copy(app, code.bytes));
    app_announce(app, view->note.text);
    Buffer lines = {0};
    buffer_printf(&lines, "%s:\n%s\n", view->title.text, code.bytes);
    app_leave_lines(app, lines.bytes);
    buffer_free(&lines);
}

void editor_share_code(Editor *editor)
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
