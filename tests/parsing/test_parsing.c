// What the readers share: telling formats apart, JSON's errors, and decompression.
#include <stdlib.h>

#include <zlib.h>
#include <zstd.h>

#include "formats/format.h"
#include "formats/inflate.h"
#include "formats/json.h"
#include "support/allocations.h"
#include "support/test.h"

#define BYTES(text) ((pogo_bytes){(uint8_t *)(text), sizeof(text) - 1})

TEST(formats_are_told_by_content) {
    const struct {
        pogo_bytes bytes;
        pogo_format format;
    } cases[] = {
        {BYTES(""), POGO_FORMAT_UNKNOWN},
        {BYTES("size: 3\n#####\n"), POGO_FORMAT_UNKNOWN},
        {BYTES("{\"other\": {\"frames\": \"layers\"}}"), POGO_FORMAT_UNKNOWN},
        {BYTES("\x89PNG\r\n"), POGO_FORMAT_PNG},
        {BYTES("\xFF\xD8\xFF\xE0"), POGO_FORMAT_JPEG},
        {BYTES("{\1\0\0\xE0\xA5"), POGO_FORMAT_ASEPRITE},
        {BYTES("{\"frames\": {\"duration\": {}}}"), POGO_FORMAT_TEXTURE_PACKER},
        {BYTES("{\"frames\": [{\"duration\": 1}]}"), POGO_FORMAT_ASEPRITE_JSON},
        {BYTES("ui.webp\nsize:1,1"), POGO_FORMAT_LIBGDX},
        {BYTES("\nui.PNG\r\nformat: RGBA8888"), POGO_FORMAT_LIBGDX},
        {BYTES("\xFF\xFE<\0m\0a\0p\0>\0"), POGO_FORMAT_TILED_MAP},
        {BYTES("<?xml?><!DOCTYPE map><!-- <map> --><tileset>"), POGO_FORMAT_TILED_TILESET},
        {BYTES("{\"a\\\"\": \"}\", \"layers\" : [{\"data\": [1,"), POGO_FORMAT_TILED_MAP},
        {BYTES("{\"tileset\": {\"tiles\": 1}, \"type\": \"template\"}"),
         POGO_FORMAT_TILED_TEMPLATE},
        {BYTES("\xEF\xBB\xBF {\"jsonVersion\": \"1.5.3\""), POGO_FORMAT_LDTK_PROJECT},
        {BYTES("{\"identifier\": \"defs\", \"pxWid\": 1}"), POGO_FORMAT_LDTK_LEVEL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(pogo_format_name(pogo_format_of(cases[i].bytes)),
                            pogo_format_name(cases[i].format));
    }
}

TEST(json_keeps_its_first_fault_and_finds_its_line) {
    pogo_error error;
    pogo__json json;
    assert_true(pogo__json_parse(
        &json, "a.json",
        BYTES("{\"[\": [true, {}],\n\"n\": 3.0, \"z\": null,\n\"in\": {\n\"n\": 9}}"), &error));
    assert_int_equal(pogo__json_int(&json, json.root, "n", JSON_RANGE(0, 5)), 3);
    assert_int_equal(pogo__json_int_or(&json, json.root, "z", JSON_RANGE(0, 5), 4), 4);
    assert_false(json.failed);
    const json_t *inner = pogo__json_object(&json, json.root, "in");
    assert_int_equal(pogo__json_int(&json, inner, "n", JSON_RANGE(1, 5)), 1);
    assert_null(pogo__json_array(&json, json.root, "n"));
    assert_string_equal(error.message, "a.json:4: \"n\" must be a whole number from 1 to 5");
    pogo__json_free(&json);
}

TEST(json_gives_no_line_where_a_repeated_key_would_make_it_wrong) {
    pogo_error error;
    pogo__json json;
    assert_true(
        pogo__json_parse(&json, "a.json", BYTES("{\"a\": 1,\n\"a\": 2,\n\"b\": 3}"), &error));
    assert_false(pogo__json_bool(&json, json.root, "b", false));
    assert_string_equal(error.message, "a.json: \"b\" must be true or false");
    pogo__json_free(&json);
}

static void assert_json_refused(pogo_bytes bytes, pogo_error_code code, const char *message) {
    pogo_error error;
    pogo__json json;
    assert_false(pogo__json_parse(&json, "a.json", bytes, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.code, code);
    pogo__json_free(&json);
}

TEST(bad_json_is_refused) {
    assert_json_refused(BYTES("{\n\"a\": 1,\n}"), POGO_ERROR_FORMAT, "a.json:3: bad JSON");
    assert_json_refused(BYTES("{\"caf\xE9\": 1}"), POGO_ERROR_FORMAT, "not UTF-8");
    assert_json_refused(BYTES("\xFF\xFE{\0}\0"), POGO_ERROR_FORMAT, "not UTF-8");
    assert_json_refused(BYTES("[]"), POGO_ERROR_FORMAT, "expected a JSON object");
    static uint8_t deep[100000];
    memset(deep, '[', sizeof deep);
    assert_json_refused((pogo_bytes){deep, sizeof deep}, POGO_ERROR_LIMIT, "nested past the limit");
}

enum {
    PLAIN_SIZE = 100000,
};

static size_t pack(pogo__compression compression, const uint8_t *plain, uint8_t *packed) {
    if (compression == COMPRESSION_ZSTD) {
        return ZSTD_compress(packed, PLAIN_SIZE, plain, PLAIN_SIZE, 1);
    }
    z_stream stream = {(Bytef *)plain, PLAIN_SIZE, .next_out = packed, .avail_out = PLAIN_SIZE};
    deflateInit2(&stream, 9, Z_DEFLATED, compression == COMPRESSION_GZIP ? 31 : 15, 8,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

TEST(data_unpacks_to_its_known_size_and_no_other) {
    static uint8_t plain[PLAIN_SIZE] = {1, 2, 3};
    static uint8_t packed[PLAIN_SIZE];
    for (pogo__compression method = COMPRESSION_ZLIB; method <= COMPRESSION_ZSTD; method++) {
        pogo_error error;
        const size_t size = pack(method, plain, packed);
        void *unpacked = pogo__inflate(method, packed, size, PLAIN_SIZE, &error);
        assert_memory_equal(unpacked, plain, PLAIN_SIZE);
        free(unpacked);
        assert_null(pogo__inflate(method, packed, size, 16, &error));
        assert_contains(error.message, "more than the 16 bytes expected");
        assert_null(pogo__inflate(method, packed, size, PLAIN_SIZE + 1, &error));
        assert_contains(error.message, "fewer");
        assert_null(pogo__inflate(method, packed, size - 1, PLAIN_SIZE, &error));
        assert_contains(error.message, "damaged or cut short");
    }
}

TEST(a_size_that_the_data_could_never_give_allocates_nothing) {
    const size_t before = allocations_made();
    assert_null(pogo__inflate(COMPRESSION_ZLIB, "tiny", 4, 1 << 30, NULL));
    assert_null(pogo__inflate(COMPRESSION_ZSTD, "tiny", 4, 1 << 30, NULL));
    assert_int_equal(allocations_made(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_are_told_by_content),
        cmocka_unit_test(json_keeps_its_first_fault_and_finds_its_line),
        cmocka_unit_test(json_gives_no_line_where_a_repeated_key_would_make_it_wrong),
        cmocka_unit_test(bad_json_is_refused),
        cmocka_unit_test(data_unpacks_to_its_known_size_and_no_other),
        cmocka_unit_test(a_size_that_the_data_could_never_give_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
