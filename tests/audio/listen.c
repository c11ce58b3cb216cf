// Records a mixer, and measures what it made.
#include "listen.h"

#include "support/test.h"

static void note_sample(side *heard, float sample, bool is_first, double seconds) {
    if (!is_first) {
        heard->steepest = fmaxf(heard->steepest, fabsf(sample - heard->last));
        heard->frequency += heard->last < 0 && sample >= 0 ? 1 / seconds : 0;
    }
    heard->peak = fmaxf(heard->peak, fabsf(sample));
    heard->rms += sample * sample / (seconds * RATE);
    heard->last = sample;
}

recording listen_to(pogo_mixer *mixer, double seconds) {
    recording heard = {0};
    for (long i = 0; i < lround(seconds * RATE); i++) {
        float frame[2];
        pogo_mixer_render(mixer, frame, 1);
        note_sample(&heard.left, frame[0], i == 0, seconds);
        note_sample(&heard.right, frame[1], i == 0, seconds);
    }
    heard.left.rms = sqrt(heard.left.rms);
    heard.right.rms = sqrt(heard.right.rms);
    assert_true(isfinite(heard.left.rms + heard.right.rms));
    return heard;
}

recording listen_once(pogo_sound *sound, double skipped, double seconds) {
    assert_non_null(sound);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    pogo_mixer_play(mixer, sound, NULL);
    pogo_sound_free(sound);
    listen_to(mixer, skipped);
    const recording heard = listen_to(mixer, seconds);
    pogo_mixer_free(mixer);
    return heard;
}

pogo_sound *load_content(const void *data, size_t size, pogo_error *error) {
    const pogo_embedded_file file = {"sound", data, size};
    return pogo_sound_load(&(pogo_files){.embedded = &file, .embedded_count = 1}, "sound", error);
}
