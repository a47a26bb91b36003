/* How far it is to the finish, from everywhere on the field. */
#include "tools/medals.h"

#include <stdlib.h>

double map_read(const Map *map, Vec point)
{
    int x = int_clamp((int)point.x, 0, MAP_COLUMNS - 2);
    int y = int_clamp((int)point.y, 0, MAP_ROWS - 2);
    double down = point.y - y;
    double left = map->at[x][y] + (map->at[x][y + 1] - map->at[x][y]) * down;
    double right = map->at[x + 1][y] + (map->at[x + 1][y + 1] - map->at[x + 1][y]) * down;
    return left + (right - left) * (point.x - x);
}

static bool relax(Map *distance, double toll, int x, int y)
{
    double before = distance->at[x][y];
    for (int near_x = int_max(x - 2, 0); near_x <= int_min(x + 2, MAP_COLUMNS - 1); near_x++)
        for (int near_y = int_max(y - 2, 0); near_y <= int_min(y + 2, MAP_ROWS - 1); near_y++)
            distance->at[x][y] =
                real_min(distance->at[x][y], distance->at[near_x][near_y] +
                                                 toll * vec_length(vec(near_x - x, near_y - y)));
    return distance->at[x][y] < before - 0.01;
}

/* Lowers each distance to that of a neighbour and the step from it, until none changes. A step is
 * as long as `toll` says. */
static void map_spread(Map *distance, const Map *toll)
{
    for (int sweep = 0, changed = 1; changed; sweep++) {
        changed = 0;
        for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
            int x = sweep & 1 ? MAP_COLUMNS - 1 - i / MAP_ROWS : i / MAP_ROWS;
            int y = sweep & 2 ? MAP_ROWS - 1 - i % MAP_ROWS : i % MAP_ROWS;
            changed |= relax(distance, toll->at[x][y], x, y);
        }
    }
}

static void survey_track(Survey *survey, const Track *track, double berth)
{
    int gates = track->laps * track->gate_count;
    Map *toll = mem_zeroed(1, sizeof *toll);
    for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
        int x = i / MAP_ROWS;
        int y = i % MAP_ROWS;
        double room = fmin(fmin(x, FIELD_WIDTH - x), fmin(y, FIELD_HEIGHT - y));
        for (const Wall *wall = track->walls; wall < track->walls + track->wall_count; wall++)
            room = fmin(room,
                        vec_distance(vec(x, y), barrier_nearest(wall->from, wall->to, vec(x, y))) -
                            wall->radius);
        double short_by = fmax(berth - room, 0);
        survey->clearance.at[x][y] = room;
        toll->at[x][y] = room < 2 ? 60 : 1 + 0.25 * short_by;
    }
    survey->to_finish = mem_zeroed((size_t)gates + 1, sizeof(Map));
    for (int passed = gates - 1; passed >= 0; passed--) {
        const Gate *gate = &track->gates[passed % track->gate_count];
        Map *map = &survey->to_finish[passed];
        for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
            int x = i / MAP_ROWS;
            int y = i % MAP_ROWS;
            bool on = vec_within(vec(x, y), barrier_nearest(gate->from, gate->to, vec(x, y)), 0.6);
            map->at[x][y] = on ? map[1].at[x][y] : FAR;
        }
        map_spread(map, toll);
    }
    free(toll);
}

/* To the black hole, round the planets that stand still and through the wormholes. */
static void survey_hole(Survey *survey, const Hole *hole)
{
    Map *distance = survey->to_finish = mem_zeroed(1, sizeof(Map));
    Map *toll = mem_zeroed(1, sizeof *toll);
    for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
        int x = i / MAP_ROWS;
        int y = i % MAP_ROWS;
        distance->at[x][y] = vec_within(vec(x, y), hole->blackhole, 1) ? 0 : FAR;
        toll->at[x][y] = 1;
        for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
            if (!planet_moves(at) && vec_within(vec(x, y), at->centre, at->radius + 5))
                toll->at[x][y] = 6;
    }
    map_spread(distance, toll);
    for (int i = 0; i < 4 * hole->wormhole_count; i++) {
        int mouth = i % (2 * hole->wormhole_count);
        Vec in = hole_mouth(hole, mouth);
        double *here = &distance->at[(int)in.x][(int)in.y];
        *here = fmin(*here, map_read(distance, hole_mouth(hole, mouth ^ 1)));
        map_spread(distance, toll);
    }
    free(toll);
}

Survey *survey_make(const Challenge *challenge, double berth)
{
    Survey *survey = mem_zeroed(1, sizeof *survey);
    if (challenge->kind == CHALLENGE_TRIAL)
        survey_track(survey, &challenge->track, berth);
    else
        survey_hole(survey, &challenge->hole);
    return survey;
}

void survey_free(Survey *survey)
{
    free(survey->to_finish);
    free(survey);
}
