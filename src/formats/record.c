#include "formats/record.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/course_file.h"
#include "generator/course_id.h"

typedef enum {
    WORD_SOURCE,
    WORD_DATE,
    WORD_STROKES,
    WORD_POINTS,
    WORD_COURSE, /* those up to here are required */
    WORD_ID,
    WORD_GENERATOR,
    WORD_PLAYER,
    WORD_MODE,
    WORD_PLAYERS,
    WORD_FIRST,
    WORD_HOLES,
    WORD_MARKED,
    WORD_FINISHED,
    WORD_RANKED,
    WORD_REACHED,
    WORD_SHOTS, /* this and the next may come more than once */
    WORD_SEAT,
    WORD_COUNT
} Word;

static const char *const words[WORD_COUNT] = {
    "source",  "date",  "strokes", "points", "course",   "id",     "generator", "player", "mode",
    "players", "first", "holes",   "marked", "finished", "ranked", "reached",   "shots",  "seat"};

typedef struct {
    Record *record;
    Lines *lines;
    Move *moves;
    int move_count;
    int word_line[WORD_COUNT];
    int generator;
    unsigned help_used;
    int helped_hole;
} RecordReader;

static bool read_course_id(Lines *lines, CourseId *course_id)
{
    char name[NAME_SIZE];
    Error why;
    if (!lines_text(lines, "the source", name, sizeof name))
        return false;
    for (char *at = name; *at && *at != ':'; at++)
        *at = (char)tolower((unsigned char)*at);
    if (!course_id_parse(strcmp(name, "daily") ? name : "daily:", 0, course_id, &why))
        return lines_fail(lines, "%s", why.text);
    if (course_id->kind == COURSE_FILE && strncmp(name, "file:", strlen("file:")) != 0)
        return lines_fail(
            lines,
            "unknown source '%.40s'; expected tour, tour:2, daily:, seed:, seed2:, seed3: or file:",
            name);
    if (course_id->kind != COURSE_SEED)
        memcpy(course_id->name, name, sizeof name);
    return true;
}

static bool read_id(Lines *lines, char *id)
{
    const char *word = lines_word(lines);
    size_t length = strspn(word, "0123456789abcdefABCDEF-");
    if (length == 0 || word[length] || length >= RECORD_ID_SIZE)
        return lines_fail(lines, "the id must be under %d hexadecimal digits and dashes",
                          RECORD_ID_SIZE);
    memcpy(id, word, length + 1);
    return true;
}

static bool read_claims(Lines *lines, const char *what, int claims[MAX_PLAYERS])
{
    for (int player = 0; player < MAX_PLAYERS && (player == 0 || lines_more(lines)); player++)
        if (!lines_int(lines, what, 0, INT32_MAX, &claims[player]))
            return false;
    return true;
}

static bool read_help(RecordReader *reader)
{
    Lines *lines = reader->lines;
    if (!lines_int(lines, "the marked hole", 1, COURSE_MAX_HOLES, &reader->helped_hole))
        return false;
    reader->helped_hole--;
    do {
        int help = lines_choice(lines, "mark", round_help_names, HELP_COUNT);
        if (help < 0)
            return false;
        reader->help_used |= 1u << help;
    } while (lines_more(lines));
    return true;
}

static bool read_moves(RecordReader *reader)
{
    while (lines_more(reader->lines)) {
        Move move;
        Error why;
        if (!move_parse(lines_word(reader->lines), &move, &why))
            return lines_fail(reader->lines, "%s", why.text);
        reader->moves = mem_grow(reader->moves, reader->move_count, sizeof move);
        reader->moves[reader->move_count++] = move;
    }
    return true;
}

bool record_read_mode(Lines *lines, RoundMode *mode)
{
    const char *names[MODE_COUNT];
    for (int i = 0; i < MODE_COUNT; i++)
        names[i] = mode_rules[i].name;
    int choice = lines_choice(lines, "mode", names, MODE_COUNT);
    *mode = (RoundMode)int_max(choice, 0);
    return choice >= 0;
}

static bool read_value(RecordReader *reader, Word word)
{
    Lines *lines = reader->lines;
    Record *record = reader->record;
    Round *round = &record->round;
    switch (word) {
    case WORD_SOURCE:
        return read_course_id(lines, &round->course_id);
    case WORD_DATE:
        return day_parse(lines_word(lines), &round->date) ||
               lines_fail(lines, "write a real date as YYYY-MM-DD");
    case WORD_STROKES:
        return read_claims(lines, "the strokes", record->claimed_strokes);
    case WORD_POINTS:
        return read_claims(lines, "the points", record->claimed_points);
    case WORD_ID:
        return read_id(lines, record->id);
    case WORD_GENERATOR:
        return lines_int(lines, "the generator", 1, INT32_MAX, &reader->generator);
    case WORD_PLAYER:
        return lines_text(lines, "the player", record->player, sizeof record->player);
    case WORD_MODE:
        return record_read_mode(lines, &round->mode);
    case WORD_PLAYERS:
        return lines_int(lines, "the players", 1, MAX_PLAYERS, &round->players);
    case WORD_FIRST:
        return lines_int(lines, "the first hole", 1, COURSE_MAX_HOLES, &round->first) &&
               --round->first >= 0;
    case WORD_HOLES:
        return lines_int(lines, "the holes", 1, COURSE_MAX_HOLES, &round->length);
    case WORD_MARKED:
        return read_help(reader);
    case WORD_REACHED:
        return lines_int(lines, "the hole", 1, INT32_MAX, &record->claimed_hole) &&
               lines_int(lines, "the score", -INT32_MAX, INT32_MAX, &record->claimed_over);
    case WORD_SHOTS:
        return read_moves(reader);
    case WORD_SEAT: {
        int seat = 0;
        return lines_int(lines, "the seat", 1, MAX_PLAYERS, &seat) &&
               lines_text(lines, "the name", round->seats[seat - 1], SEAT_NAME_SIZE);
    }
    default:
        return true;
    }
}

static bool read_head(RecordReader *reader)
{
    Lines *lines = reader->lines;
    while (!reader->word_line[WORD_COURSE] && lines_next(lines)) {
        int word = lines_choice(lines, "word", words, WORD_COUNT);
        if (word < 0)
            return false;
        if (word < WORD_SHOTS && reader->word_line[word])
            return lines_fail(lines, "a second '%s'; the first is on line %d", words[word],
                              reader->word_line[word]);
        reader->word_line[word] = lines->number;
        if (!read_value(reader, (Word)word) || !lines_end(lines))
            return false;
    }
    for (Word word = 0; word <= WORD_COURSE; word++)
        if (!reader->word_line[word])
            return lines_fail(lines, "the round has no '%s' line", words[word]);
    /* A DAILY's date may since have gone to a later generator, so without a word it is the first.
     */
    CourseId *id = &reader->record->round.course_id;
    if (id->kind == COURSE_DAILY || (id->generator && reader->generator))
        id->generator = int_max(reader->generator, 1);
    reader->record->claims_finished = reader->word_line[WORD_FINISHED];
    reader->record->ranked = reader->word_line[WORD_RANKED];
    return true;
}

static bool check_course(RecordReader *reader)
{
    Round *round = &reader->record->round;
    Lines *lines = reader->lines;
    if (!reader->word_line[WORD_HOLES])
        round->length = round->course.count;
    if (round->course.count > round->length ||
        (round->course.count < round->length && !round->course_id.generator))
        return lines_fail(lines, "the round is of %d holes, but its course has %d", round->length,
                          round->course.count);
    if (!round_hole_ready(round, 0))
        return lines_fail(lines, "the first hole has no par");
    return true;
}

bool record_read_claims(Lines *lines, void *into)
{
    Record *record = into;
    RecordReader reader = {record, .lines = lines};
    *record = (Record){.round.players = 1};
    bool ok = lines_header(lines, "round", RECORD_VERSION) && read_head(&reader);
    free(reader.moves);
    return ok;
}

static bool read_and_fly(Lines *lines, Record *record, bool budgeted)
{
    RecordReader reader = {record, .lines = lines};
    *record = (Record){.round = {.players = 1, .budgeted = budgeted}};
    bool ok = lines_header(lines, "round", RECORD_VERSION) && read_head(&reader) &&
              course_file_read_body(lines, &record->round.course) && check_course(&reader);
    if (ok) {
        record->spare_moves = reader.move_count - round_replay(&record->round, reader.moves,
                                                               reader.move_count, &record->refusal);
        round_add_help(&record->round, reader.help_used, reader.helped_hole);
    } else {
        record_free(record);
    }
    free(reader.moves);
    return ok;
}

bool record_read(Lines *lines, void *record)
{
    return read_and_fly(lines, record, false);
}

bool record_read_budgeted(Lines *lines, void *record)
{
    return read_and_fly(lines, record, true);
}

bool record_load(Record *record, const char *path, Error *error)
{
    return lines_load(path, record_read, record, error);
}

/* Unlike a scorecard, a record counts the strokes of a hole that is under way. */
static int strokes_so_far(const Round *round, int player)
{
    Score score = round_score(round, player);
    return round_totals(round, player).strokes + (score.done ? 0 : score.strokes);
}

static void write_score(Buffer *out, const Round *round)
{
    buffer_text(out, "strokes");
    for (int player = 0; player < round->players; player++)
        buffer_printf(out, " %d", strokes_so_far(round, player));
    buffer_text(out, "\npoints");
    for (int player = 0; player < round->players; player++)
        buffer_printf(out, " %d", round_totals(round, player).points);
    buffer_text(out, round->finished ? "\nfinished\n" : "\n");
    if (round->help_used) {
        buffer_printf(out, "marked %d", round->helped_hole + 1);
        for (int help = 0; help < HELP_COUNT; help++)
            if (round->help_used >> help & 1)
                buffer_printf(out, " %s", round_help_names[help]);
        buffer_text(out, "\n");
    }
}

/* A new line begins with the first shot of each hole. */
static void write_moves(Buffer *out, const Round *round)
{
    const Played *shots = round->shots;
    for (int i = 0, shot = 0; i < round->move_count; i++) {
        Move move = round->moves[i];
        bool new_hole =
            move.kind == MOVE_SHOT && shot > 0 && shots[shot - 1].hole != shots[shot].hole;
        buffer_printf(out, "%s %s",
                      i == 0     ? "shots"
                      : new_hole ? "\nshots"
                                 : "",
                      move_text(move).text);
        shot += move.kind == MOVE_SHOT;
    }
    buffer_text(out, round->move_count ? "\n" : "");
}

void record_write(Buffer *out, const Record *record)
{
    const Round *round = &record->round;
    buffer_printf(out, "slingstar round %d\n", RECORD_VERSION);
    for (int seat = 0; seat < round->players; seat++)
        lines_write_text(out, text_of("seat %d", seat + 1).text, round->seats[seat]);
    lines_write_text(out, "id", record->id);
    lines_write_text(out, "player", record->player);
    lines_write_text(out, "source", round->course_id.name);
    if (round->course_id.generator)
        buffer_printf(out, "generator %d\n", round->course_id.generator);
    buffer_printf(out, "date %s\nmode %s\nplayers %d\nfirst %d\nholes %d\n",
                  day_text(round->date).text, round_rules(round)->name, round->players,
                  round->first + 1, round->length);
    write_score(out, round);
    buffer_text(out, record->ranked ? "ranked\n" : "");
    if (*record->player && !round->finished) {
        Totals totals = round_totals(round, 0);
        buffer_printf(out, "reached %d %d\n",
                      round_shown_number(round, round->hole + round->hole_over),
                      totals.strokes - totals.par);
    }
    write_moves(out, round);
    buffer_text(out, "\ncourse\n");
    course_file_write_body(out, &round->course);
}

void record_free(Record *record)
{
    round_free(&record->round);
}

void record_claim(Record *record)
{
    const Round *round = &record->round;
    record->claims_finished = round->finished;
    for (int player = 0; player < round->players; player++) {
        record->claimed_strokes[player] = strokes_so_far(round, player);
        record->claimed_points[player] = round_totals(round, player).points;
    }
}

bool record_is_true(const Record *record, Error *why)
{
    const Round *round = &record->round;
    if (record->spare_moves && round->finished)
        return error_set(why, "it has %d shot%s more than its holes take", record->spare_moves,
                         plural(record->spare_moves));
    if (record->spare_moves)
        return error_set(why, "its move %d cannot be made: %s", round->move_count + 1,
                         record->refusal.text);
    if (record->claims_finished != round->finished)
        return error_set(why, round->finished ? "its shots finish a round that it calls unfinished"
                                              : "its shots do not finish the round");
    for (int player = 0; player < round->players; player++) {
        int strokes = strokes_so_far(round, player);
        int points = round_totals(round, player).points;
        if (strokes != record->claimed_strokes[player] || points != record->claimed_points[player])
            return error_set(
                why, "it claims %d strokes and %d points, but its shots give %d and %d",
                record->claimed_strokes[player], record->claimed_points[player], strokes, points);
    }
    return true;
}

bool record_read_true(Lines *lines, void *record)
{
    Error why;
    if (!record_read(lines, record))
        return false;
    if (record_is_true(record, &why))
        return true;
    record_free(record);
    return lines_fail(lines, "%s", why.text);
}
