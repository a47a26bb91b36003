/* What the title shows of a shared box: its news, who is on, and whether it has courses. It is read
 * whenever the title comes to the top, and never while the player is idle. */
#ifndef SCREENS_ARCADE_NEWS_PANEL_H
#define SCREENS_ARCADE_NEWS_PANEL_H

#include "arcade/news.h"
#include "ui/app.h"
#include "ui/task.h"

typedef struct {
    News news;
    int courses;
    int others; /* how many other players are on */
    Text names; /* their names, or their number if the names are too long */
} BoxStatus;

/* Starts as {0}. */
typedef struct {
    BoxStatus shown;
    Task *reading; /* while it runs, only it may touch the members below */
    Profile profile;
    BoxStatus fresh;
} NewsPanel;

/* Call this at each of the title's wake-ups. It starts to read, or takes what has been read. */
void news_panel_wake(NewsPanel *panel, App *app);
void news_panel_close(NewsPanel *panel);

/* The rows that it needs above the key bar, which is 0 except on a shared box. */
int news_panel_rows(const App *app);
void news_panel_paint(const NewsPanel *panel, const App *app, int column);

#endif
