// An Aseprite file's tags, layers and slices, and what happens to a bad one.
#include <pogo/load.h>

#include "support/allocations.h"
#include "support/test.h"
#include "writer.h"

static ase_file file;

static void begin_frames(uint16_t count) {
    ase_begin(&file, (ase_header){.width = 4, .height = 4});
    for (uint16_t i = 1; i < count; i++) {
        ase_add_frame(&file, (uint16_t)(100 * i));
    }
}

static pogo_atlas *load_atlas(const char *prefix) {
    pogo_embedded_file entry;
    const pogo_files files = ase_files(&file, &entry);
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    assert_true(pogo_atlas_add(atlas, &(pogo_region){.name = "earlier"}, NULL));
    assert_true(pogo_atlas_load(atlas, &files, entry.path, prefix, NULL));
    return atlas;
}

TEST(tags_become_clips_with_direction_repeats_and_times) {
    begin_frames(4);
    ase_add_tag(&file, "跳",
                (pogo_clip){.first = 2, .count = 2, .direction = POGO_CLIP_REVERSE, .plays = 3});
    pogo_atlas *atlas = load_atlas("hero/");
    const pogo_clip *clip = pogo_atlas_find_clip(atlas, "hero/跳");
    assert_int_equal(pogo_atlas_clip_count(atlas), 1);
    assert_int_equal(clip->first, 3);
    assert_int_equal(clip->count, 2);
    assert_int_equal(clip->direction, POGO_CLIP_REVERSE);
    assert_int_equal(clip->plays, 3);
    assert_near(clip->durations[0], 0.2, 1e-6);
    assert_near(clip->durations[1], 0.3, 1e-6);
    assert_ptr_equal(pogo_atlas_find_sprite(atlas, "hero/2"), pogo_atlas_sprite(atlas, 3));
    pogo_atlas_free(atlas);
}

TEST(fault_16_ping_pong_returns_through_the_inner_frames_only) {
    ase_begin(&file, (ase_header){.width = 1, .height = 1});
    for (int i = 0; i < 3; i++) {
        ase_add_frame(&file, 0); // takes the header's 100 ms
    }
    ase_add_tag(&file, "sway", (pogo_clip){.count = 4, .direction = POGO_CLIP_PING_PONG});
    pogo_sheet *sheet = ase_load(&file);
    const int32_t wanted[] = {0, 1, 2, 3, 2, 1, 0, 1};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const float seconds = 0.05f + 0.1f * (float)i;
        assert_int_equal(pogo_clip_frame_at(&pogo_sheet_tag_at(sheet, 0)->clip, seconds),
                         wanted[i]);
    }
    pogo_sheet_free(sheet);
}

TEST(a_sprite_with_no_tags_is_one_clip_named_after_it) {
    begin_frames(3);
    pogo_atlas *atlas = load_atlas(NULL);
    assert_int_equal(pogo_atlas_find_clip(atlas, "hero")->first, 1);
    assert_near(pogo_clip_duration(pogo_atlas_find_clip(atlas, "hero")), 0.4, 1e-4);
    pogo_atlas_free(atlas);
}

TEST(a_tag_past_the_last_frame_is_cut_short) {
    begin_frames(3);
    ase_add_tag(&file, "long", (pogo_clip){.first = 1, .count = 9});
    ase_add_tag(&file, "gone", (pogo_clip){.first = 7, .count = 1});
    pogo_atlas *atlas = load_atlas(NULL);
    assert_int_equal(pogo_atlas_find_clip(atlas, "long")->count, 2);
    assert_null(pogo_atlas_find_clip(atlas, "gone"));
    pogo_atlas_free(atlas);
}

TEST(layers_are_listed_with_their_groups) {
    ase_write_everything(&file);
    pogo_sheet *sheet = ase_load(&file);
    assert_int_equal(pogo_sheet_format(sheet), POGO_FORMAT_ASEPRITE);
    assert_int_equal(pogo_sheet_layer_count(sheet), 4);
    assert_true(pogo_sheet_layer_at(sheet, 1)->is_group);
    assert_near(pogo_sheet_layer_at(sheet, 1)->opacity, 200.0 / 255, 1e-6);
    assert_int_equal(pogo_sheet_layer_at(sheet, 1)->parent, -1);
    assert_string_equal(pogo_sheet_layer_at(sheet, 3)->name, "shade");
    assert_int_equal(pogo_sheet_layer_at(sheet, 3)->parent, 1);
    assert_null(pogo_sheet_layer_at(sheet, 4));
    pogo_sheet_free(sheet);
}

TEST(slices_move_hide_and_give_frames_their_pivot) {
    const pogo_sheet_slice feet[] = {
        {"feet", "solid", 1, {0, 2, 3, 2}, {1, 0, 1, 1}, {1, 2}, true},
        {.frame = 3, .bounds = {2, 0, 2, 2}, .pivot = {1, 1}},
        {.frame = 4},
    };
    begin_frames(5);
    ase_add_slice(&file, &(pogo_sheet_slice){"box", .bounds = {-1, 0, 1, 1}}, 1);
    ase_add_slice(&file, feet, COUNT_OF(feet));
    pogo_sheet *sheet = ase_load(&file);
    assert_int_equal(pogo_sheet_slice_count(sheet), 4);
    assert_area(pogo_sheet_find_slice(sheet, "box", 4)->bounds, -1, 0, 1, 1);
    assert_string_equal(pogo_sheet_find_slice(sheet, "box", 0)->data, "");
    assert_null(pogo_sheet_find_slice(sheet, "feet", 0));
    assert_area(pogo_sheet_find_slice(sheet, "feet", 2)->center, 1, 0, 1, 1);
    assert_area(pogo_sheet_find_slice(sheet, "feet", 3)->bounds, 2, 0, 2, 2);
    assert_string_equal(pogo_sheet_find_slice(sheet, "feet", 3)->data, "solid");
    assert_null(pogo_sheet_find_slice(sheet, "feet", 4));
    const pogo_vec2 pivots[] = {{0, 0}, {0.25f, 1}, {0.25f, 1}, {0.75f, 0.25f}, {0, 0}};
    for (int32_t i = 0; i < 5; i++) {
        assert_memory_equal(&pogo_sheet_frame_at(sheet, i)->sprite.pivot, &pivots[i],
                            sizeof *pivots);
    }
    pogo_sheet_free(sheet);
}

TEST(unknown_chunks_and_extra_fields_are_passed_over) {
    begin_frames(1);
    ase_add_chunk(&file, 0x7777);
    ase_put(&file, 9, 1);
    ase_add_layer(&file, (ase_layer){.name = "with a UUID"});
    ase_put(&file, 16, 1);
    ase_add_cel(&file, (ase_cel){0}, PIXELS(RED));
    pogo_sheet *sheet = ase_load(&file);
    assert_int_equal(sprite_pixel(&pogo_sheet_frame_at(sheet, 0)->sprite, 0, 0), RED);
    pogo_sheet_free(sheet);
}

static void assert_refused(pogo_error_code code, const char *cause) {
    pogo_error error;
    assert_null(ase_try_load(&file, &error));
    assert_contains(error.message, "hero.aseprite: ");
    assert_contains(error.message, cause);
    assert_int_equal(error.code, code);
}

TEST(a_file_cut_anywhere_is_refused) {
    ase_write_everything(&file);
    while (--file.size >= 6) {
        assert_refused(POGO_ERROR_FORMAT, "offset ");
    }
}

TEST(damage_is_named_with_its_offset) {
    begin_frames(1);
    ase_add_cel(&file, (ase_cel){0}, PIXELS(RED));
    assert_refused(POGO_ERROR_FORMAT, "offset 144: a cel is on a layer that is not there");

    begin_frames(1);
    ase_add_layer(&file, (ase_layer){0});
    ase_add_link(&file, (ase_cel){0}, 0);
    assert_refused(POGO_ERROR_FORMAT, "a linked cel names no earlier cel");

    begin_frames(1);
    ase_add_layer(&file, (ase_layer){.blend = 19});
    assert_refused(POGO_ERROR_UNSUPPORTED, "blend mode 19");

    begin_frames(1);
    ase_add_layer(&file, (ase_layer){.is_tilemap = true});
    assert_refused(POGO_ERROR_FORMAT, "names a tileset that is not there");

    begin_frames(1);
    ase_add_tileset(&file, 2, 2, NULL);
    ase_add_layer(&file, (ase_layer){.is_tilemap = true});
    assert_refused(POGO_ERROR_UNSUPPORTED, "uses an external tileset");

    begin_frames(1);
    ase_add_layer(&file, (ase_layer){0});
    ase_add_cel(&file, (ase_cel){0}, PIXELS(RED));
    file.data[file.size - 1] ^= 1;
    assert_refused(POGO_ERROR_FORMAT, "zlib data is damaged");
}

// Adds a cel that claims a size, and holds one pixel.
static void add_hollow_cel(uint16_t layer, uint16_t side) {
    enum {
        SIZE_AT = 22
    };
    ase_add_cel(&file, (ase_cel){.layer = layer}, PIXELS(RED));
    const uint8_t size[] = {(uint8_t)side, (uint8_t)(side >> 8), (uint8_t)side,
                            (uint8_t)(side >> 8)};
    memcpy(file.data + file.chunk_start + SIZE_AT, size, sizeof size);
}

// The hollow cels would be reported as damaged if drawing had begun.
TEST(limits_are_checked_before_anything_is_drawn) {
    ase_begin(&file, (ase_header){.width = 9000, .height = 9000});
    assert_refused(POGO_ERROR_LIMIT, "a canvas of 9000 by 9000");

    ase_begin(&file, (ase_header){.width = 4096, .height = 4096});
    ase_add_layer(&file, (ase_layer){0});
    add_hollow_cel(0, 4096);
    for (int i = 0; i < 1000; i++) {
        ase_add_frame(&file, 100);
        ase_add_link(&file, (ase_cel){0}, 0);
    }
    assert_refused(POGO_ERROR_LIMIT, "its 1001 frames are past the limit");

    ase_begin(&file, (ase_header){.width = 4096, .height = 4096});
    for (uint16_t i = 0; i < 40; i++) {
        ase_add_layer(&file, (ase_layer){0});
        add_hollow_cel(i, 4096);
    }
    assert_refused(POGO_ERROR_LIMIT, "pixels to blend");

    begin_frames(1);
    ase_add_layer(&file, (ase_layer){0});
    add_hollow_cel(0, UINT16_MAX);
    assert_refused(POGO_ERROR_LIMIT, "pixels in a cel");

    begin_frames(1);
    for (uint16_t i = 0; i < 70; i++) {
        ase_add_layer(&file, (ase_layer){.is_group = true, .depth = i});
    }
    assert_refused(POGO_ERROR_LIMIT, "groups within groups");
}

TEST(many_small_frames_on_a_large_canvas_take_no_room) {
    ase_begin(&file, (ase_header){.width = 8192, .height = 8192});
    ase_add_layer(&file, (ase_layer){0});
    ase_add_cel(&file, (ase_cel){0}, PIXELS(RED));
    for (int32_t i = 1; i < 1000; i++) {
        ase_add_frame(&file, 100);
        ase_add_link(&file, (ase_cel){.area = {.x = i}}, 0);
    }
    pogo_sheet *sheet = ase_load(&file);
    const pogo_sprite *last = &pogo_sheet_frame_at(sheet, 999)->sprite;
    assert_int_equal(pogo_image_width(last->image), 1);
    assert_int_equal(sprite_pixel(last, 999, 0), RED);
    pogo_sheet_free(sheet);
}

static bool load_both_ways(void *user, pogo_error *error) {
    pogo_embedded_file entry;
    const pogo_files files = ase_files(user, &entry);
    pogo_atlas *atlas = pogo_atlas_create(error);
    const bool is_added = atlas && pogo_atlas_load(atlas, &files, entry.path, "a/", error);
    pogo_image *image = is_added ? pogo_image_load(&files, entry.path, error) : NULL;
    const bool is_loaded = image != NULL;
    pogo_image_free(image);
    pogo_atlas_free(atlas);
    return is_loaded;
}

TEST(any_allocation_may_fail) {
    ase_write_everything(&file);
    fail_each_allocation(load_both_ways, &file);
    begin_frames(2);
    fail_each_allocation(load_both_ways, &file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_become_clips_with_direction_repeats_and_times),
        cmocka_unit_test(fault_16_ping_pong_returns_through_the_inner_frames_only),
        cmocka_unit_test(a_sprite_with_no_tags_is_one_clip_named_after_it),
        cmocka_unit_test(a_tag_past_the_last_frame_is_cut_short),
        cmocka_unit_test(layers_are_listed_with_their_groups),
        cmocka_unit_test(slices_move_hide_and_give_frames_their_pivot),
        cmocka_unit_test(unknown_chunks_and_extra_fields_are_passed_over),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(damage_is_named_with_its_offset),
        cmocka_unit_test(limits_are_checked_before_anything_is_drawn),
        cmocka_unit_test(many_small_frames_on_a_large_canvas_take_no_room),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
