#include "golf/tour.h"

#include <string.h>

const Tour tours[TOURS] = {
    {"tour", "tour.course", 0, 36,
     .lessons = {"Aim, power, and a planet's pull.", "Big planets bend a shot a long way.",
                 "Repulsors push. Lean on them.", "A wormhole keeps your heading.",
                 "Planets move. Choose your moment.", "All that you have learnt, at once."}},
    {"tour:2", "tour2.course", 36, JOURNEY_HOLES - 36,
     .lessons = {"The way in is the way round.", "Belts block a shot, and catch one.",
                 "A nebula is a trap, a rest or a brake.", "Beacons open the black hole.",
                 "Rocks, clouds and lights, in time.", "Long holes. Plan every landing."}},
};

const Tour *tour_find(const char *name)
{
    for (const Tour *tour = tours; tour < tours + TOURS; tour++)
        if (strcmp(tour->name, name) == 0)
            return tour;
    return NULL;
}

const Tour *tour_at(int number)
{
    const Tour *tour = tours + TOURS - 1;
    while (tour > tours && number <= tour->before)
        tour--;
    return tour;
}
