/* A line of text being typed; and the same as a box over a screen. */
#ifndef UI_ENTRY_H
#define UI_ENTRY_H

#include "draw/text.h"
#include "ui/app.h"

#define ENTRY_SIZE 1024

/* Starts as {0}. */
typedef struct {
    char text[ENTRY_SIZE];
    size_t cursor; /* in bytes */
} Entry;

typedef enum { ENTRY_TYPING, ENTRY_ACCEPTED, ENTRY_CANCELLED } EntryState;

void entry_set(Entry *entry, const char *text);

/* A paste is text: its line ends accept nothing. */
EntryState entry_input(Entry *entry, const Input *input);
void entry_paint(const Entry *entry, Writer writer);

/* A screen that asks for a line. It closes before it calls `accept`; if that returns false, it
 * comes back with the text as it was, and the error. It takes a text far longer than an Entry. */
typedef bool EntryAccept(void *context, const char *text, Error *error);
void entry_open(App *app, const char *title, const char *initial, EntryAccept *accept,
                void *context);

/* The same, for a paste that has begun with this input. Once that has ended, a code in it needs no
 * Enter. */
void entry_open_pasted(App *app, const char *title, const Input *first, EntryAccept *accept,
                       void *context);

#endif
