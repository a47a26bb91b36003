#include "draw/effect.h"

#include "core/rng.h"
#include "core/trig.h"
#include "draw/light.h"

/* On a surface that saves bytes, effects change only once in this many steps. */
#define STEPS_PER_UPDATE 6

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

static void paint_sparks(const Effect *effect, const Canvas *canvas, double reach, Pen pen)
{
    Rng rng = rng_stream(hash_real(HASH_START, effect->at.x), 0);
    int count = 4 + (int)(effect->size * (1 - pen.fade) * (canvas->surface->saves_bytes ? 0.6 : 2));
    for (int i = 0; i < count; i++) {
        Vec heading = trig_heading(rng_real(&rng, 0, 360));
        double out = reach * rng_real(&rng, 0.4, 1);
        canvas_line(canvas,
                    vec_along(effect->at, heading, out * (canvas->surface->saves_bytes ? 1 : 0.9)),
                    vec_along(effect->at, heading, out), pen);
    }
}

static void paint(const Effect *effect, const Canvas *canvas)
{
    bool saves_bytes = canvas->surface->saves_bytes;
    double spent =
        (double)(effect->age - (saves_bytes ? effect->age % STEPS_PER_UPDATE : 0)) / effect->steps;
    double left = 1 - spent;
    double reach = effect->size * (1.1 - left * left);
    Pen pen = {effect->ink, LAYER_PATH, STROKE_POINT, saves_bytes ? 0 : 0.8 * spent * spent - 0.1};
    switch (effect->kind) {
    case EFFECT_SPARKS:
        pen.layer = LAYER_TRAIL;
        paint_sparks(effect, canvas, reach, pen);
        break;
    case EFFECT_RIPPLE:
        canvas_circle(canvas, effect->at, reach, (saves_bytes ? 4 : 1) + 4 * spent, pen);
        break;
    case EFFECT_FLASH:
        light_flash(canvas, effect->at, 0.2 * reach, effect->size * (1 - 0.4 * left * left),
                    (Shade){effect->ink, 0.6 * left * left});
        break;
    case EFFECT_LABEL:
        canvas_label(canvas, effect->at, effect->text, effect->ink, LAYER_LABEL);
        break;
    }
}

void effects_paint(const Effects *effects, const Canvas *canvas)
{
    for (int i = 0; i < effects->count; i++)
        paint(&effects->list[i], canvas);
}
