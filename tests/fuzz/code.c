#include "formats/code.h"
#include "formats/course_file.h"
#include "formats/packer.h"
#include "fuzz/fuzz.h"
#include "player/catalog.h"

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

/* Once as a message, and once as a body with a true checksum, which chance would never give. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    Buffer sealed = {0};
    buffer_add(&text, (const char *)data, size);
    check(text.bytes);
    for (size_t i = 0; i < size; i++)
        if (packer_digit(text.bytes[i]) < 0)
            text.bytes[i] = packer_letter(data[i] % PACKER_BASE);
    code_seal(&sealed, 1 + (int)(size % 2), text.bytes);
    check(sealed.bytes);
    buffer_free(&text);
    buffer_free(&sealed);
    return 0;
}
