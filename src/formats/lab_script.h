/* A lab script, as doc/lab.md describes it: lines that drive one vehicle in the open field. */
#ifndef FORMATS_LAB_SCRIPT_H
#define FORMATS_LAB_SCRIPT_H

#include "io/lines.h"
#include "lab/race.h"

#define LAB_SCRIPT_VERSION 1
#define LAB_SCRIPT_MAX_STEPS 10000000 /* in all */

typedef struct {
    void (*ran)(void *context, const Vehicle *vehicle); /* after each `run` line */
    void (*raced)(void *context, const Race *race);     /* if the bytes are a stored run instead */
    void *context;
} LabListener;

/* Checks every line without taking a step. `file` names the bytes in messages. */
bool lab_script_check(const char *file, const char *bytes, size_t size, Error *error);

/* Checks, and only then runs, starting with a vehicle of this kind. */
bool lab_script_run(const char *file, const char *bytes, size_t size, VehicleKind kind,
                    const LabListener *listener, Error *error);

#endif
