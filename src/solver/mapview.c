#include "solver/mapview.h"

ShotGrid mapview_grid(int angle_step, int wait)
{
    return (ShotGrid){0, angle_step, SHOT_TURN / angle_step, SHOT_MAX_POWER, wait};
}

MapView mapview_at(Shot centre, int zoom, int columns, int rows)
{
    columns = int_clamp(columns, 1, SHOT_TURN);
    rows = int_clamp(rows, 1, SHOT_MAX_POWER);
    int angles = int_max(SHOT_TURN >> zoom, columns);
    int powers = int_max(SHOT_MAX_POWER >> zoom / 2, rows);
    Patch whole = {int_wrap(centre.angle - angles / 2, SHOT_TURN), angles,
                   int_clamp(centre.power + powers / 2, powers, SHOT_MAX_POWER), powers};
    return (MapView){whole, columns, rows};
}

/* Where one of `parts` nearly equal parts of `total` begins. */
static int part_start(int part, int parts, int total)
{
    return (part * total + parts - 1) / parts;
}

Patch mapview_patch(const MapView *view, int column, int row)
{
    Patch whole = view->whole;
    int left = part_start(column, view->columns, whole.angles);
    int top = part_start(row, view->rows, whole.powers);
    return (Patch){(whole.angle + left) % SHOT_TURN,
                   part_start(column + 1, view->columns, whole.angles) - left, whole.power - top,
                   part_start(row + 1, view->rows, whole.powers) - top};
}

bool mapview_find(const MapView *view, Shot shot, int *column, int *row)
{
    int across = int_wrap(shot.angle - view->whole.angle, SHOT_TURN);
    int down = view->whole.power - shot.power;
    *column = across * view->columns / view->whole.angles;
    *row = down * view->rows / view->whole.powers;
    return *column < view->columns && down >= 0 && *row < view->rows;
}

static Fate fate_at(const ShotMap *map, Patch patch, int across, int down)
{
    if (!map->cells)
        return OUTCOME_FLYING;
    int column = (patch.angle + across) % SHOT_TURN / map->grid.angle_step;
    int row = SHOT_MAX_POWER - patch.power + down;
    return shotmap_fate(map, column, row);
}

PatchSummary mapview_summary(const ShotMap *map, Patch patch)
{
    int counts[FATE_COUNT] = {0};
    Fate most = OUTCOME_FLYING;
    int lights = 0;
    for (int across = 0; across < patch.angles; across++) {
        for (int down = 0; down < patch.powers; down++) {
            Fate fate = fate_at(map, patch, across, down);
            counts[fate]++;
            lights += fate_lights(fate);
            if (fate_lights(fate) == fate_lights(most) ? counts[fate] > counts[most]
                                                       : fate_lights(fate))
                most = fate;
        }
    }
    most = counts[OUTCOME_SUNK] ? OUTCOME_SUNK : most;
    return (PatchSummary){fate_outcome(most), most, patch.angles * patch.powers,
                          counts[OUTCOME_SUNK], lights};
}

Shot mapview_typical(const ShotMap *map, Patch patch)
{
    Fate wanted = mapview_summary(map, patch).fate;
    Vec sum = {0, 0};
    int count = 0;
    for (int across = 0; across < patch.angles; across++) {
        for (int down = 0; down < patch.powers; down++) {
            if (fate_at(map, patch, across, down) == wanted) {
                sum = vec_add(sum, vec(across, down));
                count++;
            }
        }
    }
    Vec middle = vec_scale(sum, 1.0 / count);
    Shot best = {0};
    double least = INFINITY;
    for (int across = 0; across < patch.angles; across++) {
        for (int down = 0; down < patch.powers; down++) {
            int angle = (patch.angle + across) % SHOT_TURN;
            /* A whole degree is easier to aim at, and worth half a degree's detour. */
            double cost = vec_distance(vec(across, down), middle) +
                          (angle % SHOT_DEGREE ? SHOT_DEGREE / 2.0 : 0);
            if (cost < least && fate_at(map, patch, across, down) == wanted) {
                least = cost;
                best = (Shot){angle, patch.power - down, map->grid.wait};
            }
        }
    }
    return best;
}

/* The most shots that sink or light in one cell of a column, and that cell's row. */
static int column_best(const MapView *view, const ShotMap *map, int column, int *row)
{
    int most = 0;
    for (int down = 0; down < view->rows; down++) {
        PatchSummary summary =
            mapview_summary(map, mapview_patch(view, int_wrap(column, view->columns), down));
        if (summary.sunk + summary.lights > most) {
            most = summary.sunk + summary.lights;
            *row = down;
        }
    }
    return most;
}

bool mapview_next_window(const MapView *view, const ShotMap *map, int direction, int *column,
                         int *row)
{
    int at = *column;
    int down = 0;
    int most = 0;
    for (int i = 0; i < view->columns && column_best(view, map, at, &down); i++)
        at += direction;
    for (int i = 0; i < view->columns; i++, at += direction) {
        int sunk = column_best(view, map, at, &down);
        if (sunk == 0 && most > 0)
            break;
        if (sunk > most) {
            most = sunk;
            *column = int_wrap(at, view->columns);
            *row = down;
        }
    }
    return most > 0;
}
