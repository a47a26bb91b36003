#include "screens/golf/finale.h"

#include <stdlib.h>
#include <string.h>

#include "generator/course_id.h"
#include "io/clock.h"
#include "player/ranking.h"
#include "screens/arcade/leaderboard.h"
#include "screens/golf/golf.h"
#include "ui/buttons.h"

enum { SHARE, ONWARD, STARS, BOARD, FRIENDS, ANOTHER, AGAIN, RACE, WATCH, LEAVE };

static int first_page(const Finale *finale)
{
    return finale->journey.tour ? SKY_PAGE : 0;
}

static void turn_to(Finale *finale, int page)
{
    finale->page = page;
    finale->lighting = 0;
    mosaic_turn_to(&finale->mosaic, int_max(page, 0), finale->best_shot);
}

static int best_page(const Finale *finale)
{
    return finale->round->shots[finale->best_shot].hole / HOLES_A_PAGE;
}

static void show_shot(Finale *finale)
{
    turn_to(finale, finale->page == SKY_PAGE ? best_page(finale) : finale->page);
    if (!finale->screen.app->instant)
        mosaic_launch(&finale->mosaic);
}

static void act(Finale *finale, int id)
{
    App *app = finale->screen.app;
    const Round *round = finale->round;
    if (id == SHARE)
        finale_share_open(app, finale->share);
    else if (id == ONWARD)
        golf_request(app, game_journey(finale->journey.holes + 1));
    else if (id == STARS)
        golf_request(app, game_journey(finale->journey.weakest));
    else if (id == BOARD)
        leaderboard_open(app, &round->course_id, golf_meet_rival);
    else if (id == FRIENDS)
        friends_menu_open(app, round, NULL);
    else if (id == ANOTHER)
        golf_request(app,
                     (GameRequest){course_id_random(clock_entropy()).text,
                                   .mode = round_rules(round)->journey ? MODE_ROUND : round->mode,
                                   .players = round->players});
    else if (id == AGAIN || id == RACE)
        golf_restart(app, finale->game, id == RACE);
    else if (id == WATCH)
        replay_open(app, game_record(finale->game));
    else if (id == LEAVE)
        app_close(&finale->screen);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Finale *finale = (Finale *)screen;
    int first = first_page(finale);
    int pages = mosaic_pages(finale->round) - first;
    if ((action == MENU_LEFT || action == MENU_RIGHT) && pages > 1)
        turn_to(finale,
                first + int_wrap(finale->page - first + (action == MENU_LEFT ? -1 : 1), pages));
    else if (input->kind == INPUT_PASTE)
        screen->app->paste(screen->app, input);
    else if (action == MENU_BACK)
        app_close(screen);
    else if (action == NO_ACTION && strcmp(input->key, "Tab") == 0)
        scorecard_open(screen->app, finale->round, finale->match);
    else if ((action == NO_ACTION && strcmp(input->key, "s") == 0) ||
             (input_is_click(input) && finale->page != SKY_PAGE &&
              rect_holds(finale->mosaic.canvas.area, input->column, input->row)))
        show_shot(finale);
    else if (!(action == MENU_CHOOSE && app_key_is_held(screen->app)))
        act(finale, buttons_input(&finale->menu, input, action));
    return true;
}

static void draw(Screen *screen, Surface *surface)
{
    Finale *finale = (Finale *)screen;
    if (finale->page == SKY_PAGE)
        finale_sky_draw(finale, surface);
    else
        mosaic_draw(&finale->mosaic);
    buttons_paint(&finale->menu, surface);
}

static bool moving(const Screen *screen)
{
    const Finale *finale = (const Finale *)screen;
    return finale->lighting > 0 || mosaic_is_moving(&finale->mosaic);
}

static void step(Screen *screen)
{
    Finale *finale = (Finale *)screen;
    finale->lighting -= finale->lighting > 0;
    mosaic_step(&finale->mosaic);
}

/* A screen above this one may have added a friend, or removed one. */
static void wake(Screen *screen)
{
    Finale *finale = (Finale *)screen;
    free(finale->mosaic.friends.at);
    finale->share.friends =
        friends_beside(screen->app->profile, finale->round, &finale->mosaic.friends);
    app_redraw(screen->app);
}

static void close_finale(Screen *screen)
{
    free(((Finale *)screen)->mosaic.friends.at);
    menu_clear(&((Finale *)screen)->menu);
    game_close(((Finale *)screen)->game);
}

static const char about[] =
    "# The finale\n"
    "Each picture is a hole with your trails: bright for the shot that "
    "sank, red for one that was lost, and dotted for one that was taken back. Each friend's last "
    "shot is dotted in that friend's colour. "
    "The large one has the best shot. "
    "At the end of a Tour each chapter is a constellation, and each hole one of its stars.\n"
    "s\tfly the best shot again; so does a click on it\n"
    "Tab\tthe scorecard, as a table\n"
    "← →\tturn the pages of a long round\n";

static const ScreenKind kind = {
    "scorecard",           about,        &menu_keys,           .role = "round",
    .scene = finale_scene, .draw = draw, .input = take,        .moving = moving,
    .step = step,          .wake = wake, .close = close_finale};

const Round *finale_open_round(const App *app)
{
    for (const Screen *screen = app->top; screen; screen = screen->below)
        if (screen->kind == &kind)
            return ((const Finale *)screen)->round;
    return NULL;
}

/* Sharing comes first, except on the journey, where going on does. */
static void fill_menu(Finale *finale)
{
    const Round *round = finale->round;
    const Journey *journey = &finale->journey;
    const Profile *profile = finale->screen.app->profile;
    Menu *menu = &finale->menu;
    bool saved = game_status(finale->game).saved;
    bool for_stars = round_rules(round)->journey;
    bool onward = journey->tour && journey->holes < JOURNEY_HOLES;
    if (saved && !for_stars)
        menu_add(menu, SHARE, 'c', "Share the result", "Share");
    if (onward)
        menu_add(menu, ONWARD, for_stars ? 'n' : 'o', "On to the second Tour",
                 for_stars ? "Second Tour" : "Tour 2");
    if (journey->weakest)
        menu_add(menu, STARS, 'm', text_of("More stars: hole %d", journey->weakest).text,
                 for_stars && !onward ? "More stars" : "Stars");
    if (profile_is_hosted(profile) && (round->course_id.kind == COURSE_DAILY ||
                                       box_courses_find(profile, &round->course_id) >= 0))
        menu_add(menu, BOARD, 'b', "Leaderboard", "Board");
    if (friends_may_join(round))
        menu_add(menu, FRIENDS, 'f', "Friends", "Friends");
    if (saved && !(for_stars && onward))
        menu_add(menu, ANOTHER, 'n', "New course", "New");
    if (saved && for_stars)
        menu_add(menu, SHARE, 'c', "Share the result", "Share");
    menu_add(menu, AGAIN, 'a', "Again", "Again");
    if (saved && !for_stars && round->players == 1 && game_has_best(finale->game))
        menu_add(menu, RACE, 'r', "Race your best", "Race");
    menu_add(menu, WATCH, 'w', "Replay", "Replay");
    menu_add(menu, LEAVE, 'x', "Leave", "Leave");
}

void finale_open(App *app, Game *game)
{
    Finale *finale = app_push(app, &kind, sizeof *finale);
    const Round *round = game_round(game);
    finale->game = game;
    finale->mosaic.app = app;
    finale->mosaic.round = finale->round = round;
    finale->match = game_match(game);
    finale->share = board_share(app->profile, game);
    finale->unsent =
        game_record(game)->ranked && ranking_is_unsent(app->profile, round->course_id.day);
    finale->best_shot = highlight_find(round, 0, round->hole + 1).index;
    journey_load(&finale->journey, app->profile, round);
    finale_leave_share(app, game, &finale->share);
    fill_menu(finale);
    wake(&finale->screen);
    turn_to(finale, finale->journey.tour ? SKY_PAGE : best_page(finale));
    if (app_reduced_motion(app))
        return;
    if (finale->journey.tour)
        finale->lighting = finale->journey.holes * STEPS_A_STAR;
    else if (round->hole > 0) /* the shots of a single hole have only just been seen */
        mosaic_launch(&finale->mosaic);
}

void finale_review(App *app, const char *id)
{
    Error error;
    Game *game = game_review(app->profile, id, &error);
    if (game && !game_round(game)->finished) {
        game_close(game);
        app_toast(app, "Sorry, that round's record stops before its end");
    } else if (game) {
        finale_open(app, game);
    } else {
        app_sorry(app, &error);
    }
}
