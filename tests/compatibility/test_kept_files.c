// Files that release 0.1 wrote, and that every later release must open and play alike. Never
// regenerate or edit one: a new format gets new files beside these.
#include "records.h"
#include "settings.h"
#include "support/process.h"
#include "support/test.h"

#include <stdio.h>

#define DATA TEST_SOURCE_DIR "/tests/compatibility/data/"

static const char *const JUMPER = TEST_PROGRAM_DIR "/pogo-jumper";

// Levels 9 and 10 of seed 963, steered with a stick. The second was regenerated, so it has a cue.
TEST(a_story_replay_plays_to_the_same_hash) {
    const char *const path = DATA "story-1.replay";
    assert_string_equal(RUN(JUMPER, "--headless", "--replay", path).out,
                        "result=won tick=10277 score=230 hash=26d0f824d481da43\n");
    pogo_replay *replay = pogo_replay_load(path, NULL, NULL);
    const pogo_replay_info *info = pogo_replay_describe(replay);
    assert_string_equal(info->note, "levels 9 and 10, with a stick");
    bool has_tilt = false;
    for (uint32_t tick = 0; tick < info->ticks && !has_tilt; tick++) {
        has_tilt = pogo_replay_inputs(replay, tick).players[0].axes[POGO_AXIS_X] == -53;
    }
    assert_true(has_tilt);
    pogo_replay_free(replay);
}

// Endless, played on the keyboard until the game was killed.
TEST(a_cut_replay_plays_to_the_same_hash_on_request) {
    const char *const path = DATA "cut-1.replay";
    assert_int_equal(RUN(JUMPER, "--headless", "--replay", path).status, POGO_EXIT_BAD_INPUT);
    assert_string_equal(RUN(JUMPER, "--headless", "--replay", path, "--allow-cut").out,
                        "result=running tick=120 score=0 hash=f993359749066de3\n");
}

// From a copy, since a save that failed to load would be set aside.
static pogo_save *load_save(void) {
    static const char *const NAMES[] = {"save.txt", "score-8075242239146930703.replay"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char path[TEST_PATH_SIZE];
        snprintf(path, sizeof path, DATA "save-1/%s", NAMES[i]);
        pogo_bytes bytes = pogo_bytes_load(NULL, path, NULL);
        assert_non_null(bytes.data);
        scratch_file(NAMES[i], bytes.data, bytes.size);
        pogo_bytes_free(&bytes);
    }
    const test_path folder = scratch_path(".");
    pogo_save *save = pogo_save_load(&(pogo_save_options){.folder = folder.text}, NULL);
    assert_int_equal(pogo_save_describe(save)->status, POGO_SAVE_LOADED);
    return save;
}

TEST(a_save_keeps_its_scores_and_their_replays) {
    pogo_save *save = load_save();
    const score_table table = records_table(save, JUMPER_MODE_STORY);
    const int64_t scores[TABLE_SIZE] = {160, 150, 100, 80, 50};
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        assert_int_equal(table.rows[row].score, scores[row]);
    }
    assert_int_equal(table.rows[0].height, 295);
    assert_int_equal(table.rows[0].seed, 3);

    pogo_replay *replay = records_load_replay(save, &table.rows[0], NULL);
    assert_non_null(replay);
    pogo_playback *playback = pogo_playback_create(replay, &jumper_sim, NULL);
    assert_non_null(playback);
    pogo_playback_seek(playback, UINT32_MAX);
    assert_int_equal(pogo_sim_hash(&jumper_sim, pogo_playback_describe(playback)->state),
                     UINT64_C(0xa7b451204d3ebb5b));
    pogo_playback_free(playback);
    pogo_replay_free(replay);
    pogo_save_free(save);
}

TEST(a_save_keeps_its_settings_and_bindings) {
    pogo_save *save = load_save();
    assert_near(pogo_save_number(save, "music", 1), 0.5, 0);
    assert_false(pogo_save_bool(save, "shake", true));
    pogo_bindings bindings = settings_default_bindings();
    pogo_bindings_restore(&bindings, save);
    assert_int_equal(pogo_bindings_button(&bindings, 0, POGO_ACTION_LEFT, POGO_DEVICE_KEYBOARD),
                     POGO_KEY_J);
    assert_int_equal(pogo_bindings_button(&bindings, 0, POGO_ACTION_REWIND, POGO_DEVICE_GAMEPAD),
                     POGO_PAD_WEST);
    pogo_save_free(save);
}

// Root mean squares over half a second.
typedef struct loudness {
    double left;
    double right;
    double slope; // of the left side from sample to sample, which follows pitch and timbre
} loudness;

static loudness measure(pogo_mixer *mixer) {
    enum {
        FRAMES = 24000,
    };
    static float samples[FRAMES][2];
    pogo_mixer_render(mixer, samples[0], FRAMES);
    loudness sum = {0};
    for (size_t i = 0; i < FRAMES; i++) {
        sum.left += pow(samples[i][0], 2);
        sum.right += pow(samples[i][1], 2);
        sum.slope += i > 0 ? pow(samples[i][0] - samples[i - 1][0], 2) : 0;
    }
    return (loudness){sqrt(sum.left / FRAMES), sqrt(sum.right / FRAMES), sqrt(sum.slope / FRAMES)};
}

// The synthesiser uses the C library's sinf and expf, whose last bits vary, so it has no one hash.
TEST(a_synth_file_sounds_the_same) {
    static const loudness WANTED[] = {
        {0.15160, 0.15160, 0.037845}, {0.10735, 0.10735, 0.030938}, {0.14827, 0.14827, 0.007160},
        {0.10401, 0.10401, 0.004954}, {0.16081, 0.12061, 0.012289}, {0.01233, 0.00925, 0.000785},
        {0.07253, 0.07253, 0.001710}, {0.07253, 0.07253, 0.001710}, {0.23816, 0.31755, 0.019897},
        {0.10062, 0.10164, 0.140971},
    };
    const double tolerance = 0.005; // a semitone changes the slope of a sine by 6%
    pogo_sound *song = pogo_sound_load(NULL, DATA "song-1.synth", NULL);
    assert_near(pogo_sound_duration(song), 4.95, 1e-4);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    pogo_mixer_play(mixer, song, NULL);
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        const loudness found = measure(mixer);
        assert_near(found.left / WANTED[i].left, 1, tolerance);
        assert_near(found.right / WANTED[i].right, 1, tolerance);
        assert_near(found.slope / WANTED[i].slope, 1, tolerance);
    }
    pogo_mixer_free(mixer);
    pogo_sound_free(song);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_replay_plays_to_the_same_hash),
        cmocka_unit_test(a_cut_replay_plays_to_the_same_hash_on_request),
        cmocka_unit_test(a_save_keeps_its_scores_and_their_replays),
        cmocka_unit_test(a_save_keeps_its_settings_and_bindings),
        cmocka_unit_test(a_synth_file_sounds_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
