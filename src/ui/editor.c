#include "ui/screens.h"

const Keymap editor_keys = {"editor", NULL, 0};

void editor_ask_for_file(App *app)
{
    app_toast(app, "The editor is not built yet.");
}
