/* A race's Esc menu: the choice of ghost, and the way to a best run's file. */
#include "io/utf8.h"
#include "screens/lab/racer.h"

enum { RESUME = LAB_MENU_IDS, RETRY, GHOST, WATCH, SEND };

static void ghost_chosen(void *context, int id)
{
    Racer *racer = context;
    racer->wanted = (GhostKind)id;
    if (racer_is_over(racer))
        racer_restart(racer);
    else
        racer_choose_ghost(racer, racer->wanted);
}

static void open_ghosts(Racer *racer)
{
    static const char hotkeys[] = "n123br0";
    Menu menu = {0};
    if (racer->medals.steps[MEDAL_BRONZE])
        menu_add(&menu, GHOST_NEXT, hotkeys[GHOST_NEXT], racer_ghost_name(GHOST_NEXT), NULL);
    for (GhostKind kind = GHOST_BRONZE; kind < GHOST_NONE; kind++) {
        int steps = racer_ghost_steps(racer, kind);
        Text time = text_of("%s s", race_time(steps).text);
        if (kind == GHOST_BEST && racer->best.flaw != FLAW_NONE)
            time = text_of("%s, %s", time.text, lab_medals_flaw_words(racer->best.flaw));
        if (steps > 0)
            menu_add(&menu, (int)kind, hotkeys[kind],
                     kind == GHOST_BEST ? "Your best" : racer_ghost_name(kind), time.text);
    }
    menu_add(&menu, GHOST_NONE, hotkeys[GHOST_NONE], racer_ghost_name(GHOST_NONE), NULL);
    menu_select(&menu, (int)racer->wanted);
    menu_open(racer->cockpit.screen.app, "Ghost", NULL, &menu, ghost_chosen, racer);
}

/* The line is also left in the scrollback, where it can be selected. */
static void show_best_file(const Racer *racer)
{
    App *app = racer->cockpit.screen.app;
    Path file;
    LabRun best = lab_bests_find(app->profile, &racer->challenge, &file);
    if (lab_run_finishes(&best)) {
        app_toast(app, "Send %s; a friend races it with: slingstar lab --ghost FILE", file.text);
        Text line = text_of("Your best on %s: %s", racer->challenge.name, file.text);
        app_leave_lines(app, text_of("%s\n", utf8_shown(line.text).text).text);
    } else {
        app_toast(app, "Your best could not be stored, so it has no file.");
    }
    tape_free(&best.tape);
}

static void chosen(void *context, int id)
{
    Racer *racer = context;
    App *app = racer->cockpit.screen.app;
    if (id == RETRY)
        racer_restart(racer);
    else if (id == GHOST)
        open_ghosts(racer);
    else if (id == WATCH)
        lab_replay_open(app, &racer->challenge, tape_copy(&racer->ghost_run.tape));
    else if (id == SEND)
        show_best_file(racer);
    else
        lab_menu_choose(app, id);
}

void racer_open_menu(Racer *racer)
{
    App *app = racer->cockpit.screen.app;
    Menu menu = {0};
    bool has_best = lab_run_finishes(&racer->best) || lab_run_finishes(&racer->run);
    bool has_ghost = lab_run_finishes(&racer->ghost_run);
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    menu_add(&menu, RETRY, 'r', "Retry", NULL);
    if (has_ghost || racer->shown == GHOST_NONE)
        menu_add(&menu, GHOST, 'c', "Choose the ghost", racer_ghost_name(racer->shown));
    if (has_ghost)
        menu_add(&menu, WATCH, 'w', "Watch the ghost", NULL);
    if (has_best && !profile_is_hosted(app->profile))
        menu_add(&menu, SEND, 'b', "Send your best", NULL);
    lab_menu_add_common_items(&menu);
    menu_open(app, racer->challenge.name, NULL, &menu, chosen, racer);
}
