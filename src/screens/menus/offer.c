/* What a pasted code holds, and what can be done with it. */
#include <stdlib.h>

#include "player/pasted_code.h"
#include "player/ranking.h"
#include "screens/golf/golf.h"
#include "screens/menus/menus.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/task.h"

#define BOX_COLUMNS 46

enum { RIDE, PLAY, PRACTISE, RACE, WATCH };

typedef struct {
    Screen screen;
    char *message;
    Task *task;
    PastedCode pasted; /* these three are the task's while it runs */
    bool passed;
    Error refusal;
    bool early; /* it is of a DAILY whose ranked round the player has not finished */
    Text words;
    Menu menu;
} Offer;

static void work(void *context, const Runner *runner)
{
    Offer *offer = context;
    PastedCode *pasted = &offer->pasted;
    offer->passed = !pasted->code.is_round || pasted_code_verify(pasted, runner, &offer->refusal);
}

/* Whether the code was pasted on the finale of its own course. */
static bool is_over_finale(const Offer *offer)
{
    const Round *shown = finale_open_round(offer->screen.app);
    return shown && friends_share_course(shown, &offer->pasted.record.round);
}

static bool take_name(void *context, const TypedText *typed, Error *error)
{
    Offer *offer = context;
    App *app = offer->screen.app;
    Text own = pasted_code_own_round(&offer->pasted, app->profile);
    bool on_finale = is_over_finale(offer);
    Text name;
    if (!friends_add(app->profile, &offer->pasted.record, typed->line.bytes, &name, error))
        return false;
    menu_close_with_parents(&offer->screen);
    app_toast(app, "%s", friends_welcome(name.text).text);
    if (!on_finale && *own.text)
        finale_review(app, own.text);
    else if (!on_finale)
        golf_request(app, (GameRequest){.course = offer->message});
    return true;
}

static void fill(Offer *offer)
{
    const PastedCode *pasted = &offer->pasted;
    Menu *menu = &offer->menu;
    bool locked = *pasted->lock.text;
    bool round = pasted->code.is_round;
    offer->early = pasted_code_would_unrank(pasted, offer->screen.app->profile);
    offer->words = text_of("%s%s", pasted_code_summary(pasted).text,
                           !round || !offer->early ? ""
                           : locked                ? " It is locked until you finish your own."
                                                   : " Your own is still to play.");
    bool rides = pasted_code_may_ride(pasted, &(Error){""});
    bool played = *pasted_code_own_round(pasted, offer->screen.app->profile).text ||
                  (rides && is_over_finale(offer));
    menu_clear(menu);
    if (rides)
        menu_add(menu, RIDE, 'f', played ? "Compare with yours" : "Let them ride along",
                 played         ? NULL
                 : offer->early ? "stay ranked"
                                : "hole by hole");
    if (offer->early)
        menu_add(menu, PLAY, 'p', round ? "Play yours first" : "Play it", NULL);
    if (round && !locked) {
        menu_add(menu, RACE, 'r', "Race it", offer->early ? "yours will not be ranked" : NULL);
        menu_add(menu, WATCH, 'w', "Watch it", offer->early ? "a spoiler" : NULL);
    }
    if (!offer->early) {
        menu_add(menu, PLAY, 'p', round ? "Play the course alone" : "Play it", NULL);
        menu_add(menu, PRACTISE, 'a', "Practise",
                 pasted->hosted && pasted->code.round.course_id.kind == COURSE_FILE
                     ? "undo"
                     : "undo, shot map");
    }
    menu_select(menu, rides ? RIDE : round && !offer->early ? RACE : PLAY);
    app_announce(offer->screen.app, offer->words.text);
}

static void refuse(Offer *offer)
{
    app_sorry(offer->screen.app, &offer->refusal);
    app_close(&offer->screen);
}

static void wake(Screen *screen)
{
    Offer *offer = (Offer *)screen;
    Profile *profile = screen->app->profile;
    PastedCode *pasted = &offer->pasted;
    if (task_finish(&offer->task)) {
        (offer->passed ? fill : refuse)(offer);
        return;
    }
    /* The player may be back from the round that unlocks it. */
    if (!offer->task && offer->early) {
        if (ranking_is_unlocked(profile, pasted->code.round.course_id.day, &(Error){""}))
            *pasted->lock.text = '\0';
        if (!pasted_code_would_unrank(pasted, profile))
            fill(offer);
    }
}

static Text busy(const Screen *screen)
{
    return text_of("%s", ((const Offer *)screen)->task ? "Making the holes" : "");
}

static void draw(Screen *screen, Surface *surface)
{
    Offer *offer = (Offer *)screen;
    const char *words = offer->task ? "Opening it..." : offer->words.text;
    int items = offer->task ? 0 : offer->menu.count;
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    int above = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, words) + (items > 0);
    above = int_min(above, surface->rows - 3 - items);
    menu_key_bar(screen->app, items ? "choose" : NULL);
    Rect room = dialog_box(surface, offer->pasted.code.is_round ? "A friend's round" : "A course",
                           columns, above + items);
    text_wrap(surface, (Rect){room.column, room.row, room.columns, above}, INK_TEXT, words);
    if (items)
        menu_paint(&offer->menu, surface,
                   (Rect){room.column, room.row + above, room.columns, room.rows - above});
}

/* It stays under a replay and under the player's own round, so that the race can follow. */
static bool take(Screen *screen, const Input *input, int action)
{
    Offer *offer = (Offer *)screen;
    App *app = screen->app;
    int id = offer->task ? MENU_NOTHING : menu_input(&offer->menu, input, action);
    bool stays = id == WATCH || id == RIDE || (offer->early && offer->pasted.code.is_round);
    if (action == MENU_BACK)
        app_close(screen);
    else if (id != MENU_NOTHING && !stays)
        menu_close_with_parents(screen);
    if (id == RIDE)
        text_prompt_open(app, FRIEND_QUESTION, "", take_name, offer);
    else if (id == WATCH)
        replay_open(app, &offer->pasted.record);
    else if (id == RACE)
        golf_request(app, game_race_code(&offer->pasted.record, offer->message));
    else if (id != MENU_NOTHING)
        golf_request(app, (GameRequest){offer->message,
                                        .mode = id == PRACTISE ? MODE_PRACTICE : MODE_ROUND});
    return true;
}

static void close_offer(Screen *screen)
{
    Offer *offer = (Offer *)screen;
    task_cancel(&offer->task);
    pasted_code_close(&offer->pasted);
    menu_clear(&offer->menu);
    free(offer->message);
}

static const ScreenKind kind = {"offer",      .keys = &menu_keys,  .overlay = true,
                                .draw = draw, .input = take,       .busy = busy,
                                .wake = wake, .close = close_offer};

bool offer_open(App *app, const char *message, Error *error)
{
    PastedCode pasted;
    if (!pasted_code_open(&pasted, app->profile, message, error))
        return false;
    Offer *offer = app_push(app, &kind, sizeof *offer);
    offer->pasted = pasted;
    offer->message = mem_string(message);
    offer->task = task_start(work, offer);
    return true;
}
