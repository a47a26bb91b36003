AC_PREREQ([2.69])
AC_INIT([Slingstar], [2.0.0], [], [slingstar])
AC_CONFIG_SRCDIR([src/core/flight.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign no-define subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_SYS_LARGEFILE
AH_BOTTOM([/* A 32-bit glibc from 2.34 on then has 64-bit time as well. Others ignore this. */
#if defined _FILE_OFFSET_BITS && !defined _TIME_BITS
#define _TIME_BITS 64
#endif])
AC_CHECK_MEMBER([struct stat.st_mtim], [], [
    AC_CHECK_MEMBER([struct stat.st_mtimespec],
        [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS has for it.])],
        [AC_MSG_ERROR([struct stat has neither st_mtim nor st_mtimespec])],
        [[#include <sys/stat.h>]])], [[#include <sys/stat.h>]])
AC_CHECK_PROG([TIC], [tic], [tic])
AS_IF([test -z "$TIC"], [AC_MSG_ERROR([tic is missing (Debian: ncurses-bin)])])
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is needed to make configure])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing (Debian: pkg-config)])])

LIBS="$LIBS -lm"
AC_CHECK_FUNCS([memfd_create])

# Every machine must compute the same bits, so arithmetic is neither fused nor reordered.
EXACT_CFLAGS="-ffp-contract=off -fno-math-errno"
AC_CHECK_DECL([__i386__], [EXACT_CFLAGS="$EXACT_CFLAGS -msse2 -mfpmath=sse"])
AC_SUBST([EXACT_CFLAGS])
for flag in $CC $CPPFLAGS $CFLAGS $LDFLAGS; do
    AS_CASE([$flag],
        [-Ofast|-ffast-math|-funsafe-math-*|-fassociative-math|-freciprocal-math|-ffinite-math-only|\
         -ffp-contract=fast*|-ffp-contract=on|-ffp-model=fast|-fsingle-precision-constant],
        [AC_MSG_ERROR([$flag would change the courses and break recorded rounds; leave it out])])
done
AC_MSG_CHECKING([whether double arithmetic is rounded to double])
saved_CFLAGS=$CFLAGS
CFLAGS="-std=c11 $EXACT_CFLAGS $CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <float.h>
    _Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 1, "excess precision");]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_ERROR([a C11 compiler without excess precision is needed (on x86: -mfpmath=sse)])])
CFLAGS=$saved_CFLAGS

# Before 6.3, alloc_pair does not find a pair that it has already made.
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.3], [],
    [AC_MSG_ERROR([ncursesw 6.3 or later is missing (Debian: libncurses-dev; Fedora: ncurses-devel)])])
PKG_CHECK_MODULES([TICKIT], [tickit >= 0.4], [],
    [AC_MSG_ERROR([libtickit 0.4 or later is missing (Debian: libtickit-dev)])])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no
    AC_MSG_WARN([Check is missing (Debian: check); the game builds, but make check skips the unit tests])])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_ENABLE([static-binary],
    [AS_HELP_STRING([--enable-static-binary], [link one stripped binary that needs no other file])])
AS_IF([test "$enable_static_binary" = yes], [
    # tickit.pc leaves out the two libraries that libtickit itself needs.
    TICKIT_LIBS="$TICKIT_LIBS -ltermkey -lunibilium"
    AS_IF([test -z "$ac_cv_env_CFLAGS_set"],
        [CFLAGS="-Os -fno-asynchronous-unwind-tables -ffunction-sections -fdata-sections"])
    AC_MSG_CHECKING([for static libraries])
    saved_LIBS=$LIBS
    LIBS="-static $TICKIT_LIBS $CURSES_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_CALL([], [tickit_term_build])], [AC_MSG_RESULT([yes])],
        [AC_MSG_ERROR([static libraries are missing (Debian: libc6-dev libncurses-dev libtickit-dev)])])
    LIBS=$saved_LIBS])
AM_CONDITIONAL([STATIC_BINARY], [test "$enable_static_binary" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
