#include "text/door.h"

#include "arcade/keys.h"
#include "arcade/names.h"

bool console_ask_name(Console *console, Door *door)
{
    char line[CONSOLE_LINE_SIZE];
    events_screen(console->events, "door");
    buffer_printf(&console->out,
                  "Slingstar: gravity golf. Your SSH key is new here.\n"
                  "Type the name that the leaderboard will show: 2 to %d letters and digits.\n"
                  "If you have played here with another key, type a link number from that one.\n",
                  NAMES_LONGEST);
    for (Error error; console_read(console, line); console_apologise(console, &error)) {
        if (door_answer(door, line, &error)) {
            console_say(console, text_of("Welcome, %s.", console->profile->player).text);
            buffer_text(&console->out, "\n");
            return true;
        }
        if (*door->refusal.text)
            break;
    }
    return false;
}

void console_welcome(Console *console, const Door *door)
{
    Buffer text = {0};
    if (!door_welcome(door, &text))
        return;
    buffer_printf(&console->out, "%s\n\n", text.bytes);
    events_message(console->events, text.bytes);
    door_note_welcome(door, &text);
    buffer_free(&text);
}

void console_link(Console *console, const char *typed)
{
    Text text;
    Error error;
    if (*typed ? !door_link(console->profile, typed, &text, &error)
               : !keys_offer_link(console->profile, &text, &error))
        console_apologise(console, &error);
    else if (*typed)
        console_say(console, text.text);
    else
        console_say(console,
                    text_of("Your link number is %s. %s", text.text, keys_link_advice().text).text);
}
