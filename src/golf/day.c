#include "golf/day.h"

/* Years are counted from March, which puts the leap day last, and from 400 years before the year
 * 0, which keeps every division positive. */
#define YEAR_SHIFT 400
#define DAYS_TO_1970 (719468 + 146097)

Day day_of(Date date)
{
    int months = (date.year + YEAR_SHIFT) * 12 + date.month - 3;
    int year = months / 12;
    int before_year = year * 365 + year / 4 - year / 100 + year / 400;
    return before_year + (153 * (months % 12) + 2) / 5 + date.day - 1 - DAYS_TO_1970;
}

Date day_date(Day day)
{
    Date date = {1970 + day / 366 - (day < 0 ? 6 : 0), 1, 1};
    while (day_of((Date){date.year + 1, 1, 1}) <= day)
        date.year++;
    while (day_of((Date){date.year, date.month + 1, 1}) <= day)
        date.month++;
    date.day += day - day_of(date);
    return date;
}

int day_weekday(Day day)
{
    return int_wrap(day + 3, 7);
}

Text day_text(Day day)
{
    Date date = day_date(day);
    return text_of("%04d-%02d-%02d", date.year, date.month, date.day);
}

const char *day_month_name(Day day)
{
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    return names[day_date(day).month - 1];
}

bool day_parse(const char *text, Day *day)
{
    static const char shape[] = "0000-00-00";
    int parts[3] = {0};
    for (int i = 0, part = 0; i < COUNT(shape); i++) {
        if (shape[i] == '0' && text[i] >= '0' && text[i] <= '9')
            parts[part] = parts[part] * 10 + (text[i] - '0');
        else if (text[i] == shape[i])
            part++;
        else
            return false;
    }
    *day = day_of((Date){parts[0], parts[1], parts[2]});
    Date back = day_date(*day);
    return back.year == parts[0] && back.month == parts[1] && back.day == parts[2];
}

bool day_read(const char *text, Day *day, Error *error)
{
    return day_parse(text, day) ||
           error_set(error, "bad date '%.40s': write a real date as YYYY-MM-DD", text);
}
