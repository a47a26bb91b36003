#include "editor/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "editor/course_text.h"
#include "formats/course_file.h"
#include "io/utf8.h"

/* A change swaps its text with the draft's, so applying it again undoes it. */
struct Change {
    int step, hole;
    int piece;
    bool adds_or_removes; /* otherwise the piece is replaced */
    char *text;
};

/* The second planet catches the near misses, which is what makes the hole easy. */
CourseHole draft_starter_hole(void)
{
    return (CourseHole){.layout = {.tee = {50, 144},
                                   .blackhole = {50, 20},
                                   .planet_count = 2,
                                   .planets = {{.centre = {46, 84}, .radius = 10},
                                               {.centre = {64, 12}, .radius = 7}}}};
}

static void insert_piece(Draft *draft, int at, char *piece)
{
    int pieces = draft->count++ + 1;
    draft->pieces = mem_grow((void *)draft->pieces, pieces, sizeof(char *));
    for (int i = pieces; i > at; i--)
        draft->pieces[i] = draft->pieces[i - 1];
    draft->pieces[at] = piece;
}

static void append_piece(void *context, char *piece)
{
    Draft *draft = context;
    insert_piece(draft, draft->count + 1, piece);
}

static void start_from(Draft *draft, Buffer *text)
{
    *draft = (Draft){.count = -1};
    if (text->bytes[text->size - 1] != '\n')
        buffer_text(text, "\n");
    course_text_split(text->bytes, append_piece, draft);
    buffer_free(text);
}

/* What the lines before the first hole say. */
typedef struct {
    Course course; /* without holes */
    int version;
    bool has_mulligans_line; /* which may say 0 */
} Head;

static Head read_head(const Draft *draft)
{
    Head head = {0};
    Lines lines;
    Error error;
    lines_open(&lines, NULL, draft->pieces[0], strlen(draft->pieces[0]), &error);
    while (lines_next(&lines)) {
        if (lines_accept(&lines, "slingstar") && lines_accept(&lines, "course"))
            lines_int(&lines, "the version", 1, COURSE_FILE_VERSION, &head.version);
        else if (lines_accept(&lines, "name"))
            lines_text(&lines, "the name", head.course.name, NAME_SIZE);
        else if (lines_accept(&lines, "mulligans"))
            head.has_mulligans_line =
                lines_int(&lines, "the mulligans", 0, COURSE_MAX_MULLIGANS, &head.course.mulligans);
    }
    lines_close(&lines);
    return head;
}

/* A line that was typed has to be written too, or a change would add a second one. */
static void write_head(Buffer *out, const Head *head)
{
    course_file_write(out, &head->course);
    if (head->has_mulligans_line && !head->course.mulligans)
        buffer_text(out, "mulligans 0\n");
}

void draft_new(Draft *draft)
{
    CourseHole hole = draft_starter_hole();
    Buffer text = {0};
    write_head(&text, &(Head){0});
    buffer_text(&text, "\n");
    course_file_write_hole(&text, &hole);
    start_from(draft, &text);
}

/* This is not a change to undo or to save: a file of an older version is left alone until it is
 * saved for some other reason. */
static void set_current_version(Draft *draft)
{
    Head head = read_head(draft);
    int least = head.course.mulligans ? COURSE_FILE_VERSION : COURSE_FILE_PLAIN_VERSION;
    Buffer text = {0};
    course_text_revise(&text, draft->pieces[0], text_of("slingstar course %d\n", head.version).text,
                       text_of("slingstar course %d\n", int_max(head.version, least)).text);
    free(draft->pieces[0]);
    draft->pieces[0] = text.bytes;
}

bool draft_parse(Draft *draft, const char *file, const char *bytes, size_t size, Error *error)
{
    Course course;
    Buffer text = {0};
    if (!course_file_parse(&course, file, bytes, size, error))
        return false;
    course_free(&course);
    encoding_clean(&text, bytes, size);
    if (text.size < FILE_MAX_BYTES) {
        start_from(draft, &text);
        set_current_version(draft);
        return true;
    }
    buffer_free(&text);
    return error_set(error, "%.400s: to be edited, it must be smaller than %d MB", file,
                     FILE_MAX_BYTES >> 20);
}

void draft_write(Buffer *out, const Draft *draft)
{
    for (int i = 0; i <= draft->count; i++)
        buffer_text(out, draft->pieces[i]);
}

static void forget_undone(Draft *draft)
{
    while (draft->change_count > draft->done)
        free(draft->changes[--draft->change_count].text);
    if (draft->saved > draft->done)
        draft->saved = -1;
}

void draft_free(Draft *draft)
{
    draft->done = 0;
    forget_undone(draft);
    for (int i = 0; i <= draft->count; i++)
        free(draft->pieces[i]);
    free((void *)draft->pieces);
    free(draft->changes);
}

void draft_get(const Draft *draft, int index, CourseHole *hole)
{
    assert(index >= 0 && index < draft->count);
    const char *piece = draft->pieces[index + 1];
    Course course = {0};
    lines_parse(NULL, piece, strlen(piece), course_file_read_body, &course, &(Error){""});
    course_get(&course, 0, hole);
    course_free(&course);
}

void draft_get_name(const Draft *draft, char name[NAME_SIZE])
{
    text_format(name, NAME_SIZE, "%s", read_head(draft).course.name);
}

int draft_mulligans(const Draft *draft)
{
    return read_head(draft).course.mulligans;
}

void draft_begin(Draft *draft, int hole)
{
    draft->step++;
    draft->step_hole = hole;
}

static void apply(Draft *draft, Change *change)
{
    char *text = change->text;
    draft->revision++;
    if (change->adds_or_removes && text) {
        change->text = NULL;
        insert_piece(draft, change->piece, text);
        return;
    }
    change->text = draft->pieces[change->piece];
    draft->pieces[change->piece] = text;
    if (change->adds_or_removes) {
        for (int i = change->piece; i < draft->count; i++)
            draft->pieces[i] = draft->pieces[i + 1];
        draft->count--;
    }
}

/* Takes over `text`. */
static void record(Draft *draft, int piece, bool adds_or_removes, char *text)
{
    forget_undone(draft);
    draft->changes = mem_grow(draft->changes, draft->change_count++, sizeof(Change));
    Change *change = &draft->changes[draft->done++];
    *change = (Change){draft->step, draft->step_hole, piece, adds_or_removes, NULL};
    change->text = text;
    apply(draft, change);
}

/* Takes over `text`. A drag changes one piece many times, and is remembered once. */
static void replace(Draft *draft, int piece, char *text)
{
    const Change *last = draft->done > 0 ? &draft->changes[draft->done - 1] : NULL;
    if (strcmp(text, draft->pieces[piece]) == 0) {
        free(text);
    } else if (last && last->step == draft->step && last->piece == piece &&
               !last->adds_or_removes && draft_is_changed(draft)) {
        forget_undone(draft);
        free(draft->pieces[piece]);
        draft->pieces[piece] = text;
        draft->revision++;
    } else {
        record(draft, piece, false, text);
    }
}

static void revise(Draft *draft, int piece, Buffer *was, Buffer *now)
{
    Buffer text = {0};
    course_text_revise(&text, draft->pieces[piece], was->bytes, now->bytes);
    replace(draft, piece, text.bytes);
    buffer_free(was);
    buffer_free(now);
}

void draft_put(Draft *draft, int index, const CourseHole *hole)
{
    CourseHole old;
    Buffer was = {0};
    Buffer now = {0};
    draft_get(draft, index, &old);
    course_file_write_hole(&was, &old);
    course_file_write_hole(&now, hole);
    revise(draft, index + 1, &was, &now);
}

static void put_head(Draft *draft, const Head *head)
{
    Head old = read_head(draft);
    Buffer was = {0};
    Buffer now = {0};
    write_head(&was, &old);
    write_head(&now, head);
    revise(draft, 0, &was, &now);
}

void draft_set_name(Draft *draft, const char *name)
{
    Head head = read_head(draft);
    text_format(head.course.name, NAME_SIZE, "%s", name);
    put_head(draft, &head);
}

void draft_set_mulligans(Draft *draft, int mulligans)
{
    assert(mulligans >= 0 && mulligans <= COURSE_MAX_MULLIGANS);
    Head head = read_head(draft);
    head.has_mulligans_line &= mulligans == head.course.mulligans;
    head.course.mulligans = mulligans;
    put_head(draft, &head);
}

void draft_insert(Draft *draft, int index, const CourseHole *hole)
{
    assert(index >= 0 && index <= draft->count && draft->count < COURSE_MAX_HOLES);
    Buffer text = {0};
    buffer_text(&text, "\n");
    course_file_write_hole(&text, hole);
    record(draft, index + 1, true, text.bytes);
}

bool draft_remove(Draft *draft, int index)
{
    assert(index >= 0 && index < draft->count && draft->count > 1);
    Buffer text = {0};
    buffer_text(&text, draft->pieces[index]);
    size_t size = text.size;
    course_text_comments(&text, draft->pieces[index + 1]);
    replace(draft, index, text.bytes);
    record(draft, index + 1, true, NULL);
    return text.size > size;
}

void draft_move(Draft *draft, int from, int to)
{
    char *moved = mem_string(draft->pieces[from + 1]);
    record(draft, from + 1, true, NULL);
    record(draft, to + 1, true, moved);
}

bool draft_undo(Draft *draft, int *hole)
{
    if (draft->done == 0)
        return false;
    const Change *last = &draft->changes[draft->done - 1];
    while (draft->done > 0 && draft->changes[draft->done - 1].step == last->step)
        apply(draft, &draft->changes[--draft->done]);
    *hole = last->hole;
    draft_begin(draft, *hole);
    return true;
}

bool draft_redo(Draft *draft, int *hole)
{
    if (draft->done == draft->change_count)
        return false;
    int step = draft->changes[draft->done].step;
    while (draft->done < draft->change_count && draft->changes[draft->done].step == step)
        apply(draft, &draft->changes[draft->done++]);
    const Change *last = &draft->changes[draft->done - 1];
    *hole = int_min(last->piece > 0 ? last->piece - 1 : last->hole, draft->count - 1);
    draft_begin(draft, *hole);
    return true;
}

void draft_cancel(Draft *draft)
{
    int hole = 0;
    if (draft->done > 0 && draft->changes[draft->done - 1].step == draft->step) {
        draft_undo(draft, &hole);
        forget_undone(draft);
    }
}
