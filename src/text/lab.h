/* The motion lab in plain lines. */
#ifndef TEXT_LAB_H
#define TEXT_LAB_H

#include "formats/lab_files.h"
#include "text/console.h"

/* Tells what happens in a recorded run, and how it ends. */
void console_replay_run(Console *console, const Run *run);

#endif
