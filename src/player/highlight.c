#include "player/highlight.h"

#include "core/trig.h"

/* Merit is counted in degrees of turning. */
#define MOST_TURNING 540.0 /* beyond which a shot is only going round and round */
#define MOST_LENGTH 300.0
#define FOR_A_UNIT 0.7
#define FOR_A_FEAT 50 /* an assist, a wormhole or a beacon */
#define FOR_SINKING 60
#define FOR_AN_ACE 120
#define PART_FOR_A_MISS 0.2
#define NOTABLE_TURNING 30

static Highlight judge(const ShotResult *result, int stroke)
{
    const Flight *flight = &result->flight;
    Highlight shot = {.stroke = stroke,
                      .outcome = flight->outcome,
                      .assists = bit_count(result->assists),
                      .jumps = result->jumps,
                      .beacons = bit_count(flight->lit & ~flight->from.lit)};
    Vec before = vec(0, 0);
    /* The last step is left out, since a landing moves the comet aside. */
    for (int step = 1; step + 1 < flight->steps; step++) {
        Vec stride = vec_sub(result->path[step], result->path[step - 1]);
        if (result->what[step] & STEP_JUMPED || vec_length(stride) == 0)
            continue;
        shot.length += vec_length(stride);
        shot.turning += fabs(vec_cross(before, vec_unit(stride))) / TRIG_RADIANS;
        before = vec_unit(stride);
    }
    double flair = fmin(shot.turning, MOST_TURNING) + FOR_A_UNIT * fmin(shot.length, MOST_LENGTH) +
                   FOR_A_FEAT * (shot.assists + shot.jumps + shot.beacons);
    if (shot.outcome == OUTCOME_SUNK)
        shot.merit = flair + FOR_SINKING + (stroke == 1 ? FOR_AN_ACE : 0);
    else if (shot.outcome == OUTCOME_LOST)
        shot.merit = -1 / (1 + flair); /* only if there is nothing else */
    else
        shot.merit = PART_FOR_A_MISS * flair;
    return shot;
}

Highlight highlight_find(const Round *round, int first, int count)
{
    Highlight best = {.merit = -INFINITY};
    CourseHole hole;
    for (int i = 0; i < round->shot_count; i++) {
        const Played *played = &round->shots[i];
        if (played->taken_back || played->hole < first || played->hole >= first + count)
            continue;
        ShotResult result;
        course_get(&round->course, played->hole, &hole);
        result_fly(&result, &hole.layout, played->from, played->shot, played->paid);
        Highlight shot = judge(&result, played->before.strokes + 1);
        shot.index = i;
        shot.played = *played;
        best = shot.merit > best.merit ? shot : best;
    }
    return best;
}

Text highlight_words(const Highlight *highlight)
{
    const char *what = highlight->outcome == OUTCOME_LOST   ? "a lost shot"
                       : highlight->outcome != OUTCOME_SUNK ? "an approach"
                       : highlight->stroke == 1             ? "an ace"
                                                            : "a finish";
    Text words = highlight->turning >= NOTABLE_TURNING
                     ? text_of("%s that turned %.0f degrees", what, highlight->turning)
                     : text_of("%s of %.0f units", what, highlight->length);
    if (highlight->jumps)
        return text_of("%s, through a wormhole", words.text);
    if (highlight->beacons)
        return text_of("%s, lighting %d beacon%s", words.text, highlight->beacons,
                       plural(highlight->beacons));
    if (highlight->assists)
        return text_of("%s, with %d assist%s", words.text, highlight->assists,
                       plural(highlight->assists));
    return words;
}
