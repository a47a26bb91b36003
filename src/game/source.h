/* Where a course comes from. */
#ifndef GAME_SOURCE_H
#define GAME_SOURCE_H

#include "game/course.h"
#include "game/day.h"

#define SEED_MAX_BYTES 200

typedef enum { SOURCE_FILE, SOURCE_TOUR, SOURCE_DAILY, SOURCE_SEED } SourceKind;

typedef struct {
    SourceKind kind;
    Day day; /* of a DAILY; otherwise NO_DAY */
    /* "tour", "daily:YYYY-MM-DD", "seed:TEXT", or "file:" and a hash of the holes. Two sources
     * with one name are the same course. */
    char name[NAME_SIZE];
} Source;

/* Reads a COURSE argument. What is none of the other kinds is a file, whose name stays empty. */
bool source_parse(const char *text, Day today, Source *source, Error *error);

Source source_daily(Day day);
Source source_file(const Course *course);

static inline bool source_is_generated(const Source *source)
{
    return source->kind == SOURCE_DAILY || source->kind == SOURCE_SEED;
}

/* What a generated course is called. */
void source_title(const Source *source, char title[NAME_SIZE]);

#endif
