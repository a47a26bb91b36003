/* At the end of a hole of a shared box's DAILY: everyone else's trails, and the player's place. */
#ifndef SCREENS_GOLF_COMPANY_H
#define SCREENS_GOLF_COMPANY_H

#include "arcade/crowd.h"
#include "screens/golf/hole_view.h"
#include "ui/task.h"

/* Starts as {0}. */
typedef struct {
    Task *gathering;
    Profile profile; /* the task's own copy, for its paths */
    Crowd crowd;
} Company;

/* If the round is one that has any. Under `instant` it only announces the player's place. */
void company_gather(Company *company, App *app, const Round *round);
/* Call it when a task has ended. */
void company_take(Company *company, App *app);
void company_dismiss(Company *company);

bool company_is_here(const Company *company);
/* The trails, for the scene; and the names, in the panel's place. */
void company_paint_trails(const Company *company, const HoleView *view);
void company_paint_names(const Company *company, const HoleView *view);

#endif
