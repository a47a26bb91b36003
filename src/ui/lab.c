#include "ui/screens.h"

const Keymap lab_keys = {"lab", NULL, 0};

void lab_menu_open(App *app)
{
    app_toast(app, "The lab is not built yet.");
}
