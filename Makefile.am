AM_MAKEFLAGS = --no-print-directory
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE $(TICKIT_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra $(EXACT_CFLAGS)

noinst_LIBRARIES = libslingstar.a
PROGRAM_LIBS = libslingstar.a $(TICKIT_LIBS) $(CURSES_LIBS)

libslingstar_a_SOURCES = \
	src/core/base.c src/core/base.h \
	src/core/batch.c src/core/batch.h \
	src/core/batch_step.h \
	src/core/flight.c src/core/flight.h \
	src/core/hole.c src/core/hole.h \
	src/core/motion.h \
	src/core/rng.c src/core/rng.h \
	src/core/shot.c src/core/shot.h \
	src/core/stepclock.c src/core/stepclock.h \
	src/core/trig.c src/core/trig.h \
	src/core/vec.h \
	src/game/course.c src/game/course.h \
	src/game/generator.c src/game/generator.h \
	src/game/idea.c src/game/idea.h \
	src/game/judge.c src/game/judge.h \
	src/game/landing.c src/game/landing.h \
	src/game/plan.c src/game/plan.h \
	src/game/runner.h \
	src/game/search.c src/game/search.h \
	src/game/shotmap.c src/game/shotmap.h \
	src/game/sketch.c src/game/sketch.h \
	src/game/solver.c src/game/solver.h \
	src/game/sweep.c src/game/sweep.h \
	src/game/window.c src/game/window.h \
	src/store/buffer.c src/store/buffer.h \
	src/store/builtin.c src/store/builtin.h \
	src/store/course_file.c src/store/course_file.h \
	src/store/encoding.c src/store/encoding.h \
	src/store/file.c src/store/file.h \
	src/store/lines.c src/store/lines.h \
	src/store/settings.c src/store/settings.h \
	src/store/suggest.c src/store/suggest.h \
	src/store/utf8.c src/store/utf8.h \
	src/draw/banner.c src/draw/banner.h \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/effect.c src/draw/effect.h \
	src/draw/field.c src/draw/field.h \
	src/draw/glyph.c src/draw/glyph.h \
	src/draw/palette.c src/draw/palette.h \
	src/draw/planet.c src/draw/planet.h \
	src/draw/surface.c src/draw/surface.h \
	src/draw/text.c src/draw/text.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/display.c src/term/display.h \
	src/term/input.h \
	src/term/layout.c src/term/layout.h \
	src/term/loop.c src/term/loop.h \
	src/term/pace.c src/term/pace.h \
	src/term/pool.c src/term/pool.h \
	src/term/scanner.c src/term/scanner.h \
	src/term/signals.c src/term/signals.h \
	src/term/squeeze.c src/term/squeeze.h \
	src/term/task.c src/term/task.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h

# What is in data/ is compiled in.
DATA_FILES = \
	data/tour.course
nodist_libslingstar_a_SOURCES = builtin_files.c
builtin_files.c: $(DATA_FILES) src/store/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/store/embed.sh $(srcdir) $(DATA_FILES) >$@.tmp && mv $@.tmp $@

EXTRA_DIST = src/store/embed.sh $(DATA_FILES) tests/run tests/data $(SCRIPT_TESTS) $(SCRIPT_BENCHES)
CLEANFILES = builtin_files.c $(BENCHES)

# Tests. Each program or script prints TAP lines, and tests/run adds them up.
UNIT_TESTS = \
	tests/unit/batch \
	tests/unit/flight \
	tests/unit/generator \
	tests/unit/pool \
	tests/unit/solver

SCRIPT_TESTS =

check_PROGRAMS =
if HAVE_CHECK
check_PROGRAMS += $(UNIT_TESTS)
check_LIBRARIES = tests/libunit.a
tests_libunit_a_SOURCES = tests/unit/unit.c tests/unit/unit.h
LDADD = tests/libunit.a $(PROGRAM_LIBS) $(CHECK_LIBS)
else
LDADD = $(PROGRAM_LIBS)
endif

TEST_ENVIRONMENT = SRCDIR='$(abs_srcdir)' BUILDDIR='$(abs_builddir)' \
	SLINGSTAR='$(abs_builddir)/slingstar$(EXEEXT)'

check-local: $(check_PROGRAMS)
	@$(TEST_ENVIRONMENT) $(srcdir)/tests/run $(SCRIPT_TESTS) $(UNIT_TESTS)

# Benchmarks print figures and never fail on time.
BENCHES = \
	tests/bench/solver
SCRIPT_BENCHES =
EXTRA_PROGRAMS = $(BENCHES)

bench: all $(BENCHES)
	@for b in $(BENCHES); do $(TEST_ENVIRONMENT) ./$$b || exit; done
	@for b in $(SCRIPT_BENCHES); do $(TEST_ENVIRONMENT) $(srcdir)/$$b || exit; done

.PHONY: bench
