#include "editor/course_text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/object.h"
#include "io/lines.h"

#define NO_LINE (-1)

/* A line, as spans of the text that it was read from. */
typedef struct {
    const char *start;
    int length;  /* without its end */
    int indent;  /* where its words begin */
    int comment; /* where its '#' is, or `length` */
    char kind[12];
    int partner;  /* the index of the same line in the other text, or NO_LINE */
    bool claimed; /* a typed line has been matched to it */
} TextLine;

typedef struct {
    TextLine *lines;
    int count;
} LineList;

typedef struct {
    Lines lines;
    Error ignored;
    const char *at;
} LineCursor;

static void cursor_open(LineCursor *cursor, const char *text)
{
    cursor->at = text;
    lines_open(&cursor->lines, NULL, text, strlen(text), &cursor->ignored);
}

/* At the end, it closes the cursor and returns false. */
static bool cursor_next(LineCursor *cursor, TextLine *line)
{
    Lines *lines = &cursor->lines;
    if (!*cursor->at || !lines_advance(lines)) {
        lines_close(lines);
        return false;
    }
    *line = (TextLine){cursor->at, (int)strcspn(cursor->at, "\n"), .partner = NO_LINE};
    cursor->at += line->length + (cursor->at[line->length] != '\0');
    line->comment = line->length - (lines->comment ? (int)strlen(lines->comment) + 1 : 0);
    line->indent = (int)strspn(line->start, " ");
    /* Planets and repulsors share one list, so their lines count as one kind. */
    const char *word = lines_word(lines);
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++)
        if (object_type(kind)->twin && strcasecmp(word, object_type(kind)->twin) == 0)
            word = object_type(kind)->keyword;
    text_format(line->kind, sizeof line->kind, "%s", word);
    return true;
}

static char *copy_span(const char *start, const char *end)
{
    size_t size = (size_t)(end - start);
    return memcpy(mem_zeroed(size + 1, 1), start, size);
}

void course_text_split(const char *text, void (*take)(void *context, char *piece), void *context)
{
    const char *cut = text;
    LineCursor cursor;
    cursor_open(&cursor, text);
    for (TextLine line; cursor_next(&cursor, &line);) {
        if (strcasecmp(line.kind, "hole") == 0) {
            take(context, copy_span(text, cut));
            text = cut;
        }
        if (*line.kind)
            cut = cursor.at;
        else if (line.comment == line.length)
            cut = line.start;
    }
    take(context, copy_span(text, cursor.at));
}

static LineList read_lines(const char *text)
{
    LineList list = {0};
    LineCursor cursor;
    cursor_open(&cursor, text);
    for (TextLine line; cursor_next(&cursor, &line);) {
        list.lines = mem_grow(list.lines, list.count, sizeof line);
        list.lines[list.count++] = line;
    }
    return list;
}

static bool same_kind(const TextLine *a, const TextLine *b)
{
    return strcasecmp(a->kind, b->kind) == 0;
}

static bool same_text(const TextLine *a, const TextLine *b)
{
    return a->length == b->length && memcmp(a->start, b->start, (size_t)a->length) == 0;
}

/* How many lines of this kind have no partner yet, from `first` on; and the first of them. */
static int count_unpaired(const LineList *list, int first, const TextLine *like,
                          TextLine **unpaired)
{
    int count = 0;
    *unpaired = NULL;
    for (int i = list->count - 1; i >= first; i--) {
        if (list->lines[i].partner == NO_LINE && same_kind(&list->lines[i], like)) {
            *unpaired = &list->lines[i];
            count++;
        }
    }
    return count;
}

/* Lines of the same kind are paired in order. If `was` has more of a kind than `now`, the ones that
 * differ are taken to have been deleted. */
static void pair_lines(LineList *was, LineList *now)
{
    for (int i = 0; i < was->count; i++) {
        TextLine *old = &was->lines[i];
        TextLine *itself = NULL;
        TextLine *new = NULL;
        bool surplus = count_unpaired(was, i, old, &itself) > count_unpaired(now, 0, old, &new);
        if (new && (!surplus || same_text(old, new))) {
            old->partner = (int)(new - now->lines);
            new->partner = i;
        }
    }
}

static void add_span(Buffer *out, const TextLine *line, int from, int to)
{
    buffer_add(out, line->start + from, (size_t)(to - from));
}

static void add_comment(Buffer *out, const TextLine *line)
{
    if (line->comment < line->length) {
        add_span(out, line, line->comment, line->length);
        buffer_text(out, "\n");
    }
}

/* The comment stays in its column if there is room. */
static void add_revised(Buffer *out, const TextLine *typed, const TextLine *new)
{
    add_span(out, typed, 0, typed->indent);
    add_span(out, new, 0, new->length);
    if (typed->comment < typed->length)
        buffer_printf(out, "%*s", int_max(typed->comment - typed->indent - new->length, 1), "");
    add_span(out, typed, typed->comment, typed->length);
}

/* The line of `was` that a typed line stands for; NULL for a comment or a blank. */
static const TextLine *claim_original(LineList *was, const TextLine *typed)
{
    for (int i = 0; i < was->count; i++) {
        TextLine *line = &was->lines[i];
        if (!line->claimed && same_kind(line, typed)) {
            line->claimed = true;
            return line;
        }
    }
    return NULL;
}

void course_text_revise(Buffer *out, const char *typed, const char *was, const char *now)
{
    LineList before = read_lines(was);
    LineList after = read_lines(now);
    pair_lines(&before, &after);
    LineCursor cursor;
    cursor_open(&cursor, typed);
    for (TextLine line; cursor_next(&cursor, &line);) {
        const TextLine *original = claim_original(&before, &line);
        if (!original) {
            add_span(out, &line, 0, line.length);
            buffer_text(out, "\n");
            continue;
        }
        int at = original->partner;
        if (at == NO_LINE) {
            add_comment(out, &line);
            continue;
        }
        assert(at >= 0 && at < after.count);
        if (same_text(original, &after.lines[at]))
            add_span(out, &line, 0, line.length);
        else
            add_revised(out, &line, &after.lines[at]);
        buffer_text(out, "\n");
        /* A new line follows the one that it would follow in a file written afresh. */
        while (++at < after.count && after.lines[at].partner == NO_LINE)
            add_span(out, &after.lines[at], 0, after.lines[at].length + 1);
    }
    free(before.lines);
    free(after.lines);
}

void course_text_comments(Buffer *out, const char *typed)
{
    LineCursor cursor;
    cursor_open(&cursor, typed);
    for (TextLine line; cursor_next(&cursor, &line);)
        add_comment(out, &line);
}
