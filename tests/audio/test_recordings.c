// Reading WAV and Ogg Vorbis.
#include "listen.h"
#include "support/allocations.h"
#include "support/test.h"

static const pogo_files data = {.folder = TEST_SOURCE_DIR "/tests/audio/data"};

typedef struct wav {
    uint8_t data[128];
    size_t size;
} wav;

static void put(wav *file, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++, value >>= 8) {
        file->data[file->size++] = (uint8_t)value;
    }
}

// One stereo frame, after a chunk of odd size.
static wav make_wav(uint64_t encoding, size_t width, const uint64_t frame[2], bool is_extensible) {
    wav file = {"RIFF\0\0\0\0WAVEnote\1\0\0\0x\0fmt ", 26};
    put(&file, is_extensible ? 40 : 16, 4);
    put(&file, is_extensible ? 0xfffe : encoding, 2);
    put(&file, 2, 2);
    put(&file, RATE, 4);
    put(&file, width * 2 * RATE, 4);
    put(&file, width * 2, 2);
    put(&file, width * 8, 2);
    if (is_extensible) {
        put(&file, 22, 8);
        put(&file, encoding, 16);
    }
    put(&file, 0x61746164, 4); // "data"
    put(&file, width * 2, 4);
    put(&file, frame[0], width);
    put(&file, frame[1], width);
    return file;
}

static void assert_every_cut_fails(const void *content, size_t size) {
    while (size-- > 0) {
        pogo_error error;
        assert_null(load_content(content, size, &error));
        assert_int_equal(error.code, POGO_ERROR_FORMAT);
    }
}

TEST(every_wav_encoding_gives_the_same_samples) {
    static const struct {
        uint64_t encoding;
        size_t width;
        uint64_t frame[2];
    } cases[] = {
        {1, 1, {0xc0, 0x60}},
        {1, 2, {0x4000, 0xe000}},
        {1, 3, {0x400000, 0xe00000}},
        {1, 4, {0x40000000, 0xe0000000}},
        {3, 4, {0x3f000000, 0xbe800000}},
        {3, 8, {0x3fe0000000000000, 0xbfd0000000000000}},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const wav file =
            make_wav(cases[i / 2].encoding, cases[i / 2].width, cases[i / 2].frame, i % 2 == 1);
        const recording heard =
            listen_once(load_content(file.data, file.size, NULL), 0, 1.0 / RATE);
        assert_near(heard.left.last, 0.5, 0);
        assert_near(heard.right.last, -0.25, 0);
        assert_every_cut_fails(file.data, file.size);
    }
}

TEST(other_encodings_are_refused_by_name) {
    pogo_error error;
    const wav file = make_wav(7, 1, (uint64_t[]){0, 0}, false);
    assert_null(load_content(file.data, file.size, &error));
    assert_contains(error.message, "encoding 7");
    assert_null(load_content("ID3", 3, &error));
    assert_contains(error.message, "MP3");
}

// The file is half a second at 22050 Hz, of 440 Hz on the left and 660 Hz on the right.
TEST(ogg_vorbis_plays_unless_it_is_cut_or_damaged) {
    pogo_bytes bytes = pogo_bytes_load(&data, "tones.ogg", NULL);
    pogo_sound *sound = load_content(bytes.data, bytes.size, NULL);
    assert_near(pogo_sound_duration(sound), 0.5, 1e-6);
    const recording heard = listen_once(sound, 0.1, 0.25);
    assert_near(heard.left.frequency, 440, 4.1);
    assert_near(heard.right.frequency, 660, 4.1);
    assert_every_cut_fails(bytes.data, bytes.size);
    bytes.data[bytes.size - 20] ^= 1;
    assert_null(load_content(bytes.data, bytes.size, NULL));
    pogo_bytes_free(&bytes);
}

TEST(a_wav_chunk_of_odd_size_may_lack_its_padding) {
    wav file = make_wav(1, 2, (uint64_t[]){0x4000, 0xe000}, false);
    uint8_t *padding = file.data + sizeof "RIFF....WAVEnote....x" - 1;
    file.size--;
    memmove(padding, padding + 1, file.size - (size_t)(padding - file.data));
    assert_near(listen_once(load_content(file.data, file.size, NULL), 0, 1.0 / RATE).left.last, 0.5,
                0);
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

static bool load_and_free(void *content, pogo_error *error) {
    const pogo_bytes *bytes = content;
    pogo_sound *sound = load_content(bytes->data, bytes->size, error);
    const bool is_loaded = sound != NULL;
    pogo_sound_free(sound);
    return is_loaded;
}

TEST(recordings_survive_running_out_of_memory) {
    wav file = make_wav(1, 2, (uint64_t[]){0, 0}, false);
    fail_each_allocation(load_and_free, &(pogo_bytes){file.data, file.size});
    pogo_bytes ogg = pogo_bytes_load(&data, "tones.ogg", NULL);
    fail_each_allocation(load_and_free, &ogg);
    pogo_bytes_free(&ogg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wav_encoding_gives_the_same_samples),
        cmocka_unit_test(other_encodings_are_refused_by_name),
        cmocka_unit_test(ogg_vorbis_plays_unless_it_is_cut_or_damaged),
        cmocka_unit_test(a_wav_chunk_of_odd_size_may_lack_its_padding),
        cmocka_unit_test(chained_ogg_streams_play_in_turn_if_they_have_one_format),
        cmocka_unit_test(recordings_survive_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
