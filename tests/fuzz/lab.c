/* The lab's three formats: scripts, tracks and stored runs. */
#include "formats/lab_files.h"
#include "fuzz/fuzz.h"
#include "lab/timing.h"

static void check_round_trip(const Challenge *challenge, const Tape *tape)
{
    static Run again;
    Buffer first = {0};
    Buffer second = {0};
    Error error;
    run_file_write(&first, challenge, tape);
    bool read = lines_parse(FUZZ_FILE, first.bytes, first.size, run_file_read, &again, &error);
    assert(read);
    run_file_write(&second, &again.challenge, &again.tape);
    fuzz_check_same(&first, &second);
    tape_free(&again.tape);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Run run;
    const char *bytes = (const char *)data;
    Error error;
    ScriptFile file = {0};
    Buffer warnings = {0};
    if (!lines_parse(FUZZ_FILE, bytes, size, script_file_read, &file, &error))
        fuzz_check_refusal(error.text);
    script_file_warn(&warnings, &file.script, FUZZ_FILE);
    script_file_free(&file);
    buffer_free(&warnings);
    if (lines_parse(FUZZ_FILE, bytes, size, track_file_read, &run.challenge, &error) ||
        lines_parse(FUZZ_FILE, bytes, size, run_file_read, &run, &error))
        check_round_trip(&run.challenge, &run.tape);
    tape_cut(&run.tape, STEPS_PER_SECOND);
    if (run.tape.steps > 0)
        assert(timing_of(&run.challenge, &run.tape).steps <= STEPS_PER_SECOND);
    tape_free(&run.tape);
    return 0;
}
