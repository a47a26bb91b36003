#include "screens/arcade/door.h"

#include <string.h>

#include "draw/comet.h"
#include "draw/field.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

#define LOGO_ROWS (BANNER_ROWS + 3)
#define TALL_ROWS 22
#define BOX_COLUMNS 46
#define WELCOME_COLUMNS 72
#define SKY_SEED 3
#define ARC_STEPS 160
#define INVITATION "Choose your name for the leaderboard. Your SSH key will be known by it."
#define LINK_HINT "Played here with another key? Type a link number from its Settings instead."

typedef struct {
    Screen screen;
    Door *door;
    TextPrompt prompt;
    Text refusal; /* why the last answer was refused, until the player types again */
    void (*on_named)(void *context);
    void *context;
} DoorScreen;

typedef struct {
    Screen screen;
    const Door *door;
    Buffer text;
    int top, page, lines;
} WelcomeScreen;

static bool has_room_for_logo(const Surface *surface)
{
    return surface->columns > banner_width(LOGO) && surface->rows >= TALL_ROWS;
}

/* A comet comes over a planet on the left, and its dots pass behind the box to the black hole. */
static void scene(Screen *screen, Surface *surface)
{
    (void)screen;
    double scale = surface->rows * CELL_DOT_ROWS / FIELD_WIDTH * surface->aspect;
    double width = surface->columns * CELL_DOT_COLUMNS / scale;
    Canvas canvas = {surface, surface_rect(surface), .scale = vec(scale, scale / surface->aspect)};
    Vec arc[ARC_STEPS];
    field_paint_sky(&canvas, SKY_SEED);
    if (!has_room_for_logo(surface))
        return;
    for (int i = 0; i < ARC_STEPS; i++) {
        double along = (double)i / (ARC_STEPS - 1);
        arc[i] = vec((width - 15) * along, 58 + 56 * (along - 0.55) * (along - 0.55));
    }
    Hole hole = {
        .blackhole = arc[ARC_STEPS - 1], .planet_count = 1, .planets = {{{17, 103}, .radius = 24}}};
    int flown = ARC_STEPS / 7;
    field_paint_objects(&canvas, &hole, 0);
    for (int i = flown; i < ARC_STEPS - 10; i += 4)
        canvas_point(&canvas, arc[i], (Pen){INK_DOTS, .layer = LAYER_DOTS});
    comet_paint_tail(&canvas, arc, flown, INK_TRAIL);
    comet_paint(&canvas, arc[flown - 1], INK_TRAIL);
}

/* Paints the logo, and a box under it of this inner size or as much as fits. Returns the inside of
 * the box. */
static Rect paint_logo_and_box(Surface *surface, const char *title, int columns, int rows)
{
    bool large = has_room_for_logo(surface);
    int above = large ? LOGO_ROWS : 1;
    rows = int_min(rows + 2, surface->rows - 1 - above - large);
    int top = (surface->rows - rows - above) / 2;
    if (large)
        banner_paint(surface, (surface->columns - banner_width(LOGO)) / 2, top, LOGO, false,
                     INK_GOLD);
    text_centre(text_line(surface, surface_rect(surface), large ? top + BANNER_ROWS + 1 : top),
                large ? INK_DIM : INK_ACCENT, large ? MOTTO : SMALL_LOGO);
    return dialog_box_at(
        surface, title,
        (Rect){(surface->columns - columns - 4) / 2, top + above, columns + 4, rows});
}

static void draw_door(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "come in"},
                                    {&menu_keys, MENU_BACK, 1, "leave"}};
    const DoorScreen *view = (DoorScreen *)screen;
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    const char *foot = *view->refusal.text ? view->refusal.text : LINK_HINT;
    int above = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, INVITATION);
    int below = int_max(text_wrap(surface, (Rect){.columns = columns}, INK_DIM, LINK_HINT),
                        text_wrap(surface, (Rect){.columns = columns}, INK_DIM, foot));
    Rect room = paint_logo_and_box(surface, "Welcome, stranger", columns, above + 3 + below);
    Writer field = text_line(surface, room, above + 1);
    text_wrap(surface, room, INK_TEXT, INVITATION);
    surface_fill(surface, (Rect){room.column, field.row, room.columns, 1}, INK_SPACE);
    text_write(&field, INK_ACCENT, " Name  ");
    text_prompt_paint(&view->prompt, field);
    text_wrap_from(surface, room, above + 3, *view->refusal.text ? INK_BAD : INK_DIM, foot);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
}

static bool take_name(Screen *screen, const Input *input, int action)
{
    (void)action;
    DoorScreen *view = (DoorScreen *)screen;
    App *app = screen->app;
    Error error;
    TextPromptState state = text_prompt_input(&view->prompt, input);
    if (input->kind == INPUT_KEY || input->kind == INPUT_PASTE)
        *view->refusal.text = '\0';
    if (state == TEXT_PROMPT_TYPING)
        return true;
    if (state == TEXT_PROMPT_ACCEPTED && door_answer(view->door, view->prompt.text, &error)) {
        app_close(screen);
        view->on_named(view->context);
        if (!welcome_open(app, view->door))
            app_toast(app, "Welcome, %s.", app->profile->player);
    } else if (state == TEXT_PROMPT_CANCELLED || *view->door->refusal.text) {
        app_quit(app);
    } else {
        view->refusal = text_of("Sorry, %s.", error.text);
        app_announce(app, view->refusal.text);
    }
    return true;
}

static const ScreenKind door_kind = {"door", .scene = scene, .draw = draw_door, .input = take_name};

void door_screen_open(App *app, Door *door, void (*on_named)(void *context), void *context)
{
    DoorScreen *view = app_push(app, &door_kind, sizeof *view);
    view->screen.typing = true;
    view->door = door;
    view->on_named = on_named;
    view->context = context;
}

/* The admin's lines are kept whole where they fit. */
static int widest_line(const char *text)
{
    int widest = 0;
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        widest = int_max(widest, text_width(text_of("%.*s", (int)length, text).text));
    }
    return widest;
}

static void draw_welcome(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "read on"},
                                    {&menu_keys, MENU_CHOOSE, 1, "play"}};
    WelcomeScreen *view = (WelcomeScreen *)screen;
    int columns = int_min(int_clamp(widest_line(view->text.bytes), BOX_COLUMNS, WELCOME_COLUMNS),
                          surface->columns - 4);
    view->lines = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, view->text.bytes);
    Rect room = paint_logo_and_box(
        surface, text_of("Welcome, %s", screen->app->profile->player).text, columns, view->lines);
    bool fits = view->lines <= room.rows;
    view->page = room.rows;
    view->top = int_clamp(view->top, 0, view->lines - room.rows);
    text_wrap_from(surface, room, -view->top, INK_TEXT, view->text.bytes);
    dialog_key_bar(screen->app, surface, hints + fits, COUNT(hints) - fits);
}

static bool take_welcome(Screen *screen, const Input *input, int action)
{
    WelcomeScreen *view = (WelcomeScreen *)screen;
    bool wheel = input->kind == INPUT_MOUSE;
    if (action == MENU_UP || action == MENU_PAGE_UP || (wheel && input->button == WHEEL_UP)) {
        view->top -= action == MENU_PAGE_UP ? view->page : 1;
    } else if (action == MENU_DOWN || action == MENU_PAGE_DOWN ||
               (wheel && input->button == WHEEL_DOWN)) {
        view->top += action == MENU_PAGE_DOWN ? view->page : 1;
    } else if (action == MENU_CHOOSE || action == MENU_BACK || input_is_click(input)) {
        door_note_welcome(view->door, &view->text);
        app_close(screen);
    }
    view->top = int_max(view->top, 0);
    return true;
}

static void close_welcome(Screen *screen)
{
    buffer_free(&((WelcomeScreen *)screen)->text);
}

static const ScreenKind welcome_kind = {"welcome",
                                        .keys = &menu_keys,
                                        .scene = scene,
                                        .draw = draw_welcome,
                                        .input = take_welcome,
                                        .close = close_welcome};

bool welcome_open(App *app, const Door *door)
{
    Buffer text = {0};
    if (!door_welcome(door, &text))
        return false;
    WelcomeScreen *view = app_push(app, &welcome_kind, sizeof *view);
    view->door = door;
    view->text = text;
    app_announce(app, text.bytes);
    return true;
}
