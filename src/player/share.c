#include "player/share.h"

#include "io/utf8.h"

#define HOLES_A_LINE 9
#define MOST_HOLES 36

void share_write_marks(Buffer *out, const Record *record)
{
    const Round *round = &record->round;
    const char *comma = "";
    if (round->mode == MODE_PRACTICE ||
        (round->course_id.kind == COURSE_DAILY && !record->ranked)) {
        buffer_text(out, round->mode == MODE_PRACTICE ? "practice" : "unranked");
        comma = ", ";
    }
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (round->marks >> mark & 1) {
            buffer_printf(out, "%s%s", comma, round_mark_names[mark]);
            comma = ", ";
        }
    }
}

static void write_player(Buffer *out, const Round *round, int player)
{
    Totals totals = round_totals(round, player);
    if (round->players > 1)
        buffer_printf(out, "%s: ", utf8_shown(round_player_name(round, player).text).text);
    if (round->mode == MODE_ENDLESS)
        buffer_printf(out, "%d holes, ", totals.holes);
    buffer_printf(out, "%d stroke%s (%s), %d points, %d assist%s\n", totals.strokes,
                  plural(totals.strokes), score_to_par(totals.strokes - totals.par).text,
                  totals.points, totals.assists, plural(totals.assists));
    for (int hole = 0; totals.holes <= MOST_HOLES && hole < totals.holes; hole++) {
        Score score = round->scores[hole][player];
        int par = course_par(&round->course, hole);
        bool last = hole + 1 == totals.holes || (hole + 1) % HOLES_A_LINE == 0;
        buffer_printf(out, "[%2s]%s",
                      score_grade(score, par) == GRADE_ACE ? "*"
                                                           : score_to_par(score.strokes - par).text,
                      last ? "\n" : "");
    }
}

void share_write(Buffer *out, const Record *record)
{
    const Round *round = &record->round;
    Buffer marks = {0};
    share_write_marks(&marks, record);
    buffer_text(out, round->mode == MODE_ENDLESS ? "Slingstar endless, " : "Slingstar ");
    buffer_text(out, utf8_shown(round->course.name).text);
    buffer_printf(out, marks.size ? " (%s)\n" : "%s\n", buffer_string(&marks));
    buffer_free(&marks);
    for (int player = 0; player < round->players; player++)
        write_player(out, round, player);
}
