// Effects on the whole view, made of captures, boxes and triangles, so that every back end has
// them.
#include <pogo/effect.h>

#include "gfx/batch.h"

enum {
    DEFAULT_WAVE_LENGTH = 64,
    VIGNETTE_SIZE = 256, // pixels; it is stretched over the view
    VIGNETTE_CELLS = 8,  // each way
    GLASS_CELLS = 12,
    MAX_CELLS = 12,
    CELL_INDICES = 2 * TRIANGLE_CORNERS,
    MIN_SCAN_LINE_PERIOD = 2,
    SCAN_LINE_SHARE = 3, // a dark line is one such part of a row
};

// At full strength.
static const float SCAN_LINE_DARKNESS = 0.4f;
static const float GLASS_CURVE = 0.05f; // the share by which a corner is drawn in
static const float GLASS_VIGNETTE = 0.4f;

// Gives the vertex of a grid at a point from -1 to 1 each way; its position is from 0 to 1.
typedef pogo_vertex vertex_maker(pogo_vec2 at, float strength);

static pogo_vec2 from_corner(pogo_vec2 from_middle) {
    return pogo_vec2_make((from_middle.x + 1) / 2, (from_middle.y + 1) / 2);
}

typedef struct grid {
    int32_t cells;
    vertex_maker *make;
    float strength;
    pogo_rect area;
} grid;

static void draw_grid(pogo_batch *batch, const pogo_sprite *sprite, const grid *plan) {
    pogo_vertex vertices[(MAX_CELLS + 1) * (MAX_CELLS + 1)];
    uint16_t indices[MAX_CELLS * MAX_CELLS * CELL_INDICES];
    pogo_mesh mesh = {.vertices = vertices, .indices = indices};
    const int32_t across = plan->cells + 1;
    const int32_t offsets[CELL_INDICES] = {0, 1, across + 1, 0, across + 1, across};
    for (int32_t row = 0; row < across; row++) {
        for (int32_t column = 0; column < across; column++) {
            const pogo_vec2 at = {(float)(2 * column) / (float)plan->cells - 1,
                                  (float)(2 * row) / (float)plan->cells - 1};
            pogo_vertex vertex = plan->make(at, plan->strength);
            vertex.position.x = plan->area.x + vertex.position.x * plan->area.width;
            vertex.position.y = plan->area.y + vertex.position.y * plan->area.height;
            vertices[mesh.vertex_count++] = vertex;
            for (int i = 0; i < CELL_INDICES && row < plan->cells && column < plan->cells; i++) {
                indices[mesh.index_count++] = (uint16_t)(row * across + column + offsets[i]);
            }
        }
    }
    pogo_draw_mesh(batch, sprite, &mesh);
}

// A row that sways leaves a gap at one end, in which what was there shows.
static void draw_wave(pogo_batch *batch, const pogo_effects *effects) {
    const pogo__box clip = batch->pen.clip;
    const float scale = batch->pen.viewport.scale;
    const float length = effects->wave_length > 0 ? effects->wave_length : DEFAULT_WAVE_LENGTH;
    const int32_t row_height = pogo__round_within(scale, 1, POGO_IMAGE_MAX_SIDE);
    pogo_sprite strip = pogo__canvas_capture(batch);
    for (int32_t top = clip.top; top < clip.bottom; top += row_height) {
        const float down = (float)(top - batch->pen.view.top) / scale;
        const float sway =
            effects->wave * pogo_sin(effects->wave_phase + down / length * 2 * POGO_PI);
        const int32_t shift =
            pogo__round_within(sway * scale, -POGO_IMAGE_MAX_SIDE, POGO_IMAGE_MAX_SIDE);
        strip.source.y = top - clip.top;
        strip.source.height = pogo__least(row_height, clip.bottom - top);
        pogo__batch_add_canvas(
            batch, &strip,
            (pogo__box){clip.left + shift, top, clip.right + shift, top + strip.source.height});
    }
}

static void draw_recolored(pogo_batch *batch, const pogo_material *material) {
    const pogo_sprite screen = pogo__canvas_capture(batch);
    pogo_batch_set_material(batch, material);
    pogo__batch_add_canvas(batch, &screen, batch->pen.clip);
    pogo_batch_set_material(batch, NULL);
}

static pogo_vertex vignette_vertex(pogo_vec2 at, float strength) {
    const float out = (at.x * at.x + at.y * at.y) / 2; // 1 in a corner
    const float darkness = strength * out * out * (3 - 2 * out);
    return (pogo_vertex){.position = from_corner(at),
                         .color = pogo_color_lerp(POGO_WHITE, POGO_BLACK, darkness)};
}

static void draw_vignette(pogo_batch *batch, float strength) {
    pogo__canvas_begin(batch, VIGNETTE_SIZE, VIGNETTE_SIZE, POGO_WHITE);
    draw_grid(
        batch, NULL,
        &(grid){VIGNETTE_CELLS, vignette_vertex, strength, {0, 0, VIGNETTE_SIZE, VIGNETTE_SIZE}});
    const pogo_sprite shade = pogo_batch_end_canvas(batch);
    pogo_batch_set_blend(batch, POGO_BLEND_MULTIPLY);
    pogo__batch_add_canvas(batch, &shade, batch->pen.view);
}

static pogo_vertex glass_vertex(pogo_vec2 at, float strength) {
    const float curve = GLASS_CURVE * strength;
    const pogo_vec2 bent = {at.x * (1 - curve * at.y * at.y), at.y * (1 - curve * at.x * at.x)};
    return (pogo_vertex){.position = from_corner(bent), .uv = from_corner(at)};
}

static void draw_glass(pogo_batch *batch, float strength) {
    const pogo__box clip = batch->pen.clip;
    const pogo_viewport viewport = batch->pen.viewport;
    const pogo_rect area = {((float)clip.left - viewport.offset.x) / viewport.scale,
                            ((float)clip.top - viewport.offset.y) / viewport.scale,
                            (float)(clip.right - clip.left) / viewport.scale,
                            (float)(clip.bottom - clip.top) / viewport.scale};
    const pogo_sprite screen = pogo__canvas_capture(batch);
    pogo_batch_set_blend(batch, POGO_BLEND_NONE);
    pogo_draw_fill(batch, POGO_BLACK);
    draw_grid(batch, &screen, &(grid){GLASS_CELLS, glass_vertex, strength, area});
}

// They are straight and evenly spaced on the target, or they would beat against its pixels.
static void draw_scan_lines(pogo_batch *batch, float strength) {
    const pogo__box view = batch->pen.view;
    const int32_t period =
        pogo__round_within(batch->pen.viewport.scale, MIN_SCAN_LINE_PERIOD, POGO_IMAGE_MAX_SIDE);
    const int32_t height = pogo__greatest(period / SCAN_LINE_SHARE, 1);
    const pogo__look look = {
        .tint = pogo_color_lerp(POGO_WHITE, POGO_BLACK, SCAN_LINE_DARKNESS * strength)};
    pogo_batch_set_blend(batch, POGO_BLEND_MULTIPLY);
    for (int32_t end = view.top + period; end <= view.bottom; end += period) {
        pogo__batch_add_box(batch, (pogo__box){view.left, end - height, view.right, end}, &look);
    }
}

void pogo_draw_effects(pogo_batch *batch, const pogo_effects *effects) {
    if (!effects || pogo__box_is_empty(batch->pen.clip)) {
        return;
    }
    const pogo__pen pen = pogo__batch_borrow_pen(batch, POGO_BLEND_NONE);
    const pogo_material *material = &effects->material;
    if (fabsf(effects->wave) > 0) {
        draw_wave(batch, effects);
    }
    if (material->palette || material->grading || material->shader) {
        draw_recolored(batch, material);
    }
    const float crt = pogo_clamp(effects->crt, 0, 1);
    const float vignette = fmaxf(pogo_clamp(effects->vignette, 0, 1), crt * GLASS_VIGNETTE);
    if (vignette > 0) {
        draw_vignette(batch, vignette);
    }
    if (crt > 0) {
        draw_glass(batch, crt);
        draw_scan_lines(batch, crt);
    }
    pogo__batch_return_pen(batch, &pen);
}
