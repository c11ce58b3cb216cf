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

// Loads content as an embedded file named "sound".
pogo_sound *load_content(const void *data, size_t size, pogo_error *error);

#endif
