/* Watching a recorded run. */
#include "screens/lab/racer.h"

static const char about[] = "# A recorded run\n"
                            "The panel shows how the controls were worked.\n";

static void advance(Cockpit *cockpit)
{
    Racer *racer = (Racer *)cockpit;
    effects_step(&cockpit->effects);
    if (!racer_is_over(racer) && tape_read(&racer->given_tape, &racer->head, &cockpit->stick))
        racer_step(racer, cockpit->stick);
}

/* It stops short of the last step, so that the end is always seen and announced. */
static void seek(Racer *racer, int steps)
{
    Stick stick = {0};
    racer->run = (LabRun){0};
    racer->head = (TapeHead){0};
    race_start(&racer->race, &racer->challenge);
    while (racer->race.steps < int_min(steps, racer->given_tape.steps - 1) &&
           tape_read(&racer->given_tape, &racer->head, &stick))
        timing_step(&racer->run.timing, &racer->race, stick);
    cockpit_reset(&racer->cockpit);
    racer->cockpit.stick = stick;
}

static bool moving(const Screen *screen)
{
    const Racer *racer = (const Racer *)screen;
    return !racer->cockpit.paused && (!racer_is_over(racer) || racer->cockpit.effects.count > 0);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Racer *racer = (Racer *)screen;
    bool over = racer_is_over(racer);
    action = cockpit_input(&racer->cockpit, input, lab_action_of_watch_key(action));
    if (action == LAB_MENU) {
        app_close(screen);
    } else if (action == LAB_RESET || (action == LAB_NEXT && over)) {
        seek(racer, 0);
        racer->cockpit.paused = false;
    } else if (action == LAB_NEXT) {
        racer->cockpit.paused ^= true;
    } else if (action == PILOT_LEFT || (action == PILOT_RIGHT && !over)) {
        seek(racer, racer->race.steps + (action == PILOT_LEFT ? -1 : 1) * STEPS_PER_SECOND);
    }
    return true;
}

static const ScreenKind kind = {"replay",
                                about,
                                &watch_keys,
                                .scene = racer_scene,
                                .draw = racer_draw,
                                .input = take,
                                .moving = moving,
                                .step = cockpit_step,
                                .close = racer_close};

void lab_replay_open(App *app, const Challenge *challenge, Tape tape)
{
    Racer *racer = racer_push(app, &kind, challenge);
    racer->cockpit.advance = advance;
    racer->medals = lab_medals(challenge);
    racer->replaying = racer->started = true;
    racer->given_tape = tape;
    tape_cut(&racer->given_tape, timing_of(challenge, &tape).steps);
    seek(racer, 0);
}
