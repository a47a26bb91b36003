#include "screens/golf/hud.h"

#include <string.h>

#include "draw/text.h"
#include "generator/theme.h"
#include "golf/tour.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define NEAR_MISS 10.0
#define NEAR_BEACON 4.0
#define CARD_COLUMNS 32
#define TICK_DEGREES 5

ShownScore hud_score(const Round *round, int player)
{
    Score score = round_score(round, player);
    ShownScore score_shown = {.player = player, .stroke = score.strokes + !score.done};
    for (int i = 0; i < round->players; i++) {
        score_shown.strokes[i] = round_score(round, i).strokes;
        score_shown.totals[i] = round_totals(round, i);
    }
    return score_shown;
}

const char *hud_stars(int stars)
{
    static const char *const rows[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return rows[stars];
}

const char *hud_advice(const CourseHole *hole)
{
    const Hole *layout = &hole->layout;
    return *hole->tip               ? hole->tip
           : layout->beacon_count   ? "Fly through every beacon to open the black hole."
           : hole_moves(layout)     ? "Wind the clock to choose your moment."
           : layout->wormhole_count ? "In at one mouth, out at the one with its letter."
           : layout->nebula_count   ? "A nebula slows the comet, and stops a slow one."
           : layout->belt_count     ? "A belt has no pull, but the comet lands on it."
                                    : "";
}

static const char *ending(const Hole *hole, const Flight *flight)
{
    static const char *const endings[] = {[OUTCOME_SUNK] = "In!",
                                          [OUTCOME_LANDED] = "Landed.",
                                          [OUTCOME_LOST] = "Lost! One penalty stroke.",
                                          [OUTCOME_STOPPED] = "Adrift.",
                                          [OUTCOME_TIMEOUT] = "Out of time."};
    if (flight->outcome == OUTCOME_STOPPED && hole_nebula_at(hole, flight->position) != NO_BODY)
        return "Stopped in the nebula.";
    return flight->belt != NO_BODY ? "Landed on the belt." : endings[flight->outcome];
}

Text hud_result(const Hole *hole, const ShotResult *result, bool alone)
{
    const Flight *flight = &result->flight;
    const char *end = ending(hole, flight);
    int lit = bit_count(flight->lit & ~flight->from.lit);
    int dark = hole->beacon_count - bit_count(flight->lit);
    bool lost = flight->outcome == OUTCOME_LOST;
    if (flight->outcome == OUTCOME_SUNK)
        return text_of("%s", end);
    if (lit && lost)
        return text_of("%s %s dark again.", end, lit == 1 ? "Its beacon is" : "Its beacons are");
    if (!dark && result->miss < NEAR_MISS)
        return text_of("Missed by %.1f. %s", result->miss, end);
    if (lit && !dark)
        return text_of("%s The black hole is open!", end);
    double beacon_miss = result_beacon_miss(result, hole).miss;
    if (beacon_miss < NEAR_BEACON)
        return text_of("Missed a beacon by %.1f. %s", beacon_miss, end);
    if (lit)
        return text_of("%s Beacon%s lit: %d to go.", end, plural(lit), dark);
    if (dark && vec_within(result->nearest, hole->blackhole, SINK_DISTANCE))
        return text_of("%s The black hole is shut: %d beacon%s to go.", end, dark, plural(dark));
    return text_of("%s%s", end, lost || !alone ? "" : " Shoot on from here.");
}

static int figures_width(const char *const *labels, const Text *values, int count, int gap)
{
    int width = 0;
    for (int i = 0; i < count; i++)
        width += gap + text_width(labels[i]) + 1 + text_width(values[i].text);
    return width;
}

void hud_header(const HoleView *view, const Round *round, const ShownScore *score_shown)
{
    static const char *const labels[] = {"Hole", "Par", "Stroke", "Score"};
    Surface *surface = view->canvas.surface;
    const Totals *totals = &score_shown->totals[score_shown->player];
    int theme = theme_number(&round->course_id);
    int gap = surface->columns >= (theme < 0 ? 76 : 84) ? 2 : 1;
    int over = totals->strokes - totals->par;
    bool open_ended = round_rules(round)->ends_over_par || round_is_one_hole(round);
    int limit = round->now.par + PICK_UP_OVER_PAR;
    /* One lost comet could end the hole. */
    bool near_limit = surface->columns >= 70 && score_shown->stroke + 2 >= limit;
    Text values[] = {
        text_of(open_ended ? "%d" : "%d/%d", round_shown_number(round, round->hole),
                round_rules(round)->journey ? JOURNEY_HOLES : round->first + round->length),
        text_of("%d", round->now.par),
        text_of(near_limit ? "%d/%d" : "%d", score_shown->stroke, limit),
        text_of("%d", totals->points)};
    Text to_par = text_of(" (%s)", score_to_par(over).text);
    Writer writer = dialog_header(view->app, surface, "");
    Writer title = writer;
    const char *name = round->course.name;
    Text date = day_text(round->course_id.kind == COURSE_DAILY ? round->course_id.day : 0);
    /* The name has at least the room of a date. If the figures do not fit beside that, the points
     * are left out, and then the number of holes. */
    int room = writer.end - writer.column - text_width(to_par.text) - text_width(date.text);
    int count = COUNT(labels);
    count -= figures_width(labels, values, count, gap) > room;
    if (figures_width(labels, values, count, gap) > room)
        values[0].text[strcspn(values[0].text, "/")] = '\0';
    title.end = title.column + text_width(date.text) +
                int_max(room - figures_width(labels, values, count, gap), 0);
    if (round->course_id.kind == COURSE_DAILY && text_width(name) > title.end - title.column)
        name = date.text;
    text_write(&title, INK_ACCENT, name);
    if (theme >= 0 && text_width(theme_get(theme)->name) < title.end - title.column)
        text_printf(&title, INK_INFO, " %s", theme_get(theme)->name);
    writer.column = title.column;
    for (int i = 0; i < count; i++) {
        text_printf(&writer, INK_DIM, "%*s%s ", gap, "", labels[i]);
        text_write(&writer, INK_BRIGHT, values[i].text);
    }
    text_write(&writer, palette_over_par(over), to_par.text);
}

/* With a button at each end, if those are wanted. Returns their row. */
static Rect paint_dial(Panel *panel, const char *label, Text value, bool buttons)
{
    bool wide = panel_is_wide(panel);
    panel_reading(panel, label, INK_BRIGHT, buttons ? "%s " : "%s", value.text);
    Rect row = {panel->area.column, panel->area.row + panel->line - 1, panel->area.columns, 1};
    if (wide)
        row = (Rect){row.column + row.columns - 8, row.row, 8, 1};
    if (buttons) {
        surface_put(panel->surface, row.column, row.row, U'◂', INK_ACCENT, LAYER_TEXT);
        surface_put(panel->surface, row.column + row.columns - 1, row.row, U'▸', INK_ACCENT,
                    LAYER_TEXT);
    }
    return row;
}

/* A cell of the field spans many degrees of aim. This scale moves by a cell for each, and shows
 * where the last shot was. */
static void paint_scale(Panel *panel, const HoleView *view, int angle)
{
    Writer writer = panel_line(panel);
    int half = (panel->area.columns - 1) / 2;
    int last = view->last.flight.steps > 0
                   ? (view->last.shot.angle + SHOT_DEGREE / 2) / SHOT_DEGREE % 360
                   : -1;
    writer.column = writer.end - 2 * half - 1;
    for (int i = -half; i <= half; i++) {
        int degrees = int_wrap((angle + SHOT_DEGREE / 2) / SHOT_DEGREE + i, 360);
        text_write(&writer,
                   i == 0            ? INK_DOTS
                   : degrees == last ? palette_player(view->player)
                                     : INK_EDGE,
                   i == 0                   ? "▲"
                   : degrees == last        ? "●"
                   : degrees % TICK_DEGREES ? "·"
                                            : "│");
    }
}

static void paint_aim(Panel *panel, const HoleView *view, Shot aim, HudButtons *buttons)
{
    HudButtons rows = {0};
    rows.angle = paint_dial(panel, "Angle", text_of("%.1f", shot_degrees(aim)), buttons);
    paint_scale(panel, view, aim.angle);
    rows.power = paint_dial(panel, "Power", text_of("%d", aim.power), buttons);
    if (panel_is_tall(panel)) {
        Writer writer = panel_line(panel);
        text_gauge(&writer, INK_FLAME, panel->area.columns, (double)aim.power / SHOT_MAX_POWER);
    }
    if (hole_moves(&view->hole.layout))
        rows.wait = paint_dial(panel, "Wait", text_of("%d", aim.wait), buttons);
    panel_gap(panel);
    if (buttons && panel->line < panel->area.rows) {
        rows.shoot =
            (Rect){panel->area.column, panel->area.row + panel->line, panel->area.columns, 1};
        surface_fill(panel->surface, rows.shoot, INK_BAR);
        text_centre(panel_line(panel), INK_BRIGHT, "Shoot");
        panel_gap(panel);
    }
    if (buttons)
        *buttons = rows;
}

static void paint_beacons(Panel *panel, const HoleView *view)
{
    int lit = bit_count(hole_view_lit(view));
    int all = view->hole.layout.beacon_count;
    if (all == 0)
        return;
    panel_reading(panel, "Beacons", lit == all ? INK_GOOD : INK_GOLD, "%d of %d", lit, all);
    panel_gap(panel);
}

static void paint_last(Panel *panel, const HoleView *view)
{
    Shot last = view->last.shot;
    Ink ink = palette_player(view->player);
    if (view->last.flight.steps == 0)
        return;
    panel_reading(panel, "Last aim", ink, "%.1f", shot_degrees(last));
    panel_reading(panel, "", ink, "%d", last.power);
    if (last.wait)
        panel_reading(panel, "", ink, "%d", last.wait);
    panel_gap(panel);
}

/* The latest holes against par, at the foot of the panel. */
static void paint_holes(Panel *panel, const Round *round, int player)
{
    int across = panel_is_wide(panel) ? 1 : 3;
    int count = int_min(round->hole, int_min(panel->area.rows - panel->line - 1, 18) * across);
    if (count <= 0)
        return;
    count -=
        int_wrap(count - round->hole, across); /* whole rows go, so that holes keep their columns */
    Writer writer = panel_line(panel);
    text_printf(&writer, INK_DIM,
                across == 1            ? "Hole Par"
                : count == round->hole ? "Card"
                                       : "From %d",
                round_shown_number(round, round->hole - count));
    text_right(writer, INK_DIM, across == 1 ? "Strokes" : "");
    for (int i = 0; i < count; i++) {
        int hole = round->hole - count + i;
        int par = course_par(&round->course, hole);
        int strokes = round->scores[hole][player].strokes;
        if (i % across == 0)
            writer = panel_line(panel);
        if (across == 1) {
            text_printf(&writer, INK_TEXT, "%4d %3d", round_shown_number(round, hole), par);
            text_right(writer, palette_over_par(strokes - par), text_of("%d", strokes).text);
        } else {
            text_printf(&writer, palette_over_par(strokes - par), i % across ? "%3s" : "%2s",
                        score_to_par(strokes - par).text);
        }
    }
}

/* Against par, after the holes that are over. */
static void paint_bots(Panel *panel, const ShownScore *score_shown)
{
    if (!score_shown->match.on || panel->area.rows - panel->line <= BOTS)
        return;
    Writer heading = panel_line(panel);
    text_write(&heading, INK_DIM, "Bots");
    for (int bot = 0; bot < BOTS; bot++) {
        int over = match_total(&score_shown->match, bot) - score_shown->totals[0].par;
        Writer writer = panel_line(panel);
        text_write(&writer, INK_GHOST, match_bot_names[bot]);
        text_right(writer, INK_TEXT, score_to_par(over).text);
    }
    panel_gap(panel);
}

/* Each in the colour of that comet, with its mark and its strokes on this hole. */
static void paint_players(Panel *panel, const Round *round, const ShownScore *score_shown)
{
    for (int player = 0; player < round->players; player++) {
        const Totals *totals = &score_shown->totals[player];
        bool up = player == score_shown->player;
        if (!up && !panel_is_tall(panel))
            continue;
        if (up)
            surface_fill(
                panel->surface,
                (Rect){panel->area.column, panel->area.row + panel->line, panel->area.columns, 1},
                INK_BAR);
        Writer writer = panel_line(panel);
        Text score = panel_is_wide(panel)
                         ? text_of(" %d %3s", score_shown->strokes[player],
                                   score_to_par(totals->strokes - totals->par).text)
                         : text_of(" %d", score_shown->strokes[player]);
        Writer name = writer;
        name.end -= text_width(score.text);
        text_printf(&name, palette_player(player), *round->seats[player] ? "%d %s" : "P%d",
                    player + 1, round->seats[player]);
        text_right(writer, INK_BRIGHT, score.text);
    }
    panel_gap(panel);
}

void hud_panel(const HoleView *view, const Round *round, const ShownScore *score_shown, Shot aim,
               HudButtons *buttons)
{
    Panel panel = {view->canvas.surface, view->panel, 0};
    if (round->players > 1)
        paint_players(&panel, round, score_shown);
    paint_aim(&panel, view, aim, buttons);
    paint_beacons(&panel, view);
    if (*score_shown->note) {
        panel.line +=
            text_wrap_from(panel.surface, panel.area, panel.line, INK_GHOST, score_shown->note);
        panel_gap(&panel);
    }
    paint_last(&panel, view);
    paint_bots(&panel, score_shown);
    paint_holes(&panel, round, score_shown->player);
}

static void describe(Writer writer, const Round *round, int player)
{
    Score score = round_score(round, player);
    Text how = !score.sunk     ? text_of("the limit")
               : score.assists ? text_of("%d assist%s", score.assists, plural(score.assists))
                               : text_of("par %d", round->now.par);
    if (round->players == 1) {
        text_centre(writer, INK_TEXT,
                    text_of("%d stroke%s, %s  +%d", score.strokes, plural(score.strokes), how.text,
                            score.points)
                        .text);
        return;
    }
    Text result =
        text_of(" %s %2d %+5d", score_name(score, round->now.par), score.strokes, score.points);
    text_right(writer, INK_TEXT, result.text);
    writer.end -= text_width(result.text);
    text_write(&writer, palette_player(player), round_player_name(round, player).text);
}

static Text bots_took(const Match *match)
{
    Text text = {"Bots:"};
    for (int bot = 0; bot < BOTS; bot++)
        text = text_of("%s%s %s %d", text.text, bot ? "," : "", match_bot_names[bot],
                       match->strokes[bot][match->holes - 1]);
    return text;
}

void hud_card(const HoleView *view, const Round *round, const ShownScore *score_shown, int stars)
{
    Surface *surface = view->canvas.surface;
    Rect field = view->canvas.area;
    Score score = round_score(round, 0);
    int winner = round_hole_winner(round);
    Text name = round->players == 1 ? text_of("%s", score_name(score, round->now.par))
                : winner < 0        ? text_of("The hole is halved")
                             : text_of("%s wins the hole", round_player_name(round, winner).text);
    bool with_banner = round->players == 1 && score.sunk && score.strokes <= round->now.par &&
                       surface->rows >= 20 && banner_width(name.text) + 6 <= surface->columns;
    int above = with_banner ? banner_rows(surface, true) : 0;
    Rect card = {.columns = int_max(with_banner ? banner_width(name.text) + 6 : 0,
                                    CARD_COLUMNS + 6 * (round->players > 1)),
                 .rows = above + round->players + (stars >= 0 || score_shown->match.holes) + 2};
    card.column = int_max(field.column + (field.columns - card.columns) / 2, 0);
    card.row = field.row + (field.rows - card.rows) / 2;
    surface_find_room(
        surface,
        card.columns <= field.columns ? field : (Rect){0, field.row, surface->columns, field.rows},
        &card);
    Rect room = dialog_box_at(surface, name.text, card);
    if (with_banner)
        banner_paint(surface, room.column + (room.columns - banner_width(name.text)) / 2, room.row,
                     name.text, true, score.strokes < round->now.par ? INK_GOLD : INK_TRAIL);
    for (int player = 0; player < round->players; player++)
        describe(text_line(surface, room, above + player), round, player);
    if (stars >= 0)
        text_centre(text_line(surface, room, room.rows - 1), INK_ACCENT, hud_stars(stars));
    else if (score_shown->match.holes)
        text_centre(text_line(surface, room, room.rows - 1), INK_GHOST,
                    bots_took(&score_shown->match).text);
}
