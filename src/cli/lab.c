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
    Run ghost_run;
} LabRequest;

static bool is_word(const char *argument, const char *word)
{
    return argument && strcmp(argument, word) == 0;
}

/* Whether the word is meant as a file. On a shared box the disk is not consulted, or the error
 * would tell a player which files exist. */
static bool names_file(const Invocation *call, const char *word)
{
    return is_word(word, "-") || strpbrk(word, "./") ||
           (!profile_is_hosted(&call->profile) && file_exists(word));
}

static bool read_arguments(const Invocation *call, LabRequest *request, Error *error)
{
    const char *first = call->count > 0 ? call->arguments[0] : vehicle_names[VEHICLE_BRICK];
    const char *script = call->options.text[OPTION_SCRIPT];
    while (request->vehicle < VEHICLE_KINDS &&
           strcasecmp(first, vehicle_names[request->vehicle]) != 0)
        request->vehicle++;
    request->track = request->vehicle == VEHICLE_KINDS ? first : NULL;
    request->course = call->count > 1 ? call->arguments[1] : NULL;
    request->ghost = call->options.text[OPTION_GHOST];
    if (request->track && !names_file(call, first))
        return error_set(
            error, "unknown vehicle '%.40s'; expected brick, ship, car or a track file", first);
    if (request->course && (request->vehicle != VEHICLE_SHIP || script))
        return error_set(
            error,
            "unexpected argument '%.40s'; only 'lab ship' takes a COURSE, and not with --script",
            request->course);
    /* On a shared box either would let a player read any file, and a course would show the DAILY
     * before its ranked round. */
    if ((request->course || request->track) && profile_is_hosted(&call->profile))
        return error_set(error, "lab %s does not go with --host",
                         request->course ? "ship COURSE" : "FILE.track");
    if (!request->course && call->options.text[OPTION_HOLE])
        return error_set(error, "--hole goes with lab only as in 'lab ship COURSE --hole N'");
    if (script && (request->track || request->ghost))
        return error_set(error, "--script does not go with %s",
                         request->track ? "a track" : "--ghost");
    if (!script && (call->json || call->options.text[OPTION_WATCH]))
        return error_set(error, "%s goes with lab only beside --script",
                         call->json ? "--json" : "--watch");
    if (is_word(request->ghost, "best") && !request->track && !request->course)
        return error_set(error, "--ghost best needs a race: 'lab FILE.track' or 'lab ship COURSE'");
    return true;
}

static bool load_flight(Invocation *call, Challenge *flight)
{
    CourseHole hole;
    /* command_load_hole reads the first argument, and here the COURSE follows "ship". */
    call->arguments++;
    if (!command_load_hole(call, &hole))
        return false;
    *flight = (Challenge){CHALLENGE_FLIGHT, .hole = hole.layout};
    Text number = text_of("Hole %d", int_max(call->options.number[OPTION_HOLE], 1));
    text_format(flight->name, sizeof flight->name, "%s", *hole.name ? hole.name : number.text);
    return true;
}

static bool load_track(LabRequest *request, Error *error)
{
    if (run_file_is_at(request->track))
        return error_set(error,
                         "%.200s is a run: watch it with 'replay', or race it with 'lab --ghost'",
                         request->track);
    return racer_load_track(&request->file, request->track, &request->challenge, error);
}

/* A run holds its track or hole, so it needs no other argument. */
static bool load_ghost_run(const Invocation *call, LabRequest *request, Error *error)
{
    Run *ghost_run = &request->ghost_run;
    const char *file = file_label(request->ghost);
    if (!lines_load(request->ghost, run_file_read, ghost_run, error))
        return false;
    bool drives = ghost_run->challenge.kind == CHALLENGE_TRIAL;
    VehicleKind vehicle = drives ? VEHICLE_CAR : VEHICLE_SHIP;
    Timing timing = timing_of(&ghost_run->challenge, &ghost_run->tape);
    tape_cut(&ghost_run->tape, timing.steps);
    if (timing.state != RACE_FINISHED)
        return error_set(error, "%.200s: the run does not finish, so it cannot be raced", file);
    if (request->track || request->course)
        return challenge_hash(&ghost_run->challenge) == challenge_hash(&request->challenge) ||
               error_set(error,
                         "%.200s: the run is of another %s; 'lab --ghost' alone races it there",
                         file, drives ? "track" : "hole");
    request->challenge = ghost_run->challenge;
    return call->count == 0 || request->vehicle == vehicle ||
           error_set(error, "%.200s: the run is for the %s, not the %s", file,
                     vehicle_names[vehicle], vehicle_names[request->vehicle]);
}

static void open_race(App *app, LabRequest *request)
{
    Racer *racer = racer_open(app, &request->challenge);
    racer_follow_track(racer, &request->file);
    if (is_word(request->ghost, "best"))
        racer_choose_ghost(racer, GHOST_BEST);
    else if (request->ghost)
        racer_add_rival(racer, tape_copy(&request->ghost_run.tape));
    if (is_word(request->ghost, "best") && !lab_run_finishes(&racer->best))
        app_toast(app, "You have no best here yet.");
}

static Status open_lab(Invocation *call, LabRequest *request)
{
    Session session;
    Error error;
    if (request->course && !load_flight(call, &request->challenge))
        return STATUS_BAD;
    if ((request->track && !load_track(request, &error)) ||
        (request->ghost && !is_word(request->ghost, "best") &&
         !load_ghost_run(call, request, &error)))
        return command_fail("%s", error.text);
    if (!session_open(&session, call,
                      is_word(request->course, "-") || is_word(request->track, "-") ||
                          is_word(request->ghost, "-")))
        return STATUS_BAD;
    if (session.text)
        return session_fail(&session, "the lab needs a full-screen terminal; without one, drive it "
                                      "with --script FILE");
    if (request->track || request->course || request->ghost)
        open_race(&session.app, request);
    else
        lab_sandbox_open(&session.app, request->vehicle);
    return session_finish(&session);
}

Status command_lab(Invocation *call)
{
    const char *script = call->options.text[OPTION_SCRIPT];
    LabRequest request = {.vehicle = VEHICLE_BRICK};
    Error error;
    if (!read_arguments(call, &request, &error))
        return command_fail("%s", error.text);
    if (script)
        return command_lab_script(call, script, request.vehicle);
    Status status = open_lab(call, &request);
    tape_free(&request.ghost_run.tape);
    return status;
}
