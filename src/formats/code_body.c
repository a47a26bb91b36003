/* Every number here, and every limit that it uses, is part of the format. Version 1 holds only
 * shots and four modes. Version 2 has room for kinds of move and modes that are yet to come. */
#include "formats/code_body.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "generator/course_id.h"
#include "golf/tour.h"

static_assert(OBJECT_KINDS == 7 && HELP_COUNT == 3 && MAX_PLAYERS == 4,
              "a new kind of object or of help needs a new version of the code");

#define NEAR_DAY 20812 /* 2026-12-25 */
#define NEAR_DAYS 8192
#define FIRST_DAY (-719528) /* 0000-01-01 */
#define LAST_DAY 2932896    /* 9999-12-31 */
#define MOST_NUMBERED 255   /* generators, modes, and kinds of move */
#define VERSION_1_MODES 4
#define NEAR_DEGREES 12
#define ROUND_POWER 10
#define WAIT_STRIDE 6
#define WAIT_BAND 240

enum { ANY, SAME, LIKELY, NONE };

typedef struct {
    Packer *packer;
    bool reading;
    int version;
    bool too_new;
    Odds letter, fineness[OBJECT_KINDS], twin, optional, has_text[3], par, count[OBJECT_KINDS];
    Odds not_a_shot, turn, tenths, power, waits[2], wait_band;
} CodeBody;

static bool pack_flag(CodeBody *body, bool flag)
{
    return pack_between(body->packer, flag, 0, 1);
}

static bool pack_rare(CodeBody *body, bool flag)
{
    return pack_choice(body->packer, flag, &(Odds){{15, 1}});
}

/* One of a list that later programs may lengthen. */
static int pack_known(CodeBody *body, int value, int known)
{
    value = pack_count(body->packer, value, MOST_NUMBERED);
    body->too_new |= value >= known;
    return body->too_new ? 0 : value;
}

static Odds english(void)
{
    static const char by_use[] = " eatoinrslhducmpgwfybk.v,-xjzq";
    Odds odds;
    for (int byte = 0; byte < ODDS_MOST_CHOICES; byte++) {
        const char *rank = byte ? strchr(by_use, byte) : by_use;
        odds.weights[byte] = (uint16_t)(rank ? 1600 / (6 + rank - by_use) - 36
                                        : byte < 128 && packer_digit((char)byte) >= 0 ? 12
                                                                                      : 1);
    }
    return odds;
}

static void pack_text(CodeBody *body, char *text, size_t size)
{
    for (size_t at = 0; at + 1 < size; at++)
        if (!(text[at] = (char)pack_choice(body->packer, (unsigned char)text[at], &body->letter)))
            return;
}

static Day pack_day(CodeBody *body, Day day)
{
    return pack_rare(body, day < NEAR_DAY || day >= NEAR_DAY + NEAR_DAYS)
               ? pack_between(body->packer, day, FIRST_DAY, LAST_DAY)
               : pack_between(body->packer, day, NEAR_DAY, NEAR_DAY + NEAR_DAYS - 1);
}

static double pack_bits(CodeBody *body, double value)
{
    uint64_t bits;
    uint64_t packed = 0;
    memcpy(&bits, &value, sizeof bits);
    for (int shift = 0; shift < 64; shift += 16)
        packed |= (uint64_t)pack_between(body->packer, (int)(bits >> shift & 0xffff), 0, 0xffff)
                  << shift;
    memcpy(&value, &packed, sizeof value);
    return value;
}

/* A quotient of two integers is rounded just as the same number is when it is read from a file. */
static double pack_real(CodeBody *body, double value, const ObjectNumber *number, Odds *fineness)
{
    static const double parts[] = {1, 2, 10, 100, 1000, 1e6};
    int way = value >= number->low && value <= number->high ? 0 : COUNT(parts);
    while (way < COUNT(parts) && round(value * parts[way]) / parts[way] != value)
        way++;
    way = pack_choice(body->packer, way, fineness);
    if (way == COUNT(parts))
        return pack_bits(body, value);
    return pack_between(body->packer, (int)round(value * parts[way]),
                        (int)(number->low * parts[way]), (int)(number->high * parts[way])) /
           parts[way];
}

static void pack_object(CodeBody *body, Hole *hole, ObjectId id)
{
    const ObjectType *type = object_type(id.kind);
    double *value = object_change(hole, id);
    if (type->twin) {
        bool *twin = (bool *)object_change(hole, id) + type->twin_at;
        *twin = pack_choice(body->packer, *twin, &body->twin);
    }
    for (const ObjectNumber *number = type->numbers; number->name; number++, value++) {
        if (number->keyword && !pack_choice(body->packer, *value != 0, &body->optional))
            return;
        *value = pack_real(body, *value, number, &body->fineness[id.kind]);
    }
}

static void pack_hole(CodeBody *body, CourseHole *hole)
{
    char *const texts[] = {hole->name, hole->tip, hole->chapter};
    for (int i = 0; i < COUNT(texts); i++)
        if (pack_choice(body->packer, *texts[i] != '\0', &body->has_text[i]))
            pack_text(body, texts[i], NAME_SIZE);
    hole->par = pack_choice(body->packer, hole->par, &body->par);
    for (ObjectId id = {0}; id.kind < OBJECT_KINDS; id.kind++) {
        int most = object_type(id.kind)->most;
        int count = object_count(&hole->layout, id.kind);
        if (most > 1 && pack_choice(body->packer, count > 0, &body->count[id.kind]))
            count = 1 + pack_count(body->packer, count - 1, most - 1);
        object_set_count(&hole->layout, id.kind, count);
        for (id.index = 0; id.index < count; id.index++)
            pack_object(body, &hole->layout, id);
    }
}

static void pack_course(CodeBody *body, Course *course)
{
    pack_text(body, course->name, sizeof course->name);
    if (body->version > 1)
        course->mulligans = pack_count(body->packer, course->mulligans, COURSE_MAX_MULLIGANS);
    int count = 1 + pack_count(body->packer, course->count - 1, CODE_MOST_HOLES - 1);
    for (int i = 0; i < count && !body->packer->failed; i++) {
        CourseHole hole = {0};
        if (!body->reading)
            course_get(course, i, &hole);
        pack_hole(body, &hole);
        if (body->reading)
            course_put(course, i, &hole);
    }
}

static void pack_source(CodeBody *body, Code *code)
{
    CourseId *id = &code->round.course_id;
    id->kind = (CourseKind)pack_between(body->packer, (int)id->kind, COURSE_FILE, COURSE_SEED);
    if (id->kind == COURSE_DAILY || id->kind == COURSE_SEED)
        id->generator = 1 + pack_count(body->packer, id->generator - 1, MOST_NUMBERED - 1);
    id->day = id->kind == COURSE_DAILY ? pack_day(body, id->day) : NO_DAY;
    if (id->kind == COURSE_FILE)
        pack_course(body, &code->round.course);
    /* A round's file is named for its holes as they were before it filled in their pars. */
    CourseId usual =
        id->kind == COURSE_DAILY ? course_id_daily(id->day) : course_id_file(&code->round.course);
    if (id->kind == COURSE_DAILY ||
        (id->kind == COURSE_FILE &&
         (!code->is_round || pack_flag(body, strcmp(id->name, usual.name) == 0))))
        memcpy(id->name, usual.name, sizeof id->name);
    else
        pack_text(body, id->name, sizeof id->name);
}

static void pack_terms(CodeBody *body, Round *round)
{
    Packer *packer = body->packer;
    Day day = round->course_id.day;
    bool late = day == NO_DAY || pack_rare(body, round->date != day);
    round->date = late ? pack_day(body, round->date) : day;
    if (pack_rare(body, round->help_used)) {
        round->help_used =
            (unsigned)pack_between(packer, (int)round->help_used, 1, (1 << HELP_COUNT) - 1);
        round->helped_hole = pack_count(packer, round->helped_hole, COURSE_MAX_HOLES - 1);
    }
    if (!pack_rare(body, !round_rules(round)->standard || round->players != 1 || round->first ||
                             round->length != GENERATED_HOLES)) {
        round->players = 1;
        round->length = GENERATED_HOLES;
        return;
    }
    round->mode = (RoundMode)(body->version == 1
                                  ? pack_between(packer, (int)round->mode, 0, VERSION_1_MODES - 1)
                                  : pack_known(body, (int)round->mode, MODE_COUNT));
    round->players = pack_between(packer, round->players, 1, MAX_PLAYERS);
    round->first = pack_count(packer, round->first, COURSE_MAX_HOLES - 1);
    round->length = 1 + pack_count(packer, round->length - 1, COURSE_MAX_HOLES - 1);
    for (int seat = 0; round->players > 1 && seat < round->players; seat++)
        pack_text(body, round->seats[seat], SEAT_NAME_SIZE);
}

/* The keys give whole degrees, and a lost shot is tried again much as it was. */
static int pack_angle(CodeBody *body, int angle, int last)
{
    Packer *packer = body->packer;
    int turn = int_wrap(angle / SHOT_DEGREE - last / SHOT_DEGREE + 180, 360) - 180;
    int way = pack_choice(packer,
                          angle == last               ? SAME
                          : abs(turn) <= NEAR_DEGREES ? LIKELY
                                                      : ANY,
                          &body->turn);
    if (way == SAME)
        return last;
    turn = way == LIKELY ? pack_between(packer, turn, -NEAR_DEGREES, NEAR_DEGREES)
                         : pack_between(packer, turn, -180, 179);
    int tenths = angle % SHOT_DEGREE;
    tenths =
        pack_choice(packer, tenths > 0, &body->tenths) ? pack_between(packer, tenths, 1, 9) : 0;
    return int_wrap(last / SHOT_DEGREE + turn, 360) * SHOT_DEGREE + tenths;
}

static int pack_power(CodeBody *body, int power, int last)
{
    int way = pack_choice(body->packer,
                          power == last         ? SAME
                          : power % ROUND_POWER ? ANY
                                                : LIKELY,
                          &body->power);
    int stride = way == LIKELY ? ROUND_POWER : 1;
    return way == SAME
               ? last
               : stride * pack_between(body->packer, power / stride, 1, SHOT_MAX_POWER / stride);
}

/* Waits come in runs, on the holes that move, and most are short. */
static int pack_wait(CodeBody *body, int wait, int last)
{
    int way = pack_choice(body->packer,
                          !wait                ? NONE
                          : wait == last       ? SAME
                          : wait % WAIT_STRIDE ? ANY
                                               : LIKELY,
                          &body->waits[last > 0]);
    if (way == NONE || way == SAME)
        return way == SAME ? last : 0;
    int stride = way == LIKELY ? WAIT_STRIDE : 1;
    int before = WAIT_BAND * pack_choice(body->packer, (wait - 1) / WAIT_BAND, &body->wait_band);
    return before +
           stride * pack_between(body->packer, (wait - before) / stride, 1, WAIT_BAND / stride);
}

static void pack_moves(CodeBody *body, Code *code)
{
    Shot last = {0, SHOT_MAX_POWER, 0};
    code->move_count = pack_count(body->packer, code->move_count, CODE_MOST_MOVES);
    if (body->reading)
        code->moves = mem_zeroed((size_t)code->move_count + 1, sizeof *code->moves);
    for (int i = 0; i < code->move_count && !body->too_new; i++) {
        Move *move = &code->moves[i];
        if (body->version > 1 &&
            pack_choice(body->packer, move->kind != MOVE_SHOT, &body->not_a_shot))
            move->kind = (MoveKind)(1 + pack_known(body, (int)move->kind - 1, MOVE_KINDS - 1));
        if (move_most_number(move->kind))
            move->number =
                1 + pack_count(body->packer, move->number - 1, move_most_number(move->kind) - 1);
        if (move->kind != MOVE_SHOT)
            continue;
        move->shot.angle = pack_angle(body, move->shot.angle, last.angle);
        move->shot.power = pack_power(body, move->shot.power, last.power);
        move->shot.wait = pack_wait(body, move->shot.wait, last.wait);
        last = move->shot;
    }
}

bool code_body_pack(Packer *packer, int version, Code *code)
{
    const Odds even = {{4, 4}};
    CodeBody body = {packer,
                     packer->in != NULL,
                     version,
                     .letter = english(),
                     .not_a_shot = {{24, 1}},
                     .twin = even,
                     .optional = even,
                     .has_text = {even, even, even},
                     .turn = {{12, 1, 3}},
                     .tenths = even,
                     .power = {{8, 4, 4}},
                     .waits = {{{2, 1, 2, 20}}, {{4, 2, 4, 6}}}};
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        body.fineness[kind] = (Odds){{8, 4, 4, 1, 1, 1, 1}};
        body.count[kind] = even;
    }
    for (int par = 0; par <= COURSE_MAX_PAR; par++)
        body.par.weights[par] = par <= 5 ? 8 : 1;
    for (int band = 0; band < SHOT_MAX_WAIT / WAIT_BAND; band++)
        body.wait_band.weights[band] = (uint16_t)(1 + 24 / (band + 2));
    code->is_round = pack_flag(&body, code->is_round);
    pack_source(&body, code);
    if (code->is_round) {
        pack_terms(&body, &code->round);
        pack_moves(&body, code);
    }
    return !body.too_new;
}
