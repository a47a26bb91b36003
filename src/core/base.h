/* The few helpers that every layer uses: allocation, error messages and small arithmetic. */
#ifndef CORE_BASE_H
#define CORE_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* In a function that is PRINTF_LIKE: formats its arguments into an array. */
#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list args_;                                                                             \
        va_start(args_, format);                                                                   \
        vsnprintf(array, sizeof(array), format, args_);                                            \
        va_end(args_);                                                                             \
    } while (0)

/* Why bad input was refused, in words for the user. It may quote the user's bytes as they came. */
typedef struct {
    char text[640];
} Error;

/* Always returns false, so that a refusal is one statement. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* These never return NULL: running out of memory aborts. Release with free(). */
void *mem_zeroed(size_t count, size_t size);
void *mem_resize(void *block, size_t count, size_t size);
char *mem_string(const char *text);

/* Makes room for item number `count` in an array that is grown only by this function. */
void *mem_grow(void *array, int count, size_t size);

/* snprintf for text that may be cut short. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* A short text by value. `text_of(...).text` lasts to the end of its statement. */
typedef struct {
    char text[640];
} Text;

Text text_of(const char *format, ...) PRINTF_LIKE(1, 2);

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* The remainder in [0, modulus), also for a negative value. */
static inline int int_wrap(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

/* Unlike fmin, it is never a call. */
static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int bit_count(uint64_t bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

#endif
