#include "arcade/names.h"

#include <string.h>

#include "io/utf8.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SEPARATORS " -_."

/* The first few could pass for the box itself. The rest are commands of the text mode's title,
 * which a script may type at the name prompt by mistake. */
static const char *const reserved[] = {"admin", "administrator", "root",  "slingstar", "you",
                                       "board", "continue",      "daily", "help",      "link",
                                       "quit",  "stats",         "tour",  "who"};

/* Each row is a Latin letter, and then the characters that look like it in either case. Other
 * alphabets matter because a name that the admin gives may contain them. */
static const char *const lookalikes[] = {"aАаΑα", "bВвΒ",      "cСс",  "eЕеΕ", "hНнΗ",   "jЈј",
                                         "kКкΚκ", "liI1|ІіΙι", "mМмΜ", "nΝ",   "o0ОоΟο", "pРрΡρ",
                                         "sЅѕ",   "tТтΤ",      "vν",   "xХхΧ", "yУуΥ",   "zΖ"};

static uint32_t latin_lookalike(uint32_t code)
{
    for (int i = 0; i < COUNT(lookalikes); i++)
        for (const char *lookalike = lookalikes[i]; *lookalike;)
            if (utf8_next(&lookalike) == code)
                return (uint32_t)*lookalikes[i];
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

/* Names that look alike have the same form. An m is spelt "rn" in it, and a w "vv". */
static Text canonical_form(const char *name)
{
    Text text = {""};
    for (size_t size = 0; *name && size + UTF8_MAX < sizeof text.text;) {
        uint32_t code = latin_lookalike(utf8_next(&name));
        if (utf8_is_unsafe(code) || encoding_alters(code) ||
            (code < 0x80 && strchr(SEPARATORS, (int)code)))
            continue;
        if (code == 'm' || code == 'w')
            text.text[size++] = code == 'm' ? 'r' : 'v';
        size += utf8_encode(code == 'm' ? 'n' : code == 'w' ? 'v' : code, text.text + size);
    }
    return text;
}

bool names_is_valid(const char *name, Error *error)
{
    size_t length = strlen(name);
    if (name[strspn(name, LETTERS "0123456789" SEPARATORS)])
        return error_set(error, "a name has only the letters A to Z, digits, spaces and '-_.'");
    if (length < 2 || length > NAMES_LONGEST)
        return error_set(error, "a name has 2 to %d characters", NAMES_LONGEST);
    if (!strchr(LETTERS, *name))
        return error_set(error, "a name begins with a letter");
    for (const char *at = name; (at = strpbrk(at, SEPARATORS)); at++)
        if (strchr(SEPARATORS, at[1]))
            return error_set(error, "a name needs a letter or a digit after each '%c'", *at);
    for (int i = 0; i < COUNT(reserved); i++)
        if (strcmp(canonical_form(name).text, canonical_form(reserved[i]).text) == 0)
            return error_set(error, "the game keeps '%s' for itself", reserved[i]);
    return true;
}

bool names_is_free(const char *name, const NameList *taken, const char *own, Error *error)
{
    Text wanted = canonical_form(name);
    for (int i = 0; i < taken->count; i++) {
        const char *other = taken->at[i];
        if ((own && strcmp(other, own) == 0) ||
            strcmp(canonical_form(other).text, wanted.text) != 0)
            continue;
        return strcmp(other, name) == 0
                   ? error_set(error, "'%s' is taken", name)
                   : error_set(error, "that is too like '%s', which is taken", other);
    }
    return true;
}
