/* Stand-ins for the characters that East Asian terminals may make two cells wide. */
#ifndef TERM_NARROW_H
#define TERM_NARROW_H

#include "core/base.h"

typedef struct {
    uint32_t code;
    bool inverse; /* it shows the rest of the cell, so the two colours change places */
} Narrow;

/* For a character that is one cell wide elsewhere. One that is so everywhere stands for itself. */
Narrow narrow_stand_in(uint32_t code);

#endif
