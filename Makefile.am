AM_MAKEFLAGS = --no-print-directory
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE $(TICKIT_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra $(EXACT_CFLAGS)

noinst_LIBRARIES = libslingstar.a
PROGRAM_LIBS = libslingstar.a $(TICKIT_LIBS) $(CURSES_LIBS)

bin_PROGRAMS = slingstar
slingstar_SOURCES = src/cli/main.c
slingstar_LDADD = $(PROGRAM_LIBS)
slingstar_LDFLAGS = $(BINARY_LDFLAGS)

libslingstar_a_SOURCES = \
	src/core/barrier.c src/core/barrier.h \
	src/core/base.c src/core/base.h \
	src/core/batch.c src/core/batch.h \
	src/core/batch_step.h \
	src/core/body.c src/core/body.h \
	src/core/flight.c src/core/flight.h \
	src/core/hole.c src/core/hole.h \
	src/core/motion.h \
	src/core/rng.c src/core/rng.h \
	src/core/shot.c src/core/shot.h \
	src/core/stepclock.c src/core/stepclock.h \
	src/core/trig.c src/core/trig.h \
	src/core/vec.h \
	src/core/vehicle.c src/core/vehicle.h \
	src/game/aim.c src/game/aim.h \
	src/game/backstop.c src/game/backstop.h \
	src/game/course.c src/game/course.h \
	src/game/day.c src/game/day.h \
	src/game/generator.c src/game/generator.h \
	src/game/idea.c src/game/idea.h \
	src/game/idea_landing.c src/game/idea_landing.h \
	src/game/idea_parts.h \
	src/game/judge.c src/game/judge.h \
	src/game/landing.c src/game/landing.h \
	src/game/mapview.c src/game/mapview.h \
	src/game/nearmiss.c src/game/nearmiss.h \
	src/game/part.c src/game/part.h \
	src/game/pilot.c src/game/pilot.h \
	src/game/plan.c src/game/plan.h \
	src/game/race.c src/game/race.h \
	src/game/round.c src/game/round.h \
	src/game/runner.h \
	src/game/score.c src/game/score.h \
	src/game/search.c src/game/search.h \
	src/game/shotmap.c src/game/shotmap.h \
	src/game/sketch.c src/game/sketch.h \
	src/game/solver.c src/game/solver.h \
	src/game/source.c src/game/source.h \
	src/game/supply.c src/game/supply.h \
	src/game/sweep.c src/game/sweep.h \
	src/game/tape.c src/game/tape.h \
	src/game/track.c src/game/track.h \
	src/game/window.c src/game/window.h \
	src/store/attempt.c src/store/attempt.h \
	src/store/board.c src/store/board.h \
	src/store/buffer.c src/store/buffer.h \
	src/store/builtin.c src/store/builtin.h \
	src/store/catalog.c src/store/catalog.h \
	src/store/challenges.c src/store/challenges.h \
	src/store/course_file.c src/store/course_file.h \
	src/store/course_text.c src/store/course_text.h \
	src/store/draft.c src/store/draft.h \
	src/store/draft_file.c src/store/draft_file.h \
	src/store/encoding.c src/store/encoding.h \
	src/store/events.c src/store/events.h \
	src/store/file.c src/store/file.h \
	src/store/history.c src/store/history.h \
	src/store/json.c src/store/json.h \
	src/store/lab_script.c src/store/lab_script.h \
	src/store/lines.c src/store/lines.h \
	src/store/play.c src/store/play.h \
	src/store/play_ghost.c \
	src/store/play_open.c \
	src/store/profile.c src/store/profile.h \
	src/store/record.c src/store/record.h \
	src/store/run_file.c src/store/run_file.h \
	src/store/saves.c src/store/saves.h \
	src/store/settings.c src/store/settings.h \
	src/store/share.c src/store/share.h \
	src/store/stars.c src/store/stars.h \
	src/store/stats.c src/store/stats.h \
	src/store/suggest.c src/store/suggest.h \
	src/store/today.c src/store/today.h \
	src/store/track_file.c src/store/track_file.h \
	src/store/utf8.c src/store/utf8.h \
	src/draw/banner.c src/draw/banner.h \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/chart.c src/draw/chart.h \
	src/draw/circuit.c src/draw/circuit.h \
	src/draw/craft.c src/draw/craft.h \
	src/draw/effect.c src/draw/effect.h \
	src/draw/field.c src/draw/field.h \
	src/draw/glyph.c src/draw/glyph.h \
	src/draw/palette.c src/draw/palette.h \
	src/draw/planet.c src/draw/planet.h \
	src/draw/print.c src/draw/print.h \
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
	src/term/tty.c src/term/tty.h \
	src/ui/aimer.c src/ui/aimer.h \
	src/ui/app.c src/ui/app.h \
	src/ui/calendar.c \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/editor.c src/ui/editor.h \
	src/ui/editor_file.c \
	src/ui/editor_input.c \
	src/ui/editor_menu.c \
	src/ui/editor_paint.c \
	src/ui/entry.c src/ui/entry.h \
	src/ui/golf.c src/ui/golf.h \
	src/ui/golf_input.c \
	src/ui/golf_menu.c \
	src/ui/help.c \
	src/ui/hud.c src/ui/hud.h \
	src/ui/keymap.c src/ui/keymap.h \
	src/ui/lab.c src/ui/lab.h \
	src/ui/lab_deck.c \
	src/ui/lab_hud.c \
	src/ui/lab_race.c \
	src/ui/lab_sandbox.c \
	src/ui/leaderboard.c \
	src/ui/map.c \
	src/ui/menu.c src/ui/menu.h \
	src/ui/pager.c src/ui/pager.h \
	src/ui/panel.c src/ui/panel.h \
	src/ui/picker.c \
	src/ui/rebind.c \
	src/ui/replay.c \
	src/ui/scorecard.c \
	src/ui/screens.h \
	src/ui/settings_screen.c \
	src/ui/stage.c src/ui/stage.h \
	src/ui/title.c \
	src/ui/ways.c \
	src/cli/board.c \
	src/cli/command.c src/cli/command.h \
	src/cli/course.c \
	src/cli/edit.c \
	src/cli/lab.c \
	src/cli/map.c \
	src/cli/narrate.c src/cli/narrate.h \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/prompt.c src/cli/prompt.h \
	src/cli/session.c src/cli/session.h \
	src/cli/sim.c \
	src/cli/solve.c \
	src/cli/stats.c \
	src/cli/textmode.c src/cli/textmode.h \
	src/cli/texttitle.c \
	src/cli/verify.c

# What is in data/ is compiled in.
DATA_FILES = \
	data/1-oval.track \
	data/2-bean.track \
	data/3-eight.track \
	data/4-hairpins.track \
	data/tour.course
nodist_libslingstar_a_SOURCES = builtin_files.c
builtin_files.c: $(DATA_FILES) src/store/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/store/embed.sh $(srcdir) $(DATA_FILES) >$@.tmp && mv $@.tmp $@

dist_man_MANS = \
	doc/slingstar.5 \
	doc/slingstar.6

dist_doc_DATA = \
	doc/architecture.md \
	doc/editor.md \
	doc/hosting.md \
	doc/lab.md \
	doc/packaging.md \
	doc/rules.md \
	doc/scripting.md \
	doc/solver.md \
	doc/terminals.md

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = doc/completion/slingstar
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = doc/completion/_slingstar

EXTRA_DIST = bootstrap .ci .clang-format .clang-tidy src/store/embed.sh $(DATA_FILES) \
	tests/run tests/data tests/lib tests/fuzz tests/static $(SCRIPT_TESTS) $(SCRIPT_BENCHES)
CLEANFILES = builtin_files.c $(BENCHES)

# Tests. Each program or script prints TAP lines, and tests/run adds them up.
UNIT_TESTS = \
	tests/unit/batch \
	tests/unit/decoder \
	tests/unit/draft \
	tests/unit/draw \
	tests/unit/flight \
	tests/unit/formats \
	tests/unit/generator \
	tests/unit/lab \
	tests/unit/mapview \
	tests/unit/pace \
	tests/unit/play \
	tests/unit/pool \
	tests/unit/race \
	tests/unit/round \
	tests/unit/roundtrip \
	tests/unit/solver \
	tests/unit/squeeze

SCRIPT_TESTS = \
	tests/bits.test \
	tests/cli.test \
	tests/completion.exp \
	tests/editor.exp \
	tests/examples.test \
	tests/exits.exp \
	tests/hosting.exp \
	tests/hosting_ssh.exp \
	tests/input.exp \
	tests/jobs.exp \
	tests/lab.test \
	tests/lab_screens.exp \
	tests/link.exp \
	tests/map.exp \
	tests/round.exp \
	tests/screens.exp \
	tests/sizes.exp \
	tests/store.test \
	tests/terminals.exp

if STATIC_BINARY
STATIC_TESTS = tests/static/empty_root.exp
endif

# Programs that the scripts call. They do not use Check.
TEST_TOOLS = \
	tests/tools/bits \
	tests/tools/relay

# It is also built for machines whose terminal libraries are not at hand.
tests_tools_bits_LDADD = libslingstar.a

check_PROGRAMS = $(TEST_TOOLS)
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

check-programs: $(bin_PROGRAMS) $(check_PROGRAMS)

check-local: check-programs
	@$(TEST_ENVIRONMENT) $(srcdir)/tests/run $(SCRIPT_TESTS) $(STATIC_TESTS) $(UNIT_TESTS)

# Benchmarks print figures and never fail on time.
BENCHES = \
	tests/bench/solver \
	tests/bench/terminal
SCRIPT_BENCHES = \
	tests/bench/hosting.bench \
	tests/bench/lab.bench \
	tests/bench/link.bench \
	tests/bench/stats.bench
EXTRA_PROGRAMS = $(BENCHES)

bench: $(bin_PROGRAMS) $(BENCHES) $(TEST_TOOLS)
	@for b in $(BENCHES); do $(TEST_ENVIRONMENT) ./$$b || exit; done
	@for b in $(SCRIPT_BENCHES); do $(TEST_ENVIRONMENT) $(srcdir)/$$b || exit; done

fuzz: all
	@$(TEST_ENVIRONMENT) $(srcdir)/tests/fuzz/run

lint: config.h
	@$(TEST_ENVIRONMENT) $(srcdir)/.ci/lint

.PHONY: check-programs bench fuzz lint
