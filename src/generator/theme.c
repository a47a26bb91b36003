#include "generator/theme.h"

#include "core/rng.h"

static const Theme themes[THEMES] = {
    {"Ember Reach",
     'R',
     {"Ember", "Cinder", "Molten", "Scarlet", "Blazing", "Ashen", "Copper", "Smoky", "Fierce"}},
    {"The Veil",
     'N',
     {"Misty", "Velvet", "Hushed", "Violet", "Drowsy", "Silken", "Hidden", "Dusky", "Soft"}},
    {"Frost Belt",
     'L',
     {"Frozen", "Glacial", "Crystal", "Polar", "Brittle", "Silver", "Winter", "Pale", "Keen"}},
    {"The Warren",
     'W',
     {"Secret", "Hollow", "Twisted", "Emerald", "Sly", "Mossy", "Curious", "Folded", "Jade"}},
    {"Tidewater",
     'M',
     {"Tidal", "Pearl", "Drifting", "Azure", "Deep", "Coral", "Moonlit", "Salt", "Rolling"}},
    {"Golden Drift",
     'S',
     {"Golden", "Amber", "Dusty", "Winding", "Brazen", "Sunlit", "Saffron", "Lazy", "Gilded"}},
    {"Rose Halo",
     'H',
     {"Rosy", "Dawn", "Faithful", "Crimson", "Tender", "Blushing", "Evening", "Ruby", "Fond"}},
};

int theme_number(const CourseId *id)
{
    static const int week[THEMES] = {5, 4, 3, 2, 1, 0, 6}; /* from Monday */
    if (id->generator < 2)
        return -1;
    if (id->kind == COURSE_DAILY && id->generator > 2)
        return week[day_weekday(id->day)];
    if (id->kind == COURSE_DAILY) /* a step further each week, so that Mondays differ */
        return int_wrap(id->day + (id->day - day_weekday(id->day)) / THEMES, THEMES);
    Rng rng = rng_stream(hash_text(HASH_START, id->name), UINT64_MAX);
    return rng_int(&rng, 0, THEMES - 1);
}

const Theme *theme_get(int number)
{
    return &themes[number];
}

void theme_name_hole(const CourseId *id, int index, const char *noun, CourseHole *hole)
{
    const Theme *theme = theme_get(theme_number(id));
    uint64_t seed = hash_text(HASH_START, id->name);
    int adjective = (int)(seed % THEME_ADJECTIVES) + index + index / THEME_ADJECTIVES;
    text_format(hole->name, sizeof hole->name, "%s %s",
                theme->adjectives[adjective % THEME_ADJECTIVES], noun);
    text_format(hole->chapter, sizeof hole->chapter, "%s", index == 0 ? theme->name : "");
}
