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

static Text hint_keys(const App *app, const KeyHint *hint)
{
    Text keys = {""};
    /* Up is shown before Down, whichever comes first in the key map. */
    bool swapped = hint->count == 2 &&
                   strcmp(keymap_label(hint->keys, app->settings, hint->action, 0).text, "↓") == 0;
    for (int i = 0; i < hint->count; i++) {
        Text before = keys;
        int action = hint->action + (swapped ? 1 - i : i);
        Text key = dialog_spell_keys(app->surface,
                                     keymap_label(hint->keys, app->settings, action, 0).text);
        unsigned char first = (unsigned char)key.text[0];
        const char *between = i == 0 || first >= 0x80 ? "" : isalnum(first) ? "/" : " ";
        text_format(keys.text, sizeof keys.text, "%s%s%s", before.text, between, key.text);
    }
    return keys;
}

static int hint_width(const KeyHint *hint, const char *keys)
{
    return text_width(keys) + 1 + text_width(hint->label);
}

void dialog_key_bar(const App *app, Surface *surface, const KeyHint *hints, int count)
{
    Rect bar = {0, surface->rows - 1, surface->columns, 1};
    int gap = surface->columns < ROOMY_COLUMNS ? 1 : 2;
    const KeyHint *last = &hints[count - 1];
    int kept = hint_width(last, hint_keys(app, last).text) + gap;
    surface_fill(surface, bar, INK_PANEL);
    Writer writer = text_line(surface, bar, 0);
    writer.column += gap - 1;
    for (int i = 0; i < count; i++) {
        Text keys = hint_keys(app, &hints[i]);
        bool keyless = !*keys.text; /* the player has given its key away */
        if (keyless ||
            (i + 1 < count && writer.column + hint_width(&hints[i], keys.text) + kept > writer.end))
            continue;
        text_write(&writer, INK_BRIGHT, keys.text);
        text_printf(&writer, INK_DIM, " %s", hints[i].label);
        writer.column += gap;
    }
}

Writer dialog_header(const App *app, Surface *surface, const char *title)
{
    Writer writer = text_line(surface, surface_rect(surface), 0);
    surface_fill(surface, (Rect){0, 0, surface->columns, 1}, INK_PANEL);
    if (surface->columns >= ROOMY_COLUMNS) {
        Text key = keymap_label(&all_keys, app->settings, ALL_HELP, 0);
        Writer help = writer;
        help.column = writer.end -= text_width(key.text) + 7;
        text_printf(&help, INK_BRIGHT, " %s", key.text);
        text_write(&help, INK_DIM, " help");
        writer.column++;
    }
    text_write(&writer, INK_ACCENT, title);
    return writer;
}
