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
    int partner; /* in the text that it is being compared with */
    bool met;    /* its typed form has gone by */
} Line;

typedef struct {
    Line *lines;
    int count;
} Page;

typedef struct {
    Lines lines;
    Error ignored;
    const char *at;
} Walk;

static void walk_open(Walk *walk, const char *text)
{
    walk->at = text;
    lines_open(&walk->lines, NULL, text, strlen(text), &walk->ignored);
}

/* Closes the walk at the end. */
static bool walk_next(Walk *walk, Line *line)
{
    Lines *lines = &walk->lines;
    if (!*walk->at || !lines_advance(lines)) {
        lines_close(lines);
        return false;
    }
    *line = (Line){walk->at, (int)strcspn(walk->at, "\n"), .partner = NO_LINE};
    walk->at += line->length + (walk->at[line->length] != '\0');
    line->comment = line->length - (lines->comment ? (int)strlen(lines->comment) + 1 : 0);
    line->indent = (int)strspn(line->start, " ");
    /* A kind's twins are one list, in which order counts. */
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
    Walk walk;
    walk_open(&walk, text);
    for (Line line; walk_next(&walk, &line);) {
        if (strcasecmp(line.kind, "hole") == 0) {
            take(context, copy_span(text, cut));
            text = cut;
        }
        if (*line.kind)
            cut = walk.at;
        else if (line.comment == line.length)
            cut = line.start;
    }
    take(context, copy_span(text, walk.at));
}

static Page read_page(const char *text)
{
    Page page = {0};
    Walk walk;
    walk_open(&walk, text);
    for (Line line; walk_next(&walk, &line);) {
        page.lines = mem_grow(page.lines, page.count, sizeof line);
        page.lines[page.count++] = line;
    }
    return page;
}

static bool same_kind(const Line *a, const Line *b)
{
    return strcasecmp(a->kind, b->kind) == 0;
}

static bool same_text(const Line *a, const Line *b)
{
    return a->length == b->length && memcmp(a->start, b->start, (size_t)a->length) == 0;
}

/* How many lines of this kind have no partner yet, from `first` on; and the first of them. */
static int count_single(const Page *page, int first, const Line *like, Line **single)
{
    int count = 0;
    *single = NULL;
    for (int i = page->count - 1; i >= first; i--) {
        if (page->lines[i].partner == NO_LINE && same_kind(&page->lines[i], like)) {
            *single = &page->lines[i];
            count++;
        }
    }
    return count;
}

/* Lines of a kind pair off in order. While there are too many, those that differ have gone. */
static void pair_off(Page *was, Page *now)
{
    for (int i = 0; i < was->count; i++) {
        Line *old = &was->lines[i];
        Line *itself = NULL;
        Line *new = NULL;
        bool spare = count_single(was, i, old, &itself) > count_single(now, 0, old, &new);
        if (new && (!spare || same_text(old, new))) {
            old->partner = (int)(new - now->lines);
            new->partner = i;
        }
    }
}

static void add_span(Buffer *out, const Line *line, int from, int to)
{
    buffer_add(out, line->start + from, (size_t)(to - from));
}

static void add_comment(Buffer *out, const Line *line)
{
    if (line->comment < line->length) {
        add_span(out, line, line->comment, line->length);
        buffer_text(out, "\n");
    }
}

/* The comment stays in its column if there is room. */
static void add_revised(Buffer *out, const Line *typed, const Line *new)
{
    add_span(out, typed, 0, typed->indent);
    add_span(out, new, 0, new->length);
    if (typed->comment < typed->length)
        buffer_printf(out, "%*s", int_max(typed->comment - typed->indent - new->length, 1), "");
    add_span(out, typed, typed->comment, typed->length);
}

/* The line of `was` that a typed line stands for; NULL for a comment or a blank. */
static const Line *meet(Page *was, const Line *typed)
{
    for (int i = 0; i < was->count; i++) {
        Line *line = &was->lines[i];
        if (!line->met && same_kind(line, typed)) {
            line->met = true;
            return line;
        }
    }
    return NULL;
}

void course_text_revise(Buffer *out, const char *typed, const char *was, const char *now)
{
    Page before = read_page(was);
    Page after = read_page(now);
    pair_off(&before, &after);
    Walk walk;
    walk_open(&walk, typed);
    for (Line line; walk_next(&walk, &line);) {
        const Line *meant = meet(&before, &line);
        if (!meant) {
            add_span(out, &line, 0, line.length);
            buffer_text(out, "\n");
            continue;
        }
        int at = meant->partner;
        if (at == NO_LINE) {
            add_comment(out, &line);
            continue;
        }
        assert(at >= 0 && at < after.count);
        if (same_text(meant, &after.lines[at]))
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
    Walk walk;
    walk_open(&walk, typed);
    for (Line line; walk_next(&walk, &line);)
        add_comment(out, &line);
}
