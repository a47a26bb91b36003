#include "ui/screens.h"

void map_open(App *app, const Hole *hole, Lie from, Shot aim,
              void (*pick)(void *context, Shot shot), void *context)
{
    (void)hole, (void)from, (void)aim, (void)pick, (void)context;
    app_toast(app, "The shot map is not built yet.");
}
