#include "formats/course_file.h"

#include <string.h>

/* The objects' keywords follow these. */
enum { WORD_HOLE, WORD_NAME, WORD_CHAPTER, WORD_TIP, WORD_PAR, WORD_MULLIGANS, WORD_OBJECTS };

typedef struct {
    const char *words[WORD_OBJECTS + 2 * OBJECT_KINDS];
    ObjectKind kinds[WORD_OBJECTS + 2 * OBJECT_KINDS];
    int count;
} Keywords;

/* The hole being read, and the line of each of its parts for messages. 0 is "not seen". */
typedef struct {
    CourseHole hole;
    int word_line[WORD_OBJECTS];
    int object_line[OBJECT_KINDS][OBJECT_MAX_COUNT];
} PartialHole;

static Keywords list_keywords(void)
{
    Keywords all = {{"hole", "name", "chapter", "tip", "par", "mulligans"}, .count = WORD_OBJECTS};
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        all.kinds[all.count] = all.kinds[all.count + 1] = kind;
        all.words[all.count++] = object_type(kind)->keyword;
        if (object_type(kind)->twin)
            all.words[all.count++] = object_type(kind)->twin;
    }
    return all;
}

static bool read_numbers(Lines *lines, const ObjectType *type, double *value)
{
    for (const ObjectNumber *number = type->numbers; number->name; number++, value++) {
        if (number->keyword && !lines_more(lines))
            break;
        if ((number->keyword && *number->keyword &&
             lines_choice(lines, "word", &number->keyword, 1) < 0) ||
            !lines_real(lines, number->name, number->low, number->high, value))
            return false;
        if (fabs(*value) < number->least)
            return lines_fail(lines, "%s", number->too_small);
    }
    return true;
}

bool course_file_read_object(Lines *lines, Hole *hole, ObjectId id)
{
    const ObjectType *type = object_type(id.kind);
    int twin = lines_choice(lines, "word", (const char *[]){type->keyword, type->twin},
                            type->twin ? 2 : 1);
    int count = object_count(hole, id.kind);
    object_set_count(hole, id.kind, id.index);
    object_add(hole, &id, twin > 0, lines->error);
    object_set_count(hole, id.kind, count);
    return twin >= 0 && read_numbers(lines, type, object_change(hole, id)) && lines_end(lines);
}

static bool note_line(Lines *lines, const char *word, int *line)
{
    if (*line)
        return lines_fail(lines, "a second '%s'%s; the first is on line %d", word,
                          strcmp(word, "mulligans") ? " in this hole" : "", *line);
    *line = lines->number;
    return true;
}

static bool read_object(Lines *lines, PartialHole *partial, ObjectKind kind, const char *word)
{
    const ObjectType *type = object_type(kind);
    ObjectId id = {kind, 0};
    Error why;
    if (!object_add(&partial->hole.layout, &id, word == type->twin, &why))
        return lines_fail(lines, "%s", why.text);
    return note_line(lines, word, &partial->object_line[kind][id.index]) &&
           read_numbers(lines, type, object_change(&partial->hole.layout, id));
}

static bool read_detail(Lines *lines, CourseHole *hole, int word)
{
    static const char *const names[] = {"", "the name", "the chapter", "the tip"};
    char *const texts[] = {NULL, hole->name, hole->chapter, hole->tip};
    return word == WORD_PAR ? lines_int(lines, "the par", 1, COURSE_MAX_PAR, &hole->par)
                            : lines_text(lines, names[word], texts[word], NAME_SIZE);
}

static bool finish_hole(Lines *lines, const PartialHole *partial, Course *course)
{
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        if (object_type(kind)->most == 1 && !partial->object_line[kind][0]) {
            lines->number = partial->word_line[WORD_HOLE];
            return lines_fail(lines, "hole %d has no %s", course->count + 1,
                              object_type(kind)->keyword);
        }
    }
    ObjectId culprit;
    Error why;
    if (!hole_check(&partial->hole.layout, &culprit, &why)) {
        lines->number = partial->object_line[culprit.kind][culprit.index];
        return lines_fail(lines, "%s", why.text);
    }
    course_put(course, course->count, &partial->hole);
    return true;
}

static bool read_line(Lines *lines, const Keywords *all, PartialHole *partial, Course *course)
{
    int word = lines_choice(lines, "word", all->words, all->count);
    bool in_hole = partial->word_line[WORD_HOLE] != 0;
    if (word < 0)
        return false;
    if (word == WORD_HOLE) {
        if (in_hole && !finish_hole(lines, partial, course))
            return false;
        if (course->count == COURSE_MAX_HOLES)
            return lines_fail(lines, "too many holes: the limit is %d", COURSE_MAX_HOLES);
        memset(partial, 0, sizeof *partial);
        partial->word_line[WORD_HOLE] = lines->number;
        return true;
    }
    if (word == WORD_MULLIGANS)
        return in_hole ? lines_fail(lines, "'mulligans' must come before the first 'hole' line")
                       : note_line(lines, "mulligans", &partial->word_line[word]) &&
                             lines_int(lines, "the mulligans", 0, COURSE_MAX_MULLIGANS,
                                       &course->mulligans);
    if (in_hole && word >= WORD_OBJECTS)
        return read_object(lines, partial, all->kinds[word], all->words[word]);
    if (in_hole)
        return note_line(lines, all->words[word], &partial->word_line[word]) &&
               read_detail(lines, &partial->hole, word);
    if (word != WORD_NAME)
        return lines_fail(lines, "'%s' must come after a 'hole' line", all->words[word]);
    if (*course->name)
        return lines_fail(lines, "a second name for the course");
    return lines_text(lines, "the name", course->name, sizeof course->name);
}

bool course_file_read_body(Lines *lines, void *into)
{
    Course *course = into;
    Keywords all = list_keywords();
    PartialHole partial = {0};
    *course = (Course){0};
    bool ok = true;
    while (ok && lines_next(lines))
        ok = read_line(lines, &all, &partial, course) && lines_end(lines);
    if (ok && !partial.word_line[WORD_HOLE])
        ok = lines_fail(lines, "the course has no holes");
    ok = ok && finish_hole(lines, &partial, course);
    if (!ok)
        course_free(course);
    return ok;
}

bool course_file_read(Lines *lines, void *course)
{
    return lines_header(lines, "course", COURSE_FILE_VERSION) &&
           course_file_read_body(lines, course);
}

bool course_file_parse(Course *course, const char *file, const char *bytes, size_t size,
                       Error *error)
{
    *course = (Course){0};
    return lines_parse(file, bytes, size, course_file_read, course, error);
}

void course_file_write_object(Buffer *out, const Hole *hole, ObjectId id)
{
    const double *value = object_get(hole, id);
    buffer_text(out, object_keyword(hole, id));
    for (const ObjectNumber *number = object_type(id.kind)->numbers;
         number->name && !(number->keyword && *value == 0); number++) {
        if (number->keyword && *number->keyword)
            buffer_printf(out, " %s", number->keyword);
        buffer_text(out, " ");
        buffer_real(out, *value++);
    }
}

void course_file_write_hole(Buffer *out, const CourseHole *hole)
{
    const Hole *layout = &hole->layout;
    buffer_text(out, "hole\n");
    lines_write_text(out, "chapter", hole->chapter);
    lines_write_text(out, "name", hole->name);
    lines_write_text(out, "tip", hole->tip);
    if (hole->par)
        buffer_printf(out, "par %d\n", hole->par);
    for (ObjectId id = {0}; id.kind < OBJECT_KINDS; id.kind++) {
        for (id.index = 0; id.index < object_count(layout, id.kind); id.index++) {
            course_file_write_object(out, layout, id);
            buffer_text(out, "\n");
        }
    }
}

void course_file_write_body(Buffer *out, const Course *course)
{
    lines_write_text(out, "name", course->name);
    if (course->mulligans)
        buffer_printf(out, "mulligans %d\n", course->mulligans);
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        buffer_text(out, "\n");
        course_file_write_hole(out, &hole);
    }
}

void course_file_write(Buffer *out, const Course *course)
{
    buffer_printf(out, "slingstar course %d\n",
                  course->mulligans ? COURSE_FILE_VERSION : COURSE_FILE_PLAIN_VERSION);
    course_file_write_body(out, course);
}
