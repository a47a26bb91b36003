#include "formats/record.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Record record;
    Record again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    if (!record_parse(&record, FUZZ_FILE, (const char *)data, size, &error)) {
        fuzz_check_refusal(error.text);
        return 0;
    }
    record_is_true(&record, &error);
    record_write(&first, &record);
    bool read = record_parse(&again, FUZZ_FILE, first.bytes, first.size, &error);
    assert(read && record_is_true(&again, &error));
    record_write(&second, &again);
    fuzz_check_same(&first, &second);
    record_free(&record);
    record_free(&again);
    return 0;
}
