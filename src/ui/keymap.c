#include "ui/keymap.h"

#include <string.h>
#include <strings.h>

#include "io/suggest.h"
#include "io/utf8.h"

/* The names of keys that are not characters, and how the screen shows them. */
static const char *const named_keys[][2] = {
    {"Left", "←"},         {"Right", "→"},     {"Up", "↑"},         {"Down", "↓"},
    {"Space", "Space"},    {"Enter", "Enter"}, {"Escape", "Esc"},   {"Tab", "Tab"},
    {"Backspace", "Bksp"}, {"Delete", "Del"},  {"Insert", "Ins"},   {"Home", "Home"},
    {"End", "End"},        {"PageUp", "PgUp"}, {"PageDown", "PgDn"}};

Text keymap_action_name(const Keymap *map, int action)
{
    return text_of("%s.%s", map->name, keymap_binding(map, action)->name);
}

/* Copies the next word of a list. False at its end. */
static bool next_key(const char **list, Text *key)
{
    *list += strspn(*list, " ");
    size_t length = strcspn(*list, " ");
    *key = text_of("%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static bool list_has(const char *list, const char *name)
{
    size_t wanted = strlen(name);
    for (size_t length; list && *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, " ");
        if (length > 0 && length == wanted && strncasecmp(list, name, length) == 0)
            return true;
    }
    return false;
}

static const char *own_keys(const Keymap *map, const Settings *settings, int action)
{
    return settings->key_count ? settings_keys(settings, keymap_action_name(map, action).text)
                               : NULL;
}

static int own_action(const Keymap *map, const Settings *settings, const char *key)
{
    for (int action = 0; action < map->count; action++)
        if (list_has(own_keys(map, settings, action), key))
            return action;
    return NO_ACTION;
}

/* The name of the action in the map "all" to which the player has bound this key, or NULL. */
static const char *own_action_everywhere(const Settings *settings, const char *key)
{
    for (int i = 0; i < settings->key_count; i++) {
        const KeySetting *own = &settings->keys[i];
        if (strncmp(own->action, "all.", strlen("all.")) == 0 && list_has(own->keys, key))
            return own->action + strlen("all.");
    }
    return NULL;
}

static int action_of(const Keymap *map, const Settings *settings, const char *key)
{
    int own = own_action(map, settings, key);
    if (own != NO_ACTION)
        return own;
    /* A key that is bound for every screen goes to this map's action of the same name, if there is
     * one. That is how the editor gets to ask before any key quits. */
    const char *everywhere = own_action_everywhere(settings, key);
    for (int action = 0; action < map->count; action++) {
        const Binding *binding = keymap_binding(map, action);
        if (everywhere ? strcmp(binding->name, everywhere) == 0
                       : !own_keys(map, settings, action) && list_has(binding->keys, key))
            return action;
    }
    return NO_ACTION;
}

bool keymap_is_own(const Keymap *map, const Settings *settings, const Input *input)
{
    return input->kind == INPUT_KEY && own_action(map, settings, input->key) != NO_ACTION;
}

int keymap_action(const Keymap *map, const Settings *settings, const Input *input)
{
    return map && input->kind == INPUT_KEY ? action_of(map, settings, input->key) : NO_ACTION;
}

/* Writes the key as it is shown, and returns whether it is the name of one. */
static bool show_key(Buffer *out, const char *key)
{
    static const char *const modifiers[][2] = {{"M-", "Alt-"}, {"C-", "Ctrl-"}, {"S-", "Shift-"}};
    for (int i = 0; i < COUNT(modifiers); i++) {
        if (strncasecmp(key, modifiers[i][0], 2) == 0 && key[2]) {
            buffer_text(out, modifiers[i][1]);
            key += 2;
        }
    }
    for (int i = 0; i < COUNT(named_keys); i++) {
        if (strcasecmp(key, named_keys[i][0]) == 0) {
            buffer_text(out, named_keys[i][1]);
            return true;
        }
    }
    buffer_text(out, key);
    bool function =
        strchr("Ff", key[0]) && strlen(key) <= 3 && !key[1 + strspn(key + 1, "0123456789")];
    return function || (!utf8_is_unsafe(utf8_next(&key)) && !*key);
}

Text keymap_first_key(const Keymap *map, const Settings *settings, int action)
{
    const char *list = own_keys(map, settings, action);
    Text key;
    list = list ? list : keymap_binding(map, action)->keys;
    while (next_key(&list, &key) && action_of(map, settings, key.text) != action)
        continue;
    return key;
}

Text keymap_label(const Keymap *map, const Settings *settings, int action, int which)
{
    const char *list = own_keys(map, settings, action);
    Buffer shown = {0};
    Text key;
    list = list ? list : keymap_binding(map, action)->keys;
    for (int index = 0; next_key(&list, &key);) {
        if (action_of(map, settings, key.text) == action && (which < 0 || index++ == which)) {
            buffer_text(&shown, shown.size ? " " : "");
            show_key(&shown, key.text);
        }
    }
    text_format(key.text, sizeof key.text, "%s", buffer_string(&shown));
    buffer_free(&shown);
    return key;
}

/* Writes the `which`th key of each of these rows, and a modifier that they share only once:
 * "Shift-← →". */
static bool describe_keys(Buffer *out, const Keymap *map, const Settings *settings, int first,
                          int end, int which)
{
    Text lead = keymap_label(map, settings, first, which);
    const char *dash = strchr(lead.text + (*lead.text != '\0'), '-');
    size_t shared = dash ? (size_t)(dash - lead.text) + 1 : 0;
    const char *gap = which ? " or " : "";
    for (int action = first; action < end; action++) {
        Text key = keymap_label(map, settings, action, which);
        bool repeats = action > first && strncmp(key.text, lead.text, shared) == 0;
        if (*key.text) {
            buffer_printf(out, "%s%s", gap, key.text + (repeats ? shared : 0));
            gap = " ";
        }
    }
    return strcmp(gap, " ") == 0;
}

void keymap_describe(Buffer *out, const Keymap *map, const Settings *settings)
{
    for (int first = 0, end = 1; first < map->count; first = end++) {
        while (end < map->count && !keymap_binding(map, end)->help)
            end++;
        int which = 0;
        while (describe_keys(out, map, settings, first, end, which))
            which++;
        buffer_printf(out, "%s\t%s\n", which ? "" : "no key", keymap_binding(map, first)->help);
    }
}

static bool check_action(const Keymap *const *map, const char *action, Error *why)
{
    Text nearest = {""};
    for (; *map; map++) {
        for (int i = 0; i < (*map)->count; i++) {
            Text name = keymap_action_name(*map, i);
            if (suggest_nearest(action, (const char *[]){nearest.text, name.text}, 2) == name.text)
                nearest = name;
        }
    }
    return strcmp(nearest.text, action) == 0 ||
           error_set(why,
                     *nearest.text ? "unknown action '%s'; did you mean '%s'?"
                                   : "unknown action '%s'",
                     action, nearest.text);
}

static bool check_keys(const char *list, Error *why)
{
    Buffer scratch = {0};
    bool ok = true;
    for (Text key; ok && next_key(&list, &key);)
        ok = show_key(&scratch, key.text) ||
             error_set(why, "unknown key '%.40s'; keys are such as x, Space, S-Left and C-x",
                       key.text);
    buffer_free(&scratch);
    return ok;
}

void keymap_check(const Keymap *const *maps, Settings *settings, const char *file)
{
    for (int i = 0; i < settings->key_count; i++) {
        KeySetting *key = &settings->keys[i];
        Error why;
        if (!check_action(maps, key->action, &why) || !check_keys(key->keys, &why)) {
            buffer_printf(&settings->complaints, "%s:%d: %s\n", file, key->line, why.text);
            *key->keys = '\0';
        }
    }
}
