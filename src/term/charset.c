#include "term/charset.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "io/utf8.h"

/* Where every locale of glibc's that has no suffix is UTF-8. */
#define UTF8_TERRITORIES                                                                           \
    "AF AG AM AW AZ BD BT CD CU CW ER ET FJ GH HT IN IR KG KH LA LK ME MM MN MU MV NG NP NU PG "   \
    "PK RS RW SN SS TM TO TZ VN VU WS ZM"

static iconv_t converter;

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C.UTF-8"; /* as in most containers, whose terminals are of today */
}

/* SSH forwards a name that describes the user's terminal, even if this machine lacks the locale.
 * The C locale has no encoding, and gives "". */
static Text encoding(void)
{
    const char *name = locale_name();
    const char *suffix = strchr(name, '.');
    const char *territory = strchr(name, '_');
    if (strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        return (Text){""};
    if (suffix)
        return text_of("%.*s", (int)strcspn(suffix + 1, "@"), suffix + 1);
    locale_t installed = newlocale(LC_CTYPE_MASK, name, (locale_t)0);
    if (installed) {
        Text found = text_of("%s", nl_langinfo_l(CODESET, installed));
        freelocale(installed);
        return found;
    }
    if (!territory)
        return text_of("%s", name); /* macOS sends LC_CTYPE=UTF-8 */
    bool modern = strstr(UTF8_TERRITORIES, text_of("%.2s", territory + 1).text);
    return text_of("%s", modern ? "UTF-8" : strstr(name, "@euro") ? "ISO-8859-15" : "ISO-8859-1");
}

bool charset_is_utf8(void)
{
    Text name = encoding();
    return strcasecmp(name.text, "UTF-8") == 0 || strcasecmp(name.text, "UTF8") == 0;
}

static uint32_t read_latin1(const char *bytes)
{
    return (unsigned char)*bytes;
}

static uint32_t read_converted(const char *bytes)
{
    Text copy = text_of("%s", bytes);
    char converted[4 * UTF8_MAX] = {0};
    char *from = copy.text;
    char *to = converted;
    size_t left = strlen(from);
    size_t room = sizeof converted - 1;
    if (iconv(converter, &from, &left, &to, &room) == (size_t)-1)
        return errno == EINVAL ? 0 : UTF8_INVALID;
    iconv(converter, NULL, NULL, &to, &room); /* some hold a letter back, for an accent to join */
    return *converted ? utf8_next(&(const char *){converted}) : UTF8_INVALID;
}

CharsetReader *charset_reader(void)
{
    Text name = encoding();
    if (!*name.text || charset_is_utf8())
        return NULL;
    if (converter && (intptr_t)converter != -1)
        iconv_close(converter);
    converter = iconv_open("UTF-8", name.text);
    return (intptr_t)converter == -1 ? read_latin1 : read_converted;
}

bool charset_has_width(uint32_t code, int width)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    static locale_t unicode;
    static int tried;
    /* Nobody disagrees about what the game itself draws with, and a locale is slow to load. */
    if (code < 0x300 || (code >= U'‐' && code <= U'…') || (code >= U'←' && code <= U'↙') ||
        (code >= U'─' && code <= U'●') || code == U'★' || code == U'☆' || code >> 8 == U'⠁' >> 8)
        return true;
    while (!unicode && tried < COUNT(names))
        unicode = newlocale(LC_CTYPE_MASK, names[tried++], (locale_t)0);
    if (!unicode)
        return true;
    locale_t before = uselocale(unicode);
    bool same = wcwidth((wchar_t)code) == width;
    uselocale(before);
    return same;
}
