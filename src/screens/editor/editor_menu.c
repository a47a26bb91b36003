/* The editor's menus and prompts, but for those about files. */
#include "screens/editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "core/rng.h"
#include "formats/course_file.h"
#include "generator/course_id.h"
#include "io/clock.h"
#include "io/pool.h"
#include "player/catalog.h"
#include "ui/entry.h"
#include "ui/menu.h"
#include "ui/pager.h"

/* Items that have no key of their own. */
enum {
    RESUME = EDIT_ACTIONS,
    HOLES,
    SAVE_AS,
    SHARE,
    HELP,
    LEAVE,
    STARTER_HOLE,
    COPIED_HOLE,
    RANDOM_HOLE,
    BORROWED_HOLE,
    EARLIER,
    LATER,
    DELETE_HOLE,
    FIRST_HOLE /* and one for each hole after it */
};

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
    menu_add(&menu, HOLES, 'o', "Holes: list, move, delete", NULL);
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

static bool read_numbers(Lines *lines, void *context)
{
    Editor *editor = context;
    Hole layout = editor->hole.layout;
    lines_next(lines);
    if (!course_file_read_object(lines, &layout, hole_disc(&layout, editor->handle).object) ||
        !hole_check(&layout, &(ObjectId){0}, lines->error))
        return false;
    editor_begin(editor);
    editor->hole.layout = layout;
    editor_select(editor, editor->handle);
    editor_changed(editor);
    return true;
}

static bool accept_handle(void *editor, const char *text, Error *error)
{
    return lines_parse(NULL, text, strlen(text), read_numbers, editor, error);
}

static void ask_for_numbers(Editor *editor)
{
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "Put the cursor on something first.");
        return;
    }
    ObjectId line = hole_disc(&editor->hole.layout, editor->handle).object;
    Buffer text = {0};
    course_file_write_object(&text, &editor->hole.layout, line);
    entry_open(editor->screen.app, object_type(line.kind)->form, text.bytes, accept_handle, editor);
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
    entry_open(editor->screen.app,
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

static void add_hole(Editor *editor, const CourseHole *hole)
{
    editor_begin(editor);
    draft_insert(&editor->file.draft, editor->index + 1, hole);
    editor_show(editor, editor->index + 1);
}

/* It takes the place of a new course's starter hole, if that has not been touched. */
static void borrow(Editor *editor, CourseHole *hole)
{
    const DraftFile *file = &editor->file;
    hole->par = 0; /* so that it follows the changes to come */
    if (file->base != 0 || draft_is_changed(&file->draft)) {
        add_hole(editor, hole);
        return;
    }
    editor_begin(editor);
    editor->handle = NO_HANDLE;
    draft_put(&editor->file.draft, 0, hole);
    editor_show(editor, 0);
}

static bool accept_course_id(void *context, const char *text, Error *error)
{
    Editor *editor = context;
    Runner runner = pool_runner();
    const char *space = strrchr(text, ' ');
    bool numbered = space && space[1] && !space[1 + strspn(space + 1, "0123456789")];
    bool code = catalog_is_code(text); /* which ends by itself, and is often of one hole */
    long number = numbered ? strtol(space + 1, NULL, 10) : code;
    Path name = path_format("%.*s", numbered ? (int)(space - text) : 0, text);
    Course course;
    CourseHole hole;
    if (number < 1 || number > COURSE_MAX_HOLES || !strcmp(name.text, "-"))
        return error_set(error, "write a course and a hole's number, such as 'seed2:comet 4', "
                                "'daily 9', 'tour 2' or 'my.course 1'");
    if (!catalog_load(code ? text : name.text, profile_today(editor->screen.app->profile),
                      (int)number, &runner, &course, error))
        return false;
    course_get(&course, 0, &hole);
    course_free(&course);
    borrow(context, &hole);
    return true;
}

static void add_random_hole(Editor *editor)
{
    Rng rng = rng_stream(clock_entropy(), 0);
    int number = rng_int(&rng, 1, GENERATED_HOLES);
    Text seed = text_of(NEWEST_SEEDS "%d", rng_int(&rng, 1, 999999));
    if (accept_course_id(editor, text_of("%s %d", seed.text, number).text, &(Error){""}))
        app_toast(editor->screen.app, "This is hole %d of %s.", number, seed.text);
}

static void new_hole_menu(Editor *editor)
{
    Menu menu = {0};
    if (editor->file.draft.count == COURSE_MAX_HOLES) {
        app_toast(editor->screen.app, "A course can have %d holes at most.", COURSE_MAX_HOLES);
        return;
    }
    menu_add(&menu, STARTER_HOLE, 'n', "A new one", NULL);
    menu_add(&menu, COPIED_HOLE, 'c', "A copy of this one", NULL);
    menu_add(&menu, RANDOM_HOLE, 'r', "A generated one, at random", NULL);
    menu_add(&menu, BORROWED_HOLE, 'f', "From another course, a file or a code", NULL);
    menu_open(editor->screen.app, "Add a hole", NULL, &menu, choose, editor);
}

static void list_holes(Editor *editor)
{
    const Draft *draft = &editor->file.draft;
    Menu menu = {0};
    if (editor->index > 0)
        menu_add(&menu, EARLIER, 'e', "Move this hole earlier", NULL);
    if (editor->index + 1 < draft->count)
        menu_add(&menu, LATER, 'a', "Move this hole later", NULL);
    if (draft->count > 1) {
        menu_add(&menu, DELETE_HOLE, 'x', "Delete this hole", NULL);
        menu_add(&menu, MENU_NOTHING, 0, "", NULL);
    }
    for (int i = 0; i < draft->count; i++) {
        CourseHole hole;
        draft_get(draft, i, &hole);
        Text label = text_of("%2d  %s", i + 1, *hole.name ? hole.name : "(no name)");
        menu_add(&menu, FIRST_HOLE + i, 0, label.text, i == editor->index ? "this hole" : NULL);
    }
    menu_select(&menu, FIRST_HOLE + editor->index);
    menu_open(editor->screen.app, "Holes", NULL, &menu, choose, editor);
}

static void move_hole(Editor *editor, int by)
{
    editor_begin(editor);
    draft_swap(&editor->file.draft, editor->index, editor->index + by);
    editor_show(editor, editor->index + by);
    list_holes(editor);
}

static void delete_hole(Editor *editor)
{
    App *app = editor->screen.app;
    Draft *draft = &editor->file.draft;
    editor_begin(editor);
    bool comments = draft_remove(draft, editor->index);
    app_toast(app, "Hole %d is deleted%s; %s brings it back.", editor->index + 1,
              comments ? ", but not its comments" : "",
              keymap_label(&editor_keys, app->settings, EDIT_UNDO, 0).text);
    editor->handle = NO_HANDLE;
    editor_show(editor, int_min(editor->index, draft->count - 1));
}

static void choose(void *context, int id)
{
    Editor *editor = context;
    App *app = editor->screen.app;
    CourseHole starter = draft_starter_hole();
    if (id < EDIT_ACTIONS)
        editor_act(editor, id);
    else if (id >= FIRST_HOLE)
        editor_show(editor, id - FIRST_HOLE);
    else if (id == HOLES)
        list_holes(editor);
    else if (id == SAVE_AS)
        editor_save(editor, true);
    else if (id == SHARE)
        editor_give_code(editor);
    else if (id == HELP)
        help_toggle(app);
    else if (id == LEAVE)
        editor_depart(editor, LEAVING);
    else if (id == STARTER_HOLE || id == COPIED_HOLE)
        add_hole(editor, id == COPIED_HOLE ? &editor->hole : &starter);
    else if (id == RANDOM_HOLE)
        add_random_hole(editor);
    else if (id == BORROWED_HOLE)
        entry_open(app, "Course and hole, such as seed2:comet 4", "", accept_course_id, editor);
    else if (id == EARLIER || id == LATER)
        move_hole(editor, id == LATER ? 1 : -1);
    else if (id == DELETE_HOLE)
        delete_hole(editor);
}

void editor_open_menu(Editor *editor, int menu)
{
    void (*const openers[])(Editor *) = {[MENU_MAIN] = main_menu,
                                         [MENU_CHANGE] =
                                             editor->handle == NO_HANDLE ? put_menu : change_menu,
                                         [MENU_NUMBERS] = ask_for_numbers,
                                         [MENU_NEW_HOLE] = new_hole_menu,
                                         [MENU_DETAILS] = details_menu};
    openers[menu](editor);
}
