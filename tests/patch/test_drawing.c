// Nine-patches, drawn from a 4 by 3 sprite in which each pixel is a letter.
#include <pogo/patch.h>

#include "support/test.h"

enum {
    WIDTH = 7,
    HEIGHT = 5,
};

static const pogo_patch STRETCHED = {.center = {1, 1, 2, 1}};
static const pogo_patch REPEATED = {.center = {1, 1, 2, 1}, .repeats = true};

static pogo_image *create_letters(void) {
    pogo_color pixels[12];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (pogo_color){.r = (uint8_t)('a' + i), .a = UINT8_MAX};
    }
    pogo_image *image = pogo_image_create(4, 3, NULL);
    pogo_image_write(image, (pogo_irect){0, 0, 4, 3}, pixels);
    return image;
}

// `wanted` is the target's rows, each followed by a space; a dot is an untouched pixel.
static void assert_drawn(const pogo_camera *camera, pogo_patch patch, pogo_draw_options options,
                         const char *wanted) {
    pogo_image *letters = create_letters();
    pogo_image *target = pogo_image_create(WIDTH, HEIGHT, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    const pogo_sprite sprite = pogo_image_sprite(letters);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = WIDTH, .height = HEIGHT});
    pogo_batch_set_camera(batch, camera);
    pogo_draw_patch(batch, &sprite, patch, &options);
    pogo_draw_patch(batch, NULL, patch, &options);
    assert_true(pogo_batch_render(batch, target, NULL));

    char found[(WIDTH + 1) * HEIGHT + 1] = "";
    char *next = found;
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const pogo_color pixel = pogo_image_pixel(target, x, y);
            *next++ = pixel.a ? (char)pixel.r : '.';
        }
        *next++ = ' ';
    }
    pogo_batch_free(batch);
    pogo_image_free(target);
    pogo_image_free(letters);
    assert_string_equal(found, wanted);
}

TEST(the_middle_stretches_or_repeats) {
    assert_drawn(NULL, STRETCHED, (pogo_draw_options){.size = {6, 4}},
                 "abbccd. effggh. effggh. ijjkkl. ....... ");
    assert_drawn(NULL, REPEATED, (pogo_draw_options){.size = {7, 4}},
                 "abcbcbd efgfgfh efgfgfh ijkjkjl ....... ");
    assert_drawn(NULL, STRETCHED, (pogo_draw_options){.size = {2, 2}},
                 "ad..... il..... ....... ....... ....... ");
}

TEST(a_missing_or_impossible_center_is_the_whole_sprite) {
    const char *tiled = "abcdabc efghefg ijklijk abcdabc ....... ";
    const pogo_draw_options options = {.size = {7, 4}};
    assert_drawn(NULL, (pogo_patch){.repeats = true}, options, tiled);
    assert_drawn(NULL, (pogo_patch){{3, -1, INT32_MAX, 2}, true}, options, tiled);
}

TEST(flips_and_turns_apply_to_the_whole) {
    assert_drawn(NULL, REPEATED, (pogo_draw_options){.size = {7, 3}, .flip = POGO_FLIP_X},
                 "dbcbcba hfgfgfe ljkjkji ....... ....... ");
    assert_drawn(NULL, REPEATED, (pogo_draw_options){.size = {4, 5}, .flip = POGO_FLIP_DIAGONAL},
                 "aeei... bffj... cggk... bffj... dhhl... ");
    assert_drawn(NULL, REPEATED,
                 (pogo_draw_options){.position = {4, 0}, .size = {5, 4}, .rotation = POGO_PI / 2},
                 "ieea... jffb... kggc... jffb... lhhd... ");
}

TEST(corners_keep_their_pixels_in_any_world) {
    const pogo_camera camera = {.pixels_per_unit = 2, .y_up = 1};
    assert_drawn(&camera, STRETCHED,
                 (pogo_draw_options){.position = {2, -2.5f}, .size = {3, 2}, .origin = {0.5f, 1}},
                 "....... .abbccd .effggh .effggh .ijjkkl ");
}

TEST(a_zero_size_is_natural_and_a_senseless_one_is_nothing) {
    const char *nothing = "....... ....... ....... ....... ....... ";
    assert_drawn(NULL, STRETCHED, (pogo_draw_options){0},
                 "abcd... efgh... ijkl... ....... ....... ");
    assert_drawn(NULL, REPEATED, (pogo_draw_options){.size = {NAN, 4}}, nothing);
    assert_drawn(NULL, REPEATED, (pogo_draw_options){.size = {-4, 4}}, nothing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_middle_stretches_or_repeats),
        cmocka_unit_test(a_missing_or_impossible_center_is_the_whole_sprite),
        cmocka_unit_test(flips_and_turns_apply_to_the_whole),
        cmocka_unit_test(corners_keep_their_pixels_in_any_world),
        cmocka_unit_test(a_zero_size_is_natural_and_a_senseless_one_is_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
