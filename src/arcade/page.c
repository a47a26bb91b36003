#include "arcade/page.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

bool page_parse(BoardPage *page, const Profile *profile, const char *words, Error *error)
{
    const char *box_course = box_courses_named(profile, words);
    size_t length = strcspn(words, " ");
    Span span = 0;
    *page = (BoardPage){.board.day = box_course ? NO_DAY : profile_today(profile)};
    if (!profile_is_hosted(profile))
        return error_set(error, BOARD_NEEDS_HOST);
    if (box_course) {
        text_format(page->board.box_course.text, NAME_SIZE, "%s", box_course);
        return true;
    }
    while (span < SPAN_COUNT && (strlen(league_span_names[span]) != length ||
                                 strncasecmp(words, league_span_names[span], length) != 0))
        span++;
    page->is_league = span < SPAN_COUNT;
    if (page->is_league)
        words += length + strspn(words + length, " ");
    else if (isalpha((unsigned char)*words))
        return error_set(error,
                         "'%.40s' is no table: write week, month, all, " BOX_COURSE_PREFIX
                         "NAME or a date as YYYY-MM-DD",
                         words);
    if (*words && !day_read(words, &page->board.day, error))
        return false;
    if (page->is_league)
        page->league = league_around(span, page->board.day);
    return true;
}

bool page_read(BoardPage *page, const Profile *profile, const Runner *runner, Error *error)
{
    Board *board = &page->board;
    if (page->is_league)
        return league_read(&page->league, profile, runner, error);
    bool ok = board_read(board, profile, TRUST_UNCHANGED, runner, error);
    if (board->refused > 0)
        buffer_printf(&board->refusals, "%d file%s refused: not a true ranked round of %s\n",
                      board->refused, plural(board->refused),
                      board->day == NO_DAY ? "that course" : "that day's course");
    return ok;
}

void page_write(Buffer *out, const BoardPage *page, bool json)
{
    if (page->is_league)
        league_write(out, &page->league, json);
    else
        board_write(out, &page->board, json);
}

void page_free(BoardPage *page)
{
    league_free(&page->league);
    board_free(&page->board);
}
