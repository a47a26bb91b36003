/* What the terminal makes of an answer. */
#include "term/terminal.h"

#include <stdlib.h>

#include "lib/unit.h"

/* A resume keeps the link's speed, but forgets that the far end answers. */
START_TEST(a_fast_remote_link_gets_its_glow_back_with_its_first_answer)
{
    setenv("SSH_CONNECTION", "x", true);
    Terminal terminal = {.fps = 60,
                         .clock = &(Clock){0},
                         .wanted = {.glyphs = GLYPHS_ASCII, .colors = COLORS_256},
                         .opened_for = COLORS_256,
                         .pace = {.quality = LINK_FAST}};
    terminal_set_look(&terminal, terminal.wanted);
    ck_assert(terminal.surface.saves_bytes);
    pace_sent(&terminal.pace, 10, true, SECOND);
    terminal_take_answer(&terminal, &(Input){INPUT_STATUS, .time = SECOND + MILLISECOND});
    ck_assert(!terminal.surface.saves_bytes);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_fast_remote_link_gets_its_glow_back_with_its_first_answer);
}
