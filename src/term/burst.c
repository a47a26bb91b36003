#include "term/burst.h"

#include <ctype.h>
#include <string.h>

#include "io/utf8.h"
#include "player/typed_text.h"

#define PASTE_GAP (50 * MILLISECOND)

static uint32_t typed(const Input *input)
{
    if (input->kind != INPUT_KEY || input->phase != PHASE_PRESS)
        return 0;
    return !strcmp(input->key, "Enter") ? '\n' : !strcmp(input->key, "Tab") ? '\t' : input->code;
}

static bool is_letter(const Input *input)
{
    return typed(input) < 0x80 && isalpha((int)typed(input));
}

static bool has_words(const Input *inputs, int count)
{
    for (int i = 0; i + 2 < count; i++)
        if (typed(&inputs[i]) == ' ' && is_letter(&inputs[i + 1]) && is_letter(&inputs[i + 2]))
            return true;
    return false;
}

static bool begins_paste(const Input *inputs, int count)
{
    Buffer text = {0};
    for (int i = 0; i < count; i++)
        utf8_add(&text, typed(&inputs[i]) ? typed(&inputs[i]) : ' ');
    bool pasted = typed_text_is_pasted(buffer_string(&text));
    buffer_free(&text);
    return pasted;
}

/* How many inputs come before the Enter that ends a typed code; or all of them. */
static int count_before_keys(Burst *burst, const Input *inputs, int count)
{
    for (int i = 0; i < count && !burst->is_message; i++) {
        uint32_t code = typed(&inputs[i]);
        if (code == '\n' && burst->search.state == CODE_WHOLE && !has_words(inputs + i, count - i))
            return i;
        burst->is_message = code == '\n' || code == ' ';
        code_search_add(&burst->search, (char[]){(char)(code < 0x80 ? code : 0), '\0'});
    }
    return count;
}

void burst_mark(Burst *burst, Input *inputs, int count, bool full)
{
    if (inputs->time >= burst->until) {
        burst_free(burst);
        if (!begins_paste(inputs, count))
            return;
    }
    int pasted = count_before_keys(burst, inputs, count);
    uint32_t last = typed(&inputs[count - 1]);
    if (pasted == count && (!last || (last == '\n' && !full)))
        pasted--;
    burst->until = pasted < count ? 0 : inputs->time + PASTE_GAP;
    for (Input *input = inputs; input < inputs + pasted; input++)
        if (typed(input))
            *input = (Input){INPUT_PASTE, .code = typed(input), .time = input->time};
}

void burst_free(Burst *burst)
{
    code_search_free(&burst->search);
    *burst = (Burst){0};
}
