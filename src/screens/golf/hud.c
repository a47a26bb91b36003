#include "screens/golf/hud.h"

#include <stdlib.h>

#include "draw/text.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define NEAR_MISS 10.0
#define PLACES 5 /* each way, that are tried for a card */

Standing hud_standing(const Round *round, int player)
{
    Score score = round_score(round, player);
    Standing standing = {.player = player, .stroke = score.strokes + !score.done};
    for (int i = 0; i < round->players; i++) {
        standing.strokes[i] = round_score(round, i).strokes;
        standing.totals[i] = round_totals(round, i);
    }
    return standing;
}

const char *hud_stars(int stars)
{
    static const char *const rows[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return rows[stars];
}

Text hud_result(const ShotResult *result)
{
    static const char *const endings[] = {[OUTCOME_SUNK] = "In!",
                                          [OUTCOME_LANDED] = "Landed.",
                                          [OUTCOME_LOST] = "Lost! One penalty stroke.",
                                          [OUTCOME_STOPPED] = "Adrift.",
                                          [OUTCOME_TIMEOUT] = "Out of time."};
    Outcome outcome = result->flight.outcome;
    if (result->miss > 0 && result->miss < NEAR_MISS)
        return text_of("Missed by %.1f. %s", result->miss, endings[outcome]);
    return text_of("%s%s", endings[outcome],
                   outcome == OUTCOME_LOST || outcome == OUTCOME_SUNK ? ""
                                                                      : " Shoot on from here.");
}

void hud_header(const HoleView *view, const Round *round, const Standing *standing)
{
    static const char *const labels[][4] = {{"  Hole ", "  Par ", "  Stroke ", "  Score "},
                                            {" Hole ", " Par ", " Stroke ", " Score "},
                                            {" H", " Par ", " St ", " "}};
    Surface *surface = view->canvas.surface;
    const Totals *totals = &standing->totals[standing->player];
    int size = surface->columns >= 76 ? 0 : surface->columns >= 70 ? 1 : 2;
    int over = totals->strokes - totals->par;
    bool open_ended =
        round->mode == MODE_ENDLESS || (round->length == 1 && round->mode == MODE_PRACTICE);
    const Text values[] = {text_of(open_ended ? "%d" : "%d/%d", round_number(round, round->hole),
                                   round->first + round->length),
                           text_of("%d", round->now.par), text_of("%d", standing->stroke),
                           text_of("%d", totals->points)};
    Text to_par = text_of(size < 2 ? " (%s)" : " %s", score_to_par(over).text);
    int width = text_width(to_par.text);
    for (int i = 0; i < 4; i++)
        width += text_width(labels[size][i]) + text_width(values[i].text);

    Writer writer = dialog_header(view->app, surface, "");
    Writer title = writer;
    const char *name = round->course.name;
    Text date = day_text(round->course_id.kind == COURSE_DAILY ? round->course_id.day : 0);
    title.end = int_max(title.end - width, title.column + text_width(date.text));
    if (round->course_id.kind == COURSE_DAILY && text_width(name) > title.end - title.column)
        name = date.text;
    text_write(&title, INK_ACCENT, name);
    writer.column = title.column;
    for (int i = 0; i < 4; i++) {
        text_write(&writer, INK_DIM, labels[size][i]);
        text_write(&writer, INK_BRIGHT, values[i].text);
    }
    text_write(&writer, palette_over_par(over), to_par.text);
    panel_caption(&view->canvas, round->now.name);
}

static void paint_aim(Panel *panel, const HoleView *view, Shot aim, const Preview *preview)
{
    panel_reading(panel, "Angle", INK_BRIGHT, "%.1f", shot_degrees(aim));
    panel_reading(panel, "Power", INK_BRIGHT, "%d", aim.power);
    if (panel_is_tall(panel)) {
        Writer writer = panel_line(panel);
        text_gauge(&writer, INK_FLAME, panel->area.columns, (double)aim.power / SHOT_MAX_POWER);
    }
    if (hole_moves(&view->hole.layout)) {
        panel_reading(panel, "Wait", INK_BRIGHT, "%d", aim.wait);
    }
    panel_gap(panel);
    /* A cell spans many degrees of aim; these figures show each one. */
    if (preview && preview->count > 0) {
        Vec end = preview->dots[preview->count - 1];
        panel_reading(panel, "Dots end", INK_DOTS, "x %5.1f", end.x);
        panel_reading(panel, "", INK_DOTS, "y %5.1f", end.y);
        panel_gap(panel);
    }
    if (view->last.flight.steps > 0) {
        Shot last = view->last.shot;
        panel_reading(panel, "Last aim", INK_TEXT, "%.1f", shot_degrees(last));
        panel_reading(panel, "", INK_TEXT, "%d", last.power);
        if (last.wait)
            panel_reading(panel, "", INK_TEXT, "%d", last.wait);
    }
}

static void paint_holes(Panel *panel, const Round *round, int player)
{
    int room = panel->area.rows - ++panel->line - 1;
    if (room <= 0 || round->hole == 0)
        return;
    Writer writer = panel_line(panel);
    text_write(&writer, INK_DIM, "Hole Par");
    text_right(writer, INK_DIM, "Strokes");
    for (int hole = int_max(round->hole - room, 0); hole < round->hole; hole++) {
        int par = course_par(&round->course, hole);
        int strokes = round->scores[hole][player].strokes;
        writer = panel_line(panel);
        text_printf(&writer, INK_TEXT, "%4d %3d", round_number(round, hole), par);
        text_right(writer, palette_over_par(strokes - par), text_of("%d", strokes).text);
    }
}

void hud_panel(const HoleView *view, const Round *round, const Standing *standing, Shot aim,
               const Preview *preview)
{
    Panel panel = {view->canvas.surface, view->panel, 0};

    for (int player = 0; round->players > 1 && player < round->players; player++) {
        const Totals *totals = &standing->totals[player];
        if (player != standing->player && !panel_is_tall(&panel))
            continue;
        Writer writer = panel_line(&panel);
        text_printf(&writer, player == standing->player ? INK_ACCENT : INK_DIM, "%sP%d",
                    player == standing->player ? "▸" : " ", player + 1);
        text_printf(&writer, INK_BRIGHT, " %d", standing->strokes[player]);
        text_right(writer, INK_TEXT, score_to_par(totals->strokes - totals->par).text);
    }
    paint_aim(&panel, view, aim, preview);
    if (*standing->note) {
        panel_gap(&panel);
        panel.line +=
            text_wrap_from(panel.surface, panel.area, panel.line, INK_GHOST, standing->note);
    }
    if (panel_is_wide(&panel))
        paint_holes(&panel, round, standing->player);
}

static Text describe(const Round *round, int player)
{
    Score score = round_score(round, player);
    if (round->players > 1)
        return text_of("P%d  %-12s %2d  +%-4d", player + 1, score_name(score, round->now.par),
                       score.strokes, score.points);
    Text how = score.assists ? text_of("%d assist%s", score.assists, plural(score.assists))
                             : text_of("par %d", round->now.par);
    return text_of("%d stroke%s, %s  +%d", score.strokes, plural(score.strokes), how.text,
                   score.points);
}

/* Where it hides the least of the winning flight, and otherwise near the middle. */
static Rect card_place(const HoleView *view, int columns, int rows)
{
    const Canvas *canvas = &view->canvas;
    Rect field = canvas->area;
    int across = int_max(field.columns - columns - 2, 0);
    int down = int_max(field.rows - rows - 2, 0);
    Rect best = {0};
    int least = INT32_MAX;
    for (int place = 0; place < PLACES * PLACES; place++) {
        int x = place % PLACES;
        int y = place / PLACES;
        Rect card = {int_min(field.column + 1, canvas->surface->columns - columns) +
                         across * x / (PLACES - 1),
                     field.row + 1 + down * y / (PLACES - 1), columns, rows};
        Rect reach = {card.column - 2, card.row - 1, columns + 4, rows + 2};
        int cost = abs(x - PLACES / 2) + abs(y - PLACES / 2);
        for (int i = 0; i < view->last.flight.steps; i += 4) {
            Rect at = canvas_cell(canvas, view->last.path[view->last.flight.steps - 1 - i]);
            cost += rect_holds(reach, at.column, at.row) ? (i == 0 ? 100 : PLACES) : 0;
        }
        if (cost < least) {
            least = cost;
            best = card;
        }
    }
    return best;
}

void hud_card(const HoleView *view, const Round *round, int stars)
{
    Surface *surface = view->canvas.surface;
    Score score = round_score(round, 0);
    const char *name = round->players > 1 ? "" : score_name(score, round->now.par);
    bool half = surface->look.glyphs == GLYPHS_BRAILLE;
    bool proud = *name && score.sunk && score.strokes <= round->now.par && surface->rows >= 20 &&
                 banner_width(name) + 6 <= surface->columns;
    int above = !proud ? 0 : half ? BANNER_HALF_ROWS : BANNER_ROWS;
    int columns = int_max(proud ? banner_width(name) + 6 : 0, 32);
    Rect room = dialog_box_at(surface, name,
                              card_place(view, columns, above + round->players + (stars >= 0) + 2));
    if (proud) {
        Ink ink = score.strokes < round->now.par ? INK_ACCENT : INK_INFO;
        Ink foot = score.strokes < round->now.par ? INK_FLAME : INK_INFO;
        banner_paint(surface, room.column + (room.columns - banner_width(name)) / 2, room.row, name,
                     half, (Ink[]){ink, ink, ink, foot, foot});
    }
    for (int player = 0; player < round->players; player++)
        text_centre(text_line(surface, room, above + player), INK_TEXT,
                    describe(round, player).text);
    if (stars >= 0)
        text_centre(text_line(surface, room, room.rows - 1), INK_ACCENT, hud_stars(stars));
}
