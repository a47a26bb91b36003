#include "player/share.h"

#include <string.h>

#include "formats/code.h"
#include "io/utf8.h"
#include "player/stats.h"

#define HOLES_A_LINE 9
#define MOST_PLAIN_HOLES 36
#define MOST_EMOJI_HOLES 54
#define FIRST_DAILY ((Date){2026, 12, 25})

Share share_of(Game *game)
{
    const Round *round = game_round(game);
    Share share = {game_record(game), .medal = match_medal(game_match(game), round),
                   .friends = friends_beside(game_profile(game), round, NULL)};
    if (share.record->ranked) {
        History history;
        history_load(&history, game_profile(game));
        share.streak = stats_streak_on(&history, round->course_id.day);
        history_free(&history);
    }
    return share;
}

int share_daily_number(const Round *round)
{
    const CourseId *id = &round->course_id;
    return id->kind == COURSE_DAILY ? int_max(id->day - day_of(FIRST_DAILY) + 1, 0) : 0;
}

void share_write_help(Buffer *out, const Record *record)
{
    const Round *round = &record->round;
    const char *comma = "";
    if (round_rules(round)->practice ||
        (round->course_id.kind == COURSE_DAILY && !record->ranked)) {
        buffer_text(out, round_rules(round)->practice ? "practice" : "unranked");
        comma = ", ";
    }
    for (int help = 0; help < HELP_COUNT; help++) {
        if (round->help_used >> help & 1) {
            buffer_printf(out, "%s%s", comma, round_help_names[help]);
            comma = ", ";
        }
    }
}

void share_write_caveats(Buffer *out, const Record *record)
{
    const Round *round = &record->round;
    if (round->course_id.kind != COURSE_DAILY && !round_rules(round)->practice &&
        strncmp(round->course.name, "DAILY", strlen("DAILY")) == 0)
        buffer_text(out, round->help_used ? "unranked, " : "unranked");
    share_write_help(out, record);
}

static Text hole_symbol(Score score, int par, ShareForm form)
{
    static const char *const squares[GRADE_COUNT] = {"⭐", "🟩", "🟦", "🟧", "🟥", "🟥"};
    Grade grade = score_grade(score, par);
    if (form == SHARE_EMOJI)
        return text_of("%s", squares[grade]);
    return text_of("[%2s]", grade == GRADE_ACE ? "*" : score_to_par(score.strokes - par).text);
}

static void write_player(Buffer *out, const Round *round, int player, ShareForm form)
{
    Totals totals = round_totals(round, player);
    int most = form == SHARE_EMOJI ? MOST_EMOJI_HOLES : MOST_PLAIN_HOLES;
    if (round->players > 1)
        buffer_printf(out, "%s: ", utf8_shown(round_player_name(round, player).text).text);
    if (round_rules(round)->ends_over_par)
        buffer_printf(out, "%d holes, ", totals.holes);
    buffer_printf(out, "%d stroke%s (%s), %d points, %d assist%s\n", totals.strokes,
                  plural(totals.strokes), score_to_par(totals.strokes - totals.par).text,
                  totals.points, totals.assists, plural(totals.assists));
    for (int hole = 0; totals.holes <= most && hole < totals.holes; hole++) {
        buffer_text(
            out,
            hole_symbol(round->scores[hole][player], course_par(&round->course, hole), form).text);
        buffer_text(out, hole + 1 == totals.holes || (hole + 1) % HOLES_A_LINE == 0 ? "\n" : "");
    }
}

static void write_honours(Buffer *out, const Share *share, ShareForm form)
{
    static const char *const medals[] = {"", "🥉 ", "🥈 ", "🥇 "};
    bool emoji = form == SHARE_EMOJI;
    const char *between = emoji ? "  " : ", ";
    int number = share_daily_number(&share->record->round);
    size_t start = out->size;
    if (number && !emoji)
        buffer_printf(out, "DAILY #%d", number);
    if (share->medal != MEDAL_NONE)
        buffer_printf(out, "%s%s%s medal", out->size > start ? between : "",
                      emoji ? medals[share->medal] : "", match_medal_name(share->medal));
    if (share->streak)
        buffer_printf(out, "%s%s%d-day streak", out->size > start ? between : "", emoji ? "🔥 " : "",
                      share->streak);
    if (share->place)
        buffer_printf(out, "%s%s of %d on the box", out->size > start ? between : "",
                      score_place(share->place).text, share->field);
    buffer_text(out, out->size > start ? "\n" : "");
}

Text share_mulligans(const Round *round, int player)
{
    int spent = round->mulligans[player].spent;
    return round_has_mulligans(round) ? text_of("%d mulligan%s", spent, plural(spent)) : (Text){""};
}

/* Only the count is told: where they were spent would show which shots are the hard ones. */
static void write_mulligans(Buffer *out, const Round *round, ShareForm form)
{
    if (!round_has_mulligans(round))
        return;
    buffer_text(out, form == SHARE_EMOJI ? "🔁 " : "");
    for (int player = 0; player < round->players; player++) {
        if (round->players > 1)
            buffer_printf(out, "%s: ", utf8_shown(round_player_name(round, player).text).text);
        buffer_printf(out, "%s%s", share_mulligans(round, player).text,
                      player + 1 < round->players ? ", " : " spent\n");
    }
}

static void write_friends(Buffer *out, const Friends *friends)
{
    for (int i = 0; i < friends->count; i++)
        buffer_printf(out, "%s%s%s", i ? ", " : "With ", friends_score(&friends->at[i]).text,
                      i + 1 < friends->count ? "" : "\n");
}

void share_write(Buffer *out, const Share *share, ShareForm form)
{
    const Round *round = &share->record->round;
    Buffer caveats = {0};
    share_write_caveats(&caveats, share->record);
    buffer_text(out, round_rules(round)->ends_over_par ? "Slingstar endless, " : "Slingstar ");
    buffer_text(out, utf8_shown(round->course.name).text);
    buffer_printf(out, caveats.size ? " (%s)" : "%s", buffer_string(&caveats));
    buffer_free(&caveats);
    if (form == SHARE_EMOJI && share_daily_number(round))
        buffer_printf(out, " #%d", share_daily_number(round));
    buffer_text(out, "\n");
    for (int player = 0; player < round->players; player++)
        write_player(out, round, player, form);
    write_honours(out, share, form);
    write_mulligans(out, round, form);
    write_friends(out, &share->friends);
    if (*share->address)
        buffer_printf(out, "Play it: %s\n", utf8_shown(share->address).text);
}

bool share_write_challenge(Buffer *out, const Record *record)
{
    Buffer code = {0};
    code_write_round(&code, record);
    bool fits = code.size > 0;
    if (fits)
        buffer_printf(out, "slingstar %s %s\n", record->round.players > 1 ? "replay" : "play",
                      code.bytes);
    buffer_free(&code);
    return fits;
}
