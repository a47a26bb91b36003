#include "screens/golf/mosaic.h"

#include <string.h>

#include "draw/climate.h"
#include "draw/comet.h"
#include "draw/field.h"
#include "draw/text.h"
#include "draw/thumbnail.h"
#include "screens/golf/others_view.h"
#include "ui/panel.h"

#define PAUSE_STEPS 60 /* before the launch, for the eye to find the comet */
#define SLOW_LINK_ORBIT_STEPS 36
#define MOST_TRIES 6 /* that were taken back, of those drawn on one hole */
#define TRY_DOT_STEPS 8
#define CHIP_COLUMNS 6
#define WIDE_COLUMNS 110

/* Slots in rows, of which the large picture takes a square. Each has a caption above it. */
typedef struct {
    int across, down, span;
} Grid;

void mosaic_turn_to(Mosaic *mosaic, int page, int best_shot)
{
    const Round *round = mosaic->round;
    mosaic->first = page * HOLES_A_PAGE;
    mosaic->count = int_min(round->hole + 1 - mosaic->first, HOLES_A_PAGE);
    mosaic->best = highlight_find(round, mosaic->first, mosaic->count);
    mosaic->best_of_round = mosaic->best.index == best_shot;
    mosaic->flying = false;
    mosaic->effects.count = 0;
    course_get(&round->course, mosaic->best.played.hole, &mosaic->hole);
    result_fly(&mosaic->shot, &mosaic->hole.layout, mosaic->best.played.from,
               mosaic->best.played.shot, 0);
    app_redraw(mosaic->app);
}

void mosaic_launch(Mosaic *mosaic)
{
    mosaic->flying = true;
    mosaic->step = -PAUSE_STEPS;
    app_redraw(mosaic->app);
}

bool mosaic_is_moving(const Mosaic *mosaic)
{
    return mosaic->flying || mosaic->effects.count > 0;
}

static void add_effect(Mosaic *mosaic, EffectKind kind, Ink ink, double size)
{
    if (!app_reduced_motion(mosaic->app))
        effects_add(&mosaic->effects, (Effect){kind, mosaic->shot.path[mosaic->step - 1], ink, size,
                                               .steps = 30 + 2 * (int)size});
}

void mosaic_step(Mosaic *mosaic)
{
    effects_step(&mosaic->effects);
    if (!mosaic->flying || ++mosaic->step <= 0)
        return;
    int what = mosaic->shot.what[mosaic->step - 1];
    if (what & STEP_JUMPED)
        add_effect(mosaic, EFFECT_RIPPLE, INK_WORMHOLE, 12);
    if (what & (STEP_ASSISTED | STEP_LIT))
        add_effect(mosaic, EFFECT_SPARKS, INK_GOLD, 10);
    mosaic->flying = mosaic->step < mosaic->shot.flight.steps;
    if (!mosaic->flying && mosaic->best.outcome == OUTCOME_SUNK) {
        add_effect(mosaic, EFFECT_FLASH, INK_HOLE, 34);
        add_effect(mosaic, EFFECT_SPARKS, INK_GOLD, 30);
    }
    if (!mosaic->flying || what & STEP_LIT)
        app_redraw(mosaic->app);
}

static int best_hole(const Mosaic *mosaic)
{
    return mosaic->best.played.hole;
}

static Ink best_ink(const Mosaic *mosaic)
{
    const Round *round = mosaic->round;
    return round->players > 1 ? palette_player(mosaic->best.played.player) : INK_GOLD;
}

static Pen best_pen(const Mosaic *mosaic)
{
    return (Pen){best_ink(mosaic), LAYER_PATH, STROKE_LINE, 0};
}

static BeaconSet lit_so_far(const Mosaic *mosaic)
{
    BeaconSet lit = mosaic->shot.flight.from.lit;
    for (int step = 0; step < mosaic->step; step++)
        lit |= hole_beacons_at(&mosaic->hole.layout, mosaic->shot.path[step]);
    return lit;
}

static void paint_dotted(const Canvas *canvas, const Hole *hole, const Played *played, Pen pen)
{
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    flight_simulate(&flight, hole, played->from, played->shot, path);
    for (int step = 0; step < flight.steps; step += TRY_DOT_STEPS)
        canvas_point(canvas, path[step], pen);
}

/* The latest shots that were taken back show how the line was found. */
static void paint_tries(const Round *round, const Canvas *canvas, const Hole *hole, int index)
{
    for (int i = round->shot_count - 1, drawn = 0; i >= 0 && drawn < MOST_TRIES; i--) {
        const Played *played = &round->shots[i];
        if (played->hole != index || !played->taken_back)
            continue;
        paint_dotted(canvas, hole, played,
                     (Pen){palette_player(played->player), LAYER_PATH, STROKE_SPECK, 0.35});
        drawn++;
    }
}

/* So small a picture has room only for the shot with which each friend ended the hole. */
static void paint_friends(const FriendShots *shots, const Canvas *canvas, const Hole *hole,
                          int index)
{
    for (int i = 0; i < shots->count; i++) {
        const Played *played = &shots->at[i];
        if (played->hole == index && (i + 1 == shots->count || played[1].hole != index ||
                                      played[1].player != played->player))
            paint_dotted(
                canvas, hole, played,
                (Pen){others_view_friend_ink(played->player), LAYER_RING, STROKE_SPECK, 0.2});
    }
}

/* It lies the way round that it was played, or the player would not know it again. The planets are
 * where the last shot left them, or the best one. */
static Canvas paint_hole(const Mosaic *mosaic, Surface *surface, Rect area, int index)
{
    const Round *round = mosaic->round;
    InkedShot trails[MAX_PLAYERS * MOST_SHOTS];
    CourseHole hole;
    int count = 0;
    int best = -1;
    course_get(&round->course, index, &hole);
    Lie end = lie_tee(&hole.layout);
    for (int i = 0; i < round->shot_count; i++) {
        const Played *played = &round->shots[i];
        if (played->hole != index || played->taken_back)
            continue;
        best = i == mosaic->best.index ? count : best;
        trails[count++] = (InkedShot){played->from, played->shot, palette_player(played->player)};
    }
    if (count > 0)
        end = lie_after(&hole.layout, trails[count - 1].from, trails[count - 1].shot);
    Canvas canvas = canvas_fit(surface, area, panel_turn(mosaic->app));
    thumbnail_crop(&canvas, area, &hole.layout, trails, count);
    canvas.climate = climate_of(&round->course_id, round->first + index);
    if (best >= 0 && mosaic->flying)
        thumbnail_paint(&canvas, &hole.layout, FIELD_NO_CLOCK, lit_so_far(mosaic));
    else
        thumbnail_paint(&canvas, &hole.layout, best >= 0 ? mosaic->shot.flight.clock : end.clock,
                        end.lit);
    if (best >= 0 && !mosaic->flying)
        comet_paint_wake(&canvas, mosaic->shot.path, mosaic->shot.flight.steps,
                         (Shade){best_ink(mosaic), 0.2});
    paint_friends(&mosaic->friends, &canvas, &hole.layout, index);
    paint_tries(round, &canvas, &hole.layout, index);
    for (int i = 0; i < count; i++)
        if (i != best)
            thumbnail_paint_trail(&canvas, &hole.layout, trails[i]);
    if (best >= 0 && !mosaic->flying)
        comet_paint_path(&canvas, mosaic->shot.path, mosaic->shot.flight.steps, best_pen(mosaic));
    return canvas;
}

/* The colours are those of the squares in the share text. */
static Ink grade_ink(Grade grade)
{
    static const Ink inks[GRADE_COUNT] = {INK_ACCENT, INK_GOOD, INK_INFO,
                                          INK_FLAME,  INK_BAD,  INK_BAD};
    return inks[grade];
}

/* At the right end of the line, which then ends before it. */
static void write_score(Writer *writer, const Round *round, int hole)
{
    int par = course_par(&round->course, hole);
    for (int player = round->players - 1; player >= 0; player--) {
        Score score = round->scores[hole][player];
        Grade grade = score_grade(score, par);
        Text text = round->players > 1   ? text_of("%d", score.strokes)
                    : grade == GRADE_ACE ? text_of("Ace")
                    : grade == GRADE_PAR ? text_of("Par")
                                         : score_to_par(score.strokes - par);
        if (round->players == 1 && palette_has_tints(writer->surface->look)) {
            text = text_of(" %s ", text.text);
            int width = text_width(text.text);
            surface_fill(writer->surface, (Rect){writer->end - width, writer->row, width, 1},
                         grade_ink(grade));
            text_right(*writer, INK_SPACE, text.text);
        } else {
            text_right(*writer, round->players > 1 ? palette_player(player) : grade_ink(grade),
                       text_of(" %s", text.text).text);
        }
        writer->end -= text_width(text.text) + 1;
    }
}

/* Where the ground does not set a picture off, its caption is on a rule, and another is at its
 * left. */
static Writer caption(Surface *surface, Rect slot)
{
    if (!palette_has_tints(surface->look))
        surface_rule_off(surface, slot);
    return text_line(surface, slot, 0);
}

static Rect under_caption(Rect slot)
{
    return (Rect){slot.column, slot.row + 1, slot.columns, slot.rows - 1};
}

static void paint_small(const Mosaic *mosaic, Surface *surface, Rect slot, int index)
{
    const Round *round = mosaic->round;
    Writer writer = caption(surface, slot);
    CourseHole hole;
    course_get(&round->course, index, &hole);
    paint_hole(mosaic, surface, under_caption(slot), index);
    write_score(&writer, round, index);
    text_printf(&writer, INK_TEXT, "%d ", round_shown_number(round, index));
    /* A name that is too long keeps only its last word, which is the most distinctive. */
    const char *name = hole.name;
    if (text_width(name) > writer.end - writer.column && strchr(name, ' '))
        name = strrchr(name, ' ') + 1;
    text_write(&writer, INK_DIM, name);
    text_write(&writer, INK_DIM, *name ? " " : "");
}

static void paint_large(Mosaic *mosaic, Surface *surface, Rect slot)
{
    const Round *round = mosaic->round;
    Writer writer = caption(surface, slot);
    const char *honour = mosaic->best_of_round ? "Shot of the round" : "Best of these";
    mosaic->canvas = paint_hole(mosaic, surface, under_caption(slot), best_hole(mosaic));
    write_score(&writer, round, best_hole(mosaic));
    text_printf(&writer, INK_TEXT, "%d ", round_shown_number(round, best_hole(mosaic)));
    if (writer.end - writer.column <= text_width(honour))
        honour = "Best shot";
    if (*mosaic->hole.name &&
        text_width(mosaic->hole.name) + 2 + text_width(honour) < writer.end - writer.column)
        text_printf(&writer, INK_DIM, "%s: ", mosaic->hole.name);
    text_printf(&writer, best_ink(mosaic), "%s ", honour);
}

static Rect slot_of(Rect room, Grid grid, int x, int y, int span)
{
    int gap = room.columns >= WIDE_COLUMNS ? 2 : 1;
    int left = x * (room.columns + gap) / grid.across;
    int right = (x + span) * (room.columns + gap) / grid.across - gap;
    int height = room.rows / grid.down;
    return (Rect){room.column + left, room.row + room.rows % grid.down / 2 + y * height,
                  right - left, span * height};
}

/* The one with the largest small pictures, and few slots to spare; `across` is 0 if none fits. */
static Grid grid_for(const Mosaic *mosaic, Surface *surface, Rect room)
{
    Grid best = {0};
    double most = 0;
    for (int across = 2; across <= 6; across++) {
        for (int down = 2; down <= 6; down++) {
            for (int span = 2; span <= int_min(across, down); span++) {
                Grid grid = {across, down, span};
                Rect picture = under_caption(slot_of(room, grid, 0, 0, 1));
                int spare = across * down - span * span - (mosaic->count - 1);
                double worth =
                    canvas_fit(surface, picture, panel_turn(mosaic->app)).scale.x / (2 + spare);
                if (spare >= 0 && picture.columns >= THUMBNAIL_LEAST_COLUMNS &&
                    picture.rows >= THUMBNAIL_LEAST_ROWS && worth > most) {
                    best = grid;
                    most = worth;
                }
            }
        }
    }
    return best;
}

/* With no room for the small pictures, each hole is a number and a score beside the large one. */
static void paint_cramped(Mosaic *mosaic, Surface *surface, Rect room)
{
    const Round *round = mosaic->round;
    int width = int_max(CHIP_COLUMNS, 2 * round->players + 1);
    int across = int_min(mosaic->count, 3);
    int down = (mosaic->count + 2) / 3;
    int pitch = 3 * down - 1 <= room.rows ? 3 : 2;
    room.columns -= across * width;
    paint_large(mosaic, surface, room);
    for (int i = 0; i < mosaic->count; i++) {
        Rect chip = {room.column + room.columns + i % across * width,
                     room.row + (room.rows - (down - 1) * pitch - 1) / 2 + i / across * pitch,
                     width, 2};
        Writer score = text_line(surface, chip, 1);
        text_right(text_line(surface, chip, 0), INK_DIM,
                   text_of("%d", round_shown_number(round, mosaic->first + i)).text);
        write_score(&score, round, mosaic->first + i);
    }
}

void mosaic_scene(Mosaic *mosaic, Surface *surface, Rect room)
{
    Grid grid = grid_for(mosaic, surface, room);
    if (mosaic->count == 1) {
        paint_large(mosaic, surface, slot_of(room, (Grid){1, 1, 1}, 0, 0, 1));
        return;
    }
    if (!grid.across) {
        paint_cramped(mosaic, surface, room);
        return;
    }
    /* The large picture is as near as it can be to its place in the order of the holes. */
    int place = best_hole(mosaic) - mosaic->first;
    int top = int_min(place / grid.across, grid.down - grid.span);
    int left = int_min(place - top * grid.across, grid.across - grid.span);
    Rect large = {left, top, grid.span, grid.span};
    paint_large(mosaic, surface, slot_of(room, grid, left, top, grid.span));
    for (int i = 0, slot = 0; i < mosaic->count; i++) {
        while (rect_holds(large, slot % grid.across, slot / grid.across))
            slot++;
        if (i == place)
            continue;
        paint_small(mosaic, surface, slot_of(room, grid, slot % grid.across, slot / grid.across, 1),
                    mosaic->first + i);
        slot++;
    }
}

void mosaic_draw(const Mosaic *mosaic)
{
    const Canvas *canvas = &mosaic->canvas;
    const ShotResult *shot = &mosaic->shot;
    int step = int_max(mosaic->step, 0);
    if (mosaic->flying) {
        int shown = canvas->surface->saves_bytes ? step - step % SLOW_LINK_ORBIT_STEPS : step;
        thumbnail_paint_moving(canvas, &mosaic->hole.layout,
                               shot->flight.clock - shot->flight.steps + shown);
        comet_paint_path(canvas, shot->path, step, best_pen(mosaic));
        if (!app_reduced_motion(mosaic->app))
            comet_paint_tail(canvas, shot->path, step, best_ink(mosaic));
        comet_paint_flying(canvas, shot->path[int_max(step - 1, 0)], best_ink(mosaic));
    }
    effects_paint(&mosaic->effects, canvas);
}
