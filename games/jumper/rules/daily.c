// The seed of the day. Counted out here, since C17's gmtime shares one buffer among threads.
#include "world.h"

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    EPOCH_YEAR = 1970,
    DAYS_PER_400_YEARS = 146097,
    MONTHS = 12,
    FEBRUARY = 2,
};

static int64_t days_in(int64_t year, int64_t month) {
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == FEBRUARY && is_leap);
}

uint64_t jumper_daily_seed(int64_t unix_seconds) {
    const int64_t days = unix_seconds > 0 ? unix_seconds / SECONDS_PER_DAY : 0;
    int64_t year = EPOCH_YEAR + days / DAYS_PER_400_YEARS * 400;
    int64_t month = 1;
    int64_t day = 1 + days % DAYS_PER_400_YEARS;
    while (day > days_in(year, month)) {
        day -= days_in(year, month);
        year += month / MONTHS;
        month = month % MONTHS + 1;
    }
    return (uint64_t)((year * 100 + month) * 100 + day);
}
