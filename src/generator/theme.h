/* The character of a course from generator 2 or 3.
 * Pinned: the themes decide what those generators deal, and their holes' names. */
#ifndef GENERATOR_THEME_H
#define GENERATOR_THEME_H

#include "golf/course.h"

#define THEME_ADJECTIVES 9

typedef struct {
    const char *name;
    /* Recipes with this are dealt more often: a letter of their bodies, or L for a ledge, S for an
     * S-bend, or H for a way home. */
    char feature;
    const char *adjectives[THEME_ADJECTIVES]; /* for the names of its holes */
} Theme;

#define THEMES 7

/* From 0, or -1 for a course that has none. A week's DAILYs all differ, and so do neighbours. */
int theme_number(const CourseId *id);
const Theme *theme_get(int number);

/* Sets a hole's name, and the chapter if it is the first. The course must have a theme. */
void theme_name_hole(const CourseId *id, int index, const char *noun, CourseHole *hole);

#endif
