#include "golf/score.h"

Grade score_grade(Score score, int par)
{
    if (score.sunk && score.strokes == 1)
        return GRADE_ACE;
    return (Grade)int_clamp(GRADE_PAR + score.strokes - par, GRADE_BIRDIE, GRADE_WORSE);
}

const char *score_grade_name(Grade grade)
{
    static const char *const names[] = {"ace", "birdie", "par", "bogey", "double", "worse"};
    return names[grade];
}

const char *score_name(Score score, int par)
{
    static const char *const names[] = {"Albatross!", "Eagle!",       "Birdie!",      "Par",
                                        "Bogey",      "Double bogey", "Triple bogey", "In at last"};
    if (!score.sunk)
        return "Picked up";
    if (score.strokes == 1)
        return "Ace!";
    return names[int_clamp(score.strokes - par + 3, 0, COUNT(names) - 1)];
}

int score_stars(Score score, int par)
{
    return !score.sunk ? 0 : score.strokes < par ? MAX_STARS : score.strokes == par ? 2 : 1;
}

Text score_to_par(int over)
{
    return text_of(over ? "%+d" : "E", over);
}

Text score_place(int place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool odd = place % 10 < COUNT(endings) && place % 100 / 10 != 1;
    return text_of("%d%s", place, endings[odd ? place % 10 : 0]);
}
