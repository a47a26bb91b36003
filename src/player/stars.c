/* The Tours' stars. Each hole's best play is kept as a record of that hole alone. */
#include "player/stats.h"

#include "player/ranking.h"

static Path hole_path(const Profile *profile, int number)
{
    return profile_path(profile, "tour/%02d.round", number);
}

Score stars_best(Profile *profile, int number, int *stars)
{
    Record record;
    Score score = profile->unstored[number - 1].score;
    *stars = profile->unstored[number - 1].stars;
    if (!score.done && profile_read(profile, hole_path(profile, number).text, record_read_true,
                                    &record) == READ_WHOLE) {
        score = round_score(&record.round, 0);
        *stars = score_stars(score, record.round.now.par);
        record_free(&record);
    }
    return score;
}

static bool store_hole(Profile *profile, const Round *round, const char *path)
{
    Record record = {.round = {.course_id = round->course_id,
                               .mode = MODE_STARS,
                               .players = 1,
                               .first = round->first + round->hole,
                               .length = 1,
                               .date = round->date}};
    HoleShots played = round_hole_shots(round, round->hole, 0);
    record.round.course = course_slice(&round->course, round->hole, 1);
    round_start(&record.round);
    for (int i = 0; i < played.count; i++)
        round_apply(&record.round, move_shot(played.shots[i].shot), &(Error){""});
    bool stored = profile_write_record(profile, path, &record);
    record_free(&record);
    return stored;
}

int stars_note(Profile *profile, const Round *round)
{
    if (!ranking_earns_stars(round))
        return -1;
    int number = tour_find(round->course_id.name)->before + round_number(round, round->hole);
    int had = 0;
    Score score = round_score(round, 0);
    Score best = stars_best(profile, number, &had);
    Path path = hole_path(profile, number);
    /* A file that is there, yet could be neither read nor moved, is left alone. */
    bool better = best.done
                      ? score_order(score.strokes, score.points, best.strokes, best.points) < 0
                      : !file_exists(path.text);
    int stars = score_stars(score, round->now.par);
    if (score.sunk && better) {
        bool stored = store_hole(profile, round, path.text);
        profile->unstored[number - 1].score = stored ? (Score){0} : score;
        profile->unstored[number - 1].stars = stored ? 0 : stars;
    }
    return stars;
}
