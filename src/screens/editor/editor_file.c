#include "screens/editor/editor_file.h"

#include <string.h>

#include "ui/menu.h"
#include "ui/text_prompt.h"

enum { GO_BACK, SAVE, SAVE_AS, REPLACE, DISCARD, REVERT };

static void choose(void *context, int id);

static void finish_leaving(Editor *editor)
{
    if (editor->after_save == QUITTING)
        app_quit(editor->screen.app);
    else if (editor->after_save == LEAVING)
        app_close(&editor->screen);
}

static void write_file(Editor *editor)
{
    App *app = editor->screen.app;
    Error error;
    if (draft_file_save(&editor->file, editor->save_path.text, &error)) {
        app_toast(app, "Saved. Play it with: slingstar play %s", editor->file.path.text);
        finish_leaving(editor);
        return;
    }
    Menu menu = {0};
    menu_add(&menu, SAVE_AS, 'w', "Save under another name", NULL);
    menu_add(&menu, GO_BACK, 'c', "Go on editing", NULL);
    menu_open(app, "Not saved", error.text, &menu, choose, editor);
}

static void save_to(Editor *editor, Path path)
{
    editor->save_path = path;
    if (!draft_file_would_replace(&editor->file, path.text)) {
        write_file(editor);
        return;
    }
    Menu menu = {0};
    Text text = text_of("%.400s %s.", path.text,
                        strcmp(path.text, editor->file.path.text) == 0
                            ? "has changed on disk since these edits began"
                            : "exists already");
    menu_add(&menu, SAVE_AS, 'w', "Save under another name", NULL);
    menu_add(&menu, REPLACE, 'r', "Replace it", NULL);
    menu_add(&menu, GO_BACK, 'c', "Go on editing", NULL);
    menu_open(editor->screen.app, "Not saved yet", text.text, &menu, choose, editor);
}

bool editor_is_file_name(const TypedText *typed, Error *error)
{
    if (typed->kind == TYPED_CODE)
        return error_set(error, "that is a code, not a file; to copy from it, add a hole");
    return *typed->path.text || error_set(error, "the file needs a name");
}

static bool accept_name(void *context, const TypedText *typed, Error *error)
{
    if (!editor_is_file_name(typed, error) || !file_check_writable(typed->path.text, error))
        return false;
    save_to(context, typed->path);
    return true;
}

static void revert(Editor *editor)
{
    App *app = editor->screen.app;
    DraftFile saved;
    Error error;
    draft_file_remove_recovery(&editor->file);
    if (draft_file_open(&saved, app->profile, editor->file.path.text, &error)) {
        draft_file_close(&editor->file);
        editor->file = saved;
        editor->handle = NO_HANDLE;
        editor_show(editor, 0);
    } else {
        draft_file_write_recovery(&editor->file);
        app_toast(app, "%s", error.text);
    }
}

static void choose(void *context, int id)
{
    Editor *editor = context;
    if (id == SAVE) {
        save_to(editor, editor->file.path);
    } else if (id == SAVE_AS) {
        text_prompt_open(editor->screen.app, "Save as", editor->file.path.text, accept_name,
                         editor);
    } else if (id == REPLACE) {
        write_file(editor);
    } else if (id == DISCARD) {
        editor->discarded = true;
        finish_leaving(editor);
    } else if (id == REVERT) {
        revert(editor);
    }
}

void editor_save(Editor *editor)
{
    editor->after_save = STAYING;
    choose(editor, SAVE);
}

void editor_save_as(Editor *editor)
{
    editor->after_save = STAYING;
    choose(editor, SAVE_AS);
}

void editor_leave(Editor *editor, AfterSave after_save)
{
    editor->after_save = after_save;
    if (!draft_is_changed(&editor->file.draft)) {
        finish_leaving(editor);
        return;
    }
    Menu menu = {0};
    bool quitting = after_save == QUITTING;
    Text text = text_of("%.400s has unsaved changes.", editor->file.path.text);
    menu_add(&menu, SAVE, 's', quitting ? "Save and quit" : "Save and leave", NULL);
    menu_add(&menu, DISCARD, 'd', "Discard the changes", NULL);
    menu_add(&menu, GO_BACK, 'c', "Go on editing", NULL);
    menu_open(editor->screen.app, "Save first?", text.text, &menu, choose, editor);
}

/* The work is already in the editor, so that Esc loses nothing. */
void editor_offer_recovery(Editor *editor)
{
    const DraftFile *file = &editor->file;
    Menu menu = {0};
    Text text = text_of("Changes to %.400s were never saved.%s", file->path.text,
                        draft_file_would_replace(file, file->path.text)
                            ? " The file itself has changed since."
                            : "");
    menu_add(&menu, GO_BACK, 'r', "Restore them", NULL);
    menu_add(&menu, REVERT, 'd', "Discard them", NULL);
    menu_open(editor->screen.app, "Unsaved work", text.text, &menu, choose, editor);
}
