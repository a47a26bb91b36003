/* The player's settings, and the file that keeps them. */
#ifndef FORMATS_SETTINGS_H
#define FORMATS_SETTINGS_H

#include "io/file.h"
#include "io/lines.h"

typedef enum {
    SETTING_GLYPHS,
    SETTING_COLORS,
    SETTING_PREVIEW,
    SETTING_VIEW,
    SETTING_MOTION,
    SETTING_BELL,
    SETTING_LAB_VIEW,
    SETTING_LAB_BODY,
    SETTING_COUNT
} Setting;

/* The values of each, in the order of its choices. The first is the default. */
typedef enum { GLYPHS_AUTO, GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII } Glyphs;
typedef enum { COLORS_AUTO, COLORS_256, COLORS_16, COLORS_8, COLORS_NONE, COLORS_DIRECT } Colors;
typedef enum { PREVIEW_NORMAL, PREVIEW_EASY, PREVIEW_NONE } PreviewLength;
typedef enum { VIEW_AUTO, VIEW_UPRIGHT, VIEW_TURNED } ViewTurn;
enum { MOTION_FULL, MOTION_REDUCED };
enum { BELL_OFF, BELL_ON };
typedef enum { ZOOM_UNCHOSEN, ZOOM_FIELD, ZOOM_CHASE, ZOOM_CLOSE } Zoom;
enum { BODY_PAINTED, BODY_WIREFRAME };

typedef struct {
    const char *name, *help;
    const char *choices[6];
    int count;
} SettingInfo;

extern const SettingInfo setting_info[SETTING_COUNT];

/* A "key ACTION KEY..." line. What the names mean is for the screens to say. */
typedef struct {
    char action[48], keys[96];
    int line;
} KeySetting;

/* Starts as {0}, which is every default. */
typedef struct {
    int value[SETTING_COUNT];
    bool preview_by_option; /* --preview was given, which is a yes to what the easy one costs */
    KeySetting *keys;
    int key_count;
    Buffer complaints; /* about its file, one a line */
} Settings;

/* Into Settings. It applies every good line, and adds to `complaints` for each bad one. False, with
 * nothing applied, only for a newer version. */
bool settings_read(Lines *lines, void *settings);

/* These rewrite one line of the file, whose directory must exist, and keep the others as they were
 * typed. */
bool settings_save(const Settings *settings, Setting setting, const char *path, Error *error);
bool settings_save_key(const Settings *settings, const char *action, const char *path,
                       Error *error);

/* The keys given to an action, or NULL for its defaults. */
const char *settings_keys(const Settings *settings, const char *action);
void settings_bind(Settings *settings, const char *action, const char *keys);

void settings_free(Settings *settings);

#endif
