/* The letters of a code between its length and its checksum. Only code.c needs this. */
#ifndef FORMATS_CODE_BODY_H
#define FORMATS_CODE_BODY_H

#include "formats/code.h"
#include "formats/packer.h"

/* Writes the code, which it leaves as it is, or reads into one that is all 0. What it reads is
 * within the bounds of its arrays, but has had no other check. False if it meets a mode or a move
 * that this program does not know. */
bool code_body_pack(Packer *packer, int version, Code *code);

#endif
