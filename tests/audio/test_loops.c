// An intro is heard once, and the loop after it has no seam.
#include "listen.h"

#include <pogo/random.h>

#include "support/test.h"

enum {
    SOURCE_RATE = 11025,
    INTRO = 50,
    LOOP = 101,
    OUTRO = 30,
    UNROLLED = 4 * SOURCE_RATE,
};

static pogo_sound *create(const float *samples, size_t frames) {
    return pogo_sound_create(&(pogo_samples){samples, frames, 1, SOURCE_RATE}, NULL);
}

TEST(a_resampled_loop_is_the_same_as_the_loop_written_out) {
    static float samples[UNROLLED];
    pogo_random random = pogo_random_seed(1, 0);
    for (size_t i = 0; i < UNROLLED; i++) {
        samples[i] = i < INTRO + LOOP ? pogo_random_float(&random) - 0.5F : samples[i - LOOP];
    }
    pogo_sound *unrolled = create(samples, UNROLLED);
    for (size_t i = 0; i < OUTRO; i++) {
        samples[INTRO + LOOP + i] = 0.8F;
    }
    pogo_sound *sound = create(samples, INTRO + LOOP + OUTRO);
    static const float pitches[] = {1, 0.37F, 3.3F};
    for (size_t i = 0; i < COUNT_OF(pitches); i++) {
        const pogo_play_options looped = {.pitch = pitches[i],
                                          .loop = true,
                                          .loop_start = (double)INTRO / SOURCE_RATE,
                                          .loop_end = (double)(INTRO + LOOP) / SOURCE_RATE};
        assert_same_samples(sound, looped, unrolled, (pogo_play_options){.pitch = pitches[i]});
    }
    const pogo_play_options whole = {.loop = true};
    assert_same_samples(sound, (pogo_play_options){.loop = true, .loop_start = 9}, sound, whole);
    assert_same_samples(sound, (pogo_play_options){.loop = true, .loop_start = NAN, .loop_end = -1},
                        sound, whole);
    pogo_sound_free(sound);
    pogo_sound_free(unrolled);
}

// A step is a tenth of a second. Each note's echo comes three steps later, in the rest after the
// next note. Plays a step for each of `hertz`, which is 0 for silence.
static void assert_song_plays(pogo_play_options options, const double *hertz, size_t steps) {
    static const char SONG[] = "pogo-synth 1 song tempo=150 instrument pure wave=sine\n"
                               "pattern tune gate=0.5 a4 . a5 . a6 . a7 .\n"
                               "track instrument=pure tune\n"
                               "track instrument=pure delay=3 tune\n";
    pogo_sound *song = load_content(SONG, sizeof SONG - 1, NULL);
    assert_non_null(song);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    pogo_mixer_play(mixer, song, &options);
    for (size_t i = 0; i < steps; i++) {
        assert_near(listen_to(mixer, 0.05).left.frequency, hertz[i], 0.03 * hertz[i] + 21);
        listen_to(mixer, 0.05);
    }
    pogo_mixer_free(mixer);
    pogo_sound_free(song);
}

TEST(a_song_loops_between_two_times_and_its_echoes_follow_their_notes) {
    static const double hertz[] = {440, 0, 880, 440, 1760, 880, 880, 1760, 1760, 880, 880, 1760};
    assert_song_plays((pogo_play_options){.loop = true, .loop_start = 0.2001, .loop_end = 0.6001},
                      hertz, COUNT_OF(hertz));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resampled_loop_is_the_same_as_the_loop_written_out),
        cmocka_unit_test(a_song_loops_between_two_times_and_its_echoes_follow_their_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
