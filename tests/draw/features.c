// The scenes behind the golden pictures of canvases, meshes, materials, lights and effects.
#include "scenes.h"

#include "core/memory.h"

enum {
    LEVELS = 4, // of the grading image
    TILE = 16,
};

static void draw_badge(pogo_batch *batch, const pogo_sprite *badge, float x, float y, float scale) {
    const pogo_draw_options options = {.position = {x, y},
                                       .size = pogo_vec2_scale(badge->size, scale)};
    pogo_draw_sprite(batch, badge, &options);
}

void draw_canvas_scene(pogo_batch *batch, const pogo_sprite *badge) {
    pogo_batch_begin_canvas(batch, 40, 40);
    pogo_draw_rect(batch, (pogo_rect){2, 2, 36, 36}, pogo_color_rgb(0xffc040));
    pogo_batch_begin_canvas(batch, 12, 14);
    pogo_draw_sprite(batch, badge, NULL);
    const pogo_sprite inner = pogo_batch_end_canvas(batch);
    draw_badge(batch, &inner, 4, 4, 1);
    pogo_batch_set_blend(batch, POGO_BLEND_ERASE);
    draw_badge(batch, &inner, 16, 14, 2);
    const pogo_sprite card = pogo_batch_end_canvas(batch);

    draw_badge(batch, &card, 4, 4, 1);
    draw_badge(batch, &card, 50, 4, 2);
    pogo_draw_sprite(batch, &card, &(pogo_draw_options){.position = {150, 4}, .rotation = 0.4f});
    pogo_batch_set_blend(batch, POGO_BLEND_MULTIPLY);
    draw_badge(batch, badge, 90, 10, 3);
    pogo_draw_rect(batch, (pogo_rect){30, 70, 60, 40}, pogo_color_rgb(0x40ff80));
}

void draw_mesh_scene(pogo_batch *batch, const pogo_sprite *badge) {
    const pogo_vertex rainbow[] = {{.position = {8, 60}, .color = pogo_color_rgb(0xff0000)},
                                   {.position = {40, 4}, .color = pogo_color_rgb(0x00ff00)},
                                   {.position = {84, 52}, .color = pogo_color_rgba(0x0000ff40)}};
    pogo_draw_mesh(batch, NULL, &(pogo_mesh){.vertices = rainbow, .vertex_count = 3});
    const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    const pogo_vertex leaning[] = {{.position = {110, 6}, .uv = {0, 0}},
                                   {.position = {170, 10}, .uv = {1, 0}},
                                   {.position = {184, 66}, .uv = {1, 1}},
                                   {.position = {98, 58}, .uv = {0, 1}}};
    pogo_draw_mesh(batch, badge, &(pogo_mesh){leaning, 4, indices, 6, false});
    const pogo_vertex trail[] = {{{6, 90}, {-2, 0}, pogo_color_rgba(0xffffff00)},
                                 {{186, 74}, {4, 0}, POGO_WHITE},
                                 {{187, 108}, {4, 1}, POGO_WHITE},
                                 {{7, 124}, {-2, 1}, pogo_color_rgba(0xffffff00)}};
    pogo_draw_mesh(batch, badge, &(pogo_mesh){trail, 4, indices, 6, true});
}

// These outlive the batches that draw with them.
static const pogo_image *palette_image(void) {
    static pogo_image *palette;
    palette = palette ? palette : image_of("rgwk/gbrw/b.kw/");
    return palette;
}

// It trades red for blue.
static const pogo_image *grading_image(void) {
    static pogo_image *grading;
    if (!grading) {
        grading = pogo_image_create(LEVELS * LEVELS, LEVELS, NULL);
        for (int32_t i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
            const int32_t step = UINT8_MAX / (LEVELS - 1);
            const pogo_irect at = {i % (LEVELS * LEVELS), i / (LEVELS * LEVELS), 1, 1};
            const pogo_color color = {(uint8_t)(at.x / LEVELS * step), (uint8_t)(at.y * step),
                                      (uint8_t)(at.x % LEVELS * step), UINT8_MAX};
            pogo_image_write(grading, at, &color);
        }
    }
    return grading;
}

void draw_material_scene(pogo_batch *batch, const pogo_sprite *badge) {
    const pogo_material materials[] = {{0},
                                       {.palette = palette_image(), .palette_row = 1},
                                       {.palette = palette_image(), .palette_row = -1},
                                       {.grading = grading_image()}};
    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        pogo_batch_set_material(batch, &materials[i]);
        draw_badge(batch, badge, 6 + 46 * (float)i, 6, 3);
        draw_badge(batch, badge, 6 + 46 * (float)i, 72, 3);
    }
    pogo_batch_set_clip(batch, &(pogo_rect){0, 90, 96, 38});
    pogo_draw_effects(
        batch, &(pogo_effects){.material = {.palette = palette_image(), .snaps_to_palette = true}});
    pogo_batch_set_clip(batch, &(pogo_rect){96, 90, 96, 38});
    pogo_draw_effects(batch, &(pogo_effects){.material = {.grading = grading_image()}});
}

void draw_light_scene(pogo_batch *batch, const pogo_sprite *badge) {
    static const char ROWS[] = "............"
                               "............"
                               ".#......#..."
                               "....#......."
                               "............"
                               "........./##"
                               "########.###"
                               "########.###";
    const pogo_shape tiles[] = {
        {.flags = POGO_SHAPE_SOLID},
        {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_FLOOR, .right_height = 1}};
    const int32_t columns = SCENE_WIDTH / TILE;
    uint16_t cells[sizeof ROWS - 1];
    pogo_draw_fill(batch, pogo_color_rgb(0x909090));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(cells); i++) {
        cells[i] = ROWS[i] == '#' ? 1 : ROWS[i] == '/' ? 2 : 0;
        const int32_t row = i / columns;
        if (cells[i] == 1) {
            draw_badge(batch, badge, (float)(i % columns * TILE + 2), (float)(row * TILE + 1), 1);
        }
    }
    const pogo_grid_layout layout = {.bounds = {0, 0, columns, SCENE_HEIGHT / TILE},
                                     .cells = cells,
                                     .tiles = tiles,
                                     .tile_count = COUNT_OF(tiles)};
    pogo_grid *grid = pogo_grid_create(&layout, NULL);
    const pogo_light lights[] = {
        {.position = {46, 62}, .radius = 70, .color = pogo_color_rgb(0xffb060), .brightness = 1.6f},
        {.position = {150, 4},
         .radius = 130,
         .color = pogo_color_rgb(0x80c0ff),
         .brightness = 2,
         .cone = 1.1f,
         .direction = 1.8f},
    };
    pogo_draw_lights(batch, &(pogo_lighting){.ambient = pogo_color_rgb(0x202038),
                                             .lights = lights,
                                             .light_count = COUNT_OF(lights),
                                             .world = &(pogo_world){.grid = grid},
                                             .tile_size = {TILE, TILE}});
    pogo_grid_free(grid);
}

void draw_effect_scene(pogo_batch *batch, const pogo_sprite *badge) {
    pogo_draw_fill(batch, pogo_color_rgb(0x80b0e0));
    for (int32_t i = 0; i < 4; i++) {
        draw_badge(batch, badge, (float)(i * 48), 30, 4);
    }
    pogo_draw_effects(batch, &(pogo_effects){.wave = 3, .vignette = 0.7f, .crt = 1});
}

void draw_transition_scene(pogo_batch *batch, const pogo_sprite *badge) {
    draw_badge(batch, badge, 40, 0, 9);
    pogo_draw_transition(batch, &(pogo_transition){.color = pogo_color_rgb(0xffc040)}, 0.25f);
    pogo_draw_transition(batch, &(pogo_transition){POGO_TRANSITION_IRIS, .offset = {10, 0}}, 0.5f);
    pogo_draw_transition(
        batch, &(pogo_transition){POGO_TRANSITION_WIPE, POGO_WHITE, .direction = 0.3f}, 0.35f);
}
