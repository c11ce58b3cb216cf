// OpenGL and OpenGL ES draw what the CPU renderer does.
#include "gl_window.h"
#include "scenes.h"

#include "gfx/image.h"
#include "support/allocations.h"
#include "support/display.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    // The tolerance that docs/drawing.md states.
    CHANNEL_TOLERANCE = 3,
    SLANTED_PIXELS = SCENE_WIDTH * SCENE_HEIGHT * 5 / 1000,
    JUMBLES = 40,
    SMALL_LIMIT = 8, // of a texture's side, for a pretended GPU
    SKIPPED = 77,
};

static pogo_batch *batch;

static void begin(void) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCENE_WIDTH, .height = SCENE_HEIGHT});
}

static void assert_matches_cpu_at(SDL_Point size, bool has_slants, const char *name) {
    pogo_image *gpu = gl_window_draw_sized(batch, size);
    pogo_image *cpu = pogo_image_create(size.x, size.y, NULL);
    pogo_image_fill(cpu, POGO_BLACK);
    assert_true(pogo_batch_render(batch, cpu, NULL));
    for (int32_t i = 0; i < size.x * size.y; i++) {
        cpu->pixels[i].a = UINT8_MAX; // as a window shows it
    }
    const int32_t differing = pixels_differing(gpu, cpu, CHANNEL_TOLERANCE);
    if (differing > (has_slants ? SLANTED_PIXELS : 0)) {
        keep_failed_picture(gpu, "gpu.png");
        keep_failed_picture(cpu, "cpu.png");
        fail_msg("%d pixels differ in %s", differing, name);
    }
    pogo_image_free(gpu);
    pogo_image_free(cpu);
}

static void assert_matches_cpu(bool has_slants, const char *name) {
    assert_matches_cpu_at((SDL_Point){SCENE_WIDTH, SCENE_HEIGHT}, has_slants, name);
}

static void show(const pogo_image *image) {
    const pogo_sprite sprite = pogo_image_sprite(image);
    begin();
    pogo_draw_sprite(batch, &sprite, NULL);
    assert_matches_cpu(false, "the image");
}

TEST(it_agrees_on_the_golden_scenes) {
    pogo_image *badge = badge_image();
    for (size_t i = 0; scene_at(i); i++) {
        draw_scene(batch, scene_at(i), badge);
        assert_matches_cpu(scene_at(i)->has_slants, scene_at(i)->name);
    }
    pogo_image_free(badge);
}

static void make_images(pogo_random *random, pogo_image *images[RANDOM_IMAGE_COUNT]) {
    for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
        images[i] = pogo_image_create(7 + 11 * i, 30 - 7 * i, NULL);
        scribble(random, images[i]);
    }
}

static void free_images(pogo_image *images[RANDOM_IMAGE_COUNT]) {
    for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
        pogo_image_free(images[i]);
    }
}

TEST(it_agrees_on_random_drawing) {
    for (uint64_t seed = 0; seed < JUMBLES; seed++) {
        pogo_random random = pogo_random_seed(seed, 0);
        pogo_image *images[RANDOM_IMAGE_COUNT];
        make_images(&random, images);
        begin();
        draw_jumble(&random, batch, images, seed % 2);
        assert_matches_cpu(seed % 2, "a jumble");
        free_images(images);
    }
}

// A view smaller than the window is scaled, with bars, as on a dense screen.
TEST(it_agrees_on_nested_canvases_in_a_window_that_changes_size) {
    const char *asked = getenv("POGO_PATH_CASES");
    const uint64_t cases = asked ? strtoull(asked, NULL, 10) : JUMBLES;
    for (uint64_t seed = 0; seed < cases; seed++) {
        pogo_random random = pogo_random_seed(seed, 0);
        pogo_image *images[RANDOM_IMAGE_COUNT];
        make_images(&random, images);
        SDL_Point size = {.x = pogo_random_int(&random, 1, SCENE_WIDTH)};
        size.y = pogo_random_int(&random, 1, SCENE_HEIGHT);
        pogo_batch_options target = {.width = size.x, .height = size.y};
        if (seed % 2) {
            const pogo_vec2 window = {(float)size.x, (float)size.y};
            target.viewport = pogo_viewport_make(pogo_vec2_make(64, 45), window, POGO_SCALING_FIT);
        }
        pogo_batch_begin(batch, &target);
        draw_medley(&random, batch, images);
        assert_matches_cpu_at(size, true, "a medley");
        free_images(images);
    }
}

TEST(edges_through_the_centres_of_pixels_fall_as_on_the_cpu) {
    const pogo_vertex corners[] = {{.position = {2.5f, 3.5f}},
                                   {.position = {20.5f, 3.5f}},
                                   {.position = {2.5f, 17.5f}},
                                   {.position = {20.5f, 17.5f}}};
    const pogo_mesh square = {corners, COUNT_OF(corners), (uint16_t[]){0, 1, 2, 1, 2, 3}, 6, false};
    begin();
    pogo_batch_begin_canvas(batch, 32, 32);
    pogo_draw_mesh(batch, NULL, &square);
    const pogo_sprite canvas = pogo_batch_end_canvas(batch);
    pogo_draw_sprite(batch, &canvas, &(pogo_draw_options){.position = {40, 0}});
    pogo_draw_mesh(batch, NULL, &square);
    assert_matches_cpu(false, "the square");
}

TEST(tints_flashes_and_layers_cost_no_draw_call) {
    pogo_image *badge = badge_image();
    const pogo_sprite sprite = pogo_image_sprite(badge);
    begin();
    for (uint32_t i = 0; i < 100; i++) {
        pogo_batch_set_layer(batch, (int32_t)(i * 7 % 5));
        pogo_draw_sprite(batch, &sprite,
                         &(pogo_draw_options){.position = {(float)i, (float)(i * 13 % 100)},
                                              .tint = pogo_color_rgb(0x808080 + i * 5003),
                                              .flash = pogo_color_rgba(i % 3 ? 0 : 0xff000080)});
    }
    assert_matches_cpu(false, "the sprites");
    assert_int_equal(gl_window->painter.geometry.drawn, 1);
    pogo_image_free(badge);
}

TEST(an_image_that_changes_or_grows_is_sent_again) {
    pogo_image *image = pogo_image_create(3, 70, NULL);
    pogo_image_fill(image, POGO_WHITE);
    show(image);
    pogo_image_write(image, (pogo_irect){1, 15, 1, 2}, (pogo_color[]){POGO_BLACK, POGO_BLACK});
    pogo_image_write(image, (pogo_irect){2, 69, 1, 1}, (pogo_color[]){POGO_BLACK});
    show(image);
    assert_true(pogo__image_grow(image, 50, 90, NULL));
    show(image);
    pogo_image_free(image);
}

TEST(a_freed_image_gives_up_its_texture_and_is_not_mistaken_for_the_next) {
    static const char *const PICTURES[] = {"rg/", "gb/", "br/", "wk/"};
    size_t kept = 0;
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        pogo_image *image = image_of(PICTURES[i]);
        show(image);
        pogo_image_free(image);
        kept = i == 0 ? gl_window->painter.textures.entries.count : kept;
        assert_int_equal(gl_window->painter.textures.entries.count, kept);
    }
}

TEST(an_image_past_the_texture_limit_is_drawn_whole) {
    pogo__gl_textures *textures = &gl_window->painter.textures;
    const int32_t real_limit = textures->max_side;
    pogo_random random = pogo_random_seed(1, 0);
    pogo_image *image = pogo_image_create(37, 43, NULL);
    const pogo_sprite sprite = pogo_image_sprite(image);
    textures->max_side = SMALL_LIMIT;
    for (uint32_t flip = 0; flip < 1 << FLIP_BITS; flip++) {
        scribble(&random, image);
        begin();
        pogo_draw_sprite(batch, &sprite, &(pogo_draw_options){.size = {100, 90}, .flip = flip});
        pogo_draw_rect(batch, (pogo_rect){2, 2, 30, 3}, POGO_WHITE);
        pogo_draw_sprite(batch, &sprite, &(pogo_draw_options){.position = {10, 0}});
        assert_matches_cpu(false, "the panels");
    }
    textures->max_side = real_limit;
    pogo_image_free(image);

    image = pogo_image_create(POGO_IMAGE_MAX_SIDE, 5, NULL);
    scribble(&random, image);
    const pogo_sprite widest = pogo_image_sprite(image);
    begin();
    pogo_draw_sprite(batch, &widest, &(pogo_draw_options){.position = {-16300, 0}});
    pogo_draw_sprite(batch, &widest, &(pogo_draw_options){.position = {-32700, 9}});
    assert_matches_cpu(false, "the widest image");
    pogo_image_free(image);
}

static bool paint_afresh(void *user, pogo_error *error) {
    (void)user;
    pogo__gl_painter fresh = {0};
    const bool is_drawn =
        pogo__gl_painter_init(&fresh, gl_window->painter.gl.is_es, error) &&
        pogo__gl_paint(&fresh, batch, (SDL_Point){SCENE_WIDTH, SCENE_HEIGHT}, error);
    pogo__gl_painter_free(&fresh);
    return is_drawn;
}

TEST(a_steady_frame_allocates_nothing) {
    pogo_image *badge = badge_image();
    for (size_t i = 0; scene_at(i); i++) {
        draw_scene(batch, scene_at(i), badge);
        pogo_error error;
        assert_true(pogo__gl_backend.present(gl_window, batch, &error));
        const size_t before = allocations_made();
        assert_true(pogo__gl_backend.present(gl_window, batch, &error));
        assert_int_equal(allocations_made(), before);
    }
    pogo_image_free(badge);
}

// Last, since a second painter disturbs the context.
TEST(the_first_frame_survives_a_failed_allocation) {
    begin();
    for (int32_t i = 0; i < 3; i++) {
        pogo_batch_set_layer(batch, -i);
        pogo_draw_fill(batch, POGO_WHITE);
    }
    pogo_draw_effects(batch, &(pogo_effects){.wave = 1});
    fail_each_allocation(paint_afresh, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_on_the_golden_scenes),
        cmocka_unit_test(it_agrees_on_random_drawing),
        cmocka_unit_test(it_agrees_on_nested_canvases_in_a_window_that_changes_size),
        cmocka_unit_test(edges_through_the_centres_of_pixels_fall_as_on_the_cpu),
        cmocka_unit_test(tints_flashes_and_layers_cost_no_draw_call),
        cmocka_unit_test(an_image_that_changes_or_grows_is_sent_again),
        cmocka_unit_test(a_freed_image_gives_up_its_texture_and_is_not_mistaken_for_the_next),
        cmocka_unit_test(an_image_past_the_texture_limit_is_drawn_whole),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(the_first_frame_survives_a_failed_allocation),
    };
    if (!display_start()) {
        return SKIPPED;
    }
    batch = pogo_batch_create(NULL);
    const int failed = cmocka_run_group_tests_name("OpenGL", tests, open_gl, close_gl) +
                       cmocka_run_group_tests_name("OpenGL ES", tests, open_gles, close_gl);
    pogo_batch_free(batch);
    return failed;
}
