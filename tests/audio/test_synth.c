// The synthesiser, its text format, and Jumper's sounds.
#include <pogo/synth.h>

#include <glob.h>
#include <stdio.h>

#include "listen.h"
#include "support/allocations.h"
#include "support/test.h"

static pogo_sound *load_text(const char *body, pogo_error *error) {
    char text[1024];
    const int size = snprintf(text, sizeof text, "\xef\xbb\xbfpogo-synth 1\r\n%s", body);
    return load_content(text, (size_t)size, error);
}

static side hear(const char *body, double from, double seconds) {
    return listen_once(load_text(body, NULL), from, seconds).left;
}

TEST(each_wave_has_its_pitch_and_power) {
    static const double powers[] = {0.5, 0.2887, 0.2887, 0.3536};
    for (size_t wave = 0; wave < COUNT_OF(powers); wave++) {
        const pogo_tone tone = {.wave = (pogo_wave)wave, .length = 1};
        const side heard = listen_once(pogo_sound_create_tone(&tone, NULL), 0.1, 0.5).left;
        assert_near(heard.frequency, 440, 2.1);
        assert_near(heard.rms, powers[wave], 0.01);
    }
    assert_near(hear("tone wave=noise", 0, 0.2).rms, 0.2887, 0.02);
    pogo_error error;
    assert_null(pogo_sound_create_tone(&(pogo_tone){.duty = NAN}, &error));
    assert_contains(error.message, "duty is from");
}

TEST(settings_shape_the_tone) {
    assert_near(hear("tone length=1 slide=12 slide_time=0.1", 0.2, 0.5).frequency, 880, 2.1);
    assert_near(hear("tone length=2 arpeggio=0,-12 arpeggio_time=1", 1.1, 0.5).frequency, 220, 2.1);
    assert_near(hear("tone length=2 vibrato=12 vibrato_rate=0.25", 0.95, 0.1).frequency, 880, 11);
    assert_near(hear("tone length=1 decay=0.1 sustain=0.5", 0.2, 0.1).peak, 0.25, 0.001);
    assert_near(hear("tone length=1 attack=1", 0, 0.5).peak, 0.25, 0.002);
    assert_near(hear("tone length=0.1 release=1", 0.6, 0.1).peak, 0.125, 0.002);
    assert_true(hear("tone frequency=4000 low_pass=200", 0.05, 0.1).rms < 0.005);
    assert_true(hear("tone wave=sine frequency=50 high_pass=5000", 0.05, 0.1).rms < 0.005);
}

static const char song[] = "song tempo=60 beat=2 bar=4 # half a second to a step\n"
                           "instrument soft wave=sine\n"
                           "pattern bar a4 . C#5:2 |\n"
                           "track instrument=soft bar transpose=-12 bar*2";

TEST(a_song_plays_its_notes_on_time_without_clicks) {
    assert_near(hear(song, 0.6, 0.3).peak, 0, 0);
    assert_near(hear(song, 1, 1).frequency, 554.4, 1.5);
    assert_near(hear(song, 4.1, 0.25).frequency, 220, 4.1);
    assert_true(hear(song, 0, 6.1).steepest < 0.06);
}

TEST(an_echo_carries_over_the_loop_point) {
    pogo_sound *sound = load_text("instrument a track instrument=a delay=4 .:6 a4:2", NULL);
    assert_near(pogo_sound_duration(sound), 1, 0);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    pogo_mixer_play(mixer, sound, &(pogo_play_options){.loop = true});
    assert_near(listen_to(mixer, 1.25).left.peak, 0, 0);
    for (int lap = 0; lap < 2; lap++) {
        assert_near(listen_to(mixer, 0.25).left.rms, 0.5, 0.02);
        assert_true(listen_to(mixer, 0.75).left.rms < 0.04);
    }
    pogo_mixer_free(mixer);
    pogo_sound_free(sound);
}

TEST(mistakes_are_named_with_their_line) {
    static const char *const cases[][2] = {
        {"tone\n\n  volume=2\n\ntone", "sound:4: volume is from 0 to 1, not 2"},
        {"tone length=0,5", "sound:2: length needs a number"},
        {"tone colour=1", "no setting \"colour\""},
        {"tone wave=cosine", "not \"cosine\""},
        {"pattern p c4:15 |", "1 steps too short"},
        {"pattern p p", "\"p\" is not a note"},
        {"pattern c4", "cannot be a name"},
        {"track c4", "needs instrument=NAME"},
        {"pattern p c4*1000 pattern q p*1000", "past the limit"},
        {"", "nothing sounds"},
    };
    pogo_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(load_text(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_null(load_content("pogo-synth 2", strlen("pogo-synth 2"), &error));
    assert_int_equal(error.code, POGO_ERROR_UNSUPPORTED);
}

static bool load_song(void *user, pogo_error *error) {
    (void)user;
    pogo_sound *sound = load_text(song, error);
    const bool is_loaded = sound != NULL;
    pogo_sound_free(sound);
    return is_loaded;
}

TEST(a_song_survives_running_out_of_memory) {
    fail_each_allocation(load_song, NULL);
}

TEST(jumpers_sounds_load_and_start_at_a_fair_level) {
    glob_t found;
    assert_int_equal(glob(TEST_SOURCE_DIR "/games/jumper/assets/sounds/*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const side heard = listen_once(pogo_sound_load(NULL, found.gl_pathv[i], NULL), 0, 2).left;
        assert_near(heard.peak, 0.5, 0.35);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wave_has_its_pitch_and_power),
        cmocka_unit_test(settings_shape_the_tone),
        cmocka_unit_test(a_song_plays_its_notes_on_time_without_clicks),
        cmocka_unit_test(an_echo_carries_over_the_loop_point),
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(a_song_survives_running_out_of_memory),
        cmocka_unit_test(jumpers_sounds_load_and_start_at_a_fair_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
