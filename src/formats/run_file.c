/* A stored run: the controls of one race, and its track or hole in full. It holds no time. */
#include "formats/lab_files.h"

#include <string.h>

#include "formats/course_file.h"

enum { WORD_TRIAL = CHALLENGE_TRIAL, WORD_FLIGHT = CHALLENGE_FLIGHT, WORD_HOLD };

static const char *const words[] = {"trial", "flight", "hold"};

static bool read_hold(Lines *lines, Tape *tape)
{
    Hold hold;
    if (!lines_int(lines, "the number of steps", 1, RACE_MAX_STEPS, &hold.steps) ||
        !lines_int(lines, "the power", -STICK_FULL, STICK_FULL, &hold.stick.power) ||
        !lines_int(lines, "the steering", -STICK_FULL, STICK_FULL, &hold.stick.steer) ||
        !lines_int(lines, "the handbrake", 0, STICK_FULL, &hold.stick.brake))
        return false;
    if (tape->steps + hold.steps > RACE_MAX_STEPS)
        return lines_fail(lines, "the run is longer than the limit of %d steps", RACE_MAX_STEPS);
    tape_add(tape, hold.stick, hold.steps);
    return lines_end(lines);
}

static bool read_flight(Challenge *flight, Lines *lines)
{
    Course course;
    CourseHole hole;
    if (!course_file_read_body(lines, &course))
        return false;
    int count = course.count;
    course_get(&course, 0, &hole);
    course_free(&course);
    *flight = (Challenge){CHALLENGE_FLIGHT, .hole = hole.layout};
    memcpy(flight->name, hole.name, sizeof flight->name);
    return count == 1 || lines_fail(lines, "a flight has one hole, not %d", count);
}

static bool read_run(Challenge *challenge, Tape *tape, Lines *lines)
{
    while (lines_next(lines)) {
        int word = lines_choice(lines, "word", words, COUNT(words));
        if (word == WORD_TRIAL)
            return lines_end(lines) && track_file_read_body(challenge, lines);
        if (word == WORD_FLIGHT)
            return lines_end(lines) && read_flight(challenge, lines);
        if (word != WORD_HOLD || !read_hold(lines, tape))
            return false;
    }
    return lines_fail(lines, "the run ends before its track or hole");
}

bool run_file_read_body(Lines *lines, Run *run)
{
    run->tape = (Tape){0};
    bool ok = read_run(&run->challenge, &run->tape, lines);
    if (!ok)
        tape_free(&run->tape);
    return ok;
}

bool run_file_read(Lines *lines, void *run)
{
    return lines_header(lines, "run", RUN_FILE_VERSION) && run_file_read_body(lines, run);
}

static bool read_kind(Lines *lines, void *unused)
{
    (void)unused;
    return lines_is_kind(lines, "run");
}

bool run_file_is_at(const char *path)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           lines_load(path, read_kind, NULL, &(Error){""});
}

static void write_flight(Buffer *out, const Challenge *flight)
{
    CourseHole hole = {.layout = flight->hole};
    memcpy(hole.name, flight->name, sizeof hole.name);
    buffer_text(out, "\n");
    course_file_write_hole(out, &hole);
}

void run_file_write(Buffer *out, const Challenge *challenge, const Tape *tape)
{
    buffer_printf(out, "slingstar run %d\n", RUN_FILE_VERSION);
    for (int i = 0; i < tape->count; i++) {
        const Hold *hold = &tape->holds[i];
        buffer_printf(out, "hold %d %d %d %d\n", hold->steps, hold->stick.power, hold->stick.steer,
                      hold->stick.brake);
    }
    buffer_printf(out, "\n%s\n", words[challenge->kind]);
    if (challenge->kind == CHALLENGE_TRIAL)
        track_file_write_body(out, challenge);
    else
        write_flight(out, challenge);
}
