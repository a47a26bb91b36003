/* The scorecard as a table, over a round under way, a replay or the finale. */
#include "screens/golf/golf.h"
#include "screens/golf/mosaic.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define ROOMY_COLUMNS 66

typedef struct {
    Screen screen;
    const Round *round;
    const Match *match;
    Friends friends;
    int page;
} Scorecard;

typedef struct {
    Surface *surface;
    Rect area;
    int first, count; /* holes */
    int label, cell;  /* widths */
} Table;

static Writer start_row(const Table *table, int row, const char *label)
{
    Writer writer = text_line(table->surface, table->area, row);
    text_printf(&writer, INK_DIM, "%-*.*s", table->label, table->label, label);
    return writer;
}

/* Under par is ringed, as on a golfer's card, so each cell ends with room for a ring. 0 strokes is
 * a hole that is not over. */
static void write_strokes(Writer *writer, const Table *table, const Round *round, int hole,
                          int strokes)
{
    int over = strokes ? strokes - course_par(&round->course, hole) : 0;
    writer->column += hole == table->first;
    text_printf(writer, strokes ? palette_over_par(over) : INK_FAINT, "%*s", table->cell,
                strokes ? text_of(over < 0 ? "(%d)" : "%d ", strokes).text : "- ");
}

static void paint_friend(const Table *table, const Scorecard *card, int index, int row)
{
    const Friend *friend = &card->friends.at[index];
    Writer strokes = text_line(table->surface, table->area, row);
    Writer name = strokes;
    name.end = (strokes.column += table->label) + 1;
    text_write(&name, others_view_friend_ink(index), friend->name);
    for (int hole = table->first; hole < table->first + table->count; hole++)
        write_strokes(&strokes, table, card->round, hole, friend->holes[hole]);
    text_right(strokes, palette_over_par(friend->over), text_of("%d", friend->strokes).text);
}

static void paint_mulligans(const Table *table, const Round *round, int player, int row)
{
    Writer writer = start_row(table, row,
                              round->players > 1 ? text_of("Mul%d", player + 1).text
                              : table->cell > 3  ? "Mulligans"
                                                 : "Mull");
    for (int hole = table->first; hole < table->first + table->count; hole++) {
        int spent = 0;
        for (int i = 0; i < round->shot_count; i++) {
            const Played *shot = &round->shots[i];
            spent += shot->taken_back && shot->hole == hole && shot->player == player;
        }
        text_printf(&writer, INK_INFO, "%*s", table->cell, spent ? text_of("%d", spent).text : "");
    }
    text_right(writer, INK_INFO, text_of("%d", round->mulligans[player].spent).text);
}

static void paint_player(const Table *table, const Round *round, int player, int row)
{
    Totals totals = round_totals(round, player);
    Writer strokes = text_line(table->surface, table->area, row);
    Writer name = strokes;
    name.end = (strokes.column += table->label) - 1;
    text_write(&name, round->players > 1 ? palette_player(player) : INK_DIM,
               round->players == 1     ? "You"
               : *round->seats[player] ? round->seats[player]
                                       : text_of("P%d", player + 1).text);
    Writer points =
        start_row(table, round->players == 1 && table->cell > 3 ? row + 1 : -1, "Points");
    for (int hole = table->first; hole < table->first + table->count; hole++) {
        Score score = hole <= round->hole ? round->scores[hole][player] : (Score){0};
        write_strokes(&strokes, table, round, hole, score.done ? score.strokes : 0);
        if (score.done)
            text_printf(&points, INK_DIM, "%*d", table->cell, score.points);
    }
    text_right(strokes, palette_over_par(totals.strokes - totals.par),
               text_of("%d", totals.strokes).text);
    text_right(points, INK_TEXT, text_of("%d", totals.points).text);
}

/* Past the bots comes the best known score. */
static void paint_bot(const Table *table, const Scorecard *card, int bot, int row)
{
    const Match *match = card->match;
    int par = round_totals(card->round, 0).par;
    Writer writer = text_line(table->surface, table->area, row);
    if (bot == BOTS) {
        int best = match_best_known(match, card->round);
        text_right(writer, INK_DIM,
                   text_of("Best known: %d (%s)", best, score_to_par(best - par).text).text);
        return;
    }
    text_write(&writer, INK_GHOST,
               text_of(table->cell > 3 ? "Bot %s" : "%s ", match_bot_names[bot]).text);
    writer.column = table->area.column + table->label;
    for (int hole = 0; hole < match->holes; hole++)
        text_printf(&writer, INK_DIM, "%*d", table->cell, match->strokes[bot][hole]);
    text_right(writer, INK_GHOST, text_of("%d", match_total(match, bot)).text);
}

static bool shows_bots(const Scorecard *card)
{
    return card->match->holes > 0;
}

static int table_rows(const Scorecard *card, bool roomy)
{
    return 2 + card->round->players + (roomy && card->round->players == 1) +
           round_has_mulligans(card->round) * card->round->players + card->friends.count +
           (shows_bots(card) ? BOTS + 1 : 0);
}

static void paint_table(const Scorecard *card, Surface *surface, Rect area)
{
    const Round *round = card->round;
    bool roomy = area.columns >= ROOMY_COLUMNS;
    int known = round_rules(round)->ends_over_par ? round->hole + 1 : round->length;
    Table table = {surface, area, card->page * HOLES_A_PAGE, 0, roomy ? 9 : 4, roomy ? 5 : 3};
    table.count = int_min(known - table.first, HOLES_A_PAGE);
    Writer holes = start_row(&table, 0, "Hole");
    Writer pars = start_row(&table, 1, "Par");
    for (int hole = table.first; hole < table.first + table.count; hole++) {
        text_printf(&holes, INK_DIM, "%*d", table.cell, round_shown_number(round, hole));
        if (hole <= round->hole)
            text_printf(&pars, INK_TEXT, "%*d", table.cell, course_par(&round->course, hole));
    }
    text_right(holes, INK_DIM, mosaic_pages(round) > 1 ? "←→" : roomy ? "Total" : "All");
    text_right(pars, INK_TEXT, text_of("%d", round_totals(round, 0).par).text);
    for (int player = 0; player < round->players; player++)
        paint_player(&table, round, player, 2 + player);
    int row = 2 + round->players + (roomy && round->players == 1);
    for (int player = 0; player < round->players && round_has_mulligans(round); player++)
        paint_mulligans(&table, round, player, row++);
    for (int friend = 0; friend < card->friends.count; friend ++)
        paint_friend(&table, card, friend, row++);
    for (int bot = 0; bot <= BOTS && shows_bots(card); bot++)
        paint_bot(&table, card, bot, row++);
}

static void draw(Screen *screen, Surface *surface)
{
    Scorecard *card = (Scorecard *)screen;
    bool roomy = surface->columns >= ROOMY_COLUMNS + 4;
    menu_key_bar(screen->app, NULL);
    paint_table(card, surface,
                dialog_box(surface, card->round->course.name, roomy ? ROOMY_COLUMNS : 36,
                           table_rows(card, roomy)));
}

static bool take(Screen *screen, const Input *input, int action)
{
    Scorecard *card = (Scorecard *)screen;
    if (action == MENU_LEFT || action == MENU_RIGHT)
        card->page =
            int_wrap(card->page + (action == MENU_LEFT ? -1 : 1), mosaic_pages(card->round));
    else if (input->phase == PHASE_PRESS)
        app_close(screen);
    return true;
}

static const ScreenKind kind = {"card", .keys = &menu_keys, .overlay = true, .draw = draw,
                                .input = take};

static Scorecard *push(App *app, const Round *round, const Match *match)
{
    Scorecard *card = app_push(app, &kind, sizeof *card);
    card->round = round;
    card->match = match;
    card->page = mosaic_pages(card->round) - 1;
    return card;
}

void scorecard_open(App *app, const Round *round, const Match *match)
{
    push(app, round, match)->friends = friends_beside(app->profile, round, NULL);
}

void scorecard_open_watched(App *app, const Round *round, const Match *match)
{
    push(app, round, match);
}
