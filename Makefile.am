AM_MAKEFLAGS = --no-print-directory
# config.h comes first in every file, because it sets the sizes of off_t and time_t.
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE $(TICKIT_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra $(EXACT_CFLAGS)

noinst_LIBRARIES = libslingstar.a
PROGRAM_LIBS = libslingstar.a $(TICKIT_LIBS) $(CURSES_LIBS)

bin_PROGRAMS = slingstar
slingstar_SOURCES = src/cli/main.c
slingstar_LDADD = $(PROGRAM_LIBS)
if STATIC_BINARY
slingstar_SOURCES += src/term/static_locale.c
EXTRA_slingstar_DEPENDENCIES = src/cli/static.ld
slingstar_LDFLAGS = -static -s -Wl,--gc-sections \
	-Wl,-T,$(srcdir)/src/cli/static.ld,--wrap=pthread_cancel,--wrap=pthread_exit \
	-Wl,--wrap=setlocale,--wrap=nl_langinfo,--wrap=iswprint,--wrap=wcwidth,--wrap=wcrtomb
endif

libslingstar_a_SOURCES = \
	src/core/base.c src/core/base.h \
	src/core/belt.c src/core/belt.h \
	src/core/body.c src/core/body.h \
	src/core/flight.c src/core/flight.h \
	src/core/hole.c src/core/hole.h \
	src/core/motion.h \
	src/core/object.c src/core/object.h \
	src/core/rng.c src/core/rng.h \
	src/core/shot.c src/core/shot.h \
	src/core/stepclock.c src/core/stepclock.h \
	src/core/trig.c src/core/trig.h \
	src/core/vec.h \
	src/golf/aim.c src/golf/aim.h \
	src/golf/budget.c src/golf/budget.h \
	src/golf/course.c src/golf/course.h \
	src/golf/day.c src/golf/day.h \
	src/golf/move.c src/golf/move.h \
	src/golf/result.c src/golf/result.h \
	src/golf/round.c src/golf/round.h \
	src/golf/rules.c src/golf/rules.h \
	src/golf/score.c src/golf/score.h \
	src/golf/tour.c src/golf/tour.h \
	src/search/batch.c src/search/batch.h \
	src/search/batch_step.h \
	src/search/distance.c src/search/distance.h \
	src/search/rough.c src/search/rough.h \
	src/search/runner.h \
	src/search/search.c src/search/search.h \
	src/search/sinking.c src/search/sinking.h \
	src/search/solution.c src/search/solution.h \
	src/search/survey.c src/search/survey.h \
	src/generator/course_id.c src/generator/course_id.h \
	src/generator/generator.c src/generator/generator.h \
	src/generator/theme.c src/generator/theme.h \
	src/generator/v1/backstop.c src/generator/v1/backstop.h \
	src/generator/v1/beam.c src/generator/v1/beam.h \
	src/generator/v1/judge.c src/generator/v1/judge.h \
	src/generator/v1/landing.c src/generator/v1/landing.h \
	src/generator/v1/nearmiss.c src/generator/v1/nearmiss.h \
	src/generator/v1/pattern.c src/generator/v1/pattern.h \
	src/generator/v1/pattern_landing.c \
	src/generator/v1/placer.c src/generator/v1/placer.h \
	src/generator/v1/plan.c src/generator/v1/plan.h \
	src/generator/v1/shorthand.h \
	src/generator/v1/v1.c src/generator/v1/v1.h \
	src/generator/v2/barrier_belt.c src/generator/v2/barrier_belt.h \
	src/generator/v2/beacon.c src/generator/v2/beacon.h \
	src/generator/v2/leg.c src/generator/v2/leg.h \
	src/generator/v2/line.c src/generator/v2/line.h \
	src/generator/v2/progress.c src/generator/v2/progress.h \
	src/generator/v2/recipe.c src/generator/v2/recipe.h \
	src/generator/v2/router.c src/generator/v2/router.h \
	src/generator/v2/scatter.c src/generator/v2/scatter.h \
	src/generator/v2/v2.c src/generator/v2/v2.h \
	src/generator/v3/compose.c src/generator/v3/compose.h \
	src/generator/v3/scout.c src/generator/v3/scout.h \
	src/generator/v3/system.c src/generator/v3/system.h \
	src/generator/v3/tip.c src/generator/v3/tip.h \
	src/generator/v3/v3.c src/generator/v3/v3.h \
	src/solver/bot.c src/solver/bot.h \
	src/solver/difficulty.c src/solver/difficulty.h \
	src/solver/learner.c src/solver/learner.h \
	src/solver/mapview.c src/solver/mapview.h \
	src/solver/prepare.c src/solver/prepare.h \
	src/solver/shotmap.c src/solver/shotmap.h \
	src/solver/solver.c src/solver/solver.h \
	src/lab/barrier.c src/lab/barrier.h \
	src/lab/gauges.c src/lab/gauges.h \
	src/lab/pilot.c \
	src/lab/race.c src/lab/race.h \
	src/lab/script.c src/lab/script.h \
	src/lab/tape.c src/lab/tape.h \
	src/lab/taps.c src/lab/taps.h \
	src/lab/timing.c src/lab/timing.h \
	src/lab/track.c \
	src/lab/vehicle.c src/lab/vehicle.h \
	src/io/buffer.c src/io/buffer.h \
	src/io/builtin.c src/io/builtin.h \
	src/io/clock.c src/io/clock.h \
	src/io/encoding.c \
	src/io/file.c src/io/file.h \
	src/io/json.c src/io/json.h \
	src/io/lines.c src/io/lines.h \
	src/io/list.c src/io/list.h \
	src/io/pool.c src/io/pool.h \
	src/io/suggest.c src/io/suggest.h \
	src/io/utf8.c src/io/utf8.h \
	src/formats/code.c src/formats/code.h \
	src/formats/code_body.c src/formats/code_body.h \
	src/formats/course_file.c src/formats/course_file.h \
	src/formats/events.c src/formats/events.h \
	src/formats/lab_files.h \
	src/formats/lab_script.c \
	src/formats/packer.c src/formats/packer.h \
	src/formats/record.c src/formats/record.h \
	src/formats/run_file.c \
	src/formats/settings.c src/formats/settings.h \
	src/formats/track_file.c \
	src/player/catalog.c src/player/catalog.h \
	src/player/friends.c src/player/friends.h \
	src/player/game.c src/player/game.h \
	src/player/game_gate.c \
	src/player/game_ghost.c \
	src/player/game_open.c \
	src/player/game_state.h \
	src/player/game_store.c \
	src/player/highlight.c src/player/highlight.h \
	src/player/history.c src/player/history.h \
	src/player/box_courses.c src/player/box_courses.h \
	src/player/pasted_code.c src/player/pasted_code.h \
	src/player/typed_text.c src/player/typed_text.h \
	src/player/journey.c src/player/journey.h \
	src/player/match.c src/player/match.h \
	src/player/profile.c src/player/profile.h \
	src/player/progress.c src/player/progress.h \
	src/player/ranking.c src/player/ranking.h \
	src/player/saves.c src/player/saves.h \
	src/player/share.c src/player/share.h \
	src/player/stars.c \
	src/player/stats.c src/player/stats.h \
	src/player/verify.c src/player/verify.h \
	src/lab_records/bests.c src/lab_records/bests.h \
	src/lab_records/medals.c src/lab_records/medals.h \
	src/lab_records/report.c src/lab_records/report.h \
	src/arcade/admin.c src/arcade/admin.h \
	src/arcade/admin_check.c \
	src/arcade/admin_prune.c \
	src/arcade/board.c src/arcade/board.h \
	src/arcade/box.c src/arcade/box.h \
	src/arcade/change.c src/arcade/change.h \
	src/arcade/other_players.c src/arcade/other_players.h \
	src/arcade/door.c src/arcade/door.h \
	src/arcade/keys.c src/arcade/keys.h \
	src/arcade/league.c src/arcade/league.h \
	src/arcade/board_cache.c src/arcade/board_cache.h \
	src/arcade/limits.c src/arcade/limits.h \
	src/arcade/live.c src/arcade/live.h \
	src/arcade/names.c src/arcade/names.h \
	src/arcade/news.c src/arcade/news.h \
	src/arcade/page.c src/arcade/page.h \
	src/arcade/presence.c src/arcade/presence.h \
	src/arcade/roster.c src/arcade/roster.h \
	src/arcade/accounts.c src/arcade/accounts.h \
	src/arcade/sshd_config.c src/arcade/sshd_config.h \
	src/editor/course_text.c src/editor/course_text.h \
	src/editor/draft.c src/editor/draft.h \
	src/editor/draft_file.c src/editor/draft_file.h \
	src/editor/handle.c src/editor/handle.h \
	src/draw/banner.c \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/chart.c src/draw/chart.h \
	src/draw/climate.c src/draw/climate.h \
	src/draw/comet.c src/draw/comet.h \
	src/draw/constellation.c src/draw/constellation.h \
	src/draw/effect.c src/draw/effect.h \
	src/draw/field.c src/draw/field.h \
	src/draw/fit.c src/draw/fit.h \
	src/draw/glyph.c src/draw/glyph.h \
	src/draw/light.c src/draw/light.h \
	src/draw/medal.c src/draw/medal.h \
	src/draw/palette.c src/draw/palette.h \
	src/draw/planet.c src/draw/planet.h \
	src/draw/print.c src/draw/print.h \
	src/draw/pull.c src/draw/pull.h \
	src/draw/surface.c src/draw/surface.h \
	src/draw/terrain.c src/draw/terrain.h \
	src/draw/text.c src/draw/text.h \
	src/draw/thumbnail.c src/draw/thumbnail.h \
	src/term/burst.c src/term/burst.h \
	src/term/clipboard.c src/term/clipboard.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/display.c src/term/display.h \
	src/term/info.c src/term/info.h \
	src/term/input.h \
	src/term/layout.c \
	src/term/loop.c src/term/loop.h \
	src/term/pace.c src/term/pace.h \
	src/term/scanner.c src/term/scanner.h \
	src/term/signals.c src/term/signals.h \
	src/term/squeeze.c src/term/squeeze.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tty.c src/term/tty.h \
	src/ui/app.c src/ui/app.h \
	src/ui/buttons.c src/ui/buttons.h \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/text_prompt.c src/ui/text_prompt.h \
	src/ui/help.c \
	src/ui/key_buttons.c src/ui/key_buttons.h \
	src/ui/keymap.c src/ui/keymap.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/pager.c src/ui/pager.h \
	src/ui/panel.c src/ui/panel.h \
	src/ui/task.c src/ui/task.h \
	src/screens/arcade/news_panel.c src/screens/arcade/news_panel.h \
	src/screens/arcade/door.c src/screens/arcade/door.h \
	src/screens/arcade/leaderboard.c src/screens/arcade/leaderboard.h \
	src/screens/arcade/tables.c src/screens/arcade/tables.h \
	src/screens/editor/analyst.c src/screens/editor/analyst.h \
	src/screens/editor/editor.c src/screens/editor/editor.h \
	src/screens/editor/editor_actions.c src/screens/editor/editor_actions.h \
	src/screens/editor/editor_code.c src/screens/editor/editor_code.h \
	src/screens/editor/editor_file.c src/screens/editor/editor_file.h \
	src/screens/editor/editor_holes.c src/screens/editor/editor_holes.h \
	src/screens/editor/editor_keys.c src/screens/editor/editor_keys.h \
	src/screens/editor/editor_mouse.c src/screens/editor/editor_mouse.h \
	src/screens/editor/editor_paint.c src/screens/editor/editor_paint.h \
	src/screens/editor/editor_panel.c src/screens/editor/editor_panel.h \
	src/screens/editor/editor_parts.c src/screens/editor/editor_parts.h \
	src/screens/editor/editor_prompts.c src/screens/editor/editor_prompts.h \
	src/screens/editor/editor_state.c src/screens/editor/editor_state.h \
	src/screens/editor/overview.c src/screens/editor/overview.h \
	src/screens/editor/overview_paint.c src/screens/editor/overview_paint.h \
	src/screens/golf/aimer.c src/screens/golf/aimer.h \
	src/screens/golf/chapter.c src/screens/golf/chapter.h \
	src/screens/golf/others_view.c src/screens/golf/others_view.h \
	src/screens/golf/finale.c src/screens/golf/finale.h \
	src/screens/golf/finale_paint.c \
	src/screens/golf/finale_share.c \
	src/screens/golf/friends_menu.c \
	src/screens/golf/finale_sky.c \
	src/screens/golf/golf.c src/screens/golf/golf.h \
	src/screens/golf/golf_help.c \
	src/screens/golf/golf_input.c \
	src/screens/golf/golf_menu.c \
	src/screens/golf/golf_paint.c \
	src/screens/golf/hint.c src/screens/golf/hint.h \
	src/screens/golf/hole_view.c src/screens/golf/hole_view.h \
	src/screens/golf/fan.c src/screens/golf/fan.h \
	src/screens/golf/hud.c src/screens/golf/hud.h \
	src/screens/golf/words.c src/screens/golf/words.h \
	src/screens/golf/map.c \
	src/screens/golf/mosaic.c src/screens/golf/mosaic.h \
	src/screens/golf/question.c src/screens/golf/question.h \
	src/screens/golf/replay.c \
	src/screens/golf/scorecard.c \
	src/screens/lab/circuit.c \
	src/screens/lab/cockpit.c \
	src/screens/lab/craft.c \
	src/screens/lab/hud.c \
	src/screens/lab/lab.c src/screens/lab/lab.h \
	src/screens/lab/lab_menu.c \
	src/screens/lab/lesson.c src/screens/lab/lesson.h \
	src/screens/lab/meters.c \
	src/screens/lab/overlay.c \
	src/screens/lab/paint.h \
	src/screens/lab/race.c \
	src/screens/lab/race_card.c \
	src/screens/lab/race_ghost.c \
	src/screens/lab/race_menu.c \
	src/screens/lab/race_paint.c \
	src/screens/lab/race_replay.c \
	src/screens/lab/race_track.c \
	src/screens/lab/racer.h \
	src/screens/lab/road.c src/screens/lab/road.h \
	src/screens/lab/sandbox.c \
	src/screens/lab/view.c \
	src/screens/menus/calendar.c \
	src/screens/menus/menus.h \
	src/screens/menus/offer.c \
	src/screens/menus/picker.c \
	src/screens/menus/play_menu.c \
	src/screens/menus/stats_screen.c \
	src/screens/menus/title.c \
	src/screens/settings/link.c \
	src/screens/settings/rebind.c \
	src/screens/settings/settings.c src/screens/settings/settings.h \
	src/text/arcade.c src/text/arcade.h \
	src/text/busy.c src/text/busy.h \
	src/text/output.c src/text/output.h \
	src/text/console.c src/text/console.h \
	src/text/door.c src/text/door.h \
	src/text/lab.c src/text/lab.h \
	src/text/narrate.c src/text/narrate.h \
	src/text/play.c \
	src/text/question.c \
	src/text/title.c \
	src/cli/admin.c \
	src/cli/board.c \
	src/cli/code.c \
	src/cli/command.c src/cli/command.h \
	src/cli/course.c \
	src/cli/door.c \
	src/cli/edit.c \
	src/cli/lab.c \
	src/cli/lab_script.c \
	src/cli/map.c \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/session.c src/cli/session.h \
	src/cli/sim.c \
	src/cli/solve.c \
	src/cli/stats.c \
	src/cli/verify.c

# What is in data/ is compiled in.
DATA_FILES = \
	data/1-oval.track \
	data/2-bean.track \
	data/3-eight.track \
	data/4-hairpins.track \
	data/5-alley.track \
	data/6-weave.track \
	data/7-clover.track \
	data/8-downtown.track \
	data/lab.medals \
	data/lessons/1-centre.lab \
	data/lessons/2-off-centre.lab \
	data/lessons/3-hits.lab \
	data/lessons/4-turn.lab \
	data/lessons/5-handbrake.lab \
	data/lessons/6-change.lab \
	data/tour.course \
	data/tour2.course
# Each is compiled into the "b64:..." form that ncurses takes in the variable TERMINFO.
TERMINFO_ENTRIES = slingstar-256color slingstar-direct
nodist_libslingstar_a_SOURCES = builtin_files.c
builtin_files.c: $(DATA_FILES) $(TERMINFO_ENTRIES) src/io/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/io/embed.sh $(srcdir) $(DATA_FILES) \
		'$(abs_builddir)'/slingstar-256color '$(abs_builddir)'/slingstar-direct >$@.tmp && mv $@.tmp $@

$(TERMINFO_ENTRIES): data/slingstar.terminfo
	$(AM_V_GEN)$(TIC) -x -I -r -q -0 -Q2 -e $@ $(srcdir)/data/slingstar.terminfo >$@.tmp && \
		tr -d '\n' <$@.tmp >$@ && rm $@.tmp

dist_man_MANS = \
	doc/slingstar.5 \
	doc/slingstar.6

dist_doc_DATA = \
	doc/NEWS \
	doc/architecture.md \
	doc/editor.md \
	doc/generator.md \
	doc/hosting.md \
	doc/lab.md \
	doc/packaging.md \
	doc/rules.md \
	doc/scripting.md \
	doc/slingstar.png \
	doc/solver.md \
	doc/terminals.md

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = doc/completion/slingstar
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = doc/completion/_slingstar

TEST_SCRIPT_LIBS = tests/lib/arcade.tcl tests/lib/bench.tcl tests/lib/exits.tcl tests/lib/game.tcl \
	tests/lib/link.tcl tests/lib/screens.tcl tests/lib/sshd tests/lib/tap.sh tests/lib/tap.tcl
EXTRA_DIST = bootstrap .ci .clang-format .clang-tidy src/cli/static.ld src/io/embed.sh $(DATA_FILES) \
	data/slingstar.terminfo tests/run tests/data $(TEST_SCRIPT_LIBS) tests/fuzz tests/static $(SCRIPT_TESTS) $(SCRIPT_BENCHES)
CLEANFILES = builtin_files.c $(TERMINFO_ENTRIES) $(BENCHES)

# Tests. Each program or script prints TAP lines, and tests/run adds them up.
UNIT_TESTS = \
	tests/arcade/box \
	tests/arcade/change \
	tests/arcade/budget \
	tests/core/flight \
	tests/core/terrain \
	tests/draw/draw \
	tests/draw/teach \
	tests/draw/thumbnail \
	tests/editor/draft \
	tests/formats/code \
	tests/formats/formats \
	tests/formats/roundtrip \
	tests/generator/v1 \
	tests/generator/v2 \
	tests/generator/v3 \
	tests/golf/aim \
	tests/golf/round \
	tests/io/pool \
	tests/lab/medals \
	tests/lab/race \
	tests/lab/vehicle \
	tests/player/game \
	tests/player/share \
	tests/player/tour \
	tests/player/typed_text \
	tests/solver/batch \
	tests/solver/difficulty \
	tests/solver/learner \
	tests/solver/mapview \
	tests/solver/router \
	tests/solver/solver \
	tests/term/decoder \
	tests/term/pace \
	tests/term/squeeze \
	tests/term/terminal \
	tests/text/words \
	tests/ui/app \
	tests/ui/keymap \
	tests/ui/widgets

SCRIPT_TESTS = \
	tests/arcade/admin.exp \
	tests/arcade/budget.exp \
	tests/arcade/company.exp \
	tests/arcade/door.exp \
	tests/arcade/hosting.exp \
	tests/arcade/hosting_ssh.exp \
	tests/cli/cli.test \
	tests/cli/code.test \
	tests/cli/completion.exp \
	tests/cli/examples.test \
	tests/core/bits.test \
	tests/lab/lab.test \
	tests/player/store.test \
	tests/screens/codes.exp \
	tests/screens/editor.exp \
	tests/screens/finale.exp \
	tests/screens/friends.exp \
	tests/screens/golf.exp \
	tests/screens/keys.exp \
	tests/screens/lab.exp \
	tests/screens/lab_view.exp \
	tests/screens/lesson.exp \
	tests/screens/map.exp \
	tests/screens/menus.exp \
	tests/screens/parity.exp \
	tests/screens/race.exp \
	tests/screens/rank.exp \
	tests/screens/sizes.exp \
	tests/screens/strokes.exp \
	tests/screens/teach.exp \
	tests/screens/walk.exp \
	tests/solver/stored_par.test \
	tests/term/exits.exp \
	tests/term/input.exp \
	tests/term/jobs.exp \
	tests/term/link.exp \
	tests/term/probe.exp \
	tests/term/terminals.exp

if STATIC_BINARY
STATIC_TESTS = tests/static/empty_root.exp
endif

# Programs that the scripts call. They do not use Check.
TEST_TOOLS = \
	tests/tools/bits \
	tests/tools/relay \
	tests/tools/winsize

# It is also built for machines whose terminal libraries are not at hand.
tests_tools_bits_LDADD = libslingstar.a

# It makes data/lab.medals, and is built with the tests so that it keeps working.
tests_tools_medals_SOURCES = tests/tools/medals.c tests/tools/medals.h \
	tests/tools/medals_beam.c tests/tools/medals_polish.c tests/tools/medals_map.c
tests_tools_medals_LDADD = libslingstar.a

check_PROGRAMS = $(TEST_TOOLS) tests/tools/medals
if HAVE_CHECK
check_PROGRAMS += $(UNIT_TESTS)
check_LIBRARIES = tests/libunit.a
tests_libunit_a_SOURCES = tests/lib/unit.c tests/lib/unit.h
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
	tests/bench/aiming \
	tests/bench/bots \
	tests/bench/generator \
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
