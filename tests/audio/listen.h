// Records a mixer, and measures what it made.
#ifndef TESTS_AUDIO_LISTEN_H
#define TESTS_AUDIO_LISTEN_H

#include <pogo/load.h>

enum {
    RATE = 48000,
};

typedef struct side {
    float peak;
    float last;
    float steepest; // the largest change from one sample to the next
    double rms;
    double frequency; // by upward crossings of zero
} side;

typedef struct recording {
    side left;
    side right;
} recording;

recording listen_to(pogo_mixer *mixer, double seconds);

// Plays a sound in a mixer of its own, and frees it. The first `skipped` seconds are left out.
recording listen_once(pogo_sound *sound, double skipped, double seconds);

// The first `frames` of a sound, mixed at `rate`. Free them.
float *render_sound(pogo_sound *sound, const pogo_play_options *options, int32_t rate,
                    size_t frames);

// Asserts that two sounds, each played its own way, give the very same samples.
void assert_same_samples(pogo_sound *sound, pogo_play_options options, pogo_sound *other,
                         pogo_play_options other_options);

// Loads content as an embedded file named "sound".
pogo_sound *load_content(const void *data, size_t size, pogo_error *error);

// What the last load_content warned of, or "".
extern char load_warning[POGO_ERROR_MESSAGE_SIZE];

// Asserts that loading fails cleanly whichever allocation fails.
void load_with_failing_allocations(pogo_bytes content);

#endif
