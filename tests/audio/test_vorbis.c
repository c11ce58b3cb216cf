// Reading Ogg Vorbis, whole and as it plays.
#include "listen.h"

#include <stdlib.h>

#include "formats/sound/ogg.h"
#include "support/allocations.h"
#include "support/test.h"

// long.ogg is two gliding tones, in pulses. Its LOOPSTART and LOOPLENGTH are ten zeros each.
enum {
    LONG_RATE = 22050,
    LONG_SECONDS = 24,
    GRANULE_AT = 6,
};

static const pogo_files data = {.folder = TEST_SOURCE_DIR "/tests/audio/data"};

// The file is half a second at 22050 Hz, of 440 Hz on the left and 660 Hz on the right.
TEST(ogg_vorbis_plays_unless_it_is_cut_or_damaged) {
    pogo_bytes bytes = pogo_bytes_load(&data, "tones.ogg", NULL);
    pogo_sound *sound = load_content(bytes.data, bytes.size, NULL);
    assert_near(pogo_sound_duration(sound), 0.5, 1e-6);
    const recording heard = listen_once(sound, 0.1, 0.25);
    assert_near(heard.left.frequency, 440, 4.1);
    assert_near(heard.right.frequency, 660, 4.1);
    for (size_t size = 0; size < bytes.size; size++) {
        pogo_error error;
        assert_null(load_content(bytes.data, size, &error));
        assert_int_equal(error.code, POGO_ERROR_FORMAT);
    }
    bytes.data[bytes.size - 20] ^= 1;
    assert_null(load_content(bytes.data, bytes.size, NULL));
    pogo_bytes_free(&bytes);
}

// After tones.ogg, chained.ogg has a quarter of a second of 880 Hz; in mismatched.ogg that is mono.
TEST(chained_ogg_streams_play_in_turn_if_they_have_one_format) {
    pogo_sound *sound = pogo_sound_load(&data, "chained.ogg", NULL);
    assert_near(pogo_sound_duration(sound), 0.75, 1e-4);
    assert_near(listen_once(sound, 0.52, 0.2).left.frequency, 880, 5.1);
    pogo_error error;
    assert_null(pogo_sound_load(&data, "mismatched.ogg", &error));
    assert_contains(error.message, "differ in sample rate or channels");
}

TEST(a_picture_beside_the_sound_changes_nothing) {
    pogo_sound *plain = pogo_sound_load(&data, "tones.ogg", NULL);
    pogo_sound *pictured = pogo_sound_load(&data, "with-picture.ogg", NULL);
    const pogo_play_options slowly = {.pitch = 0.49F}; // repacking left a little more at the end
    assert_same_samples(pictured, slowly, plain, slowly);
    pogo_sound_free(plain);
    pogo_sound_free(pictured);
}

// Moves each page's claim of where it ends by `error` more than the last's, and mends checksums.
static void skew_pages(pogo_bytes bytes, int64_t error) {
    int64_t shift = 0;
    for (ogg_page page; pogo__ogg_next_page(&bytes, &page);) {
        shift += ogg_page_granulepos(&page) > 0 ? error : 0;
        const uint64_t granule = (uint64_t)(ogg_page_granulepos(&page) + shift);
        for (size_t i = 0; i < sizeof granule; i++) {
            page.header[GRANULE_AT + i] = (uint8_t)(granule >> 8 * i);
        }
        ogg_page_checksum_set(&page);
    }
}

TEST(the_data_counts_for_more_than_its_declared_length) {
    static const int64_t errors[] = {14, INT64_C(1) << 40, -11000};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        pogo_bytes bytes = pogo_bytes_load(&data, "tones.ogg", NULL);
        skew_pages(bytes, errors[i]);
        pogo_sound *sound = load_content(bytes.data, bytes.size, NULL);
        assert_near(pogo_sound_duration(sound), 0.5, 0.03);
        assert_near(listen_once(sound, 0.1, 0.25).left.frequency, 440, 4.1);
        pogo_bytes_free(&bytes);
    }
}

TEST(a_file_that_ends_between_pages_loads_with_a_warning) {
    pogo_bytes bytes = pogo_bytes_load(&data, "long.ogg", NULL);
    pogo_bytes rest = bytes;
    for (ogg_page page; rest.size > bytes.size / 2;) {
        assert_true(pogo__ogg_next_page(&rest, &page));
    }
    pogo_sound *sound = load_content(bytes.data, bytes.size - rest.size, NULL);
    assert_near(pogo_sound_duration(sound), LONG_SECONDS / 2.0, 4);
    assert_contains(load_warning, "may be cut short");
    pogo_sound_free(sound);
    pogo_bytes_free(&bytes);
}

// A chain is decoded whole, so this is the file twice over.
static pogo_sound *load_whole(pogo_bytes bytes) {
    uint8_t *twice = malloc(2 * bytes.size);
    memcpy(twice, bytes.data, bytes.size);
    memcpy(twice + bytes.size, bytes.data, bytes.size);
    pogo_sound *sound = load_content(twice, 2 * bytes.size, NULL);
    free(twice);
    assert_non_null(sound->samples);
    return sound;
}

TEST(long_music_is_streamed_with_the_samples_of_a_whole_decode_wherever_it_loops) {
    static const double loops[][2] = {{0, 24}, {0.01, 0.02}, {1.2345, 7.7}, {3, 3.0001}, {23, 24}};
    pogo_bytes bytes = pogo_bytes_load(&data, "long.ogg", NULL);
    pogo_sound *whole = load_whole(bytes);
    skew_pages(bytes, 37); // as in a file that was repacked
    pogo_sound *streamed = load_content(bytes.data, bytes.size, NULL);
    pogo_bytes_free(&bytes);
    assert_null(streamed->samples);
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        const pogo_play_options play = {
            .loop = true, .loop_start = loops[i][0], .loop_end = loops[i][1], .pitch = 15.9F};
        float *heard = render_sound(streamed, &play, 8000, 16000);
        float *expected = render_sound(whole, &play, 8000, 16000);
        assert_true(memcmp(heard, expected, sizeof(float[16000][2])) == 0);
        free(heard);
        free(expected);
    }
    pogo_sound_free(streamed);
    pogo_sound_free(whole);
}

static recording play_twice_over(pogo_mixer *mixer, pogo_sound *sound) {
    pogo_mixer_play(mixer, sound, &(pogo_play_options){.loop = true, .loop_end = 0.15});
    listen_to(mixer, 0.1);
    pogo_mixer_play(mixer, sound, &(pogo_play_options){.pitch = 3});
    const recording heard = listen_to(mixer, 0.3);
    pogo_mixer_stop(mixer, POGO_BUS_MASTER, 0);
    listen_to(mixer, 0.1);
    return heard;
}

TEST(each_voice_has_a_stream_of_its_own_and_leaves_it_for_the_next) {
    pogo_bytes bytes = pogo_bytes_load(&data, "long.ogg", NULL);
    pogo_sound *whole = load_whole(bytes);
    pogo_sound *streamed = load_content(bytes.data, bytes.size, NULL);
    pogo_bytes_free(&bytes);
    assert_near(pogo_sound_duration(streamed), LONG_SECONDS, 0);
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    const recording expected = play_twice_over(mixer, whole);
    assert_true(expected.left.rms > 0.1);
    assert_near(play_twice_over(mixer, streamed).left.rms, expected.left.rms, 1e-4);
    const size_t allocations = allocations_made();
    assert_near(play_twice_over(mixer, streamed).left.rms, expected.left.rms, 1e-4);
    pogo_mixer_play(mixer, streamed, NULL);
    pogo_sound_free(streamed);
    assert_true(listen_to(mixer, 0.3).left.rms > 0.1);
    assert_int_equal(allocations_made(), allocations);
    pogo_mixer_free(mixer);
    pogo_sound_free(whole);
}

// The tags take the place of long.ogg's own, so they have 20 and 21 characters.
static pogo_sound *load_tagged(const char *first, const char *second) {
    pogo_bytes bytes = pogo_bytes_load(&data, "long.ogg", NULL);
    size_t at = 0;
    while (!pogo__bytes_have(&bytes, at, "LOOPSTART")) {
        at++;
    }
    memcpy(bytes.data + at, first, 20);
    memcpy(bytes.data + at + 20 + sizeof(uint32_t), second, 21);
    skew_pages(bytes, 0);
    pogo_sound *sound = load_content(bytes.data, bytes.size, NULL);
    pogo_bytes_free(&bytes);
    return sound;
}

TEST(tags_give_the_loop_in_frames_or_in_time) {
    static const struct {
        const char *tags[2];
        pogo__loop loop;
        const char *warning;
    } cases[] = {
        {{"LOOPSTART=0000002205", "LOOPLENGTH=0000004410"}, {2205, 6615}, ""},
        {{"LoopEnd=000000006615", "loop_start= 2205     "}, {2205, 6615}, ""},
        {{"LOOPSTART=0:00:00.10", "LOOPEND=0.30000000000"}, {2205, 6615}, ""},
        {{"LOOPSTART=0000002205", "TITLE=LOOPEND=6615   "}, {2205, LONG_SECONDS * LONG_RATE}, ""},
        {{"LOOPSTART=2,205     ", "LOOPLENGTH=0000004410"}, {0}, "LOOPSTART is \"2,205\""},
        {{"LOOPSTART=0000002205", "LOOPEND=0000000000100"}, {0}, "starts at frame 2205"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_sound *sound = load_tagged(cases[i].tags[0], cases[i].tags[1]);
        assert_contains(load_warning, cases[i].warning);
        assert_int_equal(sound->loop.start, cases[i].loop.start);
        assert_int_equal(sound->loop.end, cases[i].loop.end);
        pogo_sound_free(sound);
    }
}

TEST(options_replace_the_loop_of_the_tags) {
    pogo_sound *tagged = load_tagged("LOOPSTART=0000002205", "LOOPLENGTH=0000004410");
    pogo_sound *plain = pogo_sound_load(&data, "long.ogg", NULL);
    assert_same_samples(tagged, (pogo_play_options){.loop = true}, plain,
                        (pogo_play_options){.loop = true, .loop_start = 0.1, .loop_end = 0.3});
    assert_same_samples(tagged, (pogo_play_options){.loop = true, .loop_end = INFINITY}, plain,
                        (pogo_play_options){0});
    pogo_sound_free(tagged);
    pogo_sound_free(plain);
}

static bool play_two_voices(void *user, pogo_error *error) {
    (void)user;
    pogo_sound *sound = pogo_sound_load(&data, "long.ogg", error);
    pogo_mixer *mixer = sound ? pogo_mixer_create(NULL, error) : NULL;
    pogo_mixer_play(mixer, sound, NULL);
    const bool is_playing = pogo_voice_is_playing(mixer, pogo_mixer_play(mixer, sound, NULL));
    pogo_mixer_free(mixer);
    pogo_sound_free(sound);
    return is_playing || pogo__out_of_memory(error);
}

TEST(vorbis_survives_running_out_of_memory) {
    pogo_bytes bytes = pogo_bytes_load(&data, "chained.ogg", NULL);
    load_with_failing_allocations(bytes);
    pogo_bytes_free(&bytes);
    fail_each_allocation(play_two_voices, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ogg_vorbis_plays_unless_it_is_cut_or_damaged),
        cmocka_unit_test(chained_ogg_streams_play_in_turn_if_they_have_one_format),
        cmocka_unit_test(a_picture_beside_the_sound_changes_nothing),
        cmocka_unit_test(the_data_counts_for_more_than_its_declared_length),
        cmocka_unit_test(a_file_that_ends_between_pages_loads_with_a_warning),
        cmocka_unit_test(
            long_music_is_streamed_with_the_samples_of_a_whole_decode_wherever_it_loops),
        cmocka_unit_test(each_voice_has_a_stream_of_its_own_and_leaves_it_for_the_next),
        cmocka_unit_test(tags_give_the_loop_in_frames_or_in_time),
        cmocka_unit_test(options_replace_the_loop_of_the_tags),
        cmocka_unit_test(vorbis_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
