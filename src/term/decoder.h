/* Turns the terminal's bytes into a queue of inputs. libtickit names the keys and decodes the
 * mouse. It is handed only whole sequences of shapes that it is known to read correctly. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stdint.h>

#include "term/input.h"
#include "term/scanner.h"

typedef struct Decoder Decoder;

typedef struct {
    bool split_alt, ascii; /* as in Scanner */
    bool vt52_arrows;      /* the arrows are Esc A to Esc D */
} Dialect;

Decoder *decoder_new(Dialect dialect);
void decoder_free(Decoder *decoder);

/* The size of a cell while the mouse is reported in pixels, and 0 while it is in cells. */
void decoder_set_pixels(Decoder *decoder, int width, int height);

void decoder_feed(Decoder *decoder, const char *bytes, size_t size, Micros now);
Micros decoder_deadline(const Decoder *decoder);
void decoder_expire(Decoder *decoder, Micros now);

/* Takes the oldest input off the queue. False if there is none. */
bool decoder_next(Decoder *decoder, Input *input);

/* The unshifted character on the same key of a US keyboard, for capitals and for Russian,
 * Ukrainian, Greek, Korean and full-width letters. Any other comes back as it is. */
uint32_t layout_key(uint32_t code);

#endif
