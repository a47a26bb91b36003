#include "ui/dialog.h"

#include <ctype.h>
#include <string.h>

#include "io/utf8.h"

#define ROOMY_COLUMNS 60

Rect dialog_box_at(Surface *surface, const char *title, Rect outside)
{
    surface_fill(surface, outside, INK_PANEL);
    surface_frame(surface, outside, INK_EDGE, LAYER_TEXT);
    Rect inside = {outside.column + 2, outside.row + 1, outside.columns - 4, outside.rows - 2};
    surface_set_cursor(surface, inside);
    if (*title) {
        Writer writer =
            text_line(surface, (Rect){inside.column, outside.row, inside.columns, 1}, 0);
        text_printf(&writer, INK_ACCENT, " %s ", title);
    }
    return inside;
}

Rect dialog_box(Surface *surface, const char *title, int columns, int rows)
{
    columns = int_min(int_max(columns, text_width(title) + 2) + 4, surface->columns);
    rows = int_min(rows + 2, surface->rows);
    return dialog_box_at(
        surface, title,
        (Rect){(surface->columns - columns) / 2, (surface->rows - rows) / 2, columns, rows});
}

Text dialog_spell_keys(const Surface *surface, const char *keys)
{
    static const char *const words[] = {"Left", "Up", "Right", "Down"};
    Text spelt = {""};
    for (size_t length = 0; *keys; length = strlen(spelt.text)) {
        const char *start = keys;
        uint32_t arrow = utf8_next(&keys) - U'←';
        bool spell = surface->look.glyphs == GLYPHS_ASCII && arrow < (uint32_t)COUNT(words);
        text_format(spelt.text + length, sizeof spelt.text - length, "%.*s",
                    spell ? KEY_NAME_SIZE : (int)(keys - start), spell ? words[arrow] : start);
    }
    return spelt;
}

/* Up is shown before Down, whichever comes first in the key map. */
static int hint_action(const App *app, const KeyHint *hint, int index)
{
    bool swapped = hint->count == 2 &&
                   strcmp(keymap_label(hint->keys, app->settings, hint->action, 0).text, "↓") == 0;
    return hint->action + (swapped ? 1 - index : index);
}

/* The first `count` of them. */
static Text hint_keys(const App *app, const KeyHint *hint, int count)
{
    Text keys = {""};
    for (int i = 0; i < count; i++) {
        Text before = keys;
        Text key = dialog_spell_keys(
            app->surface,
            keymap_label(hint->keys, app->settings, hint_action(app, hint, i), 0).text);
        unsigned char first = (unsigned char)key.text[0];
        const char *between = i == 0 || first >= 0x80 ? "" : isalnum(first) ? "/" : " ";
        text_format(keys.text, sizeof keys.text, "%s%s%s", before.text, between, key.text);
    }
    return keys;
}

/* Each key of a hint is a button, and the label belongs to the last. */
static void add_buttons(App *app, const Surface *surface, const KeyHint *hint, Rect whole)
{
    Rect place = whole;
    for (int i = 0; i < hint->count; i++, place.column += place.columns) {
        Text key = keymap_first_key(hint->keys, app->settings, hint_action(app, hint, i));
        int end =
            i + 1 < hint->count ? text_width(hint_keys(app, hint, i + 1).text) : whole.columns;
        place.columns = whole.column + end - place.column;
        if (*key.text)
            key_buttons_add(&app->key_buttons, surface, place, key.text);
    }
}

static int hint_width(const KeyHint *hint, const char *keys)
{
    return text_width(keys) + 1 + text_width(hint->label);
}

void dialog_key_bar(App *app, Surface *surface, const KeyHint *hints, int count)
{
    Rect bar = {0, surface->rows - 1, surface->columns, 1};
    int gap = surface->columns < ROOMY_COLUMNS ? 1 : 2;
    const KeyHint *last = &hints[count - 1];
    int kept = hint_width(last, hint_keys(app, last, last->count).text) + gap;
    surface_fill(surface, bar, INK_PANEL);
    Writer writer = text_line(surface, bar, 0);
    writer.column += gap - 1;
    for (int i = 0; i < count; i++) {
        Text keys = hint_keys(app, &hints[i], hints[i].count);
        bool keyless = !*keys.text; /* the player has given its key away */
        if (keyless ||
            (i + 1 < count && writer.column + hint_width(&hints[i], keys.text) + kept > writer.end))
            continue;
        Rect place = {writer.column, bar.row, hint_width(&hints[i], keys.text), 1};
        text_write(&writer, INK_BRIGHT, keys.text);
        text_printf(&writer, INK_DIM, " %s", hints[i].label);
        add_buttons(app, surface, &hints[i], place);
        writer.column += gap;
    }
}

Writer dialog_header(App *app, Surface *surface, const char *title)
{
    Writer writer = text_line(surface, surface_rect(surface), 0);
    surface_fill(surface, (Rect){0, 0, surface->columns, 1}, INK_PANEL);
    if (surface->columns >= ROOMY_COLUMNS) {
        Text key = keymap_label(&all_keys, app->settings, ALL_HELP, 0);
        Writer help = writer;
        help.column = writer.end -= text_width(key.text) + 7;
        text_printf(&help, INK_BRIGHT, " %s", key.text);
        text_write(&help, INK_DIM, " help");
        add_buttons(app, surface, &(KeyHint){&all_keys, ALL_HELP, 1, ""},
                    (Rect){writer.end, 0, help.column - writer.end, 1});
        writer.column++;
    }
    text_write(&writer, INK_ACCENT, title);
    return writer;
}
