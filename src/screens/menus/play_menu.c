/* The ways to begin a round that need a question answered first. */
#include <string.h>

#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "player/catalog.h"
#include "player/history.h"
#include "screens/golf/golf.h"
#include "screens/menus/menus.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

#define SEED_QUESTION "Type a word, or paste a code"

enum {
    RANDOM,
    CALENDAR,
    ENDLESS,
    HOT_SEAT,
    PRACTICE,
    WHOLE_TOUR,
    PLAY_FILE,
    LAST_ROUND,
    WATCH,
    RACE
};

static void play_random(App *app, RoundMode mode, int players)
{
    golf_request(app, (GameRequest){course_id_random(clock_entropy()).text, .mode = mode,
                                    .players = players});
}

static bool is_sound(const TypedText *typed, Error *error)
{
    return typed->kind != TYPED_FAULT || error_set(error, "%s", typed->fault.text);
}

static bool play_seed(void *app, const TypedText *typed, Error *error)
{
    const char *course = typed->meaning.bytes;
    Text seed = *course ? text_of(NEWEST_SEEDS "%s", course) : course_id_random(clock_entropy());
    if (typed->kind == TYPED_CODE)
        return offer_open(app, course, error);
    return is_sound(typed, error) &&
           golf_start(app, (GameRequest){.course = typed->kind == TYPED_WORDS ? seed.text : course},
                      error);
}

void play_menu_ask_for_seed(App *app)
{
    text_prompt_open(app, SEED_QUESTION, "", play_seed, app);
}

void play_menu_take_paste(App *app, const Input *first)
{
    text_prompt_open_pasted(app, SEED_QUESTION, first, play_seed, app);
}

/* "-" would read the keyboard to its end. */
static bool names_something(const TypedText *typed, Error *error)
{
    const char *text = typed->meaning.bytes;
    return is_sound(typed, error) &&
           ((*text && strcmp(text, "-") != 0) || error_set(error, "type the name of a file"));
}

static bool play_file(void *app, const TypedText *typed, Error *error)
{
    return names_something(typed, error) &&
           golf_start(app, (GameRequest){.course = typed->meaning.bytes}, error);
}

static bool practise(void *app, const TypedText *typed, Error *error)
{
    return names_something(typed, error) &&
           golf_start(app, (GameRequest){typed->meaning.bytes, .mode = MODE_PRACTICE}, error);
}

static bool watch_file(App *app, const char *path, Error *error)
{
    Record record;
    if (!catalog_round(path, record_read, NULL, &record, error))
        return false;
    replay_open(app, &record);
    record_free(&record);
    return true;
}

static bool watch(void *app, const TypedText *typed, Error *error)
{
    if (typed->kind == TYPED_CODE)
        return offer_open(app, typed->meaning.bytes, error);
    return names_something(typed, error) && watch_file(app, typed->meaning.bytes, error);
}

static bool race(void *app, const TypedText *typed, Error *error)
{
    if (typed->kind == TYPED_CODE)
        return offer_open(app, typed->meaning.bytes, error);
    return names_something(typed, error) &&
           golf_start(app, (GameRequest){.ghost = typed->meaning.bytes}, error);
}

static void watch_last_round(App *app)
{
    History history;
    Error error = {"you have not finished a round yet"};
    history_load(&history, app->profile);
    if (history.count == 0 ||
        !watch_file(app, history_path(app->profile, history.rounds[history.count - 1].id).text,
                    &error))
        app_sorry(app, &error);
    history_free(&history);
}

static bool start_named_hot_seat(void *app, const TypedText *typed, Error *error)
{
    return golf_start(
        app, (GameRequest){course_id_random(clock_entropy()).text, .names = typed->line.bytes},
        error);
}

static void start_hot_seat(void *app, int players)
{
    if (players)
        play_random(app, MODE_ROUND, players);
    else
        text_prompt_open(app, "Who is playing? Names, with commas", "", start_named_hot_seat, app);
}

static void ask_for_players(App *app)
{
    Menu menu = {0};
    menu_add(&menu, 2, '2', "Two players", NULL);
    menu_add(&menu, 3, '3', "Three players", NULL);
    menu_add(&menu, 4, '4', "Four players", NULL);
    menu_add(&menu, 0, 'n', "Give their names", NULL);
    menu_open(app, "Hot seat", NULL, &menu, start_hot_seat, app);
}

static void choose(void *context, int id)
{
    App *app = context;
    if (id == RANDOM)
        play_random(app, MODE_ROUND, 1);
    else if (id == CALENDAR)
        calendar_open(app);
    else if (id == ENDLESS)
        play_random(app, MODE_ENDLESS, 1);
    else if (id == HOT_SEAT)
        ask_for_players(app);
    else if (id == PRACTICE)
        text_prompt_open(app, "Practise tour, daily or seed3:TEXT",
                         course_id_random(clock_entropy()).text, practise, app);
    else if (id == WHOLE_TOUR)
        golf_request(app, (GameRequest){.course = tours[0].name});
    else if (id == PLAY_FILE)
        text_prompt_open(app, "Which course file, or code?", "", play_file, app);
    else if (id == LAST_ROUND)
        watch_last_round(app);
    else
        text_prompt_open(app, "Which round file, or code?", "", id == WATCH ? watch : race, app);
}

void play_menu_open(App *app)
{
    Menu menu = {0};
    menu_add(&menu, CALENDAR, 'c', "Calendar", "past DAILY courses");
    menu_add(&menu, RANDOM, 'n', "Random course", "nine new holes");
    menu_add(&menu, ENDLESS, 'e', "Endless", "until 10 over par");
    menu_add(&menu, HOT_SEAT, 's', "Hot seat", "2 to 4 players");
    menu_add(&menu, PRACTICE, 'p', "Practice", "undo, shot map");
    menu_add(&menu, WHOLE_TOUR, 't', "The Tour as one round", "holes 1 to 36");
    menu_add(&menu, LAST_ROUND, 'a', "Watch your last round", NULL);
    if (!profile_is_hosted(app->profile)) {
        menu_add(&menu, PLAY_FILE, 'f', "Play a course file", NULL);
        menu_add(&menu, WATCH, 'w', "Watch a round file", NULL);
        menu_add(&menu, RACE, 'r', "Race a friend's round file", NULL);
    }
    menu_open(app, "More ways to play", NULL, &menu, choose, app);
}
