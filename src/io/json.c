#include "io/json.h"

#include <stdlib.h>
#include <string.h>

#include "io/utf8.h"

#define REPLACEMENT_CHARACTER 0xfffd

static void lead(Buffer *out, const char *key)
{
    if (out->size > 0 && !strchr("{[\n", out->bytes[out->size - 1]))
        buffer_text(out, ",");
    if (key)
        buffer_printf(out, "\"%s\":", key);
}

void json_open(Buffer *out, const char *key, char bracket)
{
    lead(out, key);
    buffer_add(out, &bracket, 1);
}

void json_close(Buffer *out, char bracket)
{
    buffer_text(out, bracket == '{' ? "}" : "]");
}

void json_begin(Buffer *out)
{
    buffer_text(out, "{");
}

void json_end(Buffer *out)
{
    buffer_text(out, "}\n");
}

void json_int(Buffer *out, const char *key, int value)
{
    lead(out, key);
    buffer_printf(out, "%d", value);
}

void json_real(Buffer *out, const char *key, double value)
{
    lead(out, key);
    if (isfinite(value))
        buffer_real(out, value);
    else
        buffer_text(out, "null");
}

void json_bool(Buffer *out, const char *key, bool value)
{
    lead(out, key);
    buffer_text(out, value ? "true" : "false");
}

void json_text(Buffer *out, const char *key, const char *text)
{
    lead(out, key);
    if (!text) {
        buffer_text(out, "null");
        return;
    }
    buffer_text(out, "\"");
    while (*text) {
        const char *start = text;
        uint32_t code = utf8_next(&text);
        if (utf8_is_unsafe(code)) {
            buffer_printf(out, "\\u%04x", code == UTF8_INVALID ? REPLACEMENT_CHARACTER : code);
        } else {
            buffer_text(out, code == '"' || code == '\\' ? "\\" : "");
            buffer_add(out, start, (size_t)(text - start));
        }
    }
    buffer_text(out, "\"");
}

void json_race(Buffer *out, const Race *race)
{
    json_text(out, "name", race->challenge->name);
    json_text(out, "outcome", race_state_name(race->state));
    json_int(out, "steps", race->steps);
}

static void json_points(Buffer *out, const char *key, const Vec *points, int count)
{
    json_open(out, key, '[');
    for (int i = 0; i < count; i++) {
        json_open(out, NULL, '[');
        json_real(out, NULL, points[i].x);
        json_real(out, NULL, points[i].y);
        json_close(out, '[');
    }
    json_close(out, '[');
}

Lie json_shot(Buffer *out, const Hole *hole, Lie from, Shot shot, bool trace)
{
    Vec *path = trace ? mem_zeroed(FLIGHT_MAX_STEPS, sizeof *path) : NULL;
    Flight flight;
    Preview preview;
    flight_simulate(&flight, hole, from, shot, path);
    flight_preview(&preview, hole, from, shot, PREVIEW_STEPS);
    json_text(out, "shot", shot_text(shot).text);
    json_text(out, "outcome", outcome_name(flight.outcome));
    json_int(out, "steps", flight.steps);
    json_real(out, "x", flight.position.x);
    json_real(out, "y", flight.position.y);
    json_int(out, "assists", bit_count(flight_assists(&flight)));
    json_points(out, "preview", preview.dots, preview.count);
    if (trace)
        json_points(out, "path", path, flight.steps);
    free(path);
    return flight_lie(&flight);
}
