/* The finale's words, above and below its pictures. */
#include "screens/golf/finale.h"

#include <string.h>

#include "draw/constellation.h"
#include "draw/medal.h"
#include "draw/text.h"
#include "generator/theme.h"
#include "screens/golf/others_view.h"

#define WORDS_COLUMNS 44 /* that the lines beside the large score need */
#define ENDING_COLUMNS 37
#define LINES 3

typedef struct {
    Text large; /* for the banner */
    Ink ink;
    bool medal;
} LargeScore;

static LargeScore large_score_of(const Finale *finale)
{
    const Round *round = finale->round;
    Totals totals = round_totals(round, 0);
    int over = totals.strokes - totals.par;
    Medal medal = finale->share.medal;
    if (finale->page == SKY_PAGE)
        return (LargeScore){text_of(finale->journey.holes < JOURNEY_HOLES ? "LAND!" : "HOME"),
                            INK_GOLD, !finale->journey.weakest};
    if (round->players > 1 && round_winner(round) < 0)
        return (LargeScore){{"TIE"}, INK_GHOST, false};
    if (round->players > 1)
        return (LargeScore){text_of("P%d", round_winner(round) + 1),
                            palette_player(round_winner(round)), false};
    if (round_rules(round)->ends_over_par)
        return (LargeScore){text_of("%d", totals.holes), INK_TRAIL, false};
    return (LargeScore){over ? score_to_par(over) : text_of("PAR"), medal_ink(medal),
                        medal != MEDAL_NONE};
}

/* Returns the room that is left beside it. */
static Rect paint_large_score(const Finale *finale, Surface *surface, Rect room)
{
    LargeScore score = large_score_of(finale);
    bool small = room.rows < BANNER_ROWS;
    int medal = score.medal && palette_has_tints(surface->look) ? medal_width(room.rows) + 1 : 0;
    int large = banner_rows(surface, small) <= room.rows ? banner_width(score.large.text) + 3 : 0;
    int spare = room.columns - (finale->page == SKY_PAGE ? ENDING_COLUMNS : WORDS_COLUMNS);
    large = medal + large <= spare ? large : 0;
    medal = medal <= spare ? medal : 0;
    if (medal)
        medal_paint(surface, room.column, room.row, room.rows, score.ink);
    if (large)
        banner_paint_low(surface, room.column + medal, room.row, score.large.text, small,
                         score.ink);
    return (Rect){room.column + medal + large, room.row + (room.rows - LINES) / 2,
                  room.columns - medal - large, LINES};
}

/* The status is written first, so that on a narrow screen it is the name that is cut. */
static void write_title(const Finale *finale, Writer writer)
{
    const Round *round = finale->round;
    const Record *record = finale->share.record;
    int theme = theme_number(&round->course_id);
    int number = share_daily_number(round);
    Buffer status = {0};
    if (game_status(finale->game).not_stored)
        buffer_text(&status, "Not saved");
    else if (finale->share.place)
        buffer_printf(&status, "%s of %d. Streak %d", score_place(finale->share.place).text,
                      finale->share.field, finale->share.streak);
    else if (record->ranked)
        buffer_printf(&status, "Ranked. Streak %d", finale->share.streak);
    else
        share_write_caveats(&status, record);
    text_right(writer, record->ranked ? INK_FLAME : INK_TEXT, buffer_string(&status));
    writer.end -= text_width(buffer_string(&status)) + 1;
    buffer_free(&status);
    text_write(&writer, INK_ACCENT,
               number ? text_of("DAILY #%d", number).text : round->course.name);
    if (number && text_width(day_text(round->course_id.day).text) + 2 <= writer.end - writer.column)
        text_printf(&writer, INK_TEXT, "  %s", day_text(round->course_id.day).text);
    if (theme >= 0 && text_width(theme_get(theme)->name) + 3 <= writer.end - writer.column)
        text_printf(&writer, INK_INFO, "  %s", theme_get(theme)->name);
}

/* Whole, or not at all. */
static void write_if_room(Writer *writer, Ink ink, Text text)
{
    if (text_width(text.text) > writer->end - writer->column)
        return;
    text_write(writer, ink, text.text);
    writer->column += 3;
}

static void write_verdict(const Finale *finale, Writer writer)
{
    const Round *round = finale->round;
    Totals totals = round_totals(round, 0);
    int over = totals.strokes - totals.par;
    if (round->players > 1) {
        text_printf(&writer, INK_BRIGHT, round_winner(round) < 0 ? "A tie!" : "%s wins!",
                    round_player_name(round, int_max(round_winner(round), 0)).text);
        return;
    }
    if (round_rules(round)->ends_over_par)
        text_printf(&writer, INK_BRIGHT, "Endless: %d hole%s", totals.holes, plural(totals.holes));
    else if (over == 0)
        text_write(&writer, INK_BRIGHT, "Level par");
    else
        text_printf(&writer, INK_BRIGHT, "%d %s par", over < 0 ? -over : over,
                    over < 0 ? "under" : "over");
    text_printf(&writer, INK_TEXT, ", %d points", totals.points);
    const char *best = game_status(finale->game).new_best ? "New best!" : "";
    Text mulligans = text_of(", %s", share_mulligans(round, 0).text);
    if (round_has_mulligans(round) &&
        text_width(mulligans.text) + (*best ? text_width(best) + 2 : 0) <=
            writer.end - writer.column)
        text_write(&writer, INK_TEXT, mulligans.text);
    text_write(&writer, INK_TEXT, *best ? ". " : "");
    text_write(&writer, INK_GOOD, best);
}

/* Each in the colour of that player's trails. */
static void write_players(const Round *round, Writer writer)
{
    int each = (writer.end - writer.column + 2) / round->players;
    for (int player = 0; player < round->players; player++) {
        Totals totals = round_totals(round, player);
        Text score = score_to_par(totals.strokes - totals.par);
        Writer name = writer;
        name.end = writer.column + each - text_width(score.text) - 3;
        text_write(&name, palette_player(player),
                   *round->seats[player] ? round->seats[player] : text_of("P%d", player + 1).text);
        writer.column = name.column;
        text_printf(&writer, INK_TEXT, " %s", score.text);
        writer.column += 2;
    }
}

static void write_race(int lead, Writer writer)
{
    int by = lead < 0 ? -lead : lead;
    text_printf(&writer, palette_over_par(-lead),
                lead > 0   ? "You beat the ghost by %d stroke%s!"
                : lead < 0 ? "The ghost won by %d stroke%s"
                           : "A dead heat with the ghost",
                by, plural(by));
}

static void write_against_friends(const Finale *finale, Writer writer)
{
    Medal medal = finale->share.medal;
    text_write(&writer, INK_BRIGHT, friends_verdict(&finale->share.friends, finale->round).text);
    writer.column += 3;
    if (medal != MEDAL_NONE)
        write_if_room(&writer, medal_ink(medal), text_of("%s medal", match_medal_name(medal)));
}

static void write_outcome(const Finale *finale, Writer writer)
{
    const Round *round = finale->round;
    Totals totals = round_totals(round, 0);
    Medal medal = finale->share.medal;
    Text verdict = match_verdict(finale->match, round);
    if (text_width(verdict.text) > writer.end - writer.column)
        verdict.text[strcspn(verdict.text, "(")] = '\0';
    if (round->players > 1)
        write_players(round, writer);
    else if (game_ghost(finale->game))
        write_race(game_ghost_lead(finale->game), writer);
    else if (finale->share.friends.count)
        write_against_friends(finale, writer);
    else if (finale->match->on)
        text_write(&writer, medal == MEDAL_NONE ? INK_DIM : medal_ink(medal), verdict.text);
    else
        text_printf(&writer, INK_DIM, "%d stroke%s, par %d, %d assist%s", totals.strokes,
                    plural(totals.strokes), totals.par, totals.assists, plural(totals.assists));
}

static void write_ending(const Journey *journey, Surface *surface, Rect room)
{
    Writer lines[LINES] = {text_line(surface, room, 0), text_line(surface, room, 1),
                           text_line(surface, room, 2)};
    text_write(&lines[0], INK_ACCENT, journey_epilogue(journey));
    text_printf(&lines[1], INK_BRIGHT, "%d of %d stars", journey->won, journey->holes * MAX_STARS);
    text_write(&lines[2], INK_TEXT, journey_left(journey).text);
}

static Text bots_scored(const Finale *finale)
{
    Text text = {"Bots:"};
    int par = round_totals(finale->round, 0).par;
    for (int bot = 0; bot < BOTS; bot++)
        text = text_of("%s%s %s %s", text.text, bot ? "," : "", match_bot_names[bot],
                       score_to_par(match_total(finale->match, bot) - par).text);
    return text;
}

/* The next DAILY is not counted down to, which would wake a finale that is left alone. */
static void write_foot(const Finale *finale, Writer writer)
{
    const Round *round = finale->round;
    const Round *ghost = game_ghost(finale->game);
    const Mosaic *mosaic = &finale->mosaic;
    Totals totals = round_totals(round, 0);
    Text right = {""};
    if (finale->unsent)
        right = text_of("Ranked, but not yet on the board");
    else if (finale->page == SKY_PAGE)
        right = text_of("←→ this round, %s", score_to_par(totals.strokes - totals.par).text);
    else if (mosaic_pages(round) > 1 || finale->journey.tour)
        right = text_of("←→ page %d of %d", finale->page + 1, mosaic_pages(round));
    else if (round->course_id.kind == COURSE_DAILY && !finale->share.friends.count)
        right = text_of("Next DAILY at 00:00 UTC");
    text_right(writer, finale->unsent ? INK_BAD : INK_DIM, right.text);
    writer.end -= text_width(right.text) + 2;
    if (finale->page == SKY_PAGE) {
        static const char *const meanings[] = {"not yet", "sunk", "par", "under par"};
        for (int stars = MAX_STARS; stars >= 0 && finale_sky_has_figures(finale); stars--)
            write_if_room(
                &writer, INK_DIM,
                text_of("%s %s", constellation_star(writer.surface->look, stars), meanings[stars]));
        return;
    }
    for (int i = 0; i < finale->share.friends.count; i++)
        write_if_room(&writer, others_view_friend_ink(i),
                      friends_score(&finale->share.friends.at[i]));
    if (ghost)
        write_if_room(&writer, INK_GHOST,
                      text_of("You %d, ghost %d", totals.strokes, round_totals(ghost, 0).strokes));
    if (finale->match->on)
        write_if_room(&writer, INK_DIM, bots_scored(finale));
    write_if_room(&writer, INK_DIM, text_of("Best shot: %s", highlight_words(&mosaic->best).text));
}

void finale_scene(Screen *screen, Surface *surface)
{
    Finale *finale = (Finale *)screen;
    int margin = surface->columns >= 100 ? 2 : surface->columns > 60;
    int gap = surface->rows >= 24;
    bool tall = surface->rows >= 36;
    Rect head = {margin, tall, surface->columns - 2 * margin, tall ? BANNER_ROWS : LINES};
    int top = head.row + head.rows + gap;
    Rect room = {margin, top, head.columns, surface->rows - top - 2 - tall};
    surface_ground(surface, surface_rect(surface),
                   palette_ink(finale->page == SKY_PAGE ? INK_SPACE : INK_PANEL));
    if (finale->page == SKY_PAGE) {
        finale->sky = room;
        finale_sky_scene(finale, surface);
        write_ending(&finale->journey, surface, paint_large_score(finale, surface, head));
    } else {
        Rect words = paint_large_score(finale, surface, head);
        write_title(finale, text_line(surface, words, 0));
        write_verdict(finale, text_line(surface, words, 1));
        write_outcome(finale, text_line(surface, words, 2));
        mosaic_scene(&finale->mosaic, surface, room);
    }
    write_foot(finale,
               text_line(surface, (Rect){head.column, room.row + room.rows, head.columns, 1}, 0));
}
