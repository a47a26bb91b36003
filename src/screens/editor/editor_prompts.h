/* The editor's questions about the hole in view. */
#ifndef SCREENS_EDITOR_EDITOR_PROMPTS_H
#define SCREENS_EDITOR_EDITOR_PROMPTS_H

#include "screens/editor/editor_state.h"

/* Asks which part to add at the cursor. */
void editor_ask_for_part(Editor *editor);
/* Asks for the numbers of the part under the cursor. */
void editor_ask_for_numbers(Editor *editor);
/* Asks which of the names, the tip and the par to change, and then for its value. */
void editor_ask_for_details(Editor *editor);

#endif
