#include "formats/course_file.h"

#include <string.h>

typedef enum {
    WORD_HOLE,
    WORD_NAME,
    WORD_CHAPTER,
    WORD_TIP,
    WORD_PAR,
    WORD_TEE,
    WORD_BLACKHOLE,
    WORD_PLANET,
    WORD_REPULSOR,
    WORD_WORMHOLE,
    WORD_COUNT
} Word;

static const char *const words[WORD_COUNT] = {
    "hole", "name", "chapter", "tip", "par", "tee", "blackhole", "planet", "repulsor", "wormhole"};

/* The hole being read, and the line of each of its parts for messages. 0 is "not seen". */
typedef struct {
    CourseHole hole;
    int word_line[WORD_COUNT];
    int planet_line[HOLE_MAX_PLANETS];
    int wormhole_line[HOLE_MAX_WORMHOLES];
} Reader;

static bool read_point(Lines *lines, Vec *point)
{
    return lines_real(lines, "x", 0, FIELD_WIDTH, &point->x) &&
           lines_real(lines, "y", 0, FIELD_HEIGHT, &point->y);
}

static bool read_orbit(Lines *lines, Orbit *orbit)
{
    static const char *const orbit_word[] = {"orbit"};
    if (lines_choice(lines, "word", orbit_word, 1) < 0 ||
        !lines_real(lines, "the orbit's distance", 0, ORBIT_MAX_DISTANCE, &orbit->distance) ||
        !lines_real(lines, "the orbit's seconds a turn", -ORBIT_MAX_SECONDS, ORBIT_MAX_SECONDS,
                    &orbit->seconds) ||
        !lines_real(lines, "the orbit's start angle", -360, 360, &orbit->start))
        return false;
    if (orbit->distance == 0)
        return lines_fail(lines, "the orbit's distance must be more than 0");
    if (fabs(orbit->seconds) < ORBIT_MIN_SECONDS)
        return lines_fail(lines, "an orbit must take at least %g seconds a turn",
                          ORBIT_MIN_SECONDS);
    return true;
}

static bool read_planet(Lines *lines, Reader *reader, bool repulsor)
{
    Hole *layout = &reader->hole.layout;
    if (layout->planet_count == HOLE_MAX_PLANETS)
        return lines_fail(lines, "too many planets: the limit is %d a hole", HOLE_MAX_PLANETS);
    reader->planet_line[layout->planet_count] = lines->number;
    Planet *planet = &layout->planets[layout->planet_count++];
    *planet = (Planet){.repulsor = repulsor};
    return read_point(lines, &planet->centre) &&
           lines_real(lines, "the radius", PLANET_MIN_RADIUS, PLANET_MAX_RADIUS, &planet->radius) &&
           (!lines_more(lines) || read_orbit(lines, &planet->orbit));
}

static bool read_wormhole(Lines *lines, Reader *reader)
{
    Hole *layout = &reader->hole.layout;
    if (layout->wormhole_count == HOLE_MAX_WORMHOLES)
        return lines_fail(lines, "too many wormholes: the limit is %d a hole", HOLE_MAX_WORMHOLES);
    reader->wormhole_line[layout->wormhole_count] = lines->number;
    Wormhole *wormhole = &layout->wormholes[layout->wormhole_count++];
    return read_point(lines, &wormhole->mouth[0]) && read_point(lines, &wormhole->mouth[1]);
}

static bool read_part(Lines *lines, Reader *reader, Word word)
{
    CourseHole *hole = &reader->hole;
    if (word < WORD_PLANET && reader->word_line[word])
        return lines_fail(lines, "a second '%s' in this hole; the first is on line %d", words[word],
                          reader->word_line[word]);
    reader->word_line[word] = lines->number;
    switch (word) {
    case WORD_NAME:
        return lines_text(lines, "the name", hole->name, sizeof hole->name);
    case WORD_CHAPTER:
        return lines_text(lines, "the chapter", hole->chapter, sizeof hole->chapter);
    case WORD_TIP:
        return lines_text(lines, "the tip", hole->tip, sizeof hole->tip);
    case WORD_PAR:
        return lines_int(lines, "the par", 1, COURSE_MAX_PAR, &hole->par);
    case WORD_TEE:
        return read_point(lines, &hole->layout.tee);
    case WORD_BLACKHOLE:
        return read_point(lines, &hole->layout.blackhole);
    case WORD_WORMHOLE:
        return read_wormhole(lines, reader);
    default:
        return read_planet(lines, reader, word == WORD_REPULSOR);
    }
}

static int line_of_part(const Reader *reader, HolePart part)
{
    if (part.kind == PART_PLANET)
        return reader->planet_line[part.index];
    if (part.kind == PART_WORMHOLE)
        return reader->wormhole_line[part.index];
    return reader->word_line[part.kind == PART_TEE ? WORD_TEE : WORD_BLACKHOLE];
}

static bool finish_hole(Lines *lines, const Reader *reader, Course *course)
{
    for (Word word = WORD_TEE; word <= WORD_BLACKHOLE; word++) {
        if (!reader->word_line[word]) {
            lines->number = reader->word_line[WORD_HOLE];
            return lines_fail(lines, "hole %d has no %s", course->count + 1, words[word]);
        }
    }
    HolePart culprit;
    Error why;
    if (!hole_check(&reader->hole.layout, &culprit, &why)) {
        lines->number = line_of_part(reader, culprit);
        return lines_fail(lines, "%s", why.text);
    }
    course_put(course, course->count, &reader->hole);
    return true;
}

static bool read_line(Lines *lines, Reader *reader, Course *course)
{
    int word = lines_choice(lines, "word", words, WORD_COUNT);
    bool in_hole = reader->word_line[WORD_HOLE] != 0;
    if (word < 0)
        return false;
    if (word == WORD_HOLE) {
        if (in_hole && !finish_hole(lines, reader, course))
            return false;
        if (course->count == COURSE_MAX_HOLES)
            return lines_fail(lines, "too many holes: the limit is %d", COURSE_MAX_HOLES);
        memset(reader, 0, sizeof *reader);
        reader->word_line[WORD_HOLE] = lines->number;
        return true;
    }
    if (in_hole)
        return read_part(lines, reader, (Word)word);
    if (word != WORD_NAME)
        return lines_fail(lines, "'%s' must come after a 'hole' line", words[word]);
    if (*course->name)
        return lines_fail(lines, "a second name for the course");
    return lines_text(lines, "the name", course->name, sizeof course->name);
}

bool course_file_read_body(Course *course, Lines *lines)
{
    Reader reader = {0};
    *course = (Course){0};
    bool ok = true;
    while (ok && lines_next(lines))
        ok = read_line(lines, &reader, course) && lines_end(lines);
    if (ok && !reader.word_line[WORD_HOLE])
        ok = lines_fail(lines, "the course has no holes");
    ok = ok && finish_hole(lines, &reader, course);
    if (!ok)
        course_free(course);
    return ok;
}

bool course_file_parse(Course *course, const char *file, const char *bytes, size_t size,
                       Error *error)
{
    Lines lines;
    *course = (Course){0};
    bool ok = lines_open(&lines, file, bytes, size, error) &&
              lines_header(&lines, "course", COURSE_FILE_VERSION) &&
              course_file_read_body(course, &lines);
    lines_close(&lines);
    return ok;
}

bool course_file_read_part(Lines *lines, Hole *hole, HolePart part)
{
    static const Word first_words[] = {[PART_TEE] = WORD_TEE,
                                       [PART_BLACKHOLE] = WORD_BLACKHOLE,
                                       [PART_PLANET] = WORD_PLANET,
                                       [PART_WORMHOLE] = WORD_WORMHOLE};
    Word first = first_words[part.kind];
    Reader reader = {0};
    const Hole *read = &reader.hole.layout;
    int choice = lines_choice(lines, "word", words + first, part.kind == PART_PLANET ? 2 : 1);
    if (choice < 0 || !read_part(lines, &reader, first + (Word)choice) || !lines_end(lines))
        return false;
    if (part.kind == PART_TEE)
        hole->tee = read->tee;
    else if (part.kind == PART_BLACKHOLE)
        hole->blackhole = read->blackhole;
    else if (part.kind == PART_PLANET)
        hole->planets[part.index] = read->planets[0];
    else
        hole->wormholes[part.index] = read->wormholes[0];
    return true;
}

static void write_numbers(Buffer *out, const char *word, const double *numbers, int count)
{
    buffer_text(out, word);
    for (int i = 0; i < count; i++) {
        buffer_text(out, " ");
        buffer_real(out, numbers[i]);
    }
}

void course_file_write_part(Buffer *out, const Hole *hole, HolePart part)
{
    if (part.kind == PART_PLANET) {
        const Planet *planet = &hole->planets[part.index];
        const Orbit *orbit = &planet->orbit;
        write_numbers(out, words[planet->repulsor ? WORD_REPULSOR : WORD_PLANET],
                      (double[]){planet->centre.x, planet->centre.y, planet->radius}, 3);
        if (planet_moves(planet))
            write_numbers(out, " orbit", (double[]){orbit->distance, orbit->seconds, orbit->start},
                          3);
    } else if (part.kind == PART_WORMHOLE) {
        const Vec *mouth = hole->wormholes[part.index].mouth;
        write_numbers(out, words[WORD_WORMHOLE],
                      (double[]){mouth[0].x, mouth[0].y, mouth[1].x, mouth[1].y}, 4);
    } else {
        Vec at = part.kind == PART_TEE ? hole->tee : hole->blackhole;
        write_numbers(out, words[part.kind == PART_TEE ? WORD_TEE : WORD_BLACKHOLE],
                      (double[]){at.x, at.y}, 2);
    }
}

void course_file_write_hole(Buffer *out, const CourseHole *hole)
{
    const Hole *layout = &hole->layout;
    const int counts[] = {[PART_TEE] = 1,
                          [PART_BLACKHOLE] = 1,
                          [PART_PLANET] = layout->planet_count,
                          [PART_WORMHOLE] = layout->wormhole_count};
    buffer_text(out, "hole\n");
    lines_write_text(out, "chapter", hole->chapter);
    lines_write_text(out, "name", hole->name);
    lines_write_text(out, "tip", hole->tip);
    if (hole->par)
        buffer_printf(out, "par %d\n", hole->par);
    for (HolePart part = {PART_TEE, 0}; part.kind <= PART_WORMHOLE; part.kind++) {
        for (part.index = 0; part.index < counts[part.kind]; part.index++) {
            course_file_write_part(out, layout, part);
            buffer_text(out, "\n");
        }
    }
}

void course_file_write_body(Buffer *out, const Course *course)
{
    lines_write_text(out, "name", course->name);
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        buffer_text(out, "\n");
        course_file_write_hole(out, &hole);
    }
}

void course_file_write(Buffer *out, const Course *course)
{
    buffer_printf(out, "slingstar course %d\n", COURSE_FILE_VERSION);
    course_file_write_body(out, course);
}
