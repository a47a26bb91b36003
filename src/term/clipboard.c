#include "term/clipboard.h"

#include <string.h>

#include "core/rng.h"
#include "term/info.h"

static void add_base64(Buffer *out, const Buffer *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < text->size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3 && at + i < text->size; i++)
            group |= (uint32_t)(unsigned char)text->bytes[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++)
            buffer_add(out, at + i <= text->size ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

const char *clipboard_copy(Buffer *out, const char *text)
{
    static const char *const advice[] = {
        [MULTIPLEXER_NONE] = "This is now on your clipboard, if your terminal allows that.",
        [MULTIPLEXER_TMUX] = "To let this reach your clipboard, tmux needs:\n"
                             "  tmux set -s set-clipboard on",
        [MULTIPLEXER_SCREEN] = "GNU screen keeps this from your clipboard: select it.",
        [MULTIPLEXER_EITHER] = "In GNU screen, select this to copy it. tmux needs:\n"
                               "  tmux set -s set-clipboard on"};
    static uint64_t last_sent;
    const TerminalInfo *info = terminal_info();
    if (info->vintage || info->console)
        return "This terminal has no clipboard.";
    /* mosh passes a copy on only if it differs from the last, so a repeat gets a space added. */
    Buffer copy = {0};
    buffer_printf(&copy, "%s%s", text, hash_text(0, text) == last_sent ? " " : "");
    last_sent = hash_text(0, copy.bytes);
    buffer_text(out, "\033]52;c;");
    add_base64(out, &copy);
    buffer_text(out, "\a");
    buffer_free(&copy);
    return advice[info->multiplexer];
}
