#include "draw/effect.h"

#include "core/rng.h"
#include "core/trig.h"

/* Effects move on every few steps only, which saves bytes at a high frame rate. */
#define STEPS_A_POSE 6

void effects_add(Effects *effects, Effect effect)
{
    if (effects->count < EFFECTS_AT_ONCE)
        effects->list[effects->count++] = effect;
}

void effects_step(Effects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (++effects->list[i].age < effects->list[i].steps)
            effects->list[kept++] = effects->list[i];
    effects->count = kept;
}

static void paint(const Effect *effect, const Canvas *canvas)
{
    double left = 1 - (double)(effect->age - effect->age % STEPS_A_POSE) / effect->steps;
    double reach = effect->size * (1.1 - left * left);
    Pen pen = {effect->ink, LAYER_TRAIL, STROKE_POINT};
    if (effect->kind == EFFECT_LABEL) {
        canvas_label(canvas, effect->at, effect->text, effect->ink, LAYER_TRAIL);
    } else if (effect->kind == EFFECT_RIPPLE) {
        canvas_circle(canvas, effect->at, reach, 3 + 4 * (1 - left), pen);
    } else {
        Rng rng = rng_stream(hash_real(HASH_START, effect->at.x), 0);
        for (int i = 0; i < 4 + (int)(effect->size * left); i++) {
            Vec heading = trig_heading(rng_real(&rng, 0, 360));
            canvas_point(canvas, vec_along(effect->at, heading, reach * rng_real(&rng, 0.4, 1)),
                         pen);
        }
    }
}

void effects_paint(const Effects *effects, const Canvas *canvas)
{
    for (int i = 0; i < effects->count; i++)
        paint(&effects->list[i], canvas);
}
