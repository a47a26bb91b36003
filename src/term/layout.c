/* Keyboard layouts: the key that a character came from. */
#include "term/decoder.h"

#include "core/base.h"
#include "io/utf8.h"

/* Each layout's characters, in the order of these keys. A space is a key with no entry. */
static const char keys[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
static const char *const layouts[] = {
    "QWERTYUIOP  ASDFGHJKL  ZXCVBNM",
    "йцукенгшщзхъфывапролджэячсмитьбю",
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ",
    "           ї і        є",
    "           Ї І        Є",
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
    "  ΕΡΤΥΘΙΟΠ  ΑΣΔΦΓΗΞΚΛ  ΖΧΨΩΒΝΜ",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ",
    "ㅃㅉㄸㄲㅆ   ㅒㅖ",
};

#define FULL_WIDTH_SHIFT (0xff01 - '!')

uint32_t layout_key(uint32_t code)
{
    if (code > ' ' + FULL_WIDTH_SHIFT && code <= '~' + FULL_WIDTH_SHIFT)
        code -= FULL_WIDTH_SHIFT;
    for (int i = 0; code != ' ' && i < (code < 0x80 ? 1 : COUNT(layouts)); i++) {
        const char *at = layouts[i];
        for (const char *key = keys; *at; key++)
            if (utf8_next(&at) == code)
                return (uint32_t)*key;
    }
    return code;
}
