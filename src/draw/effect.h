/* Short flourishes on the field. They are decoration, and never feed back into play. */
#ifndef DRAW_EFFECT_H
#define DRAW_EFFECT_H

#include "draw/canvas.h"

#define EFFECTS_AT_ONCE 16

typedef enum {
    EFFECT_SPARKS, /* fly out from a point */
    EFFECT_RIPPLE, /* a ring that widens */
    EFFECT_FLASH,  /* a glow that dies away */
    EFFECT_LABEL   /* stays put */
} EffectKind;

typedef struct {
    EffectKind kind;
    Vec at;
    Ink ink;
    double size;      /* how far it spreads, in field units */
    const char *text; /* borrowed */
    int steps, age;
} Effect;

/* Starts as {0}. */
typedef struct {
    Effect list[EFFECTS_AT_ONCE];
    int count;
} Effects;

/* Does nothing if there are too many already. */
void effects_add(Effects *effects, Effect effect);

/* Ages them by one step of the game's clock. */
void effects_step(Effects *effects);
void effects_paint(const Effects *effects, const Canvas *canvas);

#endif
