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
#define PART_LETTERS 20 /* more than a name or a time has, and fewer than a chat's line */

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

static size_t head_size(const char *letters)
{
    return packer_digit(letters[1]) >= SHORT_LEADS ? 4 : 3;
}

static size_t body_size(const char *letters)
{
    size_t head = head_size(letters);
    return read_number(0, letters + 1, head - 1) -
           (head == 4 ? SHORT_LEADS * PACKER_BASE * PACKER_BASE : 0);
}

/* Of the guess's first `size` letters. */
static CodeState judge(const CodeGuess *guess, size_t size)
{
    const char *letters = guess->letters.bytes;
    if (size < 4)
        return CODE_CUT;
    if (body_size(letters) > MOST_BODY)
        return CODE_BROKEN;
    if (size < head_size(letters) + body_size(letters) + CHECK_LETTERS)
        return CODE_CUT;
    return guess->remainder ? CODE_BROKEN : CODE_WHOLE;
}

static CodeState state_of(const CodeGuess *guess)
{
    return judge(guess, guess->letters.size);
}

static void extend(CodeGuess *guess, char letter)
{
    if (state_of(guess) != CODE_CUT)
        return;
    guess->remainder = read_number(guess->letters.size ? guess->remainder : 1, &letter, 1);
    buffer_add(&guess->letters, &letter, 1);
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

static int letter_class(char letter)
{
    return (letter >= 'A') + (letter >= 'a');
}

/* Whether the text begins with a word that no person would make up: a long one, in which digits,
 * capitals and small letters are well mixed. It may be shorter if it begins with a version. */
static bool begins_like_code(const char *text)
{
    size_t size = 0;
    size_t changes = 0;
    size_t counts[3] = {0};
    for (text += strspn(text, " \n\"'`"); packer_digit(text[size]) >= 0; size++) {
        counts[letter_class(text[size])]++;
        changes += size && letter_class(text[size]) != letter_class(text[size - 1]);
    }
    bool is_path = text[size] && strchr("./_-", text[size]) && packer_digit(text[size + 1]) >= 0;
    return size >= (*text >= '1' && *text <= '0' + VERSION ? 12 : 24) && !is_path && counts[0] &&
           5 * counts[1] >= size && counts[2] && 3 * changes >= size;
}

static void keep_part(CodeSearch *search)
{
    search->sure_size = search->parts.letters.size;
    search->sure_remainder = search->parts.remainder;
}

/* A short word is tried as the code's end, and forgotten when the next begins. */
static void take_letter(CodeSearch *search, char letter)
{
    if (search->word_size++ == 0) {
        search->words_in_line++;
        search->parts.letters.size = search->sure_size;
        search->parts.remainder = search->sure_remainder;
        buffer_clear(&search->word.letters);
    }
    search->letters++;
    if (!search->past_colon)
        extend(&search->joined, letter);
    extend(&search->parts, letter);
    extend(&search->word, letter);
    if (search->word_size >= PART_LETTERS || search->word_size == search->parts.letters.size)
        keep_part(search);
    if (code_search_letters(search)) {
        search->state = CODE_WHOLE;
        search->starts += code_search_letters(search) == search->word.letters.bytes;
    }
}

static void take_byte(CodeSearch *search, char byte)
{
    bool is_letter = packer_digit(byte) >= 0;
    if (!search->midline)
        search->indented = byte == ' ';
    search->midline = byte != '\n';
    if (is_letter || byte == ':') {
        memmove(search->latest, search->latest + 1, PREFIX_SIZE - 1);
        search->latest[PREFIX_SIZE - 1] = byte;
    }
    if (is_letter) {
        take_letter(search, byte);
        return;
    }
    search->word_size = 0;
    if (byte == '\n') {
        /* A chat in a terminal wraps a part, and indents the rest of it, however short that is. */
        if (search->indented && search->words_in_line == 1)
            keep_part(search);
        search->words_in_line = 0;
    } else if (byte == ':' && !(search->past_colon = !has_prefix(search->latest))) {
        search->starts++;
        buffer_clear(&search->joined.letters);
        buffer_clear(&search->parts.letters);
        keep_part(search);
    }
}

void code_search_add(CodeSearch *search, const char *text)
{
    search->meant |= !search->letters && (begins_like_code(text) || !strcasecmp(text, CODE_PREFIX));
    for (const char *at = text; *at && search->state != CODE_WHOLE; at++) {
        search->meant |= has_prefix(at) && is_meant(at + PREFIX_SIZE, !search->word_size);
        take_byte(search, *at);
    }
    if (search->state == CODE_WHOLE || !search->meant)
        return;
    bool may_go_on = (!search->past_colon && state_of(&search->joined) == CODE_CUT) ||
                     judge(&search->parts, search->sure_size) == CODE_CUT;
    search->state = may_go_on ? CODE_CUT : CODE_BROKEN;
}

const char *code_search_letters(const CodeSearch *search)
{
    const CodeGuess *guesses[] = {&search->joined, &search->parts, &search->word};
    for (int i = 0; i < COUNT(guesses); i++)
        if (state_of(guesses[i]) == CODE_WHOLE)
            return guesses[i]->letters.bytes;
    return NULL;
}

void code_search_free(CodeSearch *search)
{
    buffer_free(&search->joined.letters);
    buffer_free(&search->parts.letters);
    buffer_free(&search->word.letters);
    *search = (CodeSearch){0};
}

CodeState code_look(const char *message)
{
    CodeSearch search = {0};
    code_search_add(&search, message);
    CodeState state = search.state;
    code_search_free(&search);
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

static bool read_letters(const char *letters, Code *code, Error *error)
{
    int version = packer_digit(*letters);
    if (version > VERSION)
        return error_set(error,
                         "code version %d needs a newer slingstar; this one reads up to version %d",
                         version, VERSION);
    Packer packer = packer_reader(letters + head_size(letters), body_size(letters));
    Error why = {"its letters make no sense"};
    if (!code_body_pack(&packer, version, code) && !packer.failed)
        return error_set(error, "the code has a mode or a move that needs a newer slingstar");
    int generator = code->round.course_id.generator;
    if (!packer.failed && generator && !generator_find(generator))
        return error_set(error,
                         "the code's course is made by generator %d, which needs a newer slingstar",
                         generator);
    return (!packer.failed && version > 0 && check(code, &why)) ||
           error_set(error, "the code is damaged: %s", why.text);
}

bool code_read(const char *message, Code *code, Error *error)
{
    CodeSearch search = {0};
    bool ok = false;
    *code = (Code){0};
    bool oversized = strlen(message) > MESSAGE_MOST_BYTES;
    code_search_add(&search, oversized ? "" : message);
    if (oversized ||
        (search.state != CODE_WHOLE && search.letters >= PREFIX_SIZE + CODE_MOST_LETTERS))
        error_set(error, "the code is too long: the limit is %d characters", CODE_MOST_LETTERS);
    else if (search.state == CODE_ABSENT)
        error_set(error, "there is no code in that: one begins with '" CODE_PREFIX "'");
    else if (search.state == CODE_CUT)
        error_set(error, "the code is damaged: it is cut short, so copy all of it again");
    else if (search.state == CODE_BROKEN)
        error_set(error, "the code is damaged: part of it is missing or changed, so copy it again");
    else
        ok = read_letters(code_search_letters(&search), code, error);
    if (!ok)
        code_free(code);
    code_search_free(&search);
    return ok;
}

void code_free(Code *code)
{
    round_free(&code->round);
    free(code->moves);
    *code = (Code){0};
}
