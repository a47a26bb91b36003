/* The screen of a time trial or a flight, which also shows a recorded run. */
#ifndef SCREENS_LAB_RACER_H
#define SCREENS_LAB_RACER_H

#include "draw/medal.h"
#include "lab_records/bests.h"
#include "screens/lab/lab.h"
#include "ui/menu.h"

#define RACER_STUCK_STEPS 60

/* Whose run the ghost is. The medals have their own values. */
typedef enum {
    GHOST_NEXT = MEDAL_NONE, /* the next medal to win, and after gold the player's best */
    GHOST_BRONZE = MEDAL_BRONZE,
    GHOST_SILVER = MEDAL_SILVER,
    GHOST_GOLD = MEDAL_GOLD,
    GHOST_BEST,
    GHOST_RIVAL, /* from a file */
    GHOST_NONE
} GhostKind;

/* A track's file, which is read again whenever it changes. */
typedef struct {
    Path path;     /* empty if there is none */
    uint64_t seen; /* its stamp; 0 while it is no plain file */
    Error fault;   /* of its latest state, or empty */
} TrackFile;

typedef struct {
    Cockpit cockpit;
    Challenge challenge;
    Medals medals;
    int index, count; /* in its list, if it has one */
    Race race, ghost;
    LabRun run;  /* the run under way, which is judged when it ends */
    LabRun best; /* of the earlier runs */
    LabRun ghost_run;
    TapeHead head;           /* on the ghost's tape, or in a replay on `given_tape` */
    GhostKind wanted, shown; /* the second is never GHOST_NEXT */
    Tape given_tape;         /* a rival's run, or the one being replayed */
    uint64_t given_hash;     /* of its challenge */
    TrackFile file;
    int stalled_steps; /* steps for which the engine has got the car nowhere */
    bool started;
    bool replaying; /* the vehicle follows `given_tape`, from `head`, and there is no ghost */
} Racer;

static inline bool racer_flies(const Racer *racer)
{
    return racer->challenge.kind == CHALLENGE_FLIGHT;
}

/* A recorded run may stop short of any ending. */
static inline bool racer_is_over(const Racer *racer)
{
    return racer->race.state != RACE_RUNNING ||
           (racer->replaying && racer->race.steps == racer->given_tape.steps);
}

static inline bool racer_has_next(const Racer *racer)
{
    return racer->race.state == RACE_FINISHED && racer->index + 1 < racer->count;
}

static inline bool racer_ghost_is_out(const Racer *racer)
{
    return racer->ghost.steps < racer->ghost_run.timing.steps;
}

/* race.c */
Racer *racer_open(App *app, const Challenge *challenge);
Racer *racer_push(App *app, const ScreenKind *kind, const Challenge *challenge);
/* Takes up the challenge afresh, with its medals, its best and its ghost. */
void racer_restart(Racer *racer);
/* One step under these controls, with its visual effects. */
void racer_step(Racer *racer, Stick stick);
void racer_close(Screen *screen);

/* race_ghost.c. A ghost that is chosen in mid-race is where it would have been by now. */
void racer_choose_ghost(Racer *racer, GhostKind wanted);
/* Takes over a run of the present challenge, and races it. */
void racer_add_rival(Racer *racer, Tape given_tape);
/* The time of its run; 0 if there is no such ghost. */
int racer_ghost_steps(const Racer *racer, GhostKind kind);
const char *racer_ghost_name(GhostKind kind);

/* race_menu.c */
void racer_open_menu(Racer *racer);

/* lab_menu.c: what follows a screen's own items in every Esc menu. Those start at LAB_MENU_IDS. */
#define LAB_MENU_IDS 100
void lab_menu_add_common_items(Menu *menu);
void lab_menu_choose(void *app, int id);

/* race_track.c. A track without a name takes its file's. */
bool racer_load_track(TrackFile *file, const char *path, Challenge *trial, Error *error);
/* Does nothing for a pipe. */
void racer_follow_track(Racer *racer, const TrackFile *file);
void racer_poll_track(Racer *racer);

/* race_replay.c. Takes over the tape. */
void lab_replay_open(App *app, const Challenge *challenge, Tape tape);

/* race_paint.c, for ScreenKind. */
void racer_scene(Screen *screen, Surface *surface);
void racer_draw(Screen *screen, Surface *surface);

/* race_card.c: the end of a race, as a card and as one line. */
void racer_paint_card(const Racer *racer);
Text racer_verdict(const Racer *racer);

#endif
