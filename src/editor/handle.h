/* The handles of a hole that an editor can take hold of, numbered in one row: the tee, the black
 * hole, the planets, then the mouths of the wormholes. Each change keeps a handle within the ranges
 * of a course file and on its grid of tenths; whether handles collide is for hole_check to say. */
#ifndef EDITOR_HANDLE_H
#define EDITOR_HANDLE_H

#include "core/hole.h"

enum { NO_HANDLE = -1, TEE_HANDLE, BLACKHOLE_HANDLE, FIRST_PLANET_HANDLE };

/* The numbers of a planet that can be turned up or down. */
typedef enum { DIAL_RADIUS, DIAL_DISTANCE, DIAL_SPEED, DIAL_START } Dial;

int handle_count(const Hole *hole);

/* The line of a course file that holds it. Both mouths of a wormhole have the same. */
HolePart handle_line(const Hole *hole, int handle);

/* Its index among the planets, or NO_BODY. `handle` may be NO_HANDLE. */
int handle_planet(const Hole *hole, int handle);

/* As it is at clock 0. */
Vec handle_position(const Hole *hole, int handle);
double handle_radius(const Hole *hole, int handle);

/* The handle that lies within `reach` of a point, the smallest first; or NO_HANDLE. */
int handle_at(const Hole *hole, Vec point, double reach);

/* The nearest point of the field that is on the grid of tenths. */
Vec handle_snap(Vec point);

/* An orbit moves with its planet. */
void handle_move(Hole *hole, int handle, Vec by);

/* Each returns the new handle, of a wormhole its second mouth; or NO_HANDLE if the hole is full. */
int handle_add_planet(Hole *hole, Vec at, bool repulsor);
int handle_add_wormhole(Hole *hole, Vec at);

/* Of a wormhole, both mouths go. False for the tee and the black hole, which must stay. */
bool handle_remove(Hole *hole, int handle);

/* `by` is in field units, or its like for speed and angle. */
void handle_turn_dial(Planet *planet, Dial dial, double by);

/* Sets a planet circling the place where it stood, on an orbit that is clear if one is; or brings
 * it back there. */
void handle_toggle_orbit(Hole *hole, int planet);

#endif
