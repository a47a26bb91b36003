/* Seeded random numbers (SplitMix64) and a hash (FNV-1a), the same on every machine.
 * C leaves the order of a call's arguments open, so draw at most one number in a statement. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include "core/vec.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Streams with the same seed and different numbers are independent. */
Rng rng_stream(uint64_t seed, uint64_t number);
int rng_int(Rng *rng, int low, int high);           /* both ends included */
double rng_real(Rng *rng, double low, double high); /* high excluded */
bool rng_coin(Rng *rng);

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* Each folds one more value into `hash`. */
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_int(uint64_t hash, int64_t value);
uint64_t hash_real(uint64_t hash, double value);
uint64_t hash_vec(uint64_t hash, Vec point);

#endif
