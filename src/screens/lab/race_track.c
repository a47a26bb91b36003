/* A time trial on a track from a file, which follows that file as it is edited. */
#include <string.h>

#include "formats/lab_files.h"
#include "screens/lab/racer.h"

#define POLL_INTERVAL (250 * MILLISECOND)

/* 0 unless it is a plain file, so that a pipe is never read twice. */
static uint64_t stamp_of(const char *path)
{
    struct stat status;
    bool plain = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return plain ? file_stamp(&status) : 0;
}

static bool read_track(const char *path, Challenge *trial, Error *error)
{
    if (!lines_load(path, track_file_read, trial, error))
        return false;
    if (!*trial->name)
        text_format(trial->name, sizeof trial->name, "%s", file_short_label(path));
    return true;
}

bool racer_load_track(TrackFile *file, const char *path, Challenge *trial, Error *error)
{
    *file = (TrackFile){path_format("%s", path), .seen = stamp_of(path)};
    return read_track(path, trial, error);
}

void racer_follow_track(Racer *racer, const TrackFile *file)
{
    if (!file->seen)
        return;
    racer->file = *file;
    racer->cockpit.screen.alarm = app_now(racer->cockpit.screen.app) + POLL_INTERVAL;
}

/* A change of name or of comments leaves the race running. */
static void use_reloaded_track(Racer *racer, const Challenge *trial)
{
    App *app = racer->cockpit.screen.app;
    bool same = challenge_hash(trial) == challenge_hash(&racer->challenge);
    racer->challenge = *trial;
    if (!same) {
        tape_free(&racer->best.tape);
        tape_free(&racer->run.tape);
        racer->best = racer->run = (LabRun){0};
        racer_restart(racer);
    }
    bool lost = racer->wanted == GHOST_RIVAL && racer->shown != GHOST_RIVAL;
    app_toast(app, "Reloaded %s%s", racer->file.path.text,
              lost ? ". Your rival's run is of the track as it was." : "");
}

void racer_poll_track(Racer *racer)
{
    Screen *screen = &racer->cockpit.screen;
    TrackFile *file = &racer->file;
    uint64_t now = stamp_of(file->path.text);
    Challenge trial;
    Error error;
    screen->alarm = app_now(screen->app) + POLL_INTERVAL;
    if (now == file->seen)
        return;
    file->seen = now;
    if (!now) {
        error_set(&error, "%.400s: the file has gone", file->path.text);
    } else if (read_track(file->path.text, &trial, &error)) {
        *file->fault.text = '\0';
        use_reloaded_track(racer, &trial);
        return;
    }
    error_set(&file->fault, "%.580s (this is the last good track)", error.text);
    *screen->app->toast.text = '\0';
    app_announce(screen->app, file->fault.text);
}
