/* The lab command: the sandbox or a race on a terminal; lab_script.c has the rest. */
#include <string.h>
#include <strings.h>

#include "cli/session.h"
#include "formats/lab_files.h"
#include "screens/lab/racer.h"

/* What the arguments ask for. With no track, course or ghost, that is the sandbox. */
typedef struct {
    VehicleKind vehicle;
    const char *track, *course, *ghost;
    Challenge challenge;
    TrackFile file;
    Run guest;
} Visit;

static bool is(const char *argument, const char *word)
{
    return argument && strcmp(argument, word) == 0;
}

/* On a shared box nobody may learn which files there are. */
static bool names_file(const Call *call, const char *word)
{
    return is(word, "-") || strpbrk(word, "./") ||
           (!profile_is_hosted(&call->profile) && file_exists(word));
}

static bool read_arguments(const Call *call, Visit *visit, Error *error)
{
    const char *first = call->count > 0 ? call->arguments[0] : vehicle_names[VEHICLE_BRICK];
    const char *script = call->options.text[OPTION_SCRIPT];
    while (visit->vehicle < VEHICLE_KINDS && strcasecmp(first, vehicle_names[visit->vehicle]) != 0)
        visit->vehicle++;
    visit->track = visit->vehicle == VEHICLE_KINDS ? first : NULL;
    visit->course = call->count > 1 ? call->arguments[1] : NULL;
    visit->ghost = call->options.text[OPTION_GHOST];
    if (visit->track && !names_file(call, first))
        return error_set(
            error, "unknown vehicle '%.40s'; expected brick, ship, car or a track file", first);
    if (visit->course && (visit->vehicle != VEHICLE_SHIP || script))
        return error_set(
            error,
            "unexpected argument '%.40s'; only 'lab ship' takes a COURSE, and not with --script",
            visit->course);
    /* Either would read any file, and a course would show the DAILY before its ranked round. */
    if ((visit->course || visit->track) && profile_is_hosted(&call->profile))
        return error_set(error, "lab %s does not go with --host",
                         visit->course ? "ship COURSE" : "FILE.track");
    if (!visit->course && call->options.text[OPTION_HOLE])
        return error_set(error, "--hole goes with lab only as in 'lab ship COURSE --hole N'");
    if (script && (visit->track || visit->ghost))
        return error_set(error, "--script does not go with %s",
                         visit->track ? "a track" : "--ghost");
    if (!script && (call->json || call->options.text[OPTION_WATCH]))
        return error_set(error, "%s goes with lab only beside --script",
                         call->json ? "--json" : "--watch");
    if (is(visit->ghost, "best") && !visit->track && !visit->course)
        return error_set(error, "--ghost best needs a race: 'lab FILE.track' or 'lab ship COURSE'");
    return true;
}

static bool load_flight(Call *call, Challenge *flight)
{
    CourseHole hole;
    call->arguments++;
    if (!command_load_hole(call, &hole))
        return false;
    *flight = (Challenge){CHALLENGE_FLIGHT, .hole = hole.layout};
    Text number = text_of("Hole %d", int_max(call->options.number[OPTION_HOLE], 1));
    text_format(flight->name, sizeof flight->name, "%s", *hole.name ? hole.name : number.text);
    return true;
}

static bool load_track(Visit *visit, Error *error)
{
    if (run_file_is_at(visit->track))
        return error_set(error,
                         "%.200s is a run: watch it with 'replay', or race it with 'lab --ghost'",
                         visit->track);
    return racer_load_track(&visit->file, visit->track, &visit->challenge, error);
}

/* A run holds its track or hole, so it needs no other argument. */
static bool load_guest(const Call *call, Visit *visit, Error *error)
{
    Run *guest = &visit->guest;
    const char *file = file_label(visit->ghost);
    if (!lines_load(visit->ghost, run_file_read, guest, error))
        return false;
    bool drives = guest->challenge.kind == CHALLENGE_TRIAL;
    VehicleKind vehicle = drives ? VEHICLE_CAR : VEHICLE_SHIP;
    Timing timing = timing_of(&guest->challenge, &guest->tape);
    tape_cut(&guest->tape, timing.steps);
    if (timing.state != RACE_FINISHED)
        return error_set(error, "%.200s: the run does not finish, so it cannot be raced", file);
    if (visit->track || visit->course)
        return challenge_hash(&guest->challenge) == challenge_hash(&visit->challenge) ||
               error_set(error,
                         "%.200s: the run is of another %s; 'lab --ghost' alone races it there",
                         file, drives ? "track" : "hole");
    visit->challenge = guest->challenge;
    return call->count == 0 || visit->vehicle == vehicle ||
           error_set(error, "%.200s: the run is for the %s, not the %s", file,
                     vehicle_names[vehicle], vehicle_names[visit->vehicle]);
}

static void open_race(App *app, Visit *visit)
{
    Racer *racer = racer_open(app, &visit->challenge);
    racer_follow_track(racer, &visit->file);
    if (is(visit->ghost, "best"))
        racer_choose_ghost(racer, GHOST_BEST);
    else if (visit->ghost)
        racer_add_rival(racer, tape_copy(&visit->guest.tape));
    if (is(visit->ghost, "best") && !lab_run_finishes(&racer->best))
        app_toast(app, "You have no best here yet.");
}

static Status open_lab(Call *call, Visit *visit)
{
    Session session;
    Error error;
    if (visit->course && !load_flight(call, &visit->challenge))
        return STATUS_BAD;
    if ((visit->track && !load_track(visit, &error)) ||
        (visit->ghost && !is(visit->ghost, "best") && !load_guest(call, visit, &error)))
        return command_fail("%s", error.text);
    if (!session_open(&session, call,
                      is(visit->course, "-") || is(visit->track, "-") || is(visit->ghost, "-")))
        return STATUS_BAD;
    if (session.text)
        return session_fail(&session, "the lab needs a full-screen terminal; without one, drive it "
                                      "with --script FILE");
    if (visit->track || visit->course || visit->ghost)
        open_race(&session.app, visit);
    else
        lab_sandbox_open(&session.app, visit->vehicle);
    return session_finish(&session);
}

Status command_lab(Call *call)
{
    const char *script = call->options.text[OPTION_SCRIPT];
    Visit visit = {.vehicle = VEHICLE_BRICK};
    Error error;
    if (!read_arguments(call, &visit, &error))
        return command_fail("%s", error.text);
    if (script)
        return command_lab_script(call, script, visit.vehicle);
    Status status = open_lab(call, &visit);
    tape_free(&visit.guest.tape);
    return status;
}
