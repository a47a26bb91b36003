#include "golf/rules.h"

const Rules mode_rules[MODE_COUNT] = {
    [MODE_ROUND] = {"round", "", .standard = true, .sets_records = true},
    [MODE_ENDLESS] = {"endless", "Endless: out at +10", .sets_records = true, .ends_over_par = 10},
    [MODE_PRACTICE] = {"practice", "Practice", .practice = true, .retry = true},
    [MODE_STARS] = {"stages", "", .retry = true, .journey = true},
};
