/* Trigonometry that gives the same bits on every machine, which libm's does not. Good to 1e-15.
 * Angles are bearings: degrees clockwise from the direction of y = 0. */
#ifndef CORE_TRIG_H
#define CORE_TRIG_H

#include "core/vec.h"

#define TRIG_PI 3.14159265358979323846
#define TRIG_RADIANS (TRIG_PI / 180) /* in one degree */

/* The unit vector of a bearing: (sin, -cos). */
Vec trig_heading(double degrees);

/* The same for whole tenths of a degree, which a double of degrees cannot hold exactly. */
Vec trig_heading_tenths(int tenths);

/* The bearing of a vector, in [0, 360). The zero vector gives 0. */
double trig_bearing(Vec direction);

#endif
