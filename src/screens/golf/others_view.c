#include "screens/golf/others_view.h"

#include "draw/comet.h"
#include "ui/panel.h"

#define TAKEN_BACK_FADE 0.5
#define SOLID_TRAILS 6 /* the ink of this many is shared among all the rest */

static void read_others(void *context, const Runner *runner)
{
    OthersView *others_view = context;
    other_players_read(&others_view->others, &others_view->profile, runner);
    other_players_read_trails(&others_view->others, &others_view->profile, runner);
}

void others_view_load(OthersView *others_view, App *app, const Round *round)
{
    others_view_clear(others_view);
    others_view->profile = *app->profile;
    others_view->others = other_players_at(app->profile, round);
    if (others_view->others.course.count == 0)
        return;
    if (app->instant || others_view->others.day == NO_DAY) {
        other_players_read(&others_view->others, app->profile, NULL);
        app_announce(app, other_players_words(&others_view->others).text);
    } else {
        others_view->task = task_start(read_others, others_view);
    }
}

void others_view_take(OthersView *others_view, App *app)
{
    if (task_finish(&others_view->task) && others_view->others.count) {
        app_announce(app, other_players_words(&others_view->others).text);
        app_redraw(app);
    }
}

void others_view_clear(OthersView *others_view)
{
    task_cancel(&others_view->task);
    other_players_free(&others_view->others);
}

bool others_view_is_shown(const OthersView *others_view)
{
    return !others_view->task && others_view->others.count > 0;
}

Ink others_view_friend_ink(int friend)
{
    static const Ink inks[MOST_FRIENDS] = {INK_SECOND,   INK_THIRD, INK_FOURTH,
                                           INK_WORMHOLE, INK_CREAM, INK_RUST};
    return inks[friend];
}

/* The best on the box have the colours that no friend has. */
static Ink ink_of(const OtherPlayers *others, int index)
{
    return index < others->friend_count ? others_view_friend_ink(others->players[index].friend)
           : index < OTHERS_BEST        ? others_view_friend_ink(index)
                                        : INK_GHOST;
}

static void paint_whole(const HoleView *view, const Trails *trails, Pen pen)
{
    Pen faint = {pen.ink, LAYER_RING, STROKE_SPECK, TAKEN_BACK_FADE};
    for (int i = 0; i < trails->count; i++)
        hole_view_paint_trail(view, trails->shots[i], trails->shots[i].taken_back ? faint : pen);
}

/* When there are many players each leaves only a few dots, so that the ways which many took stand
 * out as lines. */
static void paint_dust(const HoleView *view, Played played, int index, int count)
{
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    int gap = 2 * (count / SOLID_TRAILS + 1);
    flight_simulate(&flight, &view->hole.layout, played.from, played.shot, path);
    for (int step = index % gap; step < flight.steps; step += gap)
        canvas_point(&view->canvas, path[step], (Pen){INK_GHOST, LAYER_PATH, STROKE_SPECK, 0.3});
}

void others_view_paint_trails(const OthersView *others_view, const HoleView *view)
{
    const OtherPlayers *others = &others_view->others;
    int whole = others->friend_count + OTHERS_BEST;
    for (int i = others->trail_count - 1; i >= 0; i--) {
        const Trails *trails = &others->trails[i];
        if (i < whole)
            paint_whole(view, trails, (Pen){ink_of(others, i), LAYER_PATH, STROKE_SPECK, 0.1});
        for (int shot = 0; i >= whole && shot < trails->count; shot++)
            if (!trails->shots[shot].taken_back)
                paint_dust(view, trails->shots[shot], i, others->trail_count - whole);
    }
    paint_whole(view, &others->own_trails, (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_LINE, 0});
}

static void paint_name(Panel *panel, const char *name, int strokes, Ink ink)
{
    Writer writer = panel_line(panel);
    Text figure = text_of("%d", strokes);
    text_right(writer, INK_BRIGHT, figure.text);
    writer.end -= text_width(figure.text) + 1;
    text_write(&writer, ink, name);
}

void others_view_paint_names(const OthersView *others_view, const HoleView *view)
{
    const OtherPlayers *others = &others_view->others;
    Panel panel = {view->canvas.surface, .area = view->panel};
    int room = panel.area.rows - 2; /* but for the heading and the player */
    int shown = others->count > room ? room - 1 : others->count;
    int place = 0;
    int peers = others->friend_count ? int_min(others->friend_count, shown) : shown;
    while (place < peers && others->players[place].strokes < others->own.strokes)
        place++;
    text_right(panel_line(&panel), INK_DIM, "Strokes");
    for (int i = 0; i <= shown; i++) {
        if (i == place)
            paint_name(&panel, "You", others->own.strokes, INK_TRAIL);
        if (i < shown)
            paint_name(&panel, others->players[i].player, others->players[i].strokes,
                       ink_of(others, i));
    }
    if (shown < others->count)
        text_right(panel_line(&panel), INK_DIM, text_of("%d more", others->count - shown).text);
}
