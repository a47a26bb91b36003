/* The Tours. Each is a course of its own, and together they are one journey. */
#ifndef GOLF_TOUR_H
#define GOLF_TOUR_H

#define TOURS 2
#define TOUR_CHAPTERS 6
#define JOURNEY_HOLES 90

typedef struct {
    const char *name, *file;            /* its COURSE, and its holes in data/ */
    int before, holes;                  /* of the journey: those that come first, and its own */
    const char *lessons[TOUR_CHAPTERS]; /* what each chapter teaches; they are of one length */
} Tour;

extern const Tour tours[TOURS];

/* By the name of a course id; NULL for any other course. */
const Tour *tour_find(const char *name);
/* The one with this hole of the journey, from 1, or the nearest to it. */
const Tour *tour_at(int number);

/* The chapter of one of its holes; both count from 0. */
static inline int tour_chapter(const Tour *tour, int hole)
{
    return hole * TOUR_CHAPTERS / tour->holes;
}

#endif
