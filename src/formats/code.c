#include "formats/code.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formats/code_body.h"
#include "formats/course_file.h"
#include "generator/course_id.h"
#include "generator/generator.h"

/* Every version is to keep this frame, so that a newer code can be told from a damaged one. */
#define VERSION 2
#define PREFIX_SIZE (sizeof CODE_PREFIX - 1)
#define SHORT_LEADS 31 /* a length that begins with a lower digit has two letters, else three */
#define CHECK_LETTERS 5
#define CHECK_PRIME 916132829 /* the last below 62 to the 5th */
#define MOST_BODY (CODE_MOST_LETTERS - 4 - CHECK_LETTERS)

typedef struct {
    CodeState state;
    int version;
    const char *body;
    size_t size;
} Frame;

static void write_number(Buffer *out, size_t number, int letters)
{
    char text[CHECK_LETTERS];
    for (int i = letters - 1; i >= 0; i--, number /= PACKER_BASE)
        text[i] = packer_letter((int)(number % PACKER_BASE));
    buffer_add(out, text, (size_t)letters);
}

/* The letters as one number, after `lead`, modulo the prime. */
static size_t read_number(size_t lead, const char *letters, size_t size)
{
    uint64_t number = lead;
    for (size_t i = 0; i < size; i++)
        number = (number * PACKER_BASE + (uint64_t)packer_digit(letters[i])) % CHECK_PRIME;
    return (size_t)number;
}

/* What makes the whole a multiple of the prime, so that no change to four letters in a row is
 * missed. */
static size_t checksum(const char *letters, size_t size)
{
    return (CHECK_PRIME - read_number(read_number(1, letters, size), "00000", CHECK_LETTERS)) %
           CHECK_PRIME;
}

void code_seal(Buffer *out, int version, const char *body)
{
    const size_t shorts = (size_t)SHORT_LEADS * PACKER_BASE;
    size_t size = strlen(body);
    buffer_text(out, CODE_PREFIX);
    size_t start = out->size;
    write_number(out, (size_t)version, 1);
    write_number(out, size < shorts ? size : size + shorts * PACKER_BASE, size < shorts ? 2 : 3);
    buffer_text(out, body);
    write_number(out, checksum(out->bytes + start, out->size - start), CHECK_LETTERS);
}

static void write_code(Buffer *out, Code *code)
{
    Packer packer = packer_writer();
    if (code->move_count > CODE_MOST_MOVES ||
        (code->round.course_id.kind == COURSE_FILE && code->round.course.count > CODE_MOST_HOLES))
        return;
    code_body_pack(&packer, VERSION, code);
    packer_finish(&packer);
    if (packer.out.size <= MOST_BODY)
        code_seal(out, VERSION, packer.out.bytes);
    buffer_free(&packer.out);
}

void code_write_round(Buffer *out, const Record *record)
{
    write_code(out, &(Code){record->round, true, record->round.moves, record->round.move_count});
}

void code_write_course(Buffer *out, const CourseId *id, const Course *course)
{
    write_code(out, &(Code){.round = {.course_id = *id, .course = *course}});
}

static Frame read_frame(const char *letters)
{
    size_t there = strcspn(letters, ":");
    Frame frame = {letters[there] ? CODE_BROKEN : CODE_CUT, packer_digit(*letters), NULL, 0};
    size_t head = there > 1 && packer_digit(letters[1]) >= SHORT_LEADS ? 4 : 3;
    if (there < head)
        return frame;
    frame.body = letters + head;
    frame.size = read_number(0, letters + 1, head - 1) -
                 (head == 4 ? SHORT_LEADS * PACKER_BASE * PACKER_BASE : 0);
    size_t checked = head + frame.size;
    if (frame.size > MOST_BODY)
        frame.state = CODE_BROKEN;
    else if (there >= checked + CHECK_LETTERS)
        frame.state = read_number(1, letters, checked + CHECK_LETTERS) ? CODE_BROKEN : CODE_WHOLE;
    return frame;
}

static bool has_prefix(const char *text)
{
    return strncasecmp(text, CODE_PREFIX, PREFIX_SIZE) == 0;
}

/* Unlike "the code: it is lost", or "barcode:7". */
static bool is_meant(const char *letters, bool begins_word)
{
    for (int i = 0; i < (begins_word ? 1 : 2 * CHECK_LETTERS); i++)
        if (packer_digit(letters[i]) < 0)
            return false;
    return true;
}

/* Whatever a chat program puts inside a code is neither a letter nor a digit, so all else is
 * dropped first. The frame points into `bare`. */
static Frame find(const char *message, Buffer *bare)
{
    Frame found = {CODE_ABSENT, 0, NULL, 0};
    bool meant = false;
    for (const char *at = message; *at; at++) {
        meant |=
            has_prefix(at) && is_meant(at + PREFIX_SIZE, at == message || packer_digit(at[-1]) < 0);
        if (*at == ':' || packer_digit(*at) >= 0)
            buffer_add(bare, at, 1);
    }
    for (const char *at = buffer_string(bare); *at && found.state != CODE_WHOLE; at++)
        if (has_prefix(at))
            found = read_frame(at + PREFIX_SIZE);
    if (found.state != CODE_WHOLE && !meant && strcasecmp(message, CODE_PREFIX) != 0)
        found.state = CODE_ABSENT;
    return found;
}

CodeState code_look(const char *message)
{
    Buffer bare = {0};
    CodeState state = find(message, &bare).state;
    buffer_free(&bare);
    return state;
}

/* The course file's reader has the only say in what a hole may be. */
static bool check_holes(Course *course, Error *why)
{
    Buffer text = {0};
    course_file_write(&text, course);
    course_free(course);
    bool ok = course_file_parse(course, NULL, text.bytes, text.size, why);
    buffer_free(&text);
    return ok;
}

static bool check(Code *code, Error *why)
{
    Round *round = &code->round;
    const CourseId *id = &round->course_id;
    CourseId named;
    if (!course_id_parse(id->name, 0, &named, why) || named.kind != id->kind ||
        (id->kind == COURSE_FILE ? strncmp(id->name, "file:", strlen("file:"))
                                 : strcmp(id->name, named.name)) != 0 ||
        (id->generator && !course_id_is_real(id)))
        return error_set(why, "it names no course");
    return id->kind != COURSE_FILE || check_holes(&round->course, why);
}

static bool read_body(Frame frame, Code *code, Error *error)
{
    Packer packer = packer_reader(frame.body, frame.size);
    Error why = {"its letters make no sense"};
    if (!code_body_pack(&packer, frame.version, code) && !packer.failed)
        return error_set(error, "the code has a mode or a move that needs a newer slingstar");
    int generator = code->round.course_id.generator;
    if (!packer.failed && generator && !generator_find(generator))
        return error_set(error,
                         "the code's course is made by generator %d, which needs a newer slingstar",
                         generator);
    return (!packer.failed && frame.version > 0 && check(code, &why)) ||
           error_set(error, "the code is damaged: %s", why.text);
}

bool code_read(const char *message, Code *code, Error *error)
{
    Buffer bare = {0};
    bool ok = false;
    *code = (Code){0};
    bool oversized = strlen(message) > MESSAGE_MOST_BYTES;
    Frame frame = find(oversized ? "" : message, &bare);
    if (oversized || (frame.state != CODE_WHOLE && bare.size > PREFIX_SIZE + CODE_MOST_LETTERS))
        error_set(error, "the code is too long: the limit is %d characters", CODE_MOST_LETTERS);
    else if (frame.state == CODE_ABSENT)
        error_set(error, "there is no code in that: one begins with '" CODE_PREFIX "'");
    else if (frame.state == CODE_CUT)
        error_set(error, "the code is damaged: it is cut short, so copy all of it again");
    else if (frame.state == CODE_BROKEN)
        error_set(error, "the code is damaged: part of it is missing or changed, so copy it again");
    else if (frame.version > VERSION)
        error_set(error, "code version %d needs a newer slingstar; this one reads up to version %d",
                  frame.version, VERSION);
    else
        ok = read_body(frame, code, error);
    if (!ok)
        code_free(code);
    buffer_free(&bare);
    return ok;
}

void code_free(Code *code)
{
    round_free(&code->round);
    free(code->moves);
    *code = (Code){0};
}
