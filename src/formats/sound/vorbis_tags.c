// Reads loop points from the tags that game engines and music players agree on.
#include <math.h>
#include <string.h>

#include "core/text.h"
#include "formats/sound/vorbis_track.h"

enum {
    SECONDS_IN_MINUTE = 60,
};

typedef enum loop_tag {
    TAG_START,
    TAG_LENGTH,
    TAG_END,
    TAG_COUNT
} loop_tag;

static const char *const TAG_NAMES[TAG_COUNT][2] = {
    [TAG_START] = {"LOOPSTART", "LOOP_START"},
    [TAG_LENGTH] = {"LOOPLENGTH", "LOOP_LENGTH"},
    [TAG_END] = {"LOOPEND", "LOOP_END"},
};

// TAG_COUNT for any other.
static loop_tag find_tag(pogo__span name) {
    loop_tag tag = TAG_START;
    while (tag < TAG_COUNT && !pogo__span_matches(name, TAG_NAMES[tag][0]) &&
           !pogo__span_matches(name, TAG_NAMES[tag][1])) {
        tag++;
    }
    return tag;
}

// A whole number is frames. With a colon or a point it is a time, as in 1:02.5.
static bool parse_frames(pogo__span text, double rate, uint64_t *frames) {
    const bool is_time =
        memchr(text.start, ':', text.length) || memchr(text.start, '.', text.length);
    double total = 0;
    for (bool has_more = true; has_more;) {
        pogo__span part;
        double value = 0;
        has_more = pogo__span_split(text, ':', &part, &text);
        if (!pogo__parse_number(part, &value) || value < 0) {
            return false;
        }
        total = total * SECONDS_IN_MINUTE + value;
    }
    *frames = (uint64_t)fmin(round(is_time ? total * rate : total), UINT32_MAX);
    return true;
}

void pogo__vorbis_read_loop(const pogo__sound_file *file, const vorbis_comment *tags,
                            pogo__vorbis_track *track) {
    const double rate = (double)track->format.sample_rate;
    uint64_t frames[TAG_COUNT] = {0};
    for (int i = 0; i < tags->comments; i++) {
        pogo__span name;
        pogo__span value;
        const bool has_value =
            pogo__span_split(pogo__span_of(tags->user_comments[i]), '=', &name, &value);
        const loop_tag tag = has_value ? find_tag(name) : TAG_COUNT;
        if (tag < TAG_COUNT && !parse_frames(value, rate, &frames[tag])) {
            pogo__files_warn(file->files,
                             "%s: %s is \"%.*s\", not a count of frames or a time such as 1:02.5; "
                             "the whole sound will loop",
                             file->name, TAG_NAMES[tag][0], SPAN_FORMAT(value));
            return;
        }
    }
    const uint64_t start = frames[TAG_START];
    const uint64_t end = frames[TAG_LENGTH] > 0 ? start + frames[TAG_LENGTH] : frames[TAG_END];
    track->loop_start = start;
    track->loop_end = end == 0 && start > 0 ? UINT64_MAX : end;
}
