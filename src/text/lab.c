#include "text/lab.h"

#include "io/utf8.h"
#include "lab_records/medals.h"

/* Says what happened in the last step, or gives "". */
static Text describe_step(const Race *before, const Race *race, const Timing *timing)
{
    const Track *track = &race->challenge->track;
    if (race->gates > before->gates && race->gates % track->gate_count == 0)
        return text_of("lap %d, in %s s", timing->lap_count,
                       race_time(timing->laps[timing->lap_count - 1]).text);
    if (race->lit != before->lit)
        return text_of("a beacon lights");
    if (race->jumped)
        return text_of("through a wormhole");
    if (race->planet != before->planet && race->planet != NO_BODY)
        return text_of("lands on planet %d", race->planet + 1);
    if (race->planet != before->planet || race->on_tee != before->on_tee)
        return text_of("lifts off");
    return text_of("%s", race->fuel == 0 && before->fuel > 0 ? "out of fuel" : "");
}

void console_replay_run(Console *console, const Run *run)
{
    static const char *const endings[] = {"The run stops short", "Finished", "Crashed",
                                          "Out of time"};
    const Challenge *challenge = &run->challenge;
    Buffer *out = &console->out;
    Medals medals = lab_medals(challenge);
    Timing timing = {0};
    TapeHead head = {0};
    Race race;
    buffer_printf(out, "%s%s%s\n", challenge->kind == CHALLENGE_TRIAL ? "Time trial" : "Flight",
                  *challenge->name ? ": " : "", utf8_shown(challenge->name).text);
    race_start(&race, challenge);
    for (Stick stick; race.state == RACE_RUNNING && tape_read(&run->tape, &head, &stick);) {
        Race before = race;
        timing_step(&timing, &race, stick);
        Text event = describe_step(&before, &race, &timing);
        if (*event.text)
            buffer_printf(out, "%6s s  %s\n", race_time(race.steps).text, event.text);
    }
    Medal medal = lab_medals_won(&medals, &timing);
    buffer_printf(out, "%s at %s s.", endings[race.state], race_time(race.steps).text);
    if (race.state == RACE_FINISHED && medals.steps[MEDAL_BRONZE])
        buffer_printf(out, " %s medal.", match_medal_name(medal));
    buffer_text(out, "\n");
    events_race(console->events, &race, &timing, lab_medals_word(medal));
}
