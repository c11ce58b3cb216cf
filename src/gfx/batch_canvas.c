// Canvases: targets that last for a frame. Nothing is kept in one, so nothing is lost with a GPU.
#include "gfx/batch.h"
#include "gfx/image.h"

enum {
    SIDE_STEP = 32, // an image grows by this much, so that a changing size seldom allocates
};

void pogo__canvases_next_frame(pogo__canvases *canvases) {
    canvases->count = 0;
    canvases->ended.count = 0;
    canvases->depth = 0;
}

void pogo__canvases_free(pogo__canvases *canvases) {
    pogo_image **images = canvases->images.items;
    for (size_t i = 0; i < canvases->images.count; i++) {
        pogo_image_free(images[i]);
    }
    pogo__array_free(&canvases->images);
    pogo__array_free(&canvases->ended);
}

bool pogo__canvas_is_ready(const pogo_batch *batch, const pogo_image *image) {
    const uint32_t *ended = batch->canvases.ended.items;
    for (size_t i = batch->canvases.ended.count; i-- > 0;) {
        if (pogo__canvas_image(batch, ended[i]) == image) {
            return true;
        }
    }
    return false;
}

static int32_t side_for(int32_t wanted, int32_t present) {
    return pogo__greatest((wanted + SIDE_STEP - 1) / SIDE_STEP * SIDE_STEP, present);
}

static bool add_image(pogo_batch *batch) {
    pogo__array *images = &batch->canvases.images;
    if (!pogo__batch_reserve(batch, images, 1, sizeof(pogo_image *))) {
        return false;
    }
    pogo_image *image = pogo_image_create(1, 1, NULL);
    if (image) {
        image->is_canvas = true;
        ((pogo_image **)images->items)[images->count++] = image;
    }
    return image != NULL;
}

static bool fit_image(pogo_image *image, int32_t width, int32_t height) {
    if (width <= image->width && height <= image->height) {
        return true;
    }
    if (width > POGO_IMAGE_MAX_SIDE || height > POGO_IMAGE_MAX_SIDE) {
        return false;
    }
    width = side_for(width, image->width);
    height = side_for(height, image->height);
    return (int64_t)width * height <= POGO_IMAGE_MAX_PIXELS &&
           pogo__image_grow(image, width, height, NULL);
}

// The number of a new canvas, or 0 if memory has run out.
static uint32_t take_canvas(pogo_batch *batch, int32_t width, int32_t height) {
    pogo__canvases *canvases = &batch->canvases;
    const size_t unended = canvases->count + 1 - canvases->ended.count;
    const bool is_taken = pogo__batch_reserve(batch, &canvases->ended, unended, sizeof(uint32_t)) &&
                          (canvases->count < canvases->images.count || add_image(batch)) &&
                          fit_image(pogo__canvas_image(batch, canvases->count + 1), width, height);
    batch->is_out_of_memory |= !is_taken;
    return is_taken ? ++canvases->count : 0;
}

static pogo_sprite hand_over(pogo_batch *batch, uint32_t number, pogo__box area) {
    if (number == 0) {
        return (pogo_sprite){0};
    }
    pogo__array *ended = &batch->canvases.ended;
    ((uint32_t *)ended->items)[ended->count++] = number;
    const pogo_irect source = {0, 0, area.right - area.left, area.bottom - area.top};
    return (pogo_sprite){.image = pogo__canvas_image(batch, number),
                         .source = source,
                         .size = {(float)source.width, (float)source.height}};
}

// Whether the pen that a canvas at this depth interrupts is kept.
static bool has_outer_pen(const pogo__canvases *canvases, int32_t depth) {
    return depth < (int32_t)COUNT_OF(canvases->outer_pens);
}

void pogo__canvas_begin(pogo_batch *batch, int32_t width, int32_t height, pogo_color color) {
    pogo__canvases *canvases = &batch->canvases;
    if (!has_outer_pen(canvases, canvases->depth++)) {
        return;
    }
    canvases->outer_pens[canvases->depth - 1] = batch->pen;
    const uint32_t number = width > 0 && height > 0 ? take_canvas(batch, width, height) : 0;
    const pogo_batch_options size = {.width = number ? width : 0, .height = number ? height : 0};
    pogo__batch_reset_pen(batch, &size, number);
    pogo_batch_set_layer(batch, INT32_MIN);
    pogo_batch_set_blend(batch, POGO_BLEND_NONE);
    pogo_draw_fill(batch, color);
    pogo_batch_set_blend(batch, POGO_BLEND_ALPHA);
    pogo_batch_set_layer(batch, 0);
}

void pogo_batch_begin_canvas(pogo_batch *batch, int32_t width, int32_t height) {
    if (width < 1 || height < 1 || width > POGO_CANVAS_MAX_SIDE || height > POGO_CANVAS_MAX_SIDE) {
        pogo__batch_refuse(batch, "a canvas must be from 1 to 2048 pixels on each side");
        width = 0;
    }
    if (batch->canvases.depth >= POGO_CANVAS_MAX_DEPTH) {
        pogo__batch_refuse(batch, "more than 8 canvases were begun within one another");
    }
    pogo__canvas_begin(batch, width, height, (pogo_color){0});
}

pogo_sprite pogo_batch_end_canvas(pogo_batch *batch) {
    pogo__canvases *canvases = &batch->canvases;
    if (canvases->depth == 0) {
        pogo__batch_refuse(batch, "pogo_batch_end_canvas has no pogo_batch_begin_canvas");
        return (pogo_sprite){0};
    }
    if (!has_outer_pen(canvases, --canvases->depth)) {
        return (pogo_sprite){0};
    }
    const pogo_sprite sprite = hand_over(batch, batch->pen.canvas, batch->pen.view);
    pogo__batch_return_pen(batch, &canvases->outer_pens[canvases->depth]);
    return sprite;
}

pogo_sprite pogo__canvas_capture(pogo_batch *batch) {
    const pogo__box area = batch->pen.clip;
    if (pogo__box_is_empty(area)) {
        return (pogo_sprite){0};
    }
    const uint32_t number = take_canvas(batch, area.right - area.left, area.bottom - area.top);
    const pogo_sprite sprite = hand_over(batch, number, area);
    batch->open_run = NULL;
    if (!sprite.image || !pogo__batch_make_room(batch, sprite.image, RUN_CAPTURE)) {
        return (pogo_sprite){0};
    }
    // It has a piece, since runs of one layer are ordered by their first.
    batch->open_run->count++;
    ((pogo__piece *)batch->pieces.items)[batch->pieces.count++] = (pogo__piece){.box = area};
    batch->open_run = NULL;
    return sprite;
}

void pogo__batch_add_canvas(pogo_batch *batch, const pogo_sprite *canvas, pogo__box box) {
    if (canvas->image) {
        const pogo__look look = {
            .image = canvas->image, .source = pogo__source_of(canvas), .tint = POGO_WHITE};
        pogo__batch_add_box(batch, box, &look);
    }
}
