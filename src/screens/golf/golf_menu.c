#include "screens/golf/golf.h"

#include "ui/menu.h"
#include "ui/screens.h"

enum { RESUME, CARD, HINT, PRACTISE, GHOST, RESTART, SETTINGS, HELP, LEAVE, QUIT };

void golf_restart(Golf *golf, RoundMode mode, int hole)
{
    App *app = golf->screen.app;
    Error error;
    Game *game = game_again(golf->game, mode, hole, &error);
    if (!game) {
        app_sorry(app, &error);
        return;
    }
    app_close(&golf->screen);
    golf_open(app, game);
}

static void race(Golf *golf)
{
    Error error;
    if (game_add_ghost(golf->game, "best", &error))
        golf_begin_turn(golf);
    else
        app_sorry(golf->screen.app, &error);
}

static void act(void *context, int id)
{
    Golf *golf = context;
    App *app = golf->screen.app;
    const Round *round = golf_round(golf);
    if (id == CARD)
        scorecard_peek(app, round);
    else if (id == HINT)
        golf_hint(golf);
    else if (id == PRACTISE)
        golf_restart(golf, MODE_PRACTICE, round->hole);
    else if (id == GHOST)
        race(golf);
    else if (id == RESTART)
        golf_restart(golf, round->mode, round->mode == MODE_STARS ? round->hole : 0);
    else if (id == SETTINGS)
        settings_screen_open(app);
    else if (id == HELP)
        help_toggle(app);
    else if (id == LEAVE)
        app_close(&golf->screen);
    else if (id == QUIT)
        app_quit(app);
}

static void choose(void *context, int id)
{
    Golf *golf = context;
    bool unranks = (id == HINT || id == RESTART || id == PRACTISE) && game_is_ranked(golf->game) &&
                   !game_is_locked(golf->game);
    bool discards = id == RESTART && golf_round(golf)->hole > 0 && !golf_can_retry(golf);
    if (!unranks && !discards) {
        act(golf, id);
        return;
    }
    Menu menu = {0};
    menu_add(&menu, RESUME, 'n', "No, play on", NULL);
    menu_add(&menu, id, 'y', "Yes", NULL);
    menu_open(golf->screen.app, "Are you sure?",
              unranks ? "Today's DAILY would no longer count."
                      : "The holes played so far would be lost.",
              &menu, act, golf);
}

void golf_ask_for_hint(Golf *golf)
{
    choose(golf, HINT);
}

void golf_menu_open(Golf *golf)
{
    const Round *round = golf_round(golf);
    bool open = !game_is_locked(golf->game);
    Menu menu = {0};
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    if (golf->phase != GOLF_WATCHING)
        menu_add(&menu, CARD, 'c', "Scorecard", NULL);
    if (open && golf->phase == GOLF_AIMING)
        menu_add(&menu, HINT, 't', "Hint", "sets no record");
    if (open && round->mode != MODE_PRACTICE)
        menu_add(&menu, PRACTISE, 'p', "Practise this hole", NULL);
    if (golf->phase == GOLF_AIMING && !golf->game->has_ghost && !game_is_ranked(golf->game) &&
        game_has_best(golf->game))
        menu_add(&menu, GHOST, 'b', "Race your best round", NULL);
    if (open)
        menu_add(&menu, RESTART, 'r', golf_can_retry(golf) ? "Retry the hole" : "Restart the round",
                 NULL);
    menu_add(&menu, SETTINGS, 's', "Settings", NULL);
    menu_add(&menu, HELP, '?', "Help", NULL);
    menu_add(&menu, LEAVE, 'x', "Leave", golf->game->saved ? "it is saved" : NULL);
    menu_add(&menu, QUIT, 'q', "Quit", NULL);
    menu_open(golf->screen.app, "Menu", NULL, &menu, choose, golf);
}
