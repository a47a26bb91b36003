/* The end of a race: its time and laps, its medal, and what is next to beat. */
#include <stdlib.h>
#include <string.h>

#include "draw/medal.h"
#include "screens/lab/racer.h"

#define WORDS_COLUMNS 28
#define MOST_LINES 5
#define LARGE_MEDAL 5 /* rows */
#define SMALL_MEDAL 3

typedef struct {
    const char *title;
    Text lines[MOST_LINES];
    Ink inks[MOST_LINES];
    int count;
} Card;

static void add(Card *card, Ink ink, Text line)
{
    card->inks[card->count] = ink;
    card->lines[card->count++] = line;
}

/* Rounded up, so that one that is too high never looks like the limit. */
static double speed_shown(const Racer *racer)
{
    return ceil(racer->run.timing.speed * 10) / 10;
}

static void add_laps(Card *card, const Timing *timing)
{
    Text laps = {"Laps"};
    for (int lap = 0; lap < timing->lap_count; lap++)
        laps = text_of("%s%s %s", laps.text, lap ? "," : "", race_time(timing->laps[lap]).text);
    if (text_width(laps.text) > WORDS_COLUMNS)
        laps = text_of("Best lap %s", race_time(timing_best_lap(timing)).text);
    if (timing->lap_count > 1)
        add(card, INK_TEXT, laps);
}

static void add_gap(Card *card, int behind, const char *ahead, const char *whom)
{
    Text gap = race_time(abs(behind));
    if (behind == 0)
        add(card, INK_TEXT, text_of("Level with %s", whom));
    else if (behind < 0)
        add(card, INK_GOOD, text_of("%s s %s", gap.text, ahead));
    else
        add(card, INK_TEXT, text_of("%s s behind %s", gap.text, whom));
}

static void add_goal(Card *card, const Racer *racer)
{
    const LabRun *run = &racer->run;
    Medal held = run->medal > racer->best.medal ? run->medal : racer->best.medal;
    Medal next = lab_medals_next(&racer->medals, held);
    if (run->flaw == FLAW_TOO_FAST)
        add(card, INK_INFO, text_of("A medal needs speed %.0f or less", RACE_GENTLE_SPEED));
    else if (run->flaw == FLAW_UNSTEERED)
        add(card, INK_INFO, text_of("No medal without steering"));
    else if (next != MEDAL_NONE && !racer->replaying)
        add(card, INK_INFO,
            text_of("Next: %s, at %s s", lab_medals_word(next),
                    race_time(racer->medals.steps[next]).text));
    else if (lab_run_beats(run, &racer->best) && !racer->replaying)
        add(card, INK_INFO, text_of("Next: beat this run"));
}

static Card finish_card(const Racer *racer)
{
    const LabRun *run = &racer->run;
    const LabRun *best = &racer->best;
    int steps = run->timing.steps;
    bool record = !racer->replaying && lab_run_beats(run, best);
    Card card = {.title = record ? "A new best!" : "Finished"};
    Text time = text_of("%s s", race_time(steps).text);
    if (run->medal != MEDAL_NONE)
        time = text_of("%s medal, %s", match_medal_name(run->medal), time.text);
    else if (run->flaw == FLAW_TOO_FAST)
        time = text_of("%s, at speed %.1f", time.text, speed_shown(racer));
    add(&card, run->medal == MEDAL_GOLD ? INK_GOLD : INK_BRIGHT, time);
    add_laps(&card, &run->timing);
    if (lab_run_finishes(best) && (run->flaw == FLAW_NONE) == (best->flaw == FLAW_NONE))
        add_gap(&card, steps - best->timing.steps, "quicker than before", "your best");
    if (racer->shown == GHOST_RIVAL)
        add_gap(&card, steps - racer->ghost_run.timing.steps, "ahead of your rival", "your rival");
    add_goal(&card, racer);
    return card;
}

static Card card_of(const Racer *racer)
{
    RaceState state = racer->race.state;
    if (state == RACE_FINISHED)
        return finish_card(racer);
    Card card = {.title = state == RACE_CRASHED   ? "Crashed"
                          : state == RACE_TIMEOUT ? "Out of time"
                                                  : "The run stops here"};
    if (state == RACE_CRASHED) {
        add(&card, INK_BAD,
            text_of("%s hit at a speed of %.1f", racer->replaying ? "It" : "You",
                    speed_shown(racer)));
        add(&card, INK_TEXT, text_of("A soft touch is %.0f or less", RACE_GENTLE_SPEED));
    } else {
        add(&card, INK_BAD, text_of("%s s", race_time(racer->race.steps).text));
    }
    return card;
}

Text racer_verdict(const Racer *racer)
{
    Card card = card_of(racer);
    Text verdict = text_of("%s%s", card.title, strchr(card.title, '!') ? "" : ".");
    for (int i = 0; i < card.count; i++)
        verdict = text_of("%s %s.", verdict.text, card.lines[i].text);
    return verdict;
}

/* In the half of the field that the vehicle is not in. */
void racer_paint_card(const Racer *racer)
{
    const Canvas *canvas = &racer->cockpit.canvas;
    Surface *surface = canvas->surface;
    Rect field = canvas->area;
    Card card = card_of(racer);
    int words = text_width(card.title) + 2;
    for (int i = 0; i < card.count; i++)
        words = int_max(words, text_width(card.lines[i].text));
    bool roomy = field.rows >= 3 * LARGE_MEDAL && surface->columns >= 60;
    int medal = racer->run.medal == MEDAL_NONE || !palette_has_tints(surface->look) ? 0
                : roomy                                                             ? LARGE_MEDAL
                                                                                    : SMALL_MEDAL;
    int indent = medal ? medal_width(medal) + 1 + roomy : 0;
    Rect box = {.columns = int_min(indent + words + 4, surface->columns),
                .rows = int_max(card.count, medal) + 2};
    if (box.columns > field.columns)
        box.columns = surface->columns; /* rather than cut the panel's words */
    bool low =
        canvas_cell(canvas, racer->race.vehicle.body.position).row < field.row + field.rows / 2;
    box.column = int_clamp(field.column + (field.columns - box.columns) / 2, 0,
                           surface->columns - box.columns);
    box.row =
        field.row + (low ? int_max(field.rows - box.rows - field.rows / 8, 0) : field.rows / 8);
    Rect room = dialog_box_at(surface, card.title, box);
    if (medal) {
        Rect face = {room.column, room.row + (room.rows - medal) / 2, medal_width(medal), medal};
        surface_ground(surface, face, palette_ink(INK_PANEL));
        medal_paint(surface, face.column, face.row, medal, medal_ink(racer->run.medal));
    }
    room = (Rect){room.column + indent, room.row + (room.rows - card.count) / 2,
                  room.columns - indent, card.count};
    for (int i = 0; i < card.count; i++) {
        Writer writer = text_line(surface, room, i);
        text_write(&writer, card.inks[i], card.lines[i].text);
    }
}
