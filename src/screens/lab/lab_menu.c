/* The motion lab's menus. */
#include <stdlib.h>

#include "screens/lab/lesson.h"
#include "screens/lab/racer.h"
#include "ui/pager.h"

enum { SANDBOX, LESSONS, TRIALS, FLIGHTS, RESUME, HELP, LEAVE, QUIT };

static void trial_chosen(void *app, int index)
{
    lab_race_open(app, CHALLENGE_TRIAL, index);
}

static void flight_chosen(void *app, int index)
{
    lab_race_open(app, CHALLENGE_FLIGHT, index);
}

static void open_list(App *app, ChallengeKind kind)
{
    Menu menu = {0};
    int count = 0;
    int first_new = -1;
    Challenge *list = lab_bests_challenges(kind, &count);
    for (int i = 0; i < count; i++) {
        LabRun best = lab_bests_find(app->profile, &list[i], &(Path){""});
        int steps = best.timing.steps;
        Text label = text_of("%2d %s", i + 1, list[i].name);
        Text time = text_of(steps ? "%s s" : "no time", race_time(steps).text);
        Text detail =
            text_of("%s %-6s", time.text,
                    best.medal ? lab_medals_word(best.medal) : lab_medals_flaw_words(best.flaw));
        menu_add(&menu, i, (char)(count > 9 ? 0 : '1' + i), count > 9 ? label.text : list[i].name,
                 detail.text);
        first_new = first_new < 0 && steps == 0 ? i : first_new;
        tape_free(&best.tape);
    }
    free(list);
    menu_select(&menu, int_max(first_new, 0));
    bool trials = kind == CHALLENGE_TRIAL;
    menu_open(app, trials ? "Time trials" : "Flights", NULL, &menu,
              trials ? trial_chosen : flight_chosen, app);
}

void lab_menu_choose(void *app, int id)
{
    if (id == SANDBOX)
        lab_sandbox_open(app, VEHICLE_BRICK);
    else if (id == LESSONS)
        lesson_open_list(app);
    else if (id == TRIALS || id == FLIGHTS)
        open_list(app, id == TRIALS ? CHALLENGE_TRIAL : CHALLENGE_FLIGHT);
    else if (id == LEAVE)
        app_close(((App *)app)->top);
    else if (id == HELP)
        help_toggle(app);
    else if (id == QUIT)
        app_quit(app);
}

static void add_activities(Menu *menu)
{
    menu_add(menu, SANDBOX, 's', "Sandbox", "brick, ship, car");
    menu_add(menu, LESSONS, 'e', "Lessons", "force and torque");
    menu_add(menu, TRIALS, 't', "Time trials", "the car");
    menu_add(menu, FLIGHTS, 'f', "Flights", "the ship");
}

void lab_menu_open(App *app)
{
    Menu menu = {0};
    add_activities(&menu);
    menu_open(app, "Motion lab", NULL, &menu, lab_menu_choose, app);
}

void lab_menu_add_common_items(Menu *menu)
{
    add_activities(menu);
    menu_add(menu, HELP, '?', "Help", NULL);
    menu_add(menu, LEAVE, 'x', "Leave", NULL);
    menu_add(menu, QUIT, 'q', "Quit", NULL);
}

void lab_open_pause_menu(Cockpit *cockpit, const char *title)
{
    Menu menu = {0};
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    lab_menu_add_common_items(&menu);
    menu_open(cockpit->screen.app, title, NULL, &menu, lab_menu_choose, cockpit->screen.app);
}
