#include "screens/golf/golf.h"

#include <string.h>

#include "term/scanner.h"

/* A keyboard's first repeat comes within this time of the press, and its second soon after. */
#define FIRST_REPEAT_WITHIN (800 * MILLISECOND)
#define SECOND_REPEAT_WITHIN (120 * MILLISECOND)

#define FORGOTTEN_AFTER SECOND /* without input, in which another window may have played */
/* This long after the last turn of the clock, planets are drawn in full. */
#define WINDING_REST (3 * SECOND / 2)

static const Binding bindings[] = {
    [AIM_LEFT] = {"left", "Left h", "turn the aim by 1 degree"},
    [AIM_RIGHT] = {"right", "Right l", NULL},
    [AIM_WEAKER] = {"weaker", "Down j", "change the power by 1"},
    [AIM_STRONGER] = {"stronger", "Up k", NULL},
    [AIM_FINE_LEFT] = {"fine-left", ", S-Left", "turn by a tenth of a degree"},
    [AIM_FINE_RIGHT] = {"fine-right", ". S-Right", NULL},
    [AIM_BIG_LEFT] = {"big-left", "a C-Left", "turn by 10 degrees"},
    [AIM_BIG_RIGHT] = {"big-right", "d C-Right", NULL},
    [AIM_MUCH_WEAKER] = {"much-weaker", "s PageDown C-Down", "change the power by 10"},
    [AIM_MUCH_STRONGER] = {"much-stronger", "w PageUp C-Up", NULL},
    [AIM_HUGE_LEFT] = {"huge-left", "(", "turn by 45 degrees"},
    [AIM_HUGE_RIGHT] = {"huge-right", ")", NULL},
    [AIM_FAR_WEAKER] = {"far-weaker", "-", "change the power by 25"},
    [AIM_FAR_STRONGER] = {"far-stronger", "+ =", NULL},
    [AIM_EARLIER] = {"earlier", "[", "wind the clock of orbits by 6 steps"},
    [AIM_LATER] = {"later", "]", NULL},
    [AIM_MUCH_EARLIER] = {"much-earlier", "{", "wind it by 60 steps, half a second"},
    [AIM_MUCH_LATER] = {"much-later", "}", NULL},
    [AIM_FINE_EARLIER] = {"fine-earlier", "9", "wind it by 1 step"},
    [AIM_FINE_LATER] = {"fine-later", "0", NULL},
    [GOLF_SHOOT] = {"shoot", "Space Enter", "shoot, skip a flight, or go on"},
    [GOLF_TYPE] = {"type", ":", "type a shot, such as 12.5,82"},
    [GOLF_HINT] = {"hint", "t", "a hint; after a hole, the best line"},
    [GOLF_UNDO] = {"undo", "u Backspace", "take back a shot, and try again"},
    [GOLF_MAP] = {"map", "m", "the shot map: in practice, or after a hole"},
    [GOLF_RETRY] = {"retry", "r", "play a Tour or practice hole again"},
    [GOLF_CARD] = {"card", "Tab c", "the scorecard so far"},
    [GOLF_MENU] = {"menu", "Escape", "the menu; from test play, back to the editor"},
    [GOLF_PULL] = {"pull", "f", "show the pull across the field, or hide it"},
};

const Keymap golf_keys = KEYMAP("golf", bindings);

const char golf_about[] =
    "# How to play\n"
    "Sling the comet into the black hole in as few strokes as you can. The dots are the real "
    "start of the shot, and end in ★ if it sinks there, ○ if it lands, or X if it is lost. Your "
    "tries stay on the field, to correct against: ◆ is where each came nearest.\n"
    "Mulligans\ttake back a shot and its stroke, and mark nothing. Earn one by sinking with an "
    "assist, after the dots have ended.\n"
    "Red rock\tis in the way: the aim is into the ground\n"
    "Mouse\tpress anywhere, pull back and let go; Esc cancels. To aim finely, drag with the right "
    "button or click the panel's arrows, then click Shoot.\n"
    "Planets\tpull, from any distance. Land on one, and shoot on from there.\n"
    "Purple glow\tpass through it for +200, once a planet a hole\n"
    "Repulsors\tare hollow, with a minus sign. They push.\n"
    "Wormholes\tin at one mouth, out at the other with the same letter\n"
    "Orbits\tthe clock stands still; wind it to pick your moment. An outline shows where each "
    "body will be when the comet passes it.\n"
    "Belts\tare rocks with no pull. The comet lands on them.\n"
    "Nebulae\tslow the comet, and stop a slow one\n"
    "Beacons\tfly through them all to open the black hole. They stay lit, unless that shot is "
    "lost.\n"
    "The edge\tleaving the field costs a penalty stroke\n"
    "Hints\tcome in three steps: a nudge, the line, the shot. After any of them the round sets no "
    "record.\n"
    "Par\tthe strokes that a hole should take. +2 is two over par, and E is even. At five over, "
    "the comet is picked up.\n"
    "Score\tpoints, which settle ties: 1000 for sinking, and 500 for each stroke under par\n";

static void pick(void *golf, Shot shot)
{
    golf_aim_at(golf, shot);
}

static void show_map(Golf *golf)
{
    App *app = golf->screen.app;
    const HoleView *view = &golf->view;
    Error error;
    if (!golf_was_made(golf, game_see_map(golf->game, &error), &error))
        return;
    if (golf->phase == GOLF_AIMING)
        map_open(app, &view->hole.layout, view->climate, view->lie, golf->aimer.aim, pick, golf);
    else
        map_open(app, &view->hole.layout, view->climate, view->fan.from, golf->round->last.shot,
                 NULL, NULL);
}

static void type(Golf *golf, const Input *input)
{
    TextPromptState state = text_prompt_input(&golf->prompt, input);
    Error error;
    Shot shot;
    golf->screen.typing = state == TEXT_PROMPT_TYPING;
    if (state != TEXT_PROMPT_ACCEPTED || !*golf->prompt.text)
        return;
    if (strcmp(golf->prompt.text, "q") == 0) {
        app_quit(golf->screen.app); /* as fingers that know vi expect */
    } else if (shot_parse(golf->prompt.text, &shot, &error)) {
        golf_aim_at(golf, shot);
        golf_proceed(golf);
    } else {
        app_toast(golf->screen.app, "%s", error.text);
    }
}

/* Returns false while the prompt must wait its turn. */
static bool open_prompt(Golf *golf)
{
    if (golf->phase == GOLF_HOLE_OVER)
        golf_proceed(golf);
    if (!golf->game)
        return true;
    golf->screen.typing = golf->phase == GOLF_AIMING;
    golf_end_guard(golf);
    text_prompt_set(&golf->prompt, "");
    return golf->screen.typing;
}

/* For a shot by a key or the mouse, which the game may hold back. A typed one is always played. */
static bool is_meant(Golf *golf)
{
    Error why;
    if (golf->screen.app->instant ||
        !game_holds_back(golf->game, golf->aimer.aim, &golf->seen, &why))
        return true;
    app_toast(golf->screen.app, "%s", why.text);
    return false;
}

/* A press that may be a late skip or a double tap plays nothing, and a held key only ever skips.
 * Its first repeat looks like a press until the second one comes. */
static void press_shoot(Golf *golf, const Input *input)
{
    App *app = golf->screen.app;
    bool aiming = golf->phase == GOLF_AIMING;
    if (app->instant || golf->phase == GOLF_WATCHING) {
        golf_proceed(golf);
        return;
    }
    if (golf->guard_until ||
        app->key_gap < (aiming && !game_has_warned_of(golf->game, golf->aimer.aim)
                            ? GOLF_GUARD
                            : KEY_HELD_GAP)) {
        golf->shoot_at = 0;
        if (aiming && !app_key_is_held(app) && (!golf->seen.futile || is_meant(golf)))
            app_toast(app, "Not played: that came too soon, like a double tap. Press it again.");
    } else if (!aiming || is_meant(golf)) {
        if (app->key_gap > FIRST_REPEAT_WITHIN)
            golf_proceed(golf);
        else
            golf->screen.alarm = golf->shoot_at = input->time + SECOND_REPEAT_WITHIN;
    }
}

/* A click on the panel, where it is let go. Returns whether it was on Shoot. */
static bool click_button(Golf *golf, int column, int row)
{
    const struct {
        Rect place;
        int less, times;
    } dials[] = {{golf->buttons.angle, AIM_FINE_LEFT, SHOT_DEGREE / 2},
                 {golf->buttons.power, AIM_WEAKER, 1},
                 {golf->buttons.wait, AIM_EARLIER, 1}};
    for (int i = 0; i < COUNT(dials); i++)
        if (rect_holds(dials[i].place, column, row))
            aimer_nudge(&golf->aimer,
                        dials[i].less +
                            (2 * (column - dials[i].place.column) >= dials[i].place.columns),
                        dials[i].times);
    return rect_holds(golf->buttons.shoot, column, row);
}

/* Returns whether it shoots. */
static bool use_mouse(Golf *golf, const Input *input)
{
    Aimer *aimer = &golf->aimer;
    bool was_down = aimer->dragging;
    bool released = aimer_mouse(aimer, &golf->view.canvas, input, !golf->screen.app->instant);
    bool clicked = was_down && input->phase == PHASE_RELEASE && !released && golf->uses_mouse;
    golf->uses_mouse |= input->phase == PHASE_RELEASE;
    return released || (clicked && click_button(golf, aimer->column, aimer->row));
}

static void aim(Golf *golf, const Input *input, int action)
{
    App *app = golf->screen.app;
    Shot old = golf->aimer.aim;
    bool released = false;
    golf_end_guard(golf);
    if (input->kind == INPUT_MOUSE)
        released = use_mouse(golf, input);
    else if (action == GOLF_MENU)
        aimer_cancel_drag(&golf->aimer);
    else if (action < AIM_EARLIER || hole_moves(&golf->view.hole.layout))
        aimer_key(&golf->aimer, action, app->instant ? NEVER : app->key_gap);
    else
        app_toast(app, "Nothing orbits on this hole, so its clock does not matter.");
    bool winding_fast = action >= AIM_EARLIER && action < AIM_ACTIONS &&
                        app->key_gap < KEY_HELD_GAP && app_link_is_laggy(app);
    hole_view_wait(&golf->view, golf->aimer.aim.wait, winding_fast);
    if (winding_fast)
        golf->screen.alarm = input->time + WINDING_REST;
    golf_aimed(golf, old);
    if (released && is_meant(golf))
        golf_proceed(golf);
}

static void command(Golf *golf, int action)
{
    const Round *round = golf->round;
    if (action == GOLF_MENU && game_status(golf->game).testing)
        app_close(&golf->screen);
    else if (action == GOLF_MENU)
        golf_menu_open(golf);
    else if (action == GOLF_PULL)
        hole_view_toggle_pull(&golf->view);
    else if (golf->phase == GOLF_WATCHING)
        return;
    else if (action == GOLF_CARD)
        scorecard_open(golf->screen.app, round, game_match(golf->game));
    else if (action == GOLF_MAP)
        show_map(golf);
    else if (action == GOLF_RETRY || action == GOLF_UNDO)
        golf_go_back(golf, action == GOLF_RETRY ? MOVE_RETRY : round_take_back(round));
    else if (action == GOLF_HINT && golf->phase == GOLF_AIMING)
        golf_hint(golf);
    else if (action == GOLF_HINT)
        golf_best_line(golf);
}

bool golf_input(Screen *screen, const Input *input, int action)
{
    Golf *golf = (Golf *)screen;
    /* The wait has dragged on. A typed shot keeps its place; other keys are for a hole not yet
     * seen. */
    if (golf->phase == GOLF_LEAVING_HOLE) {
        if (action == GOLF_MENU)
            app_close(screen);
        return action != GOLF_TYPE;
    }
    bool forgotten = input->time > golf->last_input + FORGOTTEN_AFTER;
    golf->last_input = input->time;
    if (forgotten && !screen->typing && action != GOLF_TYPE && golf->phase != GOLF_WATCHING &&
        golf_catch_up(golf))
        return true;
    /* Any other key shows that the one before it was not being held. */
    if (golf->shoot_at && action != GOLF_SHOOT) {
        golf_proceed(golf);
        screen->alarm = 1;
        return false;
    }
    bool click = input_is_click(input);
    bool aims = input->kind == INPUT_MOUSE || (action >= 0 && action < AIM_ACTIONS) ||
                (action == GOLF_MENU && golf->aimer.dragging);
    if (screen->typing)
        type(golf, input);
    else if (action == GOLF_TYPE)
        return open_prompt(golf);
    else if (action == GOLF_SHOOT)
        press_shoot(golf, input);
    else if (aims && golf->phase == GOLF_AIMING)
        aim(golf, input, action);
    else if (click)
        golf_proceed(golf);
    else
        command(golf, action);
    return true;
}
