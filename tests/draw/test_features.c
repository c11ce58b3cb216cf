// Canvases, materials, lights and effects, on the CPU.
#include "scenes.h"

#include "gfx/cpu/cpu.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/test.h"

enum {
    SIDE = 16, // tiles of a random level
    TILE = 4,
};

static pogo_batch *batch;
static pogo_image *target;
static pogo_image *badge;

static void begin(void) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCENE_WIDTH, .height = SCENE_HEIGHT});
}

static void assert_refused(const char *words) {
    pogo_error error;
    assert_false(pogo_batch_render(batch, target, &error));
    assert_non_null(strstr(error.message, words));
    begin();
}

TEST(every_scene_is_the_same_with_any_kernels_and_threads) {
    const pogo__kernels *tables[MAX_KERNEL_TABLES];
    const int32_t count = pogo__kernels_available(tables);
    pogo_image *found = pogo_image_create(SCENE_WIDTH, SCENE_HEIGHT, NULL);
    for (size_t i = 0; scene_at(i); i++) {
        draw_scene(batch, scene_at(i), badge);
        for (int32_t table = 0; table < count; table++) {
            assert_true(pogo_batch_set_threads(batch, 1 + 2 * table, NULL));
            assert_true(pogo__cpu_render(batch, table ? found : target, tables[table], NULL));
            assert_int_equal(table ? pixels_differing(found, target, 0) : 0, 0);
        }
    }
    pogo_image_free(found);
}

static bool draw_frame(pogo_batch *own, pogo_error *error) {
    const pogo_sprite sprite = pogo_image_sprite(badge);
    const pogo_light light = {.position = {50, 50}, .radius = 40};
    draw_scene(own, &(scene){.draw = draw_canvas_scene}, badge);
    draw_material_scene(own, &sprite);
    draw_effect_scene(own, &sprite);
    pogo_draw_lights(own, &(pogo_lighting){.lights = &light, .light_count = 1});
    return pogo_batch_render(own, target, error);
}

static bool draw_afresh(void *user, pogo_error *error) {
    (void)user;
    pogo_batch *own = pogo_batch_create(error);
    const bool is_drawn = own && draw_frame(own, error);
    pogo_batch_free(own);
    return is_drawn;
}

TEST(only_the_first_frame_allocates_and_may_fail_to) {
    assert_true(draw_frame(batch, NULL));
    const size_t before = allocations_made();
    assert_true(draw_frame(batch, NULL));
    assert_int_equal(allocations_made(), before);
    fail_each_allocation(draw_afresh, NULL);
}

TEST(a_misused_canvas_or_material_is_named) {
    begin();
    pogo_batch_begin_canvas(batch, 4, 4);
    assert_refused("has no pogo_batch_end_canvas");
    pogo_batch_end_canvas(batch);
    assert_refused("has no pogo_batch_begin_canvas");
    pogo_batch_begin_canvas(batch, POGO_CANVAS_MAX_SIDE + 1, 4);
    pogo_batch_end_canvas(batch);
    assert_refused("2048");
    for (int i = 0; i < 2 * POGO_CANVAS_MAX_DEPTH; i++) {
        pogo_batch_begin_canvas(batch, 4, 4);
    }
    assert_refused("more than 8");
    pogo_batch_begin_canvas(batch, 4, 4);
    const pogo_sprite stale = pogo_batch_end_canvas(batch);
    begin();
    pogo_draw_sprite(batch, &stale, NULL);
    assert_refused("the frame that made it");
    pogo_batch_set_material(batch, &(pogo_material){.grading = badge});
    assert_refused("256 by 16");
}

static void count_warning(const char *message, void *user) {
    *(int *)user += strstr(message, "glow.frag") != NULL;
}

TEST(a_shader_is_skipped_with_one_warning) {
    int warnings = 0;
    const pogo_shader_options options = {
        .source = "vec4 shade(vec4 color, vec2 uv) { return vec4(1.0); }",
        .name = "glow.frag",
        .on_warning = count_warning,
        .user = &warnings,
    };
    pogo_shader *shader = pogo_shader_create(&options, NULL);
    assert_non_null(shader);
    for (int frame = 0; frame < 2; frame++) {
        begin();
        pogo_batch_set_material(batch, &(pogo_material){.shader = shader});
        pogo_draw_fill(batch, pogo_color_rgb(0x123456));
        assert_true(pogo_batch_render(batch, target, NULL));
        assert_int_equal(pogo_image_pixel(target, 0, 0).b, 0x56);
    }
    assert_int_equal(warnings, 1);
    pogo_shader_free(shader);
}

// 1 if a ray reaches the point, and 0 if not.
static int sees(const pogo_world *world, pogo_vec2 light, float x, float y) {
    const pogo_vec2 to = {x / TILE, y / TILE};
    return !pogo_world_cast_ray(world, pogo_vec2_divide(light, TILE), to, POGO_SHAPE_SOLID, NULL);
}

static int32_t wrongly_lit(const pogo_world *world, const uint16_t *cells, pogo_vec2 light) {
    int32_t wrong = 0;
    for (int32_t y = 0; y < SIDE * TILE; y++) {
        for (int32_t x = 0; x < SIDE * TILE; x++) {
            const bool is_lit = pogo_image_pixel(target, x, y).r > 0;
            wrong += cells[y / TILE * SIDE + x / TILE] == 0 &&
                     is_lit != sees(world, light, (float)x + 0.5f, (float)y + 0.5f);
        }
    }
    return wrong;
}

TEST(lights_that_overlap_keep_their_colour) {
    const pogo_light warm = {.radius = 200, .color = pogo_color_rgb(0xffc080)};
    const pogo_light lights[] = {warm, warm, warm, warm};
    begin();
    pogo_draw_fill(batch, pogo_color_rgb(0x808080));
    pogo_draw_lights(batch, &(pogo_lighting){.lights = lights, .light_count = COUNT_OF(lights)});
    assert_true(pogo_batch_render(batch, target, NULL));
    // Each leaves 1/2, 5/8 and 3/4 of the room that there is in the map.
    const pogo_color lit = pogo_image_pixel(target, 0, 0);
    assert_in_range(lit.r, 238, 241);
    assert_in_range(lit.g, 215, 218);
    assert_in_range(lit.b, 173, 176);
}

TEST(light_reaches_the_open_pixels_that_a_ray_does) {
    const pogo_shape tiles[] = {
        {.flags = POGO_SHAPE_SOLID},
        {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_FLOOR, .right_height = 1},
        {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_FLOOR, .left_height = 1},
        {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_CEILING, .right_height = 1},
        {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_CEILING, .left_height = 0.5f},
        {.flags = POGO_SHAPE_SOLID, .box = {0, 0.5f, 1, 0.5f}}};
    for (uint64_t seed = 0; seed < 20; seed++) {
        pogo_random random = pogo_random_seed(seed, 0);
        uint16_t cells[SIDE * SIDE] = {0};
        for (int i = 0; i < 40; i++) {
            const int32_t kind = seed % 2 ? pogo_random_int(&random, 1, COUNT_OF(tiles)) : 1;
            cells[pogo_random_int(&random, 0, SIDE * SIDE - 1)] = (uint16_t)kind;
        }
        cells[7 * SIDE + 7] = 0;
        const pogo_grid_layout layout = {.bounds = {0, 0, SIDE, SIDE},
                                         .cells = cells,
                                         .tiles = tiles,
                                         .tile_count = COUNT_OF(tiles)};
        pogo_grid *grid = pogo_grid_create(&layout, NULL);
        const pogo_world world = {.grid = grid};
        const pogo_light light = {.position = {29.31f, 30.77f}, .radius = 200};
        begin();
        pogo_draw_fill(batch, POGO_WHITE);
        pogo_draw_lights(batch, &(pogo_lighting){.lights = &light,
                                                 .light_count = 1,
                                                 .world = &world,
                                                 .tile_size = {TILE, TILE}});
        assert_true(pogo_batch_render(batch, target, NULL));
        // A few centres are on a shadow's very edge.
        assert_in_range(wrongly_lit(&world, cells, light.position), 0, 16);
        pogo_grid_free(grid);
    }
}

int main(void) {
    batch = pogo_batch_create(NULL);
    target = pogo_image_create(SCENE_WIDTH, SCENE_HEIGHT, NULL);
    badge = badge_image();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_is_the_same_with_any_kernels_and_threads),
        cmocka_unit_test(only_the_first_frame_allocates_and_may_fail_to),
        cmocka_unit_test(a_misused_canvas_or_material_is_named),
        cmocka_unit_test(a_shader_is_skipped_with_one_warning),
        cmocka_unit_test(lights_that_overlap_keep_their_colour),
        cmocka_unit_test(light_reaches_the_open_pixels_that_a_ray_does),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pogo_image_free(badge);
    pogo_image_free(target);
    pogo_batch_free(batch);
    return failures;
}
