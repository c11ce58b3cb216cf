// The mixer: gains, pitch, loops, fades, voices and the limiter.
#include <pogo/math.h>

#include "listen.h"
#include "support/allocations.h"
#include "support/test.h"

static const float CLICK = 0.01F;

// A steady 0.5, in which any step shows.
static pogo_voice play_level(pogo_mixer *mixer, pogo_play_options options) {
    float data[RATE / 10];
    for (size_t i = 0; i < COUNT_OF(data); i++) {
        data[i] = 0.5F;
    }
    pogo_sound *sound =
        pogo_sound_create(&(pogo_samples){.data = data, .frames = COUNT_OF(data)}, NULL);
    const pogo_voice voice = pogo_mixer_play(mixer, sound, &options);
    pogo_sound_free(sound);
    return voice;
}

static void assert_glides(pogo_mixer *mixer, float from, float to) {
    assert_near(listen_to(mixer, 1.0 / RATE).left.last, from, CLICK);
    const side heard = listen_to(mixer, 0.05 - 1.0 / RATE).left;
    assert_true(heard.steepest < CLICK);
    assert_near(heard.last, to, 0.005);
}

TEST(every_change_arrives_without_a_click) {
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    const pogo_voice voice = play_level(mixer, (pogo_play_options){.fade_in = 0.1F, .loop = true});
    assert_glides(mixer, 0, 0.25F);
    assert_glides(mixer, 0.25F, 0.5F);
    pogo_mixer_set_volume(mixer, POGO_BUS_MUSIC, 0);
    pogo_mixer_set_volume(mixer, POGO_BUS_EFFECTS, 0.5F);
    pogo_mixer_set_volume(mixer, POGO_BUS_MASTER, 0.8F);
    assert_glides(mixer, 0.5F, 0.2F);
    pogo_voice_set_volume(mixer, voice, 2, 0);
    assert_glides(mixer, 0.2F, 0.4F);
    pogo_voice_set_pan(mixer, voice, 1);
    assert_glides(mixer, 0.4F, 0);
    assert_near(listen_to(mixer, 0.01).right.last, 0.4, 1e-6);
    pogo_voice_set_pan(mixer, voice, NAN);
    assert_glides(mixer, 0, 0.4F);
    pogo_mixer_stop(mixer, POGO_BUS_EFFECTS, 0);
    assert_glides(mixer, 0.4F, 0);
    assert_false(pogo_voice_is_playing(mixer, voice));
    pogo_mixer_free(mixer);
}

TEST(a_paused_bus_keeps_its_place) {
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    const pogo_voice voice = play_level(mixer, (pogo_play_options){0});
    listen_to(mixer, 0.01);
    pogo_mixer_pause(mixer, POGO_BUS_EFFECTS);
    assert_glides(mixer, 0.5F, 0);
    assert_near(listen_to(mixer, 0.5).left.peak, 0, 0);
    pogo_mixer_resume(mixer, POGO_BUS_EFFECTS);
    assert_glides(mixer, 0, 0.5F);
    listen_to(mixer, 0.05);
    assert_false(pogo_voice_is_playing(mixer, voice));
    pogo_mixer_free(mixer);
}

TEST(resampling_keeps_the_pitch_and_a_loop_has_no_seam) {
    float cycle[20];
    for (size_t i = 0; i < COUNT_OF(cycle); i++) {
        cycle[i] = cosf(POGO_TAU * (float)i / 20) / 2;
    }
    pogo_sound *sound = pogo_sound_create(&(pogo_samples){cycle, 20, 1, 8000}, NULL);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    const size_t allocations = allocations_made();
    const pogo_voice voice = pogo_mixer_play(mixer, sound, &(pogo_play_options){.loop = true});
    const side heard = listen_to(mixer, 1).left;
    assert_near(heard.frequency, 400, 1);
    assert_near(heard.steepest, POGO_PI * 400 / RATE, 0.001);
    pogo_voice_set_pitch(mixer, voice, 1.5F);
    assert_near(listen_to(mixer, 1).left.frequency, 600, 1);
    assert_int_equal(allocations_made(), allocations);
    pogo_mixer_free(mixer);
    pogo_sound_free(sound);
}

TEST(the_oldest_effect_gives_way_and_its_id_goes_stale) {
    pogo_mixer *mixer = pogo_mixer_create(&(pogo_mixer_options){.voices = 2}, NULL);
    const pogo_play_options quiet = {.volume = 0.2F, .loop = true};
    const pogo_voice loop = play_level(mixer, quiet);
    const pogo_voice old = play_level(mixer, (pogo_play_options){0});
    listen_to(mixer, 0.01);
    play_level(mixer, (pogo_play_options){.fade_in = 0.02F, .volume = 0.2F, .loop = true});
    assert_false(pogo_voice_is_playing(mixer, old));
    pogo_voice_stop(mixer, old, 0);
    assert_glides(mixer, 0.6F, 0.2F);
    assert_false(pogo_voice_is_playing(mixer, play_level(mixer, quiet)));
    assert_true(pogo_voice_is_playing(mixer, loop));
    pogo_mixer_free(mixer);
}

TEST(a_loud_mix_is_limited_and_no_mixer_is_silence) {
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    for (int i = 0; i < 32; i++) {
        play_level(mixer, (pogo_play_options){.volume = 4});
    }
    const side heard = listen_to(mixer, 0.05).left;
    assert_true(heard.peak <= 1);
    assert_near(heard.last, 0.9, 0.001);
    pogo_mixer_free(mixer);
    assert_false(pogo_voice_is_playing(NULL, play_level(NULL, (pogo_play_options){0})));
    assert_near(listen_to(NULL, 0.01).left.peak, 0, 0);
    assert_null(pogo_mixer_create(&(pogo_mixer_options){.sample_rate = 5}, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_arrives_without_a_click),
        cmocka_unit_test(a_paused_bus_keeps_its_place),
        cmocka_unit_test(resampling_keeps_the_pitch_and_a_loop_has_no_seam),
        cmocka_unit_test(the_oldest_effect_gives_way_and_its_id_goes_stale),
        cmocka_unit_test(a_loud_mix_is_limited_and_no_mixer_is_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
