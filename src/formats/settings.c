#include "formats/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/lines.h"
#include "io/utf8.h"

#define SETTINGS_VERSION 1
#define MAX_KEY_LINES 500
#define MAX_COMPLAINTS 20

const SettingInfo setting_info[SETTING_COUNT] = {
    {"glyphs", "The characters that draw the field", {"auto", "braille", "blocks", "ascii"}, 4},
    {"colors", "How many colours to use", {"auto", "256", "16", "8", "none", "24-bit"}, 6},
    {"preview", "Dots for 0.6 s, 1.5 s (no records) or none", {"normal", "easy", "none"}, 3},
    {"view", "Which way up the field is drawn", {"auto", "upright", "turned"}, 3},
    {"motion", "Reduced leaves out sparks, trails and spirals", {"full", "reduced"}, 2},
    {"bell", "Ring when the comet sinks or is lost", {"off", "on"}, 2},
    {"lab-view", "How much of the field the lab shows", {"auto", "field", "chase", "close"}, 4},
    {"lab-body", "How the lab draws its vehicles", {"painted", "wireframe"}, 2},
};

static int find_key(const Settings *settings, const char *action)
{
    for (int i = 0; i < settings->key_count; i++)
        if (strcasecmp(settings->keys[i].action, action) == 0)
            return i;
    return -1;
}

const char *settings_keys(const Settings *settings, const char *action)
{
    int index = find_key(settings, action);
    return index >= 0 && *settings->keys[index].keys ? settings->keys[index].keys : NULL;
}

static KeySetting *put_key(Settings *settings, const KeySetting *key)
{
    int index = find_key(settings, key->action);
    if (index < 0) {
        settings->keys = mem_grow(settings->keys, settings->key_count, sizeof *key);
        index = settings->key_count++;
    }
    settings->keys[index] = *key;
    return &settings->keys[index];
}

void settings_bind(Settings *settings, const char *action, const char *keys)
{
    KeySetting key = {0};
    text_format(key.action, sizeof key.action, "%s", action);
    text_format(key.keys, sizeof key.keys, "%s", keys ? keys : "");
    put_key(settings, &key);
}

static bool read_key(Settings *settings, Lines *lines)
{
    KeySetting key = {.line = lines->number};
    if (settings->key_count == MAX_KEY_LINES)
        return lines_fail(lines, "too many key lines: the limit is %d", MAX_KEY_LINES);
    text_format(key.action, sizeof key.action, "%s", lines_word(lines));
    for (char *at = key.action; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    if (!lines_text(lines, *key.action ? "the key" : "the action", key.keys, sizeof key.keys))
        return false;
    put_key(settings, &key);
    return true;
}

/* The line's setting, SETTING_COUNT for "key", or -1. */
static int read_name(Lines *lines)
{
    const char *names[SETTING_COUNT + 1] = {[SETTING_COUNT] = "key"};
    for (int i = 0; i < SETTING_COUNT; i++)
        names[i] = setting_info[i].name;
    if (lines_accept(lines, "colours") || lines_accept(lines, "colour") ||
        lines_accept(lines, "color"))
        return SETTING_COLORS;
    return lines_choice(lines, "setting", names, COUNT(names));
}

static bool read_line(Settings *settings, Lines *lines)
{
    int setting = read_name(lines);
    if (setting < 0 || setting == SETTING_COUNT)
        return setting >= 0 && read_key(settings, lines);
    const SettingInfo *info = &setting_info[setting];
    int value = lines_choice(lines, "value", info->choices, info->count);
    if (value < 0 || !lines_end(lines))
        return false;
    settings->value[setting] = value;
    return true;
}

bool settings_read(Lines *lines, void *into)
{
    Settings *settings = into;
    bool more = lines_next(lines);
    if (more && lines_accept(lines, "slingstar")) {
        if (!lines_version(lines, "settings", SETTINGS_VERSION))
            return false;
        more = lines_next(lines);
    }
    for (int bad = 0; more; more = lines_next(lines))
        if (!read_line(settings, lines) && bad++ < MAX_COMPLAINTS)
            buffer_printf(&settings->complaints, "%s\n", lines->error->text);
    return true;
}

/* Copies `old`, with `line` in place of those that set the same thing. Their comments stay. */
static void rewrite(Buffer *out, const Buffer *old, int setting, const char *action,
                    const char *line)
{
    Buffer clean = {0};
    Lines lines;
    Error ignored;
    encoding_clean(&clean, buffer_string(old), old->size);
    lines_open(&lines, "", buffer_string(&clean), clean.size, &ignored);
    for (const char *at = buffer_string(&clean); lines_advance(&lines);) {
        size_t length = strcspn(at, "\n");
        if (read_name(&lines) == setting && (!action || lines_accept(&lines, action))) {
            buffer_text(out, line);
            if (lines.comment)
                buffer_printf(out, "%s#%s", *line ? " " : "", lines.comment);
            buffer_text(out, *line || lines.comment ? "\n" : "");
            line = "";
        } else {
            buffer_printf(out, "%.*s\n", (int)length, at);
        }
        at += length + (at[length] != '\0');
    }
    if (*line)
        buffer_printf(out, "%s\n", line);
    lines_close(&lines);
    buffer_free(&clean);
}

static bool save_line(const char *path, int setting, const char *action, const char *line,
                      Error *error)
{
    Buffer old = {0};
    Buffer text = {0};
    Settings scratch = {0};
    if (!*path)
        return error_set(error, "there is no home directory to keep settings in");
    bool ok = (!file_exists(path) || file_read(path, &old, error)) &&
              lines_parse(path, buffer_string(&old), old.size, settings_read, &scratch, error);
    if (ok) {
        if (old.size == 0)
            buffer_printf(&text, "slingstar settings %d\n", SETTINGS_VERSION);
        rewrite(&text, &old, setting, action, line);
        ok = file_replace(path, &text, error);
    }
    settings_free(&scratch);
    buffer_free(&old);
    buffer_free(&text);
    return ok;
}

bool settings_save(const Settings *settings, Setting setting, const char *path, Error *error)
{
    const SettingInfo *info = &setting_info[setting];
    Text line = text_of("%s %s", info->name, info->choices[settings->value[setting]]);
    return save_line(path, (int)setting, NULL, line.text, error);
}

bool settings_save_key(const Settings *settings, const char *action, const char *path, Error *error)
{
    const char *keys = settings_keys(settings, action);
    Buffer line = {0};
    if (keys) {
        buffer_text(&line, "key ");
        lines_write_text(&line, action, keys);
        line.bytes[--line.size] = '\0';
    }
    bool ok = save_line(path, SETTING_COUNT, action, buffer_string(&line), error);
    buffer_free(&line);
    return ok;
}

void settings_free(Settings *settings)
{
    free(settings->keys);
    buffer_free(&settings->complaints);
    *settings = (Settings){0};
}
