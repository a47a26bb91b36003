#include "ui/menu.h"
#include "ui/pager.h"

#include <string.h>

void help_toggle(App *app)
{
    if (strcmp(app->top->kind->name, "help") == 0) {
        app_close(app->top);
        return;
    }
    /* Over a menu, the help is that of the screen under the menu. */
    const Screen *subject = app->top;
    while (subject->below && subject->kind->overlay && !subject->kind->about)
        subject = subject->below;
    const ScreenKind *kind = subject->kind;
    const Keymap *keys = kind->help_keys ? kind->help_keys : kind->keys;
    Buffer text = {0};
    /* What the screen is for comes before its keys, and its table of terms after them. */
    const char *about = kind->about ? kind->about : "";
    size_t lead = strcspn(about, kind->keys == &menu_keys ? "" : "\t");
    while (lead > 0 && about[lead - 1] != '\n')
        lead--;
    buffer_printf(&text, "%.*s%s", (int)lead, about, lead ? "\n" : "");
    buffer_text(&text, "# Keys\n");
    if (keys)
        keymap_describe(&text, keys, app->settings);
    keymap_describe(&text, &all_keys, app->settings);
    if (about[lead])
        buffer_printf(&text, "\n# Good to know\n%s", about + lead);
    Text key = keymap_label(&all_keys, app->settings, ALL_GLYPHS, 0);
    pager_open(app, PAGER_HELP, text_of("Help: seeing boxes? press %s", key.text).text, &text);
}
