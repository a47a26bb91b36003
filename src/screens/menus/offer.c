/* What a pasted code holds, and what can be done with it. */
#include <stdlib.h>

#include "player/pasted_code.h"
#include "screens/golf/golf.h"
#include "screens/menus/menus.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/task.h"

#define BOX_COLUMNS 46

enum { PLAY, PRACTISE, RACE, WATCH };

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
    offer->passed = !pasted->code.is_round || *pasted->lock.text ||
                    pasted_code_fly(pasted, runner, &offer->refusal);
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
    menu_clear(menu);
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
    menu_select(menu, round && !offer->early ? RACE : PLAY);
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
    if (task_finish(&offer->task)) {
        (offer->passed ? fill : refuse)(offer);
    } else if (!offer->task && offer->early && !pasted_code_would_unrank(&offer->pasted, profile)) {
        fill(offer);
    }
    /* The player may be back from the round that unlocks it. */
    if (!offer->task && *offer->pasted.lock.text) {
        pasted_code_close(&offer->pasted);
        if (!pasted_code_open(&offer->pasted, profile, offer->message, &offer->refusal))
            refuse(offer);
        else if (!*offer->pasted.lock.text)
            offer->task = task_start(work, offer);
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
    bool stays = id == WATCH || (offer->early && offer->pasted.code.is_round);
    if (action == MENU_BACK)
        app_close(screen);
    else if (id != MENU_NOTHING && !stays)
        menu_close_with_parents(screen);
    if (id == WATCH)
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
