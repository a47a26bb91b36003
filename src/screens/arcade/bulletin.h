/* What the title shows of a shared box: its news, who is on, and whether it has courses. It is read
 * whenever the title comes to the top, and never while the player is idle. */
#ifndef SCREENS_ARCADE_BULLETIN_H
#define SCREENS_ARCADE_BULLETIN_H

#include "arcade/news.h"
#include "ui/app.h"
#include "ui/task.h"

typedef struct {
    News news;
    int courses;
    int others; /* who are on */
    Text names; /* of the first few */
} Notices;

/* Starts as {0}. */
typedef struct {
    Notices shown;
    Task *reading; /* which has the rest to itself */
    Profile profile;
    Notices fresh;
} Bulletin;

/* For each of the title's wake-ups: it begins to read, or takes what has been read. */
void bulletin_wake(Bulletin *bulletin, App *app);
void bulletin_close(Bulletin *bulletin);

/* The rows that it needs above the key bar; 0 but on a shared box. */
int bulletin_rows(const App *app);
void bulletin_paint(const Bulletin *bulletin, const App *app, int column);

#endif
