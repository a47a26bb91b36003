#include "term/burst.h"

#include <string.h>

#include "formats/code.h"

#define PASTE_GAP (50 * MILLISECOND)

static uint32_t typed(const Input *input)
{
    if (input->kind != INPUT_KEY || input->phase != PHASE_PRESS)
        return 0;
    return !strcmp(input->key, "Enter") ? '\n' : !strcmp(input->key, "Tab") ? '\t' : input->code;
}

void burst_mark(Burst *burst, Input *inputs, int count, bool full)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        uint32_t code = typed(&inputs[i]);
        buffer_add(&text, &(char){(char)(code && code < 0x80 ? code : ' ')}, 1);
    }
    bool pasted =
        count > 0 && (inputs->time < burst->until || code_look(text.bytes) != CODE_ABSENT);
    buffer_free(&text);
    if (!pasted)
        return;
    uint32_t last = typed(&inputs[count - 1]);
    bool ends = !last || (last == '\n' && !full);
    burst->until = ends ? 0 : inputs->time + PASTE_GAP;
    for (Input *input = inputs; input < inputs + count - ends; input++)
        if (typed(input))
            *input = (Input){INPUT_PASTE, .code = typed(input), .time = input->time};
}
