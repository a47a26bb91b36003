#include "screens/editor/overview_paint.h"

#include "draw/text.h"
#include "draw/thumbnail.h"
#include "screens/editor/editor_paint.h"
#include "ui/panel.h"

#define WORDS_ROWS 2 /* of a card: its name above the picture, and its figures below */
#define FULL_WORDS_COLUMNS 72
#define LEAST_ROWS 7
#define MOST_ACROSS 10
#define MOST_DOWN 8
#define WIDE_COLUMNS 110 /* from which a screen has larger cards */

static Rect card_of(const Overview *overview, int slot)
{
    Rect room = overview->room;
    int across = overview->across;
    int gap = room.columns >= WIDE_COLUMNS ? 2 : 1;
    int left = slot % across * (room.columns + gap) / across;
    int right = (slot % across + 1) * (room.columns + gap) / across - gap;
    /* A short course does not stretch them far beyond the shape of the field. */
    int tallest = room.columns / across / (overview->turn == VIEW_TURNED ? 2 : 1) + gap;
    int pitch = int_min((room.rows + gap - 1) / overview->down, int_max(tallest, LEAST_ROWS));
    return (Rect){room.column + left, room.row + slot / across * pitch, right - left,
                  pitch - gap + 1};
}

static Rect picture_of(Rect card)
{
    return (Rect){card.column, card.row + 1, card.columns, card.rows - WORDS_ROWS};
}

/* As many cards as will fit; or for a course that needs fewer, the largest that show it all. */
static void choose_grid(Overview *overview, Surface *surface)
{
    Rect room = overview->room;
    bool wide = room.columns >= WIDE_COLUMNS;
    int rows = (wide ? 10 : LEAST_ROWS) * (overview->turn == VIEW_TURNED ? 2 : 3) / 2;
    Overview tried = *overview;
    int most_across = overview->across =
        int_clamp((room.columns + 1) / (wide ? 30 : 19), 2, MOST_ACROSS);
    int most_down = overview->down = int_clamp(room.rows / rows, 1, MOST_DOWN);
    double largest = 0;
    for (tried.down = 1; tried.down <= most_down; tried.down++) {
        for (tried.across = 2; tried.across <= most_across; tried.across++) {
            double scale =
                canvas_fit(surface, picture_of(card_of(&tried, 0)), overview->turn).scale.x;
            if (tried.across * tried.down >= overview->editor->file.draft.count &&
                scale > largest) {
                largest = scale;
                overview->across = tried.across;
                overview->down = tried.down;
            }
        }
    }
}

void overview_lay_out(Overview *overview)
{
    App *app = overview->screen.app;
    Surface *surface = app->surface;
    overview->turn = panel_turn(app);
    overview->room = (Rect){1, 1, surface->columns - 2, surface->rows - 3};
    choose_grid(overview, surface);
    int row = overview_cursor(overview) / overview->across;
    int rows = (overview->editor->file.draft.count - 1) / overview->across + 1;
    overview->top = int_clamp(overview->top, row - overview->down + 1, row);
    overview->top = int_clamp(overview->top, 0, int_max(rows - overview->down, 0));
}

int overview_place_at(const Overview *overview, int column, int row)
{
    for (int slot = 0; slot < overview->across * overview->down; slot++)
        if (rect_holds(card_of(overview, slot), column, row))
            return overview->top * overview->across + slot;
    return NO_PLACE;
}

/* The others make way for a hole that is being carried. */
static int hole_in(const Overview *overview, int place)
{
    int from = overview->editor->index;
    int to = overview_cursor(overview);
    return place == to ? from
                       : place + (place >= from && place < to) - (place <= from && place > to);
}

static void paint_picture(const Overview *overview, Surface *surface, Rect area, const Hole *layout,
                          Solution best)
{
    InkedShot trails[SOLUTION_MAX_SHOTS] = {0};
    Lie lie = lie_tee(layout);
    for (int i = 0; i < best.count; i++) {
        trails[i] = (InkedShot){lie, best.shots[i], INK_TRAIL};
        lie = lie_after(layout, lie, best.shots[i]);
    }
    Canvas canvas = canvas_fit(surface, area, overview->turn);
    thumbnail_crop(&canvas, area, layout, trails, best.count);
    thumbnail_paint(&canvas, layout, 0, 0);
    for (int i = 0; i < best.count; i++)
        thumbnail_paint_trail(&canvas, layout, trails[i]);
}

static void write_figures(Writer writer, const Analysis *analysis, const CourseHole *hole)
{
    int par = analysis_par(analysis, hole);
    bool unsolved = analysis->solved && !analysis->solution.count;
    text_write(&writer, INK_DIM, "Par ");
    text_write(&writer, INK_TEXT, par ? text_of("%d", par).text : "…");
    if (unsolved) {
        text_right(writer, INK_BAD, "Unsolved");
    } else if (analysis->rated) {
        Text strokes = text_of(" %s", analysis_strokes(analysis).text);
        text_right(writer, INK_TEXT, strokes.text);
        writer.end -= text_width(strokes.text);
        text_right(writer, analysis_ink(analysis),
                   level_name(difficulty_level(analysis->difficulty)));
    } else {
        text_right(writer, INK_FAINT, "…");
    }
}

static void paint_card(const Overview *overview, Surface *surface, Rect card, int place)
{
    const Editor *editor = overview->editor;
    bool chosen = place == overview_cursor(overview);
    bool carried = place == overview->moving_to;
    CourseHole hole;
    draft_get(&editor->file.draft, hole_in(overview, place), &hole);
    Analysis analysis = analyst_find(&editor->analyst, &hole.layout);
    surface_ground(surface, (Rect){card.column, card.row + 1, card.columns, card.rows - 1},
                   palette_ink(INK_SPACE));
    paint_picture(overview, surface, picture_of(card), &hole.layout, analysis.solution);
    if (!palette_has_tints(surface->look))
        surface_rule_off(surface, card);
    if (chosen) {
        surface_select(surface, (Rect){card.column, card.row, card.columns, 1});
        surface_put(surface, card.column - 1, card.row, U'▸', carried ? INK_GOOD : INK_ACCENT,
                    LAYER_TEXT);
    }
    Writer writer = text_line(surface, card, 0);
    text_printf(&writer, carried ? INK_GOOD : chosen ? INK_ACCENT : INK_BRIGHT, "%d ", place + 1);
    text_write(&writer, chosen ? INK_BRIGHT : INK_TEXT, hole.name);
    if (*hole.name && writer.column < writer.end)
        text_write(&writer, INK_TEXT, " ");
    write_figures(text_line(surface, card, card.rows - 1), &analysis, &hole);
}

void overview_scene(Screen *screen, Surface *surface)
{
    Overview *overview = (Overview *)screen;
    int count = overview->editor->file.draft.count;
    overview_lay_out(overview);
    surface_ground(surface, surface_rect(surface), palette_ink(INK_PANEL));
    Rect room = overview->room;
    int first = overview->top * overview->across;
    int slots = overview->across * overview->down;
    for (int slot = 0; slot < slots && first + slot < count; slot++)
        paint_card(overview, surface, card_of(overview, slot), first + slot);
    if (first > 0)
        surface_put(surface, surface->columns - 1, room.row, U'↑', INK_ACCENT, LAYER_TEXT);
    if (first + slots < count)
        surface_put(surface, surface->columns - 1, room.row + room.rows - 1, U'↓', INK_ACCENT,
                    LAYER_TEXT);
}

void overview_draw(Screen *screen, Surface *surface)
{
    const Overview *overview = (Overview *)screen;
    const Editor *editor = overview->editor;
    Analysis analysis = editor_analysis(editor);
    Writer writer = text_line(surface, overview->room, 0);
    writer.row = surface->rows - 2;
    editor_paint_header(
        editor, surface,
        text_of("Hole %d/%d", overview_cursor(overview) + 1, editor->file.draft.count).text);
    Text words = analysis_words(&analysis, overview->room.columns < FULL_WORDS_COLUMNS);
    if (overview->moving_to != NO_PLACE) {
        text_printf(&writer, INK_GOOD, "Moving hole %d to place %d.", editor->index + 1,
                    overview->moving_to + 1);
        words = text_of(" %s puts it down, and %s puts it back.",
                        keymap_label(&menu_keys, screen->app->settings, MENU_CHOOSE, 0).text,
                        keymap_label(&menu_keys, screen->app->settings, MENU_BACK, 0).text);
    } else if (*overview->message.text) {
        text_write(&writer, INK_BRIGHT, overview->message.text);
        return;
    }
    if (text_width(words.text) <= writer.end - writer.column)
        text_write(&writer, INK_DIM, words.text);
}
