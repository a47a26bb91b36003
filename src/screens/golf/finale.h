/* The end of a round. finale.c has its choices and its pages, finale_paint.c its words, mosaic.c
 * its holes, finale_sky.c the end of a Tour, and finale_share.c what is sent to friends. */
#ifndef SCREENS_GOLF_FINALE_H
#define SCREENS_GOLF_FINALE_H

#include "player/journey.h"
#include "player/share.h"
#include "screens/golf/mosaic.h"
#include "ui/menu.h"

#define SKY_PAGE (-1)
#define STEPS_A_STAR 12

typedef struct {
    Screen screen;
    Game *game;
    const Round *round; /* the game's, as is the next */
    const Match *match;
    Share share;
    bool unsent; /* to the board */
    Journey journey;
    int page;      /* of holes; or SKY_PAGE, which only a Tour's end has */
    int best_shot; /* the shot of the round */
    Mosaic mosaic;
    Rect sky;     /* where the constellations are */
    int lighting; /* steps until the last of their stars is lit */
    Menu menu;
} Finale;

void finale_scene(Screen *screen, Surface *surface);

/* A small sky is only a list of the chapters. */
bool finale_sky_has_figures(const Finale *finale);
/* What stands still, and then the stars as far as they are lit. */
void finale_sky_scene(const Finale *finale, Surface *surface);
void finale_sky_draw(const Finale *finale, Surface *surface);

/* Copies the result, and shows it with the round's code. It borrows the record. */
void finale_share_open(App *app, Share share);

#endif
