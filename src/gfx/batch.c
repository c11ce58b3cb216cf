// A batch's settings, and the recording of pieces.
#include "gfx/batch.h"

#include "gfx/cpu/cpu.h"

#include <math.h>

enum {
    FIRST_CAPACITY = 1024, // enough that most games never grow a batch after creating it
    MAX_PIECES = 1 << (QUAD_NUMBER_BITS - 1),
    SUBPIXELS = 256, // GPUs place corners to this fraction of a pixel
};

// Far enough for any picture, and near enough that products of coordinates stay finite floats.
static const double MAX_CORNER = 1e15;

pogo_batch *pogo_batch_create(pogo_error *error) {
    pogo_batch *batch = pogo__allocate(1, sizeof *batch, error);
    if (!batch ||
        !pogo__array_reserve(&batch->pieces, FIRST_CAPACITY, sizeof(pogo__piece), error) ||
        !pogo__array_reserve(&batch->quads, FIRST_CAPACITY, sizeof(pogo__quad), error) ||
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
        pogo__array_free(&batch->quads);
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
    const pogo__mapping mapping = pogo__mapping_make(&(pogo_camera){0}, &batch->viewport);
    return pogo__mapping_box(&mapping, area);
}

void pogo_batch_begin(pogo_batch *batch, const pogo_batch_options *options) {
    const pogo_batch_options given = options ? *options : (pogo_batch_options){0};
    batch->pieces.count = 0;
    batch->quads.count = 0;
    batch->runs.count = 0;
    batch->is_sorted = true;
    batch->is_out_of_memory = false;
    batch->culled = 0;
    batch->layer = 0;
    batch->blend = POGO_BLEND_ALPHA;
    batch->viewport = viewport_of(&given);
    pogo__standing_next_frame(&batch->standing);

    const pogo_vec2 size = batch->viewport.view_size;
    batch->view = pogo__box_intersection(view_to_target(batch, (pogo_rect){0, 0, size.x, size.y}),
                                         (pogo__box){0, 0, given.width, given.height});
    pogo_batch_set_clip(batch, NULL);
    pogo_batch_set_camera(batch, NULL);
}

void pogo_batch_set_camera(pogo_batch *batch, const pogo_camera *camera) {
    batch->camera = camera ? *camera : (pogo_camera){0};
    batch->camera.view_size = batch->viewport.view_size;
    batch->mapping = pogo__mapping_make(&batch->camera, &batch->viewport);
    const float art_scale = (float)(batch->mapping.scale * batch->mapping.pixel_size);
    batch->watches_standing = camera && art_scale == floorf(art_scale);
}

void pogo_batch_set_layer(pogo_batch *batch, int32_t layer) {
    if (layer != batch->layer) {
        batch->layer = layer;
        batch->open_run = NULL;
    }
}

void pogo_batch_set_clip(pogo_batch *batch, const pogo_rect *area) {
    batch->clip =
        area ? pogo__box_intersection(view_to_target(batch, *area), batch->view) : batch->view;
    batch->open_run = NULL;
}

void pogo_batch_set_blend(pogo_batch *batch, pogo_blend blend) {
    const bool is_known = blend == POGO_BLEND_ADD || blend == POGO_BLEND_NONE;
    if (blend != batch->blend) {
        batch->blend = is_known ? blend : POGO_BLEND_ALPHA;
        batch->open_run = NULL;
    }
}

pogo_camera pogo_batch_camera(const pogo_batch *batch) {
    return batch->camera;
}

int32_t pogo_batch_layer(const pogo_batch *batch) {
    return batch->layer;
}

static bool make_room_in(pogo_batch *batch, pogo__array *array, size_t item_size) {
    if (array->count == array->capacity && !batch->is_out_of_memory) {
        batch->is_out_of_memory = array->count >= MAX_PIECES ||
                                  !pogo__array_reserve(array, array->count * 2, item_size, NULL);
    }
    return !batch->is_out_of_memory;
}

static bool open_run(pogo_batch *batch, const pogo_image *image, pogo_color flash) {
    batch->open_run = NULL;
    if (!make_room_in(batch, &batch->runs, sizeof(pogo__run))) {
        return false;
    }
    pogo__run *run = (pogo__run *)batch->runs.items + batch->runs.count;
    if (batch->runs.count++ > 0 && run[-1].layer > batch->layer) {
        batch->is_sorted = false;
    }
    *run = (pogo__run){.image = image,
                       .clip = batch->clip,
                       .layer = batch->layer,
                       .blend = batch->blend,
                       .flash = flash,
                       .first = (uint32_t)batch->pieces.count};
    batch->open_run = run;
    return true;
}

bool pogo__batch_make_room(pogo_batch *batch, const pogo_image *image, pogo_color flash) {
    if (!make_room_in(batch, &batch->pieces, sizeof(pogo__piece))) {
        return false;
    }
    pogo__run *run = batch->open_run;
    const bool suits = run && pogo__color_equal(run->flash, flash) &&
                       (!image || !run->image || run->image == image);
    if (!suits) {
        return open_run(batch, image, flash);
    }
    if (image) {
        run->image = image;
    }
    return true;
}

static float to_subpixel(double coordinate) {
    return (float)(floor(coordinate * SUBPIXELS + 0.5) / SUBPIXELS);
}

// The pixels in `clip` whose centres may be in the quad.
static pogo__box bounds_of(const pogo__quad *quad, pogo__box clip) {
    pogo_vec2 low = quad->corners[0];
    pogo_vec2 high = low;
    for (int i = 1; i < QUAD_CORNERS; i++) {
        const pogo_vec2 corner = quad->corners[i];
        low = pogo_vec2_make(corner.x < low.x ? corner.x : low.x,
                             corner.y < low.y ? corner.y : low.y);
        high = pogo_vec2_make(corner.x > high.x ? corner.x : high.x,
                              corner.y > high.y ? corner.y : high.y);
    }
    return (pogo__box){pogo__round_within(low.x, clip.left, clip.right),
                       pogo__round_within(low.y, clip.top, clip.bottom),
                       pogo__round_within(high.x, clip.left, clip.right),
                       pogo__round_within(high.y, clip.top, clip.bottom)};
}

void pogo__batch_add_quad(pogo_batch *batch, const pogo__point corners[QUAD_CORNERS],
                          const pogo__look *look) {
    pogo__quad quad;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        if (!(fabs(corners[i].x) + fabs(corners[i].y) < MAX_CORNER) ||
            pogo__box_is_empty(batch->clip)) {
            batch->culled++;
            return;
        }
        quad.corners[i] = pogo_vec2_make(to_subpixel(corners[i].x), to_subpixel(corners[i].y));
    }
    if (!make_room_in(batch, &batch->quads, sizeof quad)) {
        return;
    }
    pogo__piece *piece = pogo__batch_add_box(batch, bounds_of(&quad, batch->clip), look);
    if (piece) {
        ((pogo__quad *)batch->quads.items)[batch->quads.count++] = quad;
        piece->quad = batch->quads.count & ((1U << QUAD_NUMBER_BITS) - 1);
    }
}
