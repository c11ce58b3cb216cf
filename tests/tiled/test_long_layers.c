// Layers that are too long to be read in one piece.
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

#include "maps.h"

// The ids run from 1 to 10,000, so they have every length and fill more than one piece.
static void assert_counts_up(char *text) {
    pogo_level *level = load_map(text);
    for (int32_t i = 0; i < 10000; i++) {
        assert_int_equal(id_at(level, i % 2500, i / 2500), i);
    }
    pogo_level_free(level);
    free(text);
}

static void write_base64(FILE *file, const uint8_t *bytes, size_t size) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const uint32_t pair =
            (uint32_t)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0);
        fprintf(file, "%c%s", letters[pair >> (10 - bit % 8) & 63], bit % 450 == 0 ? "\n " : "");
    }
}

TEST(long_layers_are_whole_in_every_encoding) {
    static uint8_t plain[40000];
    static uint8_t packed[2][sizeof plain];
    for (size_t i = 0; i < sizeof plain; i++) {
        plain[i] = (uint8_t)((i / 4 + 1) >> i % 4 * 8);
    }
    uLongf zlib_size = sizeof plain;
    assert_int_equal(compress(packed[0], &zlib_size, plain, sizeof plain), Z_OK);
    const struct {
        const char *method;
        const uint8_t *bytes;
        size_t size;
    } forms[] = {
        {"", NULL, 0},
        {"", plain, sizeof plain},
        {"zlib", packed[0], zlib_size},
        {"zstd", packed[1], ZSTD_compress(packed[1], sizeof plain, plain, sizeof plain, 1)},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const test_path path = scratch_path("long.tmx");
        FILE *map = fopen(path.text, "wb");
        fprintf(map,
                "<map " GRID "><tileset " GRID
                "><image source='a' width='400' height='400'/></tileset>"
                "<layer width='2500' height='4'><data encoding='%s' compression='%s'>",
                forms[i].bytes ? "base64" : "csv", forms[i].method);
        write_base64(map, forms[i].bytes, forms[i].size);
        for (int32_t id = 1; !forms[i].bytes && id <= 10000; id++) {
            fprintf(map, "%d,", id);
        }
        fputs("</data></layer></map>", map);
        fclose(map);
        char *text = (char *)pogo_bytes_load(NULL, path.text, NULL).data;
        assert_counts_up(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_layers_are_whole_in_every_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
