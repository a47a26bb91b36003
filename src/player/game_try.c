/* The part of game.h that remembers a hole from one try to the next. */
#include "player/game_state.h"

Try try_of(const Round *round, int hole, int player)
{
    CourseHole at;
    course_get(&round->course, hole, &at);
    Lie lie = lie_tee(&at.layout);
    Try played = {0};
    for (int i = 0; i < round->move_count; i++) {
        const Move *move = &round->moves[i];
        if (move->hole != hole || move->player != player)
            continue;
        played.shots[played.count++] = (Played){lie, move->shot};
        lie = lie_after(&at.layout, lie, move->shot);
    }
    return played;
}

void game_keep_try(Game *again, const Game *game)
{
    const Round *old = game_round(game);
    Try played = try_of(old, old->hole, old->turn);
    again->tried_hole = round_number(old, old->hole);
    again->tried = played.count || game->tried_hole != again->tried_hole ? played : game->tried;
}

const Played *game_tried(const Game *game)
{
    const Round *round = game_round(game);
    Lie lie = round_lie(round);
    bool just_lost = round->previous[0].shots && lie_equal(round->previous[0].from, lie);
    if (round->players > 1 || round_number(round, round->hole) != game->tried_hole || just_lost)
        return NULL;
    for (int i = game->tried.count - 1; i >= 0; i--)
        if (lie_equal(game->tried.shots[i].from, lie))
            return &game->tried.shots[i];
    return NULL;
}
