#include "ui/text_prompt.h"

#include <string.h>

#include "formats/code.h"
#include "io/utf8.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 50
#define PASTE_REST (150 * MILLISECOND) /* after which a paste is taken to have ended */

void text_prompt_set(TextPrompt *entry, const char *text)
{
    text_format(entry->text, sizeof entry->text, "%s", text);
    entry->cursor = strlen(entry->text);
}

static size_t before(const TextPrompt *entry, size_t at)
{
    while (at > 0 && ((unsigned char)entry->text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t after(const TextPrompt *entry, size_t at)
{
    const char *text = entry->text + at;
    if (*text)
        utf8_next(&text);
    return (size_t)(text - entry->text);
}

static void erase(TextPrompt *entry, size_t from, size_t to)
{
    memmove(entry->text + from, entry->text + to, strlen(entry->text + to) + 1);
    entry->cursor = from;
}

static void insert(TextPrompt *entry, uint32_t code)
{
    char bytes[UTF8_MAX];
    char *at = entry->text + entry->cursor;
    size_t size = utf8_encode(code, bytes);
    if (utf8_is_unsafe(code) || strlen(entry->text) + size >= sizeof entry->text)
        return;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, size);
    entry->cursor += size;
}

TextPromptState text_prompt_input(TextPrompt *entry, const Input *input)
{
    const char *key = input->key;
    if (input->code)
        insert(entry, input->code == '\t' ? ' ' : input->code);
    else if (!strcmp(key, "Enter"))
        return TEXT_PROMPT_ACCEPTED;
    else if (!strcmp(key, "Escape"))
        return TEXT_PROMPT_CANCELLED;
    else if (!strcmp(key, "Backspace"))
        erase(entry, before(entry, entry->cursor), entry->cursor);
    else if (!strcmp(key, "Delete"))
        erase(entry, entry->cursor, after(entry, entry->cursor));
    else if (!strcmp(key, "C-u") || !strcmp(key, "C-w"))
        erase(entry, 0, entry->cursor);
    else if (!strcmp(key, "Left"))
        entry->cursor = before(entry, entry->cursor);
    else if (!strcmp(key, "Right"))
        entry->cursor = after(entry, entry->cursor);
    else if (!strcmp(key, "Home") || !strcmp(key, "C-a"))
        entry->cursor = 0;
    else if (!strcmp(key, "End") || !strcmp(key, "C-e"))
        entry->cursor = strlen(entry->text);
    return TEXT_PROMPT_TYPING;
}

void text_prompt_paint(const TextPrompt *entry, Writer writer)
{
    char head[TEXT_PROMPT_SIZE];
    char under[UTF8_MAX + 1];
    size_t next = after(entry, entry->cursor);
    text_format(head, sizeof head, "%.*s", (int)entry->cursor, entry->text);
    text_format(under, sizeof under, "%.*s", (int)(next - entry->cursor),
                entry->text + entry->cursor);
    const char *shown = head;
    while (*shown && text_width(shown) + 3 > writer.end - writer.column)
        utf8_next(&shown);
    text_write(&writer, INK_BRIGHT, shown);
    surface_select(writer.surface,
                   (Rect){writer.column, writer.row, int_max(text_width(under), 1), 1});
    text_write(&writer, INK_ACCENT, *under ? under : "_");
    text_write(&writer, INK_BRIGHT, entry->text + next);
}

typedef struct {
    Screen screen;
    TextPrompt entry;
    char title[NAME_SIZE];
    Error error;
    TextPromptAccept *accept;
    void *context;
    Buffer rest;  /* what the entry had no room for, which cannot be edited */
    bool pasted;  /* no key has been pressed in it */
    Micros ended; /* when that paste will have; or 0 */
} Prompt;

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "accept"},
                                    {&menu_keys, MENU_BACK, 1, "cancel"}};
    const Prompt *prompt = (Prompt *)screen;
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    int below = text_wrap(surface, (Rect){.columns = columns}, INK_BAD, prompt->error.text);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    Rect room = dialog_box(surface, prompt->title, columns, 1 + below);
    Writer writer = text_line(surface, room, 0);
    if (prompt->rest.size)
        text_printf(&writer, INK_BRIGHT, "A long paste, of %zu bytes",
                    strlen(prompt->entry.text) + prompt->rest.size);
    else
        text_prompt_paint(&prompt->entry, writer);
    text_wrap(surface, (Rect){room.column, room.row + 1, room.columns, room.rows - 1}, INK_BAD,
              prompt->error.text);
}

static void write_text(Buffer *out, const Prompt *prompt)
{
    buffer_printf(out, "%s%s", prompt->entry.text, buffer_string(&prompt->rest));
}

static void submit(Prompt *prompt)
{
    Screen *screen = &prompt->screen;
    Buffer text = {0};
    write_text(&text, prompt);
    ParentMenus parents = menu_detach_parents(screen);
    if (!prompt->accept(prompt->context, text.bytes, &prompt->error)) {
        Prompt *again = app_push(screen->app, screen->kind, sizeof *prompt);
        Screen *below = again->screen.below;
        *again = *prompt;
        again->screen.below = below;
        prompt->rest = (Buffer){0};
        app_announce(screen->app, prompt->error.text);
    }
    menu_attach_parents(screen->app, parents);
    buffer_free(&text);
}

static bool take(Screen *screen, const Input *input, int action)
{
    (void)action;
    Prompt *prompt = (Prompt *)screen;
    prompt->pasted &= input->kind != INPUT_KEY;
    screen->alarm = prompt->ended = prompt->pasted ? app_now(screen->app) + PASTE_REST : 0;
    if (input->code && (prompt->rest.size || prompt->entry.cursor + UTF8_MAX >= TEXT_PROMPT_SIZE)) {
        if (prompt->rest.size <= MESSAGE_MOST_BYTES && !utf8_is_unsafe(input->code))
            utf8_add(&prompt->rest, input->code);
        return true;
    }
    TextPromptState state = text_prompt_input(&prompt->entry, input);
    if (state == TEXT_PROMPT_ACCEPTED) {
        submit(prompt);
    } else if (state == TEXT_PROMPT_CANCELLED) {
        app_close(screen);
    } else if (prompt->rest.size && input->kind == INPUT_KEY) {
        buffer_clear(&prompt->rest);
        text_prompt_set(&prompt->entry, "");
    }
    return true;
}

static void wake(Screen *screen)
{
    Prompt *prompt = (Prompt *)screen;
    Buffer text = {0};
    if (!prompt->ended || app_now(screen->app) < prompt->ended)
        return;
    screen->alarm = prompt->ended = 0;
    write_text(&text, prompt);
    if (code_look(text.bytes) != CODE_ABSENT)
        submit(prompt);
    buffer_free(&text);
}

static void close_prompt(Screen *screen)
{
    buffer_free(&((Prompt *)screen)->rest);
}

static const ScreenKind kind = {"prompt",      .overlay = true, .draw = draw,
                                .input = take, .wake = wake,    .close = close_prompt};

void text_prompt_open(App *app, const char *title, const char *initial, TextPromptAccept *accept,
                      void *context)
{
    Prompt *prompt = app_push(app, &kind, sizeof *prompt);
    prompt->screen.typing = true;
    text_format(prompt->title, sizeof prompt->title, "%s", title);
    text_prompt_set(&prompt->entry, initial);
    prompt->accept = accept;
    prompt->context = context;
}

void text_prompt_open_pasted(App *app, const char *title, const Input *first,
                             TextPromptAccept *accept, void *context)
{
    text_prompt_open(app, title, "", accept, context);
    ((Prompt *)app->top)->pasted = true;
    take(app->top, first, NO_ACTION);
}
