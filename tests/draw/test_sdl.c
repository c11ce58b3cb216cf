// The GPU back end draws what the CPU renderer does, and a program's own textures follow a camera.
#include "scenes.h"

#include "gfx/image.h"
#include "os/leaks.h"
#include "platform/sdl_compat.h"
#include "support/allocations.h"
#include "support/display.h"
#include "support/picture.h"
#include "support/test.h"

#include <pogo/sdl.h>

enum {
    // The tolerance that docs/drawing.md states.
    CHANNEL_TOLERANCE = 3,
    SLANTED_PIXELS_IN_THOUSAND = 5,
    JUMBLES = 40,
    SKIPPED = 77,
};

static SDL_Window *window;
static SDL_Renderer *renderer;
static pogo_sdl_backend *backend;
static pogo_batch *batch;

static void clear(SDL_Renderer *cleared) {
    SDL_SetRenderDrawColor(cleared, 0, 0, 0, 0);
    SDL_RenderClear(cleared);
}

static pogo_image *read_back(SDL_Renderer *from, int32_t width, int32_t height) {
    SDL_Surface *surface = compat_read_pixels(from, &(SDL_Rect){0, 0, width, height});
    assert_non_null(surface);
    pogo_image *image = pogo_image_create(width, height, NULL);
    for (int32_t y = 0; y < height; y++) {
        memcpy(&image->pixels[y * width], (const char *)surface->pixels + y * surface->pitch,
               (size_t)width * sizeof(pogo_color));
    }
    SDL_DestroySurface(surface);
    return image;
}

static void assert_shown(int32_t width, int32_t height, const char *rows) {
    pogo_image *shown = read_back(renderer, width, height);
    assert_picture(shown, rows);
    pogo_image_free(shown);
}

static void submit(void) {
    pogo_error error;
    if (!pogo_sdl_backend_submit(backend, batch, &error)) {
        fail_msg("%s", error.message);
    }
}

static void begin(void) {
    clear(renderer);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCENE_WIDTH, .height = SCENE_HEIGHT});
}

static void show(const pogo_image *image) {
    const pogo_sprite sprite = pogo_image_sprite(image);
    begin();
    pogo_draw_sprite(batch, &sprite, NULL);
    submit();
}

static void assert_matches_cpu(SDL_Renderer *drawn_on, int32_t allowed, const char *name) {
    pogo_image *gpu = read_back(drawn_on, SCENE_WIDTH, SCENE_HEIGHT);
    pogo_image *cpu = pogo_image_create(SCENE_WIDTH, SCENE_HEIGHT, NULL);
    assert_true(pogo_batch_render(batch, cpu, NULL));
    const int32_t differing = pixels_differing(gpu, cpu, CHANNEL_TOLERANCE);
    if (differing > allowed) {
        keep_failed_picture(gpu, "gpu.png");
        keep_failed_picture(cpu, "cpu.png");
        fail_msg("%d pixels differ in %s", differing, name);
    }
    pogo_image_free(gpu);
    pogo_image_free(cpu);
}

static int32_t allowance(bool has_slants) {
    return has_slants ? SCENE_WIDTH * SCENE_HEIGHT * SLANTED_PIXELS_IN_THOUSAND / 1000 : 0;
}

TEST(the_back_ends_agree_on_the_golden_scenes) {
    pogo_image *badge = badge_image();
    for (size_t i = 0; scene_at(i); i++) {
        draw_scene(batch, scene_at(i), badge);
        submit();
        assert_matches_cpu(renderer, allowance(scene_at(i)->has_slants), scene_at(i)->name);
    }
    pogo_image_free(badge);
}

TEST(the_back_ends_agree_on_random_drawing_over_a_clear_target) {
    for (uint64_t seed = 0; seed < JUMBLES; seed++) {
        pogo_random random = pogo_random_seed(seed, 0);
        pogo_image *images[RANDOM_IMAGE_COUNT];
        for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
            images[i] = pogo_image_create(7 + 11 * i, 30 - 7 * i, NULL);
            scribble(&random, images[i]);
        }
        begin();
        draw_jumble(&random, batch, images, seed % 2);
        submit();
        assert_matches_cpu(renderer, allowance(seed % 2), "a jumble");
        for (int i = 0; i < RANDOM_IMAGE_COUNT; i++) {
            pogo_image_free(images[i]);
        }
    }
}

TEST(more_pieces_than_one_lot_of_vertices_keep_their_order_and_colours) {
    begin();
    for (uint32_t i = 0; i < 3000; i++) {
        const pogo_rect rect = {(float)(i * 7 % SCENE_WIDTH), (float)(i % SCENE_HEIGHT), 9, 9};
        pogo_draw_rect(batch, rect, pogo_color_rgb(i < 1000 ? 0x808080 : i * 5003));
    }
    submit();
    assert_matches_cpu(renderer, 0, "the rectangles");
}

TEST(a_whole_image_of_any_width_is_accepted) {
    for (int32_t width = 1; width <= 200; width++) {
        pogo_image *image = pogo_image_create(width, 1, NULL);
        show(image);
        pogo_image_free(image);
    }
}

TEST(a_changed_image_is_sent_again) {
    pogo_image *image = pogo_image_create(2, 40, NULL);
    pogo_image_fill(image, POGO_WHITE);
    show(image);
    pogo_image_write(image, (pogo_irect){1, 15, 1, 2}, (pogo_color[]){POGO_BLACK, POGO_BLACK});
    show(image);
    assert_matches_cpu(renderer, 0, "the changed image");
    pogo_image_free(image);
}

TEST(a_new_image_is_not_mistaken_for_a_freed_one) {
    static const char *const PICTURES[] = {"rg/", "gb/", "br/", "wk/"};
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        pogo_image *image = image_of(PICTURES[i]);
        show(image);
        assert_shown(2, 1, PICTURES[i]);
        pogo_image_free(image);
    }
}

TEST(an_atlas_may_grow_between_drawing_and_submitting) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_image *small = image_of("rg/");
    pogo_image *large = pogo_image_create(300, 300, NULL);
    assert_true(pogo_atlas_add(atlas, &(pogo_region){.sprite.image = small}, NULL));
    begin();
    pogo_draw_sprite(batch, pogo_atlas_sprite(atlas, 0), NULL);
    submit();
    assert_true(pogo_atlas_add(atlas, &(pogo_region){.sprite.image = large}, NULL));
    clear(renderer);
    submit();
    assert_shown(3, 1, "rg./");
    pogo_image_free(small);
    pogo_image_free(large);
    pogo_atlas_free(atlas);
}

TEST(textures_are_made_again_after_a_device_reset) {
    pogo_image *image = image_of("r/");
    show(image);
    image->pixels[0] = POGO_WHITE; // unannounced, so only a new texture can show it
    show(image);
    assert_shown(1, 1, "r/");
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET});
    show(image);
    assert_shown(1, 1, "w/");
    pogo_image_free(image);
}

TEST(the_programs_own_clipping_is_honoured_and_kept) {
    begin();
    SDL_SetRenderClipRect(renderer, &(SDL_Rect){1, 0, 2, 1});
    pogo_draw_fill(batch, POGO_WHITE);
    submit();
    SDL_Rect clip;
    SDL_GetRenderClipRect(renderer, &clip);
    assert_true(clip.x == 1 && clip.w == 2);
    SDL_SetRenderClipRect(renderer, NULL);
    assert_shown(4, 2, ".ww./..../");
    submit();
    assert_false(SDL_RenderClipEnabled(renderer));
}

// Scribbles where a GPU whose textures have sides of 16,384 must cut the image, and returns that.
static pogo_sprite scribble_across_the_cut(pogo_image *image) {
    enum {
        SIDE = 14,
        START = 16379
    };
    const pogo_irect area = {image->width > SIDE ? START : 0, image->height > SIDE ? START : 0,
                             SIDE, SIDE};
    pogo_image *patch = pogo_image_create(SIDE, SIDE, NULL);
    pogo_random random = pogo_random_seed(1, 0);
    scribble(&random, patch);
    pogo_color pixels[SIDE * SIDE];
    pogo_image_read(patch, (pogo_irect){0, 0, SIDE, SIDE}, pixels);
    pogo_image_write(image, area, pixels);
    pogo_image_free(patch);
    pogo_sprite sprite = pogo_image_sprite(image);
    sprite.source = area;
    sprite.size = pogo_vec2_make(SIDE, SIDE);
    return sprite;
}

TEST(an_image_too_large_for_one_texture_is_drawn_from_several) {
    pogo_image *images[] = {pogo_image_create(POGO_IMAGE_MAX_SIDE, 14, NULL),
                            pogo_image_create(14, POGO_IMAGE_MAX_SIDE, NULL)};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        const pogo_sprite whole = pogo_image_sprite(images[i]);
        show(images[i]);
        const pogo_sprite sprite = scribble_across_the_cut(images[i]);
        for (uint32_t flip = 0; flip < 1 << 3; flip++) {
            begin();
            pogo_draw_sprite(batch, &whole,
                             &(pogo_draw_options){
                                 .position = {(float)-sprite.source.x, (float)-sprite.source.y}});
            pogo_draw_rect(batch, (pogo_rect){2, 2, 3, 3}, POGO_WHITE);
            pogo_draw_sprite(
                batch, &sprite,
                &(pogo_draw_options){.position = {16, 0}, .size = {42, 28}, .flip = flip});
            pogo_draw_sprite(batch, &sprite,
                             &(pogo_draw_options){.position = {0, 30},
                                                  .flip = flip,
                                                  .flash = pogo_color_rgba(0xff000080)});
            submit();
            assert_matches_cpu(renderer, 0, "the large image");
            begin();
            pogo_draw_sprite(
                batch, &sprite,
                &(pogo_draw_options){.position = {30, 10}, .flip = flip, .rotation = 0.7f});
            submit();
            assert_matches_cpu(renderer, sprite.source.width, "the large image, turned");
        }
        pogo_image_free(images[i]);
    }
}

static bool submit_afresh(void *user, pogo_error *error) {
    pogo_sdl_backend *fresh = pogo_sdl_backend_create(renderer, error);
    const bool is_drawn = fresh && pogo_sdl_backend_submit(fresh, user, error);
    pogo_sdl_backend_free(fresh);
    return is_drawn;
}

TEST(only_the_first_frame_allocates_and_may_fail_to) {
    pogo_image *badge = badge_image();
    draw_scene(batch, scene_at(0), badge);
    fail_each_allocation(submit_afresh, batch);
    submit();
    const size_t before = allocations_made();
    submit();
    assert_int_equal(allocations_made(), before);
    pogo_image_free(badge);
}

TEST(sdls_software_renderer_shows_the_same_picture) {
    static pogo_color pixels[SCENE_HEIGHT][SCENE_WIDTH];
    SDL_Surface *surface = SDL_CreateSurfaceFrom(SCENE_WIDTH, SCENE_HEIGHT, SDL_PIXELFORMAT_RGBA32,
                                                 pixels, sizeof pixels[0]);
    SDL_Renderer *software = SDL_CreateSoftwareRenderer(surface);
    pogo_sdl_backend *own = pogo_sdl_backend_create(software, NULL);
    pogo_image *badge = badge_image();
    for (size_t i = 0; scene_at(i); i++) {
        draw_scene(batch, scene_at(i), badge);
        pogo_batch_set_clip(batch, NULL);
        pogo_batch_set_layer(batch, 1);
        pogo_batch_set_blend(batch, POGO_BLEND_ADD);
        pogo_draw_fill(batch, POGO_BLACK); // opaque, as a window is
        assert_true(pogo_sdl_backend_submit(own, batch, NULL));
        assert_matches_cpu(software, 0, scene_at(i)->name);
    }
    pogo_image_free(badge);
    pogo_sdl_backend_free(own);
    SDL_DestroyRenderer(software);
    SDL_DestroySurface(surface);
}

static void assert_copy(const pogo_sdl_copy_options *options, const char *rows) {
    pogo_image *image = image_of("rg/bw/");
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 2, 2);
    assert_true(SDL_UpdateTexture(texture, NULL, image->pixels, 2 * sizeof(pogo_color)));
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    clear(renderer);
    assert_true(pogo_sdl_copy_texture(renderer, texture, options, NULL));
    assert_shown(4, 3, rows);
    SDL_DestroyTexture(texture);
    pogo_image_free(image);
}

TEST(a_texture_with_no_destination_is_at_the_worlds_origin_at_natural_size) {
    assert_copy(NULL, "rg../bw../..../");
    const pogo_camera camera = {.position = {-2, -1}};
    assert_copy(&(pogo_sdl_copy_options){.camera = &camera}, "..../..rg/..bw/");
    assert_copy(&(pogo_sdl_copy_options){.camera = &camera, .source = {1, 0, 1, 2}},
                "..../..g./..w./");
}

TEST(a_texture_follows_its_destination_and_the_camera) {
    pogo_camera camera = {.position = {100, 100}, .zoom = 2};
    pogo_sdl_copy_options options = {.camera = &camera, .destination = {100, 100.5f, 2, 1}};
    assert_copy(&options, "..../rrgg/bbww/");
    options.destination = (pogo_rect){0};
    camera = (pogo_camera){.anchor = {1, 3}, .y_up = 1, .pixels_per_unit = 32};
    assert_copy(&options, "..../.rg./.bw./");
    camera = (pogo_camera){.anchor = {1, 2}, .rotation = POGO_PI / 2};
    assert_copy(&options, ".gw./.rb./..../");
    options.destination.x = NAN;
    assert_copy(&options, "..../..../..../");
}

TEST(a_missing_renderer_or_texture_is_an_error) {
    pogo_error error;
    assert_null(pogo_sdl_backend_create(NULL, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    assert_false(pogo_sdl_copy_texture(renderer, NULL, NULL, &error));
    assert_contains(error.message, "texture");
}

// Drawing goes to a texture, which unlike a window keeps its alpha.
static int open_window(void **fixture) {
    (void)fixture;
    assert_true(SDL_InitSubSystem(SDL_INIT_VIDEO));
    window = compat_create_window("Drawing test", SCENE_WIDTH, SCENE_HEIGHT, 0);
    renderer = compat_create_renderer(window);
    assert_contains(SDL_GetRendererName(renderer), "opengl");
    SDL_SetRenderTarget(renderer,
                        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                          SDL_TEXTUREACCESS_TARGET, SCENE_WIDTH, SCENE_HEIGHT));
    backend = pogo_sdl_backend_create(renderer, NULL);
    batch = pogo_batch_create(NULL);
    return 0;
}

static int close_window(void **fixture) {
    (void)fixture;
    pogo_batch_free(batch);
    pogo_sdl_backend_free(backend);
    SDL_SetRenderTarget(renderer, NULL);
    pogo__keep_drivers_loaded();
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_back_ends_agree_on_the_golden_scenes),
        cmocka_unit_test(the_back_ends_agree_on_random_drawing_over_a_clear_target),
        cmocka_unit_test(more_pieces_than_one_lot_of_vertices_keep_their_order_and_colours),
        cmocka_unit_test(a_whole_image_of_any_width_is_accepted),
        cmocka_unit_test(a_changed_image_is_sent_again),
        cmocka_unit_test(a_new_image_is_not_mistaken_for_a_freed_one),
        cmocka_unit_test(an_atlas_may_grow_between_drawing_and_submitting),
        cmocka_unit_test(textures_are_made_again_after_a_device_reset),
        cmocka_unit_test(the_programs_own_clipping_is_honoured_and_kept),
        cmocka_unit_test(an_image_too_large_for_one_texture_is_drawn_from_several),
        cmocka_unit_test(only_the_first_frame_allocates_and_may_fail_to),
        cmocka_unit_test(sdls_software_renderer_shows_the_same_picture),
        cmocka_unit_test(a_texture_with_no_destination_is_at_the_worlds_origin_at_natural_size),
        cmocka_unit_test(a_texture_follows_its_destination_and_the_camera),
        cmocka_unit_test(a_missing_renderer_or_texture_is_an_error),
    };
    if (!display_start()) {
        return SKIPPED;
    }
    return cmocka_run_group_tests(tests, open_window, close_window);
}
