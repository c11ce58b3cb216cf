// What a batch draws, as the CPU renderer shows it.
#include "scenes.h"

#include "support/allocations.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdio.h>

static pogo_batch *batch;
static pogo_image *target;
static pogo_image *art; // rg/bw
static pogo_sprite square;

static void begin_with(pogo_batch_options options) {
    pogo_image_free(target);
    target = pogo_image_create(options.width, options.height, NULL);
    pogo_batch_begin(batch, &options);
}

static void begin(int32_t width, int32_t height) {
    begin_with((pogo_batch_options){.width = width, .height = height});
}

static void assert_drawn(const char *rows) {
    assert_true(pogo_batch_render(batch, target, NULL));
    assert_picture(target, rows);
}

static void assert_sprite(const pogo_sprite *sprite, pogo_draw_options options, const char *rows) {
    const int32_t width = (int32_t)strcspn(rows, "/");
    begin(width, (int32_t)strlen(rows) / (width + 1));
    pogo_draw_sprite(batch, sprite, &options);
    assert_drawn(rows);
}

TEST(the_scenes_match_their_golden_pictures) {
    pogo_image *badge = badge_image();
    for (size_t i = 0; scene_at(i); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/draw/golden/%s.png", scene_at(i)->name);
        begin(SCENE_WIDTH, SCENE_HEIGHT);
        draw_scene(batch, scene_at(i), badge);
        assert_true(pogo_batch_render(batch, target, NULL));
        assert_golden(target, path);
    }
    pogo_image_free(badge);
}

TEST(size_source_and_origin_are_honoured) {
    assert_sprite(&square, (pogo_draw_options){.position = {1, 0}}, ".rg/.bw/.../");
    assert_sprite(&square, (pogo_draw_options){.size = {4, 0}}, "rrgg./bbww./...../");
    assert_sprite(&square, (pogo_draw_options){.source = {1, 0, 1, 2}}, "g./w./");
    assert_sprite(&square, (pogo_draw_options){.source = {1, 1, 9, 9}}, "w./../");
    assert_sprite(&square, (pogo_draw_options){.origin = {0.5f, 0.5f}}, "w./../");
    pogo_sprite footed = square;
    footed.pivot = pogo_vec2_make(0, 1);
    assert_sprite(&footed, (pogo_draw_options){.position = {0, 1}}, "bw/../");
    assert_sprite(&square, (pogo_draw_options){.position = {2, 0}, .size = {-2, 2}}, "gr./wb./");
    assert_sprite(NULL, (pogo_draw_options){0}, "./");
}

TEST(flips_are_tileds_whether_or_not_the_sprite_is_rotated) {
    static const char *const FLIPPED[] = {"rg/bw/", "gr/wb/", "bw/rg/", "wb/gr/",
                                          "rb/gw/", "br/wg/", "gw/rb/", "wg/br/"};
    for (uint32_t flip = 0; flip < COUNT_OF(FLIPPED); flip++) {
        assert_sprite(&square, (pogo_draw_options){.flip = flip}, FLIPPED[flip]);
        assert_sprite(&square, (pogo_draw_options){.flip = flip, .rotation = POGO_TAU},
                      FLIPPED[flip]);
    }
    assert_sprite(&square, (pogo_draw_options){.position = {2, 0}, .rotation = POGO_PI / 2},
                  "br./wg./");
}

TEST(known_fault_17_a_trimmed_frame_is_mirrored_within_its_untrimmed_size) {
    pogo_sprite trimmed = square;
    trimmed.size = pogo_vec2_make(6, 3);
    trimmed.offset = pogo_vec2_make(1, 0);
    assert_sprite(&trimmed, (pogo_draw_options){0}, ".rg.../.bw.../....../");
    assert_sprite(&trimmed, (pogo_draw_options){.flip = POGO_FLIP_X}, "...gr./...wb./....../");
    assert_sprite(&trimmed, (pogo_draw_options){.flip = POGO_FLIP_Y}, "....../.bw.../.rg.../");
    assert_sprite(&trimmed, (pogo_draw_options){.flip = POGO_FLIP_DIAGONAL | POGO_FLIP_X},
                  ".../.br/.wg/.../");
}

// A seam would be clear, an overlap more opaque, and bleeding red.
TEST(known_fault_19_tiles_neither_part_nor_bleed_at_any_zoom_or_position) {
    pogo_image *sheet = image_of("rrrrr/rhhhr/rhhhr/rhhhr/rrrrr/");
    const pogo_sprite tile = {.image = sheet, .source = {1, 1, 3, 3}, .size = {3, 3}};
    pogo_image *wanted = pogo_image_create(24, 24, NULL);
    pogo_image_fill(wanted, pogo_color_rgba(0xffffff80));
    pogo_random random = pogo_random_seed(19, 0);
    for (uint32_t i = 0; i < 300; i++) {
        pogo_camera camera = {.anchor = {12, 12}, .zoom = pogo_random_range(&random, 0.8f, 7)};
        camera.position.x = pogo_random_range(&random, -3003, -2997);
        camera.position.y = (float)pogo_random_int(&random, -8, 8) / 4;
        camera.rotation = i % 3 ? 0 : pogo_random_range(&random, -3, 3);
        begin(24, 24);
        pogo_batch_set_camera(batch, &camera);
        for (int32_t cell = 0; cell < 20 * 20; cell++) {
            const int32_t row = cell / 20;
            const pogo_vec2 at = {(float)(cell % 20 * 3 - 3030), (float)(row * 3 - 30)};
            pogo_draw_sprite(batch, &tile, &(pogo_draw_options){.position = at, .flip = i % 8U});
        }
        assert_true(pogo_batch_render(batch, target, NULL));
        assert_int_equal(pixels_differing(target, wanted, 0), 0);
    }
    pogo_image_free(wanted);
    pogo_image_free(sheet);
}

// The sprite's edges fall exactly half way between pixels, and the camera is a rounded float.
TEST(known_fault_20_a_followed_sprite_holds_still) {
    for (int tick = -2000; tick < 2000; tick++) {
        const pogo_vec2 hero = {(float)tick * 1.37f, (float)tick * -0.61f};
        const pogo_camera camera = {.position = {hero.x + 0.3f, hero.y}, .anchor = {1.8f, 1.5f}};
        begin(4, 3);
        pogo_batch_set_camera(batch, &camera);
        pogo_draw_sprite(batch, &square,
                         &(pogo_draw_options){.position = hero, .origin = {0.5f, 0.5f}});
        assert_drawn("..../.rg./.bw./");
    }
}

TEST(negative_coordinates_round_like_positive_ones) {
    assert_sprite(&square, (pogo_draw_options){.position = {-0.5f, 0}}, "rg./");
    assert_sprite(&square, (pogo_draw_options){.position = {0.5f, 0}}, ".rg/");
    assert_sprite(&square, (pogo_draw_options){.position = {-0.7f, 0}}, "g../");
}

TEST(drawing_goes_where_the_camera_says) {
    pogo_random random = pogo_random_seed(2, 0);
    for (uint32_t i = 0; i < 100; i++) {
        pogo_camera camera = {.position = {-7, 9}, .anchor = {30, 34}, .shake_offset = {2, -3}};
        camera.rotation = i % 4 < 2 ? 0 : pogo_random_range(&random, -4, 4);
        camera.pixels_per_unit = pogo_random_range(&random, 2, 4);
        camera.y_up = i % 2;
        const pogo_vec2 world = {-3, 13};
        begin(64, 64);
        pogo_batch_set_camera(batch, &camera);
        pogo_draw_circle(batch, world, 0.8f, POGO_WHITE);
        assert_true(pogo_batch_render(batch, target, NULL));
        const pogo_vec2 at = pogo_camera_to_screen(&camera, world);
        assert_int_equal(pogo_image_pixel(target, (int32_t)at.x, (int32_t)at.y).a, UINT8_MAX);
    }
}

TEST(sprites_stay_upright_and_natural_when_y_is_up) {
    begin(3, 3);
    pogo_batch_set_camera(batch,
                          &(pogo_camera){.anchor = {0, 3}, .pixels_per_unit = 32, .y_up = 1});
    pogo_draw_sprite(batch, &square, &(pogo_draw_options){.origin = {0, 1}});
    assert_drawn(".../rg./bw./");
}

TEST(a_viewport_scales_and_confines_drawing_and_clipping_is_in_view_pixels) {
    begin_with((pogo_batch_options){8, 2, {.offset = {1, 0}, .scale = 2, .view_size = {3, 1}}});
    pogo_draw_rect(batch, (pogo_rect){-9, -9, 99, 99}, POGO_BLACK);
    pogo_batch_set_clip(batch, &(pogo_rect){1, 0, 1, 1});
    pogo_draw_sprite(batch, &square, NULL);
    pogo_batch_set_clip(batch, &(pogo_rect){0});
    pogo_draw_fill(batch, POGO_WHITE);
    assert_drawn(".kkggkk./.kkggkk./");
    assert_near(pogo_batch_camera(batch).view_size.x, 3, 0);
}

static uint32_t mixed(pogo_blend blend, pogo_draw_options options) {
    begin(1, 1);
    pogo_draw_fill(batch, pogo_color_rgb(0x204060));
    pogo_batch_set_blend(batch, blend);
    pogo_draw_sprite(batch, &square, &options);
    assert_true(pogo_batch_render(batch, target, NULL));
    const pogo_color c = pogo_image_pixel(target, 0, 0);
    return (uint32_t)c.r << 24 | (uint32_t)c.g << 16 | (uint32_t)c.b << 8 | c.a;
}

TEST(tint_flash_and_blending_mix_red_with_what_is_under_it) {
    const pogo_draw_options half = {.tint = pogo_color_rgba(0xffffff80)};
    assert_int_equal(mixed(POGO_BLEND_ALPHA, half), 0x902030ff);
    assert_int_equal(mixed(POGO_BLEND_ADD, half), 0xa04060ff);
    assert_int_equal(mixed(POGO_BLEND_NONE, half), 0xff000080);
    assert_int_equal(mixed(POGO_BLEND_ADD, (pogo_draw_options){0}), 0xff4060ff);
    assert_int_equal(mixed(POGO_BLEND_ALPHA, (pogo_draw_options){.transparency = 1}), 0x204060ff);
    const pogo_draw_options flashed = {.flash = pogo_color_rgba(0x0000ff80)};
    assert_int_equal(mixed(POGO_BLEND_ALPHA, flashed), 0x7f0080ff);
}

TEST(higher_layers_cover_lower_ones_and_order_is_kept_within_a_layer) {
    begin(4, 1);
    for (int32_t i = 0; i < 3000; i++) {
        pogo_batch_set_layer(batch, i % 7 - 3);
        const bool is_on_top = i == 2995; // the last on layer 3
        pogo_draw_fill(batch, is_on_top ? POGO_WHITE : POGO_BLACK);
        if (i == 1000) {
            pogo_batch_measure(batch); // sorts early
        }
    }
    assert_drawn("wwww/");
}

TEST(shapes_cover_the_pixels_whose_centres_they_hold) {
    begin(5, 4);
    pogo_draw_rect_outline(batch, (pogo_rect){0, 0, 4, 4},
                           (pogo_stroke){.color = {255, 255, 255, 128}});
    assert_drawn("hhhh./h..h./h..h./hhhh./");
    begin(5, 3);
    pogo_draw_line(batch, pogo_vec2_make(1, 1), pogo_vec2_make(4, 1), (pogo_stroke){POGO_WHITE, 0});
    assert_drawn("...../.www./...../");
    begin(6, 6);
    pogo_draw_circle(batch, pogo_vec2_make(3, 3), 3, pogo_color_rgba(0xffffff80));
    assert_drawn(".hhhh./hhhhhh/hhhhhh/hhhhhh/hhhhhh/.hhhh./");
    begin(4, 2);
    pogo_draw_triangle(batch, (pogo_vec2[]){{0, 0}, {0, 2}, {4, 2}}, POGO_WHITE);
    assert_drawn("w.../www./");
}

TEST(huge_things_are_drawn_where_they_cross_the_view) {
    begin(3, 3);
    pogo_draw_rect(batch, (pogo_rect){-1e30f, 2, 2e30f, 1e30f}, POGO_BLACK);
    pogo_draw_line(batch, pogo_vec2_make(-1e9f, 0.5f), pogo_vec2_make(1e9f, 0.5f),
                   (pogo_stroke){POGO_WHITE, 1});
    pogo_draw_sprite(batch, &square,
                     &(pogo_draw_options){.position = {2, 1}, .size = {1e8f, 1e8f}});
    assert_drawn("www/..r/kkr/");
}

static void draw_all_with(float value) {
    const pogo_vec2 v = {value, value};
    const pogo_stroke stroke = {POGO_WHITE, value};
    const pogo_draw_options options[] = {{.position = v},
                                         {.size = v},
                                         {.origin = v},
                                         {.rotation = value},
                                         {.transparency = value},
                                         {.size = v, .rotation = 1},
                                         {.source = {INT32_MIN, INT32_MAX, INT32_MAX, INT32_MAX}}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        pogo_draw_sprite(batch, &square, &options[i]);
        pogo_draw_sprite(batch, &(pogo_sprite){art, square.source, v, v, v}, &options[i]);
    }
    pogo_draw_sprite(batch, &(pogo_sprite){.image = art, .source = {1, 1, 2, 2}}, NULL);
    pogo_draw_rect(batch, (pogo_rect){value, 0, value, 4}, POGO_WHITE);
    pogo_draw_rect_outline(batch, (pogo_rect){0, 0, value, value}, stroke);
    pogo_draw_circle(batch, v, value, POGO_WHITE);
    pogo_draw_circle_outline(batch, pogo_vec2_make(2, 2), value, stroke);
    pogo_draw_line(batch, pogo_vec2_make(1, 2), v, stroke);
    pogo_draw_triangle(batch, (pogo_vec2[]){{0, 0}, v, {0, 4}}, POGO_WHITE);
}

TEST(wild_numbers_are_harmless) {
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e14f, 3e9f, 5e5f, 1e-40f, -1, 0};
    for (size_t i = 0; i < COUNT_OF(wild) * COUNT_OF(wild); i++) {
        const float setting = wild[i / COUNT_OF(wild)];
        const pogo_camera cameras[] = {
            {.zoom = 1}, {.zoom = setting}, {.position = {setting, 0}}, {.rotation = setting}};
        begin(8, 8);
        for (size_t c = 0; c < COUNT_OF(cameras); c++) {
            pogo_batch_set_camera(batch, &cameras[c]);
            draw_all_with(wild[i % COUNT_OF(wild)]);
        }
        pogo_batch_set_clip(batch, &(pogo_rect){setting, 0, setting, setting});
        draw_all_with(1);
        assert_true(pogo_batch_render(batch, target, NULL));
        pogo_batch_begin(batch, &(pogo_batch_options){INT32_MAX, 8, {.scale = setting}});
        draw_all_with(1);
        assert_true(pogo_batch_render(batch, target, NULL));
    }
    assert_sprite(&square, (pogo_draw_options){.position = {NAN, 0}}, "../../");
}

TEST(culling_and_draw_calls_are_counted) {
    pogo_image *other = image_of("k/");
    const pogo_sprite dot = pogo_image_sprite(other);
    begin(8, 8);
    pogo_draw_fill(batch, POGO_BLACK);
    pogo_draw_sprite(batch, &square, NULL);
    pogo_draw_sprite(batch, &dot, &(pogo_draw_options){.position = {8, 0}});
    pogo_draw_rect(batch, (pogo_rect){0, 0, 1, 1}, POGO_WHITE);
    pogo_batch_set_layer(batch, 1);
    pogo_draw_sprite(batch, &square, &(pogo_draw_options){.rotation = 1, .tint = POGO_BLACK});
    const pogo_batch_stats stats = pogo_batch_measure(batch);
    assert_true(stats.drawn == 4 && stats.culled == 1 && stats.draw_calls == 1);
    pogo_draw_sprite(batch, &dot, NULL);
    assert_int_equal(pogo_batch_measure(batch).draw_calls, 2);
    pogo_draw_sprite(batch, &dot, &(pogo_draw_options){.flash = POGO_WHITE});
    assert_int_equal(pogo_batch_measure(batch).draw_calls, 2);
    pogo_image_free(other);
}

static bool draw_busy_frame(pogo_batch *into, pogo_error *error) {
    pogo_batch_begin(into, &(pogo_batch_options){.width = 8, .height = 8});
    for (int32_t i = 0; i < 1100; i++) {
        pogo_batch_set_layer(into, -i);
        pogo_draw_sprite(into, &square, &(pogo_draw_options){.position = {4, 4}, .rotation = 1});
    }
    return pogo_batch_render(into, target, error);
}

static bool draw_afresh(void *user, pogo_error *error) {
    (void)user;
    pogo_batch *fresh = pogo_batch_create(error);
    const bool is_drawn =
        fresh && pogo_batch_set_threads(fresh, 2, error) && draw_busy_frame(fresh, error);
    pogo_batch_free(fresh);
    return is_drawn;
}

TEST(only_growing_allocates_and_may_fail_to) {
    begin(8, 8);
    fail_each_allocation(draw_afresh, NULL);
    assert_true(draw_busy_frame(batch, NULL));
    const size_t before = allocations_made();
    assert_true(draw_busy_frame(batch, NULL));
    assert_int_equal(allocations_made(), before);
}

TEST(impossible_requests_are_refused) {
    pogo_error error;
    begin(2, 2);
    pogo_draw_sprite(batch, &square, NULL);
    assert_false(pogo_batch_render(batch, art, &error));
    assert_contains(error.message, "onto itself");
    assert_false(pogo_batch_set_threads(batch, 65, &error));
    assert_contains(error.message, "not 65");
}

// The column of the first drawn pixel in a row.
static int32_t first_drawn(int32_t y) {
    int32_t x = 0;
    while (pogo_image_pixel(target, x, y).a == 0) {
        x++;
    }
    return x;
}

// Draws a hero over a tile in a window three times the view. Returns how far right of it he is.
static int32_t draw_hero_and_tile(float hero_x, float camera_x) {
    const pogo_vec2 view = {40, 4};
    begin_with((pogo_batch_options){120, 12, pogo_viewport_make(view, (pogo_vec2){120, 12}, 0)});
    pogo_batch_set_camera(batch, &(pogo_camera){.position = {camera_x, 0}, .anchor = {20, 0}});
    pogo_draw_sprite(batch, &square, &(pogo_draw_options){.position = {hero_x, 0}});
    pogo_draw_sprite(batch, &square, &(pogo_draw_options){.position = {7, 2}});
    assert_true(pogo_batch_render(batch, target, NULL));
    return first_drawn(1) - first_drawn(7);
}

TEST(a_sprite_that_stands_between_pixels_keeps_its_distance_from_the_ground) {
    for (int32_t hundredths = 5; hundredths < 100; hundredths += 9) {
        const float hero = 9 + (float)hundredths / 100;
        float camera = 1.3f;
        draw_hero_and_tile(hero, camera);
        for (int frame = 0; frame < 50; frame++) {
            camera = pogo_lerp(camera, hero, 0.1f);
            assert_int_equal(draw_hero_and_tile(hero, camera), (int32_t)roundf((hero - 7) * 3));
        }
    }
}

TEST(a_followed_sprite_holds_still_as_it_stops_and_starts) {
    float hero = 3;
    for (int frame = 0; frame < 90; frame++) {
        hero += frame % 6 < 3 ? 0.217f : 0;
        draw_hero_and_tile(hero, hero + 0.1f);
        assert_int_equal(first_drawn(1), 60);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scenes_match_their_golden_pictures),
        cmocka_unit_test(size_source_and_origin_are_honoured),
        cmocka_unit_test(flips_are_tileds_whether_or_not_the_sprite_is_rotated),
        cmocka_unit_test(known_fault_17_a_trimmed_frame_is_mirrored_within_its_untrimmed_size),
        cmocka_unit_test(known_fault_19_tiles_neither_part_nor_bleed_at_any_zoom_or_position),
        cmocka_unit_test(known_fault_20_a_followed_sprite_holds_still),
        cmocka_unit_test(negative_coordinates_round_like_positive_ones),
        cmocka_unit_test(drawing_goes_where_the_camera_says),
        cmocka_unit_test(sprites_stay_upright_and_natural_when_y_is_up),
        cmocka_unit_test(a_viewport_scales_and_confines_drawing_and_clipping_is_in_view_pixels),
        cmocka_unit_test(tint_flash_and_blending_mix_red_with_what_is_under_it),
        cmocka_unit_test(higher_layers_cover_lower_ones_and_order_is_kept_within_a_layer),
        cmocka_unit_test(shapes_cover_the_pixels_whose_centres_they_hold),
        cmocka_unit_test(huge_things_are_drawn_where_they_cross_the_view),
        cmocka_unit_test(wild_numbers_are_harmless),
        cmocka_unit_test(culling_and_draw_calls_are_counted),
        cmocka_unit_test(only_growing_allocates_and_may_fail_to),
        cmocka_unit_test(impossible_requests_are_refused),
        cmocka_unit_test(a_sprite_that_stands_between_pixels_keeps_its_distance_from_the_ground),
        cmocka_unit_test(a_followed_sprite_holds_still_as_it_stops_and_starts),
    };
    batch = pogo_batch_create(NULL);
    art = image_of("rg/bw/");
    square = pogo_image_sprite(art);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pogo_image_free(art);
    pogo_image_free(target);
    pogo_batch_free(batch);
    return failures;
}
