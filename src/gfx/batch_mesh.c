// Records textured triangles.
#include "gfx/batch.h"
#include "gfx/image.h"

// A float has whole pixels of a source up to here.
static const float MAX_UV = 1 << 23;

static bool has_colors(const pogo_mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        if (!pogo__color_equal(mesh->vertices[i].color, (pogo_color){0})) {
            return true;
        }
    }
    return false;
}

// Fills in a vertex that has its source. False if it cannot be drawn.
static bool place_vertex(const pogo_batch *batch, const pogo_vertex *given, bool is_colored,
                         pogo__vertex *vertex) {
    const pogo__point at =
        pogo__mapping_apply(&batch->pen.mapping, given->position.x, given->position.y);
    if (!pogo__is_within_reach(at)) {
        return false;
    }
    vertex->position = pogo__to_subpixels(at);
    vertex->uv = pogo_vec2_make(given->uv.x * (float)vertex->source.width,
                                given->uv.y * (float)vertex->source.height);
    vertex->color = is_colored ? pogo__color_premultiply(given->color) : POGO_WHITE;
    return fabsf(vertex->uv.x) + fabsf(vertex->uv.y) < MAX_UV;
}

static void add_triangle(pogo_batch *batch, const pogo__vertex vertices[TRIANGLE_CORNERS],
                         const pogo__look *look) {
    const pogo__quad outline = {
        {vertices[0].position, vertices[1].position, vertices[2].position, vertices[2].position}};
    const pogo__box box = pogo__quad_bounds(&outline, batch->pen.clip);
    if (pogo__box_is_empty(box)) {
        batch->culled++;
        return;
    }
    if (!pogo__batch_reserve(batch, &batch->vertices, TRIANGLE_CORNERS, sizeof *vertices)) {
        return;
    }
    pogo__piece *piece = pogo__batch_add_piece(batch, SHAPE_TRIANGLE, look);
    if (piece) {
        piece->box = box;
        piece->first_vertex = (uint32_t)batch->vertices.count;
        piece->vertex_count = TRIANGLE_CORNERS;
        memcpy((pogo__vertex *)batch->vertices.items + batch->vertices.count, vertices,
               TRIANGLE_CORNERS * sizeof *vertices);
        batch->vertices.count += TRIANGLE_CORNERS;
    }
}

void pogo_draw_mesh(pogo_batch *batch, const pogo_sprite *sprite, const pogo_mesh *mesh) {
    if (!mesh || !mesh->vertices || (sprite && !pogo__sprite_is_drawable(sprite)) ||
        pogo__box_is_empty(batch->pen.clip)) {
        return;
    }
    pogo__look look = {.tint = POGO_WHITE};
    if (sprite) {
        look.image = sprite->image;
        look.source = pogo__source_of(sprite);
    }
    const bool is_colored = has_colors(mesh);
    const size_t count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    for (size_t first = 0; first + TRIANGLE_CORNERS <= count; first += TRIANGLE_CORNERS) {
        pogo__vertex vertices[TRIANGLE_CORNERS];
        bool is_placed = true;
        for (size_t i = 0; is_placed && i < TRIANGLE_CORNERS; i++) {
            const size_t index = mesh->indices ? mesh->indices[first + i] : first + i;
            vertices[i] = (pogo__vertex){.source = look.source, .repeats = mesh->repeats};
            is_placed = index < mesh->vertex_count &&
                        place_vertex(batch, &mesh->vertices[index], is_colored, &vertices[i]);
        }
        if (is_placed) {
            add_triangle(batch, vertices, &look);
        } else {
            batch->culled++;
        }
    }
}
