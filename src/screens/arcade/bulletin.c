#include "screens/arcade/bulletin.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/presence.h"
#include "draw/text.h"

#define ITEM_COLUMNS 39
#define NAMES_COLUMNS 22
#define TALL_ROWS 22

static void read_all(void *context, const Runner *runner)
{
    Bulletin *bulletin = context;
    Notices *fresh = &bulletin->fresh;
    NameList box_courses = box_courses_list(&bulletin->profile);
    NameList on = presence_list(&bulletin->profile);
    *fresh = (Notices){.courses = box_courses.count};
    for (int i = 0; i < on.count; i++)
        if (strcmp(on.at[i], bulletin->profile.player) != 0)
            fresh->names =
                text_of(fresh->others++ ? "%.200s, %s" : "%s%s", fresh->names.text, on.at[i]);
    list_free(&on);
    list_free(&box_courses);
    news_read(&fresh->news, &bulletin->profile, runner);
}

void bulletin_wake(Bulletin *bulletin, App *app)
{
    Notices *shown = &bulletin->shown;
    if (task_finish(&bulletin->reading)) {
        const News *news = &bulletin->fresh.news;
        if (memcmp(news, &shown->news, sizeof *news) != 0)
            for (int i = 0; i < news->count; i++)
                app_announce(app, text_of("%s %s.", news->items[i].who, news->items[i].what).text);
        *shown = bulletin->fresh;
        if (text_width(shown->names.text) > NAMES_COLUMNS)
            shown->names = text_of("%d player%s", shown->others, plural(shown->others));
    } else if (!bulletin->reading && profile_is_hosted(app->profile)) {
        bulletin->profile = *app->profile;
        bulletin->reading = task_start(read_all, bulletin);
    }
}

void bulletin_close(Bulletin *bulletin)
{
    task_cancel(&bulletin->reading);
}

int bulletin_rows(const App *app)
{
    return !profile_is_hosted(app->profile) ? 0 : app->surface->rows >= TALL_ROWS ? 2 : 1;
}

void bulletin_paint(const Bulletin *bulletin, const App *app, int column)
{
    const News *news = &bulletin->shown.news;
    Surface *surface = app->surface;
    int rows = bulletin_rows(app);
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
