/* Usage: medals [NAME]... > data/lab.medals
 * Finds the bronze, silver and gold runs of every race in the lab's menus, or of those named. It
 * takes a few minutes, and reports on standard error. New runs change which medals players hold. */
#include "tools/medals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "lab_records/bests.h"

enum { BRONZE, SILVER, GOLD, MEDALS };

/* Four, five and six taps a second. */
static const int gaps[MEDALS] = {30, 24, 20};

typedef struct {
    Taps taps[MEDALS];
    int steps[MEDALS], quickest;
    bool soft;
} Found;

/* The steps of a race at full power with no steering, or RACE_MAX_STEPS if it does not finish. */
static int go_straight(const Challenge *challenge)
{
    Race race;
    race_start(&race, challenge);
    while (race.state == RACE_RUNNING && race.steps < 60 * STEPS_PER_SECOND)
        race_step(&race, (Stick){.power = STICK_FULL});
    return race.state == RACE_FINISHED ? race.steps : RACE_MAX_STEPS;
}

/* Bronze has the pace of the throttle's first notch in the middle of the road, but beats a car that
 * the walls steer. Gold is a little slower than the quickest clean drive. */
static void find_drives(const Challenge *trial, Found *found)
{
    Taps *taps = found->taps;
    int *steps = found->steps;
    Style bronze = {gaps[BRONZE], .berth = 10, .gentle = true};
    found->quickest = medals_search(trial, (Style){gaps[GOLD], .berth = 5}, &taps[GOLD]);
    steps[GOLD] = medals_search(trial, (Style){gaps[GOLD], found->quickest * 110 / 100, .berth = 6},
                                &taps[GOLD]);
    bronze.target = int_min(found->quickest * 190 / 100, go_straight(trial) * 96 / 100);
    do /* too wide a berth can lead it to miss a gate, and go round again */
        steps[BRONZE] = medals_search(trial, bronze, &taps[BRONZE]);
    while (steps[BRONZE] > bronze.target * 104 / 100 && --bronze.berth > 5);
    int between = 2 * steps[GOLD] * steps[BRONZE] / (steps[GOLD] + steps[BRONZE]);
    steps[SILVER] = medals_search(trial, (Style){gaps[SILVER], between, .berth = 9}, &taps[SILVER]);
}

static int find_flight(const Challenge *flight, Style style, Taps *taps)
{
    /* Where every ship that hurries crashes, start from a slower flight. */
    Style pace = style;
    while (!medals_search(flight, pace, taps)) {
        if (pace.target > 15 * STEPS_PER_SECOND)
            return 0;
        pace.target = int_max(pace.target + STEPS_PER_SECOND / 2, 4 * STEPS_PER_SECOND);
    }
    return medals_polish(flight, style, taps);
}

/* Where one key would beat silver, the medals are for arriving softly. */
static void find_flights(const Challenge *flight, Found *found)
{
    static const int percents[2][MEDALS] = {{230, 160, 118}, {330, 200, 135}}; /* [soft] */
    static const int jitters[MEDALS] = {8, 6, 4};
    Taps *taps = found->taps;
    Taps quickest = {.count = 0};
    found->quickest = find_flight(flight, (Style){.gap = gaps[GOLD]}, &quickest);
    found->soft = go_straight(flight) <= found->quickest * percents[false][SILVER] / 100;
    if (found->soft)
        found->quickest = find_flight(flight, (Style){gaps[GOLD], .soft = true}, &quickest);
    for (int medal = BRONZE; medal < MEDALS; medal++) {
        Style style = {gaps[medal], found->quickest * percents[found->soft][medal] / 100,
                       .jitter = jitters[medal], .soft = found->soft};
        int *steps = &found->steps[medal];
        *steps = find_flight(flight, style, &taps[medal]);
        if (abs(*steps - style.target) < style.target / 15)
            continue;
        /* The quickest, slowed down, may come nearer. */
        Taps slowed = quickest;
        int other = medals_polish(flight, style, &slowed);
        if (abs(other - style.target) < abs(*steps - style.target)) {
            *steps = other;
            taps[medal] = slowed;
        }
    }
}

static bool print_medals(const Challenge *challenge)
{
    static const char *const names[] = {"bronze", "silver", "gold"};
    static Found found;
    const int *steps = found.steps;
    found.soft = false;
    (challenge->kind == CHALLENGE_TRIAL ? find_drives : find_flights)(challenge, &found);
    printf("\nrace %016" PRIx64 "%s # %s\n", challenge_hash(challenge), found.soft ? " soft" : "",
           challenge->name);
    fprintf(stderr, "%-18s", challenge->name);
    for (int medal = BRONZE; medal < MEDALS; medal++) {
        const Taps *taps = &found.taps[medal];
        printf("%s %d", names[medal], steps[medal]);
        for (int i = 0; i < taps->count; i++)
            printf(" %c%d", TAPS_LETTERS[taps->list[i].key], taps->list[i].steps);
        printf("\n");
        fprintf(stderr, "%6s s in %3d taps,", race_time(steps[medal]).text, taps->count);
    }
    fprintf(stderr, " quickest %s s\n", race_time(found.quickest).text);
    return steps[GOLD] > 0 && steps[GOLD] < steps[SILVER] && steps[SILVER] < steps[BRONZE];
}

int main(int argc, char **argv)
{
    bool ok = true;
    printf("slingstar medals 1\n# Made by tests/tools/medals, and described in doc/lab.md.\n");
    for (int kind = CHALLENGE_TRIAL; kind <= CHALLENGE_FLIGHT; kind++) {
        int count = 0;
        Challenge *list = lab_bests_challenges((ChallengeKind)kind, &count);
        for (int i = 0; i < count; i++) {
            bool wanted = argc == 1;
            for (int k = 1; k < argc; k++)
                wanted |= strcmp(argv[k], list[i].name) == 0;
            if (wanted)
                ok &= print_medals(&list[i]);
        }
        free(list);
    }
    return ok && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
