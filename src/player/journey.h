/* Where a player stands at the end of a Tour: the stars won up to there, and those left. */
#ifndef PLAYER_JOURNEY_H
#define PLAYER_JOURNEY_H

#include "golf/tour.h"
#include "player/profile.h"

typedef struct {
    const Tour *tour; /* that has ended; NULL if none has */
    int holes;        /* of the journey, up to its end */
    int stars[JOURNEY_HOLES];
    int won;
    int unsunk, short_of_stars; /* holes without a star, and without all of them */
    int weakest; /* the number of the first hole with the fewest; 0 if none is left to win */
    int chapter_count;
    struct {
        char name[40];
        int first, holes, won; /* `first` counts from 0 */
    } chapters[TOURS * TOUR_CHAPTERS];
} Journey;

/* Its `tour` is NULL unless this finished round has brought one player to a Tour's end. */
void journey_load(Journey *journey, Profile *profile, const Round *round);

/* A line to end on, and one on what is left to win. */
const char *journey_epilogue(const Journey *journey);
Text journey_left(const Journey *journey);

#endif
