#include "screens/golf/hud.h"

#include <string.h>

#include "draw/text.h"
#include "generator/theme.h"
#include "golf/tour.h"
#include "screens/golf/words.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define PIPS 8 /* mulligans, above which they are shown as a number */

ShownScore hud_score(const Round *round, int player)
{
    Score score = round_score(round, player);
    ShownScore score_shown = {.player = player,
                              .stroke = score.strokes + !score.done,
                              .mulligans = round_mulligans_left(round, player)};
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

static void paint_aim(Panel *panel, const HoleView *view, Shot aim, HudButtons *buttons)
{
    HudButtons rows = {0};
    rows.angle = paint_dial(panel, "Angle", text_of("%.1f", shot_degrees(aim)), buttons);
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
    panel_reading(panel, "Beacons", lit == all ? INK_BRIGHT : INK_GOLD, "%d of %d", lit, all);
    panel_gap(panel);
}

static void paint_mulligans(Panel *panel, int left)
{
    Text pips = left > PIPS ? text_of("%d", left) : text_of("%s", left ? "" : "none");
    for (int i = 0; left <= PIPS && i < left; i++)
        pips = text_of("%s●", pips.text);
    panel_reading(panel, panel->area.columns > PIPS ? "Mulligans" : "Mulligan",
                  left ? INK_INFO : INK_DIM, "%s", pips.text);
    panel_gap(panel);
}

/* The key to the fan, newest first. */
static void paint_tries(Panel *panel, const Fan *fan)
{
    if (fan->count == 0 || panel->area.rows - panel->line < 2)
        return;
    panel_reading(panel, fan->count == 1 ? "Last try" : "Tries", INK_DIM, "%s", "");
    for (int number = fan->count - 1; number >= fan_oldest(fan); number--) {
        Text aim = fan_aim(fan, number);
        char *rest = strrchr(aim.text, ' ');
        if (text_width(aim.text) > panel->area.columns) {
            *rest++ = '\0';
            panel_reading(panel, "", fan_ink(fan, number), "%s", aim.text);
            panel_reading(panel, "", fan_ink(fan, number), "%s", rest);
        } else {
            panel_reading(panel, "", fan_ink(fan, number), "%s", aim.text);
        }
    }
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
                                       : "Hole %d on",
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
    if (round_has_mulligans(round))
        paint_mulligans(&panel, score_shown->mulligans);
    paint_beacons(&panel, view);
    if (*score_shown->note) {
        panel.line +=
            text_wrap_from(panel.surface, panel.area, panel.line, INK_GHOST, score_shown->note);
        panel_gap(&panel);
    }
    paint_tries(&panel, &view->fan);
    paint_bots(&panel, score_shown);
    paint_holes(&panel, round, score_shown->player);
}

static Text bots_took(const Match *match)
{
    Text text = {""};
    for (int bot = 0; bot < BOTS; bot++)
        text = text_of("%s%s %s %d", text.text, bot ? "," : "", match_bot_names[bot],
                       match->strokes[bot][match->holes - 1]);
    return text;
}

void hud_banner(const HoleView *view, const Round *round)
{
    Surface *surface = view->canvas.surface;
    Rect field = view->canvas.area;
    Score score = round_score(round, 0);
    Text verdict = words_verdict(round);
    Rect room = {.columns = banner_width(verdict.text) + 2, .rows = banner_rows(surface, true) + 1};
    room.column = field.column + (field.columns - room.columns) / 2;
    if (round->players == 1 && score.sunk && score.strokes <= round->now.par &&
        3 * room.rows < field.rows && surface_find_room(surface, field, &room))
        banner_paint(surface, room.column + 1, room.row + 1, verdict.text, true,
                     score.strokes < round->now.par ? INK_GOLD : INK_TRAIL);
}

void hud_result(const HoleView *view, const Round *round, const ShownScore *score_shown, int stars)
{
    Surface *surface = view->canvas.surface;
    Text verdict = words_verdict(round);
    Text words = words_score(round);
    Text more = text_of("%s%s", words.text,
                        score_shown->match.holes ? bots_took(&score_shown->match).text : "");
    if (stars >= 0)
        verdict = text_of("%s %s", verdict.text, hud_stars(stars));
    int room = surface->columns - text_width(verdict.text) - 3;
    if (text_width(words.text) > room)
        panel_message(surface, "", INK_TEXT, text_of("%s  %s", verdict.text, words.text).text);
    else
        panel_message(surface, verdict.text, INK_TEXT,
                      text_width(more.text) > room ? words.text : more.text);
}
