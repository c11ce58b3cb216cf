// Small pictures written as text, and the scenes behind the golden pictures.
#include "scenes.h"

#include "core/memory.h"

#include <math.h>
#include <string.h>

static const char LETTERS[] = "rgbwkh.";
static const uint32_t COLORS[] = {0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffffff,
                                  0x000000ff, 0xffffff80, 0};

pogo_image *image_of(const char *rows) {
    const int32_t width = (int32_t)strcspn(rows, "/");
    const int32_t height = (int32_t)strlen(rows) / (width + 1);
    pogo_image *image = pogo_image_create(width, height, NULL);
    for (int32_t i = 0; i < width * height; i++) {
        const char *letter = strchr(LETTERS, rows[i + i / width]);
        const pogo_color color = pogo_color_rgba(letter ? COLORS[letter - LETTERS] : 0);
        pogo_image_write(image, (pogo_irect){i % width, i / width, 1, 1}, &color);
    }
    return image;
}

char letter_of(pogo_color color) {
    for (size_t i = 0; i < COUNT_OF(COLORS); i++) {
        const pogo_color known = pogo_color_rgba(COLORS[i]);
        if (memcmp(&color, &known, sizeof color) == 0) {
            return LETTERS[i];
        }
    }
    return '?';
}

pogo_image *badge_image(void) {
    return image_of("..hhhhhhhh../"
                    ".hwwwwwwwwh./"
                    "hwrrrrrrrwwh/"
                    "hwrrrrrrrwwh/"
                    "hwrrwwwwwwwh/"
                    "hwrrgggww..h/"
                    "hwrrgggww..h/"
                    "hwrrwwwwwwwh/"
                    "hwrrwwwwbbwh/"
                    "hwrrwwwwbkwh/"
                    ".hwwwwwwwwh./"
                    "..hhhhhhhh../"
                    "....hhhh..../"
                    ".....hh...../");
}

static void draw_sprites(pogo_batch *batch, const pogo_sprite *badge) {
    const pogo_draw_options looks[] = {
        {.tint = pogo_color_rgb(0xffc040)},
        {.transparency = 0.5f},
        {.flash = POGO_WHITE},
        {.flash = pogo_color_rgba(0xff00ff80), .transparency = 0.25f},
        {.source = {2, 2, 7, 8}},
        {.size = {18, 21}},
        {.size = {6, 7}},
        {.size = {20, 9}},
    };
    for (uint32_t i = 0; i < COUNT_OF(looks); i++) {
        const float x = 4 + 23 * (float)i;
        pogo_draw_sprite(batch, badge, &(pogo_draw_options){.position = {x, 4}, .flip = i});
        pogo_draw_options options = looks[i];
        options.position = pogo_vec2_make(x, 24);
        pogo_draw_sprite(batch, badge, &options);
    }
    for (int32_t blend = 0; blend <= POGO_BLEND_NONE; blend++) {
        pogo_batch_set_blend(batch, (pogo_blend)blend);
        for (int32_t i = 0; i < 2; i++) {
            const pogo_draw_options options = {
                .position = {(float)(4 + 48 * blend + 8 * i), (float)(56 + 20 * i)},
                .size = {36, 42},
                .tint = pogo_color_rgb(i ? 0x4080ff : 0xc06020)};
            pogo_draw_sprite(batch, badge, &options);
        }
    }
    pogo_batch_set_clip(batch, &(pogo_rect){156, 64, 28, 40});
    pogo_batch_set_blend(batch, POGO_BLEND_ALPHA);
    pogo_draw_sprite(batch, badge, &(pogo_draw_options){.position = {148, 56}, .size = {48, 56}});
    pogo_batch_set_layer(batch, -1);
    pogo_draw_fill(batch, pogo_color_rgb(0x806000));
}

static void draw_shapes(pogo_batch *batch, const pogo_sprite *badge) {
    const pogo_color gold = pogo_color_rgb(0xffc040);
    const pogo_color glass = pogo_color_rgba(0x80e0ffa0);
    pogo_draw_sprite(batch, badge, &(pogo_draw_options){.position = {22, 14}, .size = {24, 28}});
    pogo_draw_rect(batch, (pogo_rect){4, 4, 30, 20}, glass);
    pogo_draw_rect_outline(batch, (pogo_rect){52, 4, 30, 36}, (pogo_stroke){glass, 4});
    pogo_draw_circle(batch, pogo_vec2_make(108, 24), 20, glass);
    pogo_draw_circle_outline(batch, pogo_vec2_make(160, 24), 20, (pogo_stroke){gold, 1});
    pogo_draw_circle_outline(batch, pogo_vec2_make(160, 24), 14, (pogo_stroke){glass, 6});
    pogo_draw_triangle(batch, (pogo_vec2[]){{6, 100}, {40, 54}, {62, 120}}, gold);
    for (int i = 0; i < 7; i++) {
        const pogo_vec2 way = pogo_vec2_rotate(pogo_vec2_make(1, 0), (float)i * POGO_PI / -12);
        const pogo_vec2 hub = {76, 120};
        pogo_draw_line(batch, pogo_vec2_add(hub, pogo_vec2_scale(way, 16)),
                       pogo_vec2_add(hub, pogo_vec2_scale(way, 64)),
                       (pogo_stroke){POGO_WHITE, 1 + floorf((float)i / 2)});
        pogo_draw_circle(batch, pogo_vec2_make(170, 120 - (float)(i * (i + 5))), (float)(i + 1),
                         gold);
    }
}

static void draw_turned(pogo_batch *batch, const pogo_sprite *badge) {
    for (uint32_t i = 0; i < 6; i++) {
        const pogo_draw_options options = {.position = {20 + 30 * (float)i, 20},
                                           .size = {24, 28},
                                           .origin = {0.5f, 0.5f},
                                           .rotation = 0.4f * (float)i};
        pogo_draw_sprite(batch, badge, &options);
    }
    const pogo_camera camera = {
        .anchor = {96, 90}, .rotation = 0.25f, .pixels_per_unit = 12, .zoom = 2, .y_up = 1};
    pogo_batch_set_camera(batch, &camera);
    pogo_draw_rect(batch, (pogo_rect){-3, -0.5f, 6, 0.5f}, pogo_color_rgb(0x40a040));
    pogo_draw_rect_outline(batch, (pogo_rect){2, 0, 1, 1}, (pogo_stroke){POGO_WHITE, 2});
    for (uint32_t i = 0; i < 4; i++) {
        const pogo_draw_options options = {
            .position = {1.2f * (float)i - 3, 0}, .origin = {0, 1}, .flip = i};
        pogo_draw_sprite(batch, badge, &options);
    }
}

const scene *scene_at(size_t index) {
    static const scene SCENES[] = {
        {"sprites", draw_sprites, false},
        {"shapes", draw_shapes, true},
        {"turned", draw_turned, true},
        {"canvas", draw_canvas_scene, true},
        {"mesh", draw_mesh_scene, true},
        {"material", draw_material_scene, false},
        {"light", draw_light_scene, true},
        {"effect", draw_effect_scene, true},
        {"transition", draw_transition_scene, true},
    };
    return index < COUNT_OF(SCENES) ? &SCENES[index] : NULL;
}

void draw_scene(pogo_batch *batch, const scene *shown, const pogo_image *badge) {
    const pogo_sprite sprite = pogo_image_sprite(badge);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCENE_WIDTH, .height = SCENE_HEIGHT});
    pogo_batch_set_layer(batch, INT32_MIN);
    pogo_draw_fill(batch, pogo_color_rgb(0x283050));
    pogo_batch_set_layer(batch, 0);
    shown->draw(batch, &sprite);
}
