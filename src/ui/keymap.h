/* Key bindings, as tables. A screen sees actions, which are indexes into its table; the help and
 * the key bar are made from the same tables, and the settings can change any row. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "formats/settings.h"
#include "term/input.h"

#define NO_ACTION (-1)

typedef struct {
    const char *name; /* "left" in the keymap "golf" is "golf.left" in the settings */
    const char *keys; /* names as in Input, with spaces between */
    const char *help; /* NULL shares the line of the row above */
} Binding;

/* A table's rows are Bindings, or structs that begin with one. */
typedef struct {
    const char *name;
    const void *rows;
    size_t row_size;
    int count;
} Keymap;

#define KEYMAP(name, rows)                                                                         \
    {                                                                                              \
        name, rows, sizeof *(rows), COUNT(rows)                                                    \
    }

static inline const Binding *keymap_binding(const Keymap *map, int action)
{
    return (const Binding *)((const char *)map->rows + (size_t)action * map->row_size);
}

/* The action of a key, in any phase; or NO_ACTION. A player's own binding always wins over a
 * default one, in this map or in the map "all", whose keys work on every screen. */
int keymap_action(const Keymap *map, const Settings *settings, const Input *input);

/* Whether the player has bound this key in this map. A screen that reads two maps asks this, to
 * keep the same rule between them. */
bool keymap_is_own(const Keymap *map, const Settings *settings, const Input *input);

Text keymap_action_name(const Keymap *map, int action);

/* The name of an action's first key, as in Input; or "" if it has none. */
Text keymap_first_key(const Keymap *map, const Settings *settings, int action);

/* An action's keys as a player would say them. `which` picks one from 0, and is "" past the last;
 * -1 gives them all. */
Text keymap_label(const Keymap *map, const Settings *settings, int action, int which);

/* Adds a line of keys, a tab and help for each binding. */
void keymap_describe(Buffer *out, const Keymap *map, const Settings *settings);

/* Drops each key setting that names no key, or no action of these keymaps, with a complaint. */
void keymap_check(const Keymap *const *maps, Settings *settings, const char *file);

#endif
