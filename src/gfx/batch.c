// A batch's settings, and the recording of pieces.
#include "gfx/batch.h"

#include "gfx/cpu/cpu.h"

#include <math.h>

enum {
    FIRST_CAPACITY = 1024, // enough that most games never grow a batch after creating it
    MAX_ITEMS = 1 << 28,
};

pogo_batch *pogo_batch_create(pogo_error *error) {
    pogo_batch *batch = pogo__allocate(1, sizeof *batch, error);
    if (!batch ||
        !pogo__array_reserve(&batch->pieces, FIRST_CAPACITY, sizeof(pogo__piece), error) ||
        !pogo__array_reserve(&batch->vertices, FIRST_CAPACITY, sizeof(pogo__vertex), error) ||
        !pogo__array_reserve(&batch->runs, FIRST_CAPACITY, sizeof(pogo__run), error)) {
        pogo_batch_free(batch);
        return NULL;
    }
    pogo_batch_begin(batch, NULL);
    return batch;
}

void pogo_batch_free(pogo_batch *batch) {
    if (batch) {
        pogo__cpu_free(batch->cpu);
        pogo__array_free(&batch->pieces);
        pogo__array_free(&batch->vertices);
        pogo__array_free(&batch->materials);
        pogo__array_free(&batch->uniforms);
        pogo__canvases_free(&batch->canvases);
        pogo__array_free(&batch->runs);
        free(batch);
    }
}

static pogo_viewport viewport_of(const pogo_batch_options *options) {
    pogo_viewport viewport = options->viewport;
    if (!(viewport.scale > 0)) {
        viewport.scale = 1;
    }
    if (viewport.view_size.x == 0 && viewport.view_size.y == 0) {
        const pogo_vec2 target = {(float)options->width, (float)options->height};
        viewport.view_size =
            pogo_vec2_divide(pogo_vec2_subtract(target, viewport.offset), viewport.scale);
    }
    return viewport;
}

static pogo__box view_to_target(const pogo_batch *batch, pogo_rect area) {
    const pogo__mapping mapping = pogo__mapping_make(&(pogo_camera){0}, &batch->pen.viewport);
    return pogo__mapping_box(&mapping, area);
}

void pogo__batch_reset_pen(pogo_batch *batch, const pogo_batch_options *options, uint32_t canvas) {
    pogo__pen *pen = &batch->pen;
    *pen = (pogo__pen){.viewport = viewport_of(options), .canvas = canvas};
    const pogo_vec2 size = pen->viewport.view_size;
    pen->view = pogo__box_intersection(view_to_target(batch, (pogo_rect){0, 0, size.x, size.y}),
                                       (pogo__box){0, 0, options->width, options->height});
    pogo_batch_set_clip(batch, NULL);
    pogo_batch_set_camera(batch, NULL);
}

void pogo_batch_begin(pogo_batch *batch, const pogo_batch_options *options) {
    batch->pieces.count = 0;
    batch->vertices.count = 0;
    batch->runs.count = 0;
    batch->materials.count = 0;
    batch->uniforms.count = 0;
    batch->is_sorted = true;
    batch->is_out_of_memory = false;
    batch->has_flash = false;
    batch->mistake = NULL;
    batch->culled = 0;
    pogo__canvases_next_frame(&batch->canvases);
    pogo__standing_next_frame(&batch->standing);
    pogo__batch_reset_pen(batch, options ? options : &(pogo_batch_options){0}, 0);
}

void pogo_batch_set_camera(pogo_batch *batch, const pogo_camera *camera) {
    batch->pen.camera = camera ? *camera : (pogo_camera){0};
    batch->pen.camera.view_size = batch->pen.viewport.view_size;
    batch->pen.mapping = pogo__mapping_make(&batch->pen.camera, &batch->pen.viewport);
    const float art_scale = (float)(batch->pen.mapping.scale * batch->pen.mapping.pixel_size);
    batch->pen.watches_standing = camera && art_scale == floorf(art_scale);
}

void pogo_batch_set_layer(pogo_batch *batch, int32_t layer) {
    if (layer != batch->pen.layer) {
        batch->pen.layer = layer;
        batch->open_run = NULL;
    }
}

void pogo_batch_set_clip(pogo_batch *batch, const pogo_rect *area) {
    batch->pen.clip = area ? pogo__box_intersection(view_to_target(batch, *area), batch->pen.view)
                           : batch->pen.view;
    batch->open_run = NULL;
}

void pogo_batch_set_blend(pogo_batch *batch, pogo_blend blend) {
    const bool is_known = (uint32_t)blend <= POGO_BLEND_ERASE;
    if (blend != batch->pen.blend) {
        batch->pen.blend = is_known ? blend : POGO_BLEND_ALPHA;
        batch->open_run = NULL;
    }
}

pogo__pen pogo__batch_borrow_pen(pogo_batch *batch, pogo_blend blend) {
    const pogo__pen pen = batch->pen;
    pogo_batch_set_camera(batch, NULL);
    batch->pen.material = 0;
    batch->pen.blend = blend;
    batch->open_run = NULL;
    return pen;
}

void pogo__batch_return_pen(pogo_batch *batch, const pogo__pen *pen) {
    batch->pen = *pen;
    batch->open_run = NULL;
}

pogo_camera pogo_batch_camera(const pogo_batch *batch) {
    return batch->pen.camera;
}

int32_t pogo_batch_layer(const pogo_batch *batch) {
    return batch->pen.layer;
}

void pogo__batch_refuse(pogo_batch *batch, const char *mistake) {
    batch->mistake = batch->mistake ? batch->mistake : mistake;
}

bool pogo__batch_reserve(pogo_batch *batch, pogo__array *array, size_t more, size_t item_size) {
    if (more > array->capacity - array->count && !batch->is_out_of_memory) {
        batch->is_out_of_memory =
            more > MAX_ITEMS || array->count >= MAX_ITEMS ||
            !pogo__array_reserve(array, 2 * (array->count + more), item_size, NULL);
    }
    return !batch->is_out_of_memory;
}

static pogo__run *open_run(pogo_batch *batch, pogo__run_kind kind) {
    if (!pogo__batch_reserve(batch, &batch->runs, 1, sizeof(pogo__run))) {
        return NULL;
    }
    const pogo__pen *pen = &batch->pen;
    pogo__run *run = (pogo__run *)batch->runs.items + batch->runs.count;
    if (batch->runs.count++ > 0 && (run[-1].layer > pen->layer || run[-1].canvas != pen->canvas)) {
        batch->is_sorted = false;
    }
    *run = (pogo__run){.clip = pen->clip,
                       .layer = pen->layer,
                       .blend = pen->blend,
                       .kind = kind,
                       .canvas = pen->canvas,
                       .material = pen->material,
                       .first = (uint32_t)batch->pieces.count};
    return run;
}

bool pogo__batch_make_room(pogo_batch *batch, const pogo_image *image, pogo__run_kind kind) {
    if (!pogo__batch_reserve(batch, &batch->pieces, 1, sizeof(pogo__piece))) {
        return false;
    }
    pogo__run *run = batch->open_run;
    if (!run || run->kind != kind || (image && run->image && run->image != image)) {
        run = batch->open_run = open_run(batch, kind);
    }
    if (run && image && image != run->image) {
        if (image->is_canvas && !pogo__canvas_is_ready(batch, image)) {
            pogo__batch_refuse(batch, "a canvas can be drawn only in the batch and the frame that "
                                      "made it; to keep a picture, use pogo_batch_render");
        }
        run->image = image;
    }
    return run != NULL;
}
