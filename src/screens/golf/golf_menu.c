#include "screens/golf/golf.h"

#include "screens/settings/settings.h"
#include "ui/menu.h"
#include "ui/pager.h"

enum {
    RESUME,
    CARD,
    FRIENDS,
    HINT,
    LINE,
    PRACTISE,
    RACE,
    RETRY,
    RESTART,
    SETTINGS,
    HELP,
    LEAVE,
    QUIT
};

bool golf_start(App *app, GameRequest request, Error *error)
{
    Game *game = game_open(app->profile, &request, error);
    if (game)
        golf_open(app, game);
    return game;
}

void golf_request(App *app, GameRequest request)
{
    Error error;
    if (!golf_start(app, request, &error))
        app_sorry(app, &error);
}

void golf_meet_rival(App *app, BoardAction action, const Board *board, const char *rival)
{
    Error error;
    if (action == BOARD_PLAY || action == BOARD_RACE) {
        golf_request(app, (GameRequest){board_course(board).text, .fresh = action == BOARD_RACE,
                                        .rival = rival});
    } else if (!replay_open_rival(app, action == BOARD_WATCH ? board : NULL, rival, &error)) {
        app_sorry(app, &error);
    }
}

void golf_restart(App *app, const Game *game, bool race)
{
    Error error;
    Game *again = game_restart(game, &error);
    if (again && (!race || game_add_ghost(again, "best", &error))) {
        golf_open(app, again);
        return;
    }
    app_sorry(app, &error);
    if (again)
        game_close(again);
}

static void practise(Golf *golf)
{
    Error error;
    Game *practice = game_practise_hole(golf->game, &error);
    if (practice)
        golf_open(golf->screen.app, practice);
    else
        app_sorry(golf->screen.app, &error);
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
    const Round *round = golf->round;
    if (id == CARD)
        scorecard_open(app, round, game_match(golf->game));
    else if (id == FRIENDS)
        friends_menu_open(app, round, &golf->others_view);
    else if (id == HINT)
        golf_hint(golf);
    else if (id == LINE)
        golf_best_line(golf);
    else if (id == PRACTISE)
        practise(golf);
    else if (id == RACE)
        race(golf);
    else if (id == RESTART)
        golf_restart(app, golf->game, false);
    else if (id == RETRY)
        golf_go_back(golf, MOVE_RETRY);
    else if (id == SETTINGS)
        settings_screen_open(app);
    else if (id == HELP)
        help_toggle(app);
    else if (id == LEAVE)
        app_close(&golf->screen);
    else if (id == QUIT)
        app_quit(app);
}

void golf_menu_open(Golf *golf)
{
    const Round *round = golf->round;
    bool open = !game_is_locked(golf->game);
    bool helps = game_gives_help(golf->game, &(Error){""});
    Menu menu = {0};
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    if (golf->phase != GOLF_WATCHING)
        menu_add(&menu, CARD, 'c', "Scorecard", NULL);
    if (golf->phase != GOLF_WATCHING && friends_may_join(round))
        menu_add(&menu, FRIENDS, 'f', "Friends", "who ride along");
    if (helps && golf->phase == GOLF_AIMING)
        menu_add(&menu, HINT, 't', "Hint",
                 round_rules(round)->journey      ? "earns no stars"
                 : game_status(golf->game).ranked ? "costs your rank"
                                                  : "sets no record");
    if (helps && golf->phase == GOLF_HOLE_OVER)
        menu_add(&menu, LINE, 't', "Show the best line", NULL);
    if (open && !round_rules(round)->practice)
        menu_add(&menu, PRACTISE, 'p', "Practise this hole", NULL);
    if (golf->phase == GOLF_AIMING && !game_ghost(golf->game) && !game_status(golf->game).ranked &&
        game_has_best(golf->game))
        menu_add(&menu, RACE, 'b', "Race your best round", NULL);
    if (round_rules(round)->journey || round_is_one_hole(round))
        menu_add(&menu, RETRY, 'r', "Retry the hole", NULL);
    else if (open)
        menu_add(&menu, RESTART, 'r', "Restart the round", NULL);
    menu_add(&menu, SETTINGS, 's', "Settings", NULL);
    menu_add(&menu, HELP, '?', "Help", NULL);
    menu_add(&menu, LEAVE, 'x', "Leave",
             game_status(golf->game).not_stored                   ? "it is NOT saved"
             : game_status(golf->game).saved && round->move_count ? "it is saved"
                                                                  : NULL);
    menu_add(&menu, QUIT, 'q', "Quit", NULL);
    menu_open(golf->screen.app, "Menu", NULL, &menu, act, golf);
}
