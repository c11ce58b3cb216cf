// The app's mixer.
#include <pogo/pogo.h>

#include "support/test.h"

static pogo_mixer *mixer;
static pogo_voice voice;

static void step(void *state, const pogo_tick *tick) {
    *(float *)state += tick->dt;
}

static bool play_a_tone(pogo_launch *launch, pogo_error *error) {
    pogo_sound *tone = pogo_sound_create_tone(&(pogo_tone){.length = 0.1f}, error);
    mixer = pogo_app_mixer(launch->app);
    voice = pogo_mixer_play(mixer, tone, NULL);
    pogo_sound_free(tone);
    return true;
}

// A kit is loaded in `configure`, for its rules, and is given the mixer there.
TEST(a_mixer_taken_in_configure_plays) {
    const pogo_game game = {.state_size = sizeof(float), .step = step, .configure = play_a_tone};
    pogo_app *app = pogo_app_create(&game, &(pogo_app_options){.is_offscreen = true}, NULL);
    assert_true(pogo_voice_is_playing(mixer, voice));
    for (int frame = 0; frame < 15; frame++) {
        pogo_app_frame(app, POGO_TICK_SECONDS);
    }
    assert_false(pogo_voice_is_playing(mixer, voice));
    pogo_app_free(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mixer_taken_in_configure_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
