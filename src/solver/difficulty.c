#include "solver/difficulty.h"

#include "solver/bot.h"

/* doc/editor.md says how these divide the Tours and the generated holes. */
static const struct {
    const char *name;
    int least_tenths;
} levels[LEVELS] = {{"Trivial", 0}, {"Easy", 15}, {"Medium", 25}, {"Hard", 35}, {"Brutal", 50}};

typedef struct {
    const Hole *hole;
    const Runner *runner;
    BotScore scores[DIFFICULTY_TRIES];
} Tries;

static void play(void *context, int attempt)
{
    Tries *tries = context;
    if (!runner_cancelled(tries->runner))
        tries->scores[attempt] =
            bot_play(tries->hole, bot_skills[BOT_MIDDLING], DIFFICULTY_MOST_STROKES, attempt);
}

Difficulty difficulty_measure(const Hole *hole, const Runner *runner)
{
    Tries tries = {hole, .runner = runner};
    Difficulty difficulty = {0};
    int strokes = 0;
    int lost = 0;
    runner_run(runner, play, &tries, DIFFICULTY_TRIES);
    for (const BotScore *score = tries.scores; score < tries.scores + DIFFICULTY_TRIES; score++) {
        strokes += score->strokes;
        difficulty.aces += score->strokes == 1;
        lost += score->lost;
    }
    difficulty.tenths = (10 * strokes + DIFFICULTY_TRIES / 2) / DIFFICULTY_TRIES;
    difficulty.lost_tenths = (10 * lost + DIFFICULTY_TRIES / 2) / DIFFICULTY_TRIES;
    return difficulty;
}

Level difficulty_level(Difficulty difficulty)
{
    Level level = LEVELS - 1;
    while (difficulty.tenths < levels[level].least_tenths)
        level--;
    return level;
}

const char *level_name(Level level)
{
    return levels[level].name;
}
