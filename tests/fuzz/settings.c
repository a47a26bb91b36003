#include "formats/settings.h"
#include "fuzz/fuzz.h"
#include "screens/menus/menus.h"
#include "ui/keymap.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = {0};
    Error error;
    if (!lines_parse(FUZZ_FILE, (const char *)data, size, settings_read, &settings, &error))
        fuzz_check_refusal(error.text);
    keymap_check(title_keymaps, &settings, FUZZ_FILE);
    if (settings.complaints.size > 0)
        fuzz_check_refusal(settings.complaints.bytes);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert(settings.value[i] >= 0 && settings.value[i] < setting_info[i].count);
    for (const Keymap *const *map = title_keymaps; *map && settings.key_count > 0; map++)
        keymap_label(*map, &settings, 0, -1);
    settings_free(&settings);
    return 0;
}
