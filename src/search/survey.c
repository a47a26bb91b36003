#include "search/survey.h"

#include "core/trig.h"

#define GROUND_ANGLES (186 / SURVEY_DEGREES)

void survey_fill(RoughSurvey *survey, const Rough *rough)
{
    Lie lie = lie_wait(rough->hole, rough->from, rough->wait);
    int angles = lie_is_grounded(lie) ? GROUND_ANGLES : SURVEY_ANGLES;
    int first = (int)trig_bearing(lie.offset) - angles / 2 * SURVEY_DEGREES;
    survey->count = 0;
    for (int column = 0; column < angles; column++)
        for (int row = SURVEY_ROWS - 1; row >= 0; row--)
            survey->shots[survey->count++] =
                (Shot){int_wrap(first + column * SURVEY_DEGREES, 360) * SHOT_DEGREE,
                       SHOT_MAX_POWER - row * SURVEY_POWER, rough->wait};
    rough_fly(rough, survey->shots, survey->count, survey->guesses, NULL);
}

int survey_beside(const RoughSurvey *survey, int cell, int angles, int powers)
{
    int column = cell / SURVEY_ROWS + angles;
    column = survey->count == SURVEY_CELLS ? int_wrap(column, SURVEY_ANGLES)
                                           : int_clamp(column, 0, GROUND_ANGLES - 1);
    return column * SURVEY_ROWS + int_clamp(cell % SURVEY_ROWS + powers, 0, SURVEY_ROWS - 1);
}

int survey_alike_neighbours(const RoughSurvey *survey, int cell)
{
    Ending ending = survey->guesses[cell].ending;
    int alike = 0;
    for (int side = -1; side <= 1; side += 2)
        alike +=
            ending_equal(ending, survey->guesses[survey_beside(survey, cell, side, 0)].ending) +
            ending_equal(ending, survey->guesses[survey_beside(survey, cell, 0, side)].ending);
    return alike;
}
