#include "formats/events.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"
#include "io/json.h"

bool events_open(Events *events, const char *path, Error *error)
{
    int flags = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_NOCTTY | O_CLOEXEC;
    int inherited = strcmp(path, "-") == 0 ? STDOUT_FILENO : file_inherited(path);
    events->fd = inherited >= 0 ? dup(inherited) : open(path, flags, 0666);
    events->open = events->fd >= 0;
    return events->open || file_fail(error, path);
}

/* A reader that has gone away is no reason to stop the game. */
void events_flush(Events *events)
{
    if (events->open)
        file_write_all(events->fd, events->unsent.bytes, events->unsent.size);
    buffer_clear(&events->unsent);
}

static Buffer *begin(Events *events, const char *name)
{
    json_begin(&events->unsent);
    json_text(&events->unsent, "event", name);
    return &events->unsent;
}

void events_close(Events *events)
{
    json_end(begin(events, "quit"));
    events_flush(events);
    if (events->open)
        close(events->fd);
    events->open = false;
    buffer_free(&events->unsent);
}

void events_screen(Events *events, const char *name)
{
    Buffer *out = begin(events, "screen");
    json_text(out, "name", name);
    json_end(out);
}

void events_write_race(Buffer *out, const Race *race)
{
    json_text(out, "name", race->challenge->name);
    json_text(out, "outcome", race_state_name(race->state));
    json_int(out, "steps", race->steps);
}

static void write_points(Buffer *out, const char *key, const Vec *path, int steps, int stride)
{
    json_open(out, key, '[');
    for (int i = stride - 1; i < steps; i += stride) {
        json_open(out, NULL, '[');
        json_real(out, NULL, path[i].x);
        json_real(out, NULL, path[i].y);
        json_close(out, '[');
    }
    json_close(out, '[');
}

static void write_beacons(Buffer *out, const Hole *hole, BeaconSet lit)
{
    if (hole->beacon_count == 0)
        return;
    json_open(out, "lit", '[');
    for (int i = 0; i < hole->beacon_count; i++)
        if (lit >> i & 1)
            json_int(out, NULL, i + 1);
    json_close(out, '[');
    json_bool(out, "open", hole_is_open(hole, lit));
}

/* `assists` is the physics' count, whether or not they pay. */
void events_write_shot(Buffer *out, const Hole *hole, const ShotResult *result, bool trace)
{
    const Flight *flight = &result->flight;
    json_text(out, "shot", shot_text(result->shot).text);
    json_text(out, "outcome", outcome_name(flight->outcome));
    json_int(out, "steps", flight->steps);
    json_real(out, "x", flight->position.x);
    json_real(out, "y", flight->position.y);
    json_int(out, "assists", bit_count(flight_assists(flight)));
    if (flight->belt != NO_BODY)
        json_int(out, "belt", flight->belt + 1);
    write_beacons(out, hole, flight_lie(flight).lit);
    write_points(out, "preview", result->path, int_min(flight->steps, PREVIEW_STEPS),
                 PREVIEW_STEPS_PER_DOT);
    if (trace)
        write_points(out, "path", result->path, flight->steps, 1);
}

void events_write_honours(Buffer *out, const Timing *timing, const char *medal)
{
    json_open(out, "laps", '[');
    for (int lap = 0; lap < timing->lap_count; lap++)
        json_int(out, NULL, timing->laps[lap]);
    json_close(out, '[');
    json_text(out, "medal", medal);
}

void events_race(Events *events, const Race *race, const Timing *timing, const char *medal)
{
    Buffer *out = begin(events, "race");
    events_write_race(out, race);
    events_write_honours(out, timing, medal);
    json_end(out);
}

static void end_with_aim(Buffer *out, Shot aim)
{
    json_real(out, "angle", shot_degrees(aim));
    json_int(out, "power", aim.power);
    json_int(out, "wait", aim.wait);
    json_end(out);
}

void events_ready(Events *events, const Round *round, Shot aim)
{
    Buffer *out = begin(events, "ready");
    json_int(out, "hole", round_number(round, round->hole));
    json_int(out, "par", round->now.par);
    json_int(out, "player", round->turn + 1);
    json_int(out, "stroke", round_score(round, round->turn).strokes + 1);
    json_real(out, "x", round_lie(round).position.x);
    json_real(out, "y", round_lie(round).position.y);
    json_int(out, "mulligans", round_mulligans_left(round, round->turn));
    write_beacons(out, &round->now.layout, round_lie(round).lit);
    end_with_aim(out, aim);
}

void events_undo(Events *events, const Round *round)
{
    if (!round_has_mulligans(round))
        return;
    Buffer *out = begin(events, "mulligan");
    json_int(out, "hole", round_number(round, round->hole));
    json_int(out, "player", round->turn + 1);
    json_int(out, "left", round_mulligans_left(round, round->turn));
    json_end(out);
}

void events_aim(Events *events, Shot aim)
{
    if (events->open)
        end_with_aim(begin(events, "aim"), aim);
}

static void write_score(Buffer *out, int player, int par, int strokes, int points)
{
    json_int(out, "player", player + 1);
    json_int(out, "par", par);
    json_int(out, "strokes", strokes);
    json_int(out, "points", points);
}

void events_shot(Events *events, const Round *round, bool ranked)
{
    if (!events->open)
        return;
    Played shot = round->shots[round->shot_count - 1];
    Score score = round_score(round, shot.player);
    Buffer *out = begin(events, "shot");
    json_int(out, "player", shot.player + 1);
    events_write_shot(out, &round->now.layout, &round->last, false);
    json_end(out);
    if (score.done) {
        json_int(begin(events, "hole"), "hole", round_number(round, round->hole));
        write_score(out, shot.player, round->now.par, score.strokes, score.points);
        json_end(out);
    }
    for (int player = 0; round->finished && player < round->players; player++) {
        Totals totals = round_totals(round, player);
        write_score(begin(events, "round"), player, totals.par, totals.strokes, totals.points);
        json_bool(out, "ranked", ranked);
        json_end(out);
    }
}

void events_message(Events *events, const char *text)
{
    if (events->open && *text) {
        json_text(begin(events, "message"), "text", text);
        json_end(&events->unsent);
    }
}

void events_dump(Events *events, char *rows)
{
    Buffer *out = begin(events, "dump");
    json_open(out, "lines", '[');
    for (char *end; (end = strchr(rows, '\n')); rows = end + 1) {
        *end = '\0';
        json_text(out, NULL, rows);
    }
    json_close(out, '[');
    json_end(out);
}
