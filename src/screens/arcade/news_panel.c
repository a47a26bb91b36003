#include "screens/arcade/news_panel.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/presence.h"
#include "draw/text.h"

#define ITEM_COLUMNS 39
#define NAMES_COLUMNS 22
#define TALL_ROWS 22

static void read_all(void *context, const Runner *runner)
{
    NewsPanel *panel = context;
    BoxStatus *fresh = &panel->fresh;
    NameList box_courses = box_courses_list(&panel->profile);
    NameList on = presence_list(&panel->profile);
    *fresh = (BoxStatus){.courses = box_courses.count};
    for (int i = 0; i < on.count; i++)
        if (strcmp(on.at[i], panel->profile.player) != 0)
            fresh->names =
                text_of(fresh->others++ ? "%.200s, %s" : "%s%s", fresh->names.text, on.at[i]);
    list_free(&on);
    list_free(&box_courses);
    news_read(&fresh->news, &panel->profile, runner);
}

void news_panel_wake(NewsPanel *panel, App *app)
{
    BoxStatus *shown = &panel->shown;
    if (task_finish(&panel->reading)) {
        const News *news = &panel->fresh.news;
        if (memcmp(news, &shown->news, sizeof *news) != 0)
            for (int i = 0; i < news->count; i++)
                app_announce(app, text_of("%s %s.", news->items[i].who, news->items[i].what).text);
        *shown = panel->fresh;
        if (text_width(shown->names.text) > NAMES_COLUMNS)
            shown->names = text_of("%d player%s", shown->others, plural(shown->others));
    } else if (!panel->reading && profile_is_hosted(app->profile)) {
        panel->profile = *app->profile;
        panel->reading = task_start(read_all, panel);
    }
}

void news_panel_close(NewsPanel *panel)
{
    task_cancel(&panel->reading);
}

int news_panel_rows(const App *app)
{
    return !profile_is_hosted(app->profile) ? 0 : app->surface->rows >= TALL_ROWS ? 2 : 1;
}

void news_panel_paint(const NewsPanel *panel, const App *app, int column)
{
    const News *news = &panel->shown.news;
    Surface *surface = app->surface;
    int rows = news_panel_rows(app);
    int across = int_max((surface->columns - column) / ITEM_COLUMNS, 1);
    for (int i = 0; i < int_min(news->count, rows * across); i++) {
        Rect place = {column + i / rows * ITEM_COLUMNS, surface->rows - 1 - rows + i % rows,
                      ITEM_COLUMNS - 1, 1};
        Writer writer = text_line(surface, place, 0);
        Writer name = writer;
        name.end = int_max(name.end - text_width(news->items[i].what) - 1, name.column + 3);
        text_write(&name, INK_INFO, news->items[i].who);
        writer.column = name.column;
        text_printf(&writer, INK_DIM, " %s", news->items[i].what);
    }
}
