/* A draft and its two files: the course file, which only a save touches, and the recovery file,
 * which holds unsaved work for as long as there is any. See slingstar(5). */
#ifndef EDITOR_DRAFT_FILE_H
#define EDITOR_DRAFT_FILE_H

#include "editor/draft.h"
#include "player/profile.h"

#define DRAFT_FILE_VERSION 1

typedef struct {
    Profile *profile; /* borrowed */
    Path path;        /* as it was given */
    Draft draft;
    uint64_t base;  /* a hash of the file's bytes as they were read or saved; 0 if it had none */
    bool recovered; /* the draft is an earlier editor's unsaved work */
} DraftFile;

/* A file that is missing or empty gives a new course. On failure there is nothing to close. */
bool draft_file_open(DraftFile *file, Profile *profile, const char *path, Error *error);

/* Leaves the recovery file as it is. */
void draft_file_close(DraftFile *file);

/* Whether saving to `path` would replace bytes that this draft did not come from. */
bool draft_file_would_replace(const DraftFile *file, const char *path);

/* Saves whatever is there, after which `path` is the draft's file. */
bool draft_file_save(DraftFile *file, const char *path, Error *error);

/* Brings the recovery file up to date, or removes it if nothing is unsaved. A failure becomes a
 * notice. */
bool draft_file_write_recovery(const DraftFile *file);

/* Removes the recovery file. */
void draft_file_remove_recovery(const DraftFile *file);

/* Reads a recovery file into the `draft` and `base` of a DraftFile. */
bool draft_file_read(Lines *lines, void *file);

#endif
