#include "screens/editor/editor_prompts.h"

#include <string.h>

#include "io/lines.h"
#include "screens/editor/editor_parts.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

enum { HOLE_NAME, COURSE_NAME, TIP, CHAPTER, PAR, MULLIGANS, DETAIL_COUNT };

static const char *const detail_names[DETAIL_COUNT] = {
    "Hole's name", "Course's name", "Tip at the tee", "Chapter", "Par", "Course's mulligans"};

/* An item's id is twice an ObjectKind, and one more for its twin. */
static void add_chosen(void *editor, int what)
{
    editor_add(editor, (ObjectKind)(what / 2), what % 2);
}

void editor_ask_for_part(Editor *editor)
{
    /* Where an initial is taken, or is not the key that adds it. */
    static const char letters[OBJECT_KINDS] = {
        [OBJECT_BELT] = 'e', [OBJECT_NEBULA] = 'z', [OBJECT_BEACON] = 'd'};
    Menu menu = {0};
    for (int i = 0; i < 2 * OBJECT_KINDS; i++) {
        int what = (i + 2 * OBJECT_PLANET) % (2 * OBJECT_KINDS);
        const ObjectType *type = object_type((ObjectKind)(what / 2));
        const char *noun = what % 2 ? type->twin : type->noun;
        if (noun)
            menu_add(&menu, what, (char)(letters[what / 2] ? letters[what / 2] : *noun),
                     text_of("%s %s", type->most > 1 ? "A" : "The", noun).text, NULL);
    }
    menu_open(editor->screen.app, "Put here", NULL, &menu, add_chosen, editor);
}

static bool accept_handle(void *context, const TypedText *typed, Error *error)
{
    Editor *editor = context;
    if (!handle_read_numbers(&editor->hole.layout, editor->handle, typed->line.bytes, error))
        return false;
    editor_begin_change(editor);
    editor_select(editor, editor->handle);
    editor_changed(editor);
    return true;
}

void editor_ask_for_numbers(Editor *editor)
{
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "Put the cursor on something first.");
        return;
    }
    Buffer text = {0};
    handle_write_numbers(&text, &editor->hole.layout, editor->handle);
    text_prompt_open(editor->screen.app, handle_type(&editor->hole.layout, editor->handle)->form,
                     text.bytes, accept_handle, editor);
    buffer_free(&text);
}

/* NULL for a number. */
static char *detail_text(Editor *editor, int detail)
{
    char *const texts[DETAIL_COUNT] = {editor->hole.name, editor->course_name, editor->hole.tip,
                                       editor->hole.chapter};
    return texts[detail];
}

/* An empty line is 0. */
static bool read_number(Lines *lines, void *context)
{
    Editor *editor = context;
    bool par = editor->detail == PAR;
    int value = 0;
    bool ok = !lines_next(lines) ||
              ((par ? lines_int(lines, "the par", 1, COURSE_MAX_PAR, &value)
                    : lines_int(lines, "the mulligans", 0, COURSE_MAX_MULLIGANS, &value)) &&
               lines_end(lines));
    if (ok)
        *(par ? &editor->hole.par : &editor->mulligans) = value;
    return ok;
}

static bool accept_detail(void *context, const TypedText *typed, Error *error)
{
    Editor *editor = context;
    const char *text = typed->line.bytes;
    if (typed->line.size >= NAME_SIZE)
        return error_set(error, "that is longer than the limit of %d bytes", NAME_SIZE - 1);
    if (detail_text(editor, editor->detail))
        text_format(detail_text(editor, editor->detail), NAME_SIZE, "%s", text);
    else if (!lines_parse(NULL, text, strlen(text), read_number, editor, error))
        return false;
    editor_begin_change(editor);
    draft_set_name(&editor->file.draft, editor->course_name);
    draft_set_mulligans(&editor->file.draft, editor->mulligans);
    editor_changed(editor);
    return true;
}

static void ask_for_detail(void *context, int detail)
{
    Editor *editor = context;
    Text number = text_of("%.0d", detail == PAR ? editor->hole.par : editor->mulligans);
    const char *text = detail_text(editor, detail);
    editor->detail = detail;
    text_prompt_open(editor->screen.app,
                     detail == PAR         ? "Par (empty: the solver's)"
                     : detail == MULLIGANS ? "Mulligans a round (empty: none)"
                                           : detail_names[detail],
                     text ? text : number.text, accept_detail, editor);
}

void editor_ask_for_details(Editor *editor)
{
    Menu menu = {0};
    Text par = text_of(editor->hole.par ? "%d" : "the solver's", editor->hole.par);
    Text mulligans = text_of(editor->mulligans ? "%d" : "none", editor->mulligans);
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        menu_add(&menu, detail, "nctapm"[detail], detail_names[detail],
                 detail == PAR         ? par.text
                 : detail == MULLIGANS ? mulligans.text
                                       : detail_text(editor, detail));
    menu_open(editor->screen.app, "Names, par, mulligans", NULL, &menu, ask_for_detail, editor);
}
