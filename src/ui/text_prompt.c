#include "ui/text_prompt.h"

#include <string.h>

#include "formats/code.h"
#include "io/utf8.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 50
#define PASTE_GAP (150 * MILLISECOND) /* of silence, after which a paste has ended */

void text_prompt_set(TextPrompt *line, const char *text)
{
    text_format(line->text, sizeof line->text, "%s", text);
    line->cursor = strlen(line->text);
}

static size_t before(const TextPrompt *line, size_t at)
{
    while (at > 0 && ((unsigned char)line->text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t after(const TextPrompt *line, size_t at)
{
    const char *text = line->text + at;
    if (*text)
        utf8_next(&text);
    return (size_t)(text - line->text);
}

static void erase(TextPrompt *line, size_t from, size_t to)
{
    memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
    line->cursor = from;
}

/* What stands for a character in the text, or 0 for nothing. */
static uint32_t kept(uint32_t code)
{
    return code == '\t' ? ' ' : utf8_is_unsafe(code) ? 0 : code;
}

static void insert(TextPrompt *line, uint32_t code)
{
    char bytes[UTF8_MAX];
    char *at = line->text + line->cursor;
    size_t size = utf8_encode(code, bytes);
    if (!code || strlen(line->text) + size >= sizeof line->text)
        return;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, size);
    line->cursor += size;
}

static TextPromptState accept_line(TextPrompt *line)
{
    TypedText typed;
    typed_text_read(&typed, line->text, 0);
    text_prompt_set(line, typed.line.bytes);
    typed_text_free(&typed);
    return TEXT_PROMPT_ACCEPTED;
}

TextPromptState text_prompt_input(TextPrompt *line, const Input *input)
{
    const char *key = input->key;
    if (input->code)
        insert(line, kept(input->code));
    else if (!strcmp(key, "Enter"))
        return accept_line(line);
    else if (!strcmp(key, "Escape"))
        return TEXT_PROMPT_CANCELLED;
    else if (!strcmp(key, "Backspace"))
        erase(line, before(line, line->cursor), line->cursor);
    else if (!strcmp(key, "Delete"))
        erase(line, line->cursor, after(line, line->cursor));
    else if (!strcmp(key, "C-u") || !strcmp(key, "C-w"))
        erase(line, 0, line->cursor);
    else if (!strcmp(key, "Left"))
        line->cursor = before(line, line->cursor);
    else if (!strcmp(key, "Right"))
        line->cursor = after(line, line->cursor);
    else if (!strcmp(key, "Home") || !strcmp(key, "C-a"))
        line->cursor = 0;
    else if (!strcmp(key, "End") || !strcmp(key, "C-e"))
        line->cursor = strlen(line->text);
    return TEXT_PROMPT_TYPING;
}

void text_prompt_paint(const TextPrompt *prompt, Writer writer)
{
    TextPrompt *line = &(TextPrompt){0};
    *line = *prompt;
    for (char *end = line->text; (end = strchr(end, '\n'));)
        *end = ' ';
    char head[TEXT_PROMPT_SIZE];
    char under[UTF8_MAX + 1];
    size_t next = after(line, line->cursor);
    text_format(head, sizeof head, "%.*s", (int)line->cursor, line->text);
    text_format(under, sizeof under, "%.*s", (int)(next - line->cursor), line->text + line->cursor);
    const char *shown = head;
    while (*shown && text_width(shown) + 3 > writer.end - writer.column)
        utf8_next(&shown);
    text_write(&writer, INK_BRIGHT, shown);
    surface_select(writer.surface,
                   (Rect){writer.column, writer.row, int_max(text_width(under), 1), 1});
    text_write(&writer, INK_ACCENT, *under ? under : "_");
    text_write(&writer, INK_BRIGHT, line->text + next);
}

typedef struct {
    Screen screen;
    TextPrompt line;
    char title[NAME_SIZE];
    Error error;
    TextPromptAccept *accept;
    void *context;
    Buffer overflow;      /* what the line had no room for, which cannot be edited */
    bool touched;         /* the initial text has had some input */
    bool pasted;          /* no key has been pressed in it */
    Micros paste_ends_at; /* 0 unless a paste is under way */
} PromptScreen;

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "accept"},
                                    {&menu_keys, MENU_BACK, 1, "cancel"}};
    const PromptScreen *prompt = (PromptScreen *)screen;
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    int below = text_wrap(surface, (Rect){.columns = columns}, INK_BAD, prompt->error.text);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    Rect room = dialog_box(surface, prompt->title, columns, 1 + below);
    Writer writer = text_line(surface, room, 0);
    if (prompt->overflow.size)
        text_printf(&writer, INK_BRIGHT, "A long paste, of %zu bytes",
                    strlen(prompt->line.text) + prompt->overflow.size);
    else
        text_prompt_paint(&prompt->line, writer);
    text_wrap(surface, (Rect){room.column, room.row + 1, room.columns, room.rows - 1}, INK_BAD,
              prompt->error.text);
}

static void write_text(Buffer *out, const PromptScreen *prompt)
{
    buffer_printf(out, "%s%s", prompt->line.text, buffer_string(&prompt->overflow));
}

static void submit(PromptScreen *prompt)
{
    Screen *screen = &prompt->screen;
    Buffer text = {0};
    TypedText typed;
    write_text(&text, prompt);
    typed_text_read(&typed, text.bytes,
                    profile_is_hosted(screen->app->profile) ? 0 : TYPED_WITH_FILES);
    ParentMenus parents = menu_detach_parents(screen);
    if (!prompt->accept(prompt->context, &typed, &prompt->error)) {
        PromptScreen *again = app_push(screen->app, screen->kind, sizeof *prompt);
        Screen *below = again->screen.below;
        *again = *prompt;
        again->screen.below = below;
        prompt->overflow = (Buffer){0};
        app_announce(screen->app, prompt->error.text);
    }
    menu_attach_parents(screen->app, parents);
    typed_text_free(&typed);
    buffer_free(&text);
}

static bool take(Screen *screen, const Input *input, int action)
{
    (void)action;
    PromptScreen *prompt = (PromptScreen *)screen;
    prompt->pasted &= input->kind != INPUT_KEY;
    screen->alarm = prompt->paste_ends_at = prompt->pasted ? app_now(screen->app) + PASTE_GAP : 0;
    if (input->kind == INPUT_PASTE && !prompt->touched)
        text_prompt_set(&prompt->line, "");
    prompt->touched |= input->kind == INPUT_PASTE || input->kind == INPUT_KEY;
    /* Here a paste keeps its line ends, which tell where a title or a part of a code stops. */
    uint32_t code = input->code == '\r' || input->code == '\n' ? '\n' : kept(input->code);
    if (input->code &&
        (prompt->overflow.size || prompt->line.cursor + UTF8_MAX >= TEXT_PROMPT_SIZE)) {
        if (prompt->overflow.size <= MESSAGE_MOST_BYTES && code)
            utf8_add(&prompt->overflow, code);
        return true;
    }
    if (code) {
        insert(&prompt->line, code);
    } else if (!strcmp(input->key, "Enter")) {
        submit(prompt);
    } else if (text_prompt_input(&prompt->line, input) == TEXT_PROMPT_CANCELLED) {
        app_close(screen);
    } else if (prompt->overflow.size && input->kind == INPUT_KEY) {
        buffer_clear(&prompt->overflow);
        text_prompt_set(&prompt->line, "");
    }
    return true;
}

static void wake(Screen *screen)
{
    PromptScreen *prompt = (PromptScreen *)screen;
    Buffer text = {0};
    if (!prompt->paste_ends_at || app_now(screen->app) < prompt->paste_ends_at)
        return;
    screen->alarm = prompt->paste_ends_at = 0;
    write_text(&text, prompt);
    if (typed_text_is_pasted(text.bytes))
        submit(prompt);
    buffer_free(&text);
}

static void close_prompt(Screen *screen)
{
    buffer_free(&((PromptScreen *)screen)->overflow);
}

static const ScreenKind kind = {"prompt",      .overlay = true, .draw = draw,
                                .input = take, .wake = wake,    .close = close_prompt};

void text_prompt_open(App *app, const char *title, const char *initial, TextPromptAccept *accept,
                      void *context)
{
    PromptScreen *prompt = app_push(app, &kind, sizeof *prompt);
    prompt->screen.typing = true;
    text_format(prompt->title, sizeof prompt->title, "%s", title);
    text_prompt_set(&prompt->line, initial);
    prompt->accept = accept;
    prompt->context = context;
}

void text_prompt_open_pasted(App *app, const char *title, const Input *first,
                             TextPromptAccept *accept, void *context)
{
    text_prompt_open(app, title, "", accept, context);
    ((PromptScreen *)app->top)->pasted = true;
    take(app->top, first, NO_ACTION);
}
