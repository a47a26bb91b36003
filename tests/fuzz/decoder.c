/* The first byte picks the size of the pieces in which the rest arrives, and the dialect. The
 * second is how long each piece takes. */
#include "term/decoder.h"
#include "fuzz/fuzz.h"

static void drain(Decoder *decoder, Buffer *inputs)
{
    for (Input input; decoder_next(decoder, &input);) {
        assert(memchr(input.key, '\0', sizeof input.key));
        assert(input.kind != INPUT_KEY || *input.key);
        assert(input.kind != INPUT_MOUSE || (input.column >= 0 && input.row >= 0));
        assert(input.code <= 0x10ffff);
        buffer_printf(inputs, "%d %d %s %u %d %d %d\n", input.kind, input.phase, input.key,
                      input.code, input.button, input.column, input.row);
    }
}

static Buffer decode(const uint8_t *data, size_t size, size_t piece, Micros gap)
{
    Decoder *decoder = decoder_new((Dialect){data[0] & 0x80, data[0] & 0x40, data[0] & 0x20});
    Buffer inputs = {0};
    Micros now = SECOND;
    for (size_t at = 2; at < size; at += piece, now += gap) {
        decoder_expire(decoder, now);
        decoder_feed(decoder, (const char *)data + at, size - at < piece ? size - at : piece, now);
        drain(decoder, &inputs);
    }
    /* Left alone, it must come to rest. */
    for (int i = 0; decoder_deadline(decoder) != NEVER; i++) {
        assert(i < 8);
        decoder_expire(decoder, decoder_deadline(decoder));
    }
    drain(decoder, &inputs);
    decoder_free(decoder);
    return inputs;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    size_t piece = 1 + data[0] % 16u;
    Buffer slow = decode(data, size, piece, (Micros)data[1] * data[1] * MILLISECOND / 16);
    Buffer split = decode(data, size, piece, 0);
    Buffer whole = decode(data, size, size, 0);
    fuzz_check_same(&split, &whole);
    buffer_free(&slow);
    return 0;
}
