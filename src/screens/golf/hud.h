/* The words and numbers around a hole. */
#ifndef SCREENS_GOLF_HUD_H
#define SCREENS_GOLF_HUD_H

#include "player/match.h"
#include "screens/golf/hole_view.h"

/* The score as the screen tells it, which is behind the round's own while a shot is in flight. */
typedef struct {
    int player, stroke, mulligans;
    int strokes[MAX_PLAYERS]; /* on this hole */
    Totals totals[MAX_PLAYERS];
    char note[40]; /* such as the ghost's score; may be empty */
    Match match;
} ShownScore;

/* With `stroke` as the one about to be played, or the last if the player has finished the hole. */
ShownScore hud_score(const Round *round, int player);

void hud_header(const HoleView *view, const Round *round, const ShownScore *score_shown);

/* The rows of the panel that can be clicked, as rectangles; empty if they are not shown. */
typedef struct {
    Rect angle, power, wait, shoot;
} HudButtons;

/* With `buttons` it has those, and says where they are. */
void hud_panel(const HoleView *view, const Round *round, const ShownScore *score_shown, Shot aim,
               HudButtons *buttons);

/* Large letters for a good hole, in the scene. They are left out unless they hide nothing. */
void hud_banner(const HoleView *view, const Round *round);

/* How a finished hole went. `stars` is -1 where there are none to earn. */
void hud_result(const HoleView *view, const Round *round, const ShownScore *score_shown, int stars);

/* "★★☆" */
const char *hud_stars(int stars);

#endif
