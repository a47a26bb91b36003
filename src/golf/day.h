/* Dates in UTC, as days since 1970-01-01. */
#ifndef GOLF_DAY_H
#define GOLF_DAY_H

#include "core/base.h"

#define DAY_SECONDS 86400
#define NO_DAY INT32_MIN

typedef int Day;

typedef struct {
    int year, month, day; /* months and days count from 1 */
} Date;

/* A month or a day out of range runs on into the next. */
Day day_of(Date date);
Date day_date(Day day);

/* From 0 for Monday. */
int day_weekday(Day day);

const char *day_month_name(Day day);

/* YYYY-MM-DD, which must be a real date. */
bool day_parse(const char *text, Day *day);
bool day_read(const char *text, Day *day, Error *error); /* the same, with a reason */
Text day_text(Day day);

#endif
