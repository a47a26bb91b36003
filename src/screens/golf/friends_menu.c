/* The friends who ride along on a round's course: adding one, renaming and removing. */
#include "io/pool.h"
#include "player/pasted_code.h"
#include "screens/golf/golf.h"
#include "ui/menu.h"

enum { ADD = MOST_FRIENDS, RENAME, REMOVE };

typedef struct {
    Screen screen;
    const Round *round;
    OthersView *shown;
    Friends friends;
    PastedCode pasted; /* which is waiting for its name */
    Menu menu;
} FriendsMenu;

static void fill(FriendsMenu *list)
{
    list->friends = friends_beside(list->screen.app->profile, list->round, NULL);
    menu_clear(&list->menu);
    if (list->friends.count < MOST_FRIENDS)
        menu_add(&list->menu, ADD, 'a', "Add a friend's code", NULL);
    for (int i = 0; i < list->friends.count; i++)
        menu_add(&list->menu, i, 0, list->friends.at[i].name,
                 list->friends.holes ? score_to_par(list->friends.at[i].over).text : NULL);
    menu_select(&list->menu, list->menu.items[0].id);
}

static void show_change(FriendsMenu *list)
{
    fill(list);
    if (list->shown)
        others_view_load(list->shown, list->screen.app, list->round);
    app_redraw(list->screen.app);
}

static const char *chosen_name(const FriendsMenu *list)
{
    return list->friends.at[menu_selected(&list->menu)].name;
}

static bool take_name(void *context, const TypedText *typed, Error *error)
{
    FriendsMenu *list = context;
    App *app = list->screen.app;
    Text name;
    if (!friends_add(app->profile, &list->pasted.record, typed->line.bytes, &name, error))
        return false;
    app_toast(app, "%s", friends_welcome(name.text).text);
    show_change(list);
    return true;
}

static bool take_code(void *context, const TypedText *typed, Error *error)
{
    FriendsMenu *list = context;
    App *app = list->screen.app;
    Runner runner = pool_runner();
    pasted_code_close(&list->pasted);
    if (!pasted_code_open_friend(&list->pasted, app->profile, typed->meaning.bytes, list->round,
                                 &runner, error))
        return false;
    text_prompt_open(app, FRIEND_QUESTION, "", take_name, list);
    return true;
}

static bool take_new_name(void *context, const TypedText *typed, Error *error)
{
    FriendsMenu *list = context;
    if (!friends_rename(list->screen.app->profile, list->round, chosen_name(list),
                        typed->line.bytes, error))
        return false;
    show_change(list);
    return true;
}

static void act(void *context, int id)
{
    FriendsMenu *list = context;
    App *app = list->screen.app;
    Error error;
    if (id == RENAME)
        text_prompt_open(app, FRIEND_QUESTION, "", take_new_name, list);
    else if (friends_remove(app->profile, list->round, chosen_name(list), &error))
        show_change(list);
    else
        app_sorry(app, &error);
}

static bool take(Screen *screen, const Input *input, int action)
{
    static const char question[] = "Paste a friend's code";
    FriendsMenu *list = (FriendsMenu *)screen;
    int id = menu_input(&list->menu, input, action);
    if (input->kind == INPUT_PASTE) {
        text_prompt_open_pasted(screen->app, question, input, take_code, list);
    } else if (action == MENU_BACK) {
        app_close(screen);
    } else if (id == ADD) {
        text_prompt_open(screen->app, question, "", take_code, list);
    } else if (id != MENU_NOTHING) {
        Menu menu = {0};
        menu_add(&menu, RENAME, 'n', "Rename", NULL);
        menu_add(&menu, REMOVE, 'r', "Remove", NULL);
        menu_open(screen->app, chosen_name(list), NULL, &menu, act, list);
    }
    return true;
}

static void draw(Screen *screen, Surface *surface)
{
    (void)surface;
    FriendsMenu *list = (FriendsMenu *)screen;
    menu_paint_dialog(screen->app, "Friends",
                      list->friends.count ? ""
                                          : "A friend's trails and score appear after each hole "
                                            "that you finish. That costs no rank.",
                      &list->menu);
}

static void close_list(Screen *screen)
{
    pasted_code_close(&((FriendsMenu *)screen)->pasted);
    menu_clear(&((FriendsMenu *)screen)->menu);
}

static const ScreenKind kind = {"friends",    .keys = &menu_keys, .overlay = true,
                                .draw = draw, .input = take,      .close = close_list};

void friends_menu_open(App *app, const Round *round, OthersView *shown)
{
    FriendsMenu *list = app_push(app, &kind, sizeof *list);
    list->round = round;
    list->shown = shown;
    fill(list);
}
