#include "formats/code.h"
#include "formats/course_file.h"
#include "formats/packer.h"
#include "fuzz/fuzz.h"
#include "player/catalog.h"
#include "player/typed_text.h"

#define MOST_FLOWN 200 /* shots, to keep up the pace */

static void check_round(const Code *code)
{
    Record record;
    Record again;
    Buffer text = {0};
    Error error;
    /* No hole is generated, which would take all the time there is. */
    if (code->move_count > MOST_FLOWN || code->round.course_id.generator ||
        !catalog_fly(code, false, NULL, &record, &error))
        return;
    record_write(&text, &record);
    bool read = lines_parse(FUZZ_FILE, text.bytes, text.size, record_read, &again, &error);
    assert(read && record_is_true(&again, &error));
    record_free(&record);
    record_free(&again);
    buffer_free(&text);
}

static void check(const char *message)
{
    Code code;
    Code again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    if (!code_read(message, &code, &error)) {
        assert(strstr(error.text, "code"));
        return;
    }
    check_round(&code);
    code_write_course(&first, &code.round.course_id, &code.round.course);
    bool read = code_read(first.bytes, &again, &error);
    assert(read && course_hash(&again.round.course) == course_hash(&code.round.course));
    code_write_course(&second, &again.round.course_id, &again.round.course);
    fuzz_check_same(&first, &second);
    code_free(&code);
    code_free(&again);
}

/* A search that is given a byte at a time must find what one of the whole message does. */
static void check_in_pieces(const char *message)
{
    CodeSearch search = {0};
    for (const char *at = message; *at; at++)
        code_search_add(&search, (char[]){*at, '\0'});
    assert((search.state == CODE_WHOLE) == (code_look(message) == CODE_WHOLE));
    code_search_free(&search);
}

static void check_typed(const char *text)
{
    TypedText typed;
    TypedText again;
    typed_text_read(&typed, text, TYPED_WITH_COMMANDS);
    typed_text_read(&again, typed.line.bytes, 0);
    assert(strcmp(typed.line.bytes, again.line.bytes) == 0);
    assert(!strpbrk(typed.line.bytes, "\r\n\t") && !(typed.is_message && *typed.command));
    assert(typed.kind != TYPED_FAULT || *typed.fault.text);
    assert(typed.kind != TYPED_CODE || code_look(typed.meaning.bytes) != CODE_ABSENT);
    typed_text_free(&typed);
    typed_text_free(&again);
}

static void check_in_chat(const char *code)
{
    const size_t width = 40;
    Buffer log = {0};
    TypedText typed;
    for (size_t at = 0; at < strlen(code); at += width)
        buffer_printf(&log, "12:00 <ann> %.*s\n", (int)width, code + at);
    typed_text_read(&typed, log.bytes, TYPED_WITH_COMMANDS);
    assert(typed.kind == TYPED_CODE && code_look(typed.meaning.bytes) == CODE_WHOLE);
    typed_text_free(&typed);
    buffer_free(&log);
}

/* Once as a message, and once as a body with a true checksum, which chance would never give. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    Buffer sealed = {0};
    buffer_add(&text, (const char *)data, size);
    check(text.bytes);
    check_in_pieces(text.bytes);
    check_typed(text.bytes);
    for (size_t i = 0; i < size; i++)
        if (packer_digit(text.bytes[i]) < 0)
            text.bytes[i] = packer_letter(data[i] % PACKER_BASE);
    code_seal(&sealed, 1 + (int)(size % 2), text.bytes);
    check(sealed.bytes);
    check_in_chat(sealed.bytes);
    buffer_free(&text);
    buffer_free(&sealed);
    return 0;
}
