#include "player/journey.h"

#include "player/catalog.h"
#include "player/stats.h"

static void load_chapters(Journey *journey, Profile *profile, const Tour *tour)
{
    Course course;
    int length = tour->holes / TOUR_CHAPTERS;
    catalog_tour(tour, &course);
    for (int first = 0; first < tour->holes; first += length) {
        CourseHole opening;
        int chapter = journey->chapter_count++;
        course_get(&course, first, &opening);
        text_format(journey->chapters[chapter].name, sizeof journey->chapters->name, "%s",
                    opening.chapter);
        journey->chapters[chapter].first = journey->holes;
        journey->chapters[chapter].holes = length;
        for (int i = 0; i < length; i++, journey->holes++) {
            stars_best(profile, journey->holes + 1, &journey->stars[journey->holes]);
            journey->chapters[chapter].won += journey->stars[journey->holes];
        }
    }
    course_free(&course);
}

void journey_load(Journey *journey, Profile *profile, const Round *round)
{
    const Tour *tour = tour_find(round->course_id.name);
    *journey = (Journey){0};
    if (!tour || round->players > 1 ||
        (!round_rules(round)->standard && !round_rules(round)->journey) ||
        round_number(round, round->hole) != tour->holes)
        return;
    journey->tour = tour;
    for (const Tour *passed = tours; passed <= tour; passed++)
        load_chapters(journey, profile, passed);
    for (int hole = 0, fewest = MAX_STARS; hole < journey->holes; hole++) {
        int stars = journey->stars[hole];
        journey->won += stars;
        journey->unsunk += stars == 0;
        journey->short_of_stars += stars < MAX_STARS;
        journey->weakest = stars < fewest ? hole + 1 : journey->weakest;
        fewest = int_min(fewest, stars);
    }
}

const char *journey_epilogue(const Journey *journey)
{
    bool last = journey->tour == &tours[TOURS - 1];
    if (!journey->weakest)
        return last ? "Home, under a sky that you lit." : "The Far Shore, with every star lit.";
    return last ? "Home at last, the long way round." : "You have reached the Far Shore.";
}

Text journey_left(const Journey *journey)
{
    int left = journey->holes * MAX_STARS - journey->won;
    if (left == 0)
        return journey->holes == JOURNEY_HOLES
                   ? text_of("There is not one left to win.")
                   : text_of("%d more wait in the second Tour.",
                             (JOURNEY_HOLES - journey->holes) * MAX_STARS);
    if (journey->unsunk)
        return text_of("%d left to win; %d hole%s still dark.", left, journey->unsunk,
                       plural(journey->unsunk));
    return text_of("%d left to win, on %d hole%s.", left, journey->short_of_stars,
                   plural(journey->short_of_stars));
}
