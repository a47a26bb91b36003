#include "core/shot.h"

#include <string.h>

Text shot_text(Shot shot)
{
    return text_of(shot.wait ? "%d.%d,%d,%d" : "%d.%d,%d", shot.angle / SHOT_DEGREE,
                   shot.angle % SHOT_DEGREE, shot.power, shot.wait);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads a number in tenths, with any blanks around it. Returns -1 if there is none, or if it is
 * finer than a tenth. */
static int read_tenths(const char **cursor)
{
    const char *at = *cursor + strspn(*cursor, " \t");
    int tenths = 0;
    bool any = false;
    for (; is_digit(*at); at++, any = true)
        tenths = int_min(tenths * 10 + (*at - '0') * 10, 10000000);
    if (*at == '.' && is_digit(*++at)) {
        tenths += *at++ - '0';
        at += strspn(at, "0");
        any = true;
    }
    *cursor = at + strspn(at, " \t");
    return any && (**cursor == ',' || **cursor == '\0') ? tenths : -1;
}

/* Reads a comma and a whole number, or returns -1. */
static int read_whole(const char **cursor)
{
    ++*cursor;
    int tenths = read_tenths(cursor);
    return tenths % 10 == 0 ? tenths / 10 : -1;
}

static bool refuse(Error *error, const char *text, const char *why)
{
    return error_set(error, "bad shot '%.40s': %s", text, why);
}

bool shot_parse(const char *text, Shot *shot, Error *error)
{
    const char *form = "write ANGLE,POWER or ANGLE,POWER,WAIT, such as 12.5,82";
    const char *at = text;
    Shot read = {0};
    if (!strchr(text, ','))
        return refuse(error, text, form);
    read.angle = read_tenths(&at);
    if (read.angle < 0 || read.angle >= SHOT_TURN)
        return refuse(error, text, "the angle must be 0.0 to 359.9, in tenths of a degree");
    read.power = read_whole(&at);
    if (read.power < SHOT_MIN_POWER || read.power > SHOT_MAX_POWER)
        return refuse(error, text, "the power must be a whole number from 1 to 100");
    if (*at == ',')
        read.wait = read_whole(&at);
    if (read.wait < 0 || read.wait > SHOT_MAX_WAIT)
        return refuse(error, text, "the wait must be a whole number of steps from 0 to 7200");
    if (*at != '\0')
        return refuse(error, text, form);
    *shot = read;
    return true;
}
