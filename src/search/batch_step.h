/* One step of every comet in a batch. batch.c includes this once for each instruction set, with:
 *   WIDE_STEP    the function's name         WIDE_TARGET  its attributes
 *   Wide         a double, or a vector of them
 *   WIDE_ROOT(a), WIDE_OVER(a, b), WIDE_MIN(a, b)   lane by lane
 *   WIDE_SHORT(a)                            a bit for each lane that is not at least 0 */

WIDE_TARGET static void WIDE_STEP(Flights *flights, const Scene *scene)
{
    const Wide zero = {0};
    const Comets *from = &flights->comets[flights->side];
    Comets *to = &flights->comets[!flights->side];
    int live = flights->live;
    int close_count = 0;
    for (int at = 0; at < live; at += (int)sizeof zero / (int)sizeof(double)) {
        Wide x, y, vx, vy;
        memcpy(&x, &from->x[at], sizeof x);
        memcpy(&y, &from->y[at], sizeof y);
        memcpy(&vx, &from->vx[at], sizeof vx);
        memcpy(&vy, &from->vy[at], sizeof vy);
        Wide ax = zero;
        Wide ay = zero;
        for (int i = 0; i < scene->source_count; i++) {
            Wide dx = scene->sources[i].at.x - x;
            Wide dy = scene->sources[i].at.y - y;
            MOTION_PULL(Wide, WIDE_ROOT, WIDE_OVER, ax, ay, dx, dy, scene->sources[i].mass);
        }
        MOTION_ADVANCE(x, vx, ax, FRICTION);
        MOTION_ADVANCE(y, vy, ay, FRICTION);
        memcpy(&to->x[at], &x, sizeof x);
        memcpy(&to->y[at], &y, sizeof y);
        memcpy(&to->vx[at], &vx, sizeof vx);
        memcpy(&to->vy[at], &vy, sizeof vy);
        Wide room = WIDE_MIN(WIDE_MIN(x, FIELD_WIDTH - x), WIDE_MIN(y, FIELD_HEIGHT - y));
        room = WIDE_MIN(room, vx * vx + vy * vy - scene->least_speed2);
        for (int i = 0; i < scene->zone_count; i++) {
            Wide dx = x - scene->zones[i].at.x;
            Wide dy = y - scene->zones[i].at.y;
            room = WIDE_MIN(room, dx * dx + dy * dy - scene->zones[i].radius2);
        }
        if (scene->band_count > 0)
            room = WIDE_MIN(room, BAND_SPEED * BAND_SPEED - (vx * vx + vy * vy));
        for (int i = 0; i < scene->band_count; i++) {
            const BeltShape *shape = &scene->bands[i].shape;
            Wide dx = x - shape->middle.x;
            Wide dy = y - shape->middle.y;
            Wide d2 = dx * dx + dy * dy;
            Wide off = dx * shape->out.x + dy * shape->out.y + d2 * (shape->curve / 2);
            room = WIDE_MIN(
                room, -WIDE_MIN(scene->bands[i].reach2 - d2, scene->bands[i].width2 - off * off));
        }
        unsigned lanes = (unsigned)WIDE_SHORT(room);
        flights->close[close_count] = (CloseComets){(uint16_t)at, (uint16_t)lanes};
        close_count += lanes != 0;
    }
    flights->close_count = close_count;
}

#undef WIDE_STEP
#undef WIDE_TARGET
#undef Wide
#undef WIDE_OVER
#undef WIDE_ROOT
#undef WIDE_MIN
#undef WIDE_SHORT
