#include "screens/golf/chapter.h"

#include "golf/tour.h"
#include "ui/dialog.h"

#define TEXT_COLUMNS 20

void chapter_card(const Canvas *canvas, const Round *round)
{
    const Tour *tour = tour_find(round->course_id.name);
    int chapter = tour ? tour_chapter(tour, round->first + round->hole) : 0;
    if (!tour || chapter >= TOUR_CHAPTERS || !*round->now.chapter || !round_is_at_tee(round) ||
        round_rules(round)->practice)
        return;
    Surface *surface = canvas->surface;
    const char *lesson = tour->lessons[chapter];
    int rows = text_wrap(surface, (Rect){.columns = TEXT_COLUMNS}, INK_INFO, lesson);
    Rect field = canvas->area;
    Rect card = {field.column, field.row + 1, TEXT_COLUMNS + 4, rows + 3};
    if (card.columns > field.columns || 2 * card.rows >= field.rows)
        return;
    if (!surface_find_room(surface, field, &card))
        return;
    int number = (int)(tour - tours) * TOUR_CHAPTERS + chapter + 1;
    Rect room = dialog_box_at(surface, text_of("Chapter %d", number).text, card);
    Writer heading = text_line(surface, room, 0);
    text_write(&heading, INK_GOLD, round->now.chapter);
    text_wrap(surface, (Rect){room.column, room.row + 1, room.columns, rows}, INK_INFO, lesson);
}
