#include "arcade/names.h"

#include <string.h>

#include "io/utf8.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define JOINERS " -_."

/* Some would speak for the box, and the rest are what a script types at the text mode's title. */
static const char *const reserved[] = {"admin", "administrator", "root",  "slingstar", "you",
                                       "board", "continue",      "daily", "help",      "link",
                                       "quit",  "stats",         "tour",  "who"};

/* What passes for each Latin letter in either case. Other alphabets can be in the names that an
 * admin has given. */
static const char *const twins[] = {"aАаΑα", "bВвΒ",      "cСс",  "eЕеΕ", "hНнΗ",   "jЈј",
                                    "kКкΚκ", "liI1|ІіΙι", "mМмΜ", "nΝ",   "o0ОоΟο", "pРрΡρ",
                                    "sЅѕ",   "tТтΤ",      "vν",   "xХхΧ", "yУуΥ",   "zΖ"};

static uint32_t plainest(uint32_t code)
{
    for (int i = 0; i < COUNT(twins); i++)
        for (const char *twin = twins[i]; *twin;)
            if (utf8_next(&twin) == code)
                return (uint32_t)*twins[i];
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

/* The same for names that look the same. */
static Text outline(const char *name)
{
    Text text = {""};
    for (size_t size = 0; *name && size + UTF8_MAX < sizeof text.text;) {
        uint32_t code = plainest(utf8_next(&name));
        if (utf8_is_unsafe(code) || encoding_alters(code) ||
            (code < 0x80 && strchr(JOINERS, (int)code)))
            continue;
        if (code == 'm' || code == 'w')
            text.text[size++] = code == 'm' ? 'r' : 'v';
        size += utf8_encode(code == 'm' ? 'n' : code == 'w' ? 'v' : code, text.text + size);
    }
    return text;
}

bool names_is_fit(const char *name, Error *error)
{
    size_t length = strlen(name);
    if (name[strspn(name, LETTERS "0123456789" JOINERS)])
        return error_set(error, "a name has only the letters A to Z, digits, spaces and '-_.'");
    if (length < 2 || length > NAMES_LONGEST)
        return error_set(error, "a name has 2 to %d characters", NAMES_LONGEST);
    if (!strchr(LETTERS, *name))
        return error_set(error, "a name begins with a letter");
    for (const char *at = name; (at = strpbrk(at, JOINERS)); at++)
        if (strchr(JOINERS, at[1]))
            return error_set(error, "a name needs a letter or a digit after each '%c'", *at);
    for (int i = 0; i < COUNT(reserved); i++)
        if (strcmp(outline(name).text, outline(reserved[i]).text) == 0)
            return error_set(error, "the game keeps '%s' for itself", reserved[i]);
    return true;
}

bool names_is_free(const char *name, const NameList *taken, const char *own, Error *error)
{
    Text wanted = outline(name);
    for (int i = 0; i < taken->count; i++) {
        const char *other = taken->at[i];
        if ((own && strcmp(other, own) == 0) || strcmp(outline(other).text, wanted.text) != 0)
            continue;
        return strcmp(other, name) == 0
                   ? error_set(error, "'%s' is taken", name)
                   : error_set(error, "that is too like '%s', which is taken", other);
    }
    return true;
}
