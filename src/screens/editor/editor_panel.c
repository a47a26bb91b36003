#include "screens/editor/editor_panel.h"

#include "screens/editor/editor_keys.h"
#include "ui/panel.h"

enum { ROW_VERDICT, ROW_PAR, ROW_LEVEL, ROW_STROKES, READING_ROWS };

/* The rows that the best line gets before the keys of rank 2. */
#define LINE_ROWS (1 + SOLUTION_MAX_SHOTS)

/* A short panel leaves out the keys of the higher ranks. */
static const struct {
    int action, rank;
    const char *wide, *narrow;
} keys[] = {{EDIT_RUN, 0, "run the orbits", "run"},
            {EDIT_PLANET, 2, "add a planet", "planet"},
            {EDIT_REPULSOR, 2, "add a repulsor", "repel"},
            {EDIT_WORMHOLE, 2, "add a wormhole", "worm"},
            {EDIT_BELT, 2, "add a belt", "belt"},
            {EDIT_NEBULA, 2, "add a nebula", "nebula"},
            {EDIT_BEACON, 2, "add a beacon", "beacon"},
            {EDIT_OVERVIEW, 0, "all the holes", "holes"},
            {EDIT_NEW_HOLE, 3, "add a hole", "hole"},
            {EDIT_DETAILS, 3, "names and par", "names"},
            {EDIT_TEST, 0, "test play", "test"},
            {EDIT_MAP, 1, "shot map", "map"},
            {EDIT_UNDO, 0, "undo", "undo"},
            {EDIT_REDO, 3, "redo", "redo"},
            {EDIT_SAVE, 0, "save", "save"},
            {EDIT_MENU, 0, "menu", "menu"}};

static int keys_up_to(int rank)
{
    int count = 0;
    for (int i = 0; i < COUNT(keys); i++)
        count += keys[i].rank <= rank;
    return count;
}

static int used_rows(const Editor *editor)
{
    return int_min(editor->panel.rows,
                   int_max(editor->canvas.area.rows, READING_ROWS + keys_up_to(0)));
}

/* The index in `keys` of the key on a row, or -1. The key that runs the orbits is shown only if the
 * hole has some. */
static int key_on(const Editor *editor, int row)
{
    int rank = 3;
    while (rank > 0 &&
           READING_ROWS + (rank == 3 ? LINE_ROWS + 2 : LINE_ROWS - 1) + keys_up_to(rank) >
               used_rows(editor))
        rank--;
    row -= used_rows(editor) - keys_up_to(rank);
    for (int i = 0; i < COUNT(keys); i++)
        if (keys[i].rank <= rank && row-- == 0)
            return keys[i].action != EDIT_RUN || hole_moves(&editor->hole.layout) ? i : -1;
    return -1;
}

int editor_panel_action(const Editor *editor, int row)
{
    int key = key_on(editor, row);
    return key >= 0                                 ? keys[key].action
           : row == ROW_PAR                         ? EDIT_DETAILS
           : row == ROW_LEVEL || row == ROW_STROKES ? EDIT_OVERVIEW
                                                    : NO_ACTION;
}

static void paint_figure(Panel *panel, const char *label, bool known, const char *figure)
{
    Writer writer = panel_line(panel);
    text_write(&writer, INK_DIM, label);
    text_right(writer, known ? INK_BRIGHT : INK_FAINT, known ? figure : "…");
}

static void paint_best_line(Panel *panel, Solution best)
{
    bool wide = panel_is_wide(panel);
    int rows = 1 + best.count;
    for (int i = 0; i < best.count; i++)
        rows += best.shots[i].wait && !wide;
    panel->line += panel->line + rows < panel->area.rows;
    if (panel->line + 2 > panel->area.rows)
        return;
    if (panel->line + rows <= panel->area.rows)
        panel_reading(panel, wide ? "Best line" : "Best", INK_DIM, "%s", "");
    for (int i = 0; i < best.count; i++) {
        Shot shot = best.shots[i];
        Text brief = text_of("%g,%d", shot_degrees(shot), shot.power);
        panel_reading(panel, "", INK_TRAIL, "%s", wide ? shot_text(shot).text : brief.text);
        if (shot.wait && !wide)
            panel_reading(panel, "", INK_TRAIL, shot.wait < 1000 ? "wait %d" : "w %d", shot.wait);
    }
}

static void paint_analysis(Panel *panel, const Editor *editor)
{
    Analysis analysis = editor_analysis(editor);
    int shots = analysis.solution.count;
    int par = analysis_par(&analysis, &editor->hole);
    bool wide = panel_is_wide(panel);
    Writer writer = panel_line(panel);
    if (analysis.solved)
        text_write(&writer, shots ? INK_GOOD : INK_BAD, shots ? "Solvable" : "Unsolved");
    else
        text_write(&writer, INK_DIM, *editor->fault.text ? "Blocked" : "Solving…");
    paint_figure(panel, editor->hole.par && wide ? "Par, as set" : "Par", par,
                 text_of("%d", par).text);
    writer = panel_line(panel);
    if (analysis.rated)
        text_write(&writer, analysis_ink(&analysis),
                   level_name(difficulty_level(analysis.difficulty)));
    paint_figure(panel, wide ? "Bot takes" : "Bot", analysis.rated,
                 analysis_strokes(&analysis).text);
    if (shots)
        paint_best_line(panel, analysis.solution);
    else if (analysis.solved && panel->line + 3 <= panel->area.rows)
        text_wrap_from(panel->surface, panel->area, panel->line + 1, INK_TEXT, "No fair way in");
}

void editor_paint_panel(const Editor *editor, Surface *surface)
{
    Panel panel = {surface, editor->panel, 0};
    for (int row = used_rows(editor) - 1; row >= READING_ROWS && key_on(editor, row) >= 0; row--) {
        int i = key_on(editor, row);
        Writer writer = text_line(surface, editor->panel, row);
        const char *label = keys[i].action == EDIT_RUN && editor->orbits_run ? "stop"
                            : keys[i].action == EDIT_MENU && editor->holding ? "back"
                            : panel_is_wide(&panel)                          ? keys[i].wide
                                                                             : keys[i].narrow;
        text_write(&writer, INK_BRIGHT, editor_key_label(editor->screen.app, keys[i].action).text);
        text_printf(&writer, INK_DIM, " %s", label);
        panel.area.rows = row;
    }
    paint_analysis(&panel, editor);
}
