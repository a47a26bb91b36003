/* A line of text being typed; and the same as a box over a screen. */
#ifndef UI_TEXT_PROMPT_H
#define UI_TEXT_PROMPT_H

#include "draw/text.h"
#include "player/typed_text.h"
#include "ui/app.h"

#define TEXT_PROMPT_SIZE 1024

/* Starts as {0}. */
typedef struct {
    char text[TEXT_PROMPT_SIZE];
    size_t cursor; /* in bytes */
} TextPrompt;

typedef enum { TEXT_PROMPT_TYPING, TEXT_PROMPT_ACCEPTED, TEXT_PROMPT_CANCELLED } TextPromptState;

void text_prompt_set(TextPrompt *line, const char *text);

/* A paste is text: its line ends accept nothing. Once accepted, the text is a TypedText's line. */
TextPromptState text_prompt_input(TextPrompt *line, const Input *input);
void text_prompt_paint(const TextPrompt *prompt, Writer writer);

/* A screen that asks for a line. It closes before it calls `accept`; if that returns false, it
 * comes back with the text as it was, and the error. It accepts a paste far longer than
 * TEXT_PROMPT_SIZE. A paste that comes before any key takes the place of `initial`.
 */
typedef bool TextPromptAccept(void *context, const TypedText *typed, Error *error);
void text_prompt_open(App *app, const char *title, const char *initial, TextPromptAccept *accept,
                      void *context);

/* The same, for a paste that has begun with this input. Once that has ended, a code or a share text
 * in it needs no Enter. */
void text_prompt_open_pasted(App *app, const char *title, const Input *first,
                             TextPromptAccept *accept, void *context);

#endif
