#include "generator/v2/progress.h"

#include "core/trig.h"
#include "generator/v2/scatter.h"

#define JUMP 12.0 /* a longer step is a wormhole's */
#define EDGE_ROOM 4.0
#define LEAST_BEND 30 /* degrees, of each half of an S */
#define LOB_STEP 0.45
#define HOME 42.0
#define LEAST_IN_NEBULAE 10.0

Progress progress_begin(const Trail *trail)
{
    Vec start = trail_point(trail, 0);
    return (Progress){.at = start, .slowest = JUMP, .low = start, .high = start};
}

bool progress_step(Progress *progress, const Hole *hole, const Trail *trail)
{
    if (progress->step + 1 == trail->count)
        return false;
    Vec at = trail_point(trail, ++progress->step);
    Vec move = vec_sub(at, progress->at);
    Vec before =
        progress->step > 1 ? vec_sub(progress->at, trail_point(trail, progress->step - 2)) : move;
    double length = vec_length(move);
    double both = length * vec_length(before);
    progress->at = at;
    progress->jumped |= length > JUMP;
    if (length < JUMP && vec_within(before, vec(0, 0), JUMP) && both > 0) {
        double turn = vec_cross(before, move) / both / TRIG_RADIANS;
        *(turn < 0 ? &progress->left : &progress->right) += fabs(turn);
        progress->length += length;
        progress->slowest = real_min(progress->slowest, length);
        progress->in_nebulae +=
            hole->nebula_count && hole_nebula_at(hole, at) != NO_BODY ? length : 0;
    }
    progress->scraped |= scatter_edge_room(at) < EDGE_ROOM && progress->length > JUMP;
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        if (vec_within(at, planet->centre, 1.5 * planet->radius + 17 + planet->orbit.distance))
            progress->passed |= planet_bit((int)(planet - hole->planets));
    progress->low = vec(real_min(at.x, progress->low.x), real_min(at.y, progress->low.y));
    progress->high = vec(-real_min(-at.x, -progress->high.x), -real_min(-at.y, -progress->high.y));
    return true;
}

bool progress_went(const Progress *progress, const Hole *hole, Via via)
{
    switch (via) {
    case VIA_ANY:
        return !progress->jumped;
    case VIA_BOTH_WAYS:
        return progress->left > LEAST_BEND && progress->right > LEAST_BEND;
    case VIA_LOB:
        return progress->slowest < LOB_STEP;
    case VIA_HOME:
        return vec_within(progress->at, hole->tee, HOME);
    case VIA_WORMHOLE:
        return progress->jumped;
    case VIA_NEBULA:
        return progress->in_nebulae > LEAST_IN_NEBULAE;
    }
    return false;
}
