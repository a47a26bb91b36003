#include "formats/record.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Record record;
    Record again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    if (!lines_parse(FUZZ_FILE, (const char *)data, size, record_read, &record, &error)) {
        fuzz_check_refusal(error.text);
        return 0;
    }
    record_is_true(&record, &error);
    record_write(&first, &record);
    bool read = lines_parse(FUZZ_FILE, first.bytes, first.size, record_read, &again, &error);
    assert(read && record_is_true(&again, &error));
    record_write(&second, &again);
    fuzz_check_same(&first, &second);
    record_free(&record);
    record_free(&again);
    return 0;
}
