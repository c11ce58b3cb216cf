// Random pictures and random drawing, for property tests.
#include "scenes.h"

#include "core/memory.h"
#include "gfx/image.h"
#include "gfx/record.h"

static uint8_t any_byte(pogo_random *random) {
    return (uint8_t)pogo_random_bits(random);
}

static pogo_color any_color(pogo_random *random) {
    pogo_color color = pogo_color_rgba((uint32_t)pogo_random_bits(random));
    color.a = pogo_random_chance(random, 0.5f) ? UINT8_MAX : color.a;
    return color;
}

static pogo_irect any_part(pogo_random *random, const pogo_image *image) {
    pogo_irect part;
    part.x = pogo_random_int(random, 0, image->width - 1);
    part.y = pogo_random_int(random, 0, image->height - 1);
    part.width = pogo_random_int(random, 1, image->width - part.x);
    part.height = pogo_random_int(random, 1, image->height - part.y);
    return part;
}

void scribble(pogo_random *random, pogo_image *image) {
    pogo_irect part = {0, 0, image->width, image->height};
    for (int blotch = pogo_random_int(random, 1, 6); blotch > 0; blotch--) {
        const int32_t kind = pogo_random_int(random, 0, 3);
        for (int32_t i = 0; i < part.width * part.height; i++) {
            pogo_color color = any_color(random);
            color.a = kind == 0 ? 0 : kind == 1 ? any_byte(random) : UINT8_MAX;
            pogo_image_write(image,
                             (pogo_irect){part.x + i % part.width, part.y + i / part.width, 1, 1},
                             &color);
        }
        part = any_part(random, image);
    }
}

static pogo_vec2 any_point(pogo_random *random, pogo_vec2 view) {
    const float x = pogo_random_range(random, -40, view.x);
    return pogo_vec2_make(x, pogo_random_range(random, -40, view.y));
}

static pogo_rect any_rect(pogo_random *random, pogo_vec2 view) {
    const pogo_vec2 corner = any_point(random, view);
    const pogo_vec2 size = any_point(random, view);
    return (pogo_rect){corner.x, corner.y, size.x + 40, size.y + 40};
}

static pogo_vec2 any_size(pogo_random *random, pogo_vec2 natural) {
    switch (pogo_random_int(random, 0, 3)) {
    case 0:
        return pogo_vec2_scale(natural, (float)pogo_random_int(random, 1, 4));
    case 1:
        return any_point(random, pogo_vec2_make(200, 60));
    default:
        return pogo_vec2_make(0, 0);
    }
}

static void draw_any_sprite(pogo_random *random, pogo_batch *batch, const pogo_image *image,
                            bool may_slant) {
    pogo_sprite sprite = pogo_image_sprite(image);
    if (pogo_random_chance(random, 0.4f)) {
        sprite = pogo_sprite_crop(&sprite, any_part(random, image));
    }
    pogo_draw_options options = {.position = any_point(random, pogo_batch_camera(batch).view_size)};
    options.size = any_size(random, sprite.size);
    options.flip = pogo_random_chance(random, 0.5f) ? any_byte(random) % 8 : 0;
    options.rotation =
        may_slant && pogo_random_chance(random, 0.15f) ? pogo_random_range(random, -4, 4) : 0;
    options.tint = pogo_random_chance(random, 0.3f) ? any_color(random) : POGO_WHITE;
    options.flash = pogo_random_chance(random, 0.1f) ? any_color(random) : options.flash;
    do { // now and then a crowd, alike or nearly so
        pogo_draw_sprite(batch, &sprite, &options);
        options.position = any_point(random, pogo_batch_camera(batch).view_size);
        options.flip ^= pogo_random_chance(random, 0.2f);
        options.tint = pogo_random_chance(random, 0.2f) ? any_color(random) : options.tint;
    } while (pogo_random_chance(random, 0.4f));
}

static void draw_any_shape(pogo_random *random, pogo_batch *batch, bool may_slant) {
    const pogo_vec2 view = pogo_batch_camera(batch).view_size;
    const pogo_rect rect = any_rect(random, view);
    const pogo_vec2 point = any_point(random, view);
    pogo_stroke stroke = {.color = any_color(random)};
    stroke.width = pogo_random_range(random, 0, 6);
    switch (pogo_random_int(random, 0, may_slant ? 4 : 1)) {
    case 0:
        pogo_draw_rect(batch, rect, stroke.color);
        break;
    case 1:
        pogo_draw_rect_outline(batch, rect, stroke);
        break;
    case 2:
        pogo_draw_circle(batch, point, rect.width / 2, stroke.color);
        break;
    case 3:
        pogo_draw_circle_outline(batch, point, rect.width / 2, stroke);
        break;
    default:
        pogo_draw_line(batch, point, pogo_rect_center(rect), stroke);
    }
}

static void change_any_setting(pogo_random *random, pogo_batch *batch) {
    const pogo_rect clip = any_rect(random, pogo_batch_camera(batch).view_size);
    pogo_batch_set_clip(batch, pogo_random_chance(random, 0.4f) ? &clip : NULL);
    pogo_batch_set_layer(batch, pogo_random_int(random, -1, 1));
    pogo_batch_set_blend(batch, pogo_random_chance(random, 0.6f)
                                    ? POGO_BLEND_ALPHA
                                    : (pogo_blend)pogo_random_int(random, 1, 2));
}

void draw_jumble(pogo_random *random, pogo_batch *batch,
                 pogo_image *const images[RANDOM_IMAGE_COUNT], bool may_slant) {
    for (int count = pogo_random_int(random, 1, 40); count > 0; count--) {
        if (pogo_random_chance(random, 0.2f)) {
            change_any_setting(random, batch);
        }
        if (pogo_random_chance(random, 0.15f)) {
            draw_any_shape(random, batch, may_slant);
        } else {
            draw_any_sprite(random, batch, images[any_byte(random) % RANDOM_IMAGE_COUNT],
                            may_slant);
        }
    }
}

static void draw_any_mesh(pogo_random *random, pogo_batch *batch, const pogo_image *image) {
    pogo_vertex corners[2 * TRIANGLE_CORNERS];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        corners[i].position = any_point(random, pogo_batch_camera(batch).view_size);
        corners[i].uv = pogo_vec2_scale(any_point(random, pogo_vec2_make(80, 80)), 1.0f / 40);
        corners[i].color = any_color(random);
    }
    const pogo_sprite whole = pogo_image_sprite(image);
    const pogo_sprite part = pogo_sprite_crop(&whole, any_part(random, image));
    const pogo_mesh mesh = {corners, COUNT_OF(corners),
                            .repeats = pogo_random_chance(random, 0.5f)};
    pogo_draw_mesh(batch, pogo_random_chance(random, 0.7f) ? &part : NULL, &mesh);
}

static void draw_any_lights(pogo_random *random, pogo_batch *batch) {
    pogo_light lights[2] = {0};
    for (size_t i = 0; i < COUNT_OF(lights); i++) {
        lights[i].position = any_point(random, pogo_batch_camera(batch).view_size);
        lights[i].radius = pogo_random_range(random, 1, 200);
        lights[i].color = any_color(random);
        lights[i].cone = pogo_random_range(random, -3, 6);
        lights[i].direction = pogo_random_range(random, -4, 4);
    }
    pogo_lighting lighting = {any_color(random), lights, .light_count = COUNT_OF(lights)};
    lighting.grain = pogo_random_range(random, -3, 3);
    pogo_draw_lights(batch, &lighting);
}

static void draw_any_effects(pogo_random *random, pogo_batch *batch) {
    pogo_effects effects = {.wave = fmaxf(pogo_random_range(random, -5, 5), 0)};
    effects.vignette = pogo_random_range(random, -1, 1);
    effects.crt = pogo_random_range(random, -3, 1);
    pogo_draw_effects(batch, &effects);
}

static void draw_any_feature(pogo_random *random, pogo_batch *batch,
                             pogo_image *const images[RANDOM_IMAGE_COUNT]) {
    change_any_setting(random, batch);
    pogo_batch_set_blend(batch, (pogo_blend)pogo_random_int(random, 0, POGO_BLEND_ERASE));
    switch (pogo_random_int(random, 0, 3)) {
    case 0:
        draw_any_mesh(random, batch, images[any_byte(random) % RANDOM_IMAGE_COUNT]);
        break;
    case 1:
        draw_any_lights(random, batch);
        break;
    case 2:
        draw_any_effects(random, batch);
        break;
    default:
        draw_any_sprite(random, batch, images[any_byte(random) % RANDOM_IMAGE_COUNT], true);
    }
}

void draw_medley(pogo_random *random, pogo_batch *batch,
                 pogo_image *const images[RANDOM_IMAGE_COUNT]) {
    const int32_t depth = pogo_random_int(random, 0, 3);
    for (int32_t i = 0; i < depth; i++) {
        const int32_t width = pogo_random_int(random, 1, SCENE_WIDTH);
        pogo_batch_begin_canvas(batch, width, pogo_random_int(random, 1, SCENE_HEIGHT));
    }
    pogo_sprite inner = pogo_image_sprite(images[0]);
    for (int32_t open = depth; open >= 0; open--) {
        draw_jumble(random, batch, images, true);
        change_any_setting(random, batch);
        pogo_draw_options options = {.position = any_point(random, pogo_vec2_make(40, 40))};
        options.flip = any_byte(random) % 8;
        options.rotation = fmaxf(pogo_random_range(random, -4, 2), 0);
        pogo_draw_sprite(batch, &inner, &options);
        draw_any_feature(random, batch, images);
        if (open > 0) {
            inner = pogo_batch_end_canvas(batch);
        }
    }
}
