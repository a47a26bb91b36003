#include "text/narrate.h"

#include "core/stepclock.h"
#include "core/trig.h"
#include "io/utf8.h"
#include "player/highlight.h"
#include "player/share.h"

#define MOST_TRIES_TOLD 5
#define DOTS_LISTED 3

void narrate_heading(Buffer *out, const Round *round)
{
    const CourseHole *hole = &round->now;
    if (*hole->chapter)
        buffer_printf(out, "Chapter: %s\n", utf8_shown(hole->chapter).text);
    buffer_printf(out, "Hole %d", round_shown_number(round, round->hole));
    if (!round_rules(round)->ends_over_par && round->length > 1)
        buffer_printf(out, " of %d", round_shown_number(round, round->length - 1));
    buffer_printf(out, ", par %d%s%s\n", hole->par, *hole->name ? ": " : "",
                  utf8_shown(hole->name).text);
    if (*hole->tip)
        buffer_printf(out, "Tip: %s\n", utf8_shown(hole->tip).text);
}

static void narrate_position(Buffer *out, Vec from, Vec at)
{
    buffer_printf(out, "%.1f %.1f, %.0f away at angle %d", at.x, at.y, vec_distance(from, at),
                  (int)(trig_bearing(vec_sub(at, from)) + 0.5) % 360);
}

static const char *kind_of(const Hole *hole, int planet)
{
    return object_keyword(hole, (ObjectId){OBJECT_PLANET, planet});
}

static void narrate_planet(Buffer *out, const Hole *hole, int index, Lie lie)
{
    const Planet *planet = &hole->planets[index];
    const Orbit *orbit = &planet->orbit;
    buffer_printf(out, ".\n  %s %d, radius %g, is at ", planet->repulsor ? "Repulsor" : "Planet",
                  index + 1, planet->radius);
    narrate_position(out, lie.position, planet_position(planet, lie.clock));
    if (planet_moves(planet))
        buffer_printf(out, ".\n    It orbits %g %g at distance %g, %sclockwise, in %.0f steps",
                      planet->centre.x, planet->centre.y, orbit->distance,
                      orbit->seconds < 0 ? "anti" : "", fabs(orbit->seconds) * STEPS_PER_SECOND);
}

static void narrate_belt(Buffer *out, const Belt *belt, int index, Vec from)
{
    buffer_printf(out, ".\n  Belt %d runs from ", index + 1);
    narrate_position(out, from, belt->end[0]);
    if (belt->bend != 0) {
        buffer_text(out, ",\n    curving through ");
        narrate_position(out, from, belt_shape(belt).middle);
    }
    buffer_text(out, ",\n    to ");
    narrate_position(out, from, belt->end[1]);
}

static void narrate_nebula_at(Buffer *out, const Hole *hole, Vec at)
{
    if (hole_nebula_at(hole, at) != NO_BODY)
        buffer_printf(out, ", in nebula %d", hole_nebula_at(hole, at) + 1);
}

static void narrate_lie(Buffer *out, const Hole *hole, Lie lie)
{
    buffer_printf(out, "  You are at %.1f %.1f", lie.position.x, lie.position.y);
    narrate_nebula_at(out, hole, lie.position);
    if (lie.planet != NO_BODY)
        buffer_printf(out, ", on %s %d", kind_of(hole, lie.planet), lie.planet + 1);
    else if (lie_is_grounded(lie))
        buffer_printf(out, ", on belt %d",
                      hole_belt_at(hole, vec_sub(lie.position, lie.offset)) + 1);
    if (lie_is_grounded(lie))
        buffer_printf(out, "; straight up is angle %d",
                      (int)(trig_bearing(lie.offset) + 0.5) % 360);
}

void narrate_view(Buffer *out, const Hole *hole, Lie lie)
{
    narrate_lie(out, hole, lie);
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        switch (disc.object.kind) {
        case OBJECT_BLACKHOLE:
            buffer_printf(out, ".\n  The black hole%s is at ",
                          hole_is_open(hole, lie.lit) ? "" : ", shut until every beacon is lit,");
            break;
        case OBJECT_BELT:
            if (disc.end == 0)
                narrate_belt(out, &hole->belts[disc.object.index], disc.object.index, lie.position);
            continue;
        case OBJECT_NEBULA:
            buffer_printf(out, ".\n  Nebula %d, radius %g, is at ", disc.object.index + 1,
                          disc.radius);
            break;
        case OBJECT_BEACON:
            buffer_printf(out, ".\n  Beacon %d, %s, is at ", disc.object.index + 1,
                          lie.lit >> disc.object.index & 1 ? "lit" : "dark");
            break;
        case OBJECT_WORMHOLE:
            buffer_printf(out, ".\n  Wormhole %c has a mouth at ", 'A' + disc.object.index);
            break;
        case OBJECT_PLANET:
            narrate_planet(out, hole, disc.object.index, lie);
            continue;
        case OBJECT_TEE:
        case OBJECT_KINDS:
            continue;
        }
        narrate_position(out, lie.position, disc.centre);
    }
    buffer_text(out, ".\n");
}

/* Names the beacons that the shot lit, or else the dark one that it came nearest to. */
static void narrate_beacons(Buffer *out, const Hole *hole, const ShotResult *result)
{
    const Flight *flight = &result->flight;
    bool lost = flight->outcome == OUTCOME_LOST;
    BeaconMiss nearest = result_beacon_miss(result, hole);
    for (int i = 0; i < hole->beacon_count; i++)
        if ((flight->lit & ~flight->from.lit) >> i & 1)
            buffer_printf(out, " It lit beacon %d%s.", i + 1,
                          lost ? ", which goes dark again" : "");
    if (nearest.beacon != NO_BODY && flight->lit == flight->from.lit)
        buffer_printf(out, " Nearest beacon %d at %.1f %.1f: missed by %.1f.", nearest.beacon + 1,
                      nearest.at.x, nearest.at.y, nearest.miss);
    else if (flight->lit != flight->from.lit && !lost && hole_is_open(hole, flight->lit))
        buffer_text(out, " The black hole is open.");
}

void narrate_shot(Buffer *out, const Hole *hole, const ShotResult *result)
{
    const Flight *flight = &result->flight;
    int assists = bit_count(result->assists);
    buffer_printf(out, "%s: %s", shot_text(result->shot).text, outcome_name(flight->outcome));
    if (flight->planet != NO_BODY)
        buffer_printf(out, " on %s %d", kind_of(hole, flight->planet), flight->planet + 1);
    if (flight->belt != NO_BODY)
        buffer_printf(out, " on belt %d", flight->belt + 1);
    buffer_printf(out, " at %.1f %.1f after %d step%s", flight->position.x, flight->position.y,
                  flight->steps, plural(flight->steps));
    if (flight->outcome == OUTCOME_STOPPED)
        narrate_nebula_at(out, hole, flight->position);
    if (assists)
        buffer_printf(out, ", with %d assist%s", assists, plural(assists));
    buffer_text(out, result->jumps ? ", through a wormhole." : ".");
    if (flight->outcome != OUTCOME_SUNK)
        narrate_beacons(out, hole, result);
    if (flight->outcome != OUTCOME_SUNK && hole_is_open(hole, flight->lit))
        buffer_printf(out, " Nearest the black hole at %.1f %.1f: missed by %.1f.",
                      result->nearest.x, result->nearest.y, result->miss);
    buffer_text(out, "\n");
}

void narrate_tries(Buffer *out, const Round *round)
{
    const Played *tries[MOST_TRIES_TOLD];
    int count = round_tries(round, round->turn, round_lie(round), tries, COUNT(tries));
    for (int i = 0; i < int_min(count, COUNT(tries)); i++) {
        ShotResult result;
        result_fly(&result, &round->now.layout, tries[i]->from, tries[i]->shot, 0);
        buffer_printf(out, "Tried from here: %s, %s; nearest the black hole at %.1f %.1f.\n",
                      shot_text(result.shot).text, outcome_name(result.flight.outcome),
                      result.nearest.x, result.nearest.y);
    }
}

void narrate_preview(Buffer *out, const Aim *aim)
{
    const Preview preview = aim->preview;
    const char *warning = aim->warning;
    buffer_text(out, preview.count ? "The dots pass" : "There are no dots");
    for (int i = 1, listed = int_min(DOTS_LISTED, preview.count); i <= listed; i++) {
        Vec dot = preview.dots[preview.count * i / listed - 1];
        buffer_printf(out, "%s %.1f %.1f", i > 1 ? "," : "", dot.x, dot.y);
    }
    if (preview.flight.outcome != OUTCOME_FLYING)
        buffer_printf(out, ", and the shot ends there, %s", outcome_name(preview.flight.outcome));
    for (int i = 0; i < HOLE_MAX_BEACONS; i++)
        if ((preview.flight.lit & ~preview.flight.from.lit) >> i & 1)
            buffer_printf(out, ". They pass through beacon %d", i + 1);
    buffer_printf(out, ".%s%s\n", warning ? " " : "", warning ? warning : "");
}

static void name_player(Buffer *out, const Round *round, int player)
{
    if (round->players > 1)
        buffer_printf(out, "%s: ", utf8_shown(round_player_name(round, player).text).text);
}

void narrate_score(Buffer *out, const Round *round, int player)
{
    Score score = round_score(round, player);
    Totals totals = round_totals(round, player);
    name_player(out, round, player);
    buffer_printf(out, "%s (%d stroke%s, par %d, +%d points). Total %s, %d points.\n",
                  score_name(score, round->now.par), score.strokes, plural(score.strokes),
                  round->now.par, score.points, score_to_par(totals.strokes - totals.par).text,
                  totals.points);
}

static void narrate_friend(Buffer *out, const Round *round, const Friend *friend, int holes)
{
    buffer_printf(out, "%s: %d stroke%s (%s)%s", friend->name, friend->strokes,
                  plural(friend->strokes), score_to_par(friend->over).text,
                  friend->helped ? ", with help" : "");
    if (round_has_mulligans(round))
        buffer_printf(out, ", %d mulligan%s", friend->mulligans, plural(friend->mulligans));
    for (int hole = 0; hole < holes; hole++)
        buffer_printf(out, "%s %d", hole ? "," : "; by hole", friend->holes[hole]);
    buffer_text(out, "\n");
}

void narrate_card(Buffer *out, const Round *round, const Friends *friends)
{
    buffer_text(out, "Scorecard\n");
    for (int player = 0; player < round->players; player++) {
        Totals totals = round_totals(round, player);
        for (int hole = 0; hole < totals.holes; hole++) {
            Score score = round->scores[hole][player];
            buffer_text(out, "  ");
            name_player(out, round, player);
            buffer_printf(out, "Hole %d, par %d: %d stroke%s, %d points\n",
                          round_shown_number(round, hole), course_par(&round->course, hole),
                          score.strokes, plural(score.strokes), score.points);
        }
        name_player(out, round, player);
        buffer_printf(out, "Total: %d stroke%s, par %d (%s), %d points\n", totals.strokes,
                      plural(totals.strokes), totals.par,
                      score_to_par(totals.strokes - totals.par).text, totals.points);
        if (round_has_mulligans(round))
            buffer_printf(out, "  %s spent\n", share_mulligans(round, player).text);
    }
    for (int i = 0; i < friends->count; i++)
        narrate_friend(out, round, &friends->at[i], friends->holes);
    if (round->finished && friends->count)
        buffer_printf(out, "%s.\n", friends_verdict(friends, round).text);
    if (round->finished && round->players > 1)
        buffer_printf(
            out, round_winner(round) < 0 ? "A tie!\n" : "%s wins!\n",
            utf8_shown(round_player_name(round, int_max(round_winner(round), 0)).text).text);
}

void narrate_highlight(Buffer *out, const Round *round)
{
    Highlight best = highlight_find(round, 0, round->hole + 1);
    name_player(out, round, best.played.player);
    buffer_printf(out, "Shot of the round: on hole %d, %s.\n",
                  round_shown_number(round, best.played.hole), highlight_words(&best).text);
}

void narrate_journey(Buffer *out, const Journey *journey)
{
    if (!journey->tour)
        return;
    buffer_printf(out, "\n%s\n", journey_epilogue(journey));
    for (int i = 0; i < journey->chapter_count; i++)
        buffer_printf(out, "  %s: %d of %d stars\n", journey->chapters[i].name,
                      journey->chapters[i].won, journey->chapters[i].holes * MAX_STARS);
    buffer_printf(out, "%d of %d stars. %s\n", journey->won, journey->holes * MAX_STARS,
                  journey_left(journey).text);
    if (journey->weakest)
        buffer_printf(out, "Hole %d has the most to give.\n", journey->weakest);
    buffer_text(out, journey->holes < JOURNEY_HOLES
                         ? "The second Tour, tour:2, goes on from here.\n"
                         : "There are nine new holes in every DAILY.\n");
}
