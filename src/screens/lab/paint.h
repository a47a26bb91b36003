/* Paints the lab's floor and tracks, its vehicles, the marks that they leave and their forces. */
#ifndef SCREENS_LAB_PAINT_H
#define SCREENS_LAB_PAINT_H

#include "draw/canvas.h"
#include "lab/gauges.h"
#include "lab/race.h"
#include "lab/vehicle.h"

/* The open field, with a grid to judge motion by. */
void circuit_paint_floor(const Canvas *canvas);

/* The road, its kerbs, the land beside it and the finish line, for the scene. */
void circuit_paint_track(const Canvas *canvas, const Track *track);

/* In a close view that leaves the gate out, an arrow at the edge that points to it. */
void circuit_point_to(const Canvas *canvas, Vec goal, const char *name);

/* The gate to make for, and more faintly the one after it. `passed` counts over all laps. */
void circuit_paint_gates(const Canvas *canvas, const Track *track, int passed);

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
enum {
    ARROW_GRAVITY = FORCE_GRIP + 1,
    ARROW_VELOCITY,
    ARROW_NET,
    ARROW_TORQUE,
    ARROW_IMPULSE,
    ARROW_KINDS
};

extern const ArrowStyle craft_arrows[ARROW_KINDS];

/* Call it after every step. */
void craft_track_skids(Skids *skids, const Vehicle *vehicle, const Controls *controls);
void craft_paint_skids(const Canvas *canvas, const Skids *skids);

/* With its wheels, its flames or the hand that drags it. Flames flicker as `tick` counts steps.
 * Unless it is `solid`, it is a wireframe. */
void craft_paint(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls, int tick,
                 bool solid);
void craft_paint_ghost(const Canvas *canvas, const Vehicle *vehicle);

/* In dark colours, so that arrows stand out against it. */
void craft_paint_dimmed(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls);

/* The nearest of eight arrows, or of their stand-ins, for a direction in the field. */
void craft_paint_pointer(const Canvas *canvas, Vec at, Vec direction, Ink ink, Layer layer);

/* overlay.c: the centre of mass, each force with its lever arm, their sum, the torque and the
 * velocity. */
void craft_paint_forces(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls,
                        Vec gravity);

/* A wall's impulse, where it struck, for as long as it is fresh. */
void craft_paint_hit(const Canvas *canvas, const Gauges *gauges);

#endif
