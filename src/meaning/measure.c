#include "meaning/measure.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"

static const char *const pixel_words[] = {"px", "pixel", "pixels", NULL};
static const char *const tile_words[] = {"tile", "tiles", NULL};
static const char *const second_words[] = {"s", "sec", "second", "seconds", NULL};
static const char *const frame_words[] = {"frame", "frames", NULL};

static bool has_word(const char *setting, const char *const *words) {
    for (; *words; words++) {
        if (strstr(setting, *words)) {
            return true;
        }
    }
    return false;
}

// A setting's name tells what it measures, so a later one needs no row here.
pogo__dimension pogo__dimension_of(const char *setting) {
    static const char *const times[] = {"time", "cooldown", NULL};
    static const char *const speeds[] = {"speed", "velocity", NULL};
    static const char *const accelerations[] = {"celeration", NULL};
    static const char *const lengths[] = {"width", "height",     "distance", "reach",
                                          "range", "correction", "lift",     NULL};
    static const char *const upright[] = {"height", "lift",   "fall",    "climb",    "slide",
                                          "sink",   "stroke", "gravity", "velocity", NULL};
    const bool is_upright = has_word(setting, upright);
    if (has_word(setting, times)) {
        return (pogo__dimension){.time_power = 1, .units = "s or frames"};
    }
    if (has_word(setting, speeds)) {
        return (pogo__dimension){true, -1, is_upright, "px/s, px/frame or tiles/s"};
    }
    if (has_word(setting, accelerations) || strcmp(setting, "gravity") == 0) {
        return (pogo__dimension){true, -2, is_upright, "px/s2, px/frame2 or tiles/s2"};
    }
    if (has_word(setting, lengths)) {
        return (pogo__dimension){true, 0, is_upright, "px or tiles"};
    }
    return (pogo__dimension){0};
}

static bool is_among(pogo__span text, const char *const *words) {
    while (*words && !pogo__span_matches(text, *words)) {
        words++;
    }
    return *words != NULL;
}

static bool read_length(pogo__span text, pogo__measure *measure) {
    measure->is_in_pixels = is_among(text, pixel_words);
    return measure->is_in_pixels || is_among(text, tile_words);
}

static bool read_time(pogo__span text, pogo__measure *measure) {
    measure->is_in_frames = is_among(text, frame_words);
    return measure->is_in_frames || is_among(text, second_words);
}

// Programmers often leave the square off an acceleration, and it can mean nothing else.
static pogo__span without_square(pogo__span time) {
    static const char *const squares[] = {"^2", "2", "²"};
    pogo__span first;
    pogo__span second;
    if (pogo__span_split(time, '/', &first, &second)) {
        const bool is_repeated =
            first.length == second.length && memcmp(first.start, second.start, first.length) == 0;
        return is_repeated ? first : time;
    }
    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        const size_t length = strlen(squares[i]);
        if (time.length > length &&
            memcmp(time.start + time.length - length, squares[i], length) == 0) {
            return (pogo__span){time.start, time.length - length};
        }
    }
    return time;
}

bool pogo__measure_read_unit(pogo__span unit, pogo__measure *measure) {
    const pogo__dimension dimension = measure->dimension;
    if (dimension.time_power >= 0) {
        return dimension.has_length ? read_length(unit, measure) : read_time(unit, measure);
    }
    pogo__span length;
    pogo__span time;
    return pogo__span_split(unit, '/', &length, &time) && read_length(length, measure) &&
           read_time(dimension.time_power == -1 ? time : without_square(time), measure);
}

bool pogo__measure_parse(pogo__span text, pogo__dimension dimension, pogo__measure *measure) {
    static const char in_number[] = "+-.0123456789eE";
    size_t digits = 0;
    while (digits < text.length && memchr(in_number, text.start[digits], sizeof in_number - 1)) {
        digits++;
    }
    const pogo__span unit = {text.start + digits, text.length - digits};
    *measure = (pogo__measure){.dimension = dimension};
    return dimension.units &&
           pogo__parse_number((pogo__span){text.start, digits}, &measure->number) &&
           pogo__measure_read_unit(pogo__span_trim_blanks(unit), measure);
}

double pogo__measure_value(const pogo__measure *measure, pogo__scale scale) {
    const pogo__dimension dimension = measure->dimension;
    double value = fabs(measure->number);
    if (measure->is_in_pixels) {
        value /= dimension.is_upright ? scale.tile_size.y : scale.tile_size.x;
    }
    if (measure->is_in_frames && dimension.time_power > 0) {
        value /= scale.frame_rate;
    }
    for (int32_t power = dimension.time_power; measure->is_in_frames && power < 0; power++) {
        value *= scale.frame_rate;
    }
    return value;
}
