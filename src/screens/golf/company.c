#include "screens/golf/company.h"

#include "draw/comet.h"
#include "ui/panel.h"

#define COLOURED 3     /* the best few have a colour each */
#define SOLID_TRAILS 6 /* the ink of this many is shared among all the rest */

static void gather(void *context, const Runner *runner)
{
    Company *company = context;
    crowd_read(&company->crowd, &company->profile, runner);
}

void company_gather(Company *company, App *app, const Round *round)
{
    if (!crowd_gathers(app->profile, round))
        return;
    company->profile = *app->profile;
    company->crowd = crowd_at(app->profile, round);
    if (app->instant) {
        gather(company, NULL);
        app_announce(app, crowd_words(&company->crowd).text);
    } else {
        company->gathering = task_start(gather, company);
    }
}

void company_take(Company *company, App *app)
{
    if (task_finish(&company->gathering) && company->crowd.count) {
        app_announce(app, crowd_words(&company->crowd).text);
        app_redraw(app);
    }
}

void company_dismiss(Company *company)
{
    task_cancel(&company->gathering);
    crowd_free(&company->crowd);
}

bool company_is_here(const Company *company)
{
    return !company->gathering && company->crowd.count > 0;
}

static Ink ink_of(int index)
{
    return index < COLOURED ? palette_player(index + 1) : INK_GHOST;
}

/* Each of a large crowd leaves only a few dots, so the ways that many took stand out as lines. */
static void paint_dust(const HoleView *view, Played played, int index, int count)
{
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    int gap = 2 * (count / SOLID_TRAILS + 1);
    flight_simulate(&flight, &view->hole.layout, played.from, played.shot, path);
    for (int step = index % gap; step < flight.steps; step += gap)
        canvas_point(&view->canvas, path[step], (Pen){INK_GHOST, LAYER_PATH, STROKE_SPECK, 0.3});
}

void company_paint_trails(const Company *company, const HoleView *view)
{
    const Crowd *crowd = &company->crowd;
    for (int i = crowd->count - 1; i >= 0; i--) {
        const Try *shots = &crowd->fellows[i].shots;
        for (int shot = 0; shot < shots->count; shot++)
            if (i < COLOURED)
                hole_view_paint_trail(view, shots->shots[shot],
                                      (Pen){ink_of(i), LAYER_PATH, STROKE_SPECK, 0.15});
            else
                paint_dust(view, shots->shots[shot], i, crowd->count - COLOURED);
    }
    for (int shot = 0; shot < crowd->own.shots.count; shot++)
        hole_view_paint_trail(view, crowd->own.shots.shots[shot],
                              (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_LINE, 0});
}

static void paint_name(Panel *panel, const char *name, int strokes, Ink ink)
{
    Writer writer = panel_line(panel);
    Text figure = text_of("%d", strokes);
    text_right(writer, INK_BRIGHT, figure.text);
    writer.end -= text_width(figure.text) + 1;
    text_write(&writer, ink, name);
}

void company_paint_names(const Company *company, const HoleView *view)
{
    const Crowd *crowd = &company->crowd;
    Panel panel = {view->canvas.surface, .area = view->panel};
    int room = panel.area.rows - 2; /* but for the heading and the player */
    int shown = crowd->count > room ? room - 1 : crowd->count;
    int place = 0;
    while (place < shown && crowd->fellows[place].strokes < crowd->own.strokes)
        place++;
    text_right(panel_line(&panel), INK_DIM, "Strokes");
    for (int i = 0; i <= shown; i++) {
        if (i == place)
            paint_name(&panel, "You", crowd->own.strokes, INK_TRAIL);
        if (i < shown)
            paint_name(&panel, crowd->fellows[i].player, crowd->fellows[i].strokes, ink_of(i));
    }
    if (shown < crowd->count)
        text_right(panel_line(&panel), INK_DIM, text_of("%d more", crowd->count - shown).text);
}
