/* Paints the lab's vehicles, the marks that they leave and the forces on them. */
#ifndef SCREENS_LAB_CRAFT_H
#define SCREENS_LAB_CRAFT_H

#include "draw/canvas.h"
#include "lab/vehicle.h"

#define SKIDS_KEPT 512

/* The newest marks of a car's rear tyres. Starts as {0}. */
typedef struct {
    Vec marks[SKIDS_KEPT][2];
    int count, next, tick;
} Skids;

/* How one kind of arrow is told from the others. */
typedef struct {
    const char *name; /* its first letter marks the arrow's tip */
    Ink ink;
} ArrowStyle;

/* These follow the values of ForceKind. */
enum { ARROW_GRAVITY = FORCE_GRIP + 1, ARROW_VELOCITY, ARROW_KINDS };

extern const ArrowStyle craft_arrows[ARROW_KINDS];

/* Call it after every step. */
void craft_track_skids(Skids *skids, const Vehicle *vehicle, const Controls *controls);
void craft_paint_skids(const Canvas *canvas, const Skids *skids);

/* With its wheels, its flames or the hand that drags it. Flames flicker as `tick` counts steps. */
void craft_paint(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls, int tick);
void craft_paint_ghost(const Canvas *canvas, const Vehicle *vehicle);

/* Each force where it acts, and the velocity. */
void craft_paint_forces(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls,
                        Vec gravity);

#endif
