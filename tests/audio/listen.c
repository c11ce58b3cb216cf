// Records a mixer, and measures what it made.
#include "listen.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/allocations.h"
#include "support/test.h"

char load_warning[POGO_ERROR_MESSAGE_SIZE];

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

float *render_sound(pogo_sound *sound, const pogo_play_options *options, int32_t rate,
                    size_t frames) {
    assert_non_null(sound);
    float *samples = calloc(2 * frames, sizeof *samples);
    pogo_mixer *mixer = pogo_mixer_create(&(pogo_mixer_options){.sample_rate = rate}, NULL);
    pogo_mixer_play(mixer, sound, options);
    pogo_mixer_render(mixer, samples, frames);
    pogo_mixer_free(mixer);
    return samples;
}

void assert_same_samples(pogo_sound *sound, pogo_play_options options, pogo_sound *other,
                         pogo_play_options other_options) {
    const size_t frames = RATE;
    float *heard = render_sound(sound, &options, RATE, frames);
    float *expected = render_sound(other, &other_options, RATE, frames);
    assert_true(memcmp(heard, expected, 2 * frames * sizeof *heard) == 0);
    free(heard);
    free(expected);
}

static void keep_warning(const char *message, void *user) {
    (void)user;
    snprintf(load_warning, sizeof load_warning, "%s", message);
}

pogo_sound *load_content(const void *data, size_t size, pogo_error *error) {
    const pogo_embedded_file file = {"sound", data, size};
    const pogo_files files = {.embedded = &file, .embedded_count = 1, .on_warning = keep_warning};
    load_warning[0] = '\0';
    return pogo_sound_load(&files, "sound", error);
}

static bool load_and_free(void *content, pogo_error *error) {
    const pogo_bytes *bytes = content;
    pogo_sound *sound = load_content(bytes->data, bytes->size, error);
    const bool is_loaded = sound != NULL;
    pogo_sound_free(sound);
    return is_loaded;
}

void load_with_failing_allocations(pogo_bytes content) {
    fail_each_allocation(load_and_free, &content);
}
