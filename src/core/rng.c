#include "core/rng.h"

#include <string.h>

static uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

Rng rng_stream(uint64_t seed, uint64_t number)
{
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ number;
    return (Rng){rng_next(&rng)};
}

int rng_int(Rng *rng, int low, int high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)((rng_next(rng) >> 32) * choices >> 32));
}

double rng_real(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

bool rng_coin(Rng *rng)
{
    return rng_next(rng) >> 63 != 0;
}

static uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_byte(hash, (uint8_t)*text);
    return hash;
}

uint64_t hash_int(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    return hash;
}

uint64_t hash_real(uint64_t hash, double value)
{
    int64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

uint64_t hash_vec(uint64_t hash, Vec point)
{
    return hash_real(hash_real(hash, point.x), point.y);
}
