#include "screens/editor/analyst.h"

#include "core/rng.h"

static int place_of(const Analyst *analyst, uint64_t hash)
{
    for (int i = 0; i < analyst->count; i++)
        if (analyst->known[i].hash == hash)
            return i;
    return -1;
}

Analysis analyst_find(const Analyst *analyst, const Hole *layout)
{
    uint64_t hash = hole_hash(HASH_START, layout);
    int place = place_of(analyst, hash);
    return place < 0 ? (Analysis){.hash = hash} : analyst->known[place];
}

bool analyst_collect(Analyst *analyst)
{
    if (!task_finish(&analyst->task))
        return false;
    int place = place_of(analyst, analyst->pending.hash);
    if (place < 0) {
        place = analyst->next;
        analyst->next = (place + 1) % ANALYST_MEMORY;
        analyst->count = int_max(analyst->count, place + 1);
    }
    analyst->known[place] = analyst->pending;
    return true;
}

static void work(void *context, const Runner *runner)
{
    Analyst *analyst = context;
    Analysis *analysis = &analyst->pending;
    if (analysis->solved)
        analysis->difficulty = difficulty_measure(&analyst->layout, runner);
    else
        analysis->solution = solver_solve(&analyst->layout, lie_tee(&analyst->layout), runner);
    analysis->rated = analysis->solved;
    analysis->solved = true;
}

bool analyst_request(Analyst *analyst, const Hole *layout)
{
    Analysis known = analyst_find(analyst, layout);
    if (known.rated)
        return false;
    if (!analyst->task) {
        analyst->layout = *layout;
        analyst->pending = known;
        analyst->task = task_start(work, analyst);
    } else if (analyst->pending.hash != known.hash) {
        task_drop(analyst->task);
    }
    return true;
}

void analyst_stop(Analyst *analyst)
{
    task_cancel(&analyst->task);
}

int analysis_par(const Analysis *analysis, const CourseHole *hole)
{
    return hole->par ? hole->par : analysis->solved ? solution_par(analysis->solution) : 0;
}

Ink analysis_ink(const Analysis *analysis)
{
    static const Ink inks[LEVELS] = {INK_INFO, INK_GOOD, INK_ACCENT, INK_FLAME, INK_BAD};
    return inks[difficulty_level(analysis->difficulty)];
}

Text analysis_strokes(const Analysis *analysis)
{
    int tenths = analysis->difficulty.tenths;
    return tenths == 10 * DIFFICULTY_MOST_STROKES ? text_of("%d+", DIFFICULTY_MOST_STROKES)
                                                  : text_of("%d.%d", tenths / 10, tenths % 10);
}

Text analysis_words(const Analysis *analysis, bool brief)
{
    Difficulty difficulty = analysis->difficulty;
    Text takes = text_of("A middling bot takes %s strokes", analysis_strokes(analysis).text);
    if (!analysis->rated)
        return text_of("The bot has yet to play this hole.");
    if (brief)
        return text_of("%s.", takes.text);
    return text_of("%s, %.1f of them penalties. Aces: %d%%.", takes.text,
                   difficulty.lost_tenths / 10.0, 100 * difficulty.aces / DIFFICULTY_TRIES);
}
