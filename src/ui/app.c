#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#include "draw/print.h"
#include "draw/text.h"
#include "term/clipboard.h"
#include "term/info.h"
#include "term/loop.h"

#define BUSY_NOTICE_DELAY (300 * MILLISECOND) /* before the app says that a screen is busy */
#define NOTICEABLE_LAG (100 * MILLISECOND)
/* This multiple of the slowest link's rate is 6.1 kB/s, which leaves room for one large frame. */
#define BANDWIDTH_LIMIT 1.9
#define MOST_BANDWIDTH_CREDIT (60 * MILLISECOND) /* of unused time that later frames may spend */
#define NOTICE_TIME (3 * SECOND) /* at least, so that a run of keys does not sweep it away */

static const Binding bindings[] = {
    [ALL_HELP] = {"help", "? F1", "this help"},
    [ALL_QUIT] = {"quit", "q C-d", "quit; golf is saved at every shot"},
    [ALL_VIEW] = {"view", "v", "turn the view"},
    [ALL_GLYPHS] = {"glyphs", "g", "next glyph set"},
    [ALL_REDRAW] = {"redraw", "C-l", "redraw"},
};

const Keymap all_keys = KEYMAP("all", bindings);

static void announce_top(App *app)
{
    app->announced = app->top;
    app->scene_is_stale = true;
    events_screen(app->events, app->top->kind->name);
}

static const char *role_of(const ScreenKind *kind)
{
    return kind->role ? kind->role : kind->name;
}

void *app_push(App *app, const ScreenKind *kind, size_t size)
{
    for (Screen *old = app->top; old; old = old->below) {
        if (strcmp(role_of(old->kind), role_of(kind)) == 0) {
            app_close(old);
            break;
        }
    }
    Screen *screen = mem_zeroed(1, size);
    *screen = (Screen){kind, app, .below = app->top};
    app->top = screen;
    announce_top(app);
    return screen;
}

void app_close(Screen *screen)
{
    App *app = screen->app;
    Screen *open = app->top;
    while (open && open != screen)
        open = open->below;
    if (!open)
        return;
    Screen *top = app->top;
    app->top = screen->below;
    screen->below = app->closed;
    app->closed = top;
    app->announced = NULL;
}

static Text busy_with(const App *app)
{
    return app->top->kind->busy ? app->top->kind->busy(app->top) : (Text){""};
}

static bool is_busy_for_long(const App *app)
{
    return app->busy_since && app_now(app) >= app->busy_since + BUSY_NOTICE_DELAY;
}

static void free_closed_screens(App *app)
{
    for (Screen *screen; (screen = app->closed); free(screen)) {
        app->closed = screen->below;
        if (screen->kind->close)
            screen->kind->close(screen);
    }
}

/* Call this after every call to a screen, which may have opened or closed others. */
static void apply_stack_changes(App *app)
{
    for (;;) {
        free_closed_screens(app);
        if (!app->top)
            app->home(app);
        if (app->quitting || app->announced == app->top)
            break;
        announce_top(app);
        if (app->top->kind->wake)
            app->top->kind->wake(app->top);
    }
    if (!*busy_with(app).text)
        app->busy_since = 0;
    else if (!app->busy_since)
        app->busy_since = app_now(app);
    terminal_want_releases(app->terminal, app->top->kind->key_ups);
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
                  .colors = (Colors)app->settings->value[SETTING_COLORS]};
}

void app_apply_settings(App *app)
{
    terminal_set_look(app->terminal, wanted_look(app));
}

void app_change_setting(App *app, Setting setting, int value)
{
    const char *path = app->profile->settings.text;
    Error error;
    app->settings->value[setting] = value;
    app_apply_settings(app);
    if (!profile_make_parents(app->profile, path, &error) ||
        !settings_save(app->settings, setting, path, &error))
        app_toast(app, "Changed, but not saved: %s", error.text);
}

void app_toast(App *app, const char *format, ...)
{
    FORMAT_INTO(app->toast.text, format);
    app_announce(app, app->toast.text);
}

void app_announce(App *app, const char *text)
{
    events_message(app->events, text);
}

void app_sorry(App *app, const Error *refusal)
{
    app_toast(app, "Sorry, %s", refusal->text);
}

void app_leave_lines(App *app, const char *lines)
{
    if (!strstr(buffer_string(&app->parting), lines))
        buffer_printf(&app->parting, "%s%s", app->parting.size ? "\n" : "", lines);
}

Canvas app_canvas(App *app, Rect room)
{
    Canvas canvas = canvas_fit(app->surface, room, (ViewTurn)app->settings->value[SETTING_VIEW]);
    app->turned = canvas.turned;
    return canvas;
}

Micros app_now(const App *app)
{
    return clock_monotonic(&app->profile->clock);
}

Day app_today(const App *app)
{
    return profile_today(app->profile);
}

bool app_reduced_motion(const App *app)
{
    return app->instant || app->settings->value[SETTING_MOTION] == MOTION_REDUCED;
}

void app_bell(App *app)
{
    if (app->settings->value[SETTING_BELL] == BELL_ON)
        buffer_text(&app->terminal->extras, "\a");
}

const char *app_copy(App *app, const char *text)
{
    return clipboard_copy(&app->terminal->extras, text);
}

bool app_has_key_ups(const App *app)
{
    return app->terminal->releases_seen;
}

bool app_link_is_laggy(const App *app)
{
    return pace_delay(&app->terminal->pace, app_now(app)) > NOTICEABLE_LAG;
}

Micros app_link_lag(const App *app)
{
    Micros delay = pace_delay(&app->terminal->pace, app_now(app));
    return delay - app->terminal->pace.round_trip > NOTICEABLE_LAG ? delay : 0;
}

bool app_saves_bytes(const App *app)
{
    return app->surface->saves_bytes || app_link_is_laggy(app);
}

bool app_key_is_held(const App *app)
{
    return !app->instant && app->key_gap < KEY_HELD_GAP;
}

static bool too_small(const App *app)
{
    return app->surface->columns < APP_MIN_COLUMNS || app->surface->rows < APP_MIN_ROWS;
}

/* Draws the screen under any dialogs. Only the top dialog shows, so that they never pile up. */
static void draw_background(Screen *screen, Surface *surface)
{
    Screen *base = screen;
    while (base->kind->overlay && base->below)
        base = base->below;
    if (base->kind->scene)
        base->kind->scene(base, surface);
    if (base == screen)
        return;
    base->kind->draw(base, surface);
    screen->app->key_buttons.count = 0; /* their keys would go to the dialog */
}

static void draw_scene(App *app)
{
    if (app->mouse_lent || app->top->kind->selectable)
        terminal_lend_mouse(app->terminal, app->top->kind->selectable);
    app->mouse_lent = app->top->kind->selectable;
    surface_clear(app->surface);
    app->key_buttons.count = 0;
    if (!too_small(app))
        draw_background(app->top, app->surface);
    surface_freeze(app->surface);
    app->scene_buttons = app->key_buttons;
    app->scene_is_stale = app->terminal->stale = false;
}

/* The set that suits this terminal is saved as "auto", so that going once round does not tie the
 * player's other terminals to it. */
static void next_glyphs(App *app)
{
    Glyphs now = app->surface->look.glyphs;
    Glyphs next = now == GLYPHS_ASCII ? GLYPHS_BRAILLE : now + 1;
    bool suits = next == terminal_info_look((Look){0}).glyphs;
    app_change_setting(app, SETTING_GLYPHS, (int)(suits ? GLYPHS_AUTO : next));
    if (!*app->toast.text)
        app_toast(app, "Glyphs: %s",
                  setting_info[SETTING_GLYPHS].choices[app->surface->look.glyphs]);
}

static void do_global_action(App *app, int action)
{
    if (action == ALL_HELP) {
        app->help(app);
    } else if (action == ALL_QUIT) {
        app_quit(app);
    } else if (action == ALL_GLYPHS) {
        next_glyphs(app);
    } else if (action == ALL_VIEW) {
        draw_scene(app);
        app->settings->value[SETTING_VIEW] = app->turned ? VIEW_UPRIGHT : VIEW_TURNED;
        app_redraw(app);
    } else {
        terminal_refresh(app->terminal);
    }
}

/* A screen that binds the quit key wants to ask something first, so close the screens above it. */
static void uncover_quit_question(App *app, const Input *input)
{
    Screen *lowest = NULL;
    for (Screen *over = app->top; over->below; over = over->below)
        if (keymap_action(over->below->kind->keys, app->settings, input) != NO_ACTION)
            lowest = over;
    if (lowest)
        app_close(lowest);
}

static bool dispatch(App *app, const Input *input)
{
    Screen *screen = app->top;
    bool text = screen->typing && input->code;
    int action = text ? NO_ACTION : keymap_action(screen->kind->keys, app->settings, input);
    int global = text ? NO_ACTION : keymap_action(&all_keys, app->settings, input);
    if (too_small(app)) {
        app->quitting |= keymap_action(&all_keys, app->settings, input) == ALL_QUIT;
        return true;
    }
    if (app->busy_since && !(is_busy_for_long(app) && (!app->instant || global == ALL_QUIT)))
        return false;
    if (action == NO_ACTION && global == ALL_QUIT && input->phase == PHASE_PRESS) {
        uncover_quit_question(app, input);
        apply_stack_changes(app);
        screen = app->top;
        action = keymap_action(screen->kind->keys, app->settings, input);
    }
    if (action == NO_ACTION && global != NO_ACTION) {
        if (input->phase == PHASE_PRESS)
            do_global_action(app, global);
        return true;
    }
    if (input->kind == INPUT_KEY && input->phase != PHASE_PRESS && !screen->kind->key_ups)
        return true;
    return screen->kind->input(screen, input, action);
}

static void draw_frame(App *app);

/* F12 is for scripts, unless the player has given it a meaning. */
static bool asks_for_dump(const App *app, const Input *input)
{
    return input->kind == INPUT_KEY && strcmp(input->key, "F12") == 0 && app->events->open &&
           keymap_action(app->top->kind->keys, app->settings, input) == NO_ACTION &&
           keymap_action(&all_keys, app->settings, input) == NO_ACTION;
}

static void dump(App *app)
{
    Buffer rows = {0};
    app_redraw(app);
    draw_frame(app);
    Surface plain = *app->surface;
    plain.look.colors = COLORS_NONE;
    print_surface(&rows, &plain);
    events_dump(app->events, rows.bytes);
    buffer_free(&rows);
    app_redraw(app); /* that frame is not sent, so the next cannot build on it */
}

static bool take_input(App *app, const Input *input)
{
    if (input->kind == INPUT_NOT_ASCII) {
        if (!strstr(buffer_string(&app->profile->notices) + app->notices_read, ASCII_ONLY_MESSAGE))
            buffer_text(&app->profile->notices, ASCII_ONLY_MESSAGE "\n");
        return true;
    }
    if (asks_for_dump(app, input)) {
        if (!app->busy_since && input->phase == PHASE_PRESS)
            dump(app);
        return !app->busy_since;
    }
    bool key = input->kind == INPUT_KEY && input->phase != PHASE_RELEASE;
    bool same = key && strcmp(input->key, app->last_key.key) == 0;
    app->key_gap = same ? input->time - app->last_key.time : NEVER;
    if (input->phase == PHASE_PRESS) {
        *app->toast.text = '\0';
        if (input->time > app->notice_time + NOTICE_TIME || strcmp(input->key, "Escape") == 0)
            app->notices_read = app->notices_drawn;
    }
    bool taken = dispatch(app, input);
    if (taken && key)
        app->last_key = *input;
    apply_stack_changes(app);
    return taken;
}

/* A key's button is that key: it goes down with the mouse and comes up with it, and no screen sees
 * the mouse in between. */
static bool on_input(void *context, const Input *input)
{
    App *app = context;
    if (input->kind != INPUT_MOUSE || too_small(app))
        return take_input(app, input);
    Input key = app->clicked_key;
    key.time = input->time;
    if (*key.key && input->phase == PHASE_REPEAT)
        return true;
    if (*key.key && (input->phase == PHASE_RELEASE || input_is_click(input))) {
        key.phase = PHASE_RELEASE;
        if (app_has_key_ups(app) && !take_input(app, &key))
            return false;
        *app->clicked_key.key = '\0';
        if (input->phase == PHASE_RELEASE)
            return true;
    }
    /* Screens place their buttons as they draw, so draw a dropped frame before taking a click. */
    if (app->scene_is_stale || app->terminal->stale) {
        draw_scene(app);
        app->top->kind->draw(app->top, app->surface);
    }
    if (!key_buttons_press(&app->key_buttons, app->surface, input, &key))
        return take_input(app, input);
    if (!take_input(app, &key))
        return false;
    app->clicked_key = key;
    return true;
}

static bool is_moving(void *context)
{
    const App *app = context;
    return !too_small(app) && app->top->kind->moving && app->top->kind->moving(app->top);
}

static void on_step(void *context)
{
    App *app = context;
    app->top->kind->step(app->top);
    apply_stack_changes(app);
}

static void on_wake(void *context)
{
    App *app = context;
    Screen *screen = app->top;
    app->busy_tick = app_now(app) + BUSY_NOTICE_DELAY / 2;
    if (screen->alarm <= app_now(app))
        screen->alarm = 0;
    if (screen->kind->wake)
        screen->kind->wake(screen);
    apply_stack_changes(app);
}

static Micros next_alarm(void *context)
{
    const App *app = context;
    Micros alarm = app->top->alarm ? app->top->alarm : NEVER;
    return app->busy_since && app->busy_tick < alarm ? app->busy_tick : alarm;
}

static void draw_too_small(Surface *surface)
{
    Text words =
        text_of(surface->columns * surface->rows < 40 ? "%dx%d" : "Paused: needs %dx%d, has %dx%d",
                APP_MIN_COLUMNS, APP_MIN_ROWS, surface->columns, surface->rows);
    text_wrap(surface, surface_rect(surface), INK_TEXT, words.text);
}

static void draw_frame(App *app)
{
    Surface *surface = app->surface;
    const Buffer *notices = &app->profile->notices;
    if (app->scene_is_stale || app->terminal->stale)
        draw_scene(app);
    else
        surface_rewind(surface);
    app->key_buttons = app->scene_buttons;
    if (too_small(app)) {
        draw_too_small(surface);
        return;
    }
    app->top->kind->draw(app->top, surface);
    if (is_busy_for_long(app))
        text_footnote(surface, INK_BRIGHT, INK_BAR,
                      text_of("%s... %d s   %s quits", busy_with(app).text,
                              (int)((app_now(app) - app->busy_since) / SECOND),
                              keymap_label(&all_keys, app->settings, ALL_QUIT, 0).text)
                          .text);
    if (*app->toast.text)
        text_footnote(surface, INK_BRIGHT, INK_BAR, app->toast.text);
    if (notices->size > app->notices_read)
        text_footnote(surface, INK_ACCENT, INK_BAR, notices->bytes + app->notices_read);
    if (notices->size > app->notices_drawn) {
        app->notices_drawn = notices->size;
        app->notice_time = app_now(app);
    }
}

static bool is_bandwidth_limited(App *app)
{
    return app->top->limits_bandwidth && is_moving(app) && app_saves_bytes(app);
}

/* Frames are left out only while the screen moves, so its final state is always drawn. */
static void on_draw(void *context)
{
    App *app = context;
    if (!is_bandwidth_limited(app) || app->terminal->stale ||
        app_now(app) >= app->next_frame_allowed)
        draw_frame(app);
}

static void count_bandwidth(App *app)
{
    Micros done = app->terminal->pace.slow_link_free_at;
    Micros now = app_now(app);
    if (done != app->counted_write && done > now && is_bandwidth_limited(app))
        app->next_frame_allowed =
            (app->next_frame_allowed > now - MOST_BANDWIDTH_CREDIT ? app->next_frame_allowed
                                                                   : now - MOST_BANDWIDTH_CREDIT) +
            (Micros)((double)(done - now) / BANDWIDTH_LIMIT);
    app->counted_write = done;
}

static void on_drawn(void *context)
{
    App *app = context;
    const Buffer *notices = &app->profile->notices;
    while (app->notices_announced < notices->size) {
        const char *line = notices->bytes + app->notices_announced;
        app->notices_announced += strcspn(line, "\n") + 1;
        app_announce(app, text_of("%.*s", (int)strcspn(line, "\n"), line).text);
    }
    count_bandwidth(app);
    events_flush(app->events);
}

static bool is_done(void *context)
{
    return ((App *)context)->quitting;
}

bool app_run(App *app, Error *error)
{
    LoopClient client = {app,        on_input, is_moving, on_step, on_wake,
                         next_alarm, on_draw,  on_drawn,  is_done};
    Terminal terminal = {profile_is_hosted(app->profile), app->fps, .clock = &app->profile->clock};
    app->terminal = &terminal;
    app->surface = &terminal.surface;
    bool started = terminal_open(&terminal, wanted_look(app), error);
    if (started) {
        apply_stack_changes(app);
        app->idle = loop_run(&terminal, &client, (LoopOptions){app->instant, app->idle_limit});
    }
    app->closed = app->top;
    free_closed_screens(app);
    if (started)
        terminal_close(&terminal);
    app->terminal = NULL;
    app->surface = NULL;
    buffer_drop(&app->profile->notices, app->notices_drawn);
    return started;
}
