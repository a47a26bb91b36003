#include "formats/settings.h"
#include "fuzz/fuzz.h"
#include "ui/keymap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = {0};
    Buffer complaints = {0};
    bool usable = settings_parse(&settings, FUZZ_FILE, (const char *)data, size, &complaints);
    assert(usable || complaints.size > 0);
    keymap_check(&settings, FUZZ_FILE, &complaints);
    if (complaints.size > 0)
        fuzz_check_refusal(complaints.bytes);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert(settings.value[i] >= 0 && settings.value[i] < setting_info[i].count);
    for (const Keymap *const *map = keymap_all; *map && settings.key_count > 0; map++)
        keymap_label(*map, &settings, 0, -1);
    settings_free(&settings);
    buffer_free(&complaints);
    return 0;
}
