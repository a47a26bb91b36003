#include "arcade/sshd_config.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "arcade/accounts.h"
#include "io/file.h"

/* Without a port, sshd refuses to judge a Match LocalPort. */
#define ASK_SSHD "PATH=$PATH:/usr/sbin:/sbin; exec sshd -T -C \"user=$1,lport=22\""
#define MOST_NAMED 3 /* accounts in one line */

typedef enum { FAULT, UNCHECKED } FindingKind;

/* One mistake often touches many accounts, and is then told once. */
typedef struct {
    FindingKind kind;
    Text what;
    NameList accounts;
} Finding;

typedef struct {
    const char *directory;
    struct stat top;
    Finding *findings;
    int finding_count;
    int players, open_doors; /* accounts */
    bool served;
} Audit;

/* What is known of one account. */
typedef struct {
    Audit *audit;
    const Account *account;
    Buffer settings; /* a line for each, as sshd prints them */
    int commands;    /* forced commands, right or wrong */
    bool restricted; /* each way in is a key with the option `restrict` */
} Login;

static void report(const Login *login, FindingKind kind, Text what)
{
    Audit *audit = login->audit;
    int i = 0;
    while (i < audit->finding_count && strcmp(audit->findings[i].what.text, what.text) != 0)
        i++;
    if (i == audit->finding_count) {
        audit->findings = mem_grow(audit->findings, audit->finding_count++, sizeof(Finding));
        audit->findings[i] = (Finding){kind, what, {0}};
    }
    if (list_count(&audit->findings[i].accounts, login->account->name) == 0)
        list_add(&audit->findings[i].accounts, login->account->name);
}

static void write_finding(Buffer *out, const Finding *finding)
{
    const NameList *accounts = &finding->accounts;
    buffer_text(out, finding->kind == FAULT ? "sshd" : "Not checked");
    for (int i = 0; i < int_min(accounts->count, MOST_NAMED); i++)
        buffer_printf(out, i == 0 ? ", for %s" : ", %s", accounts->at[i]);
    if (accounts->count > MOST_NAMED)
        buffer_printf(out, " and %d more", accounts->count - MOST_NAMED);
    buffer_printf(out, ": %s\n", finding->what.text);
}

/* The value, or "none", which is also sshd's word for one that is not set. */
static Path setting(const Login *login, const char *keyword)
{
    Text start = text_of("\n%s ", keyword);
    const char *found = strcasestr(buffer_string(&login->settings), start.text);
    const char *value = found ? found + strlen(start.text) : "none";
    return path_format("%.*s", (int)strcspn(value, "\n"), value);
}

static bool is_set_to(const Login *login, const char *keyword, const char *value)
{
    return strcmp(setting(login, keyword).text, value) == 0;
}

/* Splits a command at its blanks and takes off its quotes, as sshd and the shell both do. Returns
 * false if a shell would do more with it than run those words. */
static bool split_words(const char *text, NameList *words)
{
    Buffer word = {0};
    bool plain = true;
    while (*(text += strspn(text, " \t"))) {
        for (char quote = 0; *text && (quote || !strchr(" \t", *text)); text++) {
            if (quote ? *text == quote : *text == '"' || *text == '\'') {
                quote = (char)(quote ? '\0' : *text);
                continue;
            }
            if (*text == '\\' && quote != '\'' && text[1])
                text++;
            else if (quote != '\'' && strchr(quote ? "$`" : "$`;&|<>()~#", *text))
                plain = false;
            buffer_add(&word, text, 1);
        }
        list_add(words, buffer_string(&word));
        buffer_clear(&word);
    }
    buffer_free(&word);
    return plain;
}

/* The options at the start of a line of authorized_keys. */
typedef struct {
    Path command; /* or empty */
    bool restricted;
} KeyOptions;

static KeyOptions read_key_options(const char *line)
{
    KeyOptions options = {0};
    Buffer option = {0};
    do {
        for (bool quoted = false; *line && (quoted || !strchr(", \t", *line)); line++) {
            if (*line == '"') {
                quoted = !quoted;
                continue;
            }
            line += line[0] == '\\' && line[1] == '"';
            buffer_add(&option, line, 1);
        }
        options.restricted |= strcasecmp(buffer_string(&option), "restrict") == 0;
        if (strncasecmp(buffer_string(&option), "command=", strlen("command=")) == 0)
            options.command = path_format("%s", option.bytes + strlen("command="));
        buffer_clear(&option);
    } while (*line++ == ',');
    buffer_free(&option);
    return options;
}

static Path from_home(const Login *login, const char *path)
{
    return *path == '/' ? path_format("%s", path)
                        : path_format("%s/%s", login->account->home, path);
}

/* Whether the command's --host is DIR, by any path. */
static bool names_the_box(const Login *login, const char *command)
{
    NameList words = {0};
    const char *host = NULL;
    struct stat status;
    split_words(command, &words);
    for (int i = 0; i < words.count; i++)
        if (strcmp(words.at[i], "--host") == 0 && i + 1 < words.count)
            host = words.at[++i];
        else if (strncmp(words.at[i], "--host=", strlen("--host=")) == 0)
            host = words.at[i] + strlen("--host=");
    bool same = host && *host && stat(from_home(login, host).text, &status) == 0 &&
                status.st_dev == login->audit->top.st_dev &&
                status.st_ino == login->audit->top.st_ino;
    login->audit->served |= same;
    list_free(&words);
    return same;
}

/* With --version, the game reads its options and then ends before it touches a file. */
static void check_command(Login *login, const char *where, const char *command)
{
    NameList words = {0};
    Buffer said = {0};
    login->commands++;
    if (!split_words(command, &words))
        report(login, UNCHECKED, text_of("%s is more than a plain command: %s", where, command));
    else if (!names_the_box(login, command))
        report(login, FAULT,
               text_of("%s has no --host %s: %s", where, login->audit->directory, command));
    else if (account_run(login->account, "eval \"$1 --version\"", command, &said) != 0 ||
             strncmp(buffer_string(&said), "slingstar ", strlen("slingstar ")) != 0)
        report(login, FAULT,
               text_of("%s does not start the game: %.*s", where,
                       (int)strcspn(buffer_string(&said), "\n"), buffer_string(&said)));
    buffer_free(&said);
    list_free(&words);
}

static void check_key(Login *login, const char *where, const char *line)
{
    KeyOptions options = read_key_options(line);
    login->restricted &= options.restricted;
    if (*options.command.text)
        check_command(login, where, options.command.text);
    else
        report(login, FAULT, text_of("%s has no command=, so it gives a shell", where));
}

static Path key_file_path(const Login *login, const char *pattern)
{
    const Account *account = login->account;
    Buffer path = {0};
    for (; *pattern; pattern++) {
        char token = (char)(*pattern == '%' && pattern[1] ? *++pattern : '\0');
        if (token == 'h' || token == 'u')
            buffer_text(&path, token == 'h' ? account->home : account->name);
        else if (token == 'U')
            buffer_printf(&path, "%lu", (unsigned long)account->uid);
        else
            buffer_add(&path, pattern, 1);
    }
    Path whole = from_home(login, buffer_string(&path));
    buffer_free(&path);
    return whole;
}

/* Like sshd, this reads the file as the account. */
static void check_key_file(Login *login, const char *path)
{
    Buffer text = {0};
    struct stat status;
    if (stat(path, &status) != 0)
        return;
    if (is_set_to(login, "StrictModes", "yes") &&
        (status.st_mode & (S_IWGRP | S_IWOTH) ||
         (status.st_uid != 0 && status.st_uid != login->account->uid)))
        report(login, FAULT, text_of("%s is ignored, since another account can write to it", path));
    if (!S_ISREG(status.st_mode) ||
        account_run(login->account, "exec cat \"$1\"", path, &text) != 0) {
        report(login, FAULT, text_of("%s is not a file that the account can read", path));
        buffer_free(&text);
    }
    int number = 1;
    for (char *rest = text.bytes; rest; number++) {
        const char *line = strsep(&rest, "\n");
        line += strspn(line, " \t\r");
        if (*line && *line != '#')
            check_key(login, text_of("%s:%d", path, number).text, line);
    }
    buffer_free(&text);
}

/* The line with which the open door's `echo` admits every key. It is empty for other programs. */
static Path open_door_line(const Login *login)
{
    NameList words = {0};
    split_words(setting(login, "AuthorizedKeysCommand").text, &words);
    bool echoes = words.count > 1 && strcmp(file_short_label(words.at[0]), "echo") == 0;
    Path line = path_format("%s", echoes ? words.at[1] : "");
    list_free(&words);
    return line;
}

static void check_open_door(Login *login, const char *line)
{
    NameList words = {0};
    split_words(setting(login, "AuthorizedKeysCommand").text, &words);
    check_key(login, "AuthorizedKeysCommand", line);
    if (access(words.at[0], X_OK) != 0)
        report(login, FAULT, text_of("AuthorizedKeysCommand cannot run %s", words.at[0]));
    if (words.count < 4 || strcmp(words.at[2], "%t") != 0 || strcmp(words.at[3], "%k") != 0)
        report(login, FAULT, text_of("AuthorizedKeysCommand admits no key; end it with %%t %%k"));
    if (!strstr(line, "--key") || !strstr(line, "%f"))
        report(login, FAULT, text_of("all visitors are one player; give the game --key '%%f'"));
    if (is_set_to(login, "AuthorizedKeysCommandUser", "none"))
        report(login, FAULT,
               text_of("no visitor can log in; set AuthorizedKeysCommandUser nobody"));
    list_free(&words);
}

static void check_keys(Login *login, const char *open_door)
{
    NameList files = {0};
    login->restricted = true;
    if (*open_door) {
        check_open_door(login, open_door);
    } else if (!is_set_to(login, "AuthorizedKeysCommand", "none")) {
        login->commands++;
        report(login, UNCHECKED, text_of("what AuthorizedKeysCommand lets a key do"));
    }
    if (!is_set_to(login, "AuthorizedKeysFile", "none"))
        split_words(setting(login, "AuthorizedKeysFile").text, &files);
    for (int i = 0; i < files.count; i++)
        check_key_file(login, key_file_path(login, files.at[i]).text);
    list_free(&files);
}

/* Where only the keys have commands, any other way in leads to a shell. */
static void check_other_ways_in(const Login *login)
{
    static const char *const methods[] = {"PasswordAuthentication", "KbdInteractiveAuthentication",
                                          "HostbasedAuthentication", "GSSAPIAuthentication"};
    for (int i = 0; i < COUNT(methods); i++)
        if (is_set_to(login, methods[i], "yes") &&
            !is_set_to(login, "AuthenticationMethods", "publickey"))
            report(login, FAULT,
                   text_of("a login without a key gets a shell; "
                           "set AuthenticationMethods publickey"));
    if (!is_set_to(login, "PubkeyAuthentication", "yes"))
        report(login, FAULT, text_of("no key can log in; set PubkeyAuthentication yes"));
    if (!is_set_to(login, "TrustedUserCAKeys", "none"))
        report(login, UNCHECKED, text_of("what a certificate of TrustedUserCAKeys may do"));
}

static void check_session(const Login *login)
{
    static const struct {
        const char *keyword, *wrong, *fault;
    } rules[] = {
        {"DisableForwarding", "no", "players may forward ports; set DisableForwarding yes"},
        {"PermitUserRC", "yes", "~/.ssh/rc may run before the game; set PermitUserRC no"},
        {"PermitTTY", "no", "players get no terminal; set PermitTTY yes"},
        {"MaxSessions", "0", "no session can begin; set MaxSessions 1"},
    };
    static const char *const obstacles[] = {"AllowUsers", "AllowGroups",     "DenyUsers",
                                            "DenyGroups", "ChrootDirectory", "RefuseConnection"};
    const char *shell = login->account->shell;
    for (int i = 0; i < COUNT(rules); i++)
        if (is_set_to(login, rules[i].keyword, rules[i].wrong))
            report(login, FAULT, text_of("%s", rules[i].fault));
    for (int i = 0; i < COUNT(obstacles); i++)
        if (!is_set_to(login, obstacles[i], "none") && !is_set_to(login, obstacles[i], "no"))
            report(login, UNCHECKED, text_of("whether %s keeps players out", obstacles[i]));
    if (!login->restricted && (is_set_to(login, "X11Forwarding", "yes") ||
                               is_set_to(login, "AllowAgentForwarding", "yes")))
        report(login, UNCHECKED,
               text_of("whether X11 or an agent is forwarded, as before OpenSSH 10.0; "
                       "set X11Forwarding no and AllowAgentForwarding no"));
    Buffer said = {0};
    if (account_run(login->account, "exec \"$1\" -c :", shell, &said) != 0)
        report(login, FAULT, text_of("the login shell, %s, runs no command; use /bin/sh", shell));
    buffer_free(&said);
}

static void check_login(Login *login)
{
    Audit *audit = login->audit;
    const Account *account = login->account;
    bool shared = audit->top.st_gid != 0 && audit->top.st_mode & S_IWGRP;
    bool member = shared && account_is_in(account, audit->top.st_gid);
    bool player = account->uid != 0 && (member || account->uid == audit->top.st_uid);
    Path forced = setting(login, "ForceCommand");
    Path open_door = open_door_line(login);
    if (names_the_box(login, read_key_options(open_door.text).command.text) &&
        (!player || audit->open_doors++ > 0))
        report(login, FAULT,
               text_of("AuthorizedKeysCommand lets any key into other accounts; put it under a "
                       "Match User that names only the owner of %s",
                       audit->directory));
    if (!player) {
        if (names_the_box(login, forced.text))
            report(login, FAULT,
                   text_of("ForceCommand takes in accounts that are not in the group of %s",
                           audit->directory));
        return;
    }
    bool by_keys = strcmp(forced.text, "none") == 0;
    /* A folder that a group shares may belong to its admin, who keeps a shell. */
    if (shared && !member && by_keys && !*open_door.text &&
        !strstr(setting(login, "AuthorizedKeysFile").text, "slingstar"))
        return;
    audit->players++;
    if (by_keys)
        check_keys(login, open_door.text);
    else
        check_command(login, "ForceCommand", forced.text);
    if (login->commands == 0) {
        report(login, FAULT,
               text_of("nothing forces the game, so whoever logs in gets a shell; the recipe's "
                       "Match block is missing or ignored, or it lists no key"));
        return;
    }
    if (by_keys)
        check_other_ways_in(login);
    check_session(login);
}

static void check_account(void *audit, const Account *account)
{
    Login login = {.audit = audit, .account = account};
    if (account_run(NULL, ASK_SSHD, account->name, &login.settings) == 0)
        check_login(&login);
    else
        report(&login, FAULT, text_of("%s", buffer_string(&login.settings)));
    buffer_free(&login.settings);
}

/* sshd answers for one connection at a time, but its debugging lines quote each Match it tries. */
static bool depends_on_connection(char *debugging)
{
    static const char *const criteria[] = {"Address", "Host", "LocalAddress", "LocalPort",
                                           "RDomain"};
    static const char start[] = "checking match for '";
    for (char *rest = debugging; rest && (rest = strstr(rest, start));) {
        rest += strlen(start);
        for (char *match = strsep(&rest, "'"); match;) {
            const char *word = strsep(&match, " \t=");
            for (int i = 0; i < COUNT(criteria); i++)
                if (strcasecmp(word, criteria[i]) == 0)
                    return true;
        }
    }
    return false;
}

static bool sshd_answers(Buffer *faults, Buffer *unchecked)
{
    Buffer said = {0};
    if (geteuid() != 0) {
        buffer_text(unchecked, "Not checked: sshd, which only root can ask; run this as root\n");
        return false;
    }
    int status = account_run(NULL, ASK_SSHD, "root", &said);
    if (status == SCRIPT_NOT_FOUND)
        buffer_text(unchecked, "Not checked: sshd, which is not in PATH, /usr/sbin or /sbin\n");
    else if (status != 0)
        buffer_printf(faults, "sshd -T fails, so no account was checked: %.*s\n",
                      (int)strcspn(buffer_string(&said), "\r\n"), buffer_string(&said));
    else if (account_run(NULL, ASK_SSHD " -ddd", "root", &said) != 0 ||
             depends_on_connection(said.bytes))
        buffer_text(unchecked, "Not checked: sshd's Match blocks for an address, a host or a port; "
                               "try sshd -T -C user=NAME,addr=ADDRESS\n");
    buffer_free(&said);
    return status == 0;
}

bool sshd_config_check(const char *directory, Buffer *faults, Buffer *unchecked)
{
    Audit audit = {.directory = directory};
    Error error;
    if (stat(directory, &audit.top) != 0) {
        file_fail(&error, directory);
        buffer_printf(faults, "%s\n", error.text);
        return false;
    }
    if (!sshd_answers(faults, unchecked))
        return false;
    if (!accounts_each(check_account, &audit, &error))
        buffer_printf(unchecked, "Not checked: sshd's accounts; %s\n", error.text);
    else if (audit.players == 0)
        buffer_printf(faults,
                      "sshd: no player can log in, since no player's account owns %s or is in its "
                      "group\n",
                      directory);
    for (int i = 0; i < audit.finding_count; i++) {
        write_finding(audit.findings[i].kind == FAULT ? faults : unchecked, &audit.findings[i]);
        list_free(&audit.findings[i].accounts);
    }
    free(audit.findings);
    return audit.served;
}
