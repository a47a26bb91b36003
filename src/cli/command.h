/* What every command gets, and how it answers. Each has a file of its own. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "arcade/door.h"
#include "cli/options.h"
#include "lab/vehicle.h"
#include "player/profile.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_BAD } Status;

/* One run of the program: its command line, and the player that it runs for. */
typedef struct {
    Options options;
    char **arguments; /* those after the command's name; their count has been checked */
    int count;
    bool json;
    Profile profile;
    Door door; /* on a shared box */
} Invocation;

/* Prints "slingstar: ..." on standard error, made safe for a terminal. Returns STATUS_BAD. */
Status command_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Loads the course that the first argument names, or only that hole of it. These loaders print the
 * reason when they fail. */
bool command_load_course(Invocation *call, int hole, Course *course);
/* The hole that --hole names, or else the first. */
bool command_load_hole(Invocation *call, CourseHole *hole);

/* The round that the first argument names. `read` is as for catalog_round. */
bool command_load_round(Invocation *call, LinesReader *read, Record *record);

/* The title, after whatever a shared box has to ask or say first. */
Status command_door(Invocation *call);
/* Tells the player why a shared box has refused the session. */
Status command_refuse_entry(Invocation *call);
Status command_title(Invocation *call);
Status command_play(Invocation *call);
Status command_replay(Invocation *call);
Status command_lab(Invocation *call);
Status command_lab_script(Invocation *call, const char *path, VehicleKind kind);
Status command_edit(Invocation *call);
Status command_course(Invocation *call);
Status command_sim(Invocation *call);
Status command_solve(Invocation *call);
Status command_map(Invocation *call);
Status command_verify(Invocation *call);
Status command_code(Invocation *call);
Status command_stats(Invocation *call);
Status command_board(Invocation *call);
Status command_admin(Invocation *call);
/* The admin's tasks, for the help. */
void command_admin_describe(Buffer *out);

#endif
