// Each format of packed sheet. data/page.png is red, green, blue over white, black, yellow.
#include <pogo/batch.h>
#include <pogo/load.h>

#include "support/allocations.h"
#include "support/decimal_comma.h"
#include "support/sprite.h"
#include "support/test.h"

#define WHITE 0xffffffffU
#define BLACK 0x000000ffU
#define YELLOW 0xffff00ffU

static const pogo_files data = {.folder = TEST_SOURCE_DIR "/tests/sheets/data"};

static pogo_sheet *load(const char *name, pogo_format format) {
    pogo_error error;
    pogo_sheet *sheet = pogo_sheet_load(&data, name, &error);
    if (!sheet) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(pogo_sheet_format(sheet), format);
    return sheet;
}

static void assert_pivot(const pogo_sheet *sheet, int32_t frame, float x, float y) {
    assert_near(pogo_sheet_frame_at(sheet, frame)->sprite.pivot.x, x, 0);
    assert_near(pogo_sheet_frame_at(sheet, frame)->sprite.pivot.y, y, 0);
}

TEST(a_texture_packer_hash_has_trims_anchors_animations_and_related_pages) {
    pogo_sheet *sheet = load("hash.json", POGO_FORMAT_TEXTURE_PACKER);
    assert_int_equal(pogo_sheet_frame_count(sheet), 4);
    assert_area(pogo_sheet_frame_at(sheet, 0)->center, 1, 0, 1, 1);
    assert_string_equal(pogo_sheet_frame_at(sheet, 1)->name, "trimmed.png");
    assert_frame(sheet, 1, 0, 0, 0, 0, 0, 0, 0, RED, GREEN, 0, 0, 0);
    assert_pivot(sheet, 1, 0.5f, 1);
    assert_frame(sheet, 3, BLUE, RED);
    assert_pivot(sheet, 3, 0.25f, 0.5f);
    const pogo_sheet_tag *spin = pogo_sheet_tag_at(sheet, 0);
    assert_string_equal(spin->name, "spin");
    assert_int_equal(spin->clip.count, 3);
    assert_memory_equal(spin->clip.frames, ((int32_t[]){2, 3, 0}), 3 * sizeof(int32_t));
    pogo_sheet_free(sheet);
}

TEST(a_texture_packer_file_may_hold_several_pages) {
    pogo_sheet *sheet = load("pages.json", POGO_FORMAT_TEXTURE_PACKER);
    assert_frame(sheet, 0, GREEN);
    assert_frame(sheet, 1, RED);
    assert_area(pogo_sheet_frame_at(sheet, 1)->center, 0, 0, 1, 1);
    pogo_sheet_free(sheet);
}

// Draws one of hash.json's sprites with its top left at the picture's.
static pogo_image *draw(const char *name, uint32_t flip) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    assert_true(pogo_atlas_load(atlas, &data, "hash.json", NULL, NULL));
    const pogo_sprite *sprite = pogo_atlas_find_sprite(atlas, name);
    pogo_image *picture = pogo_image_create((int32_t)sprite->size.x, (int32_t)sprite->size.y, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = pogo_image_width(picture),
                                                  .height = pogo_image_height(picture)});
    pogo_draw_sprite(
        batch, sprite,
        &(pogo_draw_options){.origin = pogo_vec2_scale(sprite->pivot, -1), .flip = flip});
    assert_true(pogo_batch_render(batch, picture, NULL));
    pogo_batch_free(batch);
    pogo_atlas_free(atlas);
    return picture;
}

TEST(fault_17_a_flipped_trimmed_frame_mirrors_its_offset) {
    pogo_image *picture = draw("trimmed.png", POGO_FLIP_X);
    const pogo_sprite drawn = pogo_image_sprite(picture);
    assert_sprite(&drawn, 0, 0, 0, 0, 0, 0, 0, 0, 0, GREEN, RED, 0);
    pogo_image_free(picture);
}

TEST(fault_18_a_rotated_frame_is_drawn_upright_at_its_own_size) {
    pogo_image *picture = draw("turned.png", 0);
    const pogo_sprite drawn = pogo_image_sprite(picture);
    assert_int_equal(pogo_image_width(picture), 2);
    assert_sprite(&drawn, BLUE, YELLOW, GREEN, BLACK, RED, WHITE);
    pogo_image_free(picture);
}

TEST(an_aseprite_export_has_times_tags_layers_and_slices) {
    pogo_sheet *sheet = load("export.json", POGO_FORMAT_ASEPRITE_JSON);
    assert_frame(sheet, 1, GREEN, BLACK);
    const pogo_clip *bob = &pogo_sheet_tag_at(sheet, 0)->clip;
    assert_int_equal(bob->count, 2);
    assert_int_equal(bob->direction, POGO_CLIP_PING_PONG_REVERSE);
    assert_int_equal(bob->plays, 3);
    assert_near(bob->durations[1], 0.12, 1e-6);
    const pogo_sheet_layer *shade = pogo_sheet_layer_at(sheet, 1);
    assert_true(pogo_sheet_layer_at(sheet, shade->parent)->is_group);
    assert_string_equal(shade->blend_mode, "multiply");
    assert_near(shade->opacity, 0.2, 1e-6);
    assert_area(pogo_sheet_find_slice(sheet, "feet", 1)->bounds, 0, 1, 1, 1);
    assert_string_equal(pogo_sheet_find_slice(sheet, "feet", 1)->data, "solid");
    assert_pivot(sheet, 0, 0, 0);
    assert_pivot(sheet, 1, 1, 1);
    pogo_sheet_free(sheet);
}

TEST(both_libgdx_syntaxes_say_the_same) {
    const char *const names[] = {"older.atlas", "newer.atlas"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        pogo_sheet *sheet = load(names[i], POGO_FORMAT_LIBGDX);
        // libGDX turns the other way, and measures its trim from the bottom.
        assert_frame(sheet, 0, WHITE, RED, BLACK, GREEN, YELLOW, BLUE);
        assert_frame(sheet, 1, 0, 0, 0, 0, 0, RED);
        assert_area(pogo_sheet_frame_at(sheet, 1)->center, 1, 1, 1, 1);
        assert_frame(sheet, 2, BLUE, RED);
        assert_string_equal(pogo_sheet_frame_at(sheet, 2)->name, "run_9");
        assert_int_equal(pogo_sheet_tag_count(sheet), 1);
        assert_string_equal(pogo_sheet_tag_at(sheet, 0)->name, "run");
        assert_memory_equal(pogo_sheet_tag_at(sheet, 0)->clip.frames, ((int32_t[]){2, 0}),
                            2 * sizeof(int32_t));
        pogo_sheet_free(sheet);
    }
}

TEST(starling_has_rotation_trims_pivots_and_empty_frames) {
    pogo_sheet *sheet = load("starling.xml", POGO_FORMAT_STARLING);
    assert_frame(sheet, 0, BLUE, YELLOW, GREEN, BLACK, RED, WHITE);
    assert_string_equal(pogo_sheet_frame_at(sheet, 1)->name, "金币 & gem");
    assert_frame(sheet, 1, 0, BLUE, 0, 0);
    assert_pivot(sheet, 1, 0.25f, 1);
    assert_frame(sheet, 2, 0, 0);
    pogo_sheet_free(sheet);
}

TEST(files_share_an_atlas_under_their_prefixes) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    assert_true(pogo_atlas_load(atlas, &data, "second page.png", NULL, NULL));
    assert_true(pogo_atlas_load(atlas, &data, "page.png", "flag", NULL));
    assert_false(pogo_atlas_load(atlas, &data, "absent.json", NULL, NULL));
    assert_true(pogo_atlas_load(atlas, &data, "newer.atlas", "fox/", NULL));
    assert_int_equal(pogo_atlas_sprite_count(atlas), 5);
    assert_int_equal(pogo_atlas_clip_count(atlas), 1);
    assert_sprite(pogo_atlas_find_sprite(atlas, "second page"), BLUE, RED);
    assert_sprite(pogo_atlas_find_sprite(atlas, "flag"), RED, GREEN, BLUE, WHITE, BLACK, YELLOW);
    assert_ptr_equal(
        pogo_atlas_frame(atlas, pogo_atlas_find_clip(atlas, "fox/run"), &(pogo_animation){0}),
        pogo_atlas_find_sprite(atlas, "fox/run_9"));
    pogo_atlas_free(atlas);
}

static bool load_into_atlas(void *name, pogo_error *error) {
    pogo_atlas *atlas = pogo_atlas_create(error);
    const bool is_loaded = atlas && pogo_atlas_load(atlas, &data, name, "a/", error);
    if (atlas && !is_loaded) {
        assert_int_equal(pogo_atlas_sprite_count(atlas) + pogo_atlas_clip_count(atlas), 0);
    }
    pogo_atlas_free(atlas);
    return is_loaded;
}

TEST(any_allocation_may_fail) {
    char *const names[] = {"hash.json", "export.json", "older.atlas", "starling.xml", "page.png"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        fail_each_allocation(load_into_atlas, names[i]);
    }
}

TEST(a_locale_with_decimal_commas_changes_nothing) {
    with_decimal_commas(a_texture_packer_hash_has_trims_anchors_animations_and_related_pages);
    with_decimal_commas(both_libgdx_syntaxes_say_the_same);
    with_decimal_commas(starling_has_rotation_trims_pivots_and_empty_frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_packer_hash_has_trims_anchors_animations_and_related_pages),
        cmocka_unit_test(a_texture_packer_file_may_hold_several_pages),
        cmocka_unit_test(fault_17_a_flipped_trimmed_frame_mirrors_its_offset),
        cmocka_unit_test(fault_18_a_rotated_frame_is_drawn_upright_at_its_own_size),
        cmocka_unit_test(an_aseprite_export_has_times_tags_layers_and_slices),
        cmocka_unit_test(both_libgdx_syntaxes_say_the_same),
        cmocka_unit_test(starling_has_rotation_trims_pivots_and_empty_frames),
        cmocka_unit_test(files_share_an_atlas_under_their_prefixes),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_locale_with_decimal_commas_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
