/* The scorecard: of a finished round, with what to do next; or of one under way. */
#include <string.h>

#include "draw/field.h"
#include "generator/course_id.h"
#include "golf/tour.h"
#include "io/clock.h"
#include "player/ranking.h"
#include "player/share.h"
#include "player/stats.h"
#include "screens/arcade/leaderboard.h"
#include "screens/golf/golf.h"
#include "term/tty.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/pager.h"

#define PARTING_BYTES 4000
#define HOLES_A_PAGE 9
#define ROOMY_COLUMNS 66
#define BOTS_ROWS 22

enum { ONWARD, ANOTHER, AGAIN, RACE, WATCH, COPY, BOARD, LEAVE };

typedef struct {
    Screen screen;
    Game *game; /* NULL while the round is under way */
    const Round *round;
    const Match *match;
    int page;
    int streak;
    bool unsent;
    Menu menu;
} Scorecard;

typedef struct {
    Surface *surface;
    Rect area;
    int first, count; /* holes */
    int label, cell;  /* widths */
} Table;

static int page_count(const Round *round)
{
    return round->hole / HOLES_A_PAGE + 1;
}

static Writer start_row(const Table *table, int row, const char *label)
{
    Writer writer = text_line(table->surface, table->area, row);
    text_printf(&writer, INK_DIM, "%-*.*s", table->label, table->label, label);
    return writer;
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
        if (!score.done) {
            text_printf(&strokes, INK_FAINT, "%*s", table->cell, "-");
            continue;
        }
        /* Under par is ringed, as on a golfer's card. */
        int over = score.strokes - course_par(&round->course, hole);
        Text ringed = text_of(over < 0 ? "(%d)" : "%d ", score.strokes);
        strokes.column += hole == table->first;
        text_printf(&strokes, palette_over_par(over), "%*s", table->cell, ringed.text);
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
               text_of(table->cell > 3 ? "Bot %s" : "%s ", match_names[bot]).text);
    for (int hole = 0; hole < match->holes; hole++)
        text_printf(&writer, INK_DIM, "%*d", table->cell, match->strokes[bot][hole]);
    text_right(writer, INK_GHOST, text_of("%d", match_total(match, bot)).text);
}

static bool shows_bots(const Scorecard *card, const Surface *surface)
{
    return card->match->holes > 0 && surface->rows >= (card->game ? BOTS_ROWS : APP_MIN_ROWS);
}

static int table_rows(const Scorecard *card, const Surface *surface, bool roomy)
{
    return 2 + card->round->players + (roomy && card->round->players == 1) +
           (shows_bots(card, surface) ? BOTS + 1 : 0);
}

static void paint_table(const Scorecard *card, Surface *surface, Rect area)
{
    const Round *round = card->round;
    bool roomy = area.columns >= ROOMY_COLUMNS;
    int known = round->mode == MODE_ENDLESS ? round->hole + 1 : round->length;
    Table table = {surface, area, card->page * HOLES_A_PAGE, 0, roomy ? 7 : 4, roomy ? 5 : 3};
    table.count = int_min(known - table.first, HOLES_A_PAGE);
    Writer holes = start_row(&table, 0, "Hole");
    Writer pars = start_row(&table, 1, "Par");
    for (int hole = table.first; hole < table.first + table.count; hole++) {
        text_printf(&holes, INK_DIM, "%*d", table.cell, round_shown_number(round, hole));
        if (hole <= round->hole)
            text_printf(&pars, INK_TEXT, "%*d", table.cell, course_par(&round->course, hole));
    }
    text_right(holes, INK_DIM, page_count(round) > 1 ? "←→" : roomy ? "Total" : "All");
    text_right(pars, INK_TEXT, text_of("%d", round_totals(round, 0).par).text);
    for (int player = 0; player < round->players; player++)
        paint_player(&table, round, player, 2 + player);
    for (int bot = 0; bot <= BOTS && shows_bots(card, surface); bot++)
        paint_bot(&table, card, bot, 3 + roomy + bot);
}

static void write_verdict(Buffer *out, const Scorecard *card)
{
    const Round *round = card->round;
    Totals totals = round_totals(round, 0);
    int over = totals.strokes - totals.par;
    if (round->players > 1)
        buffer_printf(out, round_winner(round) < 0 ? "A tie!" : "%s wins!",
                      round_player_name(round, int_max(round_winner(round), 0)).text);
    else if (round->mode == MODE_ENDLESS)
        buffer_printf(out, "Endless: out after %d holes, %d points", totals.holes, totals.points);
    else if (over == 0)
        buffer_printf(out, "Level par, %d points", totals.points);
    else
        buffer_printf(out, "%d %s par, %d points", over < 0 ? -over : over,
                      over < 0 ? "under" : "over", totals.points);
    buffer_text(out, game_status(card->game).new_best ? ". New best!" : "");
}

static void write_details(Buffer *out, const Scorecard *card)
{
    const Game *game = card->game;
    if (game_status(game).unkept)
        buffer_text(out, "Not saved");
    else if (card->unsent)
        buffer_text(out, "Ranked, but not yet on the board");
    else if (game_record(game)->ranked)
        buffer_printf(out, "Ranked. Streak %d", card->streak);
    else
        share_write_marks(out, game_record(game));
    if (game_ghost(game))
        buffer_printf(out, "%sGhost %d", out->size ? ". " : "",
                      round_totals(game_ghost(game), 0).strokes);
    if (card->round->course_id.kind == COURSE_DAILY)
        buffer_printf(out, "%sNext DAILY in %s", out->size ? ". " : "",
                      clock_left(&card->screen.app->profile->clock).text);
}

static void scene(Screen *screen, Surface *surface)
{
    field_paint_backdrop(surface, ((Scorecard *)screen)->round->move_count);
}

static void draw(Screen *screen, Surface *surface)
{
    static const Ink medal_inks[] = {INK_DIM, INK_FLAME, INK_BRIGHT, INK_ACCENT};
    Scorecard *card = (Scorecard *)screen;
    bool roomy = surface->columns >= ROOMY_COLUMNS + 4;
    int table = table_rows(card, surface, roomy);
    int medal = card->match->on;
    int rows = card->game ? table + 2 + medal + card->menu.count : table;
    int gap = surface->rows >= rows + 5;
    rows += card->game ? 2 * gap : 0;
    if (screen != screen->app->top)
        return;
    menu_key_bar(screen->app, card->game ? "choose" : NULL);
    Rect room = dialog_box(surface, card->round->course.name, roomy ? ROOMY_COLUMNS : 36, rows);
    if (!card->game) {
        paint_table(card, surface, room);
        return;
    }
    Buffer text = {0};
    write_verdict(&text, card);
    text_centre(text_line(surface, room, 0), INK_ACCENT, text.bytes);
    if (medal)
        text_centre(text_line(surface, room, 1), medal_inks[match_medal(card->match, card->round)],
                    match_verdict(card->match, card->round).text);
    buffer_clear(&text);
    write_details(&text, card);
    if (!roomy && card->round->course_id.kind == COURSE_DAILY &&
        text_width(text.bytes) > room.columns)
        buffer_drop(&text, (size_t)(strstr(text.bytes, "Next") - text.bytes));
    text_centre(text_line(surface, room, 1 + medal), INK_DIM, text.bytes);
    buffer_free(&text);
    int used = 2 + medal + gap;
    paint_table(card, surface, (Rect){room.column, room.row + used, room.columns, table});
    used += table + gap;
    int width = int_min(menu_width(&card->menu), room.columns);
    menu_paint(
        &card->menu, surface,
        (Rect){room.column + (room.columns - width) / 2, room.row + used, width, room.rows - used});
}

static void copy(Scorecard *card)
{
    Buffer text = {0};
    share_write(&text, game_record(card->game));
    const char *outcome = app_copy(card->screen.app, text.bytes);
    buffer_printf(&text, "\n%s\nThe text is also printed when you quit.", outcome);
    pager_open(card->screen.app, PAGER_SHARE, "Share", &text);
}

static void act(Scorecard *card, int id)
{
    App *app = card->screen.app;
    if (id == LEAVE) {
        app_close(&card->screen);
    } else if (id == ONWARD) {
        golf_request(app, game_journey(tours[1].before + 1));
    } else if (id == ANOTHER) {
        golf_request(app,
                     (GameRequest){course_id_random(clock_entropy()).text,
                                   .mode = card->round->mode, .players = card->round->players});
    } else if (id == AGAIN || id == RACE) {
        golf_again(app, card->game, card->round->mode, 0, id == RACE);
    } else if (id == WATCH) {
        replay_open(app, game_record(card->game));
    } else if (id == BOARD) {
        leaderboard_open(app, card->round->course_id.day, golf_meet_rival);
    } else if (id == COPY) {
        copy(card);
    }
}

static bool take(Screen *screen, const Input *input, int action)
{
    Scorecard *card = (Scorecard *)screen;
    if (action == MENU_LEFT || action == MENU_RIGHT)
        card->page = int_wrap(card->page + (action == MENU_LEFT ? -1 : 1), page_count(card->round));
    else if (action == MENU_BACK || (!card->game && input->phase == PHASE_PRESS))
        app_close(screen);
    else if (card->game && !(action == MENU_CHOOSE && app_key_is_held(screen->app)))
        act(card, menu_input(&card->menu, input, action));
    return true;
}

static void wake(Screen *screen)
{
    if (((Scorecard *)screen)->round->course_id.kind == COURSE_DAILY)
        screen->alarm = tty_now() + clock_seconds_to_minute(&screen->app->profile->clock) * SECOND;
}

static void close_card(Screen *screen)
{
    menu_clear(&((Scorecard *)screen)->menu);
    game_close(((Scorecard *)screen)->game);
}

static const ScreenKind final_kind = {"scorecard",    .keys = &menu_keys, .role = "round",
                                      .scene = scene, .draw = draw,       .input = take,
                                      .wake = wake,   .close = close_card};
static const ScreenKind peek_kind = {"card", .keys = &menu_keys, .overlay = true, .draw = draw,
                                     .input = take};

void scorecard_leave_share(App *app, const Game *game)
{
    Buffer text = {0};
    if (!game_round(game)->finished || !game_status(game).saved)
        return;
    share_write(&text, game_record(game));
    /* However long the sitting, the rounds that count are there. */
    if (!strstr(buffer_string(&app->parting), text.bytes) &&
        (game_record(game)->ranked || app->parting.size < PARTING_BYTES))
        buffer_printf(&app->parting, "%s%s", app->parting.size ? "\n" : "", text.bytes);
    buffer_free(&text);
}

void scorecard_review(App *app, const char *id)
{
    Error error;
    Game *game = game_review(app->profile, id, &error);
    if (game)
        scorecard_open(app, game);
    else
        app_sorry(app, &error);
}

static void fill_menu(Scorecard *card)
{
    const Round *round = card->round;
    bool whole = game_status(card->game).saved && round->mode != MODE_STARS;
    if (profile_is_hosted(card->screen.app->profile) && round->course_id.kind == COURSE_DAILY)
        menu_add(&card->menu, BOARD, 'b', "Leaderboard", NULL);
    if (round->mode == MODE_STARS && tour_find(round->course_id.name) == &tours[0])
        menu_add(&card->menu, ONWARD, 'n', "On to the second Tour", NULL);
    if (whole)
        menu_add(&card->menu, ANOTHER, 'n', "Play a new course", NULL);
    menu_add(&card->menu, AGAIN, 'a', "Play it again", NULL);
    if (whole && round->players == 1 && game_has_best(card->game))
        menu_add(&card->menu, RACE, 'r', "Race your best round", NULL);
    menu_add(&card->menu, WATCH, 'w', "Watch the replay", NULL);
    if (game_status(card->game).saved)
        menu_add(&card->menu, COPY, 'c', "Copy the result to share", NULL);
    menu_add(&card->menu, LEAVE, 'x', "Leave", NULL);
}

void scorecard_open(App *app, Game *game)
{
    Scorecard *card = app_push(app, &final_kind, sizeof *card);
    card->game = game;
    card->round = game_round(game);
    card->match = game_match(game);
    if (game_record(game)->ranked) {
        Stats stats;
        stats_load(&stats, app->profile);
        card->streak = stats.streak;
        card->unsent = ranking_is_unsent(app->profile, card->round->course_id.day);
        stats_free(&stats);
    }
    scorecard_leave_share(app, game);
    fill_menu(card);
    wake(&card->screen);
}

void scorecard_peek(App *app, const Round *round, const Match *match)
{
    Scorecard *card = app_push(app, &peek_kind, sizeof *card);
    card->round = round;
    card->match = match;
    card->page = page_count(card->round) - 1;
}
