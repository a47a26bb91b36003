/* What an editor can take hold of: a handle is the number of one of a hole's discs. Each change
 * keeps an object within the ranges of a course file and on its grid of tenths; whether objects
 * collide is for hole_check to say. */
#ifndef EDITOR_HANDLE_H
#define EDITOR_HANDLE_H

#include "core/object.h"
#include "io/buffer.h"

#define NO_HANDLE (-1)

/* The numbers of a planet that can be turned up or down. */
typedef enum { DIAL_RADIUS, DIAL_DISTANCE, DIAL_SPEED, DIAL_START } Dial;

/* The type of its object, or NULL for NO_HANDLE. */
const ObjectType *handle_type(const Hole *hole, int handle);
/* Whether it is of this kind. `handle` may be NO_HANDLE. */
bool handle_is(const Hole *hole, int handle, ObjectKind kind);
/* Its index among the planets, or NO_BODY. `handle` may be NO_HANDLE. */
int handle_planet(const Hole *hole, int handle);
/* Whether it is a planet that orbits. `handle` may be NO_HANDLE. */
bool handle_orbits(const Hole *hole, int handle);
/* The handle that lies within `reach` of a point, the smallest first; or NO_HANDLE. Anywhere along
 * a belt gives its nearer end. The centre of an orbit gives its planet, unless something no larger
 * than `reach` is there too. */
int handle_at(const Hole *hole, Vec point, double reach, int clock);
/* Whether the point is nearer to the centre of its orbit, if it has one, than to the planet. */
bool handle_is_by_centre(const Hole *hole, int handle, Vec point, int clock);

/* The nearest point of the field that is on the grid of tenths. */
Vec handle_snap(Vec point);
/* An orbit moves with its planet. */
void handle_move(Hole *hole, int handle, Vec by);
/* Both ends together, as far as the field lets both go. */
void handle_move_whole(Hole *hole, int handle, Vec by);
/* Puts a new object there; or the old one, if a hole has just one. Returns its last handle, or
 * NO_HANDLE if the hole is full. */
int handle_add(Hole *hole, ObjectKind kind, bool twin, Vec at, Error *error);
/* The whole object goes. False for one that a hole must have. */
bool handle_remove(Hole *hole, int handle);

/* The object's line of a course file, less its first word. */
void handle_write_numbers(Buffer *out, const Hole *hole, int handle);
/* Reads those back, or the whole line. A hole that would fail hole_check is left as it was. */
bool handle_read_numbers(Hole *hole, int handle, const char *text, Error *error);

/* `by` is in field units. For the speed a unit is half a second, and for the start ten degrees. */
void handle_turn_dial(Planet *planet, Dial dial, double by);
/* The radius of a nebula, or the bend of a belt. False for an object that has neither. */
bool handle_resize(Hole *hole, int handle, double by);
/* Sets a planet circling the place where it stood, on an orbit that is clear if one is; or brings
 * it back there. */
void handle_toggle_orbit(Hole *hole, int planet);

#endif
