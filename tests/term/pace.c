/* The pace of frames, on a simulated link with an endless buffer. */
#include "term/pace.h"

#include "lib/unit.h"

#define TICK MILLISECOND
#define HEADERS 36 /* that SSH adds to a write */
#define IN_FLIGHT 1024

typedef struct {
    Pace pace;
    Micros now, busy_until;
    Micros rate, round_trip;
    Micros answers[IN_FLIGHT];
    int asked, answered;
    int frames;
    Micros worst_queue; /* how long a frame waited behind others */
} Link;

static void send(Link *link, size_t bytes)
{
    bool ask = pace_should_ask(&link->pace, bytes, false, link->now);
    pace_sent(&link->pace, bytes, ask, link->now);
    if (link->busy_until < link->now)
        link->busy_until = link->now;
    if (link->busy_until - link->now > link->worst_queue)
        link->worst_queue = link->busy_until - link->now;
    link->busy_until += (Micros)(bytes + HEADERS) * SECOND / link->rate;
    if (ask)
        link->answers[link->asked++ % IN_FLIGHT] = link->busy_until + link->round_trip;
    link->frames++;
}

/* Offers 60 frames a second, of this size; or none, for 0. */
static void run(Link *link, Micros time, size_t bytes)
{
    link->frames = 0;
    link->worst_queue = 0;
    for (Micros end = link->now + time, next = 0; link->now < end; link->now += TICK) {
        for (;
             link->answered < link->asked && link->answers[link->answered % IN_FLIGHT] <= link->now;
             link->answered++)
            pace_answered(&link->pace, link->now);
        if (bytes && link->now >= next && pace_ready_at(&link->pace, link->now) <= link->now) {
            send(link, bytes);
            next = link->now + SECOND / 60 - TICK;
        }
    }
}

/* As the game starts: the modes, then a first frame. */
static Link link_open_as(Pace pace, Micros rate, Micros round_trip)
{
    Link link = {pace, .now = SECOND, .rate = rate, .round_trip = round_trip};
    send(&link, 50);
    send(&link, 3000);
    run(&link, 5 * SECOND, 0);
    return link;
}

static Link link_open(Micros rate, Micros round_trip)
{
    return link_open_as(pace_begin(LINK_UNMEASURED, false, 0), rate, round_trip);
}

static const size_t frame_sizes[] = {50, 150, 400, 1500};

START_TEST(a_slow_link_is_kept_busy_but_not_behind)
{
    size_t bytes = frame_sizes[_i];
    Link link = link_open(5000, 300 * MILLISECOND);
    run(&link, 10 * SECOND, bytes);
    ck_assert_int_le(link.worst_queue, 100 * MILLISECOND);
    ck_assert_int_ge(link.frames, 10 * 5000 / (int)(bytes + HEADERS) * 3 / 4);
}
END_TEST

START_TEST(a_fast_link_drops_nothing_however_far_it_goes)
{
    Link link = link_open(10000000, 400 * MILLISECOND);
    run(&link, 5 * SECOND, frame_sizes[_i]);
    ck_assert_int_ge(link.frames, 300);
}
END_TEST

START_TEST(it_follows_a_link_that_changes)
{
    Link link = link_open(1000000, 20 * MILLISECOND);
    run(&link, 2 * SECOND, 150);
    link.rate = 5000;
    run(&link, 3 * SECOND, 150);
    run(&link, 3 * SECOND, 150);
    ck_assert_int_le(link.worst_queue, 100 * MILLISECOND);
    link.rate = 1000000;
    link.round_trip = 300 * MILLISECOND;
    for (int burst = 0; burst < 12; burst++) {
        run(&link, SECOND, 0);
        run(&link, SECOND, 50);
    }
    ck_assert_int_ge(link.frames, 50);
}
END_TEST

START_TEST(a_lost_answer_holds_frames_only_for_a_time)
{
    Link link = link_open(1000000, 20 * MILLISECOND);
    send(&link, 400);
    link.answered++;
    run(&link, SECOND, 0);
    ck_assert(pace_is_overdue(&link.pace, link.now));
    run(&link, SECOND, 100);
    ck_assert_int_eq(link.frames, 0);
    run(&link, 10 * SECOND, 100);
    run(&link, SECOND, 100);
    ck_assert_int_ge(link.frames, 60);
}
END_TEST

START_TEST(a_silent_terminal_is_asked_no_more)
{
    Link link = link_open(1000000, 1000 * SECOND);
    run(&link, 20 * SECOND, 400);
    ck_assert_int_eq(link.asked, 2);
    ck_assert_int_ge(link.frames, 1200);
}
END_TEST

static const struct {
    Micros rate;
    LinkQuality quality;
} classes[] = {{5000, LINK_SLOW}, {30000, LINK_MEDIUM}, {1000000, LINK_FAST}};

START_TEST(the_first_picture_shows_the_class_of_the_link)
{
    ck_assert_int_eq(link_open(classes[_i].rate, 300 * MILLISECOND).pace.quality,
                     classes[_i].quality);
}
END_TEST

START_TEST(a_link_at_the_edge_of_a_class_stays_where_it_is)
{
    Link link = link_open(5000, 20 * MILLISECOND);
    link.rate = 15000;
    run(&link, 5 * SECOND, 8000);
    ck_assert_int_eq(link.pace.quality, LINK_SLOW);
    link.rate = 40000;
    run(&link, 5 * SECOND, 8000);
    ck_assert_int_eq(link.pace.quality, LINK_MEDIUM);
    link.rate = 15000;
    run(&link, 5 * SECOND, 8000);
    ck_assert_int_eq(link.pace.quality, LINK_MEDIUM);
}
END_TEST

/* As when a packet is sent again, or the game has waited for its disk. */
START_TEST(answers_that_come_together_do_not_make_a_link_faster)
{
    Link link = link_open(classes[_i].rate, 300 * MILLISECOND);
    send(&link, 100);
    send(&link, 8000);
    link.now += link.round_trip + 8200 * SECOND / link.rate;
    run(&link, SECOND, 0);
    ck_assert_int_eq(link.pace.count, 0);
    ck_assert_int_eq(link.pace.quality, classes[_i].quality);
}
END_TEST

/* The second is a pty that states 9600 baud. */
START_TEST(a_local_terminal_is_asked_only_at_the_start)
{
    Link link = link_open_as(pace_begin(LINK_UNMEASURED, true, 960 * _i), 1000000, MILLISECOND);
    run(&link, 5 * SECOND, 8000);
    ck_assert_int_eq(link.asked, 2);
    ck_assert_int_ge(link.frames, 300);
    ck_assert_int_le(pace_delay(&link.pace, link.now), 10 * MILLISECOND);
}
END_TEST

/* The first never answers. */
START_TEST(a_serial_line_is_kept_busy_but_not_behind)
{
    Link link =
        link_open_as(pace_begin(LINK_UNMEASURED, true, 960), 960, _i ? MILLISECOND : 1000 * SECOND);
    run(&link, 10 * SECOND, 100);
    ck_assert_int_eq(link.pace.quality, LINK_SLOW);
    ck_assert_int_le(link.worst_queue, 350 * MILLISECOND);
    ck_assert_int_ge(link.frames, 10 * 960 / (100 + HEADERS) * 3 / 4);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_local_terminal_is_asked_only_at_the_start, 0, 2);
    tcase_add_loop_test(tests, a_serial_line_is_kept_busy_but_not_behind, 0, 2);
    tcase_add_loop_test(tests, a_slow_link_is_kept_busy_but_not_behind, 0, COUNT(frame_sizes));
    tcase_add_loop_test(tests, a_fast_link_drops_nothing_however_far_it_goes, 0,
                        COUNT(frame_sizes));
    tcase_add_test(tests, it_follows_a_link_that_changes);
    tcase_add_loop_test(tests, the_first_picture_shows_the_class_of_the_link, 0, COUNT(classes));
    tcase_add_test(tests, a_link_at_the_edge_of_a_class_stays_where_it_is);
    tcase_add_loop_test(tests, answers_that_come_together_do_not_make_a_link_faster, 0,
                        COUNT(classes));
    tcase_add_test(tests, a_lost_answer_holds_frames_only_for_a_time);
    tcase_add_test(tests, a_silent_terminal_is_asked_no_more);
}
