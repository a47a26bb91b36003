/* A UTF-8 LC_CTYPE for the static binary, which must draw braille where no locale is installed.
 * Only that build links this file, and the linker's --wrap sends it ncurses' calls and ours. */
#include <langinfo.h>
#include <wchar.h>

#include "draw/text.h"
#include "io/utf8.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */

char *__wrap_setlocale(int category, const char *name)
{
    (void)category, (void)name;
    return "C.UTF-8";
}

/* ncurses and libtermkey ask only for CODESET. */
char *__wrap_nl_langinfo(nl_item item)
{
    return item == CODESET ? "UTF-8" : "";
}

int __wrap_iswprint(wint_t code)
{
    return !utf8_is_unsafe(code);
}

int __wrap_wcwidth(wchar_t code)
{
    return utf8_is_unsafe((uint32_t)code) ? -1 : text_code_width((uint32_t)code);
}

size_t __wrap_wcrtomb(char *bytes, wchar_t code, mbstate_t *state)
{
    (void)state;
    return bytes ? utf8_encode((uint32_t)code, bytes) : 1;
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
