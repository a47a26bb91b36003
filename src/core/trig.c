#include "core/trig.h"

/* Taylor series in nested form, for |x| <= pi/4. The first term left out is below 1e-17. */
static double sine(double x)
{
    double x2 = x * x;
    double sum = 1.0 / 355687428096000;
    sum = 1.0 / 1307674368000 - x2 * sum;
    sum = 1.0 / 6227020800 - x2 * sum;
    sum = 1.0 / 39916800 - x2 * sum;
    sum = 1.0 / 362880 - x2 * sum;
    sum = 1.0 / 5040 - x2 * sum;
    sum = 1.0 / 120 - x2 * sum;
    sum = 1.0 / 6 - x2 * sum;
    return x - x * x2 * sum;
}

static double cosine(double x)
{
    double x2 = x * x;
    double sum = 1.0 / 20922789888000;
    sum = 1.0 / 87178291200 - x2 * sum;
    sum = 1.0 / 479001600 - x2 * sum;
    sum = 1.0 / 3628800 - x2 * sum;
    sum = 1.0 / 40320 - x2 * sum;
    sum = 1.0 / 720 - x2 * sum;
    sum = 1.0 / 24 - x2 * sum;
    sum = 1.0 / 2 - x2 * sum;
    return 1 - x2 * sum;
}

/* Whole quarter turns come off in the caller's own unit, where the subtraction is exact. */
static Vec heading(double angle, double quarter)
{
    double quarters = floor(angle / quarter + 0.5);
    double x = (angle - quarters * quarter) * (TRIG_PI / 2 / quarter);
    double s = sine(x);
    double c = cosine(x);
    switch ((int)(quarters - 4 * floor(quarters / 4))) {
    case 0:
        return vec(s, -c);
    case 1:
        return vec(c, s);
    case 2:
        return vec(-s, c);
    default:
        return vec(-c, -s);
    }
}

Vec trig_heading(double degrees)
{
    return heading(degrees, 90);
}

Vec trig_heading_tenths(int tenths)
{
    return heading(tenths, 900);
}

/* In degrees, for 0 <= t <= 1. Halving the angle twice leaves a series that converges quickly. */
static double arctangent(double t)
{
    for (int i = 0; i < 2; i++)
        t /= 1 + sqrt(1 + t * t);
    double sum = 0;
    for (int n = 25; n >= 1; n -= 2)
        sum = 1.0 / n - t * t * sum;
    return 4 * t * sum / TRIG_RADIANS;
}

double trig_bearing(Vec direction)
{
    double across = fabs(direction.x);
    double along = fabs(direction.y);
    if (across == 0 && along == 0)
        return 0;
    double degrees = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
    if (direction.y > 0)
        degrees = 180 - degrees;
    if (direction.x < 0)
        degrees = 360 - degrees;
    return degrees < 360 ? degrees : 0;
}
