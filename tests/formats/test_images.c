// Loading and saving images, and loading them into an atlas.
#include <pogo/load.h>

#include "formats/image_file.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static const pogo_files samples = {.folder = TEST_SOURCE_DIR "/tests/formats/images"};

static void assert_pixel(const pogo_image *image, int32_t x, uint32_t hex, int tolerance) {
    const pogo_color found = pogo_image_pixel(image, x, 3);
    const pogo_color wanted = pogo_color_rgba(hex);
    assert_near(found.r, wanted.r, tolerance);
    assert_near(found.g, wanted.g, tolerance);
    assert_near(found.b, wanted.b, tolerance);
    assert_int_equal(found.a, wanted.a);
}

static void save_filled(const char *name, int32_t width, uint32_t hex) {
    pogo_image *image = pogo_image_create(width, 4, NULL);
    pogo_image_fill(image, pogo_color_rgba(hex));
    assert_true(pogo_image_save(image, scratch_path(name).text, NULL));
    pogo_image_free(image);
}

// The plain PNGs claim a gamma of 1, which must change nothing.
TEST(every_kind_of_image_keeps_its_stored_colors) {
    static const struct {
        const char *name;
        uint32_t left;
        uint32_t right;
    } cases[] = {
        {"gray1.png", 0x000000ff, 0xffffffff},        {"gray2.png", 0x555555ff, 0xaaaaaaff},
        {"gray4_key.png", 0x333333ff, 0x00000000},    {"gray8.png", 0x646464ff, 0xc8c8c8ff},
        {"gray16.png", 0x646464ff, 0xc8c8c8ff},       {"gray_alpha8.png", 0x646464ff, 0xffffff80},
        {"gray_alpha16.png", 0x646464ff, 0xffffff80}, {"palette2.png", 0xc86432ff, 0xff000080},
        {"palette8.png", 0xc86432ff, 0xff000080},     {"rgb8_key.png", 0xc86432ff, 0x00000000},
        {"rgb16.png", 0xc86432ff, 0x3264c8ff},        {"rgba8.png", 0xc86432ff, 0xff000080},
        {"rgba16.png", 0xc86432ff, 0xff000080},       {"interlaced.png", 0xc86432ff, 0x3264c8ff},
        {"rgb.jpg", 0xc86432ff, 0x3264c8ff},          {"progressive.jpg", 0xc86432ff, 0x3264c8ff},
        {"cmyk.jpg", 0xc86432ff, 0x3264c8ff},         {"gray.jpg", 0x646464ff, 0x646464ff},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_image *image = pogo_image_load(&samples, cases[i].name, NULL);
        assert_non_null(image);
        const int tolerance = strstr(cases[i].name, ".jpg") ? 3 : 0;
        assert_pixel(image, 1, cases[i].left, tolerance);
        assert_pixel(image, 15, cases[i].right, tolerance);
        pogo_image_free(image);
    }
}

TEST(a_file_cut_anywhere_is_an_error) {
    static const char *const names[] = {"rgba8.png", "rgb.jpg", "progressive.jpg"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        pogo_bytes bytes = pogo_bytes_load(&samples, names[i], NULL);
        assert_true(bytes.size > 0);
        while (bytes.size-- > 0) {
            pogo_error error;
            assert_null(pogo__image_decode(&bytes, "cut", &error));
            assert_int_equal(error.code, POGO_ERROR_FORMAT);
            assert_contains(error.message, "cut: ");
        }
        pogo_bytes_free(&bytes);
    }
}

TEST(huge_images_and_other_formats_are_refused_by_name) {
    pogo_error error;
    assert_null(pogo_image_load(&samples, "huge.png", &error));
    assert_contains(error.message, "huge.png: 30000 by 30000 pixels is past the limit");
    assert_null(pogo_image_load(NULL, scratch_text("a.png", "GIF89a").text, &error));
    assert_contains(error.message, "GIF images are not supported");
}

TEST(a_saved_image_loads_whatever_its_name) {
    save_filled("saved.jpg", 4, 0xff000080);
    pogo_image *image = pogo_image_load(NULL, scratch_path("saved.jpg").text, NULL);
    assert_pixel(image, 3, 0xff000080, 0);
    pogo_error error;
    assert_false(pogo_image_save(image, scratch_path("no/folder.png").text, &error));
    assert_contains(error.message, "folder.png: cannot write");
    assert_int_equal(error.code, POGO_ERROR_IO);
    pogo_image_free(image);
}

static bool load_run(void *user, pogo_error *error) {
    const test_path folder = scratch_path("");
    pogo_atlas *atlas = pogo_atlas_create(error);
    const bool is_loaded =
        atlas && pogo_atlas_load_frames(atlas, &(pogo_files){.folder = folder.text}, user,
                                        &(pogo_frames_options){.name = "run"}, error);
    if (is_loaded) {
        assert_int_equal(pogo_atlas_find_clip(atlas, "run")->count, 2);
        assert_near(pogo_atlas_sprite(atlas, 1)->size.x, 6, 0);
    } else if (atlas) {
        assert_int_equal(pogo_atlas_sprite_count(atlas), 0);
    }
    pogo_atlas_free(atlas);
    return is_loaded;
}

TEST(numbered_files_start_at_0_or_1_and_the_pattern_is_only_text) {
    save_filled("run_0.png", 5, 0xff0000ff);
    save_filled("run_1.png", 6, 0xff0000ff);
    save_filled("%s%n 01.png", 5, 0xff0000ff);
    save_filled("%s%n 02.png", 6, 0xff0000ff);
    fail_each_allocation(load_run, "run_%d.png");
    assert_true(load_run("%s%%n %02d.png", NULL));
    pogo_error error;
    assert_false(load_run("run_%d_%d.png", &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    assert_false(load_run("walk_%d.png", &error));
    assert_contains(error.message, "walk_1.png: no such file");
}

TEST(a_grid_becomes_a_clip) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    const pogo_cells_options grid = {.name = "cells", .width = 8, .height = 4};
    assert_true(pogo_atlas_load_cells(atlas, &samples, "rgba8.png", &grid, NULL));
    assert_int_equal(pogo_atlas_find_clip(atlas, "cells")->count, 4);
    pogo_atlas_free(atlas);
}

static bool load_grid(void *path, pogo_error *error) {
    const pogo_files files = {.folder = TEST_SOURCE_DIR "/tests/formats/images"};
    const pogo_cells_options grid = {.name = "cells", .width = 1, .height = 1, .count = 2};
    pogo_atlas *atlas = pogo_atlas_create(error);
    const bool is_loaded = atlas && pogo_atlas_load_cells(atlas, &files, path, &grid, error);
    if (atlas) {
        assert_int_equal(pogo_atlas_sprite_count(atlas), is_loaded ? grid.count : 0);
    }
    pogo_atlas_free(atlas);
    return is_loaded;
}

TEST(each_decoder_survives_running_out_of_memory) {
    char *const names[] = {"interlaced.png", "rgb.jpg", "progressive.jpg", "cmyk.jpg"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        fail_each_allocation(load_grid, names[i]);
    }
}

TEST(a_baseline_jpeg_may_leave_its_progressive_fields_zero) {
    enum {
        MARKER_SIZE = 2,
        FROM_END_TO_LAST_COEFFICIENT = 2
    };
    pogo_bytes bytes = pogo_bytes_load(&samples, "rgb.jpg", NULL);
    pogo_image *clean = pogo__image_decode(&bytes, "clean", NULL);
    uint8_t *scan = bytes.data;
    while (memcmp(scan, "\xff\xda", MARKER_SIZE) != 0) {
        scan++;
    }
    uint8_t *last = scan + MARKER_SIZE + scan[MARKER_SIZE + 1] - FROM_END_TO_LAST_COEFFICIENT;
    assert_int_equal(*last, 63);
    *last = 0;
    pogo_image *zeroed = pogo__image_decode(&bytes, "zeroed", NULL);
    assert_non_null(zeroed);
    assert_int_equal(pixels_differing(clean, zeroed, 0), 0);
    pogo_image_free(zeroed);
    pogo_image_free(clean);
    pogo_bytes_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_image_keeps_its_stored_colors),
        cmocka_unit_test(a_file_cut_anywhere_is_an_error),
        cmocka_unit_test(huge_images_and_other_formats_are_refused_by_name),
        cmocka_unit_test(a_saved_image_loads_whatever_its_name),
        cmocka_unit_test(numbered_files_start_at_0_or_1_and_the_pattern_is_only_text),
        cmocka_unit_test(a_grid_becomes_a_clip),
        cmocka_unit_test(each_decoder_survives_running_out_of_memory),
        cmocka_unit_test(a_baseline_jpeg_may_leave_its_progressive_fields_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
