/* The parts of a hole that an editor can take hold of, numbered in one row: the tee, the black
 * hole, the planets, then the mouths of the wormholes. Each change keeps a part within the ranges
 * of a course file and on its grid of tenths; whether parts collide is for hole_check to say. */
#ifndef GAME_PART_H
#define GAME_PART_H

#include "core/hole.h"

enum { NO_PART = -1, TEE_PART, BLACKHOLE_PART, FIRST_PLANET_PART };

/* The numbers of a planet that can be turned up or down. */
typedef enum { DIAL_RADIUS, DIAL_DISTANCE, DIAL_SPEED, DIAL_START } Dial;

int part_count(const Hole *hole);

/* The line of a course file that holds it. Both mouths of a wormhole have the same. */
HolePart part_line(const Hole *hole, int part);

/* Its index among the planets, or NO_BODY. `part` may be NO_PART. */
int part_planet(const Hole *hole, int part);

/* As it is at clock 0. */
Vec part_position(const Hole *hole, int part);
double part_radius(const Hole *hole, int part);

/* The part that lies within `reach` of a point, the smallest first; or NO_PART. */
int part_at(const Hole *hole, Vec point, double reach);

/* The nearest point of the field that is on the grid of tenths. */
Vec part_snap(Vec point);

/* An orbit moves with its planet. */
void part_move(Hole *hole, int part, Vec by);

/* Each returns the new part, of a wormhole its second mouth; or NO_PART if the hole is full. */
int part_add_planet(Hole *hole, Vec at, bool repulsor);
int part_add_wormhole(Hole *hole, Vec at);

/* Of a wormhole, both mouths go. False for the tee and the black hole, which must stay. */
bool part_remove(Hole *hole, int part);

/* `by` is in field units, or its like for speed and angle. */
void part_turn_dial(Planet *planet, Dial dial, double by);

/* Sets a planet circling the place where it stood, on an orbit that is clear if one is; or brings
 * it back there. */
void part_toggle_orbit(Hole *hole, int planet);

#endif
