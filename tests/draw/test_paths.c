// Every instruction set and thread count gives exactly the scalar path's pixels.
// POGO_PATH_CASES sets how many random scenes are tried.
#include "reference.h"
#include "scenes.h"

#include "gfx/cpu/cpu.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    DEFAULT_CASES = 150,
    BATCH_COUNT = 3,
};

static pogo_image *copy_of(const pogo_image *image) {
    pogo_image *copy = pogo_image_create(image->width, image->height, NULL);
    memcpy(copy->pixels, image->pixels,
           (size_t)(image->width * image->height) * sizeof(pogo_color));
    return copy;
}

static pogo_image *any_image(pogo_random *random, int32_t max_width, int32_t max_height) {
    const int32_t width = pogo_random_int(random, 1, max_width);
    pogo_image *image = pogo_image_create(width, pogo_random_int(random, 1, max_height), NULL);
    scribble(random, image);
    return image;
}

// The first table meets the sprites unstudied, so which one that is goes round with the seed.
static void assert_every_table_matches(pogo_batch *batch, const pogo_image *under, uint64_t seed) {
    pogo_image *wanted = copy_of(under);
    render_reference(batch, wanted);
    const pogo__kernels *tables[MAX_KERNEL_TABLES];
    const uint64_t count = (uint64_t)pogo__kernels_available(tables);
    for (uint64_t i = 0; i <= count; i++) {
        const pogo__kernels *kernels = tables[(seed / BATCH_COUNT + i) % count];
        pogo_image *found = copy_of(under);
        assert_true(pogo__cpu_render(batch, found, kernels, NULL));
        if (pixels_differing(found, wanted, 0) > 0) {
            keep_failed_picture(found, "path.png");
            keep_failed_picture(wanted, "path-wanted.png");
            fail_msg("seed %d differs with %s", (int)seed, kernels->name);
        }
        pogo_image_free(found);
    }
    pogo_image_free(wanted);
}

static void try_case(pogo_batch *batch, uint64_t seed) {
    pogo_random random = pogo_random_seed(seed, 0);
    pogo_image *images[RANDOM_IMAGE_COUNT];
    for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
        images[i] = any_image(&random, i == 0 ? 170 : 40, 40);
    }
    pogo_image *under = any_image(&random, 300, 70);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = under->width, .height = under->height});
    draw_jumble(&random, batch, images, true);
    assert_every_table_matches(batch, under, seed);
    scribble(&random, images[1]); // what the renderer learnt about it is now wrong
    assert_every_table_matches(batch, under, seed);

    pogo_image_free(under);
    for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
        pogo_image_free(images[i]);
    }
}

TEST(every_path_and_thread_count_gives_the_scalar_pixels) {
    static const int32_t THREADS[BATCH_COUNT] = {1, 2, 5};
    const char *asked = getenv("POGO_PATH_CASES");
    const uint64_t cases = asked ? strtoull(asked, NULL, 10) : DEFAULT_CASES;
    for (uint64_t first = 0; first < BATCH_COUNT; first++) {
        pogo_batch *batch = pogo_batch_create(NULL);
        assert_true(pogo_batch_set_threads(batch, THREADS[first], NULL));
        for (uint64_t seed = first; seed < cases; seed += BATCH_COUNT) {
            try_case(batch, seed);
        }
        pogo_batch_free(batch);
    }
}

TEST(the_picture_stays_right_when_more_is_drawn_than_can_be_remembered) {
    pogo_random random = pogo_random_seed(1, 0);
    pogo_image *image = pogo_image_create(64, 64, NULL);
    pogo_image *under = pogo_image_create(64, 32, NULL);
    scribble(&random, image);
    const pogo_sprite sprite = pogo_image_sprite(image);
    pogo_batch *batch = pogo_batch_create(NULL);
    for (int32_t frame = 0; frame < 40; frame++) {
        pogo_batch_begin(batch, &(pogo_batch_options){.width = 64, .height = 32});
        pogo_draw_sprite(batch, &sprite,
                         &(pogo_draw_options){.size = {16, 50000.0f + (float)frame}});
        for (int32_t i = 0; i < 200; i++) {
            const pogo_draw_options options = {.position = {(float)(i % 60), (float)(i % 29)},
                                               .source = {frame, i % 50, 3 + i / 50, 3}};
            pogo_draw_sprite(batch, &sprite, &options);
        }
        assert_every_table_matches(batch, under, 0);
    }
    pogo_batch_free(batch);
    pogo_image_free(under);
    pogo_image_free(image);
}

TEST(a_crowd_of_rotated_sprites_hides_only_what_it_covers) {
    pogo_batch *batch = pogo_batch_create(NULL);
    for (uint64_t seed = 0; seed < 6; seed++) {
        pogo_random random = pogo_random_seed(seed, 0);
        pogo_image *image = any_image(&random, 50, 50);
        pogo_image *under = any_image(&random, 150, 50);
        const pogo_sprite sprite = pogo_image_sprite(image);
        pogo_batch_begin(batch, &(pogo_batch_options){.width = 150, .height = 50});
        for (int32_t i = 0; i < 60; i++) {
            const pogo_draw_options options = {
                .position = {(float)(i * 37 % 150), (float)(i * 11 % 50)}, .rotation = (float)i};
            pogo_draw_sprite(batch, &sprite, &options);
        }
        assert_every_table_matches(batch, under, seed);
        pogo_image_free(under);
        pogo_image_free(image);
    }
    pogo_batch_free(batch);
}

TEST(a_channel_product_is_rounded_to_the_nearest) {
    for (int a = 0; a <= UINT8_MAX; a++) {
        for (int b = 0; b <= UINT8_MAX; b++) {
            assert_int_equal(pogo__channel_multiply((uint8_t)a, (uint8_t)b), lround(a * b / 255.0));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_and_thread_count_gives_the_scalar_pixels),
        cmocka_unit_test(the_picture_stays_right_when_more_is_drawn_than_can_be_remembered),
        cmocka_unit_test(a_crowd_of_rotated_sprites_hides_only_what_it_covers),
        cmocka_unit_test(a_channel_product_is_rounded_to_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
