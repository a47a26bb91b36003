/* Puts the controller's question to the player, in the text mode. */
#include "text/console.h"

#include <strings.h>

bool console_confirm(Console *console, const Question *question, bool in_own_round)
{
    TypedText typed;
    Text instead = {"no"};
    if (question->day != NO_DAY && in_own_round)
        instead = text_of("no to finish yours first");
    else if (question->day != NO_DAY && question->day <= profile_today(console->profile))
        instead = text_of("daily %s to finish yours first", day_text(question->day).text);
    console_say(console,
                text_of("%s Type yes to go ahead, or %s.", question->cost.text, instead.text).text);
    console_read_message(console, &typed);
    const char *answer = typed.line.bytes;
    bool yes = !strcasecmp(answer, "yes") || !strcasecmp(answer, "y");
    if (!yes && strcasecmp(answer, "no") != 0 && strcasecmp(answer, "n") != 0)
        console->taken = console->line_start;
    typed_text_free(&typed);
    return yes;
}
