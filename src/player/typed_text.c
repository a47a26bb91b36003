#include "player/typed_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "generator/course_id.h"
#include "generator/generator.h"
#include "io/utf8.h"
#include "player/catalog.h"

#define BLANKS " \t\r\n"
#define FIRST_TAGGED 2 /* generator */
#define MOST_TAGS 8    /* that are tried in one message, since each costs a hash for every word */
#define SOFT_HYPHEN 0xad
#define ARABIC_LETTER_MARK 0x61c

static const char *after(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* Keeps the line ends. Joiners stay too, since they spell words and emoji. */
static Buffer cleaned(const char *text)
{
    Buffer plain = {0};
    Buffer out = {0};
    encoding_clean(&plain, text, strlen(text));
    buffer_text(&out, "");
    for (const char *at = buffer_string(&plain); *at;) {
        uint32_t code = utf8_next(&at);
        bool invisible = code == SOFT_HYPHEN || code == ARABIC_LETTER_MARK ||
                         (code != '\n' && utf8_is_unsafe(code));
        if (!invisible && (out.size || (code != ' ' && code != '\n')))
            utf8_add(&out, code);
    }
    while (out.size && strchr(BLANKS, out.bytes[out.size - 1]))
        out.bytes[--out.size] = '\0';
    buffer_free(&plain);
    return out;
}

static void add_as_line(Buffer *out, const char *text)
{
    buffer_text(out, text);
    for (char *end = out->bytes; (end = strchr(end, '\n'));)
        *end = ' ';
}

/* Undoes what a terminal does to a dropped file's name: a shell's quotes or backslashes, or a URL,
 * and a space after it. A quote mark inside a name that does not begin with one is itself. */
static Path unquoted(const char *text)
{
    Path path = {""};
    size_t size = 0;
    size_t kept = 0;
    char quote = 0;
    text += strspn(text, BLANKS);
    bool quoted = *text == '\'' || *text == '"';
    const char *url = after(text + quoted, "file://");
    if (url) {
        quote = (char)(quoted ? *text : '\0');
        text = url + strcspn(url, "/");
    }
    for (; *text && size + 1 < sizeof path.text; text++) {
        char byte = *text;
        if (quote ? byte == quote : quoted && strchr("'\"", byte)) {
            quote = (char)(quote ? '\0' : byte);
            continue;
        }
        bool blank = !quote && strchr(BLANKS, byte);
        if (byte == '\\' && quote != '\'' && text[1] && !isalnum((unsigned char)text[1])) {
            byte = *++text;
        } else if (url && byte == '%' && strspn(text + 1, "0123456789abcdefABCDEF") >= 2) {
            byte = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        path.text[size++] = byte;
        kept = blank ? kept : size;
    }
    path.text[kept] = '\0';
    const char *home = getenv("HOME");
    return home && after(path.text, "~/") ? path_format("%s%s", home, path.text + 1) : path;
}

/* The most literal reading that names a file wins, so that any name can be opened. */
static bool find_file(Path *path, const char *raw, const char *line, int allowed)
{
    const Path readings[] = {path_format("%s", raw), unquoted(raw), path_format("%s", line),
                             unquoted(line)};
    for (int i = 0; i < COUNT(readings); i++) {
        *path = readings[i];
        if (allowed & TYPED_WITH_FILES && file_exists(path->text))
            return true;
    }
    return false;
}

static bool mean(TypedText *typed, TypedKind kind, const char *meaning)
{
    typed->kind = kind;
    buffer_clear(&typed->meaning);
    buffer_text(&typed->meaning, meaning);
    return true;
}

static bool read_code(TypedText *typed, const char *text)
{
    CodeSearch search = {0};
    code_search_add(&search, text);
    CodeState state = search.state;
    if (state == CODE_WHOLE && strlen(text) <= MESSAGE_MOST_BYTES) {
        size_t letters = 0;
        mean(typed, TYPED_CODE, CODE_PREFIX);
        buffer_text(&typed->meaning, code_search_letters(&search));
        for (const char *at = text; *at; at++)
            letters += isalnum((unsigned char)*at) != 0;
        typed->is_message =
            letters != typed->meaning.size - (strchr(text, ':') ? 1 : strlen(CODE_PREFIX));
    } else if (state != CODE_ABSENT) {
        mean(typed, TYPED_CODE, text);
    }
    code_search_free(&search);
    return state != CODE_ABSENT;
}

static const char *find_tag(const char *text)
{
    while ((text = strstr(text, " #"))) {
        int size = 2;
        while (isalnum((unsigned char)text[size]))
            size++;
        if (size == SEED_TAG_SIZE)
            break;
        text += size;
    }
    return text;
}

/* What follows the prefix of a generator whose seeds have tags; or NULL. */
static const char *after_tagged_prefix(const char *text)
{
    const char *rest = NULL;
    for (int version = FIRST_TAGGED; generator_find(version) && !rest; version++)
        rest = after(text, generator_find(version)->seed_prefix);
    return rest;
}

/* The tag tells which generator is meant. */
static bool has_tag(const char *seed, const char *tag, CourseId *id)
{
    for (int version = FIRST_TAGGED; generator_find(version); version++) {
        Text name =
            text_of("%s%.*s", generator_find(version)->seed_prefix, (int)(tag - seed), seed);
        if (course_id_parse(name.text, 0, id, &(Error){""}) && after(tag, course_id_tag(id).text))
            return true;
    }
    return false;
}

/* The tag itself tells where among the words before it the seed begins. One that fits none is a
 * fault, unless it may well be part of a seed: all digits, or in small letters after the prefix. */
static bool read_tagged_seed(TypedText *typed, const char *text, bool is_title)
{
    const char *named = after_tagged_prefix(text);
    const char *start = named ? named : text;
    const char *wrong = NULL;
    const char *tag = start;
    CourseId id;
    for (int i = 0; i < MOST_TAGS && (tag = find_tag(tag)); i++, tag += SEED_TAG_SIZE) {
        for (const char *seed = tag - start > SEED_MAX_BYTES ? tag - SEED_MAX_BYTES : start;
             seed < tag; seed++) {
            bool begins = seed == start || (!named && strchr(" \n:\"'`(", seed[-1]));
            if (begins && has_tag(seed, tag, &id)) {
                typed->is_message =
                    tag[SEED_TAG_SIZE] || (seed != start && seed != after(text, "Seed "));
                return mean(typed, TYPED_COURSE, id.name);
            }
        }
        for (int at = 2; at < SEED_TAG_SIZE; at++)
            if (is_title || isupper((unsigned char)tag[at]) ||
                (!named && islower((unsigned char)tag[at])))
                wrong = tag;
    }
    if (wrong)
        error_set(&typed->fault,
                  "the tag%.*s does not match the seed before it, so check the spelling of both; "
                  "if it is part of the seed, type " NEWEST_SEEDS " and all of it in small letters",
                  SEED_TAG_SIZE, wrong);
    return wrong && mean(typed, TYPED_FAULT, "");
}

static bool read_daily(TypedText *typed, const char *title)
{
    const char *rest = after(title, "DAILY ");
    Text date = text_of("%.10s", rest ? rest : "");
    return day_parse(date.text, &(Day){0}) &&
           mean(typed, TYPED_COURSE, text_of("daily:%s", date.text).text);
}

/* The course's title on the first line of what share_write gives, without the caveats after it. */
static Text shared_title(const char *heading)
{
    const char *endless = after(heading, "endless, ");
    heading = endless ? endless : heading;
    Text title = text_of("%.*s", (int)strcspn(heading, "\n"), heading);
    char *caveats = strrchr(title.text, '(');
    if (!caveats || caveats == title.text)
        return title;
    bool known = after(caveats + 1, "practice") || after(caveats + 1, "unranked");
    for (int help = 0; help < HELP_COUNT; help++)
        known |= after(caveats + 1, round_help_names[help]) != NULL;
    if (known)
        caveats[-1] = '\0';
    return title;
}

static bool read_share_text(TypedText *typed, const char *text)
{
    const char *heading = strstr(text, "Slingstar ");
    if (!heading)
        return false;
    Text title = shared_title(heading + strlen("Slingstar "));
    const char *seed = after(title.text, "Seed ");
    if (read_daily(typed, title.text) || (seed && read_tagged_seed(typed, title.text, true)))
        return true;
    if (seed) /* only the first generator's have no tag */
        return mean(typed, TYPED_COURSE, text_of("seed:%s", seed).text);
    for (const Tour *tour = tours; tour < tours + TOURS; tour++) {
        Course course;
        catalog_tour(tour, &course);
        bool same = strcmp(course.name, title.text) == 0;
        course_free(&course);
        if (same)
            return mean(typed, TYPED_COURSE, tour->name);
    }
    error_set(&typed->fault, "that score is of a course file, so ask for the file or its code");
    return strstr(heading, " points, ") && mean(typed, TYPED_FAULT, "");
}

static void read_meaning(TypedText *typed, const char *raw, int allowed)
{
    Buffer text = cleaned(raw);
    CourseId id;
    typed->is_message = false;
    mean(typed, TYPED_WORDS, "");
    add_as_line(&typed->meaning, text.bytes);
    const char *line = typed->meaning.bytes;
    const char *path = typed->path.text;
    bool exists = find_file(&typed->path, raw, line, allowed);
    if (!course_id_parse(line, 0, &id, &(Error){""}) || id.kind != COURSE_FILE) {
        typed->kind = TYPED_COURSE;
        if (after_tagged_prefix(line))
            read_tagged_seed(typed, text.bytes, false);
    } else if (exists && (strpbrk(path, "./:") || strcmp(path, line) != 0)) {
        mean(typed, TYPED_FILE, path);
    } else if (!read_code(typed, text.bytes) &&
               !(typed->is_message = read_share_text(typed, text.bytes)) &&
               !read_daily(typed, text.bytes) && !read_tagged_seed(typed, text.bytes, false)) {
        if (*path == '/' || after(path, "./") || after(path, "../"))
            mean(typed, TYPED_FILE, path);
    }
    buffer_free(&text);
}

/* The length of the text mode's command at the start, if it is one that takes a COURSE or a code.
 */
static size_t command_size(const char *text)
{
    static const char *const commands[] = {"race ", "watch ", "practice ", "endless ", "ghost "};
    const char *rest = after(text, "players ");
    rest = rest && isdigit((unsigned char)*rest) && rest[1] == ' ' ? rest + 2 : NULL;
    for (int i = 0; !rest && i < COUNT(commands); i++)
        rest = after(text, commands[i]);
    return rest ? (size_t)(rest - text) - 1 : 0;
}

void typed_text_read(TypedText *typed, const char *text, int allowed)
{
    Buffer clean = cleaned(text);
    size_t size = allowed & TYPED_WITH_COMMANDS ? command_size(clean.bytes) : 0;
    *typed = (TypedText){0};
    add_as_line(&typed->line, clean.bytes);
    if (size)
        read_meaning(typed, (command_size(text) ? text : clean.bytes) + size + 1, allowed);
    if (size && !typed->is_message)
        text_format(typed->command, sizeof typed->command, "%.*s", (int)size, clean.bytes);
    else
        read_meaning(typed, text, allowed);
    buffer_free(&clean);
}

void typed_text_free(TypedText *typed)
{
    buffer_free(&typed->line);
    buffer_free(&typed->meaning);
}

bool typed_text_is_pasted(const char *text)
{
    TypedText typed;
    typed_text_read(&typed, text, 0);
    typed_text_free(&typed);
    return typed.kind == TYPED_CODE || typed.is_message;
}
