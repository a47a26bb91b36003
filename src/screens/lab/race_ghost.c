/* Whose run a race's ghost is. */
#include "screens/lab/racer.h"

int racer_ghost_steps(const Racer *racer, GhostKind kind)
{
    if (kind == GHOST_BEST)
        return racer->best.timing.steps;
    if (kind == GHOST_GUEST)
        return racer->guest_hash == challenge_hash(&racer->challenge) ? racer->guest.steps : 0;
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
        return tape_copy(kind == GHOST_BEST ? &racer->best.tape : &racer->guest);
    Taps taps = lab_medals_taps(&racer->challenge, (Medal)kind);
    return taps_play(&taps, &racer->challenge);
}

void racer_choose_ghost(Racer *racer, GhostKind wanted)
{
    GhostKind kind = racer->wanted = wanted;
    if (kind != GHOST_NONE && !racer_ghost_steps(racer, kind))
        kind = (GhostKind)lab_medals_next(&racer->medals, racer->best.medal);
    racer->shown = kind == GHOST_NEXT ? GHOST_BEST : kind;
    tape_free(&racer->rival.tape);
    racer->rival = lab_run_judge(&racer->challenge, tape_of(racer, racer->shown));
    racer->head = (TapeHead){0};
    race_start(&racer->ghost, &racer->challenge);
    for (Stick stick; racer->ghost.steps < racer->race.steps && racer_ghost_is_out(racer) &&
                      tape_read(&racer->rival.tape, &racer->head, &stick);)
        race_step(&racer->ghost, stick);
}

void racer_invite(Racer *racer, Tape guest)
{
    racer->guest = guest;
    racer->guest_hash = challenge_hash(&racer->challenge);
    racer_choose_ghost(racer, GHOST_GUEST);
}
