// Steps and draws a kit as an app would, and searches the picture.
#include "showing.h"

#include <stdlib.h>

#include "support/test.h"

showing showing_open(const char *path, const pogo_platformer_options *rules,
                     const pogo_kit_options *options) {
    pogo_error error = {0};
    showing show = {.kit = pogo_kit_load(path, rules, options, &error)};
    assert_string_equal(error.message, "");
    show.sim = pogo_platformer_sim(pogo_kit_platformer(show.kit));
    show.previous = malloc(show.sim->state_size);
    show.current = malloc(show.sim->state_size);
    pogo_sim_init(show.sim, show.previous, NULL);
    pogo_sim_init(show.sim, show.current, NULL);
    const pogo_vec2 view = pogo_kit_view_size(pogo_kit_platformer(show.kit));
    show.picture = pogo_image_create((int32_t)view.x, (int32_t)view.y, NULL);
    show.frame = (pogo_frame){
        .batch = pogo_batch_create(NULL),
        .previous = show.previous,
        .current = show.current,
        .blend = 1,
        .font = pogo_font_create(NULL),
        .view_size = view,
        .dt = POGO_TICK_SECONDS,
        .run_dt = POGO_TICK_SECONDS,
    };
    pogo_kit_update(show.kit, &show.frame);
    return show;
}

void showing_close(showing *show) {
    pogo_font_free(show->frame.font);
    pogo_batch_free(show->frame.batch);
    pogo_image_free(show->picture);
    pogo_kit_free(show->kit);
    free(show->previous);
    free(show->current);
}

void showing_play(showing *show, int32_t ticks, int32_t direction) {
    pogo_inputs inputs = {0};
    inputs.players[0].axes[POGO_AXIS_X] = (int8_t)(direction * POGO_AXIS_FULL);
    for (int32_t i = 0; i < ticks; i++) {
        pogo_events events;
        memcpy(show->previous, show->current, show->sim->state_size);
        pogo_sim_step(show->sim, show->current, &inputs, &events);
        show->frame.run.tick++;
        pogo_kit_on_tick(show->kit, &show->frame, &events);
        pogo_kit_update(show->kit, &show->frame);
    }
}

void showing_draw(showing *show) {
    const pogo_batch_options target = {.width = pogo_image_width(show->picture),
                                       .height = pogo_image_height(show->picture)};
    pogo_batch_begin(show->frame.batch, &target);
    pogo_kit_draw(show->kit, &show->frame);
    assert_true(pogo_batch_render(show->frame.batch, show->picture, NULL));
}

static int32_t search(const showing *show, uint32_t color, pogo_rect *bounds) {
    const pogo_color wanted = pogo_color_rgb(color);
    int32_t count = 0;
    for (int32_t y = 0; y < pogo_image_height(show->picture); y++) {
        for (int32_t x = 0; x < pogo_image_width(show->picture); x++) {
            const pogo_color found = pogo_image_pixel(show->picture, x, y);
            if (memcmp(&found, &wanted, sizeof found) == 0) {
                *bounds = pogo_rect_union(*bounds, (pogo_rect){(float)x, (float)y, 1, 1});
                count++;
            }
        }
    }
    return count;
}

int32_t showing_count(const showing *show, uint32_t color) {
    return search(show, color, &(pogo_rect){0});
}

pogo_rect showing_find(const showing *show, uint32_t color) {
    pogo_rect bounds = {0};
    assert_true(search(show, color, &bounds) > 0);
    const pogo_camera *camera = pogo_kit_camera(show->kit);
    const pogo_vec2 corner = pogo_camera_to_world(camera, (pogo_vec2){bounds.x, bounds.y});
    const float scale = pogo_camera_scale(camera);
    return (pogo_rect){corner.x, corner.y, bounds.width / scale, bounds.height / scale};
}

pogo_image *plain_image(int32_t width, int32_t height, uint32_t color) {
    pogo_image *image = pogo_image_create(width, height, NULL);
    pogo_image_fill(image, pogo_color_rgb(color));
    return image;
}
