/* The end of a Tour: its chapters as constellations, which a comet lights one star at a time. */
#include "screens/golf/finale.h"

#include <string.h>

#include "draw/constellation.h"
#include "draw/field.h"
#include "draw/text.h"

#define LEAST_COLUMNS 16
#define SCORED_COLUMNS 23
#define LEAST_ROWS 5 /* of a figure with its name */

static int across(const Finale *finale)
{
    bool upright = finale->sky.columns < 2 * finale->sky.rows;
    return (finale->journey.chapter_count > TOUR_CHAPTERS ? 4 : 3) - upright;
}

static Rect slot_of(const Finale *finale, int chapter, int across)
{
    Rect sky = finale->sky;
    int down = finale->journey.chapter_count / across;
    int columns = sky.columns / across;
    int rows = sky.rows / down;
    return (Rect){sky.column + sky.columns % across / 2 + chapter % across * columns,
                  sky.row + sky.rows % down / 2 + chapter / across * rows, columns, rows};
}

bool finale_sky_has_figures(const Finale *finale)
{
    Rect slot = slot_of(finale, 0, across(finale));
    return slot.columns >= LEAST_COLUMNS && slot.rows >= LEAST_ROWS;
}

/* Above its name, and clear of the name above where there is a row to spare. */
static Rect figure_of(const Finale *finale, int chapter)
{
    Rect slot = slot_of(finale, chapter, across(finale));
    slot.rows -= 1 + (slot.rows > LEAST_ROWS + 1);
    return slot;
}

static void write_name(const Finale *finale, int chapter, Writer writer, bool centred)
{
    const Journey *journey = &finale->journey;
    int won = journey->chapters[chapter].won;
    int all = journey->chapters[chapter].holes * MAX_STARS;
    const char *name = journey->chapters[chapter].name;
    /* Under a narrow figure, its stars are left to tell the score. */
    Text score = centred && writer.end - writer.column < SCORED_COLUMNS
                     ? (Text){""}
                     : text_of(" %d/%d", won, all);
    int room = writer.end - writer.column - 1 - text_width(score.text);
    name += text_width(name) > room && strncmp(name, "The ", 4) == 0 ? 4 : 0;
    int spare = centred ? int_max(room - text_width(name), 0) : 0;
    writer.column += (spare + centred) / 2;
    writer.end -= spare + 1 - (spare + centred) / 2;
    text_right(writer, won == all ? INK_ACCENT : INK_DIM, score.text);
    writer.end -= text_width(score.text);
    text_write(&writer, won ? constellation_ink(chapter) : INK_DIM, name);
}

void finale_sky_scene(const Finale *finale, Surface *surface)
{
    const Journey *journey = &finale->journey;
    if (finale_sky_has_figures(finale))
        field_paint_sky(&(Canvas){surface, .area = finale->sky}, (uint64_t)journey->holes);
    for (int i = 0; i < journey->chapter_count; i++) {
        if (!finale_sky_has_figures(finale)) {
            write_name(
                finale, i,
                text_line(surface, slot_of(finale, i, journey->chapter_count / TOUR_CHAPTERS), 0),
                false);
            continue;
        }
        Rect figure = figure_of(finale, i);
        constellation_paint_haze(surface, figure, i,
                                 (double)journey->chapters[i].won /
                                     (journey->chapters[i].holes * MAX_STARS));
        write_name(finale, i, text_line(surface, slot_of(finale, i, across(finale)), figure.rows),
                   true);
    }
}

void finale_sky_draw(const Finale *finale, Surface *surface)
{
    const Journey *journey = &finale->journey;
    double reached = journey->holes - (double)finale->lighting / STEPS_A_STAR;
    for (int i = 0; i < journey->chapter_count && finale_sky_has_figures(finale); i++)
        constellation_paint(surface, figure_of(finale, i), i,
                            &journey->stars[journey->chapters[i].first],
                            reached - journey->chapters[i].first);
}
