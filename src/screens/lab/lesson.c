#include "screens/lab/lesson.h"

#include <stdlib.h>

#include "formats/lab_files.h"
#include "io/builtin.h"
#include "screens/lab/lab.h"
#include "ui/menu.h"

#define READING_STEPS 90 /* for which a caption stands before its motion begins; */
#define STEPS_A_LETTER 5 /* and this many more */
#define CAPTION_COLUMNS 100
#define OWN_SCRIPT (-1)

static const struct {
    const char *file, *title;
} lessons[] = {{"1-centre.lab", "A central push"},
               {"2-off-centre.lab", "An off-centre push"},
               {"3-hits.lab", "A flat hit, and a corner hit"},
               {"4-turn.lab", "Why a car turns"},
               {"5-handbrake.lab", "The handbrake"},
               {"6-change.lab", "A change of vehicle"}};

typedef struct {
    Cockpit cockpit;
    Script script;
    ScriptPlayer player;
    Text title;
    int number; /* among the lessons, or OWN_SCRIPT */
    const char *caption;
    int part, parts;   /* each caption begins one */
    int reading_steps; /* steps until the motion goes on */
    bool ended;
} Lesson;

/* Obeys cues until there are steps to take or a caption to read. */
static void run_cues(Lesson *lesson)
{
    ScriptPlayer *player = &lesson->player;
    bool captioned = false;
    while (player->left == 0 && !lesson->ended) {
        if (captioned && player->next < player->script->count &&
            player->script->cues[player->next].kind == CUE_CAPTION)
            break;
        const Cue *cue = script_next_cue(player);
        lesson->ended = !cue;
        if (cue && cue->kind == CUE_PLACE)
            cockpit_reset(&lesson->cockpit);
        if (cue && cue->kind == CUE_CAPTION) {
            captioned = true;
            lesson->part++;
            lesson->caption = cue->caption;
            lesson->reading_steps = lesson->cockpit.screen.app->instant
                                        ? 1
                                        : READING_STEPS + STEPS_A_LETTER * text_width(cue->caption);
        }
    }
    lesson->cockpit.sampled = player->vehicle.body;
    lesson->cockpit.load = gauges_load(&player->vehicle, &player->controls, vec(0, 0));
}

static void move_on(Lesson *lesson)
{
    ScriptPlayer *player = &lesson->player;
    lesson->reading_steps = 0;
    effects_step(&lesson->cockpit.effects);
    if (player->left > 0)
        cockpit_after_step(&lesson->cockpit, &player->controls, script_step(player));
    if (player->left == 0)
        run_cues(lesson);
}

static void announce_caption(const Lesson *lesson, int part_before)
{
    if (lesson->part != part_before)
        app_announce(lesson->cockpit.screen.app, lesson->caption);
}

static void advance(Cockpit *cockpit)
{
    Lesson *lesson = (Lesson *)cockpit;
    int part = lesson->part;
    move_on(lesson);
    announce_caption(lesson, part);
}

/* Plays it from the start, unseen, as far as the beginning of that part. */
static void seek(Lesson *lesson, int part)
{
    lesson->player = script_start(&lesson->script);
    lesson->caption = "";
    lesson->part = lesson->reading_steps = 0;
    lesson->ended = false;
    cockpit_reset(&lesson->cockpit);
    run_cues(lesson);
    while (lesson->part < part && !lesson->ended)
        move_on(lesson);
    lesson->cockpit.effects.count = 0;
    announce_caption(lesson, 0);
}

static bool moving(const Screen *screen)
{
    const Lesson *lesson = (const Lesson *)screen;
    return !lesson->cockpit.paused && (!lesson->ended || lesson->cockpit.effects.count > 0);
}

static void step(Screen *screen)
{
    Lesson *lesson = (Lesson *)screen;
    if (lesson->reading_steps > 0)
        lesson->reading_steps--;
    else
        cockpit_step(screen);
}

static void open_lesson(void *app, int number);

static bool has_next(const Lesson *lesson)
{
    return lesson->number != OWN_SCRIPT && lesson->number + 1 < COUNT(lessons);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Lesson *lesson = (Lesson *)screen;
    action = cockpit_input(&lesson->cockpit, input, lab_action_of_watch_key(action));
    if (action == PILOT_LEFT)
        seek(lesson, lesson->part - (lesson->reading_steps > 0 || lesson->ended));
    else if (action == PILOT_RIGHT)
        seek(lesson, lesson->part + 1);
    else if (action == LAB_RESET)
        seek(lesson, 0);
    else if (action == LAB_NEXT && lesson->ended && has_next(lesson))
        open_lesson(screen->app, lesson->number + 1);
    else if (action == LAB_NEXT && lesson->ended)
        lab_sandbox_open(screen->app, lesson->player.vehicle.kind);
    else if (action == LAB_NEXT)
        lesson->reading_steps = lesson->cockpit.paused = false;
    else if (action == LAB_MENU)
        lab_open_pause_menu(&lesson->cockpit, lesson->title.text);
    return true;
}

static Rect caption_area(const Lesson *lesson, const Surface *surface)
{
    return (Rect){1, surface->rows - 1 - lesson->cockpit.caption_rows,
                  int_min(surface->columns - 2, CAPTION_COLUMNS), lesson->cockpit.caption_rows};
}

/* The captions get the room that the longest needs, so that the picture stays where it is. */
static void scene(Screen *screen, Surface *surface)
{
    Lesson *lesson = (Lesson *)screen;
    Cockpit *cockpit = &lesson->cockpit;
    cockpit->caption_rows = 0;
    Rect measure = caption_area(lesson, surface);
    for (int i = 0; i < lesson->script.count; i++)
        if (lesson->script.cues[i].caption)
            cockpit->caption_rows =
                int_max(cockpit->caption_rows,
                        text_wrap(surface, measure, INK_BRIGHT, lesson->script.cues[i].caption));
    cockpit->caption_rows = int_min(cockpit->caption_rows, surface->rows / 2 - 1);
    cockpit_lay_out(cockpit);
    circuit_paint_floor(&cockpit->canvas);
}

static void draw(Screen *screen, Surface *surface)
{
    Lesson *lesson = (Lesson *)screen;
    const Cockpit *cockpit = &lesson->cockpit;
    const KeyHint hints[] = {{&watch_keys, WATCH_GO_ON, 1,
                              !lesson->ended     ? "go on"
                              : has_next(lesson) ? "next lesson"
                                                 : "try it"},
                             {&watch_keys, WATCH_PAUSE, 1, cockpit->paused ? "play " : "pause"},
                             {&watch_keys, WATCH_STEP, 1, "step"},
                             {&watch_keys, WATCH_BACK, 2, "part"},
                             {&watch_keys, WATCH_SLOW, 1, "slow"},
                             {&watch_keys, WATCH_AGAIN, 1, "again"},
                             {&watch_keys, WATCH_MENU, 1, "menu"}};
    cockpit_paint(cockpit, &lesson->player.controls);
    Readout part = lab_readout("Part", INK_BRIGHT, "%d of %d", lesson->part, lesson->parts);
    lab_hud_header(cockpit, lesson->title.text, &part, lesson->parts > 0);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    lab_hud_forces(cockpit, &lesson->player.controls, &(Panel){surface, cockpit->panel, 0}, 0);
    lab_hud_notes(cockpit, "", false);
    text_wrap(surface, caption_area(lesson, surface), INK_BRIGHT, lesson->caption);
}

static void close_lesson(Screen *screen)
{
    script_free(&((Lesson *)screen)->script);
}

static const char about[] =
    "# A lesson\nA script drives the body, and each caption waits to be read before its part "
    "plays.\n"
    "Write your own, and watch it with: slingstar lab --script FILE --watch\n";

static const ScreenKind kind = {
    "lesson",     about,         &watch_keys,      .role = "lab", .scene = scene,
    .draw = draw, .input = take, .moving = moving, .step = step,  .close = close_lesson};

static void push(App *app, Script *script, const char *title, int number)
{
    Lesson *lesson = app_push(app, &kind, sizeof *lesson);
    lesson->script = *script;
    *script = (Script){0};
    lesson->title = text_of("%s", title);
    lesson->number = number;
    lesson->cockpit.vehicle = &lesson->player.vehicle;
    lesson->cockpit.advance = advance;
    lesson->cockpit.forces = true;
    for (int i = 0; i < lesson->script.count; i++)
        lesson->parts += lesson->script.cues[i].kind == CUE_CAPTION;
    seek(lesson, 0);
    cockpit_set_close(&lesson->cockpit, !app->surface || !app_saves_bytes(app));
}

void lesson_open_script(App *app, Script *script, const char *title)
{
    push(app, script, title, OWN_SCRIPT);
}

static void open_lesson(void *app, int number)
{
    const Builtin *text = builtin_find(lessons[number].file);
    ScriptFile file = {0};
    if (!lines_parse(text->name, text->bytes, text->size, script_file_read, &file, &(Error){""}))
        abort(); /* a test reads them */
    push(app, &file.script, lessons[number].title, number);
}

void lesson_open_list(App *app)
{
    Menu menu = {0};
    for (int i = 0; i < COUNT(lessons); i++)
        menu_add(&menu, i, (char)('1' + i), lessons[i].title, NULL);
    menu_open(app, "Lessons", NULL, &menu, open_lesson, app);
}
