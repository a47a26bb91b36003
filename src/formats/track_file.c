/* The track file, as doc/lab.md describes it. */
#include "formats/lab_files.h"

#include "core/trig.h"

#define BEND_DEGREES 15.0 /* at most, for each straight piece of a bend */
#define WALL_MAX_RADIUS 50.0
#define MARGIN 200.0 /* walls may reach this far outside the field */

enum { WORD_NAME, WORD_LAPS, WORD_START, WORD_WALL, WORD_BEND, WORD_GATE };

static const char *const words[] = {"name", "laps", "start", "wall", "bend", "gate"};

static bool add_wall(Lines *lines, Track *track, Vec from, Vec to, double radius)
{
    if (track->wall_count == TRACK_MAX_WALLS)
        return lines_fail(lines, "more than the limit of %d pieces of wall", TRACK_MAX_WALLS);
    track->walls[track->wall_count++] = (Wall){from, to, .radius = radius};
    return true;
}

static bool read_wall(Lines *lines, Track *track)
{
    double radius = 0;
    Vec from;
    if (!lines_real(lines, "the radius", WALL_MIN_RADIUS, WALL_MAX_RADIUS, &radius) ||
        !lines_point(lines, MARGIN, &from))
        return false;
    if (!lines_more(lines))
        return add_wall(lines, track, from, from, radius);
    for (Vec to; lines_more(lines); from = to)
        if (!lines_point(lines, MARGIN, &to) || !add_wall(lines, track, from, to, radius))
            return false;
    return true;
}

static bool read_bend(Lines *lines, Track *track)
{
    Vec centre;
    double radius = 0;
    double first = 0;
    double last = 0;
    if (!lines_point(lines, 0, &centre) || !lines_real(lines, "the radius", 1, MARGIN, &radius) ||
        !lines_real(lines, "the first bearing", -360, 360, &first) ||
        !lines_real(lines, "the last bearing", -360, 360, &last))
        return false;
    int pieces = (int)-floor(-fabs(last - first) / BEND_DEGREES);
    for (int i = 0; i < pieces; i++) {
        Vec from = vec_along(centre, trig_heading(first + (last - first) * i / pieces), radius);
        Vec to = vec_along(centre, trig_heading(first + (last - first) * (i + 1) / pieces), radius);
        if (!add_wall(lines, track, from, to, WALL_MIN_RADIUS))
            return false;
    }
    return true;
}

static bool read_gate(Lines *lines, Track *track)
{
    if (track->gate_count == TRACK_MAX_GATES)
        return lines_fail(lines, "more than the limit of %d gates", TRACK_MAX_GATES);
    Gate *gate = &track->gates[track->gate_count++];
    return lines_point(lines, 0, &gate->from) && lines_point(lines, 0, &gate->to);
}

static bool read_line(Lines *lines, Challenge *trial, int *start_line)
{
    Track *track = &trial->track;
    switch (lines_choice(lines, "word", words, COUNT(words))) {
    case WORD_NAME:
        return lines_text(lines, "the name", trial->name, sizeof trial->name);
    case WORD_LAPS:
        return lines_int(lines, "the number of laps", 1, TRACK_MAX_LAPS, &track->laps);
    case WORD_START:
        *start_line = lines->number;
        return lines_point(lines, 0, &track->start) &&
               lines_real(lines, "the angle", -360, 360, &track->heading);
    case WORD_WALL:
        return read_wall(lines, track);
    case WORD_BEND:
        return read_bend(lines, track);
    case WORD_GATE:
        return read_gate(lines, track);
    default:
        return false;
    }
}

bool track_file_read_body(Challenge *trial, Lines *lines)
{
    int start_line = 0;
    *trial = (Challenge){CHALLENGE_TRIAL, .track = {.laps = 1}};
    while (lines_next(lines))
        if (!read_line(lines, trial, &start_line) || !lines_end(lines))
            return false;
    if (!start_line)
        return lines_fail(lines, "the track has no start");
    if (trial->track.gate_count < TRACK_MIN_GATES)
        return lines_fail(lines, "the track needs at least %d gates", TRACK_MIN_GATES);
    lines->number = start_line;
    return track_start_is_clear(&trial->track) ||
           lines_fail(lines, "the car does not fit at the start");
}

bool track_file_read(Lines *lines, void *trial)
{
    return lines_header(lines, "track", TRACK_FILE_VERSION) && track_file_read_body(trial, lines);
}

static void write_line(Buffer *out, const char *word, const double *numbers, int count)
{
    buffer_text(out, word);
    for (int i = 0; i < count; i++) {
        buffer_text(out, " ");
        buffer_real(out, numbers[i]);
    }
    buffer_text(out, "\n");
}

/* Bends are written as the walls that they became. */
void track_file_write_body(Buffer *out, const Challenge *trial)
{
    const Track *track = &trial->track;
    lines_write_text(out, "name", trial->name);
    buffer_printf(out, "laps %d\n", track->laps);
    write_line(out, "start", (double[]){track->start.x, track->start.y, track->heading}, 3);
    for (const Wall *at = track->walls; at < track->walls + track->wall_count; at++)
        write_line(out, "wall", (double[]){at->radius, at->from.x, at->from.y, at->to.x, at->to.y},
                   5);
    for (const Gate *at = track->gates; at < track->gates + track->gate_count; at++)
        write_line(out, "gate", (double[]){at->from.x, at->from.y, at->to.x, at->to.y}, 4);
}
