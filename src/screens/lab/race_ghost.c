/* Whose run a race's ghost is. */
#include "screens/lab/racer.h"

int racer_ghost_steps(const Racer *racer, GhostKind kind)
{
    if (kind == GHOST_BEST)
        return racer->best.timing.steps;
    if (kind == GHOST_RIVAL)
        return racer->given_hash == challenge_hash(&racer->challenge) ? racer->given_tape.steps : 0;
    return kind <= GHOST_GOLD ? racer->medals.steps[kind] : 0;
}

const char *racer_ghost_name(GhostKind kind)
{
    static const char *const names[] = {"Next medal", "Bronze", "Silver", "Gold",
                                        "Best",       "Rival",  "None"};
    return names[kind];
}

static Tape tape_of(const Racer *racer, GhostKind kind)
{
    if (kind == GHOST_NONE)
        return (Tape){0};
    if (kind > GHOST_GOLD)
        return tape_copy(kind == GHOST_BEST ? &racer->best.tape : &racer->given_tape);
    Taps taps = lab_medals_taps(&racer->challenge, (Medal)kind);
    return taps_play(&taps, &racer->challenge);
}

void racer_choose_ghost(Racer *racer, GhostKind wanted)
{
    GhostKind kind = racer->wanted = wanted;
    if (kind != GHOST_NONE && !racer_ghost_steps(racer, kind))
        kind = (GhostKind)lab_medals_next(&racer->medals, racer->best.medal);
    racer->shown = kind == GHOST_NEXT ? GHOST_BEST : kind;
    tape_free(&racer->ghost_run.tape);
    racer->ghost_run = lab_run_judge(&racer->challenge, tape_of(racer, racer->shown));
    racer->head = (TapeHead){0};
    race_start(&racer->ghost, &racer->challenge);
    for (Stick stick; racer->ghost.steps < racer->race.steps && racer_ghost_is_out(racer) &&
                      tape_read(&racer->ghost_run.tape, &racer->head, &stick);)
        race_step(&racer->ghost, stick);
}

void racer_add_rival(Racer *racer, Tape given_tape)
{
    racer->given_tape = given_tape;
    racer->given_hash = challenge_hash(&racer->challenge);
    racer_choose_ghost(racer, GHOST_RIVAL);
}
