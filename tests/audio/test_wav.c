// Reading WAV.
#include "listen.h"
#include <stdlib.h>

#include "support/test.h"

// Places in a plain file from make_wav.
enum {
    CHANNELS_AT = 32,
    FRAME_SIZE_AT = 42,
    BITS_AT = 44,
    DATA_SIZE_AT = 50,
};

typedef struct wav {
    uint8_t data[192];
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
        assert_every_cut_fails(file.data, file.size - 2 * cases[i / 2].width + 1);
    }
}

static void change(wav *file, size_t at, uint64_t value, size_t size) {
    const size_t end = file->size;
    file->size = at;
    put(file, value, size);
    file->size = end;
}

static wav make_plain_wav(void) {
    return make_wav(1, 2, (uint64_t[]){0x4000, 0xe000}, false);
}

static void assert_first_frame(const wav *file, double left, double right) {
    const recording heard = listen_once(load_content(file->data, file->size, NULL), 0, 1.0 / RATE);
    assert_near(heard.left.last, left, 0);
    assert_near(heard.right.last, right, 0);
}

static void assert_loads(const wav *file, double frames, const char *warning) {
    pogo_sound *sound = load_content(file->data, file->size, NULL);
    assert_non_null(sound);
    assert_near(pogo_sound_duration(sound) * RATE, frames, 1e-3);
    assert_contains(load_warning, warning);
    assert_int_equal(load_warning[0] == '\0', warning[0] == '\0');
    pogo_sound_free(sound);
}

static void assert_refused(const void *content, size_t size, const char *cause) {
    pogo_error error;
    assert_null(load_content(content, size, &error));
    assert_int_equal(error.code, POGO_ERROR_UNSUPPORTED);
    assert_contains(error.message, cause);
}

TEST(three_bytes_in_four_are_found_at_either_end) {
    static const uint64_t frames[][2] = {
        {0x40000000, 0xe0000000}, {0x00400001, 0xffe00001}, {0x00400001, 0x00e00001}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        wav file = make_wav(1, 4, frames[i], false);
        change(&file, BITS_AT, 24, 2);
        assert_first_frame(&file, 0.5, -0.25);
        assert_loads(&file, 1, "");
    }
    wav slip = make_plain_wav();
    change(&slip, FRAME_SIZE_AT, 2, 2);
    assert_first_frame(&slip, 0.5, -0.25);
    assert_contains(load_warning, "the bits were believed");
}

// The values are those of G.711's tables, in 16 bits.
TEST(a_law_and_mu_law_are_expanded) {
    const wav a_law = make_wav(6, 1, (uint64_t[]){0xa5, 0x55}, false);
    assert_first_frame(&a_law, 16896 / 32768.0, -8 / 32768.0);
    const wav mu_law = make_wav(7, 1, (uint64_t[]){0x8f, 0x7e}, true);
    assert_first_frame(&mu_law, 16764 / 32768.0, -8 / 32768.0);
}

TEST(the_data_counts_for_more_than_its_declared_size) {
    wav file = make_plain_wav();
    put(&file, 0x0102030405060708, 8);
    put(&file, 0x0102030405060708, 8);
    assert_loads(&file, 1, "the 16 bytes after the sound were left out");
    change(&file, DATA_SIZE_AT, 40, 4);
    assert_loads(&file, 5, "claims 40 bytes of sound but has 20");
    change(&file, DATA_SIZE_AT, 0, 4);
    assert_loads(&file, 5, "claims 0 bytes");
    change(&file, DATA_SIZE_AT, UINT32_MAX, 4);
    assert_loads(&file, 5, "");
}

TEST(tags_at_either_end_are_not_sound) {
    const wav plain = make_plain_wav();
    wav file = {"ID3\3\0\0\0\0\0\4tags", 14};
    memcpy(file.data + file.size, plain.data, plain.size);
    file.size += plain.size;
    memcpy(file.data + file.size, "TAGA title", 10);
    file.size += 10;
    assert_loads(&file, 1, "");
    assert_first_frame(&file, 0.5, -0.25);
}

TEST(other_encodings_are_refused_by_name) {
    wav file = make_wav(0x11, 1, (uint64_t[]){0, 0}, false);
    assert_refused(file.data, file.size, "IMA ADPCM");
    file = make_wav(0x1234, 1, (uint64_t[]){0, 0}, true);
    assert_refused(file.data, file.size, "encoding 4660");
    file = make_plain_wav();
    change(&file, CHANNELS_AT, 6, 2);
    assert_refused(file.data, file.size, "has 6 channels");
    assert_refused("ID3", 3, "MP3");
    assert_refused("ID3\3\0\0\0\0\0\0fLaC", 14, "FLAC");
    assert_refused("RF64", 4, "RF64");
}

// Four frames, whose left samples are 4, 1, 2 and 3 eighths.
static wav make_looped_wav(uint64_t start, uint64_t last) {
    wav file = make_plain_wav();
    change(&file, DATA_SIZE_AT, 16, 4);
    for (uint64_t i = 1; i <= 3; i++) {
        put(&file, i * 0x1000, 4);
    }
    put(&file, 0x6c706d73, 4); // "smpl"
    put(&file, 60, 32);
    put(&file, 1, 16);
    put(&file, start, 4);
    put(&file, last, 12);
    return file;
}

static void assert_plays_eighths(wav file, bool loop, const char *eighths) {
    pogo_sound *sound = load_content(file.data, file.size, NULL);
    float *samples = render_sound(sound, &(pogo_play_options){.loop = loop}, RATE, strlen(eighths));
    for (size_t i = 0; eighths[i]; i++) {
        assert_near(samples[2 * i] * 8, eighths[i] - '0', 0);
    }
    free(samples);
    pogo_sound_free(sound);
}

TEST(a_sampler_chunk_gives_the_loop_and_names_its_last_frame) {
    assert_plays_eighths(make_looped_wav(1, 2), true, "41212121");
    assert_plays_eighths(make_looped_wav(1, 2), false, "41230000");
    assert_plays_eighths(make_looped_wav(2, 4), true, "41232323");
    assert_plays_eighths(make_looped_wav(9, 12), true, "41234123");
    assert_contains(load_warning, "the loop starts at frame 9");
}

TEST(a_wav_chunk_of_odd_size_may_lack_its_padding) {
    wav file = make_wav(1, 2, (uint64_t[]){0x4000, 0xe000}, false);
    uint8_t *padding = file.data + sizeof "RIFF....WAVEnote....x" - 1;
    file.size--;
    memmove(padding, padding + 1, file.size - (size_t)(padding - file.data));
    assert_near(listen_once(load_content(file.data, file.size, NULL), 0, 1.0 / RATE).left.last, 0.5,
                0);
}

TEST(a_wav_survives_running_out_of_memory) {
    wav file = make_plain_wav();
    load_with_failing_allocations((pogo_bytes){file.data, file.size});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wav_encoding_gives_the_same_samples),
        cmocka_unit_test(three_bytes_in_four_are_found_at_either_end),
        cmocka_unit_test(a_law_and_mu_law_are_expanded),
        cmocka_unit_test(the_data_counts_for_more_than_its_declared_size),
        cmocka_unit_test(tags_at_either_end_are_not_sound),
        cmocka_unit_test(other_encodings_are_refused_by_name),
        cmocka_unit_test(a_sampler_chunk_gives_the_loop_and_names_its_last_frame),
        cmocka_unit_test(a_wav_chunk_of_odd_size_may_lack_its_padding),
        cmocka_unit_test(a_wav_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
