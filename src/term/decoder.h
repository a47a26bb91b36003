/* Turns the terminal's bytes into a queue of inputs. libtickit names the keys and decodes the
 * mouse. It is handed only whole sequences of shapes that it is known to read correctly. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/input.h"
#include "term/scanner.h"

typedef struct Decoder Decoder;

/* `split_alt` is as in Scanner. */
Decoder *decoder_new(bool split_alt);
void decoder_free(Decoder *decoder);

void decoder_feed(Decoder *decoder, const char *bytes, size_t size, Micros now);
Micros decoder_deadline(const Decoder *decoder);
void decoder_expire(Decoder *decoder, Micros now);

/* Takes the oldest input off the queue. False if there is none. */
bool decoder_next(Decoder *decoder, Input *input);

#endif
