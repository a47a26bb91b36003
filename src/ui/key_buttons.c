#include "ui/key_buttons.h"

#include "core/rng.h"

static uint64_t text_at(const Surface *surface, Rect place)
{
    uint64_t hash = HASH_START;
    for (int column = place.column; column < place.column + place.columns; column++)
        if (rect_holds(surface_rect(surface), column, place.row))
            hash = hash_int(hash, surface_cell(surface, column, place.row)->code);
    return hash;
}

void key_buttons_add(KeyButtons *all, const Surface *surface, Rect place, const char *key)
{
    if (all->count == MOST_KEY_BUTTONS)
        return;
    all->buttons[all->count].place = place;
    all->buttons[all->count].shown = text_at(surface, place);
    text_format(all->buttons[all->count++].key, KEY_NAME_SIZE, "%s", key);
}

bool key_buttons_press(const KeyButtons *all, const Surface *surface, const Input *input,
                       Input *key)
{
    for (int i = all->count - 1; i >= 0 && input_is_click(input); i--) {
        if (rect_holds(all->buttons[i].place, input->column, input->row) &&
            all->buttons[i].shown == text_at(surface, all->buttons[i].place)) {
            *key = (Input){INPUT_KEY, PHASE_PRESS, .time = input->time};
            text_format(key->key, sizeof key->key, "%s", all->buttons[i].key);
            return true;
        }
    }
    return false;
}
