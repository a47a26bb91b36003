/* The help, made from the top screen's own text and the key tables. */
#include <string.h>

#include "ui/menu.h"
#include "ui/pager.h"
#include "ui/screens.h"

const Keymap *const keymap_all[] = {&golf_keys, &all_keys,    &menu_keys, &replay_keys,
                                    &lab_keys,  &editor_keys, &map_keys,  NULL};

const char golf_about[] =
    "# How to play\n"
    "Sling the comet into the black hole in as few strokes as you can. The dots are the real "
    "start of the shot. The faint line is your last one, to correct against.\n"
    "Mouse\tpress anywhere, pull back and let go; Esc cancels\n"
    "Planets\tpull. Land on one, and shoot on from there.\n"
    "Purple glow\tpass through it for +200, once a planet a hole\n"
    "Repulsors\tare hollow, with a minus sign. They push.\n"
    "Wormholes\tin at one mouth, out at the other with the same letter\n"
    "Orbits\tthe clock stands still; wind it to pick your moment\n"
    "The edge\tleaving the field costs a penalty stroke\n"
    "Score\t1000 for sinking, and 500 for each stroke under par. At five over par the comet is "
    "picked up.\n";

/* A menu is about whatever it is over. */
static const ScreenKind *subject(const App *app)
{
    int level = app->depth - 1;
    while (level > 0 && app->stack[level]->kind->overlay && !app->stack[level]->kind->about)
        level--;
    return app->stack[level]->kind;
}

void help_toggle(App *app)
{
    Screen *top = app->stack[app->depth - 1];
    if (strcmp(top->kind->name, "help") == 0) {
        app_close(top);
        return;
    }
    const ScreenKind *kind = subject(app);
    /* From the title, the keys worth learning are those of the game. */
    const Keymap *keys = kind->about == golf_about ? &golf_keys : kind->keys;
    Buffer text = {0};
    char title[NAME_SIZE];
    text_format(title, sizeof title, "Help: seeing boxes? press %s",
                keymap_label(&all_keys, app->settings, ALL_GLYPHS, 0).text);
    bool rules_first = keys != kind->keys || keys == &menu_keys;
    if (kind->about && rules_first)
        buffer_printf(&text, "%s\n", kind->about);
    buffer_text(&text, "# Keys\n");
    if (keys)
        keymap_describe(&text, keys, app->settings);
    keymap_describe(&text, &all_keys, app->settings);
    if (kind->about && !rules_first)
        buffer_printf(&text, "\n%s", kind->about);
    pager_open(app, PAGER_HELP, title, text.bytes);
    buffer_free(&text);
}
