#include "formats/course_file.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Course course;
    Course again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    if (!course_file_parse(&course, FUZZ_FILE, (const char *)data, size, &error)) {
        fuzz_check_refusal(error.text);
        return 0;
    }
    course_file_write(&first, &course);
    bool read = course_file_parse(&again, FUZZ_FILE, first.bytes, first.size, &error);
    assert(read && course_hash(&again) == course_hash(&course));
    course_file_write(&second, &again);
    fuzz_check_same(&first, &second);
    course_free(&course);
    course_free(&again);
    return 0;
}
