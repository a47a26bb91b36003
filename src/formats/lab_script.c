/* A lab script, as doc/lab.md describes it. */
#include "formats/lab_files.h"

#include <stdlib.h>
#include <string.h>

#define MAX_MAGNITUDE 100000.0 /* of any speed, spin, angle or force */

static const char *const words[CUE_CAPTION] = {
    "vehicle", "place", "velocity", "throttle", "steer", "handbrake", "thrust",
    "grab",    "push",  "drag",     "release",  "tune",  "run"};

static bool read_vector(Lines *lines, const char *across, const char *down, Vec *vector)
{
    return lines_real(lines, across, -MAX_MAGNITUDE, MAX_MAGNITUDE, &vector->x) &&
           lines_real(lines, down, -MAX_MAGNITUDE, MAX_MAGNITUDE, &vector->y);
}

static bool read_grab(Lines *lines, Vec *grab)
{
    Vec corner = vehicle_brick_corner();
    return lines_real(lines, "the distance right", -corner.x, corner.x, &grab->x) &&
           lines_real(lines, "the distance ahead", -corner.y, corner.y, &grab->y);
}

static bool read_tuning(Lines *lines, Cue *cue)
{
    const char *names[KNOB_COUNT];
    for (int i = 0; i < KNOB_COUNT; i++)
        names[i] = vehicle_knobs[i].name;
    int knob = cue->integer = lines_choice(lines, "quantity", names, KNOB_COUNT);
    return knob >= 0 && lines_real(lines, names[knob], vehicle_knobs[knob].low,
                                   vehicle_knobs[knob].high, &cue->value);
}

static bool read_values(Lines *lines, Cue *cue)
{
    switch (cue->kind) {
    case CUE_VEHICLE:
        return (cue->integer = lines_choice(lines, "vehicle", vehicle_names, VEHICLE_KINDS)) >= 0;
    case CUE_PLACE:
        return lines_point(lines, 0, &cue->pair) &&
               lines_real(lines, "the angle", -MAX_MAGNITUDE, MAX_MAGNITUDE, &cue->value);
    case CUE_VELOCITY:
        return read_vector(lines, "vx", "vy", &cue->pair) &&
               lines_real(lines, "the spin", -MAX_MAGNITUDE, MAX_MAGNITUDE, &cue->value);
    case CUE_THROTTLE:
        return lines_real(lines, "the throttle", -1, 1, &cue->value);
    case CUE_STEER:
        return lines_real(lines, "the steering", -1, 1, &cue->value);
    case CUE_HANDBRAKE:
        return lines_real(lines, "the handbrake", 0, 1, &cue->value);
    case CUE_THRUST:
        return lines_real(lines, "the thrust", 0, 1, &cue->value);
    case CUE_GRAB:
        return read_grab(lines, &cue->pair);
    case CUE_PUSH:
        return read_vector(lines, "fx", "fy", &cue->pair);
    case CUE_DRAG:
        return lines_point(lines, 0, &cue->pair);
    case CUE_TUNE:
        return read_tuning(lines, cue);
    case CUE_RUN:
        return lines_int(lines, "the number of steps", 0, LAB_SCRIPT_MAX_STEPS, &cue->integer);
    case CUE_RELEASE:
    case CUE_CAPTION:
        break;
    }
    return true;
}

static void add(Script *script, Cue cue)
{
    script->cues = mem_grow(script->cues, script->count, sizeof cue);
    script->cues[script->count++] = cue;
}

static bool read_cue(Lines *lines, Script *script, int *steps)
{
    int word = lines_choice(lines, "word", words, COUNT(words));
    Cue cue = {(CueKind)int_max(word, 0), .line = lines->number};
    if (word < 0 || !read_values(lines, &cue) || !lines_end(lines))
        return false;
    add(script, cue);
    *steps += cue.kind == CUE_RUN ? cue.integer : 0;
    return *steps <= LAB_SCRIPT_MAX_STEPS ||
           lines_fail(lines, "the script runs for more than the limit of %d steps",
                      LAB_SCRIPT_MAX_STEPS);
}

/* Comments on lines that follow one another are one caption. */
static void read_caption(const Lines *lines, Script *script)
{
    const char *text = lines->comment ? lines->comment + strspn(lines->comment, "# ") : "";
    Cue *last = script->count ? &script->cues[script->count - 1] : NULL;
    if (!*text || *text == '!')
        return;
    if (!last || last->kind != CUE_CAPTION || last->line != lines->number - 1) {
        add(script,
            (Cue){CUE_CAPTION, lines->number, .caption = mem_string(text_of("%s", text).text)});
        return;
    }
    Text joined = text_of("%s %s", last->caption, text);
    free(last->caption);
    last->caption = mem_string(joined.text);
    last->line = lines->number;
}

static bool read_header(Lines *lines, ScriptFile *file)
{
    Lines ahead = *lines; /* looking at a word changes only the cursor */
    if (!lines_accept(&ahead, "run"))
        return lines_version(lines, "lab", LAB_SCRIPT_VERSION);
    file->is_run =
        lines_version(lines, "run", RUN_FILE_VERSION) && run_file_read_body(lines, &file->run);
    return file->is_run;
}

bool script_file_read(Lines *lines, void *into)
{
    ScriptFile *file = into;
    bool ok = true;
    bool first = true;
    for (int steps = 0; ok && !file->is_run && lines_advance(lines);) {
        if (!lines_more(lines)) {
            read_caption(lines, &file->script);
            continue;
        }
        ok = first && lines_accept(lines, "slingstar") ? read_header(lines, file)
                                                       : read_cue(lines, &file->script, &steps);
        first = false;
    }
    if (!ok)
        script_free(&file->script);
    return ok;
}

void script_file_free(ScriptFile *file)
{
    script_free(&file->script);
    if (file->is_run)
        tape_free(&file->run.tape);
}

/* A bit for each kind of vehicle on which the cue has an effect. */
static unsigned vehicles_affected(const Cue *cue)
{
    static const unsigned of[CUE_CAPTION + 1] = {
        [CUE_THROTTLE] = 1u << VEHICLE_CAR,  [CUE_STEER] = 1u << VEHICLE_CAR | 1u << VEHICLE_SHIP,
        [CUE_HANDBRAKE] = 1u << VEHICLE_CAR, [CUE_THRUST] = 1u << VEHICLE_SHIP,
        [CUE_GRAB] = 1u << VEHICLE_BRICK,    [CUE_PUSH] = 1u << VEHICLE_BRICK,
        [CUE_DRAG] = 1u << VEHICLE_BRICK};
    bool nothing = cue->kind != CUE_DRAG && cue->value == 0 && cue->pair.x == 0 && cue->pair.y == 0;
    return of[cue->kind] && !nothing ? of[cue->kind] : ~0u;
}

/* A control may be set before its vehicle is chosen, so it is judged at the next run. */
void script_file_warn(Buffer *out, const Script *script, const char *name)
{
    VehicleKind vehicle = script->first;
    unsigned warned = 0;
    bool runs = false;
    for (int i = 0, checked = 0; i < script->count; i++) {
        const Cue *cue = &script->cues[i];
        vehicle = cue->kind == CUE_VEHICLE ? (VehicleKind)cue->integer : vehicle;
        runs |= cue->kind == CUE_RUN;
        for (; (cue->kind == CUE_RUN || i + 1 == script->count) && checked <= i; checked++) {
            const Cue *control = &script->cues[checked];
            if (vehicles_affected(control) >> vehicle & 1 || warned >> control->kind & 1)
                continue;
            warned |= 1u << control->kind;
            buffer_printf(out,
                          "%s:%d: warning: the %s has no '%s', so that line does nothing to it\n",
                          name, control->line, vehicle_names[vehicle], words[control->kind]);
        }
    }
    if (!runs)
        buffer_printf(out, "%s: warning: the script has no 'run' line, so nothing moves\n", name);
}
