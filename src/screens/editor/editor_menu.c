/* The editor's menus and prompts, but for those about holes and files. */
#include "screens/editor/editor.h"

#include <string.h>

#include "io/lines.h"
#include "ui/menu.h"
#include "ui/pager.h"
#include "ui/text_prompt.h"

/* Items that have no key of their own. */
enum { RESUME = EDIT_ACTIONS, SAVE_AS, SHARE, HELP, LEAVE };

enum { HOLE_NAME, COURSE_NAME, TIP, CHAPTER, PAR, DETAIL_COUNT };

static const char *const detail_names[DETAIL_COUNT] = {"Hole's name", "Course's name",
                                                       "Tip at the tee", "Chapter", "Par"};

static void choose(void *context, int id);

/* The item shows the action's own key, and answers to it if a menu can. */
static void add_action(Menu *menu, const Editor *editor, int action, const char *label)
{
    Text key = keymap_label(&editor_keys, editor->screen.app->settings, action, 0);
    bool letter = strlen(key.text) == 1;
    menu_add(menu, action, (char)(letter ? key.text[0] : 0), label, letter ? NULL : key.text);
}

static void main_menu(Editor *editor)
{
    Menu menu = {0};
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    add_action(&menu, editor, EDIT_CHANGE,
               editor->handle == NO_HANDLE ? "Add here" : "Change this");
    add_action(&menu, editor, EDIT_UNDO, "Undo");
    add_action(&menu, editor, EDIT_REDO, "Redo");
    add_action(&menu, editor, EDIT_TEST, "Test play");
    add_action(&menu, editor, EDIT_MAP, "Shot map");
    add_action(&menu, editor, EDIT_DETAILS, "Names, tip and par");
    add_action(&menu, editor, EDIT_NEW_HOLE, "Add a hole");
    menu_add(&menu, EDIT_OVERVIEW, 'o', "Overview of the holes", NULL);
    add_action(&menu, editor, EDIT_SAVE, "Save");
    menu_add(&menu, SAVE_AS, 'w', "Save as", NULL);
    menu_add(&menu, SHARE, 'c', "Share as a code", NULL);
    menu_add(&menu, HELP, '?', "Help", NULL);
    menu_add(&menu, LEAVE, 'x', "Leave", NULL);
    menu_add(&menu, EDIT_QUIT, 'q', "Quit", NULL);
    menu_open(editor->screen.app, "Menu", NULL, &menu, choose, editor);
}

static void add_planet_actions(Menu *menu, const Editor *editor, const Planet *planet)
{
    add_action(menu, editor, EDIT_INVERT, planet->repulsor ? "Make it pull" : "Make it push");
    add_action(menu, editor, EDIT_ORBIT, planet_moves(planet) ? "Stand still" : "Orbit");
    if (!planet_moves(planet))
        return;
    add_action(menu, editor, EDIT_WIDER, "Wider orbit");
    add_action(menu, editor, EDIT_TIGHTER, "Tighter orbit");
    add_action(menu, editor, EDIT_FASTER, "Faster");
    add_action(menu, editor, EDIT_SLOWER, "Slower");
    add_action(menu, editor, EDIT_START_ON, "Start further on");
    add_action(menu, editor, EDIT_START_BACK, "Start further back");
    add_action(menu, editor, EDIT_REVERSE, "The other way round");
    add_action(menu, editor, EDIT_RUN, editor->running ? "Stop the orbits" : "Run the orbits");
}

static void add_chosen(void *editor, int what)
{
    editor_add(editor, what);
}

static void put_menu(Editor *editor)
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

static void change_menu(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    int planet = handle_planet(layout, editor->handle);
    bool belt = handle_is(layout, editor->handle, OBJECT_BELT);
    Menu menu = {0};
    add_action(&menu, editor, EDIT_GRAB, "Move");
    if (handle_type(layout, editor->handle)->ends > 1)
        add_action(&menu, editor, EDIT_GRAB_WHOLE, "Move both ends");
    if (belt || planet != NO_BODY || handle_is(layout, editor->handle, OBJECT_NEBULA)) {
        add_action(&menu, editor, EDIT_LARGER, belt ? "Bend it one way" : "Larger");
        add_action(&menu, editor, EDIT_SMALLER, belt ? "Bend it the other way" : "Smaller");
    }
    if (planet != NO_BODY)
        add_planet_actions(&menu, editor, &layout->planets[planet]);
    add_action(&menu, editor, EDIT_TYPE, "Type its numbers");
    if (handle_type(layout, editor->handle)->most > 1)
        add_action(&menu, editor, EDIT_DELETE, "Delete");
    menu_open(editor->screen.app, "Change", NULL, &menu, choose, editor);
}

static bool accept_handle(void *context, const char *text, Error *error)
{
    Editor *editor = context;
    if (!handle_read_numbers(&editor->hole.layout, editor->handle, text, error))
        return false;
    editor_begin(editor);
    editor_select(editor, editor->handle);
    editor_changed(editor);
    return true;
}

static void ask_for_numbers(Editor *editor)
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

/* NULL for the par. */
static char *detail_text(Editor *editor, int detail)
{
    char *const texts[DETAIL_COUNT] = {editor->hole.name, editor->course_name, editor->hole.tip,
                                       editor->hole.chapter};
    return texts[detail];
}

static bool read_par(Lines *lines, void *par)
{
    int value = 0;
    bool ok = !lines_next(lines) ||
              (lines_int(lines, "the par", 1, COURSE_MAX_PAR, &value) && lines_end(lines));
    *(int *)par = ok ? value : *(int *)par;
    return ok;
}

static bool accept_detail(void *context, const char *text, Error *error)
{
    Editor *editor = context;
    text += strspn(text, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length >= NAME_SIZE)
        return error_set(error, "that is longer than the limit of %d bytes", NAME_SIZE - 1);
    if (editor->detail != PAR)
        text_format(detail_text(editor, editor->detail), NAME_SIZE, "%.*s", length, text);
    else if (!lines_parse(NULL, text, strlen(text), read_par, &editor->hole.par, error))
        return false;
    editor_begin(editor);
    draft_set_name(&editor->file.draft, editor->course_name);
    editor_changed(editor);
    return true;
}

static void ask_for_detail(void *context, int detail)
{
    Editor *editor = context;
    Text par = text_of("%.0d", editor->hole.par);
    editor->detail = detail;
    text_prompt_open(editor->screen.app,
                     detail == PAR ? "Par (empty: the solver's)" : detail_names[detail],
                     detail == PAR ? par.text : detail_text(editor, detail), accept_detail, editor);
}

static void details_menu(Editor *editor)
{
    Menu menu = {0};
    Text par = text_of(editor->hole.par ? "%d" : "the solver's", editor->hole.par);
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        menu_add(&menu, detail, "nctap"[detail], detail_names[detail],
                 detail == PAR ? par.text : detail_text(editor, detail));
    menu_open(editor->screen.app, "Names, tip and par", NULL, &menu, ask_for_detail, editor);
}

static void choose(void *context, int id)
{
    Editor *editor = context;
    if (id < EDIT_ACTIONS)
        editor_act(editor, id);
    else if (id == SAVE_AS)
        editor_save(editor, true);
    else if (id == SHARE)
        editor_give_code(editor);
    else if (id == HELP)
        help_toggle(editor->screen.app);
    else if (id == LEAVE)
        editor_depart(editor, LEAVING);
}

void editor_open_menu(Editor *editor, int menu)
{
    void (*const openers[])(Editor *) = {[MENU_MAIN] = main_menu,
                                         [MENU_CHANGE] =
                                             editor->handle == NO_HANDLE ? put_menu : change_menu,
                                         [MENU_NUMBERS] = ask_for_numbers,
                                         [MENU_NEW_HOLE] = editor_offer_holes,
                                         [MENU_DETAILS] = details_menu};
    openers[menu](editor);
}
