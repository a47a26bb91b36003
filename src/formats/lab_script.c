/* A lab script, as doc/lab.md describes it: lines that drive one vehicle in the open field. */
#include "formats/lab_files.h"

#define MOST 100000.0 /* of any speed, spin, angle or force */

enum {
    WORD_VEHICLE,
    WORD_PLACE,
    WORD_VELOCITY,
    WORD_THROTTLE,
    WORD_STEER,
    WORD_HANDBRAKE,
    WORD_THRUST,
    WORD_GRAB,
    WORD_PUSH,
    WORD_DRAG,
    WORD_RELEASE,
    WORD_TUNE,
    WORD_RUN
};

static const char *const words[] = {"vehicle",   "place",  "velocity", "throttle", "steer",
                                    "handbrake", "thrust", "grab",     "push",     "drag",
                                    "release",   "tune",   "run"};

typedef struct {
    Lines *lines;
    const LabListener *listener; /* NULL while checking */
    Vehicle vehicle;
    Controls controls;
    int steps;
} Script;

static bool read_vector(Lines *lines, const char *across, const char *down, Vec *vector)
{
    return lines_real(lines, across, -MOST, MOST, &vector->x) &&
           lines_real(lines, down, -MOST, MOST, &vector->y);
}

static bool read_vehicle(Lines *lines, Vehicle *vehicle)
{
    int kind = lines_choice(lines, "vehicle", vehicle_names, VEHICLE_KINDS);
    if (kind >= 0)
        vehicle_swap(vehicle, (VehicleKind)kind);
    return kind >= 0;
}

static bool read_place(Lines *lines, Body *body)
{
    Vec position;
    double degrees = 0;
    if (!lines_point(lines, 0, &position) || !lines_real(lines, "the angle", -MOST, MOST, &degrees))
        return false;
    body_place(body, position, degrees);
    return true;
}

static bool read_grab(Lines *lines, Vec *grab)
{
    Vec corner = vehicle_brick_corner();
    return lines_real(lines, "the distance right", -corner.x, corner.x, &grab->x) &&
           lines_real(lines, "the distance ahead", -corner.y, corner.y, &grab->y);
}

static bool read_tuning(Lines *lines, Vehicle *vehicle)
{
    const char *names[KNOB_COUNT];
    double value = 0;
    for (int i = 0; i < KNOB_COUNT; i++)
        names[i] = vehicle_knobs[i].name;
    int knob = lines_choice(lines, "quantity", names, KNOB_COUNT);
    if (knob < 0 ||
        !lines_real(lines, names[knob], vehicle_knobs[knob].low, vehicle_knobs[knob].high, &value))
        return false;
    vehicle_tune(vehicle, (Knob)knob, value);
    return true;
}

static bool read_run(Script *script)
{
    int steps = 0;
    if (!lines_int(script->lines, "the number of steps", 0, LAB_SCRIPT_MAX_STEPS, &steps))
        return false;
    script->steps += steps;
    if (script->steps > LAB_SCRIPT_MAX_STEPS)
        return lines_fail(script->lines, "the script runs for more than the limit of %d steps",
                          LAB_SCRIPT_MAX_STEPS);
    if (script->listener) {
        for (int i = 0; i < steps; i++)
            vehicle_step(&script->vehicle, &script->controls);
        script->listener->ran(script->listener->context, &script->vehicle);
    }
    return true;
}

static bool read_line(Script *script)
{
    Lines *lines = script->lines;
    Controls *controls = &script->controls;
    Body *body = &script->vehicle.body;
    switch (lines_choice(lines, "word", words, COUNT(words))) {
    case WORD_VEHICLE:
        return read_vehicle(lines, &script->vehicle);
    case WORD_PLACE:
        return read_place(lines, body);
    case WORD_VELOCITY:
        return read_vector(lines, "vx", "vy", &body->velocity) &&
               lines_real(lines, "the spin", -MOST, MOST, &body->spin);
    case WORD_THROTTLE:
        return lines_real(lines, "the throttle", -1, 1, &controls->throttle);
    case WORD_STEER:
        return lines_real(lines, "the steering", -1, 1, &controls->steer);
    case WORD_HANDBRAKE:
        return lines_real(lines, "the handbrake", 0, 1, &controls->handbrake);
    case WORD_THRUST:
        return lines_real(lines, "the thrust", 0, 1, &controls->thrust);
    case WORD_GRAB:
        return read_grab(lines, &controls->grab);
    case WORD_PUSH:
        return read_vector(lines, "fx", "fy", &controls->push);
    case WORD_DRAG:
        controls->dragging = true;
        return lines_point(lines, 0, &controls->pointer);
    case WORD_RELEASE:
        *controls = (Controls){.grab = controls->grab};
        return true;
    case WORD_TUNE:
        return read_tuning(lines, &script->vehicle);
    case WORD_RUN:
        return read_run(script);
    default:
        return false;
    }
}

static bool read_stored_run(Script *script)
{
    Run run;
    Race race;
    if (!lines_version(script->lines, "run", RUN_FILE_VERSION) ||
        !run_file_read_body(script->lines, &run))
        return false;
    if (script->listener) {
        race_replay(&race, &run.challenge, &run.tape);
        script->listener->raced(script->listener->context, &race);
    }
    tape_free(&run.tape);
    return true;
}

static bool read_script(Lines *lines, void *context)
{
    Script *script = context;
    script->lines = lines;
    bool more = lines_next(lines);
    if (more && lines_accept(lines, "slingstar")) {
        Lines ahead = *lines; /* looking at a word changes only the cursor */
        if (lines_accept(&ahead, "run"))
            return read_stored_run(script);
        if (!lines_version(lines, "lab", LAB_SCRIPT_VERSION))
            return false;
        more = lines_next(lines);
    }
    for (; more; more = lines_next(lines))
        if (!read_line(script) || !lines_end(lines))
            return false;
    return true;
}

bool lab_script_run(const char *file, const char *bytes, size_t size, VehicleKind kind,
                    const LabListener *listener, Error *error)
{
    Script trial = {.vehicle = vehicle_make(kind, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), 0)};
    Script script = {.listener = listener, .vehicle = trial.vehicle};
    return lines_parse(file, bytes, size, read_script, &trial, error) &&
           lines_parse(file, bytes, size, read_script, &script, error);
}
