/* A range coder whose output is letters and digits. Each call both writes and reads: it is given a
 * value, which a reader ignores, and returns the one in the stream. So one function describes both
 * directions of a format. Codes depend on every detail of it. */
#ifndef FORMATS_PACKER_H
#define FORMATS_PACKER_H

#include "io/buffer.h"

#define PACKER_BASE 62
#define ODDS_MOST_CHOICES 256

/* A writer starts as packer_writer(), and owns `out`. */
typedef struct {
    Buffer out;
    const char *in; /* NULL in a writer */
    size_t size, read;
    uint64_t low, range; /* a reader's `low` is how far into the range its input lies */
    bool failed;         /* the input is not what any writer gives */
} Packer;

/* How likely each choice is. It learns from those that are made. The first 0 ends the list. */
typedef struct {
    uint16_t weights[ODDS_MOST_CHOICES];
} Odds;

char packer_letter(int digit);
int packer_digit(char letter); /* or -1 */

Packer packer_writer(void);
void packer_finish(Packer *packer);
Packer packer_reader(const char *letters, size_t size);

/* Any of `low` to `high`, all equally likely. */
int pack_between(Packer *packer, int value, int low, int high);
/* From 0 to `high`, in fewer letters the smaller it is. */
int pack_count(Packer *packer, int value, int high);
int pack_choice(Packer *packer, int choice, Odds *odds);

#endif
