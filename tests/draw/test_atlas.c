// Images, cropping, and what an atlas does with the pictures added to it.
#include "scenes.h"

#include "support/allocations.h"
#include "support/test.h"

#include <stdio.h>

// Asserts what is in the sprite's image, from `border` pixels outside its source.
static void assert_pixels(const pogo_sprite *sprite, int32_t border, const char *rows) {
    const pogo_irect area = {sprite->source.x - border, sprite->source.y - border,
                             sprite->source.width + 2 * border, sprite->source.height + 2 * border};
    pogo_color pixels[64];
    assert_true(area.width * area.height <= (int32_t)COUNT_OF(pixels));
    pogo_image_read(sprite->image, area, pixels);
    pogo_image *copy = pogo_image_create(area.width, area.height, NULL);
    pogo_image_write(copy, (pogo_irect){0, 0, area.width, area.height}, pixels);
    assert_picture(copy, rows);
    pogo_image_free(copy);
}

TEST(an_image_has_limits_and_is_clear_outside_them) {
    pogo_error error;
    assert_null(pogo_image_create(0, 5, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    assert_null(pogo_image_create(POGO_IMAGE_MAX_SIDE, POGO_IMAGE_MAX_SIDE, &error));
    assert_int_equal(error.code, POGO_ERROR_LIMIT);
    pogo_image *image = image_of("r/");
    pogo_image_write(image, (pogo_irect){-1, 0, 2, 1}, (pogo_color[]){POGO_BLACK, POGO_WHITE});
    const pogo_sprite sprite = pogo_image_sprite(image);
    assert_pixels(&sprite, 1, ".../.w./.../");
    pogo_image_free(image);
}

TEST(cropping_allows_for_a_trimmed_border) {
    pogo_image *image = image_of("rg/bw/");
    const pogo_sprite trimmed = {image, {0, 0, 2, 2}, {8, 8}, {3, 4}, {0.5f, 1}};
    const pogo_sprite part = pogo_sprite_crop(&trimmed, (pogo_irect){4, 2, 4, 3});
    assert_pixels(&part, 0, "g/");
    assert_true(pogo_vec2_equal(part.offset, pogo_vec2_make(0, 2)));
    assert_true(pogo_vec2_equal(part.size, pogo_vec2_make(4, 3)));
    assert_null(pogo_sprite_crop(&trimmed, (pogo_irect){0, 0, 3, 8}).image);
    pogo_image_free(image);
}

TEST(regions_are_copied_to_one_page_with_extruded_edges) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_image *first = image_of("rgk/bwk/");
    pogo_image *second = image_of("h/");
    assert_true(
        pogo_atlas_add(atlas, &(pogo_region){"a", {.image = first, .source = {0, 0, 2, 2}}}, NULL));
    assert_true(pogo_atlas_add(atlas, &(pogo_region){"b", {.image = second}}, NULL));
    pogo_image_free(first);
    pogo_image_free(second);
    const pogo_sprite *a = pogo_atlas_find_sprite(atlas, "a");
    assert_pixels(a, 1, "rrgg/rrgg/bbww/bbww/");
    assert_pixels(pogo_atlas_sprite(atlas, 1), 1, "hhh/hhh/hhh/");
    assert_ptr_equal(a->image, pogo_atlas_sprite(atlas, 1)->image);
    assert_true(pogo_image_width(a->image) <= 64);
    assert_string_equal(pogo_atlas_sprite_name(atlas, 1), "b");
    assert_string_equal(pogo_atlas_sprite_name(atlas, 2), "");
    assert_null(pogo_atlas_sprite(atlas, -1));
    assert_null(pogo_atlas_find_sprite(atlas, "c"));

    assert_true(pogo_atlas_add(atlas, &(pogo_region){"a", {.size = {5, 5}}}, NULL));
    assert_null(pogo_atlas_find_sprite(atlas, "a")->image);
    assert_ptr_equal(pogo_atlas_sprite(atlas, 0), a);
    pogo_atlas_free(atlas);
}

TEST(a_grid_becomes_sprites_and_a_clip) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_image *sheet = image_of("......./.rr.gg./......./.bb.ww./");
    const pogo_cells_options grid = {
        .name = "run", .width = 2, .height = 1, .margin = 1, .spacing = 1, .interval = 1};
    assert_true(pogo_atlas_add_cells(atlas, sheet, &grid, NULL));
    assert_int_equal(pogo_atlas_sprite_count(atlas), 4);
    const pogo_clip *run = pogo_atlas_find_clip(atlas, "run");
    pogo_animation animation = {0};
    assert_pixels(pogo_atlas_frame(atlas, run, &animation), 0, "rr/");
    pogo_animation_update(&animation, run, 2.5f);
    assert_pixels(pogo_atlas_frame(atlas, run, &animation), 0, "bb/");
    assert_null(pogo_atlas_frame(atlas, NULL, &animation));

    int32_t frames[] = {3, 1};
    assert_true(
        pogo_atlas_add_clip(atlas, "own", &(pogo_clip){.count = 2, .frames = frames}, NULL));
    frames[0] = 0;
    assert_int_equal(pogo_atlas_clip(atlas, 1)->frames[0], 3);
    assert_string_equal(pogo_atlas_clip_name(atlas, 1), "own");
    pogo_image_free(sheet);
    pogo_atlas_free(atlas);
}

TEST(what_does_not_fit_is_refused_and_adds_nothing) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_image *sheet = image_of("rg/bw/");
    pogo_error error;
    const pogo_region outside = {"far", {.image = sheet, .source = {1, 0, INT32_MAX, 1}}};
    assert_false(pogo_atlas_add(atlas, &outside, &error));
    assert_contains(error.message, "\"far\"");
    assert_false(pogo_atlas_add_cells(atlas, sheet, NULL, &error));
    const pogo_cells_options grid = {.width = 1, .height = 1, .count = 5};
    assert_false(pogo_atlas_add_cells(atlas, sheet, &grid, &error));
    assert_contains(error.message, "holds 4 cells");
    assert_false(pogo_atlas_add_clip(atlas, "run", &(pogo_clip){.count = 1}, &error));
    assert_contains(error.message, "sprite 0");
    assert_int_equal(pogo_atlas_sprite_count(atlas) + pogo_atlas_clip_count(atlas), 0);
    pogo_image_free(sheet);
    pogo_atlas_free(atlas);
}

TEST(pictures_of_any_size_never_overlap_as_pages_grow_and_fill) {
    enum {
        COUNT = 500,
        OVERSIZED = 250
    };
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_random random = pogo_random_seed(3, 0);
    char name[16];
    for (uint32_t i = 0; i < COUNT; i++) {
        const int32_t width = i == OVERSIZED ? 3000 : pogo_random_int(&random, 1, 200);
        pogo_image *image = pogo_image_create(width, pogo_random_int(&random, 1, 200), NULL);
        pogo_image_fill(image, pogo_color_rgb(i));
        snprintf(name, sizeof name, "%u", i);
        assert_true(pogo_atlas_add(atlas, &(pogo_region){name, {.image = image}}, NULL));
        pogo_image_free(image);
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        snprintf(name, sizeof name, "%u", i);
        const pogo_sprite *sprite = pogo_atlas_find_sprite(atlas, name);
        const pogo_irect at = sprite->source;
        const pogo_color wanted = pogo_color_rgb(i);
        for (int32_t corner = 0; corner < 4; corner++) {
            const pogo_color found =
                pogo_image_pixel(sprite->image, at.x + corner % 2 * (at.width - 1),
                                 at.y + corner / 2 * (at.height - 1));
            assert_memory_equal(&found, &wanted, sizeof found);
        }
        assert_int_equal(pogo_image_width(sprite->image) > 2048, i == OVERSIZED);
    }
    pogo_atlas_free(atlas);
}

static bool add_sheet(void *sheet, pogo_error *error) {
    pogo_atlas *atlas = pogo_atlas_create(error);
    const pogo_cells_options grid = {.name = "all", .width = 10, .height = 10};
    const bool is_added = atlas && pogo_atlas_add_cells(atlas, sheet, &grid, error);
    if (atlas) {
        assert_int_equal(pogo_atlas_sprite_count(atlas), is_added ? 100 : 0);
    }
    pogo_atlas_free(atlas);
    return is_added;
}

TEST(running_out_of_memory_adds_nothing) {
    pogo_image *sheet = pogo_image_create(100, 100, NULL);
    fail_each_allocation(add_sheet, sheet);
    pogo_image_free(sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_has_limits_and_is_clear_outside_them),
        cmocka_unit_test(cropping_allows_for_a_trimmed_border),
        cmocka_unit_test(regions_are_copied_to_one_page_with_extruded_edges),
        cmocka_unit_test(a_grid_becomes_sprites_and_a_clip),
        cmocka_unit_test(what_does_not_fit_is_refused_and_adds_nothing),
        cmocka_unit_test(pictures_of_any_size_never_overlap_as_pages_grow_and_fill),
        cmocka_unit_test(running_out_of_memory_adds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
