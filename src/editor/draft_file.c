#include "editor/draft_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/rng.h"
#include "formats/course_file.h"
#include "generator/course_id.h"

#define HASH_DIGITS 16

/* The second is for when the data directory cannot be written. */
enum { IN_DATA, BESIDE_FILE, PLACE_COUNT };

/* The same however the file is reached, and whether or not it exists yet. */
static Path full_path(const char *path)
{
    const char *slash = strrchr(path, '/');
    Path full;
    if (realpath(path, full.text))
        return full;
    if (!realpath(path_directory(path).text, full.text))
        return path_format("%s", path);
    return path_format("%s/%s", full.text[1] ? full.text : "", slash ? slash + 1 : path);
}

static Path recovery_path(const Profile *profile, const char *path, int place)
{
    Path full = full_path(path);
    if (place == BESIDE_FILE)
        return path_format("%s.draft", full.text);
    return profile_path(profile, "drafts/%0*" PRIx64 ".draft", HASH_DIGITS,
                        hash_text(HASH_START, full.text));
}

/* Beside the course, the name may be that of some other file of the user's. */
static bool has_recovery(const Profile *profile, const char *path, int place)
{
    static const char header[] = "slingstar draft ";
    Buffer text = {0};
    bool found = file_read(recovery_path(profile, path, place).text, &text, &(Error){""}) &&
                 (place == IN_DATA || strncmp(text.bytes, header, strlen(header)) == 0);
    buffer_free(&text);
    return found;
}

static void remove_recovery(const DraftFile *file, int place)
{
    if (has_recovery(file->profile, file->path.text, place))
        unlink(recovery_path(file->profile, file->path.text, place).text);
}

void draft_file_remove_recovery(const DraftFile *file)
{
    for (int place = 0; place < PLACE_COUNT; place++)
        remove_recovery(file, place);
}

static uint64_t hash_bytes(const Buffer *bytes)
{
    uint64_t hash = HASH_START;
    /* Another program may have put anything there, zeros included. */
    for (size_t at = 0; at < bytes->size; at += strlen(bytes->bytes + at) + 1)
        hash = hash_int(hash_text(hash, bytes->bytes + at), (int64_t)at);
    return bytes->size ? hash : 0;
}

static bool expect_word(Lines *lines, const char *word)
{
    lines_next(lines);
    return lines_choice(lines, "word", &word, 1) == 0;
}

static bool read_base(Lines *lines, uint64_t *base)
{
    const char *word = lines_word(lines);
    if (strlen(word) != HASH_DIGITS || word[strspn(word, "0123456789abcdefABCDEF")])
        return lines_fail(lines, "the base must be %d hexadecimal digits", HASH_DIGITS);
    *base = strtoull(word, NULL, 16);
    return lines_end(lines);
}

bool draft_file_read(Lines *lines, void *into)
{
    DraftFile *file = into;
    if (!lines_header(lines, "draft", DRAFT_FILE_VERSION) || !expect_word(lines, "file") ||
        !expect_word(lines, "base") || !read_base(lines, &file->base))
        return false;
    /* The course is read here first, for the sake of a message's line number. */
    char *text = mem_string(lines->next);
    Course course = {0};
    bool ok = course_file_read(lines, &course) &&
              draft_parse(&file->draft, lines->file, text, strlen(text), lines->error);
    course_free(&course);
    free(text);
    return ok;
}

static bool same_text(const Draft *a, const Draft *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i <= a->count; i++)
        same = strcmp(a->pieces[i], b->pieces[i]) == 0;
    return same;
}

static void recover(DraftFile *file, int place)
{
    Path path = recovery_path(file->profile, file->path.text, place);
    DraftFile found = *file;
    if (!has_recovery(file->profile, file->path.text, place) ||
        profile_read(file->profile, path.text, draft_file_read, &found) != READ_WHOLE)
        return;
    found.recovered = !same_text(&found.draft, &file->draft);
    found.draft.saved = -1;
    draft_free(found.recovered ? &file->draft : &found.draft);
    if (found.recovered)
        *file = found;
    else
        remove_recovery(file, place);
}

/* Whether a course could be kept under this name, and be played from there. */
static bool check_name(const char *path, Error *error)
{
    struct stat status;
    CourseId course_id;
    if (!*path)
        return error_set(error, "the file needs a name");
    if (!course_id_parse(path, 0, &course_id, error) || course_id.kind != COURSE_FILE)
        return error_set(error,
                         "'%.200s' names a built-in course, not a file; copy it with "
                         "'slingstar course %.200s > FILE'",
                         path, path);
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return error_set(error, "%.400s: not a regular file", file_label(path));
    return true;
}

bool draft_file_open(DraftFile *file, Profile *profile, const char *path, Error *error)
{
    Buffer text = {0};
    *file = (DraftFile){profile, .path = path_format("%s", path)};
    bool ok = check_name(path, error) && (file_exists(path) ? file_read(path, &text, error)
                                                            : file_check_writable(path, error));
    if (ok && text.size == 0)
        draft_new(&file->draft);
    else if (ok)
        ok = draft_parse(&file->draft, path, text.bytes, text.size, error);
    file->base = hash_bytes(&text);
    buffer_free(&text);
    /* If both recovery files exist, the one beside the course is newer, because writing the other
     * removes it. */
    for (int place = BESIDE_FILE; ok && !file->recovered && place >= IN_DATA; place--)
        recover(file, place);
    return ok;
}

void draft_file_close(DraftFile *file)
{
    draft_free(&file->draft);
}

static bool is_own_path(const DraftFile *file, const char *path)
{
    return strcmp(full_path(path).text, full_path(file->path.text).text) == 0;
}

bool draft_file_would_replace(const DraftFile *file, const char *path)
{
    Buffer text = {0};
    Error error;
    bool would = check_name(path, &error) && file_exists(path) &&
                 (!file_read(path, &text, &error) || !is_own_path(file, path) ||
                  hash_bytes(&text) != file->base);
    buffer_free(&text);
    return would;
}

static bool check_target(const DraftFile *file, const char *path, Error *error)
{
    if (!check_name(path, error))
        return false;
    for (int place = 0; place < PLACE_COUNT && !is_own_path(file, path); place++)
        if (has_recovery(file->profile, path, place))
            return error_set(error, "%.400s has unsaved work of its own; edit it first", path);
    return true;
}

bool draft_file_save(DraftFile *file, const char *path, Error *error)
{
    Buffer text = {0};
    Course course = {0};
    draft_write(&text, &file->draft);
    bool ok = check_target(file, path, error) &&
              course_file_parse(&course, path, text.bytes, text.size, error) &&
              file_replace(path, &text, error);
    if (ok) {
        file_sweep(path);
        draft_file_remove_recovery(file);
        file->path = path_format("%s", path);
        file->base = hash_bytes(&text);
        file->draft.saved = file->draft.done;
    }
    course_free(&course);
    buffer_free(&text);
    return ok;
}

static bool write_recovery(const DraftFile *file, int place, const Buffer *text, Error *error)
{
    Path path = recovery_path(file->profile, file->path.text, place);
    if (place == BESIDE_FILE && file_exists(path.text) &&
        !has_recovery(file->profile, file->path.text, place))
        return error_set(error, "%.400s: %s", path.text, strerror(EEXIST));
    return profile_make_parents(file->profile, path.text, error) &&
           file_replace(path.text, text, error);
}

bool draft_file_write_recovery(const DraftFile *file)
{
    if (!draft_is_changed(&file->draft)) {
        draft_file_remove_recovery(file);
        return true;
    }
    Buffer text = {0};
    Error cause;
    buffer_printf(&text, "slingstar draft %d\n", DRAFT_FILE_VERSION);
    lines_write_text(&text, "file", full_path(file->path.text).text);
    buffer_printf(&text, "base %0*" PRIx64 "\n", HASH_DIGITS, file->base);
    draft_write(&text, &file->draft);
    bool kept = write_recovery(file, IN_DATA, &text, &cause);
    if (kept)
        remove_recovery(file, BESIDE_FILE);
    kept = kept || write_recovery(file, BESIDE_FILE, &text, &(Error){""});
    if (!kept)
        profile_notice(file->profile,
                       text_of("Unsaved work cannot be kept, so save often: %s", cause.text).text);
    buffer_free(&text);
    return kept;
}
