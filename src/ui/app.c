#include "ui/app.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/text.h"
#include "term/display.h"
#include "term/tty.h"
#include "ui/dialog.h"
#include "ui/screens.h"

#define NOTICE_TIME (3 * SECOND) /* at least, so that a run of keys does not sweep it away */

static const Binding bindings[] = {
    [ALL_HELP] = {"help", "? F1", "this help"},
    [ALL_QUIT] = {"quit", "q C-d", "quit; golf is saved at every shot"},
    [ALL_VIEW] = {"view", "v", "turn the view"},
    [ALL_GLYPHS] = {"glyphs", "g", "next glyph set"},
    [ALL_REDRAW] = {"redraw", "C-l", "redraw"},
};

const Keymap all_keys = KEYMAP("all", bindings);

static Screen *top(const App *app)
{
    return app->stack[app->depth - 1];
}

static void announce(App *app)
{
    app->announced = top(app);
    app->scene_is_stale = true;
    events_screen(app->events, top(app)->kind->name);
}

void *app_push(App *app, const ScreenKind *kind, size_t size)
{
    assert(app->depth < APP_MAX_DEPTH && size >= sizeof(Screen));
    Screen *screen = mem_zeroed(1, size);
    screen->kind = kind;
    screen->app = app;
    app->stack[app->depth++] = screen;
    announce(app);
    return screen;
}

void app_close(Screen *screen)
{
    App *app = screen->app;
    int level = 0;
    while (level < app->depth && app->stack[level] != screen)
        level++;
    while (app->depth > level)
        app->closed[app->closed_count++] = app->stack[--app->depth];
    app->announced = NULL;
}

static void bury(App *app)
{
    for (int i = 0; i < app->closed_count; i++) {
        if (app->closed[i]->kind->close)
            app->closed[i]->kind->close(app->closed[i]);
        free(app->closed[i]);
    }
    app->closed_count = 0;
}

/* Follows every call to a screen, which may have opened or closed others. */
static void settle(App *app)
{
    for (;;) {
        bury(app);
        if (app->depth == 0)
            title_open(app);
        if (app->quitting || app->announced == top(app))
            break;
        announce(app);
        if (top(app)->kind->wake)
            top(app)->kind->wake(top(app));
    }
    terminal_want_key_ups(&app->terminal, top(app)->kind->key_ups);
}

void app_quit(App *app)
{
    app->quitting = true;
}

void app_redraw(App *app)
{
    app->scene_is_stale = true;
}

static Look wanted_look(const App *app)
{
    return (Look){(Glyphs)app->settings->value[SETTING_GLYPHS],
                  (Colors)app->settings->value[SETTING_COLORS]};
}

void app_apply_settings(App *app)
{
    terminal_set_look(&app->terminal, wanted_look(app));
}

void app_toast(App *app, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(app->toast, sizeof app->toast, format, args);
    va_end(args);
}

void app_sorry(App *app, const Error *refusal)
{
    app_toast(app, "Sorry, %s", refusal->text);
}

Canvas app_canvas(App *app, Rect room)
{
    Canvas canvas =
        canvas_fit(&app->terminal.surface, room, (ViewTurn)app->settings->value[SETTING_VIEW]);
    app->turned = canvas.turned;
    return canvas;
}

Day app_today(const App *app)
{
    return clock_today(&app->profile->clock);
}

bool app_reduced_motion(const App *app)
{
    return app->instant || app->settings->value[SETTING_MOTION] == MOTION_REDUCED;
}

void app_bell(App *app)
{
    if (app->settings->value[SETTING_BELL] == BELL_ON)
        terminal_bell(&app->terminal);
}

bool app_key_is_held(const App *app)
{
    return !app->instant && app->key_gap < KEY_HELD_GAP;
}

static bool too_small(const App *app)
{
    return app->terminal.surface.columns < APP_MIN_COLUMNS ||
           app->terminal.surface.rows < APP_MIN_ROWS;
}

static void draw_scene(App *app)
{
    Surface *surface = &app->terminal.surface;
    int level = app->depth - 1;
    while (level > 0 && app->stack[level]->kind->overlay)
        level--;
    surface_clear(surface);
    for (; level < app->depth && !too_small(app); level++) {
        Screen *screen = app->stack[level];
        if (screen->kind->scene)
            screen->kind->scene(screen, surface);
        if (screen != top(app))
            screen->kind->draw(screen, surface);
    }
    surface_freeze(surface);
    app->scene_is_stale = app->terminal.stale = false;
}

static void next_glyphs(App *app)
{
    Glyphs now = app->terminal.surface.look.glyphs;
    app->settings->value[SETTING_GLYPHS] = now == GLYPHS_ASCII ? GLYPHS_BRAILLE : (int)now + 1;
    app_apply_settings(app);
    app_toast(app,
              display_has_unicode() ? "Glyphs: %s (Settings can keep it)"
                                    : "Glyphs: %s (this machine has no UTF-8 locale)",
              setting_info[SETTING_GLYPHS].choices[app->terminal.surface.look.glyphs]);
}

static void act_anywhere(App *app, int action)
{
    if (action == ALL_HELP) {
        help_toggle(app);
    } else if (action == ALL_QUIT) {
        app_quit(app);
    } else if (action == ALL_GLYPHS) {
        next_glyphs(app);
    } else if (action == ALL_VIEW) {
        draw_scene(app);
        app->settings->value[SETTING_VIEW] = app->turned ? VIEW_UPRIGHT : VIEW_TURNED;
        app_redraw(app);
    } else {
        terminal_refresh(&app->terminal);
    }
}

/* A screen that binds the quit key itself has something to ask first, even from under others. */
static void uncover_quit_question(App *app, const Input *input)
{
    for (int level = 0; level + 1 < app->depth; level++)
        if (keymap_action(app->stack[level]->kind->keys, app->settings, input) != NO_ACTION)
            app_close(app->stack[level + 1]);
}

static bool dispatch(App *app, const Input *input)
{
    Screen *screen = top(app);
    bool text = screen->typing && input->code;
    int action = text ? NO_ACTION : keymap_action(screen->kind->keys, app->settings, input);
    int anywhere = text ? NO_ACTION : keymap_action(&all_keys, app->settings, input);
    if (too_small(app)) {
        app->quitting |= keymap_action(&all_keys, app->settings, input) == ALL_QUIT;
        return true;
    }
    if (action == NO_ACTION && anywhere == ALL_QUIT && input->phase == PHASE_PRESS) {
        uncover_quit_question(app, input);
        settle(app);
        screen = top(app);
        action = keymap_action(screen->kind->keys, app->settings, input);
    }
    if (action == NO_ACTION && anywhere != NO_ACTION) {
        if (input->phase == PHASE_PRESS)
            act_anywhere(app, anywhere);
        return true;
    }
    if (input->kind == INPUT_KEY && input->phase != PHASE_PRESS && !screen->kind->key_ups)
        return true;
    /* A click means what it would have meant had every frame been drawn. */
    if (input->kind == INPUT_MOUSE && (app->scene_is_stale || app->terminal.stale)) {
        draw_scene(app);
        screen->kind->draw(screen, &app->terminal.surface);
    }
    return screen->kind->input(screen, input, action);
}

static bool on_input(void *context, const Input *input)
{
    App *app = context;
    bool key = input->kind == INPUT_KEY && input->phase != PHASE_RELEASE;
    bool same = key && strcmp(input->key, app->last_key.key) == 0;
    app->key_gap = same ? input->time - app->last_key.time : NEVER;
    if (input->phase == PHASE_PRESS) {
        *app->toast = '\0';
        if (input->time > app->notice_time + NOTICE_TIME || strcmp(input->key, "Escape") == 0)
            app->notices_read = app->notices_drawn;
    }
    bool taken = dispatch(app, input);
    if (taken && key)
        app->last_key = *input;
    settle(app);
    return taken;
}

static bool is_moving(void *context)
{
    const App *app = context;
    return !too_small(app) && top(app)->kind->moving && top(app)->kind->moving(top(app));
}

static void on_step(void *context)
{
    top(context)->kind->step(top(context));
    settle(context);
}

static void on_wake(void *context)
{
    Screen *screen = top(context);
    if (screen->alarm <= tty_now())
        screen->alarm = 0;
    if (screen->kind->wake)
        screen->kind->wake(screen);
    settle(context);
}

static Micros next_alarm(void *context)
{
    return top(context)->alarm ? top(context)->alarm : NEVER;
}

static void draw_too_small(Surface *surface)
{
    char text[80];
    text_format(text, sizeof text,
                surface->columns * surface->rows < 40 ? "%dx%d" : "Paused: needs %dx%d, has %dx%d",
                APP_MIN_COLUMNS, APP_MIN_ROWS, surface->columns, surface->rows);
    text_wrap(surface, surface_rect(surface), INK_TEXT, text);
}

static void on_draw(void *context)
{
    App *app = context;
    Surface *surface = &app->terminal.surface;
    const Buffer *notices = &app->profile->notices;
    if (app->scene_is_stale || app->terminal.stale)
        draw_scene(app);
    else
        surface_rewind(surface);
    if (too_small(app)) {
        draw_too_small(surface);
        return;
    }
    top(app)->kind->draw(top(app), surface);
    if (*app->toast)
        dialog_footnote(surface, INK_BRIGHT, app->toast);
    if (notices->size > app->notices_read)
        dialog_footnote(surface, INK_ACCENT, notices->bytes + app->notices_read);
    if (notices->size > app->notices_drawn) {
        app->notices_drawn = notices->size;
        app->notice_time = tty_now();
    }
}

static void on_drawn(void *context)
{
    events_flush(((App *)context)->events);
}

static bool is_done(void *context)
{
    return ((App *)context)->quitting;
}

bool app_run(App *app, LoopOptions options, LoopEnd *end, Error *error)
{
    LoopClient client = {app,        on_input, is_moving, on_step, on_wake,
                         next_alarm, on_draw,  on_drawn,  is_done};
    app->terminal.locked = profile_is_hosted(app->profile);
    bool started = terminal_open(&app->terminal, wanted_look(app), error);
    if (started) {
        settle(app);
        *end = loop_run(&app->terminal, &client, options);
    }
    if (app->depth > 0)
        app_close(app->stack[0]);
    bury(app);
    if (started)
        terminal_close(&app->terminal);
    buffer_drop(&app->profile->notices, app->notices_drawn);
    return started;
}
