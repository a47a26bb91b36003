#include "golf/move.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "golf/course.h"

static const struct {
    const char *word;
    int most_number;
} kinds[MOVE_KINDS] = {
    [MOVE_UNDO] = {"undo", 0},
    [MOVE_RETRY] = {"retry", COURSE_MAX_HOLES},
    [MOVE_HINT] = {"hint", 0},
    [MOVE_EASY] = {"easy", 0},
};

int move_most_number(MoveKind kind)
{
    return kinds[kind].most_number;
}

Text move_text(Move move)
{
    if (move.kind == MOVE_SHOT)
        return shot_text(move.shot);
    return text_of(move_most_number(move.kind) ? "%s:%d" : "%s", kinds[move.kind].word,
                   move.number);
}

bool move_parse(const char *word, Move *move, Error *error)
{
    *move = (Move){.kind = MOVE_SHOT};
    if (!isalpha((unsigned char)*word))
        return shot_parse(word, &move->shot, error);
    const char *digits = word;
    while (isalpha((unsigned char)*digits) || *digits == ':')
        digits++;
    long number = strtol(digits, NULL, 10);
    for (move->kind = MOVE_SHOT + 1; move->kind < MOVE_KINDS; move->kind++) {
        int most = move_most_number(move->kind);
        move->number = most && number >= 1 && number <= most ? (int)number : 0;
        if ((!most || move->number) && strcasecmp(word, move_text(*move).text) == 0)
            return true;
    }
    return error_set(error, "unknown move '%.40s'; write a shot as ANGLE,POWER, such as 12.5,82",
                     word);
}
