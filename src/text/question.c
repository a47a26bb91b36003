/* Puts the controller's question to the player, in the text mode. */
#include "text/console.h"

#include <strings.h>

bool console_confirm(Console *console, const Question *question, bool in_own_round)
{
    char line[CONSOLE_LINE_SIZE];
    Text instead = {"no"};
    if (question->day != NO_DAY && in_own_round)
        instead = text_of("no to finish yours first");
    else if (question->day != NO_DAY && question->day <= profile_today(console->profile))
        instead = text_of("daily %s to finish yours first", day_text(question->day).text);
    console_say(console,
                text_of("%s Type yes to go ahead, or %s.", question->cost.text, instead.text).text);
    const char *answer = console_read(console, line) ? line : "quit";
    if (!strcasecmp(answer, "yes") || !strcasecmp(answer, "y"))
        return true;
    if (strcasecmp(answer, "no") != 0 && strcasecmp(answer, "n") != 0) {
        Buffer ahead = {0};
        buffer_printf(&ahead, "%s\n%s", answer, buffer_string(&console->ahead));
        buffer_free(&console->ahead);
        console->ahead = ahead;
    }
    return false;
}
