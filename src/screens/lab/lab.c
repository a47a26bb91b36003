/* The motion lab's keys and help. */
#include "screens/lab/lab.h"

static const Binding bindings[] = {
    [PILOT_LEFT] = {"left", "Left h a", "steer, or move the brick's hand"},
    [PILOT_RIGHT] = {"right", "Right l d", NULL},
    [PILOT_MORE] = {"up", "Up k w", "more or less throttle or thrust"},
    [PILOT_LESS] = {"down", "Down j s", NULL},
    [PILOT_BRAKE] = {"brake", "Space", "handbrake; steady the ship; take or drop the brick"},
    [LAB_VEHICLE] = {"vehicle", "Tab c", "change vehicle, in mid-motion"},
    [LAB_GRAB] = {"grab", "x", "hold the brick by another point"},
    [LAB_FORCES] = {"forces", "f", "show the forces, or hide them"},
    [LAB_KNOB] = {"knob", "t", "choose what to tune"},
    [LAB_LOWER] = {"lower", "- [", "tune it"},
    [LAB_RAISE] = {"raise", "+ ] =", NULL},
    [LAB_PAUSE] = {"pause", "p >", "pause, or go on"},
    [LAB_STEP] = {"step", ". 0", "one step of 1/120 s"},
    [LAB_SLOW] = {"slow", "m", "slow motion"},
    [LAB_RESET] = {"reset", "r", "reset the sandbox, or retry a race"},
    [LAB_NEXT] = {"next", "Enter", "go on, after a race"},
    [LAB_MENU] = {"menu", "Escape", "the menu"},
    [LAB_ZOOM] = {"zoom", "z", "the whole field, a chase or a close view"},
    [LAB_WIREFRAME] = {"wireframe", "o", "wireframe, or paint"},
};

const Keymap lab_keys = KEYMAP("lab", bindings);

static const struct {
    Binding binding;
    int action;
} watching[] = {
    [WATCH_PAUSE] = {{"pause", "Space p >", "pause, or go on"}, LAB_PAUSE},
    [WATCH_STEP] = {{"step", ". 0", "one step of 1/120 s"}, LAB_STEP},
    [WATCH_BACK] = {{"back", "Left h", "back or forward: a lesson's part, or a run's second"},
                    PILOT_LEFT},
    [WATCH_FORWARD] = {{"forward", "Right l", NULL}, PILOT_RIGHT},
    [WATCH_GO_ON] = {{"next", "Enter", "go on"}, LAB_NEXT},
    [WATCH_SLOW] = {{"slow", "m", "slow motion"}, LAB_SLOW},
    [WATCH_AGAIN] = {{"again", "r", "from the start"}, LAB_RESET},
    [WATCH_FORCES] = {{"forces", "f", "show the forces, or hide them"}, LAB_FORCES},
    [WATCH_ZOOM] = {{"zoom", "z", "the whole field, a chase or a close view"}, LAB_ZOOM},
    [WATCH_WIREFRAME] = {{"wireframe", "o", "wireframe, or paint"}, LAB_WIREFRAME},
    [WATCH_MENU] = {{"menu", "Escape", "a lesson's menu, or back from a run"}, LAB_MENU},
};

const Keymap watch_keys = KEYMAP("watch", watching);

int lab_action_of_watch_key(int action)
{
    return action == NO_ACTION ? NO_ACTION : watching[action].action;
}

const char lab_about[] =
    "# The motion lab\n"
    "One rigid body in three shells. Only forces move it, and a force off centre also turns it.\n"
    "Brick\tdrag any point of it with the mouse, or move the hand with the arrows\n"
    "Ship\tthrust pushes it, and two small jets turn it\n"
    "Car\tthe tyres resist a slide far more than rolling. For a handbrake turn, steer in at speed, "
    "then pull.\n"
    "Forces\teach arrow starts where its force acts, and a dotted lever arm joins that point to "
    "the centre of mass. The white arrow is their sum, and the arc is their torque.\n"
    "Tap\tthrottle and thrust stay where you put them. Each tap of the steering turns a little. If "
    "your terminal reports key releases, hold the keys instead.\n"
    "Time trial\tdrive through the gates in order, against the ghost of the next medal; the menu "
    "has others\n"
    "Flight\treach the black hole on four seconds of fuel. The dots show where you would coast. A "
    "gentle touch lands and refuels; a hard one crashes. Belts are walls, a nebula slows you, and "
    "the black hole opens once you have flown through every beacon.\n";
