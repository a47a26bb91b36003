/* The report of a player's progress and records, with the lab's medals and best times. */
#ifndef LAB_RECORDS_REPORT_H
#define LAB_RECORDS_REPORT_H

#include "player/profile.h"

typedef enum {
    STATS_JSON,
    STATS_PLAIN,
    STATS_PAGED, /* the records alone, with the tabs, headings and bars that a pager colours */
} StatsForm;

void stats_report(Buffer *out, Profile *profile, StatsForm form);

#endif
