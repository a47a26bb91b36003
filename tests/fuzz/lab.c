/* The lab's three formats: scripts, tracks and stored runs. */
#include "formats/lab_script.h"
#include "formats/run_file.h"
#include "formats/track_file.h"
#include "fuzz/fuzz.h"

static void check_round_trip(const Challenge *challenge, const Tape *tape)
{
    static Challenge again;
    Tape tape_again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    run_file_write(&first, challenge, tape);
    bool read = run_file_parse(&again, &tape_again, FUZZ_FILE, first.bytes, first.size, &error);
    assert(read);
    run_file_write(&second, &again, &tape_again);
    fuzz_check_same(&first, &second);
    tape_free(&tape_again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Challenge challenge;
    const char *bytes = (const char *)data;
    Tape tape = {0};
    Error error;
    if (!lab_script_check(FUZZ_FILE, bytes, size, &error))
        fuzz_check_refusal(error.text);
    if (track_file_parse(&challenge, FUZZ_FILE, bytes, size, &error) ||
        run_file_parse(&challenge, &tape, FUZZ_FILE, bytes, size, &error))
        check_round_trip(&challenge, &tape);
    tape_free(&tape);
    return 0;
}
