#include "formats/packer.h"

#include <string.h>

#define WINDOW 8                     /* letters that `low` and `range` span */
#define STEP UINT64_C(3521614606208) /* what the first of those is worth */
#define SPAN (STEP * PACKER_BASE)
#define WEIGHT_GAIN 8 /* the weight that a choice gains by being made */
#define MOST_WEIGHT 8192

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

char packer_letter(int digit)
{
    return alphabet[digit];
}

int packer_digit(char letter)
{
    return letter >= '0' && letter <= '9'   ? letter - '0'
           : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 10
           : letter >= 'a' && letter <= 'z' ? letter - 'a' + 36
                                            : -1;
}

Packer packer_writer(void)
{
    return (Packer){.range = SPAN};
}

/* A writer leaves out the zeros that would fill its last window. */
static void take_letter(Packer *packer)
{
    int digit = packer->read < packer->size ? packer_digit(packer->in[packer->read]) : 0;
    packer->failed |= ++packer->read >= packer->size + WINDOW;
    packer->low = packer->low * PACKER_BASE + (uint64_t)digit;
}

Packer packer_reader(const char *letters, size_t size)
{
    Packer packer = {.in = letters, .size = size, .range = SPAN};
    while (packer.read < WINDOW)
        take_letter(&packer);
    return packer;
}

static void give_letter(Packer *packer)
{
    bool carry = packer->low >= SPAN;
    for (size_t at = packer->out.size; carry; at--) {
        int digit = (packer_digit(packer->out.bytes[at - 1]) + 1) % PACKER_BASE;
        packer->out.bytes[at - 1] = alphabet[digit];
        carry = digit == 0;
    }
    buffer_add(&packer->out, &alphabet[packer->low % SPAN / STEP], 1);
    packer->low = packer->low % STEP * PACKER_BASE;
}

void packer_finish(Packer *packer)
{
    packer->low += STEP - 1;
    give_letter(packer);
}

/* Cuts the range into equal parts. A reader learns which of them its input is in. */
static uint32_t divide(Packer *packer, uint32_t parts)
{
    packer->range /= parts;
    if (packer->in && packer->low / packer->range >= parts) {
        packer->failed = true;
        packer->low = 0;
    }
    return packer->in ? (uint32_t)(packer->low / packer->range) : 0;
}

static void keep(Packer *packer, uint32_t first, uint32_t parts)
{
    uint64_t start = first * packer->range;
    packer->low = packer->in ? packer->low - start : packer->low + start;
    for (packer->range *= parts; packer->range < STEP; packer->range *= PACKER_BASE)
        (packer->in ? take_letter : give_letter)(packer);
}

int pack_between(Packer *packer, int value, int low, int high)
{
    uint32_t part = divide(packer, (uint32_t)(high - low) + 1);
    if (packer->in)
        value = low + (int)part;
    keep(packer, (uint32_t)(value - low), 1);
    return value;
}

/* First how many bits it has, and then those. */
int pack_count(Packer *packer, int value, int high)
{
    int low = 0;
    while (2 * low < high && pack_between(packer, value > 2 * low, 0, 1))
        low = 2 * low + 1;
    return pack_between(packer, value, low, int_min(2 * low, high));
}

int pack_choice(Packer *packer, int choice, Odds *odds)
{
    uint16_t *weights = odds->weights;
    uint32_t total = weights[0];
    int count = 1;
    while (count < ODDS_MOST_CHOICES && weights[count])
        total += weights[count++];
    uint32_t part = divide(packer, total);
    uint32_t before = 0;
    int made = 0;
    while (packer->in ? before + weights[made] <= part : made < choice)
        before += weights[made++];
    keep(packer, before, weights[made]);
    weights[made] += WEIGHT_GAIN;
    for (int i = 0; total > MOST_WEIGHT && i < count; i++)
        weights[i] = (uint16_t)((weights[i] + 1) / 2);
    return made;
}
