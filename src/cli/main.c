#include <signal.h>
#include <string.h>

#include "arcade/keys.h"
#include "cli/command.h"
#include "generator/course_id.h"
#include "golf/budget.h"
#include "io/pool.h"
#include "io/suggest.h"
#include "player/ranking.h"
#include "text/busy.h"
#include "text/console.h"

#define ANY INT32_MAX
#define HOLE OPTION_BIT(OPTION_HOLE)
#define JSON OPTION_BIT(OPTION_JSON)
#define PLAYING                                                                                    \
    (HOLE | OPTION_BIT(OPTION_NEW) | OPTION_BIT(OPTION_PLAYERS) | OPTION_BIT(OPTION_NAMES) |       \
     OPTION_BIT(OPTION_PRACTICE) | OPTION_BIT(OPTION_ENDLESS) | OPTION_BIT(OPTION_RECORD) |        \
     OPTION_BIT(OPTION_GHOST))
#define FILE_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_RECORD) | OPTION_BIT(OPTION_GHOST) | OPTION_BIT(OPTION_SCRIPT))

typedef struct {
    const char *name, *arguments, *help;
    Status (*run)(Invocation *call);
    int least, most; /* arguments */
    unsigned options;
    bool hosted; /* allowed on a shared box */
} Command;

static const Command title = {"the title menu", "", "", command_door, 0, 0, 0, true};

static const Command commands[] = {
    {"play", "COURSE", "play, or resume, a round", command_play, 0, 1, PLAYING, true},
    {"lab", "[brick|ship|car]", "the motion lab; also 'lab ship COURSE', 'lab X.track'",
     command_lab, 0, 2,
     HOLE | OPTION_BIT(OPTION_SCRIPT) | OPTION_BIT(OPTION_WATCH) | OPTION_BIT(OPTION_GHOST) | JSON,
     true},
    {"edit", "FILE", "the course editor", command_edit, 1, 1, 0, false},
    {"replay", "FILE", "watch a recorded round, or a run in the lab", command_replay, 1, 1, 0,
     false},
    {"course", "COURSE", "print the course as a course file", command_course, 1, 1, HOLE, false},
    {"sim", "COURSE SHOT...", "fly shots in a row", command_sim, 2, ANY,
     HOLE | JSON | OPTION_BIT(OPTION_TRACE), false},
    {"solve", "COURSE", "find a shortest fair solution of each hole", command_solve, 1, 1,
     HOLE | JSON, false},
    {"map", "COURSE [SHOT...]", "show how every shot from a lie ends", command_map, 1, ANY,
     HOLE | JSON, false},
    {"verify", "FILE [COURSE]", "say whether a recorded round is true", command_verify, 1, 2, JSON,
     false},
    {"code", "FILE", "print a course or a round as one line, to paste", command_code, 1, 1, HOLE,
     false},
    {"stats", "", "your records", command_stats, 0, 0, JSON, true},
    {"board", "[TABLE] [DATE]", "a shared box's leaderboards, with --host", command_board, 0, 2,
     JSON, true},
    {"admin", "TASK", "look after a shared box, with --host", command_admin, 1, 3,
     JSON | OPTION_BIT(OPTION_DRY_RUN), true},
};

static void write_help(Buffer *out)
{
    buffer_text(out, "Usage: slingstar [COMMAND] [OPTION]...\n"
                     "Gravity golf in a terminal. With no command, the title menu opens.\n\n"
                     "Commands:\n");
    for (int i = 0; i < COUNT(commands); i++)
        buffer_printf(out, "  %-6s %-17s %s\n", commands[i].name, commands[i].arguments,
                      commands[i].help);
    buffer_text(out,
                "\nCOURSE is tour, tour:2, daily, daily:YYYY-MM-DD, seed3:TEXT, a code:... or a\n"
                "file ('-' for standard input). Older generators are seed2:TEXT and seed:TEXT.\n"
                "TABLE is week, month, all, or box:NAME for one of the box's own courses.\n"
                "SHOT is ANGLE,POWER[,WAIT], such as 12.5,82.\n\nThe admin's tasks:\n");
    command_admin_describe(out);
    buffer_text(out, "\nOptions:\n");
    options_describe(out);
    buffer_text(out, "\nExit status: 0 done, 1 a negative answer, 2 bad usage or input.\n"
                     "The manual is slingstar(6); the file formats are in slingstar(5).\n");
}

static const Command *find_command(const Options *options, Error *error)
{
    const char *names[COUNT(commands)];
    if (options->word_count == 0)
        return &title;
    const char *word = options->words[0];
    for (int i = 0; i < COUNT(commands); i++)
        if (strcmp(names[i] = commands[i].name, word) == 0)
            return &commands[i];
    CourseId course_id;
    const char *nearest = suggest_nearest(word, names, COUNT(names));
    if (course_id_parse(word, 0, &course_id, error) && course_id.kind != COURSE_FILE)
        error_set(error, "unknown command '%.40s'; did you mean 'play %.40s'?", word, word);
    else if (nearest)
        error_set(error, "unknown command '%.40s'; did you mean '%s'?", word, nearest);
    else
        error_set(error, "unknown command '%.40s'; try --help", word);
    return NULL;
}

static bool is_interactive(const Command *command)
{
    return command == &title || command->run == command_play || command->run == command_lab;
}

static bool open_by_key(Profile *profile, const Command *command, const Options *options,
                        Error *error)
{
    const char *key = options->text[OPTION_KEY];
    char player[PLAYER_NAME_SIZE];
    if (options->text[OPTION_PLAYER])
        return error_set(error, "--key does not go with --player");
    if (strlen(key) > KEYS_LONGEST)
        return error_set(error, "--key takes a fingerprint, of up to %d bytes", KEYS_LONGEST);
    if (!profile_open_box(profile, options->text[OPTION_HOST], error))
        return false;
    profile->key = key;
    if (command == &title)
        return true;
    if (!keys_find(profile, key, player, error))
        return false;
    if (!*player)
        return error_set(error, "that key has no name yet: give no command, and choose one");
    profile_set_player(profile, player);
    return true;
}

static bool prepare(Invocation *call, const Command *command, Error *error)
{
    const Options *options = &call->options;
    const char *host = options->text[OPTION_HOST];
    call->arguments = options->words + 1;
    call->count = int_max(options->word_count - 1, 0);
    call->json = options->text[OPTION_JSON];
    if (call->count < command->least)
        return error_set(error, "missing argument: write %s %s", command->name, command->arguments);
    if (call->count > command->most)
        return error_set(error, "unexpected argument '%.40s'", call->arguments[command->most]);
    if (!options_check(options, command->options, command->name, error))
        return false;
    if (!host) {
        profile_open(&call->profile);
        if (options->text[OPTION_MANUAL_CLOCK])
            clock_make_manual(&call->profile.clock);
        return true;
    }
    if (!command->hosted)
        return error_set(error, "%s does not go with --host", command->name);
    if (!options_check(options, ~FILE_OPTIONS, "--host", error))
        return false;
    pool_limit_work(BUDGET_SEARCH_WORK);
    /* These two commands act for no player, so they need no name. */
    if (command->run == command_board || command->run == command_admin)
        return profile_open_hosted(&call->profile, host, "-", error);
    return options->text[OPTION_KEY]
               ? open_by_key(&call->profile, command, options, error)
               : profile_open_hosted(&call->profile, host, options->text[OPTION_PLAYER], error);
}

int main(int argc, char **argv)
{
    static Invocation call;
    Buffer text = {0};
    Error error;
    if (!options_parse(&call.options, argc, argv, &error))
        return (int)command_fail("%s", error.text);
    if (call.options.text[OPTION_HELP])
        write_help(&text);
    else if (call.options.text[OPTION_VERSION])
        buffer_text(&text, "slingstar " PACKAGE_VERSION "\n"
                           "Copyright (C) 2026 The Slingstar contributors\n"
                           "MIT licence: this is free software, and comes with no warranty.\n");
    if (text.size > 0) {
        console_print(&text);
        return STATUS_DONE;
    }
    const Command *command = find_command(&call.options, &error);
    const char *now = call.options.text[OPTION_NOW];
    if (!command || !prepare(&call, command, &error) ||
        (now && !clock_set(&call.profile.clock, now, &error)))
        return (int)command_fail("%s", error.text);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is one more way for a write to fail */
    if (call.options.text[OPTION_JSON])
        busy_set_quiet();
    bool in = !profile_is_hosted(&call.profile) || !is_interactive(command) ||
              door_enter(&call.door, &call.profile);
    if (in && (command == &title || command->run == command_play))
        ranking_recover(&call.profile);
    Status status = in ? command->run(&call) : command_refuse_entry(&call);
    door_leave(&call.door);
    console_print_notices(&call.profile, &(Events){0});
    profile_close(&call.profile);
    return (int)status;
}
